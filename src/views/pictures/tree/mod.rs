//! The search as a tree or a graph, and the winner's strategy.

mod bands;
pub mod calls;
mod edges;
mod frame;
mod own;
mod paint;
mod painting;
mod textbook;

use crate::explain::cost::Run;
use crate::game::{Cutoff, Outcome, Position};
use crate::model::diagram::icicle::Band;
use crate::model::diagram::{Diagram, Node, Role};
use crate::model::pictures::search::{self, Counts, Search};
use crate::model::sheet::position_readout;
use crate::model::{Action, Choice, Picture, Scene, Seen, Stepper};
use crate::text::prose::{capitalized, counted, grouped, large_count, sentences};
use crate::views::PLAIN;
use crate::views::kit::boards::Miniatures;
use crate::views::kit::brush::Brush;
use crate::views::kit::legend::{self, Key};
use crate::views::kit::{camera, readout, widgets};
use crate::views::{Camera, Canvas, Drawing, Medium};
use crate::work::PAGE_REMARK;
use eframe::egui::{self, Ui};
use frame::{Frame, Kept};

pub(super) const DRAWING: Drawing =
    Drawing { draw: tree_ui, controls: controls_ui, tools: Some(tools_ui), caption, legend, ..PLAIN };

pub(super) const OF_A_TREE: Drawing =
    Drawing { controls: own::controls_ui, caption: own::caption, legend: own::legend, ..DRAWING };

pub fn minimax_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if canvas.scene.offers_minimax() {
        let is_negamax = !canvas.scene.choices.tree.minimax;
        widgets::switch_ui(ui, canvas, "Negamax", is_negamax, |on| Choice::Minimax(!on)).on_hover_text(
            "One function, with each value for the player to move. Without it: minimax, with every value for MAX",
        );
    }
}

/// Memo, where the picture can do without one; and Early exit, or in a game for points Alpha-beta.
pub fn search_switches_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    if scene.stepper() == Some(Stepper::Backward) {
        return;
    }
    minimax_ui(ui, canvas);
    if scene.choices.picture == Picture::Search && scene.tree().is_none() {
        widgets::switch_ui(ui, canvas, "Memo", scene.choices.tree.search.memo, Choice::Memo);
    }
    let options = scene.search_options();
    let (label, mut on, choice, about): (_, _, fn(bool) -> Choice, _) = match scene.game.valuation().cutoff() {
        Some(Cutoff::EarlyExit) => {
            ("Early exit", options.early_exit, Choice::EarlyExit, "Stop trying moves once one wins")
        }
        Some(Cutoff::AlphaBeta) if scene.choices.picture == Picture::Search => (
            "Alpha-beta",
            options.alpha_beta,
            Choice::AlphaBeta,
            "Stop trying moves once the other player is sure to avoid this position",
        ),
        _ => return,
    };
    // In a tree, it also says whether a student is asked for the cuts.
    let is_asked_for = scene.tree().is_some();
    on |= is_asked_for && scene.choices.tree.search.alpha_beta;
    if ui
        .add_enabled(!scene.conceals() || is_asked_for, egui::Checkbox::new(&mut on, label))
        .on_hover_text(about)
        .changed()
    {
        canvas.choose(choice(on));
    }
}

pub fn order_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    search_switches_ui(ui, canvas);
    if canvas.scene.game.valuation().cutoff().is_none() || canvas.scene.tree().is_some() {
        return;
    }
    let label = canvas.scene.terms().other_order;
    widgets::switch_ui(ui, canvas, label, canvas.scene.choices.tree.search.largest_first, Choice::LargestFirst)
        .on_hover_text("The order in which moves are tried");
}

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let choices = &canvas.scene.choices;

    if choices.picture != Picture::Strategy && scene.stepper() != Some(Stepper::Backward) {
        order_ui(ui, canvas);
    }
    let has_folds = scene.computed.shown::<Diagram>().is_some_and(|diagram| diagram.shown < diagram.total)
        && choices.picture != Picture::Graph;
    if (has_folds || choices.tree.folding.all_open)
        && scene.stepper().is_none()
        && ui.button(if has_folds { "Unfold all" } else { "Fold" }).clicked()
    {
        canvas.choose(Choice::UnfoldAll(has_folds));
        canvas.camera.reset();
        canvas.camera.moved = has_folds;
        canvas.camera.own::<Kept>().is_whole = has_folds;
    }
}

