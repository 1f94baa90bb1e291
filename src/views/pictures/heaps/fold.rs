//! The Grundy values in rows. At the period they stand in columns, and those that do not are marked.

use super::{point_at, seen, selected};
use crate::model::{Choice, Scene, Seen, WIDEST_FOLD};
use crate::solve::period::Cycle;
use crate::text::prose::{counted, grouped};
use crate::views::kit::brush::{Brush, ems, letter};
use crate::views::kit::camera::{self, Ruler, SCROLL_BAR};
use crate::views::kit::legend::{self, Key};
use crate::views::kit::{readout, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Align2, Rect, Ui, pos2, vec2};

pub(in crate::views) const DRAWING: Drawing = Drawing { draw: fold_ui, controls: controls_ui, caption, legend };

/// A period longer than this has cells too narrow for their values.
const WIDEST_WITH_VALUES: u64 = 60;

/// The period, if the fold is at it or at a multiple of it.
fn period_shown(scene: &Scene) -> Option<Cycle> {
    scene
        .heap_period()
        .filter(|cycle| scene.choices.folds_at_period || scene.choices.fold_width.is_multiple_of(cycle.period))
}

fn width(scene: &Scene) -> u64 {
    // A very short period is taken several times.
    scene
        .heap_period()
        .filter(|_| scene.choices.folds_at_period)
        .map_or(scene.choices.fold_width, |cycle| 8u64.next_multiple_of(cycle.period))
}

fn is_wide(scene: &Scene) -> bool {
    scene.choices.folds_at_period && scene.heap_period().is_some_and(|cycle| cycle.period > WIDEST_WITH_VALUES)
}

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let mut chosen = width(scene);
    let rows = egui::DragValue::new(&mut chosen)
        .range(2..=WIDEST_FOLD)
        .clamp_existing_to_range(false)
        .speed(0.1)
        .prefix("Rows of ");
    if ui.add(rows).accessible_name("Rows of").changed() {
        canvas.choose(Choice::FoldWidth(chosen));
    }
    if scene.heap_period().is_some()
        && !scene.choices.folds_at_period
        && ui.button("Snap").on_hover_text("Fold at the period").clicked()
    {
        canvas.choose(Choice::FoldAtPeriod);
    }
    if !is_wide(scene) {
        crate::views::pictures::go_to_ui(ui, canvas);
    }
}

fn caption(scene: &Scene) -> String {
    let rows = format!("The Grundy values in rows of {}.", grouped(width(scene)));
    match (period_shown(scene), scene.computed.exceptions.get()) {
        (Some(Cycle { start: 0, .. }), _) => format!("{rows} They stand in columns from the start, with no exception."),
        (Some(cycle), Some(found)) => format!(
            "{rows} They stand in columns but for {}, the last at {}.",
            counted(found.count, "exception"),
            grouped(cycle.start - 1)
        ),
        _ => format!("{rows} A period of that length would stand in columns."),
    }
}

fn legend(scene: &Scene) -> Vec<Key> {
    match () {
        () if is_wide(scene) => {
            vec![Key::Rare("exceptions: the stronger, the more"), Key::Blank(Seen::WIN, "as the period says")]
        }
        () => legend::grundy_values(scene)
            .into_iter()
            .chain(period_shown(scene).map(|_| Key::Rare("an exception")))
            .collect(),
    }
}

/// The remainders above the columns, and the first heap of some rows beside them.
fn margins(brush: &Brush, area: Rect, width: u64, rows: Ruler, heaps_a_row: u64, last_row: u64) {
    let columns = Ruler::fitting(&(0..=width - 1), area.width());
    for column in columns
        .ticks(&(0..=width - 1), ems(&grouped(width)) * 13.0 + 16.0)
        .into_iter()
        .filter(|&column| columns.middle_of(column) < area.width() - 14.0)
    {
        brush.heavy(
            area.min + vec2(columns.middle_of(column), -5.0),
            Align2::CENTER_BOTTOM,
            &format!("+{}", grouped(column)),
            13.0,
            brush.palette.faint,
        );
    }
    let visible = rows.visible(area.height(), &(0..=last_row));
    for row in
        rows.ticks(&visible, 18.0).into_iter().filter(|&row| (0.0..area.height() - 6.0).contains(&rows.middle_of(row)))
    {
        brush.text(
            area.min + vec2(-8.0, rows.middle_of(row)),
            Align2::RIGHT_CENTER,
            &grouped(row * heaps_a_row),
            14.0,
            brush.palette.faint,
        );
    }
}

