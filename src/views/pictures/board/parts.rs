//! The parts of a rule file that splits, each with a button for each of its moves.

use super::Open;
use crate::game::{Move, MoveName};
use crate::model::Scene;
use crate::model::loading::Labels;
use crate::text::prose::{capitalized, grouped, shortened};
use crate::views::kit::{theme, widgets};
use eframe::egui::{self, Button, RichText, Ui, vec2};

const MOST_PARTS: usize = 40;
const MOST_BUTTONS: usize = 60;

pub fn parts_ui(ui: &mut Ui, scene: &Scene, open: Open<'_>) -> Option<MoveName> {
    if let Some(fault) = scene.computed.fault::<Labels>() {
        widgets::error_ui(ui, fault);
    }
    let parts = scene.game.parts_of(scene.play.position());
    let labels = scene.computed.shown::<Labels>().filter(|labels| labels.position == *scene.play.position());
    let palette = theme::palette(ui);
    let mut chosen = None;
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        if parts.is_empty() {
            ui.label(RichText::new("Nothing is left.").size(22.0));
        }
        for (place, part) in parts.iter().enumerate().take(MOST_PARTS) {
            let moves: Vec<Move> = open
                .0
                .and_then(|turn| turn.moves())
                .into_iter()
                .flat_map(|moves| moves.in_part(place).take(MOST_BUTTONS + 1))
                .collect();
            egui::Frame::new().fill(palette.panel).corner_radius(8).inner_margin(8).show(ui, |ui| {
                ui.set_width(ui.available_width());
                let own = labels
                    .and_then(|labels| labels.of_parts.get(place))
                    .cloned()
                    .unwrap_or_else(|| scene.words().label(part));
                ui.horizontal_wrapped(|ui| {
                    ui.label(widgets::faint(ui, format!("Part {}", place + 1)));
                    ui.label(RichText::new(shortened(&own, 300)).monospace().size(26.0).strong());
                });
                ui.horizontal_wrapped(|ui| {
                    if open.0.is_some() {
                        ui.label(widgets::faint(ui, if moves.is_empty() { "No move" } else { "Leave" }));
                    }
                    for via in moves.iter().take(MOST_BUTTONS) {
                        let pieces: Vec<String> = via.pieces().iter().map(|piece| scene.words().label(piece)).collect();
                        let text =
                            if pieces.is_empty() { "nothing".into() } else { shortened(&pieces.join(" + "), 40) };
                        let button = Button::new(RichText::new(text).font(theme::bold(18.0)))
                            .min_size(vec2(44.0, 34.0))
                            .wrap_mode(egui::TextWrapMode::Extend);
                        chosen = chosen.or(ui
                            .add(button)
                            .accessible_name(capitalized(&scene.words().tell(via)))
                            .clicked()
                            .then_some(via.name));
                    }
                    if moves.len() > MOST_BUTTONS {
                        ui.label("and more: type one below");
                    }
                });
            });
        }
        if parts.len() > MOST_PARTS {
            ui.label(format!(
                "And {} more parts: type a move, and “of part” and its number.",
                grouped((parts.len() - MOST_PARTS) as u64)
            ));
        }
    });
    chosen
}