fn tools_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if !canvas.scene.computed.shown::<Diagram>().is_some_and(|diagram| diagram.is_of_one_step) {
        widgets::zoom_ui(ui, canvas);
    }
}

fn caption(scene: &Scene) -> String {
    let Some(diagram) = scene.computed.shown::<Diagram>() else { return String::new() };
    if scene.stepper() == Some(Stepper::Backward) {
        return "Each position once, with every move. The values spread back from the ends.".into();
    }
    if diagram.is_of_one_step {
        return "The way from the start to the current call, and the moves at its end. Finished calls are folded."
            .into();
    }
    let (noun, about) = match scene.choices.picture {
        Picture::Graph if scene.search_comes_round() => {
            ("position", "Each position once. Play can come round, so the values are worked back from the ends.")
        }
        Picture::Strategy if scene.verdict().outcome() == Some(Outcome::Draw) => {
            ("position", "One move that keeps the draw at each of the first player's turns, and every reply.")
        }
        Picture::Graph if diagram.is_busy() => ("position", "Each position once."),
        Picture::Graph => ("position", "Each position once, with the moves that the search tried."),
        Picture::Strategy => ("position", scene.terms().strategy),
        _ => ("call", ""),
    };
    let total = counted(diagram.total as u64, noun);
    let size = match (diagram.shown < diagram.total, diagram.cut) {
        _ if scene.search_comes_round() && scene.choices.picture == Picture::Search => {
            format!(
                "After {total} it meets a position that is still open, so plain recursion would never return. \
                 Table works back from the ends."
            )
        }
        (false, false) => format!("{total} in all."),
        (true, false) => format!("The top {} of {total} are shown.", grouped(diagram.shown as u64)),
        (false, true) => format!("The first {total}; the recording was cut there.{PAGE_REMARK}"),
        (true, true) => {
            format!(
                "{} of the first {total} are shown; the recording was cut there.{PAGE_REMARK}",
                grouped(diagram.shown as u64)
            )
        }
    };
    let hits = hits_sentence(scene);
    let of_values = if scene.choices.picture == Picture::Strategy { None } else { scene.terms().tree };
    let notation = of_values.or(scene.words().sign_key()).unwrap_or_default();
    let of_edges = if diagram.is_busy() { "One move into each is drawn, and all those of the selection." } else { "" };
    sentences([about, of_edges, &size, &hits.unwrap_or_default(), notation])
}

fn legend(scene: &Scene) -> Vec<Key> {
    let mut keys = legend::values(scene);
    if let [Key::Token(Seen::WIN, wins), Key::Token(_, loses), ..] = &mut keys[..] {
        (*wins, *loses) = ("the mover wins", "loses");
    }
    keys.push(legend::pointed_out(scene));
    match scene.choices.picture {
        Picture::Search if !scene.choices.tree.search.memo => {
            keys.push(Key::Sign("◎", "one ring colour: one position"));
            keys.extend(scene.stepper().is_none().then_some(Key::Wash("a memo would spare it")));
        }
        Picture::Search => keys.push(Key::Sign("↺", "memo hit")),
        Picture::Strategy => keys.push(Key::Sign("↺", "continues as shown elsewhere")),
        _ => {}
    }
    if scene.choices.picture == Picture::Search && scene.search_options().early_exit {
        keys.push(Key::Stubs("moves skipped"));
    }
    if scene.choices.picture == Picture::Search && scene.search_options().alpha_beta {
        keys.extend([Key::Stubs("moves cut"), Key::Sign("≥", "only a bound")]);
        keys.extend(scene.choices.tree.search.memo.then_some(Key::Sign("◎", "searched again")));
    }
    let has_folds = |diagram: &Diagram| diagram.is_of_one_step || diagram.shown < diagram.total;
    if scene.choices.picture != Picture::Graph && scene.computed.shown::<Diagram>().is_some_and(has_folds) {
        keys.push(Key::Sign(scene.terms().more_sign, "folded away"));
    }
    keys
}

