//! The Divisor Game's tables, with divisors from a sieve instead of from trial division.

use super::DivisorGame;
use crate::error::Result;
use crate::solve::table::FILLING;
use crate::store::{Bits, Packed};
use crate::work::Job;

/// Numbers of one parity that are sieved together: their lists fit the cache. Not a power of 2,
/// which would put all of one number's divisors in the same cache set.
const SEGMENT: usize = 8_000;
/// No number up to the table's limit has more divisors below its square root.
const MOST_PAIRS: usize = 672;

/// Numbers between two checkpoints.
const STRETCH: usize = 1 << 14;

/// The divisors from 2 to the square root, for a stretch of numbers of one parity.
struct Segment {
    first: u32,
    counts: Vec<u16>,
    /// One number's divisors stand `SEGMENT` apart.
    lists: Vec<u16>,
}

impl Segment {
    fn sieve_from(&mut self, first: u32, last: u32) {
        let length = SEGMENT.min(((last - first) / 2 + 1) as usize);
        let root = (first + 2 * (length as u32 - 1)).isqrt();
        let is_odd = first % 2 == 1;
        self.first = first;
        self.counts.clear();
        self.counts.resize(length, 0);
        // An odd number has only odd divisors.
        for divisor in (2 + u32::from(is_odd)..=root).step_by(1 + usize::from(is_odd)) {
            let multiple = first.div_ceil(divisor).max(divisor) * divisor;
            let multiple = if multiple % 2 == first % 2 { multiple } else { multiple + divisor };
            let stride = if divisor % 2 == 0 { divisor / 2 } else { divisor };
            let mut at = ((multiple - first) / 2) as usize;
            while let Some(count) = self.counts.get_mut(at) {
                self.lists[usize::from(*count) * SEGMENT + at] = divisor as u16;
                *count += 1;
                at += stride as usize;
            }
        }
    }
}

/// The moves of ascending numbers. Each parity is sieved only when its divisors are asked for,
/// which spares the even numbers wherever subtracting 1 already wins.
struct Mover {
    game: DivisorGame,
    last: u32,
    by_parity: [Segment; 2],
}

impl Mover {
    fn new(game: DivisorGame, last: u64) -> Self {
        let slots = MOST_PAIRS.min(last.isqrt() as usize);
        let segment = |_| Segment { first: 0, counts: Vec::new(), lists: vec![0; SEGMENT * slots] };
        Self { game, last: last as u32, by_parity: std::array::from_fn(segment) }
    }

    /// Calls `stop` on each move of `n` until it returns true, and tells whether it did.
    #[inline(always)]
    fn any_move(&mut self, n: u64, mut stop: impl FnMut(u64) -> bool) -> bool {
        if [1, n].into_iter().any(|divisor| self.game.allows(divisor, n) && stop(divisor)) {
            return true;
        }
        let (n, segment) = (n as u32, &mut self.by_parity[n as usize % 2]);
        if ((n - segment.first) / 2) as usize >= segment.counts.len() {
            segment.sieve_from(n, self.last);
        }
        let at = ((n - segment.first) / 2) as usize;
        let mut small = (0..usize::from(segment.counts[at])).map(|slot| u32::from(segment.lists[slot * SEGMENT + at]));
        small.any(|divisor| stop(divisor.into()) || stop((n / divisor).into()))
    }
}

pub async fn losses(game: DivisorGame, known: &Bits, last: u64, job: &Job) -> Result<Bits> {
    let mut words = known.words_grown_to(last + 1)?;
    let mut mover = Mover::new(game, last);
    if !game.misere && game.allows(1, 1) {
        Bits::set(&mut words, 0);
    }
    job.in_stretches(FILLING, known.len().max(1)..=last, STRETCH, |stretch| {
        mark_losses(&mut mover, &mut words, stretch)
    })
    .await?;
    Ok(Bits::new(words, last + 1))
}

fn mark_losses(mover: &mut Mover, words: &mut [u64], stretch: std::ops::Range<u64>) {
    for n in stretch {
        let wins = mover.any_move(n, |divisor| Bits::is_set(words, n - divisor));
        let is_stuck_winner = !wins && mover.game.misere && !mover.any_move(n, |_| true);
        if !wins && !is_stuck_winner {
            Bits::set(words, n);
        }
    }
}

pub async fn grundy(game: DivisorGame, known: &Packed, last: u64, job: &Job) -> Result<Packed> {
    let mut values = known.grown_to(last + 1, 2 * MOST_PAIRS as u64)?;
    let mut mover = Mover::new(game, last);
    let mut seen_at = vec![0; 2 * MOST_PAIRS + 2];
    let fill = |stretch: std::ops::Range<u64>| {
        for n in stretch {
            mover.any_move(n, |divisor| {
                seen_at[values.get(n - divisor) as usize] = n;
                false
            });
            values.fill(n, seen_at.iter().take_while(|&&seen| seen == n).count() as u64);
        }
    };
    job.in_stretches(FILLING, known.len().max(1)..=last, STRETCH, fill).await?;
    Ok(values)
}
