//! A game's rules and words, and all that it may offer besides.

use super::board::{Boards, Layout};
use super::drawn::{Digraph, Tree};
use super::{
    Change, Game, Growth, Heaps, Line, Loader, Pairing, PartsOf, Pool, Position, Rules, Score, Script, Series, Solver,
    Valuation, Values, Words,
};
use crate::error::Result;
use crate::store::Datum;
use crate::text::Code;
use crate::work::{Job, Work};
use std::sync::Arc;

/// Only the rules and the words are required. Each picture names which of the rest it needs.
pub struct Definition {
    pub rules: Arc<dyn Rules>,
    pub words: Arc<dyn Words>,
    pub valuation: Valuation,
    /// How much dearer than a plain number one position is to store or to expand.
    pub effort: u64,
    /// Whether positions have Grundy values: normal play, and no overshooting.
    pub has_grundy: bool,
    pub convention: Option<Convention>,
    /// Whether play might come back to a position.
    pub may_repeat: bool,
    /// Whether the rules say for themselves how a game ends, which may be in a draw.
    pub may_end_drawn: bool,
    /// Whether a position can be one number, whose value is the same in every size of the game.
    pub has_one_table: bool,
    /// Whether it is solved by listing every position, with its moves to the end or its lead.
    pub is_listed: bool,

    pub line: Option<Line>,
    /// For a game on a line: the words of players who count up to its size.
    pub in_sums: Option<Arc<dyn Words>>,
    pub parts: Option<Parts>,
    /// In a game whose moves split its parts. It is always normal play.
    pub parts_of: Option<PartsOf>,
    /// If those parts are heaps.
    pub heaps: Option<Arc<dyn Heaps>>,
    /// The code that gives their moves, for the window to show.
    pub octal: Option<Code>,
    pub sets: Option<Arc<dyn Sets>>,
    pub cells: Option<Arc<dyn Cells>>,
    pub sweep: Option<Arc<dyn Sweep>>,
    pub pairing: Option<Pairing>,
    /// The whole game, where that is what the user gives. A position is then the number of a node.
    pub tree: Option<Arc<Tree>>,
    pub graph: Option<Arc<Digraph>>,
    pub boards: Arc<dyn Boards>,
    /// Its own name, where that depends on its settings.
    pub title: Option<String>,
    /// The picture that teaches it best, by its name in lessons.
    pub opens_on: Option<&'static str>,
    /// If the start is just numbers that can be set: their keys, in order.
    pub start_keys: Vec<String>,
    /// If a position is two numbers, each with a name of its own: those of a table's rows and of its columns.
    pub axes: Option<[String; 2]>,
    /// The row of piles at the start, in a game that has one.
    pub piles: Option<Piles>,
    pub listings: Option<Listings>,
    pub growth: Option<Growth>,
    pub script: Option<Arc<dyn Script>>,
    /// Whether that has a `guess` to check.
    pub has_guess: bool,
    /// Present until the game is loaded.
    pub loader: Option<Arc<dyn Loader>>,

    /// Values that take no work.
    pub closed_forms: Option<Arc<dyn Values>>,
    /// Each takes the place of the general solver of its method.
    pub solvers: Vec<Arc<dyn Solver>>,
}

impl Definition {
    pub fn new(rules: Arc<dyn Rules>, words: Arc<dyn Words>) -> Self {
        Self {
            rules,
            words,
            valuation: Valuation::Outcome,
            effort: 1,
            has_grundy: false,
            convention: None,
            may_repeat: false,
            may_end_drawn: false,
            has_one_table: false,
            is_listed: false,
            line: None,
            in_sums: None,
            parts: None,
            parts_of: None,
            heaps: None,
            octal: None,
            sets: None,
            cells: None,
            sweep: None,
            pairing: None,
            tree: None,
            graph: None,
            boards: Arc::new(|_: &Position| Layout::Name),
            title: None,
            opens_on: None,
            start_keys: Vec::new(),
            axes: None,
            piles: None,
            listings: None,
            growth: None,
            script: None,
            has_guess: false,
            loader: None,
            closed_forms: None,
            solvers: Vec::new(),
        }
    }

    pub fn on_a_line(rules: Arc<dyn Rules>, words: Arc<dyn Words>, line: Line) -> Self {
        Self { has_one_table: true, cells: Some(Arc::new(line.clone())), line: Some(line), ..Self::new(rules, words) }
    }
}