/// The calls with and without the memo, side by side.
fn counts_ui(ui: &mut Ui, scene: &Scene, size: f32) {
    let over = |run: Run| if run.finished { "" } else { "over " };
    let calls = |run: Run| match run.comes_round {
        true => "never returns".into(),
        false => format!("{}{}", over(run), counted(run.count.moves + u64::from(run.finished), "call")),
    };
    let (counts, has_memo) = (scene.computed.shown::<Counts>(), scene.choices.tree.search.memo);
    let [with, without] =
        counts.map_or(["…".into(), "…".into()], |counts| [counts.with_memo, counts.without].map(calls));
    let aside = match counts {
        Some(&Counts { with_memo, uncut: Some(uncut), .. }) => {
            let is_worse = has_memo && uncut.finished && uncut.count.moves < with_memo.count.moves;
            let why = if is_worse { ". Fewer, since a bound is not kept and is searched again" } else { "" };
            Some(format!("No alpha-beta: {}{why}", calls(uncut)))
        }
        Some(&Counts { with_memo, combinations: Some(whole), .. }) => {
            let [parts, whole] = [with_memo, whole].map(|run| format!("{}{}", over(run), grouped(run.count.positions)));
            Some(format!("Parts solved, once each: {parts}. Combinations of them: {whole}."))
        }
        _ => None,
    };
    ui.spacing_mut().interact_size.y = 20.0;
    ui.horizontal_wrapped(|ui| {
        for (memo, text) in [(true, format!("With the memo: {with}")), (false, format!("Without: {without}"))] {
            ui.label(if memo == has_memo { widgets::strong(text) } else { text.into() }.size(size));
            ui.add_space(16.0);
        }
        if let Some(aside) = aside {
            ui.label(egui::RichText::new(aside).size(size));
        }
    });
}

