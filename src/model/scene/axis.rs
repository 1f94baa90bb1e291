//! The numbers that pictures run along: a line's positions as the players count them, or a game's sizes.

use crate::error::{Result, bad_input};
use crate::explain::pattern::proposal::Proposal;
use crate::game::{AxisValues, Counting, Game, MoveName, Position, Series, Tally, Value};
use crate::model::{Picture, Scene, Seen};
use crate::solve::line_tables;
use crate::text::prose::grouped;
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

    /// Refuses a point that is no position, or that no method reaches.
    pub fn check_on_axis(&self, n: u64) -> Result<()> {
        match self.game.line() {
            _ if n <= self.axis_end() => Ok(()),
            Some(_) if self.counts_up() => Err(bad_input!("The sums stop at {}.", grouped(self.axis().top))),
            Some(line) => line_tables::check(line, n),
            None => Ok(()),
        }
    }

    /// A rule for the losses, as the class would mean it on this screen.
    pub fn read_proposal(&self, text: &str) -> Result<Proposal> {
        let proposal = Proposal::read(text, &self.game.spec, self.counting())?;
        Ok(proposal.given(self.counting(), self.secrets.revealed_to))
    }

    pub(in crate::model) fn series(&self) -> Option<Series> {
        self.by_rank.as_ref().map(|by_rank| self.numbered(by_rank))
    }

    /// Another game's outcomes, laid along this game's axis.
    pub fn numbered(&self, by_rank: &Series) -> Series {
        self.counting().numbered(Arc::clone(by_rank))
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

    /// A point of another game's axis, in Map or Compare.
    pub fn seen_in_row(&self, row: &dyn AxisValues, n: u64) -> Seen {
        if self.conceals() { Seen::Hidden } else { Seen::of(&row.at(n)) }
    }

    /// The outcomes of a stretch of this game's axis, or of another row's; `None` while hidden.
    pub fn tally(&self, row: Option<&dyn AxisValues>, first: u64, last: u64) -> Option<Tally> {
        let unknown = Tally { unknown: u128::from(last - first) + 1, ..Tally::default() };
        let own = self.series();
        (!self.conceals()).then(|| row.or(own.as_deref()).map_or(unknown, |series| series.tally(first, last)))
    }

    /// The shortest move from the selected position to the point `target`, if there is one.
    pub fn move_to(&self, target: u64) -> Option<MoveName> {
        let moves = self.explanation()?.turn.moves()?;
        let place = self.game.line()?.moves_to(moves, self.counting().flip(target)).next()?;
        moves.get(place).map(|via| via.name)
    }
}
