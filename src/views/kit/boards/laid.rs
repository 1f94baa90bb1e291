//! A board with a rectangle for each of its places.

use super::piece::Piece;
use crate::game::board::Spot;
use crate::views::kit::brush::Brush;
use eframe::egui::{Color32, CornerRadius, Pos2, Rect, Shape, Stroke, StrokeKind};

/// The room that a board is to fill.
#[derive(Clone, Copy)]
pub struct Fit {
    pub rect: Rect,
    /// See `Board::extent`.
    pub extent: [u64; 2],
    /// How large its places should be. A board that is too long for that shows a part of itself.
    pub pitch: f32,
    /// Whether it is shown whole or not at all, and with no numbers beside it.
    pub is_small: bool,
    /// Whether a row's piles are dark and light in turn.
    pub stripes: bool,
}

pub struct Place {
    pub spot: Spot,
    pub rect: Rect,
    pub piece: Option<Piece>,
}

#[derive(Default)]
pub struct Laid {
    pub places: Vec<Place>,
    /// What lies under the pieces, and what is drawn over them.
    pub(super) under: Vec<Shape>,
    pub(super) over: Vec<Shape>,
    notes: Vec<(Rect, String, f32, Color32)>,
    /// Whether a way between two places is an arc over those between.
    pub has_arcs: bool,
    /// The ways that have a curve of their own.
    pub(super) curves: Vec<([Spot; 2], [Pos2; 4])>,
    /// Whether the board is too long to be all in sight.
    pub is_cut: bool,
}

impl Fit {
    /// For a board that is only looked at.
    pub fn new(rect: Rect, extent: [u64; 2]) -> Self {
        Self { rect, extent, pitch: 11.0, is_small: false, stripes: false }
    }

    pub(super) fn is_played_on(&self) -> bool {
        self.pitch > 20.0
    }

    /// The height of a line of numbers beside the board.
    pub(super) fn line(&self) -> f32 {
        if self.is_small { 0.0 } else { (self.rect.height() * 0.1).clamp(15.0, 30.0) }
    }
}

impl Laid {
    pub(super) fn put(&mut self, spot: Spot, rect: Rect, piece: Option<Piece>) {
        self.places.push(Place { spot, rect, piece });
    }

    pub(super) fn slab(&mut self, rect: Rect, rounding: impl Into<CornerRadius>, fill: Color32) {
        self.under.push(Shape::rect_filled(rect, rounding, fill));
    }

    pub(super) fn framed(&mut self, rect: Rect, rounding: f32, fill: Color32, outline: Color32) {
        self.slab(rect, rounding, fill);
        self.under.push(Shape::rect_stroke(rect, rounding, Stroke::new(1.0, outline), StrokeKind::Inside));
    }

    /// Text that is left out where it is too small to read.
    pub(super) fn note(&mut self, rect: Rect, text: impl Into<String>, size: f32, colour: Color32) {
        self.notes.push((rect, text.into(), size, colour));
    }

    pub fn place(&self, spot: Spot) -> Option<&Place> {
        self.places.iter().find(|place| place.spot == spot)
    }

    pub fn place_at(&self, point: Pos2) -> Option<&Place> {
        self.places.iter().find(|place| place.rect.contains(point))
    }

    pub fn paint_ground(&self, brush: &Brush) {
        brush.painter.extend(self.under.iter().cloned());
        for (rect, text, size, colour) in &self.notes {
            brush.fitted(*rect, text, *size, *colour);
        }
    }

    pub fn paint_top(&self, brush: &Brush) {
        brush.painter.extend(self.over.iter().cloned());
    }

    pub fn paint(&self, brush: &Brush) {
        self.paint_ground(brush);
        self.places.iter().for_each(|place| place.paint(brush, place.rect));
        self.paint_top(brush);
    }
}

impl Place {
    pub fn paint(&self, brush: &Brush, rect: Rect) {
        if let Some(piece) = &self.piece {
            piece.paint(brush, rect);
        }
    }
}
