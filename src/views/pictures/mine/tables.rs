//! The lists and dicts that a watched solution fills, as they stand at one step.

use crate::model::Seen;
use crate::python::recording::{Cell, Recording, Table};
use crate::text::prose::{counted, shortened};
use crate::views::kit::brush::Brush;
use crate::views::kit::{camera, readout};
use eframe::egui::{Align2, Rect, Ui, Vec2, pos2, vec2};

const MOST_SHOWN: usize = 3;
const TITLE: f32 = 20.0;
/// The height of a key above its cell, and the size of its text.
const KEY: [f32; 2] = [16.0, 12.0];
const CELL_HEIGHTS: [f32; 2] = [22.0, 44.0];

/// Those that the running function, or else one that waits for it, can see.
pub fn in_sight(recording: &Recording, step: usize) -> Vec<u32> {
    let waiting = recording.callers_from(recording.steps[step].call).skip(1).take(3);
    let callers = waiting
        .filter_map(|call| recording.steps[..step].iter().rev().take(5_000).find(|earlier| earlier.call == call));
    let mut tables: Vec<u32> = Vec::new();
    for &table in [&recording.steps[step]].into_iter().chain(callers).flat_map(|step| &step.tables) {
        let own = &recording.tables[table as usize];
        if own.is_filled && tables.iter().all(|&other| recording.tables[other as usize].name != own.name) {
            tables.push(table);
        }
    }
    tables.truncate(MOST_SHOWN);
    tables.sort_unstable();
    tables
}

/// Numbers by size, and anything else as it came.
fn in_order<'a>(labels: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = rustc_hash::FxHashSet::default();
    let mut labels: Vec<&str> = labels.filter(|label| seen.insert(*label)).collect();
    labels.sort_by_key(|label| label.parse::<i64>().ok());
    labels
}

/// As many as there is room for, among them the one at `focus`.
fn window(count: usize, room: usize, focus: usize) -> std::ops::Range<usize> {
    let room = room.clamp(1, count.max(1));
    let first = focus.saturating_sub(room / 2).min(count.saturating_sub(room));
    first..count.min(first + room)
}

struct Sheet<'a> {
    brush: &'a Brush,
    table: &'a Table,
    step: usize,
    /// The cells that this step's line reads.
    read: Vec<usize>,
    /// The cell that was last read or written.
    focus: usize,
}

impl Sheet<'_> {
    fn widest<'t>(&self, texts: impl Iterator<Item = &'t str>, size: f32) -> f32 {
        texts.take(400).map(|text| self.brush.ems(&shortened(text, 26))).fold(1.0, f32::max) * size + 10.0
    }

    fn widest_value(&self, size: f32) -> f32 {
        self.widest(self.table.cells.iter().flat_map(|cell| cell.values.last()?.1.as_deref()), size)
    }

    fn cell(&self, index: usize, rect: Rect) {
        let (brush, rect) = (self.brush, rect.shrink(1.5));
        let Some((since, text)) = self.table.cells[index].at(self.step) else {
            return brush.outline(rect, 1.0, brush.palette.rule);
        };
        // What it was made with has not been worked out.
        let is_written = since > self.table.first_step;
        let seen = match text {
            "True" if is_written => Seen::WIN,
            "False" if is_written => Seen::LOSS,
            _ => Seen::Unknown,
        };
        let ink = brush.card(rect, seen);
        let ink = if seen != Seen::Unknown {
            ink
        } else if is_written {
            brush.palette.ink
        } else {
            brush.palette.faint
        };
        brush.fitted(rect.shrink2(vec2(2.0, 0.0)), text, (rect.height() * 0.6).min(20.0), ink);
        if self.read.contains(&index) {
            brush.outline(rect.expand(1.0), 2.5, brush.palette.ink);
        } else if is_written && since as usize == self.step {
            brush.outline(rect.expand(1.0), 3.0, brush.palette.accent);
        }
    }

    fn key(&self, at: eframe::egui::Pos2, anchor: Align2, text: &str) {
        self.brush.text(at, anchor, &shortened(text, 26), KEY[1], self.brush.palette.faint);
    }

    /// Rows and columns. None if it has no such shape, or too little room for one.
    fn as_grid(&self, area: Rect) -> Option<Vec<(usize, Rect)>> {
        let cells = &self.table.cells;
        let (rows, columns) = (
            in_order(cells.iter().map(|cell| cell.row.as_str())),
            in_order(cells.iter().map(|cell| cell.column.as_str())),
        );
        let inner =
            area.with_min_x(area.left() + self.widest(rows.iter().copied(), KEY[1])).with_min_y(area.top() + KEY[0]);
        let is_dense = rows.len() > 1 && columns.len() > 1 && rows.len() * columns.len() <= 3 * cells.len();
        if !is_dense || inner.height() < CELL_HEIGHTS[0] * rows.len().min(4) as f32 {
            return None;
        }
        let height = (inner.height() / rows.len() as f32).clamp(CELL_HEIGHTS[0], CELL_HEIGHTS[1]);
        let size =
            vec2(self.widest_value(height * 0.5).max(self.widest(columns.iter().copied(), KEY[1])).max(height), height);
        let shown = |labels: &[&str], own: &str, room: f32| {
            window(labels.len(), room as usize, labels.iter().position(|label| *label == own).unwrap_or_default())
        };
        let rows = &rows[shown(&rows, &cells[self.focus].row, inner.height() / size.y + 0.01)];
        let columns = &columns[shown(&columns, &cells[self.focus].column, inner.width() / size.x)];
        let rect_at =
            |row: usize, column: usize| Rect::from_min_size(inner.min + size * vec2(column as f32, row as f32), size);
        rows.iter().enumerate().for_each(|(row, label)| {
            self.key(rect_at(row, 0).left_center() - vec2(4.0, 0.0), Align2::RIGHT_CENTER, label)
        });
        columns
            .iter()
            .enumerate()
            .for_each(|(column, label)| self.key(rect_at(0, column).center_top(), Align2::CENTER_BOTTOM, label));
        let placed = |(index, cell): (usize, &Cell)| {
            Some((
                index,
                rect_at(
                    rows.iter().position(|row| *row == cell.row)?,
                    columns.iter().position(|column| *column == cell.column)?,
                ),
            ))
        };
        Some(cells.iter().enumerate().filter_map(placed).collect())
    }

    /// One after another, each below its key.
    fn as_lines(&self, area: Rect) -> Vec<(usize, Rect)> {
        let cells = &self.table.cells;
        let keys: Vec<String> = cells
            .iter()
            .map(
                |cell| if cell.row.is_empty() { cell.column.clone() } else { format!("{}, {}", cell.row, cell.column) },
            )
            .collect();
        let mut order: Vec<usize> = (0..cells.len()).collect();
        order.sort_by_key(|&index| keys[index].parse::<i64>().ok());
        let [of_keys, of_values] =
            [self.widest(keys.iter().map(String::as_str), KEY[1]), self.widest_value(1.0) - 10.0];
        let size_for = |height: f32| vec2(of_keys.max(of_values * height * 0.5 + 10.0).max(height), height + KEY[0]);
        let room = |size: Vec2| (area.size() / size).floor().max(Vec2::splat(1.0));
        let sizes = [CELL_HEIGHTS[1], 32.0].map(size_for).into_iter();
        let fits = |size: &Vec2| size.y <= area.height() && (room(*size).x * room(*size).y) as usize >= cells.len();
        let size = sizes.into_iter().find(fits).unwrap_or(size_for(CELL_HEIGHTS[0]));
        let (across, at) =
            (room(size).x as usize, order.iter().position(|&index| index == self.focus).unwrap_or_default());
        let shown = if room(size).y > 1.0 {
            let lines = window(cells.len().div_ceil(across), room(size).y as usize, at / across);
            lines.start * across..cells.len().min(lines.end * across)
        } else {
            window(cells.len(), across, at)
        };
        let placed = |(place, &index): (usize, &usize)| {
            let rect =
                Rect::from_min_size(area.min + size * vec2((place % across) as f32, (place / across) as f32), size);
            let rect = rect.with_min_y(rect.top() + KEY[0]);
            if cells[index].at(self.step).is_some() {
                self.key(rect.center_top(), Align2::CENTER_BOTTOM, &keys[index]);
            }
            (index, rect)
        };
        order[shown].iter().enumerate().map(placed).collect()
    }
}

