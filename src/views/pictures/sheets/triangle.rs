//! The table of a row with two ends: a row for each first pile, and a column for each last one.

use super::controls::{nudge_both_ways, point_at};
use super::field::Field;
use super::tokens;
use crate::explain::leads;
use crate::game::Move;
use crate::model::sheet::{Place, Sheet, Stretches};
use crate::store::Datum;
use crate::text::prose::{sentences, signed};
use crate::views::PLAIN;
use crate::views::kit::brush::{Brush, ems};
use crate::views::kit::camera::{self};
use crate::views::kit::piles::{self, Look};
use crate::views::kit::{legend, readout, widgets};
use crate::views::pictures::sheets::controls;
use crate::views::{Canvas, Drawing, Medium, Scene};
use eframe::egui::{Align2, Rect, Response, Ui, Vec2, pos2, vec2};

pub const DRAWING: Drawing = Drawing {
    draw: triangle_ui,
    controls: piles::stripes_ui,
    tools: Some(controls::tools_ui),
    caption,
    legend: legend::with_moves,
    ..PLAIN
};

/// Heights of a cell, in points. One that would be below `SMALLEST_FIT` when all is fitted starts out at `READABLE`.
const LARGEST: f64 = 70.0;
const SMALLEST_FIT: f64 = 19.0;
const READABLE: f64 = 34.0;
/// Lower cells than this have no number, and lower than that are drawn several to a block.
const NUMBERS_FROM: f32 = 17.0;
const SMALLEST_BLOCK: f32 = 6.0;
const TOP_MARGIN: f32 = 48.0;
const MOST_ARROWS: usize = 12;

fn piles_of(scene: &Scene) -> &[Datum] {
    scene.game.offers.piles.as_ref().map_or(&[], |piles| &piles.all)
}

fn caption(scene: &Scene) -> String {
    let Some(sheet) = scene.sheet() else { return String::new() };
    let stripes = match sheet.place_of(&scene.choices.selected) {
        Some([past, first]) if scene.choices.sheet.stripes => {
            piles::stripes_sentence(piles_of(scene), &(first as usize..past as usize))
        }
        _ => String::new(),
    };
    let layout = "The cell in row i and column j is piles[i:j], which leaves j out.";
    sentences([layout, &sum_of_the_selection(scene).unwrap_or_default(), &stripes, &sheet.remark()])
}

/// "Its lead is max(1 + 221, 7 − 229) = +222."
fn sum_of_the_selection(scene: &Scene) -> Option<String> {
    let why = scene.explanation().filter(|why| (1..=4).contains(&why.turn.move_count()))?;
    let term = |via: Move| Some(leads::difference(via.gain, scene.seen(&via.to).points()?));
    let terms: Vec<String> = why.turn.each_move().map(term).collect::<Option<_>>()?;
    let lead = signed(scene.seen(&why.position).points()?);
    Some(format!("Its lead is max({}) = {lead}.", terms.join(";  ")))
}

fn lay_out(ui: &Ui, canvas: &mut Canvas<'_>, surface: &Response, piles: u64, focus: Place) -> Field {
    let area = surface.rect;
    let [width, height] = [area.width(), area.height()].map(|length| f64::from(length) / (piles as f64 + 1.0));
    let narrowest = f64::from(ems(ui, &signed(canvas.scene.largest_lead())) * 0.45 + 0.5).max(1.2);
    let fit = height.min(width / narrowest).min(LARGEST);
    // A table that fits spreads into the width that is to spare.
    let aspect = (width / fit).min(2.2).max(narrowest);
    let camera = &mut *canvas.camera;
    camera.resize(area.size());
    let gesture = camera.gesture(ui, surface, true);
    let usual = if fit >= SMALLEST_FIT { fit } else { READABLE };
    let size = camera.zoomed(&gesture, usual, fit, fit..=LARGEST * 1.3);
    let mut rulers = camera.over_plane(&gesture, area.size(), [size * aspect, size], [piles; 2], Some(focus));
    rulers.iter_mut().for_each(|ruler| ruler.has_whole_cells = canvas.medium != Medium::Window);
    camera.is_cut = (0..2).any(|side| !rulers[side].shows(area.size()[side], &(0..=piles)));
    Field { area, rulers, last: [piles; 2], runs_up: false }
}

fn token(field: &Field, place: Place) -> Rect {
    let gap = if field.cell().y < 30.0 { Vec2::splat(1.0) } else { field.cell() * vec2(0.1, 0.12) };
    field.rect(place).shrink2(gap)
}

fn triangle_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let has_failed = scene.stepper().is_some() && scene.shortfall().is_some();
    let (Some(sheet), false) = (&Stretches::of(scene), has_failed) else { return widgets::waiting_ui(ui, scene) };
    controls::recurrence_ui(ui, canvas);
    let full = ui.available_rect_before_wrap().shrink(2.0);
    let (piles, focus) = (sheet.sides()[0].top, sheet.focus().unwrap_or_default());
    let widest = piles_of(scene).iter().take(200).map(|pile| ems(ui, &piles::text(pile))).fold(1.5, f32::max);
    let index_width = ems(ui, &piles.to_string()) * 13.0 + 8.0;
    let corner = full.min + vec2(index_width + widest * 15.0 + 22.0, TOP_MARGIN);
    let surface = camera::surface(ui, Rect::from_min_max(corner, full.max - vec2(18.0, 0.0)));
    let field = lay_out(ui, canvas, &surface, piles, focus);
    let brush = Brush::new(ui, field.area.expand(2.0).with_max_x(full.right()));
    if field.cell().y >= NUMBERS_FROM {
        for place in field.visible_spots().filter(|&place| sheet.position(place).is_some()) {
            let cell = sheet.cell(place);
            brush.labelled_token(token(&field, place), cell.seen, "");
            if cell.wrong_mark.is_some() {
                tokens::cross(&brush, token(&field, place));
            }
        }
        arrows(&brush, sheet, &field, focus);
    } else {
        blocks(&brush, sheet, &field);
    }
    brush.select(token(&field, focus));
    margins(ui, scene, &field, full, index_width, focus);
    let pointed = readout::pointer(&surface).and_then(|pointer| field.spot_at(pointer));
    if let Some(place) = pointed.filter(|&place| sheet.position(place).is_some()) {
        point_at(canvas, &surface, sheet, place);
    }
    nudge_both_ways(canvas, sheet, &field);
}

