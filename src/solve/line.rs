//! Tables and formulas for games on one number.

use crate::error::{Result, not_applicable, past_limit};
use crate::game::{Outcome, Rules};
use crate::method::Method;
use crate::solve::period::{self, Cycle};
use crate::solve::{Grundy, Losses, table};
use crate::store::{Bits, Packed};
use crate::text::prose::grouped;
use crate::work::Job;
use std::sync::Arc;

/// How many positions the search for a period examines.
pub const PERIOD_BUDGET: u64 = 1 << 27;
/// A search this short is cheaper than deciding whether to make it.
pub const QUICK_BUDGET: u64 = 1 << 14;
/// How far Grundy values go where they have no formula.
pub const GRUNDY_LIMIT: u64 = 1_000_000;
/// The least that a pattern is looked for in.
pub const LEAST_EXAMINED: u64 = 1_000;

/// The losses among 0..=last, each computed from the ones before it.
pub fn losses(rules: &dyn Rules, last: u64, job: &Job) -> Result<Arc<Bits>> {
    rules.check_table(0, last)?;
    rules.fast_losses(last, job).unwrap_or_else(|| plain_losses(rules, last, job)).map(Arc::new)
}

pub fn plain_losses(rules: &dyn Rules, last: u64, job: &Job) -> Result<Bits> {
    let first = rules.axis().first;
    let mut words = Bits::blank_words(last + 1)?;
    for (n, outcome) in (first..=last).zip(table::fill(rules, last.saturating_sub(first), true, job, |_, _| true)?) {
        if outcome == Outcome::Loss {
            Bits::set(&mut words, n);
        }
    }
    Ok(Bits::new(words, last + 1))
}

pub fn grundy_table(rules: &dyn Rules, last: u64, job: &Job) -> Result<Arc<Packed>> {
    rules.fast_grundy(last, job).unwrap_or_else(|| table::grundy(rules, last, job)).map(Arc::new)
}

/// Builds ever longer tables until one proves a cycle or reaches `budget`.
fn grow_until_periodic<T>(
    window: u64,
    budget: u64,
    job: &Job,
    build: impl Fn(u64) -> Result<T>,
    value: impl Fn(&T, u64) -> u64,
) -> Result<(T, Option<Cycle>)> {
    let mut last = LEAST_EXAMINED.max(window.saturating_mul(4)).min(budget);
    loop {
        let table = build(last)?;
        let cycle = period::find(last + 1, window, |n| value(&table, n), job)?;
        if cycle.is_some() || last == budget {
            return Ok((table, cycle));
        }
        last = if last * 16 > budget { budget } else { last * 8 };
    }
}

/// A proved period, or else the table up to `budget`.
pub fn periodic_losses(rules: &dyn Rules, window: u64, budget: u64, job: &Job) -> Result<Losses> {
    let (bits, cycle) =
        grow_until_periodic(window, budget, job, |last| losses(rules, last, job), |bits, n| bits.get(n).into())?;
    Ok(cycle.map_or_else(|| Losses::Table(bits.clone()), |cycle| Losses::Periodic(bits.clone(), cycle)))
}

/// A theorem, or a period that `budget` positions prove.
pub fn formula_within(rules: &dyn Rules, budget: u64, job: &Job) -> Result<Option<Losses>> {
    Ok(match (rules.theorem(), rules.window()) {
        (Some(theorem), _) => Some(Losses::Rule(theorem.rule)),
        (None, Some(window)) => Some(periodic_losses(rules, window, budget, job)?).filter(Losses::is_formula),
        (None, None) => None,
    })
}

pub fn formula(rules: &dyn Rules, job: &Job) -> Result<Losses> {
    formula_within(rules, PERIOD_BUDGET, job)?.ok_or_else(|| match rules.window() {
        Some(_) => past_limit!("{}", no_period()).instead(Method::Table),
        None => not_applicable!("Nimscope has no formula for these rules.").instead(Method::Table),
    })
}

fn no_period() -> String {
    format!(
        "The outcomes do not repeat within {} positions, which is the limit of the search for a period.",
        grouped(PERIOD_BUDGET)
    )
}

/// The quickest way to the outcomes up to `last`.
pub fn quickest(rules: &dyn Rules, last: u64, job: &Job) -> Result<Losses> {
    if let Some(theorem) = rules.theorem() {
        return Ok(Losses::Rule(theorem.rule));
    }
    if let Some(window) = rules.window() {
        let found = periodic_losses(rules, window, last.clamp(QUICK_BUDGET, PERIOD_BUDGET), job)?;
        if found.is_formula() || last <= PERIOD_BUDGET {
            return Ok(found);
        }
        rules.check_table(0, last).map_err(|error| past_limit!("{} {error}", no_period()))?;
    }
    losses(rules, last, job).map(Losses::Table)
}

/// Normal-play Grundy values: a theorem, a period that `budget` positions prove, or else a table
/// that reaches `last` or the limit.
pub fn grundy(rules: &dyn Rules, last: u64, budget: u64, job: &Job) -> Result<Grundy> {
    if let Some(formula) = rules.theorem().and_then(|theorem| theorem.grundy) {
        return Ok(Grundy::Formula(formula));
    }
    let last = last.min(GRUNDY_LIMIT);
    let Some(window) = rules.window() else { return grundy_table(rules, last, job).map(Grundy::Table) };
    // A mex reads every move, so many amounts shorten the search.
    let affordable = 2_000_000_000 / rules.moves(&crate::game::Position::number(window)).len().max(1);
    let budget = budget.min(affordable).max(last).max(QUICK_BUDGET);
    let (values, cycle) =
        grow_until_periodic(window, budget, job, |last| grundy_table(rules, last, job), |values, n| values.get(n))?;
    Ok(cycle.map_or_else(|| Grundy::Table(values.clone()), |cycle| Grundy::Periodic(values.clone(), cycle)))
}

/// Grundy values to go with outcomes that are already known, at about their cost.
pub fn grundy_beside(rules: &dyn Rules, last: u64, job: &Job) -> Result<Option<Grundy>> {
    rules.has_grundy().then(|| grundy(rules, last, last.min(1 << 23), job)).transpose()
}
