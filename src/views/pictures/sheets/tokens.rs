//! One cell of a sheet, the marks on it, and the key to them.

use crate::model::sheet::{Cell, Place, Sheet};
use crate::model::{Scene, Seen};
use crate::views::kit::brush::Brush;
use crate::views::kit::legend::{self, Key};
use crate::views::kit::theme;
use eframe::egui::{Color32, Rect, vec2};

/// Whether the number of a hidden place could be taken for its value.
pub fn has_numbers_for_values(sheet: &dyn Sheet) -> bool {
    sheet.numbers().is_some() || sheet.scene().wording().marks(sheet.scene()).is_empty()
}

/// The least and the greatest number, taken with 0: the sheet's, or else those of these cells.
pub fn extent(sheet: &dyn Sheet, places: impl Iterator<Item = Place>) -> [i64; 2] {
    let Some(numbers) = sheet.numbers() else { return [0, 0] };
    let widen = |[least, greatest]: [i64; 2], number: i64| [least.min(number), greatest.max(number)];
    numbers.extent.unwrap_or_else(|| places.filter_map(|place| sheet.cell(place).number).fold([0, 0], widen))
}

/// The fill of a win's number, from the paper to the strongest blue, and the colour of text on it.
pub fn shade(brush: &Brush, number: f32, greatest: i64) -> (Color32, Color32) {
    let (palette, share) = (brush.palette, number / greatest.max(1) as f32);
    let fill = palette.win_wash.lerp_to_gamma(palette.win, share);
    (fill, theme::ink_on(fill))
}

/// With its number if it has one, and else with `label`.
pub fn token(brush: &Brush, rect: Rect, cell: Cell, label: &str, greatest: i64) {
    let write = |number: i64, ink| brush.fitted(rect.shrink(1.0), &number.to_string(), rect.height() * 0.56, ink);
    match (cell.seen.plain(), cell.number) {
        (Seen::Lead(_), _) => brush.labelled_token(rect, cell.seen, label),
        (Seen::LOSS, Some(number)) if cell.is_exception => {
            write(number, brush.token(rect, Seen::LOSS));
            brush.outline(rect.shrink(3.0), 3.0, brush.palette.series[0]);
        }
        (_, Some(number)) if cell.is_exception => {
            brush.painter.rect_filled(rect, 4.0, brush.palette.series[0]);
            write(number, brush.palette.paper);
        }
        (Seen::WIN, Some(number)) => {
            let (fill, ink) = shade(brush, number as f32, greatest);
            brush.painter.rect_filled(rect, rect.height() / 4.0, fill);
            write(number, ink);
        }
        (seen, Some(number)) => drop(write(number, brush.token(rect, seen))),
        // Hundreds of outlines would drown the losses.
        (Seen::WIN, None) if rect.height() < 22.0 && label.is_empty() => {
            brush.painter.rect_filled(rect, rect.height() / 2.0, brush.palette.win_wash);
        }
        (seen, None) if rect.width() < 14.0 => drop(brush.token(rect, seen)),
        (seen, None) => brush.labelled_token(rect, seen, label),
    }
    if cell.wrong_mark.is_some() {
        cross(brush, rect);
    }
}

/// A cell of a table: its label, and below that what it is worth.
pub fn table_cell(brush: &Brush, rect: Rect, cell: Cell, label: &str) {
    let ink = brush.token(rect, cell.seen);
    let value = match (cell.seen, cell.number) {
        (Seen::Known(_), Some(number)) => format!("{} {number}", brush.letter(cell.seen)),
        _ => brush.letter(cell.seen),
    };
    let inner = rect.shrink2(vec2(4.0, rect.height() * 0.08));
    let (top, bottom) = inner.split_top_bottom_at_fraction(0.52);
    let label_ink = if cell.seen.plain() == Seen::WIN { brush.palette.ink } else { ink };
    let room = if brush.fitted(top, label, top.height() * 0.85, label_ink) { bottom } else { inner };
    if !brush.fitted(room, &value, room.height().min(40.0) * 0.8, ink) {
        brush.fitted(room, &brush.letter(cell.seen), room.height() * 0.75, ink);
    }
    if cell.wrong_mark.is_some() {
        cross(brush, rect);
    }
}

/// On a large token it keeps clear of the label.
pub fn cross(brush: &Brush, rect: Rect) {
    let corner = Rect::from_center_size(rect.right_top() + vec2(-4.0, 4.0), vec2(16.0, 16.0));
    brush.cross(if rect.height() > 22.0 { corner } else { rect });
}

/// Marks each wrong guess, but no more than one in a spot.
pub fn mark_misses(brush: &Brush, sheet: &dyn Sheet, rect_of: impl Fn(Place) -> Rect) {
    const SPOT: f32 = 6.0;
    let area = brush.painter.clip_rect();
    let columns = (area.width() / SPOT) as usize + 1;
    let mut is_marked = vec![false; columns * ((area.height() / SPOT) as usize + 1)];
    for rect in sheet.misses().map(rect_of).filter(|rect| area.contains(rect.center())) {
        let spot = (rect.center() - area.min) / SPOT;
        if !std::mem::replace(&mut is_marked[spot.y as usize * columns + spot.x as usize], true) {
            cross(brush, rect);
        }
    }
}

/// `is_shaded` says whether [`token`] draws the cells.
pub fn keys(scene: &Scene, is_shaded: bool) -> Vec<Key> {
    let mut keys = legend::outcomes(scene);
    let Some(sheet) = scene.sheet() else { return keys };
    match (&mut keys[..], sheet.numbers()) {
        ([scale @ Key::Scale(..), ..], Some(numbers)) => {
            let [least, greatest] = numbers.extent.unwrap_or_default().map(i64::unsigned_abs);
            *scale = Key::Scale(least.max(greatest), numbers.name);
        }
        ([win @ Key::Token(Seen::WIN, _), ..], Some(_)) if is_shaded && !scene.conceals() => {
            *win = Key::Band(Seen::WIN, "wins; the stronger the blue, the larger the number");
        }
        ([Key::Token(Seen::WIN, wins), Key::Token(_, loses), ..], _) if sheet.is_of_games() => {
            (*wins, *loses) = ("a win for the first player", "a loss");
        }
        _ => {}
    }

    keys
}
