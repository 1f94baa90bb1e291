//! What a game tells the engine and the views about itself, as plain data.

use super::ResidueRule;

/// What a position is made of. Views choose their pictures by this, never by the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// One number, which is its place on the axis.
    Line,
    /// Several numbers, of which a move lowers one.
    Heaps,
    /// A set of used numbers. Each point of the axis is a separate game.
    Sets,
}

/// What a plot runs along.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// The smallest position that play can reach.
    pub first: u64,
    /// Where this game starts.
    pub start: u64,
    /// Past this, nothing changes any more.
    pub last: Option<u64>,
}

#[derive(Clone, Copy, Debug)]
pub struct Words {
    /// The axis's caption: "stones left".
    pub axis: &'static str,
    /// What a position counts, in the singular, or nothing: "stone".
    pub unit: &'static str,
    /// "take".
    pub verb: &'static str,
    /// What grows along the cost curves.
    pub size: &'static str,
}

/// What the players see on the table.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Board {
    Stones(Vec<u64>),
    Tiles(Pool),
    Number(u64),
}

/// Numbers to pick, and a sum that runs up to a total.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pool {
    pub max: u64,
    /// Ascending.
    pub used: Vec<u64>,
    pub total: u64,
    pub remaining: u64,
}

impl Pool {
    /// The used numbers as bits, the lowest last; past 32 numbers, only the lowest ones.
    pub fn bits(&self) -> String {
        let shown = self.max.min(32);
        let bits = (1..=shown).rev().map(|number| if self.used.contains(&number) { '1' } else { '0' });
        (shown < self.max).then_some('…').into_iter().chain(bits).collect()
    }
}

pub struct Theorem {
    /// The losses that the argument establishes.
    pub rule: ResidueRule,
    pub steps: Vec<String>,
    /// The normal-play Grundy value in closed form.
    pub grundy: Option<fn(u64) -> u64>,
}

/// Programs that solve this game.
pub struct Listings {
    /// Templates for Python, JavaScript and C++.
    pub templates: [&'static str; 3],
    /// What the templates need to know of the rules.
    pub facts: serde_json::Value,
    pub recurrence: Vec<String>,
    /// The names of two ways to write the same listing; the second sets the fact `alternative`.
    pub alternatives: Option<[&'static str; 2]>,
}

#[derive(Clone, Copy, Debug)]
pub struct Complexity {
    pub time: &'static str,
    pub space: &'static str,
    /// Whether the work multiplies with each step in size.
    pub exponential: bool,
}

impl Complexity {
    pub const APPROACHES: [&str; 4] = ["Plain recursion", "Memoised search", "Table", "Formula"];

    pub fn on_a_line(time: &'static str) -> [Self; 4] {
        [
            Self { time: "exponential in n", space: "a stack up to n deep", exponential: true },
            Self { time, space: "n answers and the stack", exponential: false },
            Self { time, space: "n cells", exponential: false },
            Self { time: "one step, once proved", space: "constant", exponential: false },
        ]
    }
}
