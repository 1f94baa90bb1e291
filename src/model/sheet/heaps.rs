//! Two of several heaps, with the others held fixed.

use super::cells::{Link, Place, Sheet, Side, links_of, winning_moves};
use crate::game::{Position, Turn};
use crate::model::{Scene, View};
use std::ops::RangeInclusive;

const MOVES_EACH_WAY: usize = 12;

pub struct Heaps<'a> {
    scene: &'a Scene,
    focus: Position,
    /// Across and down.
    heaps: [usize; 2],
}

impl<'a> Heaps<'a> {
    pub fn of(scene: &'a Scene) -> Self {
        Self { scene, focus: scene.focus(), heaps: scene.choices.sheet.grid_heaps }
    }
}

impl Sheet for Heaps<'_> {
    fn scene(&self) -> &Scene {
        self.scene
    }

    fn sides(&self) -> Vec<Side> {
        let is_table = self.scene.choices.picture.view() == View::Table;
        let side = |heap: usize| {
            let top = self.scene.game.start.0[heap];
            let last = if is_table { top } else { self.scene.axis().top };
            Side::new(&format!("heap {}", heap + 1), 0..=last.max(self.focus.0[heap]), top)
        };
        self.heaps.map(side).into()
    }

    fn position(&self, [across, down]: Place) -> Option<Position> {
        Some(self.focus.with(self.heaps[0], across).with(self.heaps[1], down))
    }

    fn place_of(&self, position: &Position) -> Option<Place> {
        Some(self.heaps.map(|heap| position.0[heap]))
    }

    fn remark(&self) -> String {
        let scene = self.scene;
        let selected = &scene.choices.selected;
        let others = if selected.0.len() > 2 { " The other heaps are held fixed." } else { "" };
        let (name, worth) = (scene.words().label(selected), scene.seen(selected).phrase());
        format!("A move goes left or up, and up to {MOVES_EACH_WAY} are drawn each way.{others} {name} is {worth}.")
    }

    /// The smallest moves on the two heaps, and the winning ones.
    fn links(&self, _: &RangeInclusive<u64>) -> Vec<Link> {
        let scene = self.scene;
        if scene.step().is_some() {
            return links_of(self, scene.moves_in_focus(2 * MOVES_EACH_WAY));
        }
        let Some(moves) = scene.explained_turn().and_then(Turn::moves) else { return Vec::new() };
        let smallest = self.heaps.into_iter().flat_map(|heap| moves.in_part(heap).take(MOVES_EACH_WAY));
        links_of(self, smallest.chain(winning_moves(scene)).collect())
    }
}
