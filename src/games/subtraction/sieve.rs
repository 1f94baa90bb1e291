//! The bit-parallel table for any list of amounts.
//!
//! The wins are the losses shifted forward by each amount. An amount of at least a block's length
//! reads only finished blocks, so it is applied to a whole block at once, in vectors and on all
//! cores. Shorter ones are applied a tile at a time, then a word, and the shortest loss by loss.

use super::sparse::{LossList, STRETCH};
use crate::error::Result;
use crate::solve::table::FILLING;
use crate::store::Bits;
use crate::work::Job;
use multiversion::multiversion;
use rayon::prelude::*;

/// In words: what the vector registers hold at once.
const TILE: usize = 32;
/// In words: what the first-level cache holds.
const BLOCK: usize = 64 * TILE;
/// Neighbouring amounts read neighbouring memory, so this many are applied to a block together.
const BUNDLE: usize = 256;
/// With no amount above this, a word follows from the one before by one look-up.
const LOOK_UP_BITS: u64 = 12;

pub async fn losses(amounts: &[u64], misere: bool, known: &Bits, last: u64, job: &Job) -> Result<Bits> {
    let kept = Sieve::kept_of(known.len());
    let mut words = known.words_grown_to(last + 1)?;
    words[kept..known.len().div_ceil(64) as usize].fill(0);
    let stuck = if misere { amounts.first().copied().unwrap_or(last + 1) } else { 0 };
    (kept as u64 * 64..stuck).for_each(|n| Bits::set(&mut words, n));
    Sieve::new(amounts).run(&mut words, kept, job, Some(FILLING)).await?;
    Ok(Bits::new(words, last + 1))
}

/// Amounts with the same remainder mod 64: their words are combined first, and shifted once.
struct Group {
    bits: u32,
    words: Vec<usize>,
}

pub struct Sieve {
    /// Bit a stands for the amount a, below 64.
    near: u64,
    by_word: Vec<(usize, u32)>,
    by_tile: Vec<Group>,
    /// Each bundle, with its smallest amount in words.
    by_block: Vec<(usize, Vec<Group>)>,
    /// The same amounts, ascending.
    far: Vec<u64>,
    /// For each carry into a word with no other marks: its losses and the carry out.
    look_up: Vec<(u64, u64)>,
}

impl Sieve {
    /// `amounts` ascend.
    pub fn new(amounts: &[u64]) -> Self {
        let within = |low: usize, high: usize| {
            let index = |words: usize| amounts.partition_point(|&amount| amount / 64 < words as u64);
            &amounts[index(low)..index(high)]
        };
        let near = within(0, 1).iter().fold(0, |mask, amount| mask | 1 << amount);
        let carries = amounts.last().filter(|&&largest| largest <= LOOK_UP_BITS).map_or(0, |largest| 1 << largest);
        Self {
            near,
            by_word: within(1, TILE).iter().map(|amount| ((amount / 64) as usize, (amount % 64) as u32)).collect(),
            by_tile: grouped(within(TILE, BLOCK)),
            by_block: within(BLOCK, usize::MAX)
                .chunks(BUNDLE)
                .map(|bundle| ((bundle[0] / 64) as usize, grouped(bundle)))
                .collect(),
            far: within(BLOCK, usize::MAX).to_vec(),
            look_up: (0..carries).map(|carry| settle(carry, near)).collect(),
        }
    }

    /// How many words of a finished table of `len` positions a longer one can go on from.
    pub fn kept_of(len: u64) -> usize {
        (len / 64) as usize / BLOCK * BLOCK
    }

    /// The first `kept` of `words` are finished. The others come in marking positions that must not be
    /// losses, and go out marking the losses. Progress is reported if it has a `stage`.
    pub async fn run(&self, words: &mut [u64], kept: usize, job: &Job, stage: Option<&'static str>) -> Result<()> {
        let mut carry = kept.checked_sub(1).map_or(0, |before| settle(!words[before], self.near).1);
        let mut listed = (self.far.len() > BUNDLE).then(LossList::new);
        for block in (0..words.len()).step_by(BLOCK) {
            match stage {
                Some(stage) => job.checkpoint(stage, block as u64, words.len() as u64).await?,
                None => job.tick().await?,
            }
            let end = words.len().min(block + BLOCK);
            if block >= kept {
                let (done, open) = words[..end].split_at_mut(block);
                self.mark_block(done, open, listed.as_ref().filter(|list| list.is_sparse()), job).await?;
                carry = self.solve_block(&mut words[..end], block, carry);
            }
            listed = listed.and_then(|list| list.extended(&words[block..end]));
        }
        Ok(())
    }

