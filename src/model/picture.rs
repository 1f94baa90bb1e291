//! The five views, and the pictures that each can be shown as.

use crate::game::{Counting, Game};
use crate::game::{Param, usual_range};
use crate::judge::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum View {
    Pattern,
    Table,
    Tree,
    Code,
    Play,
}

impl View {
    pub const ALL: [Self; 5] = [Self::Pattern, Self::Table, Self::Tree, Self::Code, Self::Play];

    pub fn title(self) -> &'static str {
        match self {
            Self::Pattern => "Pattern",
            Self::Table => "Table",
            Self::Tree => "Tree",
            Self::Code => "Code",
            Self::Play => "Play",
        }
    }

    /// Its pictures that apply to the game; the first is the default.
    pub fn pictures(self, game: &Game) -> impl Iterator<Item = Picture> {
        let mut pictures: Vec<Picture> =
            ENTRIES.iter().filter(|entry| entry.view == self).map(|entry| entry.picture).collect();
        pictures.retain(|picture| picture.applies_to(game));
        let varies = |&(param, value): &(&Param, i128)| usual_range(&game.spec, param, value).len() > 1;
        if game.main_integers().filter(varies).count() > 1 {
            pictures.sort_by_key(|&picture| picture != Picture::StartsGrid);
        }
        pictures.into_iter()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Plot,
    Grid,
    Binary,
    Fold,
    CountUp,
    Map,
    Compare,
    Proof,
    /// The Grundy values of an octal game.
    HeapsPlot,
    HeapsFold,
    HeapsProof,
    /// The table of a game that splits, with the moves of one part.
    Parts,
    /// A rule file's games, over two parameters or along one.
    StartsGrid,
    StartsPlot,
    StartsFold,
    Triangle,
    Layers,
    Cells,
    HeapCells,
    Memo,
    AllSets,
    Twins,
    Search,
    Graph,
    Strategy,
    Listing,
    Cost,
    /// A student's solution beside the truth.
    Mine,
    Board,
    Review,
}

/// Which solver a picture steps through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepper {
    Table,
    /// The table of a rule file whose positions may repeat, which is worked back from the ends.
    Backward,
    Search,
}

/// A capability that a picture needs of a game.
#[derive(Clone, Copy)]
enum Need {
    /// Positions on a line, or a row of separate games.
    Axis,
    Line,
    /// Words for players who count up.
    Sums,
    Sweep,
    /// Heaps that stay as many as they are.
    Parts,
    /// Independent parts, be they such or ones that split.
    Xor,
    Splits,
    /// Moves that do not split.
    WholePositions,
    Octal,
    Sets,
    Cells,
    /// Few enough cells to number them all.
    NumberedCells,
    Listings,
    Growth,
    Puzzle,
    /// A row of piles that shortens from both ends.
    TwoEnds,
    /// A rule file with at least so many integer parameters.
    Script(usize),
}

impl Need {
    fn is_met_by(self, game: &Game) -> bool {
        let offers = &game.offers;
        match self {
            Self::Axis => offers.line.is_some() || offers.sweep.is_some(),
            Self::Line => offers.line.is_some(),
            Self::Sums => offers.in_sums.is_some() || game.counting() != Counting::Down,
            Self::Sweep => offers.sweep.is_some(),
            Self::Parts => offers.parts.is_some(),
            Self::Xor => offers.parts.is_some() || game.splits(),
            Self::Splits => game.splits(),
            Self::WholePositions => !game.splits(),
            Self::Octal => offers.octal.is_some(),
            Self::Sets => offers.sets.is_some(),
            Self::Cells => offers.cells.is_some(),
            Self::NumberedCells => game.cell_of(&game.start).is_some(),
            Self::Listings => offers.listings.is_some(),
            Self::TwoEnds => offers.piles.as_ref().is_some_and(|piles| piles.has_two_ends),
            Self::Puzzle => Puzzle::of(&game.spec.kind).is_some(),
            Self::Growth => offers.growth.is_some(),
            Self::Script(count) => offers.script.is_some() && super::starts::integers(game).count() >= count,
        }
    }
}

struct Entry {
    picture: Picture,
    view: View,
    /// Its name in lessons and on the command line.
    word: &'static str,
    title: &'static str,
    needs: &'static [Need],
}

const fn entry(picture: Picture, view: View, word: &'static str, title: &'static str, needs: &'static [Need]) -> Entry {
    Entry { picture, view, word, title, needs }
}

