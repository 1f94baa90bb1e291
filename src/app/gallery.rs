//! The gallery: a card for each game.

use super::commands::Command;
use super::tabs::is_permanent;
use crate::game::Kind;
use crate::views::kit::{theme, widgets};
use eframe::egui::text::LayoutJob;
use eframe::egui::{self, Response, TextFormat, Ui, vec2};
use std::sync::Arc;

/// The games without a tab of their own come first. Returns whether one was chosen.
pub fn gallery_ui(ui: &mut Ui, kinds: &[Arc<Kind>], commands: &mut Vec<Command>) -> bool {
    ui.heading("Games");
    let mut chosen = None;
    for (permanent, note) in [(false, "Each opens in a tab of its own."), (true, "These always have a tab.")] {
        ui.label(widgets::faint(ui, note));
        for (index, kind) in kinds.iter().enumerate().filter(|(_, kind)| is_permanent(kind) == permanent) {
            if super::overlays::first(card_ui(ui, kind)).clicked() {
                chosen = Some(Command::OpenKind(index));
            }
        }
    }
    commands.extend(chosen);
    chosen.is_some()
}

fn card_ui(ui: &mut Ui, kind: &Kind) -> Response {
    let palette = theme::palette(ui);
    let mut text = LayoutJob::default();
    text.append(&format!("{}\n", kind.title), 0.0, TextFormat::simple(theme::bold(20.0), palette.ink));
    text.append(&kind.summary, 0.0, TextFormat::simple(egui::FontId::proportional(theme::BODY), palette.ink));
    ui.spacing_mut().button_padding = vec2(14.0, 10.0);
    let card = egui::Button::new(text).right_text("").wrap().min_size(vec2(ui.available_width(), 0.0));
    ui.add(card).accessible_name(format!("Open {}", kind.title))
}
