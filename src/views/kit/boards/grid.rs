//! Squares in rows and columns: a bar, a board for marks, or a plane with numbered axes.

use super::laid::{Fit, Laid};
use super::piece::Piece;
use crate::game::board::{Grid, Square};
use crate::text::prose::shortened;
use crate::views::kit::brush::Brush;
use eframe::egui::{Rect, Shape, Vec2, pos2, vec2};

const LARGEST_PITCH: f32 = 130.0;
/// More squares than this would take too long in every frame.
const MOST_SQUARES: u64 = 10_000;

/// The smallest square on which its pieces can be told apart.
pub(super) fn least_pitch(grid: &Grid) -> f32 {
    let of_square = |square: &Square| match square {
        Square::Text(_) => 11.0,
        Square::Piece(text) if !text.is_empty() => 20.0,
        Square::Queen | Square::Piece(_) | Square::Chocolate | Square::Filled | Square::Poison | Square::Gap => 4.5,
        _ => 6.5,
    };
    grid.squares.values().map(of_square).reduce(f32::max).unwrap_or(6.5)
}

pub(super) fn lay_out(brush: &Brush, grid: &Grid, fit: &Fit) -> Option<Laid> {
    let [rows, columns] = [0, 1].map(|side| grid.size[side].max(fit.extent[side]).max(1));
    let counts = vec2(columns as f32, rows as f32);
    let axes = grid.axes.as_ref().filter(|_| !fit.is_small && fit.rect.height() > 150.0);
    let margin = if axes.is_some() { vec2(52.0, 20.0) } else { Vec2::ZERO };
    let pitch = ((fit.rect.size() - margin * vec2(2.0, 1.0)) / counts).min_elem().min(LARGEST_PITCH);
    if pitch < least_pitch(grid) - 0.1 || rows.saturating_mul(columns) > MOST_SQUARES {
        return None;
    }
    let area = Rect::from_center_size(fit.rect.center() - vec2(0.0, margin.y / 2.0), counts * pitch);
    let rect_of = |[row, column]: [u64; 2]| {
        let down = if grid.axes.is_some() { rows - 1 - row } else { row };
        Rect::from_min_size(area.min + vec2(column as f32, down as f32) * pitch, Vec2::splat(pitch))
    };
    let (palette, mut laid) = (brush.palette, Laid::default());
    let is_whole =
        !grid.squares.values().any(|square| matches!(square, Square::Gap | Square::Chocolate | Square::Poison));
    if is_whole {
        laid.slab(area, 0.0, palette.panel);
        let pen = if grid.axes.is_some() { 1.0 } else { (pitch * 0.035).max(1.0) };

        for line in 0..=rows.max(columns) {
            let along = line as f32 * pitch;
            laid.under.extend(
                (line <= columns).then(|| Shape::vline(area.left() + along, area.y_range(), (pen, palette.rule))),
            );
            laid.under
                .extend((line <= rows).then(|| Shape::hline(area.x_range(), area.top() + along, (pen, palette.rule))));
        }
    }
    let is_inside = |[row, column]: [u64; 2]| grid.axes.is_some() || (row < grid.size[0] && column < grid.size[1]);
    for spot in (0..rows).flat_map(|row| (0..columns).map(move |column| [row, column])) {
        let square = if is_inside(spot) { grid.at(spot) } else { &Square::Gap };
        if !is_whole && matches!(square, Square::Empty | Square::Cross | Square::Nought | Square::Stone | Square::Queen)
        {
            laid.framed(rect_of(spot), 0.0, palette.panel, palette.rule);
        }
        if square.is_piece() || !fit.is_small {
            laid.put(spot, rect_of(spot), square.is_piece().then(|| Piece::Square(square.clone())));
        }
    }
    if let Some(goal) = grid.goal {
        laid.slab(rect_of(goal), 0.0, palette.coin);
        laid.note(rect_of(goal), "★", pitch * 0.75, palette.on_loss);
    }
    if let Some([from, to]) = grid.line.map(|ends| ends.map(|spot| rect_of(spot).center())) {
        let beyond = (to - from).normalized() * pitch * 0.4;
        laid.over.push(Shape::line_segment([from - beyond, to + beyond], ((pitch * 0.09).max(1.5), palette.ink)));
    }
    if let Some([across, up]) = axes {
        let every = |gap: f32| [1, 2, 5, 10, 20].into_iter().find(|&step| step as f32 * pitch >= gap).unwrap_or(50);
        let mut write = |x: f32, y: f32, text: String| {
            laid.note(Rect::from_center_size(pos2(x, y), vec2(40.0, 16.0)), text, 14.0, palette.faint)
        };
        for column in (0..columns).step_by(every(24.0)) {
            write(rect_of([0, column]).center().x, area.bottom() + 11.0, column.to_string());
        }
        for row in (0..rows).step_by(every(17.0)) {
            write(area.left() - 14.0, rect_of([row, 0]).center().y, row.to_string());
        }
        write(area.right() + 26.0, area.bottom() + 11.0, shortened(across, 7));
        write(area.left() - 40.0, area.top() + 8.0, shortened(up, 7));
    }
    Some(laid)
}
