//! From what is on screen to a link, and from a link back to that.

use crate::app::commands::Command;
use crate::app::parts::link::Link;
use crate::app::parts::overlay::Overlay;
use crate::app::parts::teaching::Entry;
use crate::app::saved::Draft;
use crate::app::state::App;
use crate::catalog;
use crate::error::{Fault, Result};
use crate::lesson::Lesson;
use crate::model::{Action, Choice, Choices, Picture, comparable};
use eframe::egui;

fn about_the_link(fault: Fault) -> Fault {
    fault.at("The link cannot be opened")
}

/// The name that a rule's game line starts with, if it does, and its settings.
fn name_and_settings(line: &str) -> (&str, &str) {
    let (first, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
    let is_name = !first.contains('=')
        && !rest.starts_with('=')
        && (first.ends_with(".py") || first.starts_with(char::is_alphabetic));
    if is_name { (first, rest) } else { ("shared", line) }
}

/// Grundy values, negamax and alpha-beta.
fn switches(choices: &Choices) -> [bool; 3] {
    [choices.sheet.grundy, !choices.tree.minimax, choices.tree.search.alpha_beta]
}

impl App {
    pub(in crate::app) fn link(&self) -> Link {
        let desk = self.desk();
        let (scene, game) = (&desk.tab.scene, desk.tab.scene.latest_game());
        let hides = self.hides_answers().then_some(true);
        if let Some(teaching) = &self.teaching
            && !teaching.has_strayed()
        {
            let view = desk.view_other_than(teaching.step().choices.picture).filter(|_| !teaching.is_a_round());
            return Link {
                view,
                hides: teaching.covers_all.then_some(true),
                lesson: Some(teaching.place()),
                ..Link::default()
            };
        }
        let is_shipped = catalog::is_shipped(&game.spec);
        let (line, rule) = match desk.editor.as_ref().map(|editor| editor.draft(scene)) {
            Some(draft) => (format!("{} {}", draft.name, draft.settings).trim().into(), Some(draft.text.into())),
            None if is_shipped => (game.to_string(), None),
            None => (game.to_string(), game.spec.kind.rule.clone()),
        };
        let view = desk.view_other_than(Picture::first_of(&scene.game));
        if let Some(teaching) = &self.teaching {
            let (hides, lesson) = (teaching.covers_all.then_some(true), Some(teaching.place()));
            return Link { line, view, hides, rule, lesson, ..Link::default() };
        }
        let choices = &scene.choices;
        let pinned = if choices.picture == Picture::Compare { &choices.rows.pinned[..] } else { &[] };
        let rows = pinned.iter().map(ToString::to_string).collect();
        let fold = (!choices.sheet.folds_at_period).then_some(choices.sheet.fold_width);
        let (own, usual) = (switches(choices), switches(&Choices::new(&scene.game)));
        let [grundy, negamax, alpha_beta] = [0, 1, 2].map(|place| Some(own[place]).filter(|&on| on != usual[place]));
        Link { line, view, rows, fold, grundy, negamax, alpha_beta, hides, rule, lesson: None }
    }

    /// `fragment` is what follows the #.
    pub(in crate::app) fn open_link(&mut self, context: &egui::Context, fragment: &str) {
        self.overlay = None;
        if let Err(fault) = Link::read(fragment).and_then(|link| self.follow(context, link)) {
            self.overlay = Some(Overlay::Message(about_the_link(fault).to_string()));
        }
    }

    fn follow(&mut self, context: &egui::Context, link: Link) -> Result<()> {
        if let Some((text, page)) = link.lesson {
            let game = match &link.rule {
                _ if link.line.trim().is_empty() => None,
                Some(rule) => {
                    let (name, settings) = name_and_settings(&link.line);
                    Some(catalog::read_settings(&catalog::rule(name, rule)?, settings)?)
                }
                None => Some(catalog::read_game(&link.line, &self.kinds)?),
            };
            // The teacher's own copy has the notes that the link lacks.
            let mut own = self.saved.lessons.values().filter_map(|kept| kept.text.as_deref());
            let text = own.find(|own| *crate::lesson::for_pupils(own) == *text).map_or(text, Into::into);
            let entry = Entry::Resumed { page: Some(page), game, view: link.view, hides: link.hides };
            self.open_lesson(async move |job| Lesson::read(&text, job).await.map_err(about_the_link), entry);
            return Ok(());
        }
        let has_game = link.rule.is_none() && !link.line.trim().is_empty();
        let game = has_game.then(|| catalog::read_game(&link.line, &self.kinds)).transpose()?;
        let row_beside = |game, line: &String| comparable(game, catalog::read_game(line, &self.kinds)?);
        let rows: Vec<_> = match &game {
            Some(game) => link.rows.iter().map(|line| row_beside(game, line)).collect::<Result<_>>()?,
            None => Vec::new(),
        };
        self.run(context, Command::CloseLesson);
        self.transfers.note = None;
        if let Some(hides) = link.hides {
            self.hide_answers(hides);
        }
        if let Some(game) = game {
            self.open_game(game);
        }
        let opened = link.rule.as_deref().map_or(Ok(()), |text| self.open_shared_rule(text, &link));
        let desk = self.desk_mut();
        desk.tab.apply(Action::Show(Picture::first_of(&desk.tab.scene.game)));
        // The user's own rows stay, unless the link brings some.
        if !rows.is_empty() {
            desk.tab.apply(Action::Choose(Choice::Pinned(rows)));
        }
        if let Some(width) = link.fold {
            desk.tab.apply(Action::Choose(Choice::FoldWidth(width)));
        }
        let [grundy, negamax, alpha_beta] = switches(&Choices::new(&desk.tab.scene.game));
        for choice in [
            Choice::Grundy(link.grundy.unwrap_or(grundy)),
            Choice::Minimax(!link.negamax.unwrap_or(negamax)),
            Choice::AlphaBeta(link.alpha_beta.unwrap_or(alpha_beta)),
        ] {
            desk.tab.apply(Action::Choose(choice));
        }
        desk.forget_kept_view();
        desk.wanted_view = link.view;
        opened
    }

    /// A text that has a tab already comes to the front, so that reloading the page adds none.
    fn open_shared_rule(&mut self, text: &str, link: &Link) -> Result<()> {
        let (name, settings) = name_and_settings(&link.line);
        let kind = catalog::rule(name, text);
        let known = self
            .tabs
            .own_games()
            .filter(|(.., editor)| editor.text() == text)
            .max_by_key(|(.., editor)| editor.file_name() == name);
        let known = known.map(|(index, ..)| index);
        let namesake = self.tabs.own_games().find(|(.., editor)| editor.name() == name && editor.text() != text);
        let namesake = namesake.map(|(index, ..)| index);
        let hidden = self.saved.hide_answers;
        match known {
            Some(index) => self.tabs.show_desk(index),
            None => {
                // The text may tell what is hidden.
                let is_folded = hidden && kind.is_ok();
                self.tabs
                    .add_own(Draft { name: name.into(), text: text.into(), is_folded, ..Draft::default() }, hidden);
            }
        }
        if let Some(own) = namesake {
            let copy = self.desk().name();
            let text = format!(
                "This link holds another text than your {name}, perhaps an older one. \
                 It is open as {copy}, and yours is as you left it."
            );
            self.overlay =
                Some(Overlay::Offer { text, label: format!("Go to my {name}"), command: Command::OpenOwn(own) });
        }
        self.desk_mut().editor.iter_mut().for_each(|editor| editor.ask_for_settings(settings.into()));
        // A text that does not compile shows its mistake in the editor.
        kind.map_or(Ok(()), |kind| catalog::read_settings(&kind, settings).map(drop))
    }
}
