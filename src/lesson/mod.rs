//! Lessons: steps that each set up a game and a picture, and may ask a question.

mod file;
mod points;
mod question;
mod source;
mod step_reader;
mod subject;
#[cfg(test)]
mod tests;
mod version_1;
mod written;

pub use question::Question;
pub use subject::{Subject, Verdict};

use crate::game::{Game, Over, Position};
use crate::method::Method;
use crate::model::play::{self, Opponent};
use crate::model::starts::Colouring;
use crate::model::{Action, Choices, Picture, Tab};
use crate::solve::search;
use crate::text::markup::Marked;
use std::sync::Arc;

pub const LIMIT_KIB: u64 = 1 << 10;

macro_rules! shipped {
    ($($name:literal),*) => {
        /// Links call them by these, so a name is never changed or taken away.
        pub const SHIPPED_NAMES: [&str; 11] = [$($name),*];
        pub const SHIPPED: [&str; 11] = [$(include_str!(concat!("../../assets/lessons/", $name, ".toml"))),*];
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
    "kayles"
];

/// The name of the shipped lesson that has this text.
pub fn shipped_name(text: &str) -> Option<&'static str> {
    SHIPPED.iter().position(|&shipped| shipped == text).map(|index| SHIPPED_NAMES[index])
}

pub fn shipped_text(name: &str) -> Option<&'static str> {
    SHIPPED_NAMES.iter().position(|shipped| shipped.eq_ignore_ascii_case(name)).map(|index| SHIPPED[index])
}

#[derive(Clone, Debug)]
pub struct Lesson {
    /// The file that it was read from.
    pub text: Arc<str>,
    pub title: String,
    pub steps: Vec<LessonStep>,
    /// What may not look as its author meant.
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct LessonStep {
    pub text: Marked,
    pub game: Game,
    pub picture: Picture,
    pub selected: Position,
    pub question: Option<Question>,
    /// The step at which the stepper opens, and the one to which the clicker drives it.
    pub from_step: usize,
    pub to_step: Option<usize>,
    /// Whether the side panel leaves the asking to the step's question.
    pub asks_alone: bool,
    by_line: bool,
    hides: bool,
    pub revealed_to: Option<u64>,
    revealed: Vec<Position>,
    fold: Option<u64>,
    grundy: bool,
    general_proof: bool,
    stepping: bool,
    search: search::Options,
    method: Option<Method>,
    compared: Vec<Game>,
    over: Vec<Over>,
    colouring: Colouring,
    stripes: bool,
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
        let usual = Choices::new(&self.game);
        tab.set_up(
            Choices {
                picture: self.picture,
                fold_width: self.fold.unwrap_or(usual.fold_width),
                folds_at_period: self.fold.is_none(),
                grundy: self.grundy,
                general_proof: self.general_proof,
                step: self.stepping.then_some(0),
                by_line: self.by_line,
                search: self.search,
                method: self.method.unwrap_or(usual.method),
                pinned: self.compared.clone(),
                over: self.over.clone(),
                colouring: self.colouring,
                stripes: self.stripes,
                language: tab.scene.choices.language,
                ..usual
            },
            hide_all || self.hides,
        );
        tab.scene.choices.step = self.stepping.then_some(self.from_step);
        if !hide_all {
            self.show_hints(tab);
        }
        tab.apply(Action::Select(self.selected.clone()));
    }
}
