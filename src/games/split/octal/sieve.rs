//! Finds, for a block of heaps at once, most of the values that their splits lead to.
//!
//! Each frequent value has a row with a bit for each recent heap that has it. Shift the row of `w` by a heap whose
//! value is `t ^ w`, and its bits are heaps that can split to `t`. The most frequent rows come first, so a few shifts
//! settle most of a block. What the sieve marks is always true, and what it misses is looked for heap by heap.

use super::census::{Mask, walsh_hadamard};

use super::{BLOCK, Rule};
use multiversion::multiversion;

const WORDS: usize = BLOCK / 64;
/// A bit for each heap of a block.
type Lanes = [u64; WORDS];

/// How far back the rows reach, and so the largest heap that they are shifted by.
const REACH: usize = 1 << 16;
const MOST_ROWS: usize = 512;
const NO_ROW: u32 = u32::MAX;
/// The shifts between two looks at what they have gained.
const BATCH: usize = 16;
/// Costs are in shifts, as they were measured: how many pairs a scan tries in that time, and what a miss costs
/// before any is tried.
const PAIRS_A_SHIFT: f32 = 15.0;
const MISS_COST: f32 = 32.0;
/// Shifting goes on through a dry spell that costs as much as so many misses.
const MISSES_OF_PATIENCE: f32 = 8.0;

/// For each heap of a block, a bit for each value that it is known to reach.
#[derive(Default)]
pub struct Reached(Vec<[Lanes; 64]>);

impl Reached {
    /// For the values from `64 * group` on.
    #[inline(always)]
    pub fn of(&self, lane: usize, group: usize) -> u64 {
        self.0.get(group).map_or(0, |square| square[lane % 64][lane / 64])
    }
}

pub struct Sieve {
    /// The first bit of a row stands for this heap, which may lie below 0.
    base: isize,
    stride: usize,
    bits: Vec<u64>,
    /// The values that have a row, the most frequent first; and the row of each value.
    frequent: Vec<u16>,
    rows: Vec<u32>,
    /// For each value: what the heaps that have it, and an amount, take off together.
    shifts: Vec<Vec<u32>>,
    /// For each value, the shifts that it saves to know that one more heap reaches it.
    worths: Vec<f32>,
}

impl Sieve {
    /// For the blocks after `values`, up to the heap `end`. With a mask, the rare heaps are tried one by one anyway.
    pub fn new(rule: &Rule, values: &[u16], end: usize, value_bound: usize, mask: Option<Mask>) -> Self {
        let next = values.len();
        let recent = &values[next.saturating_sub(REACH).max(next / 2).max(1)..];
        let mut shares = vec![0.0; value_bound];
        recent.iter().for_each(|&value| shares[usize::from(value)] += 1.0 / recent.len() as f32);
        let mut frequent: Vec<u16> =
            (0..value_bound).filter(|&value| shares[value] > 0.0).map(|value| value as u16).collect();
        frequent.sort_by(|&a, &b| shares[usize::from(b)].total_cmp(&shares[usize::from(a)]));
        frequent.truncate(MOST_ROWS);
        let mut rows = vec![NO_ROW; value_bound];
        frequent.iter().zip(0..).for_each(|(&value, row)| rows[usize::from(value)] = row);

        // Where the parts must differ, a shift below the middle can only meet a larger part.
        let largest_part = if rule.must_differ { next / 2 } else { next }.min(REACH);
        let mut shifts = vec![Vec::new(); value_bound];
        for part in 1..largest_part {
            shifts[usize::from(values[part])].extend(rule.splits.iter().map(|amount| (part + amount) as u32));
        }

        let base = next as isize - (largest_part + rule.splits.last().unwrap_or(&0)) as isize;
        let stride = (end as isize - base) as usize / 64 + 2 * WORDS + 2;
        let mut worths = worths(&shares, next / 2);
        // The rare heaps settle the common values, at one go.
        (0..=u16::MAX)
            .zip(&mut worths)
            .filter(|&(value, _)| mask.is_some_and(|mask| mask.is_always_common(value)))
            .for_each(|(_, worth)| *worth = 0.0);
        let mut sieve = Self { base, stride, bits: vec![0; stride * frequent.len()], frequent, rows, shifts, worths };
        sieve.note(values, base.max(1) as usize);
        sieve
    }

