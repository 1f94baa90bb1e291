//! Each move of one part as the parts that it leaves, their values and their XOR; and the mex that results.

use crate::explain::listing::Mark;
use crate::game::{Move, Position};
use crate::model::pictures::sheets::moves_of_part;
use crate::model::{Action, Scene, Seen};
use crate::text::prose::{capitalized, shortened};
use crate::views::Canvas;
use crate::views::kit::brush::{Brush, ems, letter};
use crate::views::kit::{readout, widgets};
use eframe::egui::{self, Align2, Rect, Sense, Ui, vec2};

/// A move that leaves more parts shows only these.
const MOST_PIECES: usize = 4;
/// The heights that a card may have. The largest at which all fit is taken.
const HEIGHTS: [f32; 4] = [66.0, 56.0, 48.0, 42.0];

fn label(scene: &Scene, part: &Position) -> String {
    shortened(&scene.words().label(part), 26)
}

fn xor_of(scene: &Scene, via: &Move) -> Option<u64> {
    via.pieces().iter().try_fold(0, |xor, piece| Some(xor ^ scene.grundy(piece)?))
}

/// In heights of its card.
fn piece_width(ui: &Ui, scene: &Scene, piece: &Position) -> f32 {
    (ems(ui, &label(scene, piece)) * 0.3 + 0.25).max(0.72)
}

const SIGN: f32 = 0.4;

fn card_width(ui: &Ui, scene: &Scene, via: &Move) -> f32 {
    let pieces: f32 = via.pieces().iter().take(MOST_PIECES).map(|piece| piece_width(ui, scene, piece) + SIGN).sum();
    let xor = ems(ui, &xor_of(scene, via).unwrap_or_default().to_string()) * 0.45;
    pieces.max(0.72 + SIGN) + if via.pieces().len() > MOST_PIECES { 0.5 } else { 0.0 } + xor + 0.3
}

pub fn mex_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, part: &Position) {
    let scene = canvas.scene;
    let Some(moves) = &moves_of_part(scene, part) else { return };
    let name = scene.words().describe(part);
    let has_none = moves.is_empty() && scene.stepper().is_none();
    ui.label(widgets::strong(if has_none {
        format!("{} has no move", capitalized(&name))
    } else {
        format!("The moves of {name}")
    }));
    let area = widgets::above_ui(ui, |ui| result_ui(ui, scene, part, moves));
    let widest = moves.iter().map(|via| card_width(ui, scene, via)).fold(1.0, f32::max);
    let columns_at = |height: f32| (((area.width() - 16.0) / (widest * height + 8.0)) as usize).max(1);
    let fits = |height: &f32| moves.len().div_ceil(columns_at(*height)) as f32 * (height + 6.0) <= area.height();
    let height = HEIGHTS.into_iter().find(fits).unwrap_or(HEIGHTS[3]);
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(area));
    let (columns, card) = (columns_at(height), vec2(widest * height, height));
    let scrolled = egui::ScrollArea::vertical().auto_shrink(false).stick_to_bottom(scene.stepper().is_some());
    scrolled.show_rows(ui, height, moves.len().div_ceil(columns), |ui, rows| {
        for row in moves.chunks(columns).skip(rows.start).take(rows.len()) {
            ui.horizontal(|ui| row.iter().for_each(|via| card_ui(ui, canvas, via, card, moves.last() == Some(via))));
        }
    });
}

