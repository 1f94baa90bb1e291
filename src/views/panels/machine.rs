//! The stepper's side panel: the running code, its variables, the stack and the memo.

use crate::explain::listing::{CodeLine, Listing, Mark};
use crate::explain::trace::lines::RunLine;
use crate::game::Pool;
use crate::judge::Watched;
use crate::model::pictures::search::Search;
use crate::model::pictures::watch;
use crate::model::{Scene, Side};
use crate::text::prose::{grouped, shortened};
use crate::views::kit::brush::{Brush, code_em};
use crate::views::kit::{theme, widgets};
use crate::views::pictures::listing;
use crate::views::{Canvas, Medium};
use eframe::egui::{self, Align2, Rect, RichText, Sense, Ui, vec2};

/// The size of code in a presentation, where the lines are not too long for it.
const LARGE: f32 = 20.0;
/// In the mask's table: the numbers in a row, and in all.
const BITS_IN_A_ROW: u64 = 12;
const MOST_BITS: u64 = 36;
/// The height of a row of the stack or the memo, as a multiple of the size of its text.
const ROW: f32 = 1.45;

pub fn machine_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    if scene.step().is_none() {
        return;
    }
    ui.spacing_mut().item_spacing.y = 5.0;
    if let Some((watched, step)) = watch::shown(scene).zip(scene.step()) {
        return solution_ui(ui, watched, step, canvas.is_presented);
    }
    let line = scene.current_line().map(|(line, _)| line);
    if let Some(program) = scene.computed.shown::<Listing>() {
        if !canvas.is_presented && canvas.medium == Medium::Window {
            ui.horizontal(|ui| listing::language_ui(ui, canvas));
        }
        code_ui(ui, &program.lines, line.as_ref().map(|line| line.mark), scene.running_side(), canvas.is_presented);
    }
    if scene.listing_is_skipped() {
        ui.label(widgets::faint(ui, "Nobody can win, and the program sees that before it gets to these lines."));
    }
    let size = if canvas.is_presented { 18.0 } else { 15.0 };
    if let Some(line) = &line {
        variables_ui(ui, scene, line, size);
    }
    if let Some(search) = Search::stepped(scene) {
        ui.spacing_mut().item_spacing.y = 2.0;
        ui.spacing_mut().interact_size.y = size * ROW;
        let rows = ((ui.available_height() - 30.0) / (size * ROW + 2.0)).max(1.0) as usize;
        if scene.tree().is_some() {
            return stack_ui(ui, scene, &search, rows, size);
        }
        ui.columns(2, |columns| {
            stack_ui(&mut columns[0], scene, &search, rows, size);
            memo_ui(&mut columns[1], scene, &search, rows, size);
        });
    } else if let Some(listings) = scene.game.offers.listings.as_ref()
        && !canvas.is_presented
    {
        ui.separator();
        listings.recurrence.iter().for_each(|line| drop(ui.label(line)));
    }
}

/// The same for a student's own lines, with what they have printed.
fn solution_ui(ui: &mut Ui, watched: &Watched, step: usize, is_presented: bool) {
    let (recording, palette) = (&watched.recording, theme::palette(ui));
    let own = &recording.steps[step];
    let ran = || recording.steps.iter().map(|step| step.line as usize);
    let (first, last) = (ran().min().unwrap_or(1), ran().max().unwrap_or(1).min(watched.lines.len()));
    let plain = |code: &String| CodeLine { code: code.clone(), marks: Vec::new() };
    let lines = narrowed(&watched.lines[first - 1..last].iter().map(plain).collect::<Vec<_>>(), true);
    let size = if is_presented { 18.0 } else { 14.0 };
    let room = (((ui.available_width() - 16.0) / (size * code_em(ui))) as usize).max(20);
    let numbered = lines.iter().zip(first..).flat_map(|(line, number)| {
        let mark = if number == own.line as usize { Mark::Begin } else { Mark::Loop };
        wrapped(&format!("{number:>2} {}", line.code), room)
            .into_iter()
            .map(move |code| CodeLine { code, marks: vec![mark] })
    });
    code_ui(ui, &numbered.collect::<Vec<_>>(), Some(Mark::Begin), None, false);
    let as_code = |text: String, colour| RichText::new(text).monospace().size(size).color(colour);
    egui::ScrollArea::vertical().id_salt("state").auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(size, 2.0);
        ui.spacing_mut().interact_size.y = size * ROW;

        ui.horizontal_wrapped(|ui| {
            for (name, value) in &own.variables {
                ui.add(
                    egui::Label::new(as_code(shortened(&format!("{name} = {value}"), room - 1), palette.accent))
                        .extend(),
                );
            }
        });
        let earlier = recording.steps[..step].iter().rev().flat_map(|step| step.printed.lines().rev());
        let mut printed: Vec<(&str, bool)> = own
            .printed
            .lines()
            .rev()
            .map(|line| (line, true))
            .chain(earlier.map(|line| (line, false)))
            .take(4)
            .collect();
        printed.reverse();
        if !printed.is_empty() {
            ui.label(widgets::strong("Printed"));
        }
        for (line, is_now) in printed {
            ui.add(
                egui::Label::new(as_code(line.into(), if is_now { palette.accent } else { palette.faint })).truncate(),
            );
        }
        ui.label(widgets::strong(format!("Stack: {} deep", grouped(u64::from(recording.call(own.call).depth) + 1))));
        for call in recording.callers_from(own.call).take(40) {
            ui.add(
                egui::Label::new(as_code(
                    recording.call(call).written(),
                    if call == own.call { palette.accent } else { palette.ink },
                ))
                .truncate(),
            );
        }
    });
}

