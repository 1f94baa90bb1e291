//! The puzzles as their site sets them: the function to write, and the inputs that are tried.

use crate::game::{Game, Kind};
use crate::text::prose::grouped;

#[derive(Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The name of its game.
    pub kind: &'static str,
    pub title: &'static str,
    pub function: &'static str,
    /// Each argument's key in the game line, and its name in the function.
    arguments: &'static [(&'static str, &'static str)],
    /// The least and the greatest of each argument, between which everything is tried.
    pub small: &'static [[u64; 2]],
    large: &'static [&'static [u64]],
}

const TOP: u64 = (1 << 31) - 1;

pub(super) static PUZZLES: [Puzzle; 3] = [
    Puzzle {
        kind: "nim",
        title: "Nim",
        function: "canWinNim",
        arguments: &[("stones", "n")],
        small: &[[1, 1_000]],
        large: &[&[1_348_820_612], &[TOP - 3], &[TOP - 2], &[TOP - 1], &[TOP]],
    },
    Puzzle {
        kind: "can-i-win",
        title: "Can I Win",
        function: "canIWin",
        arguments: &[("max", "maxChoosableInteger"), ("total", "desiredTotal")],
        small: &[[1, 12], [0, 100]],
        large: &[&[15, 100], &[18, 79], &[18, 300], &[20, 152], &[20, 189], &[20, 210]],
    },
    Puzzle {
        kind: "divisor",
        title: "Divisor Game",
        function: "divisorGame",
        arguments: &[("n", "n")],
        small: &[[1, 1_000]],
        large: &[],
    },
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Input {
    puzzle: &'static Puzzle,
    pub arguments: Vec<u64>,
    pub is_large: bool,
}

impl Puzzle {
    pub fn of(kind: &Kind) -> Option<&'static Self> {
        PUZZLES.iter().find(|puzzle| puzzle.kind == kind.name && kind.problem.is_some())
    }

    pub fn keys(&self) -> impl Iterator<Item = &'static str> {
        self.arguments.iter().map(|&(key, _)| key)
    }

    /// Of its function, in any letter case and with any underscores.
    pub(super) fn last_mention_in(&self, text: &str) -> Option<usize> {
        text.replace('_', "").to_lowercase().rfind(&self.function.to_lowercase())
    }

    /// What the site's own editor starts with.
    pub fn signature(&self) -> String {
        let parameters: String = self.arguments.iter().map(|(_, name)| format!(", {name}: int")).collect();
        format!("class Solution:\n    def {}(self{parameters}) -> bool:\n        return True\n", self.function)
    }

    /// The smallest first.
    pub fn inputs(&'static self) -> Vec<Input> {
        let mut small = vec![Vec::new()];
        for &[least, greatest] in self.small {
            small = small
                .iter()
                .flat_map(|first: &Vec<u64>| (least..=greatest).map(move |next| [&first[..], &[next]].concat()))
                .collect();
        }
        let large = self.large.iter().map(|arguments| (arguments.to_vec(), true));
        let all = small.into_iter().map(|arguments| (arguments, false)).chain(large);
        all.map(|(arguments, is_large)| Input { puzzle: self, arguments, is_large }).collect()
    }

    /// "each max from 1 to 12 with each total from 0 to 100".
    pub(super) fn small_in_words(&self) -> String {
        let each = self.arguments.iter().zip(self.small).map(|(&(key, _), &[least, greatest])| {
            format!("each {} from {least} to {}", spoken(key), grouped(greatest))
        });
        each.collect::<Vec<_>>().join(" with ")
    }
}

fn spoken(key: &str) -> &str {
    if key == "stones" { "n" } else { key }
}

impl Input {
    pub fn game(&self) -> Game {
        let settings: String =
            self.puzzle.keys().zip(&self.arguments).map(|(key, value)| format!(" {key}={value}")).collect();
        crate::catalog::read(&format!("{}{settings}", self.puzzle.kind)).expect("every input is a game")
    }

    /// "max 4 and total 9", or "n = 8".
    pub fn in_words(&self) -> String {
        match self.arguments[..] {
            [max, total] => format!("max {max} and total {total}"),
            _ => format!("n = {}", self.brief()),
        }
    }

    /// "(4, 9)", or "8".
    pub fn brief(&self) -> String {
        match self.arguments[..] {
            [max, total] => format!("({max}, {total})"),
            _ => grouped(self.arguments[0]),
        }
    }

    /// In Can I Win: no single pick reaches the total, and all of them do.
    pub fn is_ordinary(&self) -> bool {
        matches!(self.arguments[..], [max, total] if max < total && total <= max * (max + 1) / 2)
    }
}
