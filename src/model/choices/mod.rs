//! What the user has chosen to look at, and the actions that change it.

pub mod action;
pub mod picture;
pub mod starts;

use crate::error::{Result, bad_input};
use crate::explain::cost::Measure;
use crate::explain::listing::{Language, Request};
use crate::explain::pattern::proposal::Proposal;
use crate::game::{Cutoff, Game, Over, Position};
use crate::method::Method;
use crate::model::Picture;
use crate::model::diagram::Folding;
use crate::model::starts::Colouring;
use crate::solve::pruning::ALPHA_BETA;
use crate::solve::search;

pub const WIDEST_FOLD: u64 = 100;
pub const MOST_ROWS: usize = 30;
/// Steps a second.
pub const SPEEDS: [f64; 6] = [0.5, 1.0, 2.0, 5.0, 20.0, 200.0];

/// What the user has chosen to look at in a tab. Each family of pictures has its own part.
#[derive(Clone)]
pub struct Choices {
    pub picture: Picture,
    /// Shared by all pictures, and explained by the "why" panel.
    pub selected: Position,
    /// A student's rule for the losses, once it is handed in.
    pub proposal: Option<Proposal>,
    /// Whether Proof shows its general argument, where it has a pairing strategy to show first.
    pub general_proof: bool,
    /// Whether the board shows what each move is worth.
    pub colours_moves: bool,
    pub sheet: OfSheets,
    pub rows: OfRows,
    pub tree: OfTrees,
    pub stepper: OfStepper,
    pub code: OfCode,
}

#[derive(Clone, Default)]
pub struct OfSheets {
    pub grundy: bool,
    pub fold_width: u64,
    /// Whether a fold that can take the period for its width does.
    pub folds_at_period: bool,
    /// The stretch that a plot was moved to.
    pub plotted: Option<[u64; 2]>,
    /// The heaps along the grid's two axes.
    pub grid_heaps: [usize; 2],
    /// What a rule file's pattern runs over, where that is not its own choice.
    pub over: Vec<Over>,
    pub colouring: Colouring,
    /// Whether a row's piles are dark and light in turn.
    pub stripes: bool,
    /// Whether Losses covers every small start, and not just what this one reaches; and whether it shows binary digits.
    pub all_small: bool,
    pub binary: bool,
}

#[derive(Clone, Default)]
pub struct OfRows {
    /// The rows of Compare that stay while the rules change.
    pub pinned: Vec<Game>,
    pub mark_theorems: bool,
    pub mark_differences: bool,
}

#[derive(Clone, Default)]
pub struct OfTrees {
    pub search: search::Options,
    /// In a game for points: whether values are MAX's at every level, and not those of the player to move.
    pub minimax: bool,
    pub folding: Folding,
}

#[derive(Clone, Default)]
pub struct OfStepper {
    /// Present while the stepper is open.
    pub step: Option<usize>,
    /// Whether it goes line by line; and its place among the step's lines, unless that is the main one.
    pub by_line: bool,
    pub line: Option<usize>,
    pub playing: bool,
    /// Whether the last request was for a memo hit, and none was left.
    pub missed_hit: bool,
    /// An index into [`SPEEDS`].
    pub speed: usize,
}

#[derive(Clone, Default)]
pub struct OfCode {
    pub language: Language,
    pub method: Method,
    pub alternative: bool,
    pub measure: Measure,
    pub far_costs: bool,
    /// The input that a solution is watched on, unless it is the one that it fails on.
    pub watched: Option<crate::judge::Input>,
}

/// A change of one of the [`Choices`].
#[derive(Clone)]
pub enum Choice {
    Grundy(bool),
    FoldWidth(u64),
    FoldAtPeriod,
    Plotted(Option<[u64; 2]>),
    GeneralProof(bool),
    MarkTheorems(bool),
    MarkDifferences(bool),
    Pinned(Vec<Game>),
    GridHeaps([usize; 2]),
    Over(Vec<Over>),
    Colouring(Colouring),
    Stripes(bool),
    AllSmall(bool),
    Binary(bool),
    ColourMoves(bool),
    Memo(bool),
    Minimax(bool),
    AlphaBeta(bool),
    EarlyExit(bool),
    LargestFirst(bool),
    UnfoldAll(bool),
    ToggleFold(u32),
    ByLine(bool),
    SpeedBy(isize),
    Language(Language),
    Method(Method),
    Alternative(bool),
    Measure(Measure),
    FarCosts(bool),
    Proposal(Proposal),
}

