//! Draws a tree as an icicle chart, where its nodes would be too small to read.

use super::frame::Frame;
use crate::model::diagram::icicle::{Band, Icicle, Shares};
use crate::model::pictures::search;
use crate::model::{Scene, Seen};
use crate::views::kit::brush::Brush;
use crate::views::kit::widgets;
use eframe::egui::{Color32, Pos2, Rect};
use std::ops::Range;

/// In points: a narrower band shares a bar with its neighbours. A tree of many calls has a coarser
/// grain, since there would be thousands of slivers.
const THINNEST: [f32; 2] = [2.0, 7.0];
const MANY_CALLS: u64 = 2_000;
/// In points: such a bar's width, and the least height of a level that has a row to itself.
const BAR: f32 = 14.0;
const LOWEST: f32 = 9.0;
/// How strong the colours of spared calls are.
const PALE: f32 = 0.3;
/// The share of a band's height that marks it as solved before.
const STRIPE: f32 = 0.3;

pub struct Chart<'a> {
    pub brush: Brush,
    pub scene: &'a Scene,
    pub icicle: &'a Icicle,
    pub frame: &'a Frame<'a>,
    /// The diagram's extent in the frame's units, which the chart fills.
    pub levels: f64,
    pub slots: f64,
}

impl<'a> Chart<'a> {
    /// Returns the band under the pointer.
    pub fn paint(&self, pointer: Option<Pos2>) -> Option<&'a Band> {
        let depth = self.icicle.depth();
        let stride = (LOWEST / self.row_height()).ceil().max(1.0) as usize;
        let level_at = |point: f32| (self.frame.levels.place_at(point) / self.levels * depth as f64).max(0.0) as usize;
        let first = level_at(0.0) / stride * stride;
        let mut hovered = None;
        for level in (first..depth.min(level_at(self.frame.depth()) + 1)).step_by(stride) {
            if stride > 1 {
                self.levels_as_one(level..depth.min(level + stride));
            } else {
                hovered = self.level(level, pointer).or(hovered);
            }
        }
        if let Some((_, rect)) = hovered {
            self.brush.outline(rect, 2.0, self.brush.palette.ink);
        }
        hovered.map(|(band, _)| band)
    }

    fn row_height(&self) -> f32 {
        (self.frame.levels.scale * self.levels / self.icicle.depth() as f64) as f32
    }

    fn thinnest(&self) -> f32 {
        THINNEST[usize::from(self.icicle.level(0)[0].calls > MANY_CALLS)]
    }

    fn across(&self, place: f64) -> f32 {
        self.frame.slots.point(0, place * self.slots).clamp(-20.0, self.frame.breadth() + 20.0)
    }

    /// `levels` may be fractions of one.
    fn rect(&self, levels: Range<f32>, across: Range<f32>) -> Rect {
        let deep = |level: f32| self.frame.levels.point(0, f64::from(level) * self.levels / self.icicle.depth() as f64);
        let corner = |level: f32, across: f32| self.frame.area.min + self.frame.vector(deep(level), across);
        Rect::from_two_pos(corner(levels.start, across.start), corner(levels.end, across.end))
    }

    /// The part of a level's height that its bands fill.
    fn row(&self, level: usize) -> Range<f32> {
        level as f32..level as f32 + 1.0 - (3.0 / self.row_height()).min(0.15)
    }

    fn level(&self, level: usize, pointer: Option<Pos2>) -> Option<(&'a Band, Rect)> {
        let bands = self.icicle.level(level);
        let mut hovered = None;
        let mut at = bands.partition_point(|band| self.across(band.span.end) < 0.0);
        while let Some(band) = bands.get(at).filter(|band| self.across(band.span.start) < self.frame.breadth()) {
            let start = self.across(band.span.start);
            let end = self.across(band.span.end);
            let in_bar = if end - start < self.thinnest() { self.count_within(&bands[at..], start + BAR) } else { 1 };
            if in_bar > 1 {
                let end = self.across(bands[at + in_bar - 1].span.end).max(start + 1.0);
                self.stacked(self.icicle.shares(level, at..at + in_bar), self.row(level), start..end);
                at += in_bar;
                continue;
            }
            let rect = self.band(level, band, start..end);
            hovered = hovered.or(pointer.filter(|&pointer| rect.contains(pointer)).map(|_| (band, rect)));
            at += 1;
        }
        hovered
    }

    /// How many of the first bands end before a point. They are few, so the search starts small.
    fn count_within(&self, bands: &[Band], point: f32) -> usize {
        let place = self.frame.slots.place_at(point) / self.slots;
        let ends_before = |band: &Band| band.span.end <= place;
        let mut reach = 8;
        while bands.get(reach).is_some_and(ends_before) {
            reach *= 4;
        }
        bands[..reach.min(bands.len())].partition_point(ends_before)
    }

    fn band(&self, level: usize, band: &Band, across: Range<f32>) -> Rect {
        let brush = &self.brush;
        let row = self.row(level);
        let seen = search::seen_in(self.scene, band);
        let filled = with_gap(&across);
        let rect = self.rect(row.clone(), filled.clone());
        brush.fill(rect, self.brush.band_colour(seen));
        let label_end = if band.is_again { row.end - STRIPE } else { row.end };
        if band.is_again {
            brush.fill(self.rect(label_end..row.end, filled.clone()), brush.palette.accent);
        }
        let room = self.rect(row.start..label_end, filled);
        if room.width() >= 9.0 {
            let (ink, label) = match seen {
                Seen::Lead(lead) => (brush.colours(seen).1, lead.text()),
                _ => (
                    if seen.plain() == Seen::LOSS { brush.palette.on_loss } else { brush.palette.ink },
                    widgets::short_label(&self.scene.words().token(&band.position), &band.position, 14),
                ),
            };
            brush.fitted(room, &label, (room.height() * 0.8).min(22.0), ink);
        }
        self.spared(level, band.original.map(|(level, place)| (level, &self.icicle.level(level)[place])), across);
        rect
    }

    /// Below `level`, a pale copy of the calls that `solved` made, through any hits among them.
    fn spared(&self, level: usize, solved: Option<(usize, &Band)>, across: Range<f32>) {
        let (Some((solved_at, solved)), true) = (solved, level + 1 < self.icicle.depth()) else { return };
        let unit = f64::from(across.end - across.start) / solved.calls_without_memo;
        let mut start = across.start + unit as f32 / 2.0;
        for child in self.icicle.children(solved_at, solved).iter().take(64) {
            let span = start..start + (child.calls_without_memo * unit) as f32;
            start = span.end;
            if span.end - span.start >= self.thinnest() / 4.0 {
                let own = self.brush.band_colour(search::seen_in(self.scene, child));
                let colour = self.brush.palette.paper.lerp_to_gamma(own, PALE);
                self.brush.fill(self.rect(self.row(level + 1), with_gap(&span)), colour);
            }
            if span.end - span.start >= self.thinnest() {
                let original = child.original.map(|(level, place)| (level, &self.icicle.level(level)[place]));
                self.spared(level + 1, original.or(Some((solved_at + 1, child))), span);
            }
        }
    }

    /// Several levels as one bar, whose shares lie side by side.
    fn levels_as_one(&self, levels: Range<usize>) {
        let bands = self.icicle.level(levels.start);
        let Some((first, last)) = bands.first().zip(bands.last()) else { return };
        let start = self.across(first.span.start);
        let width = (self.across(last.span.end) - start).max(BAR);
        let shares = self.icicle.shares_of_levels(levels.clone());
        let rows = levels.start as f32..levels.end as f32;
        for (part, colour) in self.parts(shares) {
            let rect = self.rect(rows.clone(), start + width * part.start..start + width * part.end);
            self.brush.fill(rect, colour);
        }
    }

    /// Several bands as one bar, whose shares lie one above the other.
    fn stacked(&self, shares: Shares, row: Range<f32>, across: Range<f32>) {
        let height = row.end - row.start;
        for (part, colour) in self.parts(shares) {
            let rect = self.rect(row.start + height * part.start..row.start + height * part.end, across.clone());
            self.brush.fill(rect, colour);
        }
    }

    /// The losses, the wins and the rest; then the stripe, as wide as the bands' own stripes together.
    fn parts(&self, shares: Shares) -> impl Iterator<Item = (Range<f32>, Color32)> {
        let share = |count: u32| count as f32 / shares.all as f32;
        let body = 1.0 - STRIPE * share(shares.again);
        let [losses, wins] = search::decided(self.scene, shares).map(|count| body * share(count));
        let decided = losses + wins;
        [
            (0.0..losses, self.brush.band_colour(Seen::LOSS)),
            (losses..decided, self.brush.band_colour(Seen::WIN)),
            (decided..body, self.brush.band_colour(Seen::Unknown)),
            (body..1.0, self.brush.palette.accent),
        ]
        .into_iter()
        .filter(|(part, _)| part.end - part.start > 1e-4)
    }
}

/// Leaves a gap to the next band where there is room, and never vanishes.
fn with_gap(across: &Range<f32>) -> Range<f32> {
    let width = across.end - across.start;
    across.start..across.start + (width - (width * 0.2).min(1.5)).max(1.0)
}