static ENTRIES: &[Entry] = &[
    entry(Picture::Plot, View::Pattern, "plot", "Plot", &[Need::Axis]),
    entry(Picture::Grid, View::Pattern, "grid", "Grid", &[Need::Parts]),
    entry(Picture::Fold, View::Pattern, "fold", "Fold", &[Need::Axis]),
    entry(Picture::CountUp, View::Pattern, "count-up", "Count up", &[Need::Sums]),
    entry(Picture::Map, View::Pattern, "map", "Map", &[Need::Sweep]),
    entry(Picture::Compare, View::Pattern, "compare", "Compare", &[Need::Axis]),
    entry(Picture::Proof, View::Pattern, "proof", "Proof", &[Need::Axis]),
    entry(Picture::StartsPlot, View::Pattern, "plot", "Plot", &[Need::Script(1)]),
    entry(Picture::StartsFold, View::Pattern, "fold", "Fold", &[Need::Script(1)]),
    entry(Picture::StartsGrid, View::Pattern, "grid", "Grid", &[Need::Script(2)]),
    entry(Picture::HeapsPlot, View::Pattern, "plot", "Plot", &[Need::Octal]),
    entry(Picture::HeapsFold, View::Pattern, "fold", "Fold", &[Need::Octal]),
    entry(Picture::HeapsProof, View::Pattern, "proof", "Proof", &[Need::Octal]),
    entry(Picture::Binary, View::Pattern, "binary", "Binary", &[Need::Xor]),
    entry(Picture::Parts, View::Table, "cells", "Cells", &[Need::Splits]),
    entry(Picture::Triangle, View::Table, "triangle", "Triangle", &[Need::TwoEnds]),
    entry(Picture::Layers, View::Table, "positions", "Positions", &[Need::Script(0), Need::WholePositions]),
    entry(Picture::Cells, View::Table, "cells", "Cells", &[Need::Line]),
    entry(Picture::HeapCells, View::Table, "cells", "Cells", &[Need::Parts, Need::Cells]),
    entry(Picture::Memo, View::Table, "memo", "Memo", &[Need::Sets]),
    entry(Picture::AllSets, View::Table, "all-sets", "All sets", &[Need::Sets, Need::NumberedCells]),
    entry(Picture::Twins, View::Table, "twins", "Twins", &[Need::Sets]),
    entry(Picture::Search, View::Tree, "search", "Search", &[]),
    entry(Picture::Graph, View::Tree, "graph", "Graph", &[]),
    entry(Picture::Strategy, View::Tree, "strategy", "Strategy", &[]),
    entry(Picture::Listing, View::Code, "listing", "Listing", &[Need::Listings]),
    entry(Picture::Cost, View::Code, "cost", "Cost", &[Need::Growth]),
    entry(Picture::Mine, View::Code, "check-mine", "Check mine", &[Need::Puzzle]),
    entry(Picture::Board, View::Play, "board", "Board", &[]),
    entry(Picture::Review, View::Play, "review", "Review", &[]),
];

impl Picture {
    fn entry(self) -> &'static Entry {
        ENTRIES.iter().find(|entry| entry.picture == self).expect("every picture has an entry")
    }

    pub fn view(self) -> View {
        self.entry().view
    }

    pub fn word(self) -> &'static str {
        self.entry().word
    }

    pub fn title(self) -> &'static str {
        self.entry().title
    }

    /// Every picture that applies to the game, view by view.
    pub fn offered(game: &Game) -> impl Iterator<Item = Self> {
        View::ALL.into_iter().flat_map(|view| view.pictures(game))
    }

    pub fn applies_to(self, game: &Game) -> bool {
        self.entry().needs.iter().all(|need| need.is_met_by(game))
    }

    /// The one that a game opens on.
    pub fn first_of(game: &Game) -> Self {
        match () {
            () if game.counting() != Counting::Down => Self::CountUp,
            () if game.offers.piles.is_some() => Self::Triangle.suited_to(game),
            () => Self::Plot.suited_to(game),
        }
    }

    /// This picture, or else the first of its view that applies.
    pub fn suited_to(self, game: &Game) -> Self {
        let last_resort = if game.script().is_some() { Self::Board } else { Self::Search };
        if self.applies_to(game) { self } else { self.view().pictures(game).next().unwrap_or(last_resort) }
    }

    /// The picture that a view's or a picture's name stands for. "plot" is the Pattern view of any game.
    pub fn named(name: &str, game: &Game) -> crate::error::Result<Self> {
        use crate::text::{did_you_mean, normalized, quoted, squashed};
        let word = squashed(&normalized(name));
        let view = View::ALL
            .into_iter()
            .find(|view| view.title().to_lowercase() == word)
            .or((word == "plot" && game.script().is_none()).then_some(View::Pattern));
        let offered: Vec<Self> = Self::offered(game).collect();
        let found = offered
            .iter()
            .find(|picture| Some(picture.view()) == view || (view.is_none() && squashed(picture.word()) == word));
        found.copied().ok_or_else(|| {
            let words: Vec<&str> = ["pattern", "table", "tree", "code", "play"]
                .into_iter()
                .chain(offered.iter().map(|picture| picture.word()))
                .collect();
            crate::error::bad_input!(
                "{} is not a view of this game.{} Its views are {}.",
                quoted(name),
                did_you_mean(&word, words.clone()),
                words.join(", ")
            )
        })
    }

    /// The one that says why the game's pattern is believed.
    pub fn proof_of(game: &Game) -> Option<Self> {
        [Self::Proof, Self::HeapsProof].into_iter().find(|proof| proof.applies_to(game))
    }

    pub fn shows_starts(self) -> bool {
        matches!(self, Self::StartsGrid | Self::StartsPlot | Self::StartsFold)
    }

    pub fn stepper(self, game: &Game) -> Option<Stepper> {
        match self {
            Self::Cells | Self::HeapCells | Self::AllSets | Self::Parts => Some(Stepper::Table),
            Self::Triangle | Self::Layers => Some(if game.is_scored() { Stepper::Table } else { Stepper::Backward }),
            Self::Memo | Self::Search => Some(Stepper::Search),
            _ => None,
        }
    }

    /// Whether its very shape tells the answers, so that it cannot be shown with them hidden.
    pub fn spoils(self) -> bool {
        matches!(
            self,
            Self::Proof
                | Self::HeapsProof
                | Self::Twins
                | Self::Strategy
                | Self::Cost
                | Self::Mine
                | Self::Review
                | Self::Binary
        )
    }
}
