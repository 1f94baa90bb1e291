//! One tab on screen: its side panel, its stage, and the clock that drives it.

mod code_boxes;
mod drawer;
pub mod editor;
pub mod form;
mod formula;
mod header;
mod mode;
mod present_bar;
mod problem;
mod stage;

pub use drawer::is_narrow;
pub use header::game_in_brief;
pub use mode::Mode;

use crate::app::commands::{Command, WithShortcut};
use crate::app::saved::{Draft, Look, Saved};
use crate::catalog;
use crate::error::Result;
use crate::explain::opponent::Reply;
use crate::game::{Game, Kind, Over, Spec};
use crate::judge::Puzzle;
use crate::model::{Action, Choice, Picture, Step, Tab, View, play};
use crate::views::Canvas;
use crate::views::kit::camera::Camera;
use crate::views::kit::{buttons, theme, widgets};
use crate::views::panels::{machine, score, why};
use crate::work::Runner;
use editor::Editor;
pub use editor::SolutionBox;
use eframe::egui::{self, Ui, vec2};
use form::Form;
use stage::{progress_ui, stage_ui};
use std::sync::Arc;
use std::time::Duration;

/// In seconds: how long the computer seems to think, so that its move can be followed.
const THINKING: f64 = 0.7;
/// In seconds: work shorter than this shows no progress bar.
const PATIENCE: f64 = 0.2;

pub struct Desk {
    pub tab: Tab,
    pub camera: Camera,
    /// Of a rule of the user's own.
    pub editor: Option<Editor>,
    pub solution: SolutionBox,
    /// A view that a link named. Which views a rule file has is known only once it is loaded.
    pub wanted_view: Option<String>,
    /// The same from the last run. The game may not have it any more, which is no fault.
    kept_view: Option<String>,
    /// Its game line and whether a game was being played, when it was last remembered.
    pub noted: (String, bool),
    /// Whether the game was then one that had been made by pointer.
    pub was_handmade: bool,
    pub was_in_front: bool,
    /// Whether letters go to an editor that was just opened, even if the cursor is not there. Esc,
    /// a shortcut or a click on the picture ends that.
    pub awaits_typing: bool,
    /// Whether the first field is to get the cursor, once the gallery has gone.
    pub invites_typing: bool,
    /// As it was last drawn.
    pub shows_stale_game: bool,
    form: Form,
    /// When the stepper last moved, when the computer's turn began, and when the present work began.
    stepped_at: Option<f64>,
    thinking_since: Option<(u64, f64)>,
    busy_since: Option<f64>,
}

impl Desk {
    pub fn new(game: Game, hidden: bool) -> Self {
        Self {
            form: Form::new(&game),
            tab: Tab::new(&game, hidden),
            camera: Camera::default(),
            editor: None,
            solution: SolutionBox::default(),
            wanted_view: None,
            kept_view: None,
            noted: (game.to_string(), false),
            was_handmade: false,
            was_in_front: false,
            awaits_typing: false,
            invites_typing: false,
            shows_stale_game: false,
            stepped_at: None,
            thinking_since: None,
            busy_since: None,
        }
    }

    pub fn editing(draft: Draft, hidden: bool) -> Self {
        let blank = catalog::rule(&draft.name, catalog::BLANK_RULE).expect("the blank rule compiles");
        let mut desk = Self::new(Game::new(Spec::first_example(&blank)), hidden);
        desk.tab.scene.wanted = None;
        desk.editor = Some(Editor::new(draft));
        desk.noted.0 = desk.line();
        desk
    }

