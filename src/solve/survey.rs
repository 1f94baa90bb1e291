//! Solves every game of a range, in order.

use super::Planner;
use super::endings::can_end_in;
use super::graph::{Graph, OfRules};
use super::solution::{MOVES_LISTED, listed, outcome_of};
use crate::error::{Cause, Fault, Result};
use crate::game::{Answer, Game, Outcome, Position, Range, Spec, Surveyor, Values, WinningMove};
use crate::work::{Job, Work};

/// Which rows of a table are kept.
#[derive(Clone, Copy, Default)]
pub struct Filter {
    pub only: Option<Outcome>,
    pub moves_to_end: Option<u64>,
    /// By any play, however poor.
    pub can_end_in: Option<u64>,
}

impl Filter {
    pub fn keeps(self, answer: Answer) -> bool {
        self.only.is_none_or(|only| only == answer.outcome)
            && self.moves_to_end.is_none_or(|moves| Some(moves) == answer.moves_to_end)
    }

    /// Whether a row's outcome is all that it looks at.
    pub fn is_of_outcomes(self) -> bool {
        self.moves_to_end.is_none() && self.can_end_in.is_none()
    }

    /// Whether they decide about a row with this outcome.
    pub fn needs_moves_to_end(self, outcome: Outcome) -> bool {
        self.moves_to_end.is_some() && self.only.is_none_or(|only| only == outcome)
    }
}

pub struct Survey {
    spec: Spec,
    range: Range,
    filter: Filter,
    surveyor: Box<dyn Surveyor>,
    /// Those of the game that was solved last.
    values: Vec<i128>,
    solved: u64,
}

impl Survey {
    pub fn new(game: &Game, range: &Range, filter: Filter) -> Self {
        let built_in =
            || Box::new(BuiltIn { spec: game.spec.clone(), range: range.clone(), solved: None }) as Box<dyn Surveyor>;
        let surveyor = game.script().map_or_else(built_in, |script| script.surveyor(&game.spec, &range.keys()));
        Self { spec: game.spec.clone(), range: range.clone(), filter, surveyor, values: range.first(), solved: 0 }
    }

    /// The next game that the filter keeps. A game that fails is named.
    pub async fn next(&mut self, job: &Job) -> Result<Option<Answer>> {
        while u128::from(self.solved) < self.range.len() {
            if self.solved > 0 {
                self.range.advance(&mut self.values);
            }
            if self.solved.is_multiple_of(64) {
                job.checkpoint("Solving each game", self.solved, self.range.len() as u64).await?;
            }
            self.solved += 1;
            let answer = self.surveyor.answer(&self.values, job).await.map_err(|fault| self.named(fault))?;
            if self.is_kept(answer, job).await.map_err(|fault| self.named(fault))? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    async fn is_kept(&mut self, mut answer: Answer, job: &Job) -> Result<bool> {
        if answer.moves_to_end.is_none() && self.filter.needs_moves_to_end(answer.outcome) {
            answer.moves_to_end = self.surveyor.moves_to_end(job).await?;
        }
        let Some(moves) = self.filter.can_end_in.filter(|_| self.filter.keeps(answer)) else {
            return Ok(self.filter.keeps(answer));
        };
        let game = Game::new(self.range.spec_at(&self.spec, &self.values)?).loaded(job).await?;
        can_end_in(&game, &game.start, moves, job).await
    }

    /// How many games have been tried. After a game that fails, the survey can go on.
    pub fn tried(&self) -> u64 {
        self.solved
    }

    pub fn values(&self) -> &[i128] {
        &self.values
    }

    /// Of the game that came last; and whether there are more.
    pub async fn winning_moves(&mut self, job: &Job) -> Result<(Vec<WinningMove>, bool)> {
        self.surveyor.winning_moves(job).await.map_err(|fault| self.named(fault))
    }

    fn named(&self, fault: Fault) -> Fault {
        match self.range.spec_at(&self.spec, &self.values) {
            Ok(spec) if fault.cause != Cause::Cancelled => fault.at(spec),
            _ => fault,
        }
    }
}

struct BuiltIn {
    spec: Spec,
    range: Range,
    solved: Option<Solved>,
}

/// On a line, one game holds the starts of all that are smaller.
struct Solved {
    /// The values of the game that the planner has.
    values: Vec<i128>,
    planner: Planner,
    size: u64,
    start: Position,
    graph: Graph,
}

impl BuiltIn {
    async fn solve(&mut self, values: &[i128], job: &Job) -> Result<&mut Solved> {
        let size_at = self.range.overs().iter().position(|over| over.key == self.spec.kind.size_key);
        let mut largest = values.to_vec();
        if let Some(place) = size_at {
            largest[place] = self.range.overs()[place].last;
        }
        if self.solved.as_ref().is_none_or(|solved| solved.values != largest || solved.planner.game.line().is_none()) {
            let mut game = Game::new(self.range.spec_at(&self.spec, &largest)?);
            if game.line().is_none() {
                game = Game::new(self.range.spec_at(&self.spec, values)?);
                largest = values.to_vec();
            }
            let planner =
                self.solved.take().map_or_else(|| Planner::new(&game), |earlier| earlier.planner.turned_to(&game));
            planner.solve_once(job).await?;
            if game.offers.has_grundy && game.line().is_some() {
                planner.add_grundy_values(job).await?;
            }
            self.solved = Some(Solved {
                values: largest,
                planner,
                size: game.spec.size(),
                start: game.start,
                graph: Graph::default(),
            });
        }
        let solved = self.solved.as_mut().expect("it was just solved");
        if let Some((line, place)) = solved.planner.game.line().zip(size_at) {
            solved.size = values[place] as u64;
            solved.start = line.position_at(solved.size);
        }
        Ok(solved)
    }
}

impl Surveyor for BuiltIn {
    fn answer<'a>(&'a mut self, values: &'a [i128], job: &'a Job) -> Work<'a, Answer> {
        Box::pin(async move {
            let Solved { planner, size, start, .. } = self.solve(values, job).await?;
            let known = planner.known();
            let game = &planner.game;
            let outcome = match known.value(start).outcome() {
                Ok(outcome) if game.convention_at(*size).is_none() => outcome,
                _ => outcome_of(game, *size, &known.look(start, 1, job).await?)?,
            };
            let grundy = if game.offers.has_grundy { known.grundy_of(start) } else { None };
            Ok(Answer { grundy, ..Answer::of(outcome) })
        })
    }

    fn moves_to_end<'a>(&'a mut self, job: &'a Job) -> Work<'a, Option<u64>> {
        let Solved { planner, start, graph, .. } = self.solved.as_mut().expect("a game has been answered");
        Box::pin(async move { OfRules::new(&planner.game).moves_to_end(start, graph, job).await })
    }

    fn winning_moves<'a>(&'a mut self, job: &'a Job) -> Work<'a, (Vec<WinningMove>, bool)> {
        Box::pin(async move {
            let Solved { planner, size, start, .. } = self.solved.as_ref().expect("a game has been answered");
            let examined = planner.known().look(start, MOVES_LISTED + 1, job).await?;
            // A part of the winning moves must not pass for all of them.
            outcome_of(&planner.game, *size, &examined)?;
            Ok(listed(&planner.game, &examined.wins))
        })
    }
}
