//! Asks the rules about waiting positions on all cores, before the walk comes to them.
//!
//! This only saves time. Whatever fails here, or does not fit, is left for the walk to meet. The positions get
//! the same numbers whichever core is quicker.

use super::positions::Positions;
use super::standing::{Entry, Standing};
use super::{Expander, Graph, Id};
use crate::game::Score;

use crate::work::{Deadline, Job, finish};
use rayon::prelude::*;
use std::sync::atomic::{AtomicUsize, Ordering};

/// Fewer waiting positions are not worth waking the other cores for.
const FEWEST: usize = if cfg!(test) { 2 } else { 64 };
const PIECES: usize = 32;
/// About how many moves a piece should find, and when it stops.
const MOVES_WANTED: usize = 1 << 14;
const MOVES_ALLOWED: usize = 1 << 19;
/// The moves are kept until the walk is over, so there is a limit to both.
const MOST_MOVES: usize = 1 << 26;
const MOST_POSITIONS: usize = 1 << 22;
const MOST_CORES: usize = 8;

/// What one core has found for some positions.
#[derive(Default)]
struct Piece {
    expanded: Vec<(Id, Expanded)>,
    targets: Vec<Id>,
    numbers: Vec<i64>,
    /// The targets that have no number yet: their places, and their records.
    new_places: Vec<u32>,
    new_records: Vec<u64>,
    is_cut_short: bool,
}

enum Expanded {
    /// Its moves reach this far in the piece's targets, and in its numbers.
    MovesUpTo([u32; 2]),
    Ended(Score),
}

/// Where the moves of a position are kept.
#[derive(Clone, Copy, Default)]
struct Kept {
    list: u32,
    /// In the list's targets, and in its numbers.
    start: [u32; 2],
    end: [u32; 2],
}

pub struct Ahead<E> {
    forks: Vec<E>,
    /// The positions of this walk begin at `first`, and those before `next` have been looked at.
    first: usize,
    next: usize,
    piece_length: usize,
    kept: Vec<Kept>,
    lists: Vec<(Vec<Id>, Vec<i64>)>,
    moves_kept: usize,
    has_stopped: bool,
}

impl<E: Expander> Ahead<E> {
    pub fn new(first: usize, job: &Job) -> Self {
        let has_stopped = job.pauses();
        Self {
            forks: Vec::new(),
            first,
            next: first,
            piece_length: 1,
            kept: Vec::new(),
            lists: Vec::new(),
            moves_kept: 0,
            has_stopped,
        }
    }

    pub fn bytes(&self) -> usize {
        self.moves_kept * size_of::<Id>() + size_of_val(&self.kept[..]) + self.forks.iter().map(E::bytes).sum::<usize>()
    }

    pub fn moves_of(&self, id: Id) -> Option<(&[Id], &[i64])> {
        let kept = self.kept.get(id as usize - self.first).filter(|kept| kept.start != kept.end)?;
        let (targets, numbers) = &self.lists[kept.list as usize];
        let range = |which: usize| kept.start[which] as usize..kept.end[which] as usize;
        Some((&targets[range(0)], &numbers[range(1)]))
    }

    /// Expands some waiting positions, if enough wait. Returns whether it did.
    pub fn work(&mut self, rules: &E, graph: &mut Graph, deadline: Deadline, job: &Job) -> bool {
        let entries = &graph.entries;
        let is_waiting = |id: &usize| entries[*id].standing == Standing::UNVISITED;
        self.next = (self.next..entries.len()).find(is_waiting).unwrap_or(entries.len());
        self.has_stopped |= self.moves_kept > MOST_MOVES || self.next - self.first > MOST_POSITIONS;
        if self.has_stopped {
            self.forks.clear();
            return false;
        }
        let wanted = (PIECES * self.piece_length).max(FEWEST);
        let looked_at = self.next..entries.len().min(self.next + 4 * wanted);
        let waiting: Vec<Id> = looked_at.clone().filter(is_waiting).take(wanted).map(|id| id as Id).collect();
        if waiting.len() < FEWEST {
            self.next = if looked_at.end < entries.len() { looked_at.end } else { self.next };
            return false;
        }
        if self.forks.is_empty() && rules.was_quick() {
            return false;
        }
        if self.forks.is_empty() {
            self.forks.extend((0..rayon::current_num_threads().min(MOST_CORES)).map_while(|_| rules.fork()));
            self.has_stopped = self.forks.len() < 2;
            return !self.has_stopped;
        }
        self.next = waiting[waiting.len() - 1] as usize + 1;
        let moves_before = self.moves_kept;
        for piece in self.in_pieces(&waiting, &graph.positions, deadline, job) {
            self.keep(piece, graph);
        }
        let moves_each = (self.moves_kept - moves_before) / waiting.len();
        self.piece_length = (MOVES_WANTED / (moves_each + 16)).clamp(1, 2 * self.piece_length);
        true
    }

