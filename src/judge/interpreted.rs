//! A solution in Python: finding it in a text, and asking it.

use super::candidate::{Candidate, MOST_PRINTED, Reply, accepted, at_line, possible_puzzles};
use super::{Got, Input, Puzzle, language};
use crate::error::{Fault, Result, bad_input};
use crate::python::recording::Recording;
use crate::python::{self, Budget, Import, Module, Program, Progress};
use crate::text::prose::shortened;
use crate::work::{Deadline, Job};
use std::sync::Arc;

/// A small input always gets this many steps, and a large one ten times what a small one gets.
const FEWEST_STEPS: u64 = 100_000;

pub struct Interpreted<'a> {
    pub puzzle: &'static Puzzle,
    text: String,
    /// As the top level left it.
    imported: Module,
    /// As the calls so far have left it.
    module: Module,
    /// For the next small input. It falls each time that the solution gives out, so that there is time to try every
    /// input, and rises with what its answers take.
    steps_allowed: u64,
    /// Of the last call, if it was watched.
    recording: Recording,
    deadline: Deadline,
    job: &'a Job,
}

fn fault_of(error: &python::Error, line: Option<u32>) -> Fault {
    at_line(bad_input!("{}", error.sentence()), error.line.or(line))
}

fn cannot_check(fault: Fault) -> Fault {
    fault.and("So it cannot check this solution.")
}

fn as_python_2(error: &python::Error, text: &str) -> Option<Fault> {
    let habit = language::python_2_habit(&error.to_string(), text)?;
    let fault = bad_input!("This is Python 2, and Nimscope cannot check that. {habit} ({error})");
    Some(at_line(fault, error.line))
}

/// An error that leaves no solution to call.
fn refusal_of(error: &python::Error, text: &str) -> Fault {
    as_python_2(error, text).unwrap_or_else(|| {
        if error.message.starts_with("Nimscope") {
            return cannot_check(fault_of(error, None));
        }
        fault_of(error, None).and("So Nimscope cannot check this solution.")
    })
}

fn budget_of(job: &Job) -> Budget {
    // The usual memo of the largest input must fit.
    Budget::times(job.budget()).on_page_within(128)
}

