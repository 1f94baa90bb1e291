//! A played game for points: the lead that it was heading for, move by move. Only a mistake changes that.

use crate::model::play::Record;
use crate::model::{Scene, Seen};
use crate::text::prose::{shortened, signed};
use crate::views::kit::brush::{Brush, Labels, ems};
use eframe::egui::{Align2, Rect, Stroke, pos2, vec2};

/// The first side's final lead after each turn, if both play their best from there.
fn outlooks(scene: &Scene, record: &Record) -> Option<Vec<i128>> {
    let outlook = |(turn, position)| {
        let [own, other] = record.points_after(turn);
        let to_come = i128::from(scene.seen(position).points()?);
        Some(own - other + if record.side_at(turn) == 0 { to_come } else { -to_come })
    };
    record.positions.iter().enumerate().map(outlook).collect()
}

pub fn paint(brush: &Brush, area: Rect, scene: &Scene, record: &Record) {
    let Some(outlooks) = outlooks(scene, record) else { return };
    let palette = brush.palette;
    let title =
        format!("{}: the final lead, with best play from each turn", shortened(scene.play.name_in(record, 0), 12));
    brush.text(area.left_top() + vec2(10.0, 0.0), Align2::LEFT_TOP, &title, 15.0, palette.ink);
    let (low, high) = outlooks.iter().fold((0, 0), |(low, high), &lead| (lead.min(low), lead.max(high)));
    let largest = u64::try_from(high.max(-low)).unwrap_or(u64::MAX);
    let plot = Rect::from_min_max(area.min + vec2(28.0, 48.0), area.max - vec2(4.0, 44.0));
    let height_of = |lead: i128| {
        if high == low {
            plot.center().y
        } else {
            plot.bottom() - plot.height() * (lead - low) as f32 / (high - low) as f32
        }
    };
    let pitch = plot.width() / outlooks.len() as f32;
    let centre = |turn: usize| pos2(plot.left() + (turn as f32 + 0.5) * pitch, height_of(outlooks[turn]));
    brush.painter.hline(plot.x_range(), height_of(0), Stroke::new(1.0, palette.faint));
    brush.text(pos2(plot.left() - 6.0, height_of(0)), Align2::RIGHT_CENTER, "0", 14.0, palette.faint);
    let mut labels = Labels::default();
    for turn in 0..record.moves.len() {
        let stroke = if outlooks[turn] == outlooks[turn + 1] {
            Stroke::new(1.8, palette.faint)
        } else {
            Stroke::new(3.0, palette.error)
        };
        brush.painter.line_segment([centre(turn), centre(turn + 1)], stroke);
        labels.tag(
            brush,
            pos2(centre(turn).x + pitch / 2.0, area.bottom() - 10.0),
            &format!("{}.", turn + 1),
            14.0,
            palette.players[record.side_at(turn)],
        );
    }
    let wanted = ems(&signed(largest)) * 17.0 + 14.0;
    for (turn, &lead) in outlooks.iter().enumerate() {
        let seen = i64::try_from(lead).map_or(Seen::Unknown, |lead| Seen::lead(lead, largest));
        if pitch > wanted * 0.7 {
            brush.labelled_token(Rect::from_center_size(centre(turn), vec2(wanted.min(pitch - 4.0), 30.0)), seen, "");
        } else if turn == 0 || lead != outlooks[turn - 1] {
            labels.tag(brush, centre(turn) + vec2(wanted / 2.0, -11.0), &signed(lead), 14.0, palette.ink);
        }
    }
}
