//! The language against real Python, and against hostile text.

use super::*;
use std::path::Path;
use std::sync::Arc;

/// What a program prints, and how it ends.
fn run_within(source: &str, budget: Budget) -> (String, Result<(), Error>) {
    let program = match compile(source) {
        Ok(program) => Arc::new(program),
        Err(error) => return (String::new(), Err(error)),
    };
    let settings = program.outline.parameters.iter().map(|parameter| parameter.value.clone()).collect();
    let mut machine = Machine::new(&program, settings, budget);
    let ending = loop {
        match machine.run() {
            Ok(Progress::Paused) => {}
            other => break other.map(drop),
        }
    };
    (machine.take_printed(), ending)
}

fn run(source: &str) -> (String, Result<(), Error>) {
    run_within(source, Budget::times(1))
}

#[derive(serde::Deserialize)]
struct Judged {
    name: String,
    source: String,
    output: String,
    error: Option<String>,
}

fn judged(arguments: &[&str]) -> Vec<Judged> {
    let judge = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/python/judge.py");
    let output =
        std::process::Command::new("python3").arg(judge).args(arguments).output().expect("Python is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

/// Asserts that each program prints what Python prints, as far as it is run, and counts those that are refused.
fn refused_among(programs: &[Judged]) -> Vec<String> {
    let mut refused = Vec::new();
    let mut differences = Vec::new();
    for program in programs {
        let (printed, ending) = run(&program.source);
        let is_refused =
            ending.as_ref().is_err_and(|error| matches!(error.cause, Cause::Unsupported | Cause::TooLarge));
        let raised = ending.as_ref().err().map(|error| error.to_string().split(':').next().unwrap().to_owned());
        if is_refused && program.output.starts_with(&printed) {
            refused.extend(ending.err().map(|error| format!("{}, line {:?}: {error}", program.name, error.line)));
        } else if printed != program.output || raised != program.error {
            let line = printed.lines().zip(program.output.lines()).take_while(|(ours, theirs)| ours == theirs).count();
            let [ours, theirs] = [&printed, &program.output].map(|text| text.lines().nth(line));
            differences.push(format!(
                "{}, output line {}: {ours:?} and not {theirs:?}; {ending:?}",
                program.name,
                line + 1
            ));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    refused
}

#[test]
fn the_corpus_prints_what_python_prints() {
    let programs = judged(&["corpus"]);
    assert!(programs.len() > 40);
    assert_eq!(refused_among(&programs), [""; 0]);
}

/// `NIMSCOPE_SEEDS=10000` tries more.
fn seeds(usual: usize) -> usize {
    std::env::var("NIMSCOPE_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

#[test]
fn random_expressions_have_pythons_values() {
    let refused = refused_among(&judged(&["expressions", "0", &seeds(400).to_string()]));
    assert!(refused.len() < seeds(400) / 8, "{}", refused.join("\n"));
}

#[test]
fn random_programs_print_what_python_prints() {
    let refused = refused_among(&judged(&["statements", "0", &seeds(300).to_string()]));
    assert!(refused.len() < seeds(300) / 8, "{}", refused.join("\n"));
}
