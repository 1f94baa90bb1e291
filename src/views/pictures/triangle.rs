//! The table of a row with two ends: a row for each first pile, and a column for each last one.

use crate::explain::leads;
use crate::explain::triangle::Triangle;
use crate::game::{Position, Stretch};
use crate::model::sheet::position_readout;
use crate::model::{Action, Scene, Seen};
use crate::store::Datum;
use crate::text::prose::{counted, grouped, signed};
use crate::views::kit::brush::{Brush, ems};
use crate::views::kit::camera::{self, Ruler};
use crate::views::kit::piles::{self, Look};
use crate::views::kit::{legend, readout, widgets};
use crate::views::{Canvas, Drawing, Medium};
use eframe::egui::{self, Align2, Rect, Response, Ui, Vec2, pos2, vec2};
use std::ops::RangeInclusive;

pub(super) const DRAWING: Drawing =
    Drawing { draw: triangle_ui, controls: controls_ui, caption, legend: legend::with_moves };

/// Heights of a cell, in points. One that would be below `SMALLEST_FIT` when all is fitted starts out at `READABLE`.
const LARGEST: f64 = 70.0;
const SMALLEST_FIT: f64 = 19.0;
const READABLE: f64 = 34.0;
/// Lower cells than this have no number, and lower than that are drawn several to a block.
const NUMBERS_FROM: f32 = 17.0;
const SMALLEST_BLOCK: f32 = 6.0;
const TOP_MARGIN: f32 = 48.0;
const MOST_ARROWS: usize = 12;

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    piles::stripes_ui(ui, canvas);
    widgets::zoom_ui(ui, canvas);
}

fn piles_of(scene: &Scene) -> &[Datum] {
    scene.game.offers.piles.as_ref().map_or(&[], |piles| &piles.all)
}

