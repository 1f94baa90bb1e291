//! A position's winning moves, from what is known, and whether they are all of them.

use super::{Known, Losses};
use crate::error::Result;
use crate::game::{
    AxisValues, KnownWins, Line, Move, MoveName, Moves, Outcome, Parts, Position, Score, Turn, Value, Values,
    losses_between,
};
use crate::work::Job;

/// Past this many moves, it may be quicker to look for the losses than to try the moves.
pub const MANY_MOVES: u64 = 4096;
/// After this many moves that lead to the unknown, the others are not tried.
const MOST_UNKNOWN: usize = 4096;

/// So many amounts are looked up between two ticks.
const AMOUNTS_AT_ONCE: u64 = 1 << 16;

/// What there is besides the winning moves that are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rest {
    /// No other move wins.
    None,
    /// As many were found as were asked for, and the later moves were not tried.
    NotTried,
    /// Some moves lead to positions whose value is unknown.
    Unknown,
}

#[derive(Clone)]
pub struct Examined {
    pub turn: Turn,
    pub value: Value,
    /// In the rules' order.
    pub wins: Vec<Move>,
    pub rest: Rest,
}

impl Known {
    /// What is known of a position and of its first `most` winning moves, with no new solving.
    pub async fn look(&self, position: &Position, most: usize, job: &Job) -> Result<Examined> {
        let turn = self.game.turn(position, job).await?;
        let moves = match &turn {
            &Turn::Over(score) => {
                return Ok(Examined { turn, value: Value::Known(score), wins: Vec::new(), rest: Rest::None });
            }
            Turn::Moves(moves) => moves,
        };
        let value = self.value(position);
        let (wins, is_certain) = match value.outcome() {
            Ok(Outcome::Win) => self.winning_moves_among(position, moves, most, job).await?,
            Ok(_) => (Vec::new(), true),
            Err(_) => (Vec::new(), false),
        };
        let rest = match is_certain {
            false => Rest::Unknown,
            true if wins.len() >= most => Rest::NotTried,
            true => Rest::None,
        };
        Ok(Examined { turn, value, wins, rest })
    }

    /// The moves with their merits, the best first. None where the leads or the lengths are not known.
    pub fn ranked_moves(&self, turn: &Turn) -> Option<Vec<((Score, i64), Move)>> {
        let weighed = turn.each_move().map(|via| Some((self.game.valuation().merit(&via, self)?, via)));
        let mut ranked: Vec<_> = weighed.collect::<Option<_>>()?;
        ranked.sort_by_key(|&(merit, _)| std::cmp::Reverse(merit));
        Some(ranked)
    }

    /// Those that give the largest lead; or that win soonest, or else keep a draw, or else lose latest.
    pub fn best_moves(&self, turn: &Turn) -> Option<Vec<Move>> {
        let ranked = self.ranked_moves(turn)?;
        let best = ranked.first()?.0;
        Some(ranked.into_iter().take_while(|&(merit, _)| merit == best).map(|(_, via)| via).collect())
    }

    /// The winning move to name: where the lengths are known, one that wins soonest.
    pub fn quickest_win(&self, examined: &Examined) -> Option<Move> {
        let first = examined.wins.first()?;
        let quickest = self.best_moves(&examined.turn).and_then(|best| best.into_iter().next());
        Some(quickest.unwrap_or_else(|| first.clone()))
    }

    /// What the mover gets by a move, if that is known.
    pub fn worth_of(&self, via: &Move) -> Option<Score> {
        if let Value::Known(left) = self.value(&via.to) { via.worth(left).ok() } else { None }
    }

    /// A position's value, where the end of the game counts as known too.
    pub async fn value_or_ending(&self, position: &Position, job: &Job) -> Result<Value> {
        let value = self.value(position);
        if !value.is_known()
            && let Turn::Over(score) = self.game.turn(position, job).await?
        {
            return Ok(Value::Known(score));
        }
        Ok(value)
    }

    /// The moves, and whether it is certain that none before the last of them was missed.
    async fn winning_moves_among(
        &self,
        position: &Position,
        moves: &Moves,
        most: usize,
        job: &Job,
    ) -> Result<(Vec<Move>, bool)> {
        let legal = |names: Vec<MoveName>| names.into_iter().filter_map(|name| moves.named(name));
        if let Some(names) = self.heap_by_heap(position, most, job).await? {
            return Ok((legal(names).collect(), true));
        }
        let mut at_least = Vec::new();
        for source in self.sources() {
            match source.winning_moves(position, most) {
                KnownWins::All(names) => return Ok((legal(names).collect(), true)),
                KnownWins::AtLeast(names) => at_least.extend(legal(names)),
            }
        }
        if let Some((line, losses)) = self.game.line().zip(self.losses.as_ref()) {
            if let Some(wins) = by_counting_losses(line, losses, moves, most) {
                return Ok((wins, true));
            }
            let rank = line.rank_of(position);
            if line.subtracts && rank <= losses.known_to() {
                return Ok((by_subtracting(rank, losses, moves, most, job).await?, true));
            }
        }
        if let Some(parts) = &self.game.offers.parts
            && let Some(wins) = self.part_by_part(parts, position, moves, most, job).await?
        {
            return Ok((wins, true));
        }
        let (mut wins, is_certain) = self.try_each(moves, most, job).await?;
        wins.append(&mut at_least);
        wins.sort_by_key(|via| via.name);
        wins.dedup();
        wins.truncate(most);
        Ok((wins, is_certain))
    }

