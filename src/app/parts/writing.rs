//! The panel in which a lesson is written, beside the screen that its steps are taken from.

use crate::app::commands::Command;
use crate::app::saved::Manuscript;
use crate::error::{Cause, Fault};
use crate::lesson::{self, Document, LIMIT_KIB, Lesson};
use crate::model::Scene;
use crate::text::files;
use crate::text::prose::shortened;
use crate::views::kit::{buttons, widgets};
use crate::work::Runner;
use crate::work::task::Task;
use eframe::egui::{self, Ui};
use std::path::PathBuf;
use toml_edit::{Array, Table, value};

/// In seconds.
const WATCH_EVERY: f64 = 1.0;
const MOST_UNDONE: usize = 200;
/// Each with its name, and the question that it begins with.
const KINDS: [(&str, &str, &str); 12] = [
    ("", "No question", ""),
    ("choice", "With choices", "Which is right?"),
    ("open", "Open, to discuss", "What do you notice?"),
    ("outcome", "Win or loss", "Win or loss, for the player to move?"),
    ("move", "A winning move", "Which move wins?"),
    ("play", "Beat the computer", "Beat the computer."),
    ("rule", "The rule", "Which positions lose?"),
    ("position", "Another position", "Find another like it."),
    ("score", "The lead or value", "What is it worth?"),
    ("grundy", "The Grundy value", "What is its Grundy value?"),
    ("cuts", "A tree's cuts", "Which branches does alpha-beta cut?"),
    ("hit", "The next memo hit", "Which position is the next memo hit?"),
];
/// The first so many need no game.
const OF_WORDS: usize = 3;

#[derive(Default)]
pub struct Writing {
    pub open_step: usize,
    /// Earlier texts, each with the field whose typing changed it.
    earlier: Vec<(String, Option<egui::Id>)>,
    wants_focus: bool,
    checking: Task<String, Lesson>,
    /// While the text works.
    pub lesson: Option<std::sync::Arc<Lesson>>,
    has_steps: bool,
    fault: Option<Fault>,
    watching: Task<(PathBuf, u64, Option<String>), String>,
    /// What its file has become, while there are changes here too.
    rival: Option<String>,
}

/// The reader speaks of lines, which nobody sees here.
fn by_step(text: &str, fault: &Fault) -> String {
    let told = |mistake: &str| {
        let (line, cause) = mistake.strip_prefix("line ")?.split_once(": ")?;
        let step = text.lines().take(line.parse().ok()?).filter(|line| line.trim().starts_with("[[step]]")).count();
        Some(if step == 0 { cause.into() } else { format!("Step {step}: {cause}") })
    };
    let all = fault.to_string();
    let first = all.lines().next().unwrap_or_default();
    shortened(&told(first).unwrap_or(first.into()), 240)
}

fn field_id(step: Option<usize>, key: &str) -> egui::Id {
    egui::Id::unique(("lesson", step, key))
}

fn field_ui(
    ui: &mut Ui,
    document: &mut Document,
    step: Option<usize>,
    key: &str,
    label: &str,
    rows: usize,
) -> egui::Response {
    let (label, mut text) = (ui.label(widgets::faint(ui, label)), document.text(step, key));
    let edit = if rows == 1 {
        egui::TextEdit::singleline(&mut text)
    } else {
        egui::TextEdit::multiline(&mut text).desired_rows(rows)
    };
    let field = ui.add(edit.id(field_id(step, key)).desired_width(f32::INFINITY)).labelled_by(label.id);
    match key {
        _ if !field.changed() => {}
        "question.choices" => document.set(step, key, Array::from_iter(text.split('\n')).into()),
        "notes" | "age" | "minutes" | "aim" if text.is_empty() => document.unset(step, key),
        _ => document.set(step, key, text.into()),
    }
    field
}

