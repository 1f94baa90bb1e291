//! Whole answers that can be made of a term, and on which rows of the sample each is right.

use super::bank::{Entry, NONE, SAMPLE};
use super::expr::{Expr, Relation, Row, Term, Unary, constant};
use std::sync::Arc;

/// A set of the sample's rows.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Rows([u64; SAMPLE / 64]);

impl Rows {
    pub fn of(has: impl Fn(usize) -> bool) -> Self {
        Self(std::array::from_fn(|word| (0..64).fold(0, |bits, bit| bits | u64::from(has(word * 64 + bit)) << bit)))
    }

    pub fn others(self) -> Self {
        Self(self.0.map(|word| !word))
    }

    pub fn and(self, other: Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & other.0[word]))
    }

    fn has(self, place: usize) -> bool {
        self.0[place / 64] >> (place % 64) & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self == Self::default()
    }

    pub fn count(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }
}

/// An answer with the rows on which it is right, or a condition with those on which it holds.
#[derive(Clone)]
pub struct Leaf {
    pub term: Term,
    pub cost: usize,
    pub rows: Rows,
}

/// A term, or its remainder, beside a constant.
#[derive(Clone, Copy, PartialEq)]
pub struct Test {
    pub modulus: Option<i32>,
    pub relation: Relation,
    pub constant: i32,
}

impl Test {
    #[inline]
    pub fn on(self, value: i32) -> Option<bool> {
        let own = self.modulus.map_or(value, |modulus| value.rem_euclid(modulus));
        (value != NONE).then(|| self.relation.holds(own.into(), self.constant.into()))
    }

    pub fn of(self, term: &Term) -> Term {
        let own = self
            .modulus
            .map_or(term.clone(), |modulus| Arc::new(Expr::Unary(Unary::Mod(modulus.into()), term.clone())));
        Arc::new(Expr::Compare(self.relation, own, constant(self.constant.into())))
    }

    pub fn cost(self) -> usize {
        usize::from(self.modulus.is_some()) + usize::from(self.constant != 0) + usize::from(self.constant.abs() > 4)
    }
}

/// After how many mistakes in the first rows an answer is given up: so many, and one more in every so many rows.
#[derive(Clone, Copy)]
pub struct Patience(pub usize, pub usize);

impl Patience {
    pub const NONE: Self = Self(0, SAMPLE);
}

/// What the formula must give on the sample.
pub struct Wanted {
    pub values: [i32; SAMPLE],
    pub is_yes_or_no: bool,
}

impl Wanted {
    pub fn new(sample: &[&Row], is_yes_or_no: bool) -> Self {
        Self { values: std::array::from_fn(|place| sample[place].value.try_into().unwrap_or(i32::MAX)), is_yes_or_no }
    }

    /// Whether a test that gives this on so many rows is worth keeping; and if so, whether its opposite is the answer.
    #[inline]
    fn is_opposite(&self, count: usize, patience: Patience, test: impl Fn(usize) -> Option<bool>) -> Option<bool> {
        let (mut wrong, mut right) = (0, 0);
        for place in 0..count {
            let is_right = test(place).map(|holds| holds == (self.values[place] == 1));
            wrong += usize::from(is_right != Some(true));
            right += usize::from(is_right != Some(false));
            if wrong.min(right) > patience.0 + place / patience.1 {
                return None;
            }
        }
        Some(right < wrong)
    }

    fn rows_of(&self, test: impl Fn(usize) -> Option<bool>) -> Rows {
        Rows::of(|place| test(place) == Some(self.values[place] == 1))
    }

    /// The tests that fit these values, which may be only the first.
    pub fn tests(&self, values: &[i32], patience: Patience) -> Vec<Test> {
        let test = |modulus, relation, constant| Test { modulus, relation, constant };
        let greatest = |parity: i32| {
            values.iter().zip(&self.values).filter(|&(_, &wanted)| wanted == parity).map(|(&value, _)| value).max()
        };
        let mut tests = smallvec::SmallVec::<[Test; 24]>::new();
        // The sample begins with a yes and a no in turn.
        for &value in &values[..4] {
            let remainders = [2, 3, 4].map(|modulus| test(Some(modulus), Relation::Equal, value.rem_euclid(modulus)));
            for own in
                remainders.into_iter().chain((value.unsigned_abs() <= 20).then(|| test(None, Relation::Equal, value)))
            {
                tests.extend((!tests.contains(&own)).then_some(own));
            }
        }
        let bounds = [Some(0), Some(1), greatest(0), greatest(1)]
            .into_iter()
            .flatten()
            .filter(|bound| bound.unsigned_abs() <= 1_000);
        tests.extend(bounds.map(|bound| test(None, Relation::AtMost, bound)));
        let fitting = |own: Test| {
            let is_opposite = self.is_opposite(values.len(), patience, |place| own.on(values[place]))?;
            Some(match own {
                _ if !is_opposite => own,
                Test { modulus: Some(2), constant, .. } => Test { constant: 1 - constant, ..own },
                _ => Test { relation: own.relation.opposite(), ..own },
            })
        };
        tests.into_iter().filter_map(fitting).collect()
    }

