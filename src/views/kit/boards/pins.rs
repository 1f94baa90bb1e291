//! Pins in rows, or coins that are turned over. Those that stand together share a shelf.

use super::laid::{Fit, Laid};
use super::piece::Piece;
use crate::game::board::{Pins, Spot};
use crate::text::prose::grouped;
use crate::views::kit::brush::Brush;
use eframe::egui::{Rect, Shape, Vec2, vec2};

const LARGEST_PITCH: f32 = 76.0;
const SMALLEST_PITCH: f32 = 5.0;
const MOST_ROWS: usize = 40;
/// A longer row shows only so many pins at each end of each run.
const LONGEST_ROW: u64 = 120;
const AT_EACH_END: u64 = 8;
const MOST_PLACES: usize = 400;

#[derive(Clone, Copy, PartialEq)]
enum Slot {
    Pin(Spot),
    /// So many are left out. It is three places wide.
    More(u64),
    Space,
}

/// The height of a line, in widths of a place.
fn line_height(pins: &Pins) -> f32 {
    if pins.faces.is_some() { 1.3 } else { 1.95 }
}

/// What a small board needs, in places.
pub(super) fn units(pins: &Pins) -> Option<Vec2> {
    let places = pins.rows.iter().fold(0, |sum: u64, &row| sum.saturating_add(row).saturating_add(1)).max(2) - 1;
    (places <= 24).then(|| vec2(places as f32, line_height(pins)))
}

fn slots_of(pins: &Pins, row: u64) -> Vec<Slot> {
    let length = pins.rows[row as usize];
    if length <= LONGEST_ROW {
        return (0..length).map(|place| Slot::Pin([row, place])).collect();
    }
    let mut slots = Vec::new();
    for run in pins.runs.iter().filter(|run| run.group == row) {
        let at = |place: u64| Slot::Pin([row, place]);
        match run.len().checked_sub(2 * AT_EACH_END) {
            Some(more @ 4..) => {
                slots.extend((run.places.start..).take(AT_EACH_END as usize).map(at));
                slots.extend([Slot::Space, Slot::More(more), Slot::Space]);
                slots.extend((run.places.end - AT_EACH_END..run.places.end).map(at));
            }
            _ => slots.extend(run.places.clone().map(at)),
        }
        slots.push(Slot::Space);
    }
    slots.pop();
    slots
}

pub(super) fn lay_out(brush: &Brush, pins: &Pins, fit: &Fit) -> Option<Laid> {
    if pins.rows.len() > MOST_ROWS {
        return None;
    }
    let rows: Vec<Vec<Slot>> = (0..pins.rows.len() as u64).map(|row| slots_of(pins, row)).collect();
    let joined = [rows.join(&Slot::Space)];
    let (count, height) = (joined[0].len(), line_height(pins));
    // All in one line, or each row on lines of its own.
    let lines_of = |columns: usize| {
        if columns >= count { &joined[..] } else { &rows }.iter().flat_map(move |row| row.chunks(columns))
    };
    let widest = |columns: usize| lines_of(columns).map(<[_]>::len).max().unwrap_or(1);
    let size_of = |columns: usize| vec2(widest(columns) as f32, lines_of(columns).count().max(1) as f32 * height);
    let pitch_of = |columns: usize| (fit.rect.size() / size_of(columns)).min_elem().min(LARGEST_PITCH);
    // A row that is broken looks like two, so it stays whole while its pins are large enough.
    let widths = [count.max(1), count.max(2) - 1, 30, 20, 15, 12, 10, 8, 7, 6];
    let roomy = widths.into_iter().find(|&columns| pitch_of(columns) >= fit.pitch);
    let columns =
        roomy.or(widths.into_iter().rev().max_by(|&one, &other| pitch_of(one).total_cmp(&pitch_of(other))))?;
    let pitch =
        pitch_of(columns).min(if fit.is_small { fit.rect.width() / fit.extent[1].max(1) as f32 } else { f32::MAX });
    if pitch < SMALLEST_PITCH || count > MOST_PLACES {
        return None;
    }
    let (palette, mut laid) = (brush.palette, Laid::default());
    let corner = fit.rect.center() - size_of(columns) * pitch / 2.0;
    for (line, slots) in lines_of(columns).enumerate() {
        for (column, &slot) in slots.iter().enumerate() {
            let rect = Rect::from_min_size(
                corner + vec2(column as f32, line as f32 * height) * pitch,
                vec2(1.0, height - 0.25) * pitch,
            );
            let spot = match slot {
                Slot::Pin(spot) => spot,
                Slot::More(count) => {
                    let (dots, number) = rect.expand2(vec2(pitch, 0.0)).split_top_bottom_at_fraction(0.5);
                    laid.note(dots, "…", pitch * 0.6, palette.faint);
                    laid.note(number, grouped(count), pitch * 0.5, palette.ink);
                    continue;
                }
                Slot::Space => continue,
            };
            let run = pins.runs.iter().find(|run| run.contains(spot));
            match (run, pins.faces) {
                (Some(run), _) => {
                    let inset = |is_end: bool| if is_end { pitch * 0.12 } else { -0.3 };
                    let across = rect.left() + inset(spot[1] == run.places.start)
                        ..=rect.right() - inset(spot[1] + 1 == run.places.end);
                    laid.slab(
                        Rect::from_x_y_ranges(across, rect.bottom()..=rect.bottom() + pitch * 0.12),
                        0.0,
                        palette.rule,
                    );
                }
                (None, Some([_, back])) => {
                    laid.under.push(Shape::circle_filled(rect.center(), pitch * 0.42, palette.raised));
                    laid.note(rect, back, pitch * 0.7, palette.faint);
                }
                (None, None) => laid.under.push(Shape::circle_filled(rect.center_bottom(), pitch * 0.07, palette.rule)),
            }
            laid.put(spot, rect, run.map(|_| pins.faces.map_or(Piece::Pin, |[face, _]| Piece::Face(face))));
        }
    }
    Some(laid)
}
