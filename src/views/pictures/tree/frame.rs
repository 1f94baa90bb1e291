//! From a diagram's levels and slots to the screen.

use crate::game::Position;
use crate::model::Scene;
use crate::model::diagram::room::{self, Way};
use crate::model::diagram::{Diagram, Node};
use crate::model::pictures::watch;
use crate::text::prose::{signed, signed_if_negative};
use crate::views::kit::boards::Miniatures;
use crate::views::kit::brush::ems;
use crate::views::kit::camera::Ruler;
use crate::views::kit::theme;
use crate::views::{Canvas, Medium};
use eframe::egui::{Pos2, Rect, Response, Ui, Vec2, vec2};
use rustc_hash::FxHashMap;
use std::ops::RangeInclusive;

const LARGEST: f64 = 64.0;
/// The share of the largest size that a node has while stepping.
const STEPPING: f64 = 0.8;
/// In seconds: about how long a node takes for most of its way.
const GLIDE: f32 = 0.1;
/// A diagram that would be smaller than this when fitted starts out at `READABLE` instead.
const SMALLEST_FIT: f64 = 18.0;
const READABLE: f64 = 32.0;
/// The height from which a node carries its label. A tree of smaller ones is drawn as bands.
pub const TEXT_FROM: f32 = 18.0;
/// Moves between boards need no labels. This is the room between levels and between neighbours, in node heights.
const BOARD_GAPS: [f64; 2] = [0.45, 0.1];
/// In node heights: how far the two rows of a crowded level lie from its middle.
const STAGGER: f32 = 0.58;
/// In points: such nodes are wider than their slots, so the outermost need this much more.
const OVERHANG: f32 = 10.0;
const LABELS_MEASURED: usize = 60;

/// What a tree keeps from one frame to the next.
#[derive(Clone, Default)]
pub struct Kept {
    /// Whether it stays fitted whole, as it is folded and unfolded.
    pub is_whole: bool,
    /// Whether it was last drawn as bands, which its legend then explains.
    pub is_in_bands: bool,
    /// Where the nodes of a stepped tree were last drawn, by key.
    placed: FxHashMap<u32, Pos2>,
    /// The same for the mark on the current call.
    ring: Option<Pos2>,
}

pub struct Frame<'a> {
    diagram: &'a Diagram,
    pub area: Rect,
    /// Whether levels run from left to right, rather than downwards.
    pub is_sideways: bool,
    /// A node's width and height.
    pub node: Vec2,
    pub levels: Ruler,
    pub slots: Ruler,
    /// For each level, whether its nodes stand in two rows. Empty if none does.
    pub crowded: Vec<bool>,
    /// Where the nodes are that are still on their way, by key.
    gliding: FxHashMap<u32, Pos2>,
    pub ring: Option<Pos2>,
}

/// How large a diagram is, in node heights, laid out one way round.
struct Extent {
    way: Way,
    /// A node's width.
    aspect: f64,
    /// The heights of a node: the least that can be read, a comfortable one, and the largest.
    sizes: [f64; 3],
    /// Each along the levels, and along the slots.
    counts: [f64; 2],
    pitches: [f64; 2],
    lengths: [f32; 2],
}

/// Whether a set stands below each node.
fn has_sets(scene: &Scene) -> bool {
    scene.game.offers.sets.is_some() && watch::shown(scene).is_none()
}

/// The width of a node as a multiple of its height, and the three heights.
fn node_sizes(ui: &Ui, scene: &Scene, diagram: &Diagram) -> (f64, [f64; 3]) {
    if let Some(watched) = watch::shown(scene) {
        let labels = diagram
            .nodes
            .iter()
            .step_by(diagram.nodes.len() / LABELS_MEASURED + 1)
            .filter_map(|node| watched.labels.get(node.key as usize));
        let widest = labels.map(|label| ems(ui, label)).fold(0.0, f32::max);
        return (f64::from(widest * 0.34 + 0.3).max(1.5), [32.0, 38.0, 56.0]);
    }
    if let Some(tree) = scene.tree() {
        let sample = diagram.nodes.iter().step_by(diagram.nodes.len() / 500 + 1);
        let leaves = sample.filter_map(|node| tree.leaf(&node.position));
        let sign = if scene.shows_minimax() { signed_if_negative } else { signed };
        let widest = leaves.map(|leaf| ems(ui, &sign(leaf))).fold(0.0, f32::max);
        return (f64::from(widest * 0.55 + 0.15).max(1.0), [SMALLEST_FIT, READABLE, LARGEST]);
    }
    if let Some(own) = Miniatures::of(scene) {
        return (f64::from(own.least.x / own.least.y), [1.0, 1.2, 2.6].map(|times| f64::from(own.least.y) * times));
    }
    let sample = diagram.nodes.iter().step_by(diagram.nodes.len() / LABELS_MEASURED + 1);
    let label = sample.map(|node| ems(ui, &super::token(scene, &node.position))).fold(0.0, f32::max);
    // A value stands below its position.
    let value = ems(ui, &scene.wording().widest_finding(scene));
    let aspect = f64::from(
        if value > 0.0 { (label * 0.33).max(value * 0.42) } else { label * if label > 2.0 { 0.58 } else { 0.5 } } + 0.3,
    )
    .max(1.0);
    (aspect, [if value > 0.0 { 28.0 } else { SMALLEST_FIT }, READABLE, LARGEST])
}

