//! The part of a search that matters at one step: the way down from the root, the moves at its end,
//! and where a hit was solved. Finished calls are folded.

use super::{Diagram, Node, Role, sources, tidy};
use crate::error::Result;
use crate::explain::trace::{Ending, SearchStep, SearchTrace, Steps};
use crate::game::{Game, MoveName};
use crate::work::Job;
use std::collections::BTreeSet;

/// How many of the innermost open calls are shown.
const PATH: usize = 4;
/// How many finished calls stand beside an open one, further up and at the end of the path.
const SIBLINGS: [usize; 2] = [1, 9];
const MOVES: usize = 10;

/// A search with more calls than this is not tried whole.
const MOST_CALLS: usize = 400;

/// A small search is shown whole at every step.
pub async fn focus(game: &Game, trace: &SearchTrace, step: usize, job: &Job) -> Result<Diagram> {
    if trace.visits.len() <= MOST_CALLS && !trace.is_cut() {
        let whole = sources::search(game, trace, &Default::default(), job).await?;
        if whole.shown == whole.total {
            return Ok(whole);
        }
    }
    let path: Vec<u32> = trace.stack_at(step).collect();
    let current = path[0];
    let has_moves = !matches!(trace.visit(current).ending, Some((Ending::Hit | Ending::NoMove, _)));
    let mut shown = BTreeSet::from([0]);
    let mut ghosts: Vec<Ghost> = Vec::new();

    // A gap of one call would take as much room as the call.
    let length = if path.len() <= PATH + 2 { path.len() } else { PATH };
    for (height, &call) in path.iter().enumerate().take(length) {
        shown.insert(call);
        let latest = match (height, trace.steps[step]) {
            (0, SearchStep::Read(child)) => Some(child),
            (0, SearchStep::End(_)) if has_moves => trace.last_child(current),
            (0, _) => None,
            _ => Some(path[height - 1]),
        };
        let tried: Vec<u32> = std::iter::successors(latest, |&child| trace.previous_sibling(child)).collect();
        let is_innermost = height == usize::from(!has_moves);
        let kept = tried.len().min(1 + SIBLINGS[usize::from(is_innermost)]);

        shown.extend(&tried[..kept]);
        if kept < tried.len() {
            ghosts.push(Ghost { caller: call, via: None, role: Role::Earlier((tried.len() - kept) as u64) });
        }
        // At a hit, the room goes to its two ends.
        let is_at_hit = matches!(trace.visit(current).ending, Some((Ending::Hit, _)));
        let room = if is_innermost && !is_at_hit { MOVES.saturating_sub(kept) } else { 0 };
        ghosts.extend(untried(game, trace, call, step, [tried.len() as u64, room as u64], job).await?);
        job.tick().await?;
    }
    if let Some(hit) = trace.hit_at(step) {
        shown.extend(way_to_original(trace, hit, &path));
    }
    let mut nodes = assemble(trace, step as u32, &shown, &ghosts);
    tidy::place(&mut nodes, job).await?;
    let diagram = Diagram::of_placed(nodes);
    Ok(Diagram { total: diagram.shown, is_of_one_step: true, ..diagram })
}

/// What stands among a call's children without being a call.
struct Ghost {
    caller: u32,
    via: Option<crate::game::Move>,
    role: Role,
}

/// The moves that a call has still to try: the first `room` of them, and a count of the rest.
async fn untried(
    game: &Game,
    trace: &SearchTrace,
    caller: u32,
    step: usize,
    [tried, room]: [u64; 2],
    job: &Job,
) -> Result<Vec<Ghost>> {
    let visit = trace.visit(caller);
    let count = |role: Role| Ghost { caller, via: None, role };
    match visit.ending {
        Some((Ending::Hit | Ending::NoMove, _)) => return Ok(Vec::new()),
        Some(_) if visit.last_step as usize <= step => return Ok(Vec::new()),
        _ => {}
    }
    // Several parts are not played together.
    if game.pieces_of(visit.position()).len() != 1 {
        return Ok(Vec::new());
    }
    let turn = game.turn(&visit.via.to, job).await?;
    let next = (tried..tried + room).map_while(|index| trace.options.move_in_turn(turn.moves()?, index));
    let mut ghosts: Vec<Ghost> = next.map(|via| Ghost { caller, via: Some(via), role: Role::Untried }).collect();
    let rest = turn.move_count() - tried - ghosts.len() as u64;
    ghosts.extend((rest > 0).then(|| count(Role::Beyond(rest))));
    Ok(ghosts)
}

