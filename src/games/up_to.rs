//! The table of a game in which any amount from 1 to a maximum may be played.

use crate::engine::{Bits, Job, table::FILLING};
use crate::error::Result;

/// Each loss makes wins of the `max` positions after it, and the next one that is left is a loss.
pub fn losses(first_loss: u64, max: u64, last: u64, job: &Job) -> Result<Bits> {
    let mut words = Bits::blank_words(last + 1)?;
    let each_loss = std::iter::successors(Some(first_loss), |loss| loss.checked_add(max)?.checked_add(1));
    for (count, loss) in each_loss.take_while(|&loss| loss <= last).enumerate() {
        if count % (1 << 12) == 0 {
            job.report(FILLING, loss, last)?;
        }
        Bits::set(&mut words, loss);
    }
    Ok(Bits::new(words, last + 1))
}
