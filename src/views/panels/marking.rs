//! Saying what a hidden position is worth: in the side panel, and at its cell.

use crate::error::bad_input;
use crate::game::Score;
use crate::model::{Action, Seen, hints};
use crate::text::{quoted, read_integer};
use crate::views::Canvas;
use crate::views::kit::brush::{self, Brush};
use crate::views::kit::{buttons, theme, widgets};
use eframe::egui::{self, Align2, Id, Rect, RichText, Ui, Vec2, vec2};

fn typed_mark_ui(ui: &mut Ui, field: Id) -> Option<Score> {
    let read = |text: &str| {
        let lead = read_integer(text.trim().trim_start_matches('+'))?;
        lead.try_into().map(Score).map_err(|_| bad_input!("{} is too large for a lead.", quoted(text)))
    };
    let mark = widgets::checked_entry_ui(ui, field, "Its lead", "Its lead, then Enter", 170.0, read)?;
    // The next key belongs to the next try.
    ui.memory_mut(|memory| memory.request_focus(field));
    Some(mark)
}

/// `field` is for a value that is typed.
pub fn marks_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, field: Id) {
    let marks = canvas.scene.wording().marks(canvas.scene);
    if marks.is_empty() {
        canvas.actions.extend(typed_mark_ui(ui, field).map(Action::Mark));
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

/// Whether the picture has been clicked, since the marks at its cell were last put away.
#[derive(Clone, Default)]
struct IsOpen(bool);

/// After the picture in `area` has been drawn.
pub fn at_the_cell_ui(ui: &Ui, canvas: &mut Canvas<'_>, area: Rect) {
    let (scene, cell) = (canvas.scene, brush::selection(ui.ctx()));
    let Some(cell) = cell.filter(|cell| scene.conceals() && scene.stepper().is_none() && area.contains(cell.center()))
    else {
        return;
    };
    let clicked_at = ui.input(|input| input.pointer.interact_pos().filter(|_| input.pointer.primary_clicked()));
    if let Some(at) = clicked_at.filter(|&at| ui.ctx().layer_id_at(at).is_none_or(|layer| layer == ui.layer_id())) {
        canvas.camera.own::<IsOpen>().0 = area.contains(at);
    }
    if scene.seen(&scene.choices.selected) != Seen::Hidden {
        if scene.secrets.marks.contains_key(&scene.choices.selected)
            && scene.wrong_mark(&scene.choices.selected).is_none()
        {
            let size = Vec2::splat((cell.height() * 0.5).clamp(24.0, 44.0));
            Brush::new(ui, area.expand(12.0)).tick(Rect::from_center_size(cell.right_top(), size));
        }
        return;
    }
    let objection = hints::objection(scene);
    // A presentation has no other place to say why a mark is wrong.
    if !(canvas.camera.own::<IsOpen>().0 || (canvas.is_presented && objection.is_some())) {
        return;
    }
    let (pivot, at) = if cell.bottom() + 130.0 < ui.ctx().content_rect().bottom() {
        (Align2::CENTER_TOP, cell.center_bottom() + vec2(0.0, 8.0))
    } else {
        (Align2::CENTER_BOTTOM, cell.center_top() - vec2(0.0, 8.0))
    };
    // An area keeps its size, so each text has its own.
    let id = Id::unique("marks at the cell");
    egui::Area::new(id.with(&objection)).order(egui::Order::Middle).pivot(pivot).fixed_pos(at).show(ui.ctx(), |ui| {
        egui::Frame::popup(ui.style()).show(ui, |ui| {
            ui.spacing_mut().interact_size.y = widgets::finger(ui);
            let row = ui.horizontal(|ui| marks_ui(ui, canvas, id.with("lead")));
            if let Some(objection) = objection {
                ui.set_max_width((row.response.rect.width() * 1.7).min(area.width() - 16.0));
                let size = if canvas.is_presented { theme::TITLE } else { theme::BODY };
                ui.label(RichText::new(format!("✗ {objection}")).size(size).color(theme::palette(ui).error));
            }
        });
    });
}
