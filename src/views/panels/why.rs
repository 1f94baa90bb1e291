//! Why the selected position has its outcome.

use super::lead;
use crate::explain::why::{Explanation, Reason};
use crate::game::{Outcome, Position, Score, Unknown};
use crate::model::{Action, Picture, Scene, Seen};
use crate::solve::Rest;
use crate::text::prose::{capitalized, counted, grouped, shortened};
use crate::views::Canvas;
use crate::views::kit::widgets;
use eframe::egui::{self, Ui};

fn title(scene: &Scene) -> String {
    let selected = &scene.choices.selected;
    let name = capitalized(&scene.words().describe(selected));
    match scene.seen(selected) {
        Seen::Known(outcome) => format!("{name}: why a {outcome}?"),
        Seen::Lead(lead) => format!("{name}: why {}?", lead.text()),
        Seen::Grundy(value) => format!("{name}: why {value}?"),
        Seen::Hidden if scene.game.is_scored() => format!("{name}: what lead?"),
        Seen::Hidden => format!("{name}: win or loss?"),
        Seen::Unknown => format!("{name}: not computed"),
    }
}

/// The heart of the explanation, in a sentence.
fn gist(scene: &Scene, why: &Explanation) -> String {
    let game = &scene.game;
    let words = scene.words();
    match (why.value.outcome(), why.reasons.first()) {
        (Ok(_), _) if game.is_scored() => lead::gist(scene, why),
        (Ok(outcome), _) if why.turn.is_over() => {
            let is_convention = why.position == game.start && game.convention_at(game.spec.size()).is_some();
            let aside =
                if is_convention { " Only a game that starts this way counts as won, by convention." } else { "" };
            words.describe_ending(&why.position, outcome) + aside
        }
        (Ok(Outcome::Win), Some(_)) if game.splits() => {
            "A move leaves parts whose values XOR to 0, a loss for the other player.".into()
        }
        (Ok(Outcome::Win), Some(best)) if game.script().is_some() => {
            format!("{}, a loss for the other player. One such move is enough.", capitalized(&words.tell(&best.via)))
        }
        (Ok(Outcome::Win), Some(best)) => format!(
            "{}, and the other player faces {}, a loss. One such move is enough.",
            capitalized(&words.tell(&best.via)),
            words.describe(&best.via.to)
        ),
        (Ok(Outcome::Win), None) => "It has a winning move, which a longer search would name.".into(),
        (Ok(Outcome::Loss), _) if scene.counts_up() => "Every move from here hands over a win, so land here.".into(),
        (Ok(Outcome::Loss), _) => "Every move hands the other player a win.".into(),
        (Ok(Outcome::Draw), _) if game.script().is_some() => {
            "No move forces a win, but some move keeps the other player from one.".into()
        }
        (Ok(Outcome::Draw), _) => format!("Nobody wins: {}.", words.describe_draw()),
        (Err(Unknown::NotComputed), _) => "It has not been worked out yet.".into(),
        (Err(Unknown::OutOfReach(refusal)), _) => format!("Nimscope does not know who wins from here. {refusal}"),
    }
}

/// For a presentation: why a mark is wrong, or if `explains`, the whole explanation in one line.
pub fn brief_ui(ui: &mut Ui, scene: &Scene, explains: bool) {
    let Some(why) = scene.explanation().filter(|why| why.position == scene.choices.selected) else { return };
    if let Some(mark) = scene.wrong_mark(&why.position).filter(|_| scene.seen(&why.position) == Seen::Hidden) {
        ui.label(
            widgets::strong(format!("✗ {} {}", denial(scene, mark), gist(scene, why)))
                .size(21.0)
                .color(ui.visuals().error_fg_color),
        );
    } else if let Some(sums) = lead::in_brief(scene, why).filter(|_| explains) {
        ui.label(egui::RichText::new(format!("{} {sums}", title(scene))).size(17.0));
    } else if explains && matches!(scene.seen(&why.position), Seen::Known(_)) {
        let answers: Vec<String> = why
            .reasons
            .iter()
            .take(3)
            .filter(|_| why.value.is_known_to_be(Outcome::Loss))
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

/// That a mark is wrong, in the words of the legend.
fn denial(scene: &Scene, mark: Score) -> String {
    match mark.outcome() {
        _ if scene.game.is_scored() => format!("Not {}.", crate::text::prose::signed(mark.0)),
        Outcome::Loss if scene.counts_up() => "Not a sum to land on.".into(),
        Outcome::Win if scene.counts_up() => "Not a sum to avoid.".into(),
        outcome => format!("Not a {outcome}."),
    }
}

/// "take 1 and they take 3".
fn exchange(scene: &Scene, reason: &Reason) -> String {
    let words = scene.words();
    let answer = reason.answer.as_ref().map(|answer| words.tell(answer)).unwrap_or_else(|| "win".into());
    if scene.game.script().is_some() || scene.game.splits() {
        return format!("then they {answer}");
    }
    format!("{} and they {answer}", words.tell(&reason.via))
}

pub fn why_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let selected = &canvas.scene.choices.selected;
    ui.heading(title(scene));
    let Some(why) = scene.explanation().filter(|why| why.position == *selected) else { return };
    if scene.seen(selected) == Seen::Hidden {
        return if scene.game.is_scored() { lead::guess_ui(ui, canvas, why) } else { guess_ui(ui, canvas, why) };
    }
    if scene.game.splits() {
        parts_ui(ui, canvas, selected);
    }
    ui.label(gist(scene, why));
    if scene.game.is_scored() {
        lead::sums_ui(ui, canvas, why)
    } else {
        reasons_ui(ui, canvas, why)
    }
    if scene.secrets.conceal() {
        return;
    }
    if let Some(moves @ 1..) = scene.answer(selected).and_then(|answer| answer.moves_to_end) {
        ui.label(widgets::faint(ui, format!("With best play it is over in {}.", counted(moves, "move"))));
    }
    if let Some(mex) = why.mex.as_ref().filter(|_| scene.shows_grundy()) {
        let near = shortened(&mex.near.iter().take(30).map(u64::to_string).collect::<Vec<_>>().join(", "), 70);
        ui.label(widgets::strong(format!("Grundy value: mex {{{near}}} = {}", grouped(mex.least_missing))));
        ui.label(widgets::faint(ui, "The mex is the least number missing from the values that the moves lead to."));
    }
    if !why.best_line.is_empty() {
        ui.add_space(2.0);
        ui.label(widgets::faint(ui, "A line of best play:"));
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 3.0;
            std::iter::once(selected)
                .chain(why.best_line.iter().map(|via| &via.to))
                .for_each(|position| position_ui(ui, canvas, position));
            if why.best_line_goes_on {
                ui.label("…");
            }
        });
    }
}

