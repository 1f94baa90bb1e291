//! Finds periods: those that a repeated window proves, and those that are only seen.

use crate::error::Result;
pub use crate::game::Cycle;
use crate::work::Job;
use std::borrow::Borrow;

const STRETCH: usize = 1 << 19;

/// The least period and its least start, if `value(0..len)` proves them. Linear in `len`.
///
/// Where each value depends only on the `window` values before it, two equal windows are followed
/// by equal values for ever. The nearest earlier copy of the last window gives the least period.
pub async fn find(len: u64, window: u64, value: impl Fn(u64) -> u64, job: &Job) -> Result<Option<Cycle>> {
    if len <= window {
        return Ok(None);
    }
    // Knuth-Morris-Pratt, read backwards, with the last window as the needle.
    let needle: Vec<u64> = (1..=window).map(|back| value(len - back)).collect();
    let mut matcher = Matcher::new(&needle);
    for first in (1..len).step_by(STRETCH) {
        job.checkpoint("Looking for a period", first, len).await?;
        let stretch = first..len.min(first + STRETCH as u64);
        if let Some(back) = matcher.read(stretch, |back| value(len - 1 - back)) {
            let period = back + 1 - window;
            // Equal windows stay equal, so the first pair of them can be found by halving.
            let equal_at = |start: u64| (start..start + window).all(|n| value(n) == value(n + period));
            return Ok(Some(Cycle { start: crate::halving::first_where(0, len - window - period, equal_at), period }));
        }
    }
    Ok(None)
}

/// The least period of all these values, if it comes round so many times.
pub fn seen<T: PartialEq>(values: &[T], laps: usize) -> Option<usize> {
    let mut matcher = Matcher::new(values);
    matcher.read(1..values.len() as u64, |place| &values[place as usize]);
    let period = values.len() - matcher.matched;
    (1..=values.len() / laps).contains(&period).then_some(period)
}

/// The least period of what repeats `lap` for ever.
pub fn of_lap<T: PartialEq>(lap: &[T]) -> usize {
    seen(lap, 2).filter(|&period| lap.len().is_multiple_of(period)).unwrap_or(lap.len())
}

/// How far back a period reaches that holds from `start` on.
pub fn least_start<T: PartialEq>(start: u64, period: u64, value: impl Fn(u64) -> T) -> u64 {
    (0..start).rfind(|&n| value(n) != value(n + period)).map_or(0, |last| last + 1)
}

struct Matcher<'a, T> {
    needle: &'a [T],
    fallback: Vec<u32>,
    matched: usize,
}

impl<'a, T: PartialEq> Matcher<'a, T> {
    fn new(needle: &'a [T]) -> Self {
        Self { needle, fallback: vec![0; needle.len()], matched: 0 }
    }

    /// Reads on through the text, and returns the place at which a whole copy of the needle ends.
    fn read<U: Borrow<T>>(&mut self, places: std::ops::Range<u64>, text: impl Fn(u64) -> U) -> Option<u64> {
        let mut matched = self.matched;
        for place in places {
            let next = text(place);
            let next = next.borrow();
            while matched > 0 && self.needle[matched] != *next {
                matched = self.fallback[matched - 1] as usize;
            }
            matched += usize::from(self.needle[matched] == *next);
            // The needle is the start of the text, so one pass also builds its table.
            if let Some(entry) = self.fallback.get_mut(place as usize) {
                *entry = matched as u32;
            }
            if matched == self.needle.len() {
                return Some(place);
            }
        }
        self.matched = matched;
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn seen_periods_are_those_of_a_plain_search() {
        for length in 0..=12 {
            for bits in 0..1u32 << length {
                let values: Vec<bool> = (0..length).map(|place| (bits >> place) & 1 == 1).collect();
                let is_period = |&period: &usize| values[period..] == values[..length - period];
                for laps in 1..=3 {
                    assert_eq!(seen(&values, laps), (1..=length / laps).find(is_period), "{values:?}");
                }
                let least_lap = (1..=length).filter(is_period).find(|&period| length.is_multiple_of(period));
                assert_eq!(of_lap(&values), least_lap.unwrap_or(0), "{values:?}");
            }
        }
    }
}
