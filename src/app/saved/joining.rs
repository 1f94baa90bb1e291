//! Two windows, or two tabs of a browser, share one saved state. Each stores only what it has changed since it last
//! did. Where both have changed one thing, the other's goes into the list of what was replaced.

use super::{Draft, KeptLesson, Manuscript, Piece, Saved, free_name, lesson_key};
use crate::model::Notebook;
use std::collections::{BTreeMap, BTreeSet};

/// Three states of one thing: this window's now and when it last stored it, and what is stored.
struct Three<'a, T> {
    mine: &'a T,
    before: &'a T,
    theirs: &'a T,
}

impl<'a, T> Three<'a, T> {
    fn part<P>(&self, of: impl Fn(&'a T) -> &'a P) -> Three<'a, P> {
        Three { mine: of(self.mine), before: of(self.before), theirs: of(self.theirs) }
    }
}

impl<T: Clone + PartialEq> Three<'_, T> {
    fn latest(&self) -> T {
        if self.mine == self.before { self.theirs.clone() } else { self.mine.clone() }
    }

    fn is_disputed(&self) -> bool {
        self.mine != self.before && self.theirs != self.before && self.theirs != self.mine
    }
}

impl<T: Clone> Three<'_, Vec<T>> {
    /// With what either added, and without what either took away.
    fn joined(&self, is_same: impl Fn(&T, &T) -> bool) -> Vec<T> {
        let has = |list: &[T], item: &T| list.iter().any(|other| is_same(item, other));
        let kept = self.mine.iter().filter(|item| has(self.theirs, item) || !has(self.before, item));
        let added = self.theirs.iter().filter(|item| !has(self.before, item) && !has(self.mine, item));
        kept.chain(added).cloned().collect()
    }
}

