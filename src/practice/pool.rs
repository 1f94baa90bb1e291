//! The solved openings that questions are drawn from. Nothing here looks at a clock, so a seed gives the same anywhere.

use super::starts::{Openings, changed};
use crate::error::{Cause, Result};
use crate::game::{Game, Move, Outcome, Values};
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::solution::{Solution, solution};
use crate::work::Job;
use rustc_hash::FxHashSet;

/// So many openings are tried for each question; and then up to so many more, for the outcome that is rare.
const TRIES_FOR_EACH: usize = 8;
const FURTHER_TRIES: usize = 2_400;
/// About how many moves may be tried, in all the games that are solved.
const MOST_WORK: u64 = 20_000_000;
const MOST_REFUSALS: u32 = 3;
/// A game with more positions is asked about only if there are too few others.
const BY_PENCIL: u64 = 150;
const MOVES_TOLD: usize = 6;

pub struct Start {
    pub game: Game,
    pub solution: Solution,
    /// The first few winning moves; or in a game for points, best ones.
    pub good_moves: Vec<Move>,
    pub has_more_moves: bool,
    /// About how many positions must be looked at.
    effort: u64,
    move_count: u64,
}

impl Start {
    /// None if the game is over before it begins.
    async fn solved(game: Game, job: &Job) -> Result<Option<Self>> {
        let planner = Planner::new(&game);
        let solution = solution(&planner, Method::Auto, job).await?;
        let known = planner.known();
        let examined = known.look(&game.start, MOVES_TOLD + 1, job).await?;
        if examined.turn.is_over() || game.convention_at(game.spec.size()).is_some() {
            return Ok(None);
        }
        let best = solution.score.and_then(|_| known.best_moves(&examined.turn));
        let mut good_moves = best.unwrap_or(examined.wins);
        let has_more_moves = good_moves.len() > MOVES_TOLD;
        good_moves.truncate(MOVES_TOLD);
        let size = game.spec.setting(&game.spec.kind.size_key).map_or(0, |(_, size)| size.numbers().iter().sum());
        let effort = match &game.offers.graph {
            Some(graph) => solution.moves_to_end.unwrap_or(graph.names.len() as u64),
            None => known.shape().map_or(size, |shape| shape.positions),
        };
        Ok(Some(Self { game, solution, good_moves, has_more_moves, effort, move_count: examined.turn.move_count() }))
    }

    fn is_a_win(&self) -> bool {
        self.solution.outcome == Outcome::Win
    }
}

/// The easiest first. It has `count` wins and as many others, if it can find them.
pub async fn gather(game: &Game, count: usize, random: &mut fastrand::Rng, job: &Job) -> Result<Vec<Start>> {
    let (openings, usual) = (Openings::of(game, job).await?, (count * TRIES_FOR_EACH).max(120));
    let (mut pool, mut seen, mut work, mut refusals) = (Vec::<Start>::new(), FxHashSet::default(), 0, 0);
    for tried in 0..usual + FURTHER_TRIES {
        job.checkpoint("Making questions", tried.min(usual) as u64, usual as u64).await?;
        let wins = pool.iter().filter(|start| start.is_a_win()).count();
        // With points, any opening makes a question that cannot be guessed.
        let others = if pool.iter().any(|start| start.solution.score.is_some()) { count } else { pool.len() - wins };
        let lacks = [others < count.div_ceil(2) + 2, wins < count];
        if (tried >= usual && lacks == [false; 2]) || work > MOST_WORK {
            break;
        }
        let reach = match tried.checked_sub(usual) {
            None => (tried + 1) as f64 / usual as f64,
            Some(further) => 0.25 * f64::from(1 << (further / 240)),
        };
        let changes = openings.random(reach, random, job).await?;
        if !seen.insert(format!("{changes:?}")) {
            continue;
        }
        let Some(other) = changed(game, &changes, job).await? else { continue };
        match Start::solved(other, job).await {
            Ok(start) => {
                work += start.as_ref().map_or(0, |start| start.effort.saturating_mul(start.move_count).min(MOST_WORK));
                pool.extend(start.filter(|start| tried < usual || lacks[usize::from(start.is_a_win())]));
            }
            Err(fault) if fault.cause == Cause::Cancelled => return Err(fault),
            Err(fault) if refusals == MOST_REFUSALS && pool.is_empty() => return Err(fault),
            Err(_) if refusals == MOST_REFUSALS => break,
            Err(_) => refusals += 1,
        }
    }
    pool.sort_by_key(|start| start.effort);
    let mut kept = [0; 2];
    pool.retain(|start| {
        let kept = &mut kept[usize::from(start.is_a_win())];
        *kept += 1;
        start.effort <= BY_PENCIL || *kept <= count
    });
    Ok(pool)
}
