//! The parts' Grundy values in binary, before and after a winning move.

use crate::views::PLAIN;

use crate::game::Position;
use crate::model::Seen;
use crate::text::prose::{capitalized, grouped, shortened};
use crate::views::kit::brush::Brush;
use crate::views::kit::camera::{self, Ruler, SCROLL_BAR};
use crate::views::kit::legend::Key;
use crate::views::kit::widgets;
use crate::views::{Canvas, Drawing, Scene};
use eframe::egui::{Align2, Rangef, Rect, Ui, pos2, vec2};
use std::ops::Range;

pub(super) const DRAWING: Drawing = Drawing { draw: binary_ui, caption, legend, ..PLAIN };

const HEADING: f32 = 64.0;
/// With more bits than this, two tables do not fit side by side.
const MOST_BITS_BESIDE: u32 = 12;
const LONGEST_MOVE: usize = 36;

fn legend(_: &Scene) -> Vec<Key> {
    vec![Key::Sign("▲", "a column with an odd number of ones")]
}

/// Where nothing is left, that is one row.
fn values(scene: &Scene, position: &Position) -> Option<Vec<u64>> {
    let values: Vec<u64> =
        scene.game.parts_of(position).iter().map(|part| scene.grundy(part)).collect::<Option<_>>()?;
    Some(if values.is_empty() { vec![0] } else { values })
}

fn xor(values: &[u64]) -> u64 {
    values.iter().fold(0, |xor, value| xor ^ value)
}

fn caption(scene: &Scene) -> String {
    let selected = &scene.choices.selected;
    let Some(values) = values(scene, selected) else { return String::new() };
    let usual = "A position loses just when every column is even, which is an XOR of 0.";
    let rule = scene.game.offers.parts.as_ref().map_or(usual, |parts| &parts.rule_in_full);
    format!("{rule} Here the XOR is {}, so this is {}.", grouped(xor(&values)), scene.seen(selected).phrase())
}

fn binary_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, full) = (canvas.scene, ui.max_rect());
    let Some((why, before)) = scene.explanation().and_then(|why| Some((why, values(scene, &why.position)?))) else {
        return widgets::waiting_ui(ui, scene);
    };
    // A win is shown with its first winning move; a loss with any move, which breaks the balance.
    let chosen = why.reasons.first().and_then(|reason| Some((&reason.via, values(scene, &reason.via.to)?)));
    let after = chosen.as_ref().map_or(&before, |(_, values)| values);
    let bits = before.iter().chain(after).fold(2, |any, value| any | value).ilog2() + 1;
    // A split adds a row.
    let row_count = after.len().max(before.len());
    let is_stacked = bits > MOST_BITS_BESIDE && after.len() == before.len();
    let foot_rows = if is_stacked && chosen.is_some() { 3.6 } else { 1.6 };
    // On a phone the second table stands below the first.
    let is_below = widgets::is_slim(ui) && chosen.is_some() && !is_stacked;
    let room = if is_below { full.height() / 2.0 } else { full.height() };
    let height = ((room - HEADING) / (row_count as f32 + foot_rows)).clamp(24.0, 66.0);
    let body_height = (height * row_count as f32).min(room - HEADING - foot_rows * height).max(height);
    let body = Rect::from_min_size(full.min + vec2(0.0, HEADING), vec2(full.width() - SCROLL_BAR, body_height));
    let part = chosen.as_ref().map(|(via, _)| via.name.part);
    let wanted = if canvas.camera.follows(&why.position) { part.map(|part| part as u64) } else { None };
    let mut rows = camera::scroll_rows(ui, canvas, &camera::surface(ui, body), height, row_count as u64 - 1, wanted);
    rows.pan(-(canvas.camera.requests.nudge[1] as f32) * height);
    canvas.camera.down = Some(rows);

    let (left, right) = match chosen {
        Some(_) if is_below => (body, body.translate(vec2(0.0, room))),
        Some(_) if !is_stacked => body.split_left_right_at_fraction(0.5),
        _ => (body, body),
    };
    let table =
        |body: Rect| Table { brush: Brush::new(ui, full), scene, body: body.shrink2(vec2(8.0, 0.0)), rows, bits };
    let changed = part.map_or(0..0, |part| part..part + after.len() + 1 - before.len());
    let now = format!("Now: {}", scene.seen(&why.position).phrase());
    table(left).paint(&now, &why.position, &before, if is_stacked { changed.clone() } else { 0..0 });
    let Some((via, after)) = &chosen else { return };
    let leaves = scene.seen(&via.to);
    if is_stacked {
        let (table, top) = (table(body), body.bottom() + height * 1.6);
        let name = format!("{} {}, after the move", scene.words().part_noun(), via.name.part + 1);
        table.row(&table.brush, top, &name, [after[via.name.part], 0], true);
        table.row(&table.brush, top + height, &format!("XOR after: {}", leaves.phrase()), [xor(after), 0], false);
    } else {
        let result = if leaves == Seen::LOSS { "a loss is left" } else { "like any move, it leaves a win" };
        let told = capitalized(&scene.words().tell(via));
        // A long one would shrink the title until it could not be read.
        let told = if told.len() <= LONGEST_MOVE { &told } else { "After the move" };
        table(right).paint(&format!("{told}: {result}"), &via.to, after, changed);
    }
}

