//! The axis in rows of cells: the table, the fold, and the track that pupils count along.

use crate::game::{MoveName, Position};
use crate::model::{Action, Choice, Picture, Scene, Seen, WIDEST_FOLD};
use crate::text::prose::grouped;
use crate::views::kit::brush::{Brush, Labels, ems, letter};
use crate::views::kit::camera::{self, Ruler, SCROLL_BAR};
use crate::views::kit::legend::{self, Key};
use crate::views::kit::{readout, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Align2, Rect, Ui, pos2, vec2};
use std::ops::RangeInclusive;

pub(super) const DRAWING: Drawing = Drawing { draw: cells_ui, controls: controls_ui, caption, legend };

const MOST_ARROWS: usize = 16;

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    match scene.choices.picture {
        Picture::Fold => {
            let mut width = scene.choices.fold_width;
            if widgets::is_slim(ui) && ui.cursor().left() > ui.max_rect().left() {
                ui.end_row();
            }
            let label = ui.label("Rows of");
            ui.spacing_mut().slider_width = 130.0;
            ui.add(egui::Slider::new(&mut width, 2..=WIDEST_FOLD).logarithmic(true).smart_aim(false))
                .labelled_by(label.id);
            if let Some(period) =
                scene.foldable_period().filter(|_| ui.button("Snap").on_hover_text("Fold at the period").clicked())
            {
                width = period;
            }
            if width != scene.choices.fold_width {
                canvas.choose(Choice::FoldWidth(width));
                canvas.camera.reset();
            }
        }
        Picture::Cells => widgets::grundy_ui(ui, canvas),
        _ => return,
    }
    super::go_to_ui(ui, canvas);
}

fn caption(scene: &Scene) -> String {
    let total = scene.axis().top;
    match scene.choices.picture {
        Picture::Fold => format!(
            "Rows of {}: a pattern with that period stands in columns. {}",
            scene.choices.fold_width,
            super::losses_sentence(scene)
        ),
        Picture::CountUp => {
            let safe = (1..=total.min(500)).filter(|&sum| scene.seen_on_axis(sum) == Seen::LOSS);
            let mut safe: Vec<String> = safe.take(9).map(grouped).collect();
            let goes_on = safe.len() == 9 || total > 500;
            safe.truncate(if goes_on { 6 } else { 8 });
            let more = if goes_on { ", …" } else { "." };
            format!(
                "The running sum, from 0 up to {}.{}",
                grouped(total),
                if safe.is_empty() { String::new() } else { format!(" Land on {}{more}", safe.join(", ")) }
            )
        }
        _ if scene.explanation().is_some_and(|why| why.turn.is_over()) => {
            format!("{} has no move, so it depends on no other cell.", scene.words().label(&scene.choices.selected))
        }
        _ => format!(
            "One cell for each value of “{}”. The arrows show the cells that {} depends on.",
            scene.words().axis(),
            scene.words().label(&scene.choices.selected)
        ),
    }
}

fn legend(scene: &Scene) -> Vec<Key> {
    match scene.choices.picture {
        Picture::CountUp => vec![
            Key::Blank(Seen::LOSS, "land here to win: the other player is then lost"),
            Key::Blank(Seen::WIN, "the other player can win from here"),
        ],
        Picture::Fold => legend::outcomes(scene),
        _ => legend::with_moves(scene),
    }
}

/// Where the cells are.
struct Sheet {
    area: Rect,
    all: RangeInclusive<u64>,
    columns: u64,
    /// Empty places before cell 0.
    lead: u64,
    cell: egui::Vec2,
    rows: Ruler,
    /// Whether it is the track that pupils count along.
    is_track: bool,
}

impl Sheet {
    fn row_of(&self, number: u64) -> u64 {
        number / self.columns + (number % self.columns + self.lead) / self.columns
    }

    fn number_in(&self, row: u64, column: u64) -> i128 {
        i128::from(row) * i128::from(self.columns) + i128::from(column) - i128::from(self.lead)
    }

