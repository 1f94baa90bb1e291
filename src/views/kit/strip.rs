//! A stretch of an axis too long for tokens: each bar is the share of losses among its positions.

use super::brush::Brush;
use super::camera::Ruler;
use crate::game::{Outcome, Tally};
use crate::model::Seen;
use eframe::egui::Rect;
use std::ops::RangeInclusive;

const NARROWEST_BAR: f64 = 3.0;

/// How many positions share a bar: a multiple of the period, if there is one, so that no beat appears.
fn positions_per_bar(ruler: Ruler, period: Option<u128>) -> u64 {
    let least = ((NARROWEST_BAR / ruler.scale).ceil() as u64).max(1);
    let period = period
        .and_then(|period| u64::try_from(period).ok())
        .filter(|&period| least > 1 && period <= least.saturating_mul(4));
    period.and_then(|period| least.checked_next_multiple_of(period)).unwrap_or(least)
}

/// The bar that holds `n`, cut to `all`.
pub fn bar_at(ruler: Ruler, period: Option<u128>, all: &RangeInclusive<u64>, n: u64) -> RangeInclusive<u64> {
    let size = positions_per_bar(ruler, period);
    let first = n - n % size;
    first.max(*all.start())..=first.saturating_add(size - 1).min(*all.end())
}

pub fn paint(
    brush: &Brush,
    rect: Rect,
    ruler: Ruler,
    period: Option<u128>,
    all: &RangeInclusive<u64>,
    tally: impl Fn(u64, u64) -> Option<Tally>,
) {
    let visible = ruler.visible(rect.width(), all);
    let first = bar_at(ruler, period, all, *visible.start());
    let bars = std::iter::successors(Some(first), |bar| {
        (bar.end() < visible.end()).then(|| bar_at(ruler, period, all, bar.end() + 1))
    });
    let mut runs: Vec<(u64, u64, Option<[f32; 4]>)> = Vec::new();
    for (first, last) in bars.map(RangeInclusive::into_inner) {
        let shares = tally(first, last).map(|tally| {
            [tally.losses, tally.draws, tally.wins, tally.unknown]
                .map(|count| (count as f64 / tally.total() as f64) as f32)
        });
        match runs.last_mut() {
            Some(run) if run.2 == shares => run.1 = last,
            _ => runs.push((first, last, shares)),
        }
    }
    for (first, last, shares) in runs {
        let across =
            rect.left() + ruler.start_of(first).max(0.0)..=rect.left() + ruler.point(last, 1.0).min(rect.width());
        let mut floor = rect.bottom();
        let kinds = [Seen::LOSS, Seen::Known(Outcome::Draw), Seen::WIN, Seen::Unknown];
        let layers: Vec<(Seen, f32)> = shares.map_or(vec![(Seen::Hidden, 1.0)], |shares| {
            kinds.into_iter().zip(shares).filter(|layer| layer.1 > 0.0).collect()
        });
        for (seen, share) in layers {
            // Even one loss in a million stays visible.
            let top = (floor - (share * rect.height()).max(2.0)).max(rect.top());
            brush.painter.rect_filled(Rect::from_x_y_ranges(across.clone(), top..=floor), 0.0, brush.colours(seen).0);
            floor = top;
        }
    }
}