impl Extent {
    fn new(scene: &Scene, diagram: &Diagram, (aspect, sizes): (f64, [f64; 3]), area: Rect, way: Way) -> Self {
        let mut pitches = room::pitches(way, aspect);
        if sizes[0] > READABLE && way != Way::Staggered {
            let [deep, wide] = if way == Way::Sideways { [aspect, 1.0] } else { [1.0, aspect] };
            pitches = [deep + BOARD_GAPS[0], wide + BOARD_GAPS[1]];
        }
        match way {
            Way::Sideways if diagram.has_gains => pitches[0] += 1.0,
            // A file of positions has its labels on the arcs.
            Way::Sideways if !diagram.edges.is_empty() && diagram.nodes.len() == diagram.levels.len() => {
                pitches[0] = aspect + 0.4
            }
            Way::Down if has_sets(scene) => pitches[0] += 0.5,
            _ => {}
        }
        // Half a level more leaves room for the counts of folded nodes.
        let has_counts = diagram.shown < diagram.total || diagram.is_of_one_step;
        let counts = [diagram.levels.len() as f64 + if has_counts { 0.5 } else { 0.0 }, diagram.slots];
        let lengths = match way {
            Way::Down => [area.height(), area.width()],
            Way::Staggered => [area.height(), area.width() - 2.0 * OVERHANG],
            Way::Sideways => [area.width(), area.height()],
        };
        Self { way, aspect, sizes, counts, pitches, lengths }
    }

