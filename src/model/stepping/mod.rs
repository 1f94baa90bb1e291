//! The stepper's place: its position, its line in the listing, and its variables.

mod lines;

pub use lines::as_set;

use super::choices::picture::Stepper;
use super::scene::Scene;
use super::scene::secrets::Seen;
use crate::explain::trace::Rounds;
use crate::game::{Move, Position};

impl Scene {
    /// The position that is being worked on, or else the selection.
    pub fn focus(&self) -> Position {
        let of_the_game = self.recording().filter(|_| self.stepper() != Some(Stepper::Solution));
        of_the_game.map_or_else(|| self.choices.selected.clone(), |(steps, step)| steps.position_at(step))
    }

    /// The part whose moves are shown. Of several, it is the one that a winning move is made in.
    pub fn part_in_focus(&self) -> Option<Position> {
        let focus = self.focus();
        let why = self.explanation().filter(|why| why.position == focus && !self.conceals());
        let place = why.and_then(|why| why.reasons.first()).map_or(0, |reason| reason.via.name.part);
        self.game.parts_of(&focus).into_iter().nth(place)
    }

    /// The moves that the stepper has read, the latest first; or else those of the selection.
    pub fn moves_in_focus(&self, most: usize) -> Vec<Move> {
        match self.recording() {
            Some((steps, step)) => steps.reads_at(step).take(most).map(|(via, _)| via).collect(),
            None => self.explained_turn().iter().flat_map(|turn| turn.each_move().take(most)).collect(),
        }
    }

    /// What the stepper found at those moves, unless answers are hidden.
    pub fn values_read(&self) -> Option<Vec<i64>> {
        let (steps, step) = self.recording()?;
        (!self.conceals()).then(|| steps.reads_at(step).map(|(_, found)| found.0).collect())
    }

    /// Whether the round that the stepper is at gives the position its label.
    pub fn is_of_this_round(&self, position: &Position) -> bool {
        self.stepped::<Rounds>().is_some_and(|(rounds, step)| rounds.step_of(position) == step)
    }

    /// A position as a table shows it: while that is being filled, some cells are still blank.
    pub fn seen_so_far(&self, position: &Position) -> Seen {
        if matches!(self.stepper(), None | Some(Stepper::Search)) {
            return self.seen_in_full(position);
        }
        let tabled = self.recording().and_then(|(steps, step)| steps.tabled_at(position, step));
        tabled.map_or(Seen::Unknown, |score| self.seen_as(position, score))
    }
}
