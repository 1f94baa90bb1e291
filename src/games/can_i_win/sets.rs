//! The bit-parallel table of all sets: bit U says that the set U of *unused* numbers loses.
//!
//! The game is over once the unused numbers sum to at most the slack, so the slack alone fixes the
//! table, whatever `max` is. A set is *settled* if picking its largest number ends the game; such
//! sets, and those where it has ended, keep a 0 and are skipped in bulk. Any other set loses unless
//! one of its subsets, smaller by one number, does.
//!
//! A word holds the 64 sets of the numbers 1 to 6. Before it is solved it collects the wins found
//! so far; afterwards it holds its losses, which are passed on to its supersets in vectors.

use crate::error::Result;
use crate::solve::table::FILLING;
use crate::work::Job;
use multiversion::multiversion;
use rayon::prelude::*;
use std::sync::LazyLock;
use std::sync::atomic::{AtomicU64, Ordering};

/// In words: solved with no loop over numbers.
const LEAF: usize = 8;
/// In words: what one core solves alone.
const SHARE: usize = 1 << 14;

/// For the 16 sets of the numbers 1 to 4: their losses, given the ones that are known to win.
static LOSSES: LazyLock<Box<[u16; 1 << 16]>> = LazyLock::new(|| {
    let of_three: [u8; 256] = std::array::from_fn(|wins| {
        (0..8).fold(0u8, |losses, set| {
            let won =
                wins >> set & 1 == 1 || [1, 2, 4].iter().any(|bit| set & bit != 0 && losses >> (set ^ bit) & 1 == 1);
            losses | u8::from(!won) << set
        })
    });
    let mut table = Box::new([0; 1 << 16]);
    for (wins, losses) in table.iter_mut().enumerate() {
        let without = of_three[wins & 255];
        *losses = u16::from_le_bytes([without, of_three[wins >> 8 | usize::from(without)]]);
    }
    table
});

/// Entry k: the sets of a word whose sum is below k.
const SUM_BELOW: [u64; 23] = {
    let mut masks = [0; 23];
    let mut index = 0;
    while index < 23 * 64 {
        let (limit, set) = (index / 64, index % 64);
        let sum = (set & 1)
            + (set >> 1 & 1) * 2
            + (set >> 2 & 1) * 3
            + (set >> 3 & 1) * 4
            + (set >> 4 & 1) * 5
            + (set >> 5) * 6;
        masks[limit] |= ((sum < limit) as u64) << set;
        index += 1;
    }
    masks
};

/// The sum of a set of numbers, in which bit i stands for i + 1.
pub fn sum_of(set: u64) -> i64 {
    const INDEX_BITS: [u64; 6] = [
        0xAAAA_AAAA_AAAA_AAAA,
        0xCCCC_CCCC_CCCC_CCCC,
        0xF0F0_F0F0_F0F0_F0F0,
        0xFF00_FF00_FF00_FF00,
        0xFFFF_0000_FFFF_0000,
        0xFFFF_FFFF_0000_0000,
    ];
    let indexes: u32 = INDEX_BITS.iter().enumerate().map(|(bit, mask)| (set & mask).count_ones() << bit).sum();
    (indexes + set.count_ones()).into()
}

/// What is left of a set's sum once its largest number is picked.
fn sum_without_largest(set: u64) -> i64 {
    sum_of(set) - i64::from(64 - set.leading_zeros())
}

pub fn words_for(max: u64) -> usize {
    (1usize << max.saturating_sub(6)).max(LEAF)
}

/// Solves the zeroed `words`, of [`words_for`] some max.
pub fn fill(words: &mut [u64], slack: u64, job: &Job) -> Result<()> {
    let filling = Filling { slack: slack as i64, job, done: AtomicU64::new(0), total: words.len() as u64 };
    filling.solve(words, 0, true)
}

struct Filling<'a> {
    slack: i64,
    job: &'a Job,
    done: AtomicU64,
    total: u64,
}

