//! The positions that a start reaches, as a table lists them.

use super::cells::{Link, MOST_LINKS, NO_GRUNDY_VALUE, Place, Sheet, Side, links_of};
use crate::error::{Result, bad_input};
use crate::explain::typed::naming::{items_of, named_by};
use crate::game::Position;
use crate::model::results::layers::{Layers, Order, Round};
use crate::model::{Action, Picture, Scene};
use crate::text::prose::{counted, grouped};
use crate::text::quoted;
use std::ops::RangeInclusive;

pub struct Listed<'a> {
    scene: &'a Scene,
    layers: &'a Layers,
    order: &'a Order,
}

impl<'a> Listed<'a> {
    pub fn of(scene: &'a Scene) -> Option<Self> {
        let layers = scene.computed.get::<Layers>().filter(|layers| !layers.plain.positions.is_empty())?;
        let is_plain = scene.conceals() && scene.choices.picture == Picture::Positions;
        Some(Self { scene, layers, order: if is_plain { &layers.plain } else { &layers.by_round } })
    }

    fn lacks_grundy_values(&self) -> bool {
        let scene = self.scene;
        scene.shows_grundy() && !scene.conceals() && scene.grundy(&scene.game.start).is_none()
    }
}

/// To the parts that the stepper's last move leaves.
pub fn pieces_just_read(sheet: &impl Sheet) -> Vec<Link> {
    let scene = sheet.scene();
    let (Some(from), Some(_)) = (sheet.focus(), scene.step()) else { return Vec::new() };
    let latest = scene.moves_in_focus(1);
    let places = latest.iter().flat_map(|via| via.pieces()).filter_map(|piece| sheet.place_of(piece));
    places.map(|to| Link { from, to, sign: String::new() }).collect()
}

impl Sheet for Listed<'_> {
    fn scene(&self) -> &Scene {
        self.scene
    }

    fn sides(&self) -> Vec<Side> {
        let last = self.order.positions.len() as u64 - 1;
        vec![Side::new("", 0..=last, last)]
    }

    fn position(&self, [place, _]: Place) -> Option<Position> {
        self.order.positions.get(usize::try_from(place).ok()?).cloned()
    }

    fn place_of(&self, position: &Position) -> Option<Place> {
        Some([*self.order.places.get(position)?, 0])
    }

    fn remark(&self) -> String {
        let (all, listed) = (counted(self.layers.total, "position"), self.order.positions.len() as u64);
        if listed < self.layers.total {
            format!("The {} nearest the end, of {all}.", grouped(listed))
        } else if self.is_of_parts() {
            String::new()
        } else if self.lacks_grundy_values() {
            format!("The start reaches {all}. {NO_GRUNDY_VALUE}")
        } else {
            format!("The start reaches {all}.")
        }
    }

    fn widest_label(&self) -> String {
        self.layers.widest.clone()
    }

    fn focus(&self) -> Option<Place> {
        self.place_of(&self.scene.part_in_focus()?)
    }

    fn go_to(&self, text: &str) -> Result<Option<Action>> {
        let is_named = named_by(text, self.scene.words());
        let has_label = |position: &&Position| items_of(&self.scene.words().label(position)) == items_of(text);
        let positions = &self.order.positions;
        let found = positions.iter().find(|position| is_named(position)).or_else(|| positions.iter().find(has_label));
        let found = found
            .ok_or_else(|| bad_input!("{} is not in this table. Type a position as its cell has it.", quoted(text)))?;
        Ok(Some(Action::Select(found.clone())))
    }

    fn links(&self, _: &RangeInclusive<u64>) -> Vec<Link> {
        if self.is_of_parts() {
            return pieces_just_read(self);
        }
        links_of(self, self.scene.moves_in_focus(MOST_LINKS))
    }

    fn is_of_parts(&self) -> bool {
        self.scene.choices.picture == Picture::Cells
    }

    fn rounds(&self) -> &[Round] {
        if self.scene.conceals() || self.is_of_parts() { &[] } else { &self.layers.rounds }
    }
}
