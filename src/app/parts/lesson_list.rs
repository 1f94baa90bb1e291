//! The list of lessons: the user's own, and those that ship.

use super::focus::first;
use crate::app::commands::Command;
use crate::app::saved::Saved;
use crate::lesson::{Lesson, SHIPPED, SHIPPED_NAMES};
use crate::text::prose::shortened;
use crate::views::kit::theme;
use crate::views::kit::widgets;
use eframe::egui::{self, Align, Layout, RichText, Ui, vec2};

pub struct Listed {
    pub key: String,
    title: String,
    is_own: bool,
    /// The step at which it was left, counted from 0, if it has been begun.
    left_at: Option<usize>,
}

pub fn listed(saved: &Saved) -> Vec<Listed> {
    let entry = |key: &str, title: &str, is_own: bool| {
        let progress = saved.lessons.get(key).map(|kept| &kept.progress);
        let left_at =
            progress.filter(|progress| progress.step > 0 || progress.has_work()).map(|progress| progress.step);
        Listed { key: key.into(), title: shortened(title, 50), is_own, left_at }
    };
    let own = saved.lessons.iter().filter(|(_, kept)| kept.text.is_some());
    let shipped = SHIPPED_NAMES.iter().zip(SHIPPED).map(|(name, text)| entry(name, &Lesson::title_of(text), false));
    own.map(|(key, kept)| entry(key, &kept.title, true)).chain(shipped).collect()
}

fn wide_button(ui: &mut Ui, title: &str) -> egui::Response {
    let button = egui::Button::new((RichText::new(title).size(theme::LARGE), egui::Atom::grow())).wrap();
    ui.add(button.min_size(vec2(ui.available_width(), 36.0)))
}

fn row_ui(ui: &mut Ui, place: usize, lesson: &Listed) -> Option<Command> {
    let mut chosen = None;
    if lesson.is_own && widgets::sign_button_ui(ui, "✕", &format!("Take {} off this list", lesson.title)) {
        chosen = Some(Command::ForgetLesson(place));
    }
    if let Some(step) = lesson.left_at {
        let label = format!("Go on at step {}", step + 1);
        if ui.button(&label).accessible_name(format!("{label} of {}", lesson.title)).clicked() {
            chosen = Some(Command::ResumeLesson(place));
        }
    }
    let title = wide_button(ui, &lesson.title);
    if if place == 0 { first(title) } else { title }.clicked() {
        chosen = Some(Command::StartLesson(place));
    }
    chosen
}

/// Returns whether something was chosen.
pub fn lessons_ui(ui: &mut Ui, lessons: &[Listed], commands: &mut Vec<Command>) -> bool {
    ui.heading("Lessons");
    if !ui.input(|input| input.has_touch_screen()) {
        let present = Command::Present.shortcut();
        ui.label(widgets::faint(
            ui,
            format!("The arrow keys or a clicker move through a lesson, and {present} presents it."),
        ));
    }
    let mut chosen = None;
    for (place, lesson) in lessons.iter().enumerate() {
        let row = vec2(ui.available_width(), 36.0);
        let layout = Layout::right_to_left(Align::Center);
        chosen = ui.allocate_ui_with_layout(row, layout, |ui| row_ui(ui, place, lesson)).inner.or(chosen);
    }
    if wide_button(ui, "Open your own…").clicked() {
        chosen = Some(Command::OpenLesson);
    }
    commands.extend(chosen);
    chosen.is_some()
}
