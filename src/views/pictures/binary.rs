//! The heaps' Grundy values in binary, before and after a winning move.

use crate::game::Position;
use crate::model::{Scene, Seen};
use crate::text::prose::{capitalized, grouped, shortened};
use crate::views::kit::brush::Brush;
use crate::views::kit::camera::{self, Ruler, SCROLL_BAR};
use crate::views::kit::legend::Key;
use crate::views::kit::widgets;
use crate::views::{Canvas, Drawing};
use eframe::egui::{Align2, Rect, Stroke, Ui, pos2, vec2};

pub(super) const DRAWING: Drawing = Drawing {
    draw: binary_ui,
    controls: super::no_controls,
    caption,
    legend: |_| vec![Key::Sign("▲", "a column with an odd number of ones")],
};

fn values(scene: &Scene, position: &Position) -> Option<Vec<u64>> {
    scene
        .game
        .parts_of(position)
        .iter()
        .map(|part| scene.grundy(part))
        .collect::<Option<Vec<u64>>>()
        .map(|values| if values.is_empty() { vec![0] } else { values })
}

fn xor(values: &[u64]) -> u64 {
    values.iter().fold(0, |xor, value| xor ^ value)
}

fn caption(scene: &Scene) -> String {
    let selected = &scene.choices.selected;
    let Some(values) = values(scene, selected) else { return String::new() };
    let rule = scene
        .game
        .offers
        .parts
        .as_ref()
        .map_or("A position loses just when every column is even, which is an XOR of 0.", |parts| &parts.rule_in_full);
    format!("{rule} Here the XOR is {}, so this is {}.", grouped(xor(&values)), scene.seen(selected).phrase())
}

fn binary_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let full = ui.max_rect();
    let Some((why, before)) = scene.explanation().and_then(|why| Some((why, values(scene, &why.position)?))) else {
        return widgets::waiting_ui(ui, scene);
    };

    // A win is shown with its first winning move; a loss with any move, which breaks the balance.
    let after = why.reasons.first().and_then(|reason| Some((reason, values(scene, &reason.via.to)?)));
    let any_bits = before
        .iter()
        .chain(after.iter().flat_map(|(_, values)| values).filter(|_| scene.game.splits()))
        .fold(2, |any, value| any | value);
    let bits = any_bits.ilog2() + 1;
    // A split adds a row.
    let row_count = after.as_ref().map_or(0, |(_, values)| values.len()).max(before.len());
    let stacked = bits > 12 && !scene.game.splits();
    let heading = 64.0;
    let foot_rows = if stacked && after.is_some() { 3.6 } else { 1.6 };
    let height = ((full.height() - heading) / (row_count as f32 + foot_rows)).clamp(24.0, 66.0);
    let body = Rect::from_min_size(
        full.min + vec2(0.0, heading),
        vec2(full.width() - SCROLL_BAR, (height * row_count as f32).min(full.height() - heading - foot_rows * height)),
    );
    let surface = camera::surface(ui, body);
    let wanted =
        after.as_ref().filter(|_| canvas.camera.follows(&why.position)).map(|(reason, _)| reason.via.name.part as u64);
    let mut rows = camera::scroll_rows(ui, canvas, &surface, height, row_count as u64 - 1, wanted);
    rows.pan(-(canvas.camera.requests.nudge[1] as f32) * height);
    canvas.camera.down = Some(rows);
    let (left, right) = if stacked || after.is_none() { (body, body) } else { body.split_left_right_at_fraction(0.5) };
    let sheet = |body: Rect| Sheet { ui, scene, body: body.shrink2(vec2(8.0, 0.0)), rows, bits, height };
    let changed = after.as_ref().map_or(0..0, |(reason, _)| {
        reason.via.name.part..reason.via.name.part + if scene.game.splits() { reason.via.pieces().len() } else { 1 }
    });
    sheet(left).paint(
        &format!("Now: {}", scene.seen(&why.position).phrase()),
        &why.position,
        &before,
        if stacked { changed.clone() } else { 0..0 },
    );
    let Some((reason, after)) = after else { return };
    let chosen = capitalized(&scene.words().tell(&reason.via));
    let leaves = scene.seen(&reason.via.to);
    if stacked {
        let sheet = sheet(body);
        let top = body.bottom() + height * 1.6;
        let brush = Brush::new(ui, full);
        sheet.row(
            &brush,
            top,
            &format!("heap {}, after the move", reason.via.name.part + 1),
            after[reason.via.name.part],
            0,
            true,
        );
        sheet.row(&brush, top + height, &format!("XOR after: {}", leaves.phrase()), xor(&after), 0, false);
    } else {
        let title = if leaves == Seen::LOSS {
            format!("{chosen}: a loss is left")
        } else {
            format!("{chosen}: like any move, it leaves a win")
        };
        sheet(right).paint(&title, &reason.via.to, &after, changed);
    }
}