struct Table<'a> {
    brush: Brush,
    scene: &'a Scene,
    body: Rect,
    rows: Ruler,
    bits: u32,
}

impl Table<'_> {
    fn height(&self) -> f32 {
        self.rows.scale as f32
    }

    fn label_width(&self) -> f32 {
        190.0f32.min(self.body.width() * 0.45)
    }

    fn column(&self, bit: u32) -> Rangef {
        let width = ((self.body.width() - self.label_width()) / self.bits as f32).min(self.height() * 1.1);
        let left = self.body.left() + self.label_width() + (self.bits - 1 - bit) as f32 * width;
        (left..=left + width).into()
    }

    fn paint(&self, title: &str, position: &Position, values: &[u64], changed: Range<usize>) {
        let (brush, body, palette, odd) = (&self.brush, self.body, self.brush.palette, xor(values));
        let (title, noun) = (shortened(title, 70), self.scene.words().part_noun());
        let size = (body.width() / brush.ems(&title)).min(19.0);
        brush.heavy(body.left_top() - vec2(0.0, 60.0), Align2::LEFT_TOP, &title, size, palette.ink);
        let heading = format!("{noun} → Grundy value");
        brush.text(body.left_top() - vec2(0.0, 4.0), Align2::LEFT_BOTTOM, &heading, 14.0, palette.faint);
        for bit in 0..self.bits {
            let column = body.with_min_x(self.column(bit).min + 1.0).with_max_x(self.column(bit).max - 1.0);
            let above = column.with_min_y(body.top() - 24.0).with_max_y(body.top());
            brush.fitted(above, &(1u64 << bit).to_string(), 15.0, palette.faint);
            if odd >> bit & 1 == 1 {
                let column = column.with_max_y(body.bottom() + self.height() + 4.0);
                brush.painter.rect_filled(column, 4.0, palette.accent_wash);
                let size = (self.height() * 0.4).min(column.width()).min(18.0);
                brush.heavy(column.center_bottom(), Align2::CENTER_TOP, "▲", size, palette.accent);
            }
        }
        let clipped =
            Brush { painter: brush.painter.with_clip_rect(body.expand2(vec2(4.0, 0.0))), letters: None, palette };
        let parts = self.scene.game.parts_of(position);
        for row in self.rows.visible(body.height(), &(0..=values.len() as u64 - 1)) {
            let (place, value) = (row as usize, values[row as usize]);
            let label = match parts.get(place).map(|part| self.scene.words().label(part)) {
                None => "nothing".into(),
                Some(part) if part.len() <= 6 => format!("{noun} {}:  {part} → {value}", place + 1),
                Some(part) => shortened(&format!("{} → {value}", shortened(&part, 16)), 24),
            };
            self.row(&clipped, body.top() + self.rows.start_of(row), &label, [value, odd], changed.contains(&place));
        }
        brush.painter.hline(body.left()..=self.column(0).max, body.bottom() + 2.0, (2.0, palette.ink));
        let sum = if odd < 100_000 { format!("XOR = {odd}") } else { "XOR".into() };
        self.row(brush, body.bottom() + 4.0, &sum, [odd, odd], false);
    }

    /// The ones that stand in `odd` columns are lit.
    fn row(&self, brush: &Brush, top: f32, label: &str, [value, odd]: [u64; 2], is_changed: bool) {
        let (palette, height) = (brush.palette, self.height());
        let size = (height * 0.6).min(18.0).min((self.label_width() - 4.0) / brush.ems(label));
        let ink = if is_changed { palette.accent } else { palette.ink };
        brush.heavy(pos2(self.body.left(), top + height / 2.0), Align2::LEFT_CENTER, label, size, ink);
        for bit in 0..self.bits {
            let rect = Rect::from_x_y_ranges(self.column(bit), top..=top + height);
            let of_a_one = if odd >> bit & 1 == 1 { palette.accent } else { palette.ink };
            match (value >> bit & 1 == 1, rect.width() < 16.0) {
                (true, true) => brush.fill(rect.shrink2(vec2(1.5, height * 0.15)), of_a_one),
                (false, true) => brush.fill(rect.shrink2(vec2(1.5, height * 0.46)), palette.rule),
                (true, false) => drop(brush.fitted(rect, "1", height * 0.62, of_a_one)),
                (false, false) => drop(brush.fitted(rect, "0", height * 0.62, palette.faint.gamma_multiply(0.7))),
            }
        }
    }
}
