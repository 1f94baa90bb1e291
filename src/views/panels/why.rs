//! Why the selected position has its value.

use crate::explain::why::Explanation;
use crate::game::{Position, Unknown};
use crate::model::{Action, Picture, Scene, Seen, View, hints};
use crate::text::prose::{capitalized, counted, grouped, joined, shortened};
use crate::views::kit::buttons;

use crate::views::Canvas;
use crate::views::kit::theme;
use crate::views::kit::widgets;
use eframe::egui::{self, Ui};

fn title(scene: &Scene, is_presented: bool) -> String {
    let selected = &scene.choices.selected;
    let is_drawn_below = !is_presented && scene.board(selected).is_some_and(|board| board.is_of_squares());
    let name = if is_drawn_below { "This board".into() } else { capitalized(&scene.words().describe(selected)) };
    match scene.seen(selected) {
        Seen::Known(outcome) => format!("{name}: {}", scene.wording().why(outcome)),
        Seen::Lead(lead) => format!("{name}: why {}?", lead.text()),
        Seen::Grundy(value) => format!("{name}: why {value}?"),
        Seen::Hidden => format!("{name}: {}", scene.terms().short_question),
        Seen::Unknown => format!("{name}: not computed"),
    }
}

fn gist(scene: &Scene, why: &Explanation) -> String {
    match why.value.outcome() {
        Ok(_) => scene.wording().gist(scene, why),
        Err(Unknown::NotComputed) => "It has not been worked out yet.".into(),
        Err(Unknown::OutOfReach(refusal)) => format!("Nimscope does not know who wins from here. {refusal}"),
    }
}

/// For a presentation: the whole explanation in a line.
pub fn brief(scene: &Scene) -> Option<String> {
    let why = scene.explanation().filter(|why| why.value.is_known())?;
    Some(format!("{} {}", title(scene, true), scene.wording().in_brief(scene, why)))
}

pub fn why_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let (selected, wording) = (&scene.choices.selected, scene.wording());
    widgets::row_ui(ui, 32.0, |ui| {
        widgets::fitted_ui(ui, &title(scene, false), theme::bold(theme::TITLE), theme::palette(ui).ink, 40.0);
        let back = |ui: &mut Ui| buttons::icon_ui(ui, "⟲", "Back to the start").clicked();
        if *selected != scene.game.start && ui.with_layout(egui::Layout::right_to_left(egui::Align::Center), back).inner
        {
            canvas.act(Action::Select(scene.game.start.clone()));
        }
    });
    // A tree or a graph that is on show is its own board.
    if !scene.game.is_drawn() || scene.choices.picture.view() != View::Tree {
        crate::views::pictures::board::selection_ui(ui, canvas);
    }
    let Some(why) = scene.explanation() else { return guess_ui(ui, canvas) };
    parts_ui(ui, canvas, selected);
    ui.label(gist(scene, why));
    let reasons = wording.reasons(scene, why);
    for (reason, text) in why.reasons.iter().zip(&reasons) {
        move_ui(ui, canvas, &reason.via.to, text);
    }
    if !reasons.is_empty()
        && let Some(rest) = wording.rest(why)
    {
        ui.label(widgets::faint(ui, rest));
    }
    if scene.conceals() {
        return;
    }
    if let Some(moves @ 1..) = scene.answer(selected).and_then(|answer| answer.moves_to_end) {
        ui.label(widgets::faint(ui, format!("With best play it is over in {}.", counted(moves, "move"))));
    }
    if let Some(mex) = why.mex.as_ref()
        && scene.shows_grundy()
    {
        let near = shortened(&joined(mex.near.iter().take(30), ", "), 70);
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

/// Each part with its Grundy value, and their XOR, if that is how the position is valued.
fn parts_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, position: &Position) {
    const MOST: usize = 12;
    let scene = canvas.scene;
    let (parts, Seen::Grundy(xor)) = (scene.game.parts_of(position), scene.seen_in_full(position)) else { return };
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.label(if parts.len() > 1 { "Values:" } else { "Its Grundy value is" });
        for (place, part) in parts.iter().enumerate().take(if parts.len() > 1 { MOST } else { 0 }) {
            let label = widgets::short_label(&scene.words().label(part), part, 14);
            if widgets::token_ui(ui, scene.seen_in_full(part), &label, 27.0).clicked() {
                canvas.act(Action::Select(part.clone()));
            }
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

fn position_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, position: &Position) {
    let scene = canvas.scene;
    // Where the axis is of other games, a bare number would be taken for one of those.
    let label = if scene.axis_is_games() { scene.words().label(position) } else { scene.words().token(position) };
    let label = widgets::short_label(&label, position, 20);
    let token = widgets::position_ui(ui, scene, position, &label, [27.0, 56.0]);
    if token.on_hover_text(scene.words().describe(position)).clicked() {
        canvas.act(Action::Select(position.clone()));
    }
}

fn move_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, leaves: &Position, text: &str) {
    // A long sentence goes on below its token.
    let layout = egui::Layout::left_to_right(egui::Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(egui::vec2(ui.available_width(), ui.spacing().interact_size.y), layout, |ui| {
        position_ui(ui, canvas, leaves);
        ui.add(egui::Label::new(text).wrap());
    });
}

/// For a hidden position: the ways to mark it, why a mark is wrong, and its moves in the rule's order.
fn guess_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(turn) = scene.explained_turn() else { return };
    ui.horizontal_wrapped(|ui| super::marking::marks_ui(ui, canvas, egui::Id::unique(super::RULE_FIELD)));
    if let Some(objection) = hints::objection(scene) {
        widgets::error_ui(ui, objection);
    }
    for via in turn.each_move().take(12) {
        let text = match scene.wording().earnings(&via) {
            Some(earnings) => format!("{}: {earnings}", scene.words().tell(&via)),
            None => scene.words().name_of(&via).unwrap_or_else(|| "one move away".into()),
        };
        move_ui(ui, canvas, &via.to, &text);
    }
}
