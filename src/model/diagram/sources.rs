//! The three diagrams: the search as it ran, the same as a graph, and the winner's strategy.

use super::{Diagram, Edge, Folding, Node, Role};
use crate::error::Result;
use crate::explain::trace::{Ending, SearchTrace, Steps, Visit};
use crate::game::drawn::Tree;
use crate::game::{Game, MoveName, Outcome, Position, Score, Turn, Values};
use crate::solve::Planner;
use crate::work::Job;
use rustc_hash::FxHashMap;

const GRAPH_NODES: usize = 300;
const GRAPH_EDGES: usize = 1_200;
const STRATEGY_NODES: usize = 20_000;
const REPLIES_SHOWN: u64 = 64;
/// How deep the calls that were still open at the cut get a node for their untried moves.
const OPEN_CALLS_MARKED: u32 = 64;

pub(super) fn of_visit(key: usize, visit: &Visit) -> Node {
    let role = match visit.ending {
        Some((Ending::Hit, _)) => Role::Hit(visit.original),
        _ if visit.repeated => Role::Repeat(visit.original),
        _ => Role::Call,
    };
    let steps = [visit.first_step, visit.last_step];
    Node {
        score: visit.ending.map(|(_, score)| score),
        bound: visit.bound,
        gain: visit.via.gain,
        role,
        steps,
        is_again: matches!(role, Role::Hit(_)) || (visit.repeated && visit.original as usize != key),
        spared: visit.spared,
        skipped: if let Some((Ending::Solved { skipped }, _)) = visit.ending { skipped } else { 0 },
        ..Node::new(key, visit.position().clone(), visit.caller.map(|caller| (caller, visit.via.name)), visit.depth)
    }
}

pub async fn search(game: &Game, trace: &SearchTrace, folding: &Folding, job: &Job) -> Result<Diagram> {
    let mut nodes: Vec<Node> = trace.visits.iter().enumerate().map(|(key, visit)| of_visit(key, visit)).collect();
    let mut ranks = FxHashMap::default();
    for node in &mut nodes {
        if let Role::Repeat(original) = &mut node.role {
            let next = ranks.len() as u32;
            *original = *ranks.entry(*original).or_insert(next);
        }
    }
    for index in 1..nodes.len() {
        let caller = nodes[index].from.map(|(caller, _)| &nodes[caller as usize]);
        nodes[index].is_needless =
            !trace.options.memo && caller.is_some_and(|caller| caller.is_again || caller.is_needless);
    }
    let mut tried = vec![0; nodes.len()];
    trace.visits.iter().filter_map(|visit| visit.caller).for_each(|caller| tried[caller as usize] += 1);
    for (index, visit) in trace.visits.iter().enumerate() {
        job.tick().await?;
        let role = match visit.ending {
            None if let count @ 2.. = game.pieces_of(visit.position()).len() as u64 => {
                Role::Beyond(count - tried[index])
            }
            None if visit.depth < OPEN_CALLS_MARKED => {
                Role::Beyond(game.turn(&visit.via.to, job).await?.move_count() - tried[index])
            }
            _ => continue,
        };
        if role != Role::Beyond(0) {
            let ghost =
                Node::new(nodes.len(), visit.via.to.clone(), Some((index as u32, MoveName::of(0))), visit.depth + 1);
            nodes.push(Node { role, steps: [visit.last_step; 2], ..ghost });
        }
    }
    if let Some(tree) = &game.offers.tree {
        add_what_is_cut(tree, &mut nodes);
    }
    Diagram::of_tree(game, nodes, folding, trace.is_cut(), job).await
}

/// The branches that alpha-beta never enters stay in the picture.
fn add_what_is_cut(tree: &Tree, nodes: &mut Vec<Node>) {
    let mut parent = 0;
    while let Some(node) = nodes.get(parent).cloned() {
        let children = &tree.at(&node.position).children;
        let tried = if node.cut_at.is_some() { 0 } else { children.len() - node.skipped as usize };
        for (place, &child) in children.iter().enumerate().skip(tried) {
            let from = Some((parent as u32, MoveName::of(place as u64 + 1)));
            let child = Node::new(nodes.len(), Position::number(child as u64), from, node.level + 1);
            nodes.push(Node { cut_at: node.cut_at.or(Some(node.steps[1])), steps: [u32::MAX; 2], ..child });
        }
        parent += 1;
    }
}

