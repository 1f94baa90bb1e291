//! The stepper: its sentence and its buttons.

use crate::model::pictures::search;
use crate::model::{Action, Choice, Scene, Step, Stepper, narration};
use crate::text::prose::grouped;
use crate::views::kit::brush::ems;
use crate::views::kit::buttons;
use crate::views::kit::{theme, widgets};
use crate::views::{Canvas, Medium};
use eframe::egui::{self, Ui};

pub fn sentence(scene: &Scene) -> Option<String> {
    let is_last = scene.step().map(|step| step + 1) == scene.step_count();
    let at_cut = is_last && scene.is_recording_cut() && !scene.search_comes_round();
    let cut = if at_cut { format!(" The recording was cut here.{}", crate::work::PAGE_REMARK) } else { String::new() };
    Some(narration::sentence(scene)? + &cut)
}

pub fn sentence_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if canvas.scene.choices.stepper.missed_hit {
        return no_hit_ui(ui, canvas);
    }
    widgets::fitted_ui(
        ui,
        &sentence(canvas.scene).unwrap_or_default(),
        theme::bold(theme::TITLE),
        theme::palette(ui).ink,
        0.0,
    );
}

/// Says that there is no memo hit to see, and offers a way to one.
pub fn no_hit_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let Some((finding, offer)) = search::missing_hit(canvas.scene) else { return };
    let spare = offer.as_ref().map_or(0.0, |(label, _)| ems(ui, label) * theme::BODY + 30.0);
    widgets::fitted_ui(ui, finding, theme::bold(theme::BODY), theme::palette(ui).ink, spare);
    if let (Some((label, action)), Medium::Window) = (offer, canvas.medium) {
        canvas.actions.extend(ui.button(label).clicked().then_some(action));
    }
}

pub fn buttons_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if !canvas.is_presented {
        ui.horizontal_wrapped(|ui| {
            transport_ui(ui, canvas);
            speed_ui(ui, canvas);
        });
    }
    scrubber_ui(ui, canvas);
}

pub fn transport_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let choices = &canvas.scene.choices;
    let is_search = matches!(scene.stepper(), Some(Stepper::Search | Stepper::Solution));
    ui.spacing_mut().item_spacing.x = 4.0;
    let each = [
        ("|◀", "To the start (Home)", Step::To(0)),
        ("◀", "Step back (←)", Step::By(-1)),
        if choices.stepper.playing {
            ("Pause", "Pause (Space)", Step::PlayOrPause)
        } else {
            ("Play", "Play (Space)", Step::PlayOrPause)
        },
        ("▶", "Step forward (→)", Step::By(1)),
        ("▶|", "To the end (End)", Step::To(usize::MAX)),
        ("Over", if is_search { "Step over the call (O)" } else { "Finish the cell (O)" }, Step::Over),
        ("Out", "Step out of the call (U)", Step::Out),
        ("Next hit", "To the next memo hit (M)", Step::NextHit),
    ];
    let count = match scene.stepper() {
        Some(Stepper::Rounds) => 5,
        Some(Stepper::Search | Stepper::Solution) => 7 + usize::from(scene.tree().is_none()),
        _ => 6,
    };
    for (sign, name, step) in each.into_iter().take(count) {
        let button = if step == Step::PlayOrPause { buttons::primary(ui, sign) } else { egui::Button::new(sign) };
        let width = if step == Step::PlayOrPause { 66.0 } else { 34.0 };
        if ui.add(button.min_size(egui::vec2(width, 0.0))).accessible_name(name).on_hover_text(name).clicked() {
            canvas.act(Action::Step(step));
        }
    }
    if !scene.has_lines() {
        return;
    }
    widgets::switch_ui(ui, canvas, "By line", choices.stepper.by_line, Choice::ByLine)
        .on_hover_text("Step one line of the code at a time (B)");
}

fn speed_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let choices = &canvas.scene.choices;
    ui.add_space(8.0);
    let slower = widgets::sign_button_ui(ui, "−", "Slower ([)");
    ui.label(format!("{}/s", choices.steps_per_second()));
    let change = isize::from(widgets::sign_button_ui(ui, "+", "Faster (])")) - isize::from(slower);
    if change != 0 {
        canvas.choose(Choice::SpeedBy(change));
    }
}

fn scrubber_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let Some((count, mut step)) = canvas.scene.step_count().zip(canvas.scene.step()) else { return };
    let cut = if canvas.scene.is_recording_cut() { ", cut" } else { "" };
    let place = format!("Step {} of {}{cut}", grouped(step as u64 + 1), grouped(count as u64));
    ui.horizontal(|ui| {
        ui.spacing_mut().slider_width = (ui.available_width() - if count > 9_999 { 260.0 } else { 160.0 }).max(60.0);
        let slider = egui::Slider::new(&mut step, 0..=count - 1).show_value(false).smart_aim(false);
        if ui.add(slider).accessible_name("Step").changed() {
            canvas.act(Action::Step(Step::To(step)));
        }
        ui.label(place);
    });
}
