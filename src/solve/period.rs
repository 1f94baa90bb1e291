//! Proves a period from one repeated window.
//!
//! Where each value depends only on the `window` values before it, two equal windows are followed
//! by equal values for ever. The nearest earlier copy of the last window gives the least period.

use crate::error::Result;
pub use crate::game::Cycle;
use crate::work::Job;

const STRETCH: usize = 1 << 19;

/// The least period and its least start, if `value(0..len)` proves them. Linear in `len`.
pub async fn find(len: u64, window: u64, value: impl Fn(u64) -> u64, job: &Job) -> Result<Option<Cycle>> {
    if len <= window {
        return Ok(None);
    }
    // Knuth-Morris-Pratt, read backwards, with the last window as the needle.
    let needle: Vec<u64> = (1..=window).map(|back| value(len - back)).collect();
    let mut matcher = Matcher { fallback: vec![0; needle.len()], needle, matched: 0 };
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

struct Matcher {
    needle: Vec<u64>,
    fallback: Vec<usize>,
    matched: usize,
}

impl Matcher {
    /// Reads on through the text, and returns the place at which a whole copy of the needle ends.
    fn read(&mut self, places: std::ops::Range<u64>, text: impl Fn(u64) -> u64) -> Option<u64> {
        let mut matched = self.matched;
        for place in places {
            let next = text(place);
            while matched > 0 && self.needle[matched] != next {
                matched = self.fallback[matched - 1];
            }
            matched += usize::from(self.needle[matched] == next);
            // The needle is the start of the text, so one pass also builds its table.
            if let Some(entry) = self.fallback.get_mut(place as usize) {
                *entry = matched;
            }
            if matched == self.needle.len() {
                return Some(place);
            }
        }
        self.matched = matched;
        None
    }
}
