//! The stepper's lines and variables, against a trace of the real listing under Python.

use super::game;
use super::listings::output_of;
use crate::explain::listing::{Listing, Mark};
use crate::model::{Action, Choice, Picture, Step, Tab};
use crate::work::Runner;
use std::collections::BTreeMap;
use std::process::Command;

/// Prints each line that `wins` runs, with the variables after it. A line that makes a call is
/// printed again when the call is back.
const TRACER: &str = r#"
import json, sys
source = open(sys.argv[1], encoding="utf-8").read()
space, rows, pending = {}, [], {}
def show(name, value):
    return format(value, "b").zfill(space["MAX"]) if name in ("used", "bit") else str(value)
def note(frame, line):
    rows.append([line, {name: show(name, value) for name, value in frame.f_locals.items() if name != "dp"}])
def trace(frame, event, _):
    if frame.f_code.co_name != "wins":
        return None
    if event == "call" and frame.f_back in pending:
        note(frame.f_back, pending[frame.f_back])
    if frame in pending:
        note(frame, pending.pop(frame))
    if event != "return":
        pending[frame] = frame.f_lineno
    return trace
sys.settrace(trace)
exec(compile(source, "listing", "exec"), space)
sys.settrace(None)
print(json.dumps(rows))
"#;

type Row = (usize, BTreeMap<String, String>);

fn under_python(listing: &str) -> Vec<Row> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, listing).unwrap();
    let python = if cfg!(windows) { "python" } else { "python3" };
    let printed = output_of(Command::new(python).args(["-c", TRACER]).arg(file.path()));
    serde_json::from_str(printed.lines().last().unwrap()).unwrap()
}

/// Presses "step forward" until nothing changes.
fn in_the_stepper(tab: &mut Tab) -> Vec<Row> {
    let mut rows = Vec::new();
    tab.scene.choices.stepper.line = Some(0);
    loop {
        let scene = &tab.scene;
        let (line, _) = scene.current_line().unwrap();
        let variables = scene.variables(&line);
        rows.push((
            scene.computed.shown::<Listing>().unwrap().line_of(line.mark).unwrap() + 1,
            variables.into_iter().collect(),
        ));
        let before = (scene.choices.stepper.step, scene.choices.stepper.line);
        tab.apply(Action::Step(Step::By(1)));
        if before == (tab.scene.choices.stepper.step, tab.scene.choices.stepper.line) {
            return rows;
        }
    }
}

#[test]
fn the_stepper_runs_the_lines_that_python_runs_with_the_same_variables() {
    let games = [
        "can-i-win 4 9",
        "can-i-win 5 7",
        "nim 7",
        "nim 6 take=2,3 misere",
        "count-up 6",
        "divisor 8",
        "nim 2+3",
        "can-i-win 3 7 reuse=yes",
    ];
    let mut random = fastrand::Rng::with_seed(11);
    for (line, is_table) in
        games.into_iter().flat_map(|line| [(line, true), (line, false), (line, false), (line, false)])
    {
        let mut tab = Tab::new(&game(line), false);
        let table = [Picture::Cells, Picture::AllSets].into_iter().find(|picture| picture.applies_to(&tab.scene.game));
        tab.apply(Action::Show(if is_table { table.unwrap() } else { Picture::Search }));
        for choice in [Choice::Memo, Choice::EarlyExit, Choice::LargestFirst] {
            tab.apply(Action::Choose(choice(random.bool())));
        }
        tab.apply(Action::Choose(Choice::ByLine(true)));
        tab.apply(Action::Step(Step::OpenOrClose));
        tab.refresh(&Runner::Inline);
        let listing = tab.scene.computed.shown::<Listing>().unwrap().clone();
        let mut real = under_python(&listing.text());
        if is_table {
            // The stepper starts inside the loop over the cells, and ends with the last of them.
            let cells = listing.line_of(Mark::Begin).unwrap() + 1..=listing.line_of(Mark::Set).unwrap() + 1;
            real.retain(|(number, _)| cells.contains(number));
            real.pop();
        }
        let shown = in_the_stepper(&mut tab);
        let numbers = |rows: &[Row]| rows.iter().map(|row| row.0).collect::<Vec<_>>();
        assert_eq!(numbers(&shown), numbers(&real), "{}", listing.text());
        for ((number, shown), (_, mut real)) in shown.into_iter().zip(real) {
            // A table's loop keeps stale values from the cell before, which the stepper leaves out.
            real.retain(|name, _| !is_table || shown.contains_key(name));
            assert_eq!(shown, real, "line {number} of\n{}", listing.text());
        }
    }
}
