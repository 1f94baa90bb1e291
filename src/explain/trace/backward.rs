//! Working back from the ends, as the Table program of a rule file does it. Cycles do it no harm.

use super::{STEP_LIMIT, Steps};
use crate::error::{Result, past_limit};
use crate::game::{Game, Position, Score, Turn};
use crate::text::prose::grouped;
use crate::work::{Job, PAGE_REMARK};
use rustc_hash::FxHashMap;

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

pub struct BackwardTrace {
    /// In the order in which the start reaches them.
    pub positions: Vec<Position>,
    pub steps: Vec<BackwardStep>,
    places: FxHashMap<Position, usize>,
    /// Each position's value, and the step that settles it.
    settled: Vec<Option<(Score, usize)>>,
}

impl BackwardTrace {
    pub async fn record(game: &Game, job: &Job) -> Result<Self> {
        let mut trace =
            Self { positions: Vec::new(), steps: Vec::new(), places: FxHashMap::default(), settled: Vec::new() };
        let (mut open_moves, before) = trace.reach(game, job).await?;
        let mut queue: Vec<(usize, Score)> =
            (0..before.len()).filter_map(|place| Some((place, trace.settled[place]?.0))).collect();
        queue.retain(|&(_, score)| score != Score::DRAW);
        let mut next = 0;
        while let Some(&(here, score)) = queue.get(next) {
            job.tick().await?;
            next += 1;
            // A move from a position that is settled already changes nothing, and gets no step.
            for &earlier in &before[here] {
                if trace.settled[earlier].is_some() {
                    continue;
                }
                open_moves[earlier] -= 1;
                if score == Score::LOSS || open_moves[earlier] == 0 {
                    trace.settled[earlier] = Some((Score(-score.0), trace.steps.len()));
                    queue.push((earlier, Score(-score.0)));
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

    /// What is known of a position once this step is done.
    pub fn value_at(&self, position: &Position, step: usize) -> Option<Score> {
        match self.settled[*self.places.get(position)?] {
            Some((score, since)) => (since <= step).then_some(score),
            None => (self.steps[step] == BackwardStep::Finish).then_some(Score::DRAW),
        }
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

    fn over(&self, step: usize) -> usize {
        (step + 1..self.len()).find(|&later| self.settles(later).is_some()).unwrap_or(usize::MAX)
    }

    fn out(&self, step: usize) -> usize {
        self.over(step)
    }

    fn next_hit(&self, _step: usize) -> Option<usize> {
        None
    }
}
