//! How much of a tree can be read at once, and how it is best laid out for that.
//!
//! A larger window enlarges its contents, so every window has about the same room.

use super::{Node, Role, tidy};
use crate::error::Result;
use crate::work::Job;

/// The width and the height of the picture, in points.
const ROOM: [f64; 2] = [900.0, 450.0];
/// The least height of a node that shows all of a tree, and of one that shows only its top anyway.
const READABLE: [f64; 2] = [19.0, 22.5];
const MOST_NODES: usize = 700;
/// How many more nodes are tried, once one has been too large to open.
const FURTHER_TRIES: usize = 150;
/// In slots: the space between two lines of a tree that is wrapped.
const BETWEEN_LINES: f64 = 0.5;

/// In node heights, for nodes of this width: from one level to the next, and from one slot to the next.
pub fn pitches(way: Way, width: f64) -> [f64; 2] {
    match way {
        Way::Down => [1.8, width + 0.2],
        Way::Staggered => [3.1, width / 2.0 + 0.1],
        Way::Sideways => [width + 0.85, 1.3],
    }
}

/// How the levels run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    Down,
    /// Downwards, with the nodes of a crowded level in two rows.
    Staggered,
    Sideways,
}

/// The width and the height of a game's nodes, as multiples of those of a small number.
#[derive(Clone, Copy)]
pub struct Bulk {
    pub lengths: [f64; 2],
    /// Whether the tree can only run plainly downwards.
    pub is_upright: bool,
}

impl Bulk {
    /// The size at which so many levels and slots fit.
    fn size(self, way: Way, counts: [f64; 2]) -> f64 {
        let [width, height] = self.lengths;
        let lengths = if way == Way::Sideways { ROOM } else { [ROOM[1], ROOM[0]] };
        let pitches = pitches(way, width / height);
        (lengths[0] / counts[0] / pitches[0]).min(lengths[1] / counts[1] / pitches[1]) / height
    }

    /// The largest size, and how many levels a line then has if the tree is wrapped.
    fn best(self, nodes: &[Node]) -> (f64, Option<u32>) {
        let last = nodes.iter().map(|node| node.level).max().unwrap_or_default();
        let slots = nodes.iter().map(|node| node.slot + 1.0).fold(1.0, f64::max);
        let unwrapped =
            [Way::Down, Way::Staggered, Way::Sideways].map(|way| self.size(way, [f64::from(last) + 1.5, slots]));
        if self.is_upright {
            return (unwrapped[0], None);
        }
        let mut best = (unwrapped.into_iter().fold(0.0, f64::max), None);
        // An even length keeps each player's levels in their columns.
        for length in (6..last).step_by(2) {
            let lines = f64::from(last.div_ceil(length));
            let size = self.size(Way::Sideways, [f64::from(length) + 1.5, lines * (slots + BETWEEN_LINES)]);
            if size > best.0 * if best.1.is_none() { 1.2 } else { 1.0 } {
                best = (size, Some(length));
            }
        }
        best
    }
}

/// The nodes nearest the root, level by level; and how many of them have their children among them.
fn breadth_first(all: &[Node]) -> (Vec<Node>, usize) {
    let (mut first_child, mut next_sibling) = (vec![None; all.len()], vec![None; all.len()]);
    for node in all.iter().rev() {
        if let Some((parent, _)) = node.from {
            next_sibling[node.key as usize] = first_child[parent as usize].replace(node.key as usize);
        }
    }
    let (mut top, mut openable) = (all[..1].to_vec(), 0);
    while let Some(parent) = top.get(openable) {
        let children = std::iter::successors(first_child[parent.key as usize], |&child| next_sibling[child]);
        let children: Vec<usize> = children.take(MOST_NODES).collect();
        if top.len() + children.len() > MOST_NODES {
            break;
        }
        let from = |child: &Node| child.from.map(|(_, name)| (openable as u32, name));
        top.extend(children.into_iter().map(|child| Node { from: from(&all[child]), ..all[child].clone() }));
        openable += 1;
    }
    (top, openable)
}

/// The keys of the nodes that start out open: the root, and as many more as leave all readable.
pub async fn opened(all: &[Node], bulk: Bulk, job: &Job) -> Result<Vec<u32>> {
    let (top, openable) = breadth_first(all);
    let size_with = async |is_open: &[bool]| {
        let mut shown = visible(&top, is_open);
        tidy::place(&mut shown, job).await.map(|()| bulk.best(&shown).0)
    };
    let first = |count: usize| Vec::from_iter((0..top.len()).map(|rank| rank < count));
    let is_whole = openable == all.len() && size_with(&first(openable)).await? >= READABLE[0];
    let (mut fitting, mut too_many) = (if is_whole { openable } else { 1 }, openable + 1);
    while fitting + 1 < too_many {
        let middle = fitting.midpoint(too_many);
        if size_with(&first(middle)).await? >= READABLE[1] { fitting = middle } else { too_many = middle }
    }
    // Later ones may still fit into the gaps.
    let mut is_open = first(fitting);
    for rank in (fitting..openable).filter(|&rank| top[rank].below > 0).take(FURTHER_TRIES) {
        is_open[rank] = top[rank].from.is_some_and(|(parent, _)| is_open[parent as usize]);
        is_open[rank] = is_open[rank] && size_with(&is_open).await? >= READABLE[1];
    }
    Ok(top.iter().zip(is_open).filter_map(|(node, is_open)| is_open.then_some(node.key)).collect())
}

/// The root and the children of what is open.
fn visible(top: &[Node], is_open: &[bool]) -> Vec<Node> {
    let (mut shown, mut places) = (Vec::new(), vec![0; top.len()]);
    for (rank, node) in top.iter().enumerate() {
        if node.from.is_none_or(|(parent, _)| is_open[parent as usize]) {
            places[rank] = shown.len() as u32;
            shown.push(Node { from: node.from.map(|(parent, name)| (places[parent as usize], name)), ..node.clone() });
        }
    }
    shown
}

/// Breaks a long, thin tree into lines, as text is. Each line begins with an echo of where the last one ended.
/// Returns whether it did.
pub fn wrap(nodes: &mut Vec<Node>, bulk: Bulk) -> bool {
    let (size, Some(length)) = bulk.best(nodes) else { return false };
    if size < READABLE[0] {
        return false;
    }
    let line_pitch = nodes.iter().map(|node| node.slot + 1.0).fold(1.0, f64::max) + BETWEEN_LINES;
    let mut echoes = rustc_hash::FxHashMap::default();
    for index in 0..nodes.len() {
        let Some((parent, name)) = nodes[index].from else { continue };
        let line = (nodes[index].level - 1) / length;
        nodes[index].level -= line * length;
        nodes[index].slot += f64::from(line) * line_pitch;
        if line > 0 && nodes[index].level == 1 {
            let echo = *echoes.entry(parent).or_insert_with(|| {
                let own = &nodes[parent as usize];
                let (key, role, slot) = (u32::MAX - parent, Role::Echo(parent), own.slot + line_pitch);
                nodes.push(Node { key, role, slot, level: 0, from: None, below: 0, ..own.clone() });
                nodes[parent as usize].skipped = 0;
                nodes.len() as u32 - 1
            });
            nodes[index].from = Some((echo, name));
        }
    }
    true
}
