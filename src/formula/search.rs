//! Looks for a short formula that is right on all of some rows. It works on a sample, and tries on the rest whatever
//! fits there.

use super::bank::{Bank, Entry, NONE, SAMPLE, Vocabulary};
use super::cases::Cases;
use super::expr::{Expr, Numbers, Row, Term, constant, of_sequence};
use super::leaves::{Leaf, Patience, Rows, Wanted};
use super::sequence::Sequence;
use crate::error::Result;
use crate::work::Job;
use rustc_hash::FxHashMap;
use std::collections::BTreeMap;
use std::sync::Arc;

/// Terms up to this cost are kept, and those of the next are only tried.
const DEAREST_KEPT: usize = 5;
/// So many of the smallest rows are always in the sample, since the exceptions are mostly there.
const SMALLEST: usize = 32;
/// A term that is not kept is first tried on so many rows.
const FIRST_LOOK: usize = 16;
const LARGEST_IN_SAMPLE: u64 = 30_000;
/// A formula with no more of a burden is taken at once. Past that, a plainer one is looked for.
pub const PLAIN: usize = 5;
const LONGEST_SIDE: i64 = 8;

#[derive(Clone, Copy)]
pub struct Search<'a> {
    /// The smallest first.
    pub rows: &'a [Row],
    pub words: &'a Vocabulary,
    pub is_yes_or_no: bool,
    pub most_splits: usize,
}

/// One try with one sample.
struct Round<'a> {
    search: Search<'a>,
    bank: Bank<'a>,
    wanted: Wanted,
    /// Answers that are right on much of the sample.
    near: Vec<Leaf>,
    /// The rows on which formulas failed that fitted the sample.
    misses: Vec<usize>,
    job: &'a Job,
}

impl<'a> Search<'a> {
    pub async fn run(self, job: &Job) -> Result<Option<Term>> {
        let Some(first) = self.rows.first() else { return Ok(None) };
        if self.rows.iter().all(|row| row.value == first.value) {
            return Ok(Some(constant(first.value)));
        }
        let mut misses: Vec<usize> = Vec::new();
        for tries in 0..3 {
            let Some(sample) = self.sample(&misses, tries) else { break };
            let (bank, wanted) = (Bank::new(self.words, &sample), Wanted::new(&sample, self.is_yes_or_no));
            let mut round = Round { search: self, bank, wanted, near: Vec::new(), misses: Vec::new(), job };
            match round.run(tries == 2).await? {
                None if !round.misses.is_empty() => misses.extend(round.misses.into_iter().take(16)),
                found => return Ok(found),
            }
        }
        Ok(None)
    }