/// Each part with its Grundy value, and their XOR.
fn parts_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, position: &Position) {
    const MOST: usize = 12;
    let scene = canvas.scene;
    let (parts, Some(xor)) = (scene.game.parts_of(position), scene.grundy(position)) else { return };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(if parts.len() > 1 { "Values:" } else { "Its Grundy value is" });
        for (place, part) in parts.iter().enumerate().take(MOST).filter(|_| parts.len() > 1) {
            let label = widgets::short_label(&scene.words().label(part), part, 14);
            canvas.actions.extend(
                widgets::token_ui(ui, scene.seen_in_full(part), &label, 27.0)
                    .clicked()
                    .then(|| Action::Select(part.clone())),
            );
            ui.label(match place + 1 {
                last if last == parts.len() => "=",
                MOST => "… =",
                _ => "⊕",
            });
        }
        ui.label(widgets::strong(grouped(xor)));
        if parts.len() == 1 && scene.choices.picture != Picture::Cells && ui.small_button("Why?").clicked() {
            canvas.act(Action::Show(Picture::Cells));
        }
    });
}

/// The winning moves of a win, or each move of a loss with its answer.
fn reasons_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, why: &Explanation) {
    let scene = canvas.scene;
    let Ok(outcome @ (Outcome::Win | Outcome::Loss)) = why.value.outcome() else { return };
    for reason in &why.reasons {
        let text = match outcome {
            // A rule file's move has no name but the position, which stands beside it.
            Outcome::Win if scene.game.script().is_some() && !scene.game.splits() => "a winning move".into(),
            Outcome::Win => scene.words().tell(&reason.via),
            _ => exchange(scene, reason),
        };
        move_ui(ui, canvas, &reason.via.to, &text);
    }
    let rest = match why.rest {
        Rest::None => return,
        Rest::NotTried => {
            if why.turn.move_count() == u64::MAX {
                "… and more.".into()
            } else {
                format!("… and more, of {} in all.", counted(why.turn.move_count(), "move"))
            }
        }
        Rest::Unknown => "Other moves may win too: they have not all been worked out.".into(),
    };
    ui.label(widgets::faint(ui, rest));
}

fn position_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, position: &Position) {
    let scene = canvas.scene;
    let label = scene.words().token(position);
    let longest = if scene.game.script().is_some() { 20 } else { 14 };
    if widgets::token_ui(ui, scene.seen(position), &widgets::short_label(&label, position, longest), 27.0)
        .on_hover_text(scene.words().describe(position))
        .clicked()
    {
        canvas.act(Action::Select(position.clone()));
    }
}

pub(super) fn move_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, leaves: &Position, text: &str) {
    // A long sentence goes on below its token.
    let layout = egui::Layout::left_to_right(egui::Align::Center)
        .with_main_wrap(canvas.scene.game.is_scored() || canvas.scene.game.splits());
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), ui.spacing().interact_size.y), layout, |ui| {
        position_ui(ui, canvas, leaves);
        ui.add(egui::Label::new(text).wrap());
    });
}

/// For a hidden position: its moves, the buttons to mark it, and why a mark is wrong.
fn guess_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, why: &Explanation) {
    let scene = canvas.scene;
    ui.horizontal_wrapped(|ui| {
        for (label, action) in [
            (if scene.counts_up() { "Avoid it" } else { "It wins" }, Action::Mark(Score::WIN)),
            (if scene.counts_up() { "Land here" } else { "It loses" }, Action::Mark(Score::LOSS)),
            ("A draw", Action::Mark(Score::DRAW)),
            ("Reveal", Action::RevealSelected),
        ] {
            if matches!(action, Action::Mark(Score::DRAW)) && !scene.shows_draws() {
                continue;
            }
            canvas.actions.extend(ui.button(label).clicked().then_some(action));
        }
    });
    if let Some(mark) = scene.wrong_mark(&why.position) {
        widgets::error_ui(ui, format!("{} {}", denial(scene, mark), gist(scene, why)));
    }
    for via in why.turn.each_move().take(12) {
        let text = if scene.game.script().is_some() { "one move away".into() } else { scene.words().tell(&via) };
        move_ui(ui, canvas, &via.to, &text);
    }
}
