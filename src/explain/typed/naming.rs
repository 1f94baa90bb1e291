//! What every typed move is made of: its words, its heap, and the items of a position.

use super::phrase::unclear;
use crate::error::{Result, bad_input};
use crate::explain::typed::moves::{Heap, Said, Vocabulary, said};
use crate::explain::typed::phrase::Phrase;
use crate::game::{Move, Position, Turn, Words};
use crate::text::prose::{grouped, list};
use crate::text::{normalized, quoted, read_number};

pub fn read_said(text: &str, vocabulary: &Vocabulary, advice: &str) -> Result<Said> {
    // Only a number that stands alone may have spaces in it.
    if let Ok(number) = read_number(text) {
        return Ok(Said { bare: Some(vec![number]), ..Said::default() });
    }
    let mut phrase = Phrase::of(text)?;
    phrase.whole(|phrase| said(phrase, vocabulary)).ok_or_else(|| phrase.refusal(advice))
}

/// The heaps that could be meant: one, or two if a bare number is both a place and a size. Equal heaps count as one.
pub fn parts_named(heap: Heap, heaps: &[u64]) -> Result<Vec<usize>> {
    let by_place = |place: u64| usize::try_from(place).ok()?.checked_sub(1).filter(|&part| part < heaps.len());
    let by_size = |size: u64| heaps.iter().position(|&heap| heap == size);
    let (found, wanted) = match heap {
        Heap::Place(place) => ([by_place(place).or(by_size(place)), None], format!("heap {}", grouped(place))),
        Heap::Size(size) => ([by_size(size), None], format!("heap of {}", grouped(size))),
        Heap::Bare(number) => {
            ([by_place(number), by_size(number)], format!("heap {0}, and none of {0}", grouped(number)))
        }
    };
    let mut parts: Vec<usize> = found.into_iter().flatten().collect();
    parts.dedup_by_key(|part| heaps[*part]);
    if parts.is_empty() { Err(bad_input!("There is no {wanted}.")) } else { Ok(parts) }
}

/// What a rule file's position is made of, whichever brackets and quotation marks it is written with.
pub fn items_of(text: &str) -> Vec<String> {
    let plain = normalized(text);
    let items = plain.trim_start_matches("go ").trim_start_matches("to ").split(|letter| " ,;()[]{}'".contains(letter));
    items.filter(|item| !item.is_empty()).map(String::from).collect()
}

/// Tells whether `text` names a position.
pub fn named_by(text: &str, words: &dyn Words) -> impl Fn(&Position) -> bool {
    let typed = items_of(text);
    move |position| items_of(&words.spelling(position)) == typed
}

const WHAT_IS_LEFT: &str = "Type what is left of the heap that you take from, with + where it splits.";

/// The words of a move that is named by what it leaves.
pub fn read_what_is_left(text: &str) -> Result<Said> {
    read_said(text, &Vocabulary::of("take", false), WHAT_IS_LEFT)
}

/// The one move that leaves what `text` says, of those that are `fitting`.
pub fn only_one_leaving(text: &str, mut fitting: Vec<Move>, words: &dyn Words, turn: &Turn) -> Result<Move> {
    match fitting.len() {
        1 => Ok(fitting.remove(0)),
        0 => {
            let examples = list(turn.each_move().take(2).map(|via| words.tell(&via)), "or");
            Err(bad_input!("No move leaves {}. {WHAT_IS_LEFT} One could {examples}.", quoted(text)))
        }
        _ => {
            let examples = list(fitting.iter().take(2).map(|via| format!("“{}”", words.tell(via))), "or");
            Err(unclear(format!("Several moves fit {}. Say more, as in {examples}.", quoted(text))))
        }
    }
}
