//! Rules for a value that depends on one number, and the finding of them.

use std::collections::BTreeMap;

/// The longest period with its lead-in, and the most keys that are looked at for one.
const LONGEST: usize = 1_200;
const MOST_KEYS: i64 = 6_000;
/// A table before a value that never changes again explains nothing, unless it is this short.
const LEAD_IN_TO_A_CONSTANT: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum Sequence {
    /// 1 at these keys below `start`, and from there on at these remainders.
    Residues { early: Vec<i64>, start: i64, period: u128, residues: Vec<i64> },
    /// After the early values, one for each remainder; and `rise` more with each period.
    Periodic { early: Vec<i64>, cycle: Vec<i64>, rise: i64 },
    /// After the early values, a case for each remainder.
    Recurrence { early: Vec<i64>, cases: Vec<Case> },
    /// Stretches of 1 and of 0 in turn. The first two end at `ends`, and each later end is `factor` times the one
    /// before last, plus its `shifts`.
    Stretches { first: i64, ends: [i64; 2], factor: i64, shifts: [i64; 2] },
}

/// `times` the value at the key over `of`; or with no `of`, `times` the quotient by the number of cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Case {
    pub of: Option<i64>,
    pub times: i64,
    pub plus: i64,
}

impl Sequence {
    pub fn at(&self, key: i64) -> Option<i64> {
        let place = usize::try_from(key).ok()?;
        match self {
            Self::Residues { early, start, .. } if key < *start => Some(early.binary_search(&key).is_ok().into()),
            Self::Residues { period, residues, .. } => {
                Some(residues.binary_search(&((key as u128 % period) as i64)).is_ok().into())
            }
            Self::Periodic { early, .. } | Self::Recurrence { early, .. } if place < early.len() => Some(early[place]),
            Self::Periodic { cycle, rise, .. } => {
                rise.checked_mul(key / cycle.len() as i64)?.checked_add(cycle[place % cycle.len()])
            }
            Self::Recurrence { cases, .. } => {
                let Case { of, times, plus } = cases[place % cases.len()];
                of.map_or(Some(key / cases.len() as i64), |divisor| self.at(key / divisor))?
                    .checked_mul(times)?
                    .checked_add(plus)
            }
            Self::Stretches { first, .. } => Some(first ^ (self.ends().position(|end| key <= end)? as i64 & 1)),
        }
    }

    /// Of stretches.
    pub fn ends(&self) -> impl Iterator<Item = i64> + use<> {
        let (ends, factor, shifts) = match *self {
            Self::Stretches { ends, factor, shifts, .. } => (Some(ends), factor, shifts),
            _ => (None, 0, [0; 2]),
        };
        let next = move |ends: &[i64; 2]| {
            Some([ends[0].checked_mul(factor)? + shifts[0], ends[1].checked_mul(factor)? + shifts[1]])
        };
        std::iter::successors(ends, next).take(64).flatten()
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Residues { early, residues, .. } => 2 + early.len() + residues.len(),
            Self::Periodic { early, cycle, .. } => 1 + early.len() + cycle.len(),
            Self::Recurrence { early, cases } => early.len() + 3 * cases.len(),
            Self::Stretches { .. } => 6,
        }
    }

    /// The shortest that gives all these values, if it is far shorter than they are.
    pub fn of(values: &BTreeMap<i64, i64>, is_yes_or_no: bool) -> Option<Self> {
        let (&least, &most) = values.keys().next().zip(values.keys().next_back()).filter(|(least, _)| **least >= 0)?;
        let dense: Vec<Option<i64>> = (0..=most.min(MOST_KEYS)).map(|key| values.get(&key).copied()).collect();
        let found = [
            periodic(&dense, least as usize, is_yes_or_no),
            recurrence(&dense),
            is_yes_or_no.then(|| stretches(values)).flatten(),
        ];
        let fits = |own: &Self| {
            2 * own.size() <= values.len() && values.iter().all(|(&key, &value)| own.at(key) == Some(value))
        };
        found.into_iter().flatten().filter(fits).min_by_key(Self::size)
    }
}

