//! The computer's choice of move.

use super::why;
use crate::error::Result;
use crate::game::{Game, Move, MoveName, Moves, Outcome, Position, Value, Values};
use crate::solve::{Known, Planner};
use crate::work::Job;
use rustc_hash::FxHashMap;

/// How many moves are weighed in one turn.
const CANDIDATES: usize = 48;
/// How many moves the look-ahead for the game's length may try, and how deep.
const LOOK_AHEAD_MOVES: u64 = 200_000;
const LOOK_AHEAD_DEPTH: u32 = 400;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reply {
    pub name: MoveName,
    /// Whether the position could not be worked out, so that a better move may exist.
    pub is_guess: bool,
}

pub struct Computer<'a> {
    pub planner: &'a Planner,
    /// Whether it makes a mistake on purpose, if there is one to make.
    pub blunders: bool,
    /// Whether it takes the most points that it can get now, with no thought of what follows.
    pub is_greedy: bool,
    /// Its moves from this position in earlier games.
    pub played_before: &'a [MoveName],
    pub random: &'a mut fastrand::Rng,
}

impl Computer<'_> {
    /// A move, or none if the game is over.
    pub async fn reply(&mut self, position: &Position, job: &Job) -> Result<Option<Reply>> {
        let examined = self.planner.examine(position, CANDIDATES, job).await?;
        let Some(moves) = examined.turn.moves() else { return Ok(None) };
        let known = self.planner.known();
        let mut candidates = self.some_of(moves);
        let is_known_to_leave = |via: &Move, outcome: Outcome| known.value(&via.to).is_known_to_be(outcome);
        // A move that is not known to keep a win may well lose it.
        let is_worse = |via: &&Move| match (&examined.value, known.worth_of(via)) {
            (Value::Known(best), Some(worth)) => worth < *best,
            (value, _) => value.is_known_to_be(Outcome::Win),
        };
        let mistakes: Vec<Move> = candidates.iter().filter(is_worse).cloned().collect();
        let best = match examined.value.outcome() {
            _ if self.is_greedy => moves.iter().min_by_key(|via| std::cmp::Reverse(via.gain)),
            _ if self.blunders
                && let Some(mistake) = self.random.choice(mistakes) =>
            {
                Some(mistake)
            }
            _ if let Some(best) = known.best_moves(&examined.turn) => self.random.choice(best),
            Ok(Outcome::Win) => self.quickest_win(examined.wins, job).await?,
            Ok(Outcome::Draw) => {
                candidates.retain(|via| via.gain == 0 && is_known_to_leave(via, Outcome::Draw));
                self.random.choice(&candidates).cloned().or(why::drawing_move(&known, &examined.turn, job).await?)
            }
            Ok(Outcome::Loss) => self.slowest_loss(&known, candidates, job).await?,
            Err(_) => None,
        };
        if let Some(via) = best {
            return Ok(Some(Reply { name: via.name, is_guess: false }));
        }
        let mut open = self.some_of(moves);
        keep_if_any(&mut open, |via| !is_known_to_leave(via, Outcome::Win));
        Ok(self.random.choice(open).map(|via| Reply { name: via.name, is_guess: true }))
    }

    /// The first moves, and as many others at random.
    fn some_of(&mut self, moves: &Moves) -> Vec<Move> {
        let others = (CANDIDATES as u64..moves.len()).take(CANDIDATES);
        let sampled = others.filter_map(|_| moves.get(self.random.u64(..moves.len())));
        moves.iter().take(CANDIDATES).chain(sampled).collect()
    }

    async fn quickest_win(&mut self, wins: Vec<Move>, job: &Job) -> Result<Option<Move>> {
        for via in &wins {
            if self.planner.game.turn(&via.to, job).await?.is_over() {
                return Ok(Some(via.clone()));
            }
        }
        Ok(self.random.choice(wins))
    }

    /// It avoids a quick end, then prefers a move that it has not shown yet, then the longest game.
    async fn slowest_loss(&mut self, known: &Known, candidates: Vec<Move>, job: &Job) -> Result<Option<Move>> {
        let game = &self.planner.game;
        let mut lengths = Lengths { game, known, job, found: FxHashMap::default(), moves_left: LOOK_AHEAD_MOVES };
        let lasts = match lengths.after_each(&candidates).await? {
            Some(exact) => exact,
            None => lengths.estimates(&candidates).await?,
        };
        let mut weighed: Vec<(Move, u32)> = candidates.into_iter().zip(lasts).collect();
        keep_if_any(&mut weighed, |(_, lasts)| *lasts > 0);
        keep_if_any(&mut weighed, |(_, lasts)| *lasts > 1);
        let times_played = |via: &Move| self.played_before.iter().filter(|&&played| played == via.name).count();
        let freshest = weighed.iter().map(|(via, _)| times_played(via)).min();
        weighed.retain(|(via, _)| Some(times_played(via)) == freshest);
        let longest = weighed.iter().map(|(_, lasts)| *lasts).max();
        weighed.retain(|(_, lasts)| Some(*lasts) == longest);
        Ok(self.random.choice(weighed).map(|(via, _)| via))
    }
}

