//! What can be done with any sheet: choosing its sides and its colours, going to a place, and pointing.

use super::field::Field;
use crate::error::{Result, bad_input, past_limit};
use crate::game::{MOST_STARTS, Over, Range};
use crate::model::sheet::{Place, Sheet};
use crate::model::starts::{Colouring, usual_ranges};
use crate::model::{Action, Choice, Scene, Seen};
use crate::text::prose::{grouped, shortened};
use crate::text::read_integer;
use crate::views::kit::{readout, theme, widgets};
use crate::views::{Canvas, Medium, Picture, panels};
use eframe::egui::{self, Id, Response, Ui};

/// The sheet, or else a word on why there is none yet.
pub fn sheet_ui<'a>(ui: &mut Ui, scene: &'a Scene) -> Option<Box<dyn Sheet + 'a>> {
    let sheet = scene.sheet();
    if sheet.is_none() {
        widgets::waiting_ui(ui, scene);
    } else if let (Some(fault), None, true) = (scene.shortfall(), scene.loading_fault(), scene.shows_starts()) {
        widgets::error_ui(ui, format!("Some games are missing. {}", shortened(&fault.to_string(), 260)));
    }
    sheet
}

/// How a table's cell follows from others, in the game's own variables. The stepper has that beside its code.
pub fn recurrence_ui(ui: &mut Ui, canvas: &Canvas<'_>) {
    let scene = canvas.scene;
    let Some(listings) = &scene.game.offers.listings else { return };
    if scene.counts_up() || scene.stepper().is_some() || canvas.is_presented || canvas.medium == Medium::Bare {
        return;
    }
    let (line, ink) = (&listings.recurrence[listings.transition], theme::palette(ui).ink);
    widgets::row_ui(ui, 32.0, |ui| widgets::fitted_ui(ui, line, egui::FontId::proportional(theme::LARGE), ink, 0.0));
}

/// Tells what is at the place under the pointer, and picks it on a click.
pub fn point_at(canvas: &mut Canvas<'_>, surface: &Response, sheet: &dyn Sheet, place: Place) {
    // There the marks are offered, and a readout would lie on them.
    let is_to_be_marked = sheet.cell(place).seen == Seen::Hidden
        && (surface.clicked() || sheet.focus() == Some(place) || canvas.scene.game.line().is_some());
    match sheet.position(place) {
        _ if is_to_be_marked => {}
        Some(position) => readout::show_position(surface, canvas.scene, &position, sheet.readout(place)),
        None => readout::show(surface, sheet.readout(place)),
    }
    if surface.clicked() && canvas.scene.asks_for_a_cell {
        canvas.act(Action::Answer(sheet.label(place)));
    } else if surface.clicked() {
        canvas.actions.extend(sheet.pick(place));
    }
}

/// Moves the selection along one side, by `row` places for a step up or down.
pub fn nudge_along(canvas: &mut Canvas<'_>, sheet: &dyn Sheet, row: i64, last: u64) {
    let [right, down] = canvas.camera.requests.nudge;
    if [right, down] != [0, 0] {
        let [from, _] = sheet.focus().unwrap_or_default();
        canvas.actions.extend(sheet.pick([from.saturating_add_signed(right + down * row).min(last), 0]));
    }
}

pub fn nudge_both_ways(canvas: &mut Canvas<'_>, sheet: &dyn Sheet, field: &Field) {
    let [right, down] = canvas.camera.requests.nudge;
    if [right, down] != [0, 0] {
        let (from, steps) = (sheet.focus().unwrap_or_default(), [right, if field.runs_up { -down } else { down }]);
        let moved = |side: usize| from[side].saturating_add_signed(steps[side]).min(field.last[side]);
        canvas.actions.extend(sheet.pick([0, 1].map(moved)));
    }
}

/// What the sheet runs over.
pub fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if canvas.scene.shows_starts() { range_ui(ui, canvas) } else { heaps_ui(ui, canvas) }
}

pub fn options_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    if scene.shows_starts() {
        copy_ui(ui, scene);
    } else if scene.choices.picture != Picture::CountUp && !scene.sheet().is_some_and(|sheet| sheet.is_of_parts()) {
        widgets::grundy_ui(ui, canvas);
    }
}

