//! The bit-parallel table of all sets: bit U says that the set U of *unused* numbers loses.
//!
//! The game is over once the unused numbers sum to at most the slack, so the slack alone fixes the
//! table, whatever `max` is. A set is *settled* if picking its largest number ends the game; such
//! sets, and those where it has ended, keep a 0 and are skipped in bulk. Any other set loses unless
//! one of its subsets, smaller by one number, does.
//!
//! A word holds the 64 sets of the six smallest numbers. Before it is solved it collects the wins found
//! so far; afterwards it holds its losses, which are passed on to its supersets in vectors.

use crate::error::Result;
use crate::game::Amounts;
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
/// In words: what is solved between two pauses, in work that pauses.
const PIECE: usize = 1 << 17;

/// For the 16 sets of the four smallest numbers: their losses, given the ones that are known to win.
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

/// The numbers that the bits of a set stand for, ascending, with tables of their sums.
pub struct Numbers {
    /// Entry k is the number of bit k − 1, and entry 0 is 0.
    by_length: [i64; 65],
    /// For each byte of a set, the sum of each of its values.
    byte_sums: [[i32; 256]; 5],
    /// The sum of each word's further numbers, within a leaf.
    word_sums: [i64; LEAF],
    /// Entry k: the sets of a word whose sum is below k.
    sum_below: Vec<u64>,
}

impl Numbers {
    /// Bit i of `mask` stands for i + 1. Made-up larger numbers fill the rest of a small table.
    pub fn new(mask: u64) -> Self {
        let real = Amounts::Mask(mask);
        let made_up = real.largest().unwrap_or_default() + 1..;
        let mut by_length = [0; 65];
        for (place, number) in by_length[1..].iter_mut().zip(real.iter().chain(made_up)) {
            *place = number as i64;
        }
        let mut byte_sums = [[0; 256]; 5];
        for (byte, sums) in byte_sums.iter_mut().enumerate() {
            for set in 1..256usize {
                sums[set] = sums[set & (set - 1)] + by_length[byte * 8 + set.trailing_zeros() as usize + 1] as i32;
            }
        }
        let mut sum_below = vec![0; byte_sums[0][63] as usize + 2];
        for set in 0..64 {
            sum_below[byte_sums[0][set] as usize + 1..].iter_mut().for_each(|sets| *sets |= 1 << set);
        }
        let mut numbers = Self { by_length, byte_sums, word_sums: [0; LEAF], sum_below };
        numbers.word_sums = std::array::from_fn(|word| numbers.sum_of(word as u64 * 64));
        numbers
    }

    #[inline(always)]
    fn sum_of(&self, set: u64) -> i64 {
        self.byte_sums.iter().zip(set.to_le_bytes()).map(|(sums, byte)| sums[usize::from(byte)]).sum::<i32>().into()
    }

    /// What is left of a set's sum once its largest number is picked.
    #[inline(always)]
    fn sum_without_largest(&self, set: u64) -> i64 {
        self.sum_of(set) - self.by_length[64 - set.leading_zeros() as usize]
    }
}

pub fn words_for(numbers: u64) -> usize {
    (1usize << numbers.saturating_sub(6)).max(LEAF)
}

/// A table to fill. A browser clears its memory word by word, so that must pause too.
pub async fn blank(length: usize, job: &Job) -> Result<Vec<u64>> {
    if !job.pauses() {
        return Ok(vec![0; length]);
    }
    let mut words = Vec::with_capacity(length);
    while words.len() < length {
        words.resize(length.min(words.len() + (1 << 18)), 0);
        job.tick().await?;
    }
    Ok(words)
}

/// Solves the zeroed `words`, of [`words_for`] these numbers.
pub async fn fill(words: &mut [u64], numbers: &Numbers, slack: u64, job: &Job) -> Result<()> {
    let filling = Filling::new(words, numbers, slack, job);
    if job.pauses() { filling.solve_in_pieces(words, 0).await } else { filling.solve(words, 0, true) }
}

/// The same with no pause, for one of several cores.
pub fn fill_at_once(words: &mut [u64], numbers: &Numbers, slack: u64) -> Result<()> {
    Filling::new(words, numbers, slack, &Job::default()).solve(words, 0, true)
}

