//! A sheet with two sides.

use super::controls::{self, point_at, sheet_ui};
use super::field::{Field, SMALLEST_TOKEN};
use super::tokens;
use crate::game::Position;
use crate::model::sheet::{Link, Sheet, Side};
use crate::model::{Scene, View};
use crate::text::prose::{capitalized, shortened};
use crate::views::kit::brush::{Brush, ems};
use crate::views::kit::camera::{self};
use crate::views::kit::legend::{self, Key};
use crate::views::kit::readout;
use crate::views::{Canvas, Drawing};
use eframe::egui::{Align2, Rect, Response, Ui, Vec2, pos2, vec2};

pub const DRAWING: Drawing = Drawing {
    draw: |ui, canvas| grid_ui(ui, canvas, &[]),
    controls: controls::controls_ui,
    options: controls::options_ui,
    tools: Some(controls::tools_ui),
    caption,
    legend,
};

const LARGEST_CELL: f64 = 160.0;
/// The room for the name and the numbers of the side that runs across.
const MARGIN: f32 = 42.0;

fn caption(scene: &Scene) -> String {
    let Some(sheet) = scene.sheet() else { return String::new() };
    let [across, other] = &sheet.sides()[..] else { return String::new() };
    let direction = if sheet.is_of_games() { "up" } else { "down" };
    let across = if sheet.is_of_games() || scene.game.offers.axes.is_some() {
        across.name.clone()
    } else {
        capitalized(&across.name)
    };
    format!("{across} runs across and {} {direction}. {}", other.name, sheet.remark())
}

fn legend(scene: &Scene) -> Vec<Key> {
    let mut keys = tokens::keys(scene, scene.choices.picture.view() != View::Table);
    match scene.sheet() {
        Some(sheet) if sheet.is_of_games() => {}
        Some(sheet) if sheet.label([0, 0]).is_empty() => keys.push(Key::Ring("one move from the selection")),
        _ => keys.extend(legend::moves(scene)),
    }
    keys
}

/// The width and the height of a cell after this frame's gestures, and where the view is.
fn lay_out(ui: &Ui, canvas: &mut Canvas<'_>, sheet: &dyn Sheet, surface: &Response, sides: [&Side; 2]) -> Field {
    let (full, last) = (surface.rect, sides.map(|side| *side.all.end()));
    let runs_up = sheet.is_of_games();
    let name_width = ems(ui, &shortened(&sides[1].name, 8)) * 15.0;
    let numbers_width = ems(ui, &sides[1].widest(&sides[1].all)) * 14.0 + 14.0;
    let left = if runs_up { numbers_width + name_width + 4.0 } else { numbers_width.max(name_width + 30.0) };
    let (above, below) = if runs_up { (6.0, MARGIN) } else { (MARGIN, 4.0) };
    let room = Rect::from_min_max(full.min + vec2(left, above), full.max - vec2(4.0, below));
    let fits = [0, 1].map(|side| f64::from(room.size()[side]) / (last[side] as f64 + 1.0));
    let fit = fits[0].min(fits[1]);
    let is_table = canvas.scene.choices.picture.view() == View::Table;
    let is_all_known = sheet.stamp().is_some();
    // Cells are square, so that a slope looks as it is, unless the grid would be a sliver.
    let is_sliver = is_all_known && last[0].max(last[1]) / 8 > last[0].min(last[1]);
    let stretch = fits.map(|own| if is_sliver { (own / fit).min(8.0) } else { 1.0 });
    let smallest = if is_all_known { fit.min(SMALLEST_TOKEN.into()) } else { SMALLEST_TOKEN.into() };
    let usual = match (is_all_known, is_table) {
        (true, _) => fit.min(64.0),
        (_, true) if fit < 26.0 => 46.0,
        _ if fit < smallest => 26.0,
        _ => fit,
    };
    let view = &mut *canvas.camera;
    let mut gesture = view.gesture(ui, surface, true);
    let size = view.zoomed(&gesture, usual, fit, smallest..=LARGEST_CELL);
    let scales = stretch.map(|stretch| size * stretch);
    // Gestures work on the room that the first view takes, so that what is under the pointer stays there.
    let unzoomed = [0, 1].map(|side| ((last[side] as f64 + 1.0) * size.min(usual) * stretch[side]) as f32);
    let extent = Vec2::from(unzoomed).min(room.size());
    let top = if runs_up { room.center().y - extent.y / 2.0 } else { room.top() };
    let core = Rect::from_min_size(pos2(room.center().x - extent.x / 2.0, top), extent);
    gesture.anchor = gesture.anchor.map(|at| full.min + at - core.min);
    if runs_up {
        gesture.anchor = gesture.anchor.map(|at| vec2(at.x, extent.y - at.y));
        gesture.pan.y *= -1.0;
    }
    let rulers = view.over_plane(&gesture, extent, scales, last, sheet.focus());
    view.is_cut = (0..2).any(|side| !rulers[side].shows(extent[side], &(0..=sides[side].top)));

    spread(Field { area: core, rulers, last, runs_up }, room)
}

/// Lets the cells that lie beyond a field's edges show, as far as there is room.
fn spread(field: Field, room: Rect) -> Field {
    let area = field.rect([0, 0]).union(field.rect(field.last)).intersect(room).union(field.area);
    let [mut across, mut other] = field.rulers;
    across.pan(field.area.left() - area.left());
    other.pan(if field.runs_up { area.bottom() - field.area.bottom() } else { field.area.top() - area.top() });
    Field { area, rulers: [across, other], ..field }
}

