//! A tree of the user's own: its picture's words, and the gestures that change it or strike its branches.

use super::super::editing::{self, Editing};
use super::painting::Painting;
use super::textbook::Spot;
use crate::error::Result;
use crate::game::Position;
use crate::game::drawn::Tree;
use crate::game::drawn::tree::{Edit, LEAVES, read_payoff};
use crate::model::diagram::Node;
use crate::model::pictures::exercise;
use crate::model::pictures::search::LeavesSeen;
use crate::model::{Action, Picture, Scene};
use crate::text::prose::{grouped, sentences};
use crate::views::kit::legend::{self, Key};
use crate::views::kit::{readout, theme, widgets};
use crate::views::{Canvas, Medium};
use eframe::egui::{self, Id, Response, Ui};

const MOST_RANDOM_LEAVES: usize = 20_000;

pub fn legend(scene: &Scene) -> Vec<Key> {
    let mut keys = vec![Key::Sign("△", "MAX chooses"), Key::Sign("▽", "MIN chooses")];
    keys.extend((!scene.conceals()).then(|| legend::pointed_out(scene)));
    if scene.choices.tree.search.alpha_beta {
        keys.push(Key::Sign("//", "cut"));
        keys.extend((!scene.conceals()).then_some(Key::Sign("≤ ≥", "only a bound")));
    }
    keys
}

pub fn caption(scene: &Scene) -> String {
    let values = match scene.shows_minimax() {
        true => "Every value is MAX's.",
        false => "Every value is that of the player to move there, so the sign turns at each level.",
    };
    let use_of_it = if scene.conceals() { "" } else { "Click a node to change it, or drag it among its siblings." };
    sentences([values, use_of_it])
}

/// How many leaves the search sees; or with answers hidden, how the student is doing.
pub fn findings_ui(ui: &mut Ui, scene: &Scene, tree: &Tree, size: f32) {
    let (palette, alpha_beta) = (theme::palette(ui), scene.choices.tree.search.alpha_beta);
    let all = match tree.leaf_count() {
        1 => "1 leaf".into(),
        count => format!("{} leaves", grouped(count)),
    };
    let (text, colour) = match (scene.conceals(), scene.computed.shown::<LeavesSeen>()) {
        (true, _) if let Some(mistake) = exercise::mistake(scene) => (format!("✗ {}", mistake.why), palette.error),
        (true, _) if scene.secrets.is_cheered => ("✓ All of it is right.".into(), palette.right),
        (true, _) if scene.has_marks() => {
            ("No mistake so far. Go on until every node that the search enters has its value.".into(), palette.ink)
        }
        (true, _) if alpha_beta => {
            ("Click a node to give its value, and a branch to strike it out. Give the root last.".into(), palette.ink)
        }
        (true, _) => ("Click a node to give its value.".into(), palette.ink),
        (false, Some(LeavesSeen(counts))) if alpha_beta => {
            let [own, best, worst] = counts.map(grouped);
            let others = format!("With the best move first it would see {best}, and with the worst first {worst}.");
            (format!("Alpha-beta sees {own} of {all}. {others}"), palette.ink)
        }
        (false, _) if alpha_beta => (String::new(), palette.ink),
        (false, _) => (format!("With no alpha-beta, the search sees all {all}."), palette.ink),
    };
    let height = if widgets::is_slim(ui) { 44.0 } else { size + 10.0 };
    widgets::row_ui(ui, height, |ui| widgets::fitted_ui(ui, &text, egui::FontId::proportional(size), colour, 0.0));
}

pub fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    super::controls_ui(ui, canvas);
    let (scene, Some(tree), true) = (canvas.scene, canvas.scene.tree(), editing::is_allowed(canvas)) else { return };
    let mut leaves = None;
    ui.menu_button("Order ▾", |ui| {
        for (label, is_best) in [("Best move first", true), ("Worst move first", false)] {
            leaves = ui.button(label).clicked().then(|| tree.sorted(is_best)).or(leaves.take());
        }
    });
    let stays_open =
        egui::containers::menu::MenuConfig::new().close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside);
    egui::containers::menu::MenuButton::new("Random ▾")
        .config(stays_open)
        .ui(ui, |ui| leaves = random_ui(ui).or(leaves.take()));
    if let Some(leaves) = leaves {
        editing::ask_for(canvas, scene.game.with(&[LEAVES.is(leaves.into())]).map(Action::Redraw));
    }
    editing::undo_ui(ui, canvas);
}

fn random_ui(ui: &mut Ui) -> Option<String> {
    let id = Id::unique("random tree");
    let (mut depth, mut branching): (u32, usize) = ui.data(|data| data.get_temp(id)).unwrap_or((3, 2));
    ui.add(egui::Slider::new(&mut depth, 1..=8).text("Depth"));
    ui.add(egui::Slider::new(&mut branching, 2..=6).text("Branching"));
    ui.data_mut(|data| data.insert_temp(id, (depth, branching)));
    let leaves = branching.pow(depth);
    let label = format!("Make one with {} leaves", grouped(leaves as u64));
    let button = ui.add_enabled(leaves <= MOST_RANDOM_LEAVES, egui::Button::new(label));
    let button = button.on_disabled_hover_text(format!("The limit is {}.", grouped(MOST_RANDOM_LEAVES as u64)));
    button.clicked().then(|| Tree::random(depth, branching, &mut fastrand::Rng::new()))
}

