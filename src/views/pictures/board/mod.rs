//! The board on which a game is played: its status, its entry, and what the players see.

mod hand;
mod points;
mod table;
mod tray;
mod worth;

use crate::explain::typed::amounts;
use crate::game::{MoveName, Turn};
use crate::model::offers::Offers;
use crate::model::pictures::board;
use crate::model::play::{self, HINT_STEPS, Mover};
use crate::model::{Action, Choice, Picture, Scene, hints};
use crate::views::PLAIN;
use crate::views::kit::{buttons, piles, theme, widgets};
use crate::views::{Canvas, Drawing, Medium, panels};
use eframe::egui::{self, RichText, Ui};
use table::Table;

pub(super) const DRAWING: Drawing =
    Drawing { draw: board_ui, controls: controls_ui, caption, legend: worth::legend, ..PLAIN };

const FIELD_WIDTH: f32 = 216.0;

fn play(canvas: &mut Canvas<'_>, action: play::Action) {
    canvas.act(Action::Play(action));
}

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let game = &canvas.scene.play;
    let can_hint = !scene.conceals() && game.current.result.is_none() && game.hints_given < HINT_STEPS;
    for (icon, label, enabled, action) in [
        ("↶", "Undo", !game.current.moves.is_empty(), play::Action::Undo),
        ("↷", "Redo", game.can_redo(), play::Action::Redo),
        ("⟲", "Restart", true, play::Action::Restart),
        ("✦", if game.hints_given == 0 { "Hint" } else { "Next hint" }, can_hint, play::Action::Hint),
    ] {
        if ui.add_enabled(enabled, buttons::quiet(format!("{icon} {label}"))).accessible_name(label).clicked() {
            play(canvas, action);
        }
    }
    if !scene.conceals() {
        widgets::switch_ui(ui, canvas, "Colour the moves", scene.choices.colours_moves, Choice::ColourMoves)
            .on_hover_text("Show on the board what each move leaves");
    }
    if scene.game.offers.piles.is_some() {
        piles::stripes_ui(ui, canvas);
    }
}

fn caption(scene: &Scene) -> String {
    let game = &scene.play;
    let words = scene.words();
    let last = game.current.moves.last().map(|via| {
        format!("Last move, by {}: {}. ", game.name_at(&game.current, game.current.moves.len() - 1), words.tell(via))
    });
    let board = scene.board(game.position());
    let stripes = match board.as_ref().and_then(|board| board.row()) {
        Some(row) if scene.choices.sheet.stripes => format!(" {}", piles::stripes_sentence(&row.piles, &row.left)),
        _ => String::new(),
    };
    format!("{}Now: {}.{stripes}", last.unwrap_or_default(), words.describe(game.position()))
}

fn board_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let game = &canvas.scene.play;
    if !scene.is_solved() {
        return widgets::waiting_ui(ui, scene);
    }

    let turn = scene.turn_in_play().filter(|turn| !turn.is_over() && !game.computer_is_to_move());
    let typed = status_ui(ui, canvas, turn);
    // A phone has no room for the hint beside the status.
    if widgets::is_slim(ui) && !scene.conceals() {
        widgets::row_ui(ui, 32.0, |ui| hint_ui(ui, scene));
    }
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(ui.available_rect_before_wrap()));
    if scene.game.keeps_totals() {
        points::points_ui(&mut ui, scene);
    }
    if let Some(slip) = scene.game.boards().atlas().and_then(|atlas| atlas.slip()) {
        widgets::error_ui(&mut ui, slip);
    }
    let Some(offers) = scene.computed.shown::<Offers>() else { return widgets::waiting_ui(&mut ui, scene) };
    // The last board stays until the next is drawn.
    let is_open = turn.is_some() && offers.position == *game.position();
    let table =
        Table { offers, record: Some(&game.current), is_open, has_colours: worth::is_shown(scene), is_small: false };
    let pointed = table.ui(&mut ui, canvas);
    if let Some(offer) = pointed
        && game.current.moves.is_empty()
        && scene.asked.as_ref() == Some(&offers.position)
    {
        canvas.act(Action::Answer(offer.told.clone()));
    }
    if let Some(via) = pointed.map(|offer| offer.via.name).or(typed) {
        play(canvas, play::Action::Move(via));
    }
}

fn hint_ui(ui: &mut Ui, scene: &Scene) {
    if let Some(hint) = hints::hint(scene) {
        let hint = format!("Hint {} of {HINT_STEPS}: {hint}", scene.play.hints_given);
        widgets::fitted_ui(ui, &hint, egui::FontId::proportional(theme::LARGE), theme::palette(ui).accent, 0.0);
    }
}

/// The position that a lesson asks about. A move on it is the answer.
pub fn question_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let Some(offers) = board::asked(canvas.scene) else { return };
    ui.label(widgets::strong("Answer on the board"));
    if let Some(offer) =
        (Table { offers, record: None, is_open: true, has_colours: false, is_small: false }).ui(ui, canvas)
    {
        canvas.act(Action::Answer(offer.told.clone()));
    }
}

