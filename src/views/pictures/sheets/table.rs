//! The table that a solver fills, in rows of cells; and the track that pupils count along.

use super::controls::{self, point_at, sheet_ui};
use super::field::{Field, Spot};
use super::{grid, mex, tokens};
use crate::game::{Position, Turn};
use crate::model::sheet::{Link, Place, Round, Sheet, Side};
use crate::model::{Picture, Scene, Seen};
use crate::text::prose::{grouped, shortened};
use crate::views::kit::boards::Miniatures;
use crate::views::kit::brush::{Brush, Labels, ems};
use crate::views::kit::camera::{self, Ruler, SCROLL_BAR};
use crate::views::kit::legend::{self, Key};
use crate::views::kit::{piles, readout, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Align2, Id, Rect, Ui, Vec2, pos2, vec2};
use std::ops::RangeInclusive;
use std::sync::Arc;

pub const DRAWING: Drawing = Drawing {
    draw: table_ui,
    controls: controls::controls_ui,
    options: controls::options_ui,
    tools: Some(controls::tools_ui),
    caption,
    legend,
};

const MOST_ARROWS: usize = 16;
const LONGEST_LABEL: usize = 26;
/// The room for the rounds' headings.
const HEADINGS: f32 = 96.0;
const LOWEST_ROW: f32 = 48.0;
const FINGER: f32 = 42.0;
/// How far cells can be made smaller and larger. The rows are broken anew, so that none is too long.
const ZOOMS: RangeInclusive<f64> = 0.6..=2.0;

fn is_track(scene: &Scene) -> bool {
    scene.choices.picture == Picture::CountUp
}

fn is_grid(scene: &Scene) -> bool {
    scene.game.offers.parts.is_some() || (scene.game.offers.axes.is_some() && scene.choices.picture == Picture::Cells)
}

fn track_caption(scene: &Scene) -> String {
    let total = scene.axis().top;
    let safe = (1..=total.min(500)).filter(|&sum| scene.seen_on_axis(sum) == Seen::LOSS);
    let mut safe: Vec<String> = safe.take(9).map(grouped).collect();
    let goes_on = safe.len() == 9 || total > 500;
    safe.truncate(if goes_on { 6 } else { 8 });
    let sums = format!("The running sum, from 0 up to {}.", grouped(total));
    if safe.is_empty() {
        sums
    } else {
        format!("{sums} Land on {}{}", safe.join(", "), if goes_on { ", …" } else { "." })
    }
}

fn caption(scene: &Scene) -> String {
    let Some(sheet) = scene.sheet() else { return String::new() };
    let selected = scene.words().label(&scene.choices.selected);
    if is_grid(scene) {
        (grid::DRAWING.caption)(scene)
    } else if is_track(scene) {
        track_caption(scene)
    } else if scene.game.line().is_none() {
        format!("{} {}", sheet.remark(), scene.wording().table_caption(scene)).trim().into()
    } else if scene.explained_turn().is_some_and(Turn::is_over) {
        format!("{selected} has no move, so it depends on no other cell.")
    } else {
        format!(
            "One cell for each value of “{}”. The arrows show the cells that {selected} depends on.",
            scene.words().axis()
        )
    }
}

fn legend(scene: &Scene) -> Vec<Key> {
    match scene.choices.picture {
        _ if is_grid(scene) => (grid::DRAWING.legend)(scene),
        Picture::CountUp => legend::outcomes(scene),
        Picture::Positions => [legend::outcomes(scene), vec![Key::Ring("one move from the selection")]].concat(),
        _ if scene.sheet().is_some_and(|sheet| sheet.is_of_parts()) => legend::values(scene),
        _ => legend::with_moves(scene),
    }
}

/// Which cell has which place. Each round begins a row.
struct Rows<'a> {
    all: RangeInclusive<u64>,
    columns: u64,
    /// Empty cells before place 0.
    blank: u64,
    rounds: &'a [Round],
    /// The first row of each round.
    first_rows: Arc<[u64]>,
}

impl<'a> Rows<'a> {
    fn plain(all: RangeInclusive<u64>, columns: u64, blank: u64) -> Self {
        Self { all, columns, blank, rounds: &[], first_rows: Arc::new([]) }
    }

