//! A student's solution beside the truth: what is wrong in words, and then every answer.

mod answers;
mod tables;
pub mod watch;

use crate::game::Outcome;
use crate::judge::{Report, Trial};
use crate::model::pictures::code;
use crate::model::play::{self, Opponent};
use crate::model::{Action, Choice, Picture, Scene, Seen};
use crate::views::PLAIN;
use crate::views::kit::legend::Key;
use crate::views::kit::{buttons, theme, widgets};
use crate::views::pictures::mine::code::Mine;
use crate::views::{Canvas, Drawing, Medium};
use eframe::egui::{self, RichText, Ui};

pub(super) const DRAWING: Drawing = Drawing { draw: mine_ui, legend, caption, ..PLAIN };

const INVITATION: &str = "Paste your code, in Python, C++ or Java, into “Your solution”, just as you keep it. \
    It is run on every small input, beside the true answers.";

fn caption(scene: &Scene) -> String {
    let is_of_rows = code::report(scene).is_some_and(answers::is_of_rows);
    if is_of_rows {
        "Each stripe is one input: pale where your answer is right, and strong where it is wrong."
    } else {
        ""
    }
    .into()
}

fn legend(scene: &Scene) -> Vec<Key> {
    let Some(report) = code::report(scene).filter(|report| !answers::is_of_rows(report)) else { return Vec::new() };
    let mut keys = vec![Key::Band(Seen::WIN, "True"), Key::Band(Seen::LOSS, "False")];
    keys.extend(report.wrong().next().map(|_| Key::Cross("wrong")));
    if report.trials.iter().any(|trial| trial.got.can_win().is_none()) {
        keys.push(Key::Blank(Seen::Unknown, "no answer"));
    }
    keys
}

fn without_a_report_ui(ui: &mut Ui, scene: &Scene) {
    match scene.computed.shown::<Mine>().map(|mine| &mine.report) {
        Some(Err(fault)) => widgets::notice_ui(ui, &fault.to_string()),
        _ if scene.solution.trim().is_empty() => widgets::notice_ui(ui, INVITATION),
        _ => widgets::waiting_ui(ui, scene),
    }
}

fn mine_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let Some(report) = code::report(canvas.scene) else { return without_a_report_ui(ui, canvas.scene) };
    let room = ui.available_height() - answers::LEAST_HEIGHT;
    egui::ScrollArea::vertical()
        .max_height(room.max(60.0))
        .min_scrolled_height(20.0)
        .auto_shrink([false, true])
        .show(ui, |ui| findings_ui(ui, canvas, report));
    answers::answers_ui(ui, canvas, report);
}

fn findings_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, report: &Report) {
    ui.spacing_mut().item_spacing.y = 4.0;
    for (place, trial) in report.named().enumerate() {
        ui.horizontal_wrapped(|ui| {
            let opening = if place == 0 { "" } else { "Past the edge cases: " };
            ui.label(widgets::strong(format!("{opening}{}", trial.sentence())));
            if canvas.medium == Medium::Window && report.language.is_none() && watch_button_ui(ui) {
                canvas.act(Action::Watch(Some(trial.input.clone())));
            }
            if canvas.medium == Medium::Window && trial.got.value().is_some() {
                buttons_ui(ui, canvas, trial);
            }
        });
    }
    for remark in report.remarks() {
        ui.label(RichText::new(remark).size(theme::SMALL + 1.0));
    }
    if canvas.medium == Medium::Window
        && report.language.is_none()
        && report.is_finished
        && report.smallest().is_none()
        && watch_button_ui(ui)
    {
        canvas.act(Action::Watch(None));
    }
    if let Some(slow) = report.too_slow()
        && report.language.is_none()
        && Picture::Cost.applies_to(&canvas.scene.game)
        && canvas.medium == Medium::Window
        && ui.button("See its steps in Cost").clicked()
    {
        canvas.actions.extend([Action::Show(Picture::Cost), Action::Choose(Choice::FarCosts(slow.input.is_large))]);
    }
}

fn watch_button_ui(ui: &mut Ui) -> bool {
    ui.add(buttons::primary(ui, "Watch it run").wrap_mode(egui::TextWrapMode::Extend)).clicked()
}

fn buttons_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, trial: &Trial) {
    let game = trial.input.game();
    let button = |ui: &mut Ui, text| ui.add(egui::Button::new(text).wrap_mode(egui::TextWrapMode::Extend)).clicked();
    if button(ui, "Show why") {
        // Where nobody wins, there is no strategy to show.
        let picture = if trial.truth.outcome == Outcome::Draw && trial.truth.lead.is_none() {
            Picture::Search
        } else {
            Picture::Strategy
        };
        canvas.actions.extend([Action::Open(game.clone()), Action::Show(picture)]);
    }
    let Some(claims_first) = trial.got.can_win() else { return };
    if game.is_loaded() && game.convention_at(game.spec.size()).is_some() {
        return;
    }
    if button(ui, if claims_first { "Play first" } else { "Play second" }) {
        let sides = [play::Action::Against(Opponent::Perfect), play::Action::Starts(usize::from(!claims_first))];
        canvas
            .actions
            .extend([Action::Open(game), Action::Show(Picture::Board)].into_iter().chain(sides.map(Action::Play)));
    }
}
