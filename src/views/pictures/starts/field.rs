//! Starts as cells in rows and columns: the grid, and the fold.

use super::Shown;
use super::spots::{self, Spots};
use crate::game::{Board, Outcome, Over};
use crate::model::starts::Colouring;
use crate::model::{Scene, Seen};
use crate::views::kit::brush::{Brush, ems};
use crate::views::kit::camera::Ruler;
use eframe::egui::{Align2, Color32, Pos2, Rect, Vec2, pos2, vec2};

/// Smaller cells than this are drawn several to a spot.
const SMALLEST_SPOT: f32 = 2.5;
const LARGEST_CELL: f32 = 64.0;

/// Cells over an area, counted from its top left corner.
struct Field<P> {
    area: Rect,
    counts: [usize; 2],
    /// The start that a cell shows.
    place: P,
}

impl<P: Fn(usize, usize) -> Option<usize>> Field<P> {
    fn cell(&self) -> Vec2 {
        self.area.size() / vec2(self.counts[0] as f32, self.counts[1] as f32)
    }

    fn rect(&self, column: usize, row: usize) -> Rect {
        Rect::from_min_size(self.area.min + self.cell() * vec2(column as f32, row as f32), self.cell())
    }

    fn place_at(&self, pointer: Option<Pos2>) -> Option<usize> {
        let at = (pointer.filter(|&pointer| self.area.contains(pointer))? - self.area.min) / self.cell();
        (self.place)((at.x as usize).min(self.counts[0] - 1), (at.y as usize).min(self.counts[1] - 1))
    }

    /// `label` is what a cell says when it is coloured by its outcome.
    fn paint(&self, brush: &Brush, shown: &Shown<'_>, label: impl Fn(usize) -> String) {
        if self.cell().min_elem() < 15.0 {
            return spots::paint(brush, shown, self.area, self.counts, || self.spots(brush, shown));
        }
        for (column, row) in (0..self.counts[0]).flat_map(|column| (0..self.counts[1]).map(move |row| (column, row))) {
            let Some(place) = (self.place)(column, row) else { continue };
            let rect = self.rect(column, row).shrink(self.cell().min_elem() * 0.06);
            match (shown.seen(place), shown.number(place)) {
                (seen @ Seen::Lead(_), _) => brush.labelled_token(rect, seen, &label(place)),
                (Seen::WIN, Some(number)) => {
                    let (fill, ink) = shown.shade(brush, number as f32);
                    brush.painter.rect_filled(rect, rect.height() / 4.0, fill);
                    brush.fitted(rect.shrink(1.0), &number.to_string(), rect.height() * 0.56, ink);
                }
                (seen, Some(number)) => drop(brush.fitted(
                    rect.shrink(1.0),
                    &number.to_string(),
                    rect.height() * 0.56,
                    brush.token(rect, seen),
                )),
                // Hundreds of outlines would drown the losses.
                (Seen::WIN, None) if rect.height() < 26.0 && label(place).is_empty() => {
                    brush.painter.rect_filled(rect, rect.height() / 2.0, brush.palette.win_wash);
                }
                (seen, None) => brush.labelled_token(rect, seen, &label(place)),
            }
        }
    }

    fn spots(&self, brush: &Brush, shown: &Shown<'_>) -> Spots {
        let cell = self.cell();
        let [wide, high] = [cell.x, cell.y].map(|size| (SMALLEST_SPOT / size).ceil() as usize);
        let ground = if shown.uncovered.is_some() { brush.palette.raised } else { brush.palette.win_wash };
        let mut spots = vec![(self.area, ground)];
        for top in (0..self.counts[1]).step_by(high) {
            let rows = top..(top + high).min(self.counts[1]);
            // Neighbours of one colour are drawn as one.
            let mut runs: Vec<(Rect, Color32)> = Vec::new();
            for left in (0..self.counts[0]).step_by(wide) {
                let columns = left..(left + wide).min(self.counts[0]);
                let rect = self.rect(left, top).union(self.rect(columns.end - 1, rows.end - 1));
                let places = columns.flat_map(|column| rows.clone().filter_map(move |row| (self.place)(column, row)));
                let colour = mix(brush, shown, places, ground);
                match runs.last_mut() {
                    Some((run, own)) if *own == colour => *run = run.union(rect),
                    _ => runs.push((rect, colour)),
                }
            }
            spots.extend(
                runs.into_iter()
                    .filter(|&(_, colour)| colour != ground)
                    .map(|(rect, colour)| (rect.expand(0.2), colour)),
            );
        }
        // Covered cells must still look like cells.
        if shown.uncovered.is_some() && cell.min_elem() >= 5.0 {
            let columns = (1..self.counts[0]).map(|column| {
                self.area.with_min_x(self.rect(column, 0).left()).with_max_x(self.rect(column, 0).left() + 1.0)
            });
            let rows = (1..self.counts[1])
                .map(|row| self.area.with_min_y(self.rect(0, row).top()).with_max_y(self.rect(0, row).top() + 1.0));
            spots.extend(columns.chain(rows).map(|line| (line, brush.palette.paper)));
        }
        spots
    }
}

