//! The moves of a diagram: those that were tried, with their labels, and the stubs of those that were not.

use super::frame::TEXT_FROM;
use super::painting::Painting;
use crate::game::MoveName;
use crate::model::diagram::{Node, Role};
use crate::model::{Picture, Seen};
use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{Color32, Pos2, Rect, Shape, Stroke, Vec2, vec2};

const MOST_STUBS: u64 = 3;

/// An edge's label, and the places that it may take, the best first.
pub struct Tag {
    pub places: Vec<Pos2>,
    pub text: String,
    pub colour: Color32,
}

impl Painting<'_, '_> {
    /// It grows with the numerals, as far as there is room between two levels.
    pub fn label_size(&self) -> f32 {
        (self.frame.node.y * 0.48).clamp(11.0, 24.0)
    }

    /// Where the edges leave a node: past its set, and past the other row of its level.
    fn exit(&self, node: &Node) -> Pos2 {
        let ([own, row], frame) = (self.frame.stagger(node), self.frame);
        let below_set = match self.set_label(node) {
            Some((_, font)) if !frame.is_sideways => font * 1.25 + 2.0,
            _ => 0.0,
        };
        frame.centre(node) + frame.half_depth() + vec2(0.0, row - own + below_set)
    }

    fn stroke(&self, from: &Node, to: &Node, gain: i64) -> Stroke {
        let is_open = match &self.read {
            Some(read) => from.key == self.focus.key && to.position == *read,
            None => self.step.is_some_and(|step| step < to.steps[1]),
        };
        if is_open {
            return Stroke::new((self.frame.node.y / 11.0).clamp(2.0, 4.0), self.brush.palette.accent);
        }
        // Working back, a move is known to win only once its position is.
        let is_told = self.watched.is_none() && (self.read.is_none() || self.seen(from) != Seen::Unknown);
        let stroke = self.brush.arrow_stroke(is_told && self.seen(from).is_reached_by(gain, self.seen(to)));
        let weight = (self.frame.node.y / 40.0).clamp(0.4, 1.0) * if self.is_aside(from) { 0.6 } else { 1.0 };
        Stroke { width: stroke.width * weight, ..stroke }
    }

    /// Whether its moves are among the many of a whole graph, and so thin and with no labels.
    fn is_aside(&self, from: &Node) -> bool {
        (self.diagram.is_busy() || self.read.is_some()) && from.key != self.focus.key
    }

    pub fn edge(&self, from: &Node, to: &Node, via: MoveName, gain: i64) -> Option<Tag> {
        let (frame, brush) = (self.frame, &self.brush);
        let (start, end) = (self.exit(from), frame.centre(to) - frame.half_depth());
        if !Rect::from_two_pos(start, end).expand(frame.node.y * 2.0).intersects(frame.area) {
            return None;
        }
        if self.watched.is_some() {
            let stroke =
                if self.is_to_come(to) { Stroke::new(1.0, brush.palette.rule) } else { self.stroke(from, to, gain) };
            self.branch(from, to, stroke);
            return None;
        }
        let left = if to.is_ghost() { Seen::Unknown } else { self.seen(to) };
        let written = self.scene.side_after(from.depth).map_or(gain, |side| side.turn(gain));
        let text = self.scene.wording().edge(self.scene, via, written, left);
        if to.is_ghost() || self.is_to_come(to) {
            let places = self.branch(from, to, Stroke::new(1.0, brush.palette.rule));
            return (to.role == Role::Untried).then_some(Tag { places, text, colour: brush.palette.faint });
        }
        if self.scene.choices.picture != Picture::Strategy && self.scene.game.pieces_of(&from.position).len() > 1 {
            // The way to a part is no move.
            brush.painter.extend(Shape::dashed_line(&[start, end], Stroke::new(1.6, brush.palette.faint), 4.0, 3.0));
            return None;
        }
        let stroke = self.stroke(from, to, gain);
        let places =
            if self.diagram.edges.is_empty() { self.branch(from, to, stroke) } else { self.arrow(from, to, stroke) };
        let has_label = frame.node.y >= TEXT_FROM && !self.is_aside(from) && self.is_a_position(from);
        has_label.then_some(Tag { places, text, colour: stroke.color })
    }

