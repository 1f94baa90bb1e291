//! The list of lessons: the user's own, and those that ship.

use super::focus::first;
use crate::app::commands::Command;
use crate::app::saved::Saved;
use crate::lesson::{About, SHIPPED, SHIPPED_NAMES};
use crate::text::prose::shortened;
use crate::views::kit::theme;
use crate::views::kit::widgets;
use eframe::egui::{self, Align, Layout, RichText, Ui, vec2};

pub struct Listed {
    pub key: String,
    title: String,
    about: String,
    is_own: bool,
    /// The step at which it was left, counted from 0, if it has been begun.
    left_at: Option<usize>,
}

pub fn listed(saved: &Saved) -> Vec<Listed> {
    let entry = |key: &str, text: &str, is_own: bool| {
        let about = About::of(text);
        let progress = saved.lessons.get(key).map(|kept| &kept.progress);
        let left_at = progress.filter(|progress| progress.step > 0 || progress.has_work());
        let left_at = left_at
            .map(|progress| if about.round.is_some() { progress.asked.len().saturating_sub(1) } else { progress.step });
        Listed {
            key: key.into(),
            title: shortened(&about.title, 50),
            about: shortened(&about.in_a_line(), 160),
            is_own,
            left_at,
        }
    };
    let own = saved.lessons.iter().filter(|(_, kept)| kept.text.is_some());
    let shipped = SHIPPED_NAMES.iter().zip(SHIPPED).map(|(name, text)| entry(name, text, false));
    own.map(|(key, kept)| entry(key, kept.text.as_deref().unwrap_or_default(), true)).chain(shipped).collect()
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

fn making_ui(ui: &mut Ui, lessons: &[Listed]) -> Option<Command> {
    let menu_ui = |ui: &mut Ui| {
        let label = |lesson: &Listed| format!("{}{}", if lesson.is_own { "" } else { "A copy of " }, lesson.title);
        let list_ui =
            |ui: &mut Ui| lessons.iter().enumerate().filter(|(_, lesson)| ui.button(label(lesson)).clicked()).last();
        egui::ScrollArea::vertical().show(ui, list_ui).inner.map(|(place, _)| Command::EditLesson(place))
    };
    let row = ui.horizontal_wrapped(|ui| {
        let new = ui.button("New lesson").clicked().then_some(Command::NewLesson);
        let edit = ui.menu_button("Edit ▾", menu_ui).inner.flatten();
        ui.button("Open your own…").clicked().then_some(Command::OpenLesson).or(new).or(edit)
    });
    row.inner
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
    // It stands first, and the keyboard comes to it last.
    let (_, making) = ui.allocate_space(vec2(ui.available_width(), 32.0));
    let mut chosen = None;
    for (place, lesson) in lessons.iter().enumerate() {
        let row = vec2(ui.available_width(), 36.0);
        let layout = Layout::right_to_left(Align::Center);
        chosen = ui.allocate_ui_with_layout(row, layout, |ui| row_ui(ui, place, lesson)).inner.or(chosen);
        ui.add_space(-4.0);
        ui.label(widgets::faint(ui, &lesson.about));
    }
    chosen = making_ui(&mut ui.new_child(egui::UiBuilder::new().max_rect(making)), lessons).or(chosen);
    commands.extend(chosen);
    chosen.is_some()
}
