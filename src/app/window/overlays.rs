//! What appears over the window: the help, the gallery, the list of lessons, messages and notes.

use crate::app::commands::{Command, Entry, Export, GROUPS};
use crate::app::desk::is_narrow;
use crate::app::parts::focus::first;
use crate::app::parts::lesson_list::lessons_ui;
use crate::app::parts::order::{Next, Order};
use crate::app::parts::overlay::Overlay;
use crate::app::parts::preview::Preview;
use crate::app::parts::qr_code::qr_code_ui;
use crate::app::parts::rounds::start_ui;
use crate::app::parts::transfers::{Saving, Transfers};
use crate::app::saved::Piece;
use crate::app::state::App;
use crate::text::files::typed_path;
use crate::text::prose::{capitalized, list, shortened};
use crate::views::kit::brush::ems;
use crate::views::kit::{theme, widgets};
use crate::work::Runner;
use eframe::egui::{self, Align2, RichText, Ui, vec2};

const NOTE_HEIGHT: f32 = 36.0;

pub fn overlay_ui(context: &egui::Context, app: &mut App, commands: &mut Vec<Command>) {
    note_ui(context, app, commands);
    saving_ui(context, &app.transfers);
    let Some(mut overlay) = app.overlay.take() else { return };
    let room = context.content_rect().size() - vec2(if is_narrow(context) { 44.0 } else { 80.0 }, 70.0);
    let frame = egui::Frame::popup(&context.global_style()).inner_margin(18.0).corner_radius(12);
    let modal = egui::Modal::new(egui::Id::unique(("overlay", std::mem::discriminant(&overlay)))).frame(frame).show(
        context,
        |ui| {
            ui.set_width(room.x.min(match &overlay {
                Overlay::Help | Overlay::Games(_) => 1160.0,
                Overlay::Export(order, _) if order.what == Export::Worksheet => 820.0,
                Overlay::Lessons(_) => 720.0,
                _ => 560.0,
            }));
            // On a phone these fill the screen, and there is no Esc.
            let is_list =
                matches!(overlay, Overlay::Help | Overlay::Games(_) | Overlay::Lessons(_) | Overlay::Replaced);
            if is_list && is_narrow(context) && ui.button("✕ Close").clicked() {
                return true;
            }
            let room = room - vec2(0.0, ui.min_rect().height());
            let scrolled = egui::ScrollArea::vertical().min_scrolled_height(room.y).max_height(room.y).show(ui, |ui| {
                match &mut overlay {
                    Overlay::Help => help_ui(ui),
                    Overlay::Games(query) => super::gallery::gallery_ui(ui, app, query, commands),
                    Overlay::Lessons(titles) => lessons_ui(ui, titles, commands),
                    Overlay::Practice(manner) => {
                        let title = format!("Practice: {}", app.desk().tab.scene.game.title());
                        start_ui(ui, &title, app.saved.scores.get(&title).map_or(&[], Vec::as_slice), manner, commands)
                    }
                    Overlay::QrCode(code) => {
                        ui.vertical_centered(|ui| qr_code_ui(ui, code.as_ref(), room.y - 40.0));
                        first(ui.button("Close")).clicked()
                    }
                    Overlay::Message(text) => {
                        ui.label(RichText::new(text.as_str()).size(theme::LARGE));
                        first(ui.button("Close")).clicked()
                    }
                    Overlay::Offer { text, label, command } => {
                        ui.label(RichText::new(text.as_str()).size(theme::LARGE));
                        ui.horizontal_wrapped(|ui| {
                            let is_taken = first(ui.button(label.as_str())).clicked();
                            commands.extend(is_taken.then_some(*command));
                            ui.button("Close").clicked() || is_taken
                        })
                        .inner
                    }
                    Overlay::Replaced => replaced_ui(ui, &app.saved.replaced, commands),
                    Overlay::Path(order, path) => {
                        let confirmed = path_ui(ui, order.as_deref(), path);
                        if confirmed == Some(true) {
                            let path =
                                order.as_ref().map_or(typed_path(path), |order| order.completed(&typed_path(path)));
                            app.use_file(order.take(), &path);
                        }
                        confirmed.is_some()
                    }
                    Overlay::Export(order, preview) => {
                        let next = match order.what {
                            Export::Worksheet => worksheet_ui(ui, order, preview, &app.runner),
                            _ => order.choices_ui(ui),
                        };
                        match next {
                            Some(Next::Dialog) => app.ask_for_file(Some(order.clone())),
                            Some(Next::TypedPath) => app.overlay = Some(Overlay::path(Some(order.clone()))),
                            Some(Next::Nothing) | None => {}
                        }
                        next.is_some()
                    }
                    Overlay::Leaving => leaving_ui(ui, &mut app.transfers, app.store.trouble()),
                }
            });
            scrolled.inner
        },
    );
    if !modal.inner && !modal.should_close() {
        app.overlay = Some(overlay);
    } else {
        context.request_repaint();
    }
}

