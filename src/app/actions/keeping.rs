//! Whatever a user typed, played or marked is kept, and whatever replaces it can be undone.
//!
//! No action has to remember that. After each frame the desks are compared with the saved state, and what has gone
//! from them becomes a [`Piece`]. Only a text says itself when it is replaced, since typing replaces it too.

use crate::app::commands::Command;
use crate::app::parts::overlay::Overlay;
use crate::app::saved::{KeptLesson, Loss, Piece, lesson_key};
use crate::app::state::App;
use crate::catalog;
use crate::model::{Action, Picture};
use crate::text::prose::capitalized;
use eframe::egui;

const MOST_UNDONE: usize = 100;

impl App {
    pub(in crate::app) fn remember(&mut self, context: &egui::Context) {
        for loss in self.take_stock(context) {
            self.set_aside(context, loss);
        }
        for piece in self.store.keep(&self.saved, context) {
            piece.join(&mut self.saved.replaced);
        }
    }

    /// Brings the saved state up to date with the desks.
    fn take_stock(&mut self, context: &egui::Context) -> Vec<Loss> {
        let mut losses = self.tabs.remember(&mut self.saved, context.text_edit_focused());
        if let Some(teaching) = &mut self.teaching {
            let has_lost_work = teaching.note_progress();
            let kept = self.saved.lessons.entry(teaching.key.clone()).or_default();
            if has_lost_work {
                losses.push(Loss::of(Piece::Lesson { key: teaching.key.clone(), lesson: kept.clone() }));
            }
            kept.progress.clone_from(&teaching.progress);
            if let Some(score) = teaching.final_score.take() {
                self.saved.scores.entry(kept.title.clone()).or_default().push(score);
            }
        }
        if !self.is_opening_a_lesson() {
            self.saved.lesson = self.teaching.as_ref().map(|teaching| teaching.key.clone());
        }
        losses
    }

    pub(in crate::app) fn set_aside(&mut self, context: &egui::Context, Loss { piece, is_told }: Loss) {
        if is_told {
            self.transfers.offer_undo(context, format!("Put aside: {}.", piece.title()));
        } else {
            self.transfers.note.take_if(|note| note.offers_undo);
        }
        piece.clone().join(&mut self.saved.replaced);
        self.undoable.push(piece);
        self.undoable.drain(..self.undoable.len().saturating_sub(MOST_UNDONE));
    }

    /// Puts a lesson into the list. One of the user's own takes the place of another text with its title.
    pub(in crate::app) fn keep_lesson(&mut self, title: &str, text: &str) -> String {
        let key = lesson_key(text);
        if self.saved.lessons.contains_key(&key) {
            return key;
        }
        let own = crate::lesson::shipped_name(text).is_none().then(|| text.to_owned());
        let is_outdated =
            |_: &String, kept: &mut KeptLesson| own.is_some() && kept.text.is_some() && kept.title == title;
        for (key, lesson) in self.saved.lessons.extract_if(.., is_outdated) {
            // Old rounds would crowd out work that matters, and their scores are kept.
            if lesson.text.as_deref().is_none_or(|text| crate::lesson::About::of(text).round.is_none()) {
                Piece::Lesson { key, lesson }.join(&mut self.saved.replaced);
            }
        }
        self.saved.lessons.insert(key.clone(), KeptLesson { title: title.into(), text: own, ..KeptLesson::default() });
        key
    }

    /// What it replaces in turn goes into the list, so that this loses nothing either.
    pub(in crate::app) fn bring_back(&mut self, context: &egui::Context, piece: Piece) {
        self.remember(context);
        if let Err(fault) = self.restore(context, piece.clone()) {
            self.overlay = Some(Overlay::Message(fault.to_string()));
            return;
        }
        self.saved.replaced.retain(|other| *other != piece);
        self.undoable.retain(|other| *other != piece);
        for loss in self.take_stock(context) {
            loss.piece.join(&mut self.saved.replaced);
        }
        self.transfers.tell(context, format!("{} is back.", capitalized(&piece.title())));
    }

    fn restore(&mut self, context: &egui::Context, piece: Piece) -> crate::error::Result<()> {
        if !matches!(piece, Piece::Lesson { .. }) {
            self.run(context, Command::CloseLesson);
        }
        match piece {
            Piece::Game { line, notebook } => {
                let (name, settings) = line.split_once(' ').unwrap_or((&line, ""));
                let desk = self.tabs.show_named(name)?;
                match &mut desk.editor {
                    Some(editor) => editor.ask_for_settings(settings.into()),
                    None => desk.tab.apply(Action::Open(catalog::read_game(&line, &self.kinds)?)),
                }
                if notebook.has_work() {
                    let mut joined = desk.tab.notebook();
                    joined.add(&notebook);
                    desk.tab.take_up(joined);
                }
                if !notebook.boards.is_empty() {
                    desk.tab.apply(Action::Show(Picture::Board));
                }
            }
            Piece::Solution { game, text } => {
                let puzzle = crate::judge::Puzzle::keyed(&game);
                let desk = self.tabs.show_named(puzzle.map_or(&game, |puzzle| puzzle.kind))?;
                puzzle.into_iter().for_each(|puzzle| desk.solution.turn_to(&mut desk.tab, puzzle));
                desk.solution.replace(&mut desk.tab, &text);
                desk.tab.apply(Action::Show(Picture::Mine));
            }
            Piece::Rule(draft) => self.tabs.restore_own(draft, self.saved.hide_answers),
            Piece::Lesson { key, lesson } => {
                self.teaching = None;
                if let Some(present) = self.saved.lessons.insert(key.clone(), lesson)
                    && present.progress.has_work()
                {
                    Piece::Lesson { key: key.clone(), lesson: present }.join(&mut self.saved.replaced);
                }
                self.go_on_with_lesson(&key);
            }
        }
        Ok(())
    }
}
