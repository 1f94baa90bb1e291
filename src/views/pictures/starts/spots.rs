//! Working out the spots of a million games takes too long for every frame, so the last ones are kept.

use super::Shown;
use crate::explain::starts::Starts;
use crate::model::starts::Colouring;
use crate::views::kit::brush::Brush;
use eframe::egui::{Color32, Id, Rect, Shape};
use std::sync::Arc;

pub type Spots = Vec<(Rect, Color32)>;

/// All that the spots depend on, beside the starts.
#[derive(PartialEq)]
struct Look {
    area: Rect,
    /// The columns and rows of games.
    counts: [usize; 2],
    colouring: Colouring,
    uncovered: Option<Vec<usize>>,
    paper: Color32,
}

struct Kept {
    starts: Arc<Starts>,
    look: Look,
    spots: Spots,
}

pub fn paint(brush: &Brush, shown: &Shown<'_>, area: Rect, counts: [usize; 2], work_out: impl FnOnce() -> Spots) {
    let (context, id) = (brush.painter.ctx(), Id::unique("spots"));
    let look = Look {
        area,
        counts,
        colouring: shown.colouring,
        uncovered: shown.uncovered.clone(),
        paper: brush.palette.paper,
    };
    let kept = context
        .data(|data| data.get_temp::<Arc<Kept>>(id))
        .filter(|kept| Arc::ptr_eq(&kept.starts, shown.starts) && kept.look == look);
    let kept = kept.unwrap_or_else(|| Arc::new(Kept { starts: shown.starts.clone(), look, spots: work_out() }));
    brush.painter.extend(kept.spots.iter().map(|&(rect, colour)| Shape::rect_filled(rect, 0.0, colour)));
    context.data_mut(|data| data.insert_temp(id, kept));
}
