//! A row of piles, each a stack over its number.

use super::laid::{Fit, Laid};
use super::piece::Piece;
use crate::game::Row;
use crate::text::prose::grouped;
use crate::views::kit::brush::Brush;
use crate::views::kit::piles;
use eframe::egui::{Rect, vec2};

const TALLEST: f32 = 190.0;

pub(super) fn lay_out(brush: &Brush, row: &Row, fit: &Fit) -> Option<Laid> {
    let (palette, mut laid) = (brush.palette, Laid::default());
    let area = Rect::from_center_size(fit.rect.center(), vec2(fit.rect.width(), fit.rect.height().min(TALLEST)));
    let slots = piles::slots(brush, area, row, fit.pitch);
    let in_sight = slots.iter().filter_map(|(slot, _)| row.piles[slot.ok()?].int());
    let tallest = in_sight.map(i64::unsigned_abs).max().unwrap_or_default().max(1);
    for (slot, rect) in slots {
        let foot = rect.with_min_y(rect.bottom() - (rect.width() * 0.75).clamp(16.0, 56.0).min(rect.height()));
        let place = match slot {
            Ok(place) => place,
            Err(count) => {
                laid.note(foot, format!("…{}…", grouped(count as u64)), 14.0, palette.faint);
                continue;
            }
        };
        let (pile, is_left) = (&row.piles[place], row.left.contains(&place));
        let share = pile.int().unwrap_or_default() as f32 / tallest as f32;
        let piece = Piece::Pile { pile: pile.clone(), share, is_dark: piles::is_dark(fit.stripes, place) };
        if !is_left {
            laid.note(foot.shrink(3.0), piles::text(pile), (foot.height() * 0.45).max(10.0), palette.faint);
        }
        laid.put([0, place as u64], if is_left { rect } else { foot }, is_left.then_some(piece));
    }
    Some(laid)
}
