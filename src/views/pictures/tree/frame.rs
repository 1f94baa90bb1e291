//! From a diagram's levels and slots to the screen.

use crate::game::Position;
use crate::model::Scene;
use crate::model::diagram::{Diagram, Node};
use crate::views::kit::boards::Miniatures;
use crate::views::kit::brush::ems;
use crate::views::kit::camera::Ruler;
use crate::views::{Canvas, Medium};
use eframe::egui::{Pos2, Rect, Response, Ui, Vec2, vec2};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

const LARGEST: f64 = 58.0;
/// The share of the largest size that a node has while stepping.
const STEPPING: f64 = 0.83;
/// In seconds: about how long a node takes for most of its way.
const GLIDE: f32 = 0.1;
/// A diagram that would be smaller than this when fitted starts out at `READABLE` instead.
const SMALLEST_FIT: f64 = 19.0;
const READABLE: f64 = 32.0;
/// The height from which a node carries its label. A tree of smaller ones is drawn as bands.
pub const TEXT_FROM: f32 = 18.0;
/// In node heights: the room between levels, for an edge and its label, and between neighbours.
const GAPS: [f64; 2] = [0.62, 0.2];
const BOARD_GAPS: [f64; 2] = [0.4, 0.1];

/// What a tree keeps from one frame to the next.
#[derive(Clone, Default)]
pub struct Kept {
    /// Whether it stays fitted whole, as it is folded and unfolded.
    pub is_whole: bool,
    /// Whether it was last drawn as bands, which its legend then explains.
    pub is_in_bands: bool,
    /// Where the nodes of a stepped tree were last drawn, by key.
    placed: FxHashMap<u32, Pos2>,
}

pub struct Frame {
    pub area: Rect,
    /// Whether levels run from left to right, rather than downwards.
    pub is_sideways: bool,
    /// A node's width and height.
    pub node: Vec2,
    pub levels: Ruler,
    pub slots: Ruler,
    /// Where the nodes are that are still on their way, by key.
    gliding: FxHashMap<u32, Pos2>,
}

/// How large a diagram is, in node heights, laid out one way round.
struct Extent {
    is_sideways: bool,
    /// A node's width.
    aspect: f64,
    /// The heights of a node: the least that can be read, a comfortable one, and the largest.
    sizes: [f64; 3],
    /// Each along the levels, and along the slots.
    counts: [f64; 2],
    pitches: [f64; 2],
    lengths: [f32; 2],
}

impl Extent {
    fn new(ui: &Ui, scene: &Scene, diagram: &Diagram, area: Rect, is_sideways: bool) -> Self {
        let label = ems(ui, &super::token(scene, &diagram.nodes[0].position));
        // A value stands below its position.
        let value = ems(ui, &scene.wording().widest_finding(scene));
        let aspect = f64::from(if value > 0.0 { (label * 0.33).max(value * 0.42) } else { label * 0.5 } + 0.3).max(1.0);
        let least = Miniatures::of(scene).map(|own| own.least);
        // Moves between boards need no labels.
        let gaps = if least.is_some() { BOARD_GAPS } else { GAPS };
        let (aspect, sizes) = match least {
            Some(least) => (f64::from(least.x / least.y), [1.0, 1.2, 2.6].map(|times| f64::from(least.y) * times)),
            None => (aspect, [SMALLEST_FIT, READABLE, LARGEST]),
        };
        let room_for_points = if diagram.has_gains { 1.2 } else { 0.0 };
        let has_sets = scene.game.offers.sets.is_some();
        // Half a level more leaves room for the counts of folded nodes.
        let has_counts = diagram.shown < diagram.total || scene.stepper().is_some();
        let counts = [diagram.levels.len() as f64 + if has_counts { 0.5 } else { 0.0 }, diagram.slots];
        let (pitches, lengths) = if is_sideways {
            (
                [aspect + gaps[0] + room_for_points, 1.0 + gaps[1] + if has_sets { 0.5 } else { 0.0 }],
                [area.width(), area.height()],
            )
        } else {
            ([1.0 + gaps[0] + if has_sets { 0.7 } else { 0.2 }, aspect + gaps[1]], [area.height(), area.width()])
        };
        Self { is_sideways, aspect, sizes, counts, pitches, lengths }
    }

    /// The way round that gives larger nodes, with a leaning to downwards.
    fn best(ui: &Ui, scene: &Scene, diagram: &Diagram, area: Rect) -> Self {
        let [down, sideways] = [false, true].map(|is_sideways| Self::new(ui, scene, diagram, area, is_sideways));
        let leaning = if scene.game.offers.sets.is_some() { 1.6 } else { 1.1 };
        let is_long = down.counts[0] > down.counts[1] && down.aspect < 2.0;
        if sideways.fit() > down.fit() * leaning && (sideways.fit() >= down.sizes[0] || is_long) {
            sideways
        } else {
            down
        }
    }

    /// The size of node at which all of it shows.
    fn fit(&self) -> f64 {
        (0..2)
            .map(|axis| f64::from(self.lengths[axis]) / self.counts[axis] / self.pitches[axis])
            .fold(self.sizes[2], f64::min)
    }
}

