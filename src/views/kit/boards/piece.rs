//! The things that stand on boards.

use crate::game::board::Square;
use crate::store::Datum;
use crate::views::kit::brush::Brush;
use crate::views::kit::piles::{self, Look};
use eframe::egui::{Align2, Color32, Rect, Shape, Stroke, StrokeKind, Vec2, pos2, vec2};

/// Below this size a piece is one plain shape.
const DETAIL_FROM: f32 = 14.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Stone,
    Coin,
    Pin,
    /// A coin with this written on it.
    Face(char),
    Square(Square),
    /// A player's, in one of the colours that tell things apart. It may be ringed as the next to move.
    Token {
        name: String,
        colour: usize,
        is_next: bool,
    },
    /// A ring round a number on a track.
    Counter,
    Tile(String),
    /// Its number, under a stack that is this share of the tallest.
    Pile {
        pile: Datum,
        share: f32,
        is_dark: Option<bool>,
    },
}

fn darker(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(Color32::BLACK, 0.35)
}

fn lighter(colour: Color32) -> Color32 {
    colour.lerp_to_gamma(Color32::WHITE, 0.3)
}

impl Piece {
    pub fn is_round(&self) -> bool {
        matches!(self, Self::Stone | Self::Coin | Self::Face(_) | Self::Token { .. })
    }

    pub fn paint(&self, brush: &Brush, rect: Rect) {
        let (palette, size, centre) = (brush.palette, rect.size().min_elem(), rect.center());
        match self {
            Self::Stone => stone(brush, rect, palette.stone),
            Self::Coin | Self::Face(_) => {
                let rim = Stroke::new((size * 0.05).max(1.0), darker(palette.coin));
                brush.painter.circle(centre, size * 0.42, palette.coin, rim);
                if let Self::Face(face) = self {
                    brush.fitted(rect, &face.to_string(), size * 0.7, palette.on_loss);
                } else if size >= DETAIL_FROM {
                    brush.painter.circle_stroke(centre, size * 0.27, (size * 0.04, lighter(darker(palette.coin))));
                }
            }
            Self::Pin => pin(brush, rect),
            Self::Square(square) => paint_square(brush, rect, square),
            Self::Token { name, colour, is_next } => {
                if *is_next {
                    brush.painter.circle(centre, size * 0.6, palette.paper, ((size * 0.06).max(1.2), palette.ink));
                }
                brush.painter.circle_filled(centre, size * 0.48, palette.series[colour % palette.series.len()]);
                brush.fitted(rect.shrink(size * 0.1), name, size * 0.72, palette.paper);
            }
            Self::Counter => brush.outline(rect.shrink(2.0), (size * 0.09).max(2.0), palette.ink),
            Self::Tile(number) => {
                let face = rect.shrink(size * 0.07);
                brush.painter.rect_filled(face.translate(vec2(0.0, size * 0.04)), size * 0.14, darker(palette.coin));
                brush.painter.rect_filled(face, size * 0.14, lighter(lighter(palette.coin)));
                brush.fitted(face, number, (size * 0.48).max(10.0), palette.on_loss);
            }
            Self::Pile { pile, share, is_dark } => {
                let label = rect.with_min_y(rect.bottom() - (rect.width() * 0.75).clamp(16.0, 56.0).min(rect.height()));
                piles::paint(brush, label, pile, Look::Left, *is_dark);
                let layer = (rect.width() * 0.16).clamp(4.0, 12.0);
                let layers = (share.abs() * ((rect.height() - label.height()) / layer).floor()).ceil() as usize;
                let colour = if *share < 0.0 { palette.stripe } else { palette.coin };
                for height in 1..=layers {
                    let middle = pos2(centre.x, label.top() - layer * (height as f32 - 0.5));
                    let disc = Rect::from_center_size(middle, vec2(rect.width() * 0.72, layer));
                    brush.painter.rect(disc, layer / 2.0, colour, (1.0, darker(colour)), StrokeKind::Inside);
                }
            }
        }
    }
}

