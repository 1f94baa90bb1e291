//! A played game, move by move, with the wins that were thrown away and its path on the pattern.

use crate::explain::leads;
use crate::explain::review::Judgement;
use crate::model::play::Mover;
use crate::model::{Action, Scene, review};
use crate::text::prose::{grouped, signed};
use crate::views::kit::brush::Brush;
use crate::views::kit::{legend, theme, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, RichText, Ui};

pub(super) const DRAWING: Drawing = Drawing {
    draw: review_ui,
    controls: super::no_controls,
    caption: review::sentence,
    legend: |scene| {
        if scene.game.is_scored() {
            vec![legend::Key::Scale(
                scene.largest_lead(),
                "in the list, the lead that the player to move can still gain",
            )]
        } else {
            legend::with_moves(scene)
        }
    },
};

fn review_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let record = scene.play.reviewed();
    if record.moves.is_empty() {
        return widgets::notice_ui(ui, "No move has been played yet.");
    }
    let area = ui.max_rect();
    // A set's chips need the whole width, so there the path stands above the list.
    let (list, pattern, size) = if scene.game.offers.sets.is_some() {
        let (pattern, list) = area.split_top_bottom_at_fraction(0.44);
        (list, pattern, 17.0)
    } else if widgets::is_slim(ui) {
        let (pattern, list) = area.split_top_bottom_at_fraction(0.6);
        (list, pattern, 15.0)
    } else {
        let (list, pattern) = area.split_left_right_at_x(
            area.left() + (area.width() * 0.36).min(360.0) * if scene.game.is_scored() { 1.3 } else { 1.0 },
        );
        (list, pattern, 15.0)
    };
    egui::ScrollArea::vertical().auto_shrink(false).show(
        &mut ui.new_child(egui::UiBuilder::new().max_rect(list)),
        |ui| {
            for turn in 0..record.positions.len() {
                ui.horizontal(|ui| turn_ui(ui, canvas, turn, size));
            }
        },
    );
    let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(pattern));
    if scene.game.line().is_some() {
        super::sheets::plot::plot_ui(ui, canvas, Some(record));
    } else if scene.game.offers.parts.is_some() {
        super::sheets::grid::grid_ui(ui, canvas, &record.positions);
    } else if scene.game.is_scored() {
        super::outlook::paint(&Brush::new(ui, pattern), pattern, scene, record);
    } else {
        super::path::paint(&Brush::new(ui, pattern), pattern, scene, record);
    }
}

fn turn_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, turn: usize, size: f32) {
    let scene = canvas.scene;
    let position = &scene.play.reviewed().positions[turn];
    let mut label = scene.words().label(position);
    if let Some(pool) = scene.pool(position) {
        let width = (pool.max as f32 * size * 1.9).min(ui.max_rect().width() * 0.45);
        let (rect, _) = ui.allocate_exact_size(egui::vec2(width, size * 1.6), egui::Sense::hover());
        super::sets::chips(&Brush::new(ui, rect), rect, &pool);
        label = format!("{} to go", pool.remaining);
    }
    if widgets::token_ui(ui, scene.seen(position), &widgets::short_label(&label, position, 16), size * 1.8).clicked() {
        canvas.act(Action::Select(position.clone()));
    }
    let text = what_happened(scene, turn);
    let text = match review::judgement(scene, turn) {
        Some(thrown @ (Judgement::ThrewWin(_) | Judgement::ThrewDraw(_))) => {
            let lost = if matches!(thrown, Judgement::ThrewWin(_)) { "win" } else { "draw" };
            RichText::new(format!("{text} ✗ the {lost} is gone"))
                .font(theme::bold(size))
                .color(theme::palette(ui).error)
        }
        Some(Judgement::Cost(points, better)) => {
            let best = i128::from(scene.seen(position).points().unwrap_or_default());
            let told = format!(
                "{text} ✗ from {} to {} costs {}; {} was best",
                signed(best),
                signed(best - *points as i128),
                grouped(*points),
                scene.words().tell(better)
            );
            RichText::new(told).font(theme::bold(size)).color(theme::palette(ui).error)
        }
        Some(Judgement::Sound) if scene.game.is_scored() => RichText::new(format!("{text} ✓ cost 0")).size(size),
        Some(Judgement::Unknown) => RichText::new(format!("{text} (not judged)")).size(size),
        Some(Judgement::Sound) | None => RichText::new(text).size(size),
    };
    ui.add(egui::Label::new(text).wrap());
}

fn what_happened(scene: &Scene, turn: usize) -> String {
    let record = scene.play.reviewed();
    let name = scene.play.name_at(record, turn);
    match (record.moves.get(turn), record.result) {
        (Some(via), _) => {
            let guess = if record.movers[turn] == Mover::Guesser { ", a guess" } else { "" };
            let words = scene.words();
            let made = record.positions.get(turn + 1).filter(|_| scene.counts_up());
            let made = made.map(|sum| format!(", to {}", words.label(sum))).unwrap_or_default();
            format!("{}. {name}: {}{made}{guess}", turn + 1, words.tell(via))
        }
        (None, Some(_)) if scene.game.is_scored() => {
            let [first, second] = [0, 1].map(|side| scene.play.name_in(record, side));
            format!("{first} against {second}: {}", leads::totals(record.points()))
        }
        (None, Some(Some(winner))) => format!("{} won", scene.play.name_in(record, winner)),
        (None, Some(None)) => "Nobody won".into(),
        (None, None) => format!("{name} to move"),
    }
}
