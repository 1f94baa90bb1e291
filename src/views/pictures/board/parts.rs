//! The parts of a rule file that splits, each with a button for each of its moves.

use super::Open;
use super::buttons::{MoveButton, rows_ui};
use crate::game::{Move, MoveName};
use crate::model::Scene;
use crate::model::loading::Labels;
use crate::text::prose::{grouped, joined, shortened};
use crate::views::kit::{theme, widgets};
use eframe::egui::{self, RichText, Ui};

const MOST_PARTS: usize = 40;
const MOST_BUTTONS: usize = 60;

pub fn parts_ui(ui: &mut Ui, scene: &Scene, open: Open<'_>) -> Option<MoveName> {
    let parts = scene.game.parts_of(scene.play.position());
    let labels = scene.computed.shown::<Labels>().filter(|labels| labels.position == *scene.play.position());
    let mut chosen = None;
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if parts.is_empty() {
            ui.label(RichText::new("Nothing is left.").size(22.0));
        }
        for (place, part) in parts.iter().enumerate().take(MOST_PARTS) {
            let drawing = labels.and_then(|labels| labels.of_pieces.get(place).cloned());
            let name = drawing.unwrap_or_else(|| scene.words().label(part));
            let card = egui::Frame::new().fill(theme::palette(ui).panel).corner_radius(8).inner_margin(8);
            chosen = card.show(ui, |ui| part_ui(ui, scene, place, &name, open)).inner.or(chosen);
        }
        if let Some(more @ 1..) = parts.len().checked_sub(MOST_PARTS) {
            ui.label(format!("And {} more parts: type a move, and “from part” and its number.", grouped(more as u64)));
        }
    });
    chosen
}

fn part_ui(ui: &mut Ui, scene: &Scene, place: usize, name: &str, open: Open<'_>) -> Option<MoveName> {
    ui.set_width(ui.available_width());
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::faint(ui, format!("Part {}", place + 1)));
        ui.label(RichText::new(shortened(name, 300)).monospace().size(26.0).strong());
    });
    let moves = open.0?.moves()?;
    let button = |via: Move| {
        let pieces = joined(via.pieces().iter().map(|piece| scene.words().label(piece)), " + ");
        MoveButton::of(scene, &via, Some(if pieces.is_empty() { "nothing" } else { &pieces }))
    };
    let buttons: Vec<_> = moves.in_part(place).take(MOST_BUTTONS).map(button).collect();
    let row_ui = |ui: &mut Ui| {
        ui.label(widgets::faint(ui, if buttons.is_empty() { "No move" } else { "Leave" }));
        rows_ui(ui, buttons, moves.numbers_in(place).len(), 46.0, open)
    };
    ui.horizontal_wrapped(row_ui).inner
}
