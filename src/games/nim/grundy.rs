//! Quick tables of one heap's normal-play Grundy values.

use super::sieve::Sieve;
use crate::error::Result;
use crate::store::{Bits, Packed};
use crate::work::Job;

const COMPUTING: &str = "Computing Grundy values";

/// For a finite list: a mex over a ring of the latest values.
pub fn by_mex(amounts: &[u64], last: u64, job: &Job) -> Result<Packed> {
    let mut values = Packed::zeros(last + 1, amounts.len() as u64)?;
    let ring_mask = amounts.last().map_or(1, |largest| (largest + 1).next_power_of_two()) - 1;
    // Before position 0 the ring holds a value that no mex can be.
    let absent = amounts.len() as u16 + 1;
    let mut ring = vec![absent; ring_mask as usize + 1];
    let mut seen_at = vec![u64::MAX; usize::from(absent) + 1];
    for n in 0..=last {
        if n % (1 << 12) == 0 {
            job.report(COMPUTING, n, last)?;
        }
        let near = amounts.iter().map(|&amount| ring[(n.wrapping_sub(amount) & ring_mask) as usize]);
        let value = if absent < 64 {
            near.fold(0u64, |seen, value| seen | 1 << value).trailing_ones() as u16
        } else {
            near.for_each(|value| seen_at[usize::from(value)] = n);
            seen_at.iter().take_while(|&&seen| seen == n).count() as u16
        };
        ring[(n & ring_mask) as usize] = value;
        values.fill(n, value.into());
    }
    Ok(values)
}

/// For long lists: the positions of value k are the losses among those with no smaller value.
pub fn by_layers(amounts: &[u64], last: u64, job: &Job) -> Result<Packed> {
    let mut values = Packed::zeros(last + 1, amounts.len() as u64)?;
    let sieve = Sieve::new(amounts);
    let mut assigned = Bits::blank_words(last + 1)?;
    (last + 1..assigned.len() as u64 * 64).for_each(|spare| Bits::set(&mut assigned, spare));
    let (mut value, mut count) = (0, 0);
    while count <= last {
        job.report(COMPUTING, count, last)?;
        let mut layer = assigned.clone();
        sieve.run(&mut layer, &Job::default())?;
        for (index, mut word) in layer.into_iter().enumerate() {
            assigned[index] |= word;
            while word != 0 {
                values.fill(index as u64 * 64 + u64::from(word.trailing_zeros()), value);
                word &= word - 1;
                count += 1;
            }
        }
        value += 1;
    }
    Ok(values)
}

/// Every smaller heap is one move away, so the mex is of all values so far, and they have no gap.
pub fn of_any_amount(last: u64) -> Result<Packed> {
    let mut values = Packed::zeros(last + 1, last)?;
    for n in 1..=last {
        values.fill(n, values.get(n - 1) + 1);
    }
    Ok(values)
}
