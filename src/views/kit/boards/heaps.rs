//! Heaps of stones side by side, or coins on stairs. A heap is filled row by row from the bottom.

use super::laid::{Fit, Laid};
use super::piece::Piece;
use crate::game::board::MOST_IN_SIGHT;
use crate::text::prose::grouped;
use crate::views::kit::brush::Brush;
use eframe::egui::{Rect, Vec2, pos2, vec2};

const MOST_HEAPS: usize = 60;
const LARGEST_PITCH: f32 = 84.0;
const SMALLEST_PITCH: f32 = 5.0;
/// In stones: between two heaps, the height of a step, and that of the shelf under a heap.
const GAP: f32 = 0.6;
const RISE: f32 = 0.6;
const SHELF: f32 = 0.2;

#[derive(Clone, Copy)]
struct Plan {
    /// The most stones of one heap that are in sight, and how many stand in a row.
    shown: u64,
    columns: u64,
    /// How many heaps stand side by side, and in how many such bands.
    across: usize,
    bands: usize,
    is_stairs: bool,
}

impl Plan {
    fn stride(self) -> f32 {
        self.columns as f32 + if self.is_stairs { 0.3 } else { GAP }
    }

    /// Of one band, in stones.
    fn size(self) -> Vec2 {
        let rise = if self.is_stairs { RISE * (self.across - 1) as f32 } else { 0.0 };
        vec2(self.stride() * self.across as f32, self.shown.div_ceil(self.columns) as f32 + rise + SHELF)
    }

    fn pitch(self, fit: &Fit) -> f32 {
        let room = vec2(fit.rect.width(), fit.rect.height() / self.bands as f32 - fit.line());
        (room / self.size()).min_elem().min(LARGEST_PITCH)
    }

    /// Rows of five or ten are easy to count, and so is a single column beside others.
    fn merit(self, fit: &Fit) -> f32 {
        let ease = match self.columns {
            1 if self.across > 1 => 1.6,
            5 | 10 | 20 => 1.3,
            2 if self.across > 1 => 1.2,
            all if all == self.shown && self.across == 1 => 1.3,
            _ => 1.0,
        };
        let pitch = self.pitch(fit);
        if pitch >= fit.pitch { 1e3 + pitch * ease / (self.bands as f32).sqrt() } else { pitch * ease.sqrt() }
    }
}

/// What a small board needs, in stones. Too many to count at a glance are better written as numbers.
pub(super) fn units(counts: &[u64], is_stairs: bool) -> Option<Vec2> {
    let shown = counts.iter().copied().max().unwrap_or_default().max(1);
    let columns = match (shown, counts.len()) {
        (21.., _) | (_, 11..) => return None,
        (_, ..=1) => shown.min(5),
        (..=5, _) => 1,
        (..=12, _) => 2,
        _ => 4,
    };
    Some(Plan { shown, columns, across: counts.len().max(1), bands: 1, is_stairs }.size())
}

fn plan(heaps: usize, is_stairs: bool, fit: &Fit) -> Option<Plan> {
    let best = |shown: u64| {
        let in_bands = |bands: usize| {
            let across = heaps.div_ceil(bands);
            [1, 2, 3, 4, 5, 6, 7, 8, 10, 20].map(|columns: u64| Plan {
                shown,
                columns: columns.min(shown),
                across,
                bands,
                is_stairs,
            })
        };
        let most_bands = if is_stairs || fit.is_small { 1 } else { heaps.div_ceil(2).min(6) };
        (1..=most_bands).flat_map(in_bands).max_by(|one, other| one.merit(fit).total_cmp(&other.merit(fit)))
    };
    let longest = fit.extent[1].max(1);
    let tops = if fit.is_small { &[u64::MAX][..] } else { &[MOST_IN_SIGHT, 60, 40, 20, 10] };
    let mut plans = tops.iter().filter_map(|&top| best(longest.min(top)));
    let roomy = plans.clone().find(|plan| plan.pitch(fit) >= fit.pitch * 0.6);
    roomy.or(plans.next_back()).filter(|plan| plan.pitch(fit) >= SMALLEST_PITCH)
}

pub(super) fn lay_out(brush: &Brush, counts: &[u64], is_stairs: bool, fit: &Fit) -> Option<Laid> {
    if counts.len() > MOST_HEAPS {
        return None;
    }
    let (plan, palette) = (plan(counts.len().max(1), is_stairs, fit)?, brush.palette);
    let (pitch, mut laid) = (plan.pitch(fit), Laid::default());
    let band = plan.size() * pitch + vec2(0.0, fit.line());
    let corner = fit.rect.center() - vec2(band.x, band.y * plan.bands as f32) / 2.0;
    for (heap, &count) in counts.iter().enumerate() {
        let (column, row) = ((heap % plan.across) as f32, (heap / plan.across) as f32);
        let left = corner.x + column * plan.stride() * pitch;
        let ground = corner.y + (row + 1.0) * band.y - fit.line();
        let floor = ground - pitch * (SHELF + if is_stairs { RISE * column } else { 0.0 });
        let base = Rect::from_x_y_ranges(left..=left + plan.stride() * pitch, floor..=ground);
        if is_stairs {
            laid.slab(
                base,
                0.0,
                if heap % 2 == 0 { palette.rule.lerp_to_gamma(palette.faint, 0.4) } else { palette.rule },
            );
            laid.slab(base.with_max_y(floor + pitch * 0.08), 0.0, palette.faint);
        } else {
            laid.slab(base.shrink2(vec2(pitch * GAP * 0.35, 0.0)), pitch * 0.1, palette.rule);
        }
        // Of a heap that is too high, whole rows at the bottom are left out.
        let hidden =
            count.saturating_sub(plan.shown).checked_next_multiple_of(plan.columns).unwrap_or(count).min(count);
        laid.is_cut |= hidden > 0;
        let piece = if is_stairs { Piece::Coin } else { Piece::Stone };
        for place in 0..plan.shown {
            let Some(stone) = hidden.checked_add(place) else { break };
            let across = (place % plan.columns) as f32 - plan.columns as f32 / 2.0;
            let corner = pos2(base.center().x + across * pitch, floor - (place / plan.columns + 1) as f32 * pitch);
            laid.put(
                [heap as u64, stone],
                Rect::from_min_size(corner, Vec2::splat(pitch)),
                (stone < count).then(|| piece.clone()),
            );
        }
        let below = base.with_min_y(ground).with_max_y(ground + fit.line());
        let name = match (is_stairs, counts.len()) {
            (true, _) => format!("step {}", heap + 1),
            _ if hidden > 0 => format!("{} (top {})", grouped(count), count - hidden),
            (_, 1) => grouped(count),
            _ => format!("heap {}: {}", heap + 1, grouped(count)),
        };
        let brief = if is_stairs { grouped(heap as u64 + 1) } else { grouped(count) };
        let name = if brush.ems(&name) * 13.0 <= below.width() { name } else { brief };
        laid.note(
            below.shrink2(vec2(2.0, 0.0)),
            name,
            fit.line() * 0.72,
            if is_stairs { palette.faint } else { palette.ink },
        );
    }
    Some(laid)
}
