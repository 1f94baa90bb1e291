//! The stepper in a game that splits: its line and its variables.

use crate::explain::listing::Mark;
use crate::explain::trace::{Ending, SearchStep};
use crate::game::Position;
use crate::model::Scene;
use crate::solve::table::Event;
use crate::text::prose::shortened;

pub fn is_one_part(scene: &Scene, position: &Position) -> bool {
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
pub fn values_read(scene: &Scene) -> Vec<i64> {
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
pub fn as_set(mut values: Vec<i64>) -> String {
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
    std::iter::once((name.into(), scene.words().label(&position))).chain((!scene.conceals()).then_some(found)).collect()
}
