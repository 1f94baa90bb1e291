//! The board on which a game is played: stones, tiles, or a number with its divisors.

use crate::game::{Amounts, Board, MoveName, Pool, Turn};
use crate::model::play::{self, HINT_STEPS, Opponent};
use crate::model::{Action, Picture, Scene, hints, typed_move};
use crate::text::prose::{capitalized, counted, grouped};
use crate::views::kit::brush::Brush;
use crate::views::kit::{legend, theme, widgets};
use crate::views::{Canvas, Drawing, Medium, panels};
use eframe::egui::{self, Align2, Button, Rect, RichText, Sense, Stroke, Ui, vec2};

pub(super) const DRAWING: Drawing = Drawing { draw: board_ui, controls: controls_ui, caption, legend: legend::none };

const MOST_STONES_DRAWN: u64 = 120;
/// With several heaps, each has one row.
const MOST_IN_A_ROW: u64 = 20;
const MOST_TILES: u64 = 40;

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
    let (scene, game) = (canvas.scene, &canvas.scene.play);
    let can_hint = !scene.secrets.conceal() && game.current.result.is_none() && game.hints_given < HINT_STEPS;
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
}

fn caption(scene: &Scene) -> String {
    let game = &scene.play;
    let words = scene.words();
    let last =
        game.current.moves.last().map(|&via| {
            format!("Last move, by {}: {}. ", game.name(1 - game.side_to_move()), words.describe_move(via))
        });
    let is_cut = scene.game.offers.parts.is_some() && game.position().0.iter().any(|&heap| heap > MOST_IN_A_ROW);
    let cut = if is_cut { format!(" Only the top {MOST_IN_A_ROW} stones of a heap are shown.") } else { String::new() };
    format!("{}Now: {}.{cut}", last.unwrap_or_default(), words.describe(game.position()))
}

fn board_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, game) = (canvas.scene, &canvas.scene.play);
    if !scene.is_solved() {
        return widgets::waiting_ui(ui, &scene.computed.analysis);
    }
    status_ui(ui, canvas);
    let open = Open(scene.turn_in_play().filter(|turn| !turn.is_over() && !game.computer_is_to_move()));
    let board = scene.game.board(game.position());
    let mut chosen = None;
    let area = widgets::above_ui(ui, |ui| {
        if let Some(hint) = hints::hint(scene) {
            ui.label(
                RichText::new(format!("Hint {} of {HINT_STEPS}: {hint}", game.hints_given))
                    .size(18.0)
                    .color(theme::palette(ui).accent),
            );
        }
        if canvas.medium == Medium::Window {
            chosen = entry_ui(ui, scene, &board, open).or(chosen);
        }
    });
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(area));
    let on_board = match &board {
        Board::Stones(heaps) => stones_ui(&mut ui, scene, heaps, open),
        Board::Tiles(pool) => tiles_ui(&mut ui, pool, open),
        Board::Label => label_ui(&mut ui, scene, open),
    };
    chosen.or(on_board).into_iter().for_each(|via| play(canvas, play::Action::Move(via)));
}

fn status_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, game) = (canvas.scene, &canvas.scene.play);
    let status = match game.current.result {
        Some(Some(winner)) => format!("{} won!", game.name(winner)),
        Some(None) => "Nobody won.".into(),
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
        } else if let Some(&last) =
            game.current.moves.last().filter(|_| game.opponent != Opponent::Person && !game.computer_is_to_move())
        {
            let chosen = scene.words().describe_move(last);
            let told = if game.current.guesses.contains(&(game.current.moves.len() - 1)) {
                format!("{} could not work the position out, and guessed: {chosen}.", game.name(1))
            } else {
                format!("{} chose to {chosen}.", game.name(1))
            };
            ui.label(RichText::new(told).size(18.0));
        }
    });
}

