//! One file a picture, or a family of pictures that are drawn alike.

mod binary;
mod board;
mod cells;
mod cost;
mod grid;
mod heaps;
mod layers;
pub mod listing;
mod mine;
mod outlook;
mod pairing;
mod parts;
mod path;
mod plot;
mod proof;
mod review;
mod rows;
pub mod sets;
mod starts;
pub mod tree;
mod triangle;

use super::{Canvas, Drawing};
use crate::game::Position;
use crate::model::{Action, Picture, Scene, Seen};
use crate::text::prose::{capitalized, grouped};
use eframe::egui::{Id, Ui};

pub(super) fn drawing(picture: Picture) -> Drawing {
    match picture {
        Picture::Plot => plot::DRAWING,
        Picture::Grid | Picture::HeapCells => grid::DRAWING,
        Picture::StartsGrid | Picture::StartsPlot | Picture::StartsFold => starts::DRAWING,
        Picture::Triangle => triangle::DRAWING,
        Picture::HeapsPlot => heaps::plot::DRAWING,
        Picture::HeapsFold => heaps::fold::DRAWING,
        Picture::HeapsProof => heaps::proof::DRAWING,
        Picture::Parts => parts::DRAWING,
        Picture::Layers => layers::DRAWING,
        Picture::Binary => binary::DRAWING,
        Picture::Fold | Picture::CountUp | Picture::Cells => cells::DRAWING,
        Picture::Map | Picture::Compare => rows::DRAWING,
        Picture::Proof => proof::DRAWING,
        Picture::Memo | Picture::AllSets | Picture::Twins => sets::DRAWING,
        Picture::Search | Picture::Graph | Picture::Strategy => tree::DRAWING,
        Picture::Listing => listing::DRAWING,
        Picture::Mine => mine::DRAWING,
        Picture::Cost => cost::DRAWING,
        Picture::Board => board::DRAWING,
        Picture::Review => review::DRAWING,
    }
}

fn no_controls(_: &mut Ui, _: &mut Canvas<'_>) {}

/// A field that jumps to a point of the axis.
fn go_to_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let read = |text: &str| {
        let n = crate::text::read_number(text)?;
        scene.check_on_axis(n)?;
        Ok(n)
    };
    if let Some(n) = super::kit::widgets::checked_entry_ui(
        ui,
        Id::unique(super::panels::GO_TO_FIELD),
        "Go to position",
        "Go to…",
        76.0,
        read,
    ) {
        canvas.act(Action::GoTo(n));
        canvas.camera.reset();
    }
}

/// Moves the selection along the axis, by `row` positions for a step up or down.
fn nudge_along_axis(canvas: &mut Canvas<'_>, row: i64, last: u64) {
    let [right, down] = canvas.camera.requests.nudge;
    if [right, down] != [0, 0] {
        canvas.act(Action::GoTo(canvas.scene.selected_on_axis().saturating_add_signed(right + down * row).min(last)));
    }
}

/// "12 stones: a loss", with its Grundy value if those are on.
fn position_readout(scene: &Scene, position: &Position, seen: Seen) -> String {
    let grundy = scene.grundy(position).filter(|_| scene.shows_grundy() && matches!(seen, Seen::Known(_)));
    format!(
        "{}: {}{}",
        capitalized(&scene.words().describe(position)),
        verdict_phrase(seen, "the player to move"),
        grundy.map(|value| format!(". Grundy value {value}")).unwrap_or_default()
    )
}

fn axis_readout(scene: &Scene, n: u64) -> String {
    if scene.axis_is_games() {
        return format!(
            "{} = {}: {}. Click to open this game.",
            capitalized(&scene.game.spec.kind.size_key),
            grouped(n),
            verdict_phrase(scene.seen_on_axis(n), "the first player")
        );
    }
    let position = scene.position_at(n);
    position_readout(scene, &position, scene.seen_in_table(&position))
}

fn verdict_phrase(seen: Seen, player: &str) -> String {
    if matches!(seen, Seen::WIN | Seen::LOSS | Seen::Lead(_)) {
        format!("{} for {player}", seen.phrase())
    } else {
        seen.phrase()
    }
}

/// The first losses along the axis, as a sentence.
fn losses_sentence(scene: &Scene) -> String {
    let Some(losses) = scene.pattern().map(|pattern| &pattern.losses) else {
        return if scene.secrets.conceal() { "The outcomes are hidden." } else { "" }.into();
    };
    let first: Vec<String> = losses.iter().take(7).map(u64::to_string).collect();
    match losses.len() {
        0 => "There is no loss.".into(),
        count => format!("Losses: {}{}", first.join(", "), if count > 7 { ", …" } else { "." }),
    }
}
