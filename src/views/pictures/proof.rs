//! Why the pattern is believed: the argument, and the two equal windows or the trap.

use crate::explain::pattern::{Pattern, Windows};
use crate::game::{Cycle, Position, Test};
use crate::model::{Action, Choice, Picture, Scene};
use crate::text::prose::grouped;
use crate::views::PLAIN;
use crate::views::kit::brush::Brush;
use crate::views::kit::camera::Ruler;
use crate::views::kit::{legend, strip, theme, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Align2, Rect, RichText, Sense, Ui, vec2};

pub(super) const DRAWING: Drawing = Drawing { draw: proof_ui, controls: controls_ui, caption, legend, ..PLAIN };

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if canvas.scene.game.offers.pairing.is_some() {
        let pages = [(false, "1. The plain reason"), (true, "2. The general argument")];
        widgets::choice_ui(ui, canvas, canvas.scene.choices.general_proof, pages, Choice::GeneralProof);
    }
    let Some(trap) = canvas.scene.pattern().and_then(|pattern| pattern.detail.trap.clone()) else { return };
    if ui.button("Show the trap").clicked() {
        canvas.choose(Choice::FoldWidth(trap.rule.period as u64));
        canvas.actions.extend([Action::Show(Picture::Fold), Action::GoTo(trap.breaks_at)]);
    }
}

fn shown_pairing(scene: &Scene) -> Option<&crate::game::Pairing> {
    if scene.choices.general_proof { None } else { scene.game.offers.pairing.as_ref() }
}

fn legend(scene: &Scene) -> Vec<legend::Key> {
    if shown_pairing(scene).is_some() { Vec::new() } else { legend::values(scene) }
}

fn caption(scene: &Scene) -> String {
    if shown_pairing(scene).is_some() {
        return "Each bar is one round: their move, and your answer.".into();
    }
    let sentence = |pattern: &Pattern| {
        if scene.game.offers.heaps.is_some() {
            return format!(
                "G(n) is the Grundy value of a heap of n. They were computed up to {}.",
                grouped(pattern.checked_to)
            );
        }
        let reach = if scene.counts_up() {
            "back from the target".into()
        } else {
            format!("up to {}", grouped(pattern.checked_to))
        };
        format!("Found in the values computed {reach}. {}", pattern.detail.of_grundy)
    };
    scene.pattern().map(sentence).unwrap_or_default()
}

fn proof_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let Some(pattern) = scene.pattern() else {
        return widgets::waiting_ui(ui, scene);
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.scroll_with_delta(vec2(0.0, -60.0 * canvas.camera.requests.nudge[1] as f32));
        if let Some(pairing) = shown_pairing(scene) {
            return super::pairing::pairing_ui(ui, scene, pairing);
        }
        match &scene.game.offers.heaps {
            Some(heaps) => grundy_values_ui(ui, scene, pattern, heaps.window()),
            None => evidence_ui(ui, scene, pattern),
        }
        ui.add_space(6.0);
        argument_ui(ui, &pattern.detail.argument);
    });
}

fn argument_ui(ui: &mut Ui, steps: &[String]) {
    let size = if steps.iter().map(String::len).sum::<usize>() < 520 { 20.0 } else { 17.0 };
    for (number, step) in (1..).zip(steps) {
        ui.horizontal_top(|ui| {
            ui.label(RichText::new(format!("{number}. ")).font(theme::bold(size)).color(theme::palette(ui).accent));
            ui.add(egui::Label::new(RichText::new(step).size(size)).wrap());
        });
    }
}

