//! Which positions a worksheet asks about: all of them, or a part that can be worked out with no others.

use crate::error::Result;
use crate::game::{Game, Position, Values};
use crate::solve::Planner;
use crate::work::Job;
use rustc_hash::FxHashSet;

/// A game with more positions than the first gets about as many as the second.
const MOST_OF_A_WHOLE_GAME: usize = 300;
const MOST_OF_A_PART: usize = 100;
/// Past this many, the positions at which the game is over get no box: they would be most of the sheet.
const MOST_ENDS: usize = 24;
/// Bounds on a walk, which must end soon in any game.
const MOST_MOVES_OF_ONE: usize = 1_000;
const MOST_MOVES_IN_ALL: usize = 200_000;

pub struct Chosen {
    pub positions: Vec<Position>,
    pub is_all: bool,
    /// Whether every move from them leads to another of them, or to an end that was left out.
    pub is_closed: bool,
    /// Whether those at which the game is over were left out. They need no box to be known.
    pub lacks_ends: bool,
}

/// The choice rests on the moves and not on the answers, wherever a walk finds the end of the game.
pub async fn choose(planner: &Planner, job: &Job) -> Result<Chosen> {
    let game = &planner.game;
    if let Some(line) = game.line() {
        let ranks = line.lowest.min(game.spec.size())..=game.spec.size();
        let mut chosen = first_of(ranks.map(|rank| line.position_at(rank)));
        chosen.positions.sort();
        Ok(chosen)
    } else if game.offers.has_one_table {
        Ok(first_of((0..=game.spec.size()).map(Position::number)))
    } else if game.offers.parts.is_some() {
        Ok(small_heaps(&game.start))
    } else {
        walked(planner, job).await
    }
}

/// Of positions whose moves all lead to earlier ones.
fn first_of(positions: impl Iterator<Item = Position>) -> Chosen {
    let mut positions: Vec<Position> = positions.take(MOST_OF_A_WHOLE_GAME + 1).collect();
    let is_all = positions.len() <= MOST_OF_A_WHOLE_GAME;
    if !is_all {
        positions.truncate(MOST_OF_A_PART);
    }
    Chosen { positions, is_all, is_closed: true, lacks_ends: false }
}

/// The heaps grow in turn, for as long as all their combinations fit.
fn small_heaps(start: &Position) -> Chosen {
    let count = |heaps: &[u64]| heaps.iter().fold(1u64, |count, heap| count.saturating_mul(heap.saturating_add(1)));
    let is_all = count(&start.0) <= MOST_OF_A_WHOLE_GAME as u64;
    let most = if is_all { MOST_OF_A_WHOLE_GAME } else { MOST_OF_A_PART } as u64;
    let mut largest = vec![0; start.0.len()];
    'growing: for size in 1..most {
        for heap in (0..largest.len()).filter(|&heap| size <= start.0[heap]) {
            largest[heap] = size;
            if count(&largest) > most {
                largest[heap] -= 1;
                break 'growing;
            }
        }
    }
    let mut positions = vec![Position::of(&vec![0; largest.len()])];
    for (heap, &top) in largest.iter().enumerate().filter(|&(_, &top)| top > 0) {
        positions = positions.iter().flat_map(|earlier| (0..=top).map(|size| earlier.with(heap, size))).collect();
    }
    Chosen { positions, is_all, is_closed: true, lacks_ends: false }
}

/// What the moves from a position lead to.
struct Next {
    positions: Vec<Position>,
    is_all: bool,
    is_over: bool,
}

async fn next_to(game: &Game, position: &Position, job: &Job) -> Result<Next> {
    job.tick().await?;
    let turn = game.turn(position, job).await?;
    let mut positions: Vec<Position> =
        turn.each_move().take(MOST_MOVES_OF_ONE).flat_map(|via| game.pieces_of(&via.to)).collect();
    if game.is_of_pairs() {
        // A walk takes the last first, and so fills a corner of the grid and not one long row.
        positions.sort_by_key(|to| std::cmp::Reverse(to.pair().map(|[a, b]| a.max(b))));
    }
    Ok(Next { positions, is_all: turn.move_count() <= MOST_MOVES_OF_ONE as u64, is_over: turn.is_over() })
}

#[derive(Default)]
struct Walk {
    /// Each comes after those that it leads to, unless moves go round in a circle.
    finished: Vec<Position>,
    /// Those of them at which the game is over.
    ends: FxHashSet<Position>,
    is_all: bool,
}

/// Depth first, until there is more than a sheet holds.
async fn walk(game: &Game, job: &Job) -> Result<Walk> {
    let mut walk = Walk { is_all: true, ..Walk::default() };
    let mut seen = FxHashSet::default();
    let mut path = vec![(None, game.pieces_of(&game.start))];
    let mut moves = 0;
    while let Some((_, waiting)) = path.last_mut() {
        if walk.finished.len() > MOST_OF_A_WHOLE_GAME + walk.ends.len() || moves > MOST_MOVES_IN_ALL {
            return Ok(Walk { is_all: false, ..walk });
        }
        match waiting.pop() {
            Some(position) if seen.insert(position.clone()) => {
                let next = next_to(game, &position, job).await?;
                walk.is_all &= next.is_all;
                moves += next.positions.len();
                if next.is_over {
                    walk.ends.insert(position.clone());
                }
                path.push((Some(position), next.positions));
            }
            Some(_) => {}
            None => walk.finished.extend(path.pop().and_then(|(position, _)| position)),
        }
    }
    Ok(walk)
}

async fn walked(planner: &Planner, job: &Job) -> Result<Chosen> {
    let game = &planner.game;
    let Walk { finished: mut positions, mut ends, is_all } = walk(game, job).await?;
    let lacks_ends = ends.len() > MOST_ENDS && ends.len() < positions.len();
    if !lacks_ends {
        ends.clear();
    }
    positions.retain(|position| !ends.contains(position));
    if !is_all {
        positions.truncate(MOST_OF_A_PART);
    }
    if positions.is_empty() && !is_all {
        let nearest = planner.known().nearest_the_end(MOST_OF_A_PART);
        positions = nearest.into_iter().map(|(position, _)| position).collect();
    }
    let mut is_closed = true;
    let mut is_in_working_order = true;
    for (place, position) in positions.iter().enumerate() {
        let next = next_to(game, position, job).await?;
        let stay_among = |boxes: &[Position]| next.positions.iter().all(|to| ends.contains(to) || boxes.contains(to));
        is_closed &= next.is_all && stay_among(&positions);
        is_in_working_order &= stay_among(&positions[..place]);
    }
    // Numbers are easier to find in their own order. Boards have none, and stay in one that they can be worked in.
    let are_numbers = positions.iter().all(|position| position.0.len() == 1) || game.offers.sets.is_some();
    if are_numbers || !is_in_working_order {
        positions.sort();
    }
    Ok(Chosen { positions, is_all, is_closed, lacks_ends })
}
