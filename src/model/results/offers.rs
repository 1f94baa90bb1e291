//! A board with the moves that can be pointed at on it, and which of them a gesture means.

use crate::error::Result;
use crate::game::board::{Board, Difference, Layout, Spot};
use crate::game::{Game, Move, Moves, Position};
use crate::work::Job;
use rustc_hash::FxHashMap;
use std::sync::Arc;

/// How many of the latest moves leave a trace on the board.
const MOST_TRACES: usize = 60;

pub struct Offer {
    pub via: Move,
    pub leaves: Arc<Board>,
    pub difference: Difference,
    pub told: String,
}

pub struct Offers {
    /// Tells it from every other.
    pub serial: u64,
    pub position: Position,
    pub board: Arc<Board>,
    /// It holds every board of the game so far, and those that are one move on.
    pub extent: [u64; 2],
    /// How many moves led here; the board before the last of them; and what the latest of them did.
    pub moves_made: usize,
    pub before: Option<Arc<Board>>,
    pub traces: Vec<Difference>,
    pub each: Vec<Offer>,
    /// Whether the rules have no other move.
    pub is_all: bool,
}

impl Offers {
    pub async fn after(game: &Game, start: &Position, moves: &[Move], job: &Job) -> Result<Self> {
        let boards = game.boards();
        let mut board = boards.drawn(start, job).await?;
        let (mut extent, mut before, mut traces) = (board.extent(), None, Vec::new());
        for via in moves {
            job.tick().await?;
            let next = boards.drawn(&via.to, job).await?;
            let difference = Difference::between(&board, &next, via);
            let next = difference.in_place(&board, &next).map_or(next, Arc::new);
            extent = next.extent_with(extent);
            // Once heaps have come or gone, a spot is no longer where it was.
            if next.extent()[0] != board.extent()[0] && matches!(next.layout, Layout::Heaps(_)) {
                traces.clear();
            }
            traces.push(difference);
            before = Some(std::mem::replace(&mut board, next));
        }
        traces.drain(..traces.len().saturating_sub(MOST_TRACES));

        let position = moves.last().map_or(start, |via| &via.to).clone();
        let turn = game.turn(&position, job).await?;
        let mut each: Vec<Offer> = Vec::new();
        for via in turn.moves().into_iter().flat_map(Moves::offered) {
            let leaves = boards.drawn(&via.to, job).await?;
            let difference = Difference::between(&board, &leaves, &via);
            let offer = Offer { told: game.words().tell(&via), via, leaves, difference };
            if each.last().is_none_or(|last| !last.is_like(&offer)) {
                extent = offer.leaves.extent_with(extent);
                each.push(offer);
            }
        }
        if board.grid().is_some() {
            keep_own_handles(&mut each);
        }
        let is_all = turn.moves().is_none_or(Moves::are_all_offered);
        let (serial, moves_made) = (fastrand::u64(..), moves.len());
        Ok(Self { serial, position, board, extent, moves_made, before, traces, each, is_all })
    }

    /// The moves that have all these handles, the smallest first.
    pub fn fitting(&self, picked: &[Spot]) -> Vec<&Offer> {
        let fits = |offer: &&Offer| picked.iter().all(|spot| offer.difference.handles.contains(spot));
        let mut fitting: Vec<&Offer> = self.each.iter().filter(fits).collect();
        fitting.sort_by_key(|offer| offer.difference.handles.len());
        fitting
    }

    /// What a drag means: the smallest moves that take in both ends, or that carry the first to the group of the
    /// second. A drag off the board only takes away.
    pub fn dragged(&self, from: Spot, to: Option<Spot>) -> Vec<&Offer> {
        let fits = |offer: &&Offer| {
            let difference = &offer.difference;
            let Some(to) = to else {
                return difference.handles == [from] && difference.come.is_empty() && !difference.is_a_step();
            };
            if difference.is_a_step() && self.board.counts().is_none() {
                return difference.moved == [[from, to]];
            }
            let is_carried =
                difference.moved.iter().any(|way| way[0] == from && way[1][0] == to[0] && to[0] != from[0]);
            is_carried || (difference.touches(from) && difference.touches(to))
        };
        let mut fitting: Vec<&Offer> = self.each.iter().filter(fits).collect();
        let least = fitting.iter().map(|offer| offer.difference.size()).min();
        fitting.retain(|offer| Some(offer.difference.size()) == least);
        fitting
    }
}

impl Offer {
    /// A heap's mirror image is the same move, and so is taking the last pile from its other side.
    fn is_like(&self, other: &Self) -> bool {
        let is_last_pile = self.leaves.row().is_some_and(|row| row.left.is_empty());
        self.difference == other.difference
            && self.via.gain == other.via.gain
            && (self.via.to == other.via.to || is_last_pile)
    }
}

/// Of the squares that a move changes, one points at those that no smaller move changes: the corner of a bite.
fn keep_own_handles(offers: &mut [Offer]) {
    let mut smallest = FxHashMap::<Spot, usize>::default();
    for handles in offers.iter().map(|offer| &offer.difference.handles) {
        for &spot in handles {
            let least = smallest.entry(spot).or_insert(usize::MAX);
            *least = handles.len().min(*least);
        }
    }
    for difference in
        offers.iter_mut().map(|offer| &mut offer.difference).filter(|difference| difference.moved.is_empty())
    {
        let own: Vec<Spot> =
            difference.handles.iter().copied().filter(|spot| smallest[spot] == difference.handles.len()).collect();
        if !own.is_empty() {
            difference.handles = own;
        }
    }
}