    /// There can be tens of thousands of rounds, so their rows are kept from frame to frame.
    fn in_rounds(ui: &Ui, all: RangeInclusive<u64>, columns: u64, rounds: &'a [Round]) -> Self {
        let count = || {
            let heights = rounds.windows(2).map(|pair| (pair[1].first - pair[0].first).div_ceil(columns));
            let later = heights.scan(0, |row, height| {
                *row += height;
                Some(*row)
            });
            std::iter::once(0).chain(later).collect::<Arc<[u64]>>()
        };
        let first_rows = if rounds.len() < 600 {
            count()
        } else {
            let (id, key) = (Id::unique("rounds"), (rounds.as_ptr().addr(), rounds.len(), *all.end(), columns));
            let kept = ui.data(|data| data.get_temp::<((usize, usize, u64, u64), Arc<[u64]>)>(id));
            let first_rows = kept.filter(|kept| kept.0 == key).map_or_else(count, |kept| kept.1);
            ui.data_mut(|data| data.insert_temp(id, (key, first_rows.clone())));
            first_rows
        };
        Self { all, columns, blank: 0, rounds, first_rows }
    }

    fn spot_of(&self, [place, _]: Place) -> Spot {
        let round = self.rounds.partition_point(|round| round.first <= place).checked_sub(1);
        let (first, row) = round.map_or((0, 0), |round| (self.rounds[round].first, self.first_rows[round]));
        let column = (place - first) % self.columns + self.blank;
        [column % self.columns, row + (place - first) / self.columns + column / self.columns]
    }

    fn round_of(&self, row: u64) -> usize {
        self.first_rows.partition_point(|&first| first <= row).saturating_sub(1)
    }

    fn place_at(&self, [column, row]: Spot) -> Option<Place> {
        let round = self.round_of(row);
        let (first, first_row) = self.rounds.get(round).map_or((0, 0), |own| (own.first, self.first_rows[round]));
        let place = u128::from(first) + u128::from(row - first_row) * u128::from(self.columns) + u128::from(column);
        let place = u64::try_from(place.checked_sub(self.blank.into())?).ok()?;
        let is_in_round = self.rounds.get(round + 1).is_none_or(|next| place < next.first);
        (is_in_round && self.all.contains(&place)).then_some([place, 0])
    }

    fn last(&self) -> Spot {
        [self.columns - 1, self.spot_of([*self.all.end(), 0])[1]]
    }
}

/// Numbers that moves run along: large cells with room for arrows between them. Moves `area` onto the cells.
fn along_a_line<'a>(sheet: &dyn Sheet, all: RangeInclusive<u64>, zoom: f32, area: &mut Rect) -> (Rows<'a>, Vec2) {
    let (scene, last) = (sheet.scene(), *all.end());
    let columns = match last {
        ..10 => (last + 1).max(7),
        // A short table ends on a full row, where the start has its moves beside it.
        10..60 if !scene.counts_up() => (last + 1).div_ceil((last + 7) / 10),
        60..1_000 if is_track(scene) => 20,
        10_000_000.. => 5,
        _ => 10,
    };
    // A finger must be able to hit one.
    let most = ((area.width() / FINGER / zoom) as u64).max(2);
    let columns = ((columns as f32 / zoom).round() as u64).min(most);
    // Once the answers show, the losses stand in columns.
    let period = sheet.period().and_then(|period| u64::try_from(period).ok());
    let period = period.filter(|period| (2..=most.min(columns * 3 / 2)).contains(period) && last >= columns);
    let columns = period.map_or(columns, |period| ((columns + period / 2) / period).clamp(1, most / period) * period);
    let (rows, width) = ((last / columns) as f32 + 1.0, area.width() / columns as f32);
    let lowest = if is_track(scene) { 36.0 } else { 68.0 };
    let highest = (width * 1.7).clamp(68.0 * zoom, 150.0);
    let cell = vec2(width, ((area.height() - 30.0) / rows).clamp(lowest * zoom, highest));
    area.min.x += cell.x * columns.saturating_sub(last.saturating_add(1 + all.start())) as f32 / 2.0;
    area.min.y += ((area.height() - rows * cell.y) / 2.0).max(0.0).floor();
    // A long table also ends on a full row.
    let blank = if last >= 60 && !scene.counts_up() { columns - 1 - last % columns } else { 0 };
    (Rows::plain(all, columns, blank), cell)
}