    /// A tree's edge. Downwards it ends in a stem, so that its label stands right above its node.
    fn branch(&self, from: &Node, to: &Node, stroke: Stroke) -> Vec<Pos2> {
        let (frame, painter) = (self.frame, &self.brush.painter);
        let (start, end) = (self.exit(from), frame.centre(to) - frame.half_depth());
        let [own, row] = frame.stagger(to);
        let (entry, stem) = (end - vec2(0.0, row + own), self.label_size() + 3.0);
        if frame.stagger(from)[0] < 0.0 {
            painter.line_segment([frame.centre(from) + frame.half_depth(), start], stroke);
        }
        if frame.is_sideways || entry.y - start.y < stem + 6.0 || frame.node.y < TEXT_FROM {
            painter.line(vec![start, entry, end], stroke);
            let beside = start.lerp(entry, 0.5) + frame.vector(0.0, -stem * 0.62);
            let along = [0.72, 0.55, 0.85, 0.4].map(|share| start.lerp(entry, share));
            return if start.distance(entry) < stem * 2.6 {
                vec![beside, start.lerp(entry, 0.5)]
            } else {
                along.into()
            };
        }
        let top = entry - vec2(0.0, stem);
        let bend = vec2(0.0, (top.y - start.y) * 0.6);
        let curve = [start, start + bend * 0.6, top - bend, top];
        painter.add(CubicBezierShape::from_points_stroke(curve, false, Color32::TRANSPARENT, stroke));
        painter.line_segment([top, end], stroke);
        vec![top.lerp(entry, 0.45), top - vec2(0.0, stem * 0.45)]
    }

    /// A graph's edge. In a game with cycles, a move can stay on its level or lead back up.
    fn arrow(&self, from: &Node, to: &Node, stroke: Stroke) -> Vec<Pos2> {
        let (frame, brush) = (self.frame, &self.brush);
        let (start, end) = (self.exit(from), frame.centre(to) - frame.half_depth());
        let passed = if to.level > from.level { to.level - from.level - 1 } else { from.level - to.level };
        let middle = if self.diagram.is_busy() && to.level != from.level + 1 {
            // Among many nodes, a wide arc would leave the picture.
            let [from, to] = [from, to].map(|node| frame.centre(node));
            let clear = (to - from).normalized() * frame.node.y * 0.55;
            brush.bowed_arrow(from + clear, to - clear, clear.rot90() * 1.6, stroke)
        } else if to.level == from.level {
            let apart = frame.vector(0.0, frame.node.y / 4.0);
            let bow = frame.half_depth() * (0.9 + 0.25 * (to.slot - from.slot).abs().min(4.0) as f32);
            brush.bowed_arrow(start - apart, frame.centre(to) + frame.half_depth() + apart, bow, stroke)
        } else if passed > 0 {
            let side = if passed % 2 == 1 { -1.0 } else { 1.0 };
            let out = frame.vector(0.0, side * frame.node.y / 2.0);
            let is_a_file = self.diagram.nodes.len() == self.diagram.levels.len();
            let unit = if is_a_file { frame.breadth() * 0.24 } else { frame.node.y.max(56.0) };
            let bow = frame.vector(0.0, side * ((0.9 + 0.45 * passed as f32) * unit).min(frame.breadth() * 0.55));
            brush.bowed_arrow(frame.centre(from) + out, frame.centre(to) + out, bow, stroke)
        } else {
            brush.bowed_arrow(start, end, Vec2::ZERO, stroke);
            return [0.5, 0.72, 0.28].map(|share| start.lerp(end, share)).into();
        };
        vec![middle]
    }

    /// The moves that were skipped fan out beyond the last that was tried, which goes to `last`.
    pub fn stubs(&self, node: &Node, last: &Node) {
        let frame = self.frame;
        let (start, length) = (self.exit(node), (frame.node.y * 0.7).min(34.0));
        let way = frame.centre(last) - frame.half_depth() - start;
        // From straight on, towards the later slots.
        let tried = if frame.is_sideways { way.y.atan2(way.x) } else { way.x.atan2(way.y) }.clamp(0.0, 0.5);
        let turns = (1..=node.skipped.min(MOST_STUBS)).map(|rank| tried + 0.2 + 0.32 * rank as f32);
        let angles = turns.map(|turn| if frame.is_sideways { turn } else { std::f32::consts::FRAC_PI_2 - turn });
        self.brush.stubs(start, angles, length);
    }
}
