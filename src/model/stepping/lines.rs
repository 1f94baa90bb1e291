//! The stepper's place in its listing: the line that is lit, and the variables there.

use super::{backward, parts};
use crate::explain::listing::Mark;
use crate::explain::trace::lines::{self, RunLine};
use crate::game::{Position, Score, Value};
use crate::model::{Scene, Stepper};

impl Scene {
    /// The lines that run during a step. None do in a game that nobody wins: its program never searches.
    pub fn lines_at(&self, step: usize) -> Vec<RunLine> {
        let computed = &self.computed;
        let Some(listing) = computed.listing.get() else { return Vec::new() };
        if self.listing_is_skipped() {
            return Vec::new();
        }
        if self.game.splits() {
            return parts::mark(self, step).map(RunLine::bare).into_iter().collect();
        }
        let mut run = match self.stepper() {
            Some(Stepper::Table) => {
                computed.table_trace.get().map(|trace| lines::in_table(&self.game, listing, trace, step))
            }
            Some(Stepper::Backward) => {
                computed.backward_trace.get().map(|trace| vec![RunLine::bare(backward::mark(self, trace, step))])
            }
            _ => computed.search_trace.get().map(|trace| lines::in_search(&self.game, listing, trace, step)),
        }
        .unwrap_or_default();
        if self.conceals() {
            run.retain(|line| line.mark != Mark::Found);
            run.iter_mut().for_each(|line| (line.result, line.worth, line.best) = (None, None, None));
        }
        run
    }

    pub fn listing_is_skipped(&self) -> bool {
        self.game.script().is_none()
            && !self.game.is_scored()
            && matches!(self.known.opening(), Value::Known(Score::DRAW))
    }

    /// The place, among a step's lines, of the one that stands for the whole step.
    pub(in crate::model) fn main_line(lines: &[RunLine]) -> usize {
        lines
            .iter()
            .position(|line| {
                matches!(line.mark, Mark::Found | Mark::Left) || (line.mark == Mark::Keep && line.worth.is_some())
            })
            .unwrap_or_default()
    }

    /// The line that has just run, and whether it stands for its whole step.
    pub fn current_line(&self) -> Option<(RunLine, bool)> {
        let lines = self.lines_at(self.step()?);
        let main = Self::main_line(&lines);
        let chosen = if self.choices.by_line { self.choices.line } else { None };
        let place = chosen.unwrap_or(main).min(lines.len().checked_sub(1)?);
        Some((lines[place].clone(), place == main))
    }

    pub fn variables(&self, position: &Position, line: &RunLine) -> Vec<(String, String)> {
        if let Some((trace, step)) = self.backward_step() {
            return backward::variables(self, trace, step);
        }
        if self.game.splits() {
            return parts::variables(self);
        }
        let Some(listings) = &self.game.offers.listings else { return Vec::new() };
        let is_table = self.stepper() == Some(Stepper::Table);
        let name = if is_table { &listings.table_variable } else { &listings.search_variable };
        let mut variables = lines::variables(&self.game, name, position, line);
        // The next line works it out.
        let is_early = line.mark == Mark::Begin
            && self.computed.listing.get().is_some_and(|listing| listing.line_of(Mark::Left).is_some());
        variables.retain(|(own, _)| !is_early || own != name);
        variables
    }

    /// The step and the line that lie `count` lines from the current ones.
    pub(in crate::model) fn lines_on(&self, count: isize) -> Option<(usize, usize)> {
        let last_step = self.steps()?.len() - 1;
        let last_line = |step: usize| self.lines_at(step).len().saturating_sub(1);
        let mut step = self.step()?;
        let mut line = self.choices.line.unwrap_or_else(|| Self::main_line(&self.lines_at(step))).min(last_line(step));
        for _ in 0..count.unsigned_abs() {
            (step, line) = match count > 0 {
                true if line < last_line(step) => (step, line + 1),
                true if step < last_step => (step + 1, 0),
                false if line > 0 => (step, line - 1),
                false if step > 0 => (step - 1, last_line(step - 1)),
                _ => break,
            };
        }
        Some((step, line))
    }
}
