//! A rule file's table: every position, in the rounds in which working back from the ends settles them.

use crate::explain::trace::BackwardStep;
use crate::game::Position;
use crate::model::loading::Layers;
use crate::model::{Action, Scene, Seen, narration};
use crate::text::prose::{counted, grouped, signed};
use crate::views::kit::brush::{Brush, ems};
use crate::views::kit::camera::{self, SCROLL_BAR};
use crate::views::kit::legend::{self, Key};
use crate::views::kit::piles::{self, Look};
use crate::views::kit::{readout, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Align2, Rect, Ui, pos2, vec2};

pub(super) const DRAWING: Drawing = Drawing { draw: layers_ui, controls: widgets::grundy_ui, caption, legend };

const HEADINGS: f32 = 96.0;
const LONGEST_LABEL: usize = 26;

/// Places in the list of positions. The first row of a round has its heading.
struct Row {
    heading: Option<String>,
    places: Vec<usize>,
}

/// The plain order has no rounds, since a round tells the outcome.
fn rows(layers: &Layers, columns: usize, is_plain: bool) -> Vec<Row> {
    if is_plain {
        return layers
            .plain_order
            .chunks(columns)
            .map(|places| Row { heading: None, places: places.to_vec() })
            .collect();
    }
    let length = |place: usize| layers.positions[place].1;
    let places: Vec<usize> = (0..layers.positions.len()).collect();
    let of_round = |round: &[usize]| {
        let heading = match length(round[0]) {
            None => "a draw".into(),
            Some(0) => "the end".into(),
            Some(moves) => format!("{} to go", grouped(moves)),
        };
        round
            .chunks(columns)
            .enumerate()
            .map(|(row, places)| Row { heading: (row == 0).then(|| heading.clone()), places: places.to_vec() })
            .collect::<Vec<_>>()
    };
    places.chunk_by(|&a, &b| length(a) == length(b)).flat_map(of_round).collect()
}

fn layers_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(layers) = scene.computed.layers.get() else { return widgets::waiting_ui(ui, &scene.computed.layers) };
    if let Some(fault) = &scene.computed.backward_trace.error {
        return widgets::notice_ui(ui, &fault.to_string());
    }
    row_ui(ui, scene);
    let area = ui.available_rect_before_wrap().with_max_x(ui.max_rect().right() - SCROLL_BAR).shrink2(vec2(0.0, 3.0));
    let is_hidden = scene.secrets.conceal();
    let left = area.left() + if is_hidden { 4.0 } else { HEADINGS };
    let text_width = ems(&crate::text::prose::shortened(&layers.widest, LONGEST_LABEL))
        + if scene.shows_grundy() { 2.6 } else { 0.0 }
        + if scene.game.is_scored() { ems(&signed(scene.largest_lead())) + 1.0 } else { 0.0 };
    let laid_out = |height: f32| {
        let width = (text_width * height * 0.45 + height * 0.5).max(height);
        (vec2(width, height), rows(layers, (((area.right() - left) / width) as usize).max(1), is_hidden))
    };
    let sizes = if layers.positions.len() > 600 { &[][..] } else { &[56.0, 46.0, 38.0][..] };
    let roomy =
        sizes.iter().map(|&height| laid_out(height)).find(|(cell, rows)| rows.len() as f32 * cell.y <= area.height());
    let (cell, rows) = roomy.unwrap_or_else(|| laid_out(32.0));

    let position = |place: usize| &layers.positions[place].0;
    let moment = narration::moment(scene);
    let selected = moment.as_ref().map_or(&scene.choices.selected, |moment| &moment.position);
    let selected_at = rows
        .iter()
        .enumerate()
        .find_map(|(y, row)| Some((y, row.places.iter().position(|&place| position(place) == selected)?)));
    let surface = camera::surface(ui, area);
    // A figure and a first view start at the end of the game, where the table is filled in from.
    let has_been_shown = canvas.camera.down.is_some();
    let wanted = selected_at
        .filter(|_| canvas.camera.follows(selected) && (has_been_shown || moment.is_some()))
        .map(|(row, _)| row as u64);
    let last = rows.len().saturating_sub(1) as u64;
    let ruler = camera::scroll_rows(ui, canvas, &surface, cell.y, last, wanted);
    let brush = Brush::new(ui, area.expand(3.0));
    let targets = ringed(scene);
    for (y, row) in ruler.visible(area.height(), &(0..=last)).filter_map(|y| Some((y, rows.get(y as usize)?))) {
        let top = area.top() + ruler.start_of(y);
        if let Some(heading) = &row.heading {
            brush.painter.hline(area.x_range(), top, (1.0, brush.palette.rule));
            brush.heavy(
                pos2(left - 10.0, top + cell.y / 2.0),
                Align2::RIGHT_CENTER,
                heading,
                15.0,
                brush.palette.faint,
            );
        }
        for (x, position) in row.places.iter().map(|&place| position(place)).enumerate() {
            let rect = Rect::from_min_size(pos2(left + x as f32 * cell.x, top), cell).shrink(3.0);
            let seen = scene.seen_so_far(position);
            let label = widgets::short_label(&scene.words().label(position), position, LONGEST_LABEL);
            let label = match scene.grundy(position).filter(|_| scene.shows_grundy() && seen != Seen::Unknown) {
                Some(value) => format!("{label}: {value}"),
                None => label,
            };
            brush.labelled_token(rect, seen, &label);
            if position == selected {
                brush.select(rect);
            } else if targets.contains(position) {
                brush.ring(rect, seen);
            }
            if readout::pointer(&surface).is_some_and(|pointer| rect.contains(pointer)) {
                readout::show(&surface, super::position_readout(scene, position, seen));
                canvas.actions.extend(surface.clicked().then(|| Action::Select(position.clone())));
            }
        }
    }
    let [right, down] = canvas.camera.requests.nudge;
    if let Some((y, x)) = Some(selected_at.unwrap_or_default()).filter(|_| [right, down] != [0, 0]) {
        let row = &rows[y.saturating_add_signed(down as isize).min(last as usize)].places;
        canvas.act(Action::Select(position(row[x.saturating_add_signed(right as isize).min(row.len() - 1)]).clone()));
    }
}

