//! The command line. `docs/command-line.md` is its manual.

mod arguments;
mod export;
mod progress;
mod solve;
mod table;

use crate::api::Error;
use crate::app::{self, Opening};
use crate::catalog;
use crate::error::Fault;
use crate::explain::pattern;
use crate::lesson::Lesson;
use crate::solve::Planner;
use crate::text::prose::counted;
use crate::work::finish;
use arguments::{Arguments, Command};
use clap::Parser;
use progress::with_progress;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

/// Why a command did not finish.
enum Failure {
    Refused(Fault),
    Output(io::Error),
    /// Some lines of a file were bad, and each has been reported.
    BadLines,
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
    #[cfg(windows)]
    join_console();
    match execute(Arguments::parse().command) {
        Ok(()) => ExitCode::SUCCESS,
        Err(Failure::Output(error)) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(Failure::Output(error)) => {
            complain(&format!("The output could not be written: {error}."));
            ExitCode::FAILURE
        }
        Err(Failure::BadLines) => ExitCode::from(2),
        Err(Failure::Refused(error)) => {
            let error = Error::of(error);
            complain(&error);
            ExitCode::from(if matches!(error, Error::System(_) | Error::Cancelled) { 1 } else { 2 })
        }
    }
}

#[cfg(windows)]
#[allow(unsafe_code)]
fn join_console() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: the call takes no pointer, and fails harmlessly where there is no console to join.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

fn complain(message: &dyn std::fmt::Display) {
    // With standard error closed there is nobody left to tell.
    let _ = writeln!(io::stderr(), "nimscope: {message}");
}

fn execute(command: Option<Command>) -> Result<(), Failure> {
    let out = &mut BufWriter::with_capacity(1 << 16, io::stdout());
    match command {
        None => app::open_window(Opening::AsItWas)?,
        Some(Command::Open { what }) => app::open_window(opening(&what)?)?,
        Some(Command::Solve { file: Some(path), method, json, .. }) => solve::each_line(&path, method, json, out)?,
        Some(Command::Solve { game, method, json, .. }) => solve::one(&game.join(" "), method, json, out)?,
        Some(Command::Table { game, from }) => table::run(&game.read()?, from, out)?,
        Some(Command::Pattern { game, json }) => {
            let game = game.read()?;
            let found = with_progress(|job| finish(pattern::find(&Planner::new(&game), job)))?;
            if json { write_json(&found, out) } else { writeln!(out, "{game}: {}", found.statement) }?;
        }
        Some(Command::Export(request)) => with_progress(|job| export::run(&request, job))?,
        Some(Command::Check { lesson }) => {
            let lesson = with_progress(|job| finish(Lesson::open(&lesson, job)))?;
            let questions = lesson.steps.iter().filter(|step| step.question.is_some()).count();
            writeln!(
                out,
                "“{}” is a valid lesson: {}, {}.",
                lesson.title,
                counted(lesson.steps.len() as u64, "step"),
                counted(questions as u64, "question")
            )?;
        }
    }
    Ok(out.flush()?)
}

fn opening(words: &[String]) -> Result<Opening, Fault> {
    let line = words.join(" ");
    let path = Path::new(&line);
    match catalog::read(&line) {
        Ok(game) => Ok(Opening::Game(game)),
        Err(_) if path.is_file() || crate::export::ending(path) == "toml" => {
            with_progress(|job| finish(Lesson::open(path, job))).map(Opening::Lesson)
        }
        Err(error) => Err(error),
    }
}

fn write_json(value: &impl serde::Serialize, out: &mut dyn Write) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}