    /// It begins with usual rows, a yes and a no in turn, and ends with the smallest and the misses.
    fn sample(self, misses: &[usize], seed: u64) -> Option<Vec<&'a Row>> {
        let is_small =
            |row: &&Row| row.numbers.iter().chain(&row.list).all(|number| number.unsigned_abs() < LARGEST_IN_SAMPLE);
        let mut random = fastrand::Rng::with_seed(seed);
        let mut sides = [1, 0].map(|side| {
            let mut rows: Vec<&Row> =
                self.rows.iter().filter(|row| !self.is_yes_or_no || row.value == side).filter(is_small).collect();
            random.shuffle(&mut rows);
            rows.into_iter().cycle()
        });
        let special: Vec<&Row> =
            self.rows.iter().take(SMALLEST).chain(misses.iter().map(|&place| &self.rows[place])).collect();
        let mut usual: Vec<&Row> =
            (0..SAMPLE - special.len()).map(|place| sides[place % 2].next()).collect::<Option<_>>()?;
        let mut contrasts = self.contrasts();
        contrasts.retain(|pair| pair.iter().all(is_small));
        random.shuffle(&mut contrasts);
        for (places, pair) in usual.chunks_exact_mut(2).skip(1).step_by(2).zip(contrasts) {
            places.copy_from_slice(&pair);
        }
        Some([usual, special].concat())
    }

    /// A yes and a no that differ by 1 in one number. A formula that is only roughly right cannot tell them apart.
    fn contrasts(self) -> Vec<[&'a Row; 2]> {
        let with_value = |value: i64| {
            self.rows
                .iter()
                .filter(move |row| self.is_yes_or_no && row.list.len() <= row.numbers.len() && row.value == value)
        };
        let noes: FxHashMap<&Numbers, &Row> = with_value(0).map(|row| (&row.numbers, row)).collect();
        let mut pairs = Vec::new();
        for yes in with_value(1) {
            for (place, step) in (0..yes.numbers.len()).flat_map(|place| [(place, 1), (place, -1)]) {
                let mut numbers = yes.numbers.clone();
                numbers[place] = numbers[place].saturating_add(step);
                pairs.extend(noes.get(&numbers).map(|&no| [yes, no]));
            }
        }
        pairs
    }

    fn first_miss(self, formula: &Expr) -> Option<usize> {
        self.rows.iter().position(|row| formula.at(row) != Some(row.value))
    }

    /// A rule for the value as a sequence, if it depends on this term alone.
    fn by_sequence(self, entry: &Entry) -> Option<Term> {
        if entry.values.iter().any(|&value| value < 0) {
            return None;
        }
        let mut values = BTreeMap::new();
        for row in self.rows {
            if *values.entry(entry.term.at(row)?).or_insert(row.value) != row.value {
                return None;
            }
        }
        Some(of_sequence(Sequence::of(&values, self.is_yes_or_no)?, entry.term.clone()))
    }

    /// The smallest table by the remainders of two numbers.
    fn by_grid(self) -> Option<Term> {
        let count = self.rows[0].numbers.len().min(4);
        let mut sides: Vec<[i64; 2]> =
            (2..=LONGEST_SIDE).flat_map(|height| (2..=LONGEST_SIDE).map(move |width| [height, width])).collect();
        sides.sort_by_key(|[height, width]| height * width);
        let filled = |places: [usize; 2], [height, width]: [i64; 2]| {
            let mut table = vec![vec![None; width as usize]; height as usize];
            for row in self.rows {
                let [a, b] = places.map(|place| row.numbers[place]);
                let cell = &mut table[a.rem_euclid(height) as usize][b.rem_euclid(width) as usize];
                (*cell.get_or_insert(row.value) == row.value).then_some(())?;
            }
            let table = table.into_iter().map(|line| line.into_iter().collect()).collect::<Option<_>>()?;
            Some(Arc::new(Expr::Grid(table, places)))
        };
        sides.into_iter().find_map(|sides| {
            (0..count).flat_map(|b| (0..b).map(move |a| [a, b])).find_map(|places| filled(places, sides))
        })
    }
}

