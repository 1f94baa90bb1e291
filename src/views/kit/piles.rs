//! A row of piles.

use super::brush::Brush;
use super::widgets;
use crate::game::{Row, Stretch, pile_text};

use crate::model::{Choice, Scene};
use crate::store::Datum;
use crate::text::prose::{grouped, shortened, signed_if_negative};
use crate::views::Canvas;
use eframe::egui::{Rect, Stroke, StrokeKind, Ui, vec2};

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    Left,
    /// It is in the selected stretch, or under the pointer.
    Lit,
    Gone,
}

pub fn text(pile: &Datum) -> String {
    shortened(&pile_text(pile), 14)
}

/// With `is_dark`, the piles are dark and light in turn, and that says which this one is.
pub fn paint(brush: &Brush, rect: Rect, pile: &Datum, look: Look, is_dark: Option<bool>) {
    let palette = brush.palette;
    let (fill, ink) = match (look, is_dark) {
        (Look::Gone, _) => (palette.paper, palette.faint),
        (_, Some(true)) => (palette.ink, palette.paper),
        (_, Some(false)) => (palette.panel, palette.ink),

        (Look::Lit, _) => (palette.accent_wash, palette.ink),
        (Look::Left, _) => (palette.raised, palette.ink),
    };
    let outline = match look {
        Look::Lit => Stroke::new(2.0, palette.accent),

        Look::Left => Stroke::new(1.0, palette.faint),
        Look::Gone => Stroke::new(1.0, palette.rule),
    };
    brush.painter.rect(rect, 5.0, fill, outline, StrokeKind::Inside);
    brush.fitted(rect.shrink(1.5), &text(pile), (rect.height() * 0.62).min(rect.width() * 0.42).clamp(10.0, 34.0), ink);
}

/// In a game on a row of piles: the row, lit as far as it is left at the position in focus.
pub fn left_of_the_row_ui(ui: &mut Ui, scene: &Scene) {
    if scene.game.offers.piles.is_none() {
        return;
    }
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 38.0), eframe::egui::Sense::hover());
    let board = scene.board(&scene.focus());
    let Some(row) = board.as_ref().and_then(|board| board.row()) else { return };
    let brush = Brush::new(ui, area);
    for (slot, rect) in slots(&brush, area, row, 0.0) {
        match slot {
            Ok(place) => paint(
                &brush,
                rect,
                &row.piles[place],
                if row.left.contains(&place) { Look::Lit } else { Look::Gone },
                None,
            ),
            Err(count) => drop(brush.fitted(rect, &format!("…{}…", grouped(count as u64)), 14.0, brush.palette.faint)),
        }
    }
}

pub fn is_dark(stripes: bool, place: usize) -> Option<bool> {
    stripes.then_some(place.is_multiple_of(2))
}

pub fn stripes_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    widgets::switch_ui(ui, canvas, "Stripes", canvas.scene.choices.sheet.stripes, Choice::Stripes)
        .on_hover_text("Colour the piles dark and light in turn");
}

/// What the dark and the light piles of a stretch add up to.
pub fn stripes_sentence(piles: &[Datum], stretch: &Stretch) -> String {
    let sum = |parity: usize| {
        let places = stretch.clone().filter(|place| place % 2 == parity);
        signed_if_negative(places.filter_map(|place| piles.get(place)?.int()).map(i128::from).sum::<i128>())
    };
    format!("The dark piles there add up to {}, and the light ones to {}.", sum(0), sum(1))
}

/// Lays a row out across `area`, with piles at least `pitch` wide. Each slot has the place of a pile or the length of a
/// gap: of a long row, only the piles around the ends of its stretch have room.
pub fn slots(brush: &Brush, area: Rect, row: &Row, pitch: f32) -> Vec<(Result<usize, usize>, Rect)> {
    let Row { piles, left } = row;
    let near_the_ends = piles.iter().skip(left.start).take(30).chain(piles[..left.end].iter().rev().take(30));
    let widest = near_the_ends.map(|pile| brush.ems(&text(pile))).fold(1.2, f32::max);
    let room = ((area.width() / (widest * 15.0 + 16.0).max(pitch)) as usize).max(7);
    let mut places: Vec<usize> = (0..piles.len()).collect();
    if piles.len() > room {
        // Up to three gaps need room too.
        let each = (room - 3) / 2;
        let around = |end: usize, before: usize| {
            end.saturating_sub(before)..(end.saturating_sub(before) + each).min(piles.len())
        };
        places = around(left.start, each / 4).chain(around(left.end, each - each / 4)).collect();
        places.sort_unstable();
        places.dedup();
    }

    let mut slots: Vec<Result<usize, usize>> = Vec::new();
    let mut next = 0;
    for place in places.into_iter().chain([piles.len()]) {
        slots.extend((place > next).then_some(Err(place - next)));
        slots.extend((place < piles.len()).then_some(Ok(place)));
        next = place + 1;
    }
    let width = (area.width() / slots.len().max(1) as f32)
        .min((area.height() * 1.15).clamp(widest * 22.0, widest * 22.0 + 64.0));
    let corner = area.center_top() - vec2(width * slots.len() as f32 / 2.0, 0.0);
    let rect_of = |index: usize| {
        Rect::from_min_size(corner + vec2(index as f32 * width, 0.0), vec2(width, area.height()))
            .shrink2(vec2((width * 0.04).min(2.0), 0.0))
    };
    slots.into_iter().enumerate().map(|(index, slot)| (slot, rect_of(index))).collect()
}