fn card_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, via: &Move, size: egui::Vec2, is_last: bool) {
    let scene = canvas.scene;
    let (rect, response) = ui.allocate_exact_size(size, Sense::CLICK);
    let brush = Brush::new(ui, rect.expand(2.0));
    let (palette, unit) = (brush.palette, size.y);
    let xor = xor_of(scene, via).map_or(Seen::Hidden, Seen::Grundy);
    let is_current = is_last && scene.current_line().is_some_and(|(line, _)| line.mark == Mark::Read);
    brush.painter.rect_filled(rect, 8.0, if is_current { palette.accent_wash } else { palette.panel });
    let mut left = rect.left() + unit * 0.1;
    let mut next = |width: f32| {
        left += width * unit;
        Rect::from_x_y_ranges(left - width * unit..=left, rect.y_range()).shrink2(vec2(0.0, unit * 0.07))
    };
    let shown = via.pieces().len().min(MOST_PIECES);
    for (place, piece) in via.pieces()[..shown].iter().enumerate() {
        let (token, seen) = (next(piece_width(ui, scene, piece)), scene.seen_in_full(piece));
        let ink = brush.token(token, seen);
        brush.above_and_below(token.shrink2(vec2(2.0, 0.0)), &label(scene, piece), &letter(seen), ink);
        if readout::clicked_at(&response).is_some_and(|pointer| token.contains(pointer)) {
            canvas.act(Action::Select(piece.clone()));
        }
        if place + 1 < via.pieces().len() {
            let between = next(SIGN).center() + vec2(0.0, unit * 0.17);
            brush.heavy(between, Align2::CENTER_CENTER, "⊕", unit * 0.27, palette.ink);
        }
    }
    if via.pieces().is_empty() || shown < via.pieces().len() {
        let (width, text) = if shown == 0 { (0.72, "none") } else { (0.5 - SIGN, "…") };
        brush.text(next(width).center(), Align2::CENTER_CENTER, text, (unit * 0.26).max(11.0), palette.faint);
    }
    let ink = if xor == Seen::Grundy(0) { palette.loss_text } else { palette.ink };
    let after = next(SIGN).left_center() + vec2(unit * 0.07, unit * 0.17);
    brush.heavy(after, Align2::LEFT_CENTER, &format!("= {}", letter(xor)), unit * 0.38, ink);
    let told = format!("{}: worth {}", capitalized(&scene.words().tell(via)), letter(xor));
    widgets::name(&response, egui::Role::Label, &told);
    if response.hovered() {
        readout::show(&response, told);
    }
}

/// The numbers from 0, with those that a move is worth struck out. The first that is left is the part's value.
fn result_ui(ui: &mut Ui, scene: &Scene, part: &Position, moves: &[Move]) {
    let reached: Option<Vec<u64>> = match scene.step() {
        Some(_) => scene.values_read().map(|read| read.into_iter().map(|xor| xor as u64).collect()),
        None => moves.iter().map(|via| xor_of(scene, via)).collect(),
    };
    let mex = if let Seen::Grundy(value) = scene.seen_so_far(part) { Some(value) } else { None };
    let sentence = match mex {
        Some(value) if widgets::is_slim(ui) => format!("The mex is {value}."),
        None if widgets::is_slim(ui) => "What is the mex?".into(),
        Some(value) => format!("The least that is missing, the mex, is {value}."),
        None => "Which is the least that is missing?".into(),
    };
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 38.0), Sense::hover());
    widgets::name(&response, egui::Role::Label, &sentence);
    let brush = Brush::new(ui, rect.expand(4.0));
    let palette = brush.palette;
    let mut left = rect.left();
    if let Some(reached) = reached {
        let last = reached.iter().copied().max().unwrap_or_default().max(mex.unwrap_or_default()) + 1;
        let pitch = brush.ems(&last.to_string()) * 17.0 + 22.0;
        let room = (((rect.width() - 400.0) / pitch) as u64).max(5);
        // Of a long row, the part around the mex.
        let first = (mex.unwrap_or_default() + 3).saturating_sub(room).min((last + 1).saturating_sub(room));
        for number in (first..=last).take(room as usize) {
            let cell = Rect::from_min_size(egui::pos2(left, rect.top()), vec2(pitch, rect.height())).shrink(2.5);
            let is_reached = reached.contains(&number);
            brush.painter.rect_filled(cell, 5.0, if is_reached { palette.raised } else { palette.paper });
            let text = if number == first && first > 0 { "…".into() } else { number.to_string() };
            brush.fitted(cell, &text, 18.0, if is_reached { palette.faint } else { palette.ink });
            if is_reached {
                brush
                    .painter
                    .line_segment([cell.shrink(5.0).left_bottom(), cell.shrink(5.0).right_top()], (1.2, palette.faint));
            } else if Some(number) == mex {
                brush.select(cell.shrink(1.0));
            }
            left += pitch;
        }
    }
    brush.heavy(egui::pos2(left + 12.0, rect.center().y), Align2::LEFT_CENTER, &sentence, 18.0, palette.ink);
}