fn keep_if_any<T>(items: &mut Vec<T>, wanted: impl Fn(&T) -> bool) {
    if items.iter().any(&wanted) {
        items.retain(wanted);
    }
}

/// How many moves a game lasts when the winner hurries and the loser delays.
struct Lengths<'a> {
    game: &'a Game,
    known: &'a Known,
    job: &'a Job,
    found: FxHashMap<Position, u32>,
    moves_left: u64,
}

impl Lengths<'_> {
    /// None if the look-ahead does not reach the end of the game.
    async fn after_each(&mut self, moves: &[Move]) -> Result<Option<Vec<u32>>> {
        let mut lengths = Vec::new();
        for via in moves {
            let Some(length) = self.of(&via.to, 0).await? else { return Ok(None) };
            lengths.push(length);
        }
        Ok(Some(lengths))
    }

    async fn of(&mut self, position: &Position, depth: u32) -> Result<Option<u32>> {
        if let Some(&length) = self.found.get(position) {
            return Ok(Some(length));
        }
        self.job.tick().await?;
        let value = self.known.value_or_ending(position, self.job).await?;
        if depth >= LOOK_AHEAD_DEPTH || !value.is_known() {
            return Ok(None);
        }
        let wins = value.is_known_to_be(Outcome::Win);
        let mut lengths = Vec::new();
        for via in self.game.turn(position, self.job).await?.each_move() {
            let Some(moves_left) = self.moves_left.checked_sub(self.game.offers.effort) else { return Ok(None) };
            self.moves_left = moves_left;
            if !(wins && self.known.value(&via.to).is_known_to_be(Outcome::Win)) {
                let Some(length) = Box::pin(self.of(&via.to, depth + 1)).await? else { return Ok(None) };
                lengths.push(length + 1);
            }
        }
        let length = if wins { lengths.into_iter().min() } else { lengths.into_iter().max() }.unwrap_or(0);
        self.found.insert(position.clone(), length);
        Ok(Some(length))
    }

    /// Past the look-ahead, the earlier half of the moves is taken to keep the game going longest.
    async fn estimates(&self, moves: &[Move]) -> Result<Vec<u32>> {
        let middle = moves.get(moves.len() / 2).map_or(0, |via| via.name.number);
        let mut estimates = Vec::new();
        for via in moves {
            let after = self.known.look(&via.to, 1, self.job).await?;
            estimates.push(match after.wins.first() {
                _ if after.turn.is_over() => 0,
                Some(answer) if self.game.turn(&answer.to, self.job).await?.is_over() => 1,
                _ => 2 + u32::from(via.name.number <= middle),
            });
        }
        Ok(estimates)
    }
}
