//! The results that a scene is drawn from, each as far as it has come.

pub mod layers;
pub mod loading;
pub mod surveyed;
pub mod thumbnail;

use crate::error::Fault;
use crate::explain::analysis::Analysis;
use crate::explain::cost::{Curves, Run};
use crate::explain::cuts::PartMoves;
use crate::explain::density::{Density, Exceptions};
use crate::explain::listing::{self, Listing};
use crate::explain::opponent::Reply;
use crate::explain::pattern::Pattern;
use crate::explain::pattern::guess::Finding;
use crate::explain::pattern::proposal::Proposal;
use crate::explain::review::Judgement;
use crate::explain::trace::{BackwardTrace, MemoList, SearchTrace, TableTrace, WayToHit};
use crate::explain::triangle::Triangle;
use crate::explain::why::Explanation;
use crate::game::{Checked, Game, HeapValues, Kind, Move, Position, Range, Series, Turn};
use crate::judge::Report;
use crate::model::Picture;
use crate::model::diagram::{Diagram, Folding};
use crate::model::play::Moves;
use crate::model::starts::Colouring;
use crate::solve::search::Options;
use crate::work::Job;
use crate::work::task::{Progressing, Task};
use layers::Layers;
use loading::{Labels, Loaded};
use std::sync::Arc;
use surveyed::Surveyed;

/// One row of games in Map or Compare.
pub struct Row {
    pub game: Game,
    /// By rank or by size.
    pub series: Series,
}

/// The axis, where it is a row of separate games.
pub struct Swept {
    pub series: Series,
    /// Once the row is whole.
    pub pattern: Option<Arc<Pattern>>,
}

pub struct Counts {
    pub with_memo: Run,
    pub without: Run,
    /// In a game that splits: every combination of parts that play can reach.
    pub combinations: Option<Run>,
    /// With alpha-beta on: the same search without it.
    pub uncut: Option<Run>,
}

/// One of a puzzle's own examples.
pub struct SolvedExample {
    pub game: Game,
    pub can_win: bool,
}

/// A solution to a puzzle, as it was judged.
pub struct Mine {
    /// Or why there is nothing to call.
    pub report: Result<Report, Fault>,
    pub printed: String,
}

/// A rule file's `guess` beside the truth.
pub struct Guesses {
    /// With no parameter in it, every position of the one game was compared.
    pub range: Range,
    pub checked: Checked,
}

/// Equal only to itself, so that a key can name a result without comparing it.
pub struct Same<T>(pub Arc<T>);

impl<T> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

#[derive(Clone, PartialEq)]
pub enum DiagramSource {
    Search(Same<SearchTrace>),
    /// The search as it stands at a step.
    Step(Same<SearchTrace>, usize),
    Graph(Same<SearchTrace>),
    /// Of a game whose search comes round.
    WholeGraph(Same<Analysis>),
    Strategy(Same<Analysis>),
}

/// Numbers that are too many for a mark each.
#[derive(Clone, PartialEq)]
pub enum Dense {
    Heaps(Same<HeapValues>),
    Starts(Same<Surveyed>, Colouring),
}

macro_rules! results {
    ($($name:ident: $key:ty => $value:ty,)*) => {
        #[derive(Clone, Default)]
        pub struct Computed {
            $(pub $name: Progressing<$value>,)*
        }

        /// The task that makes each result. It starts again whenever its key changes.
        #[derive(Default)]
        pub struct Tasks {
            $(pub(super) $name: Task<$key, $value>,)*
        }

        impl Computed {
            /// The work that is still going on.
            pub fn jobs(&self) -> impl Iterator<Item = &Arc<Job>> {
                [$(self.$name.job.as_ref(),)*].into_iter().flatten()
            }

            pub fn errors(&self) -> impl Iterator<Item = &Fault> {
                [$(self.$name.error.as_ref(),)*].into_iter().flatten()
            }
        }
    };
}

// A key with an analysis in it starts its task again when more values are known.
results! {
    loading: Game => Loaded,
    analysis: Game => Analysis,
    starts: (Game, Range) => Surveyed,
    layers: Same<Analysis> => Layers,
    triangle: Same<Analysis> => Triangle,
    cuts: (Same<Analysis>, Position) => PartMoves,
    density: (Dense, [u64; 2]) => Density,
    exceptions: Same<HeapValues> => Exceptions,
    labels: (Game, Position) => Labels,
    sweep: Game => Swept,
    explanation: (Same<Analysis>, Position) => Explanation,
    search_trace: (Game, Options) => SearchTrace,
    table_trace: (Game, bool) => TableTrace,
    backward_trace: (Game, bool) => BackwardTrace,
    diagram: (DiagramSource, Folding) => Diagram,
    memo: (Game, Options) => MemoList,
    counts: (Game, Options) => Counts,
    way_to_hit: (Game, Options) => Option<WayToHit>,
    listing: (Game, listing::Request) => Listing,
    mine: Arc<str> => Mine,
    guesses: (Game, Range) => Guesses,
    costs: (Game, Options) => Curves,
    rows: (Picture, Vec<Game>) => Vec<Row>,
    twins: Same<Analysis> => Vec<[Position; 2]>,
    finding: (Same<Analysis>, Option<Same<Swept>>, Proposal) => Finding,
    turn: (Game, Position) => (Position, Turn),
    replay: (Game, Moves) => Vec<Move>,
    reply: (Game, u64) => Option<Reply>,
    review: (Game, Vec<Move>) => Vec<Judgement>,
    examples: Same<Kind> => Vec<SolvedExample>,
}
