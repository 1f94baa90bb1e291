//! The table of a game in which any amount from 1 to a maximum may be played.

use crate::error::Result;
use crate::solve::table::FILLING;
use crate::store::Bits;
use crate::work::Job;

/// A position wins if a loss lies at most `max` below it, so only the latest loss need be looked at.
pub fn losses(zero_wins: bool, max: u64, last: u64, job: &Job) -> Result<Bits> {
    let mut words = Bits::blank_words(last + 1)?;
    let mut latest_loss = None;
    for n in u64::from(zero_wins)..=last {
        if n % (1 << 20) == 0 {
            job.report(FILLING, n, last)?;
        }
        if latest_loss.is_none_or(|loss| n - loss > max) {
            Bits::set(&mut words, n);
            latest_loss = Some(n);
        }
    }
    Ok(Bits::new(words, last + 1))
}
