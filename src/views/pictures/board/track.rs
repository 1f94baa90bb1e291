//! A numbered track, with each player's steps in that player's colour.

use super::Open;
use crate::game::MoveName;
use crate::model::Scene;
use crate::model::play::Record;
use crate::text::prose::{capitalized, grouped};
use crate::views::kit::brush::{Brush, Labels, ems};
use crate::views::kit::{readout, theme};
use eframe::egui::{Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};
use std::ops::RangeInclusive;

/// The room for the line that says whose colour is whose.
const KEY_HEIGHT: f32 = 30.0;
/// A row with the arcs above it, in heights of a cell.
const ROW_PITCH: f32 = 1.62;
const SMALLEST_CELL: f32 = 30.0;

struct Track {
    area: Rect,
    /// Of a long track, the rows around the sum.
    shown: RangeInclusive<u64>,
    columns: u64,
    cell: Vec2,
}

impl Track {
    fn new(ui: &Ui, area: Rect, target: u64, sum: u64) -> Self {
        let narrowest = ems(ui, &grouped(target.min(sum.saturating_add(200)))) * 15.0 + 14.0;
        let usual = if target < 48 { 12 } else { 17 };
        let columns = ((area.width() / narrowest) as u64).min(usual).min(target.saturating_add(1)).max(1);
        let fitting = ((area.height() / (SMALLEST_CELL * ROW_PITCH)) as u64).max(1);
        let last_row = target / columns;
        let rows = fitting.min(last_row.saturating_add(1));
        let first_row = (sum / columns).saturating_sub(rows / 3).min(last_row - (rows - 1));
        let width = (area.width() / columns as f32).min(narrowest.max(90.0));
        let cell = vec2(width, width.min(area.height() / (rows as f32 * ROW_PITCH)).min(76.0));
        let size = vec2(width * columns as f32, cell.y * ROW_PITCH * rows as f32);
        let first = first_row * columns;
        let shown = first..=first.saturating_add(rows * columns - 1).min(target);
        Self { area: Rect::from_center_size(area.center(), size), shown, columns, cell }
    }

    fn rect_of(&self, n: u64) -> Rect {
        let place = n - self.shown.start();
        let below = (place / self.columns + 1) as f32 * ROW_PITCH - 1.0;
        let corner = self.area.min + vec2((place % self.columns) as f32, below) * self.cell;
        Rect::from_min_size(corner, self.cell).shrink(2.5)
    }

    /// An arc over the cells of a step. One that turns a corner comes in from the start of its row.
    fn step(&self, brush: &Brush, labels: &mut Labels, [from, to]: [u64; 2], sign: &str, colour: Color32) {
        if !self.shown.contains(&to) {
            return;
        }
        let end = self.rect_of(to).center_top();
        let rise = self.cell.y * (ROW_PITCH - 1.0) * 0.8;
        let is_in_row = self.shown.contains(&from) && self.rect_of(from).top() == end.y;
        let stroke = Stroke::new(2.5, colour);
        let middle = if is_in_row {
            brush.bowed_arrow(self.rect_of(from).center_top() + vec2(4.0, 0.0), end, vec2(0.0, -rise), stroke)
        } else {
            let start = pos2(self.area.left(), end.y - rise * 0.75);
            brush.arrow([start, start, end - vec2(8.0, rise * 0.9), end], stroke);
            pos2(start.x.midpoint(end.x), start.y)
        };
        labels.tag(brush, middle, sign, (self.cell.y * 0.32).clamp(13.0, 19.0), colour);
    }
}

/// The side whose step covers `n`, and whether it landed there.
fn covered_by(record: &Record, n: u64) -> Option<(usize, bool)> {
    let landing = record.positions.partition_point(|position| position.first() < n);
    let reached = record.positions.get(landing)?.first();
    Some((record.side_at(landing.checked_sub(1)?), reached == n))
}

pub fn track_ui(ui: &mut Ui, scene: &Scene, target: u64, open: Open<'_>) -> Option<MoveName> {
    let (key, area) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + KEY_HEIGHT);
    let record = &scene.play.current;
    let sum = scene.play.position().first();
    let track = Track::new(ui, area.shrink(5.0), target, sum);
    let brush = Brush::new(ui, ui.max_rect());
    let palette = brush.palette;
    let move_to = |n: u64| n.checked_sub(sum).map(MoveName::of).filter(|&via| open.allows(via));
    players_key(&brush, scene, key, target);
    for n in track.shown.clone() {
        let (fill, ink) = match covered_by(record, n) {
            Some((side, true)) => (palette.players[side], palette.paper),
            Some((side, false)) => (palette.paper.lerp_to_gamma(palette.players[side], 0.22), palette.ink),
            None => (palette.panel, palette.ink),
        };
        let outline = match move_to(n) {
            Some(_) => Stroke::new(2.5, palette.players[scene.play.side_to_move()]),
            None => Stroke::new(1.0, palette.rule),
        };
        let rect = track.rect_of(n);
        brush.painter.rect(rect, 7.0, fill, outline, StrokeKind::Inside);
        brush.fitted(rect.shrink(3.0), &grouped(n), rect.height() * 0.5, ink);
        if n == target {
            brush.heavy(rect.right_top(), Align2::RIGHT_BOTTOM, "★", (rect.height() * 0.35).max(14.0), palette.ink);
        }
    }
    let mut labels = Labels::default();
    for (turn, (pair, via)) in record.positions.windows(2).zip(&record.moves).enumerate() {
        let colour = palette.players[record.side_at(turn)];
        track.step(&brush, &mut labels, [pair[0].first(), pair[1].first()], &scene.words().sign(via.name), colour);
    }
    brush.outline(track.rect_of(sum), 3.0, palette.ink);

    let response = ui.interact(area, ui.scope_id().with("track"), Sense::CLICK);
    let hovered =
        readout::pointer(&response).and_then(|at| track.shown.clone().find(|&n| track.rect_of(n).contains(at)))?;
    let via = move_to(hovered)?;
    brush.select(track.rect_of(hovered));
    readout::show(
        &response,
        format!("{}, making {}", capitalized(&scene.words().describe_move(via)), grouped(hovered)),
    );
    response.clicked().then_some(via)
}

fn players_key(brush: &Brush, scene: &Scene, area: Rect, target: u64) {
    let mut at = area.left_center();
    for (side, colour) in brush.palette.players.into_iter().enumerate() {
        brush.painter.rect_filled(Rect::from_center_size(at + vec2(10.0, 0.0), Vec2::splat(18.0)), 4.0, colour);
        let name = brush.painter.text(
            at + vec2(26.0, 0.0),
            Align2::LEFT_CENTER,
            scene.play.name_in(&scene.play.current, side),
            theme::bold(17.0),
            colour,
        );
        at.x = name.right() + 22.0;
    }
    brush.text(at, Align2::LEFT_CENTER, &format!("★ the target, {}", grouped(target)), 17.0, brush.palette.ink);
}
