//! Finds the pattern in computed outcomes, and says how sure it is.

pub mod along;
mod evidence;
mod find;
mod fit;
pub mod guess;
mod in_sums;
pub mod lead_pattern;
pub mod of_heaps;
pub mod on_grid;
mod on_line;
pub mod proposal;
pub mod sequences;
mod wording;

pub use evidence::{Windows, examine, no_sequence};
pub use find::{find, of_separate_games};
pub use fit::Trap;

use crate::game::{Counting, Game, ResidueRule};
use crate::solve::Grundy;
use evidence::LOSSES_LISTED;
use serde::Serialize;

/// How sure a pattern is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Status {
    /// Proved for every n, by a stretch of values that repeats.
    Proved,
    /// Seen in the computed values, and covered for every n by a known argument.
    Theorem,
    /// It holds as far as it was checked, and no more is claimed.
    Seen,
    /// No rule was found.
    None,
}

/// What the outcomes of a game's positions have in common. It serialises as
/// `nimscope pattern --json` prints it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Pattern {
    /// The canonical game line.
    pub game: String,
    /// How sure the rule is.
    pub status: Status,
    /// The least period of the outcomes.
    pub period: Option<u128>,
    /// The least n from which it holds.
    pub starts_at: Option<u64>,
    /// Where the players count up: the last sum that follows the rule, if any does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub holds_to: Option<u64>,
    /// The values of n mod period that lose from there on.
    pub losing_residues: Option<Vec<u64>>,
    /// Where the rule fails, as far as it was checked.
    pub exceptions: Option<Vec<u64>>,
    /// The last position that was computed; where the players count up, how far back from the target.
    pub checked_to: u64,
    /// The first 100 losing positions.
    pub losses: Vec<u64>,
    /// The finding in words.
    pub statement: String,
    /// The least period of the Grundy values, where one was proved.
    pub grundy_period: Option<u64>,
    /// The least n from which that holds.
    pub grundy_starts_at: Option<u64>,
    /// Where the players count up: the last sum at which that holds, if there is one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub grundy_holds_to: Option<u64>,
    #[serde(skip)]
    pub(crate) detail: Detail,
}

/// What the window shows of a pattern besides.
#[derive(Clone, Debug)]
pub struct Detail {
    /// Whether its numbers are ranks or sums.
    pub counting: Counting,
    /// The finding in one sentence.
    pub headline: String,
    /// Why it is believed, step by step.
    pub argument: Vec<String>,
    pub windows: Option<Windows>,
    pub trap: Option<Trap>,
    /// The period of the Grundy values in a sentence, or nothing.
    pub of_grundy: String,
}

impl Pattern {
    fn none(game: &Game, counting: Counting, checked_to: u64, losses: impl Iterator<Item = u64>) -> Self {
        let detail = Detail {
            counting,
            headline: String::new(),
            argument: Vec::new(),
            windows: None,
            trap: None,
            of_grundy: String::new(),
        };
        Self {
            game: game.to_string(),
            status: Status::None,
            period: None,
            starts_at: None,
            holds_to: None,
            losing_residues: None,
            exceptions: None,
            checked_to,
            losses: losses.take(LOSSES_LISTED).collect(),
            statement: String::new(),
            grundy_period: None,
            grundy_starts_at: None,
            grundy_holds_to: None,
            detail,
        }
    }

    fn with_rule(self, status: Status, rule: &ResidueRule) -> Self {
        Self {
            status,
            period: Some(rule.period),
            starts_at: Some(rule.start),
            losing_residues: Some(rule.residues.clone()),
            exceptions: Some(rule.exceptions.clone()),
            ..self
        }
    }

    /// `reason` is the one sentence that goes with the headline; `steps` follow it in the window.
    fn worded(mut self, headline: String, reason: String, steps: Vec<String>) -> Self {
        self.statement = format!("{headline} {reason}");
        self.detail.headline = headline;
        self.detail.argument = std::iter::once(reason).chain(steps).collect();
        self
    }

    pub(crate) fn add_grundy(&mut self, grundy: &Grundy) {
        let &Grundy::Periodic(_, cycle) = grundy else { return };
        self.grundy_period = Some(cycle.period);
        self.detail.of_grundy = match self.detail.counting {
            Counting::Down => {
                self.grundy_starts_at = Some(cycle.start);
                wording::grundy_cycle(cycle)
            }
            Counting::UpTo(top) => {
                self.grundy_starts_at = Some(0);
                self.grundy_holds_to = top.checked_sub(cycle.start);
                wording::grundy_cycle_in_sums(cycle.period, self.grundy_holds_to)
            }
        };
        self.statement += &format!(" {}", self.detail.of_grundy);
    }
}