/// Side by side where the room is flat, and else one below the other.
pub fn tables_ui(ui: &mut Ui, area: Rect, recording: &Recording, tables: &[u32], step: usize) {
    let surface = camera::surface(ui, area);
    let brush = Brush::new(ui, area.expand(2.0));
    let is_flat = area.height() < 90.0 * tables.len() as f32;
    let share = if is_flat {
        vec2(area.width() / tables.len() as f32, area.height())
    } else {
        vec2(area.width(), area.height() / tables.len() as f32)
    };
    let call = recording.call(recording.steps[step].call);
    // At a call's end, the cell that its answer came from.
    let recalled = call.recalled.filter(|_| call.steps[1] as usize == step).map(|(cell, _)| cell);
    for (place, &number) in tables.iter().enumerate() {
        let own = Rect::from_min_size(
            area.min + share * if is_flat { vec2(place as f32, 0.0) } else { vec2(0.0, place as f32) },
            share - vec2(12.0, 4.0),
        );
        let table = &recording.tables[number as usize];
        let reads = recording.steps[step].reads.iter().chain(&recalled);
        let read: Vec<usize> = reads.filter(|cell| cell.0 == number).map(|cell| cell.1 as usize).collect();
        let latest =
            (0..table.cells.len()).rev().max_by_key(|&index| table.cells[index].at(step).map(|(since, _)| since));
        let sheet =
            Sheet { brush: &brush, table, step, focus: read.last().copied().or(latest).unwrap_or_default(), read };
        let inner = own.with_min_y(own.top() + TITLE);
        let placed = sheet.as_grid(inner).unwrap_or_else(|| sheet.as_lines(inner));
        let part = if placed.len() < table.cells.len() {
            format!(": {} of {}", placed.len(), counted(table.cells.len() as u64, "cell"))
        } else {
            String::new()
        };
        brush.heavy(
            pos2(own.left(), own.top()),
            Align2::LEFT_TOP,
            &format!("{}{part}", table.name),
            15.0,
            brush.palette.ink,
        );
        for (index, rect) in placed {
            sheet.cell(index, rect);
            if let Some((_, value)) = table.cells[index].at(step)
                && readout::pointer(&surface).is_some_and(|at| rect.contains(at))
            {
                readout::show(&surface, format!("{} = {value}", recording.name_of((number, index as u32))));
            }
        }
    }
}
