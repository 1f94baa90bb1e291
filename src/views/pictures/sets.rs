//! Tables of sets: the memo, all sets in the table's order, and twins.

use crate::game::{Pool, Position};
use crate::model::pictures::search::Search;
use crate::model::pictures::sets::{is_memo_cut, row, row_count};
use crate::model::{Action, Picture, Scene, Seen, Stepper};
use crate::text::prose::{counted, grouped, joined, shortened};
use crate::views::PLAIN;
use crate::views::kit::brush::{Brush, code_em};
use crate::views::kit::camera::{self, SCROLL_BAR};
use crate::views::kit::legend::{self, Key};
use crate::views::kit::{readout, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{Align2, FontId, Rect, Ui, pos2, vec2};

pub(super) const DRAWING: Drawing = Drawing { draw: list_ui, controls: controls_ui, caption, legend, ..PLAIN };

const HEADING: f32 = 26.0;
/// Where the arrows run.
const GUTTER: f32 = 46.0;
/// A longer mask is written on two lines.
const LONGEST_MASK: u64 = 20;

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if canvas.scene.choices.picture == Picture::Memo {
        super::tree::order_ui(ui, canvas);
    }
}

fn caption(scene: &Scene) -> String {
    let count = row_count(scene).unwrap_or_default();
    match scene.choices.picture {
        Picture::Twins => "Each pair has the same total still to reach, and opposite outcomes. \
             So the memo must be keyed on the set, not on that total."
            .into(),
        Picture::AllSets => format!(
            "All {} in the order in which the table is filled: \
             from the largest mask down, so that every move leads to an earlier row.",
            counted(count, "set")
        ),
        _ => {
            let cut = is_memo_cut(scene);
            let end = if cut { "The list was cut before the start was solved." } else { "The start comes last." };
            format!("The memo holds {}, listed as they were solved. {end}", counted(count, "set"))
        }
    }
}

fn legend(scene: &Scene) -> Vec<Key> {
    let mut keys = legend::outcomes(scene);
    keys.extend((scene.choices.picture == Picture::Memo).then_some(Key::Sign("=", "same total to reach")));
    keys
}

/// One chip for each number, the highest first as in a mask and the used ones filled; for a large pool, just the used
/// ones.
pub fn chips(brush: &Brush, rect: Rect, pool: &Pool) {
    let width = (rect.width() / pool.max as f32).min(rect.height() * 1.15);
    let numbers: Vec<u64> =
        if width >= 19.0 { (1..=pool.max).rev().collect() } else { pool.used.iter().rev().copied().collect() };
    let width = (rect.width() / numbers.len().max(1) as f32).min(rect.height() * 1.15);
    if width < 19.0 || numbers.is_empty() || pool.used.last().is_some_and(|&largest| largest > 99) {
        let listed = if numbers.is_empty() { "none".into() } else { joined(pool.used.iter().rev(), ", ") };
        let room = (rect.width() / (brush.ems("0, ") / 3.0 * 15.0 + 1.0)) as usize;
        brush.text(rect.left_center(), Align2::LEFT_CENTER, &shortened(&listed, room), 15.0, brush.palette.ink);
        return;
    }
    for (place, number) in numbers.into_iter().enumerate() {
        let chip = Rect::from_min_size(rect.min + vec2(place as f32 * width, 0.0), vec2(width - 2.5, rect.height()));
        let (fill, ink) = if pool.used.contains(&number) {
            (brush.palette.ink, brush.palette.paper)
        } else {
            (brush.palette.raised.gamma_multiply(0.6), brush.palette.faint)
        };
        brush.painter.rect_filled(chip, 5.0, fill);
        brush.fitted(chip.shrink(0.5), &number.to_string(), rect.height() * 0.6, ink);
    }
}