    fn in_pieces(&mut self, waiting: &[Id], positions: &Positions, deadline: Deadline, job: &Job) -> Vec<Piece> {
        let shares: Vec<&[Id]> = waiting.chunks(waiting.len().div_ceil(PIECES)).collect();
        let taken = AtomicUsize::new(0);
        let work = |fork: &mut E| {
            let mut pieces: Vec<(usize, Piece)> = Vec::new();
            while pieces.last().is_none_or(|(_, piece)| !piece.is_cut_short) {
                let place = taken.fetch_add(1, Ordering::Relaxed);
                let Some(share) = shares.get(place) else { break };
                pieces.push((place, finish(expand_all(share, fork, positions, deadline, job))));
            }
            pieces
        };
        let mut pieces: Vec<(usize, Piece)> = self.forks.par_iter_mut().flat_map_iter(work).collect();
        pieces.sort_by_key(|&(place, _)| place);
        pieces.into_iter().map(|(_, piece)| piece).collect()
    }

    fn keep(&mut self, mut piece: Piece, graph: &mut Graph) {
        if self.has_stopped {
            return;
        }
        self.has_stopped = piece.is_cut_short;
        let mut numbers = Vec::new();
        graph.positions.number_all(&piece.new_records, &mut numbers);
        graph.entries.resize(graph.positions.len(), Entry::UNVISITED);
        piece.new_places.iter().zip(numbers).for_each(|(&place, id)| piece.targets[place as usize] = id);

        self.kept.resize(self.next - self.first, Kept::default());
        let mut start = [0, 0];
        for (id, moves) in piece.expanded {
            match moves {
                Expanded::MovesUpTo(end) => {
                    self.kept[id as usize - self.first] =
                        Kept { list: self.lists.len() as u32, start: std::mem::replace(&mut start, end), end }
                }
                Expanded::Ended(ending) => graph.end_at(id, ending),
            }
        }
        piece.targets.shrink_to_fit();
        piece.numbers.shrink_to_fit();
        // A number takes the room of two moves.
        self.moves_kept += piece.targets.len() + 2 * piece.numbers.len();
        self.lists.push((piece.targets, piece.numbers));
    }
}

async fn expand_all(
    ids: &[Id],
    rules: &mut impl Expander,
    positions: &Positions,
    deadline: Deadline,
    job: &Job,
) -> Piece {
    let mut piece = Piece::default();
    for &id in ids {
        match rules.expand(positions.record(id), deadline, job).await {
            Ok(Some(ending)) => piece.expanded.push((id, Expanded::Ended(ending))),
            Ok(None) if piece.targets.len() + piece.new_records.len() + rules.moves().len() < MOVES_ALLOWED => {
                positions.find_all(rules.moves(), &mut piece.targets, |place, record| {
                    piece.new_places.push(place as u32);
                    piece.new_records.extend_from_slice(record);
                });
                piece.numbers.extend_from_slice(rules.numbers());
                piece
                    .expanded
                    .push((id, Expanded::MovesUpTo([piece.targets.len() as u32, piece.numbers.len() as u32])));
            }
            _ => return Piece { is_cut_short: true, ..piece },
        }
    }
    piece
}
