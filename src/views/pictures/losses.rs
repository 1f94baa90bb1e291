//! The losing positions as small boards, the smallest first.

use crate::model::losses::{Loss, Losses, SET_THE_SCALE, can_cover_small_heaps};
use crate::model::{Action, Choice, Scene, Seen};
use crate::text::prose::{capitalized, sentences};
use crate::views::PLAIN;
use crate::views::kit::brush::{Brush, letter};
use crate::views::kit::camera::{self, SCROLL_BAR};
use crate::views::kit::{boards, readout, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{Rect, StrokeKind, Ui, Vec2, vec2};

pub(super) const DRAWING: Drawing =
    Drawing { draw: losses_ui, controls: controls_ui, tools: Some(widgets::zoom_ui), caption, ..PLAIN };

const NAME: f32 = 20.0;
/// The size of a binary digit, and how many rows and columns of them a card can have.
const DIGIT: Vec2 = vec2(13.0, 16.0);
const MOST_IN_BINARY: [usize; 2] = [8, 10];

fn has_numbers(scene: &Scene) -> bool {
    scene.computed.shown::<Losses>().is_some_and(|losses| losses.each.iter().any(|loss| digits(loss).is_some()))
}

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, sheet) = (canvas.scene, &canvas.scene.choices.sheet);
    if can_cover_small_heaps(&scene.game) {
        widgets::switch_ui(ui, canvas, "All small heaps", sheet.all_small, Choice::AllSmall)
            .on_hover_text("Every small start, and not just what this one reaches");
    }
    if has_numbers(scene) {
        widgets::switch_ui(ui, canvas, "In binary", sheet.binary, Choice::Binary);
    }
}

fn caption(scene: &Scene) -> String {
    let Some(losses) = scene.computed.shown::<Losses>() else { return String::new() };
    let has_parts = losses.each.iter().any(|loss| scene.game.parts_of(&loss.position).len() > 1);
    let of_digits = match (scene.choices.sheet.binary && has_numbers(scene), has_parts) {
        (false, _) => "",
        (true, true) => "Beside each are its parts' Grundy values in binary, and the number of ones in each column.",
        (true, false) => "Beside each are its counts in binary, and the number of ones in each column.",
    };
    if scene.counts_up() {
        return "The key numbers. Whoever lands on one can be sure to win.".into();
    }
    sentences([&losses.sentence, "Whoever must move from one loses against best play.", of_digits])
}

/// How many rows and columns its numbers take in binary, if they fit.
fn digits(loss: &Loss) -> Option<[usize; 2]> {
    let numbers = loss.numbers.as_ref()?;
    let bits = numbers.iter().fold(1, |any, number| any | number).ilog2() as usize + 1;
    (numbers.len() <= MOST_IN_BINARY[0] && bits <= MOST_IN_BINARY[1]).then_some([numbers.len(), bits])
}