/// Each position once, on the level of the longest way to it.
pub fn graph(trace: &SearchTrace) -> Diagram {
    let firsts = || trace.visits.iter().enumerate().filter(|&(index, visit)| visit.original as usize == index);
    // Of too many, those nearest the start.
    let mut shown: Vec<(usize, &Visit)> = firsts().collect();
    if shown.len() > GRAPH_NODES {
        shown.select_nth_unstable_by_key(GRAPH_NODES, |&(key, visit)| (visit.depth, key));
        shown.truncate(GRAPH_NODES);
        shown.sort_unstable_by_key(|&(key, _)| key);
    }
    let mut nodes: Vec<Node> = shown
        .into_iter()
        .map(|(key, visit)| Node { from: None, level: 0, skipped: 0, ..of_visit(key, visit) })
        .collect();
    let index_of: FxHashMap<u32, u32> = nodes.iter().map(|node| node.key).zip(0..).collect();
    let edge = |visit: &Visit| {
        Some(Edge {
            from: *index_of.get(&visit.caller?)?,
            to: *index_of.get(&visit.original)?,
            name: visit.via.name,
            gain: visit.via.gain,
            is_main: false,
        })
    };
    let mut edges: Vec<Edge> = trace.visits.iter().filter_map(edge).collect();
    // A position ends after all that it leads to, so the latest to end come first.
    edges.sort_by_key(|&Edge { from, .. }| (std::cmp::Reverse(nodes[from as usize].steps[1]), from));
    for &Edge { from, to, .. } in &edges {
        nodes[to as usize].level = nodes[to as usize].level.max(nodes[from as usize].level + 1);
    }
    let cut = trace.is_cut() || edges.len() > GRAPH_EDGES;
    on_levels(nodes, edges, firsts().count(), cut)
}

/// Every move, also in a game whose search never returns.
pub async fn whole_graph(planner: &Planner, job: &Job) -> Result<Diagram> {
    let (game, known) = (&planner.game, planner.known());
    let mut nodes = vec![Node::new(0, game.start.clone(), None, 0)];
    let mut places = FxHashMap::from_iter([(game.start.clone(), 0)]);
    let mut edges = Vec::new();
    let mut from = 0;
    while let Some(Node { position, level, .. }) = nodes.get(from).cloned() {
        job.tick().await?;
        nodes[from].score = known.answer(&position).map(|answer| Score::of(answer.outcome));
        for via in game.turn(&position, job).await?.each_move().take(GRAPH_EDGES) {
            if edges.len() > GRAPH_EDGES {
                break;
            }
            if nodes.len() < GRAPH_NODES && !places.contains_key(&via.to) {
                places.insert(via.to.clone(), nodes.len() as u32);
                nodes.push(Node::new(nodes.len(), via.to.clone(), None, level + 1));
            }
            edges.extend(places.get(&via.to).map(|&to| Edge {
                from: from as u32,
                to,
                name: via.name,
                gain: via.gain,
                is_main: false,
            }));
        }
        from += 1;
    }
    level_by_longest_ways(&mut nodes, &edges);
    let total = known.shape().map_or(nodes.len(), |shape| shape.positions as usize);
    let cut = edges.len() > GRAPH_EDGES;
    Ok(on_levels(nodes, edges, total, cut))
}

/// So every move leads on. Round a cycle there is no longest way, and the levels stay those of the shortest.
fn level_by_longest_ways(nodes: &mut [Node], edges: &[Edge]) {
    let (mut levels, mut ways_in) = (vec![0; nodes.len()], vec![0; nodes.len()]);
    edges.iter().for_each(|edge| ways_in[edge.to as usize] += 1);
    let mut ready = Vec::from_iter((ways_in[0] == 0).then_some(0));
    while let Some(from) = ready.pop() {
        for to in edges.iter().filter(|edge| edge.from as usize == from).map(|edge| edge.to as usize) {
            levels[to] = levels[to].max(levels[from] + 1);
            ways_in[to] -= 1;
            ready.extend((ways_in[to] == 0).then_some(to));
        }
    }
    if ways_in.iter().all(|&left| left == 0) {
        nodes.iter_mut().zip(levels).for_each(|(node, level)| node.level = level);
    }
}

