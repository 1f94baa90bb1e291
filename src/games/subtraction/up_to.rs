//! The table of a game in which any amount from 1 to a maximum may be played.

use crate::error::Result;
use crate::solve::table::FILLING;
use crate::store::Bits;
use crate::work::Job;

/// A position wins if a loss lies at most `max` below it, so only the latest loss need be looked at.
pub async fn losses(zero_wins: bool, max: u64, known: &Bits, last: u64, job: &Job) -> Result<Bits> {
    let mut words = known.words_grown_to(last + 1)?;
    let mut latest_loss = known.ones().next_back();
    let fill = |stretch: std::ops::Range<u64>| {
        for n in stretch {
            if latest_loss.is_none_or(|loss| n - loss > max) {
                Bits::set(&mut words, n);
                latest_loss = Some(n);
            }
        }
    };
    job.in_stretches(FILLING, known.len().max(zero_wins.into())..=last, 1 << 20, fill).await?;
    Ok(Bits::new(words, last + 1))
}