fn list_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let picture = canvas.scene.choices.picture;
    let full = ui.max_rect();
    if let Some(fault) = scene.shortfall()
        && scene.stepper().is_none()
    {
        return widgets::notice_ui(ui, &fault.to_string());
    }
    let count = match row_count(scene) {
        None => return widgets::waiting_ui(ui, scene),
        Some(0) if picture == Picture::Twins => {
            return widgets::notice_ui(
                ui,
                "Among the first positions that are worked out, no two with the same total to reach differ. \
                 Try 1 to 4, reach 9.",
            );
        }
        Some(0) => return widgets::notice_ui(ui, "The memo is empty: a set goes in when its search is finished."),
        Some(count) => count,
    };
    let area = Rect::from_min_max(full.min + vec2(0.0, HEADING), full.max - vec2(SCROLL_BAR, 0.0));
    let surface = camera::surface(ui, area);
    let has_long_masks = scene.pool(&scene.game.start).is_some_and(|pool| pool.max > LONGEST_MASK);
    let height =
        (area.height() / count as f32).clamp(if canvas.is_presented || has_long_masks { 46.0 } else { 30.0 }, 56.0);
    let focus = &scene.focus();
    let focus_row = match picture {
        Picture::AllSets => scene.game.cell_of(focus),
        Picture::Memo if let Some(row) = Search::stepped(scene).and_then(|search| search.entry_hit()) => {
            Some(row as u64)
        }
        Picture::Memo if scene.step().is_some() || *focus == scene.game.start => Some(count - 1),
        _ => {
            let is_focus =
                |&index: &u64| index < count && row(scene, index).is_some_and(|(position, _)| position == *focus);
            canvas.camera.row.into_iter().chain(0..count.min(2_000)).find(is_focus)
        }
    };
    let wanted = focus_row.filter(|&row| canvas.camera.follows(&Position::number(row)));
    let rows = camera::scroll_rows(ui, canvas, &surface, height, count - 1, wanted);
    let Some(focus_pool) = scene.pool(focus) else { return };
    let columns = Columns::new(ui, area, &focus_pool);
    columns.headings(&Brush::new(ui, full), full.top());
    let brush = Brush::new(ui, area);
    let rect_of = |index: u64| {
        Rect::from_min_size(area.min + vec2(GUTTER, rows.start_of(index)), vec2(area.width() - GUTTER - 3.0, height))
            .shrink2(vec2(0.0, 2.0))
    };
    let mut source = if picture == Picture::AllSets { focus_row.map(rect_of) } else { None };
    // While the table is being filled, an arrow appears only once its cell has been read.
    let read = (scene.stepper() == Some(Stepper::Table)).then(|| scene.moves_in_focus(usize::MAX));
    let mut targets = Vec::new();
    for (index, (position, seen)) in
        rows.visible(area.height(), &(0..=count - 1)).filter_map(|index| Some((index, row(scene, index)?)))
    {
        let (Some(pool), rect) = (scene.pool(&position), rect_of(index)) else { continue };
        if picture == Picture::Twins && index / 2 % 2 == 0 {
            brush.fill(rect.expand2(vec2(0.0, 2.0)), brush.palette.panel);
        }
        columns.row(&brush, rect, &pool, seen);
        if scene.wrong_mark(&position).is_some() {
            brush.heavy(rect.right_center(), Align2::RIGHT_CENTER, "✗", 17.0, brush.palette.error);
        }
        if position == *focus {
            source = Some(rect);
        } else if picture != Picture::Twins
            && pool.used.len() == focus_pool.used.len() + 1
            && focus_pool.remaining > 0
            && focus_pool.used.iter().all(|number| pool.used.contains(number))
        {
            targets.extend(
                read.as_ref().is_none_or(|read| read.iter().any(|via| via.to == position)).then_some((rect, seen)),
            );
        } else if pool.remaining == focus_pool.remaining && picture == Picture::Memo {
            let beside = pos2(columns.remaining + 10.0, rect.center().y);
            brush.heavy(beside, Align2::LEFT_CENTER, "=", 18.0, brush.palette.accent);
        }
    }
    if let Some(source) = source {
        for (target, seen) in targets {
            let from = source.left_center();
            let to = target.left_center();
            let bow = vec2(-(22.0 + (from.y - to.y).abs() * 0.1).min(GUTTER * 1.2), 0.0);
            brush.arrow([from, from + bow, to + bow, to], brush.move_stroke(scene.seen(focus), seen));
        }
        brush.outline(source, 2.0, brush.palette.accent);
    }
    let clicked = readout::clicked_at(&surface).and_then(|at| rows.cell_at(at.y - area.top()));
    let step: i64 = canvas.camera.requests.nudge.iter().sum();
    let nudged = (step != 0).then(|| focus_row.map_or(0, |row| row.saturating_add_signed(step)));
    if let Some(index) = clicked.or(nudged).filter(|&index| index < count) {
        canvas.camera.row = Some(index);
        canvas.actions.extend(row(scene, index).map(|(position, _)| Action::Select(position)));
    }
}

