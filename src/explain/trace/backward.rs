//! Working back from the ends, as the Table program of a rule file does it. Cycles do it no harm.

use super::{STEP_LIMIT, Steps};
use crate::error::{Result, past_limit};
use crate::game::{Game, Move, MoveName, Position, Score, Turn};
use crate::text::prose::grouped;
use crate::work::{Job, PAGE_REMARK};
use rustc_hash::FxHashMap;
use std::collections::VecDeque;

/// Positions are places in `BackwardTrace::positions`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackwardStep {
    End(usize),
    /// The move from `earlier` to the settled `here`, after which `earlier` has so many moves `open`.
    Back {
        here: usize,
        earlier: usize,
        open: u64,
    },
    Finish,
}

#[derive(Default)]
pub struct BackwardTrace {
    /// In the order in which the start reaches them.
    pub positions: Vec<Position>,
    pub steps: Vec<BackwardStep>,
    places: FxHashMap<Position, usize>,
    /// Each position's value, and the step that settles it.
    settled: Vec<Option<(Score, usize)>>,
    early_exit: bool,
}

impl BackwardTrace {
    /// With no `early_exit`, a position waits for all its moves, so that the order of the steps tells nothing of the
    /// values. What can come round is then left open.
    pub async fn record(game: &Game, early_exit: bool, job: &Job) -> Result<Self> {
        let mut trace = Self { early_exit, ..Self::default() };
        let (mut open_moves, before) = trace.reach(game, job).await?;
        let mut best = vec![Score::WORST; before.len()];
        let ends = (0..before.len()).filter_map(|place| Some((place, trace.settled[place]?.0)));
        let mut queue: VecDeque<_> = ends.filter(|&(_, score)| score != Score::DRAW || !early_exit).collect();
        while let Some((here, score)) = queue.pop_front() {
            job.tick().await?;
            // A move from a position that is settled already changes nothing, and gets no step.
            for &earlier in &before[here] {
                if trace.settled[earlier].is_some() {
                    continue;
                }
                open_moves[earlier] -= 1;
                best[earlier] = best[earlier].max(Score(-score.0));
                if (early_exit && score == Score::LOSS) || open_moves[earlier] == 0 {
                    trace.settled[earlier] = Some((best[earlier], trace.steps.len()));
                    queue.push_back((earlier, best[earlier]));
                }
                trace.steps.push(BackwardStep::Back { here, earlier, open: open_moves[earlier] });
            }
        }
        trace.steps.push(BackwardStep::Finish);
        Ok(trace)
    }

    /// Finds every position and settles the ends. Returns how many moves each has, and where those to it come from.
    async fn reach(&mut self, game: &Game, job: &Job) -> Result<(Vec<u64>, Vec<Vec<usize>>)> {
        let (mut move_counts, mut before, mut moves) = (Vec::new(), vec![Vec::new()], 0);
        self.place_of(&game.start);
        while let Some(position) = self.positions.get(move_counts.len()) {
            job.tick().await?;
            let (here, turn) = (move_counts.len(), game.turn(position, job).await?);
            moves += turn.move_count();
            if moves > STEP_LIMIT {
                return Err(past_limit!(
                    "A table of over {} moves is too large to step through. Choose a smaller start.{PAGE_REMARK}",
                    grouped(STEP_LIMIT)
                ));
            }
            if let Turn::Over(score) = turn {
                self.settled[here] = Some((score, self.steps.len()));
                self.steps.push(BackwardStep::End(here));
            }
            move_counts.push(turn.move_count());
            for via in turn.each_move() {
                let after = self.place_of(&via.to);
                before.resize(self.positions.len(), Vec::new());
                before[after].push(here);
            }
        }
        Ok((move_counts, before))
    }

    fn place_of(&mut self, position: &Position) -> usize {
        *self.places.entry(position.clone()).or_insert_with(|| {
            self.positions.push(position.clone());
            self.settled.push(None);
            self.positions.len() - 1
        })
    }

    /// The position that this step gives its value, if there is one.
    pub fn settles(&self, step: usize) -> Option<usize> {
        let (BackwardStep::End(place) | BackwardStep::Back { earlier: place, .. }) = self.steps[step] else {
            return None;
        };
        self.settled[place].is_some_and(|(_, since)| since == step).then_some(place)
    }

    pub fn never_settled(&self) -> u64 {
        self.settled.iter().filter(|value| value.is_none()).count() as u64
    }
}

impl Steps for BackwardTrace {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn is_cut(&self) -> bool {
        false
    }

    fn position_at(&self, step: usize) -> Position {
        match self.steps[step] {
            BackwardStep::End(place) | BackwardStep::Back { earlier: place, .. } => self.positions[place].clone(),
            BackwardStep::Finish => self.positions[0].clone(),
        }
    }

    /// Just the move of this step, which has no name.
    fn reads_at(&self, step: usize) -> Box<dyn Iterator<Item = (Move, Score)> + '_> {
        let BackwardStep::Back { here, .. } = self.steps[step] else { return Box::new(std::iter::empty()) };
        let via = Move::new(MoveName::of(0), self.positions[here].clone());
        Box::new(self.settled[here].map(|(score, _)| (via, score)).into_iter())
    }

    fn tabled_at(&self, position: &Position, step: usize) -> Option<Score> {
        match self.settled[*self.places.get(position)?] {
            Some((score, since)) => (since <= step).then_some(score),
            None => (self.early_exit && self.steps[step] == BackwardStep::Finish).then_some(Score::DRAW),
        }
    }

    fn over(&self, step: usize) -> usize {
        (step + 1..self.len()).find(|&later| self.settles(later).is_some()).unwrap_or(usize::MAX)
    }
}
