//! The capability of a game whose rules are a user's program.

use super::{Definition, Outcome, Position, Score, Spec, Stretch, WinningMove};
use crate::store::Datum;
use crate::text::prose::{list, shortened};
use crate::work::{Job, Work};

/// Such a game's positions are the records of `store::record`.
pub trait Script: Send + Sync {
    /// Just the stretch that is left at each of these positions, which is far quicker.
    fn stretches<'a>(&'a self, positions: &'a [Position], job: &'a Job) -> Work<'a, Vec<Stretch>>;

    /// For the games that differ from `spec` in the integer parameters `keys`.
    fn surveyor(&self, spec: &Spec, keys: &[String]) -> Box<dyn Surveyor>;

    /// Runs the top level, and solves nothing.
    fn opening<'a>(&'a self, spec: &'a Spec, job: &'a Job) -> Work<'a, Opening>;

    /// What the program's `guess` gives for each part of the start.
    fn guesses_at_start<'a>(&'a self, spec: &'a Spec, job: &'a Job) -> Work<'a, Vec<Datum>>;

    /// Solves those games in order, and compares them with the program's `guess`. With no keys it compares every
    /// position of the one game.
    fn check<'a>(&'a self, spec: &'a Spec, range: &'a super::Range, job: &'a Job) -> Work<'a, Checked>;

    /// The same as `check`, but it goes on past a wrong guess and past a game that fails. While every start agrees, it
    /// also compares the positions on the way.
    fn check_all<'a>(&'a self, spec: &'a Spec, range: &'a super::Range, job: &'a Job) -> Work<'a, Checked>;
}

/// What a rule file's top level has come to.
#[derive(Clone)]
pub struct Opening {
    /// The start. Only a game that splits has several.
    pub parts: Vec<Datum>,
    /// Equal for games whose rules can reach just the same.
    pub rules: std::sync::Arc<crate::python::Reach>,
    /// The parameters of the moves, and whether a position is spread over them; and the same for `result`.
    pub names: Vec<String>,
    pub is_spread: bool,
    pub result_is_spread: Option<bool>,
    pub is_misere: bool,
    /// Every name that the file assigns.
    pub defined: Vec<String>,
}

/// What is known of a position that has been solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub outcome: Outcome,
    pub grundy: Option<u64>,
    /// Both players' moves, when the winner hurries and the loser delays. None in a draw, or if it was not asked for.
    pub moves_to_end: Option<u64>,
    /// In a game for points.
    pub lead: Option<i64>,
}

impl Answer {
    pub fn of(outcome: Outcome) -> Self {
        Self { outcome, grundy: None, moves_to_end: None, lead: None }
    }

    pub fn score(self) -> Score {
        self.lead.map_or(Score::of(self.outcome), Score)
    }
}

/// Solves one game after another, and keeps what the next can use.
pub trait Surveyor: Send {
    /// Of the start of the game whose varied parameters have these values.
    fn answer<'a>(&'a mut self, values: &'a [i128], job: &'a Job) -> Work<'a, Answer>;

    /// Of the last game, where they take more work than its answer did.
    fn moves_to_end<'a>(&'a mut self, _job: &'a Job) -> Work<'a, Option<u64>> {
        Box::pin(async { Ok(None) })
    }

    /// About so many of the positions that have been solved since this was last asked, with the first and the last.
    fn newly_solved(&mut self, _most: usize) -> Vec<(Datum, Answer)> {
        Vec::new()
    }

    /// Those of the last game; and whether there are more than are listed.
    fn winning_moves<'a>(&'a mut self, job: &'a Job) -> Work<'a, (Vec<WinningMove>, bool)>;
}

#[derive(Default, serde::Serialize)]
pub struct Checked {
    /// How many guesses were compared.
    pub checked: u64,
    pub counterexample: Option<Counterexample>,
    #[serde(skip)]
    pub games: u64,
    /// The places in the range of the games whose guess is wrong, ascending.
    #[serde(skip)]
    pub misses: Vec<usize>,
    /// How many the start reaches, if it is one game.
    #[serde(skip)]
    pub positions: u64,
}

#[derive(serde::Serialize)]
pub struct Counterexample {
    pub game: String,
    pub position: Datum,
    pub expected: Datum,
    pub got: Datum,
    /// The place of its game in the range.
    #[serde(skip)]
    pub place: usize,
    /// The parameters that the range varies, with their values in that game.
    #[serde(skip)]
    pub varied: Vec<(String, i128)>,
    #[serde(skip)]
    pub truth: Answer,
}

impl Counterexample {
    /// "at 4, with k = 2: it gives True, and the truth is False".
    pub fn told(&self) -> String {
        let [position, expected, got] =
            [&self.position, &self.expected, &self.got].map(|datum| shortened(&datum.to_string(), 120));
        let tie = if self.truth.lead.is_some() { "tie" } else { "draw" };
        let truth = match self.expected {
            Datum::Bool(_) if self.truth.outcome == Outcome::Draw => format!("which says a win, but it is a {tie}"),
            Datum::Int(_) if self.truth.lead.is_some() => format!("and the lead is {expected}"),
            Datum::Int(_) => format!("and the Grundy value is {expected}"),
            _ => format!("and the truth is {expected}"),
        };
        format!("at {position}{}: it gives {got}, {truth}", self.setting())
    }

    /// Nothing, if the position is just those values.
    fn setting(&self) -> String {
        let own: Vec<Option<i64>> = match &self.position {
            Datum::Group(_, items) => items.iter().map(Datum::int).collect(),
            single => vec![single.int()],
        };
        let values = self.varied.iter().map(|(_, value)| i64::try_from(*value).ok());
        if self.varied.is_empty() || values.eq(own) {
            return String::new();
        }
        let named = self.varied.iter().map(|(key, value)| format!("{key} = {value}"));
        format!(", with {}", list(named, "and"))
    }
}

/// Runs a rule file's top level. Even its start takes that, which can fail and can take long. So a new
/// [`Game`](super::Game) of it knows only its settings, and cannot be played or solved until it is loaded.
pub trait Loader: Send + Sync {
    fn load<'a>(&'a self, spec: &'a Spec, job: &'a Job) -> Work<'a, Definition>;
}
