//! Says when there is no memo hit to see, and offers a way to one.

use crate::explain::trace::{Steps, WayToHit};
use crate::model::{Action, Choice, Step};
use crate::text::prose::shortened;
use crate::views::kit::widgets;
use crate::views::{Canvas, Medium};
use eframe::egui::Ui;

pub fn no_hit_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(trace) = scene.computed.search_trace.get() else { return };
    let (finding, offer) = match trace.next_hit(0) {
        Some(first) => ("There is no later memo hit.", Some(("Go to the first".into(), Action::Step(Step::To(first))))),
        None => {
            let offer = scene.computed.way_to_hit.get().and_then(Option::as_ref).map(|way| match way {
                WayToHit::MemoOn => ("Switch the memo on".into(), Action::Choose(Choice::Memo(true))),
                WayToHit::EarlyExitOff => ("Switch early exit off".into(), Action::Choose(Choice::EarlyExit(false))),
                WayToHit::Game(game) if game.spec.settings_label().is_empty() => {
                    ("Try the rule's own start".into(), Action::Open(game.clone()))
                }
                WayToHit::Game(game) => {
                    (format!("Try {}", shortened(&game.spec.settings_label(), 40)), Action::Open(game.clone()))
                }
            });
            (trace.why_no_hit(), offer)
        }
    };
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::strong(finding));
        if let Some((label, action)) = offer
            && canvas.medium == Medium::Window
        {
            canvas.actions.extend(ui.button(label).clicked().then_some(action));
        }
    });
}