/// A long line in pieces of at most so many letters, broken at spaces where there are any.
fn wrapped(line: &str, room: usize) -> Vec<String> {
    let mut pieces = vec![String::new()];
    for word in line.split_inclusive(' ') {
        if pieces.last().is_some_and(|piece| piece.chars().count() + word.trim_end().chars().count() > room) {
            pieces.push("         ".into());
        }
        pieces.last_mut().into_iter().for_each(|piece| *piece = shortened(&format!("{piece}{word}"), room + 1));
    }
    pieces
}

/// The running function; or where that would be small, the lines around the one that is lit.
fn code_ui(ui: &mut Ui, lines: &[CodeLine], lit: Option<Mark>, side: Option<Side>, is_presented: bool) {
    let is_marked = |line: &CodeLine| !line.marks.is_empty();
    let first = lines.iter().position(is_marked).unwrap_or_default();
    let last = lines.iter().rposition(is_marked).unwrap_or_default();
    let mut running = narrowed(&lines[first..=last], is_presented);
    if let Some(side) = side {
        // MAX's function and MIN's have the same marks.
        let second = running.iter().rposition(|line| line.marks.contains(&Mark::Begin)).unwrap_or_default();
        let (of_max, of_min) = running.split_at_mut(second);
        if side == Side::Max { of_min } else { of_max }.iter_mut().for_each(|line| line.marks.clear());
    }
    let widest = running.iter().map(|line| line.code.chars().count()).max().unwrap_or(1) as f32;
    let height = ui.available_height()
        * if side.is_some() {
            0.72
        } else if is_presented {
            0.46
        } else {
            0.5
        };
    let size =
        if is_presented && side.is_none() { LARGE } else { (height / (running.len() as f32 * 1.3)).clamp(13.0, 18.0) };
    let size = size.min((ui.available_width() - 14.0) / (widest * code_em(ui))).max(10.0).floor();
    let rows = ((height / (size * 1.3)) as usize).max(3).min(running.len());
    let at = running.iter().position(|line| lit.is_some_and(|lit| line.marks.contains(&lit))).unwrap_or_default();
    // The window moves by half its height, so that the eye can keep its place.
    let stride = (rows / 2).max(1);
    let top = (at.saturating_sub(1) / stride * stride).min(running.len() - rows);
    let frame = egui::Frame::new().fill(theme::palette(ui).paper).corner_radius(6).inner_margin(vec2(0.0, 4.0));
    frame.show(ui, |ui| listing::code_ui(ui, &running[top..top + rows], size, lit));
}

/// Without the indentation that all lines share; `further` also halves the rest.
fn narrowed(lines: &[CodeLine], further: bool) -> Vec<CodeLine> {
    let indent = |line: &CodeLine| line.code.len() - line.code.trim_start().len();
    let shared = lines.iter().filter(|line| !line.code.is_empty()).map(indent).min().unwrap_or_default();
    let narrow = |line: &CodeLine| {
        let spaces = indent(line).saturating_sub(shared) / if further { 2 } else { 1 };
        CodeLine { code: " ".repeat(spaces) + line.code.trim_start(), marks: line.marks.clone() }
    };
    lines.iter().map(narrow).collect()
}

fn variables_ui(ui: &mut Ui, scene: &Scene, line: &RunLine, size: f32) {
    let mut variables = scene.variables(line);
    // The table below shows the masks.
    variables.retain(|(name, _)| name != "used" && name != "bit");
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(size * 1.4);
        ui.spacing_mut().item_spacing.x = size;
        for (name, value) in variables {
            let is_python = scene.choices.code.language == crate::explain::listing::Language::Python;
            let value = if is_python { value } else { value.to_lowercase() };
            let text =
                RichText::new(format!("{name} = {value}")).monospace().size(size).color(theme::palette(ui).accent);
            ui.add(egui::Label::new(text).extend());
        }
    });
    if let Some(pool) = scene.pool(&scene.focus()) {
        masks_ui(ui, &pool, line.bit, size);
    }
}

