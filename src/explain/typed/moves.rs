//! What is said of a move, before the game's rules are asked: "take 2 from heap 1", "10 + 3 = 13", "leave 3 and 4".

use super::phrase::Phrase;

pub(super) const SPEAKER: &str = "i|id|ill|i would|i will|you|we|lets";
const THINGS: &str = "stone|stones|pin|pins|counter|counters|coin|coins|match|matches";
const HEAP: &str = "heap|pile|row";

/// How a heap is named.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Heap {
    /// "heap 2", "the second heap". Counted from 1.
    Place(u64),
    /// "the heap of 7".
    Size(u64),
    /// "from 3" could be either.
    Bare(u64),
}

/// Each thing is said once at most, and all that is said must be true of the move.
#[derive(Debug, Default)]
pub struct Said {
    /// The numbers that stand with no word, whose meaning depends on the game.
    pub bare: Option<Vec<u64>>,
    pub amount: Option<u64>,
    pub takes_all: bool,
    pub heap: Option<Heap>,
    /// What is left, or the sum that is made.
    pub result: Option<Vec<u64>>,
    /// Whether only "to" stands between the amount and that number.
    pub is_added_to: bool,
}

/// The words that differ from game to game.
pub struct Vocabulary {
    amount: String,
    /// Between the position and the amount.
    sign: &'static str,
    result: &'static str,
}

impl Vocabulary {
    /// `verb` is the game's own. Where the players count up, they say the sum that they make.
    pub fn of(verb: &str, counts_up: bool) -> Self {
        if counts_up {
            let result = "to|go to|going to|move to|get to|say|saying|make|makes|making|to make|to get|to get to|\
                to reach|reach|reaching|land on|landing on|to land on|sum|the sum|total|=|is|->";
            return Self { amount: "add|adds|adding|add on|plus|+|pick|choose".into(), sign: "+|plus", result };
        }
        let amount = match verb {
            "add" | "pick" => "add|adds|adding|pick|picks|choose|take|play|use|+",
            _ => {
                "take|takes|taking|take away|take off|remove|removing|subtract|subtracting|knock down|knock over|\
                pick|choose|play|minus|-"
            }
        };
        let result = "leave|leaves|leaving|to leave|which leaves|to|go to|move to|down to|into|make it|to get|=|is|->";
        Self { amount: format!("{verb}|{amount}"), sign: "-|minus", result }
    }
}

pub fn said(phrase: &mut Phrase, vocabulary: &Vocabulary) -> Option<Said> {
    let mut said = Said::default();
    phrase.take(SPEAKER);
    if let Some((from, amount)) = phrase.attempt(|phrase| calculation(phrase, vocabulary)) {
        said.heap = Some(Heap::Size(from));
        said.amount = Some(amount);
    } else {
        said.bare = phrase.attempt(|phrase| amounts(phrase, vocabulary));
    }
    while !phrase.is_at_end() {
        phrase.take(",|:|and|, and|then|, then");
        clause(phrase, vocabulary, &mut said)?;
    }
    let names_a_move = said.bare.is_some() || said.amount.is_some() || said.takes_all || said.result.is_some();
    names_a_move.then_some(said)
}

/// "7 - 3".
fn calculation(phrase: &mut Phrase, vocabulary: &Vocabulary) -> Option<(u64, u64)> {
    let from = phrase.number()?;
    phrase.need(vocabulary.sign)?;
    Some((from, phrase.number()?))
}

/// "3", "3 + 4", "two stones", "nothing".
fn amounts(phrase: &mut Phrase, vocabulary: &Vocabulary) -> Option<Vec<u64>> {
    if phrase.take("nothing|none|[ ]") {
        return Some(Vec::new());
    }
    let links = if vocabulary.sign.starts_with('+') { "," } else { "+|,|and|, and" };
    let numbers = phrase.numbers(links)?;
    phrase.take(THINGS);
    Some(numbers)
}

fn once<T>(slot: &mut Option<T>, value: T) -> Option<()> {
    slot.replace(value).is_none().then_some(())
}

fn clause(phrase: &mut Phrase, vocabulary: &Vocabulary, said: &mut Said) -> Option<()> {
    let takes = phrase.take(&vocabulary.amount);
    if phrase.take("all|everything|all of them|them all|all the stones|the whole heap") {
        said.takes_all = true;
        return Some(());
    }
    if takes {
        if let Some(heap) = phrase.attempt(named_heap) {
            said.takes_all = true;
            return once(&mut said.heap, heap);
        }
        phrase.take("the|a");
        once(&mut said.amount, phrase.number()?)?;
        phrase.take(THINGS);
        phrase.take("away|more");
        return Some(());
    }
    let is_plain_to = phrase.sees("to") && !phrase.sees("to make|to get|to reach|to land|to leave");
    if phrase.take(vocabulary.result) {
        said.is_added_to = is_plain_to && said.amount.is_some();
        phrase.take("them|them with|the sum");
        once(&mut said.result, amounts(phrase, vocabulary)?)?;
        phrase.take("to go|left");
        return Some(());
    }
    if let Some(heap) = phrase.attempt(named_heap) {
        return once(&mut said.heap, heap);
    }
    let cuts = phrase.take("split|cut|break");
    if !cuts {
        phrase.need("from|of|off|out of|in")?;
    }
    let heap = phrase.attempt(named_heap).or_else(|| {
        let is_size = phrase.take("the") || cuts;
        let number = phrase.number()?;
        Some(if phrase.take(THINGS) || is_size { Heap::Size(number) } else { Heap::Bare(number) })
    })?;
    once(&mut said.heap, heap)
}

/// "heap 2", "the second heap", "the heap of 7", "the 7 heap".
fn named_heap(phrase: &mut Phrase) -> Option<Heap> {
    let has_article = phrase.take("the|a");
    if let Some(place) = phrase.ordinal() {
        phrase.take(&format!("{HEAP}|one"));
        return Some(Heap::Place(place));
    }
    if has_article && let Some(size) = phrase.number() {
        phrase.need(HEAP)?;
        return Some(Heap::Size(size));
    }
    phrase.need(HEAP)?;
    if phrase.take("of|with|of size") {
        let size = phrase.number()?;
        phrase.take(THINGS);
        return Some(Heap::Size(size));
    }
    phrase.take("number|#");
    phrase.number().map(Heap::Place)
}
