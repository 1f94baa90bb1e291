//! Games that users describe in Python. `docs/writing-a-game.md` says what a rule file means.

mod boards;
mod definition;
mod guess;
mod listing;
mod names;
mod parts;
mod row;
mod rule;
pub mod shipped;
mod sketch;
mod slips;
mod survey;
mod typed;
mod words;

use crate::error::Result;
use crate::game::{Example, Form, Kind, Param};
use crate::python::{self, Parameter, Program};
use crate::solve::graph::MoveKind;
use crate::store::Datum;
use std::sync::Arc;

/// The kind of game that a rule's text describes. Nothing of it is run yet.
pub fn kind(name: &str, text: &str) -> Result<Kind> {
    kind_opening_on(name, text, None)
}

/// The same, with the picture that it opens on.
fn kind_opening_on(name: &str, text: &str, opens_on: Option<&'static str>) -> Result<Kind> {
    let program = Arc::new(python::compile(text).map_err(|error| slips::fault(&error, None))?);
    let outline = &program.outline;
    slips::check_names(&program)?;

    let docstring = outline.docstring.as_deref().unwrap_or_default().trim();
    let (title, rules) = docstring.split_once('\n').unwrap_or((docstring, ""));
    let rules = rules.split_whitespace().collect::<Vec<_>>().join(" ");
    let file_name = name.trim_matches('"').rsplit(['/', '\\']).next().unwrap_or_default().trim_end_matches(".py");
    let params = params_of(&program);
    let in_the_file = outline.parameters.iter().map(|parameter| (parameter.name.as_str(), &parameter.value));
    Ok(Kind {
        name: name.into(),
        title: if title.is_empty() { file_name } else { title.trim() }.into(),
        summary: filled(&rules, in_the_file).split_inclusive(". ").next().unwrap_or_default().trim().into(),
        aliases: Vec::new(),
        size_key: params
            .iter()
            .find(|param| param.is_main() && param.is_integer())
            .map(|param| param.key.clone())
            .unwrap_or_default(),
        params,
        build: Box::new(move |spec| {
            let settings = spec.params().map(|(param, _)| param.key.as_str()).zip(rule::literals(spec));
            definition::unloaded(&program, filled(&rules, settings), opens_on, spec)
        }),
        examples: vec![Example::new("As in the file", [])],
        families: Vec::new(),
        problem: None,
        rule: Some(text.into()),
    })
}

/// The rules, with each parameter's value where its name stands in braces.
fn filled<'a>(rules: &str, settings: impl Iterator<Item = (&'a str, &'a Datum)>) -> String {
    let fill = |rules: String, (key, value): (&str, &Datum)| {
        let hole = format!("{{{key}}}");
        if rules.contains(&hole) { rules.replace(&hole, &names::in_a_sentence(value)) } else { rules }
    };
    settings.fold(rules.into(), fill)
}

fn params_of(program: &Program) -> Vec<Param> {
    let behind_start = program.outline.parameters_behind(START);
    let param = |Parameter { name, value, range, .. }: &Parameter| Param {
        key: name.clone(),
        label: name.clone(),
        aliases: Vec::new(),
        form: Form::Literal {
            default: value.clone(),
            range: *range,
            is_main: range.is_some() || behind_start.contains(&name.as_str()),
        },
    };
    program.outline.parameters.iter().map(param).collect()
}

/// Each kind of move, by the name of its function.
const KINDS_OF_MOVE: [(&str, MoveKind); 3] =
    [("moves", MoveKind::Plain), ("scored_moves", MoveKind::Scored), ("split_moves", MoveKind::Splitting)];

const START: &str = "start";
const MISERE: &str = "misere";
/// A file may use this name for something else, so nothing that is wrong with it is a fault.
const DRAW: &str = "draw";
const OPTIONAL_FUNCTIONS: [&str; 4] = ["result", "label", "row", "guess"];

/// Whether Nimscope reads what a rule file defines under this name.
pub fn is_rule_name(word: &str) -> bool {
    [START, MISERE, DRAW].contains(&word)
        || OPTIONAL_FUNCTIONS.contains(&word)
        || KINDS_OF_MOVE.iter().any(|(name, _)| *name == word)
}

/// That of a program whose names have been checked.
fn kind_of_move(program: &Program) -> (&'static str, MoveKind) {
    KINDS_OF_MOVE.into_iter().find(|(name, _)| program.outline.line_of(name).is_some()).unwrap_or(KINDS_OF_MOVE[0])
}
