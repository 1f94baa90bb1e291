//! From a diagram's levels and slots to the screen.

use crate::game::Position;
use crate::model::diagram::{Diagram, Node};
use crate::views::Canvas;
use crate::views::kit::brush::ems;
use crate::views::kit::camera::Ruler;
use eframe::egui::{Pos2, Rect, Response, Ui, Vec2, vec2};
use std::ops::RangeInclusive;

const LARGEST: f64 = 58.0;
/// A diagram that would be smaller than this when fitted starts out at `READABLE` instead.
const SMALLEST_FIT: f64 = 19.0;
const READABLE: f64 = 32.0;
/// The height from which a node carries its label. A tree of smaller ones is drawn as bands.
pub const TEXT_FROM: f32 = 18.0;
/// In node heights: the room between levels, for an edge and its label, and between neighbours.
const GAPS: [f64; 2] = [0.62, 0.2];

pub struct Frame {
    pub area: Rect,
    /// Whether levels run from left to right, rather than downwards.
    pub is_sideways: bool,
    /// A node's width and height.
    pub node: Vec2,
    pub levels: Ruler,
    pub slots: Ruler,
}

impl Frame {
    pub fn new(ui: &Ui, canvas: &mut Canvas<'_>, surface: &Response, diagram: &Diagram, focus: &Node) -> Self {
        let scene = canvas.scene;
        let area = surface.rect.shrink(6.0);
        let aspect = f64::from(ems(&super::token(scene, &diagram.nodes[0].position)) * 0.5 + 0.3).max(1.0);
        let has_sets = scene.game.offers.sets.is_some();
        // Half a level more leaves room for the counts of folded nodes.
        let counts =
            [diagram.levels.len() as f64 + if diagram.shown < diagram.total { 0.5 } else { 0.0 }, diagram.slots];
        let pitches = |sideways: bool| {
            if sideways {
                [aspect + GAPS[0], 1.0 + GAPS[1] + if has_sets { 0.5 } else { 0.0 }]
            } else {
                [1.0 + GAPS[0] + if has_sets { 0.7 } else { 0.2 }, aspect + GAPS[1]]
            }
        };
        let lengths =
            |sideways: bool| if sideways { [area.width(), area.height()] } else { [area.height(), area.width()] };
        let fit = |sideways: bool| {
            (0..2)
                .map(|axis| f64::from(lengths(sideways)[axis]) / counts[axis] / pitches(sideways)[axis])
                .fold(LARGEST, f64::min)
        };
        let is_sideways = fit(true) > fit(false) * if has_sets { 1.6 } else { 1.1 }
            && (fit(true) >= SMALLEST_FIT || counts[0] > counts[1] && aspect < 2.0);
        let fit = fit(is_sideways);
        let pitches = pitches(is_sideways);
        let lengths = lengths(is_sideways);

        let camera = &mut *canvas.camera;
        camera.resize(area.size());
        let is_stepping = scene.stepper().is_some();
        let gesture = camera.gesture(ui, surface, true);
        let opens_whole = camera.size.is_none() && scene.choices.folding.all_open;
        camera.keeps_whole = opens_whole || camera.requests.whole || (camera.keeps_whole && gesture.zoom == 1.0);
        let natural = if fit >= if is_stepping { 26.0 } else { SMALLEST_FIT } { fit } else { READABLE };
        let size = (if camera.keeps_whole {
            fit
        } else {
            camera.size.filter(|_| camera.moved).unwrap_or(natural) * gesture.zoom
        })
        .clamp(fit.min(READABLE), LARGEST * 1.3);
        let follows = camera.follows(&Position::of(&[focus.key.into(), diagram.nodes.len() as u64]))
            && !(is_stepping && camera.moved);
        let along = |vector: Vec2, axis: usize| vector[usize::from(is_sideways == (axis == 1))];
        let spread = if size < TEXT_FROM.into() && diagram.icicle.is_some() { f64::INFINITY } else { 1.5 };
        let [levels, slots] = [0, 1].map(|axis| {
            // A direction with room to spare spreads out, so a flat tree stays readable when zoomed out.
            let scale = (size * pitches[axis])
                .max((f64::from(lengths[axis]) / counts[axis]).min(LARGEST * pitches[axis] * spread));
            let known = [camera.across, camera.down][axis];
            let mut ruler = known.unwrap_or(Ruler::new(0, scale));
            ruler.rescale(scale, gesture.anchor.map_or(lengths[axis] / 2.0, |at| along(at, axis)));
            ruler.pan(along(gesture.pan, axis));
            if follows || known.is_none() {
                ruler.reveal(
                    [f64::from(focus.level), focus.slot][axis].round() as u64,
                    lengths[axis],
                    lengths[axis] * if is_stepping || known.is_none() { 0.3 } else { 0.05 },
                );
            }
            let spare = lengths[axis] - (counts[axis] * scale) as f32;
            if spare > -1.0 {
                ruler = Ruler::new(0, scale);
                ruler.pan(spare / 2.0);
            } else {
                ruler.confine(lengths[axis], &(0..=counts[axis].ceil() as u64 - 1), 0.0);
            }
            ruler
        });
        camera.size = Some(size);
        camera.across = Some(levels);
        camera.down = Some(slots);
        Self { area, is_sideways, node: vec2((size * aspect) as f32, size as f32), levels, slots }
    }

    /// A vector with these parts along the levels and along the slots.
    pub fn vector(&self, deeper: f32, aside: f32) -> Vec2 {
        if self.is_sideways { vec2(deeper, aside) } else { vec2(aside, deeper) }
    }

    pub fn across_of(&self, node: &Node) -> f32 {
        self.slots.point(0, node.slot + 0.5)
    }

    pub fn centre(&self, node: &Node) -> Pos2 {
        self.area.min + self.vector(self.levels.middle_of(node.level.into()), self.across_of(node))
    }

    pub fn rect(&self, node: &Node) -> Rect {
        Rect::from_center_size(self.centre(node), self.node)
    }

    /// From a node's centre to its edge, towards the next level.
    pub fn half_depth(&self) -> Vec2 {
        self.vector(if self.is_sideways { self.node.x } else { self.node.y } / 2.0, 0.0)
    }

    /// The length of the view along the slots.
    pub fn breadth(&self) -> f32 {
        if self.is_sideways { self.area.height() } else { self.area.width() }
    }

    /// The length of the view along the levels.
    pub fn depth(&self) -> f32 {
        if self.is_sideways { self.area.width() } else { self.area.height() }
    }

    /// The levels that show, and one more, whose edges reach into the view.
    pub fn visible_levels(&self, diagram: &Diagram) -> RangeInclusive<u64> {
        self.levels.visible(self.depth() + self.levels.scale as f32, &(0..=diagram.levels.len() as u64 - 1))
    }
}