fn tree_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    if scene.choices.picture == Picture::Search && scene.stepper().is_none() {
        let size = if canvas.is_presented { 22.0 } else { 16.0 };
        match scene.tree() {
            Some(_) if scene.conceals() && canvas.medium != Medium::Window => {}
            Some(tree) => own::findings_ui(ui, scene, tree, size),
            None => counts_ui(ui, scene, size),
        }
        if scene.choices.tree.search.memo && search::has_no_hit(scene) {
            widgets::row_ui(ui, 36.0, |ui| crate::views::panels::stepper::no_hit_ui(ui, canvas));
        }
    }
    let Some(diagram) = scene.computed.shown::<Diagram>().filter(|diagram| !diagram.nodes.is_empty()) else {
        return widgets::waiting_ui(ui, scene);
    };
    let surface = camera::surface(ui, ui.available_rect_before_wrap());
    let step = scene.step().map(|step| step as u32);
    let stepped = step.map(|_| scene.focus());
    let current = match Search::stepped(scene) {
        Some(search) if scene.choices.picture == Picture::Search => diagram.node_with_key(search.current()),
        _ => stepped.as_ref().and_then(|position| diagram.nodes.iter().find(|node| node.position == *position)),
    };
    let last_read = || scene.moves_in_focus(1).pop().map(|via| via.to).or(stepped);
    let read = if scene.stepper() == Some(Stepper::Backward) { last_read() } else { None };
    let chosen = canvas
        .camera
        .row
        .and_then(|key| diagram.node_with_key(key as u32))
        .filter(|node| node.position == scene.choices.selected);
    let first_of_selection = || diagram.nodes.iter().take(2_000).find(|node| node.position == scene.choices.selected);
    let focus = current.or(chosen).or_else(first_of_selection).unwrap_or(&diagram.nodes[0]);
    let mut frame = if diagram.is_of_one_step {
        Frame::of_one_step(ui, canvas, surface.rect, diagram)
    } else {
        Frame::new(ui, canvas, &surface, diagram, focus)
    };
    if let Some(step) = step {
        frame.glide(ui, canvas, step, focus);
    }
    let is_in_bands = frame.node.y < frame::TEXT_FROM && diagram.icicle.is_some() && step.is_none();
    if std::mem::replace(&mut canvas.camera.own::<Kept>().is_in_bands, is_in_bands) != is_in_bands {
        ui.ctx().request_repaint();
    }
    if let (Some(icicle), true) = (&diagram.icicle, is_in_bands) {
        let (brush, levels) = (Brush::new(ui, frame.area), diagram.levels.len() as f64);
        let chart = bands::Chart { brush, scene, icicle, frame: &frame, levels, slots: diagram.slots };
        if let Some(band) = chart.paint(readout::pointer(&surface)) {
            readout::show_position(&surface, scene, &band.position, band_readout(scene, band));
            canvas.actions.extend(surface.clicked().then(|| Action::Select(band.position.clone())));
        }
        return;
    }
    let painting = painting::Painting {
        brush: Brush::new(ui, surface.rect),
        scene,
        diagram,
        frame: &frame,
        step,
        focus,
        read,
        miniatures: Miniatures::of(scene),
        watched: None,
    };
    let painted = match scene.tree().filter(|_| diagram.edges.is_empty()) {
        Some(tree) => own::picture_ui(ui, canvas, &surface, &painting, tree).map(|node| (node, node.folded)),
        None => painting.paint(readout::pointer(&surface)),
    };

    if let Some((node, on_badge)) = painted {
        let text = readout(scene, node, search::seen_at(scene, node, step));
        if scene.tree().is_none() {
            readout::show_position(&surface, scene, &node.position, text);
        } else if node.key != focus.key && !widgets::is_by_finger(ui) && !surface.dragged() {
            readout::show(&surface, text);
        }
        if surface.clicked() && !node.is_ghost() {
            select(canvas, node);
        }
        if step.is_none() && ((surface.clicked() && on_badge) || surface.double_clicked()) {
            toggle(canvas, node);
        }
    }
    if canvas.camera.requests.fold {
        toggle(canvas, focus);
    }
    let [right, down] = canvas.camera.requests.nudge;
    let [deeper, aside] = if frame.is_sideways { [right, down] } else { [down, right] };
    if let Some(next) = neighbour(diagram, focus, deeper, aside) {
        select(canvas, next);
    }
}

fn select(canvas: &mut Canvas<'_>, node: &Node) {
    canvas.camera.row = Some(node.key.into());
    canvas.act(Action::Select(node.position.clone()));
}

fn toggle(canvas: &mut Canvas<'_>, node: &Node) {
    if node.below > 0 {
        canvas.choose(Choice::ToggleFold(node.key));
    }
}

/// The node one level on, or beside on the same level.
fn neighbour<'a>(diagram: &'a Diagram, node: &Node, deeper: i64, aside: i64) -> Option<&'a Node> {
    let parent_of = |node: &Node| {
        let parent = &diagram.nodes[node.from?.0 as usize];
        Some(if let Role::Echo(own) = parent.role { &diagram.nodes[own as usize] } else { parent })
    };
    if deeper < 0 && node.from.is_some() {
        return parent_of(node);
    }
    let is_child = |other: &&Node| !other.is_ghost() && parent_of(other).is_some_and(|parent| parent.key == node.key);
    if deeper > 0
        && let Some(first) = diagram.nodes.iter().find(is_child)
    {
        return Some(first);
    }
    if [deeper, aside] == [0, 0] {
        return None;
    }
    let level = diagram.levels.get(node.level.checked_add_signed(deeper as i32)? as usize)?;
    let candidates = level
        .iter()
        .map(|&index| &diagram.nodes[index as usize])
        .filter(|other| !other.is_ghost() && (aside == 0 || (other.slot - node.slot) * aside as f64 > 0.0));
    candidates.min_by(|a, b| (a.slot - node.slot).abs().total_cmp(&(b.slot - node.slot).abs()))
}