fn name_sides(brush: &Brush, field: &Field, [across, other]: [&Side; 2]) {
    let (area, ink) = (field.area, brush.palette.ink);
    let (edge, outwards, anchor) = if field.runs_up {
        (area.bottom(), 1.0, Align2::CENTER_TOP)
    } else {
        (area.top(), -1.0, Align2::CENTER_BOTTOM)
    };
    let width = brush.ems(&across.widest(&field.visible(0))) * 14.0;
    for column in field.rulers[0].ticks_from(across.offset, &field.visible(0), width + 10.0) {
        let middle = field.rect([column, 0]).center().x;
        if area.x_range().contains(middle) && middle + width / 2.0 < brush.painter.clip_rect().right() {
            brush.text(pos2(middle, edge + 4.0 * outwards), anchor, &across.label(column), 14.0, ink);
        }
    }
    for row in field.rulers[1].ticks_from(other.offset, &field.visible(1), 18.0) {
        let middle = field.rect([0, row]).center().y;
        if area.y_range().contains(middle) {
            brush.text(pos2(area.left() - 10.0, middle), Align2::RIGHT_CENTER, &other.label(row), 14.0, ink);
        }
    }
    brush.heavy(pos2(area.center().x, edge + 23.0 * outwards), anchor, &format!("{} →", across.name), 15.0, ink);
    if field.runs_up {
        let beside = area.left() - brush.ems(&other.widest(&other.all)) * 14.0 - 14.0;
        brush.heavy(pos2(beside, area.center().y), Align2::RIGHT_CENTER, &shortened(&other.name, 8), 15.0, ink);
    } else {
        brush.heavy(pos2(area.left() - 6.0, edge - 4.0), Align2::RIGHT_BOTTOM, &format!("{} ↓", other.name), 15.0, ink);
    }
}

fn arrow(brush: &Brush, sheet: &dyn Sheet, field: &Field, link: &Link) {
    let [source, target] = [link.from, link.to].map(|place| field.rect(place).center());
    let size = field.cell().min_elem();
    if source == target || !field.area.contains(target) || size < 6.0 {
        return;
    }
    if sheet.is_of_games() {
        let short = (target - source).normalized() * size * 0.25;
        brush.bowed_arrow(source, target - short, Vec2::ZERO, (2.5, brush.palette.loss_text).into());
        return;
    }
    // Many moves run along one row, so they bow out of it.
    let side = if source.x == target.x { vec2(-1.0, 0.0) } else { vec2(0.0, -1.0) };
    let bow = side * (10.0 + size * 0.12 + (target - source).length() * 0.03);
    let stroke = brush.move_stroke(sheet.cell(link.from).seen, sheet.cell(link.to).seen);
    if sheet.label(link.to).is_empty() {
        // Its moves can go any way, and an arrow would cross the values.
        return brush.ring(field.token(link.to), sheet.cell(link.to).seen);
    }
    brush.bowed_arrow(source + side * size * 0.36, target + side * size * 0.36, bow, stroke);
}

/// `path` is a game that was played; it is drawn in place of the selection's moves.
pub fn grid_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, path: &[Position]) {
    let scene = canvas.scene;
    let Some(sheet) = sheet_ui(ui, scene) else { return };
    let (sheet, full) = (&*sheet, ui.available_rect_before_wrap());
    let [across, other] = &sheet.sides()[..] else { return };
    let surface = camera::surface(ui, full);
    canvas.camera.resize(full.size());
    let field = lay_out(ui, canvas, sheet, &surface, [across, other]);
    let brush = Brush::new(ui, field.area.expand(4.0));
    let is_table = scene.choices.picture.view() == View::Table;
    field.paint(&brush, sheet, Some, |rect, place, greatest| match rect.height() {
        _ if is_table && sheet.position(place).is_none() => {}
        _ if is_table && sheet.label(place).is_empty() => tokens::token(&brush, rect, sheet.cell(place), "", greatest),
        50.0.. if is_table => tokens::table_cell(&brush, rect, sheet.cell(place), &sheet.label(place)),
        20.0.. if is_table => tokens::table_cell(&brush, rect, sheet.cell(place), ""),
        _ => tokens::token(&brush, rect, sheet.cell(place), "", greatest),
    });
    name_sides(&Brush::new(ui, full), &field, [across, other]);
    tokens::mark_misses(&brush, sheet, |place| field.rect(place));

    let played = |pair: &[Position]| {
        Some(Link { from: sheet.place_of(&pair[0])?, to: sheet.place_of(&pair[1])?, sign: String::new() })
    };
    let links =
        if path.is_empty() { sheet.links(&field.visible(0)) } else { path.windows(2).filter_map(played).collect() };
    links.iter().for_each(|link| arrow(&brush, sheet, &field, link));
    let focus = sheet.focus();
    if let Some(focus) = focus {
        brush.note_selection(field.token(focus));
        brush.outline(
            field.token(focus).expand(1.0),
            (field.cell().min_elem() / 4.0).clamp(1.5, 3.0),
            brush.palette.accent,
        );
    }
    let pointed = readout::pointer(&surface).and_then(|pointer| field.spot_at(pointer));
    if let Some(place) = pointed.filter(|&place| !is_table || sheet.position(place).is_some()) {
        point_at(canvas, &surface, sheet, place);
    }
    controls::nudge_both_ways(canvas, sheet, &field);
}
