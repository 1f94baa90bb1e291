//! The puzzles as their site sets them: a game, the function to write, its inputs, and how its answer is read.

use crate::game::{Outcome, Spec};
use crate::store::Datum;

#[derive(Debug)]
pub struct Puzzle {
    /// On its site.
    pub number: u32,
    pub title: &'static str,
    pub function: &'static str,
    /// The name of its game, and the settings that all its inputs have.
    pub kind: &'static str,
    pub(super) rules: &'static str,
    pub takes: Takes,
    pub asks: Asks,
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.number == other.number
    }
}

#[derive(Debug)]
pub enum Takes {
    /// Every combination of small ones is tried, and then the large ones.
    Numbers {
        each: &'static [Number],
        large: &'static [&'static [i64]],
    },
    Row(Row),
}

#[derive(Debug)]
pub struct Number {
    /// In the game line, and in the function.
    pub key: &'static str,
    pub(super) name: &'static str,
    /// From the least that the puzzle allows to the greatest that counts as small.
    pub small: [i64; 2],
    pub(super) most: i64,
}

#[derive(Debug)]
pub struct Row {
    pub(super) key: &'static str,
    pub(super) name: &'static str,
    /// The least and the greatest that the puzzle allows.
    pub(super) values: [i64; 2],
    pub(super) lengths: [usize; 2],
    /// Every row of these values is tried, up to this length.
    pub(super) small: (&'static [i64], usize),
    /// The length at which a solution without a memo gives out.
    pub(super) long: usize,
    /// If the row is a string: the letter for each value.
    pub(super) letters: Option<&'static str>,
    /// Whether a position has a number beside what is left of the row.
    pub(super) has_second_number: bool,
    pub(super) demand: Option<Demand>,
}

/// What else the puzzle promises of a row.
#[derive(Debug)]
pub struct Demand {
    pub(super) words: &'static str,
    pub(super) is_met: fn(&[i64]) -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asks {
    Wins,
    WinsOrTies,
    /// "Alice", "Bob" or "Tie".
    Winner,
    Lead,
    /// The first player's, where the two share all the piles.
    Total,
}

/// What a position is worth to the player to move.
#[derive(Clone, Copy, Debug)]
pub struct Truth {
    pub outcome: Outcome,
    /// In a game for points.
    pub lead: Option<i64>,
    /// Of the piles that are left.
    pub sum: i64,
}

impl Truth {
    pub(super) fn for_the_other(self) -> Self {
        let outcome = match self.outcome {
            Outcome::Win => Outcome::Loss,
            Outcome::Loss => Outcome::Win,
            Outcome::Draw => Outcome::Draw,
        };
        Self { outcome, lead: self.lead.map(|lead| -lead), ..self }
    }
}

impl Asks {
    pub fn of(self, truth: Truth) -> Datum {
        let lead = truth.lead.unwrap_or_default();
        match (self, truth.outcome) {
            (Self::Wins, outcome) => Datum::Bool(outcome == Outcome::Win),
            (Self::WinsOrTies, outcome) => Datum::Bool(outcome != Outcome::Loss),
            (Self::Winner, Outcome::Win) => Datum::Text("Alice".into()),
            (Self::Winner, Outcome::Loss) => Datum::Text("Bob".into()),
            (Self::Winner, Outcome::Draw) => Datum::Text("Tie".into()),
            (Self::Lead, _) => Datum::Int(lead),
            (Self::Total, _) => Datum::Int((truth.sum + lead) / 2),
        }
    }

