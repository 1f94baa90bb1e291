//! A student's guess at the losses: "every 4th, starting at 0", "odd", "0 or 2 mod 5".

use crate::error::{Result, bad_input};
use crate::game::ResidueRule;
use crate::text::number::has_leading_zero;
use crate::text::{normalized, quoted, read_number};

const ORDINALS: [&str; 9] = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const CARDINALS: [&str; 11] = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// As it was typed.
    pub text: String,
    pub rule: ResidueRule,
}

impl Proposal {
    /// For a game whose smallest position is `smallest`.
    pub fn read(text: &str, smallest: u64) -> Result<Self> {
        Ok(Self { text: text.into(), rule: read_proposal(text, smallest)? })
    }
}

pub fn read_proposal(text: &str, smallest: u64) -> Result<ResidueRule> {
    let text = normalized(text).replace('%', " mod ").replace("other", "2");
    let words = words_of(&text);
    let find = |stems: &[&str]| words.iter().position(|word| stems.iter().any(|stem| word.starts_with(stem)));
    let unclear = || {
        bad_input!(
            "{} is not a rule that can be checked. Say which positions lose: “every 6th, starting at 1”, “multiples of 9” or “1 or 2 mod 8”.",
            quoted(&text)
        )
    };
    let is_negated = find(&["not", "except", "win", "but"]).is_some() || text.contains(['≠', '!', '<', '>', '+']);
    if is_negated || words.iter().any(|word| has_leading_zero(word)) {
        return Err(unclear());
    }
    let start_at = find(&["start", "from", "begin"]).unwrap_or(words.len());
    let (rule, starts) = (&words[..start_at], numbers_in(&words[start_at..])?);
    let numbers = numbers_in(rule)?;
    let has = |stems: &[&str]| find(stems).is_some_and(|at| at < start_at);
    let (period, mut residues) = match numbers[..] {
        [] if has(&["odd"]) => (2, vec![1]),
        [] if has(&["even"]) => (2, vec![0]),
        [period] if has(&["multiple", "divisible"]) => (period, vec![0]),
        [period] if has(&["every", "each"]) => (period, if starts.is_empty() { vec![0] } else { starts.clone() }),
        [_, _, ..] if has(&["mod"]) => {
            let period_at = find(&["mod"]).map_or(Ok(Vec::new()), |at| numbers_in(&rule[..at]))?.len();
            let mut residues = numbers;
            if period_at == residues.len() {
                return Err(unclear());
            }
            (residues.remove(period_at), residues)
        }
        // "4, 8, 12": a list in equal steps stands for the rule that it follows.
        [first, second, _, ..]
            if first < second
                && numbers.windows(2).all(|pair| pair[1].checked_sub(pair[0]) == Some(second - first)) =>
        {
            (second - first, vec![first])
        }
        _ => return Err(unclear()),
    };
    if period == 0 {
        return Err(bad_input!("A rule cannot repeat every 0 positions."));
    }
    residues.iter_mut().for_each(|residue| *residue %= period);
    residues.sort_unstable();
    residues.dedup();
    let start = starts.iter().copied().min().unwrap_or(smallest);
    Ok(ResidueRule::new(period.into(), &residues).starting_at(start, &[]))
}

/// The words, of which a number such as `1,000` or `10^3` is one.
fn words_of(text: &str) -> Vec<&str> {
    let pieces = text.split(|letter: char| !letter.is_alphanumeric() && !",^_".contains(letter));
    let words = pieces.map(|piece| piece.trim_matches(',')).flat_map(|piece| {
        let is_one_number = read_number(piece.trim_end_matches(char::is_alphabetic)).is_ok();
        piece.split(move |letter| letter == ',' && !is_one_number)
    });
    words.filter(|word| !word.is_empty()).collect()
}

/// The numbers among the words, in digits or spelled out.
pub fn numbers_in(words: &[&str]) -> Result<Vec<u64>> {
    let number = |word: &&str| {
        if word.starts_with(|letter: char| letter.is_ascii_digit()) {
            return Some(read_number(word.trim_end_matches(char::is_alphabetic)));
        }
        let place = |names: &[&str]| names.iter().position(|name| name == word).map(|index| index as u64);
        place(&CARDINALS).or(place(&ORDINALS).map(|index| index + 2)).map(Ok)
    };
    words.iter().filter_map(number).collect()
}