impl<T: Clone + PartialEq> Three<'_, BTreeMap<String, T>> {
    /// `settle` decides an entry that both have changed. For one that is absent it gets the default.
    fn joined(&self, mut settle: impl FnMut(&str, Three<'_, T>) -> T) -> BTreeMap<String, T>
    where
        T: Default,
    {
        let absent = T::default();
        let keys: BTreeSet<&String> = self.mine.keys().chain(self.theirs.keys()).collect();
        let entries = keys.into_iter().map(|key| {
            let entry = self.part(|map| map.get(key).unwrap_or(&absent));
            (key.clone(), if entry.is_disputed() { settle(key, entry) } else { entry.latest() })
        });
        entries.filter(|(_, value)| *value != absent).collect()
    }
}

fn notebooks(three: &Three<'_, Notebook>) -> Notebook {
    Notebook {
        players: three.part(|notebook| &notebook.players).latest(),
        finished: three.part(|notebook| &notebook.finished).joined(|one, other| one.id == other.id),
        boards: three.part(|notebook| &notebook.boards).joined(|_, board| board.mine.clone()),
        marks: three.part(|notebook| &notebook.marks).joined(|_, marks| {
            let mut all = marks.mine.clone();
            all.add(marks.theirs);
            all
        }),
    }
}

/// A rule is known by its text. So one that both have changed becomes two.
fn drafts(three: &Three<'_, Vec<Draft>>, replaced: &mut Vec<Piece>) -> Vec<Draft> {
    let mut joined: Vec<Draft> = Vec::new();
    for draft in three.joined(|one, other| one.text == other.text) {
        let twin_in =
            |drafts| <[Draft]>::iter(drafts).find(|other| other.text == draft.text && other.name == draft.name);
        let mut latest = draft.clone();
        if let (Some(before), Some(theirs)) = (twin_in(three.before), twin_in(three.theirs)) {
            let both = Three { mine: &draft, before, theirs };
            let settings = both.part(|draft| &draft.settings);
            if settings.is_disputed() {
                replaced.push(Piece::line(format!("{} {}", theirs.name, theirs.settings)));
            }
            latest = Draft { settings: settings.latest(), ..both.latest() };
        }
        latest.name = free_name(&draft.name, |name| joined.iter().any(|other| other.name == name));
        joined.push(latest);
    }
    joined
}

impl Saved {
    /// What to store in place of `theirs`, if this window last stored `before`.
    pub fn joined_with(&self, before: &Self, theirs: &Self) -> Self {
        let three = Three { mine: self, before, theirs };
        let mut lost = Vec::new();
        let games = three.part(|state| &state.games).joined(|_, line| {
            lost.push(Piece::line(line.theirs.clone()));
            line.mine.clone()
        });
        let solutions = three.part(|state| &state.solutions).joined(|game, text| {
            if !text.theirs.is_empty() {
                lost.push(Piece::Solution { game: game.into(), text: text.theirs.clone() });
            }
            text.mine.clone()
        });
        let notebooks = three.part(|state| &state.notebooks).joined(|game, notebook| {
            let joined = notebooks(&notebook);
            let mut boards = notebook.theirs.lost_in(&joined).boards;
            boards.retain(|page, moves| notebook.before.boards.get(page) != Some(moves));
            if !boards.is_empty() {
                let line = theirs.games.get(game).map_or(game, String::as_str).into();
                lost.push(Piece::Game { line, notebook: Notebook { boards, ..Notebook::default() } });
            }
            joined
        });
        let lessons = three.part(|state| &state.lessons).joined(|key, lesson| {
            if lesson.theirs.progress.has_work() {
                lost.push(Piece::Lesson { key: key.into(), lesson: lesson.theirs.clone() });
            }
            lesson.mine.clone()
        });
        let manuscript = three.part(|state| &state.manuscript);
        if let Some(Manuscript { text, .. }) = theirs.manuscript.clone().filter(|_| manuscript.is_disputed()) {
            let (key, title) = (lesson_key(&text), crate::lesson::About::of(&text).title);
            lost.push(Piece::Lesson { key, lesson: KeptLesson { title, text: Some(text), ..KeptLesson::default() } });
        }
        let drafts = drafts(&three.part(|state| &state.drafts), &mut lost);
        let mut replaced = Vec::new();
        for piece in three.part(|state| &state.replaced).joined(PartialEq::eq).into_iter().chain(lost) {
            piece.join(&mut replaced);
        }
        Self {
            version: self.version,
            tab: three.part(|state| &state.tab).latest(),
            games,
            open_tabs: three.part(|state| &state.open_tabs).joined(PartialEq::eq),
            drafts,
            solutions,
            notebooks,
            looks: three.part(|state| &state.looks).joined(|_, look| look.mine.clone()),
            lessons,
            lesson: three.part(|state| &state.lesson).latest(),
            manuscript: manuscript.latest(),
            scores: three.part(|state| &state.scores).joined(|_, scores| scores.mine.clone()),
            replaced,
            theme: three.part(|state| &state.theme).latest(),
            hide_answers: three.part(|state| &state.hide_answers).latest(),
            hidden_by_lesson: three.part(|state| &state.hidden_by_lesson).latest(),
            zoom: three.part(|state| &state.zoom).latest(),
            window: three.part(|state| &state.window).latest(),
        }
    }

    /// What has come into its list of replaced work, and is not in that of `mine`.
    pub fn news_for(&self, mine: &Self) -> Vec<Piece> {
        self.replaced.iter().filter(|piece| !mine.replaced.contains(piece)).cloned().collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_drafts(drafts: &[(&str, &str)]) -> Saved {
        let draft = |&(name, text): &(&str, &str)| Draft { name: name.into(), text: text.into(), ..Draft::default() };
        Saved { drafts: drafts.iter().map(draft).collect(), ..Saved::default() }
    }

    #[test]
    fn two_windows_keep_each_others_rules() {
        let before = with_drafts(&[("kept.py", "1"), ("edited-there.py", "2"), ("forgotten-here.py", "3")]);
        let here = with_drafts(&[("kept.py", "1"), ("edited-there.py", "2"), ("new.py", "4")]);
        let there =
            with_drafts(&[("kept.py", "1"), ("edited-there.py", "5"), ("forgotten-here.py", "3"), ("new.py", "6")]);
        assert_eq!(
            here.joined_with(&before, &there),
            with_drafts(&[("kept.py", "1"), ("new.py", "4"), ("edited-there.py", "5"), ("new-2.py", "6")])
        );
    }

    #[test]
    fn whatever_either_window_wrote_last_is_stored_or_can_be_brought_back() {
        let mut random = fastrand::Rng::with_seed(24);
        for _ in 0..200 {
            let mut stored = Saved::default();
            let mut windows = [Saved::default(), Saved::default()];
            for change in 0..12 {
                let mine = &mut windows[random.usize(..2)];
                let before = mine.clone();
                let game = random.choice(["nim", "divisor"]).unwrap();
                let text = format!("{game} n={}", 100_000 + change);
                let map = if random.bool() { &mut mine.solutions } else { &mut mine.games };
                map.insert(game.into(), text);
                mine.open_tabs.push(change.to_string());
                stored = mine.joined_with(&before, &stored);
            }
            let all = serde_json::to_string(&stored).unwrap();
            for window in &windows {
                assert!(window.solutions.values().chain(window.games.values()).all(|text| all.contains(text)), "{all}");
                assert!(window.open_tabs.iter().all(|tab| stored.open_tabs.contains(tab)));
            }
        }
    }
}
