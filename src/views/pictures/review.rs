//! A played game, move by move, with the wins that were thrown away and its path on the pattern.

use crate::game::Shape;
use crate::model::{Action, play};
use crate::views::kit::brush::Brush;
use crate::views::kit::{legend, theme, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, RichText, Ui};

pub(super) const DRAWING: Drawing = Drawing {
    draw: review_ui,
    controls: super::no_controls,
    caption: play::review_sentence,
    legend: legend::with_moves,
};

fn review_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, record, area) = (canvas.scene, canvas.scene.play.reviewed(), ui.max_rect());
    if record.moves.is_empty() {
        return widgets::notice_ui(ui, "No move has been played yet.");
    }
    let (rules, blunders) = (scene.rules(), play::blunders(scene));
    // A set's chips need the whole width, so there the path stands above the list.
    let (list, pattern, size) = if scene.axis_is_games() {
        let (pattern, list) = area.split_top_bottom_at_fraction(0.44);
        (list, pattern, 17.0)
    } else {
        let (list, pattern) = area.split_left_right_at_x(area.left() + (area.width() * 0.36).min(360.0));
        (list, pattern, 15.0)
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(
        &mut ui.new_child(egui::UiBuilder::new().max_rect(list)),
        |ui| {
            for (turn, position) in record.positions.iter().enumerate() {
                let row = ui.horizontal(|ui| {
                    let pool = super::sets::pool(scene, position).filter(|_| scene.axis_is_games());
                    let label =
                        pool.as_ref().map_or_else(|| rules.label(position), |pool| format!("{} to go", pool.remaining));
                    if let Some(pool) = pool {
                        let (rect, _) = ui.allocate_exact_size(
                            egui::vec2((pool.max as f32 * size * 1.9).min(area.width() * 0.45), size * 1.6),
                            egui::Sense::hover(),
                        );
                        super::sets::chips(&Brush::new(ui, rect), rect, &pool);
                    }
                    let label = widgets::short_label(&label, position, 16);
                    let clicked = widgets::token_ui(ui, scene.seen(position), &label, size * 1.8).clicked();
                    let name = scene.play.name(record.side_at(turn));
                    let text = record.moves.get(turn).map_or_else(
                        || match record.result {
                            Some(Some(winner)) => format!("{} won", scene.play.name(winner)),
                            Some(None) => "Nobody won".into(),
                            None => format!("{name} to move"),
                        },
                        |&via| format!("{}. {name}: {}", turn + 1, rules.describe_move(via)),
                    );
                    let text = if blunders.contains(&turn) {
                        RichText::new(format!("{text} ✗ the win is gone"))
                            .font(theme::bold(size))
                            .color(theme::palette(ui).error)
                    } else {
                        RichText::new(text).size(size)
                    };
                    ui.add(egui::Label::new(text).wrap());
                    clicked
                });
                canvas.actions.extend(row.inner.then(|| Action::Select(position.clone())));
            }
        },
    );
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(pattern));
    match rules.shape() {
        Shape::Line => super::plot::plot_ui(ui, canvas, &record.positions),
        Shape::Heaps => super::grid::grid_ui(ui, canvas, &record.positions),
        Shape::Sets => super::path::paint(&Brush::new(ui, pattern), pattern, scene, record),
    }
}