fn fold_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let (full, width, last) = (ui.max_rect(), width(scene), scene.last_heap());
    let largest_label = if is_wide(scene) {
        2 * scene.heap_period().map_or(0, |cycle| cycle.start + cycle.period)
    } else {
        selected(scene).saturating_add(999 * width)
    };
    let margin = ems(&grouped(largest_label)) * 14.0 + 14.0;
    let room = Rect::from_min_max(full.min + vec2(margin, 22.0), full.max - vec2(SCROLL_BAR, 2.0));
    if is_wide(scene) {
        return exceptions_ui(ui, scene, room, width);
    }
    let cell_width = (room.width() / width as f32).min(76.0);
    let cell = vec2(cell_width, cell_width.clamp(12.0, 36.0));
    let area = room.with_max_x(room.left() + cell.x * width as f32);
    let surface = camera::surface(ui, room);
    // A first view starts at heap 0, where the exceptions are.
    let wanted = (canvas.camera.follows(&scene.choices.selected) && scene.choices.selected != scene.game.start)
        .then(|| selected(scene) / width);
    let rows = camera::scroll_rows(ui, canvas, &surface, cell.y, last / width, wanted);
    margins(&Brush::new(ui, full), area, width, rows, width, last / width);
    let brush = Brush::new(ui, area.expand(3.0));
    let marked = scene.heap_values().filter(|_| period_shown(scene).is_some());
    for (row, column) in
        rows.visible(area.height(), &(0..=last / width)).flat_map(|row| (0..width).map(move |column| (row, column)))
    {
        let Some(heap) = (row * width).checked_add(column).filter(|&heap| heap <= last) else { break };
        let rect = Rect::from_min_size(area.min + vec2(column as f32 * cell.x, rows.start_of(row)), cell)
            .shrink(cell.min_elem() * 0.06);
        let seen = seen(scene, heap);
        if marked.is_some_and(|values| values.is_exception(heap)) {
            brush.painter.rect_filled(rect, 4.0, brush.palette.series[0]);
            brush.fitted(rect, &letter(seen), rect.height() * 0.6, brush.palette.paper);
        } else {
            brush.labelled_token(rect, seen, "");
        }
        if scene.choices.selected.0.contains(&heap) {
            brush.select(rect);
        }
        if readout::pointer(&surface).is_some_and(|pointer| rect.contains(pointer)) {
            point_at(canvas, &surface, heap);
        }
    }
    crate::views::pictures::nudge_along_axis(canvas, width as i64, last);
}

fn exceptions_ui(ui: &mut Ui, scene: &Scene, room: Rect, period: u64) {
    let Some(found) = scene.computed.exceptions.get() else {
        return widgets::waiting_ui(ui, &scene.computed.exceptions);
    };
    let height = (room.height() / found.shares.len() as f32).min(120.0);
    let area = room.with_max_y(room.top() + height * found.shares.len() as f32);
    let brush = Brush::new(ui, ui.max_rect());
    let palette = brush.palette;
    margins(
        &brush,
        area,
        period,
        Ruler::new(0, height.into()),
        period * found.laps_a_row,
        found.shares.len() as u64 - 1,
    );
    for (row, shares) in found.shares.iter().enumerate() {
        let size = vec2(area.width() / shares.len() as f32, height - if height > 10.0 { 3.0 } else { 0.0 });
        let corner = |column: usize| pos2(area.left() + column as f32 * size.x, area.top() + row as f32 * height);
        brush.painter.rect_filled(Rect::from_min_size(corner(0), vec2(area.width(), size.y)), 0.0, palette.win_wash);
        for (column, &share) in shares.iter().enumerate().filter(|&(_, &share)| share > 0.0) {
            brush.painter.rect_filled(
                Rect::from_min_size(corner(column), size),
                0.0,
                palette.win_wash.lerp_to_gamma(palette.series[0], 0.3 + 0.7 * share.min(1.0).sqrt()),
            );
        }
    }
}
