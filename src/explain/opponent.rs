//! The computer's choice of move.

use crate::game::{Move, Outcome, Position, Rules, Values};
use rustc_hash::FxHashMap;

/// How many moves are weighed in one turn.
const CANDIDATES: u64 = 48;
/// How many moves the look-ahead for the game's length may try, and how deep.
const LOOK_AHEAD: (u32, u32) = (200_000, 400);

/// A move, or none if the game is over. `played_before` are its moves from here in earlier games.
pub fn choose(
    rules: &dyn Rules,
    values: &dyn Values,
    position: &Position,
    blunder: bool,
    played_before: &[Move],
    random: &mut fastrand::Rng,
) -> Option<Move> {
    let moves = rules.moves(position);
    let winning = values.winning_moves(rules, position, CANDIDATES as usize);
    let ends_game = |via: &Move| rules.moves(&rules.play(position, *via)).is_empty();
    if !blunder && !winning.is_empty() {
        return winning.iter().copied().find(ends_game).or_else(|| random.choice(winning));
    }
    let sampled =
        (CANDIDATES..moves.len()).take(CANDIDATES as usize).filter_map(|_| moves.get(random.u64(..moves.len())));
    let mut candidates: Vec<Move> = moves.iter().take(CANDIDATES as usize).chain(sampled).collect();
    if !winning.is_empty() {
        keep_if_any(&mut candidates, |via| values.outcome(&rules.play(position, *via)) != Some(Outcome::Loss));
        return random.choice(candidates);
    }
    let mut lengths = Lengths { rules, values, known: FxHashMap::default(), moves_left: LOOK_AHEAD.0 };
    let exact: Option<Vec<u32>> = candidates.iter().map(|&via| lengths.of(&rules.play(position, via), 0)).collect();
    // Past the look-ahead, the half of the moves that take least keep the game going longest.
    let middle = candidates.get(candidates.len() / 2).map_or(0, |via| via.amount);
    let estimate = |via: &Move| match values.winning_moves(rules, &rules.play(position, *via), 1).first() {
        Some(&answer) if rules.moves(&rules.play(&rules.play(position, *via), answer)).is_empty() => 1,
        _ if ends_game(via) => 0,
        _ => 2 + u32::from(via.amount <= middle),
    };
    let lasts = exact.unwrap_or_else(|| candidates.iter().map(estimate).collect());
    let mut weighed: Vec<(Move, u32)> = candidates.into_iter().zip(lasts).collect();
    keep_if_any(&mut weighed, |&(_, lasts)| lasts > 0);
    keep_if_any(&mut weighed, |&(_, lasts)| lasts > 1);
    let times_played = |via: Move| played_before.iter().filter(|&&played| played == via).count();
    let freshest = weighed.iter().map(|&(via, _)| times_played(via)).min()?;
    weighed.retain(|&(via, _)| times_played(via) == freshest);
    let longest = weighed.iter().map(|&(_, lasts)| lasts).max()?;
    weighed.retain(|&(_, lasts)| lasts == longest);
    random.choice(weighed).map(|(via, _)| via)
}

fn keep_if_any<T>(items: &mut Vec<T>, wanted: impl Fn(&T) -> bool) {
    if items.iter().any(&wanted) {
        items.retain(wanted);
    }
}

/// How many moves a game lasts when the winner hurries and the loser delays.
struct Lengths<'a> {
    rules: &'a dyn Rules,
    values: &'a dyn Values,
    known: FxHashMap<Position, u32>,
    moves_left: u32,
}

impl Lengths<'_> {
    fn of(&mut self, position: &Position, depth: u32) -> Option<u32> {
        if let Some(&length) = self.known.get(position) {
            return Some(length);
        }
        let wins = self.values.outcome(position).filter(|_| depth < LOOK_AHEAD.1)? == Outcome::Win;
        let mut lengths = Vec::new();
        for via in self.rules.moves(position).iter() {
            self.moves_left = self.moves_left.checked_sub(self.rules.effort() as u32)?;
            let next = self.rules.play(position, via);
            if !wins || self.values.outcome(&next)? == Outcome::Loss {
                lengths.push(self.of(&next, depth + 1)? + 1);
            }
        }
        let length = if wins { lengths.into_iter().min() } else { lengths.into_iter().max() }.unwrap_or(0);
        self.known.insert(position.clone(), length);
        Some(length)
    }
}