fn stone(brush: &Brush, rect: Rect, colour: Color32) {
    let (size, centre) = (rect.size().min_elem(), rect.center());
    if size < DETAIL_FROM {
        brush.painter.circle_filled(centre, size * 0.43, colour);
        return;
    }
    brush.painter.circle_filled(centre, size * 0.44, darker(colour));
    brush.painter.circle_filled(centre - vec2(0.015, 0.03) * size, size * 0.395, colour);
    brush.painter.circle_filled(centre - vec2(0.13, 0.16) * size, size * 0.1, lighter(colour));
}

fn pin(brush: &Brush, rect: Rect) {
    let (palette, width) = (brush.palette, rect.width().min(rect.height() / 1.7));
    let at = |across: f32, up: f32| rect.center() + vec2(across, -up) * width;
    if width < DETAIL_FROM {
        let body = Rect::from_center_size(rect.center(), vec2(0.6, 1.5) * width);
        brush.painter.rect_filled(body, width * 0.3, palette.stripe);
        return;
    }
    // The outline is the same shape, a little larger.
    for (colour, more) in [(palette.faint, 0.035), (palette.ivory, 0.0)] {
        let band = |[lower, low]: [f32; 2], [upper, high]: [f32; 2]| {
            let corners =
                vec![at(-upper - more, high), at(upper + more, high), at(lower + more, low), at(-lower - more, low)];
            Shape::convex_polygon(corners, colour, Stroke::NONE)
        };
        brush.painter.add(band([0.17, -0.78 - more], [0.29, -0.36]));
        brush.painter.add(band([0.27, -0.15], [0.1, 0.3]));
        brush.painter.add(band([0.1, 0.28], [0.12, 0.55]));
        brush.painter.circle_filled(at(0.0, -0.27), (0.3 + more) * width, colour);
        brush.painter.circle_filled(at(0.0, 0.6), (0.17 + more) * width, colour);
    }
    brush.painter.line_segment([at(-0.12, 0.3), at(0.12, 0.3)], (width * 0.09, palette.stripe));
    brush.painter.line_segment([at(-0.16, 0.16), at(0.16, 0.16)], (width * 0.07, palette.stripe));
}

fn paint_square(brush: &Brush, rect: Rect, square: &Square) {
    let (palette, size, centre) = (brush.palette, rect.size().min_elem(), rect.center());
    let (face, pen) = (rect.shrink((size * 0.04).max(0.5)), (size * 0.12).max(1.5));
    let sign =
        |sign: &str, colour: Color32| brush.heavy(centre, Align2::CENTER_CENTER, sign, (size * 0.82).min(64.0), colour);
    match square {
        Square::Empty | Square::Gap => {}
        Square::Filled => drop(brush.painter.rect_filled(face, size * 0.1, palette.faint)),
        Square::Chocolate | Square::Poison => {
            let colour = if *square == Square::Poison { palette.poison } else { palette.chocolate };
            brush.painter.rect_filled(face, size * 0.08, colour);
            if size >= DETAIL_FROM && *square == Square::Poison {
                sign("☠", palette.on_loss);
            } else if size >= DETAIL_FROM {
                let top = colour.lerp_to_gamma(Color32::WHITE, 0.12);
                brush.painter.rect(
                    face.shrink(size * 0.15),
                    size * 0.06,
                    top,
                    (1.0, darker(colour)),
                    StrokeKind::Outside,
                );
            }
        }
        Square::Cross => {
            let arms = Rect::from_center_size(centre, Vec2::splat(size * 0.56));
            brush.painter.line_segment([arms.left_top(), arms.right_bottom()], (pen, palette.players[0]));
            brush.painter.line_segment([arms.left_bottom(), arms.right_top()], (pen, palette.players[0]));
        }
        Square::Nought => drop(brush.painter.circle_stroke(centre, size * 0.3 - pen / 2.0, (pen, palette.players[1]))),
        Square::Queen if size >= DETAIL_FROM => sign("♛", palette.ink),
        Square::Queen => drop(brush.painter.circle_filled(centre, (size * 0.55).max(2.5), palette.ink)),
        Square::Stone => stone(brush, rect, palette.stone),
        Square::Piece(text) => {
            brush.painter.circle_filled(centre, (size * 0.4).max(3.0), palette.ink);
            brush.fitted(face, text, size * 0.5, palette.paper);
        }
        Square::Text(text) => drop(brush.fitted(rect, text, (size * 0.7).max(10.0), palette.ink)),
    }
}
