//! A graph that is given whole: its labels, and the gestures that change it.

use super::editing::{self, Editing};
use crate::error::Result;
use crate::game::Position;
use crate::game::drawn::graph::{Edit, Place, read_name};
use crate::game::drawn::{BOARD, Digraph};
use crate::model::sheet::position_readout;
use crate::model::{Action, Scene, Seen};
use crate::text::prose::{counted, joined};
use crate::views::kit::boards::arrow_between;
use crate::views::kit::brush::{Brush, Labels};
use crate::views::kit::legend::{self, Key};
use crate::views::kit::{camera, readout, widgets};
use crate::views::{Canvas, Drawing, Medium, PLAIN};
use eframe::egui::{self, Id, Pos2, Rect, Response, Shape, Stroke, Ui, Vec2, vec2};

pub(super) const DRAWING: Drawing = Drawing { draw: drawing_ui, controls: controls_ui, caption, legend, ..PLAIN };

const RADII: std::ops::RangeInclusive<f32> = 11.0..=30.0;
/// Room for a loop above the outermost nodes, and for a mex below them.
const MARGIN: f32 = 62.0;

fn graph_of(scene: &Scene) -> &Digraph {
    scene.game.offers.graph.as_ref().expect("only a graph has a drawing")
}

fn at(node: usize) -> Position {
    Position::number(node as u64)
}

fn has_values(scene: &Scene) -> bool {
    scene.shows_grundy() && !scene.has_cycle()
}

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if editing::is_allowed(canvas) {
        changes_ui(ui, canvas);
    }
    if !canvas.scene.has_cycle() {
        widgets::grundy_ui(ui, canvas);
    }
}

fn changes_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let tidy = ui.add_enabled(graph_of(scene).has_pins(), egui::Button::new("Tidy")).on_hover_text("Lay it out afresh");
    let clear = ui.button("Clear").on_hover_text("Begin again with one node");
    for (_, edit) in [(tidy, Edit::Tidy), (clear, Edit::Clear)].into_iter().filter(|(button, _)| button.clicked()) {
        let game = graph_of(scene).edited(edit).and_then(|(changes, _)| scene.game.with(&changes));
        editing::ask_for(canvas, game.map(Action::Redraw));
    }
    editing::undo_ui(ui, canvas);
}

fn caption(scene: &Scene) -> String {
    let graph = graph_of(scene);
    let size =
        format!("{} and {}.", counted(graph.names.len() as u64, "node"), counted(graph.edges.len() as u64, "edge"));
    if scene.conceals() {
        return format!("{size} Choose a node, and say what it is for the player to move.");
    }
    format!("{size} Click on free space for a node. Drag a node onto another for an edge, or elsewhere to move it.")
}

fn legend(scene: &Scene) -> Vec<Key> {
    let mut keys = legend::outcomes(scene);
    keys.extend((!scene.conceals()).then(|| legend::pointed_out(scene)));
    keys.push(Key::Sign("▸", "the start"));
    keys
}

/// From the board to the screen. On a tall screen the board's length runs downwards.
struct Frame {
    inner: Rect,
    centres: Vec<Pos2>,
    radius: f32,
}

impl Frame {
    fn new(area: Rect, places: &[Place]) -> Self {
        let margin = Vec2::splat(MARGIN).min(area.size() * 0.14);
        let mut frame = Self { inner: area.shrink2(margin), centres: Vec::new(), radius: 0.0 };
        frame.centres = places.iter().map(|&place| frame.point(place)).collect();
        let each = frame.centres.iter().enumerate();
        let distances = each.flat_map(|(rank, one)| frame.centres[..rank].iter().map(|other| one.distance(*other)));
        let largest = RADII.end().min(margin.min_elem() * 0.55);
        frame.radius = (distances.fold(f32::INFINITY, f32::min) * 0.29).min(largest).max(*RADII.start());
        frame
    }

    fn turned(&self, [x, y]: [f32; 2]) -> [f32; 2] {
        if self.inner.aspect_ratio() < 1.0 { [y, x] } else { [x, y] }
    }

    fn point(&self, place: Place) -> Pos2 {
        self.inner.lerp_inside(self.turned([0, 1].map(|side| place[side] as f32 / BOARD[side] as f32)))
    }

    fn place(&self, point: Pos2) -> Place {
        let shares = self.turned(((self.inner.clamp(point) - self.inner.min) / self.inner.size()).into());
        [0, 1].map(|side| (shares[side] * BOARD[side] as f32).round() as i32)
    }

