//! The calls of a student's own solution. A node's key is its call, and it has no position.

use super::room::{self, Bulk};
use super::{Diagram, Folding, Node, Role};
use crate::error::Result;
use crate::game::{MoveName, Position};
use crate::judge::Watched;
use crate::work::Job;

/// The ways to the current call and to those that are marked start out open.
pub async fn calls(watched: &Watched, current: u32, folding: &Folding, job: &Job) -> Result<Diagram> {
    let recording = &watched.recording;
    let node = |(key, call): (usize, &crate::python::recording::Call)| Node {
        role: call.recalled.map_or(Role::Call, |(_, writer)| Role::Hit(writer)),
        steps: call.steps,
        ..Node::new(key, Position::of(&[]), call.caller.map(|caller| (caller, MoveName::of(0))), call.depth)
    };
    let mut all: Vec<Node> = recording.calls.iter().enumerate().map(node).collect();
    let total = Diagram::count_below(&mut all);
    let letters = watched.labels.iter().take(200).map(|label| label.chars().count()).max().unwrap_or_default();
    let bulk = Bulk { lengths: [(letters as f64 * 0.3 + 0.5).max(2.4), 1.7], is_upright: false };
    let wrong = watched.mistake.iter().map(|mistake| mistake.call);
    let writer = wrong.clone().filter_map(|call| Some(recording.call(call).recalled?.1));
    let marked = wrong.chain(writer).chain(watched.leak.as_ref().map(|&(call, _)| call)).chain([current]);
    let mut opened = room::opened(&all, bulk, job).await?;
    opened.extend(marked.flat_map(|call| recording.callers_from(call).skip(1)));
    let (nodes, by_key) = Diagram::folded(all, &opened, folding, job).await?;
    Ok(Diagram { total, cut: recording.is_cut, by_key, ..Diagram::of_placed(nodes) })
}