/// The call that solved a hit's position, the two above it, and the open call at which their way forks off.
fn way_to_original(trace: &SearchTrace, hit: u32, path: &[u32]) -> Vec<u32> {
    let is_open = |call: u32| path.iter().rev().nth(trace.visit(call).depth as usize) == Some(&call);
    let way = || trace.callers_from(trace.visit(hit).original);
    let finished = way().take_while(|&call| !is_open(call)).take(3);
    finished.chain(way().find(|&call| is_open(call))).collect()
}

/// The nodes, callers first. Calls that are left out of a chain become one gap.
fn assemble(trace: &SearchTrace, step: u32, shown: &BTreeSet<u32>, ghosts: &[Ghost]) -> Vec<Node> {
    let mut nodes: Vec<Node> = Vec::new();
    let index_of = |nodes: &[Node], key: u32| nodes.iter().position(|node| node.key == key).unwrap_or_default();
    let add_ghost = |nodes: &mut Vec<Node>, parent: usize, role: Role, via: Option<&crate::game::Move>| {
        let level = nodes[parent].level + 1;
        let position = via.map_or(&nodes[parent].position, |via| &via.to).clone();
        let name = via.map_or(MoveName::of(0), |via| via.name);
        // Its key depends only on its place, so that it stays where it is from step to step.
        let place = nodes.iter().filter(|node| node.level == level).count() as u32;
        let key = u32::MAX - (level << 8) - place;
        nodes.push(Node {
            role,
            gain: via.map_or(0, |via| via.gain),
            depth: nodes[parent].depth + 1,
            ..Node::new(key as usize, position, Some((parent as u32, name)), level)
        });
    };
    let is_earlier = |ghost: &&Ghost| matches!(ghost.role, Role::Earlier(_));
    for &call in shown {
        let visit = trace.visit(call);
        let mut node = sources::of_visit(call as usize, visit);
        if visit.caller.is_some() {
            let above = trace.callers_from(call).skip(1).find(|caller| shown.contains(caller)).unwrap_or_default();
            let mut parent = index_of(&nodes, above);
            let missing = visit.depth - trace.visit(above).depth - 1;
            if missing > 0 {
                add_ghost(&mut nodes, parent, Role::Between(missing.into()), None);
                parent = nodes.len() - 1;
            }
            node.from = Some((parent as u32, visit.via.name));
            node.level = nodes[parent].level + 1;
            nodes[parent].folded = false;
        }
        if visit.last_step <= step {
            // Each call takes three steps: it begins, it ends, and it is read.
            node.below = (visit.last_step - visit.first_step - 1) / 3;
            node.folded = node.below > 0;
        }
        if matches!(node.role, Role::Repeat(_)) {
            node.role = if node.is_again { Role::Repeat(visit.original) } else { Role::Call };
        }
        nodes.push(node);
        let parent = nodes.len() - 1;
        for ghost in ghosts.iter().filter(|ghost| ghost.caller == call).filter(is_earlier) {
            add_ghost(&mut nodes, parent, ghost.role, None);
        }
    }
    for ghost in ghosts.iter().filter(|ghost| !is_earlier(ghost)) {
        let parent = index_of(&nodes, ghost.caller);
        add_ghost(&mut nodes, parent, ghost.role, ghost.via.as_ref());
    }
    nodes
}
