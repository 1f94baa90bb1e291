//! Reingold and Tilford's tidy tree, without recursion: subtrees are pushed together until their
//! outlines touch, and a parent stands midway between its first and last child.

use super::Node;
use crate::error::Result;
use crate::work::Job;

/// From this depth on, a parent stands over its first child: centred, a long chain would drift
/// across the page.
const DEEP: u32 = 10;

/// A subtree's leftmost and rightmost slot on each level, the deepest first, less `shift`.
#[derive(Default)]
struct Outline {
    levels: Vec<(f64, f64)>,
    shift: f64,
}

impl Outline {
    /// Puts `self` to the left of `right`, and returns how far it had to move.
    /// It takes time in proportion to the shallower of the two.
    fn join_to_left_of(mut self, right: &mut Self) -> f64 {
        let facing = self.levels.iter().rev().zip(right.levels.iter().rev());
        let moved =
            facing.map(|(own, other)| other.0 + right.shift - (own.1 + self.shift) - 1.0).fold(f64::INFINITY, f64::min);
        self.shift += moved;
        if self.levels.len() > right.levels.len() {
            std::mem::swap(&mut self, right);
        }
        let offset = self.shift - right.shift;
        for (kept, other) in right.levels.iter_mut().rev().zip(self.levels.iter().rev()) {
            *kept = (kept.0.min(other.0 + offset), kept.1.max(other.1 + offset));
        }
        moved
    }
}

/// Sets every node's slot. Parents come before children, and siblings are in order.
pub async fn place(nodes: &mut [Node], job: &Job) -> Result<()> {
    let is_deep = nodes.iter().any(|node| node.level >= DEEP);
    let towards_first = if is_deep { 1.0 } else { 0.5 };
    // For each node: the outline of its children so far, and where the leftmost of them stands.
    let mut children: Vec<(Outline, f64)> = nodes.iter().map(|_| Default::default()).collect();
    for index in (0..nodes.len()).rev() {
        job.tick().await?;
        let mut outline = std::mem::take(&mut children[index].0);
        let leftmost = children[index].1;
        outline.shift -= leftmost * towards_first;
        outline.levels.push((-outline.shift, -outline.shift));
        let Some((parent, _)) = nodes[index].from else { continue };
        let (siblings, leftmost) = &mut children[parent as usize];
        if siblings.levels.is_empty() {
            *siblings = outline;
        } else {
            *leftmost = outline.join_to_left_of(siblings);
        }
        nodes[index].slot = *leftmost;
    }
    for index in 0..nodes.len() {
        if let Some((parent, _)) = nodes[index].from {
            nodes[index].slot += nodes[parent as usize].slot - children[parent as usize].1 * towards_first;
        }
    }
    let least = nodes.iter().map(|node| node.slot).fold(0.0, f64::min);
    nodes.iter_mut().for_each(|node| node.slot -= least);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::super::{Diagram, Node};
    use crate::game::{MoveName, Position};
    use crate::work::Job;

    #[test]
    fn nodes_never_overlap_and_parents_stand_over_their_children() {
        let mut random = fastrand::Rng::with_seed(15);
        for reach in [1, 2, 5, 50, 0] {
            let mut nodes = vec![Node::new(0, Position::number(0), None, 0)];
            for key in 1..400usize {
                let parent = random.usize(if reach == 0 { 0..key.div_ceil(4) } else { key.saturating_sub(reach)..key });
                nodes.push(Node::new(
                    key,
                    Position::number(0),
                    Some((parent as u32, MoveName::of(1))),
                    nodes[parent].level + 1,
                ));
            }
            crate::work::finish(super::place(&mut nodes, &Job::default())).unwrap();
            let tree = Diagram::of_placed(nodes);
            let slot = |index: u32| tree.nodes[index as usize].slot;
            assert!(tree.levels.iter().all(|level| level.windows(2).all(|pair| slot(pair[1]) - slot(pair[0]) > 0.999)));
            for parent in 0..400 {
                let children: Vec<f64> = tree
                    .nodes
                    .iter()
                    .filter(|node| node.from.is_some_and(|from| from.0 == parent))
                    .map(|node| node.slot)
                    .collect();
                assert!(children.is_sorted());
                let over = |first: f64| if reach == 0 { first.midpoint(children[children.len() - 1]) } else { first };
                assert!(children.first().is_none_or(|&first| (over(first) - slot(parent)).abs() < 1e-6));
            }
        }
    }
}
