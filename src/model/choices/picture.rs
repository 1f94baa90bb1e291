//! The five views, and the pictures that each can be shown as.

use crate::game::{Counting, Cutoff, Game, Param, usual_range};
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
        // With a side of two, as for `start = 1`, a grid is a thin line.
        let varies = |&(param, value): &(&Param, i128)| usual_range(&game.spec, param, value).len() > 2;
        let is_a_tuple = game.offers.start_keys.len() > 1 && game.main_integers().next().is_none();
        if game.main_integers().filter(varies).count() > 1 || is_a_tuple {
            pictures.sort_by_key(|&picture| picture != Picture::Grid);
        }
        // In links and lessons, "table" is Positions.
        if game.offers.axes.is_some() {
            pictures.sort_by_key(|&picture| picture == Picture::Cells);
        }
        pictures.into_iter()
    }

    /// Every view has one that applies to all games, but for Table and Code.
    pub fn first_picture(self, game: &Game) -> Picture {
        self.pictures(game).next().unwrap_or(Picture::Search)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Picture {
    Plot,
    Grid,
    Losses,
    Binary,
    Fold,
    CountUp,
    Map,
    Compare,
    Proof,
    Exam,
    Triangle,
    Positions,
    Cells,
    Memo,
    AllSets,
    Twins,
    /// A graph that is given whole, as its user has laid it out.
    Drawing,
    Search,
    Graph,
    Strategy,
    Listing,
    Cost,
    /// A student's solution beside the truth.
    Mine,
    /// The same solution as it runs on one input.
    Watch,
    Board,
    Review,
}

/// Which solver a picture steps through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepper {
    Table,
    /// Working back from the ends: in a graph, or in the table of a rule file whose positions may repeat.
    Backward,
    /// The same in a drawing, a whole round at a time.
    Rounds,
    Search,
    /// A student's own, line by line.
    Solution,
}

/// A capability that a picture needs of a game.
#[derive(Clone, Copy)]
enum Need {
    /// Positions on a line, or a row of separate games.
    Axis,
    /// A sheet with so many sides.
    Sheet(usize),
    /// A sheet of the positions that a table fills.
    Table,
    /// A pattern with an argument for it.
    Argument,
    /// Words for players who count up.
    Sums,
    Sweep,
    /// Independent parts, be they such or ones that split.
    Xor,
    /// A list of all that the start reaches, where moves do not split.
    Listed,
    Sets,
    /// Few enough cells to number them all.
    NumberedCells,
    Listings,
    Growth,
    Puzzle,
    /// A row of piles that shortens from both ends.
    TwoEnds,
    /// A place on a board for each node.
    Places,
    /// A start that grows towards a goal.
    Goal,
}

