//! Games in aligned rows: the map of two parameters, and rule sets side by side.

use crate::game::{Change, Family, Game, Outcome, Setting, Spec};
use crate::model::pictures::rows::Row;
use crate::model::{Action, Axis, Choice, MOST_ROWS, Picture, Scene, Seen};
use crate::text::prose::{grouped, shortened};
use crate::views::PLAIN;
use crate::views::kit::brush::{Brush, ems};
use crate::views::kit::camera::{self, Ruler, SCROLL_BAR};
use crate::views::kit::legend::{self, Key};
use crate::views::kit::{readout, strip, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{Align2, Rect, Ui, pos2, vec2};
use std::ops::RangeInclusive;

pub(super) const DRAWING: Drawing =
    Drawing { draw: rows_ui, controls: controls_ui, tools: Some(widgets::zoom_ui), caption, legend, ..PLAIN };

const AXIS_HEIGHT: f32 = 42.0;

fn is_map(scene: &Scene) -> bool {
    scene.choices.picture == Picture::Map
}

/// What a family does not set has its default.
fn family_games(game: &Game, family: &Family) -> Vec<Game> {
    let kind = &game.spec.kind;
    let size = Change { key: kind.size_key.clone(), setting: Setting::Numbers(vec![game.spec.smallest_size()]) };
    let member = |changes: &Vec<Change>| Spec::new(kind, &[changes.as_slice(), std::slice::from_ref(&size)].concat());
    family.members.iter().flat_map(member).map(Game::new).collect()
}

fn families_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let game = &canvas.scene.game;
    for family in &game.spec.kind.families {
        if ui.button(format!("Family: {}", family.title)).clicked() {
            canvas.choose(Choice::Pinned(family_games(game, family)));
        }
    }
}

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let choices = &canvas.scene.choices;
    if is_map(scene) {
        widgets::switch_ui(ui, canvas, "Mark theorems", choices.rows.mark_theorems, Choice::MarkTheorems);
        return;
    }
    ui.menu_button("Rows ▾", |ui| {
        let is_pinned = choices.rows.pinned.iter().any(|game| game.spec.has_rules_of(&scene.game.spec));
        let has_room = choices.rows.pinned.len() < MOST_ROWS;
        if ui.add_enabled(!is_pinned && has_room, eframe::egui::Button::new("Pin the current rules")).clicked() {
            canvas.choose(Choice::Pinned(choices.rows.pinned.iter().chain([&scene.game]).cloned().collect()));
        }
        families_ui(ui, canvas);
        if ui.button("Clear the rows").clicked() {
            canvas.choose(Choice::Pinned(Vec::new()));
        }
    });
    widgets::switch_ui(ui, canvas, "Differences", choices.rows.mark_differences, Choice::MarkDifferences);
}

fn caption(scene: &Scene) -> String {
    let rows = scene.computed.shown::<Vec<Row>>().map_or(0, Vec::len);
    match (is_map(scene), rows) {
        (true, _) => format!(
            "One cell a game: {rows} rows of rules, against the {}. Click a cell to open its game.",
            &scene.game.spec.kind.size_key
        ),
        (false, ..=1) => {
            "One row for each set of rules. Pin these rules or load a family under “Rows”, then change the rules."
                .into()
        }
        (false, _) => format!("{rows} sets of rules, aligned. Click a row to open it."),
    }
}

fn legend(scene: &Scene) -> Vec<Key> {
    let dots = match is_map(scene) {
        true => scene.choices.rows.mark_theorems.then_some("a theorem explains it"),
        false => scene.choices.rows.mark_differences.then_some("differs from the first row"),
    };
    legend::outcomes(scene).into_iter().chain(dots.map(|meaning| Key::Sign("•", meaning))).collect()
}

/// The stretches of the axis that the camera needs.
struct Extent {
    all: RangeInclusive<u64>,
    first_view: RangeInclusive<u64>,
    whole: RangeInclusive<u64>,
}

impl Extent {
    fn of(scene: &Scene, rows: &[Row]) -> Self {
        let axes = || rows.iter().map(|row| Axis::of(&row.game));
        let first = axes().map(|axis| axis.first).min().unwrap_or_default();
        let last_games: Option<Vec<u64>> = axes().map(|axis| axis.last_game).collect();
        let past_last_game = last_games.and_then(|lasts| lasts.into_iter().max()).map(|last| last.saturating_add(1));
        let known_to = rows.iter().map(|row| row.known_to(scene)).min().unwrap_or_default();
        let end = past_last_game.unwrap_or(known_to);
        let first_end = past_last_game.unwrap_or(end.min(first + 48));
        Self { all: first..=end, first_view: first..=first_end, whole: first..=scene.axis().top.clamp(first_end, end) }
    }
}