/// `least` is the first key that there is.
fn periodic(dense: &[Option<i64>], least: usize, is_yes_or_no: bool) -> Option<Sequence> {
    let longest = LONGEST.min(dense.len() / 4);
    (1..=longest).find_map(|period| {
        let rises =
            || (0..dense.len() - period).rev().filter_map(|key| Some((key, dense[key + period]? - dense[key]?)));
        let (_, rise) = rises().next().filter(|&(_, rise)| rise == 0 || !is_yes_or_no)?;
        let start = rises().find(|&(_, other)| other != rise).map_or(0, |(key, _)| key + 1);
        if start + period > longest {
            return None;
        }
        let of_remainder = |remainder: usize| {
            let mut keys = (remainder..dense.len()).step_by(period).filter(|&key| key >= start);
            keys.find_map(|key| Some(dense[key]? - rise * (key / period) as i64))
        };
        let cycle: Vec<i64> = (0..period).map(of_remainder).collect::<Option<_>>()?;
        if rise == 0 && cycle.iter().all(|&value| value == cycle[0]) && start > least + LEAD_IN_TO_A_CONSTANT {
            return None;
        }
        let early: Vec<i64> = (0..start).map(|key| dense[key].or((key < least).then_some(0))).collect::<Option<_>>()?;
        let ones = |values: &[i64]| (0..).zip(values).filter_map(|(key, &value)| (value == 1).then_some(key)).collect();
        Some(if is_yes_or_no {
            Sequence::Residues {
                early: ones(&early),
                start: start as i64,
                period: period as u128,
                residues: ones(&cycle),
            }
        } else {
            Sequence::Periodic { early, cycle, rise }
        })
    })
}

/// The case that holds at every key with this remainder, from `start` on.
fn case_of(dense: &[Option<i64>], start: usize, count: usize, remainder: usize) -> Option<Case> {
    let keys = || (remainder..dense.len()).step_by(count).filter(move |&key| key >= start);
    let fitting = |of: Option<i64>| {
        let source = move |key: usize| of.map_or(Some((key / count) as i64), |divisor| dense[key / divisor as usize]);
        let pairs = || keys().filter_map(|key| Some((source(key)?, dense[key]?)));
        let (from, to) = pairs().next()?;
        let other = pairs().find(|&(other, _)| other != from);
        let times = other.map_or(0, |(other, its)| (its - to) / (other - from));
        let plus = to - times * from;
        let holds =
            (of.is_none() || times != 0) && times.abs() <= 4 && pairs().all(|(from, to)| to == times * from + plus);
        holds.then_some(Case { of, times, plus })
    };
    [None, Some(2), Some(3), Some(4)].into_iter().find_map(fitting)
}

fn recurrence(dense: &[Option<i64>]) -> Option<Sequence> {
    let shapes = [2, 3, 4].into_iter().flat_map(|count| [1, 2, 3, 4, 8].map(|start| (count, start)));
    shapes.filter(|_| dense.len() >= 48).find_map(|(count, start)| {
        let cases: Vec<Case> =
            (0..count).map(|remainder| case_of(dense, start, count, remainder)).collect::<Option<_>>()?;
        let early = dense[..start].iter().map(|value| value.unwrap_or_default()).collect();
        cases.iter().any(|case| case.of.is_some()).then_some(Sequence::Recurrence { early, cases })
    })
}

fn stretches(values: &BTreeMap<i64, i64>) -> Option<Sequence> {
    // The keys on either side of each change.
    let changes: Vec<[i64; 2]> = values
        .iter()
        .zip(values.iter().skip(1))
        .filter(|(a, b)| a.1 != b.1)
        .map(|(a, b)| [*a.0, *b.0])
        .take(100)
        .collect();
    if !(4..100).contains(&changes.len()) || changes[..2].iter().any(|[last, next]| next - last > 1) {
        return None;
    }
    let (first, ends) = (*values.values().next()?, [changes[0][0], changes[1][0]]);
    // The least shift that puts each of the next two ends between the keys on either side of it.
    let shifts_for = |factor: i64| {
        [0, 1].map(|place| {
            let (end, [last, next]) = (factor.saturating_mul(ends[place]), changes[place + 2]);
            end.clamp(last, next - 1) - end
        })
    };
    let factor = (2..=200).min_by_key(|&factor| shifts_for(factor).map(i64::unsigned_abs).iter().sum::<u64>())?;
    let shifts = shifts_for(factor);
    // Any factor fits four changes, if the shifts may be large.
    let is_telling = changes.len() > 4 || shifts.iter().all(|shift| shift.abs() <= 1);
    is_telling.then_some(Sequence::Stretches { first, ends, factor, shifts })
}
