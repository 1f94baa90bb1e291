//! Boards that are made of a position alone: a piece on a grid, or a label with its moves.

use super::Open;
use super::buttons::{MOST_BUTTONS, MoveButton, buttons_ui};
use crate::game::{Move, MoveName, Position, Turn};
use crate::model::Scene;
use crate::model::loading::Labels;
use crate::text::prose::{capitalized, shortened};
use crate::views::kit::brush::Brush;
use crate::views::kit::{camera, readout, widgets};
use eframe::egui::{self, Align2, FontId, Rect, Ui, Vec2, vec2};

/// A grid with smaller cells than this cannot be clicked.
const SMALLEST_CELL: f32 = 5.0;

pub fn piece_ui(ui: &mut Ui, scene: &Scene, open: Open<'_>) -> Option<MoveName> {
    let moves: Vec<Move> = scene.turn_in_play().into_iter().flat_map(|turn| turn.each_move()).collect();
    let played = &scene.play.current.positions;
    let pairs = played.iter().chain(moves.iter().map(|via| &via.to)).map(Position::pair);
    let counts = pairs
        .into_iter()
        .try_fold([3, 3], |counts, pair| Some([counts[0].max(pair?[0] + 1), counts[1].max(pair?[1] + 1)]));
    let room = Rect::from_min_max(ui.cursor().min + vec2(70.0, 6.0), ui.max_rect().max - vec2(70.0, 22.0));
    let size = counts.map_or(0.0, |counts: [u64; 2]| {
        (room.width() / counts[0] as f32).min(room.height() / counts[1] as f32).min(72.0)
    });
    let (Some(counts), SMALLEST_CELL..) = (counts, size) else { return label_ui(ui, scene, open) };
    let area = Rect::from_center_size(room.center(), vec2(counts[0] as f32, counts[1] as f32) * size);
    let rect_of = |[x, y]: [u64; 2]| {
        Rect::from_min_size(area.left_bottom() + vec2(x as f32, -1.0 - y as f32) * size, Vec2::splat(size))
    };
    let brush = Brush::new(ui, ui.max_rect());
    let palette = brush.palette;
    brush.fill(area, palette.panel);
    for (axis, (param, _)) in scene.game.main_integers().take(2).enumerate() {
        let every = ((brush.ems(&counts[axis].to_string()) * 14.0 + 10.0) / size).ceil() as usize;
        for n in 0..=counts[axis] {
            let corner =
                area.left_bottom() + if axis == 0 { vec2(n as f32, 0.0) } else { vec2(0.0, -(n as f32)) } * size;
            brush.painter.line_segment(
                [corner, corner + if axis == 0 { vec2(0.0, -area.height()) } else { vec2(area.width(), 0.0) }],
                (1.0, palette.rule),
            );
            if n < counts[axis] && (n as usize).is_multiple_of(every) {
                let (offset, anchor) =
                    [(vec2(size / 2.0, 4.0), Align2::CENTER_TOP), (vec2(-6.0, -size / 2.0), Align2::RIGHT_CENTER)]
                        [axis];
                brush.text(corner + offset, anchor, &n.to_string(), 14.0, palette.ink);
            }
        }
        let (at, anchor) = [
            (area.right_bottom() + vec2(10.0, 3.0), Align2::LEFT_TOP),
            (area.left_center() - vec2(34.0, 0.0), Align2::RIGHT_CENTER),
        ][axis];
        brush.heavy(at, anchor, &shortened(&param.key, 6), 15.0, palette.ink);
    }

    let surface = camera::surface(ui, area);
    let mut chosen = None;
    for (via, rect) in
        moves.iter().filter(|via| open.allows(via.name)).filter_map(|via| Some((via, rect_of(via.to.pair()?))))
    {
        brush.painter.rect_filled(rect.shrink(size * 0.06), size * 0.15, palette.accent_wash);
        brush.painter.circle_filled(rect.center(), size * 0.12, palette.accent);
        if readout::pointer(&surface).is_some_and(|pointer| rect.contains(pointer)) {
            brush.outline(rect.shrink(1.0), 2.0, palette.accent);
            readout::show(&surface, capitalized(&scene.words().tell(via)));
            chosen = surface.clicked().then_some(via.name);
        }
    }
    let centres: Vec<_> = played.iter().filter_map(Position::pair).map(|pair| rect_of(pair).center()).collect();
    for (turn, step) in centres.windows(2).enumerate().filter(|(_, step)| step[0] != step[1]) {
        let short_of = (step[1] - step[0]).normalized() * if turn + 2 == centres.len() { size * 0.35 } else { 0.0 };
        let colour = palette.players[scene.play.current.side_at(turn)];
        brush.bowed_arrow(step[0], step[1] - short_of, Vec2::ZERO, (2.5, colour).into());
    }
    brush.painter.circle_filled(*centres.last()?, (size * 0.36).max(4.0), palette.ink);
    chosen
}

