//! The box into which a student pastes a solution.

use super::field::Field;
use super::{console_ui, fault_ui, has_rested};
use crate::judge::{Language, Puzzle, Report};
use crate::model::pictures::code::Mine;
use crate::model::{Action, Scene, Tab};
use crate::views::Canvas;
use crate::work::IN_BROWSER;
use std::collections::BTreeMap;

use crate::views::kit::{buttons, widgets};
use eframe::egui::{self, Align, Id, Layout, Ui};
use std::sync::Arc;

#[derive(Default)]
pub struct SolutionBox {
    /// The puzzle that the text is for, and the texts of the game's others, by number.
    puzzle: Option<&'static Puzzle>,
    others: BTreeMap<u32, String>,
    text: String,
    /// What the tab had when the two last agreed.
    agreed: Arc<str>,
    typed_at: f64,
    /// What Clear last took away, for Undo.
    cleared: String,
    /// What was last taken away at one stroke, until that is noted.
    replaced: Option<String>,
    field: Field,
}

impl SolutionBox {
    pub fn text<'a>(&'a self, scene: &'a Scene) -> &'a str {
        if scene.solution == self.agreed { &self.text } else { &scene.solution }
    }

    /// Shows a text that was kept.
    pub fn load(&mut self, tab: &mut Tab, text: &str) {
        tab.apply(Action::Solution(text.into()));
        let (puzzle, others) = (tab.scene.puzzle, std::mem::take(&mut self.others));
        *self = Self { puzzle, others, text: text.into(), agreed: tab.scene.solution.clone(), ..Self::default() };
    }

    /// Puts the text away, and shows that of this puzzle.
    pub fn turn_to(&mut self, tab: &mut Tab, puzzle: &'static Puzzle) {
        if let Some(earlier) = self.puzzle.or(tab.scene.puzzle).filter(|&earlier| earlier != puzzle) {
            self.others.insert(earlier.number, self.text(&tab.scene).into());
            let text = self.others.remove(&puzzle.number).unwrap_or_default();
            tab.apply(Action::Puzzle(puzzle));
            self.load(tab, &text);
        }
    }

    /// The text for any of the game's puzzles.
    pub fn text_for<'a>(&'a self, scene: &'a Scene, puzzle: &Puzzle) -> &'a str {
        if self.puzzle(scene) == Some(puzzle) {
            self.text(scene)
        } else {
            self.others.get(&puzzle.number).map_or("", String::as_str)
        }
    }

    pub fn puzzle(&self, scene: &Scene) -> Option<&'static Puzzle> {
        self.puzzle.or(scene.puzzle)
    }

    pub fn replace(&mut self, tab: &mut Tab, text: &str) {
        let earlier = self.text(&tab.scene).to_owned();
        self.load(tab, text);
        self.replaced = Some(earlier).filter(|earlier| earlier != text);
    }

    pub fn take_replaced(&mut self) -> Option<String> {
        self.replaced.take().filter(|text| !text.trim().is_empty())
    }

    pub fn field_id(kind: &str) -> Id {
        Id::unique(("solution", kind))
    }

    /// Takes a text that came to the tab from elsewhere, or hands its own over once typing rests.
    pub fn follow(&mut self, context: &egui::Context, tab: &mut Tab) {
        if let Some(puzzle) = tab.scene.puzzle {
            self.turn_to(tab, puzzle);
        }
        self.puzzle = tab.scene.puzzle;
        if tab.scene.solution != self.agreed {
            self.text = tab.scene.solution.to_string();
        } else if *self.agreed != self.text && has_rested(context, self.typed_at) {
            tab.apply(Action::Solution(self.text.as_str().into()));
        }
        self.agreed = tab.scene.solution.clone();
    }

    /// A lesson's text is not the user's own, so there nothing is compiled.
    pub fn box_ui(&mut self, ui: &mut Ui, canvas: &mut Canvas<'_>, puzzle: &'static Puzzle, is_in_lesson: bool) {
        let scene = canvas.scene;
        let id = Self::field_id(puzzle.kind);
        let mut has_changed = false;
        ui.horizontal(|ui| {
            ui.label(widgets::strong("Your solution"));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| has_changed = self.buttons_ui(ui, puzzle));
        });
        if !is_in_lesson && Puzzle::all_of(&scene.game.spec).count() > 1 {
            let each = Puzzle::all_of(&scene.game.spec).map(|own| (own, format!("{} {}", own.number, own.title)));
            canvas
                .actions
                .extend(ui.horizontal_wrapped(|ui| widgets::pick_ui(ui, puzzle, each)).inner.map(Action::Puzzle));
        }
        let mine = scene.computed.shown::<Mine>();
        if let Some(language) = mine.and_then(|mine| mine.language).filter(|_| !IN_BROWSER) {
            self.compile_ui(ui, canvas, language, is_in_lesson);
        }
        let fault = mine.and_then(|mine| mine.report.as_ref().map_or_else(Some, Report::fault));
        let mut goes_to_fault = false;
        let area = widgets::above_ui(ui, |ui| {
            console_ui(ui, mine.map_or("", |mine| &mine.printed));
            if let Some(fault) = fault.filter(|fault| fault.line.is_some()) {
                goes_to_fault |= fault_ui(ui, fault, 200);
            }
        });
        if has_changed {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("field").max_rect(area));
        has_changed |= self.field.field_ui(ui, (id, "Your solution"), &mut self.text, fault, goes_to_fault);
        self.replaced = self.field.overwritten.take().or(self.replaced.take());
        if has_changed {
            self.typed_at = ui.input(|input| input.time);
            ui.ctx().request_repaint();
        }
    }

    fn compile_ui(&self, ui: &mut Ui, canvas: &mut Canvas<'_>, language: Language, is_in_lesson: bool) {
        if is_in_lesson {
            ui.label(widgets::faint(ui, "Nothing is compiled in a lesson. Close it, and paste your code again."));
            return;
        }
        let button = buttons::primary(ui, &format!("Compile and run this {}", language.name()));
        let button = ui.add_enabled(*self.agreed == self.text, button);
        ui.label(widgets::faint(ui, "It runs on this computer as any program does, so run only code that you trust."));
        canvas.actions.extend(button.clicked().then_some(Action::Compile));
    }

    /// Returns whether the text changed.
    fn buttons_ui(&mut self, ui: &mut Ui, puzzle: &Puzzle) -> bool {
        if !self.text.trim().is_empty() {
            let is_cleared = ui.button("Clear").clicked();
            if is_cleared {
                self.cleared = std::mem::take(&mut self.text);
                self.replaced = Some(self.cleared.clone());
            }
            return is_cleared;
        }
        let signature = ui.button("Start from the signature").clicked().then(|| puzzle.signature());
        let restored =
            (!self.cleared.is_empty() && ui.button("Undo").clicked()).then(|| std::mem::take(&mut self.cleared));
        signature.or(restored).map(|text| self.text = text).is_some()
    }
}