/// The keyboard's way to move, and for one heap a button for each of the first amounts.
fn entry_ui(ui: &mut Ui, scene: &Scene, board: &Board, open: Open<'_>) -> Option<MoveName> {
    let chosen = ui.horizontal_wrapped(|ui| {
        let several = scene.play.position().0.len() > 1 && matches!(board, Board::Stones(_));
        let read = |text: &str| {
            let turn = open.0.ok_or_else(|| crate::error::bad_input!("It is not your turn."))?;
            typed_move::read_move(text, &scene.game, turn).map(|via| via.name)
        };
        let id = egui::Id::unique(panels::MOVE_FIELD).with(ui.is_sizing_pass());
        let typed = widgets::checked_entry_ui(
            ui,
            id,
            "Your move",
            if several { "2 from 1, then Enter" } else { "Type a move, then Enter" },
            200.0,
            read,
        );
        if typed.is_some() {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let offered = open
            .0
            .into_iter()
            .flat_map(Turn::each_move)
            .map(|via| via.name)
            .take(if matches!(board, Board::Stones(_)) && !several { 6 } else { 0 });
        let clicked = offered.filter(|&via| ui.button(capitalized(&scene.words().describe_move(via))).clicked()).last();
        typed.or(clicked)
    });
    chosen.inner
}

/// A stone is picked up with all those to its right.
fn stones_ui(ui: &mut Ui, scene: &Scene, heaps: &[u64], open: Open<'_>) -> Option<MoveName> {
    let (area, start) = (ui.max_rect(), &scene.game.start);
    let largest = start.0.iter().copied().max().unwrap_or_default().clamp(1, MOST_STONES_DRAWN);
    let (label_width, shown) =
        (if heaps.len() > 1 { 130.0 } else { 0.0 }, if heaps.len() > 1 { largest.min(MOST_IN_A_ROW) } else { largest });
    let columns = if heaps.len() > 1 || shown <= 10 {
        shown
    } else if shown <= 50 {
        10
    } else {
        20
    };
    let rows = shown.div_ceil(columns);
    let heading = if heaps.len() > 1 { 0.0 } else { 36.0 };
    let pitch = ((area.width() - label_width - 16.0) / columns as f32)
        .min((area.height() - heading) / (rows * heaps.len() as u64) as f32)
        .clamp(26.0, 96.0);
    let mut chosen = None;
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(((area.height() - heading - pitch * (rows * heaps.len() as u64) as f32) / 2.0).max(0.0));
        for (heap, &stones) in heaps.iter().enumerate() {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), heading + pitch * rows as f32), Sense::CLICK);
            if !ui.is_rect_visible(rect) {
                continue;
            }
            let brush = Brush::new(ui, rect);
            let left = rect.left() + label_width + (rect.width() - label_width - pitch * columns as f32) / 2.0;
            // Of a large heap, only the top is on the table.
            let (drawn, places) = (stones.min(shown), start.0[heap].min(shown));
            let more = if drawn < stones { format!(" (the top {drawn} are shown)") } else { String::new() };
            if heaps.len() > 1 {
                let label = Rect::from_x_y_ranges(left - label_width..=left - 6.0, rect.y_range());
                brush.fitted(
                    label,
                    &crate::text::prose::shortened(&format!("heap {}: {stones}", heap + 1), 17),
                    18.0,
                    brush.palette.ink,
                );
            } else {
                brush.heavy(
                    rect.center_top(),
                    Align2::CENTER_TOP,
                    &(counted(stones, "stone") + &more),
                    22.0,
                    brush.palette.ink,
                );
            }
            let centre = |index: u64| {
                egui::pos2(
                    left + ((index % columns) as f32 + 0.5) * pitch,
                    rect.top() + heading + ((index / columns) as f32 + 0.5) * pitch,
                )
            };
            let hovered = response
                .hover_pos()
                .and_then(|at| (0..drawn).find(|&index| (centre(index) - at).abs().max_elem() <= pitch / 2.0));
            let lifted =
                hovered.map(|index| MoveName { part: heap, number: drawn - index }).filter(|&via| open.allows(via));
            for index in 0..places {
                let is_lifted = lifted.is_some_and(|via| index >= drawn - via.number);
                let (fill, outline) = if index >= drawn {
                    (brush.palette.paper, brush.palette.rule)
                } else if is_lifted {
                    (brush.palette.accent_wash, brush.palette.accent)
                } else {
                    (brush.palette.faint, brush.palette.ink)
                };
                brush.painter.circle(
                    centre(index),
                    pitch * 0.4,
                    fill,
                    Stroke::new(if is_lifted { 3.0 } else { 1.5 }, outline),
                );
            }
            if let Some(via) = lifted {
                widgets::readout(&response, capitalized(&scene.words().describe_move(via)));
                chosen = chosen.or(response.clicked().then_some(via));
            } else if let Some(index) = hovered.filter(|_| open.0.is_some()) {
                widgets::readout(&response, format!("The rules do not let you take {}", drawn - index));
            }
        }
    });
    chosen
}

