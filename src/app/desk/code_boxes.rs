//! An octal code as boxes to tick.

use crate::text::{Code, LONGEST_CODE, Leaves};
use crate::views::kit::widgets;
use eframe::egui::{self, Ui};

/// Returns the new code if a box was ticked or cleared. There is always an empty row for one more amount.
pub fn boxes_ui(ui: &mut Ui, code: &Code) -> Option<Code> {
    let mut changed = None;
    ui.spacing_mut().interact_size.y = 20.0;
    egui::Grid::new("code").spacing([10.0, 2.0]).show(ui, |ui| {
        ui.label(widgets::faint(ui, "May leave:"));
        for leaves in Leaves::ALL {
            ui.label(widgets::faint(ui, leaves.words()));
        }
        ui.end_row();
        for amount in 0..=(code.largest_amount() + 1).min(LONGEST_CODE) {
            ui.label(format!("Taking {amount}"));
            for leaves in Leaves::ALL {
                // A move that takes nothing must split.
                if amount == 0 && leaves != Leaves::TwoHeaps {
                    ui.label("");
                } else if ui
                    .checkbox(&mut code.allows(amount, leaves), "")
                    .accessible_name(format!("Taking {amount} may leave {}", leaves.words()))
                    .changed()
                {
                    changed = Some(code.toggled(amount, leaves));
                }
            }
            ui.end_row();
        }
    });
    let mut must_differ = code.must_differ;
    if code.digits() == [4] && ui.checkbox(&mut must_differ, "Only unequal heaps: Grundy's game").changed() {
        changed = Some(if must_differ { Code::unequal() } else { Code::of(code.digits()) });
    }
    changed
}