/// Cells too small for their numbers. A block is shared out between its scores above 0 and those below.
fn blocks(brush: &Brush, sheet: &Stretches<'_>, field: &Field) {
    let level = (SMALLEST_BLOCK / field.cell().y).log2().ceil().max(0.0) as usize;
    let [columns, rows] = [0, 1].map(|side| field.visible(side).start() >> level..=field.visible(side).end() >> level);
    for place in rows.flat_map(|row| columns.clone().map(move |column| [column, row])) {
        let Some(sides) = sheet.block(level, place) else { continue };
        let corner = field.rect(place.map(|along| along << level)).min;
        let block = Rect::from_min_size(corner, field.cell() * (1 << level) as f32).expand(0.3);
        brush.fill(block, if sides.is_some() { brush.palette.draw } else { brush.palette.raised });
        let Some([(ahead, lead), (behind, deficit)]) = sides else { continue };
        if ahead > 0.0 {
            brush.fill(block.with_max_y(block.top() + block.height() * ahead), brush.on_the_scale(lead));
        }
        if behind > 0.0 {
            brush.fill(block.with_min_y(block.bottom() - block.height() * behind), brush.on_the_scale(deficit));
        }
    }
}

fn arrows(brush: &Brush, sheet: &dyn Sheet, field: &Field, from: Place) {
    let scene = sheet.scene();
    for via in scene.moves_in_focus(MOST_ARROWS) {
        let Some(to) = sheet.place_of(&via.to).filter(|&to| to != from) else { continue };
        let (source, target, left) = (token(field, from), token(field, to), scene.seen_so_far(&via.to));
        brush.ring(target, left);
        let stroke = brush.arrow_stroke(sheet.cell(from).seen.is_reached_by(via.gain, left));
        let bow = if (from[0] - from[1]).abs_diff(to[0] - to[1]) == 1 { 16.0 } else { 22.0 };
        // An arrow keeps clear of the numbers: it goes by a side of the cells.
        if to[1] == from[1] {
            brush.bowed_arrow(source.left_bottom() + vec2(8.0, 0.0), target.center_bottom(), vec2(0.0, bow), stroke);
        } else {
            brush.bowed_arrow(source.right_center(), target.right_center(), vec2(bow, 0.0), stroke);
        }
    }
}

/// The piles along the top and down the left, with the positions' numbers beside them.
fn margins(ui: &Ui, scene: &Scene, field: &Field, full: Rect, index_width: f32, [past, first]: Place) {
    let area = field.area;
    let top = Brush::new(ui, Rect::from_x_y_ranges(area.left() - 4.0..=full.right(), full.top()..=area.top()));
    let left = Brush::new(ui, Rect::from_x_y_ranges(full.left()..=area.left(), area.y_range()));
    // The number of a thin row is taller than the row.
    let numbers = Brush::new(ui, left.painter.clip_rect().expand2(vec2(0.0, 8.0)));
    let palette = top.palette;
    let corner = Brush::new(ui, full);
    corner.heavy(pos2(area.left() - 4.0, full.top()), Align2::RIGHT_TOP, "j →", 15.0, palette.ink);
    corner.heavy(pos2(full.left(), area.top() - 2.0), Align2::LEFT_BOTTOM, "i ↓", 15.0, palette.ink);
    for column in field.rulers[0].ticks(&field.visible(0), index_width + 4.0) {
        let at = pos2(field.rect([column, 0]).center().x, full.top());
        top.text(at, Align2::CENTER_TOP, &column.to_string(), 13.0, palette.faint);
    }
    for row in field.rulers[1].ticks(&field.visible(1), 16.0) {
        let at = pos2(full.left() + index_width - 4.0, field.rect([0, row]).center().y);
        numbers.text(at, Align2::RIGHT_CENTER, &row.to_string(), 13.0, palette.faint);
    }
    // The column of a stretch is the one past its last pile.
    let above = |pile: u64| token(field, [pile + 1, 0]).with_min_y(full.top() + 17.0).with_max_y(area.top() - 4.0);
    let beside =
        |pile: u64| token(field, [0, pile]).with_min_x(full.left() + index_width).with_max_x(area.left() - 6.0);
    if field.cell().y >= NUMBERS_FROM {
        let paint = |brush: &Brush, place: u64, rect: Rect| {
            let Some(pile) = piles_of(scene).get(place as usize) else { return };
            let look = if (first..past).contains(&place) { Look::Lit } else { Look::Left };
            piles::paint(brush, rect, pile, look, piles::is_dark(scene.choices.sheet.stripes, place as usize));
        };
        field.visible(0).filter_map(|column| column.checked_sub(1)).for_each(|pile| paint(&top, pile, above(pile)));
        field.visible(1).for_each(|pile| paint(&left, pile, beside(pile)));
    } else if first < past {
        top.painter.rect_filled(above(first).union(above(past - 1)).expand2(vec2(1.0, -8.0)), 3.0, palette.accent);
        left.painter.rect_filled(beside(first).union(beside(past - 1)).expand2(vec2(-14.0, 1.0)), 3.0, palette.accent);
    }
}
