//! The positions that reach a cycle, solved backwards from those that do not. What stays open is a draw.

use super::Id;
use super::standing::{Entry, Standing};
use crate::error::Result;
use crate::work::Job;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

const NO_LINK: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Node {
    /// The best of its moves that have a value.
    best: Standing,
    open_moves: u32,
    /// The first of the moves that lead to it.
    first_link: u32,
}

/// A move between two open positions.
struct Link {
    from: Id,
    next_link: u32,
}

pub struct Open {
    /// The positions before this were solved for an earlier start.
    first: Id,
    nodes: Vec<Node>,
    links: Vec<Link>,
    /// The positions whose outcome is certain, those that end soonest first.
    decided: BinaryHeap<Reverse<(u32, Id)>>,
}

impl Open {
    pub fn from(first: Id) -> Self {
        Self { first, nodes: Vec::new(), links: Vec::new(), decided: BinaryHeap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.nodes.is_empty()
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.nodes[..]) + size_of_val(&self.links[..]) + size_of_val(self.decided.as_slice())
    }

    fn node(&mut self, id: Id) -> &mut Node {
        &mut self.nodes[(id - self.first) as usize]
    }

    pub fn add(&mut self, id: Id, moves: &[Id], entries: &[Entry]) {
        self.nodes.resize(
            entries.len() - self.first as usize,
            Node { best: Standing::UNVISITED, open_moves: 0, first_link: NO_LINK },
        );
        for &to in moves {
            let standing = entries[to as usize].standing;
            if standing == Standing::OPEN {
                let link = self.links.len() as u32;
                let next_link = std::mem::replace(&mut self.node(to).first_link, link);
                self.links.push(Link { from: id, next_link });
                self.node(id).open_moves += 1;
            } else {
                self.node(id).best = self.node(id).best.max(standing);
            }
        }
        self.note_if_decided(id);
    }

    /// One move to a loss decides a win. A loss needs every move.
    fn note_if_decided(&mut self, id: Id) {
        let Node { best, open_moves, .. } = *self.node(id);
        if (best.is_loss() || open_moves == 0)
            && let Some(moves) = best.moves_to_end()
        {
            self.decided.push(Reverse((moves, id)));
        }
    }

    pub async fn settle(mut self, entries: &mut [Entry], job: &Job) -> Result<()> {
        let mut steps: u64 = 0;
        while let Some(Reverse((_, id))) = self.decided.pop() {
            if entries[id as usize].standing != Standing::OPEN {
                continue;
            }
            let standing = self.node(id).best.before();
            entries[id as usize].standing = standing;
            let mut link = self.node(id).first_link;
            while let Some(&Link { from, next_link }) = self.links.get(link as usize) {
                steps += 1;
                if steps.is_multiple_of(1 << 13) {
                    job.checkpoint("Working back from the ends", steps, self.links.len() as u64).await?;
                }
                let node = self.node(from);
                let is_better = standing > node.best;
                node.best = node.best.max(standing);
                node.open_moves -= 1;
                if is_better || node.open_moves == 0 {
                    self.note_if_decided(from);
                }
                link = next_link;
            }
        }
        let reached = &mut entries[self.first as usize..][..self.nodes.len()];
        reached
            .iter_mut()
            .filter(|entry| entry.standing == Standing::OPEN)
            .for_each(|entry| entry.standing = Standing::DRAW);
        Ok(())
    }
}
