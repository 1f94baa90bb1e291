//! The formula of a built-in game: its pattern where that is proved, and otherwise what the search finds.

use super::bank::Vocabulary;
use super::evidence::{Confirmed, confirmed};
use super::expr::{Expr, Row, of_sequence};
use super::layout::Layout;
use super::sequence::Sequence;
use super::{Finding, Of, Target, python, words};
use crate::error::Result;
use crate::explain::pattern::{self, Pattern, Status};
use crate::game::{Counting, Game, Over, Range, Setting};
use crate::solve::Planner;
use crate::solve::line_tables::LEAST_EXAMINED;
use crate::solve::survey::{Filter, Survey};
use crate::store::Datum;
use crate::work::{Job, within};
use std::sync::Arc;
use std::time::Duration;

const SIZES: u64 = 12_000;

async fn pattern_of(game: &Game, job: &Job) -> Result<Pattern> {
    let planner = Planner::new(game);
    if game.counting() == Counting::Down {
        return pattern::find(&planner, job).await;
    }
    Ok(pattern::examine(&planner, LEAST_EXAMINED, job).await?.pattern(game, Counting::Down))
}

/// What the proof covers, as a sequence. The values before its period come from the rows.
fn proved(pattern: &Pattern, rows: &[Row], target: Target) -> Option<Sequence> {
    let value =
        |key: u64| rows.get(usize::try_from((key as i64 - rows[0].numbers[0]).max(0)).ok()?).map(|row| row.value);
    if let (Target::Grundy, Some(period), Some(start)) = (target, pattern.grundy_period, pattern.grundy_starts_at) {
        let late = start.max(rows[0].numbers[0] as u64);
        let cycle =
            (0..period).map(|rest| value(late + (rest + period - late % period) % period)).collect::<Option<_>>()?;
        return Some(Sequence::Periodic { early: (0..start).map(value).collect::<Option<_>>()?, cycle, rise: 0 });
    }
    let is_sure = matches!(pattern.status, Status::Proved | Status::Theorem)
        && pattern.exceptions.as_ref().is_none_or(Vec::is_empty);
    let start = pattern.starts_at.filter(|&start| is_sure && target == Target::Loses && value(start).is_some())? as i64;
    let early = rows
        .iter()
        .take_while(|row| row.numbers[0] < start)
        .filter(|row| row.value == 1)
        .map(|row| row.numbers[0])
        .collect();
    let residues = pattern.losing_residues.as_ref()?.iter().map(|&rest| rest as i64).collect();
    Some(Sequence::Residues {
        early,
        start: if start <= rows[0].numbers[0] { 0 } else { start },
        period: pattern.period?,
        residues,
    })
}

pub async fn find(game: &Game, of: Option<Of>, job: &Job) -> Result<Finding> {
    let key = &game.spec.kind.size_key;
    let Some((_, Setting::Numbers(heaps))) = game.spec.setting(key) else {
        return Ok(Finding::none(game, "This game has no size to find a formula in."));
    };
    let is_of_parts = heaps.len() > 1 || game.offers.heaps.is_some();
    if heaps.len() > 1 && game.spec.setting("last").is_some_and(|(_, last)| *last != Setting::Choice("wins".into())) {
        return Ok(Finding::none(game, "Where the last move loses, a formula is sought for one heap only."));
    }
    let one = game.at(game.spec.smallest_size())?;
    let last = one.offers.sweep.as_ref().map_or(SIZES, |sweep| sweep.last());
    let range = Range::new(
        &one.spec,
        vec![Over { key: key.clone(), first: one.spec.smallest_size().into(), last: last.into() }],
    )?;
    let (mut survey, mut answers) = (Survey::new(&one, &range, Filter::default()), Vec::new());
    while let Some(answer) = survey.next(job).await? {
        answers.push((survey.values()[0] as i64, answer));
    }
    let target = Target::of(
        if is_of_parts { Of::Grundy } else { of.unwrap_or(Of::Outcome) },
        answers.iter().map(|&(_, answer)| answer),
    )?;
    let row = |&(size, answer): &(i64, _)| {
        Some(Row { numbers: [size].into_iter().collect(), value: target.value(answer)?, ..Row::default() })
    };
    let rows: Vec<Row> = answers.iter().filter_map(row).collect();
    let pattern = within(Duration::from_secs(5), job, async |job| pattern_of(&one, job).await).await?;
    let by_proof = pattern.as_ref().and_then(|pattern| Some((proved(pattern, &rows, target)?, pattern.status)));
    let by_proof = by_proof.map(|(sequence, status)| (of_sequence(sequence, Arc::new(Expr::Number(0))), status));
    let (found, status) = match by_proof
        .filter(|(formula, _)| rows.iter().all(|row| formula.at(row) == Some(row.value)))
    {
        Some((formula, status)) => (Some(Confirmed { formula, fitted: rows.len(), confirmed: 0 }), status),
        None => (confirmed(rows, &Vocabulary::new(1, 0..0, false), target == Target::Loses, job).await?, Status::Seen),
    };
    let Some(found) = found else { return Ok(Finding::not_found(game, target)) };
    let layout = Layout::of(&Datum::Int(0), &["n".into()], Vec::new(), false);
    let of_heap = python::guess(&found.formula, target, &layout, false, &|_| false);
    let mut headline = words::in_words(
        &found.formula,
        target,
        &layout,
        "the first player",
        &if key == "n" { String::new() } else { format!("with n for {key}, ") },
    );
    let guess = if heaps.len() > 1 || is_of_parts && of != Some(Of::Grundy) {
        headline += " The first player loses exactly when the heaps' values XOR to 0.";
        let ending = if of == Some(Of::Grundy) { "" } else { " != 0" };
        format!(
            "{}\n\ndef guess(*heaps):\n    total = 0\n    for n in heaps:\n        total ^= value(n)\n    return total{ending}\n",
            of_heap.replacen("guess", "value", 1)
        )
    } else {
        of_heap
    };
    // The same Python says what it predicts, at any size.
    let start = if heaps.len() > 1 || guess.contains("*heaps") {
        format!("({},)", crate::text::prose::joined(heaps, ", "))
    } else {
        heaps[0].to_string()
    };
    let rule = crate::catalog::rule("formula", &format!("start = {start}\ndef moves(n): pass\n"))?;
    let mut finding = Finding::of(game, status, headline, guess, &found, &layout);
    finding.predicts = finding.prediction(&crate::game::Spec::first_example(&rule), job).await?;
    Ok(finding)
}