    async fn try_each(&self, moves: &Moves, most: usize, job: &Job) -> Result<(Vec<Move>, bool)> {
        let mut wins = Vec::new();
        let mut unknown = 0;
        let on_line = self.game.line().zip(self.losses.as_ref());
        for (tried, via) in (1u64..).zip(moves.iter()) {
            if tried.is_multiple_of(1024) {
                job.tick().await?;
            }
            let tabled = on_line.map_or(Value::NOT_COMPUTED, |(line, losses)| losses.at(line.rank_of(&via.to)));
            let left = match tabled.or_else(|| self.value(&via.to)) {
                Value::Unknown(_) => self.value_or_ending(&via.to, job).await?,
                known => known,
            };
            match left {
                Value::Known(left) if via.worth(left)?.outcome() == Outcome::Win => wins.push(via),
                Value::Known(_) => {}
                Value::Unknown(_) => unknown += 1,
            }
            if wins.len() == most || unknown == MOST_UNKNOWN {
                break;
            }
        }
        Ok((wins, unknown == 0))
    }

    /// The winning moves of heaps that split, which have too many moves to make each.
    async fn heap_by_heap(&self, position: &Position, most: usize, job: &Job) -> Result<Option<Vec<MoveName>>> {
        let Some(((heaps, values), xor)) =
            self.game.offers.heaps.as_ref().zip(self.heaps.as_ref()).zip(self.xor_of_heaps(position))
        else {
            return Ok(None);
        };
        let mut names = Vec::new();
        for (part, &heap) in position.0.iter().enumerate() {
            job.tick().await?;
            let wanted = xor ^ values.at(heap).unwrap_or_default();
            let found = heaps.moves_to(values, heap, wanted, most - names.len());
            names.extend(found.into_iter().map(|name| MoveName { part, ..name }));
        }
        Ok(Some(names))
    }

    /// In each part, only the moves to one Grundy value win.
    async fn part_by_part(
        &self,
        parts: &Parts,
        position: &Position,
        moves: &Moves,
        most: usize,
        job: &Job,
    ) -> Result<Option<Vec<Move>>> {
        let Some((sum, grundy)) = self.xor_of(position).zip(self.grundy.as_ref()) else { return Ok(None) };
        let mut wins = Vec::new();
        for (part, &size) in position.0.iter().enumerate() {
            let Some(value) = grundy.at(size) else { return Ok(None) };
            let wanted = sum.xor ^ value ^ (parts.losing_xor)(sum.above_one - usize::from(value > 1));
            if let Some(move_to_value) = parts.move_to_value {
                wins.extend(
                    move_to_value(size, wanted).and_then(|number| moves.named(MoveName::in_part(part, number))),
                );
            } else if wanted != value {
                for (tried, via) in (1u64..).zip(moves.in_part(part)) {
                    if wins.len() >= most {
                        break;
                    }
                    if tried.is_multiple_of(1024) {
                        job.tick().await?;
                    }
                    wins.extend(Some(via).filter(|via| grundy.at(via.to.0[part]) == Some(wanted)));
                }
            }
        }
        wins.truncate(most);
        Ok(Some(wins))
    }
}

/// Where a few losses lie within reach of very many moves: the moves that lead to them.
fn by_counting_losses(line: &Line, losses: &Losses, moves: &Moves, most: usize) -> Option<Vec<Move>> {
    let longest = moves.len().checked_sub(1).filter(|&index| index >= MANY_MOVES)?;
    let nearest = line.rank_of(&moves.get(0)?.to);
    let farthest = line.rank_of(&moves.get(longest)?.to);
    let within_reach = losses.tally(farthest, nearest);
    if within_reach.unknown > 0 || within_reach.losses > 64 {
        return None;
    }
    let ranks: Vec<u64> = losses_between(losses, farthest, nearest).collect();
    let places = ranks.into_iter().rev().flat_map(|rank| line.moves_to(moves, rank));
    Some(places.take(most).filter_map(|index| moves.get(index)).collect())
}

/// Looks up what each amount leaves, and makes only the moves that win.
async fn by_subtracting(rank: u64, losses: &Losses, moves: &Moves, most: usize, job: &Job) -> Result<Vec<Move>> {
    let amounts = moves.numbers_in(0);
    let mut wins = Vec::new();
    for first in (0..amounts.len()).step_by(AMOUNTS_AT_ONCE as usize) {
        if wins.len() == most {
            break;
        }
        job.tick().await?;
        let places = first..amounts.len().min(first.saturating_add(AMOUNTS_AT_ONCE));
        let winning = places.filter(|&place| losses.loses(rank - amounts.nth(place)));
        wins.extend(winning.take(most - wins.len()).filter_map(|place| moves.get(place)));
    }
    Ok(wins)
}
