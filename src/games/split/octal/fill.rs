//! The Grundy values of an octal game, a block of heaps at a time.
//!
//! A heap's value is the least that no move leads to. Where few heaps are rare, those settle the common values. For
//! the others, the sieve rules out most for a whole block, on one core, while the other core settles the block before
//! it heap by heap, and scans for what the sieve missed.

use super::census::Census;
use super::marks::Marks;
use super::scan::Table;
use super::sieve::{Reached, Sieve, sift};
use super::{BLOCK, Rule};
use multiversion::multiversion;

/// The census and the sieve are made anew after so many heaps, or sooner while the table is short.
const LONGEST_EPOCH: usize = 1 << 17;
/// Where a heap takes fewer, handing a block to another core costs more than it saves.
const STEPS_FOR_TWO_CORES: usize = 150;

pub struct Filler {
    rule: Rule,
    /// From heap 0. It ends on a whole block.
    table: Table,
    census: Census,
    sieve: Option<Sieve>,
    /// Whether the rare heaps are few enough to be tried one by one.
    is_sparse: bool,
    marks: Marks,
    epoch_end: usize,
    /// For the next block, and room for the one after it.
    reached: [Reached; 2],
}

/// A value does not fit in 16 bits.
pub struct TooLarge;

impl Filler {
    /// Goes on from `values`, which are whole blocks.
    pub fn new(rule: Rule, values: Vec<u16>) -> Self {
        Self {
            rule,
            census: Census::of(&values),
            table: Table::of(values),
            sieve: None,
            is_sparse: false,
            marks: Marks::new(),
            epoch_end: 0,
            reached: Default::default(),
        }
    }

    pub fn add_block(&mut self) -> Result<(), TooLarge> {
        let first = self.table.values.len();
        if first >= self.epoch_end {
            self.begin_epoch();
        }
        let is_worth_two_cores = self.steps_a_heap() > STEPS_FOR_TWO_CORES;
        let Self { rule, table, census, sieve, is_sparse, marks, reached: [now, next], .. } = self;
        let mut sift_next = || sieve.iter().for_each(|sieve| sift(sieve, first + BLOCK, next));
        let mut settle = || settle_block(rule, table, census, *is_sparse, marks, now);
        if is_worth_two_cores {
            rayon::join(settle, sift_next).0?;
        } else {
            settle()?;
            sift_next();
        }
        sieve.iter_mut().for_each(|sieve| sieve.note(&table.values, first));
        std::mem::swap(now, next);
        Ok(())
    }

    fn begin_epoch(&mut self) {
        let first = self.table.values.len();
        self.epoch_end = first + (first / 4).clamp(BLOCK, LONGEST_EPOCH).next_multiple_of(BLOCK);
        self.census.choose_mask(&self.rule, &self.table.values);
        self.table.widen_mirror(self.epoch_end);
        self.is_sparse = self.census.is_sparse(first);
        self.sieve = (first > 0).then(|| {
            Sieve::new(
                &self.rule,
                &self.table.values,
                self.epoch_end,
                self.census.value_bound(),
                self.is_sparse.then_some(self.census.mask),
            )
        });
    }

    /// About how many steps the next heap takes.
    pub fn steps_a_heap(&self) -> usize {
        let pairs = if self.is_sparse { self.census.rare.len() } else { self.values().len() / 4 };
        pairs * self.rule.splits.len() + self.rule.takes.len() + 1
    }

    pub fn values(&self) -> &[u16] {
        &self.table.values
    }

    /// The heaps with rare values, if they are few beside the others.
    pub fn rare_heaps(&self) -> Option<impl ExactSizeIterator<Item = u64>> {
        (self.census.rare.len() < self.values().len() / 16)
            .then(|| self.census.rare.iter().map(|&(heap, _)| heap.into()))
    }

    /// Takes the memory for so many values at once, since growing by doubling would take up to twice as much.
    pub fn make_room(&mut self, length: usize) {
        self.table.values.reserve_exact(length.saturating_sub(self.values().len()));
    }
}

#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn settle_block(
    rule: &Rule,
    table: &mut Table,
    census: &mut Census,
    is_sparse: bool,
    marks: &mut Marks,
    reached: &Reached,
) -> Result<(), TooLarge> {
    for lane in 0..BLOCK {
        let heap = table.values.len();
        marks.mark(rule, &table.values, if is_sparse { &census.rare } else { &[] });
        let is_reached = |value: u16| {
            marks.has(heap, value)
                || (!(is_sparse && census.mask.is_common(value, heap)) && table.is_split_to(rule, value))
        };
        let value = least_unreached(|group| reached.of(lane, group), is_reached).ok_or(TooLarge)?;
        if heap > 0 {
            census.add(heap, value);
        }
        table.push(value);
    }
    Ok(())
}

/// `known` has bits for values that are sure to be reached.
#[inline(always)]
fn least_unreached(known: impl Fn(usize) -> u64, is_reached: impl Fn(u16) -> bool) -> Option<u16> {
    for group in 0..(1 << u16::BITS) / 64 {
        let mut open = !known(group);
        while open != 0 {
            let value = (64 * group) as u16 + open.trailing_zeros() as u16;
            if !is_reached(value) {
                return Some(value);
            }
            open &= open - 1;
        }
    }
    None
}