fn tiles_ui(ui: &mut Ui, pool: &Pool, open: Open<'_>) -> Option<MoveName> {
    ui.add_space(ui.available_height() * 0.08);
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 84.0), Sense::hover());
    let (brush, bar, sum) =
        (Brush::new(ui, rect), rect.with_min_y(rect.top() + 34.0).shrink(2.0), pool.total - pool.remaining);
    let progress = match pool.remaining {
        0 => format!("{} is reached", grouped(pool.total)),
        left => format!("Sum {} of {}: {} to go", grouped(sum), grouped(pool.total), grouped(left)),
    };
    brush.fitted(rect.with_max_y(rect.top() + 30.0), &progress, 22.0, brush.palette.ink);
    brush.painter.rect_filled(bar, 8.0, brush.palette.raised);
    brush.painter.rect_filled(
        bar.with_max_x(bar.left() + bar.width() * (sum as f64 / pool.total.max(1) as f64) as f32),
        8.0,
        brush.palette.accent,
    );
    for unit in (1..pool.total).take_while(|_| pool.total <= 110) {
        brush.painter.vline(
            bar.left() + bar.width() * unit as f32 / pool.total as f32,
            bar.y_range(),
            Stroke::new(if unit % 10 == 0 { 3.0 } else { 1.0 }, brush.palette.paper),
        );
    }
    ui.add_space(14.0);
    let tiles = Amounts::UpTo(pool.max.min(MOST_TILES));
    let tile = |number: u64| MoveButton {
        name: MoveName::of(number),
        text: grouped(number),
        spoken: format!("Pick {number}"),
        is_used: pool.used.contains(&number),
    };
    buttons_ui(ui, tiles.iter().map(tile).collect(), pool.max, open)
}

fn label_ui(ui: &mut Ui, scene: &Scene, open: Open<'_>) -> Option<MoveName> {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), ui.available_height() * 0.45), Sense::hover());
    let (brush, text) = (Brush::new(ui, rect), scene.words().label(scene.play.position()));
    brush.heavy(
        rect.center(),
        Align2::CENTER_CENTER,
        &text,
        (rect.width() / crate::views::kit::brush::ems(&text)).min(rect.height() * 0.75).min(120.0),
        brush.palette.ink,
    );
    let turn = scene.turn_in_play()?;
    let words = scene.words();
    let button = |name: MoveName| MoveButton {
        name,
        text: words.sign(name),
        spoken: capitalized(&words.describe_move(name)),
        is_used: false,
    };
    let buttons = turn.each_move().take(MOST_TILES as usize).map(|via| button(via.name)).collect();
    buttons_ui(ui, buttons, turn.move_count(), open)
}

struct MoveButton {
    name: MoveName,
    text: String,
    /// For screen readers.
    spoken: String,
    is_used: bool,
}

/// Large buttons for the first of `total` moves.
fn buttons_ui(ui: &mut Ui, buttons: Vec<MoveButton>, total: u64, open: Open<'_>) -> Option<MoveName> {
    let count = buttons.len() as u64;
    let size = if count <= 20 { 68.0f32.min(ui.available_width() / 10.0 - 8.0) } else { 46.0 };
    let mut chosen = None;
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.horizontal_wrapped(|ui| {
            ui.add_space(((ui.available_width() - count as f32 * (size + 8.0)) / 2.0 - 20.0).max(0.0));
            for MoveButton { name: via, text, spoken, is_used } in buttons {
                let button = Button::new(RichText::new(text).font(theme::bold((size * 0.38).floor())))
                    .min_size(vec2(size, size))
                    .wrap_mode(egui::TextWrapMode::Extend);

                let button = button.frame_when_inactive(!is_used).sense(if open.allows(via) {
                    Sense::click()
                } else {
                    Sense::hover()
                });
                let response = ui.add(button).accessible_name(spoken);
                if is_used {
                    ui.painter().line_segment(
                        [response.rect.shrink(12.0).left_bottom(), response.rect.shrink(12.0).right_top()],
                        Stroke::new(2.0, theme::palette(ui).faint),
                    );
                }
                chosen = chosen.or(response.clicked().then_some(via));
            }
            if total > count {
                ui.label(format!("and {} more: type one below", grouped(total - count)));
            }
        });
    });
    chosen
}