    pub fn restore(&mut self, saved: &Saved, kinds: &[Arc<Kind>]) {
        let name = self.name().to_owned();
        let first = Puzzle::all_of(&self.tab.scene.game.spec).next();
        let chosen =
            saved.looks.get(&name).and_then(|look| Puzzle::numbered(look.puzzle?)).filter(|puzzle| puzzle.kind == name);
        for puzzle in Puzzle::all_of(&self.tab.scene.game.spec.clone()) {
            if let Some(text) = saved.solutions.get(&puzzle.key()) {
                self.solution.turn_to(&mut self.tab, puzzle);
                self.solution.load(&mut self.tab, text);
            }
        }
        if let Some(puzzle) = first.and(chosen).or(first) {
            self.solution.turn_to(&mut self.tab, puzzle);
        }
        if let Some(notebook) = saved.notebooks.get(&name) {
            self.tab.take_up(notebook.clone());
        }
        let Some(look) = saved.looks.get(&name) else { return };
        let rows = look.rows.iter().filter_map(|line| catalog::read_game(line, kinds).ok());
        self.tab.apply(Action::Choose(Choice::Pinned(rows.collect())));
        let ranges = look.ranges.iter().filter_map(|range| Over::read(range).ok());
        self.tab.apply(Action::Choose(Choice::Over(ranges.collect())));
        self.kept_view.clone_from(&look.view);
    }

    pub fn look(&self) -> Look {
        let scene = &self.tab.scene;
        let ranges = scene.choices.sheet.over.iter().map(|over| format!("{}={}..{}", over.key, over.first, over.last));
        Look {
            view: self.view_other_than(Picture::first_of(&scene.game)),
            rows: scene.choices.rows.pinned.iter().map(ToString::to_string).collect(),
            ranges: ranges.collect(),
            puzzle: scene.puzzle.filter(|puzzle| puzzle.key() != puzzle.kind).map(|puzzle| puzzle.number),
        }
    }

    pub fn name(&self) -> &str {
        &self.tab.scene.game.spec.kind.name
    }

    /// Of the game that was last asked for, whether or not it works.
    pub fn line(&self) -> String {
        match &self.editor {
            Some(editor) => format!("{} {}", editor.name(), editor.settings(&self.tab.scene)).trim_end().into(),
            None => self.tab.scene.latest_game().to_string(),
        }
    }

    /// The name of the picture, as a link has it.
    pub fn view_other_than(&self, usual: Picture) -> Option<String> {
        let scene = &self.tab.scene;
        let picture = scene.choices.picture;
        if let Some(wanted) = self.wanted_view.as_ref().or(self.kept_view.as_ref()) {
            return Some(wanted.clone());
        }
        if picture == usual || !scene.game.is_loaded() {
            return None;
        }
        let is_its_views_first = picture.view().pictures(&scene.game).next() == Some(picture);
        Some(if is_its_views_first { picture.view().title().to_lowercase() } else { picture.word().into() })
    }

    /// The editor or the box that is on show.
    pub fn text_field(&self) -> Option<egui::Id> {
        let scene = &self.tab.scene;
        match &self.editor {
            _ if scene.stepper().is_some() => None,
            _ if scene.choices.picture == Picture::Mine => Some(SolutionBox::field_id(self.name())),
            Some(editor) if editor.is_shown() => Some(editor.field_id()),
            _ => None,
        }
    }

    /// Drops what was typed into the game's fields and could not be read.
    pub fn reset_form(&mut self) {
        self.form = Form::new(self.tab.scene.latest_game());
    }

    pub fn forget_kept_view(&mut self) {
        self.kept_view = None;
    }

    /// Fails if the game turns out to have no such view.
    pub fn show_wanted_view(&mut self) -> Result<()> {
        let scene = &self.tab.scene;
        let is_settled =
            scene.game.is_loaded() && scene.wanted.is_none() && self.editor.as_ref().is_none_or(Editor::has_game);
        if let Some(view) = self.kept_view.take_if(|_| is_settled)
            && let Ok(picture) = Picture::named(&view, &scene.game)
        {
            self.tab.apply(Action::Show(picture));
        }
        let scene = &self.tab.scene;
        let Some(view) = self.wanted_view.take_if(|_| is_settled) else { return Ok(()) };
        Picture::named(&view, &scene.game).map(|picture| self.tab.apply(Action::Show(picture)))
    }

    pub fn is_about_to_change_view(&self) -> bool {
        let scene = &self.tab.scene;
        (self.wanted_view.is_some() || self.kept_view.is_some()) && scene.wanted.is_none() && scene.game.is_loaded()
    }

