//! The table of a game that splits: a Grundy value for each part, and below it how one part comes by its own.

mod mex;

use crate::game::{Move, Position};
use crate::model::{Action, Scene};
use crate::text::prose::{counted, grouped, shortened};
use crate::views::kit::brush::{Brush, ems, letter};
use crate::views::kit::camera::{self, SCROLL_BAR};
use crate::views::kit::{legend, readout, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Rect, Ui, vec2};

pub(super) const DRAWING: Drawing =
    Drawing { draw: parts_ui, controls: controls_ui, caption, legend: legend::grundy_values };

const CELL_HEIGHT: f32 = 50.0;
const LONGEST_LABEL: usize = 26;
/// The moves that the stepper shows of a part that has many.
const LATEST_READS: usize = 60;

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if canvas.scene.game.offers.octal.is_some() {
        super::go_to_ui(ui, canvas);
    }
}

fn caption(scene: &Scene) -> String {
    let shown = match scene.computed.cuts.get() {
        Some(cuts) if cuts.total > cuts.moves.len() as u64 => {
            format!(
                " Of its {}{}, one is shown for each value.",
                if cuts.total == u64::MAX { "more than " } else { "" },
                counted(cuts.total, "move")
            )
        }
        _ => String::new(),
    };
    format!(
        "Each cell is a part over its Grundy value. A move is worth the XOR (⊕) of the parts that it leaves.{shown}"
    )
}

/// The table's parts: every heap of an octal game, or those that a rule file's start reaches.
enum Cells<'a> {
    HeapsUpTo(u64),
    Listed(&'a [(Position, Option<u64>)]),
}

impl Cells<'_> {
    fn last(&self) -> u64 {
        match self {
            Self::HeapsUpTo(last) => *last,
            Self::Listed(parts) => parts.len().saturating_sub(1) as u64,
        }
    }

    fn part(&self, place: u64) -> Option<Position> {
        match self {
            Self::HeapsUpTo(last) => (place <= *last).then(|| Position::number(place)),
            Self::Listed(parts) => parts.get(usize::try_from(place).ok()?).map(|(part, _)| part.clone()),
        }
    }

    fn place_of(&self, part: &Position) -> Option<u64> {
        match self {
            Self::HeapsUpTo(_) => Some(part.first()),
            Self::Listed(parts) => parts.iter().position(|(listed, _)| listed == part).map(|place| place as u64),
        }
    }
}

fn label(scene: &Scene, part: &Position) -> String {
    shortened(&scene.words().label(part), LONGEST_LABEL)
}

/// The moves of the part in focus, or those that the stepper has read.
fn moves_of(scene: &Scene, part: &Position) -> Option<Vec<Move>> {
    let Some((trace, step)) = scene.table_step() else {
        return scene.computed.cuts.get().filter(|cuts| cuts.part == *part).map(|cuts| cuts.moves.clone());
    };
    let mut latest: Vec<Move> = trace.reads_at(step).rev().take(LATEST_READS).map(|(via, _)| via.clone()).collect();
    latest.reverse();
    Some(latest)
}

fn parts_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(focus) = scene.part_in_focus() else {
        return widgets::notice_ui(ui, "Nothing is left, which is worth 0.");
    };
    let (cells, widest) = match scene.computed.layers.get() {
        Some(layers) => (Cells::Listed(&layers.positions), ems(&shortened(&layers.widest, LONGEST_LABEL))),
        None if scene.game.script().is_some() => return widgets::waiting_ui(ui, &scene.computed.layers),
        None => {
            let last = scene.game.spec.size().max(focus.first());
            (Cells::HeapsUpTo(last), ems(&grouped(last)))
        }
    };
    let full = ui.max_rect().shrink2(vec2(3.0, 0.0));
    let columns = (((full.width() - SCROLL_BAR) / (widest * 15.0 + 18.0).max(46.0)) as u64).max(1);
    let most_rows = (full.height() * 0.27 / CELL_HEIGHT).max(1.0) as u64;
    let rows = (cells.last() / columns).saturating_add(1).min(most_rows);
    let table =
        Rect::from_min_size(full.min + vec2(0.0, 4.0), vec2(full.width() - SCROLL_BAR, rows as f32 * CELL_HEIGHT));
    let moves = moves_of(scene, &focus);
    table_ui(ui, canvas, table, &cells, columns, &focus, moves.as_deref().unwrap_or_default());
    if let Some(moves) = moves {
        let below =
            &mut ui.new_child(egui::UiBuilder::new().id_salt("mex").max_rect(full.with_min_y(table.bottom() + 10.0)));
        mex::mex_ui(below, canvas, &focus, &moves);
    }
}

fn table_ui(
    ui: &mut Ui,
    canvas: &mut Canvas<'_>,
    area: Rect,
    cells: &Cells<'_>,
    columns: u64,
    focus: &Position,
    moves: &[Move],
) {
    let scene = canvas.scene;
    let surface = camera::surface(ui, area);
    let place = cells.place_of(focus);
    let wanted = place.filter(|_| canvas.camera.follows(focus)).map(|place| place / columns);
    let rows = camera::scroll_rows(ui, canvas, &surface, CELL_HEIGHT, cells.last() / columns, wanted);
    let brush = Brush::new(ui, area.expand(3.0));
    let width = area.width() / columns as f32;
    let just_read = moves.last().filter(|_| scene.stepper().is_some()).map_or(&[][..], Move::pieces);
    for (row, column) in rows
        .visible(area.height(), &(0..=cells.last() / columns))
        .flat_map(|row| (0..columns).map(move |column| (row, column)))
    {
        let Some(part) = (row * columns).checked_add(column).and_then(|place| cells.part(place)) else { break };
        let rect =
            Rect::from_min_size(area.min + vec2(column as f32 * width, rows.start_of(row)), vec2(width, CELL_HEIGHT))
                .shrink(3.0);
        let seen = scene.seen_in_table(&part);
        let ink = brush.token(rect, seen);
        let value = letter(seen);
        brush.above_and_below(rect.shrink2(vec2(3.0, 0.0)), &label(scene, &part), &value, ink);
        if part == *focus {
            brush.select(rect);
        } else if just_read.contains(&part) {
            brush.ring(rect, seen);
        }
        if readout::pointer(&surface).is_some_and(|pointer| rect.contains(pointer)) {
            readout::show(&surface, super::position_readout(scene, &part, seen));
            canvas.actions.extend(surface.clicked().then_some(Action::Select(part)));
        }
    }
    let [right, down] = canvas.camera.requests.nudge;
    let nudged = place
        .filter(|_| [right, down] != [0, 0])
        .and_then(|place| cells.part(place.checked_add_signed(right + down * columns as i64)?));
    canvas.actions.extend(nudged.map(Action::Select));
}