    fn rect_of(&self, number: u64) -> Rect {
        let column = (number % self.columns + self.lead) % self.columns;
        let corner = self.area.min + vec2(column as f32 * self.cell.x, self.rows.start_of(self.row_of(number)));
        let gap = (self.cell * vec2(0.05, if self.cell.y < 66.0 { 0.08 } else { 0.17 })).min(vec2(5.0, 26.0));
        Rect::from_min_size(corner, self.cell).shrink2(if self.cell.y < 48.0 {
            egui::Vec2::splat(gap.min_elem())
        } else {
            gap
        })
    }

    fn visible(&self) -> RangeInclusive<u64> {
        let rows = self.rows.visible(self.area.height(), &(0..=self.row_of(*self.all.end())));
        let within = |number: i128| number.clamp((*self.all.start()).into(), (*self.all.end()).into()) as u64;
        within(self.number_in(*rows.start(), 0))..=within(self.number_in(*rows.end(), self.columns - 1))
    }

    fn number_at(&self, at: egui::Pos2) -> Option<u64> {
        let column = Some(((at.x - self.area.left()) / self.cell.x).floor())
            .filter(|column| (0.0..self.columns as f32).contains(column))?;
        u64::try_from(self.number_in(self.rows.cell_at(at.y - self.area.top())?, column as u64))
            .ok()
            .filter(|number| self.all.contains(number))
    }
}

/// The cell that is being filled, and the cells that it has read so far.
fn being_filled(scene: &Scene) -> Option<(u64, Vec<(u64, MoveName)>)> {
    let (trace, step) = scene.table_step()?;
    let reads = trace.reads_at(step).rev().take(MOST_ARROWS).map(|(via, _)| (scene.number_of(&via.to), via.name));
    Some((scene.number_of(&trace.position_at(step)), reads.collect()))
}

fn lay_out(ui: &Ui, canvas: &mut Canvas<'_>, focus: u64) -> (Sheet, egui::Response) {
    let scene = canvas.scene;
    let picture = canvas.scene.choices.picture;
    let axis = scene.axis();
    let full = ui.max_rect();
    let mut area = Rect::from_min_max(full.min + vec2(4.0, 0.0), full.max - vec2(SCROLL_BAR, 0.0));
    let is_track = picture == Picture::CountUp;
    let (all, columns, cell) = if picture == Picture::Fold {
        let all = axis.first..=scene.axis_end();
        let columns = scene.choices.fold_width;
        let margin = (ems(&grouped(focus.saturating_add(99 * columns))) * 14.0 + 14.0).min(area.width() / 3.0);
        let width = ((area.width() - margin) / columns as f32).min(96.0);
        area.min += vec2(margin + (area.width() - margin - width * columns as f32) / 2.0, 24.0);
        (all, columns, vec2(width, width.clamp(12.0, 42.0)))
    } else {
        let all = axis.first..=axis.top.max(focus);
        let columns = match *all.end() {
            last @ ..10 => (last + 1).max(7),
            // A short table ends on a full row, where the start has its moves beside it.
            last @ ..60 if !scene.counts_up() => (last + 1).div_ceil((last + 7) / 10),
            60..1_000 if is_track => 20,
            ..10_000_000 => 10,
            _ => 5,
        };
        // Once the answers show, the losses stand in columns.
        let period = scene.foldable_period().filter(|&period| period <= columns * 3 / 2 && *all.end() >= columns);
        let columns = period.map_or(columns, |period| ((columns + period / 2) / period).max(1) * period);
        let rows = (all.end() / columns) as f32 + 1.0;
        let cell = vec2(
            area.width() / columns as f32,
            ((area.height() - 30.0) / rows)
                .clamp(if is_track { 36.0 } else { 68.0 }, (area.width() / columns as f32 * 1.7).clamp(68.0, 150.0)),
        );
        area.min.x += cell.x * columns.saturating_sub(all.end().saturating_add(1 + axis.first)) as f32 / 2.0;
        // Room for the arrows over the first row.
        area.min.y += ((area.height() - rows * cell.y) / 2.0).max(0.0).floor();
        (all, columns, cell)
    };
    let surface = camera::surface(ui, area);
    canvas.camera.resize(area.size());
    // A long table also ends on a full row.
    let lead = if picture == Picture::Cells && *all.end() >= 60 && !scene.counts_up() {
        columns - 1 - all.end() % columns
    } else {
        0
    };
    let mut sheet = Sheet { area, all, columns, lead, cell, rows: Ruler::new(0, 1.0), is_track };
    let wanted = canvas.camera.follows(&Position::number(focus)).then(|| sheet.row_of(focus));
    sheet.rows = camera::scroll_rows(ui, canvas, &surface, cell.y, sheet.row_of(*sheet.all.end()), wanted);
    // A fold goes on past the game, and may leave that out.
    canvas.camera.is_cut = !sheet.rows.shows(area.height(), &(0..=sheet.row_of(axis.top)));
    (sheet, surface)
}

