//! Lessons: steps that each set up a game and a picture, and may ask a question.

mod capture;
mod document;
mod file;
mod more_questions;
mod points;
mod question;
mod round;
mod source;
mod step_reader;
mod subject;
#[cfg(test)]
mod tests;
mod version_1;
mod version_2;
mod written;

pub use capture::step_on;
pub use document::{Document, for_pupils};
pub use more_questions::{LOST, WON};
pub use question::Question;
pub use round::{Manner, round};
pub use subject::{Kind, Subject, Verdict};
pub use written::{About, Round};

use crate::game::{Game, Position};
use crate::model::play::{self, Opponent};
use crate::model::{Action, Choices, Tab};
use crate::text::markup::Marked;
use std::sync::Arc;

pub const LIMIT_KIB: u64 = 1 << 10;

macro_rules! shipped {
    ($($name:literal),*) => {
        /// Links call them by these, so a name is never changed or taken away.
        pub const SHIPPED_NAMES: [&str; 13] = [$($name),*];
        pub const SHIPPED: [&str; 13] = [$(include_str!(concat!("../../assets/lessons/", $name, ".toml"))),*];
    };
}

shipped![
    "nim",
    "divisor",
    "counting",
    "recursion",
    "bitmasks",
    "mistakes",
    "lies",
    "heaps",
    "wythoff",
    "points",
    "kayles",
    "minimax",
    "labelling"
];

/// The name of the shipped lesson that has this text.
pub fn shipped_name(text: &str) -> Option<&'static str> {
    SHIPPED.iter().position(|&shipped| shipped == text).map(|index| SHIPPED_NAMES[index])
}

pub fn shipped_text(name: &str) -> Option<&'static str> {
    SHIPPED_NAMES.iter().position(|shipped| shipped.eq_ignore_ascii_case(name)).map(|index| SHIPPED[index])
}

#[derive(Clone)]
pub struct Lesson {
    /// The file that it was read from.
    pub text: Arc<str>,
    pub title: String,
    pub steps: Vec<LessonStep>,
    /// What may not look as its author meant.
    pub warnings: Vec<String>,
    pub round: Option<Round>,
    pub path: Option<std::path::PathBuf>,
}

#[derive(Clone)]
pub struct LessonStep {
    pub text: Marked,
    /// For the teacher alone.
    pub notes: String,
    pub is_words_only: bool,
    /// A question to discuss, which has no answer to hand in.
    pub prompt: Option<Marked>,
    pub game: Game,
    /// As the step opens.
    pub choices: Choices,
    pub question: Option<Question>,
    /// The step to which the clicker drives the stepper.
    pub to_step: Option<usize>,
    /// Whether the side panel leaves the asking to the step's question.
    pub asks_alone: bool,
    pub hides: bool,
    pub revealed_to: Option<u64>,
    revealed: Vec<Position>,
    opponent: Option<Opponent>,
    pub solution: Option<Arc<str>>,
}

impl LessonStep {
    /// Shows what the step is meant to show, and no more.
    pub fn uncover(&self, tab: &mut Tab) {
        tab.hide_answers(self.hides);
        self.show_hints(tab);
    }

    fn show_hints(&self, tab: &mut Tab) {
        tab.scene.secrets.revealed_to = self.revealed_to;
        tab.scene.secrets.revealed.extend(self.revealed.iter().cloned());
    }

    /// Sets the tab up for this step. What was played, marked or typed stays.
    pub fn set_up(&self, tab: &mut Tab, hide_all: bool) {
        tab.apply(Action::Open(self.game.clone()));
        if let Some(opponent) = self.opponent {
            tab.apply(Action::Play(play::Action::Against(opponent)));
        }
        if self.question.as_ref().is_some_and(|question| matches!(question.kind, Kind::Play | Kind::Move))
            && tab.scene.play.players.first_side != 0
        {
            tab.apply(Action::Play(play::Action::Starts(0)));
        }
        let mut choices = self.choices.clone();
        choices.code.language = tab.scene.choices.code.language;
        tab.set_up(choices, hide_all || self.hides);
        tab.scene.choices.stepper.step = self.choices.stepper.step;
        if !hide_all {
            self.show_hints(tab);
        }
        tab.apply(Action::Select(self.choices.selected.clone()));
    }
}
