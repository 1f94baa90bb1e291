//! Simple rules that fit a table with no proof, and ones that only seem to.

use crate::error::Result;
use crate::game::ResidueRule;
use crate::solve::period;
use crate::work::Job;

const LONGEST_PERIOD: u64 = 64;
/// The rule is read from this many positions, and then checked against all.
const SAMPLE: u64 = 4096;

/// A rule that the first outcomes follow, and the later ones do not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trap {
    pub rule: ResidueRule,
    pub breaks_at: u64,
}

/// The rule with the fewest exceptions and then the least period, if its exceptions are few and
/// thin out: no more than about two for each doubling of n.
pub async fn simple_rule(first: u64, last: u64, loses: impl Fn(u64) -> bool, job: &Job) -> Result<Option<ResidueRule>> {
    // A short stretch fits any rule that has enough laps or exceptions to hide in.
    let count = last - first + 1;
    let mut allowed = (2 * u64::from(last.max(1).ilog2())).min(count / 10) as usize;
    let mut best = None;
    'periods: for period in 1..=LONGEST_PERIOD.min(count / 3) {
        let mut lean = vec![0i32; period as usize];
        for n in first..=last.min(SAMPLE) {
            lean[(n % period) as usize] += if loses(n) { 1 } else { -1 };
        }
        let losing: Vec<bool> = lean.iter().map(|&lean| lean > 0).collect();
        if period::of_lap(&losing) < losing.len() {
            continue;
        }
        let mut exceptions = Vec::new();
        for (n, &expected) in (first..=last).zip(losing.iter().cycle().skip((first % period) as usize)) {
            if n % (1 << 20) == 0 {
                job.checkpoint("Checking a rule", n, last).await?;
            }
            if loses(n) != expected {
                exceptions.push(n);
                if exceptions.len() > allowed {
                    continue 'periods;
                }
            }
        }
        if exceptions.iter().filter(|&&n| n > last / 2).count() > 2 {
            continue;
        }
        let residues: Vec<u64> = (0..period).filter(|&residue| losing[residue as usize]).collect();
        let fewer = exceptions.len().checked_sub(1);
        best = Some(ResidueRule::new(period.into(), &residues).starting_at(first, &[]).except(exceptions));
        let Some(fewer) = fewer else { break };
        allowed = fewer;
    }
    Ok(best)
}

/// The short rule that the outcomes follow for the longest, if it lasts three laps and a dozen positions.
pub fn trap(first: u64, last: u64, loses: impl Fn(u64) -> bool) -> Option<Trap> {
    let traps = (2..=12u64).rev().filter_map(|period| {
        let breaks_at = (first + period..=last.min(SAMPLE)).find(|&n| loses(n) != loses(n - period))?;
        let mut residues: Vec<u64> = (first..first + period).filter(|&n| loses(n)).map(|n| n % period).collect();
        residues.sort_unstable();
        let tempts = breaks_at - first >= (3 * period).max(12) && (1..period as usize).contains(&residues.len());
        tempts.then(|| Trap { rule: ResidueRule::new(period.into(), &residues), breaks_at })
    });
    traps.max_by_key(|trap| trap.breaks_at)
}
