//! A rule that the user writes: its text, its file, and the game that follows from it.

mod field;
mod indentation;
mod solution;

pub use solution::SolutionBox;

use crate::app::commands::{Command, WithShortcut};
use crate::app::saved::Draft;
use crate::catalog;
use crate::error::{Cause, Fault};
use crate::game::{Change, Game, Kind, Spec};
use crate::model::starts::usual_ranges;
use crate::model::{Action, Guesses, Scene, Tab};
use crate::text::prose::shortened;
use crate::views::kit::{theme, widgets};
use crate::work::Runner;
use crate::work::task::Task;
use eframe::egui::{self, Align, Id, Layout, RichText, Ui};
use field::Field;
use std::path::PathBuf;
use std::sync::Arc;

/// In seconds: how long typing must rest before the picture follows, and how often the file is read.
const PAUSE: f64 = 0.35;
const WATCH_EVERY: f64 = 1.0;

pub struct Editor {
    draft: Draft,
    /// Until the text first compiles, the tab has a blank game, and the settings wait in the draft.
    has_game: bool,
    /// Another text that has turned up in the file, while this one is unsaved.
    rival: Option<String>,
    /// Why what the file now holds is no text.
    unreadable: Option<Fault>,
    typed_at: f64,
    /// The text that is being compiled, or was last.
    settled: Arc<str>,
    compiling: Task<Arc<str>, Arc<Kind>>,
    fault: Option<Fault>,
    watching: Task<(PathBuf, u64, Option<String>), String>,
    field: Field,
    /// A text that another has taken the place of, until that is noted.
    replaced: Option<String>,
    pub wants_focus: bool,
}

impl Editor {
    pub fn new(draft: Draft) -> Self {
        Self {
            settled: draft.text.as_str().into(),
            draft,
            has_game: false,
            rival: None,
            unreadable: None,
            typed_at: f64::NEG_INFINITY,
            compiling: Task::default(),
            fault: None,
            watching: Task::default(),
            field: Field::default(),
            replaced: None,
            wants_focus: false,
        }
    }

    pub fn settings(&self, scene: &Scene) -> String {
        if self.has_game { scene.latest_game().spec.settings_label() } else { self.draft.settings.clone() }
    }

    pub fn draft(&self, scene: &Scene) -> Draft {
        Draft { settings: self.settings(scene), ..self.draft.clone() }
    }

    /// Starts its game lines.
    pub fn name(&self) -> &str {
        &self.draft.name
    }

    pub fn field_id(&self) -> Id {
        Id::unique(("rule", &self.draft.name))
    }

    /// What its file held when it was last read or written.
    pub fn on_disk(&self) -> Option<&str> {
        self.draft.on_disk.as_deref()
    }

    pub fn replace_text(&mut self, text: String) {
        self.replaced = Some(std::mem::replace(&mut self.draft.text, text));
    }

    /// Nothing is replaced, so nothing is put aside.
    pub fn add_guess(&mut self, finding: &crate::formula::Finding) {
        self.draft.text = finding.added_to(&self.draft.text);
    }

    pub fn take_replaced(&mut self) -> Option<Draft> {
        let text = self.replaced.take().or(self.field.overwritten.take())?;
        let is_worth_keeping = text != self.draft.text && text != catalog::NEW_RULE;
        is_worth_keeping.then(|| Draft { name: self.draft.name.clone(), text, ..Draft::default() })
    }

    pub fn text(&self) -> &str {
        &self.draft.text
    }

    pub fn path(&self) -> Option<&PathBuf> {
        self.draft.path.as_ref()
    }

    pub fn file_name(&self) -> String {
        self.path()
            .and_then(|path| path.file_name())
            .map_or_else(|| self.draft.name.clone(), |name| name.to_string_lossy().into())
    }

    pub fn has_game(&self) -> bool {
        self.has_game
    }

    pub fn is_saved(&self) -> bool {
        self.draft.on_disk.as_ref() == Some(&self.draft.text)
    }

    pub fn is_shown(&self) -> bool {
        !self.draft.is_folded
    }

    pub fn show(&mut self, is_shown: bool) {
        self.draft.is_folded = !is_shown;
        self.wants_focus = is_shown;
    }

