//! Starts along one parameter: in a lane for each outcome, or at the height of their number.

use super::Shown;
use super::field::{label_width, ticks};
use super::spots::{self, Spots};
use crate::game::{Outcome, Over};
use crate::model::Seen;
use crate::model::starts::Colouring;
use crate::views::kit::brush::{Brush, ems};
use eframe::egui::{Align2, Pos2, Rect, Vec2, pos2, vec2};
use std::collections::BTreeMap;

const MARGIN: f32 = 62.0;
const SMALLEST_MARK: f32 = 3.0;
const LARGEST_MARK: f32 = 46.0;

/// Returns the start under the pointer.
pub fn plot(brush: &Brush, full: Rect, shown: &Shown<'_>, over: &Over, pointer: Option<Pos2>) -> Option<usize> {
    let widest = shown.colouring.extent(shown.starts).map(|end| ems(&end.to_string()) * 14.0 + 12.0);
    let area = Rect::from_min_max(
        full.min + vec2(MARGIN.max(widest[0]).max(widest[1]), 6.0),
        full.max - vec2(label_width(over) / 2.0 + 4.0, 42.0),
    );
    let count = over.len() as usize;
    let pitch = area.width() / count as f32;
    let size = (pitch * 0.92).clamp(SMALLEST_MARK, LARGEST_MARK).min(area.height() / 4.0);
    let [least, largest] = shown.colouring.extent(shown.starts).map(i128::from);
    let largest = largest.max(least + 1);
    let height_of_number = |number: i128| {
        area.bottom() - size / 2.0 - (area.height() - size - 30.0) * (number - least) as f32 / (largest - least) as f32
    };
    let lane = |seen: Seen| {
        area.top()
            + area.height()
                * match seen.outcome() {
                    Some(Outcome::Win) => 0.25,
                    Some(Outcome::Loss) => 0.75,
                    _ => 0.5,
                }
    };
    let height_of = |place: usize| match shown.colouring {
        Colouring::Outcome => lane(shown.seen(place)),
        _ => shown.number(place).map_or(area.top() + 10.0, |number| height_of_number(number.into())),
    };

    let rule = |y: f32, name: &str| {
        brush.painter.hline(area.x_range(), y, (1.0, brush.palette.rule));
        brush.heavy(pos2(area.left() - 8.0, y), Align2::RIGHT_CENTER, name, 14.0, brush.palette.faint);
    };
    if shown.colouring == Colouring::Outcome {
        let draw = (shown.starts.has_draw && shown.uncovered.is_none()).then_some((Seen::Known(Outcome::Draw), "DRAW"));
        [(Seen::WIN, "WIN"), (Seen::LOSS, "LOSS")]
            .into_iter()
            .chain(draw)
            .for_each(|(seen, name)| rule(lane(seen), name));
    } else {
        let numbers = Over { key: String::new(), first: least, last: largest };
        ticks(&numbers, area.height(), 34.0)
            .into_iter()
            .for_each(|(number, _)| rule(height_of_number(number), &number.to_string()));
        if (0..count).any(|place| shown.number(place).is_none()) {
            rule(area.top() + 10.0, "none");
        }
    }
    for (value, along) in ticks(over, area.width(), label_width(over) + 16.0) {
        brush.text(
            pos2(area.left() + along, area.bottom() + 4.0),
            Align2::CENTER_TOP,
            &value.to_string(),
            14.0,
            brush.palette.ink,
        );
    }
    brush.heavy(pos2(area.center().x, full.bottom()), Align2::CENTER_BOTTOM, &over.key, 15.0, brush.palette.ink);

    let centre = |place: usize| pos2(area.left() + (place as f32 + 0.5) * pitch, height_of(place));
    if size >= 12.0 {
        for place in 0..count {
            let label = shown.number(place).map_or(over.first + place as i128, i128::from).to_string();
            let label = if shown.colouring == Colouring::Lead { "" } else { &label };
            brush.labelled_token(Rect::from_center_size(centre(place), Vec2::splat(size)), shown.seen(place), label);
        }
    } else {
        spots::paint(brush, shown, area, [count, 1], || dense(brush, area, shown, count, size, centre));
    }
    let rect_of = |place: usize| Rect::from_center_size(centre(place), Vec2::splat(size));
    shown.mark_misses(brush, rect_of);
    if let Some(place) = shown.current {
        brush.select(rect_of(place));
    }
    pointer
        .filter(|&pointer| area.contains(pointer))
        .map(|pointer| (((pointer.x - area.left()) / pitch) as usize).min(count - 1))
}

/// Marks too small for a label. In a lane, a bar's height is the share of the games under it.
fn dense(
    brush: &Brush,
    area: Rect,
    shown: &Shown<'_>,
    count: usize,
    size: f32,
    centre: impl Fn(usize) -> Pos2,
) -> Spots {
    let mut marks = Spots::new();
    let pitch = area.width() / count as f32;
    let together = (SMALLEST_MARK / pitch).ceil() as usize;
    // Any other gap is rounded now up and now down, which looks like a pattern.
    let gap = if pitch > SMALLEST_MARK { 1.0 / brush.painter.pixels_per_point() } else { 0.0 };
    for first in (0..count).step_by(together) {
        let places = first..(first + together).min(count);
        let x = (centre(first).x + centre(places.end - 1).x) / 2.0;
        let mut spots: BTreeMap<(i32, bool), (Seen, usize)> = BTreeMap::new();
        for place in places.clone() {
            let seen = shown.seen(place);
            spots.entry(((centre(place).y / 2.0).round() as i32, seen == Seen::LOSS)).or_insert((seen, 0)).1 += 1;
        }
        for ((y, _), (seen, games)) in spots {
            let share = games as f32 / places.len() as f32;
            let bar = vec2(places.len() as f32 * pitch - gap, (area.height() * 0.2 * share).max(SMALLEST_MARK));
            let extent = if shown.colouring == Colouring::Outcome { bar } else { Vec2::splat(size) };
            let colour = if seen == Seen::WIN && shown.colouring != Colouring::Outcome {
                brush.palette.win
            } else {
                brush.band_colour(seen)
            };
            marks.push((Rect::from_center_size(pos2(x, y as f32 * 2.0), extent), colour));
        }
    }
    marks
}
