//! The Grundy values of an octal game's heaps.

use super::cells::{Cell, Link, Numbers, Place, Sheet, Side, cell_of, position_readout};
use crate::error::Result;
use crate::explain::density::Exceptions;
use crate::game::Position;
use crate::model::{Action, Picture, Scene};
use crate::text::prose::{counted, grouped};
use std::ops::RangeInclusive;

pub struct Octal<'a>(pub &'a Scene);

impl Octal<'_> {
    fn is_exception(&self, heap: u64) -> bool {
        self.0.heap_values().is_some_and(|values| values.is_exception(heap))
    }
}

impl Sheet for Octal<'_> {
    fn scene(&self) -> &Scene {
        self.0
    }

    fn sides(&self) -> Vec<Side> {
        vec![Side::new("stones in one heap", 0..=self.0.last_heap(), self.0.game.spec.size())]
    }

    fn position(&self, [heap, _]: Place) -> Option<Position> {
        Some(Position::number(heap))
    }

    fn place_of(&self, position: &Position) -> Option<Place> {
        Some([*position.0.first()?, 0])
    }

    fn remark(&self) -> String {
        let values = self.0.heap_values().filter(|values| values.cycle.is_none());
        match values.and_then(|values| values.rare.as_deref()) {
            Some(rare @ [.., last]) if self.0.choices.picture == Picture::Plot => {
                format!(
                    "{} so far have rare values; the last is {}.",
                    counted(rare.len() as u64, "heap"),
                    grouped(*last)
                )
            }
            _ => String::new(),
        }
    }

    fn cell(&self, [heap, _]: Place) -> Cell {
        Cell { is_exception: self.is_exception(heap), ..cell_of(self.0, &Position::number(heap)) }
    }

    fn numbers(&self) -> Option<Numbers> {
        Some(Numbers::GRUNDY)
    }

    fn focus(&self) -> Option<Place> {
        self.place_of(&self.0.part_in_focus()?)
    }

    fn go_to(&self, numbers: &[i128]) -> Result<Vec<Action>> {
        match u64::try_from(numbers[0]) {
            Ok(heap) if heap <= self.0.last_heap() => Ok(vec![Action::Select(Position::number(heap))]),
            _ => Err(crate::error::bad_input!(
                "The values are known from 0 to {}. To go further, type that heap into Stones.",
                grouped(self.0.last_heap())
            )),
        }
    }

    fn readout(&self, place: Place) -> String {
        let remark = if self.is_exception(place[0]) { ". An exception to the period" } else { "" };
        position_readout(self.0, &Position::number(place[0]), self.cell(place).seen) + remark
    }

    fn links(&self, _: &RangeInclusive<u64>) -> Vec<Link> {
        super::listed::pieces_just_read(self)
    }

    fn whole(&self) -> RangeInclusive<u64> {
        let values = self.0.heap_values();
        let found = values
            .map_or(0, |values| values.cycle.map_or(values.computed - 1, |cycle| 2 * (cycle.start + cycle.period)));
        0..=self.0.usual_heaps()[1].max(found)
    }

    fn first_view(&self, near: u64) -> RangeInclusive<u64> {
        let last = self.0.usual_heaps()[1];
        // Hidden heaps show no pattern, and must be large enough to mark.
        if self.0.conceals() { last.saturating_sub(near)..=last } else { 0..=last }
    }

    fn period(&self) -> Option<u128> {
        Some(self.0.heap_period()?.period.into())
    }

    fn period_start(&self) -> Option<u64> {
        Some(self.0.heap_period()?.start)
    }

    fn folds_itself(&self) -> bool {
        true
    }

    fn exceptions(&self) -> Option<&Exceptions> {
        self.0.computed.exceptions.get()
    }
}
