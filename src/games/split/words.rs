//! A code and its moves in words.

use super::Split;
use crate::error::Result;
use crate::game::board::Cut;
use crate::game::{Move, MoveName, Position, Target, Turn, WinningMove, Words};
use crate::text::prose::{counted, grouped, joined, list, shortened};
use crate::text::{Code, Leaves};

/// A code with more different digits than this is not spelled out.
const MOST_CLAUSES: usize = 4;

/// "takes 1 or 2, leaving nothing, one heap or two heaps", for the amounts that have this digit.
fn clause(code: &Code, digit: u8, is_in_full: bool) -> String {
    let amounts: Vec<String> = (1..code.digits().len())
        .filter(|&amount| code.digits()[amount] == digit)
        .map(|amount| amount.to_string())
        .collect();
    let amounts = if amounts.len() > 6 && !is_in_full {
        format!("{}, … or {}", amounts[..3].join(", "), amounts[amounts.len() - 1])
    } else {
        list(amounts, "or")
    };
    let leaves =
        Leaves::ALL.into_iter().filter(|&leaves| digit & leaves as u8 != 0).map(|leaves| leaves.words().into());
    format!("takes {amounts}, leaving {}", list(leaves, "or"))
}

pub fn title(code: &Code) -> String {
    match code.digits() {
        _ if code.must_differ => "Grundy's game".into(),
        [0, 7, 7] => "Kayles".into(),
        [0, 1, 3, 7] => "Dawson's chess".into(),
        [0, 0, 7] => "Dawson's Kayles".into(),
        [0, 6] => "Officers".into(),
        _ => format!("Octal {}", shortened(&code.to_string(), 10)),
    }
}

/// Whether it is known as a game on a row of pins, and not on heaps.
pub fn is_of_pins(code: &Code) -> bool {
    !code.must_differ && matches!(code.digits(), [0, 7, 7] | [0, 1, 3, 7] | [0, 0, 7])
}

/// The rules of such a game, as its players say them.
fn rule_of_pins(code: &Code) -> &'static str {
    match code.digits() {
        [0, 7, 7] => "A move knocks down one pin, or two that stand side by side.",
        [0, 0, 7] => "A move knocks down two pins that stand side by side.",
        _ => "A move knocks down one pin, and those right beside it fall too.",
    }
}

fn rule(code: &Code, is_in_full: bool) -> String {
    if code.must_differ {
        return "A move splits one heap into two of different sizes.".into();
    }
    let mut digits: Vec<u8> = Vec::new();
    for &digit in code.digits()[1..].iter().filter(|&&digit| digit != 0) {
        digits.extend((!digits.contains(&digit)).then_some(digit));
    }
    let splits = code.allows(0, Leaves::TwoHeaps).then(|| "just splits it in two".to_owned());
    let clauses: Vec<String> =
        splits.into_iter().chain(digits.into_iter().map(|digit| clause(code, digit, is_in_full))).collect();
    match clauses.len() {
        0 => "The code allows no move.".into(),
        count if count <= MOST_CLAUSES || is_in_full => format!("A move picks one heap and {}.", clauses.join("; or ")),
        _ => {
            format!("A move takes from one heap, and leaves what the code {} allows.", shortened(&code.to_string(), 24))
        }
    }
}

pub fn stones_left(via: &Move) -> u64 {
    via.pieces().iter().map(Position::first).sum()
}

impl Split {
    fn rules(&self, is_in_full: bool) -> String {
        let (noun, unit, rule) = if is_of_pins(&self.code) {
            ("row", " pins", rule_of_pins(&self.code).into())
        } else {
            ("heap", "", rule(&self.code, is_in_full))
        };
        let heaps = match &self.heaps[..] {
            [only] => format!("There is a {noun} of {}{unit}.", grouped(*only)),
            few if few.len() <= 5 || is_in_full => {
                format!("There are {noun}s of {}{unit}.", list(few.iter().map(|&heap| grouped(heap)), "and"))
            }
            many => format!("There are {} {noun}s.", many.len()),
        };
        format!("{heaps} {rule} Whoever cannot move loses.")
    }
}

impl Words for Split {
    fn sentence(&self) -> String {
        self.rules(false)
    }

    fn rules_in_full(&self) -> String {
        self.rules(true)
    }

    fn label_key(&self) -> Option<String> {
        Some("Each box is one heap.".into())
    }

    fn axis(&self) -> &str {
        if is_of_pins(&self.code) { "pins" } else { "stones" }
    }

    fn part_noun(&self) -> &str {
        if is_of_pins(&self.code) { "row" } else { "heap" }
    }

    fn verb(&self) -> &str {
        "take"
    }

    fn label(&self, position: &Position) -> String {
        match position.0[..] {
            [only] => grouped(only),
            _ => shortened(&joined(position.0.iter().take(20), "+"), 44),
        }
    }

    fn describe(&self, position: &Position) -> String {
        if let [only] = position.0[..] {
            counted(only, if is_of_pins(&self.code) { "pin" } else { "stone" })
        } else {
            self.label(position)
        }
    }

    fn tell(&self, via: &Move) -> String {
        let (pieces, taken) = (via.pieces().iter().map(Position::first).collect(), via.name.number);
        Cut { part: via.name.part, whole: taken + stones_left(via), pieces, taken }.told("take")
    }

    fn result_of(&self, _: &Move) -> Option<String> {
        None
    }

    fn tell_either(&self, _: &[&Move]) -> Option<String> {
        None
    }

    fn move_prompt(&self) -> &str {
        "what is left, as 1+4"
    }

    fn read_move(&self, text: &str, from: &Position, turn: &Turn) -> Option<Result<Move>> {
        Some(super::typed::read(text, &self.code, self, from, turn))
    }

    fn sign(&self, name: MoveName) -> String {
        if name.number == 0 { String::new() } else { format!("−{}", name.number) }
    }

    fn equation(&self, _: &Position, _: &Move) -> Option<String> {
        None
    }

    fn published(&self, via: &Move) -> WinningMove {
        let mut heaps: Vec<u64> = via.pieces().iter().map(Position::first).collect();
        heaps.sort_unstable();
        let taking = WinningMove::taking(via.name.number, stones_left(via)).in_part(via.name.part);
        WinningMove { target: Some(Target::Heaps(heaps)), ..taking }
    }
}
