//! Compares a rule file's `guess` with the truth.

use super::rule::Rule;
use super::slips::{Call, slip};
use super::survey::{Current, Games};
use crate::error::{Cause, Fault, Result};
use crate::game::{Answer, Checked, Counterexample, Outcome, Range, Spec};
use crate::python::Program;
use crate::store::{Datum, record};
use crate::work::Job;
use std::sync::Arc;

pub async fn check(program: &Arc<Program>, spec: &Spec, range: &Range, goes_on: bool, job: &Job) -> Result<Checked> {
    let mut games = Games::new(program, spec, &range.keys(), &["guess"]);
    job.print(&super::slips::near_misses(program));
    let mut checked = Checked::default();
    let mut on_the_way = OnTheWay::default();
    let mut values = range.first();
    loop {
        job.checkpoint("Checking", checked.games, range.len() as u64).await?;
        let place = checked.games as usize;
        checked.games += 1;
        let line = || range.spec_at(spec, &values).unwrap_or_else(|_| spec.clone()).to_string();
        let placed = |Miss { position, expected, got, truth }| {
            let varied = range.keys().into_iter().zip(values.iter().copied()).collect();
            Counterexample { game: line(), position, expected, got, place, varied, truth }
        };
        let named = |fault: Fault| if fault.cause == Cause::Cancelled || goes_on { fault } else { fault.at(line()) };
        match games.solve(&values, job).await {
            Ok((_, current)) => {
                if let Some(miss) = compare_game(current, !values.is_empty(), &mut checked, job).await.map_err(named)? {
                    checked.misses.push(place);
                    checked.counterexample.get_or_insert_with(|| placed(miss));
                }
                if goes_on && !values.is_empty() && checked.misses.is_empty() && on_the_way.is_clear() {
                    match compare_new_positions(current, job).await {
                        Err(fault) if fault.cause != Cause::BadInput => return Err(fault),
                        Err(fault) => on_the_way.fault = Some(fault),
                        Ok(miss) => on_the_way.miss = miss.map(placed),
                    }
                }
            }
            Err(fault) if goes_on && fault.cause == Cause::BadInput => {}
            Err(fault) => return Err(named(fault)),
        }
        if (checked.counterexample.is_some() && !goes_on) || !range.advance(&mut values) {
            break;
        }
    }
    // A wrong start comes first, since the picture can show it.
    if checked.counterexample.is_none() {
        checked.counterexample = on_the_way.fault.map_or(Ok(on_the_way.miss), Err)?;
    }
    Ok(checked)
}

/// The first thing that went wrong at a position that is no start.
#[derive(Default)]
struct OnTheWay {
    miss: Option<Counterexample>,
    fault: Option<Fault>,
}

impl OnTheWay {
    fn is_clear(&self) -> bool {
        self.miss.is_none() && self.fault.is_none()
    }
}

struct Miss {
    position: Datum,
    /// The truth, in the form of the guess.
    expected: Datum,
    got: Datum,
    truth: Answer,
}

async fn compare_new_positions(current: &mut Current, job: &Job) -> Result<Option<Miss>> {
    let Current { rule, graph, .. } = current;
    for (position, answer) in graph.newly_solved() {
        job.tick().await?;
        if let Some(miss) = compare(rule, position, answer, &mut 0, job).await? {
            return Ok(Some(miss));
        }
    }
    Ok(None)
}

async fn compare_game(
    current: &mut Current,
    only_the_start: bool,
    checked: &mut Checked,
    job: &Job,
) -> Result<Option<Miss>> {
    let Current { rule, graph, .. } = current;
    let start = rule.start.clone();
    let count = &mut checked.checked;
    if only_the_start {
        // Only a game that splits has several.
        for part in record::each(&start) {
            let answer = graph.answer_of(part).expect("the start is solved");
            if let Some(miss) = compare(rule, part, answer, count, job).await? {
                return Ok(Some(miss));
            }
        }
        return Ok(None);
    }
    checked.positions = graph.len() as u64;
    rule.label(&start, job).await?;
    rule.row(&start, job).await?;
    if !rule.has_guess() {
        return Ok(None);
    }
    for (position, _) in graph.nearest_the_end_first(usize::MAX) {
        let answer = graph.answer_of(position).expect("the graph has solved all its positions");
        job.checkpoint("Checking", *count, graph.len() as u64).await?;
        if let Some(miss) = compare(rule, position, answer, count, job).await? {
            return Ok(Some(miss));
        }
    }
    Ok(None)
}

async fn compare(rule: &mut Rule, position: &[u64], truth: Answer, count: &mut u64, job: &Job) -> Result<Option<Miss>> {
    let Some((got, line)) = rule.guess(position, job).await? else { return Ok(None) };
    let wrong_kind = |message: String| Err(slip(message, line, Some(Call { function: "guess", position })));
    let expected = match (&got, truth.grundy) {
        (Datum::Bool(_), _) => Datum::Bool(truth.outcome == Outcome::Win),
        (Datum::Text(word), _) if Outcome::named(word).is_some() => Datum::Text(truth.outcome.word().into()),
        (Datum::Int(_), _) if let Some(lead) = truth.lead => Datum::Int(lead),
        (Datum::Int(_), Some(grundy)) => Datum::Int(grundy as i64),
        (Datum::Int(_), None) => {
            return wrong_kind(format!(
                "guess gave {got}, which stands for a Grundy value, and this position has none. Give True or False."
            ));
        }
        _ => {
            return wrong_kind(format!(
                "guess gave {got}. It must give True, False, \"win\", \"loss\", \"draw\" or {}.",
                if truth.lead.is_some() { "the lead" } else { "a Grundy value" }
            ));
        }
    };
    *count += 1;
    Ok((expected != got).then(|| Miss { position: Datum::of(position), expected, got, truth }))
}
