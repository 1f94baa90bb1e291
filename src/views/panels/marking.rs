//! Saying what a hidden position is worth: in the side panel, and at its cell.

use crate::error::bad_input;
use crate::game::{Position, Score};
use crate::model::{Action, Scene, Seen, Side, hints};
use crate::text::{quoted, read_integer};
use crate::views::Canvas;
use crate::views::kit::brush::{self, Brush};
use crate::views::kit::popover::{self, popover_ui};
use crate::views::kit::{buttons, theme, widgets};
use eframe::egui::{Id, Pos2, Rect, RichText, Ui, Vec2};

fn typed_mark_ui(ui: &mut Ui, scene: &Scene, field: Id) -> Option<Score> {
    let read = |text: &str| {
        if text.contains(['<', '>', '≤', '≥']) {
            return Err(bad_input!("Type just the number. A bound counts as well as the true value."));
        }
        let lead = read_integer(text.trim().trim_start_matches('+'))?;
        let lead = lead.try_into().map_err(|_| bad_input!("{} is too large.", quoted(text)))?;
        Ok(Score(scene.side_at(&scene.choices.selected).unwrap_or(Side::Max).turn(lead)))
    };
    // What was refused for one position is no answer for the next.
    let selected = scene.choices.selected.clone();
    if ui.data(|data| data.get_temp(field.with("of"))).is_some_and(|earlier: Position| earlier != selected) {
        widgets::clear_entry(ui.ctx(), field);
    }
    ui.data_mut(|data| data.insert_temp(field.with("of"), selected));
    let name = scene.terms().value;
    let mark = widgets::checked_entry_ui(ui, field, name, &format!("{name}, then Enter"), 170.0, read)?;
    // The next key belongs to the next try.
    ui.memory_mut(|memory| memory.request_focus(field));
    Some(mark)
}

/// `field` is for a value that is typed.
pub fn marks_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, field: Id) {
    let marks = canvas.scene.wording().marks(canvas.scene);
    if marks.is_empty() {
        canvas.actions.extend(typed_mark_ui(ui, canvas.scene, field).map(Action::Mark));
    }
    for (label, mark) in marks {
        if ui.button(label).clicked() {
            canvas.act(Action::Mark(mark));
        }
    }
    if ui.add(buttons::quiet("Reveal")).clicked() {
        canvas.act(Action::RevealSelected);
    }
}

fn can_strike(scene: &Scene) -> bool {
    scene.tree().is_some() && scene.choices.selected != scene.game.start
}

fn strike_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let selected = &canvas.scene.choices.selected;
    let label = if canvas.scene.secrets.struck.contains(selected) { "Put back" } else { "Strike out" };
    if ui.button(label).on_hover_text("Whether alpha-beta cuts the branch to it").clicked() {
        canvas.act(Action::Strike(selected.clone()));
    }
}

/// Where the picture has been clicked, since the marks at its cell were last put away.
#[derive(Clone, Default)]
struct Clicked(Option<Pos2>);

/// After the picture in `area` has been drawn.
pub fn at_the_cell_ui(ui: &Ui, canvas: &mut Canvas<'_>, area: Rect) {
    let (scene, cell) = (canvas.scene, brush::selection(ui.ctx()));
    let Some(cell) = cell.filter(|cell| scene.conceals() && scene.stepper().is_none() && area.contains(cell.center()))
    else {
        return;
    };
    let clicked_at = ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
    if let Some(at) = clicked_at.filter(|&at| ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())) {
        canvas.camera.own::<Clicked>().0 = Some(at);
    }
    canvas.camera.own::<Clicked>().0.take_if(|_| popover::is_dismissed(ui, area));
    // A drawing has free space and branches, where a click selects nothing.
    let is_open =
        canvas.camera.own::<Clicked>().0.is_some_and(|at| !scene.game.is_drawn() || cell.expand(12.0).contains(at));
    let selected = &scene.choices.selected;
    let is_hidden = scene.seen(selected) == Seen::Hidden;
    if scene.secrets.marks.contains_key(selected) && scene.wrong_mark(selected).is_none() && scene.is_solved() {
        let size = Vec2::splat((cell.height() * 0.5).clamp(24.0, 44.0));
        return Brush::new(ui, area.expand(12.0)).tick(Rect::from_center_size(cell.right_top(), size));
    }
    if !is_hidden && !can_strike(scene) {
        return;
    }
    // A tree has a line of its own for that.
    let objection = hints::objection(scene).filter(|_| scene.tree().is_none());
    // A presentation has no other place to say why a mark is wrong.
    if !(is_open || (canvas.is_presented && objection.is_some())) {
        return;
    }
    // An area keeps its size, so each text has its own.
    let id = Id::unique("marks at the cell");
    popover_ui(ui, id.with((&objection, is_hidden, can_strike(scene))), cell, can_strike(scene), |ui| {
        let row = ui.horizontal(|ui| {
            if is_hidden {
                marks_ui(ui, canvas, id.with("lead"));
                if is_open && scene.wording().marks(scene).is_empty() {
                    widgets::await_typing(ui, id.with("lead"));
                }
            }
            if can_strike(scene) {
                strike_ui(ui, canvas);
            }
        });
        if let Some(objection) = objection {
            ui.set_max_width((row.response.rect.width() * 1.7).max(300.0).min(area.width() - 16.0));
            let size = if canvas.is_presented { theme::TITLE } else { theme::BODY };
            ui.label(RichText::new(format!("✗ {objection}")).size(size).color(theme::palette(ui).error));
        }
    });
    if scene.tree().is_some()
        && canvas.actions.iter().any(|action| matches!(action, Action::Mark(_) | Action::Strike(_)))
    {
        canvas.camera.own::<Clicked>().0 = None;
    }
}
