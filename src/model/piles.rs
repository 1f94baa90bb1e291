//! The cells of the triangle, and the positions in them.

use super::{Scene, narration};
use crate::game::{Position, Row, Stretch, Values};

impl Scene {
    /// The position that a table is about: the one that is being filled, or else the selection.
    pub fn focus(&self) -> Position {
        narration::moment(self).map_or_else(|| self.choices.selected.clone(), |moment| moment.position)
    }

    pub fn position_in_cell(&self, cell: &Stretch) -> Option<Position> {
        self.known.nth(self.computed.triangle.get()?.number_in(cell)?)
    }

    pub fn cell_of(&self, position: &Position) -> Option<Stretch> {
        self.computed.triangle.get()?.cell_of(self.known.number_of(position)?)
    }

    /// The row at the position that is played or looked at.
    pub fn row(&self) -> Option<&Row> {
        self.computed.labels.get()?.row.as_ref()
    }
}
