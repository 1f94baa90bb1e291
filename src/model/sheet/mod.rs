//! Values laid out on one or two axes. A line of heaps, a range of a rule's starts and an octal game's values are each
//! a sheet, so one Plot, one Fold, one Grid and one table draw them all. A sheet hands out only what may be seen.

mod cells;
mod heaps;
mod line;
mod listed;
mod octal;
mod pairs;
mod starts;
mod triangle;

pub use super::results::layers::Round;
pub use cells::{Cell, Link, Place, Sheet, Side, position_readout};
pub use octal::can_search_further;
pub use triangle::Stretches;

use crate::explain::density::Density;
use crate::model::{Picture, Scene};

const MOST_MARKS: u64 = 1_500;

impl Scene {
    /// The sheet of the picture on show, once there is one.
    pub fn sheet(&self) -> Option<Box<dyn Sheet + '_>> {
        let offers = &self.game.offers;
        if offers.line.is_some() || offers.sweep.is_some() {
            Some(Box::new(line::Line(self)))
        } else if offers.parts.is_some() {
            Some(Box::new(heaps::Heaps::of(self)))
        } else if offers.octal.is_some() {
            Some(Box::new(octal::Octal(self)))
        } else if self.shows_starts() {
            Some(Box::new(starts::Games::of(self)?))
        } else if self.choices.picture == Picture::Cells && offers.axes.is_some() {
            Some(Box::new(pairs::Pairs::of(self)?))
        } else if self.choices.picture == Picture::Triangle {
            Some(Box::new(Stretches::of(self)?))
        } else {
            Some(Box::new(listed::Listed::of(self)?))
        }
    }

    /// The stretch that a plot of numbers shows, if it has too many for a mark each.
    pub fn dense_stretch(&self) -> Option<[u64; 2]> {
        if self.choices.picture != Picture::Plot || self.game.line().is_some() {
            return None;
        }
        let usual = self.sheet().filter(|sheet| sheet.numbers().is_some())?.first_view(0);
        let [first, last] = self.choices.sheet.plotted.unwrap_or([*usual.start(), *usual.end()]);
        (last - first > MOST_MARKS).then_some([first, last])
    }

    pub fn density(&self) -> Option<&Density> {
        self.dense_stretch()?;
        if self.conceals() { None } else { self.computed.get::<Density>() }
    }
}
