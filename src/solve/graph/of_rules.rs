//! A built-in game as records, for what only the graph knows: the moves to the end, and what cycles make of it.

use super::{Expander, Graph, MoveKind};
use crate::error::{Result, past_limit};
use crate::game::{Game, Position, Score, Turn};
use crate::store::record::{self, Short};
use crate::work::{Deadline, Job};

/// Each is made and stored before the next is looked at.
const MOST_MOVES: u64 = 20_000_000;

pub struct OfRules {
    game: Game,
    moves: Vec<u64>,
    gains: Vec<i64>,
}

fn push(position: &Position, records: &mut Vec<u64>) {
    match position.0[..] {
        [only] if let Some(short) = Short::of(&[only as i64]) => records.push(short.0),
        ref words => record::push_opaque(words, records),
    }
}

fn position_of(record: &[u64]) -> Position {
    Position::of(if record.len() == 1 { record } else { record::key(record) })
}

impl OfRules {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), moves: Vec::new(), gains: Vec::new() }
    }

    /// For a game whose positions are small numbers: all that the start reaches, and every node that was drawn.
    pub async fn solve_all(&mut self, job: &Job) -> Result<Graph> {
        let (mut graph, start) = (Graph::default(), self.game.start.clone());
        let nodes = self.game.offers.graph.as_ref().map_or(0, |drawn| drawn.names.len() as u64);
        for position in [start.clone()].into_iter().chain((0..nodes).map(Position::number)) {
            job.tick().await?;
            graph.solve(&position.0, self, job).await?;
        }
        if self.kind() == MoveKind::Scored {
            graph.add_totals(&start.0, self, job).await?;
        }
        Ok(graph)
    }

    /// `graph` must be of this game alone. A game that splits has no moves to the end.
    pub async fn moves_to_end(&mut self, position: &Position, graph: &mut Graph, job: &Job) -> Result<Option<u64>> {
        if self.game.offers.parts_of.is_some() {
            return Ok(None);
        }
        let mut start = Vec::new();
        push(position, &mut start);
        Ok(graph.solve(&start, self, job).await?.moves_to_end)
    }
}

impl Expander for OfRules {
    async fn expand(&mut self, position: &[u64], _: Deadline, job: &Job) -> Result<Option<Score>> {
        match self.game.turn(&position_of(position), job).await? {
            Turn::Over(score) => Ok(Some(score)),
            Turn::Moves(moves) if moves.len() > MOST_MOVES => {
                Err(past_limit!("The moves to the end need every move, and this game has too many."))
            }
            Turn::Moves(moves) => {
                self.moves.clear();
                self.gains.clear();
                for via in moves.iter() {
                    push(&via.to, &mut self.moves);
                    self.gains.push(via.gain);
                }
                Ok(None)
            }
        }
    }

    fn moves(&self) -> &[u64] {
        &self.moves
    }

    fn kind(&self) -> MoveKind {
        if self.game.valuation().has_points() { MoveKind::Scored } else { MoveKind::Plain }
    }

    fn numbers(&self) -> &[i64] {
        &self.gains
    }

    fn describe(&self, position: &[u64]) -> String {
        self.game.words().label(&position_of(position))
    }
}
