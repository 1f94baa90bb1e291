//! The two running scores of a game for points.

use crate::model::Scene;
use crate::text::prose::{shortened, signed_if_negative};
use crate::views::kit::brush::Brush;
use crate::views::kit::widgets;
use eframe::egui::{self, Rect, Sense, StrokeKind, Ui, vec2};

pub fn points_ui(ui: &mut Ui, scene: &Scene) {
    let play = &scene.play;
    let (area, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), (ui.available_height() * 0.22).clamp(52.0, 100.0)),
        Sense::hover(),
    );
    let brush = Brush::new(ui, area);
    let points = play.current.points().map(signed_if_negative);
    let names = [0, 1].map(|side| play.name_in(&play.current, side));
    widgets::name(&response, egui::Role::Label, &format!("{} {}, {} {}", names[0], points[0], names[1], points[1]));
    let width = (area.width() / 2.0 - 12.0).min(240.0);
    for (side, colour) in brush.palette.players.into_iter().enumerate() {
        let centre = area.center() + vec2((side as f32 - 0.5) * (width + 20.0), 0.0);
        let card = Rect::from_center_size(centre, vec2(width, area.height() - 6.0));
        let outline = if play.current.result.is_none() && play.side_to_move() == side { 3.0 } else { 1.0 };
        brush.painter.rect(card, 10.0, brush.palette.panel, (outline, colour), StrokeKind::Inside);
        let (name, number) = card.shrink(5.0).split_top_bottom_at_fraction(0.36);
        brush.fitted(name, &shortened(names[side], 20), name.height() * 0.8, colour);
        brush.fitted(number, &points[side], number.height() * 0.9, colour);
    }
}
