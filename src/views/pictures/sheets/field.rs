//! Cells in rows and columns. Where they are too small for a token, a spot shows their mix.

use super::tokens;
use crate::game::Outcome;
use crate::model::Seen;
use crate::model::sheet::{Place, Sheet};
use crate::views::kit::brush::Brush;
use crate::views::kit::camera::Ruler;
use eframe::egui::{Color32, Id, Pos2, Rect, Shape, Vec2, pos2, vec2};
use std::ops::RangeInclusive;
use std::sync::Arc;

pub const SMALLEST_TOKEN: f32 = 14.0;
const SMALLEST_SPOT: f32 = 2.5;

/// A column and a row.
pub type Spot = [u64; 2];

#[derive(Clone, Copy, PartialEq)]
pub struct Field {
    pub area: Rect,
    pub rulers: [Ruler; 2],
    pub last: Spot,
    /// Whether row 0 is at the bottom.
    pub runs_up: bool,
}

/// Mixing a million cells takes too long for every frame, so the last spots are kept.
struct Mixed {
    of: (u64, Field, Color32),
    spots: Vec<(Rect, Color32)>,
}

impl Field {
    pub fn cell(&self) -> Vec2 {
        vec2(self.rulers[0].scale as f32, self.rulers[1].scale as f32)
    }

    pub fn rect(&self, [column, row]: Spot) -> Rect {
        let along = self.rulers[1].start_of(row);
        let top = if self.runs_up { self.area.bottom() - along - self.cell().y } else { self.area.top() + along };
        Rect::from_min_size(pos2(self.area.left() + self.rulers[0].start_of(column), top), self.cell())
    }

    pub fn token(&self, spot: Spot) -> Rect {
        self.rect(spot).shrink(self.cell().min_elem() * 0.05)
    }

    pub fn visible(&self, side: usize) -> RangeInclusive<u64> {
        self.rulers[side].visible(self.area.size()[side], &(0..=self.last[side]))
    }

    pub fn visible_spots(&self) -> impl Iterator<Item = Spot> + use<> {
        let columns = self.visible(0);
        self.visible(1).flat_map(move |row| columns.clone().map(move |column| [column, row]))
    }

    pub fn spot_at(&self, pointer: Pos2) -> Option<Spot> {
        if !self.area.contains(pointer) {
            return None;
        }
        let along = if self.runs_up { self.area.bottom() - pointer.y } else { pointer.y - self.area.top() };
        let spot = [self.rulers[0].cell_at(pointer.x - self.area.left())?, self.rulers[1].cell_at(along)?];
        (spot[0] <= self.last[0] && spot[1] <= self.last[1]).then_some(spot)
    }

    /// `draw` gets each cell that has room for a token, with the greatest number in sight.
    pub fn paint(
        &self,
        brush: &Brush,
        sheet: &dyn Sheet,
        place_at: impl Fn(Spot) -> Option<Place>,
        draw: impl Fn(Rect, Place, i64),
    ) {
        if let Some(stamp) = sheet.stamp()
            && self.cell().min_elem() < SMALLEST_TOKEN
        {
            let (context, id, of) = (brush.painter.ctx(), Id::unique("spots"), (stamp, *self, brush.palette.paper));
            let kept = context.data(|data| data.get_temp::<Arc<Mixed>>(id)).filter(|mixed| mixed.of == of);
            let mixed = kept.unwrap_or_else(|| Arc::new(Mixed { of, spots: self.spots(brush, sheet, place_at) }));
            brush.painter.extend(mixed.spots.iter().map(|&(rect, colour)| Shape::rect_filled(rect, 0.0, colour)));
            context.data_mut(|data| data.insert_temp(id, mixed));
            return;
        }
        let [_, greatest] = tokens::extent(sheet, self.visible_spots().filter_map(&place_at));
        for spot in self.visible_spots() {
            if let Some(place) = place_at(spot) {
                draw(self.token(spot), place, greatest);
            }
        }
    }

    fn spots(
        &self,
        brush: &Brush,
        sheet: &dyn Sheet,
        place_at: impl Fn(Spot) -> Option<Place>,
    ) -> Vec<(Rect, Color32)> {
        let blocks = |side: usize| {
            let (visible, size) = (self.visible(side), (SMALLEST_SPOT / self.cell()[side]).ceil() as u64);
            let firsts = (visible.start() / size * size..=*visible.end()).step_by(size as usize);
            firsts.map(move |first| first..=(first + size - 1).min(self.last[side]))
        };
        let [_, greatest] = tokens::extent(sheet, std::iter::empty());
        let is_hidden = sheet.scene().conceals();
        let ground = if is_hidden { brush.palette.raised } else { brush.palette.win_wash };
        let mut spots = vec![(self.rect([0, 0]).union(self.rect(self.last)).intersect(self.area), ground)];
        for rows in blocks(1) {
            // Neighbours of one colour are drawn as one.
            let mut runs: Vec<(Rect, Color32)> = Vec::new();
            for columns in blocks(0) {
                let rect = self.rect([*columns.start(), *rows.start()]).union(self.rect([*columns.end(), *rows.end()]));
                let places =
                    columns.flat_map(|column| rows.clone().map(move |row| [column, row])).filter_map(&place_at);
                let colour =
                    mix(brush, sheet, places, greatest).unwrap_or(if is_hidden { ground } else { brush.palette.paper });
                match runs.last_mut() {
                    Some((run, own)) if *own == colour => *run = run.union(rect),
                    _ => runs.push((rect, colour)),
                }
            }
            spots.extend(
                runs.into_iter().filter(|run| run.1 != ground).map(|(rect, colour)| (rect.expand(0.2), colour)),
            );
        }
        // Covered cells must still look like cells.
        if is_hidden && self.cell().min_elem() >= 5.0 {
            let [columns, rows] = [0, 1].map(|side| self.visible(side));
            let lefts = columns.map(|column| self.rect([column, 0]).left());
            let tops = rows.map(|row| self.rect([0, row]).top());
            spots.extend(lefts.map(|x| (self.area.with_min_x(x).with_max_x(x + 1.0), brush.palette.paper)));
            spots.extend(tops.map(|y| (self.area.with_min_y(y).with_max_y(y + 1.0), brush.palette.paper)));
        }
        spots
    }
}

/// The colour of the cells that share a spot, if any can be seen. A single loss among them still shows.
fn mix(brush: &Brush, sheet: &dyn Sheet, places: impl Iterator<Item = Place>, greatest: i64) -> Option<Color32> {
    let (mut wins, mut losses, mut draws, mut leads) = (0.0, 0.0, 0.0, 0.0);
    let (mut numbers, mut share_of_largest) = (0.0, 0.0);
    for cell in places.map(|place| sheet.cell(place)) {
        match cell.seen.plain() {
            Seen::Lead(lead) => {
                leads += 1.0;
                share_of_largest += lead.points as f32 / lead.largest.max(1) as f32;
            }
            Seen::WIN => {
                wins += 1.0;
                numbers += cell.number.unwrap_or_default() as f32;
            }
            Seen::LOSS => losses += 1.0,
            Seen::Known(Outcome::Draw) => draws += 1.0,
            _ => {}
        }
    }
    if leads > 0.0 {
        return Some(brush.on_the_scale(share_of_largest / leads));
    }
    let known: f32 = wins + losses + draws;
    let (won, _) = tokens::shade(brush, numbers / f32::max(wins, 1.0), greatest);
    let drawn = won.lerp_to_gamma(brush.palette.draw, draws / known);
    (known > 0.0).then(|| drawn.lerp_to_gamma(brush.palette.loss, (losses / known).powf(0.1)))
}