fn change(canvas: &mut Canvas<'_>, tree: &Tree, at: &Position, edit: Edit) {
    let scene = canvas.scene;
    let edited = || -> Result<Action> {
        let (leaves, path) = tree.edited(at, edit)?;
        let game = scene.game.with(&[LEAVES.is(leaves.into())])?;
        let selected = game.offers.tree.as_ref().map_or(game.start.clone(), |tree| tree.along(&path));
        Ok(Action::Edit(game, selected))
    };
    editing::ask_for(canvas, edited());
}

/// Paints it, and takes what the pointer does. Returns the node that is pointed at.
pub fn picture_ui<'a>(
    ui: &Ui,
    canvas: &mut Canvas<'_>,
    surface: &Response,
    painting: &Painting<'a, '_>,
    tree: &Tree,
) -> Option<&'a Node> {
    let (scene, focus) = (canvas.scene, painting.focus);
    let origin = ui.input(|input| input.pointer.press_origin()).filter(|_| surface.drag_started());
    let spot = painting.paint_as_in_books(origin.or(readout::pointer(surface)));
    if canvas.medium == Medium::Window || scene.stepper().is_some() {
        painting.mark_the_focus();
    }
    let node = match spot {
        Some(Spot::Node(node)) => Some(node),
        Some(Spot::Branch(node)) if surface.clicked() && scene.conceals() && scene.stepper().is_none() => {
            canvas.act(Action::Strike(node.position.clone()));
            None
        }
        _ => None,
    };
    if !editing::is_allowed(canvas) || scene.choices.picture != Picture::Search {
        return node;
    }
    match node {
        Some(node) if surface.clicked() => editing::note_click(canvas, node.key == focus.key),
        Some(node) if origin.is_some() && node.from.is_some() => {
            canvas.camera.own::<Editing>().held = Some(node.key.into())
        }
        None if surface.clicked() => canvas.camera.own::<Editing>().is_open = false,
        _ => {}
    }
    drag(canvas, surface, painting, tree);
    let rects = [painting.outline_of(focus), surface.rect];
    editing::buttons_ui(ui, canvas, rects, |ui, canvas| node_ui(ui, canvas, tree, focus));
    node
}

fn drag(canvas: &mut Canvas<'_>, surface: &Response, painting: &Painting<'_, '_>, tree: &Tree) {
    let (diagram, held) = (painting.diagram, canvas.camera.own::<Editing>().held);
    let dragged = held.and_then(|key| diagram.node_with_key(key as u32)).zip(surface.interact_pointer_pos());
    canvas.camera.is_held = dragged.is_some();
    let Some((node, point)) = dragged else { return canvas.camera.own::<Editing>().held = None };
    let parent_of = |node: &Node| node.from.map(|(parent, _)| parent);
    let level = diagram.levels[node.level as usize].iter().map(|&index| painting.node(index));
    let siblings: Vec<&Node> = level.filter(|other| parent_of(other) == parent_of(node)).collect();
    let distance = |place: &usize| (painting.frame.centre(siblings[*place]).x - point.x).abs();
    let place = (0..siblings.len()).min_by(|one, other| distance(one).total_cmp(&distance(other))).unwrap_or_default();
    let (brush, own) = (&painting.brush, painting.outline_of(node));
    brush.outline(painting.outline_of(siblings[place]).expand(5.0), 2.0, brush.palette.accent);
    brush.faded(0.5).painter.rect_filled(
        own.translate(egui::vec2(point.x - own.center().x, 0.0)),
        8.0,
        brush.palette.accent,
    );
    if surface.drag_stopped() && siblings[place].key != node.key {
        canvas.camera.own::<Editing>().is_open = false;
        change(canvas, tree, &node.position, Edit::MoveTo(place));
    }
}

fn node_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, tree: &Tree, node: &Node) {
    let (at, mut edit) = (&node.position, None);
    if tree.leaf(at).is_some() {
        let field = Id::unique("leaf's value");
        let read = |text: &str| read_payoff(text.trim());
        edit = widgets::checked_entry_ui(ui, field, "New value", "New value", 104.0, read).map(Edit::SetLeaf);
        widgets::await_typing(ui, field);
    }
    edit = ui.button("Add a child").clicked().then_some(Edit::AddChild).or(edit);
    if let Some(parent) = tree.at(at).parent {
        let place = tree.path(at.first() as usize).pop().unwrap_or_default();
        let later = Some(place + 1).filter(|&later| later < tree.nodes[parent].children.len());
        for (sign, name, to) in [("←", "Move left", place.checked_sub(1)), ("→", "Move right", later)] {
            edit = to.filter(|_| widgets::sign_button_ui(ui, sign, name)).map(Edit::MoveTo).or(edit);
        }
        edit = ui.button("Remove").clicked().then_some(Edit::Remove).or(edit);
    }
    if matches!(edit, Some(Edit::SetLeaf(_) | Edit::Remove)) {
        canvas.camera.own::<Editing>().is_open = false;
    }
    edit.into_iter().for_each(|edit| change(canvas, tree, at, edit));
}