    /// The game is to take these settings, as soon as the text has compiled.
    pub fn ask_for_settings(&mut self, settings: String) {
        self.draft.settings = settings;
        self.has_game = false;
    }

    pub fn note_saved(&mut self, path: Option<PathBuf>, text: String) {
        self.draft.path = path;
        self.draft.on_disk = Some(text);
        self.rival = None;
    }

    /// Why the text gives no game: it does not compile, or its game fails.
    pub fn fault<'a>(&'a self, scene: &'a Scene) -> Option<&'a Fault> {
        self.fault.as_ref().or(scene.loading_fault())
    }

    /// Brings the text up to date with its file, and the tab with the text.
    pub fn follow(&mut self, context: &egui::Context, tab: &mut Tab, runner: &Runner) {
        let now = context.input(|input| input.time);
        self.watch(context, runner, now);
        if *self.settled != self.draft.text && has_rested(context, self.typed_at) {
            self.settled = self.draft.text.as_str().into();
        }
        let name = self.draft.name.clone();
        let compiled = self
            .compiling
            .request(runner, Some(self.settled.clone()), async move |text, _, _| catalog::rule(&name, &text));
        if compiled.job.is_none() {
            self.fault.clone_from(&compiled.error);
        }
        // A game that is still being solved is of a text that has gone.
        if self.fault.is_some() && tab.scene.game.is_loaded() {
            tab.scene.wanted = None;
        }
        let latest = &tab.scene.latest_game().spec;
        if let Some(kind) = compiled.get().filter(|kind| !self.has_game || !latest.is_of_kind(kind)) {
            let restored = (!self.has_game).then(|| catalog::read_settings(kind, &self.draft.settings).ok()).flatten();
            self.has_game = true;
            tab.apply(Action::Open(restored.unwrap_or_else(|| with_settings_of(kind, latest))));
        }
    }

    fn watch(&mut self, context: &egui::Context, runner: &Runner, now: f64) {
        // What was read before a save must not be taken for news, so the key has what the file is known to hold.
        let key = self.draft.path.clone().map(|path| (path, (now / WATCH_EVERY) as u64, self.draft.on_disk.clone()));
        if key.is_some() && matches!(runner, Runner::Threads(_)) {
            context.request_repaint_after_secs(WATCH_EVERY as f32);
        }
        let read = self.watching.request(runner, key, async |(path, ..), _, _| catalog::read_rule_text(&path));
        if read.job.is_none() {
            self.unreadable = read.error.clone().filter(|fault| fault.cause == Cause::BadInput);
        }
        // Another editor leaves the file empty for a moment while it saves.
        let Some(found) = read.get().filter(|&found| !found.is_empty() && Some(found) != self.draft.on_disk.as_ref())
        else {
            return;
        };
        if self.is_saved() || *found == self.draft.text {
            self.take_from_disk(found.clone());
        } else {
            self.rival = Some(found.clone());
        }
    }

    fn take_from_disk(&mut self, text: String) {
        self.draft.text.clone_from(&text);
        self.draft.on_disk = Some(text);
        self.rival = None;
    }

    pub fn editor_ui(&mut self, ui: &mut Ui, scene: &Scene, commands: &mut Vec<Command>) {
        self.toolbar_ui(ui, commands);
        self.rival_ui(ui);
        if let Some(fault) = &self.unreadable {
            widgets::error_ui(ui, fault);
        }
        let in_guess = scene.computed.fault::<Guesses>().filter(|fault| fault.line.is_some());
        let fault = self.fault(scene).or(in_guess).cloned();
        let in_draw = scene.game.boards().atlas().and_then(|atlas| atlas.slip());
        let misgiving = scene.misgiving();
        let mut goes_to_fault = false;
        let area = widgets::above_ui(ui, |ui| {
            console_ui(ui, &scene.printed);
            if fault.is_none() && scene.game.is_loaded() && usual_ranges(&scene.game, 1).is_empty() {
                ui.label(widgets::faint(ui, "A Plot needs a number to run along: write n = 7, and use n in start."));
            }
            if let Some(fault) = fault.as_ref().or(in_draw.as_ref()) {
                goes_to_fault |= fault_ui(ui, fault, 420);
            } else if let Some(misgiving) = &misgiving {
                widgets::error_ui(ui, shortened(misgiving, 420));
            }
        });
        let id = self.field_id();
        if self.wants_focus {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("field").max_rect(area));
        if self.field.field_ui(ui, (id, "The rule"), &mut self.draft.text, fault.as_ref(), goes_to_fault) {
            self.typed_at = ui.input(|input| input.time);
            ui.ctx().request_repaint();
        }
        // An overlay that has just closed holds the keyboard for one frame more.
        if self.wants_focus {
            self.wants_focus = !ui.memory(|memory| memory.has_focus(id));
            ui.ctx().request_repaint();
        }
    }

