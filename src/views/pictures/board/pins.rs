//! Rows of pins to knock down or to cut. Heaps too large for that are bars.

use super::Open;
use crate::game::{Cuts, MoveName};
use crate::model::Scene;
use crate::model::play::Record;
use crate::text::prose::{capitalized, counted, grouped};
use crate::views::kit::brush::Brush;
use crate::views::kit::{readout, widgets};
use eframe::egui::{self, Align2, Rect, Response, Sense, Stroke, Ui, pos2, vec2};
use std::collections::BTreeSet;

/// The most in one line, and the most lines.
const LINE: u64 = 30;
const MOST_LINES: u64 = 9;

/// The pins of one heap, where they stand.
#[derive(Clone, Copy)]
struct Group {
    /// Which of the start's heaps it comes from, and where in that.
    row: usize,
    offset: u64,
    count: u64,
}

/// In the order of the position's heaps.
fn groups(record: &Record) -> Vec<Group> {
    let mut groups: Vec<Group> =
        record.positions[0].0.iter().enumerate().map(|(row, &count)| Group { row, offset: 0, count }).collect();
    for MoveName { part, number, piece } in record.moves.iter().map(|via| via.name) {
        let whole = groups[part];
        let pieces = [
            Group { count: piece, ..whole },
            Group { offset: whole.offset + piece + number, count: whole.count - piece - number, ..whole },
        ];
        groups.splice(part..=part, pieces.into_iter().filter(|piece| piece.count > 0));
    }
    groups
}

/// The amount that a click takes, of those that can be taken now.
fn amount_ui(ui: &mut Ui, scene: &Scene) -> Option<u64> {
    let code = scene.game.offers.octal.as_ref()?;
    let amounts: BTreeSet<u64> =
        scene.play.position().0.iter().flat_map(|&heap| Cuts::all(code, heap)).map(|cuts| cuts.amount).collect();
    let id = egui::Id::unique("amount of pins");
    let mut amount =
        ui.data(|data| data.get_temp(id)).filter(|amount| amounts.contains(amount)).or(amounts.first().copied());
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(ui.spacing().interact_size.y);
        let name = |amount: u64| if amount == 0 { "Cut".into() } else { format!("Take {amount}") };
        let picked = widgets::pick_ui(ui, amount?, amounts.iter().map(|&amount| (amount, name(amount))));
        if let Some(picked) = picked {
            ui.data_mut(|data| data.insert_temp(id, picked));
            amount = Some(picked);
        }
        Some(ui.label(widgets::faint(ui, "Then click where.")))
    });
    amount
}

/// Tells of the move under the pointer, and returns it if it is legal.
fn offer(scene: &Scene, open: Open<'_>, response: &Response, name: MoveName) -> Option<MoveName> {
    let via = open.0?.move_named(name);
    let refusal = || {
        if name.number == 0 {
            "The rules allow no cut there".into()
        } else {
            format!("The rules do not let you take {} there", name.number)
        }
    };
    readout::show(response, via.as_ref().map_or_else(refusal, |via| capitalized(&scene.words().tell(via))));
    via.map(|via| via.name)
}

