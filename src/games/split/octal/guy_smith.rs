//! The Guy-Smith test, which proves a period of an octal game's Grundy values.
//!
//! Let t be the largest amount, and n0 ≥ 1. If G(n + p) = G(n) for n0 ≤ n < 2 n0 + p + t, that holds for all n ≥ n0.
//! Past that stretch the larger part of any split is at least n0, so adding p to it pairs off the moves of n and n + p.

use crate::game::Cycle;

/// The least period and its least start, if `values` prove them. Linear in their number, with no more memory.
///
/// The test passes just when the values from `middle` on are also found a period earlier. A rolling hash proposes
/// such places, and each is then compared in full.
pub fn find(values: &[u16], largest_amount: usize) -> Option<Cycle> {
    const BASE: u64 = 0x9E37_79B9_7F4A_7C15;
    let middle = values.len().checked_sub(largest_amount)? / 2;
    let tail = &values[middle..];
    let wanted = tail.iter().rev().fold(0u64, |hash, &value| hash.wrapping_mul(BASE).wrapping_add(value.into()));
    let weight_past_the_end = BASE.wrapping_pow(tail.len() as u32);
    let mut hash = wanted;
    let period = (1..middle).find(|&period| {
        let (entering, leaving) = (values[middle - period], values[values.len() - period]);
        hash = hash
            .wrapping_mul(BASE)
            .wrapping_add(u64::from(entering).wrapping_sub(weight_past_the_end.wrapping_mul(leaving.into())));
        hash == wanted && values[middle - period..values.len() - period] == *tail
    })?;
    let start = (0..middle - period).rfind(|&heap| values[heap] != values[heap + period]).map_or(0, |last| last + 1);
    Some(Cycle { start: start as u64, period: period as u64 })
}
