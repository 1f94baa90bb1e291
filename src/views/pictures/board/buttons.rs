//! Boards whose moves are buttons: tiles under a sum, or any position's label.

use super::Open;
use crate::game::{Amounts, MoveName, Pool};
use crate::model::Scene;
use crate::text::prose::{capitalized, grouped};
use crate::views::kit::brush::Brush;
use crate::views::kit::theme;
use eframe::egui::{self, Align2, Button, RichText, Sense, Stroke, Ui, vec2};

const MOST_TILES: u64 = 40;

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
    brush.painter.rect_filled(
        bar.with_max_x(bar.left() + bar.width() * (sum as f64 / pool.total.max(1) as f64) as f32),
        8.0,
        brush.palette.accent,
    );
    for unit in (1..pool.total).take_while(|_| pool.total <= 110) {
        brush.painter.vline(
            bar.left() + bar.width() * unit as f32 / pool.total as f32,
            bar.y_range(),
            Stroke::new(if unit % 10 == 0 { 3.0 } else { 1.0 }, brush.palette.paper),
        );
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

pub fn label_ui(ui: &mut Ui, scene: &Scene, open: Open<'_>) -> Option<MoveName> {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ui.available_height() * 0.45), Sense::hover());
    let brush = Brush::new(ui, rect);
    let text = scene.words().label(scene.play.position());
    brush.heavy(
        rect.center(),
        Align2::CENTER_CENTER,
        &text,
        (rect.width() / crate::views::kit::brush::ems(&text)).min(rect.height() * 0.75).min(120.0),
        brush.palette.ink,
    );
    let turn = scene.turn_in_play()?;
    let words = scene.words();
    let button = |name: MoveName| MoveButton {
        name,
        text: words.sign(name),
        spoken: capitalized(&words.describe_move(name)),
        is_used: false,
    };
    let buttons = turn.each_move().take(MOST_TILES as usize).map(|via| button(via.name)).collect();
    buttons_ui(ui, buttons, turn.move_count(), open)
}

struct MoveButton {
    name: MoveName,
    text: String,
    /// For screen readers.
    spoken: String,
    is_used: bool,
}

/// Large buttons for the first of `total` moves.
fn buttons_ui(ui: &mut Ui, buttons: Vec<MoveButton>, total: u64, open: Open<'_>) -> Option<MoveName> {
    let count = buttons.len() as u64;
    let size = if count <= 20 { (ui.available_width() / 10.0 - 8.0).clamp(46.0, 68.0) } else { 46.0 };
    let mut chosen = None;
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.add_space(((ui.available_width() - count as f32 * (size + 8.0)) / 2.0 - 20.0).max(0.0));
            for MoveButton { name: via, text, spoken, is_used } in buttons {
                let button = Button::new(RichText::new(text).font(theme::bold((size * 0.38).floor())))
                    .min_size(vec2(size, size))
                    .wrap_mode(egui::TextWrapMode::Extend);

                let button = button.frame_when_inactive(!is_used).sense(if open.allows(via) {
                    Sense::click()
                } else {
                    Sense::hover()
                });
                let response = ui.add(button).accessible_name(spoken);
                if is_used {
                    ui.painter().line_segment(
                        [response.rect.shrink(12.0).left_bottom(), response.rect.shrink(12.0).right_top()],
                        Stroke::new(2.0, theme::palette(ui).faint),
                    );
                }
                chosen = chosen.or(response.clicked().then_some(via));
            }
            if total > count {
                ui.label(format!("and {} more: type one below", grouped(total - count)));
            }
        });
    });
    chosen
}
