//! Checks a student's solution to one of the puzzles against the solver, input by input.

mod candidate;
mod language;
mod puzzles;
mod report;
mod theories;

pub use puzzles::{Input, Puzzle};
pub use report::{Got, Report, Trial};

use crate::error::{Cause, Fault, Result};
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::solution::solution;
use crate::work::Job;
use candidate::Candidate;
use puzzles::PUZZLES;
use web_time::Instant;

/// Whether a text is meant as a solution, in whatever language.
pub fn is_solution(text: &str) -> bool {
    let plain = text.replace(['_', ' '], "").to_lowercase();
    let defines = |name: &str| ["(", "="].iter().any(|next| plain.contains(&(name.to_lowercase() + next)));
    (PUZZLES.iter().any(|puzzle| defines(puzzle.function)) || plain.contains("classsolution"))
        && crate::catalog::rule("rule", text).is_err()
}

/// The puzzle whose function the text mentions last.
pub fn puzzle_of(text: &str) -> Option<&'static Puzzle> {
    let mentioned = PUZZLES.iter().filter_map(|puzzle| Some((puzzle.last_mention_in(text)?, puzzle)));
    mentioned.max_by_key(|&(place, _)| place).map(|(_, puzzle)| puzzle)
}

/// Fails only if there is nothing to call, or on being cancelled.
pub async fn check(text: &str, puzzle: Option<&'static Puzzle>, job: &Job, publish: &dyn Fn(Report)) -> Result<Report> {
    let mut candidate = Candidate::read(text, puzzle, job).await?;
    let puzzle = candidate.puzzle;
    let mut report = Report::new(puzzle, candidate.raised_on_import());
    let inputs = puzzle.inputs();
    let mut planner = Planner::new(&inputs[0].game());
    let mut published = Instant::now();
    for (place, input) in inputs.iter().enumerate() {
        job.checkpoint("Checking your solution", place as u64, inputs.len() as u64).await?;
        // A large input may take seconds, so what is known shows first.
        if published.elapsed().as_millis() > 100 || input.is_large && !inputs[place - 1].is_large {
            publish(report.clone());
            published = Instant::now();
        }
        planner = planner.turned_to(&input.game());
        let truth = solution(&planner, Method::Auto, job).await?.outcome;
        let tried = async {
            let (got, steps) = candidate.ask(input).await?;
            let mut trial = Trial { input: input.clone(), truth, got, steps, is_right_alone: false };
            trial.is_right_alone = report.would_name(&trial) && candidate.is_right_alone(&trial).await?;
            Ok::<_, Fault>(trial)
        };
        match tried.await {
            Ok(trial) => report.trials.push(trial),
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