fn worksheet_ui(ui: &mut Ui, order: &mut Order, preview: &mut Preview, runner: &Runner) -> Option<Next> {
    if is_narrow(ui.ctx()) {
        let next = order.choices_ui(ui);
        preview.preview_ui(ui, order, runner);
        return next;
    }
    ui.columns_const(|[choices, page]| {
        let next = choices.vertical(|ui| order.choices_ui(ui)).inner;
        page.vertical(|ui| preview.preview_ui(ui, order, runner));
        next
    })
}

/// Once it is answered: whether the path is to be used.
fn path_ui(ui: &mut Ui, order: Option<&Order>, path: &mut String) -> Option<bool> {
    let label = ui.label("Type the file's path. This box also stands in for a file dialog that does not open.");
    let field = ui.add(egui::TextEdit::singleline(path).desired_width(f32::INFINITY)).labelled_by(label.id);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let exists = order.is_some_and(|order| order.completed(&typed_path(path)).exists());
    let verb = match order {
        None => "Open",
        Some(_) if exists => "Replace the existing file",
        Some(_) => "Save",
    };
    let has_folder = typed_path(path).parent().is_none_or(|folder| folder.as_os_str().is_empty() || folder.is_dir());
    let is_confirmed = entered && !exists && has_folder;
    if !is_confirmed {
        first(field);
    }
    if !has_folder {
        widgets::error_ui(ui, "There is no such folder.");
    }
    ui.horizontal(|ui| {
        let is_used = ui.add_enabled(has_folder, egui::Button::new(verb)).clicked() || is_confirmed;
        is_used.then_some(true).or(ui.button("Cancel").clicked().then_some(false))
    })
    .inner
}

/// The latest first.
fn replaced_ui(ui: &mut Ui, pieces: &[Piece], commands: &mut Vec<Command>) -> bool {
    ui.heading("Bring back");
    ui.label(widgets::faint(
        ui,
        if pieces.is_empty() {
            "Nothing of yours has been replaced. When a text, a game or a score is, it waits here."
        } else {
            "Each of these was replaced or cleared. Whatever one replaces in turn comes into this list."
        },
    ));
    for (place, piece) in pieces.iter().enumerate().rev() {
        let button = egui::Button::new(capitalized(&piece.title())).wrap().min_size(vec2(ui.available_width(), 32.0));
        let mut button = first(ui.add(button));
        if let Some(text) = piece.text() {
            button = button.on_hover_text(RichText::new(shortened(text, 600)).monospace());
        }
        if button.clicked() {
            commands.push(Command::BringBack(place));
            return true;
        }
    }
    first(ui.button("Close")).clicked()
}

fn leaving_ui(ui: &mut Ui, transfers: &mut Transfers, trouble: Option<String>) -> bool {
    let names = list(transfers.saving.iter().map(|saving| saving.name.clone()), "and");
    let mut told = Vec::new();
    if !names.is_empty() {
        told.push(format!("Still saving {names}. Quitting now loses it."));
    }
    if let Some(trouble) = &trouble {
        told.push(format!("{trouble} Quitting now loses what you have done since."));
    }
    ui.label(
        RichText::new(if told.is_empty() { "Everything is saved.".into() } else { told.join("\n\n") })
            .size(theme::LARGE),
    );
    ui.horizontal(|ui| {
        let stays = first(ui.button("Do not quit")).clicked();
        let waits = !names.is_empty() && trouble.is_none() && ui.button("Quit once it is saved").clicked();
        let quits = ui.button("Quit now").clicked();
        if quits {
            transfers.saving.iter().for_each(|saving| saving.job.cancel());
        }
        transfers.is_leaving = waits || quits;
        stays || waits || quits
    })
    .inner
}