impl Frame {
    pub fn new(ui: &Ui, canvas: &mut Canvas<'_>, surface: &Response, diagram: &Diagram, focus: &Node) -> Self {
        let scene = canvas.scene;
        let area = surface.rect.shrink(6.0);
        let extent = Extent::best(ui, scene, diagram, area);
        let fit = extent.fit();
        let Extent { is_sideways, aspect, sizes: [least, readable, largest], counts, pitches, lengths } = extent;

        let camera = &mut *canvas.camera;
        camera.resize(area.size());

        let gesture = camera.gesture(ui, surface, true);
        let opens_whole = camera.size.is_none() && scene.choices.tree.folding.all_open;
        let stays_whole = camera.own::<Kept>().is_whole && gesture.zoom == 1.0;
        let is_whole = opens_whole || camera.requests.whole || stays_whole;
        camera.own::<Kept>().is_whole = is_whole;
        let usual = if fit >= least { fit } else { readable };
        let limits = if is_whole { fit..=fit } else { fit.min(readable)..=largest * 1.3 };
        let size = camera.zoomed(&gesture, usual, fit, limits);
        let follows = camera.follows(&Position::of(&[focus.key.into(), diagram.nodes.len() as u64]));
        let along = |vector: Vec2, axis: usize| vector[usize::from(is_sideways == (axis == 1))];
        let spread = if size < TEXT_FROM.into() && diagram.icicle.is_some() { f64::INFINITY } else { 1.5 };
        let [levels, slots] = [0, 1].map(|axis| {
            // A direction with room to spare spreads out, so a flat tree stays readable when zoomed out.
            let scale = (size * pitches[axis])
                .max((f64::from(lengths[axis]) / counts[axis]).min(largest * pitches[axis] * spread));
            let known = [camera.across, camera.down][axis];
            let mut ruler = known.unwrap_or(Ruler::new(0, scale));
            ruler.rescale(scale, gesture.anchor.map_or(lengths[axis] / 2.0, |at| along(at, axis)));
            ruler.pan(along(gesture.pan, axis));
            if follows || known.is_none() {
                let margin = lengths[axis] * if known.is_none() { 0.3 } else { 0.05 };
                ruler.reveal([f64::from(focus.level), focus.slot][axis].round() as u64, lengths[axis], margin);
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
        let is_too_long = |ruler: Ruler, axis: usize| (counts[axis] * ruler.scale) as f32 > lengths[axis] + 1.0;
        camera.is_cut = is_too_long(levels, 0) || is_too_long(slots, 1);
        (camera.across, camera.down) = (Some(levels), Some(slots));
        let node = vec2((size * aspect) as f32, size as f32);
        Self { area, is_sideways, node, levels, slots, gliding: FxHashMap::default() }
    }

    /// The whole of a step's diagram. Its nodes glide from where the last step left them.
    pub fn gliding(ui: &Ui, canvas: &mut Canvas<'_>, area: Rect, diagram: &Diagram) -> Self {
        let area = area.shrink(6.0);
        // It keeps one way round for the whole run: sideways where there are few moves, and so long paths.
        let is_sideways = canvas.scene.game.line().and_then(|line| line.window).is_some_and(|window| window <= 4);
        let is_sideways = is_sideways
            || Miniatures::of(canvas.scene)
                .is_some_and(|own| own.least.x < own.least.y * 1.3 && area.aspect_ratio() > 1.2);
        let extent = Extent::new(ui, canvas.scene, diagram, area, is_sideways);
        let largest = extent.sizes[2] * STEPPING;
        let fit = extent.fit().min(largest);
        let [levels, slots] = [0, 1].map(|axis| {
            let scale = (f64::from(extent.lengths[axis]) / extent.counts[axis])
                .min(largest * extent.pitches[axis] * [if is_sideways { 1.6 } else { 1.1 }, 2.0][axis]);
            let spare = extent.lengths[axis] - (extent.counts[axis] * scale) as f32;
            let mut ruler = Ruler::new(0, scale);
            ruler.pan(if axis == 0 {
                (fit * if is_sideways { extent.aspect } else { 1.0 } - scale) as f32 / 2.0 + 4.0
            } else {
                spare / 2.0
            });
            ruler
        });
        let elapsed = ui.input(|input| input.stable_dt);
        let progress = if canvas.medium == Medium::Window { (elapsed / GLIDE).min(1.0) } else { 1.0 };
        let camera = &mut *canvas.camera;
        let size = camera.size.map_or(fit, |size| size + (fit - size) * f64::from(progress));
        let node = vec2((size * extent.aspect) as f32, size as f32);
        let mut frame = Self { area, is_sideways, node, levels, slots, gliding: FxHashMap::default() };
        let placed = &mut camera.own::<Kept>().placed;
        let mut is_moving = (size - fit).abs() > 0.2;
        for node in &diagram.nodes {
            let goal = frame.centre(node);
            // A new call grows out of its caller.
            let caller = node.from.map(|(caller, _)| diagram.nodes[caller as usize].key);
            let before = placed.get(&node.key).or_else(|| placed.get(&caller?));
            let now = before.map_or(goal, |before| before.lerp(goal, progress));
            is_moving |= now.distance(goal) > 0.3;
            frame.gliding.insert(node.key, if now.distance(goal) > 0.3 { now } else { goal });
        }
        if is_moving {
            ui.ctx().request_repaint();
        }
        placed.clone_from(&frame.gliding);
        camera.size = Some(size);
        frame
    }

    /// A vector with these parts along the levels and along the slots.
    pub fn vector(&self, deeper: f32, aside: f32) -> Vec2 {
        if self.is_sideways { vec2(deeper, aside) } else { vec2(aside, deeper) }
    }

    pub fn across_of(&self, node: &Node) -> f32 {
        self.slots.point(0, node.slot + 0.5)
    }

    pub fn centre(&self, node: &Node) -> Pos2 {
        let at_rest = || self.area.min + self.vector(self.levels.middle_of(node.level.into()), self.across_of(node));
        self.gliding.get(&node.key).copied().unwrap_or_else(at_rest)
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
