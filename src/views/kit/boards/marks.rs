//! A move on a board: before it is made, while it is made, and the trace that it leaves.

use super::laid::{Laid, Place};
use super::piece::Piece;
use crate::game::board::{Difference, Spot};
use crate::text::prose::grouped;
use crate::views::kit::brush::Brush;
use eframe::egui::{Color32, Rect, Stroke, StrokeKind, Vec2, emath::easing, vec2};

/// The opacity of a piece that is about to go, or to come.
const GHOST: f32 = 0.35;

/// In the shape of the piece that is or was there.
pub fn ring(brush: &Brush, rect: Rect, is_round: bool, stroke: impl Into<Stroke>) {
    let size = rect.size().min_elem();
    if is_round {
        brush.painter.circle_stroke(rect.center(), size * 0.44, stroke);
    } else {
        brush.painter.rect_stroke(rect.shrink(size * 0.05), (size * 0.12).min(9.0), stroke, StrokeKind::Inside);
    }
}

impl Place {
    pub fn is_round(&self) -> bool {
        self.piece.as_ref().is_some_and(Piece::is_round)
    }
}

fn pen(rect: Rect) -> f32 {
    (rect.size().min_elem() * 0.07).clamp(1.5, 4.0)
}

fn arrow(brush: &Brush, laid: &Laid, [from, to]: [Spot; 2], colour: Color32) {
    let curve = laid.curves.iter().find(|(way, _)| *way == [from, to]);
    let Some((from, to)) = laid.place(from).zip(laid.place(to)).map(|(from, to)| (from.rect, to.rect)) else { return };
    let stroke = Stroke::new(pen(to), colour);
    if let Some(&(_, curve)) = curve {
        brush.arrow(curve, stroke);
    } else if laid.has_arcs && from.top() == to.top() {
        brush.bowed_arrow(from.center_top(), to.center_top(), vec2(0.0, -0.45 * to.height()), stroke);
    } else if laid.has_arcs {
        // One that turns a corner comes in from the start of its row.
        let start = eframe::egui::pos2(laid.places[0].rect.left(), to.top() - 0.35 * to.height());
        brush.arrow([start, start, to.center_top() - vec2(8.0, 0.4 * to.height()), to.center_top()], stroke);
    } else if from != to {
        let clear = (to.center() - from.center()).normalized() * to.size().min_elem();
        brush.bowed_arrow(from.center() + clear * 0.2, to.center() - clear * 0.42, Vec2::ZERO, stroke);
    }
}

/// The pieces, with what the move would do. `next` is the board that it leaves, laid out alike.
pub fn paint_preview(brush: &Brush, laid: &Laid, next: Option<&Laid>, difference: &Difference, colour: Color32) {
    let is_lifted = |spot: Spot| difference.moved.iter().any(|way| way[0] == spot);
    for place in &laid.places {
        let is_taken = difference.takes(place.spot);
        place.paint(&brush.faded(if is_taken { GHOST } else { 1.0 }), place.rect);
        let is_changed = is_taken || is_lifted(place.spot) || difference.brings(place.spot);
        if is_changed && place.piece.is_some() {
            ring(brush, place.rect, place.is_round(), (pen(place.rect), colour));
        }
    }
    // The pieces of a heap that is cut have no place yet.
    let next = next.filter(|_| difference.cut.is_none());
    let arrives =
        |place: &&Place| difference.brings(place.spot) || difference.moved.iter().any(|way| way[1] == place.spot);
    for place in next.iter().flat_map(|next| &next.places).filter(arrives) {
        if let Some(here) = laid.place(place.spot) {
            place.paint(&brush.faded(GHOST + 0.15), here.rect);
        }
    }
    if difference.is_a_step() {
        arrow(brush, laid, difference.moved[0], colour);
    }
}

/// The pieces while the move is made. `progress` runs from 0 to 1.
pub fn paint_motion(brush: &Brush, [before, after]: [&Laid; 2], difference: &Difference, progress: f32) {
    let eased = easing::cubic_in_out(progress);
    let is_regrouped = difference.cut.is_some() && before.places.len() != after.places.len();
    for place in before.places.iter().filter(|place| difference.takes(place.spot)) {
        let lifted = place.rect.translate(vec2(0.0, -0.7 * eased * place.rect.size().min_elem()));
        place.paint(&brush.faded(1.0 - eased), lifted);
    }
    for place in after.places.iter().filter(|place| place.piece.is_some()) {
        let source = difference.moved.iter().find(|way| way[1] == place.spot).map(|way| way[0]);
        let [group, index] = place.spot;
        let stayed = match &difference.cut {
            Some(cut) if is_regrouped && group + 1 > (cut.part + cut.pieces.len()) as u64 => {
                [group + 1 - cut.pieces.len() as u64, index]
            }
            _ => place.spot,
        };
        match before.place(source.unwrap_or(stayed)) {
            _ if difference.brings(place.spot) => place.paint(
                &brush.faded(eased),
                place.rect.translate(vec2(0.0, -0.4 * (1.0 - eased) * place.rect.height())),
            ),
            Some(from) => {
                let hop = if source.is_some() { 1.4 * eased * (1.0 - eased) * place.rect.height() } else { 0.0 };
                place.paint(brush, from.rect.lerp_towards(&place.rect, eased).translate(vec2(0.0, -hop)));
            }
            None => place.paint(&brush.faded(eased), place.rect),
        }
    }
}

/// Where a move took something, and for the latest also where it put something.
pub fn paint_trace(
    brush: &Brush,
    laid: &Laid,
    difference: &Difference,
    colour: Color32,
    is_latest: bool,
    is_round: bool,
) {
    let brush = &brush.faded(if is_latest || laid.has_arcs { 1.0 } else { 0.4 });
    // A heap that went altogether has left its spots to the next one.
    let has_moved_up = is_round && difference.cut.as_ref().is_some_and(|cut| cut.pieces.is_empty());
    for place in &laid.places {
        let is_hole = difference.takes(place.spot) && place.piece.is_none() && !has_moved_up;
        let has_arrived = difference.brings(place.spot) || difference.moved.iter().any(|way| way[1] == place.spot);
        if is_hole {
            ring(brush, place.rect, is_round, (if is_latest { pen(place.rect) * 0.7 } else { 1.2 }, colour));
        } else if has_arrived && laid.has_arcs {
            let cell = place.rect.shrink(place.rect.height() * 0.04);
            brush.painter.rect_filled(cell, cell.height() * 0.12, colour);
            brush.fitted(cell.shrink(3.0), &grouped(place.spot[1]), cell.height() * 0.5, brush.palette.paper);
            place.paint(brush, place.rect);
        } else if has_arrived && is_latest && place.piece.is_some() {
            ring(brush, place.rect, place.is_round(), (pen(place.rect), colour));
        }
    }
    if difference.is_a_step() && (is_latest || laid.has_arcs) {
        arrow(brush, laid, difference.moved[0], colour);
    }
}
