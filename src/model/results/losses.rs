//! A game's losing positions, the smallest first.

use crate::error::Result;
use crate::game::board::Board;
use crate::game::{Game, Outcome, Over, Position, Range, Values};
use crate::solve::Planner;
use crate::solve::survey::{Filter, Survey};
use crate::text::prose::{counted, grouped, spelled};
use crate::work::Job;
use rustc_hash::FxHashSet;
use std::sync::Arc;

const MOST_SHOWN: usize = 300;
/// The first so many are drawn to one scale, and a larger one to its own.
pub const SET_THE_SCALE: usize = 18;
/// How many positions are looked at, and how many losses are drawn to find the smallest.
const MOST_LOOKED_AT: usize = 50_000;
const MOST_DRAWN: usize = 3_000;
/// Three binary digits show a pattern. Several heaps get fewer, so that there are at most so many positions.
const LARGEST_SMALL_HEAP: u64 = 7;
const MOST_COMBINATIONS: u64 = 5_000;
const MOST_PARTS: usize = 3;

pub struct Loss {
    pub position: Position,
    pub board: Arc<Board>,
    /// Where it is the start of another game, and no position of this one.
    pub game: Option<Game>,
    /// What is shown in binary: its parts' Grundy values if it has such, or else the sizes of its heaps.
    pub numbers: Option<Vec<u64>>,
}

pub struct Losses {
    pub each: Vec<Loss>,
    pub extent: [u64; 2],
    /// Which of the game's losses these are.
    pub sentence: String,
}

/// Positions that were looked at, and what they are: "the 56 positions that the start reaches".
struct Field {
    positions: Vec<Position>,
    name: String,
}

/// Whether the game's start is heaps that can each be set.
pub fn can_cover_small_heaps(game: &Game) -> bool {
    let counts = game.boards().look_up(&game.start).and_then(|board| board.counts());
    counts.is_some_and(|counts| counts.len() == game.offers.start_keys.len() && largest_of(counts.len()) > 0)
}

fn largest_of(heaps: usize) -> u64 {
    let fits = |largest: &u64| (largest + 1).checked_pow(heaps as u32).is_some_and(|count| count <= MOST_COMBINATIONS);
    (1..=LARGEST_SMALL_HEAP).rfind(fits).unwrap_or_default()
}

pub async fn losses(planner: &Planner, all_small: bool, job: &Job) -> Result<Losses> {
    let game = &planner.game;
    game.boards().drawn(&game.start, job).await?;
    let (found, field, unknown) = if all_small && can_cover_small_heaps(game) {
        let (found, field) = of_small_starts(game, job).await?;
        (found, field, 0)
    } else {
        let Field { positions, name } = field_of(planner, job).await?;
        let known = planner.known();
        let unknown = positions.iter().filter(|position| !known.value(position).is_known()).count();
        let lost = positions.into_iter().filter(|position| known.value(position).is_known_to_be(Outcome::Loss));
        (lost.map(|position| (position, None)).collect(), name, unknown)
    };
    let (count, known) = (found.len(), planner.known());
    let mut each = Vec::new();
    for (position, other) in found.into_iter().take(MOST_DRAWN) {
        let board = game.boards().drawn(&position, job).await?;
        let parts = game.parts_of(&position);
        let values = || parts.iter().map(|part| known.grundy_of(part)).collect();
        let numbers = if parts.len() > 1 { values() } else { board.counts().filter(|counts| counts.len() > 1) };
        each.push(Loss { position, board, game: other, numbers });
    }
    if game.line().is_none() {
        each.sort_by_key(|loss| loss.board.size());
    }
    each.truncate(MOST_SHOWN);

    let mut sentence = match count {
        0 => format!("None of {field} is a loss."),
        1 => format!("One of {field} is a loss."),
        _ => format!("{} of {field} are losses.", grouped(count as u64)),
    };
    if each.len() < count {
        sentence += &format!(" These are {} small ones.", each.len());
    }
    if unknown > 0 {
        sentence += &format!(" {} could not be worked out.", counted(unknown as u64, "position"));
    }

    Ok(Losses {
        extent: each.iter().take(SET_THE_SCALE).fold([0, 0], |extent, loss| loss.board.extent_with(extent)),
        each,
        sentence,
    })
}