    /// Puts the heaps from `first` on into their rows.
    pub fn note(&mut self, values: &[u16], first: usize) {
        for (heap, &value) in values.iter().enumerate().skip(first) {
            if let Some(&row) = self.rows.get(usize::from(value)).filter(|&&row| row != NO_ROW) {
                let bit = (heap as isize - self.base) as usize;
                self.bits[row as usize * self.stride + bit / 64] |= 1 << (bit % 64);
            }
        }
    }
}

/// A value matters only to the heaps whose own is above it, and the rarer a split to it, the longer the search for one.
fn worths(shares: &[f32], most_pairs: usize) -> Vec<f32> {
    let mut of_splits = shares.to_vec();
    walsh_hadamard(&mut of_splits);
    of_splits.iter_mut().for_each(|sum| *sum *= *sum / shares.len() as f32);
    walsh_hadamard(&mut of_splits);
    let mut above = 1.0;
    let worth = |(share, of_splits): (&f32, f32)| {
        above -= share;
        above * (MISS_COST + (1.0 / of_splits.max(1e-9)).min(most_pairs as f32) / PAIRS_A_SHIFT)
    };
    let mut worths: Vec<f32> = shares.iter().zip(of_splits).map(worth).collect();
    worths.truncate(worths.iter().rposition(|&worth| worth > 0.01).map_or(0, |last| last + 1));
    worths
}

/// For the block that starts at the heap `first`.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn sift(sieve: &Sieve, first: usize, reached: &mut Reached) {
    let offset = (first as isize - sieve.base) as usize;
    reached.0.resize(sieve.worths.len().div_ceil(64), [[0; WORDS]; 64]);
    for (group, square) in reached.0.iter_mut().enumerate() {
        for (value, lanes) in (64 * group..).zip(square.iter_mut()) {
            *lanes = sieve
                .worths
                .get(value)
                .filter(|&&worth| worth > 0.0)
                .map_or([0; WORDS], |&worth| heaps_that_reach(sieve, offset, value, worth));
        }
        transpose(square);
    }
}

/// It goes on for as long as the shifts pay for themselves.
#[inline(always)]
fn heaps_that_reach(sieve: &Sieve, offset: usize, value: usize, worth: f32) -> Lanes {
    let mut lanes = [0; WORDS];
    let patience = (MISSES_OF_PATIENCE * worth).max(BATCH as f32);
    let (mut credit, mut marked, mut until_look) = (patience, 0, BATCH);
    for (&other, row) in sieve.frequent.iter().zip(sieve.bits.chunks_exact(sieve.stride)) {
        for &shift in &sieve.shifts[value ^ usize::from(other)] {
            let bit = offset - shift as usize;
            let words: &[u64; WORDS + 1] = row[bit / 64..].first_chunk().expect("a row reaches past its last block");
            for (place, lane) in lanes.iter_mut().enumerate() {
                *lane |= words[place] >> (bit % 64) | words[place + 1] << 1 << (63 - bit % 64);
            }
            until_look -= 1;
            if until_look == 0 {
                let now: u32 = lanes.iter().map(|lane| lane.count_ones()).sum();
                credit = (credit + (now - marked) as f32 * worth).min(patience) - BATCH as f32;
                if credit < 0.0 || now as usize == BLOCK {
                    return lanes;
                }
                (marked, until_look) = (now, BATCH);
            }
        }
    }
    lanes
}

/// Swaps rows and columns in each of the squares of 64 by 64 bits that lie side by side.
#[inline(always)]
fn transpose(square: &mut [Lanes; 64]) {
    let mut mask = u64::MAX;
    for half in [32, 16, 8, 4, 2, 1] {
        mask ^= mask << half;
        for block in square.chunks_exact_mut(2 * half) {
            let (low, high) = block.split_at_mut(half);
            for (a, b) in low.as_flattened_mut().iter_mut().zip(high.as_flattened_mut()) {
                let swapped = (*a >> half ^ *b) & mask;
                *a ^= swapped << half;
                *b ^= swapped;
            }
        }
    }
}