impl Writing {
    /// Words that miss their box must not be taken for shortcuts.
    pub fn field_to_type_in(&self) -> egui::Id {
        if self.has_steps { field_id(Some(self.open_step), "text") } else { field_id(None, "title") }
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn undo(&mut self, manuscript: &mut Manuscript) {
        manuscript.text = self.earlier.pop().map_or(manuscript.text.clone(), |(text, _)| text);
    }

    fn replace(&mut self, manuscript: &mut Manuscript, text: String, field: Option<egui::Id>) {
        let old = std::mem::replace(&mut manuscript.text, text);
        if field.is_none() || self.earlier.last().is_none_or(|last| last.1 != field) {
            self.earlier.drain(..self.earlier.len().saturating_sub(MOST_UNDONE));
            self.earlier.push((old, field));
        }
    }

    fn follow(&mut self, context: &egui::Context, manuscript: &mut Manuscript, runner: &Runner) {
        let check = async |text: String, job: &_, _: &dyn Fn(Lesson)| Lesson::read(&text, job).await;
        let checked = self.checking.request(runner, Some(manuscript.text.clone()), check);
        self.lesson = checked.value;
        if checked.job.is_none() {
            self.fault = checked.error.filter(|fault| fault.cause != Cause::Cancelled);
        }
        let tick = (context.input(|input| input.time) / WATCH_EVERY) as u64;
        let key = manuscript.path.clone().map(|path| (path, tick, manuscript.on_disk.clone()));
        if key.is_some() && matches!(runner, Runner::Threads(_)) {
            context.request_repaint_after_secs(WATCH_EVERY as f32);
        }
        let read = self.watching.request(runner, key, async |(path, ..), _, _| files::read_text(&path, LIMIT_KIB));
        // Another editor leaves the file empty for a moment while it saves.
        if let Some(found) = read.get().filter(|&found| !found.is_empty() && Some(found) != manuscript.on_disk.as_ref())
        {
            self.rival = Some(found.clone());
            if manuscript.on_disk.as_ref() == Some(&manuscript.text) || *found == manuscript.text {
                self.settle_with_the_file(manuscript, *found != manuscript.text);
            }
        }
    }

    fn settle_with_the_file(&mut self, manuscript: &mut Manuscript, takes_it: bool) {
        manuscript.on_disk = self.rival.take();
        if let Some(found) = manuscript.on_disk.clone().filter(|_| takes_it) {
            self.replace(manuscript, found, None);
        }
    }

    pub fn writing_ui(
        &mut self,
        ui: &mut Ui,
        manuscript: &mut Manuscript,
        scene: &Scene,
        runner: &Runner,
        commands: &mut Vec<Command>,
    ) {
        self.follow(ui.ctx(), manuscript, runner);
        self.toolbar_ui(ui, manuscript, commands);
        let mut document = match Document::read(&manuscript.text) {
            Ok(document) => document,
            Err(fault) => return widgets::error_ui(ui, self.fault.as_ref().unwrap_or(&fault)),
        };
        let (before, count) = (document.to_string(), document.step_count());
        (self.open_step, self.has_steps) = (self.open_step.min(count.saturating_sub(1)), count > 0);
        ui.horizontal_wrapped(|ui| {
            let of_screen = ui.add_enabled(scene.game.is_loaded(), buttons::primary(ui, "Add this as a step"));
            let of_words = ui
                .button("Only words")
                .clicked()
                .then(|| Table::from_iter([("text", value("")), ("words_only", value(true))]));
            if let Some(step) = of_screen.clicked().then(|| lesson::step_on(scene)).or(of_words) {
                (self.open_step, self.wants_focus) = ((self.open_step + 1).min(count), true);
                document.insert(self.open_step, step);
            }
        });
        let area = widgets::above_ui(ui, |ui| match &self.fault {
            _ if count == 0 => drop(ui.label("Set the screen up as the class should see it, and add it as a step.")),
            Some(fault) => widgets::error_ui(ui, by_step(&manuscript.text, fault)),
            None => {}
        });
        let list = &mut ui.new_child(egui::UiBuilder::new().id_salt("steps").max_rect(area));
        egui::ScrollArea::vertical()
            .auto_shrink(false)
            .show(list, |ui| self.list_ui(ui, &mut document, scene, commands));
        let after = document.to_string();
        if after != before {
            let is_typed = ui.ctx().text_edit_focused() && document.step_count() == count;
            self.replace(manuscript, after, ui.memory(|memory| memory.focused()).filter(|_| is_typed));
            ui.ctx().request_repaint();
        }
    }

    fn toolbar_ui(&mut self, ui: &mut Ui, manuscript: &mut Manuscript, commands: &mut Vec<Command>) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            let (works, is_saved) = (self.fault.is_none(), manuscript.on_disk.as_ref() == Some(&manuscript.text));
            for (label, is_possible, command) in [
                ("Try it", works, Command::TryLesson),
                ("Save", !is_saved, Command::SaveLesson),
                ("Share", works, Command::ShareLesson),
            ] {
                commands.extend(ui.add_enabled(is_possible, egui::Button::new(label)).clicked().then_some(command));
            }
            if ui.add_enabled(self.can_undo(), buttons::quiet("Undo")).accessible_name("Undo in the lesson").clicked() {
                self.undo(manuscript);
            }
            commands.extend(buttons::icon_ui(ui, "✕", "Stop writing").clicked().then_some(Command::StopWriting));
        });
        if self.rival.is_some() {
            widgets::error_ui(ui, "The file was changed elsewhere.");
            let chosen =
                ui.horizontal(|ui| [ui.button("Load the file").clicked(), ui.button("Keep this text").clicked()]);
            if chosen.inner.contains(&true) {
                self.settle_with_the_file(manuscript, chosen.inner[0]);
            }
        }
    }

    fn list_ui(&mut self, ui: &mut Ui, document: &mut Document, scene: &Scene, commands: &mut Vec<Command>) {
        ui.spacing_mut().item_spacing.y = 4.0;
        field_ui(ui, document, None, "title", "Title", 1);
        ui.collapsing("Age, length and aim", |ui| {
            for (key, label) in [("age", "Age"), ("minutes", "Minutes"), ("aim", "Aim")] {
                field_ui(ui, document, None, key, label, 1);
            }
        });
        let (mut place, open) = (0, self.open_step);
        while place < document.step_count() {
            let name =
                format!("{}. {}", place + 1, shortened(&document.text(Some(place), "text").replace('\n', " "), 30));
            if ui.add(egui::Button::selectable(place == open, name).truncate()).clicked() {
                self.open_step = place;
                commands.push(Command::ShowStep(place));
            }
            if place == open {
                ui.push_id(place, |ui| ui.group(|ui| self.step_ui(ui, document, place, scene)));
            }
            place += 1;
        }
    }

    fn step_ui(&mut self, ui: &mut Ui, document: &mut Document, place: usize, scene: &Scene) {
        let (step, is_words) = (Some(place), document.text(Some(place), "words_only") == "true");
        if !is_words {
            let shown = format!("{} {}", document.text(step, "view"), document.text(step, "game"));
            ui.add(egui::Label::new(widgets::faint(ui, format!("Shows: {}", shown.trim()))).truncate());
        }
        let text = field_ui(ui, document, step, "text", "What the class reads", 2);
        // In the frame of the click, the click would take it away again.
        if !ui.input(|input| input.pointer.any_released()) && std::mem::take(&mut self.wants_focus) {
            text.request_focus();
            text.scroll_to_me(Some(egui::Align::Center));
        }
        question_ui(ui, document, step, is_words);
        let mut shows = document.text(step, "hide") == "false";
        if !is_words && ui.checkbox(&mut shows, "Show the answers").changed() {
            document.set(step, "hide", (!shows).into());
        }
        field_ui(ui, document, step, "notes", "Your notes, which pupils do not get", 2);
        if ui.button("Use this screen").on_hover_text("The step shows what is on screen now").clicked() {
            document.set_screen(place, lesson::step_on(scene));
        }
        ui.horizontal(|ui| {
            let later = Some(place + 1).filter(|&later| later < document.step_count());
            for (sign, name, to) in
                [("↑", "Move the step up", place.checked_sub(1)), ("↓", "Move the step down", later)]
            {
                let is_clicked = ui.add_enabled_ui(to.is_some(), |ui| widgets::sign_button_ui(ui, sign, name)).inner;
                if let Some(to) = to.filter(|_| is_clicked) {
                    document.swap(place, to);
                    self.open_step = to;
                }
            }
            // Far from the arrows, whose row moves with the step.
            ui.add_space((ui.available_width() - 80.0).max(0.0));
            if ui.button("Delete").clicked() {
                document.remove(place);
            }
        });
    }
}

