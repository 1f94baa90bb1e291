//! Whether a rule file's `guess` holds, in a sentence.

use crate::error::Cause;
use crate::game::{Counterexample, Game};
use crate::model::{Action, Guesses};
use crate::store::Datum;
use crate::text::prose::{counted, grouped, shortened};
use crate::views::Canvas;
use crate::views::kit::{theme, widgets};
use eframe::egui::Ui;

fn sentence(game: &Game, Guesses { range, checked }: &Guesses) -> String {
    let is_range = !range.overs().is_empty();
    let Some(Counterexample { position, expected, got, .. }) = &checked.counterexample else {
        let tried = if is_range {
            format!("in these {}", counted(checked.games, "game"))
        } else {
            format!("at the {} that the start reaches", counted(checked.checked, "position"))
        };
        return format!("✓ Your guess holds {tried}, and was tried nowhere else.");
    };
    let truth = if matches!(expected, Datum::Int(_)) {
        if game.is_scored() { "the lead" } else { "the Grundy value" }
    } else {
        "the truth"
    };
    let [position, expected, got] = [position, expected, got].map(|datum| shortened(&datum.to_string(), 40));
    let count = if is_range {
        format!(" in {} of {}, first", grouped(checked.misses.len() as u64), counted(checked.games, "game"))
    } else {
        String::new()
    };
    format!("✗ Your guess is wrong{count} at {position}: it gives {got}, and {truth} is {expected}.")
}

pub fn guess_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let progress = &scene.computed.guesses;
    if let Some(fault) = progress.error.as_ref().filter(|fault| fault.cause != Cause::Cancelled) {
        return widgets::error_ui(ui, shortened(&fault.to_string(), 260));
    }
    // The row keeps its place from one keystroke to the next.
    let Some(guesses) = progress.get() else {
        return progress.job.iter().for_each(|_| drop(ui.label(widgets::faint(ui, "Checking your guess…"))));
    };
    let Some(&first) = guesses.checked.misses.first() else { return drop(ui.label(sentence(&scene.game, guesses))) };
    ui.horizontal_wrapped(|ui| {
        ui.label(widgets::strong(sentence(&scene.game, guesses)).color(theme::palette(ui).error));
        let range = &guesses.range;
        if !range.overs().is_empty() && ui.small_button("Open it").clicked() {
            let spec = range.spec_at(&scene.latest_game().spec, &range.values_at(first));
            canvas.actions.extend(spec.ok().map(|spec| Action::Open(Game::new(spec))));
        }
    });
}
