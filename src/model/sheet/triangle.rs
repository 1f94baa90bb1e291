//! The positions of a row with two ends: down by the first pile that is left, and across by the one past the last.

use super::cells::{Place, Sheet, Side, position_readout};
use crate::error::{Result, bad_input};
use crate::explain::triangle::Triangle;
use crate::game::{Position, Values};
use crate::model::Action;
use crate::model::scene::Scene;
use crate::model::sheet::cells::place_named;
use crate::text::prose::{counted, grouped};

pub struct Stretches<'a> {
    scene: &'a Scene,
    triangle: &'a Triangle,
    /// It is shown in its cell, even if another position has that too.
    focus: Position,
    focus_place: Option<Place>,
}

impl<'a> Stretches<'a> {
    pub fn of(scene: &'a Scene) -> Option<Self> {
        let sheet = Self { scene, triangle: scene.computed.get()?, focus: scene.focus(), focus_place: None };
        Some(Self { focus_place: sheet.place_of(&sheet.focus), ..sheet })
    }

    /// A block of 2^`level` cells a side, counted in such blocks: the share and the mean of its scores above 0, and of
    /// those below. None inside, while they are hidden or not yet filled in.
    pub fn block(&self, level: usize, [past, first]: Place) -> Option<Option<[(f32, f32); 2]>> {
        let shade = self.triangle.shade(level, first as usize, past as usize)?;
        let filled = self.focus_place.map_or(0, |[past, first]| past - first);
        let is_to_come = self.scene.stepper().is_some() && (past - first) << level >= filled;
        Some((!is_to_come && !self.scene.conceals()).then(|| shade.sides()))
    }
}

impl Sheet for Stretches<'_> {
    fn scene(&self) -> &Scene {
        self.scene
    }

    fn sides(&self) -> Vec<Side> {
        let piles = self.triangle.piles as u64;
        ["j", "i"].map(|name| Side::new(name, 0..=piles, piles)).into()
    }

    fn position(&self, place @ [past, first]: Place) -> Option<Position> {
        if Some(place) == self.focus_place {
            return Some(self.focus.clone());
        }
        self.scene.known.nth(self.triangle.number_in(&(first as usize..past as usize))?)
    }

    fn place_of(&self, position: &Position) -> Option<Place> {
        let stretch = self.triangle.cell_of(self.scene.known.number_of(position)?)?;
        Some([stretch.end as u64, stretch.start as u64])
    }

    fn remark(&self) -> String {
        match self.triangle.left_out {
            0 => String::new(),
            more => format!("A cell shows one position; Positions has the {} more that share theirs.", grouped(more)),
        }
    }

    /// The row comes first, as in the position.
    fn go_to(&self, text: &str) -> Result<Option<Action>> {
        let sides: Vec<Side> = self.sides().into_iter().rev().collect();
        let [first, past] = place_named(&sides, text, "")?;
        let picked = if first <= past { self.pick([past, first]) } else { None };
        picked.map(Some).ok_or_else(|| bad_input!("No position has piles[{first}:{past}] left."))
    }

    fn readout(&self, place @ [past, first]: Place) -> String {
        let told = |position| position_readout(self.scene, &position, self.cell(place).seen);
        let told =
            self.position(place).map(|position| format!("{}. {} left.", told(position), counted(past - first, "pile")));
        told.unwrap_or_default()
    }
}
