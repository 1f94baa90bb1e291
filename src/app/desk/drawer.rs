//! The side panel on a narrow screen: a drawer along the bottom.

use crate::game::Position;
use crate::views::kit::{theme, widgets};
use eframe::egui::{self, Button, Id, Ui};

/// Below this width the side panel goes under the picture: a phone or a tablet, held upright.
const NARROW: f32 = 860.0;
/// A screen this high has room for the picture and an open drawer.
const TALL: f32 = 900.0;
const OPEN_SHARE: f32 = 0.45;

pub fn is_narrow(context: &egui::Context) -> bool {
    context.content_rect().width() < NARROW
}

fn id() -> Id {
    Id::unique("drawer")
}

fn is_tall(ui: &Ui) -> bool {
    ui.ctx().content_rect().height() >= TALL
}

fn is_open(ui: &Ui) -> bool {
    ui.data(|data| data.get_temp(id())).unwrap_or(is_tall(ui))
}

/// Whether the picture needs the room of its controls.
pub fn crowds_the_picture(ui: &Ui) -> bool {
    super::is_narrow(ui.ctx()) && is_open(ui) && !is_tall(ui)
}

/// Scrolls an open drawer to what comes next, once for each new `subject`.
pub fn bring_up(ui: &mut Ui, subject: Option<&Position>) {
    let (id, subject) = (id().with("subject"), subject.cloned());
    let before = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or_default(id), subject.clone()));
    if subject.is_none() || !crowds_the_picture(ui) {
        return;
    }
    // However short it is, it can stand at the top.
    ui.set_min_height(ui.clip_rect().height());
    if before != subject {
        ui.scroll_to_cursor(Some(egui::Align::TOP));
    }
}

/// While it is shut, it shows just `sentence`.
pub fn drawer_ui(ui: &mut Ui, frame: egui::Frame, title: &str, sentence: &str, contents: impl FnOnce(&mut Ui)) {
    let (id, is_open) = (id(), is_open(ui));
    let handle_ui = |ui: &mut Ui| {
        let label =
            widgets::strong(format!("{title} {}", if is_open { "▾" } else { "▴" })).color(theme::palette(ui).accent);
        if ui.add(Button::new(label).min_size(egui::vec2(ui.available_width(), 32.0))).clicked() {
            ui.data_mut(|data| data.insert_temp(id, !is_open));
        }
    };
    let panel = egui::Panel::bottom(id.with(is_open)).resizable(false).frame(frame.inner_margin(egui::vec2(10.0, 6.0)));
    if is_open {
        panel.exact_size(ui.available_height() * OPEN_SHARE).show(ui, |ui| {
            handle_ui(ui);
            contents(ui);
        });
    } else {
        panel.show(ui, |ui| {
            handle_ui(ui);
            if !sentence.is_empty() {
                ui.label(egui::RichText::new(crate::text::prose::shortened(sentence, 200)).size(theme::SMALL));
            }
        });
    }
}
