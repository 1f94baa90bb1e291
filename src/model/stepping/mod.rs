//! The stepper's place: its position, its line in the listing, and its variables.

mod backward;
mod lines;
pub mod parts;

use crate::game::{Move, Position};
use crate::model::Scene;

impl Scene {
    /// The position that is being worked on, or else the selection.
    pub fn focus(&self) -> Position {
        if let Some((trace, step)) = self.table_step() {
            trace.position_at(step)
        } else if let Some((trace, step)) = self.search_step() {
            trace.visit(trace.current_at(step)).position().clone()
        } else if let Some((trace, step)) = self.backward_step() {
            backward::position_at(trace, step).clone()
        } else {
            self.choices.selected.clone()
        }
    }

    /// The moves that the stepper has read, the latest first; or else those of the selection.
    pub fn moves_in_focus(&self, most: usize) -> Vec<Move> {
        if let Some((trace, step)) = self.table_step() {
            return trace.reads_at(step).rev().take(most).map(|(via, _)| via.clone()).collect();
        }
        self.explanation().iter().flat_map(|why| why.turn.each_move().take(most)).collect()
    }
}
