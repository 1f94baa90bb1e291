//! What the pictures that can be changed by pointer have in common.

use crate::error::Result;
use crate::model::Action;
use crate::views::kit::{buttons, popover, widgets};
use crate::views::{Canvas, Medium};
use eframe::egui::{Id, Rect, Ui};

#[derive(Clone, Default)]
pub struct Editing {
    /// Whether the selection has its buttons.
    pub is_open: bool,
    /// The node that is being dragged.
    pub held: Option<u64>,
    /// Why the last change was refused.
    refusal: Option<String>,
}

pub fn is_allowed(canvas: &Canvas<'_>) -> bool {
    canvas.medium == Medium::Window && canvas.scene.stepper().is_none() && !canvas.scene.conceals()
}

pub fn ask_for(canvas: &mut Canvas<'_>, change: Result<Action>) {
    let editing = canvas.camera.own::<Editing>();
    editing.refusal = change.as_ref().err().map(ToString::to_string);
    editing.is_open |= change.is_err();
    canvas.actions.extend(change.ok());
}

/// A click on a node opens its buttons, and a second one closes them.
pub fn note_click(canvas: &mut Canvas<'_>, is_selected: bool) {
    let editing = canvas.camera.own::<Editing>();
    *editing = Editing { is_open: !(editing.is_open && is_selected), ..Editing::default() };
}

/// At the selected `node`, in the picture's `area`.
pub fn buttons_ui(
    ui: &Ui,
    canvas: &mut Canvas<'_>,
    [node, area]: [Rect; 2],
    buttons: impl FnOnce(&mut Ui, &mut Canvas<'_>),
) {
    let editing = canvas.camera.own::<Editing>();
    editing.is_open &= !popover::is_dismissed(ui, area);
    let Editing { is_open: true, held: None, refusal } = editing.clone() else { return };
    let id = Id::unique("editing").with((&canvas.scene.choices.selected, &refusal));
    popover::popover_ui(ui, id, node, node.top() > area.top() + 60.0, |ui| {
        ui.horizontal(|ui| buttons(ui, canvas));
        refusal.into_iter().for_each(|refusal| widgets::error_ui(ui, refusal));
    });
}

pub fn undo_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let edits = &canvas.scene.edits;
    for (name, is_possible, action) in
        [("Undo", edits.can_undo(), Action::UndoEdit), ("Redo", edits.can_redo(), Action::RedoEdit)]
    {
        if edits.can_undo() || edits.can_redo() {
            let button = ui.add_enabled(is_possible, buttons::quiet(name));
            canvas.actions.extend(button.clicked().then_some(action));
        }
    }
}
