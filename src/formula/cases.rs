//! Formulas with a case split or two, from answers that are each right on some rows.

use super::bank::{Bank, Entry, NONE, SAMPLE};
use super::expr::{Expr, Relation, Term};
use super::leaves::{Leaf, Rows, Test, Wanted};
use crate::error::Result;
use crate::work::Job;
use rustc_hash::FxHashSet;
use std::cmp::Reverse;
use std::sync::Arc;

/// How many answers are kept, and how many of them are tried as the last case.
const ANSWERS: usize = 40;
const LAST_CASES: usize = 10;

pub struct Cases {
    /// The best first, and then the constants.
    answers: Vec<Leaf>,
    /// The cheapest first.
    conditions: Vec<Leaf>,
}

fn conditions_in(bank: &Bank<'_>) -> Vec<Leaf> {
    let total = |most_cost: usize, most: usize| {
        bank.entries
            .iter()
            .take_while(move |entry| entry.cost <= most_cost)
            .filter(|entry| !entry.values.contains(&NONE))
            .take(most)
    };
    let mut conditions = Vec::new();
    let test = |modulus, relation, constant| Test { modulus, relation, constant };
    for entry in total(4, 900) {
        let of_small =
            (0..4).flat_map(|small| [test(None, Relation::Equal, small), test(None, Relation::AtMost, small)]);
        for own in of_small.chain([2, 3].map(|modulus| test(Some(modulus), Relation::Equal, 0))) {
            let rows = Rows::of(|place| own.on(entry.values[place]) == Some(true));
            conditions.push(Leaf { term: own.of(&entry.term), cost: entry.cost + own.cost(), rows });
        }
    }
    let compared = |relation: Relation, a: &Entry, b: &Entry| Leaf {
        term: Arc::new(Expr::Compare(relation, a.term.clone(), b.term.clone())),
        cost: a.cost + b.cost,
        rows: Rows::of(|place| relation.holds(a.values[place].into(), b.values[place].into())),
    };
    for a in total(2, 16) {
        for b in total(4, 250) {
            conditions.extend([
                compared(Relation::Equal, b, a),
                compared(Relation::AtMost, a, b),
                compared(Relation::AtMost, b, a),
            ]);
        }
    }
    conditions.sort_by_key(|condition| condition.cost);
    let with_opposite = |own: Leaf| {
        let Expr::Compare(relation, a, b) = &*own.term else { unreachable!("every condition is a comparison") };
        let term = Arc::new(Expr::Compare(relation.opposite(), a.clone(), b.clone()));
        [Leaf { term, cost: own.cost, rows: own.rows.others() }, own]
    };
    let mut seen = FxHashSet::from_iter([Rows::default(), Rows::default().others()]);
    conditions.into_iter().flat_map(with_opposite).filter(|condition| seen.insert(condition.rows)).collect()
}

impl Cases {
    pub fn new(bank: &Bank<'_>, mut answers: Vec<Leaf>, wanted: &Wanted) -> Self {
        answers.sort_by_key(|answer| SAMPLE + 3 * answer.cost - answer.rows.count());
        let mut seen = FxHashSet::default();
        answers.retain(|answer| seen.insert(answer.rows));
        // A cheap answer may hold on only one side of a split.
        let cheap: Vec<Leaf> =
            answers.iter().skip(ANSWERS).filter(|answer| answer.cost <= 3).take(ANSWERS / 2).cloned().collect();
        answers.truncate(ANSWERS);
        let conditions = conditions_in(bank);
        let plainest = conditions.iter().take_while(|own| wanted.is_yes_or_no && own.cost <= 2).take(ANSWERS);
        answers.extend(cheap.into_iter().chain(plainest.map(|own| wanted.answer_by(own))).chain(wanted.constants()));
        Self { answers, conditions }
    }

    /// The condition and the answer that mend most of the `wrong` rows, among those that are still `open`.
    fn best_mend(&self, wrong: Rows, open: Rows) -> Option<(&Leaf, &Leaf)> {
        let of_use = self.conditions.iter().filter(|condition| !condition.rows.and(wrong).is_empty());
        let mends = of_use.filter_map(|condition| {
            let taken = condition.rows.and(open);
            let fitting = self.answers.iter().filter(|answer| taken.and(answer.rows.others()).is_empty());
            Some((condition, fitting.min_by_key(|answer| answer.cost)?))
        });
        mends.min_by_key(|(condition, answer)| {
            (Reverse(condition.rows.and(wrong).count()), condition.cost + answer.cost)
        })
    }

    /// Those with at most so many splits that are right on the whole sample, the cheapest first.
    pub async fn formulas(&self, most_splits: usize, job: &Job) -> Result<Vec<Term>> {
        let mut found: Vec<(usize, Term)> = Vec::new();
        let plain = self.answers.iter().filter(|answer| answer.cost == 1).take(LAST_CASES / 2);
        let constants = self.answers.iter().filter(|answer| answer.cost == 0);
        for last in self.answers.iter().take(LAST_CASES).chain(plain).chain(constants) {
            let (mut open, mut mends) = (Rows::default().others(), Vec::new());
            while mends.len() < most_splits
                && let Some(mend) = self.best_mend(last.rows.others().and(open), open)
            {
                job.tick().await?;
                open = open.and(mend.0.rows.others());
                mends.push(mend);
            }
            if last.rows.others().and(open).is_empty() {
                let cost =
                    last.cost + mends.iter().map(|(condition, answer)| 2 + condition.cost + answer.cost).sum::<usize>();
                let split = |rest: Term, (condition, answer): (&Leaf, &Leaf)| {
                    Arc::new(Expr::If(condition.term.clone(), answer.term.clone(), rest))
                };
                found.push((cost, mends.into_iter().rev().fold(last.term.clone(), split)));
            }
        }
        found.sort_by_key(|&(cost, _)| cost);
        Ok(found.into_iter().map(|(_, formula)| formula).collect())
    }

    /// Conditions that one answer settles, each with that answer; first those that settle most, less so many rows a symbol.
    pub fn first_cases(&self, is_wanted: impl Fn(&Leaf) -> bool, rows_a_symbol: usize) -> Vec<[Term; 2]> {
        let mut cases = Vec::new();
        for condition in self.conditions.iter().filter(|condition| is_wanted(condition)) {
            let fitting = self.answers.iter().filter(|answer| condition.rows.and(answer.rows.others()).is_empty());
            cases.extend(fitting.min_by_key(|answer| answer.cost).map(|answer| (condition, answer)));
        }
        cases.sort_by_key(|(condition, answer)| {
            SAMPLE + rows_a_symbol * (condition.cost + answer.cost) - condition.rows.count()
        });
        cases.into_iter().take(40).map(|(condition, answer)| [condition.term.clone(), answer.term.clone()]).collect()
    }
}
