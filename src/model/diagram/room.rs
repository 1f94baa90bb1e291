//! How much of a tree can be read at once, and how it is best laid out for that.
//!
//! A larger window enlarges its contents, so every window has about the same room.

use super::{Node, Role, tidy};
use crate::error::Result;
use crate::work::Job;

/// The width and the height of the picture, in points.
const ROOM: [f64; 2] = [900.0, 450.0];
/// The least height of a node that shows all of a tree, and of one that shows only its top anyway.
const READABLE: [f64; 2] = [19.0, 24.0];
const MOST_NODES: usize = 700;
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
pub struct Bulk(pub [f64; 2]);

impl Bulk {
    /// The size at which so many levels and slots fit.
    fn size(self, way: Way, counts: [f64; 2]) -> f64 {
        let [width, height] = self.0;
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

/// The nodes nearest the root, level by level; and how many of them show once each in turn is opened.
fn breadth_first(all: &[Node]) -> (Vec<Node>, Vec<usize>) {
    let (mut first_child, mut next_sibling) = (vec![None; all.len()], vec![None; all.len()]);
    for node in all.iter().rev() {
        if let Some((parent, _)) = node.from {
            next_sibling[node.key as usize] = first_child[parent as usize].replace(node.key as usize);
        }
    }
    let (mut top, mut counts) = (all[..1].to_vec(), Vec::new());
    while let Some(parent) = top.get(counts.len()) {
        let children = std::iter::successors(first_child[parent.key as usize], |&child| next_sibling[child]);
        let children: Vec<usize> = children.take(MOST_NODES).collect();
        if top.len() + children.len() > MOST_NODES {
            break;
        }
        let from = |child: &Node| child.from.map(|(_, name)| (counts.len() as u32, name));
        top.extend(children.into_iter().map(|child| Node { from: from(&all[child]), ..all[child].clone() }));
        counts.push(top.len());
    }
    (top, counts)
}

/// The keys of the nodes that start out open: the root, and as many more as leave all readable.
pub async fn opened(all: &[Node], bulk: Bulk, job: &Job) -> Result<Vec<u32>> {
    let (top, counts) = breadth_first(all);
    let size_with = async |open: usize| {
        let mut shown = top[..counts[open - 1]].to_vec();
        tidy::place(&mut shown, job).await.map(|()| bulk.best(&shown).0)
    };
    let is_whole = counts.len() == all.len() && size_with(all.len()).await? >= READABLE[0];
    let (mut fitting, mut too_many) = (if is_whole { all.len() } else { 1 }, counts.len() + 1);
    while fitting + 1 < too_many {
        let middle = fitting.midpoint(too_many);
        if size_with(middle).await? >= READABLE[1] { fitting = middle } else { too_many = middle }
    }
    Ok(top[..fitting].iter().map(|node| node.key).collect())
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
