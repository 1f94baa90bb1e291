//! A diagram, folded and laid out.

use super::room::{self, Bulk};
use super::{Node, Role, icicle, tidy};
use crate::error::Result;
use crate::game::{Game, MoveName, Valuation};
use crate::work::Job;
use std::collections::BTreeSet;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folding {
    pub all_open: bool,
    /// The nodes that the user folded or unfolded, by key.
    pub toggled: BTreeSet<u32>,
}

impl Folding {
    pub fn toggle(&mut self, key: u32) {
        if !self.toggled.remove(&key) {
            self.toggled.insert(key);
        }
    }
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub from: u32,
    pub to: u32,
    pub name: MoveName,
    pub gain: i64,
    /// Whether it is the one move into its position that even a busy graph shows.
    pub is_main: bool,
}

#[derive(Default)]
pub struct Diagram {
    /// A parent comes before its children.
    pub nodes: Vec<Node>,
    /// Each level's nodes, by slot.
    pub levels: Vec<Vec<u32>>,
    /// The slots of those nodes, side by side, so that searching a level stays in the cache.
    pub level_slots: Vec<Vec<f64>>,
    /// On each level, the least distance between two slots.
    pub closest: Vec<f64>,
    /// A graph's edges; in a tree, each node names its parent.
    pub edges: Vec<Edge>,
    pub slots: f64,
    /// How many positions are drawn, of how many there are.
    pub shown: usize,
    pub total: usize,
    /// Whether there are more than `total`.
    pub cut: bool,
    /// Whether some move earns points.
    pub has_gains: bool,
    /// Whether it is just what matters at one step of a large search.
    pub is_of_one_step: bool,
    /// The whole tree, however it is folded. A graph has none.
    pub icicle: Option<icicle::Icicle>,
    pub(super) by_key: Vec<u32>,
}

impl Diagram {
    /// Whether it is a graph with too many moves to draw them all.
    pub fn is_busy(&self) -> bool {
        self.edges.len() > 60
    }

    pub fn node_with_key(&self, key: u32) -> Option<&Node> {
        // Only small diagrams go without the index.
        if self.by_key.is_empty() {
            return self.nodes.iter().find(|node| node.key == key);
        }
        self.nodes.get(*self.by_key.get(key as usize)? as usize)
    }

    /// Folds a tree whose keys are its indexes, and lays out what stays visible.
    pub(super) async fn of_tree(
        game: &Game,
        mut all: Vec<Node>,
        folding: &Folding,
        cut: bool,
        job: &Job,
    ) -> Result<Self> {
        let total = Self::count_below(&mut all);
        // Rings round repeated positions, and long counts under folded ones, take room too.
        let has_rings = all.iter().take(1_000).any(|node| matches!(node.role, Role::Repeat(_)));
        let more = if has_rings {
            1.45
        } else if total > 2_000 {
            1.2
        } else {
            1.0
        };
        let bulk = match game.offers.tree {
            // In one that must be folded anyway, the nodes need room for their counts.
            Some(_) => Bulk { lengths: [if total > 150 { 2.2 } else { 1.0 }; 2], is_upright: true },
            None => Bulk { lengths: lengths_of(game, &all, job).await?.map(|length| length * more), is_upright: false },
        };
        let opened = if folding.all_open { Vec::new() } else { room::opened(&all, bulk, job).await? };
        let icicle = Some(icicle::Icicle::of(game, &all, all.iter().any(|node| node.spared > 0.0)));
        job.tick().await?;
        let (mut nodes, by_key) = Self::folded(all, &opened, folding, job).await?;
        // Bands would show neither the cuts nor the lines.
        let icicle = if bulk.is_upright || room::wrap(&mut nodes, bulk) { None } else { icicle };
        Ok(Self { total, cut, icicle, by_key, ..Self::of_placed(nodes) })
    }

    /// Tells each node how many lie below it, and returns how many there are.
    pub(super) fn count_below(all: &mut [Node]) -> usize {
        for index in (1..all.len()).rev() {
            let below = all[index].below + u32::from(!all[index].is_ghost());
            if let Some((parent, _)) = all[index].from {
                all[parent as usize].below += below;
            }
        }
        all.first().map_or(0, |root| root.below as usize + 1)
    }

    /// The nodes that stay visible, each in its slot; and for each key its place among them.
    pub(super) async fn folded(
        all: Vec<Node>,
        opened: &[u32],
        folding: &Folding,
        job: &Job,
    ) -> Result<(Vec<Node>, Vec<u32>)> {
        let opened = BTreeSet::from_iter(opened);
        let mut by_key = vec![u32::MAX; all.len()];
        let mut nodes: Vec<Node> = Vec::new();
        for mut node in all {
            if let Some((parent, _)) = &mut node.from {
                *parent = by_key[*parent as usize];
                if nodes.get(*parent as usize).is_none_or(|parent| parent.folded) {
                    continue;
                }
            }
            let starts_open = folding.all_open || opened.contains(&node.key);
            node.folded = node.below > 0 && starts_open == folding.toggled.contains(&node.key);
            by_key[node.key as usize] = nodes.len() as u32;
            nodes.push(node);
        }
        job.tick().await?;
        tidy::place(&mut nodes, job).await?;
        Ok((nodes, by_key))
    }

    pub(super) fn of_placed(nodes: Vec<Node>) -> Self {
        let mut levels = vec![Vec::new(); nodes.iter().map(|node| node.level as usize + 1).max().unwrap_or_default()];
        nodes.iter().zip(0..).for_each(|(node, index)| levels[node.level as usize].push(index));
        for level in &mut levels {
            level.sort_by(|&a: &u32, &b| nodes[a as usize].slot.total_cmp(&nodes[b as usize].slot));
        }
        let slots = nodes.iter().map(|node| node.slot + 1.0).fold(1.0, f64::max);
        let slots_of = |level: &Vec<u32>| level.iter().map(|&index| nodes[index as usize].slot).collect();
        let level_slots: Vec<Vec<f64>> = levels.iter().map(slots_of).collect();
        let closest = |slots: &Vec<f64>| slots.windows(2).map(|pair| pair[1] - pair[0]).fold(f64::INFINITY, f64::min);
        let closest = level_slots.iter().map(closest).collect();
        let shown = nodes.iter().filter(|node| !node.is_ghost()).count();
        let has_gains = nodes.iter().any(|node| node.gain != 0);
        Self { shown, has_gains, nodes, levels, level_slots, closest, slots, ..Self::default() }
    }
}

/// Judged by the first few positions.
async fn lengths_of(game: &Game, nodes: &[Node], job: &Job) -> Result<[f64; 2]> {
    let start = game.boards().drawn(&game.start, job).await?;
    let has_value = f64::from(u8::from(game.valuation() != Valuation::Outcome));
    if !start.is_a_number() && game.offers.sets.is_none() && start.row().is_none() && !start.is_a_plot() {
        return Ok([3.7, 1.8 + 0.6 * has_value]);
    }
    let letters = || nodes.iter().take(20).map(|node| game.words().token(&node.position).chars().count()).max();
    let letters = game.boards().with_all(job, letters).await?.unwrap_or_default().min(24);
    Ok([(letters as f64 * 0.33 + 0.3).max(1.0) + 0.6 * has_value, 1.0 + 0.5 * has_value])
}
