//! The Grundy values of an octal game's heaps.

use super::cells::{Cell, Link, Numbers, Place, Sheet, Side, cell_of, position_readout};
use crate::error::{Result, bad_input};
use crate::explain::analysis::Analysis;
use crate::explain::density::Exceptions;
use crate::game::{HeapValues, Position, Stop};
use crate::model::{Action, Picture, Scene};
use crate::solve::period::Cycle;
use crate::text::prose::{counted, grouped};
use crate::text::read_integer;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// The plot has at least so many heaps, and takes in three periods if they end within the second number.
const USUAL_HEAPS: [u64; 2] = [20, 160];

/// Whether the search for a period has ended short of its limit.
pub fn can_search_further(scene: &Scene) -> bool {
    let is_open =
        |values: &Arc<HeapValues>| values.cycle.is_none() && values.computed <= Stop::LongSearch.limit(values);
    let has_ended = scene.search == Stop::BriefSearch && !scene.computed.is_working_on::<Analysis>();
    has_ended && scene.heap_values().is_some_and(is_open)
}

pub struct Octal<'a>(pub &'a Scene);

impl Octal<'_> {
    fn cycle(&self) -> Option<Cycle> {
        self.0.heap_values()?.cycle
    }

    /// The largest heap that a picture can go to.
    fn last_heap(&self) -> u64 {
        self.0.heap_values().map_or(0, |values| values.known_to()).max(self.last_usual_heap())
    }

    /// How far the plot goes until it is moved. A long search is watched as it goes.
    fn last_usual_heap(&self) -> u64 {
        let more = match (self.cycle().map(|cycle| cycle.start + 3 * cycle.period), self.0.heap_values()) {
            (Some(settled), _) if settled <= USUAL_HEAPS[1] => settled,
            (_, Some(values)) if self.0.search == Stop::LongSearch => values.computed - 1,
            _ => 0,
        };
        self.0.game.spec.size().max(USUAL_HEAPS[0]).max(more)
    }

    fn is_exception(&self, heap: u64) -> bool {
        self.0.heap_values().is_some_and(|values| values.is_exception(heap))
    }
}

impl Sheet for Octal<'_> {
    fn scene(&self) -> &Scene {
        self.0
    }

    fn sides(&self) -> Vec<Side> {
        let words = self.0.words();
        vec![Side::new(
            &format!("{} in one {}", words.axis(), words.part_noun()),
            0..=self.last_heap(),
            self.0.game.spec.size(),
        )]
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
                    counted(rare.len() as u64, self.0.words().part_noun()),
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

    fn go_to(&self, text: &str) -> Result<Option<Action>> {
        match u64::try_from(read_integer(text)?) {
            Ok(heap) if heap <= self.last_heap() => Ok(self.pick([heap, 0])),
            _ => Err(bad_input!(
                "The values are known from 0 to {}. To go further, type that heap into Stones.",
                grouped(self.last_heap())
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
        0..=self.last_usual_heap().max(found)
    }

    fn first_view(&self, near: u64) -> RangeInclusive<u64> {
        let last = self.last_usual_heap();
        // Hidden heaps show no pattern, and must be large enough to mark.
        if self.0.conceals() { last.saturating_sub(near)..=last } else { 0..=last }
    }

    fn period(&self) -> Option<u128> {
        Some(self.cycle()?.period.into())
    }

    fn period_start(&self) -> Option<u64> {
        Some(self.cycle()?.start)
    }

    fn is_of_parts(&self) -> bool {
        true
    }

    fn folds_itself(&self) -> bool {
        true
    }

    fn exceptions(&self) -> Option<&Exceptions> {
        self.0.computed.get::<Exceptions>()
    }
}