type Board = Vec<Vec<char>>;

fn board_of(label: &str) -> Board {
    label.trim_end().lines().take(60).map(|line| line.chars().take(160).collect()).collect()
}

/// The cells in which two boards differ, in reading order.
fn changes(before: &Board, after: &Board) -> Vec<[usize; 2]> {
    let letter = |board: &Board, [y, x]: [usize; 2]| board.get(y).and_then(|line| line.get(x)).copied().unwrap_or(' ');
    let width = before.iter().chain(after).map(Vec::len).max().unwrap_or_default();
    let cells = (0..before.len().max(after.len())).flat_map(|y| (0..width).map(move |x| [y, x]));
    cells.filter(|&cell| letter(before, cell) != letter(after, cell)).collect()
}

/// A cell plays the move that changes it alone, or the only move that changes it, or else the one whose changes begin
/// there, if that is clear.
fn moves_by_cell(labels: &[String], board: &Board) -> Vec<([usize; 2], usize)> {
    let changed: Vec<Vec<[usize; 2]>> = labels.iter().map(|label| changes(board, &board_of(label))).collect();
    let is_clear = |place: usize| {
        let rivals = changed.iter().filter(|other| other.first() == changed[place].first());
        rivals.filter(|other| changed[place].len() > 1 || other.len() == 1).count() == 1
    };
    let is_own = |cell: &&[usize; 2]| changed.iter().filter(|other| other.binary_search(cell).is_ok()).count() == 1;
    let cell_of = |place: usize| {
        changed[place]
            .iter()
            .take(4)
            .find(is_own)
            .or_else(|| if is_clear(place) { changed[place].first() } else { None })
    };
    (0..changed.len()).filter_map(|place| Some((*cell_of(place)?, place))).collect()
}

