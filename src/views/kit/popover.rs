//! A few buttons that stand at the selection.

use super::widgets;
use eframe::egui::{self, Align2, Id, Rect, Ui, vec2};

/// The room that it may need.
const HEIGHT: f32 = 130.0;

/// Below `cell`; or above it, if that is wanted or there is no room.
pub fn popover_ui(ui: &Ui, id: Id, cell: Rect, wants_above: bool, contents: impl FnOnce(&mut Ui)) {
    let (pivot, at) = if !wants_above && cell.bottom() + HEIGHT < ui.ctx().content_rect().bottom() {
        (Align2::CENTER_TOP, cell.center_bottom() + vec2(0.0, 8.0))
    } else {
        (Align2::CENTER_BOTTOM, cell.center_top() - vec2(0.0, 8.0))
    };
    egui::Area::new(id).order(egui::Order::Middle).pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = widgets::finger(ui);
            contents(ui);
        });
    });
}

/// Whether a key or a click outside `area` and all popovers asks to put them away.
pub fn is_dismissed(ui: &Ui, area: Rect) -> bool {
    let clicked_at = ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
    let is_outside = |at| !area.contains(at) && ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id());
    clicked_at.is_some_and(is_outside) || ui.input(|input| input.key_pressed(egui::Key::Escape))
}
