//! Checks a student's solution to one of the puzzles against the solver, input by input.

mod language;
mod puzzles;
mod report;
mod theories;

pub use puzzles::{Input, Puzzle};
pub use report::{Got, Report, Trial};

use crate::error::{Cause, Fault, Result, bad_input};
use crate::method::Method;
use crate::python::{self, Budget, Excerpt, Machine, Progress};
use crate::solve::Planner;
use crate::solve::solution::solution;
use crate::work::{Deadline, Job};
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
    let plain = text.replace('_', "").to_lowercase();
    let mentioned = PUZZLES.iter().filter_map(|puzzle| Some((plain.rfind(&puzzle.function.to_lowercase())?, puzzle)));
    mentioned.max_by_key(|&(place, _)| place).map(|(_, puzzle)| puzzle)
}

fn fault_at(error: &python::Error, line: Option<u32>) -> Fault {
    let fault = bad_input!("{}", error.sentence());
    line.map_or(fault.clone(), |line| fault.at(format!("Line {line}"))).on_line(line)
}

/// The solution in a text: to this puzzle, or else to any.
fn read(text: &str, puzzle: Option<&'static Puzzle>) -> Result<(&'static Puzzle, Excerpt)> {
    let text = crate::text::without_fences(text);
    let among = |puzzles: Vec<&'static Puzzle>| -> Result<_> {
        let names: Vec<&str> = puzzles.iter().map(|puzzle| puzzle.function).collect();
        let excerpt = Excerpt::of(&text, &names)
            .map_err(|error| language::other_than_python(&text).unwrap_or_else(|| fault_at(&error, error.line)))?;
        Ok(excerpt.map(|excerpt| (puzzles[excerpt.which], excerpt)))
    };
    if let Some(own) = puzzle.map(|puzzle| among(vec![puzzle])).transpose()?.flatten() {
        return Ok(own);
    }
    match (among(PUZZLES.iter().collect())?, puzzle) {
        (Some(found), None) => Ok(found),
        (Some((other, _)), Some(_)) => {
            Err(bad_input!("This is a solution to {0}. Paste it under Code in the tab of {0}.", other.title))
        }
        (None, _) => {
            let names = PUZZLES
                .iter()
                .filter(|other| puzzle.is_none_or(|puzzle| puzzle == *other))
                .map(|puzzle| puzzle.function.to_owned());
            Err(bad_input!(
                "There is no function {}, in a class Solution or by itself.",
                crate::text::prose::list(names, "or")
            ))
        }
    }
}

/// A solution that can be called.
struct Candidate<'a> {
    excerpt: &'a Excerpt,
    /// None before the top level has run, and after a call that was broken off.
    machine: Option<Machine>,
    deadline: Deadline,
    job: &'a Job,
}

impl Candidate<'_> {
    /// Runs what the machine has begun. A fault ends the whole check, and an error only this input.
    async fn run(&self, machine: &mut Machine) -> Result<std::result::Result<(), python::Error>> {
        loop {
            self.deadline.check()?;
            self.job.tick().await?;
            let progress = machine.run();
            machine.take_printed().into_iter().for_each(|printed| self.job.print(&printed));
            if !matches!(progress, Ok(Progress::Paused)) {
                return Ok(progress.map(drop));
            }
        }
    }

    fn fault(&self, error: &python::Error) -> Fault {
        fault_at(error, Some(self.excerpt.own_line(error.line)))
    }

    async fn loaded(&self) -> Result<Machine> {
        // The usual memo of the largest input must fit.
        let mut machine = self.excerpt.machine(Budget::times(self.job.budget()).on_page_within(128));
        self.run(&mut machine).await?.map_err(|error| self.fault(&error))?;
        Ok(machine)
    }

    /// What it gives, and in how many steps.
    async fn ask(&mut self, input: &Input) -> Result<(Got, u64)> {
        let mut machine = match self.machine.take() {
            Some(machine) => machine,
            None => self.loaded().await?,
        };
        let usual = Budget::times(self.job.budget()).steps;
        // There are a thousand small inputs, and a slow solution must give out before the time is up.
        machine.allow_steps(if input.is_large { usual } else { usual / 10 });
        let begun = self.excerpt.begin_call(&mut machine, &input.arguments);
        let before = machine.steps();
        let ended = if begun.is_ok() { self.run(&mut machine).await? } else { begun };
        let steps = (machine.steps() - before).max(1) as u64;
        let got = match ended {
            Ok(()) => {
                let answer = self.excerpt.answer(&machine);
                Got::Answer { can_win: answer.is_true, stand_in: answer.stand_in }
            }
            Err(error) => match error.cause {
                python::Cause::Raised(_) => Got::Exception(self.fault(&error)),
                // It may have left its memo half made, or its memory full.
                python::Cause::Exhausted => return Ok((Got::GaveOut(self.fault(&error)), steps)),
                _ => return Err(self.fault(&error)),
            },
        };
        self.machine = Some(machine);
        Ok((got, steps))
    }

    /// Whether it is right on an input when it has been asked nothing before.
    async fn is_right_alone(&self, trial: &Trial) -> Result<bool> {
        let alone = Candidate { machine: None, ..*self }.ask(&trial.input).await?.0;
        Ok(alone.can_win() == Some(trial.can_win()))
    }
}

/// Fails only if there is nothing to call, or on being cancelled.
pub async fn check(text: &str, puzzle: Option<&'static Puzzle>, job: &Job, publish: &dyn Fn(Report)) -> Result<Report> {
    let (puzzle, excerpt) = read(text, puzzle)?;
    let mut candidate = Candidate { excerpt: &excerpt, machine: None, deadline: Deadline::from_now(job), job };
    candidate.machine = Some(candidate.loaded().await?);
    let mut report = Report::new(puzzle, excerpt.skipped_filler());
    let inputs = puzzle.inputs();
    let mut planner = Planner::new(&inputs[0].game());
    let mut published = Instant::now();
    for (place, input) in inputs.iter().enumerate() {
        job.checkpoint("Checking your solution", place as u64, inputs.len() as u64).await?;
        if report.trials.iter().any(|trial| trial.gave_out() && trial.input.is_at_most(input)) {
            continue;
        }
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