/// Each file that is being written, until it is.
fn saving_ui(context: &egui::Context, Transfers { saving, is_leaving, .. }: &Transfers) {
    if saving.is_empty() {
        return;
    }
    context.request_repaint_after_secs(0.1);
    egui::Area::new(egui::Id::unique("saving"))
        .anchor(Align2::RIGHT_BOTTOM, vec2(-16.0, -16.0))
        .order(egui::Order::Foreground)
        .show(context, |ui| {
            egui::Frame::popup(ui.style()).inner_margin(10.0).show(ui, |ui| {
                ui.set_max_width(620f32.min(context.content_rect().width() - 56.0));
                if *is_leaving {
                    ui.label(widgets::strong("Nimscope quits when this ends."));
                }
                for Saving { name, job } in saving {
                    ui.horizontal_wrapped(|ui| {
                        ui.label(format!("Saving {}", shortened(name, 40)));
                        ui.add(egui::ProgressBar::new(job.progress().1).desired_width(160.0).show_percentage());
                        if ui.button("Cancel").clicked() {
                            job.cancel();
                        }
                    });
                }
            });
        });
}

fn keys_of(entry: &Entry) -> Option<String> {
    let names: Vec<&str> = entry.own_keys().map(|(chord, _)| chord.key_name()).collect();
    Some(format!("{}{}", entry.own_keys().next()?.0.prefix().replace('+', " + "), names.join("   ")))
}

fn help_ui(ui: &mut Ui) -> bool {
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    let is_narrow = is_narrow(ui.ctx());
    ui.columns(if is_narrow { 1 } else { 3 }, |columns| {
        for (place, groups) in [[2, 3], [0, 4], [1, 5]].into_iter().enumerate() {
            let ui = &mut columns[if is_narrow { 0 } else { place }];
            for (title, entries) in groups.map(|group| GROUPS[group]) {
                ui.heading(title);
                egui::Grid::new(title).min_col_width(96.0).show(ui, |ui| {
                    for (entry, keys) in entries.iter().filter_map(|entry| Some((entry, keys_of(entry)?))) {
                        ui.label(RichText::new(keys).font(theme::bold(theme::SMALL)).color(theme::palette(ui).accent));
                        ui.label(RichText::new(entry.does).size(theme::BODY));
                        ui.end_row();
                    }
                });
                ui.add_space(12.0);
            }
        }
    });
    ui.label(widgets::faint(
        ui,
        "Tab reaches every control, and Space or Enter works it. \
         Drag a picture to move it, and turn the wheel to zoom or scroll.",
    ));
    first(ui.button("Close")).clicked()
}

fn note_ui(context: &egui::Context, app: &mut App, commands: &mut Vec<Command>) {
    let now = context.input(|input| input.time);
    app.transfers.note.take_if(|note| note.until <= now);
    let Some(note) = &app.transfers.note else { return };
    context.request_repaint_after_secs((note.until - now) as f32);
    // It lies on a bar, where nothing is being read: to the left of Hide answers and Present.
    let (screen, is_narrow) = (context.content_rect(), is_narrow(context));
    let undo = if note.offers_undo { 130.0 } else { 0.0 };
    let at_hand = if is_narrow || app.presenting { 2.0 } else { 380.0 };
    let width = (ems(context, &note.text) * theme::SMALL + undo + 24.0).min(screen.width() - at_hand - 2.0);
    let top = if app.presenting { screen.bottom() - NOTE_HEIGHT } else { screen.top() + 2.0 };
    let corner = egui::pos2(screen.right() - at_hand - width, top);
    let area = egui::Area::new(egui::Id::unique(("note", &note.text))).fixed_pos(corner).order(egui::Order::Foreground);
    area.interactable(note.offers_undo).show(context, |ui| {
        let palette = theme::palette(ui);
        let frame = egui::Frame::new().fill(palette.ink).corner_radius(theme::CORNER).inner_margin(vec2(10.0, 1.0));
        frame.show(ui, |ui| {
            ui.set_width(width - 20.0);
            widgets::row_ui(ui, NOTE_HEIGHT - 2.0, |ui| {
                widgets::fitted_ui(ui, &note.text, egui::FontId::proportional(theme::SMALL), palette.paper, undo);
                if note.offers_undo && ui.button("Bring it back").clicked() {
                    commands.push(Command::UndoReplacing);
                }
            });
        });
    });
}

/// It stays for as long as the work is not being kept.
pub fn trouble_ui(ui: &mut Ui, trouble: &str) {
    let frame = egui::Frame::new().fill(theme::palette(ui).panel).inner_margin(vec2(12.0, 4.0));
    egui::Panel::bottom("trouble").resizable(false).frame(frame).show(ui, |ui| widgets::error_ui(ui, trouble));
}
