//! The whole window: how it opens, and what each frame does and draws.

mod bars;
mod gallery;
mod overlays;
#[cfg(any(test, target_arch = "wasm32"))]
mod spoken;

use crate::app::commands::Command;
use crate::app::desk::Mode;
use crate::app::parts::gallery::Gallery;
use crate::app::parts::overlay::Overlay;
use crate::app::parts::tabs::Tabs;
use crate::app::parts::teaching::Entry;
use crate::app::parts::transfers::Transfers;
use crate::app::platform::Store;
use crate::app::state::App;
use crate::game::{Game, Kind};
use crate::lesson::Lesson;
use crate::views::kit::theme;
use crate::work::Runner;
use eframe::egui::{self, Ui};
use std::sync::{Arc, mpsc};

/// A presentation is laid out as if the screen were this many points high.
const PRESENTED_HEIGHT: f32 = 576.0;
/// A larger window than this enlarges its contents, part of the way.
const USUAL_HEIGHT: f32 = 864.0;

/// No zoom leaves fewer points than this, so that every control stays in reach.
const SMALLEST_LAYOUT: egui::Vec2 = egui::vec2(900.0, 520.0);

/// No zoom leaves fewer points across a phone or a tablet that is held upright.
const NARROWEST: f32 = 420.0;

pub enum Opening {
    AsItWas,
    Game(Game),
    Lesson(Lesson),
    /// A rule file, and the rest of its game line.
    Rule(std::path::PathBuf, String),
}

impl App {
    pub fn new(
        context: &egui::Context,
        kinds: &[Arc<Kind>],
        mut store: Store,
        opening: Opening,
        runner: Runner,
    ) -> Self {
        theme::install(context);
        context
            .options_mut(|options| (options.zoom_with_keyboard, options.fallback_theme) = (false, egui::Theme::Light));
        let saved = store.saved.clone();
        let (sender, arrivals) = mpsc::channel();
        let mut app = Self {
            kinds: kinds.to_vec(),
            gallery: Gallery::new(crate::catalog::cards(kinds)),
            tabs: Tabs::restore(kinds, &saved),
            teaching: None,
            writing: Default::default(),
            undoable: Vec::new(),
            overlay: store.complaint.take().map(Overlay::Message),
            saved,
            store,
            presenting: false,
            transfers: Transfers::default(),
            sender,
            arrivals,
            #[cfg(not(target_arch = "wasm32"))]
            blank_dialog: Default::default(),
            runner,
            had_focus: false,
            largest_zoom: 1.0,
        };
        match opening {
            Opening::AsItWas => {
                if let Some(key) = app.saved.lesson.clone() {
                    app.go_on_with_lesson(&key);
                }
            }
            Opening::Game(game) => {
                app.open_game(game);
                app.desk_mut().forget_kept_view();
            }
            Opening::Lesson(lesson) => app.start_lesson(context, lesson, Entry::Afresh),
            Opening::Rule(path, settings) => app.read_rule(path, settings),
        }
        app
    }

    pub fn window_ui(&mut self, ui: &mut Ui) {
        let context = ui.ctx().clone();
        for command in self.commands_from_input(&context) {
            self.run(&context, command);
        }
        self.finish_transfers(&context);
        self.adjust_look(&context);
        let mut commands: Vec<Command> = Vec::new();
        if !self.presenting {
            bars::top_ui(ui, self, &mut commands);
        }
        if let Some(trouble) = self.store.trouble() {
            overlays::trouble_ui(ui, &trouble);
        }
        if self.is_opening_a_lesson() {
            egui::CentralPanel::default()
                .show(ui, |ui| crate::views::kit::widgets::notice_ui(ui, "Opening the lesson…"));
        } else {
            self.desk_ui(ui, &mut commands);
        }
        crate::views::kit::readout::show_tapped(&context);
        overlays::overlay_ui(&context, self, &mut commands);
        for command in commands {
            self.run(&context, command);
            context.request_repaint();
        }
        self.had_focus = context.memory(|memory| memory.focused().is_some()) || egui::Popup::is_any_open(&context);
        if !context.input(|input| input.pointer.any_down()) {
            self.remember(&context);
        }
    }

    fn desk_ui(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) {
        if let Some(teaching) = &mut self.teaching {
            teaching.has_an_address = self.presenting && crate::app::platform::address_of("").is_some();
            teaching.banner_ui(ui, &self.runner, self.presenting, commands);
            if teaching.words_ui(ui, commands) {
                return;
            }
        } else if let Some(manuscript) = self.saved.manuscript.as_mut().filter(|_| !self.presenting) {
            let panel = match crate::app::desk::is_narrow(ui.ctx()) {
                true => egui::Panel::bottom("writing").exact_size(ui.available_height() * 0.45),
                false => egui::Panel::right("writing").exact_size(310.0),
            };
            let frame = egui::Frame::new().fill(theme::palette(ui).panel).inner_margin(10.0);
            let scene = &self.tabs.current().tab.scene;
            panel
                .resizable(false)
                .frame(frame)
                .show(ui, |ui| self.writing.writing_ui(ui, manuscript, scene, &self.runner, commands));
        }
        let runner = self.runner.clone();
        let is_asked =
            self.teaching.as_ref().is_some_and(|teaching| teaching.awaits_answer() && teaching.step().asks_alone);
        let question = self.teaching.as_ref().and_then(|teaching| teaching.step().question.as_ref());
        let may_mark = !is_asked || question.is_some_and(|question| question.allows_marks());
        let mode = Mode {
            presenting: self.presenting,
            teaching: self.teaching.is_some(),
            is_asked,
            may_mark,
            is_stale: false,
        };
        let tabs = self.tabs.titles();
        if let Err(fault) = self.desk_mut().show_wanted_view() {
            self.overlay = Some(Overlay::Message(fault.to_string()));
        }
        self.desk_mut().desk_ui(ui, &runner, mode, &tabs, commands);
        if self.desk().is_about_to_change_view() {
            ui.ctx().request_repaint();
        }
    }

    fn adjust_look(&mut self, context: &egui::Context) {
        context.set_theme(self.saved.theme);
        let size = context.content_rect().size() * context.zoom_factor();
        let is_upright = size.x < size.y && size.x < SMALLEST_LAYOUT.x;
        let height = size.y.min(size.x * 9.0 / 16.0);
        let largest = if is_upright { size.x / NARROWEST } else { (size / SMALLEST_LAYOUT).min_elem() };
        let fitted = if self.presenting && !is_upright {
            height / PRESENTED_HEIGHT
        } else {
            (height / USUAL_HEIGHT).max(1.0).min(largest)
        };
        let largest = largest.max(fitted);
        self.largest_zoom = largest / fitted;
        let zoom = ((fitted * self.saved.zoom).min(largest).clamp(0.6, 6.0) * 20.0).round() / 20.0;
        if zoom != context.zoom_factor() {
            context.set_zoom_factor(zoom);
        }
    }
}
