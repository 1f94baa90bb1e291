//! Tokens on places that roads join.

use super::laid::{Fit, Laid};
use super::piece::Piece;
use crate::game::board::Roads;
use crate::views::kit::brush::{Brush, arrow_shapes};
use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

const LARGEST_PITCH: f32 = 150.0;
pub(super) const SMALLEST_PITCH: f32 = 7.5;

/// The rectangle that holds the nodes, and the least distance between two.
fn spread(roads: &Roads) -> (Rect, f32) {
    let points: Vec<Pos2> = roads.nodes.iter().map(|node| node.1.into()).collect();
    let distances =
        points.iter().enumerate().flat_map(|(place, one)| points[..place].iter().map(|other| one.distance(*other)));
    (Rect::from_points(&points), distances.filter(|&distance| distance > 0.0).reduce(f32::min).unwrap_or(1.0))
}

/// Its size, if the nearest two nodes are 1 apart.
pub(super) fn units(roads: &Roads) -> Option<Vec2> {
    let (bounds, nearest) = spread(roads);
    Some(bounds.size() / nearest + Vec2::splat(1.0)).filter(|units| units.is_finite() && units.min_elem() >= 1.0)
}

/// The four points of an edge between two round nodes. It bows round a node in its way, and aside for the way back.
pub fn arrow_between(ends: [usize; 2], centres: &[Pos2], radius: f32, has_way_back: bool) -> [Pos2; 4] {
    let [from, to] = ends.map(|node| centres[node]);
    if from == to {
        return [(-0.5, -0.87), (-1.5, -2.7), (1.5, -2.7), (0.5, -0.87)].map(|(x, y)| from + vec2(x, y) * radius);
    }
    let curve = |bow: f32| {
        let aside = (to - from).normalized().rot90() * radius * bow;
        let [start, end] =
            [from, to].map(|centre| centre + (from.lerp(to, 0.5) + aside - centre).normalized() * radius);
        let bend = aside * (start.distance(end) / from.distance(to)).powi(2);
        [start, start.lerp(end, 0.3) + bend, start.lerp(end, 0.7) + bend, end]
    };
    let others = || centres.iter().filter(|&&centre| centre != from && centre != to);
    let is_clear = |points: &[Pos2; 4]| {
        let shape = CubicBezierShape::from_points_stroke(*points, false, Color32::TRANSPARENT, Stroke::NONE);
        let mut samples = (1..16).map(|step| shape.sample(step as f32 / 16.0));
        samples.all(|point| others().all(|centre| centre.distance(point) > radius * 1.3))
    };
    let bows: &[f32] = if has_way_back { &[0.7, 2.2, 3.4] } else { &[0.0, 2.0, -2.0, 3.2, -3.2] };
    bows.iter().map(|&bow| curve(bow)).find(is_clear).unwrap_or_else(|| curve(bows[0]))
}

pub(super) fn lay_out(brush: &Brush, roads: &Roads, fit: &Fit) -> Option<Laid> {
    let pitch = (fit.rect.size() / units(roads)?).min_elem().min(LARGEST_PITCH);
    if pitch < SMALLEST_PITCH - 0.1 {
        return None;
    }
    let (palette, (bounds, nearest), mut laid) = (brush.palette, spread(roads), Laid::default());
    let centre =
        |node: u64| fit.rect.center() + (Pos2::from(roads.nodes[node as usize].1) - bounds.center()) * pitch / nearest;
    let road = ((pitch * 0.09).max(1.5), palette.rule);

    // A small board gives its room to the tokens.
    let size = (pitch * 0.56).max((pitch * 0.95).min(fit.pitch.max(34.0)));
    let radius = if pitch < 30.0 { pitch * 0.18 } else { size * 0.44 };
    let centres: Vec<Pos2> = (0..roads.nodes.len() as u64).map(centre).collect();
    for &ends in &roads.edges {
        if roads.is_directed {
            let has_way_back = roads.edges.contains(&[ends[1], ends[0]]);
            let curve = arrow_between(ends.map(|node| node as usize), &centres, radius + 1.0, has_way_back);
            laid.curves.push((ends.map(|node| [0, node]), curve));
            laid.under.extend(arrow_shapes(curve, Stroke::new((pitch * 0.025).clamp(0.6, 2.0), palette.faint)).0);
        } else {
            laid.under.push(Shape::line_segment(ends.map(centre), road));
        }
    }
    for ((name, _), node) in roads.nodes.iter().zip(0..) {
        let (rect, is_goal) = (Rect::from_center_size(centre(node), Vec2::splat(size)), roads.goal == Some(node));
        let (fill, ink) = if is_goal { (palette.coin, palette.on_loss) } else { (palette.raised, palette.ink) };
        laid.under.push(Shape::circle_filled(rect.center(), if is_goal { size * 0.52 } else { radius }, fill));
        laid.under.push(Shape::circle_stroke(
            rect.center(),
            if is_goal { size * 0.52 } else { radius },
            (1.0, palette.faint),
        ));
        if pitch >= 30.0 {
            laid.note(
                rect.shrink(size * 0.1),
                if is_goal { format!("★{name}") } else { name.clone() },
                size * 0.42,
                ink,
            );
        }
        let here: Vec<_> = roads.tokens.iter().enumerate().filter(|(_, token)| token.1 == node).collect();
        for (rank, &(colour, (name, _))) in here.iter().enumerate() {
            let aside = vec2(rank as f32 - (here.len() - 1) as f32 / 2.0, 0.0) * size * 0.6
                / (here.len() as f32 - 1.0).max(1.0);
            laid.put(
                [0, node],
                rect.translate(aside),
                Some(Piece::Token { name: name.clone(), colour, is_next: *name == roads.turn }),
            );
        }
        if here.is_empty() {
            laid.put([0, node], rect, None);
        }
    }
    Some(laid)
}