fn miniatures_of(sheet: &dyn Sheet) -> Option<Miniatures<'_>> {
    if sheet.is_of_parts() || sheet.numbers().is_some() { None } else { Miniatures::of(sheet.scene()) }
}

/// Cells as wide as their labels, and as large as fit. Moves `area` onto the cells.
fn by_labels<'a>(
    ui: &Ui,
    sheet: &'a dyn Sheet,
    all: RangeInclusive<u64>,
    zoom: f32,
    area: &mut Rect,
) -> (Rows<'a>, Vec2) {
    let rounds = sheet.rounds();
    if !rounds.is_empty() {
        area.min.x += HEADINGS;
    }
    let [usual, last] = [sheet.widest_label(), sheet.label([*all.end(), 0])];
    let width_of = |label: String| match widgets::last_digits(&label) {
        Some(digits) if label.contains(',') => ems(ui, &digits),
        _ => ems(ui, &shortened(&label, LONGEST_LABEL)),
    };
    let widest = width_of(usual).max(width_of(last));
    let miniatures = miniatures_of(sheet);
    let laid_out = |height: f32| {
        let height = height * zoom;
        let (width, height) = match miniatures {
            Some(own) => (own.least * height / LOWEST_ROW * 1.15 + Vec2::splat(6.0)).into(),
            None => ((widest * height * 0.31 + 18.0).max(height), height),
        };
        let columns = ((area.width() / width) as u64).max(1);
        let rows = match rounds {
            [] => Rows::plain(all.clone(), columns, 0),
            _ => Rows::in_rounds(ui, all.clone(), columns, rounds),
        };
        (rows, vec2(area.width() / columns as f32, height))
    };
    let sizes = if *all.end() < 600 { &[72.0, 58.0][..] } else { &[] };
    let fits = |(rows, cell): &(Rows<'_>, Vec2)| (rows.last()[1] + 1) as f32 * cell.y <= area.height() * zoom * zoom;
    sizes.iter().map(|&height| laid_out(height)).find(fits).unwrap_or_else(|| laid_out(LOWEST_ROW))
}

fn table_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    if scene.stepper().is_some() && scene.shortfall().is_some() {
        return widgets::waiting_ui(ui, scene);
    }
    controls::recurrence_ui(ui, canvas);
    if is_grid(scene) {
        return grid::grid_ui(ui, canvas, &[]);
    }
    let Some(sheet) = sheet_ui(ui, scene) else { return };
    piles::left_of_the_row_ui(ui, scene);
    let full = ui.available_rect_before_wrap();
    if !sheet.is_of_parts() {
        return cells_ui(ui, canvas, &*sheet, full);
    }
    // Below the table is how one part comes by its value.
    let Some(part) = scene.part_in_focus() else { return widgets::notice_ui(ui, "Nothing is left, which is worth 0.") };
    let height = (full.height() * 0.27 / LOWEST_ROW).max(1.0).floor() * LOWEST_ROW + 8.0;
    let (above, below) = full.split_top_bottom_at_y(full.top() + height);
    cells_ui(ui, canvas, &*sheet, above);
    mex::mex_ui(&mut ui.new_child(egui::UiBuilder::new().id_salt("mex").max_rect(below.shrink(3.0))), canvas, &part);
}