/// The game of one size counts as having this score, whatever its rules give. It is never a base case.
#[derive(Clone)]
pub struct Convention {
    pub size: u64,
    pub score: Score,
    /// Follows "by convention:".
    pub reason: String,
}

/// The positions can be numbered so that every move leads to a lower cell, as a table needs.
pub trait Cells: Send + Sync {
    /// None if the number does not fit in 64 bits.
    fn cell_of(&self, position: &Position) -> Option<u64>;
    fn position_in(&self, cell: u64) -> Position;
}

/// A position is the sizes of independent parts, and a move changes one of them.
pub struct Parts {
    /// The largest part as a game of its own, on a line.
    pub largest: Game,
    /// The XOR of the parts' normal-play Grundy values that loses, given how many of them exceed 1.
    pub losing_xor: fn(usize) -> u64,
    /// That rule as a clause, and as a sentence about the binary digits.
    pub rule_in_brief: String,
    pub rule_in_full: String,
    /// Where a part has too many moves to try: the number of its only move from a size to a Grundy value.
    pub move_to_value: Option<fn(u64, u64) -> Option<u64>>,
}

pub struct Piles {
    pub all: Arc<[Datum]>,
    /// Whether moves shorten the row from both ends, so that its table is a triangle.
    pub has_two_ends: bool,
}

/// A position is a set of numbers that have been used.
pub trait Sets: Send + Sync {
    fn pool(&self, position: &Position) -> Pool;

    /// Pairs of a win and a loss that a smaller state would confuse.
    fn twins<'a>(&'a self, values: &'a dyn Values, job: &'a Job) -> Work<'a, Vec<[Position; 2]>>;
}

/// Each size is a game of its own, not a position of a larger one, and they can be solved together.
pub trait Sweep: Send + Sync {
    /// Past this size, nothing changes any more.
    fn last(&self) -> u64;

    /// Refuses to solve these sizes one by one, if that is too much work.
    fn check_rows(&self, from: u64, to: u64) -> Result<()>;

    /// The outcome of each size. `publish` gets them as far as they have come.
    fn series<'a>(&'a self, job: &'a Job, publish: &'a dyn Fn(Series)) -> Work<'a, Series>;

    /// The same for each value of a second parameter.
    fn map<'a>(&'a self, job: &'a Job) -> Work<'a, Vec<(Change, Series)>>;
}

#[derive(Clone, Copy)]
pub struct Templates {
    pub python: &'static str,
    pub javascript: Option<&'static str>,
    pub cpp: Option<&'static str>,
}

/// Programs that solve this game.
pub struct Listings {
    pub templates: Templates,
    /// What they extend or include, by the names that they use.
    pub includes: Vec<(&'static str, Templates)>,
    /// What the templates need to know of the rules.
    pub facts: serde_json::Value,
    pub recurrence: Vec<String>,
    /// The line of it that says how a cell follows from others.
    pub transition: usize,
    /// The search, as the stack shows it.
    pub function: &'static str,
    /// The variable that holds the position, in the search and in the table.
    pub search_variable: &'static str,
    pub table_variable: &'static str,
    /// What that variable holds.
    pub literal: fn(&Game, &Position) -> String,
    /// The others. With none, the stepper lights one line a step, and shows the values that have been gathered.
    pub variables: &'static [Variable],
    /// Whether one of the programs is a formula.
    pub has_formula: bool,
    /// Whether they see that nobody can win before they search.
    pub foresee_a_draw: bool,
    /// The names of two ways to write the same listing; the second sets the fact `alternative`.
    pub alternatives: Option<[String; 2]>,
}

impl Listings {
    /// For a game whose position is the one number `n`, and whose search is `wins`.
    pub fn new(templates: Templates, facts: serde_json::Value, recurrence: Vec<String>) -> Self {
        Self {
            templates,
            includes: Vec::new(),
            facts,
            recurrence,
            transition: 1,
            function: "wins",
            search_variable: "n",
            table_variable: "n",
            literal: |_, position| position.first().to_string(),
            variables: &[Variable::Number, Variable::Result],
            has_formula: true,
            foresee_a_draw: false,
            alternatives: None,
        }
    }
}

/// One that the stepper can follow through a listing's loop over the moves.
#[derive(Clone, Copy)]
pub enum Variable {
    Number,
    After,
    Used,
    Bit,
    Result,
    Points,
    Worth,
    Best,
    Alpha,
    Beta,
}
