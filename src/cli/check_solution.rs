//! `check` on a solution to one of the puzzles.

use super::{Failure, with_progress, write_json};
use crate::error::bad_input;
use crate::judge::{self, Got, Input, Language, Report, Trial};
use crate::store::Datum;
use crate::work::Job;
use std::io::Write;
use std::path::Path;

/// The file's text, if it is meant as a solution.
pub fn in_file(path: &Path) -> Option<String> {
    let may_be = path.is_file() && crate::export::ending(path) != "toml";
    let is_lesson = |text: &str| text.contains("[[step]]");
    may_be.then(|| crate::catalog::read_rule_text(path).ok())?.filter(|text| {
        Language::of_ending(&crate::export::ending(path)).is_some() || !is_lesson(text) && judge::is_solution(text)
    })
}

pub fn run(name: &str, text: &str, json: bool, out: &mut dyn Write, job: &Job) -> Result<(), Failure> {
    // Only the file's ending asks for a compiler, and never what the text looks like.
    let report = match Language::of_ending(&crate::export::ending(Path::new(name))) {
        Some(language) => with_progress(job, judge::compile_and_check(text, language, None, job, &|_| {})),
        None if let Some(language) = Language::of_text(text) => Err(bad_input!(
            "This looks like {}. To have it compiled and run, end the file's name in .cpp or .java.",
            language.name()
        )),
        None => with_progress(job, judge::check(text, None, job, &|_| {})),
    }
    .map_err(|fault| fault.at(name))?;
    // With standard error closed there is nobody to tell.
    let _ = std::io::stderr().write_all(report.printed().as_bytes());
    let is_wrong = report.wrong().next().is_some();
    if let Some(refusal) = report.refusal()
        && !is_wrong
    {
        return Err(refusal.clone().at(name).into());
    }
    if json {
        write_json(&as_json(&report), out)?;
    } else {
        writeln!(out, "{name}: {}.", report.headline())?;
        report
            .named()
            .map(Trial::sentence)
            .chain(report.remarks())
            .try_for_each(|sentence| writeln!(out, "{sentence}"))?;
    }
    out.flush()?;
    if is_wrong { Err(Failure::Counterexample) } else { Ok(()) }
}

#[derive(serde::Serialize)]
struct Json {
    puzzle: u32,
    checked: u64,
    counterexample: Option<Counterexample>,
    ordinary: Option<String>,
    too_slow: Option<String>,
    stopped_at: Option<String>,
    remarks: Vec<String>,
}

#[derive(serde::Serialize)]
struct Counterexample {
    game: String,
    position: Datum,
    expected: Datum,
    got: Datum,
}

fn as_json(report: &Report) -> Json {
    let line = |input: &Input| input.game().to_string();
    let counterexample = |trial: &Trial| Counterexample {
        game: line(&trial.input),
        position: trial.input.position(),
        expected: trial.expected(),
        got: match &trial.got {
            Got::Answer { value: Datum::None, stand_in: Some(returned) } => Datum::Text(returned.clone()),
            Got::Answer { value, .. } => value.clone(),
            Got::Exception(fault) | Got::Endless(fault) | Got::GaveOut(fault) => Datum::Text(fault.to_string()),
        },
    };
    Json {
        puzzle: report.puzzle.number,
        checked: report.checked(),
        counterexample: report.smallest().map(counterexample),
        ordinary: report.first_ordinary().map(|trial| line(&trial.input)),
        too_slow: report.too_slow().map(|trial| line(&trial.input)),
        stopped_at: report.stopped.as_ref().map(|(input, _)| line(input)),
        remarks: report
            .named()
            .filter(|trial| trial.is_right_alone)
            .map(Trial::sentence)
            .chain(report.remarks())
            .collect(),
    }
}
