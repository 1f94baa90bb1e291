//! The cells of the triangle, and the positions in them.

use crate::game::{Position, Row, Stretch, Values};
use crate::model::Scene;

impl Scene {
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
