//! Why the selected position has its outcome.

use crate::explain::why::{Explanation, Reason};
use crate::game::{Outcome, Position};
use crate::model::{Action, Scene, Seen};
use crate::text::prose::{capitalized, counted, grouped, shortened};
use crate::views::Canvas;
use crate::views::kit::widgets;
use eframe::egui::{self, Ui};

fn title(scene: &Scene) -> String {
    let selected = &scene.choices.selected;
    let name = capitalized(&scene.rules().describe(selected));
    match scene.seen(selected) {
        Seen::Known(outcome) => format!("{name}: why a {outcome}?"),
        Seen::Hidden => format!("{name}: win or loss?"),
        Seen::Unknown => format!("{name}: not computed"),
    }
}

/// The heart of the explanation, in a sentence.
fn gist(scene: &Scene, why: &Explanation) -> String {
    let rules = scene.rules();
    match (why.outcome, why.reasons.first()) {
        _ if why.moves.is_empty() => {
            let opens_won = rules.opening_convention(why.position.first()).is_some() && why.position == rules.start();
            rules.describe_ending(&why.position)
                + if opens_won { " Only a game that starts this way counts as won, by convention." } else { "" }
        }
        (Some(Outcome::Win), Some(best)) => format!(
            "{}, and the other player faces {}, a loss. One such move is enough.",
            capitalized(&rules.describe_move(best.via)),
            rules.describe(&best.leaves)
        ),
        (Some(Outcome::Loss), _) => "Every move hands the other player a win.".into(),
        (Some(Outcome::Draw), _) => "Whatever is played, the game ends with no winner.".into(),
        _ => "It has a winning move, which a longer search would name.".into(),
    }
}

/// For a presentation: why a mark is wrong, or if `explains`, the whole explanation in one line.
pub fn brief_ui(ui: &mut Ui, scene: &Scene, explains: bool) {
    let Some(why) = scene.explanation().filter(|why| why.position == scene.choices.selected) else { return };
    if let Some(mark) = scene.wrong_mark(&why.position).filter(|_| scene.seen(&why.position) == Seen::Hidden) {
        ui.label(
            widgets::strong(format!("✗ Not a {mark}. {}", gist(scene, why)))
                .size(21.0)
                .color(ui.visuals().error_fg_color),
        );
    } else if explains && matches!(scene.seen(&why.position), Seen::Known(_)) {
        let answers: Vec<String> = why
            .reasons
            .iter()
            .take(3)
            .filter(|_| why.outcome == Some(Outcome::Loss))
            .map(|reason| exchange(scene, reason))
            .collect();
        let end = match why.reasons.len() {
            _ if answers.is_empty() => "",
            ..=3 => ".",
            _ => "; …",
        };
        ui.label(
            egui::RichText::new(format!(
                "{} {} {}{end}",
                title(scene),
                gist(scene, why),
                capitalized(&answers.join("; "))
            ))
            .size(17.0),
        );
    }
}

/// "take 1 and they take 3".
fn exchange(scene: &Scene, reason: &Reason) -> String {
    let rules = scene.rules();
    let answer = reason.answer.as_ref().map(|(answer, _)| rules.describe_move(*answer)).unwrap_or_else(|| "win".into());
    format!("{} and they {answer}", rules.describe_move(reason.via))
}

pub fn why_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, selected) = (canvas.scene, &canvas.scene.choices.selected);
    ui.heading(title(scene));
    let Some(why) = scene.explanation().filter(|why| why.position == *selected) else { return };
    if scene.seen(selected) == Seen::Hidden {
        return guess_ui(ui, canvas, why);
    }
    ui.label(gist(scene, why));
    let is_plain = |reason: &Reason| {
        why.outcome == Some(Outcome::Draw) || (reason.answer.is_none() && why.outcome != Some(Outcome::Loss))
    };
    for reason in why.reasons.iter().filter(|_| why.outcome != Some(Outcome::Draw)) {
        let text = if is_plain(reason) { scene.rules().describe_move(reason.via) } else { exchange(scene, reason) };
        move_ui(ui, canvas, &reason.leaves, &text);
    }
    if why.more && why.outcome != Some(Outcome::Draw) {
        ui.label(widgets::faint(ui, format!("… and more, of {} in all.", counted(why.moves.len(), "move"))));
    }
    if scene.secrets.conceal() {
        return;
    }
    if let Some((near, mex)) = why.mex.as_ref().filter(|_| scene.shows_grundy()) {
        let near = shortened(&near.iter().take(30).map(u64::to_string).collect::<Vec<_>>().join(", "), 70);
        ui.label(widgets::strong(format!("Grundy value: mex {{{near}}} = {}", grouped(*mex))));
        ui.label(widgets::faint(ui, "The mex is the least number missing from the values that the moves lead to."));
    }
    if !why.best_line.is_empty() {
        ui.add_space(2.0);
        ui.label(widgets::faint(ui, "A line of best play:"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            std::iter::once(selected).chain(&why.best_line).for_each(|position| position_ui(ui, canvas, position));
        });
    }
}

fn position_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, position: &Position) {
    let scene = canvas.scene;
    let label = if scene.axis_is_games() { grouped(position.first()) } else { scene.rules().label(position) };
    if widgets::token_ui(ui, scene.seen(position), &widgets::short_label(&label, position, 14), 27.0)
        .on_hover_text(scene.rules().describe(position))
        .clicked()
    {
        canvas.act(Action::Select(position.clone()));
    }
}

fn move_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, leaves: &Position, text: &str) {
    ui.horizontal(|ui| {
        position_ui(ui, canvas, leaves);
        ui.add(egui::Label::new(text).wrap());
    });
}

/// For a hidden position: its moves, the buttons to mark it, and why a mark is wrong.
fn guess_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, why: &Explanation) {
    let scene = canvas.scene;
    ui.horizontal_wrapped(|ui| {
        for (label, action) in [
            ("It wins", Action::Mark(Outcome::Win)),
            ("It loses", Action::Mark(Outcome::Loss)),
            ("Reveal", Action::RevealSelected),
        ] {
            canvas.actions.extend(ui.button(label).clicked().then_some(action));
        }
    });
    if let Some(mark) = scene.wrong_mark(&why.position) {
        widgets::error_ui(ui, format!("Not a {mark}. {}", gist(scene, why)));
    }
    for via in why.moves.iter().take(12) {
        move_ui(ui, canvas, &scene.rules().play(&why.position, via), &scene.rules().describe_move(via));
    }
}
