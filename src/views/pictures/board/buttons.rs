//! Moves as buttons, and the tiles under a sum, which are such.

use super::Open;
use crate::game::{Amounts, Move, MoveName, Pool};
use crate::model::Scene;
use crate::text::prose::{capitalized, grouped, shortened};
use crate::views::kit::brush::Brush;
use crate::views::kit::theme;
use eframe::egui::{self, Button, FontId, RichText, Sense, Ui, vec2};

const MOST_TILES: u64 = 40;
pub const MOST_BUTTONS: usize = 120;

pub fn tiles_ui(ui: &mut Ui, pool: &Pool, open: Open<'_>) -> Option<MoveName> {
    ui.add_space(ui.available_height() * 0.08);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::hover());
    let brush = Brush::new(ui, rect);
    let bar = rect.with_min_y(rect.top() + 34.0).shrink(2.0);
    let sum = pool.total - pool.remaining;
    let progress = match pool.remaining {
        0 => format!("{} is reached", grouped(pool.total)),
        left => format!("Sum {} of {}: {} to go", grouped(sum), grouped(pool.total), grouped(left)),
    };
    brush.fitted(rect.with_max_y(rect.top() + 30.0), &progress, 22.0, brush.palette.ink);
    brush.painter.rect_filled(bar, 8.0, brush.palette.raised);
    let x_of = |units: u64| bar.left() + bar.width() * (units as f64 / pool.total.max(1) as f64) as f32;
    brush.painter.rect_filled(bar.with_max_x(x_of(sum)), 8.0, brush.palette.accent);
    for unit in if pool.total <= 110 { 1..pool.total } else { 0..0 } {
        brush.painter.vline(x_of(unit), bar.y_range(), (if unit % 10 == 0 { 3.0 } else { 1.0 }, brush.palette.paper));
    }
    ui.add_space(14.0);
    let tiles = Amounts::UpTo(pool.max.min(MOST_TILES));
    let tile = |number: u64| MoveButton {
        name: MoveName::of(number),
        text: grouped(number),
        spoken: format!("Pick {number}"),
        is_used: pool.used.contains(&number),
    };
    buttons_ui(ui, tiles.iter().map(tile).collect(), pool.max, open)
}

pub struct MoveButton {
    name: MoveName,
    text: String,
    /// For screen readers.
    spoken: String,
    is_used: bool,
}

impl MoveButton {
    /// It shows the move's sign; or else `leaves`, the rule's own drawing of where it leads; or else that position.
    pub fn of(scene: &Scene, via: &Move, leaves: Option<&str>) -> Self {
        let (words, sign) = (scene.words(), scene.words().sign(via.name));
        let points = scene.wording().earnings(via).map(|earnings| format!(" ({earnings})")).unwrap_or_default();
        let text = match leaves.map(str::trim_end) {
            _ if !sign.is_empty() => sign,
            Some(board) if board.contains('\n') => shortened(board, 400),
            Some(label) => shortened(label, 60) + &points,
            None => shortened(&words.label(&via.to), 60) + &points,
        };
        Self { name: via.name, text, spoken: capitalized(&words.tell(via)), is_used: false }
    }
}

/// Buttons for the first of `total` moves, in rows. Short ones are squares.
pub fn rows_ui(ui: &mut Ui, buttons: Vec<MoveButton>, total: u64, size: f32, open: Open<'_>) -> Option<MoveName> {
    let (count, mut chosen) = (buttons.len() as u64, None);
    for MoveButton { name, text, spoken, is_used } in buttons {
        let font = if text.contains('\n') { FontId::monospace(13.0) } else { theme::bold((size * 0.38).floor()) };
        let button =
            Button::new(RichText::new(text).font(font)).min_size(vec2(size, size)).frame_when_inactive(!is_used);
        let sense = if open.allows(name) { Sense::click() } else { Sense::hover() };
        let response = ui.add(button.wrap_mode(egui::TextWrapMode::Extend).sense(sense)).accessible_name(spoken);
        if is_used {
            let inner = response.rect.shrink(12.0);
            ui.painter().line_segment([inner.left_bottom(), inner.right_top()], (2.0, theme::palette(ui).faint));
        }
        chosen = chosen.or(response.clicked().then_some(name));
    }
    if total > count {
        ui.label(format!("and {} more: type one below", grouped(total - count)));
    }
    chosen
}

/// The same in all the room that is left, as large as suits their number.
pub fn buttons_ui(ui: &mut Ui, buttons: Vec<MoveButton>, total: u64, open: Open<'_>) -> Option<MoveName> {
    let are_squares = buttons.iter().all(|button| button.text.chars().count() <= 4);
    let largest = if are_squares { 68.0 } else { 54.0 };
    let size = if buttons.len() <= 20 { (ui.available_width() / 10.0 - 8.0).clamp(46.0, largest) } else { 46.0 };
    let row_ui = |ui: &mut Ui| {
        if are_squares {
            ui.add_space(((ui.available_width() - buttons.len() as f32 * (size + 8.0)) / 2.0 - 20.0).max(0.0));
        }
        rows_ui(ui, buttons, total, size, open)
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| ui.horizontal_wrapped(row_ui).inner).inner
}
