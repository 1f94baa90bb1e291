//! The positions that a start reaches, in the rounds in which working back from the ends settles them.

use crate::error::Result;
use crate::game::{Position, Values};
use crate::solve::Planner;
use crate::text::prose::grouped;
use crate::work::Job;
use rustc_hash::FxHashMap;

const POSITIONS_LISTED: usize = 50_000;
const LABELS_MEASURED: usize = 500;

/// Positions in one order.
pub struct Order {
    pub positions: Vec<Position>,
    pub places: FxHashMap<Position, u64>,
}

impl Order {
    fn of(positions: Vec<Position>) -> Self {
        Self { places: positions.iter().cloned().zip(0..).collect(), positions }
    }
}

pub struct Layers {
    pub by_round: Order,
    pub rounds: Vec<Round>,
    /// A round tells the outcome, and this order tells nothing.
    pub plain: Order,
    pub total: u64,
    pub widest: String,
    /// Those that are two numbers, by these; and the least and the greatest of each number.
    pub pairs: FxHashMap<[u64; 2], Position>,
    pub extents: [[u64; 2]; 2],
}

impl Layers {
    pub async fn of(planner: &Planner, job: &Job) -> Result<Self> {
        let known = planner.known();
        let listed = known.nearest_the_end(POSITIONS_LISTED);
        let mut rounds = Vec::new();
        let mut first = 0;
        for round in listed.chunk_by(|one, other| one.1 == other.1) {
            let heading = match round[0].1 {
                None => "a draw".into(),
                Some(0) => "the end".into(),
                Some(moves) => format!("{} to go", grouped(moves)),
            };
            rounds.push(Round { first, heading });
            first += round.len() as u64;
        }
        let positions: Vec<Position> = listed.into_iter().map(|(position, _)| position).collect();
        let sample = || positions.iter().step_by(positions.len() / LABELS_MEASURED + 1).chain(positions.last());
        let widest =
            || sample().map(|position| planner.game.words().label(position)).max_by_key(|label| label.chars().count());
        let widest = planner.game.boards().with_all(job, widest).await?.unwrap_or_default();
        let mut sorted = positions.clone();
        sorted.sort();
        let total = known.shape().unwrap_or_default().positions;
        let pairs: FxHashMap<_, _> =
            positions.iter().filter_map(|position| Some((position.pair()?, position.clone()))).collect();
        let numbers = |side: usize| pairs.keys().map(move |pair: &[u64; 2]| pair[side]);
        let extents = [0, 1].map(|side| [numbers(side).min(), numbers(side).max()].map(Option::unwrap_or_default));
        Ok(Self { pairs, extents, by_round: Order::of(positions), rounds, plain: Order::of(sorted), total, widest })
    }
}

/// Places that are settled together, from the first of them.
pub struct Round {
    pub first: u64,
    pub heading: String,
}
