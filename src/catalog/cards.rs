//! What the gallery offers: each game that ships, and the puzzles that are one of them under other rules.

use super::shipped;
use crate::game::{Game, Kind, Spec};
use crate::text::{normalized, squashed};
use std::sync::Arc;

macro_rules! starter {
    ($name:literal) => {
        include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/starters/", $name, ".py"))
    };
}

/// What the editor opens with.
pub const NEW_RULE: &str = starter!("new");
/// Stands in until a text first compiles.
pub const BLANK_RULE: &str = "start = 0\ndef moves(n): pass\n";

/// The built-in games as rule files, for "Edit a copy".
const COPIES: [(&str, &str); 5] = [
    ("split", starter!("split")),
    ("nim", starter!("nim")),
    ("can-i-win", starter!("can-i-win")),
    ("divisor", starter!("divisor")),
    ("count-up", starter!("count-up")),
];

/// The puzzles that a game is known by.
const PUZZLES: [(&str, &str); 11] = [
    ("tree", "Minimax, negamax, alpha-beta pruning"),
    ("graph", "Retrograde analysis, Grundy values"),
    ("flip-game", "LeetCode 294"),
    (
        "either-end",
        "LeetCode 486 (a tie wins) and 877 (no ties): Predict the Winner, Stone Game; Deque, AtCoder DP L; \
         Removal Game, CSES 1097",
    ),
    ("stone-game-2", "LeetCode 1140; asks for the first total"),
    ("stone-game-3", "LeetCode 1406; a tie is “Tie”"),
    ("stone-game-7", "LeetCode 1690; a tie is 0"),
    ("wythoff", "POJ 1067"),
    ("euclid", "POJ 2348"),
    ("fibonacci-nim", "Project Euler 366"),
    ("staircase-nim", "Stair Game, CSES 1099"),
];

