//! An entry in the list of games. Forms and game lines are made from it.

use super::Rules;
use crate::error::Result;
use crate::text::Take;
use std::sync::Arc;

pub struct Kind {
    /// As the game line has it.
    pub name: &'static str,
    pub title: &'static str,
    /// Other names, in lower case and without separators.
    pub aliases: &'static [&'static str],
    /// The required ones first.
    pub params: &'static [Param],
    /// Gets one setting for each of `params`.
    pub build: fn(&[Setting]) -> Result<Arc<dyn Rules>>,
    /// A new tab opens on the first.
    pub examples: &'static [Example],
    pub families: &'static [Family],
    pub problem: Option<Problem>,
}

pub struct Param {
    pub key: &'static str,
    pub label: &'static str,
    /// Other keys, in lower case and without separators.
    pub aliases: &'static [&'static str],
    pub form: Form,
}

pub enum Form {
    /// `slider` is where the slider ends; a typed number may go further.
    Number {
        least: u64,
        slider: u64,
    },
    Heaps {
        slider: u64,
    },
    Take {
        default: &'static [u64],
    },
    /// The first is the default.
    Choice(&'static [Choice]),
}

pub struct Choice {
    pub word: &'static str,
    pub label: &'static str,
    pub aliases: &'static [&'static str],
    /// Words that make this choice on their own, with no key.
    pub flags: &'static [&'static str],
}

/// The value of one parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    /// One number, or one for each heap.
    Numbers(Vec<u64>),
    Take(Take),
    Choice(&'static str),
}

pub struct Example {
    pub line: &'static str,
    /// Gives no answer away.
    pub title: &'static str,
    /// Shown beside the verdict.
    pub warning: Option<&'static str>,
}

/// Rule sets to compare: `settings` with each k of `range` in place of its `#`.
pub struct Family {
    pub title: &'static str,
    pub settings: &'static [&'static str],
    pub range: std::ops::RangeInclusive<u64>,
}

/// The puzzle as it is usually set.
pub struct Problem {
    pub source: &'static str,
    pub statement: &'static str,
    pub range: &'static str,
    pub examples: &'static [&'static str],
    /// The subproblem, the base case and the transition.
    pub hints: [&'static str; 3],
}

impl Example {
    pub const fn new(line: &'static str, title: &'static str) -> Self {
        Self { line, title, warning: None }
    }
}

impl Param {
    pub const LAST: Self = Self {
        key: "last",
        label: "The last move",
        aliases: &[],
        form: Form::Choice(&[
            Choice { word: "wins", label: "wins", aliases: &["win", "normal"], flags: &[] },
            Choice { word: "loses", label: "loses (misère)", aliases: &["lose"], flags: &["misere", "misère"] },
        ]),
    };

    pub fn default(&self) -> Option<Setting> {
        match self.form {
            Form::Number { .. } | Form::Heaps { .. } => None,
            Form::Take { default } => Some(Setting::Take(Take::Finite(default.into()))),
            Form::Choice(choices) => Some(Setting::Choice(choices[0].word)),
        }
    }

    pub fn is_required(&self) -> bool {
        self.default().is_none()
    }

    pub fn least(&self) -> u64 {
        if let Form::Number { least, .. } = self.form { least } else { 0 }
    }
}

impl Setting {
    pub fn numbers(&self) -> &[u64] {
        if let Self::Numbers(numbers) = self { numbers } else { &[] }
    }

    pub fn number(&self) -> u64 {
        self.numbers().first().copied().unwrap_or_default()
    }

    pub fn is(&self, word: &str) -> bool {
        matches!(self, Self::Choice(chosen) if *chosen == word)
    }
}

impl std::fmt::Display for Setting {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Numbers(numbers) => {
                let written: Vec<String> = numbers.iter().map(u64::to_string).collect();
                formatter.write_str(&written.join("+"))
            }
            Self::Take(take) => take.fmt(formatter),
            Self::Choice(word) => formatter.write_str(word),
        }
    }
}
