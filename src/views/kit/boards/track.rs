//! A numbered track in rows. Of a long one, the rows around the counter.

use super::laid::{Fit, Laid};
use super::piece::Piece;
use crate::text::prose::grouped;
use crate::views::kit::brush::Brush;
use eframe::egui::{Rect, vec2};

const LARGEST_CELL: f32 = 76.0;

pub(super) fn lay_out(brush: &Brush, at: u64, target: u64, fit: &Fit) -> Option<Laid> {
    let (area, palette, at) = (fit.rect, brush.palette, at.min(target));
    // A short track has room for arcs between its rows.
    let has_arcs = fit.is_played_on() && target < 60;
    let (row_pitch, font) = if has_arcs { (1.55, 15.0) } else { (1.0, if fit.is_played_on() { 14.0 } else { 10.5 }) };
    let narrowest = (brush.ems(&grouped(target.min(at.saturating_add(200)))) * font + 8.0).max(fit.pitch);
    let usual = if target < 48 { 12 } else { 20 };
    let columns = ((area.width() / narrowest) as u64).min(usual).min(target.saturating_add(1)).max(1);
    let fitting = ((area.height() / (fit.pitch.max(18.0) * row_pitch)) as u64).max(1);
    let last_row = target / columns;
    let rows = fitting.min(last_row.saturating_add(1));
    let first = (at / columns).saturating_sub(rows / 4).min(last_row - (rows - 1)) * columns;
    let width = (area.width() / columns as f32).min(narrowest.max(LARGEST_CELL));
    let cell = vec2(width, width.min(area.height() / (rows as f32 * row_pitch)).min(LARGEST_CELL));
    let corner = area.center() - vec2(columns as f32, rows as f32 * row_pitch) * cell / 2.0;

    let mut laid = Laid::default();
    laid.has_arcs = has_arcs;
    laid.is_cut = rows <= last_row;
    for number in first..=first.saturating_add(rows * columns - 1).min(target) {
        let place = number - first;
        let offset = vec2((place % columns) as f32, (place / columns + 1) as f32 * row_pitch - 1.0);
        let rect = Rect::from_min_size(corner + offset * cell, cell);
        let (fill, ink) = match number {
            _ if number == target => (palette.coin, palette.on_loss),
            _ if number < at => (palette.paper, palette.faint),
            _ => (palette.panel, palette.ink),
        };
        laid.framed(rect.shrink(cell.y * 0.04), cell.y * 0.12, fill, palette.rule);
        laid.note(rect.shrink(3.0), grouped(number), (cell.y * 0.45).max(10.0), ink);
        laid.put([0, number], rect, (number == at).then_some(Piece::Counter));
    }
    Some(laid)
}