fn cells_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let is_fold = canvas.scene.choices.picture == Picture::Fold;
    let filling = being_filled(scene);
    let focus = filling.as_ref().map_or(scene.selected_on_axis(), |(current, _)| *current);
    let (sheet, surface) = lay_out(ui, canvas, focus);
    let brush = Brush::new(ui, if is_fold { sheet.area.expand(4.0) } else { ui.max_rect() });
    let seen = |n: u64| if is_fold { scene.seen_on_axis(n) } else { scene.seen_in_table(&scene.position_at(n)) };
    for n in sheet.visible() {
        let rect = sheet.rect_of(n);
        let label = widgets::short_label(&grouped(n), &Position::number(n), 26);
        if sheet.is_track {
            let label = if scene.wrong_mark(&scene.position_at(n)).is_some() && seen(n) == Seen::Hidden {
                label + " ✗"
            } else {
                label
            };
            brush.labelled_token(rect, seen(n), &label);
        } else if !is_fold {
            cell(&brush, canvas, rect, &label, &scene.position_at(n), seen(n));
        } else if rect.width() >= 14.0 {
            brush.labelled_token(rect, seen(n), &if n < 10_000_000 { grouped(n) } else { String::new() });
        } else {
            brush.token(rect, seen(n));
        }
    }
    if is_fold {
        fold_margins(&Brush::new(ui, ui.max_rect()), &sheet);
    }
    let depends_on = || sheet.visible().filter_map(|n| Some((n, scene.move_to(n)?))).collect();
    let reads = if is_fold { Vec::new() } else { filling.map_or_else(depends_on, |(_, reads)| reads) };
    arrows(&brush, scene, &sheet, focus, &reads, seen);
    brush.select(sheet.rect_of(focus));
    if let Some(n) = readout::pointer(&surface).and_then(|at| sheet.number_at(at)) {
        readout::show(&surface, super::axis_readout(scene, n));
        if surface.clicked() {
            canvas.act(Action::GoTo(n));
        }
    }
    super::nudge_along_axis(canvas, sheet.columns as i64, *sheet.all.end());
}

/// A cell of a table: its label, and below that its outcome, its Grundy value or a student's wrong mark.
pub fn cell(brush: &Brush, canvas: &Canvas<'_>, rect: Rect, label: &str, position: &Position, seen: Seen) {
    let scene = canvas.scene;
    let ink = brush.token(rect, seen);
    let wrong = scene.wrong_mark(position).filter(|_| seen == Seen::Hidden);
    let grundy = scene.grundy(position).filter(|_| scene.shows_grundy() && matches!(seen, Seen::Known(_)));
    let value = match (wrong, grundy) {
        (Some(mark), _) => format!("{} ✗", mark.outcome().letter()),
        (_, Some(grundy)) => format!("{} {grundy}", letter(seen)),
        _ => letter(seen),
    };
    let inner = rect.shrink2(vec2(4.0, rect.height() * 0.08));
    let (top, bottom) = inner.split_top_bottom_at_fraction(0.52);
    let has_label =
        brush.fitted(top, label, top.height() * 0.85, if seen == Seen::WIN { brush.palette.ink } else { ink });
    let room = if has_label { bottom } else { inner };
    let ink = if wrong.is_some() { brush.palette.error } else { ink };
    if !brush.fitted(room, &value, room.height().min(40.0) * 0.75, ink) {
        brush.fitted(room, &letter(seen), room.height() * 0.75, ink);
    }
}

