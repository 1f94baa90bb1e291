//! Whether a rule file's `guess` holds, in a sentence.

use crate::error::Cause;
use crate::game::Game;
use crate::model::{Action, Guesses};
use crate::text::prose::{counted, grouped, shortened};
use crate::views::Canvas;
use crate::views::kit::{theme, widgets};
use eframe::egui::{FontId, Ui};

fn sentence(Guesses { range, checked }: &Guesses) -> String {
    let is_range = !range.overs().is_empty();
    let games = counted(checked.games, "game");
    match &checked.counterexample {
        None if is_range => format!("✓ Your guess holds throughout these {games}, and was tried nowhere else."),
        None => format!(
            "✓ Your guess holds at the {} that the start reaches, and was tried nowhere else.",
            counted(checked.checked, "position")
        ),
        Some(miss) if !is_range => format!("✗ Your guess is wrong {}.", miss.told()),
        Some(miss) if checked.misses.is_empty() => {
            format!("✗ Your guess fits the start of these {games}, but is wrong {}.", miss.told())
        }
        Some(miss) => {
            let count = grouped(checked.misses.len() as u64);
            format!("✗ Your guess is wrong in {count} of {games}, first {}.", miss.told())
        }
    }
}

pub fn guess_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, palette) = (canvas.scene, theme::palette(ui));
    if let Some(fault) = scene.computed.fault::<Guesses>().filter(|fault| fault.cause != Cause::Cancelled) {
        return widgets::fitted_error_ui(ui, shortened(&fault.to_string(), 260));
    }
    if scene.computed.is_working_on::<Guesses>() {
        ui.label(widgets::faint(ui, "Checking your guess…"));
    }
    let Some(guesses) = scene.computed.shown::<Guesses>() else { return };
    let Some(miss) = &guesses.checked.counterexample else {
        return drop(widgets::fitted_ui(ui, &sentence(guesses), FontId::proportional(theme::BODY), palette.right, 0.0));
    };
    widgets::fitted_ui(ui, &sentence(guesses), theme::bold(theme::BODY), palette.error, 80.0);
    let range = &guesses.range;
    if !range.overs().is_empty() && ui.small_button("Open it").clicked() {
        let spec = range.spec_at(&scene.latest_game().spec, &range.values_at(miss.place));
        canvas.actions.extend(spec.ok().map(|spec| Action::Open(Game::new(spec))));
    }
}
