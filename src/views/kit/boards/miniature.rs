//! A board in place of a position's name. Where it would be too small to read, the name is used, and then the colour.

use super::laid::Fit;
use super::{graph, grid, heaps, lay_out, pins};
use crate::game::Position;
use crate::game::board::{Board, Layout};
use crate::model::{Scene, Seen};
use crate::views::kit::brush::{Brush, letter};
use eframe::egui::{Rect, Vec2, vec2};

/// Round a board in a token; and the height of a line of text below it.
const FRAME: f32 = 3.5;
const LINE: f32 = 13.0;
/// A board that needs more room than this is not drawn small.
const LARGEST: Vec2 = vec2(150.0, 100.0);

/// A plane with no numbers on its axes needs its name.
fn caption(board: &Board) -> &str {
    let is_plane = board.grid().is_some_and(|grid| grid.axes.is_some());
    if board.caption.is_empty() && is_plane { &board.name } else { &board.caption }
}

/// The least size at which it can be read, with its caption. None if it has no small picture.
pub fn small_size(board: &Board) -> Option<Vec2> {
    let size = match &board.layout {
        Layout::Heaps(counts) => heaps::units(counts, false)? * 6.5,
        Layout::Stairs(counts) => heaps::units(counts, true)? * 7.5,
        Layout::Grid(squares) if !board.is_a_plot() => {
            vec2(squares.size[1] as f32, squares.size[0] as f32)
                * grid::least_pitch(squares).max(if squares.axes.is_some() { 0.0 } else { 6.5 })
        }
        Layout::Pins(standing) => pins::units(standing)? * if standing.faces.is_some() { 9.0 } else { 6.0 },
        Layout::Graph(roads) => graph::units(roads)? * graph::SMALLEST_PITCH,
        // Its name is a row of numbers already.
        _ => return None,
    };
    let size = match caption(board).chars().count() {
        0 => size,
        letters => vec2(size.x.max(letters as f32 * 5.6), size.y + LINE),
    };
    (size.x <= LARGEST.x && size.y <= LARGEST.y).then_some(size)
}

/// Returns whether it could be read, and so was drawn.
pub fn paint_small(brush: &Brush, rect: Rect, board: &Board, extent: [u64; 2]) -> bool {
    paint_on(brush, rect, board, &board.caption, extent, || {})
}

/// `ground` paints what lies under it, once it is known to fit.
fn paint_on(brush: &Brush, rect: Rect, board: &Board, caption: &str, extent: [u64; 2], ground: impl FnOnce()) -> bool {
    let line = if caption.is_empty() { 0.0 } else { (rect.height() * 0.2).clamp(LINE, 18.0) };
    let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - line);
    let fit = Fit { is_small: true, pitch: 5.0, ..Fit::new(above, board.extent_with(extent)) };
    let is_readable = small_size(board).is_some() && brush.ems(caption) * 10.0 <= below.width() + 2.0 * FRAME;
    let Some(laid) = is_readable.then(|| lay_out(brush, board, &fit)).flatten() else { return false };
    ground();
    laid.paint(brush);
    brush.fitted(below.expand2(vec2(FRAME, 0.0)), caption, line * 0.82, brush.palette.ink);
    true
}

/// With its numbers and its caption. Returns whether it has a picture at this size.
pub fn paint_in_full(brush: &Brush, rect: Rect, board: &Board, extent: [u64; 2]) -> bool {
    let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - if board.caption.is_empty() { 0.0 } else { 18.0 });
    let Some(laid) = lay_out(brush, board, &Fit::new(above, board.extent_with(extent))) else { return false };
    laid.paint(brush);
    brush.fitted(below, &board.caption, 14.0, brush.palette.ink);
    true
}

/// How one game's positions are drawn in tokens. The start decides, so that a picture is all of one kind.
#[derive(Clone, Copy)]
pub struct Miniatures<'a> {
    scene: &'a Scene,
    extent: [u64; 2],
    /// The smallest token that holds a board.
    pub least: Vec2,
}

impl<'a> Miniatures<'a> {
    pub fn of(scene: &'a Scene) -> Option<Self> {
        let start = scene.board(&scene.game.start).filter(|start| !start.is_a_number())?;
        let value = if scene.wording().widest_finding(scene).is_empty() { 0.0 } else { LINE + 2.0 };
        Some(Self {
            scene,
            extent: start.extent(),
            least: small_size(&start)? + vec2(2.0 * FRAME + 2.0, 2.0 * FRAME + value),
        })
    }

    /// The same, if a token of at most this size holds one.
    pub fn within(scene: &'a Scene, most: Vec2) -> Option<Self> {
        Self::of(scene).filter(|own| own.least.x <= most.x && own.least.y <= most.y)
    }

    /// The frame has the colour and the shape of the outcome. Returns whether the board was drawn.
    pub fn paint(&self, brush: &Brush, rect: Rect, position: &Position, seen: Seen) -> bool {
        if rect.height() < self.least.y - 0.5 {
            return false;
        }
        let Some(board) = self.scene.board(position) else { return false };
        let has_value = matches!(seen, Seen::Lead(_) | Seen::Grundy(_));
        let line = if has_value { (rect.height() * 0.26).clamp(LINE + 2.0, 22.0) } else { 0.0 };
        let frame = FRAME * (rect.height() / self.least.y).min(1.6);
        let inner = rect.with_max_y(rect.bottom() - line).shrink(frame);
        paint_on(brush, inner, &board, caption(&board), self.extent, || {
            let ink = brush.card(rect, seen);
            if seen != Seen::WIN {
                brush.painter.rect_filled(inner.expand(frame * 0.3), 2.0, brush.palette.paper);
            }
            if has_value {
                brush.fitted(rect.with_min_y(inner.bottom()), &letter(seen), line * 0.85, ink);
            }
        })
    }
}
