//! Words about what is under the pointer, or was under a finger.

use super::widgets;
use crate::game::Position;
use crate::model::Scene;
use eframe::egui::{self, Align2, Event, Id, Pos2, Response, vec2};

const WIDEST: f32 = 420.0;

/// A finger leaves no pointer behind, so what it tapped is told for a while.
#[derive(Clone)]
struct Tapped {
    text: String,
    at: Pos2,
    until: f64,
}

fn tapped_id() -> Id {
    Id::unique("tapped")
}

/// Where the pointer is on `response`. A finger is gone by the frame in which its tap counts.
pub fn pointer(response: &Response) -> Option<Pos2> {
    response.hover_pos().or(clicked_at(response))
}

pub fn clicked_at(response: &Response) -> Option<Pos2> {
    if response.clicked() { response.interact_pointer_pos() } else { None }
}

fn is_touched(input: &egui::InputState) -> bool {
    input.any_touches() || input.events.iter().any(|event| matches!(event, Event::Touch { .. }))
}

/// Shows `text` at the pointer at once, but does not leave it on the picture under a resting pointer.
pub fn show(response: &Response, text: String) {
    show_with(response, text, |_| {});
}

/// The same under the position's board.
pub fn show_position(response: &Response, scene: &Scene, position: &Position, text: String) {
    // A track would only repeat the picture that is pointed at.
    if scene.counts_up() {
        return show(response, text);
    }
    show_with(response, text, |ui| {
        ui.set_width(280.0);
        let is_a_number = scene.board(position).is_some_and(|board| board.is_a_number());
        widgets::board_ui(ui, scene, position, if is_a_number { 56.0 } else { 110.0 });
    });
}

fn show_with(response: &Response, text: String, above: impl FnOnce(&mut egui::Ui)) {
    const SECONDS_SHOWN: f32 = 5.0;
    const SECONDS_AFTER_A_TAP: f64 = 2.0;
    let context = &response.ctx;
    if let Some(at) = pointer(response)
        && response.clicked()
        && context.input(is_touched)
    {
        let until = context.input(|input| input.time) + SECONDS_AFTER_A_TAP;
        context.data_mut(|data| data.insert_temp(tapped_id(), Tapped { text, at, until }));
        return;
    }
    let rested = context.input(|input| input.pointer.time_since_last_movement());
    if rested > SECONDS_SHOWN {
        return;
    }
    context.request_repaint_after_secs(SECONDS_SHOWN - rested);
    egui::Tooltip::always_open(context.clone(), response.layer_id, response.id, egui::PopupAnchor::Pointer)
        .gap(14.0)
        .show(|ui| {
            ui.set_max_width(WIDEST);
            above(ui);
            ui.label(text);
        });
}

/// Once a frame, after the pictures.
pub fn show_tapped(context: &egui::Context) {
    let Some(Tapped { text, at, until }) = context.data(|data| data.get_temp(tapped_id())) else { return };
    let (left, is_pressed) = context.input(|input| (until - input.time, input.pointer.any_down()));
    if left <= 0.0 || is_pressed {
        return context.data_mut(|data| data.remove::<Tapped>(tapped_id()));
    }
    context.request_repaint_after_secs(left as f32);
    // An area keeps its size, so each text has its own.
    egui::Area::new(tapped_id().with(&text))
        .order(egui::Order::Tooltip)
        .interactable(false)
        .pivot(Align2::CENTER_BOTTOM)
        .fixed_pos(at - vec2(0.0, 24.0))
        .show(context, |ui| {
            ui.set_max_width(WIDEST.min(context.content_rect().width() - 30.0));
            egui::Frame::popup(ui.style()).show(ui, |ui| ui.label(text));
        });
}
