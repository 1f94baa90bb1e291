//! The games' tabs. Each puzzle always has one; any other game has one from when it is opened until
//! it is closed.

use crate::app::desk::Desk;
use crate::app::desk::editor::Editor;
use crate::app::saved::{Draft, Loss, Piece, Saved, free_name};
use crate::catalog;
use crate::error::{Result, bad_input};
use crate::game::{Game, Kind, Spec};
use crate::judge::Puzzle;
use crate::model::Notebook;
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Tabs {
    /// One for each kind, so that a closed tab comes back as it was.
    desks: Vec<Desk>,
    /// Places in `desks`, in the order of the tabs.
    open: Vec<usize>,
    current: usize,
}

fn kind_of(desk: &Desk) -> &Kind {
    &desk.tab.scene.game.spec.kind
}

pub fn is_permanent(kind: &Kind) -> bool {
    kind.problem.is_some()
}

fn index_of(desks: &[Desk], name: &str) -> Option<usize> {
    desks.iter().position(|desk| kind_of(desk).name == name)
}

fn store<T: Default + PartialEq>(map: &mut BTreeMap<String, T>, name: &str, value: T) {
    if value == T::default() {
        map.remove(name);
    } else {
        map.insert(name.into(), value);
    }
}

fn remember_desk(desk: &mut Desk, saved: &mut Saved, is_typing: bool, losses: &mut Vec<Loss>) {
    let (name, line) = (desk.name().to_owned(), desk.line());
    let now = (line.clone(), desk.tab.has_game_under_way());
    let (earlier_line, was_playing) = std::mem::replace(&mut desk.noted, now);
    let (scene, notebook) = (&desk.tab.scene, desk.tab.notebook());
    let is_handmade = scene.edits.can_undo() || scene.game.spec != scene.game.spec.without_cosmetics();
    let is_told = std::mem::replace(&mut desk.was_handmade, is_handmade) && !is_handmade || was_playing;
    let lost = saved.notebooks.get(&name).map(|kept| kept.lost_in(&notebook));
    match lost.filter(Notebook::has_work) {
        Some(notebook) => losses.push(Loss::of(Piece::Game { line: earlier_line, notebook })),
        // A field undoes its own typing.
        None if line != earlier_line && (is_told || !is_typing) => {
            losses.push(Loss { piece: Piece::line(earlier_line), is_told });
        }
        None => {}
    }
    let game = desk.solution.puzzle(scene).map_or(name.clone(), Puzzle::key);
    losses.extend(desk.solution.take_replaced().map(|text| Loss::of(Piece::Solution { game, text })));
    match &mut desk.editor {
        Some(editor) => losses.extend(editor.take_replaced().map(|draft| Loss::of(Piece::Rule(draft)))),
        None => store(&mut saved.games, &name, line),
    }
    store(&mut saved.notebooks, &name, notebook);
    store(&mut saved.looks, &name, desk.look());
    for puzzle in Puzzle::all_of(&desk.tab.scene.game.spec) {
        store(&mut saved.solutions, &puzzle.key(), desk.solution.text_for(&desk.tab.scene, puzzle).into());
    }
}

impl Tabs {
    pub fn restore(kinds: &[Arc<Kind>], saved: &Saved) -> Self {
        let desk = |kind: &Arc<Kind>| {
            let remembered = saved.games.get(&kind.name).and_then(|line| catalog::read_game(line, kinds).ok());
            let game = remembered.filter(|game| game.spec.kind.name == kind.name);
            Desk::new(game.unwrap_or_else(|| Game::new(Spec::first_example(kind))), saved.hide_answers)
        };
        let mut desks: Vec<Desk> = kinds.iter().map(desk).chain(catalog::shipped().map(desk)).collect();
        desks.extend(saved.drafts.iter().map(|draft| Desk::editing(draft.clone(), saved.hide_answers)));
        desks.iter_mut().for_each(|desk| desk.restore(saved, kinds));

        let mut open: Vec<usize> = (0..kinds.len()).filter(|&index| is_permanent(&kinds[index])).collect();
        for index in saved.open_tabs.iter().filter_map(|name| index_of(&desks, name)) {
            if !open.contains(&index) {
                open.push(index);
            }
        }
        let current = index_of(&desks, &saved.tab).filter(|index| open.contains(index)).unwrap_or_default();
        Self { desks, open, current }
    }

    /// Opens a tab for a rule of the user's own, under a name that no other has.
    pub fn add_own(&mut self, draft: Draft, hidden: bool) {
        let name = free_name(&draft.name, |name| index_of(&self.desks, name).is_some());
        self.desks.push(Desk::editing(Draft { name, ..draft }, hidden));
        self.show_desk(self.desks.len() - 1);
    }