    fn toolbar_ui(&self, ui: &mut Ui, commands: &mut Vec<Command>) {
        ui.horizontal(|ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let buttons = [("Hide", Command::Edit), ("Save as…", Command::SaveRuleAs), ("Save", Command::SaveRule)];
                for (label, command) in buttons.into_iter().filter(|(_, command)| command.is_offered()) {
                    commands.extend(ui.button(label).with_shortcut(command).clicked().then_some(command));
                }
                let name = format!("{}{}", self.file_name(), if self.is_saved() { "" } else { " •" });
                let place =
                    self.path().map_or("Not in a file yet. Nimscope keeps the text until it is.".into(), |path| {
                        path.display().to_string()
                    });
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    ui.add(egui::Label::new(widgets::strong(name)).truncate()).on_hover_text(place)
                });
            });
        });
    }

    fn rival_ui(&mut self, ui: &mut Ui) {
        let Some(rival) = self.rival.clone() else { return };
        ui.horizontal_wrapped(|ui| {
            widgets::error_ui(ui, "The file has changed, and so has this text.");
            if ui.button("Load the file").clicked() {
                self.replaced = Some(self.draft.text.clone());
                self.take_from_disk(rival);
            } else if ui.button("Keep this text").clicked() {
                self.replaced = Some(rival);
                self.draft.on_disk = self.rival.take();
            }
        });
    }
}

/// Whether typing has paused. If not, it asks for a frame for when it will have.
fn has_rested(context: &egui::Context, typed_at: f64) -> bool {
    let left = typed_at + PAUSE - context.input(|input| input.time);
    if left > 0.0 {
        context.request_repaint_after_secs(left as f32);
    }
    left <= 0.0
}

/// A setting outlasts a change of the text, unless its own literal has changed.
fn with_settings_of(kind: &Arc<Kind>, earlier: &Spec) -> Game {
    let is_unchanged =
        |key: &str, default| kind.params.iter().any(|param| param.key == key && param.default() == default);
    let kept = earlier.params().filter(|(param, _)| is_unchanged(&param.key, param.default()));
    let changes: Vec<Change> =
        kept.map(|(param, setting)| Change { key: param.key.clone(), setting: setting.clone() }).collect();
    Game::new(Spec::new(kind, &changes).unwrap_or_else(|_| Spec::first_example(kind)))
}

/// Returns whether it was clicked.
fn fault_ui(ui: &mut Ui, fault: &Fault, longest: usize) -> bool {
    let message = RichText::new(format!("⚠ {}", shortened(&fault.to_string(), longest)))
        .size(theme::SMALL)
        .color(theme::palette(ui).error);
    ui.add(egui::Label::new(message).sense(egui::Sense::CLICK)).clicked()
}

fn console_ui(ui: &mut Ui, printed: &str) {
    const LINES_KEPT: usize = 2_000;
    const LINE_HEIGHT: f32 = 16.0;
    let lines: Vec<&str> = printed.lines().take(LINES_KEPT).collect();
    if lines.is_empty() {
        return;
    }
    let height = lines.len().min(4) as f32 * LINE_HEIGHT;
    ui.allocate_ui(egui::vec2(ui.available_width(), height), |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        let scrolled = egui::ScrollArea::vertical()
            .id_salt("console")
            .min_scrolled_height(height)
            .max_height(height)
            .auto_shrink(false);
        scrolled.show_rows(ui, LINE_HEIGHT, lines.len(), |ui, rows| {
            for line in &lines[rows] {
                ui.add(
                    egui::Label::new(
                        RichText::new(shortened(line, 300)).monospace().size(13.0).color(theme::palette(ui).faint),
                    )
                    .truncate(),
                );
            }
        });
    });
}