fn rows_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(rows) = scene.computed.shown::<Vec<Row>>().filter(|rows| !rows.is_empty()) else {
        return widgets::waiting_ui(ui, scene);
    };
    let names: Vec<String> = rows.iter().map(|row| shortened(&row.game.spec.rules_label(), 30)).collect();
    let full = ui.max_rect();
    let height = ((full.height() - AXIS_HEIGHT) / rows.len() as f32).clamp(14.0, 64.0);
    let font = (height - 3.0).min(16.0);
    let margin = names.iter().map(|name| ems(ui, name) * font).fold(0.0, f32::max) + 20.0;
    let area = Rect::from_min_size(
        full.min + vec2(margin, 0.0),
        vec2(full.width() - margin - SCROLL_BAR, (height * rows.len() as f32).min(full.height() - AXIS_HEIGHT)),
    );
    let surface = camera::surface(ui, area);
    let Extent { all, first_view, whole } = Extent::of(scene, rows);
    let across = canvas.camera.along_axis(ui, &surface, &all, &first_view, &whole);
    let mut down =
        canvas.camera.down.filter(|down| down.scale == f64::from(height)).unwrap_or(Ruler::new(0, height.into()));
    down.pan(surface.drag_delta().y);
    down.confine(area.height(), &(0..=rows.len() as u64 - 1), 0.0);
    camera::scroll_bar_ui(ui, area, &mut down, rows.len() as u64 - 1);
    canvas.camera.is_cut |= !down.shows(area.height(), &(0..=rows.len() as u64 - 1));
    canvas.camera.down = Some(down);

    let brush = Brush::new(ui, area.expand(2.0));
    let outer = Brush::new(ui, full);
    let current = rows.iter().position(|row| row.game.spec.has_rules_of(&scene.game.spec));
    for index in down.visible(area.height(), &(0..=rows.len() as u64 - 1)).map(|index| index as usize) {
        let band = Rect::from_min_size(area.min + vec2(0.0, down.start_of(index as u64)), vec2(area.width(), height))
            .shrink2(vec2(0.0, (height * 0.05).max(1.0)));
        paint_row(&brush, scene, band, across, &all, &rows[index], &rows[0]);
        let beside = band.left_center() - vec2(8.0, 0.0);
        if current == Some(index) {
            outer.heavy(beside, Align2::RIGHT_CENTER, &names[index], font, brush.palette.accent);
            brush.outline(cell_rect(band, across, scene.axis().top), 2.0, brush.palette.accent);
        } else if area.y_range().contains(band.center().y) {
            outer.text(beside, Align2::RIGHT_CENTER, &names[index], font, brush.palette.ink);
        }
    }
    let visible = across.visible(area.width(), &all);
    for tick in across.ticks(&visible, brush.ems(&grouped(*visible.end())) * 14.0 + 16.0) {
        let at = pos2(area.left() + across.middle_of(tick), area.bottom() + 3.0);
        if at.x + brush.ems(&grouped(tick)) * 7.0 < full.right() {
            outer.text(at, Align2::CENTER_TOP, &grouped(tick), 14.0, brush.palette.ink);
        }
    }
    let below = area.center_bottom() + vec2(0.0, 21.0);
    outer.text(below, Align2::CENTER_TOP, scene.words().axis(), 15.0, brush.palette.ink);

    if rows.len() == 1 && !is_map(scene) && canvas.medium == crate::views::Medium::Window {
        ui.add_space(area.height() + AXIS_HEIGHT + 30.0);
        ui.vertical_centered(|ui| {
            ui.heading("Compare these rules with others");
            families_ui(ui, canvas);
        });
    }

    let hovered = readout::pointer(&surface).and_then(|at| {
        Some((rows.get(down.cell_at(at.y - area.top())? as usize)?, across.cell_at(at.x - area.left())?))
    });
    if let Some((game, told)) = hovered.and_then(|(row, n)| row.readout(scene, n)) {
        readout::show(&surface, told);
        if surface.clicked() {
            canvas.act(Action::Open(game));
        }
    }
    let [right, below] = canvas.camera.requests.nudge;
    if [right, below] != [0, 0]
        && let Some(row) = current.and_then(|current| rows.get(current.checked_add_signed(below as isize)?))
    {
        canvas.actions.extend(row.game.at(scene.axis().top.saturating_add_signed(right)).ok().map(Action::Open));
    }
}

fn cell_rect(band: Rect, across: Ruler, n: u64) -> Rect {
    Rect::from_x_y_ranges(band.left() + across.start_of(n)..=band.left() + across.point(n, 1.0), band.y_range())
}

fn paint_row(
    brush: &Brush,
    scene: &Scene,
    band: Rect,
    across: Ruler,
    all: &RangeInclusive<u64>,
    row: &Row,
    first_row: &Row,
) {
    let all = Axis::of(&row.game).first.max(*all.start())..=*all.end();
    let seen = |n: u64| row.seen(scene, n);
    if across.scale >= 12.0 {
        for n in across.visible(band.width(), &all) {
            let rect = cell_rect(band, across, n).shrink2(vec2(0.7, 0.0));
            let seen = seen(n);
            if rect.size().min_elem() >= 22.0 {
                brush.labelled_token(rect, seen, "");
            } else {
                let margin = if seen == Seen::LOSS { 0.0 } else { rect.height() * 0.14 };
                brush.fill(rect.shrink2(vec2(0.0, margin)), brush.colours(seen).0);
            }
        }
    } else {
        strip::paint(brush, band, across, None, &all, |first, last| row.tally(scene, first, last));
    }
    let is_marked = |&n: &u64| match is_map(scene) {
        true => {
            scene.choices.rows.mark_theorems && seen(n) != Seen::Known(Outcome::Draw) && row.theorem(scene, n).is_some()
        }
        false => scene.choices.rows.mark_differences && seen(n) != first_row.seen(scene, n),
    };
    if across.scale >= 2.0 {
        for rect in across.visible(band.width(), &all).filter(is_marked).map(|n| cell_rect(band, across, n)) {
            let at = if rect.size().min_elem() >= 22.0 { rect.center_top() + vec2(0.0, 4.0) } else { rect.center() };
            brush.painter.circle_filled(at, (rect.width() * 0.45).min(3.0), brush.palette.accent);
        }
    }
}