impl Round<'_> {
    /// The first of these that is right on every row.
    fn first_right(&mut self, formulas: impl IntoIterator<Item = Term>) -> Option<Term> {
        formulas.into_iter().take(40).find(|formula| {
            let miss = self.search.first_miss(formula);
            self.misses.extend(miss.filter(|miss| !self.misses.contains(miss)));
            miss.is_none()
        })
    }

    fn take(&mut self, leaves: Vec<Leaf>) -> Option<Term> {
        let (mut whole, near): (Vec<Leaf>, _) = leaves.into_iter().partition(|leaf| leaf.rows.others().is_empty());
        whole.sort_by_cached_key(|leaf| (leaf.term.burden(), leaf.cost));
        self.near.extend(near);
        self.first_right(whole.into_iter().map(|leaf| leaf.term))
    }

    /// A sample that has let wrong formulas through is no ground for the dearer work, unless it `is_last`.
    async fn run(&mut self, is_last: bool) -> Result<Option<Term>> {
        let mut right: Vec<Term> = Vec::new();
        // Of two that weigh the same, the later has fewer terms on the other side.
        let plainest = |right: &[Term]| right.iter().rev().min_by_key(|formula| formula.burden()).cloned();
        for cost in 1..=DEAREST_KEPT {
            right.extend(self.try_cost(cost).await?);
            if let Some(found) = plainest(&right).filter(|found| found.burden() <= PLAIN) {
                return Ok(Some(found));
            }
            // A sequence is about as much to take in as two more symbols.
            let keys =
                if cost == DEAREST_KEPT { cost - 2..cost } else { cost.saturating_sub(2)..cost.saturating_sub(1) };
            for cost in keys {
                if let Some(found) = self.try_keys(cost).await? {
                    right.insert(0, found);
                    return Ok(plainest(&right));
                }
            }
        }
        if right.is_empty()
            && let Some(grid) = self.search.by_grid()
        {
            return Ok(Some(grid));
        }
        self.job.tick().await?;
        let cases = Cases::new(&self.bank, std::mem::take(&mut self.near), &self.wanted);
        let with_cases = cases.formulas(self.search.most_splits, self.job).await?;
        let with_cases = self.first_right(with_cases);
        let found = plainest(&with_cases.into_iter().chain(right).collect::<Vec<_>>());
        if found.as_ref().map_or(!(self.misses.is_empty() || is_last), |found| found.size() <= 2 * PLAIN) {
            return Ok(found);
        }
        match self.try_dearest().await?.into_iter().chain(found).min_by_key(|formula| formula.burden()) {
            None if self.search.most_splits > 1 => self.try_the_rest(&cases).await,
            found => Ok(found),
        }
    }

    async fn try_cost(&mut self, cost: usize) -> Result<Option<Term>> {
        for recipes in self.bank.recipes(cost).chunks(256) {
            self.job.tick().await?;
            if !self.bank.is_full() {
                recipes.iter().for_each(|&recipe| self.bank.add(recipe, cost));
            }
        }
        let (entries, mut leaves) = (&self.bank.entries, Vec::new());
        let partners = &entries[..self.bank.of_cost(3).end.min(if self.wanted.is_yes_or_no { 160 } else { 0 })];
        for place in self.bank.of_cost(cost) {
            if place % 32 == 0 {
                self.job.tick().await?;
            }
            leaves.extend(self.wanted.leaves_of(&entries[place], Patience(2, 3)));
            for partner in partners.iter().take(place) {
                self.wanted.add_leaves_of_pair(partner, &entries[place], Patience(2, 5), &mut leaves);
            }
        }
        Ok(self.take(leaves))
    }

    async fn try_keys(&mut self, cost: usize) -> Result<Option<Term>> {
        let mut found: Vec<Term> = Vec::new();
        for entry in &self.bank.entries[self.bank.of_cost(cost)] {
            self.job.tick().await?;
            let mut by_key = FxHashMap::default();
            let mut pairs = entry.values.iter().zip(&self.wanted.values);
            // With one number, any other key that tells rows apart is that number in disguise.
            let is_in_disguise =
                cost > 2 && self.search.words.0.len() == 1 && entry.values.iter().any(|&key| key > 100);
            if !is_in_disguise
                && pairs.all(|(&key, wanted)| key != NONE && *by_key.entry(key).or_insert(wanted) == wanted)
            {
                found.extend(self.search.by_sequence(entry));
            }
        }
        Ok(found.into_iter().min_by_key(|formula| formula.size()))
    }

    async fn try_dearest(&mut self) -> Result<Option<Term>> {
        let (cost, mut leaves) = (DEAREST_KEPT + 1, Vec::new());
        for recipes in self.bank.recipes(cost).chunks(1_024) {
            self.job.tick().await?;
            for &recipe in recipes {
                let mut first = [0; FIRST_LOOK];
                self.bank.fill(recipe, &mut first);
                let is_promising = match self.wanted.is_yes_or_no {
                    true => !self.wanted.tests(&first, Patience::NONE).is_empty(),
                    false => !self.wanted.scalings(&first, Patience::NONE).is_empty(),
                };
                if is_promising {
                    let mut entry = Entry { term: self.bank.term(recipe), cost, values: [0; SAMPLE] };
                    self.bank.fill(recipe, &mut entry.values);
                    leaves.extend(self.wanted.leaves_of(&entry, Patience::NONE));
                }
            }
        }
        Ok(self.take(leaves))
    }

    /// Settles one case, and searches afresh on the rows that are left.
    async fn try_the_rest(&mut self, cases: &Cases) -> Result<Option<Term>> {
        let (search, first) = (self.search, Rows::of(|place| self.wanted.values[place] == self.wanted.values[0]));
        let is_mixed = |own: &Leaf| {
            own.rows.count() >= SAMPLE / 5
                && [first, first.others()].iter().all(|side| own.rows.and(*side).count() >= 4)
        };
        // Such as a heap of 0, or a goal that is passed.
        let ending = |side: Rows| {
            cases
                .first_cases(|own| own.cost <= 3 && own.rows.count() >= SAMPLE / 12 && own.rows.and(side).is_empty(), 3)
        };
        let holds = |[condition, answer]: &[Term; 2]| {
            search
                .rows
                .iter()
                .all(|row| condition.at(row).is_some_and(|holds| holds == 0 || answer.at(row) == Some(row.value)))
        };
        let firsts = [cases.first_cases(is_mixed, 12), ending(first), ending(first.others())]
            .map(|all| all.into_iter().find(holds));
        let mut found = Vec::new();
        self.bank.entries = Vec::new();
        for [condition, answer] in firsts.into_iter().flatten() {
            let rows: Vec<Row> = search.rows.iter().filter(|row| condition.at(row) == Some(0)).cloned().collect();
            let rest = Search { rows: &rows, most_splits: search.most_splits - 1, ..search };
            found.extend(Box::pin(rest.run(self.job)).await?.map(|rest| Arc::new(Expr::If(condition, answer, rest))));
        }
        Ok(found.into_iter().min_by_key(|formula| formula.size()))
    }
}
