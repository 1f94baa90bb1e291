//! What a solution is to the judge, in whatever language.

use super::mentions::puzzles_in;
use super::{Got, Input, Puzzle};
use crate::error::{Fault, Result, bad_input};

/// So much is kept of what one input prints.
pub const MOST_PRINTED: usize = 2_000;

pub struct Reply {
    pub got: Got,
    pub steps: u64,
    pub printed: String,
}

pub trait Candidate {
    /// With `is_alone` it has been asked nothing before, and forgets this input
    /// again. A fault ends the whole check.
    async fn ask(&mut self, input: &Input, is_alone: bool, most_steps: Option<u64>) -> Result<Reply>;
}

pub(super) fn at_line(fault: Fault, line: Option<u32>) -> Fault {
    match line {
        Some(number) => fault.at(format!("Line {number}")).on_line(line),
        None => fault,
    }
}

/// Those that the text may be for, the likeliest first: the wanted one, if it is among them.
pub(super) fn possible_puzzles(text: &str, wanted: Option<&'static Puzzle>) -> Vec<&'static Puzzle> {
    let mut puzzles = puzzles_in(text);
    puzzles.sort_by_key(|&puzzle| Some(puzzle) != wanted);
    puzzles
}

/// The puzzle that a solution was found for, unless it is of another game than the wanted one.
pub(super) fn accepted(found: Option<&'static Puzzle>, wanted: Option<&'static Puzzle>) -> Result<&'static Puzzle> {
    match (found, wanted) {
        (Some(other), Some(wanted)) if other.kind != wanted.kind => Err(bad_input!(
            "This is a solution to {}. Paste it again in one piece, and it goes to that puzzle.",
            other.title
        )),
        (Some(found), _) => Ok(found),
        (None, _) => {
            let sought = super::puzzles::PUZZLES.iter().filter(|&other| wanted.is_none_or(|wanted| wanted == other));
            let names = crate::text::prose::list(sought.map(|puzzle| puzzle.function.to_owned()), "or");
            Err(bad_input!("There is no function {names}, in a class Solution or by itself."))
        }
    }
}