struct Filling<'a> {
    numbers: &'a Numbers,
    slack: i64,
    job: &'a Job,
    done: AtomicU64,
    total: u64,
}

impl<'a> Filling<'a> {
    fn new(words: &[u64], numbers: &'a Numbers, slack: u64, job: &'a Job) -> Self {
        Self { numbers, slack: slack as i64, job, done: AtomicU64::new(0), total: words.len() as u64 }
    }

    /// Splits by the largest number, until a piece is small enough to be solved in one go.
    async fn solve_in_pieces(&self, words: &mut [u64], first: usize) -> Result<()> {
        if words.len() <= PIECE || self.all_settled(first, words.len()) {
            self.solve(words, first, false)?;
            return self.job.tick().await;
        }
        let half = words.len() / 2;
        let (without, with) = words.split_at_mut(half);
        Box::pin(self.solve_in_pieces(without, first)).await?;
        for (losses, supersets) in without.chunks(PIECE).zip(with.chunks_mut(PIECE)) {
            pass_on(losses, supersets);
            self.job.tick().await?;
        }
        Box::pin(self.solve_in_pieces(with, first + half)).await
    }

    /// Whether even the largest set of `length` words from word `first` is settled.
    fn all_settled(&self, first: usize, length: usize) -> bool {
        self.numbers.sum_without_largest((first + length) as u64 * 64 - 1) <= self.slack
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
                solve_alone(words, first, self.numbers, self.slack);
            }
            return self.job.report(FILLING, self.done.fetch_add(words.len() as u64, Ordering::Relaxed), self.total);
        }
        let quarter = words.len() / 4;
        let (low, high) = words.split_at_mut(2 * quarter);
        let (neither, one) = low.split_at_mut(quarter);
        let (other, both) = high.split_at_mut(quarter);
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
fn solve_alone(words: &mut [u64], first: usize, numbers: &Numbers, slack: i64) {
    let leaf_sum = numbers.sum_of(64 * LEAF as u64 - 1);
    let table: &[u16; 1 << 16] = &LOSSES;
    for at in (0..words.len()).step_by(LEAF) {
        let high = (first + at) as u64 * 64;
        let leaf: &mut [u64; LEAF] = (&mut words[at..at + LEAF]).try_into().expect("a whole leaf");
        if high == 0 {
            for set in (0..64 * LEAF).filter(|&set| numbers.sum_without_largest(set as u64) <= slack) {
                leaf[set / 64] |= 1 << (set % 64);
            }
            solve_leaf(leaf, -1, numbers, table);
        } else {
            let room = slack - numbers.sum_without_largest(high);
            if room < leaf_sum {
                solve_leaf(leaf, room, numbers, table);
            }
        }
        // The words up to here complete an aligned run, and the next run is its supersets.
        let end = at + LEAF;
        let run = 1 << end.trailing_zeros();
        if end < words.len() && numbers.sum_without_largest(high + 64 * LEAF as u64 - 1) > slack {
            let (solved, open) = words.split_at_mut(end);
            pass_on(&solved[end - run..], &mut open[..run]);
        }
    }
}

/// The sets of the nine smallest numbers, of which those with a sum of at most `room` are settled.
#[inline(always)]
fn solve_leaf(leaf: &mut [u64; LEAF], room: i64, numbers: &Numbers, table: &[u16; 1 << 16]) {
    let Numbers { word_sums, sum_below, .. } = numbers;
    let last_entry = sum_below.len() as i64 - 1;
    let solve = |index: usize, subsets: u64| {
        let wins = leaf[index] | subsets | sum_below[(room - word_sums[index] + 1).min(last_entry).max(0) as usize];
        let quarter = |shift: u32, subsets: u64| u64::from(table[usize::from((wins >> shift | subsets) as u16)]);
        let neither = quarter(0, 0);
        let five = quarter(16, neither);
        let six = quarter(32, neither);
        neither | five << 16 | six << 32 | quarter(48, five | six) << 48
    };
    let none = solve(0, 0);
    let seven = solve(1, none);
    let eight = solve(2, none);
    let nine = solve(4, none);
    let no_nine = solve(3, seven | eight);
    let no_eight = solve(5, seven | nine);
    let no_seven = solve(6, eight | nine);
    *leaf = [none, seven, eight, no_nine, nine, no_eight, no_seven, solve(7, no_nine | no_eight | no_seven)];
}