pub fn pins_ui(ui: &mut Ui, scene: &Scene, open: Open<'_>) -> Option<MoveName> {
    let amount = amount_ui(ui, scene);
    let start = &scene.game.start.0;
    let lines_of = |heap: u64| heap.div_ceil(LINE).max(1);
    let lines = start.iter().fold(0, |lines: u64, &heap| lines.saturating_add(lines_of(heap)));
    if lines > MOST_LINES {
        return bars_ui(ui, scene, open, amount);
    }
    let room = ui.available_rect_before_wrap();
    let columns = start.iter().copied().max().unwrap_or_default().clamp(1, LINE);
    let pitch = (room.width() / columns as f32).min(room.height() / lines as f32 / 1.4).min(76.0);
    let corner = room.center() - vec2(columns as f32, lines as f32 * 1.4) * pitch / 2.0;
    let slot = |row: usize, place: u64| {
        let line = start[..row].iter().map(|&heap| lines_of(heap)).sum::<u64>() + place / LINE;
        Rect::from_min_size(
            corner + vec2((place % LINE) as f32, line as f32 * 1.4 + 0.1) * pitch,
            vec2(pitch, pitch * 1.2),
        )
    };
    let response = ui.interact(room, ui.scope_id().with("pins"), Sense::CLICK);
    let groups = groups(&scene.play.current);
    let pointed = readout::pointer(&response).zip(amount).and_then(|(pointer, amount)| {
        let mut pins =
            groups.iter().enumerate().flat_map(|(part, group)| (0..group.count).map(move |pin| (part, group, pin)));
        let (part, group, pin) = pins.find(|(_, group, pin)| slot(group.row, group.offset + pin).contains(pointer))?;
        // A cut goes to the nearer side of the pin.
        let piece = if amount == 0 {
            pin + u64::from(pointer.x > slot(group.row, group.offset + pin).center().x)
        } else {
            pin.min(group.count.saturating_sub(amount))
        };
        offer(scene, open, &response, MoveName { part, number: amount, piece })
    });

    let brush = Brush::new(ui, room);
    let palette = brush.palette;
    for (row, &heap) in start.iter().enumerate() {
        (0..heap).for_each(|place| {
            brush.painter.circle_stroke(slot(row, place).center(), pitch * 0.14, Stroke::new(1.5, palette.rule));
        });
    }
    for (part, group) in groups.iter().enumerate() {
        let pointed = pointed.filter(|name| name.part == part);
        for pin in 0..group.count {
            let rect = slot(group.row, group.offset + pin);
            // The pins of a heap stand on one tray, with a gap at each end.
            let gap = |is_end: bool| if is_end { pitch * 0.09 } else { -0.3 };
            brush.painter.rect_filled(
                Rect::from_x_y_ranges(
                    rect.left() + gap(pin == 0)..=rect.right() - gap(pin + 1 == group.count),
                    rect.y_range(),
                ),
                0.0,
                palette.raised,
            );
            let is_hit = pointed.is_some_and(|name| (name.piece..name.piece + name.number).contains(&pin));
            let (fill, outline) = if is_hit {
                (palette.accent_wash, Stroke::new(3.0, palette.accent))
            } else {
                (palette.faint, Stroke::new(1.5, palette.ink))
            };
            brush.painter.circle(rect.center(), pitch * 0.33, fill, outline);
        }
        if let Some(cut) =
            pointed.filter(|name| name.number == 0).map(|name| slot(group.row, group.offset + name.piece))
        {
            brush.painter.vline(cut.left(), cut.y_range().expand(5.0), Stroke::new(4.0, palette.accent));
        }
    }
    if response.clicked() { pointed } else { None }
}

/// A bar is cut where it is clicked, as nearly as the screen allows.
fn bars_ui(ui: &mut Ui, scene: &Scene, open: Open<'_>, amount: Option<u64>) -> Option<MoveName> {
    let mut chosen = None;
    let heaps = &scene.play.position().0;
    egui::ScrollArea::vertical().auto_shrink(false).show_rows(ui, 44.0, heaps.len(), |ui, parts| {
        for part in parts {
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 44.0), Sense::CLICK);
            let brush = Brush::new(ui, rect.expand(3.0));
            brush.painter.rect_filled(rect, 8.0, brush.palette.raised);
            let label = if heaps[part] < 1_000 { counted(heaps[part], "stone") } else { grouped(heaps[part]) };
            brush.heavy(rect.center(), Align2::CENTER_CENTER, &label, 20.0, brush.palette.ink);
            let Some((pointer, amount)) = readout::pointer(&response).zip(amount) else { continue };
            let left = heaps[part].saturating_sub(amount);
            let share = ((pointer.x - rect.left() - 6.0) / (rect.width() - 12.0)).clamp(0.0, 1.0);
            let pointed = offer(
                scene,
                open,
                &response,
                MoveName { part, number: amount, piece: ((left as f64 * f64::from(share)).round() as u64).min(left) },
            );
            if pointed.is_some() {
                brush.painter.line_segment(
                    [pos2(pointer.x, rect.top()), pos2(pointer.x, rect.bottom())],
                    Stroke::new(4.0, brush.palette.accent),
                );
            }
            if response.clicked() {
                chosen = chosen.or(pointed);
            }
        }
    });
    chosen
}
