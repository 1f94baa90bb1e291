//! A student's guess at the losses: "every 4th, starting at 0", "odd", "0 or 2 mod 5".

use crate::error::{Result, bad_input};
use crate::game::{Counting, ResidueRule};
use crate::text::number::has_leading_zero;
use crate::text::{normalized, quoted, read_number};

const ORDINALS: [&str; 9] = ["second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];
const CARDINALS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// As it was typed.
    pub text: String,
    pub rule: ResidueRule,
    /// The positions that it lists, if it is a list.
    pub listed: Vec<u64>,
    /// Counting up, the losses from this sum on are in sight, so a list may leave them out.
    pub given_from: Option<u64>,
}

impl Proposal {
    /// For a game whose smallest position is `smallest`.
    pub fn read(text: &str, smallest: u64, counting: Counting) -> Result<Self> {
        let listed = read_list(text)?;
        let goes_on = ["…", "..", "so on"].iter().any(|sign| text.contains(sign));
        let rule = match (read_rule(text, smallest, &listed, counting), listed.first().zip(listed.last())) {
            // Counting up there are only so many sums, so any list of them is a whole answer.
            (Err(_), Some((_, &last))) if counting != Counting::Down => {
                ResidueRule::new(1, &[]).starting_at(last.saturating_add(1), &listed)
            }
            // The smallest sum is the opening move, so a list must not leave it out.
            (Ok(rule), Some((&first, _))) if counting != Counting::Down && !goes_on => rule.starting_at(first, &[]),
            (rule, _) => rule?,
        };
        Ok(Self { text: text.into(), rule, listed, given_from: None }.given(counting, Some(0)))
    }

    /// With the outcomes up to this rank in sight.
    pub fn given(self, counting: Counting, revealed_to: Option<u64>) -> Self {
        let Counting::UpTo(top) = counting else { return self };
        Self { given_from: Some(top.saturating_sub(revealed_to.unwrap_or_default())), ..self }
    }
}

/// The numbers, ascending, if the text does nothing but list them.
fn read_list(text: &str) -> Result<Vec<u64>> {
    const FILLERS: [&str; 12] = ["and", "then", "or", "so", "on", "the", "sums", "sum", "only", "land", "say", "lose"];
    let text = normalized(text);
    let mut words = words_of(&text);
    words.retain(|word| !FILLERS.contains(word));
    let mut numbers = numbers_in(&words)?;
    let has_operator = text.contains(['%', '=', '≠', '!', '<', '>', '+']);
    if numbers.len() < words.len() || has_operator || words.iter().any(|word| has_leading_zero(word)) {
        return Ok(Vec::new());
    }
    numbers.sort_unstable();
    numbers.dedup();
    Ok(numbers)
}

fn read_rule(text: &str, smallest: u64, listed: &[u64], counting: Counting) -> Result<ResidueRule> {
    let text = normalized(text).replace('%', " mod ").replace("other", "2");
    let words = words_of(&text);
    let find = |stems: &[&str]| words.iter().position(|word| stems.iter().any(|stem| word.starts_with(stem)));
    let unclear = || {
        let examples = match counting {
            Counting::Down => {
                "Say which positions lose: “every 6th, starting at 1”, “multiples of 9” or “1 or 2 mod 8”"
            }
            Counting::UpTo(_) => "List the sums to land on, as in “1, 7, 13”, or write “every 6th, starting at 1”",
        };
        bad_input!("{} is not a rule that can be checked. {examples}.", quoted(&text))
    };
    let is_negated = find(&["not", "except", "win", "but"]).is_some() || text.contains(['≠', '!', '<', '>', '+']);
    if is_negated || words.iter().any(|word| has_leading_zero(word)) {
        return Err(unclear());
    }
    let start_at = find(&["start", "from", "begin"]).unwrap_or(words.len());
    let rule = &words[..start_at];
    let starts = numbers_in(&words[start_at..])?;
    let numbers = if listed.is_empty() { numbers_in(rule)? } else { listed.to_vec() };
    let has = |stems: &[&str]| find(stems).is_some_and(|at| at < start_at);
    let (period, mut residues) = match numbers[..] {
        [] if has(&["odd"]) => (2, vec![1]),
        [] if has(&["even"]) => (2, vec![0]),
        [period] if has(&["multiple", "divisible"]) => (period, vec![0]),
        [_, ..] if has(&["end"]) && numbers.iter().all(|&digit| digit < 10) => (10, numbers),
        [period] if has(&["back"]) && starts.is_empty() && counting != Counting::Down => {
            (period, vec![counting.flip(0)])
        }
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
    // "Every 5th, back from 23" runs down from its start.
    let runs_down = find(&["back", "down"]).is_some();
    let start = starts.iter().copied().min().filter(|_| !runs_down).unwrap_or(smallest);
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
    let mut numbers: Vec<u64> = Vec::new();
    let mut follows_tens = false;
    for word in words {
        // "In fives" names a number, and "the odd ones" does not.
        let singular = word.strip_suffix('s').filter(|singular| *singular != "one").unwrap_or(word);
        let place = |names: &str| names.split(' ').position(|name| name == singular);
        let tens = place(TENS).map(|index| 20 + 10 * index);
        let ordinal = ORDINALS.iter().position(|name| name == word).map(|index| index + 2);
        match (place(CARDINALS).or(tens).or(ordinal), numbers.last_mut()) {
            (Some(units @ 1..=9), Some(last)) if follows_tens => *last += units as u64,
            (Some(number), _) => numbers.push(number as u64),
            (None, _) if word.starts_with(|letter: char| letter.is_ascii_digit()) => {
                numbers.push(read_number(word.trim_end_matches(char::is_alphabetic))?);
            }
            (None, _) => {}
        }
        follows_tens = tens.is_some();
    }
    Ok(numbers)
}