fn cells_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, sheet: &dyn Sheet, full: Rect) {
    let (scene, focus) = (canvas.scene, sheet.focus());
    let Side { all, top, .. } = sheet.sides().swap_remove(0);
    let all = *all.start()..=top.max(focus.unwrap_or_default()[0]);
    let is_line = scene.game.line().is_some();
    let margin = if is_line { 0.0 } else { 4.0 };
    let mut area = Rect::from_min_max(full.min + vec2(4.0, margin), full.max - vec2(SCROLL_BAR, margin));
    let zoom = canvas.camera.size.unwrap_or(1.0);
    let (rows, cell) = if is_line {
        along_a_line(sheet, all, zoom as f32, &mut area)
    } else {
        by_labels(ui, sheet, all, zoom as f32, &mut area)
    };
    let surface = camera::surface(ui, area);
    canvas.camera.resize(area.size());
    let gesture = canvas.camera.gesture(ui, &surface, false);
    let share_in_sight = f64::from(area.height() / cell.y) / (rows.last()[1] as f64 + 1.0);
    let fit = (zoom * share_in_sight.sqrt()).min(1.0);
    if canvas.camera.zoomed(&gesture, 1.0, fit, ZOOMS) != zoom {
        ui.ctx().request_repaint();
    }
    // A first view of rounds starts at the end of the game, where the table is filled in from.
    let stays_at_the_top = scene.choices.picture == Picture::Positions
        && !scene.conceals()
        && canvas.camera.down.is_none()
        && scene.step().is_none();
    let wanted =
        focus.filter(|focus| canvas.camera.follows(&Position::of(&[focus[0], zoom.to_bits()])) && !stays_at_the_top);
    let down =
        camera::scroll_rows(ui, canvas, &surface, cell.y, rows.last()[1], wanted.map(|place| rows.spot_of(place)[1]));
    let field = Field { area, rulers: [Ruler::new(0, cell.x.into()), down], last: rows.last(), runs_up: false };

    let gap = match cell.y {
        _ if !is_line => Vec2::splat(3.0),
        ..48.0 => Vec2::splat((cell * vec2(0.05, 0.08)).min_elem().min(5.0)),
        height => (cell * vec2(0.05, if height < 66.0 { 0.08 } else { 0.17 })).min(vec2(5.0, 26.0)),
    };
    let rect_of = |place: Place| field.rect(rows.spot_of(place)).shrink2(gap);
    let brush = Brush::new(ui, full);
    let visible: Vec<Place> = field.visible_spots().filter_map(|spot| rows.place_at(spot)).collect();
    let miniatures = miniatures_of(sheet);
    for &place in &visible {
        if let Some((own, position)) = miniatures.zip(sheet.position(place))
            && own.paint(&brush, rect_of(place), &position, sheet.cell(place).seen)
        {
            if sheet.cell(place).wrong_mark.is_some() {
                tokens::cross(&brush, rect_of(place));
            }
            continue;
        }
        let label = widgets::short_label(
            &sheet.label(place),
            &sheet.position(place).unwrap_or(Position::number(0)),
            LONGEST_LABEL,
        );
        if is_track(scene) {
            let cell = crate::model::sheet::Cell { number: None, ..sheet.cell(place) };
            tokens::token(&brush, rect_of(place), cell, &label, 0);
            let (rect, ink) = (rect_of(place), brush.colours(cell.seen).1);
            if cell.seen == Seen::LOSS && rect.height() >= 44.0 {
                let size = rect.size().min_elem() * 0.24;
                brush.heavy(rect.left_top() + vec2(3.0, 0.0), Align2::LEFT_TOP, &brush.letter(cell.seen), size, ink);
            }
        } else {
            tokens::table_cell(&brush, rect_of(place), sheet.cell(place), &label);
        }
    }
    head_rounds(&brush, sheet, &field, &rows);
    if let (Some(first), Some(last)) = (visible.first(), visible.last()) {
        arrows(&brush, sheet, sheet.links(&(first[0]..=last[0])), gap.y, rect_of);
    }
    if let Some(place) = focus {
        brush.select(rect_of(place));
    }
    if let Some(place) = readout::pointer(&surface).and_then(|pointer| rows.place_at(field.spot_at(pointer)?)) {
        point_at(canvas, &surface, sheet, place);
    }
    if let Some(place) = nudged(&rows, focus.unwrap_or_default(), canvas.camera.requests.nudge) {
        canvas.actions.extend(sheet.pick(place));
    }
}