pub fn tools_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    widgets::zoom_ui(ui, canvas);
    if canvas.scene.stepper().is_none() {
        go_to_ui(ui, canvas);
    }
}

fn go_to_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let Some(sheet) = canvas.scene.sheet() else { return };
    let read = |text: &str| sheet.go_to(text);
    let field = Id::unique(panels::GO_TO_FIELD);
    if let Some(actions) = widgets::checked_entry_ui(ui, field, "Go to position", "Go to…", 76.0, read) {
        canvas.actions.extend(actions);
        // From afar, a plot has no mark for one place. The others keep their zoom, and follow the selection.
        if canvas.scene.choices.picture == Picture::Plot {
            canvas.camera.reset();
        }
    }
}

/// Which two of more heaps are on the sides.
fn heaps_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let count = scene.game.start.0.len();
    if scene.game.offers.parts.is_none() || count <= 2 {
        return;
    }
    for (side, name) in ["Across: heap", "Down: heap"].into_iter().enumerate() {
        let mut chosen = scene.choices.sheet.grid_heaps;
        let mut heap = chosen[side] + 1;
        let label = ui.label(name);
        if ui.add(egui::DragValue::new(&mut heap).range(1..=count).speed(0.05)).labelled_by(label.id).changed() {
            if chosen[1 - side] == heap - 1 {
                chosen.reverse();
            }
            chosen[side] = heap - 1;
            canvas.choose(Choice::GridHeaps(chosen));
            canvas.camera.reset();
        }
    }
}

/// What a rule file's games run over, how far, and in which colours.
fn range_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(range) = scene.range() else { return };
    if usual_ranges(&scene.game, 1).len() > range.overs().len() {
        (0..range.overs().len()).for_each(|side| parameter_ui(ui, canvas, &range, side));
    }
    let read = |text: &str| reaching(&range, read_integer(text)?);
    if let Some(overs) = widgets::checked_entry_ui(ui, Id::unique("up to"), "Up to", "Up to…", 78.0, read) {
        canvas.choose(Choice::Over(overs));
        canvas.camera.reset();
    }
    if scene.conceals() {
        return;
    }
    let has_choice = Colouring::ALL.iter().find(|(colouring, ..)| *colouring == scene.colouring());
    if let Some((current, _, name)) = has_choice {
        ui.menu_button(format!("{name} ▾"), |ui| {
            for (colouring, _, name) in Colouring::ALL {
                if ui.selectable_label(colouring == *current, name).clicked() {
                    canvas.choose(Choice::Colouring(colouring));
                }
            }
        });
    }
}

fn copy_ui(ui: &mut Ui, scene: &Scene) {
    let has_losses = Colouring::ALL.iter().any(|(colouring, ..)| *colouring == scene.colouring());
    let whole = scene.starts().filter(|starts| starts.finding.is_some() && !scene.conceals());
    let copy = egui::Button::new(if has_losses { "Copy losses" } else { "Copy leads" });
    if ui.add_enabled(whole.is_some(), copy).on_hover_text("As a Python list").clicked()
        && let Some(starts) = whole
    {
        ui.ctx().copy_text(if has_losses { starts.losses_as_list() } else { starts.leads_as_list() });
    }
}

fn parameter_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, range: &Range, side: usize) {
    let scene = canvas.scene;
    let direction = if range.overs().len() == 1 { "Along" } else { ["Across", "Up"][side] };
    ui.menu_button(format!("{direction} {} ▾", shortened(&range.overs()[side].key, 12)), |ui| {
        for usual in usual_ranges(&scene.game, range.overs().len()) {
            if ui.selectable_label(usual.key == range.overs()[side].key, &usual.key).clicked() {
                let mut overs = range.overs().to_vec();
                match overs.iter().position(|over| over.key == usual.key) {
                    Some(other) => overs.swap(side, other),
                    None => overs[side] = usual,
                }
                canvas.choose(Choice::Over(overs));
                canvas.camera.reset();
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
        let most = grouped(MOST_STARTS);
        return Err(past_limit!("A picture holds at most {most} games. The command line's table goes further."));
    }
    Ok(overs)
}
