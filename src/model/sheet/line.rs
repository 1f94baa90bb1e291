//! The positions of a game on a line, or the sizes of a game whose sizes are solved together.

use super::cells::{Cell, Link, Place, Sheet, Side, cell_of, links_of, losses_sentence, position_readout};
use crate::error::{Result, bad_input};
use crate::game::{Position, Tally};
use crate::model::results::Swept;
use crate::model::{Action, Scene, Seen};
use crate::solve::line_tables;
use crate::text::prose::{capitalized, grouped};
use crate::text::read_integer;
use std::ops::RangeInclusive;

/// The reads of one cell that are drawn.
const LATEST_READS: usize = 16;

pub struct Line<'a>(pub &'a Scene);

impl Sheet for Line<'_> {
    fn scene(&self) -> &Scene {
        self.0
    }

    fn sides(&self) -> Vec<Side> {
        let axis = self.0.axis();
        vec![Side::new(self.0.words().axis(), axis.first..=self.0.axis_end(), axis.top)]
    }

    fn position(&self, [n, _]: Place) -> Option<Position> {
        (!self.is_of_games()).then(|| self.0.position_at(n))
    }

    fn place_of(&self, position: &Position) -> Option<Place> {
        Some([self.0.number_of(position), 0])
    }

    fn remark(&self) -> String {
        let scene = self.0;
        let losses = match scene.pattern() {
            Some(_) if scene.counts_up() => String::new(),
            Some(pattern) => losses_sentence(pattern.losses.iter().map(|&loss| loss.into())),
            None if scene.conceals() => "The outcomes are hidden.".into(),
            None => String::new(),
        };
        match scene.computed.fault::<Swept>() {
            Some(limit) => format!("{losses} {limit}"),
            None if self.is_of_games() => {
                format!("{losses} Each total is a separate game, and one of 0 counts as won by convention.")
            }
            None => losses,
        }
    }

    fn cell(&self, place: Place) -> Cell {
        self.position(place)
            .map_or_else(|| Cell::of(self.0.seen_on_axis(place[0])), |position| cell_of(self.0, &position))
    }

    fn label(&self, [n, _]: Place) -> String {
        grouped(n)
    }

    fn focus(&self) -> Option<Place> {
        if self.is_of_games() { Some([self.0.selected_on_axis(), 0]) } else { self.place_of(&self.0.focus()) }
    }

    fn pick(&self, [n, _]: Place) -> Option<Action> {
        Some(Action::GoTo(n))
    }

    fn go_to(&self, text: &str) -> Result<Option<Action>> {
        let n = read_integer(text)?;
        let n = u64::try_from(n).map_err(|_| bad_input!("There is no position {n}."))?;
        match self.0.game.line() {
            _ if n <= self.0.axis_end() => {}
            Some(_) if self.0.counts_up() => {
                return Err(bad_input!("The sums stop at {}.", grouped(self.0.axis().top)));
            }
            Some(line) => line_tables::check(line, n)?,
            None => {}
        }
        Ok(Some(Action::GoTo(n)))
    }

    fn readout(&self, place: Place) -> String {
        let seen = self.cell(place).seen;
        match self.position(place) {
            Some(position) => position_readout(self.0, &position, seen),
            None => {
                let size = capitalized(&self.0.game.spec.kind.size_key);
                format!(
                    "{size} = {}: {}. Click to open this game.",
                    grouped(place[0]),
                    seen.phrase_for("the first player")
                )
            }
        }
    }

    /// There can be 10^18 moves, so it asks for the move to each place in sight.
    fn links(&self, visible: &RangeInclusive<u64>) -> Vec<Link> {
        let scene = self.0;
        if scene.step().is_some() {
            return links_of(self, scene.moves_in_focus(LATEST_READS));
        }
        let from = [scene.selected_on_axis(), 0];
        let link = |n: u64| {
            let moves = scene.explained_turn()?.moves()?;
            let shortest = moves.get(scene.game.line()?.moves_to(moves, scene.counting().flip(n)).next()?)?;
            Some(Link { from, to: [n, 0], sign: scene.words().sign(shortest.name) })
        };
        visible.clone().filter_map(link).collect()
    }

    fn is_of_games(&self) -> bool {
        self.0.axis_is_games()
    }

    fn has_draws(&self) -> bool {
        self.is_of_games()
    }

    fn whole(&self) -> RangeInclusive<u64> {
        let (scene, axis) = (self.0, self.0.axis());
        if self.is_of_games() || scene.counts_up() {
            return axis.first..=scene.axis_end();
        }
        axis.first..=axis.top.max(scene.selected_on_axis()).max(axis.first + 12)
    }

    /// A short game whole, and of a long one the stretch that the selection's moves lead into.
    fn first_view(&self, near: u64) -> RangeInclusive<u64> {
        let (scene, whole, selected) = (self.0, self.whole(), self.0.selected_on_axis());
        let is_unknown = scene.seen_on_axis(selected) == Seen::Unknown && !self.is_of_games();
        if whole.end() - whole.start() <= near + near * near / 36 || is_unknown {
            return whole;
        }
        let ahead = match (scene.counts_up(), self.is_of_games()) {
            (true, _) => near,
            (_, true) => near / 2,
            _ => 0,
        };
        let last = selected.saturating_add(ahead).max(whole.start() + near).min(*whole.end());
        last - near..=last
    }

    fn tally(&self, first: u64, last: u64) -> Option<Tally> {
        let unknown = Tally { unknown: u128::from(last - first) + 1, ..Tally::default() };
        (!self.0.conceals()).then(|| self.0.series().map_or(unknown, |series| series.tally(first, last)))
    }

    fn period(&self) -> Option<u128> {
        self.0.pattern()?.period
    }
}
