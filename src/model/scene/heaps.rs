//! What the pictures of a game that splits look at.

use crate::game::{Cycle, HeapValues, Move, Position, Stop};
use crate::model::Scene;
use std::sync::Arc;

/// The plot has at least so many heaps, and takes in three periods if they end within the second number.
const USUAL_HEAPS: [u64; 2] = [20, 160];

impl Scene {
    /// The values of an octal game's heaps, unless answers are hidden.
    pub fn heap_values(&self) -> Option<&Arc<HeapValues>> {
        self.known.heaps.as_ref().filter(|values| values.computed > 0 && !self.conceals())
    }

    pub fn heap_period(&self) -> Option<Cycle> {
        self.heap_values()?.cycle
    }

    /// The largest heap that a picture can go to.
    pub fn last_heap(&self) -> u64 {
        self.heap_values().map_or(0, |values| values.known_to()).max(self.usual_heaps()[1])
    }

    /// What the plot shows until it is moved. A long search is watched as it goes.
    pub fn usual_heaps(&self) -> [u64; 2] {
        let settled = self.heap_period().map(|cycle| cycle.start + 3 * cycle.period);
        let watched =
            self.heap_values().filter(|_| self.search == Some(Stop::LongSearch)).map(|values| values.computed - 1);
        let more = settled.filter(|&end| end <= USUAL_HEAPS[1]).or(watched).unwrap_or_default();
        [0, self.game.spec.size().max(USUAL_HEAPS[0]).max(more)]
    }

    /// Whether the search for a period has ended short of its limit.
    pub fn can_search_further(&self) -> bool {
        let is_open =
            |values: &Arc<HeapValues>| values.cycle.is_none() && values.computed <= Stop::LongSearch.limit(values);
        self.search == Some(Stop::BriefSearch)
            && self.computed.analysis.job.is_none()
            && self.heap_values().is_some_and(is_open)
    }

    /// The moves that are shown of a part, once they are known.
    pub fn moves_of_part(&self, part: &Position) -> Option<&[Move]> {
        let cuts = self.computed.cuts.get().filter(|cuts| cuts.part == *part)?;
        Some(if self.conceals() { &cuts.first_moves } else { &cuts.moves })
    }

    /// The part whose moves are shown: the one that is being filled, or the selected one. Of several, it is the one
    /// that a winning move is made in.
    pub fn part_in_focus(&self) -> Option<Position> {
        let focus = self.focus();
        let parts = self.game.parts_of(&focus);
        let why = self.explanation().filter(|why| why.position == focus && !self.conceals());
        let place = why.and_then(|why| why.reasons.first()).map_or(0, |reason| reason.via.name.part);
        parts.into_iter().nth(place)
    }
}