fn evidence_ui(ui: &mut Ui, scene: &Scene, pattern: &Pattern) {
    let first = scene.axis().first;
    match (pattern.detail.windows, &pattern.detail.trap) {
        (Some(Windows { start, period, length }), _) => {
            // Each window is shown with what it forces to be the same: the outcomes next further from the end.
            let forced = (length / 2).clamp(16u64.saturating_sub(length).max(2), length.max(15));
            let room = if scene.counts_up() { scene.axis().top - (start + period) } else { u64::MAX };
            let beyond = (length + forced - 1).min(room);
            let lowest_number =
                |rank: u64, more: u64| scene.counting().flip(rank).min(scene.counting().flip(rank + more));
            for rank in [start, start + period] {
                let window = lowest_number(rank, length - 1);
                let title = format!("the window at {}, and what it forces", grouped(window));
                stretch_ui(ui, scene, lowest_number(rank, beyond), beyond + 1, Some((window, length)), &title);
            }
        }
        (_, Some(trap)) => {
            let from = trap.breaks_at.saturating_sub(26).max(first);
            let title = format!("the rule breaks at {}", trap.breaks_at);
            stretch_ui(ui, scene, from, trap.breaks_at + 3 - from, Some((trap.breaks_at, 1)), &title);
        }
        _ => {
            let count = scene.axis().last_game.map_or(20, |last| last.saturating_add(2).min(200));
            let count = if scene.counts_up() { scene.axis().top.min(29) + 1 } else { count };
            stretch_ui(ui, scene, first, count, None, &format!("the outcomes from {first} to {}", first + count - 1));
        }
    }
}

/// `count` positions from `from`, with some of them boxed.
fn stretch_ui(ui: &mut Ui, scene: &Scene, from: u64, count: u64, boxed: Option<(u64, u64)>, title: &str) {
    let (rect, _) = ui.allocate_exact_size(
        vec2(ui.available_width(), (ui.clip_rect().height() * 0.22).clamp(70.0, 100.0)),
        Sense::hover(),
    );
    let brush = Brush::new(ui, rect);
    let band = rect.with_min_y(rect.top() + 26.0).shrink(5.0);
    let all = from..=from + (count - 1);
    let ruler = Ruler::fitting(&all, band.width());
    let span = |first: u64, last: u64| {
        Rect::from_x_y_ranges(
            band.left() + ruler.start_of(first)..=band.left() + ruler.point(last, 1.0),
            band.y_range(),
        )
    };
    brush.text(rect.left_top() + vec2(4.0, 2.0), Align2::LEFT_TOP, title, 16.0, brush.palette.faint);
    if ruler.scale >= 12.0 {
        all.for_each(|n| {
            brush.labelled_token(span(n, n).shrink(ruler.scale as f32 * 0.05), scene.seen_on_axis(n), &grouped(n))
        });
    } else {
        strip::paint(&brush, band, ruler, None, &all, |first, last| scene.sheet()?.tally(first, last));
    }
    if let Some((first, length)) = boxed {
        brush.select(span(first, first + (length - 1)));
    }
}

/// The stretches that the Guy-Smith test compared; or how far a period was looked for.
fn grundy_values_ui(ui: &mut Ui, scene: &Scene, pattern: &Pattern, window: Option<usize>) {
    let widest = pattern.checked_to;
    let cycle = pattern.grundy_starts_at.zip(pattern.grundy_period).map(|(start, period)| Cycle { start, period });
    let Some(Test { first, last, period, .. }) = cycle.zip(window).map(|(cycle, window)| Test::of(cycle, window))
    else {
        return heaps_ui(ui, scene, "G(n)", [0, widest], widest);
    };
    heaps_ui(ui, scene, "G(n)", [first, last], widest);
    heaps_ui(ui, scene, &format!("G(n + {})", grouped(period)), [first + period, last + period], widest);
}

/// Each heap over its value. The middle of a long stretch is left out.
fn heaps_ui(ui: &mut Ui, scene: &Scene, name: &str, [first, last]: [u64; 2], widest: u64) {
    let left = if widgets::is_slim(ui) { 90.0 } else { 130.0 };
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::hover());
    let brush = Brush::new(ui, rect);
    brush.fitted(Rect::from_min_size(rect.min, vec2(left - 8.0, rect.height())), name, 18.0, brush.palette.ink);
    let pitch = (brush.ems(&grouped(widest)) * 14.0 + 14.0).max(44.0);
    let room = (((rect.width() - left) / pitch) as u64).max(4);
    for place in 0..room.min(last - first + 1) {
        let token = Rect::from_min_size(rect.min + vec2(left + place as f32 * pitch, 0.0), vec2(pitch, rect.height()))
            .shrink(2.0);
        let heap = if place < room * 2 / 3 || last - first < room { first + place } else { last - (room - 1 - place) };
        if last - first >= room && place == room * 2 / 3 {
            brush.heavy(token.center(), Align2::CENTER_CENTER, "…", 20.0, brush.palette.faint);
        } else {
            brush.labelled_token(token, scene.seen_in_full(&Position::number(heap)), &grouped(heap));
        }
    }
}
