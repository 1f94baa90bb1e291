//! A position as the players see it on the table. It is plain data, and holds no value.

use super::grid::{Grid, Square};
use crate::game::{Position, Row};
use std::ops::Range;

/// A group and a place in it: a heap and a stone, or a row and a column. What has no groups is all in group 0.
pub type Spot = [u64; 2];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Board {
    pub layout: Layout,
    /// What the picture cannot show, such as a limit on the next move.
    pub caption: String,
    /// The rule's own name for the position, if it gives one.
    pub name: String,
    /// The rule's own word for taking something away, if it gives one.
    pub verb: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub enum Layout {
    /// There is no honest picture, so the position goes by its name.
    #[default]
    Name,
    Heaps(Vec<u64>),
    /// Coins on steps, the lowest first.
    Stairs(Vec<u64>),
    Grid(Grid),
    Row(Row),
    Pins(Pins),
    /// The numbers from 0 to a target, with a counter that may have passed it.
    Track {
        at: u64,
        target: u64,
    },
    Tiles(Tiles),
    Graph(Roads),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pins {
    /// How many places each row has, fallen pins included.
    pub rows: Vec<u64>,
    /// The pins that stand side by side, each with its row.
    pub runs: Vec<Span>,
    /// If they are coins that are turned over: what is written on the two sides.
    pub faces: Option<[char; 2]>,
}

/// Places that follow each other in one group.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub group: u64,
    pub places: Range<u64>,
}

/// The numbers from 1 to `max`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tiles {
    pub max: u64,
    pub used: Vec<u64>,
    /// If they add up: the sum so far, and the total to reach.
    pub progress: Option<[u64; 2]>,
}

/// Places joined by roads, with tokens on them. Each place is known by its index.
#[derive(Clone, Debug, PartialEq)]
pub struct Roads {
    /// Each with its name and where it stands, across and down.
    pub nodes: Vec<(String, [f32; 2])>,
    pub edges: Vec<[u64; 2]>,
    /// Whether each road leads one way. The one token's place then names the position.
    pub is_directed: bool,
    pub tokens: Vec<(String, u64)>,
    pub goal: Option<u64>,
    /// The name of the token that moves next.
    pub turn: String,
}

impl Span {
    pub fn at([group, place]: Spot) -> Self {
        Self { group, places: place..place.saturating_add(1) }
    }

    pub fn len(&self) -> u64 {
        self.places.end - self.places.start
    }

    pub fn contains(&self, [group, place]: Spot) -> bool {
        self.group == group && self.places.contains(&place)
    }
}

impl Pins {
    /// A row for each count.
    pub fn in_rows(counts: &[u64]) -> Self {
        let runs = counts.iter().zip(0..).map(|(&count, group)| Span { group, places: 0..count });
        Self { rows: counts.to_vec(), runs: runs.collect(), faces: None }
    }
}

impl Layout {
    /// For a position that is the sizes of its heaps.
    pub fn heaps(position: &Position) -> Self {
        Self::Heaps(position.0.to_vec())
    }
}

impl From<Layout> for Board {
    fn from(layout: Layout) -> Self {
        Self { layout, ..Self::default() }
    }
}

impl Board {
    /// The sizes of its heaps, steps or runs of pins, if it has such.
    pub fn counts(&self) -> Option<Vec<u64>> {
        match &self.layout {
            Layout::Heaps(counts) | Layout::Stairs(counts) => Some(counts.clone()),
            Layout::Pins(pins) => Some(pins.runs.iter().map(Span::len).collect()),
            _ => None,
        }
    }

    /// How many groups it has, and how many places the longest of them. Boards that are laid out for one extent have
    /// their places in the same spots.
    pub fn extent(&self) -> [u64; 2] {
        match &self.layout {
            Layout::Grid(grid) => grid.size,
            Layout::Heaps(counts) | Layout::Stairs(counts) | Layout::Pins(Pins { rows: counts, .. }) => {
                [counts.len() as u64, counts.iter().copied().max().unwrap_or_default()]
            }
            Layout::Row(row) => [1, row.left.len() as u64],
            _ => [0, 0],
        }
    }

    /// The least extent that holds this board and `other` too.
    pub fn extent_with(&self, other: [u64; 2]) -> [u64; 2] {
        let own = self.extent();
        [own[0].max(other[0]), own[1].max(other[1])]
    }

    /// How much there is on it, by which small boards come before large ones.
    pub fn size(&self) -> u64 {
        match &self.layout {
            Layout::Grid(grid) if grid.axes.is_some() => grid.pieces().map(|([row, column], _)| row + column).sum(),
            Layout::Grid(grid) => grid.pieces().count() as u64,
            Layout::Row(row) => row.left.len() as u64,
            Layout::Tiles(tiles) => tiles.used.len() as u64,
            &Layout::Track { at, target } => target.saturating_sub(at),
            _ => self.counts().into_iter().flatten().fold(0, u64::saturating_add),
        }
    }

    /// Whether one number or name says all of it, and is easier to read than a small picture.
    pub fn is_a_number(&self) -> bool {
        let is_one_count = self.counts().is_some_and(|counts| counts.len() == 1);
        let is_one_node = matches!(&self.layout, Layout::Graph(roads) if roads.is_directed);
        self.caption.is_empty() && (is_one_count || is_one_node || matches!(self.layout, Layout::Track { .. }))
    }

    /// Whether it only plots two numbers. That is enough to play on, but tells less than their names do.
    pub fn is_a_plot(&self) -> bool {
        let is_unnamed = |grid: &Grid| grid.pieces().all(|(_, piece)| *piece == Square::Piece(String::new()));
        self.grid().is_some_and(|grid| grid.axes.is_some() && is_unnamed(grid))
    }

    /// Independent parts side by side. `like` is any one part of the same game.
    pub fn side_by_side(parts: &[&Self], like: &Self) -> Self {
        let is_alike = |part: &&Self| std::mem::discriminant(&part.layout) == std::mem::discriminant(&like.layout);
        let only_count = |part: &&Self| if let [count] = part.counts()?[..] { Some(count) } else { None };
        let counts: Option<Vec<u64>> = parts.iter().map(only_count).collect();
        let layout = match (&like.layout, counts) {
            // One caption cannot say which part it is about.
            _ if !parts.iter().all(|part| is_alike(part) && part.caption.is_empty()) => Layout::Name,
            (Layout::Heaps(_), Some(counts)) => Layout::Heaps(counts),
            (Layout::Pins(pins), Some(counts)) => Layout::Pins(Pins { faces: pins.faces, ..Pins::in_rows(&counts) }),
            (Layout::Grid(grid), _) if grid.axes.is_none() && !parts.is_empty() => {
                let grids = parts.iter().filter_map(|part| part.grid());
                Layout::Grid(Grid::side_by_side(&grids.collect::<Vec<_>>()))
            }
            _ => Layout::Name,
        };
        Self { verb: like.verb.clone(), ..layout.into() }
    }

    /// Whether it is a grid that is read as a picture, and not by the numbers on its axes.
    pub fn is_of_squares(&self) -> bool {
        self.grid().is_some_and(|grid| grid.axes.is_none())
    }

    pub fn grid(&self) -> Option<&Grid> {
        if let Layout::Grid(grid) = &self.layout { Some(grid) } else { None }
    }

    pub fn row(&self) -> Option<&Row> {
        if let Layout::Row(row) = &self.layout { Some(row) } else { None }
    }
}