async fn field_of(planner: &Planner, job: &Job) -> Result<Field> {
    let (game, known) = (&planner.game, planner.known());
    if let Some(line) = game.line() {
        let ranks = line.lowest..=game.spec.size();
        let positions: Vec<Position> = ranks.take(MOST_LOOKED_AT).map(|rank| line.position_at(rank)).collect();
        let is_all = positions.last() == Some(&game.start);
        return Ok(reached(positions, is_all, "nearest the end"));
    }
    if game.offers.has_one_table || game.offers.parts.is_some() {
        let count = if game.offers.parts.is_some() { game.start.0.len() } else { MOST_PARTS };
        let largest = LARGEST_SMALL_HEAP.min(game.spec.size()).min(if count <= 8 { u64::MAX } else { 1 });
        // Empty heaps stay on the table only where their number is fixed.
        let least = u64::from(game.offers.parts.is_none());
        let heaps: Vec<Position> = (least..=largest).map(Position::number).collect();
        let counts = if least == 0 { count..=count } else { 1..=count };
        let positions: Vec<Position> = counts.flat_map(|count| combinations(&heaps, count)).collect();
        let some = if least == 0 { spelled(count as u64) } else { format!("one to {}", spelled(count as u64)) };
        let name = format!("the {} ways to have {some} heaps of up to {largest}", grouped(positions.len() as u64));
        return Ok(Field { positions, name });
    }
    let Some(shape) = known.shape() else { return walked(game, job).await };
    let listed: Vec<Position> =
        known.nearest_the_end(MOST_LOOKED_AT).into_iter().map(|(position, _)| position).collect();
    if game.offers.parts_of.is_some() {
        let parts = &listed[..listed.len().min(LARGEST_SMALL_HEAP as usize + 1)];
        let positions: Vec<Position> = (1..=MOST_PARTS).flat_map(|count| combinations(parts, count)).collect();
        let name = format!("the {} ways to have one to {} small parts", positions.len(), spelled(MOST_PARTS as u64));
        return Ok(Field { positions, name });
    }
    let is_all = listed.len() as u64 == shape.positions;
    Ok(reached(listed, is_all, "nearest the end"))
}

fn reached(positions: Vec<Position>, is_all: bool, otherwise: &str) -> Field {
    let which = if is_all { "from the start on" } else { otherwise };
    Field { name: format!("the {} {which}", counted(positions.len() as u64, "position")), positions }
}

/// Each way to choose `count` of the parts, some perhaps several times, in any order once.
fn combinations(parts: &[Position], count: usize) -> Vec<Position> {
    let mut chosen = vec![(Position::of(&[]), 0)];
    for _ in 0..count {
        let longer = |(so_far, first): &(Position, usize)| {
            let with = |place: usize| (Position([&so_far.0[..], &parts[place].0].concat().into()), place);
            (*first..parts.len()).map(with).collect::<Vec<_>>()
        };
        chosen = chosen.iter().flat_map(longer).collect();
    }
    chosen.into_iter().map(|(position, _)| position).collect()
}

/// Level by level from the start, for a game that keeps no list of its positions.
async fn walked(game: &Game, job: &Job) -> Result<Field> {
    let most = MOST_LOOKED_AT / game.offers.effort as usize / 10;
    let mut positions = vec![game.start.clone()];
    let mut seen = FxHashSet::from_iter([game.start.clone()]);
    let mut next = 0;
    while next < positions.len() && positions.len() < most {
        job.tick().await?;
        let turn = game.turn(&positions[next], job).await?;
        positions.extend(turn.each_move().take(most).map(|via| via.to).filter(|to| seen.insert(to.clone())));
        next += 1;
    }
    let is_all = next == positions.len();
    Ok(reached(positions, is_all, "nearest the start"))
}

/// Every game whose heaps are small, each with its start.
async fn of_small_starts(game: &Game, job: &Job) -> Result<(Vec<(Position, Option<Game>)>, String)> {
    let keys = &game.offers.start_keys;
    let last = largest_of(keys.len()).into();
    let range = Range::new(&game.spec, keys.iter().map(|key| Over { key: key.clone(), first: 0, last }).collect())?;
    let mut survey = Survey::new(game, &range, Filter { only: Some(Outcome::Loss), ..Filter::default() });
    let mut found = Vec::new();
    while survey.next(job).await?.is_some() {
        let other = Game::new(range.spec_at(&game.spec, survey.values())?);
        found.push((other.loaded(job).await?.start, Some(other)));
    }
    Ok((found, format!("the {} starts with up to {last} in each place", grouped(range.len()))))
}