/// The colour of the games that share a spot. A single loss among them still shows.
fn mix(brush: &Brush, shown: &Shown<'_>, places: impl Iterator<Item = usize>, ground: Color32) -> Color32 {
    if shown.colouring == Colouring::Lead {
        let (sum, count) = places
            .filter_map(|place| shown.number(place))
            .fold((0.0, 0.0), |(sum, count), lead| (sum + lead as f32, count + 1.0));
        return if count == 0.0 {
            brush.palette.paper
        } else {
            brush.on_the_scale(sum / count / super::largest_lead(shown.starts).max(1) as f32)
        };
    }
    let (mut wins, mut losses, mut draws, mut unseen, mut sum) = (0.0, 0.0, 0.0, 0.0, 0.0);
    for place in places {
        match shown.start(place).map(|start| start.outcome) {
            Some(Outcome::Win) => {
                wins += 1.0;
                sum += shown.number(place).unwrap_or_default() as f32;
            }
            Some(Outcome::Loss) => losses += 1.0,
            Some(Outcome::Draw) => draws += 1.0,
            None => unseen += 1.0,
        }
    }
    let palette = brush.palette;
    let known: f32 = wins + losses + draws;
    if known == 0.0 {
        return if shown.uncovered.is_some() && unseen > 0.0 { ground } else { palette.paper };
    }
    let won = if shown.colouring == Colouring::Outcome || wins == 0.0 {
        palette.win_wash
    } else {
        shown.shade(brush, sum / wins).0
    };
    let lost = if losses == 0.0 { 0.0 } else { (losses / known).powf(0.1) };
    won.lerp_to_gamma(palette.draw, draws / known).lerp_to_gamma(palette.loss, lost)
}

/// Round values of a parameter that are at least `gap` apart, each with its place along the axis.
pub fn ticks(over: &Over, length: f32, gap: f32) -> Vec<(i128, f32)> {
    let cell = length / over.len() as f32;
    let steps = Ruler::new(0, cell.into()).ticks(&(0..=u64::try_from(over.len()).unwrap_or(u64::MAX)), gap);
    let step = steps.get(1).map_or(over.len() as i128, |&step| step.into());
    let values = (over.first.div_euclid(step)..=over.last.div_euclid(step))
        .map(|times| times * step)
        .filter(|&value| value >= over.first);
    values.map(|value| (value, ((value - over.first) as f32 + 0.5) * cell)).collect()
}

pub fn label_width(over: &Over) -> f32 {
    ems(&over.first.to_string()).max(ems(&over.last.to_string())) * 14.0
}