    /// Whether what is on screen belongs to the last input that worked, and not to the one that stands there now.
    fn is_stale(&self, ui: &Ui) -> bool {
        let scene = &self.tab.scene;
        let fault = self.editor.as_ref().map_or(scene.loading_fault(), |editor| editor.fault(scene));
        fault.is_some() || self.form.has_fault(scene.latest_game()) || (scene.wanted.is_some() && self.is_busy(ui))
    }

    /// Whether the game that was last asked for is what the text and the fields say.
    fn is_input_read(&self) -> bool {
        let scene = &self.tab.scene;
        let is_text_read = |editor: &Editor| editor.has_game() && editor.fault(scene) == scene.loading_fault();
        self.editor.as_ref().is_none_or(is_text_read) && !self.form.has_fault(scene.latest_game())
    }

    /// Whether work has gone on for long enough to be shown.
    fn is_busy(&self, ui: &Ui) -> bool {
        self.busy_since.is_some_and(|since| ui.input(|input| input.time) - since > PATIENCE)
    }

    pub fn desk_ui(&mut self, ui: &mut Ui, runner: &Runner, mode: Mode, tabs: &[String], commands: &mut Vec<Command>) {
        let palette = theme::palette(ui);
        let mut actions = Vec::new();
        if let Some(editor) = &mut self.editor {
            editor.follow(ui.ctx(), &mut self.tab, runner);
        }
        self.solution.follow(ui.ctx(), &mut self.tab);
        if self.invites_typing {
            self.invites_typing = ui.memory(|memory| memory.top_modal_layer().is_some());
            form::focus_first_field(ui.ctx(), &self.tab.scene.game);
            ui.ctx().request_repaint();
        }
        self.tab.scene.is_explored = !mode.presenting && !self.tab.scene.steps_beside_code();
        // Inline, each change would wait for the search.
        self.tab.scene.seeks_formulas = !mode.teaching && !matches!(runner, Runner::Inline) && self.is_input_read();
        self.tab.refresh(runner);
        self.keep_time(ui.ctx());
        if mode.presenting {
            let canvas = &mut Canvas::in_window(&self.tab.scene, &mut self.camera, &mut actions, true);
            present_bar::bar_ui(ui, canvas, &mut self.form, tabs, commands);
        }
        self.side_panel_ui(ui, &mut actions, mode, commands);
        // A changed input shows in this very frame.
        if self.apply(ui.ctx(), &mut actions) {
            self.tab.refresh(runner);
        }
        self.camera.watch(self.tab.viewing);
        let (is_busy, is_stale) = (self.is_busy(ui), self.is_stale(ui));
        self.shows_stale_game = is_stale;
        let scene = &self.tab.scene;
        let fault = self.editor.as_ref().map_or(scene.loading_fault(), |editor| editor.fault(scene));
        let is_told =
            self.editor.as_ref().is_some_and(Editor::is_shown) && !mode.presenting && !scene.steps_beside_code();
        let trouble = if is_told { None } else { fault.map(ToString::to_string).or_else(|| scene.misgiving()) };
        let canvas = &mut Canvas::in_window(&self.tab.scene, &mut self.camera, &mut actions, mode.presenting);
        let margin = if is_narrow(ui.ctx()) { vec2(8.0, 6.0) } else { theme::STAGE_MARGIN };
        egui::CentralPanel::no_frame().frame(egui::Frame::new().fill(palette.paper).inner_margin(margin)).show(
            ui,
            |ui| {
                if ui.rect_contains_pointer(ui.max_rect()) && ui.input(|input| input.pointer.any_pressed()) {
                    self.awaits_typing = false;
                }
                if !scene.game.is_loaded() {
                    let corner = egui::Layout::right_to_left(egui::Align::Center);
                    widgets::row_ui(ui, theme::CONTROL, |ui| {
                        formula::prediction_ui(ui, scene);
                        ui.with_layout(corner, |ui| {
                            formula::button_ui(ui, canvas, commands);
                            progress_ui(ui, canvas, is_busy)
                        })
                    });
                    if let Some(trouble) = &trouble {
                        widgets::error_ui(ui, trouble);
                    }
                    let notice = match fault {
                        Some(fault) if fault.is_refusal() => {
                            "This game is too large to work out. Try smaller settings."
                        }
                        Some(_) => "The picture appears once the rule works.",
                        None => "Working…",
                    };
                    return widgets::notice_ui(ui, notice);
                }
                stage_ui(ui, canvas, Mode { is_stale, ..mode }, is_busy, trouble, commands);
            },
        );
        self.awaits_typing |= actions.iter().any(|action| matches!(action, Action::Show(Picture::Mine)));
        self.apply(ui.ctx(), &mut actions);
        if self.tab.scene.game.boards().has_wishes() {
            ui.ctx().request_repaint();
        }
    }

