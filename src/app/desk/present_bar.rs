//! The slim bar that drives a presentation. It shows while the pointer moves or rests on it.

use super::form::Form;
use crate::app::commands::{Command, WithShortcut};
use crate::model::{Action, Picture, View};
use crate::views::kit::theme;
use crate::views::panels::{score, stepper, verdict};
use crate::views::{self, Canvas};
use eframe::egui::{self, Ui, vec2};
use std::time::Duration;

/// In seconds.
const LINGERS: f64 = 3.0;

pub fn bar_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, form: &mut Form, tabs: &[String], commands: &mut Vec<Command>) {
    let panel = egui::Panel::bottom("present").resizable(false).show_separator_line(false);
    // Its room is kept while it is out of sight, so that the picture does not jump.
    let frame = egui::Frame::new().fill(theme::palette(ui).paper).inner_margin(vec2(10.0, 4.0));
    panel.frame(frame).show(ui, |ui| {
        if !is_awake(ui) {
            ui.set_invisible();
        }
        let style = ui.style_mut();
        style.text_styles.values_mut().for_each(|font| font.size = theme::SMALL);
        style.spacing.button_padding = vec2(6.0, 3.0);
        style.spacing.item_spacing = vec2(5.0, 3.0);
        style.spacing.interact_size.y = 24.0;
        ui.horizontal_wrapped(|ui| {
            commands.extend(ui.button("✕ Leave").on_hover_text("Esc").clicked().then_some(Command::Present));
            panel_menu_ui(ui, "Game ▾", |ui| game_ui(ui, canvas, form, tabs, commands));
            views_ui(ui, canvas);
            let mut hidden = canvas.scene.conceals();
            commands.extend(
                ui.checkbox(&mut hidden, "Hide").with_shortcut(Command::Hide).changed().then_some(Command::Hide),
            );
            picture_controls_ui(ui, canvas);
        });
    });
}

fn is_awake(ui: &Ui) -> bool {
    let now = ui.input(|input| input.time);
    let is_in_use = ui.input(|input| {
        input.pointer.is_moving() || input.pointer.delta() != egui::Vec2::ZERO || input.pointer.any_down()
    }) || ui.rect_contains_pointer(ui.max_rect().expand(6.0))
        || ui.memory(|memory| memory.focused() == Some(egui::Id::unique(views::panels::GO_TO_FIELD)))
        || egui::Popup::is_any_open(ui.ctx());
    let used_at = ui.data_mut(|data| {
        let used_at = data.get_temp_mut_or(egui::Id::unique("present bar"), now);
        *used_at = if is_in_use { now } else { *used_at };
        *used_at
    });
    let left = used_at + LINGERS - now;
    if left > 0.0 {
        ui.ctx().request_repaint_after(Duration::from_secs_f64(left));
    }
    left > 0.0
}

/// A menu that stays open while its fields are used.
fn panel_menu_ui(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui)) {
    let stays_open =
        egui::containers::menu::MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    egui::containers::menu::MenuButton::new(title).config(stays_open).ui(ui, |ui| {
        ui.set_width(300.0);
        contents(ui);
    });
}

fn game_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, form: &mut Form, tabs: &[String], commands: &mut Vec<Command>) {
    let game = &canvas.scene.game;
    ui.horizontal_wrapped(|ui| {
        for (place, title) in tabs.iter().enumerate() {
            commands.extend(ui.selectable_label(title == game.title(), title).clicked().then_some(Command::Tab(place)));
        }
    });
    canvas.actions.extend(form.form_ui(ui, canvas.scene.latest_game(), None).map(Action::Open));
}

fn views_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    ui.menu_button("View ▾", |ui| {
        for view in View::ALL {
            ui.horizontal(|ui| {
                ui.add_sized([64.0, 24.0], egui::Label::new(crate::views::kit::widgets::strong(view.title())));
                for picture in view.pictures(&scene.game) {
                    let button = ui.selectable_label(picture == scene.choices.picture, picture.title_in(&scene.game));
                    if button.clicked() {
                        canvas.act(Action::Show(picture));
                        ui.close();
                    }
                }
            });
        }
    });
}

fn picture_controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    if scene.stepper().is_some() {
        views::search_switches_ui(ui, canvas);
        stepper::transport_ui(ui, canvas);
    } else {
        views::all_controls_ui(ui, canvas);
    }
    if scene.choices.picture == Picture::Board {
        verdict::show_ui(ui, canvas);
        score::starter_ui(ui, canvas);
        panel_menu_ui(ui, "Players ▾", |ui| score::players_ui(ui, canvas));
    }
    super::stage::stepping_ui(ui, canvas);
}
