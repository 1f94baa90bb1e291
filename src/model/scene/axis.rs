//! The numbers that pictures run along: a line's positions as the players count them, or a game's sizes.

use crate::error::Result;
use crate::explain::pattern::proposal::Proposal;
use crate::game::{Counting, Game, Position, Series, Value};
use crate::model::{Picture, Scene, Seen};
use std::sync::Arc;

#[derive(Clone, Copy, Debug)]
pub struct Axis {
    /// The smallest and the largest number that play can reach.
    pub first: u64,
    pub top: u64,
    /// Where each number is a game of its own: past this one, nothing changes any more.
    pub last_game: Option<u64>,
}

impl Axis {
    pub fn of(game: &Game) -> Self {
        Self {
            first: game.line().map_or(game.spec.smallest_size(), |line| line.lowest),
            top: game.spec.size(),
            last_game: game.offers.sweep.as_ref().map(|sweep| sweep.last()),
        }
    }
}

impl Scene {
    pub fn axis(&self) -> Axis {
        Axis::of(&self.game)
    }

    /// Whether each point of the axis is a game of its own, not a position of this one.
    pub fn axis_is_games(&self) -> bool {
        self.game.offers.sweep.is_some()
    }

    /// Which way the whole screen counts.
    pub fn counting(&self) -> Counting {
        if self.choices.picture == Picture::CountUp {
            Counting::UpTo(self.game.spec.size())
        } else {
            self.game.counting()
        }
    }

    pub fn counts_up(&self) -> bool {
        self.counting() != Counting::Down
    }

    pub fn position_at(&self, n: u64) -> Position {
        Position::number(self.game.counting().flip(self.counting().flip(n)))
    }

    pub fn number_of(&self, position: &Position) -> u64 {
        self.counting().flip(self.game.counting().flip(position.first()))
    }

    pub fn selected_on_axis(&self) -> u64 {
        if self.axis_is_games() { self.game.spec.size() } else { self.number_of(&self.choices.selected) }
    }

    /// The last point of the axis that a picture can usefully go to.
    pub fn axis_end(&self) -> u64 {
        let axis = self.axis();
        if self.counts_up() {
            return axis.top;
        }
        let past_games = axis.last_game.map(|last| last.max(axis.top).saturating_add(2));
        let computed = past_games.or(self.by_rank.as_ref().map(|series| series.known_to())).unwrap_or_default();
        computed.max(axis.top).max(self.selected_on_axis()).max(axis.first + 12)
    }

    /// A rule for the losses, as the class would mean it on this screen.
    pub fn read_proposal(&self, text: &str) -> Result<Proposal> {
        let proposal = Proposal::read(text, &self.game.spec, self.counting())?;
        Ok(proposal.given(self.counting(), self.secrets.revealed_to))
    }

    pub(in crate::model) fn series(&self) -> Option<Series> {
        self.by_rank.as_ref().map(|by_rank| self.counting().numbered(Arc::clone(by_rank)))
    }

    pub fn seen_on_axis(&self, n: u64) -> Seen {
        if !self.axis_is_games() {
            return self.seen(&self.position_at(n));
        }
        if n == self.game.spec.size() {
            return self.verdict();
        }
        self.veil(&Position::number(n), &self.by_rank.as_ref().map_or(Value::NOT_COMPUTED, |series| series.at(n)))
    }
}