    fn side_panel_ui(&mut self, ui: &mut Ui, actions: &mut Vec<Action>, mode: Mode, commands: &mut Vec<Command>) {
        let is_stepping = self.tab.scene.steps_beside_code();
        let is_checking = self.tab.scene.choices.picture.is_of_a_solution();
        let is_editing = is_checking || self.editor.as_ref().is_some_and(Editor::is_shown);
        if mode.presenting && !is_stepping && !is_checking {
            return;
        }
        let frame = egui::Frame::new().fill(theme::palette(ui).panel).inner_margin(theme::SIDE_MARGIN);
        if is_narrow(ui.ctx()) {
            // A solution is tried on other inputs than the tab's own.
            let sentence = if is_checking { String::new() } else { self.tab.scene.sentence() };
            let title = if is_stepping {
                "The code"
            } else if is_checking {
                "Your solution"
            } else if is_editing {
                "The rule"
            } else {
                "The game"
            };
            return drawer::drawer_ui(ui, frame, title, &sentence, |ui| self.side_ui(ui, actions, mode, commands));
        }
        let width = if is_stepping {
            (ui.available_width() * if mode.presenting { 0.42 } else { 0.35 }).clamp(340.0, 560.0)
        } else if is_editing {
            (ui.available_width() * 0.385).clamp(380.0, 640.0)
        } else {
            theme::SIDE_WIDTH
        };
        egui::Panel::left("side")
            .resizable(false)
            .exact_size(width)
            .frame(frame)
            .show(ui, |ui| self.side_ui(ui, actions, mode, commands));
    }

    pub fn act(&mut self, action: Action) {
        // A drawing undoes these itself, and they would crowd out other work that was replaced.
        let is_small_change = matches!(action, Action::Edit(..) | Action::UndoEdit | Action::RedoEdit);
        self.tab.apply(action);
        if is_small_change {
            self.noted.0 = self.line();
        }
    }

    fn apply(&mut self, context: &egui::Context, actions: &mut Vec<Action>) -> bool {
        let changed = !actions.is_empty();
        if changed {
            actions.drain(..).for_each(|action| self.act(action));
            context.request_repaint();
        }
        changed
    }

    /// Asks for a frame only when something is due, so that an idle window draws nothing.
    fn keep_time(&mut self, context: &egui::Context) {
        let scene = &self.tab.scene;
        let now = context.input(|input| input.time);
        let mut due = Vec::new();
        self.busy_since = scene.computed.jobs().next().map(|_| self.busy_since.unwrap_or(now));
        if self.busy_since.is_some() {
            context.request_repaint_after(Duration::from_millis(100));
        }
        self.stepped_at = (scene.choices.stepper.playing && scene.stepper().is_some()).then(|| {
            let since = self.stepped_at.unwrap_or(now).max(now - 2.5);
            let interval = 1.0 / scene.choices.steps_per_second();
            let steps = ((now - since) / interval).floor();
            due.extend((steps >= 1.0).then_some(Action::Step(Step::Tick(steps as usize))));
            context.request_repaint_after(Duration::from_secs_f64((since + (steps + 1.0) * interval - now).max(0.0)));
            since + steps * interval
        });
        if let Some(&Some(reply)) = scene.computed.shown::<Option<Reply>>() {
            let turn = self
                .thinking_since
                .filter(|(turn, _)| *turn == scene.play.changes)
                .unwrap_or((scene.play.changes, now));
            self.thinking_since = Some(turn);
            let made = if reply.is_guess { play::Action::Guess(reply.name) } else { play::Action::Move(reply.name) };
            due.extend((now >= turn.1 + THINKING).then_some(Action::Play(made)));
            context.request_repaint_after(Duration::from_secs_f64((turn.1 + THINKING - now).max(0.0)));
        }
        self.apply(context, &mut due);
    }

