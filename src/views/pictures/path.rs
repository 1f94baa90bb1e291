//! A played game's way between wins and losses, move by move, for a game whose moves leave the axis.

use crate::game::Outcome;
use crate::model::play::Record;
use crate::model::{Scene, Seen};
use crate::views::kit::brush::{Brush, Labels};
use eframe::egui::{Align2, Rect, Stroke, Vec2, pos2};

/// The room for the lanes' names.
const MARGIN: f32 = 64.0;
const LARGEST_TOKEN: f32 = 40.0;

/// The share of the height at which an outcome stands.
fn lane(seen: Seen) -> f32 {
    match seen {
        Seen::WIN => 0.2,
        Seen::LOSS => 0.8,
        _ => 0.5,
    }
}

pub fn paint(brush: &Brush, area: Rect, scene: &Scene, record: &Record) {
    let (title, area) = area.split_top_bottom_at_y(area.top() + 20.0);
    let meaning = "How it stands for the player to move";
    brush.text(title.left_top(), Align2::LEFT_TOP, meaning, 16.0, brush.palette.ink);
    let lanes = area.with_min_x(area.left() + MARGIN);
    let outcomes: Vec<Seen> = record.positions.iter().map(|position| scene.seen(position)).collect();
    let height_of = |seen: Seen| area.top() + area.height() * lane(seen);
    let draw = Some((Seen::Known(Outcome::Draw), "DRAW")).filter(|(draw, _)| outcomes.contains(draw));
    for (seen, name) in [(Seen::WIN, "WIN"), (Seen::LOSS, "LOSS")].into_iter().chain(draw) {
        brush.painter.hline(lanes.x_range(), height_of(seen), Stroke::new(1.0, brush.palette.rule));
        brush.heavy(pos2(lanes.left() - 8.0, height_of(seen)), Align2::RIGHT_CENTER, name, 15.0, brush.palette.ink);
    }
    let pitch = lanes.width() / outcomes.len() as f32;
    let size = (pitch * 0.75).min(area.height() * 0.3).min(LARGEST_TOKEN);
    let centre = |turn: usize| pos2(lanes.left() + (turn as f32 + 0.5) * pitch, height_of(outcomes[turn]));
    let mut labels = Labels::default();
    for (turn, via) in record.moves.iter().enumerate() {
        let from = centre(turn);
        let to = centre(turn + 1);
        let clear = (to - from).normalized() * size * 0.6;
        let stroke = brush.move_stroke(outcomes[turn], outcomes[turn + 1]);
        let middle = brush.bowed_arrow(from + clear, to - clear, Vec2::ZERO, stroke);
        // An arrow along a lane may be too short to carry its label.
        let at = if from.y == to.y { middle - Vec2::Y * size * 0.45 } else { middle };
        labels.tag(brush, at, &scene.words().sign(via.name), 16.0, stroke.color);
    }
    for (turn, position) in record.positions.iter().enumerate() {
        let token = Rect::from_center_size(centre(turn), Vec2::splat(size));
        brush.labelled_token(
            token,
            outcomes[turn],
            &crate::views::kit::widgets::short_label(&scene.words().token(position), position, 14),
        );
    }
}