/// Each number over its bit of `used`, the highest first as bits are written. `bit` is boxed.
fn masks_ui(ui: &mut Ui, pool: &Pool, bit: Option<u64>, size: f32) {
    let shown = pool.max.min(MOST_BITS);
    let rows = shown.div_ceil(BITS_IN_A_ROW);
    let columns = shown.div_ceil(rows);
    // Several rows have no room for `bit` in full.
    let names: &[&str] = if rows == 1 { &["number", "used", "bit"] } else { &["number", "used"] };
    let height = size * 1.2;
    for row in (0..rows).rev() {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), height * names.len() as f32), Sense::hover());
        let brush = Brush::new(ui, rect.expand(4.0));
        let palette = brush.palette;
        let width = ((rect.width() - 66.0) / columns as f32).min(size * 2.2);
        for (line, name) in names.iter().enumerate().take(2 + usize::from(bit.is_some())) {
            let at = rect.min + vec2(0.0, (line as f32 + 0.5) * height);
            brush.text(at, Align2::LEFT_CENTER, name, 15.0, palette.faint);
        }
        for number in row * columns + 1..=((row + 1) * columns).min(shown) {
            let left = 64.0 + ((row + 1) * columns - number) as f32 * width;
            let cell = |line: f32| Rect::from_min_size(rect.min + vec2(left, line * height), vec2(width - 2.0, height));
            let is_used = pool.used.contains(&number);
            let digit = |line: f32, is_set: bool, lit| {
                brush.fitted(cell(line), if is_set { "1" } else { "0" }, size, if is_set { lit } else { palette.faint })
            };
            let (fill, ink) = if is_used { (palette.ink, palette.paper) } else { (palette.raised, palette.faint) };
            brush.painter.rect_filled(cell(0.0), 5.0, fill);
            brush.fitted(cell(0.0), &number.to_string(), size * 0.9, ink);
            digit(1.0, is_used, palette.ink);
            if bit.is_some() && rows == 1 {
                digit(2.0, bit == Some(number), palette.accent);
            }
            if bit == Some(number) {
                brush.outline(cell(0.0).with_max_y(rect.bottom()), 2.0, palette.accent);
            }
        }
    }
    if shown < pool.max {
        ui.label(widgets::faint(ui, format!("These are the lowest {shown} of {} bits.", grouped(pool.max))));
    }
}

fn stack_ui(ui: &mut Ui, scene: &Scene, search: &Search<'_>, rows: usize, size: f32) {
    let (palette, depth) = (theme::palette(ui), search.depth());
    let function = scene.game.offers.listings.as_ref().map_or("value", |listings| listings.function);

    ui.label(widgets::strong(format!("Stack: {} deep", grouped(depth as u64))));
    for (index, (position, side, window)) in search.stack().take(rows).enumerate() {
        let function = side.map_or(function.into(), |side| side.name().to_lowercase() + "_value");
        let window = window.map(|window| format!(", {}", side.unwrap_or(Side::Max).ends_of(window).join(", ")));
        let argument = match scene.tree() {
            Some(tree) => shortened(&tree.written(position.first() as usize).replace(',', ", "), 20),
            None => widgets::short_label(&scene.words().spelling(position), position, 20),
        };
        let call = format!("{function}({argument}{})", window.unwrap_or_default());
        let text = RichText::new(if index + 1 == rows && depth > rows { "…" } else { &call });
        let text = text.monospace().size(size - 1.0).color(if index == 0 { palette.accent } else { palette.ink });
        ui.horizontal(|ui| ui.add(egui::Label::new(text).truncate()));
    }
}

fn memo_ui(ui: &mut Ui, scene: &Scene, search: &Search<'_>, rows: usize, size: f32) {
    let (length, hit) = (search.memo_length(), search.entry_hit());
    let state = if scene.search_options().memo { grouped(length as u64) } else { "off".into() };
    ui.label(widgets::strong(format!("Memo: {state}")).size(theme::BODY));
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 3.0;
        let bottom = ui.cursor().top() + (rows - 1) as f32 * (size * ROW + 2.0);
        // The entry that was hit comes first, however long ago it was made.
        for index in hit.into_iter().chain((0..length).rev().filter(|&index| Some(index) != hit)) {
            let (position, seen) = search.memo_entry(index);
            let name = widgets::short_label(&scene.words().label(&position), &position, 20);
            let fits_the_row =
                ui.available_size_before_wrap().x >= widgets::token_width(ui, seen, &name, size * ROW) + 8.0;
            let top = ui.cursor().top();
            if top > bottom + 1.0 || (top + 1.0 >= bottom && !fits_the_row) {
                break;
            }
            let token = widgets::token_ui(ui, seen, &name, size * ROW);
            if Some(index) == hit {
                Brush::new(ui, token.rect.expand(6.0)).select(token.rect);
                ui.label(widgets::strong(" ↺ hit ").color(theme::palette(ui).accent));
            }
        }
    });
}
