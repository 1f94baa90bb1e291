//! Why the selected position has its lead: the sum for each move, in words.

use super::why::move_ui;
use crate::error::bad_input;
use crate::explain::leads;
use crate::explain::why::Explanation;
use crate::game::Turn;
use crate::model::{Action, Scene};
use crate::text::prose::{capitalized, counted, signed, signed_if_negative};
use crate::text::{quoted, read_integer};
use crate::views::Canvas;
use crate::views::kit::widgets;
use eframe::egui::{self, Ui};

pub fn gist(scene: &Scene, why: &Explanation) -> String {
    match why.turn {
        _ if scene.seen(&why.position).points().is_none() => {
            "Weigh each move: its points, less the lead that it leaves.".into()
        }
        Turn::Over(score) if score.0 == 0 => "The game is over, and nothing is left to earn.".into(),
        Turn::Over(score) => format!("The game is over, and the player to move earns {}.", signed_if_negative(score.0)),
        Turn::Moves(_) => "You are to move, and take the best of these.".into(),
    }
}

/// Best first.
fn sums<'a>(scene: &'a Scene, why: &'a Explanation) -> impl Iterator<Item = String> + 'a {
    why.reasons.iter().map(|reason| match scene.seen(&reason.via.to).points() {
        Some(left) => leads::sum(scene.words(), &reason.via, left),
        None => format!(
            "{}: you get {}.",
            capitalized(&scene.words().tell(&reason.via)),
            signed_if_negative(reason.via.gain)
        ),
    })
}

/// For a presentation.
pub fn in_brief(scene: &Scene, why: &Explanation) -> Option<String> {
    scene.seen(&why.position).points()?;
    Some(if why.turn.is_over() { gist(scene, why) } else { sums(scene, why).take(2).collect::<Vec<_>>().join(" ") })
}

pub fn sums_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, why: &Explanation) {
    for (reason, sum) in why.reasons.iter().zip(sums(canvas.scene, why)) {
        move_ui(ui, canvas, &reason.via.to, &sum);
    }
    if why.turn.move_count() > why.reasons.len() as u64 {
        ui.label(widgets::faint(ui, format!("… and more, of {} in all.", counted(why.turn.move_count(), "move"))));
    }
}

/// For a hidden position: a field for its lead, and its moves in the rule's order.
pub fn guess_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, why: &Explanation) {
    let scene = canvas.scene;
    ui.horizontal(|ui| {
        let read = |text: &str| {
            i64::try_from(read_integer(text.trim().trim_start_matches('+'))?)
                .map_err(|_| bad_input!("{} is too large for a lead.", quoted(text)))
        };
        let typed = widgets::checked_entry_ui(
            ui,
            egui::Id::unique(super::RULE_FIELD),
            "Its lead",
            "Its lead, then Enter",
            170.0,
            read,
        );
        canvas.actions.extend(typed.map(|lead| Action::Mark(crate::game::Score(lead))));
        canvas.actions.extend(ui.button("Reveal").clicked().then_some(Action::RevealSelected));
    });
    if let Some(mark) = scene.wrong_mark(&why.position) {
        widgets::error_ui(ui, format!("Not {}. {}", signed(mark.0), gist(scene, why)));
    }
    for via in why.turn.each_move().take(12) {
        move_ui(
            ui,
            canvas,
            &via.to,
            &format!("{}: you get {}", scene.words().tell(&via), signed_if_negative(via.gain)),
        );
    }
}