    /// Solves the words from `block` on, which [`Self::mark_block`] has marked. `carry` is the wins that the word
    /// before causes in the first.
    fn solve_block(&self, words: &mut [u64], block: usize, mut carry: u64) -> u64 {
        let end = words.len();
        for tile in (block..end).step_by(TILE) {
            let tile_end = end.min(tile + TILE);
            if !self.by_tile.is_empty() {
                let (done, open) = words[..tile_end].split_at_mut(tile);
                mark_tiles(done, tile, open, &self.by_tile);
            }
            for word in tile..tile_end {
                let reaching = self.by_word.iter().take_while(|(back, _)| *back <= word);
                let wins = reaching.fold(words[word], |wins, &(back, bits)| wins | shifted(words, word - back, bits));
                (words[word], carry) = match self.look_up.get(carry as usize) {
                    Some(&known) if wins == 0 => known,
                    _ => settle(wins | carry, self.near),
                };
            }
        }
        carry
    }

    async fn mark_block(&self, done: &[u64], open: &mut [u64], sparse: Option<&LossList>, job: &Job) -> Result<()> {
        const SHARE: usize = STRETCH / 64;
        let bundles = &self.by_block[..self.by_block.partition_point(|(nearest, _)| *nearest < done.len() + BLOCK)];
        let mark = |(index, share): (usize, &mut [u64])| {
            let first = done.len() + index * SHARE;
            match sparse {
                Some(losses) => losses.mark(first * 64, share, &self.far),
                None => bundles.iter().for_each(|(_, groups)| mark_tiles(done, first, share, groups)),
            }
        };
        if bundles.len() > 2 && job.pauses() && sparse.is_none() {
            for (_, groups) in bundles {
                mark_tiles(done, done.len(), open, groups);
                job.tick().await?;
            }
        } else if bundles.len() > 2 {
            open.par_chunks_mut(SHARE).enumerate().for_each(mark);
        } else {
            open.chunks_mut(SHARE).enumerate().for_each(mark);
        }
        Ok(())
    }
}

fn grouped(amounts: &[u64]) -> Vec<Group> {
    let group = |bits: u32| Group {
        bits,
        words: amounts
            .iter()
            .filter(|&amount| amount % 64 == u64::from(bits))
            .map(|amount| (amount / 64) as usize)
            .collect(),
    };
    (0..64).map(group).filter(|group| !group.words.is_empty()).collect()
}

/// The losses of one word whose other wins are known, and the wins that they cause in the next.
fn settle(wins: u64, near: u64) -> (u64, u64) {
    let mut open = !wins;
    let mut losses = 0;
    let mut carry = 0;
    while open != 0 {
        let bit = open.trailing_zeros();
        losses |= 1 << bit;
        open &= !((near | 1) << bit);
        carry |= near >> 1 >> (63 - bit);
    }
    (losses, carry)
}

#[inline(always)]
fn joined(low: u64, high: u64, bits: u32) -> u64 {
    high << bits | low >> 1 >> (63 - bits)
}

/// Word `index` of the table after a shift forward by `bits`.
#[inline(always)]
fn shifted(words: &[u64], index: usize, bits: u32) -> u64 {
    joined(if index == 0 { 0 } else { words[index - 1] }, words[index], bits)
}

/// Marks in `open`, which starts at word `first`, the wins that `groups` reach from `done`.
#[multiversion(targets("x86_64+avx512f+avx512vl+avx2+bmi2", "x86_64+avx2+bmi2"))]
fn mark_tiles(done: &[u64], first: usize, open: &mut [u64], groups: &[Group]) {
    for (index, tile) in open.chunks_mut(TILE).enumerate() {
        let at = first + index * TILE;
        let mut wins = [0; TILE];
        for group in groups {
            let mut before = 0;
            let mut losses = [0; TILE];
            for &back in group.words.iter().take_while(|&&back| back < at + TILE) {
                if back < at {
                    let source = &done[at - back - 1..at - back + TILE];
                    before |= source[0];
                    for word in 0..TILE {
                        losses[word] |= source[word + 1];
                    }
                } else {
                    // The amount reaches back past position 0 from part of the tile.
                    for (source, wins) in wins[back - at..].iter_mut().enumerate() {
                        *wins |= shifted(done, source, group.bits);
                    }
                }
            }
            wins[0] |= joined(before, losses[0], group.bits);
            for word in 1..TILE {
                wins[word] |= joined(losses[word - 1], losses[word], group.bits);
            }
        }
        tile.iter_mut().zip(wins).for_each(|(word, wins)| *word |= wins);
    }
}