fn readout(scene: &Scene, node: &Node, seen: Seen) -> String {
    let mut position = position_readout(scene, &node.position, seen);
    if node.skipped > 0 && seen != Seen::Unknown {
        position += &format!(". {} {}", counted(node.skipped, "move"), scene.terms().skipped);
    }
    match node.role {
        _ if node.cut_at.is_some() => {
            format!("{}: alpha-beta does not get here.", capitalized(&scene.words().describe(&node.position)))
        }
        Role::Echo(_) => format!("{position}. The line before goes on from here."),
        Role::Beyond(count) => format!("{} more, past the end of this picture", counted(count, "move")),
        Role::Earlier(count) => format!("{} tried before", counted(count, "move")),
        Role::Between(count) => format!("{} on the way", counted(count, "more call")),
        Role::Untried => "A move that has not been tried yet".into(),
        Role::Call | Role::Repeat(_) if scene.stepper().is_some() => position,
        Role::Hit(_) if node.spared > 0.0 => format!(
            "{position}. It is worked out at or below the end of the arrow, which saves {} more calls.",
            large_count(node.spared)
        ),
        Role::Hit(_) => format!("{position}. It is worked out at or below the end of the arrow."),
        _ if node.below > 0 => format!(
            "{position}. {} below it; double-click to {}.",
            grouped(node.below),
            if node.folded { "unfold" } else { "fold" }
        ),
        _ => position,
    }
}

fn band_readout(scene: &Scene, band: &Band) -> String {
    let position = position_readout(scene, &band.position, search::seen_in(scene, band));
    match band.original {
        Some(_) => {
            format!("{position}. A memo hit, which saves {} more calls.", large_count(band.calls_without_memo - 1.0))
        }
        None => format!("{position}. {} from here.", counted(band.calls, "call")),
    }
}

/// What stands in a position's node.
fn token(scene: &Scene, position: &Position) -> String {
    widgets::short_label(&scene.words().token(position), position, 24)
}

/// What the picture says of itself while it is drawn as bands.
pub fn of_bands(scene: &Scene, camera: &mut Camera) -> Option<(String, Vec<Key>)> {
    if !camera.own::<Kept>().is_in_bands {
        return None;
    }
    let diagram = scene.computed.shown::<Diagram>()?;
    let mut keys = legend::outcomes(scene);
    for key in &mut keys {
        if let Key::Token(seen @ Seen::Known(_), text) = *key {
            *key = Key::Band(seen, text);
        }
    }
    let (noun, again) = match scene.choices.picture {
        Picture::Strategy => ("position", "continues as shown elsewhere"),
        _ if scene.choices.tree.search.memo => ("call", "memo hit; pale below it: the calls that it spared"),
        _ => ("call", "solved again; a memo would spare all below it"),
    };
    keys.push(Key::Sign("━", again));
    let is_to_scale = diagram.icicle.as_ref().is_some_and(|icicle| icicle.is_to_scale);
    let caption = format!(
        "{}{}, each as wide as its work{}. {}",
        if diagram.cut { "The first " } else { "" },
        counted(diagram.total as u64, noun),
        if is_to_scale { "" } else { "; the spared calls are too many to draw to scale" },
        hits_sentence(scene).unwrap_or_default()
    );
    Some((caption, keys))
}

fn hits_sentence(scene: &Scene) -> Option<String> {
    let hits = search::hits(scene)?;
    (scene.choices.picture == Picture::Search).then(|| format!("The memo answers {} of them.", grouped(hits as u64)))
}