/// Returns the start under the pointer.
pub fn grid(
    brush: &Brush,
    full: Rect,
    scene: &Scene,
    shown: &Shown<'_>,
    [across, up]: [&Over; 2],
    pointer: Option<Pos2>,
) -> Option<usize> {
    let counts = [across.len() as usize, up.len() as usize];
    let room = Rect::from_min_max(
        full.min + vec2(label_width(up) + 16.0 + ems(&up.key).min(8.0) * 15.0, 8.0),
        full.max - vec2(ems(&across.key).min(8.0) * 15.0 + 36.0, 22.0),
    );
    let fits = (room.size() / vec2(counts[0] as f32, counts[1] as f32)).min(Vec2::splat(LARGEST_CELL));
    // Cells are square, so that a slope looks as it is, unless the grid would be a sliver.
    let cell = fits.min(Vec2::splat(
        fits.min_elem() * if counts[0].max(counts[1]) > 8 * counts[0].min(counts[1]) { 8.0 } else { 1.0 },
    ));
    let area = Rect::from_center_size(room.center(), cell * vec2(counts[0] as f32, counts[1] as f32));
    let field = Field { area, counts, place: |column, row| Some(column * counts[1] + counts[1] - 1 - row) };
    field.paint(brush, shown, |_| String::new());

    let ink = brush.palette.ink;
    for (value, along) in ticks(across, area.width(), label_width(across) + 14.0) {
        brush.text(pos2(area.left() + along, area.bottom() + 4.0), Align2::CENTER_TOP, &value.to_string(), 14.0, ink);
    }
    for (value, along) in ticks(up, area.height(), 24.0) {
        brush.text(pos2(area.left() - 6.0, area.bottom() - along), Align2::RIGHT_CENTER, &value.to_string(), 14.0, ink);
    }
    brush.heavy(
        area.right_bottom() + vec2(label_width(across) / 2.0 + 4.0, 3.0),
        Align2::LEFT_TOP,
        &across.key,
        15.0,
        ink,
    );
    brush.heavy(pos2(area.left() - label_width(up) - 14.0, area.center().y), Align2::RIGHT_CENTER, &up.key, 15.0, ink);

    let rect_of = |place: usize| field.rect(place / counts[1], counts[1] - 1 - place % counts[1]);
    shown.mark_misses(brush, rect_of);
    if let Some(current) = shown.current.map(rect_of) {
        let why = scene
            .explanation()
            .filter(|why| why.position == scene.game.start && scene.wanted.is_none() && !scene.secrets.conceal());
        let main_keys = scene.game.main_integers().map(|(param, _)| &param.key).take(2);
        let is_on_grid = scene.game.board(&scene.game.start) == Board::Piece
            && main_keys.eq([&across.key, &up.key])
            && cell.min_elem() >= 6.0;
        let wins = why
            .into_iter()
            .flat_map(|why| &why.reasons)
            .filter(|reason| is_on_grid && scene.seen(&reason.via.to) == Seen::LOSS);
        for [a, b] in wins.filter_map(|reason| reason.via.to.pair()).map(|pair| pair.map(i128::from)) {
            if (across.first..=across.last).contains(&a) && (up.first..=up.last).contains(&b) {
                let target = rect_of((a - across.first) as usize * counts[1] + (b - up.first) as usize).center();
                let edge = (target - current.center()).normalized() * cell.min_elem() * 0.25;
                brush.bowed_arrow(current.center(), target - edge, Vec2::ZERO, (2.5, brush.palette.loss_text).into());
            }
        }
        if cell.min_elem() >= SMALLEST_SPOT {
            brush.outline(current, (cell.min_elem() / 4.0).clamp(1.5, 3.0), brush.palette.accent);
        }
    }
    field.place_at(pointer)
}

/// Returns the start under the pointer. A column is one remainder, whatever the first value is.
pub fn fold(
    brush: &Brush,
    full: Rect,
    shown: &Shown<'_>,
    over: &Over,
    width: u64,
    pointer: Option<Pos2>,
) -> Option<usize> {
    let (width, count) = (width as usize, over.len() as usize);
    let blank = over.first.rem_euclid(width as i128) as usize;
    let counts = [width, (blank + count).div_ceil(width)];
    let room = Rect::from_min_max(full.min + vec2(label_width(over) + 12.0, 22.0), full.max - vec2(6.0, 6.0));
    let fits = room.size() / vec2(counts[0] as f32, counts[1] as f32);
    let cell = vec2(fits.x.min(LARGEST_CELL * 1.3), fits.min_elem().min(LARGEST_CELL));
    let size = cell * vec2(counts[0] as f32, counts[1] as f32);
    let area = Rect::from_min_size(pos2(room.center().x - size.x / 2.0, room.top()), size);
    let field = Field {
        area,
        counts,
        place: |column: usize, row: usize| (row * width + column).checked_sub(blank).filter(|&place| place < count),
    };
    field.paint(brush, shown, |place| (over.first + place as i128).to_string());

    for column in (0..width).step_by((22.0 / cell.x).ceil() as usize) {
        brush.text(
            field.rect(column, 0).center_top() - vec2(0.0, 3.0),
            Align2::CENTER_BOTTOM,
            &column.to_string(),
            14.0,
            brush.palette.faint,
        );
    }
    for row in (0..counts[1]).step_by((22.0 / cell.y).ceil() as usize) {
        let first = over.first - blank as i128 + (row * width) as i128;
        brush.text(
            field.rect(0, row).left_center() - vec2(6.0, 0.0),
            Align2::RIGHT_CENTER,
            &first.to_string(),
            14.0,
            brush.palette.faint,
        );
    }
    let rect_of = |place: usize| field.rect((place + blank) % width, (place + blank) / width);
    shown.mark_misses(brush, rect_of);
    if let Some(place) = shown.current {
        brush.outline(rect_of(place), 2.5, brush.palette.accent);
    }
    field.place_at(pointer)
}