/// Runs the top level, and finds the solution to the first of these puzzles that has one.
async fn import(
    program: &Arc<Program>,
    text: &str,
    puzzles: &[&'static Puzzle],
    job: &Job,
) -> Result<Option<(&'static Puzzle, Module)>> {
    let names: Vec<&str> = puzzles.iter().map(|puzzle| puzzle.function).collect();
    let mut import = Import::new(program, &names, budget_of(job));
    let deadline = Deadline::from_now(job);
    let ending = loop {
        deadline.check().map_err(|late| at_line(late, import.line()).and("So Nimscope cannot check this solution."))?;
        job.tick().await?;
        match import.run() {
            Ok(Progress::Paused) => {}
            ending => break ending,
        }
    };
    if let Some(printed) = import.take_printed() {
        job.print(&printed);
    }
    let module = ending.and_then(|_| import.finish()).map_err(|error| refusal_of(&error, text))?;
    Ok(module.map(|module| (puzzles[module.which], module)))
}

async fn find(
    program: &Arc<Program>,
    text: &str,
    wanted: Option<&'static Puzzle>,
    job: &Job,
) -> Result<(&'static Puzzle, Module)> {
    let puzzles = possible_puzzles(text, wanted);
    // A name that is spelt exactly would otherwise come before the wanted one.
    if let [first, _, ..] = puzzles[..]
        && Some(first) == wanted
        && let Some(own) = import(program, text, &[first], job).await?
    {
        return Ok(own);
    }
    let (found, module) = import(program, text, &puzzles, job).await?.unzip();
    Ok((accepted(found, wanted)?, module.expect("a solution was found")))
}

impl<'a> Interpreted<'a> {
    /// The solution in a text: to this puzzle, or else to any.
    pub async fn read(
        text: &str,
        puzzle: Option<&'static Puzzle>,
        compile: fn(&str) -> std::result::Result<Program, python::Error>,
        job: &'a Job,
    ) -> Result<Self> {
        let text = crate::text::without_fences(text).to_string();
        let program = compile(&text)
            .map_err(|error| language::other_than_python(&text).unwrap_or_else(|| fault_of(&error, None)))?;
        let (puzzle, module) = find(&Arc::new(program), &text, puzzle, job).await?;
        let steps_allowed = Self::most_steps(job);
        Ok(Self {
            puzzle,
            text,
            imported: module.clone(),
            module,
            steps_allowed,
            recording: Recording::default(),
            deadline: Deadline::from_now(job),
            job,
        })
    }

    /// There are a thousand small inputs, and a slow solution must give out before the time is up.
    fn most_steps(job: &Job) -> u64 {
        budget_of(job).steps / 10
    }

    /// An exception of the top level that has no bearing on the answers.
    pub fn raised_on_import(&self) -> Option<Fault> {
        self.imported.raised.as_ref().map(|error| fault_of(error, None))
    }

    async fn call(&mut self, input: &Input, most_steps: Option<u64>) -> Result<Reply> {
        let factor = if input.is_large { 10 } else { 1 };
        self.module.machine().allow_steps((self.steps_allowed * factor).min(most_steps.unwrap_or(u64::MAX)));
        let mut ending = self.module.begin_call(&input.arguments()).map(|()| Progress::Paused);
        let machine = self.module.machine();
        let (before, mut printed) = (machine.steps(), String::new());
        while matches!(ending, Ok(Progress::Paused)) {
            self.deadline.check()?;
            self.job.tick().await?;
            ending = machine.run();
            printed.extend(machine.take_printed().map(|more| shortened(&more, MOST_PRINTED)));
            printed.truncate(printed.floor_char_boundary(MOST_PRINTED));
        }
        let mut steps = (machine.steps() - before).max(1) as u64;
        self.recording = machine.take_recording();
        let got = match ending {
            Ok(_) => {
                let answer = self.module.answer();
                Got::returned(self.puzzle.asks, answer.value, answer.is_true, answer.text)
            }
            Err(error) => self.failure(&error, input)?,
        };
        if matches!(got, Got::GaveOut(_)) {
            steps = steps.max(most_steps.unwrap_or_default().min(self.steps_allowed * factor));
        }
        self.steps_allowed = match got {
            Got::GaveOut(_) => (self.steps_allowed / 4).max(FEWEST_STEPS),
            _ => self.steps_allowed.max(32 * steps).min(Self::most_steps(self.job)),
        };
        // It may have left its memo half made, or its memory full.
        if matches!(got, Got::GaveOut(_) | Got::Endless(_)) {
            self.module = self.imported.clone();
        }
        Ok(Reply { got, steps, printed })
    }

    /// The same, line by line up to so many steps, if it was compiled for that.
    pub async fn record(&mut self, input: &Input, most_steps: usize) -> Result<(Reply, Recording)> {
        self.module.machine().watch(most_steps);
        self.call(input, None).await.map(|reply| (reply, std::mem::take(&mut self.recording)))
    }

    /// As if it had been asked nothing yet.
    pub fn start_afresh(&mut self) {
        self.module = self.imported.clone();
    }

    fn failure(&self, error: &python::Error, input: &Input) -> Result<Got> {
        let fault = fault_of(error, self.module.line);
        match error.cause {
            python::Cause::Raised(_) => as_python_2(error, &self.text).map_or(Ok(Got::Exception(fault)), Err),
            python::Cause::TooDeep if !input.is_large && self.module.would_have_caught_it() => {
                let fault = bad_input!("Nimscope cannot run a recursion that is ended by catching RecursionError.");
                Err(cannot_check(at_line(fault, error.line)))
            }
            python::Cause::TooDeep if !input.is_large => Ok(Got::Endless(fault)),
            python::Cause::TooDeep | python::Cause::Exhausted => Ok(Got::GaveOut(fault)),
            _ => Err(refusal_of(error, &self.text)),
        }
    }
}

impl Candidate for Interpreted<'_> {
    async fn ask(&mut self, input: &Input, is_alone: bool, most_steps: Option<u64>) -> Result<Reply> {
        if !is_alone {
            return self.call(input, most_steps).await;
        }
        let used = std::mem::replace(&mut self.module, self.imported.clone());
        let alone = self.call(input, most_steps).await;
        self.module = used;
        alone
    }
}