/// `row`, if it can stand beside `game` in Compare.
pub fn comparable(game: &Game, row: Game) -> Result<Game> {
    let fits = row.spec.kind.name == game.spec.kind.name && Picture::Compare.applies_to(&row);
    fits.then_some(row)
        .ok_or_else(|| bad_input!("A row to compare must be a game of {}, with one heap.", game.spec.kind.title))
}

impl OfTrees {
    /// A tree that is given whole meets no position twice, and is searched as the books do it.
    fn usual_for(game: &Game) -> Self {
        match game.offers.tree {
            Some(_) => Self { search: ALPHA_BETA, minimax: true, ..Self::default() },
            None => Self::default(),
        }
    }
}

impl Choices {
    pub fn new(game: &Game) -> Self {
        let colouring = Colouring::usual_for(game);
        Self {
            picture: Picture::first_of(game),
            selected: game.start.clone(),
            proposal: None,
            general_proof: false,
            colours_moves: false,
            sheet: OfSheets {
                grundy: game.offers.graph.is_some(),
                fold_width: 10,
                folds_at_period: true,
                grid_heaps: [0, 1],
                colouring,
                ..OfSheets::default()
            },
            rows: OfRows::default(),
            tree: OfTrees::usual_for(game),
            stepper: OfStepper { speed: 1, ..OfStepper::default() },
            code: OfCode { method: Method::Memo, ..OfCode::default() },
        }
    }

    /// With answers hidden every move is tried, since a skipped move would betray a win.
    pub fn search_options(&self, game: &Game, is_hidden: bool) -> search::Options {
        let cutoff = if is_hidden { None } else { game.valuation().cutoff() };
        search::Options {
            memo: (self.tree.search.memo && game.offers.tree.is_none())
                || matches!(self.picture, Picture::Graph | Picture::Memo),
            early_exit: self.tree.search.early_exit && cutoff == Some(Cutoff::EarlyExit),
            alpha_beta: self.tree.search.alpha_beta
                && cutoff == Some(Cutoff::AlphaBeta)
                && self.picture != Picture::Graph,
            ..self.tree.search
        }
    }

    pub fn program(&self, method: Method, options: search::Options) -> Request {
        let OfCode { language, alternative, .. } = self.code;
        Request { language, method, options, alternative, minimax: self.tree.minimax }
    }

    pub fn steps_per_second(&self) -> f64 {
        SPEEDS[self.stepper.speed]
    }

    pub fn change(&mut self, choice: Choice) {
        match choice {
            Choice::Grundy(on) => self.sheet.grundy = on,
            Choice::FoldWidth(width) => {
                (self.sheet.fold_width, self.sheet.folds_at_period) = (width.clamp(2, WIDEST_FOLD), false)
            }
            Choice::FoldAtPeriod => self.sheet.folds_at_period = true,
            Choice::Plotted(stretch) => self.sheet.plotted = stretch,
            Choice::GeneralProof(on) => self.general_proof = on,
            Choice::MarkTheorems(on) => self.rows.mark_theorems = on,
            Choice::MarkDifferences(on) => self.rows.mark_differences = on,
            Choice::Pinned(games) => self.rows.pinned = games,
            Choice::GridHeaps(heaps) => self.sheet.grid_heaps = heaps,
            Choice::Over(over) => self.sheet.over = over,
            Choice::Colouring(colouring) => self.sheet.colouring = colouring,
            Choice::Stripes(on) => self.sheet.stripes = on,
            Choice::AllSmall(on) => self.sheet.all_small = on,
            Choice::Binary(on) => self.sheet.binary = on,
            Choice::ColourMoves(on) => self.colours_moves = on,
            Choice::AlphaBeta(on) => self.tree.search.alpha_beta = on,
            Choice::Minimax(on) => self.tree.minimax = on,
            Choice::Memo(on) => self.tree.search.memo = on,
            Choice::EarlyExit(on) => self.tree.search.early_exit = on,
            Choice::LargestFirst(on) => self.tree.search.largest_first = on,
            Choice::UnfoldAll(all_open) => self.tree.folding = Folding { all_open, ..Folding::default() },
            Choice::ToggleFold(key) => self.tree.folding.toggle(key),
            Choice::ByLine(on) => self.stepper.by_line = on,
            Choice::SpeedBy(steps) => {
                self.stepper.speed = self.stepper.speed.saturating_add_signed(steps).min(SPEEDS.len() - 1)
            }
            Choice::Language(language) => self.code.language = language,
            Choice::Method(method) => self.code.method = method,
            Choice::Alternative(on) => self.code.alternative = on,
            Choice::Measure(measure) => self.code.measure = measure,
            Choice::FarCosts(on) => self.code.far_costs = on,
            Choice::Proposal(proposal) => self.proposal = Some(proposal),
        }
    }
}