    /// Each factor and addend with which these values, which may be only the first, fit a number.
    pub fn scalings(&self, values: &[i32], patience: Patience) -> Vec<[i64; 2]> {
        let fits = |&[times, plus]: &[i64; 2]| {
            let mut wrong = 0;
            plus.abs() <= 4
                && values.iter().zip(&self.values).enumerate().all(|(place, (&value, &wanted))| {
                    wrong += usize::from(times * i64::from(value) + plus != i64::from(wanted));
                    wrong <= patience.0 + 2 * (place / patience.1)
                })
        };
        let through_first = |times: i64| [times, i64::from(self.values[0]) - times * i64::from(values[0])];
        [[1, 0], through_first(1), through_first(-1)].into_iter().filter(fits).collect()
    }

    pub fn leaves_of(&self, Entry { term, cost, values }: &Entry, patience: Patience) -> Vec<Leaf> {
        if self.is_yes_or_no {
            let leaf = |test: Test| Leaf {
                term: test.of(term),
                cost: cost + test.cost(),
                rows: self.rows_of(|place| test.on(values[place])),
            };
            return self.tests(values, patience).into_iter().map(leaf).collect();
        }
        let leaf = |[times, plus]: [i64; 2]| {
            let changes = [(times != 1).then_some(Unary::Times(times)), (plus != 0).then_some(Unary::Plus(plus))];
            let term = changes.iter().flatten().fold(term.clone(), |term, &change| Arc::new(Expr::Unary(change, term)));
            let rows = Rows::of(|place| times * i64::from(values[place]) + plus == i64::from(self.values[place]));
            Leaf { term, cost: cost + changes.iter().flatten().count(), rows }
        };
        self.scalings(values, patience).into_iter().map(leaf).collect()
    }

    /// Comparisons of two terms.
    pub fn add_leaves_of_pair(&self, a: &Entry, b: &Entry, patience: Patience, leaves: &mut Vec<Leaf>) {
        // Between two truth values, "at most" is an "or" that nobody can read, and a truth value equals a number
        // only by a trick.
        let is_a_truth = |entry: &Entry| entry.values.iter().all(|value| matches!(value, 0 | 1));
        let relations = [(Relation::Equal, a, b), (Relation::AtMost, a, b), (Relation::AtMost, b, a)];
        for &(relation, a, b) in &relations[..match [a, b].map(is_a_truth) {
            [false, false] => 3,
            [true, true] => 1,
            _ => 0,
        }] {
            let test = |relation: Relation, place: usize| {
                let [a, b] = [a.values[place], b.values[place]];
                (a != NONE && b != NONE).then(|| relation.holds(a.into(), b.into()))
            };
            if let Some(is_opposite) = self.is_opposite(SAMPLE, patience, |place| test(relation, place)) {
                let relation = if is_opposite { relation.opposite() } else { relation };
                let term = Arc::new(Expr::Compare(relation, a.term.clone(), b.term.clone()));
                leaves.push(Leaf { term, cost: a.cost + b.cost, rows: self.rows_of(|place| test(relation, place)) });
            }
        }
    }

    /// A condition as the answer.
    pub fn answer_by(&self, condition: &Leaf) -> Leaf {
        Leaf { rows: self.rows_of(|place| Some(condition.rows.has(place))), ..condition.clone() }
    }

    /// Those values that are common, or small.
    pub fn constants(&self) -> Vec<Leaf> {
        let mut values: Vec<i32> = self.values.iter().copied().filter(|value| value.abs() <= 4).collect();
        values.sort_unstable();
        values.dedup();
        values
            .into_iter()
            .map(|value| Leaf {
                term: constant(value.into()),
                cost: 0,
                rows: Rows::of(|place| self.values[place] == value),
            })
            .collect()
    }
}
