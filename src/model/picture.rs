//! The five views, and the pictures that each can be shown as.

use crate::game::{Board, Game, Shape};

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
        ["Pattern", "Table", "Tree", "Code", "Play"][self as usize]
    }

    /// Its pictures that apply to the game; the first is the default.
    pub fn pictures(self, game: &Game) -> impl Iterator<Item = Picture> {
        Picture::ALL.iter().filter(move |entry| entry.1 == self && entry.0.applies_to(game)).map(|entry| entry.0)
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
    Board,
    Review,
}

/// Which solver a picture steps through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepper {
    Table,
    Search,
}

impl Picture {
    /// Each picture with its view, its name in lessons and on the command line, and its title.
    pub const ALL: [(Self, View, &str, &str); 20] = [
        (Self::Plot, View::Pattern, "plot", "Plot"),
        (Self::Grid, View::Pattern, "grid", "Grid"),
        (Self::Binary, View::Pattern, "binary", "Binary"),
        (Self::Fold, View::Pattern, "fold", "Fold"),
        (Self::CountUp, View::Pattern, "count-up", "Count up"),
        (Self::Map, View::Pattern, "map", "Map"),
        (Self::Compare, View::Pattern, "compare", "Compare"),
        (Self::Proof, View::Pattern, "proof", "Proof"),
        (Self::Cells, View::Table, "cells", "Cells"),
        (Self::HeapCells, View::Table, "cells", "Cells"),
        (Self::Memo, View::Table, "memo", "Memo"),
        (Self::AllSets, View::Table, "all-sets", "All sets"),
        (Self::Twins, View::Table, "twins", "Twins"),
        (Self::Search, View::Tree, "search", "Search"),
        (Self::Graph, View::Tree, "graph", "Graph"),
        (Self::Strategy, View::Tree, "strategy", "Strategy"),
        (Self::Listing, View::Code, "listing", "Listing"),
        (Self::Cost, View::Code, "cost", "Cost"),
        (Self::Board, View::Play, "board", "Board"),
        (Self::Review, View::Play, "review", "Review"),
    ];

    pub fn view(self) -> View {
        Self::ALL[self as usize].1
    }

    pub fn word(self) -> &'static str {
        Self::ALL[self as usize].2
    }

    pub fn title(self) -> &'static str {
        Self::ALL[self as usize].3
    }

    /// Every picture that applies to the game, view by view.
    pub fn offered(game: &Game) -> impl Iterator<Item = Self> {
        View::ALL.into_iter().flat_map(|view| view.pictures(game))
    }

    pub fn applies_to(self, game: &Game) -> bool {
        let (rules, shape) = (&game.rules, game.rules.shape());
        match self {
            Self::Plot | Self::Fold | Self::Compare | Self::Proof => shape != Shape::Heaps,
            Self::Grid | Self::Binary | Self::HeapCells => shape == Shape::Heaps,
            Self::Cells => shape == Shape::Line,
            Self::CountUp => shape == Shape::Line && matches!(rules.board(&rules.start()), Board::Tiles(_)),
            Self::Map | Self::Memo | Self::Twins => shape == Shape::Sets,
            Self::AllSets => shape == Shape::Sets && rules.cell_of(&rules.start()).is_some(),
            Self::Listing => rules.listings().is_some(),
            Self::Search | Self::Graph | Self::Strategy | Self::Cost | Self::Board | Self::Review => true,
        }
    }

    /// This picture, or else the first of its view that applies.
    pub fn suited_to(self, game: &Game) -> Self {
        if self.applies_to(game) { self } else { self.view().pictures(game).next().unwrap_or(Self::Search) }
    }

    /// The picture that a view's or a picture's name stands for. "plot" is the Pattern view of any game.
    pub fn named(name: &str, game: &Game) -> crate::error::Result<Self> {
        use crate::text::{did_you_mean, normalized, quoted, squashed};
        let word = squashed(&normalized(name));
        let view = View::ALL
            .into_iter()
            .find(|view| view.title().to_lowercase() == word)
            .or((word == "plot").then_some(View::Pattern));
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
                "{} is not a view of this game. {} Its views are {}.",
                quoted(name),
                did_you_mean(&word, words.clone()),
                words.join(", ")
            )
        })
    }

    pub fn stepper(self) -> Option<Stepper> {
        match self {
            Self::Cells | Self::HeapCells | Self::AllSets => Some(Stepper::Table),
            Self::Memo | Self::Search => Some(Stepper::Search),
            _ => None,
        }
    }

    /// Whether its very shape tells the answers, so that it cannot be shown with them hidden.
    pub fn spoils(self) -> bool {
        matches!(self, Self::Proof | Self::Twins | Self::Strategy | Self::Cost | Self::Review | Self::Binary)
    }
}
