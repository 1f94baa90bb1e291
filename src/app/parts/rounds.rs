//! Practice: where a round goes next, how it begins, and how it ends.

use super::focus::first;
use crate::app::commands::Command;
use crate::lesson::{Kind, Lesson, Manner, Round};
use crate::model::pictures::code;
use crate::model::{Action, Choice, Picture, Tab, View};
use crate::text::prose::{joined, shortened};
use crate::views::kit::{buttons, theme, widgets};
use eframe::egui::{self, RichText, Ui};

/// The step to ask next, if the round is not over. The steps are in the order of difficulty.
pub fn next_step(round: Round, asked: &[(usize, bool)], count: usize) -> Option<usize> {
    let aim = 3 * score(asked)[0] + if round.own { fastrand::usize(..5) } else { 0 };
    let free = (0..count).filter(|&step| asked.iter().all(|&(earlier, _)| earlier != step));
    free.min_by_key(|step| step.abs_diff(aim)).filter(|_| asked.len() < round.questions.get())
}

pub fn score(asked: &[(usize, bool)]) -> [usize; 2] {
    [asked.iter().filter(|(_, was_right)| *was_right).count(), asked.len()]
}

/// Shows why an answer of this kind was wrong. `uncovering` reveals the position and those that it depends on.
pub fn refute(tab: &mut Tab, kind: Kind, uncovering: Action) {
    let scene = &tab.scene;
    let picture = match kind {
        // The computer answers it on the board.
        Kind::Move if !scene.play.current.moves.is_empty() => return,
        Kind::Play => Picture::Review,
        _ if scene.choices.picture != Picture::Board => scene.choices.picture,
        _ if scene.game.is_drawn() => Picture::first_of(&scene.game),
        _ => code::first_picture(scene, View::Table).unwrap_or(Picture::Search),
    };
    tab.apply(Action::Show(picture));
    if kind == Kind::Grundy {
        tab.apply(Action::Choose(Choice::Grundy(true)));
    }
    tab.apply(uncovering);
}

/// Returns whether something was chosen.
pub fn start_ui(
    ui: &mut Ui,
    title: &str,
    scores: &[[usize; 2]],
    manner: &mut Manner,
    commands: &mut Vec<Command>,
) -> bool {
    ui.heading(shortened(title, 50));
    ui.label("Ten fresh questions about this game. They grow harder as your answers come right.");
    if !scores.is_empty() {
        let latest = scores.iter().rev().take(8).map(|[right, all]| format!("{right} of {all}"));
        ui.label(widgets::strong(format!("Your rounds, the latest first: {}", joined(latest, ", "))));
    }
    let buttons_ui =
        |ui: &mut Ui| [first(ui.add(buttons::primary(ui, "Start a round"))).clicked(), ui.button("Close").clicked()];
    let [starts, closes] = ui.horizontal(buttons_ui).inner;
    commands.extend(starts.then_some(Command::StartRound(*manner)));
    ui.checkbox(&mut manner.is_deep, "Also ask about Grundy values and the memo");
    ui.separator();
    ui.label(widgets::faint(ui, "For a class: start a round, and then share it from the ☰ menu."));
    ui.checkbox(&mut manner.is_own, "Give each pupil other questions");
    starts || closes
}

/// Returns the step that is to be looked at again.
pub fn summary_ui(ui: &mut Ui, lesson: &Lesson, asked: &[(usize, bool)], commands: &mut Vec<Command>) -> Option<usize> {
    let ([right, all], mut again) = (score(asked), None);
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.label(RichText::new(format!("{right} of {all} right")).font(theme::bold(44.0)));
        ui.horizontal(|ui| {
            let mut kinds = lesson.steps.iter().filter_map(|step| Some(step.question.as_ref()?.kind));
            let is_deep = kinds.any(|kind| matches!(kind, Kind::Grundy | Kind::Hit));
            let manner = Manner { is_own: lesson.round.is_some_and(|round| round.own), is_deep };
            commands
                .extend(ui.add(buttons::primary(ui, "Another round")).clicked().then_some(Command::StartRound(manner)));
            commands.extend(ui.button("Close").clicked().then_some(Command::CloseLesson));
        });
        if right < all {
            ui.label(widgets::strong("To look at again:").size(theme::TITLE));
        }
        for (number, &(place, _)) in asked.iter().enumerate().filter(|(_, (_, was_right))| !was_right) {
            let Some(step) = lesson.steps.get(place) else { continue };
            let label = shortened(&format!("{}. {}", number + 1, step.text), 200);
            again = ui.add(egui::Button::new(label).wrap()).clicked().then_some(place).or(again);
        }
    });
    again
}
