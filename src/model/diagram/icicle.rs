//! A whole tree as bands: each call is as wide as its work, and lies below its caller.

use super::{Node, Role};
use crate::game::{Bound, Game, Outcome, Position, Score};
use std::ops::Range;

/// Spared calls are drawn to scale while there are no more than this for each real one.
const MOST_SPARED: f64 = 4.0;

pub struct Band {
    /// Along the whole tree's width, from 0 to 1.
    pub span: Range<f64>,
    pub position: Position,
    pub depth: u32,
    pub(in crate::model) score: Option<Score>,
    pub(in crate::model) bound: Bound,
    /// The calls that it made, with itself; and the same if there were no memo.
    pub calls: u64,
    pub calls_without_memo: f64,
    /// Whether its position was solved before.
    pub is_again: bool,
    /// For a memo hit: the level and the place of the call that solved its position.
    pub original: Option<(usize, usize)>,
}

/// How many bands there are of each kind.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Shares {
    pub all: u32,
    pub(in crate::model) losses: u32,
    pub(in crate::model) wins: u32,
    pub again: u32,
}

#[derive(Default)]
pub struct Icicle {
    /// Level by level, each from left to right.
    bands: Vec<Band>,
    /// Where each level begins among the bands, and where the last ends.
    level_starts: Vec<usize>,
    /// The shares of all bands before each.
    running: Vec<Shares>,
    pub is_to_scale: bool,
}

impl Icicle {
    /// `nodes` is a tree whose keys are its indexes. With `hits_spare`, a hit has room for what it spared.
    pub(super) fn of(game: &Game, nodes: &[Node], hits_spare: bool) -> Self {
        let real = || nodes.iter().filter(|node| !node.is_ghost());
        let spared_in_all: f64 = real().map(|node| node.spared).sum();
        let is_to_scale = spared_in_all <= MOST_SPARED * real().count() as f64;
        let room = |spared: f64| if is_to_scale { spared } else { (1.0 + spared).log2().min(MOST_SPARED) };
        let mut widths: Vec<f64> = nodes.iter().map(|node| 1.0 + room(node.spared)).collect();
        let mut without_memo: Vec<f64> = nodes.iter().map(|node| 1.0 + node.spared).collect();
        for node in real().rev() {
            if let Some((parent, _)) = node.from {
                widths[parent as usize] += widths[node.key as usize];
                without_memo[parent as usize] += without_memo[node.key as usize];
            }
        }
        let mut starts = vec![0.0; nodes.len()];
        // A call's own unit of work is split to both sides of its children.
        let mut taken = vec![0.5; nodes.len()];
        for (key, parent) in real().filter_map(|node| Some((node.key as usize, node.from?.0 as usize))) {
            starts[key] = starts[parent] + taken[parent];
            taken[parent] += widths[key];
        }

        let mut ordered: Vec<&Node> = real().collect();
        ordered.sort_by_key(|node| node.level);
        let mut icicle = Self { is_to_scale, running: vec![Shares::default()], ..Self::default() };
        let mut places = vec![(0, 0); nodes.len()];
        for (index, node) in ordered.iter().enumerate() {
            icicle.level_starts.resize(node.level as usize + 1, index);
            places[node.key as usize] = (node.level as usize, index - icicle.level_starts[node.level as usize]);
        }
        icicle.level_starts.push(ordered.len());
        for node in ordered {
            let key = node.key as usize;
            let exact = if node.bound == Bound::Exact { node.score } else { None };
            let outcome = exact.map(|found| game.valuation().score_of_found(found).outcome());
            icicle.push(
                outcome,
                Band {
                    span: starts[key] / widths[0]..(starts[key] + widths[key]) / widths[0],
                    position: node.position.clone(),
                    depth: node.depth,
                    score: node.score,
                    bound: node.bound,
                    calls: u64::from(node.below) + 1,
                    calls_without_memo: without_memo[key],
                    is_again: node.is_again,
                    original: match node.role {
                        Role::Hit(original) if hits_spare => Some(places[original as usize]),
                        _ => None,
                    },
                },
            );
        }
        icicle
    }

    fn push(&mut self, own: Option<Outcome>, band: Band) {
        let before = self.running[self.bands.len()];
        let count = |outcome: Outcome| u32::from(own == Some(outcome));
        self.running.push(Shares {
            all: before.all + 1,
            losses: before.losses + count(Outcome::Loss),
            wins: before.wins + count(Outcome::Win),
            again: before.again + u32::from(band.is_again),
        });
        self.bands.push(band);
    }

    pub fn depth(&self) -> usize {
        self.level_starts.len().saturating_sub(1)
    }

    /// Empty past the last level.
    pub fn level(&self, level: usize) -> &[Band] {
        self.level_starts.get(level..level + 2).map_or(&[], |ends| &self.bands[ends[0]..ends[1]])
    }

    /// The calls that a band made.
    pub fn children(&self, level: usize, band: &Band) -> &[Band] {
        let below = self.level(level + 1);
        let first_from = |place: f64| below.partition_point(|child| child.span.start < place);
        &below[first_from(band.span.start)..first_from(band.span.end)]
    }

    /// The shares among some bands of one level.
    pub fn shares(&self, level: usize, places: Range<usize>) -> Shares {
        self.between(self.level_starts[level] + places.start, self.level_starts[level] + places.end)
    }

    pub fn shares_of_levels(&self, levels: Range<usize>) -> Shares {
        self.between(self.level_starts[levels.start], self.level_starts[levels.end])
    }

    fn between(&self, first: usize, end: usize) -> Shares {
        let before = self.running[first];
        let after = self.running[end];
        Shares {
            all: after.all - before.all,
            losses: after.losses - before.losses,
            wins: after.wins - before.wins,
            again: after.again - before.again,
        }
    }
}
