//! A student's solution as it runs on one input: its calls, and the tables that it fills.

use super::{tables, without_a_report_ui};
use crate::judge::Watched;
use crate::model::pictures::{code, watch};
use crate::model::{Action, Scene, Seen, Step};
use crate::text::prose::{counted, list, sentences};
use crate::views::kit::legend::Key;
use crate::views::kit::{theme, widgets};
use crate::views::pictures::tree::calls::calls_ui;
use crate::views::{Canvas, Drawing, PLAIN};
use eframe::egui::{Id, Rect, Ui, UiBuilder};

pub const DRAWING: Drawing =
    Drawing { draw: watch_ui, controls: controls_ui, tools: Some(tools_ui), caption, legend, ..PLAIN };

fn has_tree(watched: &Watched) -> bool {
    watched.recording.calls.len() > 1 || !watched.recording.tables.iter().any(|table| table.is_filled)
}

fn tools_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if watch::shown(canvas.scene).is_some_and(has_tree) {
        widgets::zoom_ui(ui, canvas);
    }
}

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(report) = code::report(scene).filter(|report| report.language.is_none()) else { return };
    let watched = watch::shown(scene);
    let hint = watched.map(|watched| watched.trial.input.position().to_string()).unwrap_or_default();
    // On a phone it would end the row above its field.
    if !widgets::is_slim(ui) {
        ui.label("Input");
    }
    let typed = widgets::checked_entry_ui(ui, Id::unique("watched input"), "Another input", &hint, 170.0, |text| {
        report.puzzle.read_input(text)
    });
    if typed.is_some() {
        // Inputs are tried one after another, and without the cursor their letters would be shortcuts.
        widgets::focus_whole_text(ui.ctx(), Id::unique("watched input"));
    }
    canvas.actions.extend(typed.map(|input| Action::Watch(Some(input))));
    let is_another = watched.is_some_and(|watched| report.named().all(|trial| trial.input != watched.trial.input));
    if report.smallest().is_some() && is_another && ui.button("The failing input").clicked() {
        canvas.act(Action::Watch(None));
    }
    if let Some(watched) = watched.filter(|watched| watched.mistake.is_some())
        && ui.button("To the wrong call").clicked()
    {
        canvas.actions.extend(scene.stepper().is_none().then_some(Action::Step(Step::OpenOrClose)));
        canvas.act(Action::Step(Step::To(watched.telling_step())));
    }
}

fn caption(scene: &Scene) -> String {
    let Some(watched) = watch::shown(scene) else { return String::new() };
    let calls = counted(watched.recording.calls.len() as u64, "call");
    let boxes = format!("{calls}, of {}, each with what it returns.", list(watched.headings.iter().cloned(), "and"));
    let has_tables = watched.recording.tables.iter().any(|table| table.is_filled);
    let moment = if watched.mistake.is_some() {
        "The tables hold what they did after the wrong call."
    } else {
        "The tables hold their last values."
    };
    let cut = if watched.recording.is_cut { "Only the beginning was recorded: try a smaller input." } else { "" };
    let is_unmarked = watched.trial.is_wrong() && watched.recording.calls.len() > 1 && watched.finding().is_none();
    sentences([
        if has_tree(watched) { &boxes } else { "" },
        if has_tables && cut.is_empty() { moment } else { "" },
        if is_unmarked && cut.is_empty() {
            "None is marked, since they could not be judged with certainty."
        } else {
            cut
        },
    ])
}

fn legend(scene: &Scene) -> Vec<Key> {
    let Some(watched) = watch::shown(scene) else { return Vec::new() };
    let calls = &watched.recording.calls;
    let mut keys = Vec::new();
    if calls.iter().any(|call| matches!(call.result, Some((_, Some(crate::store::Datum::Bool(_)))))) {
        keys.extend([Key::Blank(Seen::WIN, "True"), Key::Blank(Seen::LOSS, "False")]);
    }
    keys.extend(calls.iter().any(|call| call.recalled.is_some()).then_some(Key::Sign("↺", "from the memo")));
    keys.extend(watched.mistake.is_some().then_some(Key::Cross("first wrong call")));
    if scene.stepper().is_some() && watched.recording.tables.iter().any(|table| table.is_filled) {
        keys.push(Key::Sign("▢", "dark: read by this line; coloured: just written"));
    }
    keys
}

fn watch_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(watched) = watch::shown(scene) else {
        return match (code::report(scene), scene.computed.shown::<Watched>()) {
            (None, _) => without_a_report_ui(ui, scene),
            (Some(report), _) if report.language.is_some() => {
                widgets::notice_ui(ui, "Only a solution in Python can be watched.")
            }
            (_, Some(_)) => widgets::notice_ui(ui, "None of your own lines ran."),
            _ if let Some(fault) = scene.shortfall() => widgets::notice_ui(ui, &fault.to_string()),
            _ => widgets::waiting_ui(ui, scene),
        };
    };
    if scene.stepper().is_none() {
        let told = sentences([watched.trial.sentence().as_str(), &watched.finding().unwrap_or_default()]);
        ui.label(widgets::strong(told).size(if widgets::is_slim(ui) { theme::SMALL } else { theme::BODY }));
    }
    let step = watch::moment(scene, watched);
    let area = ui.available_rect_before_wrap();
    // The room stays the same at every step, whichever tables are in sight.
    let has_tables = watched.recording.tables.iter().any(|table| table.is_filled);
    let (above, below) = match (has_tree(watched), has_tables) {
        (true, true) => area.split_top_bottom_at_y(area.bottom() - (area.height() * 0.3).clamp(64.0, 170.0)),
        (true, false) => (area, Rect::NOTHING),
        (false, _) => (Rect::NOTHING, area),
    };
    if above.is_positive() {
        calls_ui(&mut ui.new_child(UiBuilder::new().id_salt("calls").max_rect(above)), canvas, watched);
    }
    let in_sight = tables::in_sight(&watched.recording, step);
    if !in_sight.is_empty() {
        let ui = &mut ui.new_child(UiBuilder::new().id_salt("tables").max_rect(below));
        tables::tables_ui(ui, below.shrink(3.0), &watched.recording, &in_sight, step);
    } else if !above.is_positive() {
        widgets::notice_ui(ui, "A list or a dict shows here once it has been made.");
    }
}