/// The selection's board in the side panel. A move on it selects what it leaves.
pub fn selection_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    const HEIGHT: f32 = 140.0;
    let scene = canvas.scene;
    let rect = egui::Rect::from_min_size(ui.cursor().min, egui::vec2(ui.available_width(), HEIGHT));
    let table = |offers| Table { offers, record: None, is_open: true, has_colours: false, is_small: true };
    let Some(table) = board::selected(scene).map(table).filter(|table| table.fits_small(ui, rect)) else {
        return widgets::board_ui(ui, scene, &scene.choices.selected, 104.0);
    };
    let made = table.ui(&mut ui.new_child(egui::UiBuilder::new().id_salt("selection").max_rect(rect)), canvas);
    canvas.actions.extend(made.map(|offer| Action::Select(offer.via.to.clone())));
    ui.advance_cursor_after_rect(rect);
}

/// Returns the move that was typed.
fn status_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, turn: Option<&Turn>) -> Option<MoveName> {
    let scene = canvas.scene;
    let game = &canvas.scene.play;
    let status = match game.current.result {
        Some(winner) => scene.wording().result(scene, &game.current, winner),
        None if game.current.moves.is_empty() && scene.turn_in_play().is_some_and(Turn::is_over) => {
            "There is no move to make. Choose a larger game.".into()
        }
        None => format!("{} to move", game.name(game.side_to_move())),
    };
    let side = game.current.result.map_or(Some(game.side_to_move()), |winner| winner);
    let colour = side.map_or(theme::palette(ui).ink, |side| theme::palette(ui).players[side]);
    let (is_slim, has_entry) = (widgets::is_slim(ui), canvas.medium == Medium::Window && game.current.result.is_none());
    let headline_ui = |ui: &mut Ui| {
        ui.label(RichText::new(status).font(theme::bold(if is_slim { 21.0 } else { 26.0 })).color(colour));
        if game.current.result.is_some() && canvas.medium == Medium::Window {
            if ui.add(buttons::primary(ui, "Play again")).clicked() {
                play(canvas, play::Action::Restart);
            }
            if ui.button("Review this game").clicked() {
                canvas.act(Action::Show(Picture::Review));
            }
        } else if game.hints_given > 0 && !scene.conceals() && !is_slim {
            hint_ui(ui, scene);
        } else if let Some((last, &mover)) = game.current.moves.last().zip(game.current.movers.last())
            && mover != Mover::Person
            && !is_slim
        {
            let (name, chosen) = (game.name_of(1, true), scene.words().tell(last));
            let told = if mover == Mover::Guesser {
                format!("{name} could not work the position out, and guessed: {chosen}.")
            } else {
                format!("{name} chose to {chosen}.")
            };
            widgets::fitted_ui(ui, &told, egui::FontId::proportional(theme::LARGE), theme::palette(ui).ink, 0.0);
        }
    };
    if !has_entry && is_slim {
        ui.horizontal_wrapped(headline_ui);
        return None;
    }
    // It keeps its height, so that the board does not jump from turn to turn.
    let full = ui.available_rect_before_wrap();
    let row = full.with_max_y(full.top() + if is_slim { 30.0 } else { 46.0 });
    let entry = if has_entry { FIELD_WIDTH.min(row.width() * 0.46) + 16.0 } else { 0.0 };
    let (left, right) = row.split_left_right_at_x(row.right() - entry);
    let layout = egui::Layout::left_to_right(egui::Align::Center);
    headline_ui(&mut ui.new_child(egui::UiBuilder::new().id_salt("status").max_rect(left).layout(layout)));
    ui.advance_cursor_after_rect(row);
    let right = egui::UiBuilder::new().id_salt("entry").max_rect(right.shrink(2.0)).layout(layout);
    if has_entry { entry_ui(&mut ui.new_child(right), scene, turn) } else { None }
}

/// The keyboard's way to move.
fn entry_ui(ui: &mut Ui, scene: &Scene, turn: Option<&Turn>) -> Option<MoveName> {
    let read = |text: &str| {
        let turn = turn.ok_or_else(|| crate::error::bad_input!("It is not your turn."))?;
        amounts::read_move(text, &scene.game, scene.counting(), scene.play.position(), turn).map(|via| via.name)
    };
    let id = egui::Id::unique(panels::MOVE_FIELD);
    // What was refused at one position is of no use at the next.
    let now = (scene.play.changes, scene.game.spec.kind.name.clone());
    let before =
        ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id.with("changes"), now.clone()), now.clone()));
    if before.1 != now.1 || (before.0 != now.0 && widgets::has_fault(ui.ctx(), id)) {
        widgets::clear_entry(ui.ctx(), id);
    }
    let prompt = format!("Type {}", scene.game.move_prompt(scene.counting()));
    let typed = widgets::checked_entry_ui(ui, id, "Your move", &prompt, ui.available_width() - 12.0, read);
    if typed.is_some() {
        ui.memory_mut(|memory| memory.request_focus(id));
    }
    typed
}
