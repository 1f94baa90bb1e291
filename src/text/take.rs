//! The amounts that may be taken: a list with ranges, or a named set.

use super::number::{has_leading_zero, tightened, unbracketed};
use super::prose::{grouped, list};
use super::{did_you_mean, normalized, quoted, read_number, squashed};
use crate::error::{Result, bad_input, past_limit};
use std::collections::BTreeSet;
use std::sync::Arc;

const MOST_AMOUNTS: usize = 2_000;
const LARGEST_AMOUNT: u64 = 1_000_000;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Take {
    /// Ascending, and not empty.
    Finite(Arc<[u64]>),
    Squares,
    Cubes,
    Primes,
    Fibonacci,
    PowersOfTwo,
    Any,
}

impl Take {
    /// Each named set, with its name and its other spellings.
    pub const NAMED: [(Self, &str, &[&str]); 6] = [
        (Self::Squares, "squares", &["square"]),
        (Self::Cubes, "cubes", &["cube"]),
        (Self::Primes, "primes", &["prime"]),
        (Self::Fibonacci, "fibonacci", &["fib"]),
        (Self::PowersOfTwo, "powers-of-2", &["powersoftwo", "powerof2", "poweroftwo"]),
        (Self::Any, "any", &[]),
    ];

    pub fn of(amounts: impl IntoIterator<Item = u64>) -> Self {
        Self::Finite(amounts.into_iter().collect::<BTreeSet<_>>().into_iter().collect())
    }

    /// `too_many` is the advice that goes with a list past the limit.
    pub fn read(text: &str, too_many: &str) -> Result<Self> {
        let text = normalized(text);
        let text = unbracketed(&text);
        if text.starts_with(char::is_alphabetic) {
            return Self::read_name(text);
        }
        let mut list = with_dots_filled_in(&text.replace(" or ", ",").replace(" and ", ","))?;
        for range_sign in ["to", "..=", "...", ".."] {
            list = list.replace(range_sign, "-");
        }
        let mut amounts = BTreeSet::new();
        for item in tightened(&list).split([',', ';', ' ']).filter(|item| !item.is_empty()) {
            amounts.extend(read_range(item, text, too_many)?.take(MOST_AMOUNTS + 1));
            if amounts.len() > MOST_AMOUNTS {
                return Err(past_limit!(
                    "There are more than {} amounts, which is the limit. {too_many}",
                    grouped(MOST_AMOUNTS as u64)
                ));
            }
        }
        if amounts.is_empty() {
            return Err(bad_input!("There must be at least one amount, such as 1-3 or 1,3,4."));
        }
        Ok(Self::Finite(amounts.into_iter().collect()))
    }

    fn read_name(text: &str) -> Result<Self> {
        let word = squashed(text);
        let found =
            Self::NAMED.into_iter().find(|(_, name, others)| squashed(name) == word || others.contains(&word.as_str()));
        found.map(|(take, ..)| take).ok_or_else(|| {
            let names = Self::NAMED.map(|(_, name, _)| name);
            bad_input!(
                "{} is not a named set.{} The sets are {}. \
                 For another rule, list its amounts, look in the gallery, or write a rule file.",
                quoted(text),
                did_you_mean(text, names),
                list(names.map(String::from), "and")
            )
        })
    }

    /// The amounts as (first, last) pairs, in which a run of three or more is one pair.
    pub fn runs(amounts: &[u64]) -> Vec<(u64, u64)> {
        let runs =
            amounts.chunk_by(|a, b| a + 1 == *b).flat_map(|run| run.chunks(if run.len() < 3 { 1 } else { run.len() }));
        runs.map(|run| (run[0], run[run.len() - 1])).collect()
    }
}

/// "1, 3, ..., 9" with the amounts that the dots stand for.
fn with_dots_filled_in(list: &str) -> Result<String> {
    let separators = [',', ';', ' '];
    let Some((before, after)) = list.split_once("..").filter(|(before, _)| before.trim_end().ends_with([',', ';']))
    else {
        return Ok(list.into());
    };
    let after = after.trim_start_matches(['.', ',', ';', ' ']);
    let unclear = || {
        bad_input!(
            "It is not clear what the dots in {} stand for. Give equal steps and the last amount, as in 1,3,...,9.",
            quoted(list)
        )
    };
    let given: Vec<u64> = before
        .split(separators)
        .filter(|item| !item.is_empty())
        .map(read_number)
        .collect::<Result<_>>()
        .map_err(|_| unclear())?;
    let end = read_number(after.split(separators).next().unwrap_or_default()).map_err(|_| unclear())?;
    let step = if let [first, second, ..] = given[..] { second.saturating_sub(first) } else { 1 };
    let is_even = step > 0 && given.windows(2).all(|pair| pair[0].checked_add(step) == Some(pair[1]));
    let &last = given
        .last()
        .filter(|&&last| is_even && end >= last && (end - last).is_multiple_of(step))
        .ok_or_else(unclear)?;
    let filled: String = (0..(end - last) / step)
        .map(|count| last + count * step)
        .take(MOST_AMOUNTS + 1)
        .map(|amount| format!("{amount},"))
        .collect();
    Ok(format!("{before}{filled}{after}"))
}

fn read_range(item: &str, whole: &str, too_many: &str) -> Result<std::ops::RangeInclusive<u64>> {
    let (low, high) = item.split_once('-').unwrap_or((item, item));
    if low.is_empty() || high.is_empty() {
        return Err(bad_input!(
            "{} is not an amount or a range. Amounts are positive, and a range has two ends, as in 1-3.",
            quoted(item)
        ));
    }
    if has_leading_zero(low) && low.len() >= 3 {
        return Err(bad_input!(
            "{} is ambiguous: in a list of amounts, a comma or a space always separates. Write a thousand as 1000.",
            quoted(whole)
        ));
    }
    // The advice for one number would offer 1,000, which is two amounts here.
    if let Some(word) = [low, high].into_iter().find(|end| !end.contains(char::is_numeric)) {
        return Err(bad_input!("{} is not a whole number. Write amounts like 1-4 or 1,3,4.", quoted(word)));
    }
    let low = read_number(low)?;
    let high = read_number(high)?;
    if low > high {
        Err(bad_input!("The range {} runs backwards. Write {high}-{low}.", quoted(item)))
    } else if low == 0 {
        Err(bad_input!("An amount must be at least 1: a move of 0 would never end the game."))
    } else if high > LARGEST_AMOUNT {
        Err(past_limit!("The amount {} is past the limit of {}. {too_many}", grouped(high), grouped(LARGEST_AMOUNT)))
    } else {
        Ok(low..=high)
    }
}

impl std::fmt::Display for Take {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self::Finite(amounts) = self else {
            return formatter.write_str(Self::NAMED.iter().find(|(take, ..)| take == self).map_or("", |named| named.1));
        };
        let written = |(low, high): (u64, u64)| if low == high { low.to_string() } else { format!("{low}-{high}") };
        formatter.write_str(&Self::runs(amounts).into_iter().map(written).collect::<Vec<_>>().join(","))
    }
}
