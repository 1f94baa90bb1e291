//! A sheet in rows of one length. At its period the values stand in columns.

use super::controls::{self, nudge_along, point_at, sheet_ui};
use super::field::{Field, Spot};
use super::tokens;
use crate::explain::density::Exceptions;
use crate::game::Position;
use crate::model::sheet::{Cell, Place, Sheet};
use crate::model::{Choice, Scene, Seen, WIDEST_FOLD};
use crate::text::prose::{counted, grouped, signed_if_negative};
use crate::views::kit::brush::{Brush, ems};
use crate::views::kit::camera::{self, Ruler, SCROLL_BAR};
use crate::views::kit::legend::Key;
use crate::views::kit::{readout, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Align2, Rect, Ui, pos2, vec2};

pub const DRAWING: Drawing = Drawing {
    draw: fold_ui,
    controls: controls_ui,
    options: controls::options_ui,
    tools: Some(controls::tools_ui),
    caption,
    legend,
};

/// A period longer than this has cells too narrow for their values.
const WIDEST_WITH_VALUES: u64 = 60;
const LOWEST_ROW: f32 = 12.0;

fn period(sheet: &dyn Sheet) -> Option<u64> {
    sheet.period()?.try_into().ok()
}

fn own_period(sheet: &dyn Sheet) -> Option<u64> {
    if sheet.folds_itself() && sheet.scene().choices.sheet.folds_at_period { period(sheet) } else { None }
}

/// A very short period is taken several times.
fn width(sheet: &dyn Sheet) -> u64 {
    own_period(sheet).map_or(sheet.scene().choices.sheet.fold_width, |period| 8u64.next_multiple_of(period))
}

/// Whether only the exceptions to a long period are drawn.
fn is_wide(sheet: &dyn Sheet) -> bool {
    own_period(sheet).is_some_and(|period| period > WIDEST_WITH_VALUES)
}

/// Where the period sets in, if the fold is at it and the sheet knows its exceptions.
fn regular_from(sheet: &dyn Sheet) -> Option<u64> {
    if width(sheet).is_multiple_of(period(sheet)?) { sheet.period_start() } else { None }
}

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let Some(sheet) = canvas.scene.sheet() else { return controls::controls_ui(ui, canvas) };
    let mut chosen = width(&*sheet);
    if widgets::is_slim(ui) && ui.cursor().left() > ui.max_rect().left() {
        ui.end_row();
    }
    let label = ui.label("Rows of");
    ui.spacing_mut().slider_width = 90.0;
    let slider = egui::Slider::new(&mut chosen, 2..=WIDEST_FOLD).logarithmic(true).smart_aim(false);
    let mut choice = ui
        .add(slider.clamping(egui::SliderClamping::Edits))
        .labelled_by(label.id)
        .changed()
        .then_some(Choice::FoldWidth(chosen));
    let snapped = match period(&*sheet) {
        Some(_) if sheet.folds_itself() => own_period(&*sheet).is_none().then_some(Choice::FoldAtPeriod),
        Some(period @ 2..=WIDEST_FOLD) => Some(Choice::FoldWidth(period)),
        _ => None,
    };
    if snapped.is_some() && ui.button("Snap").on_hover_text("Fold at the period").clicked() {
        choice = snapped;
    }
    if let Some(choice) = choice {
        canvas.choose(choice);
        canvas.camera.reset();
    }
    if !is_wide(&*sheet) {
        controls::controls_ui(ui, canvas);
    }
}

fn caption(scene: &Scene) -> String {
    let Some(sheet) = scene.sheet() else { return String::new() };
    let columns = match (regular_from(&*sheet), sheet.exceptions()) {
        (Some(0), _) => "the values stand in columns from the start, with no exception".into(),
        (Some(start), Some(found)) => {
            format!(
                "the values stand in columns but for {}, the last at {}",
                counted(found.count, "exception"),
                grouped(start - 1)
            )
        }
        _ => "a pattern with that period stands in columns".to_owned(),
    };
    format!("Rows of {}: {columns}. {}", grouped(width(&*sheet)), sheet.remark())
}

fn legend(scene: &Scene) -> Vec<Key> {
    let mut keys = tokens::keys(scene, true);
    match scene.sheet() {
        Some(sheet) if is_wide(&*sheet) => {
            keys = vec![Key::Rare("exceptions: the stronger, the more"), Key::Blank(Seen::WIN, "as the period says")];
        }
        Some(sheet) if regular_from(&*sheet) > Some(0) => keys.push(Key::Rare("an exception")),
        _ => {}
    }
    keys
}

/// The remainders above the columns, and the first number of some rows beside them.
fn margins(brush: &Brush, field: &Field, first_of_row: impl Fn(u64) -> i128) {
    let (area, [columns, rows], faint) = (field.area, field.rulers, brush.palette.faint);
    for column in columns.ticks(&field.visible(0), brush.ems(&grouped(field.last[0])) * 13.0 + 12.0) {
        let at = area.min + vec2(columns.middle_of(column), -6.0);
        if at.x + 10.0 < brush.painter.clip_rect().right() {
            brush.heavy(at, Align2::CENTER_BOTTOM, &format!("+{}", grouped(column)), 13.0, faint);
        }
    }
    for row in rows.ticks(&field.visible(1), 18.0) {
        if (0.0..area.height() - 6.0).contains(&rows.middle_of(row)) {
            let at = area.min + vec2(-8.0, rows.middle_of(row));
            let label = signed_if_negative(first_of_row(row));
            let fits = brush.ems(&label) * 14.0 <= at.x - brush.painter.clip_rect().left();
            let shorter = if fits { None } else { widgets::last_digits(&label) };
            brush.text(at, Align2::RIGHT_CENTER, &shorter.unwrap_or(label), 14.0, faint);
        }
    }
}

