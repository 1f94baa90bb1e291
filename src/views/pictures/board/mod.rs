//! The board on which a game is played: its status, its entry, and what the players see.

mod buttons;
mod parts;
mod pins;
mod plain;
mod row;
mod stones;
mod track;

use crate::explain::typed::amounts;
use crate::game::{Board, MoveName, Turn};
use crate::model::loading::Labels;
use crate::model::play::{self, HINT_STEPS, Mover};
use crate::model::{Action, Picture, Scene, hints};
use crate::text::prose::capitalized;
use crate::views::kit::{legend, piles, theme, widgets};
use crate::views::{Canvas, Drawing, Medium, panels};
use eframe::egui::{self, Button, RichText, Ui};
use stones::MOST_IN_A_ROW;

pub(super) const DRAWING: Drawing = Drawing { draw: board_ui, controls: controls_ui, caption, legend: legend::none };

/// The moves that a person can make now.
#[derive(Clone, Copy)]
struct Open<'a>(Option<&'a Turn>);

impl Open<'_> {
    fn allows(self, name: MoveName) -> bool {
        self.0.is_some_and(|turn| turn.move_named(name).is_some())
    }
}

fn play(canvas: &mut Canvas<'_>, action: play::Action) {
    canvas.act(Action::Play(action));
}

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let game = &canvas.scene.play;
    let can_hint = !scene.conceals() && game.current.result.is_none() && game.hints_given < HINT_STEPS;
    for (label, enabled, action) in [
        ("Undo", !game.current.moves.is_empty(), play::Action::Undo),
        ("Redo", game.can_redo(), play::Action::Redo),
        ("Restart", true, play::Action::Restart),
        (if game.hints_given == 0 { "Hint" } else { "Next hint" }, can_hint, play::Action::Hint),
    ] {
        if ui.add_enabled(enabled, Button::new(label)).clicked() {
            play(canvas, action);
        }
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
    let is_cut = scene.game.offers.parts.is_some() && game.position().0.iter().any(|&heap| heap > MOST_IN_A_ROW);
    let cut = if is_cut { format!(" Only the top {MOST_IN_A_ROW} stones of a heap are shown.") } else { String::new() };
    let stripes = match piles::row(scene) {
        Some(row) if scene.choices.sheet.stripes => format!(" {}", piles::stripes_sentence(&row.piles, &row.left)),
        _ => String::new(),
    };
    format!("{}Now: {}.{cut}{stripes}", last.unwrap_or_default(), words.describe(game.position()))
}

fn board_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let game = &canvas.scene.play;
    if !scene.is_solved() {
        return widgets::waiting_ui(ui, scene);
    }
    status_ui(ui, canvas);
    let open = Open(scene.turn_in_play().filter(|turn| !turn.is_over() && !game.computer_is_to_move()));
    let board = scene.game.board(game.position());
    let mut chosen = None;
    let area = widgets::above_ui(ui, |ui| {
        if let Some(hint) = hints::hint(scene) {
            let hint = format!("Hint {} of {HINT_STEPS}: {hint}", game.hints_given);
            ui.label(RichText::new(hint).size(18.0).color(theme::palette(ui).accent));
        }
        if canvas.medium == Medium::Window {
            chosen = entry_ui(ui, scene, &board, open).or(chosen);
        }
    });
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(area));
    if scene.game.valuation().has_points() {
        row::points_ui(&mut ui, scene);
    }
    if let Some(fault) = scene.computed.fault::<Labels>() {
        widgets::error_ui(&mut ui, fault);
    }
    let on_board = match &board {
        Board::Stones(heaps) => stones::stones_ui(&mut ui, scene, heaps, open),
        Board::Tiles(pool) => buttons::tiles_ui(&mut ui, pool, open),
        &Board::Track { target } => track::track_ui(&mut ui, scene, target, open),
        Board::Pins => pins::pins_ui(&mut ui, scene, open),
        Board::Parts => parts::parts_ui(&mut ui, scene, open),
        Board::Row => row::row_ui(&mut ui, scene, open),
        Board::Piece => plain::piece_ui(&mut ui, scene, open),
        Board::Label => plain::label_ui(&mut ui, scene, open),
    };
    if let Some(via) = chosen.or(on_board) {
        play(canvas, play::Action::Move(via));
    }
}

fn status_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let game = &canvas.scene.play;
    let status = match game.current.result {
        Some(winner) => scene.wording().result(scene, &game.current, winner),
        None if game.current.moves.is_empty() && scene.turn_in_play().is_some_and(Turn::is_over) => {
            "There is no move to make. Choose a larger game.".into()
        }
        None => format!("{} to move", game.name(game.side_to_move())),
    };
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(status).font(theme::bold(26.0)));
        if game.current.result.is_some() && canvas.medium == Medium::Window {
            if ui.button("Play again").clicked() {
                play(canvas, play::Action::Restart);
            }
            if ui.button("Review this game").clicked() {
                canvas.act(Action::Show(Picture::Review));
            }
        } else if let Some((last, &mover)) = game.current.moves.last().zip(game.current.movers.last())
            && mover != Mover::Person
        {
            let (name, chosen) = (game.name_of(1, true), scene.words().tell(last));
            let told = if mover == Mover::Guesser {
                format!("{name} could not work the position out, and guessed: {chosen}.")
            } else {
                format!("{name} chose to {chosen}.")
            };
            ui.label(RichText::new(told).size(18.0));
        }
    });
}

/// The keyboard's way to move, and for one heap or a track a button for each of the first amounts.
fn entry_ui(ui: &mut Ui, scene: &Scene, board: &Board, open: Open<'_>) -> Option<MoveName> {
    let chosen = ui.horizontal_wrapped(|ui| {
        let several = scene.play.position().0.len() > 1 && matches!(board, Board::Stones(_));
        let read = |text: &str| {
            let turn = open.0.ok_or_else(|| crate::error::bad_input!("It is not your turn."))?;
            amounts::read_move(text, &scene.game, scene.counting(), scene.play.position(), turn).map(|via| via.name)
        };
        let id = egui::Id::unique(panels::MOVE_FIELD).with(ui.is_sizing_pass());
        // What was refused at one position is of no use at the next.
        let changes = scene.play.changes;
        if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(id.with("changes"), changes), changes)) != changes
            && widgets::has_fault(ui.ctx(), id)
        {
            widgets::clear_entry(ui.ctx(), id);
        }
        let prompt = format!("Type {}", scene.game.move_prompt(scene.counting()));
        let typed = widgets::checked_entry_ui(ui, id, "Your move", &prompt, 216.0, read);
        if typed.is_some() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let offered = open.0.into_iter().flat_map(Turn::each_move).map(|via| via.name).take(match board {
            Board::Stones(_) if !several => 6,
            Board::Track { .. } => 8,
            _ => 0,
        });
        let clicked = offered.filter(|&via| ui.button(capitalized(&scene.words().describe_move(via))).clicked()).last();
        typed.or(clicked)
    });
    chosen.inner
}
