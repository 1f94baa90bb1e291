//! Checks a student's solution to one of the puzzles against the solver, input by input.

mod blame;
mod candidate;
#[cfg(not(target_arch = "wasm32"))]
mod compiled;
mod inputs;
mod interpreted;
mod language;
mod leave;
mod mentions;
#[cfg(not(target_arch = "wasm32"))]
pub mod program;
mod puzzles;
mod readings;
mod report;
mod theories;
mod watching;

pub use inputs::Input;
pub use language::Language;
pub use leave::Leave;
pub use mentions::{is_solution, puzzle_of};
pub use puzzles::{Puzzle, Takes};
pub use report::{Got, Report, Trial};
pub use watching::{Watched, watch};

use crate::error::{Cause, Result};
use crate::solve::Planner;
use crate::work::Job;
use candidate::{Candidate, Reply};
use interpreted::Interpreted;
use web_time::Instant;

/// Once an answer is wrong, the rest only tell how wrong, and get so many steps between them.
const STEPS_AFTER_A_MISTAKE: u64 = 30_000_000;

/// Checks Python, to this puzzle or else to any. It never runs native code. Fails only if there is nothing to call, or
/// on being cancelled.
pub async fn check(text: &str, puzzle: Option<&'static Puzzle>, job: &Job, publish: &dyn Fn(Report)) -> Result<Report> {
    let candidate = Interpreted::read(text, puzzle, crate::python::compile_for_site, job).await?;
    let report = Report::new(candidate.puzzle, candidate.raised_on_import());
    try_all(candidate, report, job, publish).await
}

/// The same for C++ or Java, with the user's own compiler. Only an explicit request may lead here.
#[cfg(not(target_arch = "wasm32"))]
pub async fn compile_and_check(
    text: &str,
    language: Language,
    puzzle: Option<&'static Puzzle>,
    job: &Job,
    publish: &dyn Fn(Report),
) -> Result<Report> {
    let candidate = compiled::Compiled::build(text, language, puzzle, job)?;
    let report = Report { language: Some(language), ..Report::new(candidate.puzzle, None) };
    try_all(candidate, report, job, publish).await
}

/// A browser has no compiler, and [`check`] says so.
#[cfg(target_arch = "wasm32")]
pub async fn compile_and_check(
    text: &str,
    _: Language,
    puzzle: Option<&'static Puzzle>,
    job: &Job,
    publish: &dyn Fn(Report),
) -> Result<Report> {
    check(text, puzzle, job, publish).await
}

struct Judge<'a, C> {
    candidate: C,
    planner: Option<Planner>,
    job: &'a Job,
}

async fn try_all(candidate: impl Candidate, mut report: Report, job: &Job, publish: &dyn Fn(Report)) -> Result<Report> {
    let mut judge = Judge { candidate, planner: None, job };
    let inputs = report.puzzle.inputs();
    let mut published = Instant::now();
    let mut steps_left = None;
    for (place, input) in inputs.iter().enumerate() {
        job.checkpoint("Checking your solution", place as u64, inputs.len() as u64).await?;
        // A large input may take seconds, so what is known shows first.
        if published.elapsed().as_millis() > 100 || input.is_large && !inputs[place - 1].is_large {
            publish(report.clone());
            published = Instant::now();
        }
        match judge.add_trial(input, steps_left, &mut report, publish).await {
            Ok(Some(steps)) if report.smallest().is_some() => {
                steps_left = Some(steps_left.map_or(STEPS_AFTER_A_MISTAKE, |left: u64| left.saturating_sub(steps)))
            }
            Ok(Some(_)) => {}
            Ok(None) => {
                report.is_cut_short = true;
                break;
            }
            Err(fault) if fault.cause == Cause::Cancelled => return Err(fault),
            Err(fault) => {
                report.stopped = Some((input.clone(), fault));
                break;
            }
        }
    }
    report.is_finished = true;
    Ok(report)
}

impl<C: Candidate> Judge<'_, C> {
    async fn trial(&mut self, input: &Input, is_alone: bool, most_steps: Option<u64>) -> Result<Trial> {
        let truth = input.truth(&mut self.planner, self.job).await?;
        let Reply { got, steps, printed } = self.candidate.ask(input, is_alone, most_steps).await?;
        Ok(Trial { input: input.clone(), truth, got, steps, printed, is_right_alone: false })
    }

    /// Returns the steps that it took. None if it took all that were left, and so tells nothing.
    async fn add_trial(
        &mut self,
        input: &Input,
        steps_left: Option<u64>,
        report: &mut Report,
        publish: &dyn Fn(Report),
    ) -> Result<Option<u64>> {
        let mut trial = self.trial(input, false, steps_left).await?;
        let steps = trial.steps;
        if steps_left.is_some_and(|left| steps >= left) {
            return Ok(None);
        }
        if !report.would_name(&trial) {
            report.trials.push(trial);
            return Ok(Some(steps));
        }
        trial.is_right_alone = self.trial(input, true, None).await?.is_right();
        report.trials.push(trial.clone());
        publish(report.clone());
        if !trial.is_right_alone && report.wrong().count() == 1 {
            self.shrink(&trial.input, report).await?;
        }
        Ok(Some(steps))
    }

    /// Goes on to a smaller input that is wrong by itself, for as long as there is one.
    async fn shrink(&mut self, input: &Input, report: &mut Report) -> Result<()> {
        let tried: Vec<Vec<i64>> = report.trials.iter().map(|trial| trial.input.numbers.clone()).collect();
        let mut tried = rustc_hash::FxHashSet::from_iter(tried);
        let mut waiting = input.smaller_ones().into_iter();
        let mut steps_left = STEPS_AFTER_A_MISTAKE;
        while steps_left > 0
            && let Some(smaller) = waiting.find(|smaller| tried.insert(smaller.numbers.clone()))
        {
            let trial = self.trial(&smaller, true, Some(steps_left)).await?;
            steps_left = steps_left.saturating_sub(trial.steps.max(2_000));
            if trial.is_wrong() {
                waiting = smaller.smaller_ones().into_iter();
                report.shrunk = Some(trial);
            }
        }
        Ok(())
    }
}
