use super::board::Boards;
use super::{Cells, Change, Counting, Definition, Line, Param, Position, Score, Script, Spec, Turn, Valuation, Words};
use crate::error::{Result, bad_input};
use crate::work::Job;
use std::sync::Arc;

/// A game with all its parameters. Read one from a game line with [`str::parse`]; it displays as
/// the canonical line.
#[derive(Clone)]
pub struct Game {
    pub(crate) spec: Spec,
    pub(crate) offers: Arc<Definition>,
    pub(crate) start: Position,
}

impl Game {
    pub(crate) fn new(spec: Spec) -> Self {
        Self::defined((spec.kind.build)(&spec), spec)
    }

    fn defined(offers: Definition, spec: Spec) -> Self {
        Self { start: offers.rules.start(), offers: Arc::new(offers), spec }
    }

    pub(crate) fn is_loaded(&self) -> bool {
        self.offers.loader.is_none()
    }

    /// The main parameters that are integers, along which a rule file's pattern runs.
    pub(crate) fn main_integers(&self) -> impl Iterator<Item = (&Param, i128)> {
        self.spec
            .params()
            .filter(|(param, _)| param.is_main())
            .filter_map(|(param, setting)| Some((param, setting.integer()?)))
    }

    /// The same game, ready to be played: see [`Loader`](super::Loader).
    pub(crate) async fn loaded(&self, job: &Job) -> Result<Self> {
        match &self.offers.loader {
            Some(loader) => Ok(Self::defined(loader.load(&self.spec, job).await?, self.spec.clone())),
            None => Ok(self.clone()),
        }
    }

    /// Whether it has the rules of its puzzle, and one heap.
    pub(crate) fn is_as_the_puzzle_sets_it(&self) -> bool {
        self.spec.is_as_usual() && self.offers.parts.is_none()
    }

    pub(crate) fn valuation(&self) -> Valuation {
        self.offers.valuation
    }

    /// Whether its user gives all of it, as a tree or a graph.
    pub(crate) fn is_drawn(&self) -> bool {
        self.offers.tree.is_some() || self.offers.graph.is_some()
    }

    /// Whether points are earned on the way, so that each player has a total.
    pub(crate) fn keeps_totals(&self) -> bool {
        self.valuation().has_points() && self.offers.tree.is_none()
    }

    /// What gets a value of its own: the parts of a position where moves split them, and otherwise the whole.
    pub(crate) fn pieces_of(&self, position: &Position) -> Vec<Position> {
        self.offers.parts_of.map_or_else(|| vec![position.clone()], |parts_of| parts_of(position))
    }

    /// The independent parts of a position, whether or not moves split them.
    pub(crate) fn parts_of(&self, position: &Position) -> Vec<Position> {
        match self.offers.parts {
            Some(_) => position.0.iter().map(|&heap| Position::number(heap)).collect(),
            None => self.pieces_of(position),
        }
    }

    pub(crate) fn script(&self) -> Option<&dyn Script> {
        self.offers.script.as_deref()
    }

    /// The same, for what only a rule file can do.
    pub(crate) fn rule_file(&self) -> Result<&dyn Script> {
        self.script().ok_or_else(|| bad_input!("{} is built in.", self.spec.kind.name))
    }

    /// Asks the rules what happens at a position.
    pub(crate) async fn turn(&self, position: &Position, job: &Job) -> Result<Turn> {
        self.offers.rules.turn(position, job).answer().await
    }

    pub(crate) fn words(&self) -> &dyn Words {
        &*self.offers.words
    }

    pub(crate) fn line(&self) -> Option<&Line> {
        self.offers.line.as_ref()
    }

    /// Which way its own words count.
    pub(crate) fn counting(&self) -> Counting {
        self.line().map_or(Counting::Down, |line| line.counting)
    }

    /// The words that go with that way to count.
    pub(crate) fn words_counting(&self, counting: Counting) -> &dyn Words {
        match self.offers.in_sums.as_deref() {
            Some(in_sums) if counting != Counting::Down => in_sums,
            _ => self.words(),
        }
    }

    pub(crate) fn move_prompt(&self, counting: Counting) -> &str {
        if counting == Counting::Down { self.words().move_prompt() } else { "the new sum" }
    }

    /// The table's cell of a position, if the game has a table and the number fits.
    pub(crate) fn cell_of(&self, position: &Position) -> Option<u64> {
        self.offers.cells.as_ref()?.cell_of(position)
    }

    /// The position of a cell that [`Game::cell_of`] gave, or of a lower one.
    pub(crate) fn position_in(&self, cell: u64) -> Position {
        self.cells().position_in(cell)
    }

    pub(crate) fn cells(&self) -> &dyn Cells {
        self.offers.cells.as_deref().expect("only a game with a table has cells")
    }

    pub(crate) fn boards(&self) -> &(dyn Boards + 'static) {
        &*self.offers.boards
    }

    pub(crate) fn title(&self) -> &str {
        self.offers.title.as_ref().unwrap_or(&self.spec.kind.title)
    }

    /// Whether a position is just the two numbers that the start is made of.
    pub(crate) fn is_of_pairs(&self) -> bool {
        self.offers.start_keys.len() == 2 && self.start.pair().is_some()
    }

    /// The score that a convention gives to the game of this size.
    pub(crate) fn convention_at(&self, size: u64) -> Option<Score> {
        self.offers.convention.as_ref().filter(|convention| convention.size == size).map(|convention| convention.score)
    }

    pub(crate) fn with(&self, changes: &[Change]) -> Result<Self> {
        self.spec.with(changes).map(Self::new)
    }

    /// The same rules at another size.
    pub(crate) fn at(&self, size: u64) -> Result<Self> {
        self.spec.with_size(size).map(Self::new)
    }
}

impl std::fmt::Display for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.spec.fmt(formatter)
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Game({self})")
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.spec == other.spec
    }
}

impl Eq for Game {}
