//! The stepper in a game that splits: its sentence, its line and its variables.

use super::narration::Moment;
use super::{Scene, Seen};
use crate::explain::listing::Mark;
use crate::explain::trace::{Ending, SearchStep, SearchTrace, TableTrace};
use crate::game::{Move, Position, Score};
use crate::solve::table::Event;
use crate::text::prose::{capitalized, grouped, shortened};

fn is_one_part(scene: &Scene, position: &Position) -> bool {
    scene.game.parts_of(position).len() == 1
}

pub fn mark(scene: &Scene, step: usize) -> Option<Mark> {
    if let Some((trace, _)) = scene.table_step() {
        return Some(match trace.steps.get(step)?.1 {
            Event::Begin => Mark::Begin,
            Event::Read { .. } => Mark::Read,
            Event::Set(_) | Event::Ended(_) => Mark::Set,
        });
    }
    let (trace, _) = scene.search_step()?;
    let call = trace.visit(trace.current_at(step));
    let is_part = !matches!(call.ending, Some((Ending::NoMove, _))) && is_one_part(scene, call.position());
    Some(match (trace.steps[step], is_part) {
        (SearchStep::Begin(_), true) => Mark::Begin,
        (SearchStep::Begin(_), false) => Mark::Start,
        (SearchStep::Read(_), true) => Mark::Read,
        (SearchStep::Read(_), false) => Mark::Join,
        (SearchStep::End(_), true) if matches!(call.ending, Some((Ending::Hit, _))) => Mark::Hit,
        (SearchStep::End(_), true) => Mark::Set,
        (SearchStep::End(_), false) => Mark::Return,
    })
}

/// What the current call or cell has read so far, the latest first.
fn values_read(scene: &Scene) -> Vec<i64> {
    if let Some((trace, step)) = scene.table_step() {
        return trace.reads_at(step).rev().map(|(_, value)| value.0).collect();
    }
    let Some((trace, step)) = scene.search_step() else { return Vec::new() };
    let latest = match trace.steps[step] {
        SearchStep::Begin(_) => None,
        SearchStep::Read(child) => Some(child),
        SearchStep::End(call) => trace.last_child(call),
    };
    std::iter::successors(latest, |&child| trace.previous_sibling(child))
        .filter_map(|child| Some(trace.visit(child).ending?.1.0))
        .collect()
}

/// "{0, 1, 3}".
fn as_set(mut values: Vec<i64>) -> String {
    values.sort_unstable();
    values.dedup();
    format!("{{{}}}", shortened(&values.iter().take(40).map(i64::to_string).collect::<Vec<_>>().join(", "), 44))
}

pub fn variables(scene: &Scene) -> Vec<(String, String)> {
    let (position, read) = (scene.focus(), values_read(scene));
    let is_built_in = scene.game.offers.octal.is_some();
    let (name, found) = match is_one_part(scene, &position) {
        true => (if is_built_in { "n" } else { "part" }, ("seen".into(), as_set(read))),
        false => (
            if is_built_in { "heaps" } else { "parts" },
            ("xor".into(), read.iter().fold(0, |xor, value| xor ^ value).to_string()),
        ),
    };
    std::iter::once((name.into(), scene.words().label(&position)))
        .chain((!scene.secrets.conceal()).then_some(found))
        .collect()
}

pub fn moment(scene: &Scene) -> Option<Moment> {
    match scene.table_step() {
        Some((trace, step)) => Some(in_table(scene, trace, step)),
        None => scene.search_step().map(|(trace, step)| in_search(scene, trace, step)),
    }
}

fn reading(scene: &Scene, via: &Move, xor: Score) -> String {
    let told = capitalized(&scene.words().tell(via));
    let value = |piece: &Position| scene.grundy(piece).map(|value| value.to_string());
    match via.pieces().iter().map(value).collect::<Option<Vec<String>>>() {
        None => format!("{told}. What is that worth?"),
        Some(values) if values.len() > 1 => format!(
            "{told}. That is worth {} ⊕ {}.",
            values[0],
            shortened(&values[1..].join(" ⊕ "), 30) + &format!(" = {}", xor.0)
        ),
        Some(_) => format!("{told}. That is worth {}.", xor.0),
    }
}

fn finished(scene: &Scene, part: &Position, mex: Score) -> String {
    let (here, read) = (scene.words().label(part), values_read(scene));
    match scene.seen_as(part, mex) {
        Seen::Grundy(_) if read.is_empty() => format!("{here} has no move, so its Grundy value is 0."),
        Seen::Grundy(value) if !scene.secrets.conceal() => {
            format!("The least number missing from {} is {value}: that is the Grundy value of {here}.", as_set(read))
        }
        _ => format!("Every move of {here} has been tried. What is the least value that none is worth?"),
    }
}

fn in_table(scene: &Scene, trace: &TableTrace, step: usize) -> Moment {
    let position = trace.position_at(step);
    let sentence = match &trace.steps[step].1 {
        Event::Begin => format!("Fill the cell of {}.", scene.words().describe(&position)),
        Event::Read { via, left } => reading(scene, via, *left),
        Event::Set(mex) | Event::Ended(mex) => finished(scene, &position, *mex),
    };
    Moment { sentence, position }
}

fn in_search(scene: &Scene, trace: &SearchTrace, step: usize) -> Moment {
    let (SearchStep::Begin(index) | SearchStep::End(index) | SearchStep::Read(index)) = trace.steps[step];
    let visit = trace.visit(index);
    let here = scene.words().label(visit.position());
    let value = |found: Score| {
        if let Seen::Grundy(value) = scene.seen_as(visit.position(), found) { value.to_string() } else { "?".into() }
    };
    let is_move = visit.via.detail.is_some();
    let sentence = match (trace.steps[step], visit.ending) {
        (SearchStep::Read(_), Some((_, xor))) if is_move => reading(scene, &visit.via, xor),
        (SearchStep::Read(_), Some((_, found))) => format!("The value of {here}, {}, goes into the XOR.", value(found)),
        (SearchStep::End(_), Some((Ending::Hit, found))) => {
            format!(
                "Memo hit: {here} was solved at step {}. Its value is {}, whatever stands beside it.",
                grouped(trace.visit(visit.original).last_step + 1),
                value(found)
            )
        }
        (SearchStep::End(_), Some((Ending::NoMove, _))) => "Nothing is left, which is worth 0.".into(),
        (SearchStep::End(_), Some((Ending::Joined, xor))) => {
            format!("{here} is worth the XOR of its parts: {}. No combination had to be played out.", value(xor))
        }
        (SearchStep::End(_), Some((_, mex))) => finished(scene, visit.position(), mex),
        _ => {
            let task = if is_one_part(scene, visit.position()) {
                format!("What is the Grundy value of {here}?")
            } else {
                format!("Solve each part of {here} on its own.")
            };
            match () {
                () if !is_move => task,
                () if visit.via.pieces().is_empty() => format!("{}.", capitalized(&scene.words().tell(&visit.via))),
                () => format!("{}. {task}", capitalized(&scene.words().tell(&visit.via))),
            }
        }
    };
    Moment { sentence, position: trace.visit(trace.current_at(step)).position().clone() }
}