/// Each level is centred, and a position stands near those that lead to it from the level before.
fn on_levels(mut nodes: Vec<Node>, mut edges: Vec<Edge>, total: usize, cut: bool) -> Diagram {
    edges.truncate(GRAPH_EDGES);
    let mut levels = vec![Vec::new(); nodes.len()];
    nodes.iter().enumerate().for_each(|(index, node)| levels[node.level as usize].push(index));
    let mut ways_in = vec![Vec::new(); nodes.len()];
    for (place, edge) in edges.iter().enumerate() {
        if nodes[edge.from as usize].level + 1 == nodes[edge.to as usize].level {
            ways_in[edge.to as usize].push(place);
        }
    }
    // A single file needs room beside it for the arcs.
    let widest = levels.iter().map(Vec::len).fold(5, usize::max) as f64;
    for level in &mut levels {
        let slot_before = |nodes: &[Node], edge: Edge| nodes[edge.from as usize].slot;
        let pull = |index: usize| {
            ways_in[index].iter().map(|&way| slot_before(&nodes, edges[way])).sum::<f64>()
                / ways_in[index].len().max(1) as f64
        };
        level.sort_by(|&one, &other| pull(one).total_cmp(&pull(other)));
        let stride = (widest / level.len() as f64).min(if widest > 12.0 { 1.0 } else { 3.0 });
        for (place, &index) in level.iter().enumerate() {
            let slot = (widest - 1.0) / 2.0 + (place as f64 - (level.len() - 1) as f64 / 2.0) * stride;
            nodes[index].slot = slot;
            let distance = |&way: &usize| (slot_before(&nodes, edges[way]) - slot).abs();
            if let Some(nearest) =
                ways_in[index].iter().copied().min_by(|one, other| distance(one).total_cmp(&distance(other)))
            {
                edges[nearest].is_main = true;
            }
        }
    }
    Diagram { edges, slots: widest, total, cut, ..Diagram::of_placed(nodes) }
}

/// One move at each of the winner's turns, and every reply. Where nobody wins, the moves are the first player's.
pub async fn strategy(planner: &Planner, folding: &Folding, job: &Job) -> Result<Diagram> {
    let known = planner.known();
    let mut nodes = vec![Node::new(0, planner.game.start.clone(), None, 0)];
    let winner = u32::from(known.value(&planner.game.start).is_known_to_be(Outcome::Loss));
    let mut first_met = FxHashMap::default();
    let mut cut = false;
    let mut index = 0;
    while let Some(node) = nodes.get_mut(index) {
        job.tick().await?;
        let key = node.key;
        let position = node.position.clone();
        let level = node.level + 1;
        index += 1;
        if node.is_ghost() {
            continue;
        }
        let examined = known.look(&position, 1, job).await?;
        node.score = known.found(&position).or(if let Turn::Over(score) = examined.turn { Some(score) } else { None });
        let (move_count, is_winners) = (examined.turn.move_count(), node.level % 2 == winner);
        let first = *first_met.entry((position.clone(), is_winners)).or_insert(key);
        if first != key && move_count > 0 {
            node.role = Role::Hit(first);
            node.is_again = true;
            continue;
        }
        // In a game with cycles, only the quickest wins are sure to end.
        let (mut shown, wanted) = match (examined.value.outcome(), known.best_moves(&examined.turn)) {
            (Err(_), _) => (Vec::new(), move_count),
            (Ok(Outcome::Draw), None) => continue,
            (_, best) if is_winners => (best.unwrap_or(examined.wins).into_iter().take(1).collect(), move_count.min(1)),
            _ => (examined.turn.each_move().take(REPLIES_SHOWN as usize).collect(), move_count),
        };
        if nodes.len() * planner.game.offers.effort as usize >= STRATEGY_NODES {
            shown.clear();
        }
        for via in &shown {
            nodes.push(Node { gain: via.gain, ..Node::new(nodes.len(), via.to.clone(), Some((key, via.name)), level) });
        }
        if wanted > shown.len() as u64 {
            cut = true;
            nodes.push(Node {
                role: Role::Beyond(wanted - shown.len() as u64),
                ..Node::new(nodes.len(), position, Some((key, MoveName::of(0))), level)
            });
        }
    }
    Diagram::of_tree(&planner.game, nodes, folding, cut, job).await
}
