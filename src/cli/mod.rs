//! The command line. `docs/command-line.md` is its manual.

mod arguments;
mod check;
mod check_solution;
mod export;
mod formula;
mod games;
mod practice;
mod progress;
mod signals;
mod solve;
mod table;

use crate::api::Error;
use crate::app::{self, Opening};
use crate::catalog;
use crate::error::{Cause, Fault};
use crate::explain::pattern;
use crate::judge::program::Program;
use crate::lesson::Lesson;
use crate::solve::Planner;
use crate::solve::survey::Filter;
use crate::work::Job;
use arguments::{Arguments, Command};
use clap::Parser;
use progress::with_progress;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;
use table::Table;

/// Why a command did not finish.
enum Failure {
    Refused(Fault),
    Output(io::Error),
    /// Some lines of a file were bad, and each has been reported.
    BadLines,
    /// A guess is wrong, and that has been reported.
    Counterexample,
}

impl From<Fault> for Failure {
    fn from(error: Fault) -> Self {
        Self::Refused(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        error.downcast().map_or_else(Self::Output, Self::Refused)
    }
}

/// Runs the `nimscope` program on the process's arguments.
pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let has_window = matches!(arguments.command, None | Some(Command::Open { .. }));
    if has_window
        || matches!(arguments.command, Some(Command::Export(_) | Command::Practice(_) | Command::Check { .. }))
    {
        signals::leave_nothing_behind();
    }
    match execute(arguments.command, &Job::with_budget(arguments.budget)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Output(error)) => {
            complain(&format!("The output could not be written: {error}."));
            ExitCode::FAILURE
        }
        Err(Failure::BadLines) => ExitCode::from(2),
        Err(Failure::Counterexample) => ExitCode::from(3),
        Err(Failure::Refused(error)) => {
            let error = with_advice(error);
            complain(&error);
            if has_window {
                app::show_if_unread(&error.to_string());
            }
            ExitCode::from(if matches!(error, Error::System(_) | Error::Cancelled) { 1 } else { 2 })
        }
    }
}

/// A fault with the flag that would help.
fn with_advice(fault: Fault) -> Error {
    Error::of(if fault.cause == Cause::Budget {
        fault.and("If it is meant to take more, raise the budget: --budget 10.")
    } else {
        fault
    })
}

fn suggest_over(fault: Fault) -> Fault {
    fault.and("Name a range with --over NAME=A..B.")
}

fn complain(message: &dyn std::fmt::Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "nimscope: {message}");
}

fn execute(command: Option<Command>, job: &Job) -> Result<(), Failure> {
    let out = &mut BufWriter::with_capacity(1 << 16, io::stdout());
    match command {
        None => app::open_window(Opening::AsItWas)?,
        Some(Command::Open { what }) => app::open_window(opening(&what, job)?)?,
        Some(Command::Solve { file: Some(path), method, json, .. }) => solve::each_line(&path, method, json, out, job)?,
        Some(Command::Solve { game, method, json, .. }) => solve::one(&game, method, json, out, job)?,
        Some(Command::Table { game, from, only, moves_to_end, can_end_in, count }) => {
            let (game, range) = game.read()?;
            let table = Table { game, range, from, filter: Filter { only, moves_to_end, can_end_in } };
            if count { writeln!(out, "{}", table.count(job)?)? } else { table.write(out, job)? }
        }
        Some(Command::Pattern { game, json }) => {
            let found = match game.read()? {
                (game, Some(range)) => with_progress(job, pattern::along::find(&game, &range, job)),
                (game, None) => with_progress(job, pattern::find(&Planner::new(&game), job)),
            }?;
            if json { write_json(&found, out) } else { writeln!(out, "{}: {}", found.game, found.statement) }?;
        }
        Some(Command::Export(request)) => with_progress(job, async { export::run(&request, job) })?,
        Some(Command::Check { what, json, run: Some(command), says }) => {
            check::program(&what, &Program::new(&command, says.as_deref())?, json, out, job)?
        }
        Some(Command::Check { what, json, .. }) => check::run(&what, json, out, job)?,
        Some(Command::Practice(request)) => practice::run(&request, out, job)?,
        Some(Command::Formula { game, of, json }) => formula::run(&game, of, json, out, job)?,
        Some(Command::Games) => games::list(out)?,
    }
    Ok(out.flush()?)
}

fn opening(words: &[String], job: &Job) -> Result<Opening, Fault> {
    let line = words.join(" ");
    let path = Path::new(&line);
    match catalog::read_words(words) {
        Err(_) if path.is_file() && catalog::is_code_path(path) => Ok(Opening::Rule(path.into(), String::new())),
        Ok(game) if catalog::read(&line).is_err() => {
            Ok(Opening::Rule(game.spec.kind.name.trim_matches('"').into(), game.spec.settings_label()))
        }
        Ok(game) => Ok(Opening::Game(game)),
        Err(_) if path.is_file() || crate::export::ending(path) == "toml" => {
            with_progress(job, Lesson::open(path, job)).map(Opening::Lesson)
        }
        Err(error) => catalog::game_named(&line, catalog::kinds()).map(Opening::Game).ok_or(error),
    }
}

fn write_json(value: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