    fn rect(&self, node: usize) -> Rect {
        Rect::from_center_size(self.centres[node], Vec2::splat(self.radius * 2.0))
    }

    /// The nearest, if it is within a finger's reach.
    fn node_at(&self, point: Pos2) -> Option<usize> {
        let distance = |&node: &usize| self.centres[node].distance(point);
        let nearest = (0..self.centres.len()).min_by(|one, other| distance(one).total_cmp(&distance(other)));
        nearest.filter(|node| distance(node) <= self.radius.max(18.0) * 1.25)
    }

    fn curve(&self, graph: &Digraph, [from, to]: [usize; 2]) -> [Pos2; 4] {
        arrow_between([from, to], &self.centres, self.radius * 1.22, graph.edges.contains(&[to, from]))
    }
}

fn seen(scene: &Scene, node: usize) -> Seen {
    match (scene.seen_so_far(&at(node)), scene.grundy(&at(node))) {
        (Seen::Known(_), Some(value)) if has_values(scene) => Seen::Grundy(value),
        (seen, _) => seen,
    }
}

fn paint(brush: &Brush, scene: &Scene, frame: &Frame) {
    let (graph, palette, radius) = (graph_of(scene), brush.palette, frame.radius);
    let seen: Vec<Seen> = (0..graph.names.len()).map(|node| seen(scene, node)).collect();
    for node in (0..seen.len()).filter(|&node| scene.is_of_this_round(&at(node))) {
        brush.painter.rect_filled(frame.rect(node).expand(radius * 0.4), radius * 0.9, palette.accent_wash);
    }
    for &[from, to] in &graph.edges {
        let is_winning = seen[from].plain() == Seen::WIN && seen[to].plain() == Seen::LOSS;
        let mut stroke = brush.arrow_stroke(is_winning);
        let is_a_reason = has_values(scene) || seen[from] == Seen::LOSS;
        if scene.is_of_this_round(&at(from)) && is_a_reason && !is_winning {
            stroke = Stroke::new(2.6, palette.accent);
        }
        brush.arrow(frame.curve(graph, [from, to]), stroke);
    }
    let mut labels = Labels::default();
    labels.keep_clear((0..seen.len()).map(|node| frame.rect(node)));
    for (node, name) in graph.names.iter().enumerate() {
        let rect = frame.rect(node);

        let ink = brush.token(rect, seen[node]);
        let beside = [vec2(0.0, 1.0), vec2(0.0, -1.0)].map(|way| rect.center() + way * (radius + 12.0));
        if !brush.fitted(rect.shrink(radius * 0.14), name, radius * 1.05, ink) {
            labels.tag_at_any(brush, &beside, name, 13.0, palette.ink);
        }
        if let Seen::Grundy(value) = seen[node] {
            let corner = rect.right_top() + vec2(-0.1, 0.1) * radius;
            brush.painter.circle(corner, radius * 0.5, palette.ink, (1.5, palette.paper));
            brush.heavy(corner, egui::Align2::CENTER_CENTER, &value.to_string(), radius * 0.7, palette.paper);
            if !scene.conceals() {
                let mut near: Vec<u64> = graph.next_to(node).filter_map(|to| scene.grundy(&at(to))).collect();
                near.sort_unstable();
                near.dedup();
                let size = (radius * 0.56).max(12.0);
                labels.tag_at_any(brush, &beside, &format!("mex {{{}}}", joined(near, ", ")), size, palette.ink);
            }
        }
        if scene.conceals() && scene.wrong_mark(&at(node)).is_some() {
            brush.cross(Rect::from_center_size(rect.right_top(), rect.size()));
        }
    }
    let tip = frame.rect(graph.start).left_center() - vec2(7.0, 0.0);
    let corners = [Vec2::ZERO, vec2(-0.55, 0.35), vec2(-0.55, -0.35)].map(|corner| tip + corner * radius);
    brush.painter.add(Shape::convex_polygon(corners.into(), palette.ink, Stroke::NONE));
}

