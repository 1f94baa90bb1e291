//! `check` on a solution to one of the puzzles.

use super::{Failure, with_progress, write_json};
use crate::judge::{self, Got, Input, Report, Trial};
use crate::work::Job;
use serde_json::{Value, json};
use std::io::Write;
use std::path::Path;

/// The file's text, if it is meant as a solution.
pub fn in_file(path: &Path) -> Option<String> {
    let may_be = path.is_file() && crate::export::ending(path) != "toml";
    let is_lesson = |text: &str| text.contains("[[step]]");
    may_be
        .then(|| crate::catalog::read_rule_text(path).ok())?
        .filter(|text| !is_lesson(text) && judge::is_solution(text))
}

pub fn run(name: &str, text: &str, json: bool, out: &mut dyn Write, job: &Job) -> Result<(), Failure> {
    let report = with_progress(job, judge::check(text, None, job, &|_| {})).map_err(|fault| fault.at(name))?;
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
    position: Value,
    expected: bool,
    got: Value,
}

fn as_json(report: &Report) -> Json {
    let line = |input: &Input| input.game().to_string();
    let counterexample = |trial: &Trial| Counterexample {
        game: line(&trial.input),
        position: if let [only] = trial.input.arguments[..] { json!(only) } else { json!(trial.input.arguments) },
        expected: trial.can_win(),
        got: match &trial.got {
            Got::Answer { can_win, .. } => json!(can_win),
            Got::Exception(fault) | Got::Endless(fault) | Got::GaveOut(fault) => json!(fault.to_string()),
        },
    };
    Json {
        checked: report.checked(),
        counterexample: report.wrong().next().map(counterexample),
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
