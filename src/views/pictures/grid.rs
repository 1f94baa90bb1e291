//! Two heaps on two axes, with the others held fixed.

use crate::game::{Move, Position};
use crate::model::{Action, Choice, Picture, Scene, Seen};
use crate::text::prose::grouped;
use crate::views::kit::brush::{Brush, ems};
use crate::views::kit::camera::{self, Ruler};
use crate::views::kit::{legend, readout, widgets};
use crate::views::{Canvas, Drawing, Medium};
use eframe::egui::{self, Align2, Rect, Ui, pos2, vec2};

pub(super) const DRAWING: Drawing =
    Drawing { draw: |ui, canvas| grid_ui(ui, canvas, &[]), controls: controls_ui, caption, legend: legend::with_moves };

const SIZES: std::ops::RangeInclusive<f64> = 14.0..=160.0;
const MOST_ARROWS: usize = 24;

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let choices = &canvas.scene.choices;
    let heaps = canvas.scene.choices.selected.0.len();
    for (axis, name) in ["Across: heap", "Down: heap"].into_iter().enumerate().filter(|_| heaps > 2) {
        let mut heap = choices.grid_heaps[axis] + 1;
        let label = ui.label(name);
        if ui.add(egui::DragValue::new(&mut heap).range(1..=heaps).speed(0.05)).labelled_by(label.id).changed() {
            let mut chosen = choices.grid_heaps;
            if chosen[1 - axis] == heap - 1 {
                chosen.reverse();
            }
            chosen[axis] = heap - 1;
            canvas.choose(Choice::GridHeaps(chosen));
            canvas.camera.reset();
        }
    }
    if choices.picture == Picture::HeapCells {
        widgets::grundy_ui(ui, canvas);
    }
    widgets::zoom_ui(ui, canvas);
}

fn caption(scene: &Scene) -> String {
    let [across, down] = scene.choices.grid_heaps;
    let selected = &scene.choices.selected;
    let others = if selected.0.len() > 2 { " The other heaps are held fixed." } else { "" };
    format!(
        "Heap {} runs across and heap {} down; a move goes left or up, and up to 12 are drawn each way.{others} {} is {}.",
        across + 1,
        down + 1,
        scene.words().label(selected),
        scene.seen(selected).phrase()
    )
}

/// The cell that is being filled, and the moves that it has read.
fn being_filled(scene: &Scene) -> Option<(Position, Vec<Move>)> {
    let (trace, step) = scene.table_step()?;
    Some((trace.position_at(step), trace.reads_at(step).rev().take(MOST_ARROWS).map(|(via, _)| via.clone()).collect()))
}