/// A step up or down keeps its column as far as that row has it.
fn nudged(rows: &Rows<'_>, from: Place, [right, down]: [i64; 2]) -> Option<Place> {
    if [right, down] == [0, 0] {
        return None;
    }
    let along = from[0].saturating_add_signed(right).clamp(*rows.all.start(), *rows.all.end());
    let [column, row] = rows.spot_of([along, 0]);
    let row = row.saturating_add_signed(down).min(rows.last()[1]);
    (0..=column).rev().chain(column..rows.columns).find_map(|column| rows.place_at([column, row]))
}

fn head_rounds(brush: &Brush, sheet: &dyn Sheet, field: &Field, rows: &Rows<'_>) {
    for row in field.visible(1) {
        let round = rows.round_of(row);
        if rows.first_rows.get(round) == Some(&row) {
            let cell = field.rect([0, row]);
            brush.painter.hline(
                field.area.left() - HEADINGS..=field.area.right(),
                cell.top(),
                (1.0, brush.palette.rule),
            );
            let at = cell.left_center() - vec2(10.0, 0.0);
            let Round { first, heading } = &rows.rounds[round];
            let heading = if sheet.cell([*first, 0]).seen == Seen::Unknown { "not yet" } else { heading };
            brush.heavy(at, Align2::RIGHT_CENTER, heading, 15.0, brush.palette.faint);
        }
    }
}

/// Rings each cell that the focus depends on. A move with a sign gets an arrow too.
fn arrows(brush: &Brush, sheet: &dyn Sheet, mut links: Vec<Link>, gap: f32, rect_of: impl Fn(Place) -> Rect) {
    links.sort_by_key(|link| link.from[0].abs_diff(link.to[0]));
    // Counting up, many moves are simply the next cells, and the rings say enough.
    let most = if is_track(sheet.scene()) && links.len() > 5 { 0 } else { MOST_ARROWS };
    let sight = brush.painter.clip_rect();
    let (mut tags, size) = (Vec::new(), (gap * 1.25).clamp(15.0, 24.0));
    for (rank, link) in links.into_iter().enumerate() {
        let (source, target, seen) = (rect_of(link.from), rect_of(link.to), sheet.cell(link.to).seen);
        if sight.intersects(target) {
            // A board reaches into its card's corners, so its ring is square.
            brush.ring(target, if miniatures_of(sheet).is_some() { Seen::LOSS } else { seen });
        }
        if rank >= most || link.sign.is_empty() || !sight.intersects(source) {
            continue;
        }
        let stroke = brush.move_stroke(sheet.cell(link.from).seen, seen);
        let (from, to, bow) = match target.center().y - source.center().y {
            ..-1.0 => (source.center_top(), target.center_bottom(), 0.0),
            1.0.. => (source.center_bottom(), target.center_top(), 0.0),
            _ if source.top() - 34.0 < sight.top() => (source.center_bottom(), target.center_bottom(), 1.0),
            _ => (source.center_top(), target.center_top(), -1.0),
        };
        if bow == 0.0 && (from.x - to.x).abs() > 3.0 * target.width() {
            // Arrows across the whole table would lie on each other, so only its end is drawn.
            let way = vec2((to.x - from.x).signum() * -0.2, (to.y - from.y).signum()) * (gap * 1.5).max(14.0);
            brush.bowed_arrow(to - way, to, Vec2::ZERO, stroke);
        } else if bow == 0.0 {
            let reach = vec2(0.0, (to.y - from.y).signum() * 22.0);
            brush.arrow([from, from + reach, to - reach, to], stroke);
        } else {
            brush.bowed_arrow(from, to, vec2(0.0, bow * (14.0 + (from.x - to.x).abs() * 0.1).min(48.0)), stroke);
        }
        // The label stands in the gap between two rows, if there is one.
        if gap >= 10.0 {
            let beside = if from.x > to.x { -1.0 } else { 1.0 } * (target.width() * 0.3).min(26.0);
            let off_the_cell = if to.y > target.center().y { 0.65 } else { -0.65 } * size;
            tags.push((pos2(to.x + beside, to.y + off_the_cell), link.sign, stroke.color));
        }
    }
    let mut labels = Labels::default();
    for (at, text, colour) in tags {
        labels.tag(brush, at, &text, size, colour);
    }
}