fn fold_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(sheet) = sheet_ui(ui, scene) else { return };
    let (sheet, full) = (&*sheet, ui.available_rect_before_wrap());
    let (side, width, focus) = (sheet.sides().swap_remove(0), width(sheet), sheet.focus());
    let far = focus.unwrap_or_default()[0].max(sheet.period_start().unwrap_or_default()).saturating_add(99 * width);
    let far = if sheet.stamp().is_some() { side.top } else { far };
    let margin = (ems(ui, &side.widest(&(0..=far))) * 14.0 + 14.0).min(full.width() / 3.0);
    let room = Rect::from_min_max(full.min + vec2(margin, 24.0), full.max - vec2(SCROLL_BAR, 0.0));
    if is_wide(sheet) {
        return match sheet.exceptions() {
            Some(found) => paint_exceptions(&Brush::new(ui, full), room, found, width),
            None => widgets::notice_ui(ui, "Working…"),
        };
    }
    // A column is one remainder, whatever the first number is.
    let blank = side.offset.rem_euclid(width.into()) as u64;
    let spot_of =
        |[place, _]: Place| [(place % width + blank) % width, place / width + (place % width + blank) / width];
    let place_at = |[column, row]: Spot| {
        let place = (row * width).checked_add(column)?.checked_sub(blank)?;
        side.all.contains(&place).then_some([place, 0])
    };
    let last = [width - 1, spot_of([*side.all.end(), 0])[1]];
    let cell_width = (room.width() / width as f32).min(96.0);
    let area = Rect::from_center_size(room.center(), vec2(cell_width * width as f32, room.height()));
    let surface = camera::surface(ui, area);
    canvas.camera.resize(area.size());

    let readable = cell_width.clamp(LOWEST_ROW, 42.0);
    let fit = (area.height() / (last[1] as f32 + 1.0)).min(readable);
    let (usual, lowest) = if sheet.stamp().is_some() { (fit, fit) } else { (readable, LOWEST_ROW) };
    let view = &mut *canvas.camera;
    let gesture = view.gesture(ui, &surface, false);
    let height = view.zoomed(&gesture, usual.into(), fit.into(), lowest.into()..=64.0) as f32;
    // A first view of values with exceptions starts where those are.
    let stays_at_the_top = sheet.folds_itself() && scene.choices.selected == scene.game.start;
    let wanted = focus.filter(|focus| view.follows(&Position::of(focus)) && !stays_at_the_top);
    let rows = camera::scroll_rows(ui, canvas, &surface, height, last[1], wanted.map(|place| spot_of(place)[1]));
    // A fold goes on past the game, and may leave that out.
    canvas.camera.is_cut = !rows.shows(area.height(), &(0..=spot_of([side.top, 0])[1]));

    let field = Field { area, rulers: [Ruler::new(0, cell_width.into()), rows], last, runs_up: false };
    let brush = Brush::new(ui, area.expand(4.0));
    let marks_exceptions = regular_from(sheet).is_some();
    let names_hidden_cells = !tokens::has_numbers_for_values(sheet);
    field.paint(&brush, sheet, place_at, |rect, place, greatest| {
        let cell = sheet.cell(place);
        let is_named = place[0] < 10_000_000 && (names_hidden_cells || cell.seen != Seen::Hidden);
        let label = if is_named { sheet.label(place) } else { String::new() };
        tokens::token(
            &brush,
            rect,
            Cell { is_exception: cell.is_exception && marks_exceptions, ..cell },
            &label,
            greatest,
        );
    });
    margins(&Brush::new(ui, full), &field, |row| side.offset - i128::from(blank) + i128::from(row * width));
    tokens::mark_misses(&brush, sheet, |place| field.rect(spot_of(place)));
    if let Some(place) = focus {
        brush.select(field.token(spot_of(place)));
    }
    if let Some(place) = readout::pointer(&surface).and_then(|pointer| place_at(field.spot_at(pointer)?)) {
        point_at(canvas, &surface, sheet, place);
    }
    nudge_along(canvas, sheet, width as i64, *side.all.end());
}

fn paint_exceptions(brush: &Brush, room: Rect, found: &Exceptions, period: u64) {
    let (palette, count) = (brush.palette, found.shares.len());
    let height = (room.height() / count as f32).min(120.0);
    let area = room.with_max_y(room.top() + height * count as f32);
    let rulers = [Ruler::fitting(&(0..=period - 1), area.width()), Ruler::new(0, height.into())];
    let field = Field { area, rulers, last: [period - 1, count as u64 - 1], runs_up: false };
    margins(brush, &field, |row| (row * period * found.laps_a_row).into());
    for (row, shares) in found.shares.iter().enumerate() {
        let size = vec2(area.width() / shares.len() as f32, height - if height > 10.0 { 3.0 } else { 0.0 });
        let corner = |column: usize| pos2(area.left() + column as f32 * size.x, area.top() + row as f32 * height);
        brush.painter.rect_filled(Rect::from_min_size(corner(0), vec2(area.width(), size.y)), 0.0, palette.win_wash);
        for (column, &share) in shares.iter().enumerate().filter(|&(_, &share)| share > 0.0) {
            let colour = palette.win_wash.lerp_to_gamma(palette.series[0], 0.3 + 0.7 * share.min(1.0).sqrt());
            brush.fill(Rect::from_min_size(corner(column), size), colour);
        }
    }
}
