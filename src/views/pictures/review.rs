//! A played game, move by move, with the wins that were thrown away and its path on the pattern.

use crate::explain::review::Judgement;
use crate::model::{Action, Scene, review};
use crate::views::PLAIN;
use crate::views::kit::brush::Brush;
use crate::views::kit::legend::Key;
use crate::views::kit::{legend, theme, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, RichText, Ui};

pub(super) const DRAWING: Drawing = Drawing { draw: review_ui, caption: review::sentence, legend, ..PLAIN };

fn legend(scene: &Scene) -> Vec<Key> {
    let mut keys = legend::with_moves(scene);
    if let Some(Key::Scale(_, meaning)) = keys.first_mut() {
        *meaning = "the mover's lead, in the list";
    }
    keys
}

fn review_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let record = scene.play.reviewed();
    if record.moves.is_empty() {
        return widgets::notice_ui(ui, "No move has been played yet.");
    }
    let area = ui.max_rect();
    // A set's chips need the whole width, so there the path stands above the list.
    let (list, pattern, size) = if scene.game.offers.sets.is_some() {
        let (pattern, list) = area.split_top_bottom_at_fraction(0.44);
        (list, pattern, 17.0)
    } else if widgets::is_slim(ui) {
        let (pattern, list) = area.split_top_bottom_at_fraction(0.6);
        (list, pattern, 15.0)
    } else {
        let (list, pattern) = area.split_left_right_at_x(area.left() + (area.width() * 0.42).min(430.0));
        (list, pattern, 15.0)
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(
        &mut ui.new_child(egui::UiBuilder::new().max_rect(list)),
        |ui| {
            for turn in 0..record.positions.len() {
                ui.horizontal(|ui| turn_ui(ui, canvas, turn, size));
            }
        },
    );
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(pattern));
    if scene.game.line().is_some() {
        super::sheets::plot::plot_ui(ui, canvas, Some(record));
    } else if scene.game.offers.parts.is_some() {
        super::sheets::grid::grid_ui(ui, canvas, &record.positions);
    } else {
        super::course::paint(&Brush::new(ui, pattern), pattern, scene, record);
    }
}

fn turn_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, turn: usize, size: f32) {
    let scene = canvas.scene;
    let position = &scene.play.reviewed().positions[turn];
    let mut label = scene.words().label(position);
    if let Some(pool) = scene.pool(position) {
        let width = (pool.max as f32 * size * 1.9).min(ui.max_rect().width() * 0.45);
        let (rect, _) = ui.allocate_exact_size(egui::vec2(width, size * 1.6), egui::Sense::hover());
        super::sets::chips(&Brush::new(ui, rect), rect, &pool);
        label = format!("{} to go", pool.remaining);
    }
    if widgets::position_ui(ui, scene, position, &widgets::short_label(&label, position, 18), [size * 1.8, 76.0])
        .clicked()
    {
        canvas.act(Action::Select(position.clone()));
    }
    let mut text = RichText::new(review::turn(scene, turn)).size(size);
    if matches!(review::judgement(scene, turn), Some(Judgement::Mistake { .. })) {
        text = text.font(theme::bold(size)).color(theme::palette(ui).error);
    }
    ui.add(egui::Label::new(text).wrap());
}