fn mask(pool: &Pool) -> String {
    let bits: Vec<char> = pool.bits().chars().collect();
    let width = if pool.max > LONGEST_MASK { bits.len().div_ceil(2) } else { bits.len().max(1) };
    bits.rchunks(width).rev().map(|line| format!("{:>width$}", String::from_iter(line))).collect::<Vec<_>>().join("\n")
}

/// The left or right edges of the four columns.
struct Columns {
    chips: f32,
    mask: f32,
    mask_size: f32,
    remaining: f32,
    outcome: f32,
}

impl Columns {
    fn new(ui: &Ui, area: Rect, pool: &Pool) -> Self {
        let bits = mask(pool).lines().map(|line| line.chars().count()).max().unwrap_or(1) as f32;
        let left = area.left() + GUTTER + 6.0;
        let room = area.right() - left - 200.0;
        let mask_size =
            (room * 0.36 / (bits * code_em(ui))).clamp(10.0, if pool.max > LONGEST_MASK { 16.0 } else { 26.0 }).floor();
        let mask_width = (bits * mask_size * code_em(ui)).max(70.0);
        let mask = left + (pool.max as f32 * 50.0 + 40.0).max(210.0).min(room - mask_width);
        Self { chips: left, mask, mask_size, remaining: mask + mask_width + 95.0, outcome: mask + mask_width + 128.0 }
    }

    fn headings(&self, brush: &Brush, top: f32) {
        for (x, anchor, title) in [
            (self.chips, Align2::LEFT_TOP, "numbers used, high to low"),
            (self.mask, Align2::LEFT_TOP, "bitmask"),
            (self.remaining, Align2::RIGHT_TOP, "to reach"),
            (self.outcome, Align2::LEFT_TOP, "outcome"),
        ] {
            brush.heavy(pos2(x, top + 2.0), anchor, title, 14.0, brush.palette.faint);
        }
    }

    fn row(&self, brush: &Brush, rect: Rect, pool: &Pool, seen: Seen) {
        let middle = rect.center().y;
        let inner = rect.y_range().shrink(rect.height() * 0.08);
        chips(brush, Rect::from_x_y_ranges(self.chips..=self.mask - 12.0, inner), pool);
        let (font, ink) = (FontId::monospace(self.mask_size), brush.palette.ink);
        brush.painter.text(pos2(self.mask, middle), Align2::LEFT_CENTER, mask(pool), font, ink);
        let remaining = shortened(&grouped(pool.remaining), 9);
        let size = (rect.height() * 0.6).min(if remaining.len() > 5 { 14.0 } else { 26.0 });
        brush.heavy(pos2(self.remaining, middle), Align2::RIGHT_CENTER, &remaining, size, ink);
        let word = if let Seen::Known(outcome) = seen { outcome.to_string() } else { String::new() };
        brush.labelled_token(Rect::from_x_y_ranges(self.outcome..=self.outcome + 58.0, inner), seen, &word);
    }
}
