//! The lines above the picture. Their heights do not depend on what they say, so the picture never jumps.

use super::drawer::is_narrow;
use super::formula;
use super::mode::Mode;
use crate::app::commands::Command;
use crate::model::{Picture, Scene, View, pictures};
use crate::text::prose::{joined, shortened};
use crate::views::Canvas;
use crate::views::kit::brush::ems;
use crate::views::kit::theme::{self, BODY, CONTROL, HEADLINE, TITLE};
use crate::views::kit::widgets::{fitted_ui, row_ui};
use crate::views::panels::{guess, stepper, verdict, why};
use eframe::egui::{Align, FontId, Layout, Ui};

/// On a wide screen and on a narrow one.
const HEADER: [f32; 2] = [44.0, 2.0 * CONTROL + 8.0];
const FINDING: [f32; 2] = [34.0, 50.0];

fn height(ui: &Ui, heights: [f32; 2]) -> f32 {
    heights[usize::from(is_narrow(ui.ctx()))]
}

/// Side by side; or on a narrow screen, one above the other.
fn pair_ui(ui: &mut Ui, mut part_ui: impl FnMut(&mut Ui, bool)) {
    if is_narrow(ui.ctx()) {
        let half = (HEADER[1] - ui.spacing().item_spacing.y) / 2.0;
        [true, false].into_iter().for_each(|is_first| row_ui(ui, half, |ui| part_ui(ui, is_first)));
    } else {
        row_ui(ui, HEADER[0], |ui| [true, false].into_iter().for_each(|is_first| part_ui(ui, is_first)));
    }
}

/// The verdict, or what stands in for it.
pub fn header_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, mode: Mode) {
    let scene = canvas.scene;
    if mode.is_stale {
        stale_ui(ui, scene);
    } else if scene.stepper().is_some() {
        row_ui(ui, height(ui, HEADER), |ui| stepper::sentence_ui(ui, canvas));
    } else if mode.teaching && !scene.choices.picture.is_of_a_solution() {
        // A lesson's own text takes the verdict's place, and nothing runs ahead of it.
    } else if verdict::is_withheld(scene) {
        row_ui(ui, height(ui, HEADER), |ui| verdict::invitation_ui(ui, canvas));
    } else if scene.conceals() {
        asking_ui(ui, canvas);
    } else if mode.presenting
        && scene.choices.selected != scene.game.start
        && let Some(brief) = why::brief(scene)
    {
        // Beside it, the verdict on the start would be taken for that on the selection.
        row_ui(ui, height(ui, HEADER), |ui| fitted_ui(ui, &brief, theme::bold(TITLE), theme::palette(ui).ink, 0.0));
    } else {
        pair_ui(ui, |ui, is_first| match is_first {
            true => verdict::headline_ui(ui, scene, 0.0),
            false if formula::prediction_ui(ui, scene) => {}
            false if mode.presenting && verdict::has_finding(scene) && scene.setback().is_none() => {
                verdict::finding_ui(ui, canvas)
            }
            false => verdict::detail_ui(ui, scene),
        });
    }
}

fn asking_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let is_narrow = is_narrow(ui.ctx());
    pair_ui(ui, |ui, is_first| {
        if is_first {
            verdict::headline_ui(ui, canvas.scene, 240.0);
        } else {
            verdict::proposal_ui(ui, canvas);
        }
        if is_first == is_narrow {
            verdict::reveal_ui(ui, canvas);
        }
    });
}

fn about_the_picture_ui(ui: &mut Ui, scene: &Scene) {
    let about = format!("The picture is of the last input that worked: {}", shortened(&scene.game.to_string(), 80));
    fitted_ui(ui, &about, FontId::proportional(BODY), theme::palette(ui).ink, 0.0);
}

/// A verdict would be read as that of the input beside it, however pale it was.
fn stale_ui(ui: &mut Ui, scene: &Scene) {
    let ink = theme::palette(ui).ink;

    pair_ui(ui, |ui, is_first| {
        if is_first {
            fitted_ui(ui, "No verdict yet", theme::bold(HEADLINE), ink, 0.0);
        } else if !formula::prediction_ui(ui, scene) {
            about_the_picture_ui(ui, scene);
        }
    });
}

/// The pattern, and how a rule file's guess fares.
pub fn findings_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, mode: Mode, commands: &mut Vec<Command>) {
    let scene = canvas.scene;
    let is_proof = scene.choices.picture == Picture::Proof && !scene.conceals();
    if scene.stepper().is_some() || (mode.teaching && !is_proof) {
        return;
    }
    if verdict::has_finding(scene) {
        row_ui(ui, height(ui, FINDING), |ui| {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                formula::button_ui(ui, canvas, commands);
                ui.with_layout(Layout::left_to_right(Align::Center), |ui| {
                    if !mode.is_stale {
                        verdict::finding_ui(ui, canvas);
                    } else if pictures::formula::prediction(scene).is_some() {
                        about_the_picture_ui(ui, scene);
                    }
                })
            })
        });
    }
    if scene.game.offers.has_guess && !scene.conceals() && scene.choices.picture.view() != View::Play {
        row_ui(ui, height(ui, FINDING), |ui| {
            if !mode.is_stale {
                guess::guess_ui(ui, canvas)
            }
        });
    }
}

/// "Nim: stones 20, take 1-3, last wins".
pub fn game_in_brief(scene: &Scene) -> String {
    format!("{}: {}", scene.game.title(), settings(scene)).trim_end_matches([':', ' ']).into()
}

fn settings(scene: &Scene) -> String {
    let each =
        scene.game.spec.params().filter(|(param, setting)| !param.is_cosmetic() && !setting.plainly().is_empty());
    let each = each.map(|(param, setting)| format!("{} {}", param.key, shortened(&setting.plainly(), 40)));
    joined(each, " · ")
}

/// A presentation has two lines above the picture: the game, and one thing about it.
pub fn presented_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, mode: Mode) {
    let (scene, picture) = (canvas.scene, canvas.scene.choices.picture);
    if mode.teaching {
        // The banner names the game.
    } else if verdict::reply(scene).is_some() {
        row_ui(ui, height(ui, FINDING), |ui| verdict::finding_ui(ui, canvas));
    } else {
        row_ui(ui, height(ui, FINDING), |ui| game_ui(ui, scene));
    }
    // A tree has its counts there, and a board whose turn it is.
    let has_own_line = verdict::is_withheld(scene) || (picture == Picture::Search && scene.stepper().is_none());
    if !has_own_line || mode.is_stale {
        header_ui(ui, canvas, mode);
    }
}

/// The rules state the settings. Where they are too long for the line, the settings stand alone.
fn game_ui(ui: &mut Ui, scene: &Scene) {
    let palette = theme::palette(ui);
    fitted_ui(ui, scene.game.title(), theme::bold(TITLE), palette.accent, ui.available_width() / 2.0);
    let rules = scene.words().sentence();
    let fits = !rules.is_empty() && ems(ui, &rules) * BODY * 0.92 <= ui.available_width();
    fitted_ui(ui, &if fits { rules } else { settings(scene) }, FontId::proportional(TITLE), palette.ink, 0.0);
}