fn question_ui(ui: &mut Ui, document: &mut Document, step: Option<usize>, is_words: bool) {
    let kind = document.text(step, "question.kind");
    let own = KINDS.into_iter().find(|own| own.0 == kind);
    let offered = KINDS.into_iter().enumerate().take(if is_words { OF_WORDS } else { KINDS.len() });
    let menu = ui.menu_button(format!("{} ▾", own.map_or(kind.as_str(), |own| own.1)), |ui| {
        offered.filter(|(_, own)| ui.selectable_label(own.0 == kind, own.1).clicked()).last()
    });
    if let Some((place, (new, _, usual))) = menu.inner.flatten().filter(|(_, new)| new.0 != kind) {
        let typed = Some(document.text(step, "question.ask"))
            .filter(|ask| !ask.is_empty() && own.is_none_or(|own| own.2 != ask));
        document.unset(step, "question");
        if !new.is_empty() {
            document.set(step, "question.ask", typed.as_deref().unwrap_or(usual).into());
            document.set(step, "question.kind", new.into());
        }
        // The answer must not be in sight.
        if place >= OF_WORDS {
            document.unset(step, "hide");
        }
        return;
    }
    if !kind.is_empty() {
        field_ui(ui, document, step, "question.ask", "The question", 1);
    }
    if kind == "choice" {
        field_ui(ui, document, step, "question.choices", "The choices, one on each line", 2);
        let (choices, right) = (document.text(step, "question.choices"), document.text(step, "question.answer"));
        ui.label(widgets::faint(ui, "The right one"));
        for (choice, number) in choices.lines().filter(|choice| !choice.trim().is_empty()).zip(1..) {
            let is_right =
                choice == right || (number.to_string() == right && choices.lines().all(|other| other != right));
            if ui.radio(is_right, shortened(choice, 30)).clicked() {
                document.set(step, "question.answer", choice.into());
            }
        }
    }
}