fn losses_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(losses) = scene.computed.shown::<Losses>() else { return widgets::waiting_ui(ui, scene) };
    if losses.each.is_empty() {
        return widgets::notice_ui(ui, &losses.sentence);
    }
    let full = ui.available_rect_before_wrap().shrink(4.0);
    let area = full.with_max_x(full.right() - SCROLL_BAR);
    let surface = camera::surface(ui, area);
    let binary = losses
        .each
        .iter()
        .filter(|_| scene.choices.sheet.binary)
        .filter_map(digits)
        .reduce(|[a, b], [c, d]| [a.max(c), b.max(d)]);
    let beside = binary.map_or(Vec2::ZERO, |[rows, bits]| vec2(bits as f32 + 0.8, rows as f32 + 1.4) * DIGIT);
    let largest_of = |count: usize| {
        let sizes =
            losses.each.iter().take(count).map(|loss| boards::small_size(&loss.board).unwrap_or(vec2(60.0, 30.0)));
        sizes.fold(vec2(30.0, 20.0), Vec2::max)
    };
    let (usual, least) = (largest_of(SET_THE_SCALE), largest_of(usize::MAX));
    let card_at = |scale: f32| {
        let board = (usual * scale).max(least * 1.05);
        let card = vec2(board.x.max(64.0) + beside.x, board.y.max(beside.y) + NAME) + Vec2::splat(22.0);
        let columns = ((area.width() / card.x) as usize).max(1);
        (columns, vec2(area.width() / columns as f32, card.y))
    };
    let fits = |&scale: &f32| {
        let (columns, card) = card_at(scale);
        losses.each.len().div_ceil(columns) as f32 * card.y <= area.height()
    };
    let fit = [5.0, 4.0, 3.4, 2.8, 2.4, 2.0, 1.7, 1.4, 1.2].into_iter().find(fits).unwrap_or(1.05);
    canvas.camera.resize(area.size());
    let gesture = canvas.camera.gesture(ui, &surface, false);
    let (columns, card) =
        card_at(canvas.camera.zoomed(&gesture, f64::from(fit).max(2.0), fit.into(), 1.05..=6.0) as f32);

    let is_selected = |loss: &Loss| loss.position == scene.choices.selected;
    let selected = losses.each.iter().position(is_selected);
    let is_new = canvas.camera.follows(&scene.choices.selected) && canvas.camera.down.is_some();
    let wanted = if is_new { selected.map(|place| (place / columns) as u64) } else { None };
    let last_row = ((losses.each.len() - 1) / columns) as u64;
    let rows = camera::scroll_rows(ui, canvas, &surface, card.y, last_row, wanted);
    let brush = Brush::new(ui, area);
    let mut chosen = None;
    for row in rows.visible(area.height(), &(0..=last_row)) {
        for (column, loss) in losses.each.iter().skip(row as usize * columns).take(columns).enumerate() {
            let rect =
                Rect::from_min_size(area.min + vec2(column as f32 * card.x, rows.start_of(row)), card).shrink(5.0);
            paint_card(&brush, rect, scene, loss, losses.extent, binary);
            if is_selected(loss) {
                brush.select(rect);
            }
            if readout::pointer(&surface).is_some_and(|pointer| rect.contains(pointer)) {
                let advice = if loss.game.is_some() { " Click to open this game." } else { "" };
                let name = capitalized(&scene.words().describe(&loss.position));
                readout::show(&surface, format!("{name}: a loss for the player to move.{advice}"));
                chosen = surface.clicked().then_some(loss);
            }
        }
    }
    if let nudge @ [right, down] = canvas.camera.requests.nudge
        && nudge != [0, 0]
    {
        let next = selected.map_or(0, |place| place.saturating_add_signed((right + down * columns as i64) as isize));
        chosen = losses.each.get(next).or(chosen);
    }
    canvas
        .actions
        .extend(chosen.map(|loss| loss.game.clone().map_or(Action::Select(loss.position.clone()), Action::Open)));
}

fn paint_card(brush: &Brush, rect: Rect, scene: &Scene, loss: &Loss, extent: [u64; 2], binary: Option<[usize; 2]>) {
    let palette = brush.palette;
    brush.painter.rect(rect, 2.0, palette.paper, (2.0, palette.loss), StrokeKind::Inside);
    let (above, below) = rect.split_top_bottom_at_y(rect.bottom() - NAME);
    let beside = binary.map_or(0.0, |[_, bits]| (bits as f32 + 0.8) * DIGIT.x);
    let (picture, numbers) = above.shrink(6.0).split_left_right_at_x(above.right() - 6.0 - beside);
    let mut name = widgets::short_label(&scene.words().label(&loss.position), &loss.position, 40);
    let is_drawn = boards::paint_small(brush, picture, &loss.board, extent)
        || (!loss.board.is_a_plot()
            && !loss.board.is_a_number()
            && boards::paint_in_full(brush, picture, &loss.board, [0, 0]));
    if !is_drawn {
        brush.fitted(picture, &std::mem::take(&mut name), picture.height() * 0.6, palette.ink);
    }
    if let (lead @ Seen::Lead(_), None) = (scene.seen(&loss.position), &loss.game) {
        name = letter(lead);
    }
    brush.fill(below, palette.loss);
    if !brush.fitted(below.shrink2(vec2(3.0, 0.0)), &name, 14.0, palette.on_loss) {
        brush.fitted(below, &brush.letter(Seen::LOSS), 14.0, palette.on_loss);
    }
    let (Some([_, bits]), Some(values)) = (binary, digits(loss).and(loss.numbers.as_ref())) else { return };
    let cell =
        |row: f32, bit: usize| Rect::from_min_size(numbers.right_top() + vec2(-1.0 - bit as f32, row) * DIGIT, DIGIT);
    for bit in 0..bits {
        let ones = values.iter().map(|value| value >> bit & 1);
        for (row, digit) in ones.clone().enumerate() {
            brush.fitted(
                cell(row as f32, bit),
                &digit.to_string(),
                14.0,
                if digit == 1 { palette.ink } else { palette.rule },
            );
        }
        let sum = cell(values.len() as f32 + 0.3, bit);
        brush.painter.hline(sum.x_range(), sum.top() - 2.0, (1.0, palette.ink));
        brush.fitted(sum, &ones.sum::<u64>().to_string(), 14.0, palette.accent);
    }
}