fn drawing_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, graph) = (canvas.scene, graph_of(canvas.scene));
    let surface = camera::surface(ui, ui.available_rect_before_wrap());
    let (brush, frame) = (Brush::new(ui, surface.rect), Frame::new(surface.rect, graph.places().unwrap_or_default()));

    let selected = scene.choices.selected.first() as usize;
    if canvas.medium == Medium::Window && scene.stepper().is_none() {
        brush.select(frame.rect(selected));
    }
    paint(&brush, scene, &frame);
    let pointed = readout::pointer(&surface).and_then(|point| frame.node_at(point));
    if let Some(node) = pointed {
        if node != selected && !surface.dragged() && !widgets::is_by_finger(ui) {
            readout::show(&surface, position_readout(scene, &at(node), seen(scene, node)));
        }
        canvas.actions.extend(surface.clicked().then(|| Action::Select(at(node))));
    }
    let [right, down] = canvas.camera.requests.nudge;
    if right + down != 0 {
        let next = (selected as i64 + right + down).rem_euclid(graph.names.len() as i64);
        canvas.act(Action::Select(at(next as usize)));
    }
    if !editing::is_allowed(canvas) {
        return;
    }
    match (readout::clicked_at(&surface), pointed) {
        (Some(_), Some(node)) => editing::note_click(canvas, node == selected),
        (Some(_), None) if std::mem::take(&mut canvas.camera.own::<Editing>().is_open) => {}
        (Some(point), None) => change(canvas, Edit::Add(frame.place(point))),
        (None, _) => drag(&brush, canvas, &surface, &frame),
    }
    editing::buttons_ui(ui, canvas, [frame.rect(selected), surface.rect], |ui, canvas| node_ui(ui, canvas, selected));
}

fn change(canvas: &mut Canvas<'_>, edit: Edit) {
    let scene = canvas.scene;
    let edited = || -> Result<Action> {
        let (changes, name) = graph_of(scene).edited(edit)?;
        let game = scene.game.with(&changes)?;
        let selected = game.offers.graph.as_ref().and_then(|graph| graph.named(&name)).unwrap_or(game.start.clone());
        Ok(Action::Edit(game, selected))
    };
    editing::ask_for(canvas, edited());
}

fn drag(brush: &Brush, canvas: &mut Canvas<'_>, surface: &Response, frame: &Frame) {
    let (graph, editing) = (graph_of(canvas.scene), canvas.camera.own::<Editing>());
    if surface.drag_started() {
        let origin = surface.ctx.input(|input| input.pointer.press_origin());
        (editing.held, editing.is_open) =
            (origin.and_then(|point| frame.node_at(point)).map(|node| node as u64), false);
    }
    let (Some(held), Some(point)) = (editing.held, surface.interact_pointer_pos()) else { return editing.held = None };
    let (from, accent) = (held as usize, brush.palette.accent);
    let edit = match frame.node_at(point).filter(|&to| to != from) {
        Some(to) => {
            let colour = if graph.edges.contains(&[from, to]) { brush.palette.error } else { accent };
            brush.arrow(frame.curve(graph, [from, to]), Stroke::new(4.0, colour));
            Edit::Join([from, to])
        }
        None => {
            let centre = frame.point(frame.place(point));
            brush.painter.extend(Shape::dashed_line(&[frame.centres[from], centre], (1.5, accent), 5.0, 4.0));
            brush.painter.circle(centre, frame.radius, brush.palette.accent_wash, (2.0, accent));
            Edit::Move(from, frame.place(point))
        }
    };
    if surface.drag_stopped() {
        editing.held = None;
        change(canvas, edit);
    }
}

fn node_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, node: usize) {
    let graph = graph_of(canvas.scene);
    let field = Id::unique("node's name");
    let name = widgets::checked_entry_ui(ui, field, "New name", "New name", 104.0, read_name);
    widgets::await_typing(ui, field);
    let mut edit = name.map(|name| Edit::Rename(node, name));
    if graph.start != node && ui.button("Start here").clicked() {
        edit = Some(Edit::StartAt(node));
    }
    ui.menu_button("Edges ▾", |ui| {
        egui::ScrollArea::vertical().max_height(260.0).show(ui, |ui| {
            for (to, name) in graph.names.iter().enumerate() {
                if ui.checkbox(&mut graph.edges.contains(&[node, to]), format!("to {name}")).changed() {
                    edit = Some(Edit::Join([node, to]));
                }
            }
        })
    });
    if graph.names.len() > 1 && ui.button("Remove").clicked() {
        edit = Some(Edit::Remove(node));
    }
    canvas.camera.own::<Editing>().is_open &= matches!(edit, None | Some(Edit::Join(_)));
    edit.into_iter().for_each(|edit| change(canvas, edit));
}