/// The row of piles, lit as far as it is left at the position in focus.
fn row_ui(ui: &mut Ui, scene: &Scene) {
    if scene.game.offers.piles.is_none() {
        return;
    }
    let (area, _) = ui.allocate_exact_size(vec2(ui.available_width(), 38.0), egui::Sense::hover());
    let Some(row) = scene.row() else { return };
    let brush = Brush::new(ui, area);
    for (place, rect) in piles::lay_out(&brush, area, row) {
        let look = if row.left.contains(&place) { Look::Lit } else { Look::Gone };
        piles::paint(&brush, rect, &row.piles[place], look, None);
    }
}

/// The positions one move from the selection, or those that the stepper has read.
fn ringed(scene: &Scene) -> Vec<Position> {
    if let Some((trace, step)) = scene.table_step() {
        return trace.reads_at(step).map(|(via, _)| via.to.clone()).collect();
    }
    match scene.backward_step().map(|(trace, step)| (trace, trace.steps[step])) {
        Some((trace, BackwardStep::Back { here, .. })) => vec![trace.positions[here].clone()],
        Some(_) => Vec::new(),
        None => scene.explanation().iter().flat_map(|why| why.turn.each_move().take(2_000)).map(|via| via.to).collect(),
    }
}

fn caption(scene: &Scene) -> String {
    let Some(layers) = scene.computed.layers.get() else { return String::new() };
    let all = counted(layers.total, "position");
    let listed = match layers.positions.len() as u64 {
        count if count < layers.total => format!("The {} nearest the end, of {all}", grouped(count)),
        _ => format!("The start reaches {all}"),
    };
    let method = if scene.secrets.conceal() {
        ""
    } else if scene.game.is_scored() {
        " Each row follows from those above it, by the most moves that can be left."
    } else {
        " Each row follows from those above it, by the moves to the end. What is never settled is a draw."
    };
    format!("{listed}.{method}")
}

fn legend(scene: &Scene) -> Vec<Key> {
    let mut keys = legend::outcomes(scene);
    keys.push(Key::Sign("◯", "one move from the selection"));
    keys
}
