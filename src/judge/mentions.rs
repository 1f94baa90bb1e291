//! Which puzzle a text is for, going by the names in it. That holds for any language.

use super::puzzles::{PUZZLES, Puzzle};

/// Helpers have this name too, so it counts only with one argument.
const COMMON_NAME: &str = "canWin";

fn plain(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

/// Each name that is called, defined or assigned, with the text after it.
fn names_in(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let is_of_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let mut rest = text;
    let each = std::iter::from_fn(move || {
        rest = &rest[rest.find(is_of_name)?..];
        let name;
        (name, rest) = rest.split_at(rest.find(|letter| !is_of_name(letter)).unwrap_or(rest.len()));
        Some((name, rest.trim_start()))
    });
    each.filter(|(_, after)| after.starts_with(['(', '=']))
}

/// How many of those in the brackets that the text starts with are needed.
fn count_of_arguments(after_name: &str) -> usize {
    let (mut depth, mut outermost) = (0, String::new());
    for letter in after_name.chars() {
        depth += i32::from("([<{".contains(letter)) - i32::from(")]>}".contains(letter));
        match depth {
            ..1 => break,
            1 if !"()[]<>{}".contains(letter) => outermost.push(letter),
            _ => {}
        }
    }
    outermost.split(',').map(str::trim).filter(|own| !["", "self"].contains(own) && !own.contains('=')).count()
}

impl Puzzle {
    /// Its function as the text spells it: exactly, or else in any letter case and with any underscores.
    pub(super) fn spelling_in<'a>(&self, text: &'a str) -> Option<&'a str> {
        let spellings = names_in(text).map(|(name, _)| name).filter(|name| plain(name) == plain(self.function));
        spellings.min_by_key(|&name| name != self.function)
    }
}

/// The likeliest first: the one that is mentioned last, unless its name is also that of a series.
pub(super) fn puzzles_in(text: &str) -> Vec<&'static Puzzle> {
    let mut found: Vec<&Puzzle> = Vec::new();
    let mut common = None;
    let functions = PUZZLES.each_ref().map(|puzzle| plain(puzzle.function));
    for (name, after) in names_in(text) {
        let name = plain(name);
        match functions.iter().position(|function| *function == name).map(|place| &PUZZLES[place]) {
            Some(puzzle) if puzzle.function == COMMON_NAME => {
                _ = common.get_or_insert((puzzle, count_of_arguments(after)))
            }
            Some(puzzle) => {
                found.retain(|&earlier| earlier != puzzle);
                found.insert(0, puzzle);
            }
            None => {}
        }
    }
    found.sort_by_key(|puzzle| puzzle.function == "stoneGame");
    match common {
        Some((puzzle, 1)) if found.is_empty() => vec![puzzle],
        _ => found,
    }
}

pub fn puzzle_of(text: &str) -> Option<&'static Puzzle> {
    puzzles_in(text).first().copied()
}

/// Whether a text is meant as a solution, in whatever language.
pub fn is_solution(text: &str) -> bool {
    let has_class = text.replace(' ', "").to_lowercase().contains("classsolution");
    (has_class || puzzle_of(text).is_some()) && crate::catalog::rule("rule", text).is_err()
}
