//! Numbered tiles to pick, under the sum that they have made.

use super::laid::{Fit, Laid};
use super::piece::Piece;
use crate::game::board::Tiles;
use crate::text::prose::grouped;
use crate::views::kit::brush::Brush;
use eframe::egui::{Rect, Shape, Vec2, vec2};

const MOST_TILES: u64 = 60;
const LARGEST_PITCH: f32 = 84.0;
const SMALLEST_PITCH: f32 = 13.0;

pub(super) fn lay_out(brush: &Brush, tiles: &Tiles, fit: &Fit) -> Option<Laid> {
    let (palette, mut laid) = (brush.palette, Laid::default());
    let count = tiles.max.clamp(1, MOST_TILES);
    laid.is_cut = count < tiles.max;
    let heading = if tiles.progress.is_some() { fit.line() * 2.3 } else { 0.0 };
    let size_of = |columns: u64| vec2(columns as f32, count.div_ceil(columns) as f32);
    let pitch_of =
        |columns: u64| ((fit.rect.size() - vec2(0.0, heading)) / size_of(columns)).min_elem().min(LARGEST_PITCH);
    let widths = [5, 7, 10, 15, 20].map(|columns| count.min(columns));
    let columns = widths.into_iter().max_by(|&one, &other| pitch_of(one).total_cmp(&pitch_of(other)))?;
    let pitch = pitch_of(columns);
    if pitch < SMALLEST_PITCH {
        return None;
    }
    let corner = fit.rect.center() - (size_of(columns) * pitch - vec2(0.0, heading)) / 2.0;
    for number in 1..=count.min(tiles.max) {
        let place = vec2(((number - 1) % columns) as f32, ((number - 1) / columns) as f32);
        let (rect, is_used) =
            (Rect::from_min_size(corner + place * pitch, Vec2::splat(pitch)), tiles.used.contains(&number));
        if is_used {
            laid.framed(rect.shrink(pitch * 0.07), pitch * 0.14, palette.paper, palette.rule);
            laid.note(rect, grouped(number), (pitch * 0.36).max(10.0), palette.faint);
        }
        laid.put([0, number], rect, (!is_used).then(|| Piece::Tile(grouped(number))));
    }
    if let Some([sum, total]) = tiles.progress.filter(|_| !fit.is_small) {
        let top = corner.y - heading;
        let words = fit.rect.with_min_y(top).with_max_y(top + fit.line());
        let told = match total - sum {
            0 => format!("{} is reached", grouped(total)),
            left if words.width() < 200.0 => format!("{} to go", grouped(left)),
            left => format!("Sum {} of {}: {} to go", grouped(sum), grouped(total), grouped(left)),
        };
        laid.note(words, told, fit.line() * 0.75, palette.ink);
        let bar = words.translate(vec2(0.0, fit.line())).shrink(2.0);
        let x_of = |units: u64| bar.left() + bar.width() * (units as f64 / total.max(1) as f64) as f32;
        laid.slab(bar, 4.0, palette.rule);
        laid.slab(bar.with_max_x(x_of(sum)), 4.0, palette.accent);
        for unit in if total as f32 * 6.0 <= bar.width() { 1..total } else { 0..0 } {
            laid.under.push(Shape::vline(
                x_of(unit),
                bar.y_range(),
                (if unit % 10 == 0 { 3.0 } else { 1.0 }, palette.paper),
            ));
        }
    }
    Some(laid)
}