    /// The way that gives the largest nodes, with a leaning to plainly downwards.
    fn best(ui: &Ui, scene: &Scene, diagram: &Diagram, area: Rect) -> Self {
        let sizes = node_sizes(ui, scene, diagram);
        let [down, staggered, sideways] =
            [Way::Down, Way::Staggered, Way::Sideways].map(|way| Self::new(scene, diagram, sizes, area, way));
        if scene.tree().is_some() {
            return down;
        }
        let can_stagger = diagram.edges.is_empty() && down.fit() < down.sizes[1] && staggered.fit() >= down.sizes[0];
        let down = if can_stagger && staggered.fit() > down.fit() * 1.15 { staggered } else { down };
        let leaning = if has_sets(scene) { 1.6 } else { 1.1 };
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

impl<'a> Frame<'a> {
    pub fn new(ui: &Ui, canvas: &mut Canvas<'_>, surface: &Response, diagram: &'a Diagram, focus: &Node) -> Self {
        let scene = canvas.scene;
        let area = surface.rect.shrink(6.0);
        let extent = Extent::best(ui, scene, diagram, area);
        let fit = extent.fit();
        let Extent { way, aspect, sizes: [least, readable, largest], counts, pitches, lengths } = extent;
        let is_sideways = way == Way::Sideways;
        let area = area.shrink2(vec2(if way == Way::Staggered { OVERHANG } else { 0.0 }, 0.0));

        let camera = &mut *canvas.camera;
        camera.resize(area.size());

        let gesture = camera.gesture(ui, surface, true);
        let opens_whole = camera.size.is_none() && scene.choices.tree.folding.all_open;
        let stays_whole = camera.own::<Kept>().is_whole && gesture.zoom == 1.0;
        let is_whole = opens_whole || camera.requests.whole || stays_whole;
        camera.own::<Kept>().is_whole = is_whole;
        let usual = if fit >= least * 0.8 { fit.max(least) } else { readable };
        let limits = if is_whole { fit..=fit } else { fit.min(readable)..=largest * 1.3 };
        let size = camera.zoomed(&gesture, usual, fit, limits);
        let follows = camera.follows(&Position::of(&[focus.key.into(), diagram.nodes.len() as u64]));
        let along = |vector: Vec2, axis: usize| vector[usize::from(is_sideways == (axis == 1))];
        let spread = if size < TEXT_FROM.into() && diagram.icicle.is_some() { f64::INFINITY } else { 2.2 };
        let [levels, slots] = [0, 1].map(|axis| {
            // A direction with room to spare spreads out, so a flat tree stays readable when zoomed out.
            let scale = (size * pitches[axis])
                .max((f64::from(lengths[axis]) / counts[axis]).min(largest * pitches[axis] * spread));
            let known = [camera.across, camera.down][axis];
            let mut ruler = known.unwrap_or(Ruler::new(0, scale));
            ruler.rescale(scale, gesture.anchor.map_or(lengths[axis] / 2.0, |at| along(at, axis)));
            ruler.pan(along(gesture.pan, axis));
            let is_first_view = known.is_none() || (!camera.moved && focus.key == diagram.nodes[0].key);
            if follows || is_first_view {
                let margin = lengths[axis] * if is_first_view { 0.5 } else { 0.05 };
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
        let is_crowded = |&closest: &f64| ((closest * slots.scale) as f32) < node.x * 1.15;
        let crowded = if way == Way::Staggered { diagram.closest.iter().map(is_crowded).collect() } else { Vec::new() };
        Self { diagram, area, is_sideways, node, levels, slots, crowded, gliding: FxHashMap::default(), ring: None }
    }

    /// The whole of one step's diagram.
    pub fn of_one_step(ui: &Ui, canvas: &mut Canvas<'_>, area: Rect, diagram: &'a Diagram) -> Self {
        let area = area.shrink(6.0);
        // It keeps one way round for the whole run: sideways where there are few moves, and so long paths.
        let is_sideways = canvas.scene.game.line().and_then(|line| line.window).is_some_and(|window| window <= 4);
        let is_sideways = is_sideways
            || Miniatures::of(canvas.scene)
                .is_some_and(|own| own.least.x < own.least.y * 1.3 && area.aspect_ratio() > 1.2);
        let is_sideways = is_sideways && canvas.scene.tree().is_none();
        let way = if is_sideways { Way::Sideways } else { Way::Down };
        let extent = Extent::new(canvas.scene, diagram, node_sizes(ui, canvas.scene, diagram), area, way);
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
        let before = canvas.camera.size.unwrap_or(fit);
        let size = before + (fit - before) * f64::from(progress(ui, canvas));
        if (size - fit).abs() > 0.2 {
            ui.ctx().request_repaint();
        }
        canvas.camera.size = Some(size);
        let node = vec2((size * extent.aspect) as f32, size as f32);
        Self {
            diagram,
            area,
            is_sideways,
            node,
            levels,
            slots,
            crowded: Vec::new(),
            gliding: FxHashMap::default(),
            ring: None,
        }
    }

    /// The nodes that have appeared by `step`, and the mark on `focus`, go on from where the last frame left them.
    pub fn glide(&mut self, ui: &Ui, canvas: &mut Canvas<'_>, step: u32, focus: &Node) {
        // What the user drags must not lag.
        let progress = if ui.input(|input| input.pointer.is_decidedly_dragging()) { 1.0 } else { progress(ui, canvas) };
        let towards = |before: Option<&Pos2>, goal: Pos2| {
            let now = before.map_or(goal, |before| before.lerp(goal, progress));
            if now.distance(goal) <= 0.3 {
                return goal;
            }
            ui.ctx().request_repaint();
            now
        };
        let kept = canvas.camera.own::<Kept>();
        kept.ring = Some(towards(kept.ring.as_ref(), self.centre(focus)));
        self.ring = kept.ring;
        for node in self.diagram.nodes.iter().filter(|node| node.steps[0] <= step) {
            // A new call grows out of its caller.
            let caller = node.from.map(|(caller, _)| self.diagram.nodes[caller as usize].key);
            let before = kept.placed.get(&node.key).or_else(|| kept.placed.get(&caller?));
            self.gliding.insert(node.key, towards(before, self.centre(node)));
        }
        kept.placed.clone_from(&self.gliding);
    }

    /// How far a node lies from the middle of its level, and how far either row of that level does.
    pub fn stagger(&self, node: &Node) -> [f32; 2] {
        if self.crowded.get(node.level as usize) != Some(&true) {
            return [0.0; 2];
        }
        let rank = self.diagram.level_slots[node.level as usize].partition_point(|&slot| slot < node.slot);
        [if rank % 2 == 0 { -STAGGER } else { STAGGER }, STAGGER].map(|share| share * self.node.y)
    }

    /// A vector with these parts along the levels and along the slots.
    pub fn vector(&self, deeper: f32, aside: f32) -> Vec2 {
        if self.is_sideways { vec2(deeper, aside) } else { vec2(aside, deeper) }
    }

    pub fn across_of(&self, node: &Node) -> f32 {
        self.slots.point(0, node.slot + 0.5)
    }

    pub fn centre(&self, node: &Node) -> Pos2 {
        let deeper = || self.levels.middle_of(node.level.into()) + self.stagger(node)[0];
        let at_rest = || self.area.min + self.vector(deeper(), self.across_of(node));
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

/// The share of its way that something goes in this frame.
fn progress(ui: &Ui, canvas: &Canvas<'_>) -> f32 {
    let glides = canvas.medium == Medium::Window && !theme::is_calm(ui.ctx());
    if glides { (ui.input(|input| input.stable_dt) / GLIDE).min(1.0) } else { 1.0 }
}