impl Need {
    fn is_met_by(self, game: &Game) -> bool {
        let offers = &game.offers;
        match self {
            Self::Axis => offers.line.is_some() || offers.sweep.is_some(),
            Self::Sheet(1) if Self::Argument.is_met_by(game) => true,
            Self::Sheet(2) if offers.parts.is_some() => true,
            Self::Sheet(sides) => {
                offers.script.is_some() && crate::model::starts::usual_ranges(game, sides).len() >= sides
            }
            Self::Table => offers.has_one_table || offers.axes.is_some() || Self::Xor.is_met_by(game),
            Self::Argument => offers.has_one_table || offers.sweep.is_some(),
            Self::Sums => offers.in_sums.is_some() || game.counting() != Counting::Down,
            Self::Sweep => offers.sweep.is_some(),
            Self::Xor => offers.parts.is_some() || offers.parts_of.is_some(),
            Self::Listed => offers.is_listed,
            Self::Sets => offers.sets.is_some(),
            Self::NumberedCells => game.cell_of(&game.start).is_some(),
            Self::Listings => offers.listings.is_some(),
            Self::TwoEnds => offers.piles.as_ref().is_some_and(|piles| piles.has_two_ends),
            Self::Puzzle => Puzzle::all_of(&game.spec).next().is_some(),
            Self::Places => offers.graph.as_ref().is_some_and(|graph| graph.is_small()),
            Self::Goal => crate::explain::exam::open_start(game).is_some(),
            Self::Growth => offers.growth.is_some(),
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
    entry(Picture::Plot, View::Pattern, "plot", "Plot", &[Need::Sheet(1)]),
    entry(Picture::Fold, View::Pattern, "fold", "Fold", &[Need::Sheet(1)]),
    entry(Picture::Grid, View::Pattern, "grid", "Grid", &[Need::Sheet(2)]),
    entry(Picture::CountUp, View::Pattern, "count-up", "Count up", &[Need::Sums]),
    entry(Picture::Map, View::Pattern, "map", "Map", &[Need::Sweep]),
    entry(Picture::Compare, View::Pattern, "compare", "Compare", &[Need::Axis]),
    entry(Picture::Proof, View::Pattern, "proof", "Proof", &[Need::Argument]),
    entry(Picture::Binary, View::Pattern, "binary", "Binary", &[Need::Xor]),
    entry(Picture::Losses, View::Pattern, "losses", "Losses", &[]),
    entry(Picture::Exam, View::Pattern, "exam", "Exam questions", &[Need::Goal]),
    entry(Picture::Cells, View::Table, "cells", "Cells", &[Need::Table]),
    entry(Picture::Triangle, View::Table, "triangle", "Triangle", &[Need::TwoEnds]),
    entry(Picture::Positions, View::Table, "positions", "Positions", &[Need::Listed]),
    entry(Picture::Memo, View::Table, "memo", "Memo", &[Need::Sets]),
    entry(Picture::AllSets, View::Table, "all-sets", "All sets", &[Need::Sets, Need::NumberedCells]),
    entry(Picture::Twins, View::Table, "twins", "Twins", &[Need::Sets]),
    entry(Picture::Drawing, View::Tree, "drawing", "Drawing", &[Need::Places]),
    entry(Picture::Search, View::Tree, "search", "Search", &[]),
    entry(Picture::Graph, View::Tree, "graph", "Graph", &[]),
    entry(Picture::Strategy, View::Tree, "strategy", "Strategy", &[]),
    entry(Picture::Listing, View::Code, "listing", "Listing", &[Need::Listings]),
    entry(Picture::Cost, View::Code, "cost", "Cost", &[Need::Growth]),
    entry(Picture::Mine, View::Code, "check-mine", "Check mine", &[Need::Puzzle]),
    entry(Picture::Watch, View::Code, "watch-mine", "Watch mine", &[Need::Puzzle]),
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

    /// The same in the words of those who play this game.
    pub fn title_in(self, game: &Game) -> &'static str {
        if self == Self::Losses && game.counting() != Counting::Down { "Key numbers" } else { self.title() }
    }

    #[cfg(test)]
    pub fn words() -> impl Iterator<Item = &'static str> {
        ENTRIES.iter().map(|entry| entry.word)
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
        if let Some(own) = ENTRIES.iter().find(|entry| Some(entry.word) == game.offers.opens_on) {
            own.picture
        } else if game.counting() != Counting::Down {
            Self::CountUp
        } else if game.offers.piles.is_some() {
            Self::Triangle.suited_to(game)
        } else {
            View::Pattern.first_picture(game)
        }
    }

    /// This picture, or else the first of its view that applies.
    pub fn suited_to(self, game: &Game) -> Self {
        if self.applies_to(game) { self } else { self.view().first_picture(game) }
    }

    /// The picture that a view's or a picture's name stands for. "plot" is the Pattern view of any game.
    pub fn named(name: &str, game: &Game) -> crate::error::Result<Self> {
        use crate::text::{did_you_mean, normalized, quoted, squashed};
        let word = squashed(&normalized(name));
        let view = View::ALL
            .into_iter()
            .find(|view| view.title().to_lowercase() == word)
            .or((word == "plot" && !Self::Plot.applies_to(game)).then_some(View::Pattern));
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

    /// Whether it is of a rule file's games, side by side.
    pub fn shows_starts_of(self, game: &Game) -> bool {
        matches!(self, Self::Plot | Self::Fold | Self::Grid) && game.offers.script.is_some()
    }

    pub fn is_of_a_solution(self) -> bool {
        matches!(self, Self::Mine | Self::Watch)
    }

    pub fn stepper(self, game: &Game) -> Option<Stepper> {
        match self {
            Self::Cells | Self::Triangle | Self::Positions if game.offers.may_repeat => Some(Stepper::Backward),
            Self::Cells | Self::AllSets | Self::Triangle | Self::Positions => Some(Stepper::Table),
            Self::Graph if game.valuation().cutoff() == Some(Cutoff::EarlyExit) => Some(Stepper::Backward),
            Self::Watch => Some(Stepper::Solution),
            Self::Drawing => Some(Stepper::Rounds),
            Self::Memo | Self::Search | Self::Graph => Some(Stepper::Search),
            _ => None,
        }
    }

    /// Whether its very shape tells the answers, so that it cannot be shown with them hidden.
    pub fn spoils(self) -> bool {
        matches!(
            self,
            Self::Proof
                | Self::Exam
                | Self::Twins
                | Self::Strategy
                | Self::Cost
                | Self::Mine
                | Self::Watch
                | Self::Review
                | Self::Binary
                | Self::Losses
        )
    }
}