struct Sheet<'a> {
    ui: &'a Ui,
    scene: &'a Scene,
    body: Rect,
    rows: Ruler,
    bits: u32,
    height: f32,
}

impl Sheet<'_> {
    fn label_width(&self) -> f32 {
        190.0f32.min(self.body.width() * 0.45)
    }

    fn column(&self, bit: u32) -> eframe::egui::Rangef {
        let width = ((self.body.width() - self.label_width()) / self.bits as f32).min(self.height * 1.1);
        let left = self.body.left() + self.label_width() + (self.bits - 1 - bit) as f32 * width;
        (left..=left + width).into()
    }

    fn paint(&self, title: &str, position: &Position, values: &[u64], changed: std::ops::Range<usize>) {
        let brush = Brush::new(self.ui, self.ui.max_rect());
        let odd = xor(values);
        let body = self.body;
        let title = &shortened(title, 70);
        let size = (body.width() / (title.chars().count() as f32 * 0.55)).min(19.0);
        brush.heavy(body.left_top() - vec2(0.0, 60.0), Align2::LEFT_TOP, title, size, brush.palette.ink);
        brush.text(
            pos2(body.left(), body.top() - 4.0),
            Align2::LEFT_BOTTOM,
            if self.scene.game.script().is_some() { "part → Grundy value" } else { "stones → Grundy value" },
            14.0,
            brush.palette.faint,
        );
        for bit in 0..self.bits {
            let column = self.column(bit);
            brush.fitted(
                Rect::from_x_y_ranges(column.shrink(1.0), body.top() - 24.0..=body.top()),
                &(1u64 << bit).to_string(),
                15.0,
                brush.palette.faint,
            );
            if odd >> bit & 1 == 1 {
                brush.painter.rect_filled(
                    Rect::from_x_y_ranges(column.shrink(1.0), body.top()..=body.bottom() + self.height + 4.0),
                    4.0,
                    brush.palette.accent_wash,
                );
                brush.heavy(
                    pos2(column.center(), body.bottom() + self.height + 5.0),
                    Align2::CENTER_TOP,
                    "▲",
                    (self.height * 0.4).min(column.span()).min(18.0),
                    brush.palette.accent,
                );
            }
        }
        let clipped = Brush::new(self.ui, body.expand2(vec2(4.0, 0.0)));
        let parts = self.scene.game.parts_of(position);
        for heap in self.rows.visible(body.height(), &(0..=values.len() as u64 - 1)) {
            let value = values[heap as usize];
            let label = match parts.get(heap as usize) {
                None => "nothing".into(),
                Some(part) if self.scene.game.script().is_some() => {
                    format!("{} → {value}", shortened(&self.scene.words().label(part), 16))
                }
                Some(part) if part.first() < 100_000 => format!("heap {}:  {} → {value}", heap + 1, part.first()),
                Some(part) => shortened(&format!("heap {}: {}", heap + 1, part.first()), 20),
            };
            self.row(
                &clipped,
                body.top() + self.rows.start_of(heap),
                &label,
                value,
                odd,
                changed.contains(&(heap as usize)),
            );
        }
        brush.painter.hline(body.left()..=self.column(0).max, body.bottom() + 2.0, Stroke::new(2.0, brush.palette.ink));
        self.row(
            &brush,
            body.bottom() + 4.0,
            &if odd < 100_000 { format!("XOR = {odd}") } else { "XOR".into() },
            odd,
            odd,
            false,
        );
    }

    fn row(&self, brush: &Brush, top: f32, label: &str, value: u64, odd: u64, is_changed: bool) {
        let palette = brush.palette;
        let span = top..=top + self.height;
        let size = (self.height * 0.6).min(18.0).min(self.label_width() / (label.chars().count() as f32 * 0.58));
        brush.heavy(
            pos2(self.body.left(), top + self.height / 2.0),
            Align2::LEFT_CENTER,
            label,
            size,
            if is_changed { palette.accent } else { palette.ink },
        );
        for bit in 0..self.bits {
            let rect = Rect::from_x_y_ranges(self.column(bit), span.clone());
            let is_one = value >> bit & 1 == 1;
            let colour = match (is_one, odd >> bit & 1 == 1) {
                (true, true) => palette.accent,
                (true, false) => palette.ink,
                (false, _) => palette.rule,
            };
            if rect.width() < 16.0 {
                brush.painter.rect_filled(
                    rect.shrink2(vec2(1.5, self.height * if is_one { 0.15 } else { 0.46 })),
                    0.0,
                    colour,
                );
            } else {
                brush.fitted(
                    rect,
                    if is_one { "1" } else { "0" },
                    self.height * 0.62,
                    if is_one { colour } else { palette.faint.gamma_multiply(0.7) },
                );
            }
        }
    }
}
