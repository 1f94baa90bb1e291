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
    let mut values = range.first();
    loop {
        job.checkpoint("Checking", checked.games, range.len() as u64).await?;
        checked.games += 1;
        let compared = match games.solve(&values, job).await {
            Ok((_, current)) => compare_game(current, !values.is_empty(), &mut checked, job).await,
            Err(fault) if goes_on && fault.cause == Cause::BadInput => Ok(None),
            Err(fault) => Err(fault),
        };
        let line = || range.spec_at(spec, &values).unwrap_or_else(|_| spec.clone()).to_string();
        let named = |fault: Fault| if fault.cause == Cause::Cancelled || goes_on { fault } else { fault.at(line()) };
        if let Some([position, expected, got]) = compared.map_err(named)? {
            checked.misses.push(checked.games as usize - 1);
            checked.counterexample.get_or_insert_with(|| Counterexample { game: line(), position, expected, got });
        }
        if (checked.counterexample.is_some() && !goes_on) || !range.advance(&mut values) {
            return Ok(checked);
        }
    }
}

/// A position, the truth, and the guess that differs from it.
type Miss = [Datum; 3];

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
    Ok((expected != got).then(|| [Datum::of(position), expected, got]))
}
