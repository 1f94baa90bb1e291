//! The Grundy values of an octal game's heaps.

pub mod fold;
pub mod plot;
pub mod proof;

use crate::game::Position;
use crate::model::{Action, Scene, Seen};
use crate::views::Canvas;
use crate::views::kit::readout;
use eframe::egui::Response;

fn seen(scene: &Scene, heap: u64) -> Seen {
    scene.seen_in_full(&Position::number(heap))
}

/// The first of the selected heaps.
fn selected(scene: &Scene) -> u64 {
    scene.choices.selected.first()
}

fn point_at(canvas: &mut Canvas<'_>, surface: &Response, heap: u64) {
    let scene = canvas.scene;
    let remark = if scene.heap_values().is_some_and(|values| values.is_exception(heap)) {
        ". An exception to the period"
    } else {
        ""
    };
    readout::show(surface, super::position_readout(scene, &Position::number(heap), seen(scene, heap)) + remark);
    canvas.actions.extend(surface.clicked().then_some(Action::GoTo(heap)));
}
