//! What Check mine shows of a student's solution.

use crate::error::Fault;
use crate::judge::Report;
use crate::model::{Picture, Scene, View};

impl Scene {
    /// The picture that a view opens on. Code leads back to a solution that is being checked.
    pub fn first_picture(&self, view: View) -> Option<Picture> {
        let is_checking = view == View::Code && self.computed.mine.get().is_some();
        is_checking.then_some(Picture::Mine).or(view.pictures(&self.game).next())
    }

    /// Whether the game has the rules of its puzzle, and one heap.
    pub fn is_as_the_puzzle_sets_it(&self) -> bool {
        let is_usual =
            self.game.spec.params().all(|(param, setting)| param.default().is_none_or(|usual| usual == *setting));
        is_usual && self.game.offers.parts.is_none()
    }

    pub fn report(&self) -> Option<&Report> {
        self.computed.mine.get()?.report.as_ref().ok()
    }

    /// What to mark in the solution's text.
    pub fn solution_fault(&self) -> Option<&Fault> {
        self.computed.mine.get()?.report.as_ref().map_or_else(Some, Report::fault)
    }
}