/// `path` is a game that was played; it is drawn in place of the selection's moves.
pub fn grid_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, path: &[Position]) {
    let scene = canvas.scene;
    let is_table = canvas.scene.choices.picture == Picture::HeapCells;
    let heaps = scene.choices.grid_heaps;
    let start = &scene.game.start;
    let filling = being_filled(scene);
    let focus = filling.as_ref().map_or(&scene.choices.selected, |(position, _)| position);
    let lasts = heaps.map(|heap| if is_table { start.0[heap] } else { scene.axis().top }.max(focus.0[heap]));
    let full = ui.max_rect();
    let margin = vec2(ems(&grouped(lasts[1])) * 14.0 + 14.0, 42.0).max(vec2(64.0, 0.0));
    let room = full.size() - margin - vec2(4.0, 4.0);
    let fit = (f64::from(room.x) / (lasts[0] as f64 + 1.0)).min(f64::from(room.y) / (lasts[1] as f64 + 1.0));
    let is_figure = canvas.medium != Medium::Window;
    let view = &mut *canvas.camera;
    let surface = camera::surface(ui, full);
    view.resize(full.size());
    let gesture = view.gesture(ui, &surface, true);
    let first_size = if fit >= if is_table { 26.0 } else { *SIZES.start() } {
        fit
    } else if is_table {
        46.0
    } else {
        26.0
    };
    let size = (if view.requests.whole { fit } else { view.size.unwrap_or(first_size) * gesture.zoom })
        .clamp(*SIZES.start(), *SIZES.end());
    let extent = vec2((lasts[0] as f32 + 1.0) * size as f32, (lasts[1] as f32 + 1.0) * size as f32).min(room);
    let area = Rect::from_min_size(full.min + margin + vec2((room.x - extent.x) / 2.0, 0.0), extent);
    let follows = view.follows(focus);
    let rulers = [0, 1].map(|axis| {
        let mut ruler = [view.across, view.down][axis].unwrap_or(Ruler::new(0, size));
        ruler.rescale(size, gesture.anchor.map_or(extent[axis] / 2.0, |at| at[axis] - (area.min - full.min)[axis]));
        ruler.pan(gesture.pan[axis]);
        if follows {
            ruler.reveal(focus.0[heaps[axis]], extent[axis], size as f32);
        }
        ruler.has_whole_cells = is_figure;
        ruler.confine(extent[axis], &(0..=lasts[axis]), 0.0);
        ruler
    });
    view.is_cut = (0..2).any(|axis| !rulers[axis].shows(extent[axis], &(0..=start.0[heaps[axis]])));
    view.size = Some(size);
    view.across = Some(rulers[0]);
    view.down = Some(rulers[1]);

    let rect_of = |position: &Position| {
        Rect::from_min_size(
            area.min + vec2(rulers[0].start_of(position.0[heaps[0]]), rulers[1].start_of(position.0[heaps[1]])),
            egui::Vec2::splat(size as f32),
        )
        .shrink(size as f32 * 0.05)
    };
    let at = |x: u64, y: u64| focus.with(heaps[0], x).with(heaps[1], y);
    let [columns, rows] = [0, 1].map(|axis| rulers[axis].visible(extent[axis], &(0..=lasts[axis])));
    let brush = Brush::new(ui, area.expand(4.0));
    let outer = Brush::new(ui, full);
    for position in rows.clone().flat_map(|y| columns.clone().map(move |x| (x, y))).map(|(x, y)| at(x, y)) {
        let rect = rect_of(&position);
        let seen = scene.seen_in_table(&position);
        match size {
            ..22.0 => drop(brush.painter.rect_filled(
                if seen == Seen::LOSS { rect } else { rect.shrink(1.5) },
                0.0,
                brush.colours(seen).0,
            )),
            _ if is_table => super::cells::cell(
                &brush,
                canvas,
                rect,
                &if size >= 56.0 { scene.words().label(&position) } else { String::new() },
                &position,
                seen,
            ),
            _ => brush.labelled_token(rect, seen, ""),
        }
    }
    for x in rulers[0].ticks(&columns, ems(&grouped(*columns.end())) * 14.0 + 6.0) {
        let middle = area.left() + rulers[0].middle_of(x);
        let half = ems(&grouped(x)) * 7.0;
        if area.x_range().contains(middle) && middle + half < full.right() {
            outer.text(pos2(middle, area.top() - 5.0), Align2::CENTER_BOTTOM, &grouped(x), 14.0, outer.palette.ink);
        }
    }
    for y in
        rulers[1].ticks(&rows, 16.0).into_iter().filter(|&y| (6.0..extent.y - 6.0).contains(&rulers[1].middle_of(y)))
    {
        outer.text(
            pos2(area.left() - 7.0, area.top() + rulers[1].middle_of(y)),
            Align2::RIGHT_CENTER,
            &grouped(y),
            14.0,
            outer.palette.ink,
        );
    }
    outer.heavy(
        pos2(area.center().x, full.top()),
        Align2::CENTER_TOP,
        &format!("heap {} →", heaps[0] + 1),
        15.0,
        outer.palette.ink,
    );
    outer.heavy(
        pos2(area.left() - 4.0, full.top()),
        Align2::RIGHT_TOP,
        &format!("heap {}", heaps[1] + 1),
        15.0,
        outer.palette.ink,
    );
    outer.heavy(pos2(area.left() - 18.0, full.top() + 18.0), Align2::RIGHT_TOP, "↓", 15.0, outer.palette.ink);

    let moves = filling.as_ref().map_or_else(|| selected_moves(scene), |(_, reads)| reads.clone());
    let own: Vec<[Position; 2]> = moves.into_iter().map(|via| [focus.clone(), via.to]).collect();
    let played: Vec<[Position; 2]> = path.windows(2).map(|pair| [pair[0].clone(), pair[1].clone()]).collect();
    for [from, to] in if path.is_empty() { own } else { played } {
        let source = rect_of(&from).center();
        let target = rect_of(&to).center();
        let stroke = brush.move_stroke(scene.seen_in_table(&from), scene.seen_in_table(&to));
        let along = (target - source).normalized();
        if source != target && area.contains(target) {
            let side = if along.x == 0.0 { vec2(-1.0, 0.0) } else { vec2(0.0, -1.0) };
            let edge = side * size as f32 * 0.36;
            brush.bowed_arrow(
                source + edge,
                target + edge,
                side * (10.0 + size as f32 * 0.12 + (target - source).length() * 0.03),
                stroke,
            );
        }
    }
    brush.select(rect_of(focus));
    let hovered = readout::pointer(&surface).filter(|pointer| area.contains(*pointer)).and_then(|pointer| {
        Some(at(
            rulers[0].cell_at(pointer.x - area.left())?.min(lasts[0]),
            rulers[1].cell_at(pointer.y - area.top())?.min(lasts[1]),
        ))
    });
    if let Some(position) = hovered {
        readout::show(&surface, super::position_readout(scene, &position, scene.seen_in_table(&position)));
        canvas.actions.extend(surface.clicked().then_some(Action::Select(position)));
    }
    let nudge = canvas.camera.requests.nudge;
    let [x, y] = [0, 1].map(|axis| focus.0[heaps[axis]].saturating_add_signed(nudge[axis]).min(lasts[axis]));
    canvas.actions.extend((nudge != [0, 0]).then(|| Action::Select(at(x, y))));
}

/// The selection's smallest moves on the two heaps that are shown, and its winning ones.
fn selected_moves(scene: &Scene) -> Vec<Move> {
    let Some((why, moves)) = scene.explanation().and_then(|why| Some((why, why.turn.moves()?))) else {
        return Vec::new();
    };
    let smallest = scene.choices.grid_heaps.into_iter().flat_map(|heap| moves.in_part(heap).take(MOST_ARROWS / 2));
    let winning =
        why.reasons.iter().filter(|reason| scene.seen(&reason.via.to) == Seen::LOSS).map(|reason| reason.via.clone());
    smallest.chain(winning).collect()
}
