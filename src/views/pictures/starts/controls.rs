//! Choosing what the pattern runs over, how far, and in which colours.

use crate::error::{Result, bad_input, past_limit};
use crate::game::{MOST_STARTS, Over, Range, usual_range};
use crate::model::starts::{Colouring, integers};
use crate::model::{Choice, Picture, WIDEST_FOLD};
use crate::text::prose::{grouped, shortened};
use crate::text::read_integer;
use crate::views::kit::widgets;
use crate::views::{Canvas, panels};
use eframe::egui::{self, Id, Ui};

pub fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(range) = scene.range() else { return };
    for axis in (0..range.overs().len()).filter(|_| integers(&scene.game).count() > range.overs().len()) {
        parameter_ui(ui, canvas, &range, axis);
    }
    let read = |text: &str| reaching(&range, read_integer(text)?);
    if let Some(overs) = widgets::checked_entry_ui(ui, Id::unique(panels::GO_TO_FIELD), "Up to", "Up to…", 78.0, read)
    {
        canvas.choose(Choice::Over(overs));
    }
    let zoom = i32::from(widgets::sign_button_ui(ui, "½", "Half as far"))
        - i32::from(widgets::sign_button_ui(ui, "×2", "Twice as far"));
    canvas.camera.requests.zoom += zoom;
    if scene.choices.picture == Picture::StartsFold {
        let mut width = scene.choices.fold_width;
        if ui
            .add(egui::DragValue::new(&mut width).range(2..=WIDEST_FOLD).speed(0.1).prefix("Rows of "))
            .accessible_name("Rows of")
            .changed()
        {
            canvas.choose(Choice::FoldWidth(width));
        }
        let period = scene.starts().and_then(|starts| u64::try_from(starts.finding.as_ref()?.period?).ok());
        if let Some(period) = period.filter(|period| (2..=WIDEST_FOLD).contains(period) && !scene.secrets.conceal())
            && ui.button("Snap").on_hover_text("Fold at the period").clicked()
        {
            canvas.choose(Choice::FoldWidth(period));
        }
    }
    if scene.secrets.conceal() {
        return;
    }
    let whole = scene.starts().filter(|starts| starts.finding.is_some());
    if scene.game.is_scored() {
        if ui.add_enabled(whole.is_some(), egui::Button::new("Copy leads")).on_hover_text("As a Python list").clicked()
        {
            ui.ctx().copy_text(whole.map(|starts| starts.leads_as_list()).unwrap_or_default());
        }
        return;
    }
    let name = Colouring::ALL[scene.choices.colouring as usize].2;
    ui.menu_button(format!("{name} ▾"), |ui| {
        for (colouring, _, name) in Colouring::ALL {
            if ui.selectable_label(colouring == scene.choices.colouring, name).clicked() {
                canvas.choose(Choice::Colouring(colouring));
            }
        }
    });
    if ui.add_enabled(whole.is_some(), egui::Button::new("Copy losses")).on_hover_text("As a Python list").clicked() {
        ui.ctx().copy_text(whole.map(|starts| starts.losses_as_list()).unwrap_or_default());
    }
}

fn parameter_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, range: &Range, axis: usize) {
    let scene = canvas.scene;
    let direction = if range.overs().len() == 1 { "Along" } else { ["Across", "Up"][axis] };
    ui.menu_button(format!("{direction} {} ▾", shortened(&range.overs()[axis].key, 12)), |ui| {
        for (param, value) in integers(&scene.game) {
            if ui.selectable_label(param.key == range.overs()[axis].key, &param.key).clicked() {
                let mut overs = range.overs().to_vec();
                match overs.iter().position(|over| over.key == param.key) {
                    Some(other) => overs.swap(axis, other),
                    None => overs[axis] = usual_range(&scene.game.spec, param, value),
                }
                canvas.choose(Choice::Over(overs));
            }
        }
    });
}

/// The same parameters, each up to `last`.
fn reaching(range: &Range, last: i128) -> Result<Vec<Over>> {
    let overs: Vec<Over> = range.overs().iter().map(|over| Over { last, ..over.clone() }).collect();
    if let Some(over) = overs.iter().find(|over| over.last < over.first) {
        return Err(bad_input!("{} starts at {}.", over.key, over.first));
    }
    if Over::combinations(&overs) > MOST_STARTS {
        return Err(past_limit!(
            "A picture holds at most {} games. The command line's table goes further.",
            grouped(MOST_STARTS)
        ));
    }
    Ok(overs)
}

/// Zooming changes how far the pattern reaches.
pub fn follow_zoom(canvas: &mut Canvas<'_>) {
    let requests = canvas.camera.requests;
    if requests.whole {
        return canvas.choose(Choice::Over(Vec::new()));
    }
    let Some(range) = canvas.scene.range().filter(|_| requests.zoom != 0) else { return };
    let zoomed = |over: &Over| {
        let span = over.last - over.first;
        Over { last: over.first + if requests.zoom > 0 { span / 2 } else { span * 2 }.max(4), ..over.clone() }
    };
    canvas.choose(Choice::Over(range.overs().iter().map(zoomed).collect()));
}
