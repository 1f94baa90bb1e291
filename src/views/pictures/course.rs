//! The course of a played game whose moves leave the axis: its way between wins and losses, or the lead that it was
//! heading for.

use crate::explain::review::Judgement;
use crate::game::{Outcome, Position, Score};
use crate::model::play::Record;
use crate::model::{Seen, review};
use crate::text::prose::shortened;
use crate::views::Scene;
use crate::views::kit::boards::Miniatures;
use crate::views::kit::brush::{Brush, Labels, token_text};
use crate::views::kit::widgets;
use eframe::egui::{Align2, Rect, Stroke, Vec2, pos2, vec2};

/// The room for the lanes' names.
const MARGIN: f32 = 64.0;
const LARGEST_TOKEN: f32 = 40.0;

/// Heights run from 0 at the bottom to 1 at the top.
struct Course {
    title: String,
    lanes: Vec<(f32, &'static str)>,
    /// For each position: its height, and its token.
    stops: Vec<(f32, Seen, String)>,
}

/// The first side's final lead after each turn, if both play their best from there. Only a mistake changes it.
fn of_leads(scene: &Scene, record: &Record) -> Option<Course> {
    let outlook = |(turn, position)| {
        let [own, other] = record.points_after(turn);
        let to_come = i128::from(scene.seen(position).points()?);
        i64::try_from(own - other + if record.side_at(turn) == 0 { to_come } else { -to_come }).ok()
    };
    let leads: Vec<i64> = record.positions.iter().enumerate().map(outlook).collect::<Option<_>>()?;
    let (low, high) = leads.iter().fold((0, 0), |(low, high), &lead| (lead.min(low), lead.max(high)));
    let height = |lead: i64| if high == low { 0.5 } else { lead.abs_diff(low) as f32 / high.abs_diff(low) as f32 };
    let largest = high.unsigned_abs().max(low.unsigned_abs());
    Some(Course {
        title: format!(
            "{}: the final lead, with best play from each turn",
            shortened(scene.play.name_in(record, 0), 12)
        ),
        lanes: vec![(height(0), "0")],
        stops: leads.into_iter().map(|lead| (height(lead), Seen::lead(lead, largest), String::new())).collect(),
    })
}

fn of_outcomes(scene: &Scene, record: &Record) -> Course {
    let stop = |position: &Position| {
        let seen = scene.seen(position);
        let height = seen.outcome().map_or(0.5, |outcome| (Score::of(outcome).0 + 1) as f32 / 2.0);
        (height, seen, widgets::short_label(&scene.words().token(position), position, 14))
    };
    let stops: Vec<_> = record.positions.iter().map(stop).collect();
    let mut lanes = vec![(1.0, "WIN"), (0.0, "LOSS")];
    lanes.extend(stops.iter().any(|stop| stop.1 == Seen::Known(Outcome::Draw)).then_some((0.5, "DRAW")));
    Course { title: "How it stands for the player to move".into(), lanes, stops }
}

pub fn paint(brush: &Brush, area: Rect, scene: &Scene, record: &Record) {
    let Course { title, lanes, stops } = of_leads(scene, record).unwrap_or_else(|| of_outcomes(scene, record));
    let palette = brush.palette;
    brush.text(
        area.left_top(),
        Align2::LEFT_TOP,
        &title,
        (area.width() / brush.ems(&title)).clamp(12.0, 16.0),
        palette.ink,
    );
    let plot = Rect::from_min_max(area.min + vec2(MARGIN, 20.0), area.max);
    let y_of = |height: f32| plot.bottom() - plot.height() * (0.2 + 0.6 * height);
    for (height, name) in lanes {
        brush.painter.hline(plot.x_range(), y_of(height), Stroke::new(1.0, palette.rule));
        brush.heavy(pos2(plot.left() - 8.0, y_of(height)), Align2::RIGHT_CENTER, name, 15.0, palette.ink);
    }
    let pitch = plot.width() / stops.len() as f32;
    let widest = stops.iter().map(|(_, seen, label)| brush.ems(&token_text(*seen, label))).fold(0.0, f32::max);
    let height = (pitch * 0.75).min(plot.height() * 0.3).min(LARGEST_TOKEN);
    let room = vec2(pitch * 0.8, plot.height() * 0.3);
    let miniatures = if stops.iter().any(|stop| stop.2.is_empty()) { None } else { Miniatures::within(scene, room) };
    let size = match miniatures {
        Some(own) => own.least * (room / own.least).min_elem().min(2.0),
        None => vec2((widest * 15.0).min(pitch * 0.75).max(height), height),
    };
    let centre = |turn: usize| pos2(plot.left() + (turn as f32 + 0.5) * pitch, y_of(stops[turn].0));
    let mut labels = Labels::default();
    for (turn, via) in record.moves.iter().enumerate() {
        let (from, to) = (centre(turn), centre(turn + 1));
        let clear = (to - from).normalized() * size * 0.6;
        let stroke =
            brush.arrow_stroke(scene.seen(&record.positions[turn]).is_reached_by(via.gain, scene.seen(&via.to)));
        let middle = brush.bowed_arrow(from + clear, to - clear, Vec2::ZERO, stroke);
        let is_mistake = matches!(review::judgement(scene, turn), Some(Judgement::Mistake { .. }));
        let (mark, colour) = if is_mistake { ("✗ ", palette.error) } else { ("", stroke.color) };
        let sign = Some(scene.words().sign(via.name)).filter(|sign| !sign.is_empty());
        // An arrow may be too short to carry its label.
        let is_short = from.y == to.y || from.distance(to) < size.x * 2.6;
        let at = if is_short { middle + vec2(4.0, -size.y * 0.5 - 10.0) } else { middle };
        labels.tag(brush, at, &format!("{mark}{}", sign.unwrap_or(format!("{}.", turn + 1))), 16.0, colour);
    }
    for (turn, (_, seen, label)) in stops.iter().enumerate() {
        let rect = Rect::from_center_size(centre(turn), size);
        if !miniatures.is_some_and(|own| own.paint(brush, rect, &record.positions[turn], *seen)) {
            brush.labelled_token(rect, *seen, label);
        }
    }
}
