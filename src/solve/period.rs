//! Proves a period from one repeated window.
//!
//! Where each value depends only on the `window` values before it, two equal windows are followed
//! by equal values for ever. The nearest earlier copy of the last window gives the least period.

use crate::error::Result;
use crate::work::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cycle {
    pub start: u64,
    pub period: u64,
}

impl Cycle {
    /// The first position that must have the same value as `n`.
    pub fn reduce(self, n: u64) -> u64 {
        if n < self.start { n } else { self.start + (n - self.start) % self.period }
    }
}

/// The least period and its least start, if `value(0..len)` proves them. Linear in `len`.
pub fn find(len: u64, window: u64, value: impl Fn(u64) -> u64, job: &Job) -> Result<Option<Cycle>> {
    if len <= window {
        return Ok(None);
    }
    // Knuth-Morris-Pratt, read backwards, with the last window as the needle.
    let needle: Vec<u64> = (1..=window).map(|back| value(len - back)).collect();
    let mut fallback = vec![0; needle.len()];
    let mut matched = 0;
    for back in 1..len {
        if back % (1 << 20) == 0 {
            job.report("Looking for a period", back, len)?;
        }
        let next = value(len - 1 - back);
        while matched > 0 && needle[matched] != next {
            matched = fallback[matched - 1];
        }
        matched += usize::from(needle[matched] == next);
        // The needle is the start of the text, so one pass also builds its table.
        if let Some(entry) = fallback.get_mut(back as usize) {
            *entry = matched;
        }
        if matched == needle.len() {
            let period = back + 1 - window;
            // Equal windows stay equal, so the first pair of them can be found by halving.
            let equal_at = |start: u64| (start..start + window).all(|n| value(n) == value(n + period));
            return Ok(Some(Cycle { start: crate::store::first_where(0, len - window - period, equal_at), period }));
        }
    }
    Ok(None)
}
