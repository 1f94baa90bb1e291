//! Who plays, the score, and the moves of earlier games.

use crate::model::play::{self, Opponent, Played};
use crate::model::{Action, Scene};
use crate::text::prose::shortened;
use crate::views::Canvas;
use crate::views::kit::theme;
use crate::views::kit::widgets;
use eframe::egui::{self, Ui};

const GAMES_LISTED: usize = 30;

pub fn players_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let game = &canvas.scene.play;
    let mut act = |action: Option<play::Action>| canvas.actions.extend(action.map(Action::Play));
    ui.heading("Players");
    let opponents = [
        (Opponent::Perfect, "Perfect"),
        (Opponent::Greedy, "Greedy"),
        (Opponent::Fallible, "Fallible"),
        (Opponent::Person, "Two people"),
    ];
    let opponents = opponents.into_iter().filter(|(opponent, _)| opponent.can_play(&canvas.scene.game));
    act(ui
        .horizontal_wrapped(|ui| widgets::pick_ui(ui, game.players.opponent, opponents))
        .inner
        .map(play::Action::Against));
    for side in 0..2 {
        ui.horizontal(|ui| {
            let mut name = game.typed_name(side).to_owned();
            let field = egui::TextEdit::singleline(&mut name)
                .hint_text(game.name(side))
                .char_limit(20)
                .desired_width(150.0)
                .margin(egui::vec2(6.0, 4.0));
            act(ui
                .add(field)
                .accessible_name(format!("Name of side {}", side + 1))
                .changed()
                .then_some(play::Action::Name(side, name)));
            let starts = game.current.first_side == side;
            let radio = ui.radio(starts, "starts").accessible_name(format!("First move: {}", game.name(side)));
            act((radio.clicked() && !starts).then_some(play::Action::Starts(side)));
        });
    }
}

pub fn starter_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let game = &canvas.scene.play;
    ui.label("Who starts:");
    let picked = widgets::pick_ui(ui, game.current.first_side, [0, 1].map(|side| (side, game.name(side))));
    if let Some(side) = picked
        && side != game.current.first_side
    {
        canvas.act(Action::Play(play::Action::Starts(side)));
    }
}

/// For a presentation: the score, and the last game.
pub fn brief_ui(ui: &mut Ui, scene: &Scene) {
    widgets::row_ui(ui, theme::CONTROL, |ui| {
        ui.label(egui::RichText::new(score_line(scene)).font(theme::bold(theme::TITLE)));
        if let Some(record) = scene.play.finished.last() {
            ui.add_space(2.0 * theme::GAP);
            ui.add(egui::Label::new(path(ui, scene, record)).truncate());
        }
    });
}

fn score_line(scene: &Scene) -> String {
    let (game, what) = (&scene.play, scene.terms().tally);
    format!("{what}{} {} : {} {}", game.name(0), game.wins_of(0), game.wins_of(1), game.name(1))
}

pub fn score_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let game = &canvas.scene.play;
    ui.heading(score_line(canvas.scene));
    let line = canvas.scene.game.to_string();
    for (index, played) in game.finished.iter().enumerate().rev().take(GAMES_LISTED) {
        let name = |side| game.name_of(side, played.is_against_computer);
        let (winner, beginner) = (played.winner.map_or("Nobody", name), name(played.first_side));
        let points = played.points.as_ref().map(|totals| format!(", {totals}")).unwrap_or_default();
        let other_rules =
            if played.game == line { String::new() } else { format!(" ({})", shortened(&played.game, 50)) };
        let summary = format!("{}. {winner} won{points}; {beginner} began{other_rules}", index + 1);
        ui.label(widgets::strong(summary).size(theme::SMALL));
        ui.label(path(ui, canvas.scene, played));
    }
    if !game.finished.is_empty() && ui.button("Clear the score").clicked() {
        canvas.act(Action::Play(play::Action::ClearScore));
    }
}

/// The positions of a game, with those that the winner left behind underlined: the pattern is there,
/// so they are not while answers are hidden.
fn path(ui: &Ui, scene: &Scene, played: &Played) -> egui::text::LayoutJob {
    let ink = ui.visuals().text_color();
    let mut job = egui::text::LayoutJob::default();
    let plain = egui::TextFormat::simple(egui::FontId::proportional(16.0), ink);
    let marked = egui::TextFormat {
        underline: egui::Stroke::new(1.5, ink),
        ..egui::TextFormat::simple(theme::bold(theme::BODY), ink)
    };
    let underlines = played.points.is_none() && !scene.conceals();
    for (turn, text) in played.path.iter().enumerate() {
        let by_winner = underlines && turn > 0 && played.winner == Some((played.first_side % 2 + turn - 1) % 2);
        job.append(if turn == 0 { "" } else { " → " }, 0.0, plain.clone());
        job.append(text, 0.0, if by_winner { marked.clone() } else { plain.clone() });
    }
    job
}
