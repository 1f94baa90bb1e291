//! Which answers are hidden, and the form in which a view gets a value.

use crate::game::{Bound, Outcome, Position, Score, Spec, Valuation, Value};
use crate::solve::Window;
use crate::text::prose::{signed, signed_if_negative};
use std::collections::{BTreeMap, BTreeSet};

/// An outcome as a view may know it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seen {
    Known(Outcome),
    /// In a game for points, in place of an outcome.
    Lead(Lead),
    /// In a game that splits: a Grundy value, which tells the outcome too.
    Grundy(u64),
    Hidden,
    /// Not computed, or not yet.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lead {
    pub points: i64,
    pub bound: Bound,
    /// That of either player anywhere in the picture, which sets the ends of the colour scale.
    pub largest: u64,
    pub side: Option<Side>,
}

/// Who is to move, where minimax is shown. A lead is then written as MAX has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Max,
    Min,
}

impl Side {
    pub fn name(self) -> &'static str {
        if self == Self::Max { "MAX" } else { "MIN" }
    }

    pub fn other(self) -> Self {
        if self == Self::Max { Self::Min } else { Self::Max }
    }

    /// Alpha and beta as MAX has them, from those of this side.
    pub fn ends_of(self, window: Window) -> [String; 2] {
        if self == Self::Max { window } else { window.turned() }.ends()
    }

    /// From this side's lead to MAX's, or back.
    pub fn turn(self, lead: i64) -> i64 {
        if self == Self::Max { lead } else { lead.saturating_neg() }
    }
}

impl Lead {
    /// The number that is written, and what it says of the value.
    pub fn as_written(self) -> (i64, Bound) {
        match (self.side, self.bound) {
            (Some(Side::Min), Bound::AtLeast) => (Side::Min.turn(self.points), Bound::AtMost),
            (Some(Side::Min), Bound::AtMost) => (Side::Min.turn(self.points), Bound::AtLeast),
            (side, bound) => (side.unwrap_or(Side::Max).turn(self.points), bound),
        }
    }

    fn after(self, [at_least, at_most]: [&str; 2]) -> String {
        let (number, bound) = self.as_written();
        let relation = match bound {
            Bound::Exact => "",
            Bound::AtLeast => at_least,
            Bound::AtMost => at_most,
        };
        format!("{relation}{}", if self.side.is_some() { signed_if_negative(number) } else { signed(number) })
    }

    /// "+4", or "≥ +4".
    pub fn text(self) -> String {
        self.after(["≥ ", "≤ "])
    }

    /// "at least +4".
    pub fn in_words(self) -> String {
        self.after(["at least ", "at most "])
    }
}

impl Seen {
    pub const WIN: Self = Self::Known(Outcome::Win);
    pub const LOSS: Self = Self::Known(Outcome::Loss);

    pub fn of(value: &Value) -> Self {
        value.outcome().map_or(Self::Unknown, Self::Known)
    }

    /// What a solver found. `largest` is the largest lead anywhere.
    pub fn of_found(valuation: Valuation, found: Score, largest: u64) -> Self {
        match valuation {
            Valuation::Outcome => Self::Known(found.outcome()),
            Valuation::Lead => Self::lead(found.0, largest.max(found.0.unsigned_abs())),
            Valuation::Grundy => Self::Grundy(found.0 as u64),
        }
    }

    pub fn lead(points: i64, largest: u64) -> Self {
        Self::Lead(Lead { points, bound: Bound::Exact, largest, side: None })
    }

    pub fn with_side(self, side: Option<Side>) -> Self {
        if let Self::Lead(lead) = self { Self::Lead(Lead { side, ..lead }) } else { self }
    }

    /// The lead, if it is known exactly.
    pub fn points(self) -> Option<i64> {
        if let Self::Lead(Lead { points, bound: Bound::Exact, .. }) = self { Some(points) } else { None }
    }

    /// A Grundy value as just its outcome.
    pub fn plain(self) -> Self {
        if let Self::Grundy(value) = self { if value == 0 { Self::LOSS } else { Self::WIN } } else { self }
    }

    pub fn outcome(self) -> Option<Outcome> {
        if let Self::Known(outcome) = self.plain() {
            Some(outcome)
        } else {
            self.points().map(|points| Score(points).outcome())
        }
    }

    /// Whether a move for `gain`, from here to `leaves`, is one to point out: a best one, or a winning one.
    pub fn is_reached_by(self, gain: i64, leaves: Self) -> bool {
        match self.points().zip(leaves.points()) {
            Some((lead, left)) => gain.checked_sub(left) == Some(lead),
            None => leaves.plain() == Self::LOSS && self != Self::Hidden,
        }
    }

    /// The same, with whose win or lead it is.
    pub fn phrase_for(self, player: &str) -> String {
        match self {
            Self::Lead(Lead { side: Some(_), .. }) => format!("{} to MAX", self.phrase()),
            Self::WIN | Self::LOSS | Self::Lead(_) => format!("{} for {player}", self.phrase()),
            _ => self.phrase(),
        }
    }

    /// What follows "is".
    pub fn phrase(self) -> String {
        match self {
            Self::Known(outcome) => format!("a {outcome}"),
            Self::Lead(lead) if lead.side.is_some() => format!("worth {}", lead.in_words()),
            Self::Lead(lead) => format!("a lead of {}", lead.in_words()),
            Self::Grundy(value) => format!("{}, with Grundy value {value}", self.plain().phrase()),
            Self::Hidden => "hidden".into(),
            Self::Unknown => "not computed".into(),
        }
    }
}

/// What has become of the rule that was last handed in. One that was kept from another time uncovers nothing.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(in crate::model) enum Proposed {
    #[default]
    Idle,
    HandedIn,
    Right,
}

/// Which answers are hidden, and what the class has made of them so far.
#[derive(Clone, Default)]
pub struct Secrets {
    pub hidden: bool,
    /// For this game only: hiding goes on with the next.
    pub all_revealed: bool,
    pub revealed: BTreeSet<Position>,
    /// In a game on a line, every rank up to this one is revealed too.
    pub revealed_to: Option<u64>,
    /// Other starts of the same rule file, whose verdicts have been seen.
    pub revealed_games: Vec<Spec>,
    pub marks: BTreeMap<Position, Score>,
    /// The nodes of a tree whose branches are marked as cut.
    pub struck: BTreeSet<Position>,
    /// Whether the last answer was right. The picture then lights up, and shows no earlier error.
    pub is_cheered: bool,
    pub(in crate::model) rule: Proposed,
}

impl Secrets {
    pub fn hiding(hidden: bool) -> Self {
        Self { hidden, ..Self::default() }
    }

    pub(super) fn conceal(&self) -> bool {
        self.hidden && !self.all_revealed
    }

    /// The one gate between an outcome and the screen. A correct mark reveals its cell.
    pub(super) fn veil(&self, position: &Position, rank: Option<u64>, value: &Value) -> Seen {
        let is_near_the_end = rank.is_some() && rank <= self.revealed_to;
        let is_marked_right = || matches!(value, Value::Known(truth) if self.marks.get(position) == Some(truth));
        let is_earned =
            || self.rule == Proposed::Right || is_near_the_end || self.revealed.contains(position) || is_marked_right();
        if self.conceal() && !is_earned() { Seen::Hidden } else { Seen::of(value) }
    }
}