    /// The user's own rules, with their places among the desks and their titles.
    pub fn own_games(&self) -> impl Iterator<Item = (usize, &str, &Editor)> {
        self.desks
            .iter()
            .enumerate()
            .filter_map(|(index, desk)| Some((index, kind_of(desk).title.as_str(), desk.editor.as_ref()?)))
    }

    /// An earlier text goes back into its editor. If that has gone, or the whole rule is what comes back, it gets a
    /// tab.
    pub fn restore_own(&mut self, draft: Draft, hidden: bool) {
        let is_only_a_text = draft == Draft { name: draft.name.clone(), text: draft.text.clone(), ..Draft::default() };
        match self.show_named(&draft.name).ok().and_then(|desk| desk.editor.as_mut()) {
            Some(editor) if is_only_a_text => editor.replace_text(draft.text),
            _ => self.add_own(draft, hidden),
        }
    }

    pub fn show_named(&mut self, name: &str) -> Result<&mut Desk> {
        let index =
            index_of(&self.desks, name).ok_or_else(|| bad_input!("There is no {name} now. Bring that back first."))?;
        self.show_desk(index);
        Ok(&mut self.desks[index])
    }

    /// Returns the desk that has gone.
    pub fn forget_own(&mut self, index: usize) -> Desk {
        if let Some(place) = self.open.iter().position(|&open| open == index) {
            self.close(place);
        }
        for later in self.open.iter_mut().chain([&mut self.current]).filter(|other| **other > index) {
            *later -= 1;
        }
        self.desks.remove(index)
    }

    pub fn desk_named(&mut self, name: &str) -> Option<&mut Desk> {
        index_of(&self.desks, name).map(|index| &mut self.desks[index])
    }

    /// Writes the desks into `saved`, and returns what has gone from them since the last time.
    pub fn remember(&mut self, saved: &mut Saved, is_typing: bool) -> Vec<Loss> {
        let mut losses = Vec::new();
        for (index, desk) in self.desks.iter_mut().enumerate() {
            // Only a desk that is in front can change.
            if std::mem::replace(&mut desk.was_in_front, index == self.current) || index == self.current {
                remember_desk(desk, saved, is_typing, &mut losses);
            }
        }
        saved.drafts =
            self.desks.iter().filter_map(|desk| Some(desk.editor.as_ref()?.draft(&desk.tab.scene))).collect();
        saved.open_tabs = self.open_kinds().filter(|kind| !is_permanent(kind)).map(|kind| kind.name.clone()).collect();
        saved.tab = kind_of(self.current()).name.clone();
        losses
    }

    pub fn current(&self) -> &Desk {
        &self.desks[self.current]
    }

    pub fn current_mut(&mut self) -> &mut Desk {
        &mut self.desks[self.current]
    }

    pub fn all_mut(&mut self) -> impl Iterator<Item = &mut Desk> {
        self.desks.iter_mut()
    }

    pub fn open_kinds(&self) -> impl Iterator<Item = &Kind> {
        self.open.iter().map(|&index| kind_of(&self.desks[index]))
    }

    /// Those of the open tabs, as their games are set now.
    pub fn titles(&self) -> Vec<String> {
        self.open.iter().map(|&index| self.desks[index].tab.scene.game.title().into()).collect()
    }

    pub fn game_of(&self, kind: &str) -> Option<&Game> {
        index_of(&self.desks, kind).map(|index| self.desks[index].tab.scene.latest_game())
    }

    pub fn current_place(&self) -> usize {
        self.open.iter().position(|&index| index == self.current).unwrap_or_default()
    }

    /// A tab that is out of sight holds no memory and does no work.
    pub fn show(&mut self, place: usize) {
        if let Some(&index) = self.open.get(place).filter(|&&index| index != self.current) {
            self.current_mut().tab.rest();
            self.current = index;
            self.current_mut().was_in_front = true;
        }
    }

    /// Shows the tab of this kind, and opens it first if need be.
    pub fn show_kind(&mut self, kind: &Kind) {
        if let Some(index) = index_of(&self.desks, &kind.name) {
            self.show_desk(index);
        }
    }

    pub fn show_desk(&mut self, index: usize) {
        let place = self.open.iter().position(|&open| open == index).unwrap_or_else(|| {
            self.open.push(index);
            self.open.len() - 1
        });
        self.show(place);
    }

    pub fn close(&mut self, place: usize) {
        if self.open_kinds().nth(place).is_none_or(is_permanent) {
            return;
        }
        if place == self.current_place() {
            self.show(place.saturating_sub(1));
        }
        self.open.remove(place);
    }
}
