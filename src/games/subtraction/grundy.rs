//! Quick tables of normal-play Grundy values. Each goes on from the shorter table `known`.

use super::sieve::Sieve;
use crate::error::Result;
use crate::store::{Bits, Packed};
use crate::work::Job;

const COMPUTING: &str = "Computing Grundy values";

/// For a finite list: a mex over a ring of the latest values.
pub async fn by_mex(amounts: &[u64], known: &Packed, last: u64, job: &Job) -> Result<Packed> {
    let mut values = known.grown_to(last + 1, amounts.len() as u64)?;
    let ring_mask = amounts.last().map_or(1, |largest| (largest + 1).next_power_of_two()) - 1;
    // Before position 0 the ring holds a value that no mex can be.
    let absent = amounts.len() as u16 + 1;
    let mut ring = vec![absent; ring_mask as usize + 1];
    for n in known.len().saturating_sub(ring_mask + 1)..known.len() {
        ring[(n & ring_mask) as usize] = known.get(n) as u16;
    }
    let mut seen_at = vec![u64::MAX; usize::from(absent) + 1];
    let fill = |stretch: std::ops::Range<u64>| {
        for n in stretch {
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
    };
    job.in_stretches(COMPUTING, known.len()..=last, 1 << 11, fill).await?;
    Ok(values)
}

/// For long lists: the positions of value k are the losses among those with no smaller value.
pub async fn by_layers(amounts: &[u64], known: &Packed, last: u64, job: &Job) -> Result<Packed> {
    let mut values = known.grown_to(last + 1, amounts.len() as u64)?;
    let sieve = Sieve::new(amounts);
    let kept = Sieve::kept_of(known.len());
    let kept_by_value = positions_by_value(known, kept as u64 * 64);
    let mut assigned = Bits::blank_words(last + 1)?;
    (last + 1..assigned.len() as u64 * 64).for_each(|spare| Bits::set(&mut assigned, spare));
    let mut count = kept as u64 * 64;
    let mut value = 0;
    while count <= last {
        job.checkpoint(COMPUTING, count, last).await?;
        let mut layer = assigned.clone();
        kept_by_value.get(value as usize).into_iter().flatten().for_each(|&n| Bits::set(&mut layer, n));
        sieve.run(&mut layer, kept, job, None).await?;
        for (index, mut word) in layer.into_iter().enumerate().skip(kept) {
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

fn positions_by_value(values: &Packed, len: u64) -> Vec<Vec<u64>> {
    let mut by_value: Vec<Vec<u64>> = Vec::new();
    for n in 0..len {
        let value = values.get(n) as usize;
        by_value.resize(by_value.len().max(value + 1), Vec::new());
        by_value[value].push(n);
    }
    by_value
}

/// Every smaller heap is one move away, so the mex is of all values so far, and they have no gap.
pub fn of_any_amount(known: &Packed, last: u64) -> Result<Packed> {
    let mut values = known.grown_to(last + 1, last)?;
    for n in known.len().max(1)..=last {
        values.fill(n, values.get(n - 1) + 1);
    }
    Ok(values)
}
