//! What appears over the window: the help, the gallery, the list of lessons, messages and notes.

use super::App;
use super::commands::{Command, Entry, GROUPS};
use super::transfers::Export;
use crate::lesson::{Lesson, SHIPPED};
use crate::views::kit::{theme, widgets};
use eframe::egui::{self, Align2, Response, RichText, Ui, vec2};

pub enum Overlay {
    Help,
    /// With what is searched for.
    Games(String),
    Lessons(Vec<String>),
    Message(String),
    /// Stands in for the file dialog on a desktop that has none.
    Path(Option<Export>, String),
}

impl Overlay {
    pub fn lessons() -> Self {
        Self::Lessons(SHIPPED.map(Lesson::title_of).into())
    }
}

pub fn overlay_ui(context: &egui::Context, app: &mut App, commands: &mut Vec<Command>) {
    note_ui(context, app);
    let Some(mut overlay) = app.overlay.take() else { return };
    let room = context.content_rect().size() - vec2(80.0, 70.0);
    let frame = egui::Frame::popup(&context.global_style()).inner_margin(18.0).corner_radius(12);
    let modal = egui::Modal::new(egui::Id::unique(("overlay", std::mem::discriminant(&overlay)))).frame(frame).show(
        context,
        |ui| {
            ui.set_width(room.x.min(if matches!(overlay, Overlay::Help | Overlay::Games(_)) { 1160.0 } else { 560.0 }));
            let scrolled = egui::ScrollArea::vertical().min_scrolled_height(room.y).max_height(room.y).show(ui, |ui| {
                match &mut overlay {
                    Overlay::Help => help_ui(ui),
                    Overlay::Games(query) => super::gallery::gallery_ui(ui, app, query, commands),
                    Overlay::Lessons(titles) => lessons_ui(ui, titles, commands),
                    Overlay::Message(text) => {
                        ui.label(RichText::new(text.as_str()).size(17.0));
                        first(ui.button("Close")).clicked()
                    }
                    Overlay::Path(what, path) => {
                        let confirmed = path_ui(ui, *what, path);
                        if confirmed {
                            app.use_file(context, *what, std::path::Path::new(path.trim()));
                            context.request_repaint();
                        }
                        confirmed
                    }
                }
            });
            scrolled.inner
        },
    );
    if !modal.inner && !modal.should_close() {
        app.overlay = Some(overlay);
    }
}

/// Gives the keyboard to an overlay's first control.
pub fn first(response: Response) -> Response {
    if response.ctx.memory(|memory| memory.focused().is_none()) {
        response.request_focus();
    }
    response
}

fn lessons_ui(ui: &mut Ui, titles: &[String], commands: &mut Vec<Command>) -> bool {
    ui.heading("Lessons");
    ui.label(widgets::faint(ui, "The arrow keys or a clicker move through a lesson, and F5 presents it."));
    let shipped = titles.iter().enumerate().map(|(index, title)| (title.as_str(), Command::ShippedLesson(index)));
    for (index, (title, command)) in shipped.chain([("Open your own…", Command::OpenLesson)]).enumerate() {
        let button =
            ui.add(egui::Button::new(RichText::new(title).size(18.0)).min_size(vec2(ui.available_width(), 36.0)));
        if if index == 0 { first(button) } else { button }.clicked() {
            commands.push(command);
            return true;
        }
    }
    false
}

fn path_ui(ui: &mut Ui, what: Option<Export>, path: &mut String) -> bool {
    let label = ui.label("This desktop has no file dialog. Type the file's path:");
    let field = ui.add(egui::TextEdit::singleline(path).desired_width(f32::INFINITY)).labelled_by(label.id);
    let entered = field.lost_focus() && ui.input(|input| input.key_pressed(egui::Key::Enter));
    let exists = std::path::Path::new(path.trim()).exists();
    let verb = match what {
        None => "Open",
        Some(_) if exists => "Replace the existing file",
        Some(_) => "Save",
    };
    if !entered {
        first(field);
    }
    ui.button(verb).clicked() || (entered && (what.is_none() || !exists))
}

fn keys_of(entry: &Entry) -> String {
    let names: Vec<&str> = entry.keys.iter().map(|(chord, _)| chord.key_name()).collect();
    format!("{}{}", entry.keys[0].0.prefix().replace('+', " + "), names.join("   "))
}

fn help_ui(ui: &mut Ui) -> bool {
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().item_spacing.y = 3.0;
    ui.columns(3, |columns| {
        for (ui, groups) in columns.iter_mut().zip([[2, 3], [0, 4], [1, 5]]) {
            for (title, entries) in groups.map(|group| GROUPS[group]) {
                ui.heading(title);
                egui::Grid::new(title).min_col_width(96.0).show(ui, |ui| {
                    for entry in entries {
                        ui.label(
                            RichText::new(keys_of(entry)).font(theme::bold(14.0)).color(theme::palette(ui).accent),
                        );
                        ui.label(RichText::new(entry.does).size(15.0));
                        ui.end_row();
                    }
                });
                ui.add_space(12.0);
            }
        }
    });
    ui.label(widgets::faint(ui, "Tab reaches every control, and Space or Enter works it. Drag a picture to move it, and turn the wheel to zoom or scroll."));
    first(ui.button("Close")).clicked()
}

fn note_ui(context: &egui::Context, app: &mut App) {
    let now = context.input(|input| input.time);
    app.transfers.note.take_if(|(_, until)| *until <= now);
    if let Some((note, until)) = &app.transfers.note {
        context.request_repaint_after_secs((until - now) as f32);
        egui::Area::new(egui::Id::unique("note"))
            .anchor(Align2::CENTER_BOTTOM, vec2(0.0, -16.0))
            .order(egui::Order::Foreground)
            .interactable(false)
            .show(context, |ui| {
                ui.set_max_width(760.0);
                egui::Frame::popup(ui.style()).inner_margin(10.0).show(ui, |ui| ui.label(note));
            });
    }
}