/// Returns the place of the move whose cell was clicked.
fn cells_ui(ui: &mut Ui, room: Rect, board: &Board, playable: &[([usize; 2], usize)]) -> Option<usize> {
    let counts = vec2(board.iter().map(Vec::len).max().unwrap_or(1).max(1) as f32, board.len().max(1) as f32);
    // A board with spaces between its cells gets square ones.
    let is_spaced = board.iter().all(|line| line.iter().skip(1).step_by(2).all(|&letter| letter == ' '));
    let aspect = if is_spaced { 0.5 } else { 0.62 };
    let height = (room.height() / counts.y).min(room.width() / ((counts.x + 1.0) * aspect)).min(110.0);
    let cell = vec2(height * aspect, height);
    let corner = room.center() - cell * counts / 2.0;
    let rect_of = |[y, x]: [usize; 2]| {
        Rect::from_center_size(
            corner + cell * vec2(x as f32 + 0.5, y as f32 + 0.5),
            if is_spaced { Vec2::splat(height) } else { cell },
        )
        .shrink(height * 0.03)
    };
    let brush = Brush::new(ui, room);
    let mut clicked = None;
    for (at, letter) in
        board.iter().enumerate().flat_map(|(y, line)| line.iter().enumerate().map(move |(x, &letter)| ([y, x], letter)))
    {
        let place = playable.iter().find(|(cell, _)| *cell == at).map(|&(_, place)| place);
        if let Some(place) = place {
            let response = ui.interact(rect_of(at), ui.scope_id().with(at), egui::Sense::CLICK);
            let name = format!("Row {}, column {}", at[0] + 1, at[1] / (1 + usize::from(is_spaced)) + 1);
            widgets::name(&response, egui::Role::Button, &name);
            brush.painter.rect_filled(rect_of(at), height * 0.1, brush.palette.accent_wash);
            if response.hovered() {
                brush.outline(rect_of(at), 2.0, brush.palette.accent);
            }
            clicked = clicked.or(response.clicked().then_some(place));
        } else if is_spaced && letter != ' ' {
            brush.painter.rect_filled(rect_of(at), height * 0.1, brush.palette.panel);
        }
        // A full stop stands for an empty cell, and would sit at its foot.
        let letter = if letter == '.' { '·' } else { letter };
        let font = FontId::monospace((height * 0.72).floor().max(6.0));
        brush.painter.text(rect_of(at).center(), Align2::CENTER_CENTER, letter, font, brush.palette.ink);
    }
    clicked
}

pub fn label_ui(ui: &mut Ui, scene: &Scene, open: Open<'_>) -> Option<MoveName> {
    let position = scene.play.position();
    let labels = scene.computed.shown::<Labels>().filter(|labels| labels.position == *position);
    let (own, of_moves) =
        labels.map_or((None, &[][..]), |labels| (labels.of_pieces.first().map(String::as_str), &labels.of_moves));
    let turn = scene.turn_in_play();
    let moves: Vec<Move> = turn.into_iter().flat_map(Turn::each_move).take(MOST_BUTTONS.max(of_moves.len())).collect();
    let is_of_words = |letter: char| letter == ',' || (letter.is_lowercase() && letter != 'x' && letter != 'o');
    let board = own.filter(|label| label.trim_end().contains('\n') || !label.contains(is_of_words)).map(board_of);
    let playable = board.as_ref().map(|board| moves_by_cell(of_moves, board)).unwrap_or_default();
    let needs_buttons = playable.len() < moves.len();
    let share = match board {
        None => 0.4,
        Some(_) if needs_buttons => 0.6,
        Some(_) => 1.0,
    };
    let (room, below) = ui.available_rect_before_wrap().split_top_bottom_at_fraction(share);
    let mut chosen = None;
    if let Some(board) = &board {
        let playable = if open.0.is_some() { &playable[..] } else { &[] };
        chosen = cells_ui(ui, room, board, playable).and_then(|place| moves.get(place)).map(|via| via.name);
    } else if !scene.computed.is_working_on::<Labels>() {
        let (brush, text) = (Brush::new(ui, room), shortened(own.unwrap_or(&scene.words().label(position)), 120));
        let size = (room.width() / brush.ems(&text).max(1.0)).min(room.height() * 0.7).clamp(10.0, 110.0);
        brush.heavy(room.center(), Align2::CENTER_CENTER, &text, size, brush.palette.ink);
    }
    if needs_buttons {
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(below.with_min_y(below.top() + 6.0)));
        if scene.words().sign(moves[0].name).is_empty() {
            ui.label(widgets::faint(ui, "Go to:"));
        }
        let button = |(place, via): (usize, &Move)| MoveButton::of(scene, via, of_moves.get(place).map(String::as_str));
        let buttons = moves.iter().enumerate().take(MOST_BUTTONS).map(button).collect();
        chosen = buttons_ui(ui, buttons, turn.map_or(0, Turn::move_count), open).or(chosen);
    }
    chosen
}