fn caption(scene: &Scene) -> String {
    let Some(triangle) = scene.computed.triangle.get() else { return String::new() };
    let selected = &scene.choices.selected;
    let stripes = scene
        .cell_of(selected)
        .filter(|_| scene.choices.stripes)
        .map(|cell| piles::stripes_sentence(piles_of(scene), &cell));
    let shared = (triangle.left_out > 0).then(|| {
        format!("A cell shows one position; Positions has the {} more that share theirs.", grouped(triangle.left_out))
    });
    let layout = "The cell in row i and column j is piles[i:j], which leaves j out.".to_owned();
    [Some(layout), sum_of(scene, selected), stripes, shared].into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// "(0, 4) = max(1 + 221, 7 − 229) = +222."
fn sum_of(scene: &Scene, position: &Position) -> Option<String> {
    let why =
        scene.explanation().filter(|why| why.position == *position && (1..=4).contains(&why.turn.move_count()))?;
    let terms: Option<Vec<String>> =
        why.turn.each_move().map(|via| Some(leads::difference(via.gain, scene.seen(&via.to).points()?))).collect();
    Some(format!(
        "{} = max({}) = {}.",
        scene.words().label(position),
        terms?.join(";  "),
        signed(scene.seen(position).points()?)
    ))
}

/// Where the cells are.
struct Sheet {
    area: Rect,
    all: RangeInclusive<u64>,
    columns: Ruler,
    rows: Ruler,
}

impl Sheet {
    fn new(ui: &Ui, canvas: &mut Canvas<'_>, surface: &Response, piles: usize, focus: &Stretch) -> Self {
        let (area, all, side) = (surface.rect, 0..=piles as u64, piles as f64 + 1.0);
        let size = [area.width(), area.height()].map(f64::from);
        let narrowest = f64::from(ems(&signed(canvas.scene.largest_lead())) * 0.45 + 0.5).max(1.2);
        let fit = (size[1] / side).min(size[0] / side / narrowest).min(LARGEST);
        // A table that fits spreads into the width that is to spare.
        let aspect = (size[0] / side / fit).min(2.2).max(narrowest);
        let is_figure = canvas.medium != Medium::Window;
        let camera = &mut *canvas.camera;
        camera.resize(area.size());
        let gesture = camera.gesture(ui, surface, true);
        let natural = if fit >= SMALLEST_FIT { fit } else { READABLE };
        let height = if camera.requests.whole {
            fit
        } else {
            camera.size.filter(|_| camera.moved).unwrap_or(natural) * gesture.zoom
        };
        let height = height.clamp(fit, LARGEST * 1.3);
        let wanted = [focus.end as u64, focus.start as u64];
        let follows = camera.follows(&Position::of(&wanted));
        let [columns, rows] = [0, 1].map(|axis| {
            let (scale, length) = (height * [aspect, 1.0][axis], area.size()[axis]);
            let mut ruler = [camera.across, camera.down][axis].unwrap_or(Ruler::new(0, scale));
            ruler.rescale(
                scale,
                gesture.anchor.map_or_else(|| ruler.middle_of(wanted[axis]).clamp(0.0, length), |at| at[axis]),
            );
            ruler.pan(gesture.pan[axis]);
            if follows {
                ruler.reveal(wanted[axis], length, 2.0 * scale as f32);
            }
            ruler.has_whole_cells = is_figure;
            ruler.confine(length, &all, 0.0);
            ruler
        });
        camera.is_cut = !columns.shows(area.width(), &all) || !rows.shows(area.height(), &all);
        (camera.size, camera.across, camera.down) = (Some(height), Some(columns), Some(rows));
        Self { area, all, columns, rows }
    }

    fn cell(&self) -> Vec2 {
        vec2(self.columns.scale as f32, self.rows.scale as f32)
    }

    fn rect_of(&self, cell: &Stretch) -> Rect {
        Rect::from_min_size(
            self.area.min + vec2(self.columns.start_of(cell.end as u64), self.rows.start_of(cell.start as u64)),
            self.cell(),
        )
    }

    fn token_of(&self, cell: &Stretch) -> Rect {
        let gap = if self.cell().y < 30.0 { Vec2::splat(1.0) } else { self.cell() * vec2(0.1, 0.12) };
        self.rect_of(cell).shrink2(gap)
    }

    /// The rows and the columns that show.
    fn visible(&self) -> [RangeInclusive<usize>; 2] {
        [self.rows.visible(self.area.height(), &self.all), self.columns.visible(self.area.width(), &self.all)]
            .map(|cells| *cells.start() as usize..=*cells.end() as usize)
    }

    fn cell_at(&self, pointer: egui::Pos2) -> Option<Stretch> {
        let at = pointer - self.area.min;
        Some(self.rows.cell_at(at.y)? as usize..self.columns.cell_at(at.x)? as usize)
    }
}

fn triangle_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(triangle) = scene.computed.triangle.get() else {
        return widgets::waiting_ui(ui, &scene.computed.triangle);
    };
    if let Some(fault) = &scene.computed.backward_trace.error {
        return widgets::notice_ui(ui, &fault.to_string());
    }
    let focus = scene.focus();
    let focus_cell = scene.cell_of(&focus).unwrap_or(0..0);
    let widest = piles_of(scene).iter().take(200).map(|pile| ems(&piles::text(pile))).fold(1.5, f32::max);
    let index_width = ems(&triangle.piles.to_string()) * 13.0 + 8.0;
    let full = ui.max_rect().shrink(2.0);
    let surface = camera::surface(
        ui,
        Rect::from_min_max(full.min + vec2(index_width + widest * 15.0 + 22.0, TOP_MARGIN), full.max - vec2(18.0, 0.0)),
    );
    let sheet = Sheet::new(ui, canvas, &surface, triangle.piles, &focus_cell);
    let position_in =
        |cell: &Stretch| if *cell == focus_cell { Some(focus.clone()) } else { scene.position_in_cell(cell) };

    let brush = Brush::new(ui, sheet.area.expand(2.0).with_max_x(full.right()));
    if sheet.cell().y >= NUMBERS_FROM {
        let [rows, columns] = sheet.visible();
        for cell in rows.flat_map(|first| columns.clone().map(move |past| first..past)) {
            if let Some(position) = position_in(&cell) {
                let (token, seen) = (sheet.token_of(&cell), scene.seen_so_far(&position));
                brush.labelled_token(token, seen, "");
                if seen == Seen::Hidden && scene.wrong_mark(&position).is_some() {
                    super::sheets::tokens::cross(&brush, token);
                }
            }
        }
        arrows(&brush, scene, &sheet, &focus, &focus_cell);
    } else {
        blocks(&brush, scene, triangle, &sheet);
    }
    brush.select(sheet.token_of(&focus_cell));
    margins(ui, scene, &sheet, full, index_width, &focus_cell);

    if let Some(position) = readout::pointer(&surface).and_then(|pointer| position_in(&sheet.cell_at(pointer)?)) {
        let length = scene.cell_of(&position).map_or(0, |cell| cell.len() as u64);
        readout::show(
            &surface,
            format!(
                "{}. {} left.",
                position_readout(scene, &position, scene.seen_so_far(&position)),
                counted(length, "pile")
            ),
        );
        canvas.actions.extend(surface.clicked().then_some(Action::Select(position)));
    }
    let [right, down] = canvas.camera.requests.nudge.map(|steps| steps as isize);
    let nudged = focus_cell.start.saturating_add_signed(down)..focus_cell.end.saturating_add_signed(right);
    canvas.actions.extend(scene.position_in_cell(&nudged).filter(|_| nudged != focus_cell).map(Action::Select));
}

