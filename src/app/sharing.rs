//! From what is on screen to a link, and from a link back to that.

use super::App;
use super::commands::Command;
use super::link::Link;
use super::overlays::Overlay;
use super::saved::Draft;
use crate::catalog;
use crate::error::{Fault, Result};
use crate::lesson::Lesson;
use crate::model::{Action, Choice, Picture, comparable};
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

impl App {
    pub(super) fn link(&self) -> Link {
        let desk = self.desk();
        let (scene, game) = (&desk.tab.scene, desk.tab.scene.latest_game());
        let teaching = self.teaching.as_ref().filter(|teaching| !teaching.has_strayed());
        let usual = teaching.map_or_else(|| Picture::first_of(&scene.game), |teaching| teaching.step().picture);
        let picture = scene.choices.picture;
        let is_its_views_first = picture.view().pictures(&scene.game).next() == Some(picture);
        let word = if is_its_views_first { picture.view().title().to_lowercase() } else { picture.word().into() };
        let view = desk.wanted_view.clone().or(Some(word).filter(|_| picture != usual && scene.game.is_loaded()));
        if let Some(teaching) = teaching {
            return Link { view, hides: self.saved.hide_answers, lesson: Some(teaching.place()), ..Link::default() };
        }
        let is_shipped = catalog::shipped().any(|kind| game.spec.is_of_kind(kind));
        let (line, rule) = match desk.editor.as_ref().map(|editor| editor.draft(scene)) {
            Some(draft) => (format!("{} {}", draft.name, draft.settings).trim().into(), Some(draft.text.into())),
            None => {
                (game.to_string(), game.spec.kind.rule.as_ref().filter(|_| !is_shipped).map(|text| text[..].into()))
            }
        };
        let choices = &scene.choices;
        let rows = choices.pinned.iter().filter(|_| picture == Picture::Compare).map(ToString::to_string).collect();
        let fold = Some(choices.fold_width).filter(|_| !choices.folds_at_period);
        Link { line, view, rows, fold, grundy: choices.grundy, hides: self.hides_answers(), rule, lesson: None }
    }

    #[cfg(target_arch = "wasm32")]
    pub(super) fn is_opening_a_link(&self) -> bool {
        self.transfers.linked_lesson.is_some()
    }

    /// `fragment` is what follows the #.
    pub(super) fn open_link(&mut self, context: &egui::Context, fragment: &str) {
        self.overlay = None;
        self.transfers.linked_lesson.take().into_iter().for_each(|job| job.cancel());
        if let Err(fault) = Link::read(fragment).and_then(|link| self.follow(context, link)) {
            self.overlay = Some(Overlay::Message(about_the_link(fault).to_string()));
        }
    }

    fn follow(&mut self, context: &egui::Context, link: Link) -> Result<()> {
        if let Some((text, page)) = link.lesson {
            let read = async move |job: &_| Lesson::read(&text, job).await.map_err(about_the_link);
            let job = self.transfer(read, move |app, context, lesson| {
                app.hide_answers(link.hides);
                app.start_lesson(lesson);
                app.teaching.iter_mut().for_each(|teaching| teaching.open_page(context, page, link.hides));
                app.desk_mut().wanted_view = link.view;
            });
            self.transfers.linked_lesson = Some(job);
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
        self.hide_answers(link.hides);
        game.into_iter().for_each(|game| self.open_game(game));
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
        desk.tab.apply(Action::Choose(Choice::Grundy(link.grundy)));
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
        match known.map(|(index, ..)| index) {
            Some(index) => self.tabs.show_desk(index),
            None => {
                // The text may tell what is hidden.
                let is_folded = link.hides && kind.is_ok();
                self.tabs
                    .add_own(Draft { name: name.into(), text: text.into(), is_folded, ..Draft::default() }, link.hides);
            }
        }
        self.desk_mut().editor.iter_mut().for_each(|editor| editor.ask_for_settings(settings.into()));
        // A text that does not compile shows its mistake in the editor.
        kind.map_or(Ok(()), |kind| catalog::read_settings(&kind, settings).map(drop))
    }
}
