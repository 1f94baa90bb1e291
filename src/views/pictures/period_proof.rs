//! The Guy-Smith test with this game's numbers; or how far a period was looked for.

use crate::game::{Cycle, Position, Test};
use crate::model::Scene;
use crate::text::prose::grouped;
use crate::views::kit::brush::{Brush, ems};
use crate::views::kit::{legend, widgets};
use crate::views::pictures::{no_controls, proof};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Align2, Rect, Sense, Ui, vec2};

pub(super) const DRAWING: Drawing = Drawing { draw: proof_ui, controls: no_controls, caption, legend: legend::values };

fn caption(scene: &Scene) -> String {
    scene
        .pattern()
        .map(|pattern| {
            format!(
                "G(n) is the Grundy value of a heap of n. They were computed up to {}.",
                grouped(pattern.checked_to)
            )
        })
        .unwrap_or_default()
}

fn proof_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some((pattern, code)) = scene.pattern().zip(scene.game.offers.octal.as_ref()) else {
        return widgets::waiting_ui(ui, scene);
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.scroll_with_delta(vec2(0.0, -60.0 * canvas.camera.requests.nudge[1] as f32));
        let widest = pattern.checked_to;
        let cycle = pattern.grundy_starts_at.zip(pattern.grundy_period).map(|(start, period)| Cycle { start, period });
        match cycle.map(|cycle| Test::of(cycle, code.largest_amount())) {
            Some(Test { first, last, period, .. }) => {
                stretch_ui(ui, scene, "G(n)", [first, last], widest);
                stretch_ui(ui, scene, &format!("G(n + {})", grouped(period)), [first + period, last + period], widest);
            }
            None => stretch_ui(ui, scene, "G(n)", [0, pattern.checked_to], widest),
        }
        ui.add_space(6.0);
        proof::argument_ui(ui, &pattern.detail.argument);
    });
}

/// Each heap over its value. The middle of a long stretch is left out.
fn stretch_ui(ui: &mut Ui, scene: &Scene, name: &str, [first, last]: [u64; 2], widest: u64) {
    const NAME: f32 = 130.0;
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::hover());
    let brush = Brush::new(ui, rect);
    brush.fitted(Rect::from_min_size(rect.min, vec2(NAME - 8.0, rect.height())), name, 18.0, brush.palette.ink);
    let pitch = (ems(&grouped(widest)) * 14.0 + 14.0).max(44.0);
    let room = (((rect.width() - NAME) / pitch) as u64).max(5);
    for place in 0..room.min(last - first + 1) {
        let token = Rect::from_min_size(rect.min + vec2(NAME + place as f32 * pitch, 0.0), vec2(pitch, rect.height()))
            .shrink(2.0);
        let heap = if place < room * 2 / 3 || last - first < room { first + place } else { last - (room - 1 - place) };
        if last - first >= room && place == room * 2 / 3 {
            brush.heavy(token.center(), Align2::CENTER_CENTER, "…", 20.0, brush.palette.faint);
        } else {
            brush.labelled_token(token, scene.seen_in_full(&Position::number(heap)), &grouped(heap));
        }
    }
}