/// Cells too small for their numbers. A block is shared out between its scores above 0 and those below.
fn blocks(brush: &Brush, scene: &Scene, triangle: &Triangle, sheet: &Sheet) {
    let level = (SMALLEST_BLOCK / sheet.cell().y).log2().ceil().max(0.0) as usize;
    let [rows, columns] = sheet.visible().map(|cells| cells.start() >> level..=cells.end() >> level);
    // While the table is being filled, the diagonals up to the current one are there.
    let filled = scene.stepper().map(|_| scene.cell_of(&scene.focus()).map_or(0, |cell| cell.len()));
    for (first, past) in rows.flat_map(|first| columns.clone().map(move |past| (first, past))) {
        let Some(shade) = triangle.shade(level, first, past) else { continue };
        let is_covered = scene.conceals() || filled.is_some_and(|length| (past - first) << level >= length);
        let corner = sheet.rect_of(&(first << level..past << level)).min;
        let block = Rect::from_min_size(corner, sheet.cell() * (1 << level) as f32).expand(0.3);
        brush.painter.rect_filled(block, 0.0, if is_covered { brush.palette.raised } else { brush.palette.draw });
        let [(ahead, lead), (behind, deficit)] = shade.sides();
        let parts = [
            (block.with_max_y(block.top() + block.height() * ahead), lead),
            (block.with_min_y(block.bottom() - block.height() * behind), deficit),
        ];
        for (part, mean) in parts.into_iter().filter(|(part, _)| part.height() > 0.0 && !is_covered) {
            brush.painter.rect_filled(part, 0.0, brush.on_the_scale(mean));
        }
    }
}

fn arrows(brush: &Brush, scene: &Scene, sheet: &Sheet, focus: &Position, from: &Stretch) {
    for via in scene.moves_in_focus(MOST_ARROWS) {
        let Some(to) = scene.cell_of(&via.to).filter(|to| to != from) else { continue };
        let (source, target, left) = (sheet.token_of(from), sheet.token_of(&to), scene.seen_so_far(&via.to));
        brush.ring(target, left);
        let stroke = brush.arrow_stroke(scene.seen_so_far(focus).is_reached_by(via.gain, left));
        let is_near = from.len().abs_diff(to.len()) == 1;
        // An arrow keeps clear of the numbers: it goes by a side of the cells.
        let (start, end, bow) = if to.start == from.start {
            (
                source.left_bottom() + vec2(8.0, 0.0),
                target.center_bottom(),
                vec2(0.0, if is_near { 16.0 } else { 22.0 }),
            )
        } else {
            (source.right_center(), target.right_center(), vec2(if is_near { 16.0 } else { 22.0 }, 0.0))
        };
        brush.bowed_arrow(start, end, bow, stroke);
    }
}

/// The piles along the top and down the left, with the positions' numbers beside them.
fn margins(ui: &Ui, scene: &Scene, sheet: &Sheet, full: Rect, index_width: f32, lit: &Stretch) {
    let top =
        Brush::new(ui, Rect::from_x_y_ranges(sheet.area.left() - 4.0..=full.right(), full.top()..=sheet.area.top()));
    let left = Brush::new(ui, Rect::from_x_y_ranges(full.left()..=sheet.area.left(), sheet.area.y_range()));
    // The number of a thin row is taller than the row.
    let numbers = Brush::new(ui, left.painter.clip_rect().expand2(vec2(0.0, 8.0)));
    let faint = top.palette.faint;
    let [rows, columns] = sheet.visible();
    let wide = |cells: &RangeInclusive<usize>| *cells.start() as u64..=*cells.end() as u64;
    for past in sheet.columns.ticks(&wide(&columns), index_width + 4.0) {
        top.text(
            pos2(sheet.area.left() + sheet.columns.middle_of(past), full.top()),
            Align2::CENTER_TOP,
            &past.to_string(),
            13.0,
            faint,
        );
    }
    for first in sheet.rows.ticks(&wide(&rows), 16.0) {
        numbers.text(
            pos2(full.left() + index_width - 4.0, sheet.area.top() + sheet.rows.middle_of(first)),
            Align2::RIGHT_CENTER,
            &first.to_string(),
            13.0,
            faint,
        );
    }
    // The column of a stretch is the one past its last pile.
    let above = |place: usize| {
        Rect::from_x_y_ranges(sheet.token_of(&(0..place + 1)).x_range(), full.top() + 17.0..=sheet.area.top() - 4.0)
    };
    let beside = |place: usize| {
        Rect::from_x_y_ranges(
            full.left() + index_width..=sheet.area.left() - 6.0,
            sheet.token_of(&(place..0)).y_range(),
        )
    };
    if sheet.cell().y < NUMBERS_FROM {
        let ends = (!lit.is_empty()).then(|| [lit.start, lit.end - 1]);
        ends.into_iter().for_each(|[first, last]| {
            top.painter.rect_filled(above(first).union(above(last)).expand2(vec2(1.0, -8.0)), 3.0, top.palette.accent);
            left.painter.rect_filled(
                beside(first).union(beside(last)).expand2(vec2(-14.0, 1.0)),
                3.0,
                top.palette.accent,
            );
        });
        return;
    }
    let paint = |brush: &Brush, place: usize, rect: Rect| {
        let Some(pile) = piles_of(scene).get(place) else { return };
        let look = if lit.contains(&place) { Look::Lit } else { Look::Left };
        piles::paint(brush, rect, pile, look, piles::is_dark(scene.choices.stripes, place));
    };
    columns.filter_map(|past| past.checked_sub(1)).for_each(|place| paint(&top, place, above(place)));
    rows.for_each(|place| paint(&left, place, beside(place)));
}