    pub fn is_yes_or_no(self) -> bool {
        matches!(self, Self::Wins | Self::WinsOrTies)
    }
}

const TOP: i64 = (1 << 31) - 1;

const PILES: Row = Row {
    key: "piles",
    name: "piles",
    values: [1, 10_000],
    lengths: [1, 100],
    small: (&[1, 2, 3], 6),
    long: 60,
    letters: None,
    has_second_number: false,
    demand: None,
};

/// Those whose function has a name that helpers have too come last.
pub(super) static PUZZLES: [Puzzle; 10] = [
    Puzzle {
        number: 292,
        title: "Nim",
        function: "canWinNim",
        kind: "nim",
        rules: "",
        takes: Takes::Numbers {
            each: &[Number { key: "stones", name: "n", small: [1, 1_000], most: TOP }],
            large: &[&[1_348_820_612], &[TOP - 3], &[TOP - 2], &[TOP - 1], &[TOP]],
        },
        asks: Asks::Wins,
    },
    Puzzle {
        number: 464,
        title: "Can I Win",
        function: "canIWin",
        kind: "can-i-win",
        rules: "",
        takes: Takes::Numbers {
            each: &[
                Number { key: "max", name: "maxChoosableInteger", small: [1, 12], most: 20 },
                Number { key: "total", name: "desiredTotal", small: [0, 100], most: 300 },
            ],
            large: &[&[15, 100], &[18, 79], &[18, 300], &[20, 152], &[20, 189], &[20, 210]],
        },
        asks: Asks::Wins,
    },
    Puzzle {
        number: 1025,
        title: "Divisor Game",
        function: "divisorGame",
        kind: "divisor",
        rules: "",
        takes: Takes::Numbers { each: &[Number { key: "n", name: "n", small: [1, 1_000], most: 1_000 }], large: &[] },
        asks: Asks::Wins,
    },
    Puzzle {
        number: 1510,
        title: "Stone Game IV",
        function: "winnerSquareGame",
        kind: "nim",
        rules: "take=squares",
        takes: Takes::Numbers {
            each: &[Number { key: "stones", name: "n", small: [1, 1_000], most: 100_000 }],
            large: &[&[9_970], &[10_000], &[30_000]],
        },
        asks: Asks::Wins,
    },
    Puzzle {
        number: 486,
        title: "Predict the Winner",
        function: "predictTheWinner",
        kind: "either-end",
        rules: "",
        takes: Takes::Row(Row {
            name: "nums",
            values: [0, 10_000_000],
            lengths: [1, 20],
            small: (&[0, 1, 2, 3], 5),
            long: 20,
            ..PILES
        }),
        asks: Asks::WinsOrTies,
    },
    Puzzle {
        number: 1140,
        title: "Stone Game II",
        function: "stoneGameII",
        kind: "stone-game-2",
        rules: "",
        takes: Takes::Row(Row { has_second_number: true, ..PILES }),
        asks: Asks::Total,
    },
    Puzzle {
        number: 1406,
        title: "Stone Game III",
        function: "stoneGameIII",
        kind: "stone-game-3",
        rules: "",
        takes: Takes::Row(Row {
            name: "stoneValue",
            values: [-1_000, 1_000],
            lengths: [1, 50_000],
            small: (&[0, 1, -1, 2, -2], 4),
            long: 200,
            ..PILES
        }),
        asks: Asks::Winner,
    },
    Puzzle {
        number: 1690,
        title: "Stone Game VII",
        function: "stoneGameVII",
        kind: "stone-game-7",
        rules: "",
        takes: Takes::Row(Row { name: "stones", values: [1, 1_000], lengths: [2, 1_000], ..PILES }),
        asks: Asks::Lead,
    },
    Puzzle {
        number: 877,
        title: "Stone Game",
        function: "stoneGame",
        kind: "either-end",
        rules: "",
        takes: Takes::Row(Row {
            values: [1, 500],
            lengths: [2, 500],
            demand: Some(Demand {
                words: "an even number of piles, with an odd sum",
                is_met: |piles| piles.len().is_multiple_of(2) && piles.iter().sum::<i64>() % 2 == 1,
            }),
            ..PILES
        }),
        asks: Asks::Wins,
    },
    Puzzle {
        number: 294,
        title: "Flip Game II",
        function: "canWin",
        kind: "flip-game",
        rules: "",
        takes: Takes::Row(Row {
            key: "state",
            name: "currentState",
            values: [0, 1],
            lengths: [1, 60],
            small: (&[0, 1], 9),
            long: 20,
            letters: Some("+-"),
            has_second_number: false,
            demand: Some(Demand {
                words: "at most 20 pluses in a run",
                is_met: |signs| signs.split(|&sign| sign == 1).all(|run| run.len() <= 20),
            }),
        }),
        asks: Asks::Wins,
    },
];

impl Puzzle {
    /// Those of a game that ships, and not of a user's rule with its name.
    pub fn all_of(spec: &Spec) -> impl Iterator<Item = &'static Self> {
        let kind = &spec.kind;
        let is_ours = || kind.problem.is_some() || crate::catalog::is_shipped(spec);
        PUZZLES.iter().filter(move |puzzle| puzzle.kind == kind.name && is_ours())
    }

    pub fn numbered(number: u32) -> Option<&'static Self> {
        PUZZLES.iter().find(|puzzle| puzzle.number == number)
    }

    /// The name under which a solution is kept: its game's, and but for the game's first puzzle its number.
    pub fn key(&self) -> String {
        let is_first = PUZZLES.iter().find(|first| first.kind == self.kind) == Some(self);
        if is_first { self.kind.into() } else { format!("{} {}", self.kind, self.number) }
    }

    pub fn keyed(key: &str) -> Option<&'static Self> {
        PUZZLES.iter().find(|puzzle| puzzle.key() == key)
    }

    /// What the site's own editor starts with.
    pub fn signature(&self) -> String {
        let parameters: String = match &self.takes {
            Takes::Numbers { each, .. } => each.iter().map(|number| format!(", {}: int", number.name)).collect(),
            Takes::Row(row) => format!(", {}: {}", row.name, if row.letters.is_some() { "str" } else { "List[int]" }),
        };
        let (result, value) = match self.asks {
            Asks::Wins | Asks::WinsOrTies => ("bool", "True"),
            Asks::Winner => ("str", "\"Alice\""),
            Asks::Lead | Asks::Total => ("int", "0"),
        };
        format!("class Solution:\n    def {}(self{parameters}) -> {result}:\n        return {value}\n", self.function)
    }
}
