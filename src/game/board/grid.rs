//! A board of squares. A spot is a row and a column.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Grid {
    /// Rows and columns.
    pub size: [u64; 2],
    /// All but the empty squares.
    pub squares: BTreeMap<[u64; 2], Square>,
    /// If the squares are numbered as on a graph, with row 0 at the bottom: what runs across, and what runs up.
    pub axes: Option<[String; 2]>,
    pub goal: Option<[u64; 2]>,
    /// The two ends of a line that is struck through.
    pub line: Option<[[u64; 2]; 2]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Square {
    Empty,
    /// No part of the board.
    Gap,
    Filled,
    Chocolate,
    Poison,
    Cross,
    Nought,
    Queen,
    Stone,
    /// A disc, with this on it.
    Piece(String),
    /// Just the letters.
    Text(String),
}

impl Square {
    /// What a rule's key may call a character.
    pub const KINDS: [&str; 11] =
        ["empty", "gap", "filled", "chocolate", "poison", "cross", "nought", "queen", "stone", "piece", "text"];

    pub fn of_kind(kind: &str, written: &str) -> Option<Self> {
        Some(match kind {
            "empty" => Self::Empty,
            "gap" => Self::Gap,
            "filled" => Self::Filled,
            "chocolate" => Self::Chocolate,
            "poison" => Self::Poison,
            "cross" => Self::Cross,
            "nought" => Self::Nought,
            "queen" => Self::Queen,
            "stone" => Self::Stone,
            "piece" => Self::Piece(written.into()),
            "text" => Self::Text(written.into()),
            _ => return None,
        })
    }

    /// What is written so in every book. Anything else stays as it is written.
    pub fn as_written(written: &str) -> Self {
        match written {
            "." | "·" | "_" => Self::Empty,
            "" | " " => Self::Gap,
            "#" => Self::Filled,
            "X" => Self::Cross,
            "O" => Self::Nought,
            _ => Self::Text(written.into()),
        }
    }

    pub fn is_piece(&self) -> bool {
        !matches!(self, Self::Empty | Self::Gap)
    }

    /// Inside a sentence.
    pub fn name(&self) -> &str {
        match self {
            Self::Cross => "X",
            Self::Nought => "O",
            Self::Queen => "the queen",
            Self::Stone => "a stone",
            Self::Piece(text) if text.is_empty() => "the piece",
            Self::Piece(text) | Self::Text(text) => text,
            _ => "a square",
        }
    }
}

impl Grid {
    /// A short row ends in gaps.
    pub fn of_rows(rows: Vec<Vec<Square>>) -> Self {
        let columns = rows.iter().map(Vec::len).max().unwrap_or_default();
        let mut grid = Self { size: [rows.len() as u64, columns as u64], ..Self::default() };
        for (mut squares, row) in rows.into_iter().zip(0..) {
            squares.resize(columns, Square::Gap);
            let placed = squares.into_iter().zip(0..).map(|(square, column)| ([row, column], square));
            grid.squares.extend(placed.filter(|(_, square)| *square != Square::Empty));
        }
        grid
    }

    /// Lines of text. If every line has the same number of short words, each word is a square; otherwise each letter.
    pub fn of_text(text: &str) -> Self {
        let split = |line: &str| line.split_whitespace().map(String::from).collect::<Vec<_>>();
        let mut rows: Vec<Vec<String>> = text.lines().map(split).collect();
        let is_regular = |row: &Vec<String>| {
            row.len() > 1 && row.len() == rows[0].len() && row.iter().all(|word| word.chars().count() <= 3)
        };
        if !rows.iter().all(is_regular) {
            let is_spaced = text.lines().all(|line| line.chars().skip(1).step_by(2).all(|letter| letter == ' '));
            let letters = |line: &str| line.chars().step_by(1 + usize::from(is_spaced)).map(String::from).collect();
            rows = text.lines().map(letters).collect();
        }
        Self::of_rows(rows.iter().map(|row| row.iter().map(|written| Square::as_written(written)).collect()).collect())
    }

    /// With a column of gaps between each and the next.
    pub(super) fn side_by_side(grids: &[&Self]) -> Self {
        let height = grids.iter().map(|grid| grid.size[0]).max().unwrap_or_default();
        let joined = |row: u64| {
            let own = |grid: &&Self| {
                let square = |column| if row < grid.size[0] { grid.at([row, column]).clone() } else { Square::Gap };
                (0..grid.size[1]).map(square).collect::<Vec<_>>()
            };
            grids.iter().map(own).collect::<Vec<_>>().join(&Square::Gap)
        };
        Self::of_rows((0..height).map(joined).collect())
    }

    pub fn at(&self, spot: [u64; 2]) -> &Square {
        self.squares.get(&spot).unwrap_or(&Square::Empty)
    }

    pub fn pieces(&self) -> impl Iterator<Item = ([u64; 2], &Square)> {
        self.squares.iter().filter(|(_, square)| square.is_piece()).map(|(&spot, square)| (spot, square))
    }

    /// Inside a sentence.
    pub fn name_of(&self, [row, column]: [u64; 2]) -> String {
        const OF_NINE: [[&str; 3]; 3] = [
            ["top left corner", "top middle", "top right corner"],
            ["middle left", "centre", "middle right"],
            ["bottom left corner", "bottom middle", "bottom right corner"],
        ];
        match self.size {
            _ if self.axes.is_some() => format!("{column} across and {row} up"),
            [3, 3] if row < 3 && column < 3 => format!("the {}", OF_NINE[row as usize][column as usize]),
            [1, _] => format!("square {}", column + 1),
            _ => format!("row {}, column {}", row + 1, column + 1),
        }
    }
}
