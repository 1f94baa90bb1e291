//! The games that a drawing has been, so that its changes can be undone.

use crate::game::Game;

const MOST_KEPT: usize = 200;

#[derive(Clone, Default)]
pub struct Edits {
    done: Vec<Game>,
    undone: Vec<Game>,
}

impl Edits {
    pub fn can_undo(&self) -> bool {
        !self.done.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Before `game` is changed.
    pub(in crate::model) fn note(&mut self, game: &Game) {
        self.done.drain(..self.done.len().saturating_sub(MOST_KEPT));
        self.done.push(game.clone());
        self.undone.clear();
    }

    /// The game before `present`, or after it.
    pub(in crate::model) fn take(&mut self, present: &Game, is_back: bool) -> Option<Game> {
        let (from, to) = if is_back { (&mut self.done, &mut self.undone) } else { (&mut self.undone, &mut self.done) };
        from.pop().inspect(|_| to.push(present.clone()))
    }
}