/// A built-in game under other rules. `copy` turns the text of its rule file into one with these rules.
struct Variation {
    title: &'static str,
    summary: &'static str,
    puzzles: &'static str,
    line: &'static str,
    copy: [&'static str; 2],
}

const VARIATIONS: [Variation; 8] = [
    Variation {
        title: "Kayles",
        summary: "Knock down one pin, or two side by side.",
        puzzles: "Octal 0.77",
        line: "kayles 12",
        copy: ["0.77", "0.77"],
    },
    Variation {
        title: "Dawson's chess",
        summary: "Take a pin, and its neighbours fall with it.",
        puzzles: "Octal 0.137",
        line: "dawson 20",
        copy: ["0.77", "0.137"],
    },
    Variation {
        title: "Grundy's game",
        summary: "Split a heap into two of different sizes.",
        puzzles: "CSES 2207",
        line: "grundy 20",
        copy: ["0.77\"\nmay_be_equal = True", "4.0\"\nmay_be_equal = False"],
    },
    Variation {
        title: "Officers",
        summary: "Take one stone, and leave one heap or two.",
        puzzles: "Octal 0.6",
        line: "officers 20",
        copy: ["0.77", "0.6"],
    },
    Variation {
        title: "Nim with squares",
        summary: "Take a square number of stones.",
        puzzles: "Stone Game IV, LeetCode 1510",
        line: "nim 40 take=squares",
        copy: ["take = (1, 2, 3)", "take = [k * k for k in range(1, 101)]"],
    },
    Variation {
        title: "Nim with 1, 3 or 4",
        summary: "Take 1, 3 or 4 sticks.",
        puzzles: "Stick Game, CSES 1729",
        line: "nim 20 take=1,3,4",
        copy: ["(1, 2, 3)", "(1, 3, 4)"],
    },
    Variation {
        title: "Nim with 2, 3 or 5",
        summary: "Take 2, 3 or 5 stones.",
        puzzles: "Game of Stones, HackerRank",
        line: "nim 20 take=2,3,5",
        copy: ["(1, 2, 3)", "(2, 3, 5)"],
    },
    Variation {
        title: "Divisors but 1",
        summary: "Subtract a divisor other than 1 and the number.",
        puzzles: "Deleting Divisors, Codeforces 1537D",
        line: "divisor 32 divisors=nontrivial",
        copy: ["range(1, n)", "range(2, n)"],
    },
];

pub struct Card {
    pub title: String,
    pub summary: String,
    pub puzzles: String,
    pub game: Game,
    /// Whether it stands for its kind, which then opens as it was left.
    pub is_whole_kind: bool,
    /// Its rules as a rule file.
    pub copy: Option<String>,
}

fn words_of(text: &str) -> Vec<String> {
    normalized(text)
        .split(|letter: char| !letter.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// Each word of the query must start one of the text's, so that "IV" does not find "divisor".
fn has(text: &str, query: &str) -> bool {
    let (own, plain) = (words_of(text), squashed(&normalized(query)));
    words_of(query).iter().all(|word| own.iter().any(|own| own.starts_with(word)))
        || (plain.len() > 5 && squashed(&normalized(text)).contains(&plain))
}

impl Card {
    /// 0 if its title has the query, 1 if one of its puzzles has it as a phrase, and 2 if its words are anywhere.
    fn distance(&self, query: &str) -> Option<usize> {
        let everything = format!("{} {} {} {}", self.title, self.game.spec.kind.name, self.puzzles, self.summary);
        let is_a_puzzle = squashed(&normalized(&self.puzzles)).contains(&squashed(&normalized(query)));
        has(&everything, query)
            .then(|| [has(&self.title, query), is_a_puzzle, true].iter().take_while(|&&fits| !fits).count())
    }
}

/// The game that a name alone stands for.
pub fn game_named(name: &str, built_in: &[Arc<Kind>]) -> Option<Game> {
    let plain = |text: &str| squashed(&normalized(text).replace('\'', ""));
    let is_named = |card: &Card| {
        plain(&card.title) == plain(name) || (card.is_whole_kind && plain(&card.game.spec.kind.name) == plain(name))
    };
    cards(built_in).into_iter().find(is_named).map(|card| card.game)
}

/// The places of the cards that fit, the best first.
pub fn search(cards: &[Card], query: &str) -> Vec<usize> {
    let mut found: Vec<(usize, usize)> =
        cards.iter().zip(0..).filter_map(|(card, place)| Some((card.distance(query)?, place))).collect();
    found.sort_unstable();
    found.into_iter().map(|(_, place)| place).collect()
}

/// The games without a tab of their own come first.
pub fn cards(built_in: &[Arc<Kind>]) -> Vec<Card> {
    let copy_of = |name: &str| COPIES.iter().find(|copy| copy.0 == name).map(|copy| copy.1);
    let of_kind = |kind: &Arc<Kind>| {
        let listed = PUZZLES.iter().find(|puzzle| puzzle.0 == kind.name).map(|puzzle| puzzle.1);
        Card {
            title: kind.title.clone(),
            summary: kind.summary.clone(),
            puzzles: kind.problem.as_ref().map(|problem| problem.source.as_str()).or(listed).unwrap_or_default().into(),
            game: Game::new(Spec::first_example(kind)),
            is_whole_kind: true,
            copy: kind.rule.as_deref().or(copy_of(&kind.name)).map(String::from),
        }
    };
    let of_variation = |variation: &Variation| {
        let game = super::read(variation.line).ok()?;
        let copy = copy_of(&game.spec.kind.name).map(|text| text.replace(variation.copy[0], variation.copy[1]));
        let [title, summary, puzzles] = [variation.title, variation.summary, variation.puzzles].map(String::from);
        Some(Card { title, summary, puzzles, game, is_whole_kind: false, copy })
    };
    let (puzzles, others): (Vec<_>, Vec<_>) = built_in.iter().partition(|kind| kind.problem.is_some());
    let own_tabs = others.into_iter().map(of_kind).chain(shipped().map(of_kind));
    own_tabs.chain(VARIATIONS.iter().filter_map(of_variation)).chain(puzzles.into_iter().map(of_kind)).collect()
}
