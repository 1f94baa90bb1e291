//! The Divisor Game's tables, with divisors from a sieve instead of from trial division.

use super::DivisorGame;
use crate::engine::{Bits, Job, Packed, table::FILLING};
use crate::error::Result;

/// Numbers sieved together: their lists of divisors fit the cache. Not a power of 2, which would
/// put all of one number's divisors in the same cache set.
const SEGMENT: usize = 4_000;
/// No number up to the table's limit has more divisors below its square root.
const MOST_PAIRS: usize = 672;

/// The divisors of one number, each with the cofactor that it stands for.
#[derive(Clone, Copy)]
struct Pairs<'a> {
    n: u32,
    /// The divisors from 2 to the square root, `SEGMENT` apart.
    small: &'a [u16],
    count: usize,
}

impl Pairs<'_> {
    /// Calls `stop` on each move until it returns true, and tells whether it did.
    #[inline(always)]
    fn any_move(self, game: DivisorGame, mut stop: impl FnMut(u64) -> bool) -> bool {
        let n = u64::from(self.n);
        let mut trivial = [1, n].into_iter().filter(|&divisor| game.allows(divisor, n));
        trivial.any(&mut stop)
            || (0..self.count).any(|slot| {
                let small = u32::from(self.small[slot * SEGMENT]);
                stop(small.into()) || stop((self.n / small).into())
            })
    }
}

/// Visits 1..=last in order, each with its divisors.
fn for_each_number(last: u64, job: &Job, mut visit: impl FnMut(u64, Pairs<'_>)) -> Result<()> {
    let root = last.isqrt() as usize;
    let mut next_multiple: Vec<usize> = (0..=root).map(|divisor| divisor * divisor).collect();
    let mut lists = vec![0u16; SEGMENT * MOST_PAIRS.min(root + 1)];
    for low in (1..=last as usize).step_by(SEGMENT) {
        job.report(FILLING, low as u64, last)?;
        let high = (low + SEGMENT).min(last as usize + 1);
        let mut counts = [0u16; SEGMENT];
        for (divisor, multiple) in next_multiple.iter_mut().enumerate().take((high - 1).isqrt() + 1).skip(2) {
            let mut at = *multiple - low;
            while at < high - low {
                lists[usize::from(counts[at]) * SEGMENT + at] = divisor as u16;
                counts[at] += 1;
                at += divisor;
            }
            *multiple = low + at;
        }
        for n in low..high {
            visit(n as u64, Pairs { n: n as u32, small: &lists[n - low..], count: counts[n - low].into() });
        }
    }
    Ok(())
}

pub fn losses(game: DivisorGame, last: u64, job: &Job) -> Result<Bits> {
    let mut words = Bits::blank_words(last + 1)?;
    if !game.misere && game.allows(1, 1) {
        Bits::set(&mut words, 0);
    }
    for_each_number(last, job, |n, pairs| {
        let stuck_and_wins = game.misere && pairs.count == 0 && !game.allows(1, n);
        if !stuck_and_wins && !pairs.any_move(game, |divisor| Bits::is_set(&words, n - divisor)) {
            Bits::set(&mut words, n);
        }
    })?;
    Ok(Bits::new(words, last + 1))
}

pub fn grundy(game: DivisorGame, last: u64, job: &Job) -> Result<Packed> {
    let mut values = Packed::zeros(last + 1, 2 * MOST_PAIRS as u64)?;
    let mut seen_at = [0; 2 * MOST_PAIRS + 2];
    for_each_number(last, job, |n, pairs| {
        pairs.any_move(game, |divisor| {
            seen_at[values.get(n - divisor) as usize] = n;
            false
        });
        values.fill(n, seen_at.iter().take_while(|&&seen| seen == n).count() as u64);
    })?;
    Ok(values)
}