impl Filling<'_> {
    /// Whether even the largest set of `length` words from word `first` is settled.
    fn all_settled(&self, first: usize, length: usize) -> bool {
        sum_without_largest((first + length) as u64 * 64 - 1) <= self.slack
    }

    /// Splits by the two largest numbers: the sets with just one of them do not depend on each other.
    ///
    /// Words that are still `untouched` are written before they are read: reading a fresh page first
    /// would cost a second page fault.
    fn solve(&self, words: &mut [u64], first: usize, untouched: bool) -> Result<()> {
        let settled = self.all_settled(first, words.len());
        if settled || words.len() <= SHARE {
            if !settled {
                if untouched {
                    words.fill(0);
                }
                solve_alone(words, first, self.slack);
            }
            return self.job.report(FILLING, self.done.fetch_add(words.len() as u64, Ordering::Relaxed), self.total);
        }
        let quarter = words.len() / 4;
        let (low, high) = words.split_at_mut(2 * quarter);
        let ((neither, one), (other, both)) = (low.split_at_mut(quarter), high.split_at_mut(quarter));
        self.solve(neither, first, untouched)?;
        let after = |subsets: &[(&[u64], usize)], words: &mut [u64], place: usize| {
            let mut untouched = untouched;
            for (subset, _) in subsets.iter().filter(|(_, from)| !self.all_settled(first + from * quarter, quarter)) {
                pass_on_shared(subset, words, std::mem::take(&mut untouched), self.job)?;
            }
            self.solve(words, first + place * quarter, untouched)
        };
        let (left, right) = rayon::join(|| after(&[(neither, 0)], one, 1), || after(&[(neither, 0)], other, 2));
        left.and(right)?;
        after(&[(one, 1), (other, 2)], both, 3)
    }
}

fn pass_on_shared(losses: &[u64], supersets: &mut [u64], untouched: bool, job: &Job) -> Result<()> {
    let shares = supersets.par_chunks_mut(4 * SHARE).zip(losses.par_chunks(4 * SHARE));
    shares.try_for_each(|(supersets, losses)| {
        job.check().map(|()| if untouched { supersets.copy_from_slice(losses) } else { pass_on(losses, supersets) })
    })
}

#[inline(always)]
fn pass_on(losses: &[u64], supersets: &mut [u64]) {
    supersets.iter_mut().zip(losses).for_each(|(wins, losses)| *wins |= losses);
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx2+bmi1+bmi2+popcnt+lzcnt", "x86_64+avx2+bmi1+bmi2+popcnt+lzcnt"))]
fn solve_alone(words: &mut [u64], first: usize, slack: i64) {
    let table: &[u16; 1 << 16] = &LOSSES;
    for at in (0..words.len()).step_by(LEAF) {
        let high = (first + at) as u64 * 64;
        let leaf: &mut [u64; LEAF] = (&mut words[at..at + LEAF]).try_into().expect("a whole leaf");
        if high == 0 {
            for set in (0..64 * LEAF).filter(|&set| sum_without_largest(set as u64) <= slack) {
                leaf[set / 64] |= 1 << (set % 64);
            }
            solve_leaf(leaf, -1, table);
        } else {
            let room = slack - sum_without_largest(high);
            if room < sum_of(64 * LEAF as u64 - 1) {
                solve_leaf(leaf, room, table);
            }
        }
        // The words up to here complete an aligned run, and the next run is its supersets.
        let end = at + LEAF;
        let run = 1 << end.trailing_zeros();
        if end < words.len() && sum_without_largest(high + 64 * LEAF as u64 - 1) > slack {
            let (solved, open) = words.split_at_mut(end);
            pass_on(&solved[end - run..], &mut open[..run]);
        }
    }
}

/// The sets of the numbers 1 to 9, of which those with a sum of at most `room` are settled.
#[inline(always)]
fn solve_leaf(leaf: &mut [u64; LEAF], room: i64, table: &[u16; 1 << 16]) {
    const SUMS: [i64; LEAF] = [0, 7, 8, 15, 9, 16, 17, 24];
    let solve = |index: usize, subsets: u64| {
        let wins = leaf[index] | subsets | SUM_BELOW[(room - SUMS[index] + 1).clamp(0, 22) as usize];
        let quarter = |shift: u32, subsets: u64| u64::from(table[usize::from((wins >> shift | subsets) as u16)]);
        let neither = quarter(0, 0);
        let (five, six) = (quarter(16, neither), quarter(32, neither));
        neither | five << 16 | six << 32 | quarter(48, five | six) << 48
    };
    let none = solve(0, 0);
    let (seven, eight, nine) = (solve(1, none), solve(2, none), solve(4, none));
    let (no_nine, no_eight, no_seven) = (solve(3, seven | eight), solve(5, seven | nine), solve(6, eight | nine));
    *leaf = [none, seven, eight, no_nine, nine, no_eight, no_seven, solve(7, no_nine | no_eight | no_seven)];
}