    fn side_ui(&mut self, ui: &mut Ui, actions: &mut Vec<Action>, mode: Mode, commands: &mut Vec<Command>) {
        let is_stale = self.is_stale(ui);
        let scene = &self.tab.scene;
        let canvas = &mut Canvas::in_window(scene, &mut self.camera, actions, mode.presenting);
        let has_code = scene.step().is_some() || !scene.choices.picture.is_of_a_solution();
        if scene.steps_beside_code() && has_code && !scene.is_veiled() && scene.shortfall().is_none() {
            return machine::machine_ui(ui, canvas);
        }
        if let Some(puzzle) = scene.puzzle
            && scene.choices.picture.is_of_a_solution()
        {
            return self.solution.box_ui(ui, canvas, puzzle, mode.teaching);
        }
        let editor = self.editor.as_mut().filter(|editor| editor.is_shown());
        let is_editing = editor.is_some();
        if let Some(editor) = editor {
            let is_short = editor.text().lines().count() <= 14
                && editor.fault(scene).is_none()
                && scene.misgiving().is_none()
                && scene.printed.is_empty();
            let (above, _) =
                ui.available_rect_before_wrap().split_top_bottom_at_fraction(if is_short { 0.56 } else { 0.74 });
            editor.editor_ui(
                &mut ui.new_child(egui::UiBuilder::new().id_salt("editor").max_rect(above)),
                scene,
                commands,
            );
            ui.advance_cursor_after_rect(above);
        }
        egui::ScrollArea::vertical().id_salt(&scene.game.spec.kind.name).auto_shrink(false).show(ui, |ui| {
            // Above the boxes of a code, a sentence that grows would move them under the pointer.
            let has_boxes = scene.game.offers.octal.is_some();
            let sentence = scene.sentence();
            if !is_editing && !has_boxes && !sentence.is_empty() {
                ui.label(&sentence);
            }
            let game = scene.latest_game();
            let can_edit = scene.game.script().is_some() && !is_editing && !mode.teaching;

            let mut changed = None;
            if mode.teaching {
                let is_wanted = form::is_first_field_focused(ui.ctx(), &scene.game).then_some(true);
                let form_ui = |ui: &mut Ui| changed = self.form.form_ui(ui, game, None);
                egui::CollapsingHeader::new("Change the game").open(is_wanted).show_unindented(ui, form_ui);
            } else if scene.game.spec.kind.problem.is_some() {
                changed = self.form.form_ui(ui, game, Some(&mut |ui| problem::card_ui(ui, canvas)));
            } else {
                changed = self.form.form_ui(ui, game, None);
            }
            canvas.actions.extend(changed.map(Action::Open));
            if can_edit {
                let name = if self.editor.is_some() { "Edit the rule" } else { "Edit a copy" };
                let button = buttons::with_icon_ui(ui, buttons::plain, "✎", name).with_shortcut(Command::Edit);
                commands.extend(button.clicked().then_some(Command::Edit));
            }
            if has_boxes {
                ui.label(sentence);
            }
            if !scene.game.is_loaded() || is_stale {
                return;
            }
            ui.separator();
            if scene.choices.picture.view() == View::Play {
                score::players_ui(ui, canvas);
                ui.separator();
                score::score_ui(ui, canvas);
            } else if !mode.is_asked && scene.stepper().is_none() {
                drawer::bring_up(ui, Some(&scene.choices.selected).filter(|&selected| *selected != scene.game.start));
                why::why_ui(ui, canvas);
                if let Some(warning) = scene.game.spec.warning()
                    && !scene.conceals()
                {
                    ui.label(widgets::faint(ui, warning));
                }
            }
        });
    }
}
