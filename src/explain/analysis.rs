//! Everything that the window shows of a game's values, in the order in which it can be had.

use crate::error::{Fault, Result};
use crate::explain::pattern::{self, Pattern, Status};
use crate::game::{AxisValues, Game, Series, Shape, Values};
use crate::method::Method;
use crate::solve::line::{self, LEAST_EXAMINED, PERIOD_BUDGET, QUICK_BUDGET};
use crate::solve::{Losses, Sequence, planner};
use crate::work::Job;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Analysis {
    pub values: Option<Arc<dyn Values>>,
    /// For a game on one number, the same values along its axis.
    pub series: Option<Series>,
    pub pattern: Option<Arc<Pattern>>,
    /// Why the opening has no verdict, although smaller positions have theirs.
    pub refusal: Option<Fault>,
}

impl Analysis {
    fn hold(&mut self, sequence: Sequence) {
        // Counting once here builds the table's index off the window's thread.
        sequence.losses.count(0, 0);
        self.series = Some(Arc::new(sequence.losses.clone()));
        self.values = Some(Arc::new(sequence));
    }
}

/// Values for the opening and, in a game on one number, for every position up to `reach`.
pub fn analyse(game: &Game, reach: u64, job: &Job, publish: &dyn Fn(Analysis)) -> Result<Analysis> {
    if game.rules.shape() == Shape::Line {
        return analyse_line(game, reach, job, publish);
    }
    let quickest = planner::values(game, Method::Auto, job)?.values;
    let mut analysis = Analysis { values: Some(quickest.clone()), ..Analysis::default() };
    if !quickest.is_complete() {
        publish(analysis.clone());
        if let Ok(table) = planner::values(game, Method::Table, job) {
            analysis.values = Some(table.values);
        }
    }
    Ok(analysis)
}

fn analyse_line(game: &Game, reach: u64, job: &Job, publish: &dyn Fn(Analysis)) -> Result<Analysis> {
    let rules = &*game.rules;
    let last = rules.axis().start.max(reach).max(LEAST_EXAMINED);
    let mut analysis = Analysis::default();
    let mut losses = match line::formula_within(rules, QUICK_BUDGET, job)? {
        Some(formula) => formula,
        None => {
            let mut partial = None;
            let within_limits = rules.check_table(0, last).is_ok();
            for size in [1 << 14, 1 << 19, 1 << 24]
                .into_iter()
                .filter(|&size| size < last / 8 && (within_limits || size < 1 << 24))
            {
                let table = Losses::Table(line::losses(rules, size, job)?);
                analysis.hold(table.clone().into());
                publish(analysis.clone());
                partial = Some(table);
            }
            match (line::quickest(rules, last, job), partial) {
                (Err(refusal), Some(partial)) if refusal.is_refusal() => {
                    analysis.refusal = Some(refusal);
                    partial
                }
                (result, _) => result?,
            }
        }
    };
    analysis.hold(losses.clone().into());
    publish(analysis.clone());

    let examined = if analysis.refusal.is_some() { game.at(losses.known_to())? } else { game.clone() };
    let (mut pattern, examined) = pattern::of_line(&examined, Some(&losses), job)?;
    if examined.known_to() > losses.known_to() {
        losses = examined;
    }
    analysis.pattern = Some(Arc::new(pattern.clone()));
    analysis.hold(losses.clone().into());
    publish(analysis.clone());

    if rules.has_grundy() {
        let nearby = line::grundy(rules, last.min(losses.known_to()), 0, job)?;
        analysis.hold(Sequence { losses: losses.clone(), grundy: Some(nearby.clone()) });
        publish(analysis.clone());
        let search_on = pattern.status == Status::Proved && !nearby.is_formula();
        let grundy = if search_on { line::grundy(rules, last, PERIOD_BUDGET, job)? } else { nearby };
        pattern.add_grundy(&grundy);
        analysis.pattern = Some(Arc::new(pattern));
        analysis.hold(Sequence { losses, grundy: Some(grundy) });
    }
    Ok(analysis)
}

/// A game's outcomes along its axis, at least up to `last`, for a row beside other games.
pub fn row_of(game: &Game, last: u64, job: &Job) -> Result<Series> {
    if let Some(series) = game.rules.series(job, &|_| {}) {
        return series;
    }
    let losses = line::quickest(&*game.rules, last, job)?;
    losses.count(0, 0);
    Ok(Arc::new(losses))
}