fn arrows(
    brush: &Brush,
    scene: &Scene,
    sheet: &Sheet,
    focus: u64,
    reads: &[(u64, MoveName)],
    seen: impl Fn(u64) -> Seen,
) {
    let mut nearest_first = reads.to_vec();
    nearest_first.sort_by_key(|(n, _)| n.abs_diff(focus));
    let source = sheet.rect_of(focus);
    let mut tags = Vec::new();
    for (rank, (n, via)) in nearest_first.into_iter().enumerate() {
        let target = sheet.rect_of(n);
        let stroke = brush.move_stroke(seen(focus), seen(n));
        brush.ring(target, seen(n));
        // Counting up, many moves are simply the next cells, and the rings say enough.
        let is_run = sheet.is_track && reads.len() > 5;
        if is_run || rank >= MOST_ARROWS || !brush.painter.clip_rect().intersects(source) {
            continue;
        }
        let (from, to, bow) = match target.center().y - source.center().y {
            rise if rise < -1.0 => (source.center_top(), target.center_bottom(), vec2(0.0, 0.0)),
            drop if drop > 1.0 => (source.center_bottom(), target.center_top(), vec2(0.0, 0.0)),
            _ if source.top() - 34.0 < brush.painter.clip_rect().top() => {
                (source.center_bottom(), target.center_bottom(), vec2(0.0, 1.0))
            }
            _ => (source.center_top(), target.center_top(), vec2(0.0, -1.0)),
        };
        if bow.y == 0.0 {
            let reach = vec2(0.0, (to.y - from.y).signum() * 22.0);
            brush.arrow([from, from + reach, to - reach, to], stroke);
        } else {
            brush.bowed_arrow(from, to, bow * (14.0 + (from.x - to.x).abs() * 0.1).min(48.0), stroke);
        }

        // The label stands in the gap between two rows, if there is one.
        let off_the_cell = if to.y > target.center().y { 10.0 } else { -10.0 };
        if sheet.cell.y - target.height() >= 20.0 {
            let beside = if from.x > to.x { -1.0 } else { 1.0 } * (target.width() * 0.3).min(26.0);
            tags.push((pos2(to.x + beside, to.y + off_the_cell), scene.words().sign(via), stroke.color));
        }
    }
    let mut labels = Labels::default();
    tags.into_iter().for_each(|(at, text, colour)| labels.tag(brush, at, &text, 15.0, colour));
}

/// The remainders above the columns, and each row's first number beside it.
fn fold_margins(brush: &Brush, sheet: &Sheet) {
    let columns = Ruler::new(0, sheet.cell.x.into());
    for column in columns.ticks(&(0..=sheet.columns - 1), 24.0) {
        brush.heavy(
            sheet.area.min + vec2(columns.middle_of(column), -6.0),
            Align2::CENTER_BOTTOM,
            &format!("+{column}"),
            13.0,
            brush.palette.faint,
        );
    }
    let rows = sheet.rows.visible(sheet.area.height(), &(0..=sheet.all.end() / sheet.columns));
    for row in sheet
        .rows
        .ticks(&rows, 18.0)
        .into_iter()
        .filter(|&row| (6.0..sheet.area.height() - 6.0).contains(&sheet.rows.middle_of(row)))
    {
        brush.text(
            sheet.area.min + vec2(-8.0, sheet.rows.middle_of(row)),
            Align2::RIGHT_CENTER,
            &grouped(row * sheet.columns),
            14.0,
            brush.palette.faint,
        );
    }
}
