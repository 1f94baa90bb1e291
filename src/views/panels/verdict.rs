//! The verdict and the pattern, in words, above the views.

use crate::explain::pattern::Status;
use crate::game::Shape;
use crate::model::{Action, Picture, Scene, Seen, play};
use crate::text::prose::{grouped, list};
use crate::views::Canvas;
use crate::views::kit::{theme, widgets};
use eframe::egui::{self, RichText, Ui};

/// On the board, the verdict waits to be asked for.
pub fn is_withheld(scene: &Scene) -> bool {
    scene.choices.picture == Picture::Board && !scene.play.verdict_asked
}

pub fn headline(scene: &Scene) -> &'static str {
    match scene.verdict() {
        _ if scene.refusal().is_some() => "No verdict",
        Seen::WIN => "The first player wins",
        Seen::LOSS => "The first player loses",
        Seen::Known(_) => "Nobody can win",
        Seen::Hidden => "Who wins?",
        Seen::Unknown => "Solving…",
    }
}

/// How the verdict comes about, in a few words.
fn detail(scene: &Scene) -> String {
    let (rules, start) = (scene.rules(), scene.rules().start());
    let opening = scene.explanation().filter(|why| why.position == start && !scene.secrets.conceal());
    match scene.verdict() {
        Seen::WIN if rules.opening_convention(scene.axis().start).is_some() => {
            "by convention: there is nothing to reach".into()
        }
        Seen::WIN => match opening.map(|why| &why.reasons[..]) {
            Some([]) => "without a move".into(),
            Some([only]) => format!("only one move does it: {}", rules.describe_move(only.via)),
            Some(all @ ([_, _] | [_, _, _])) if rules.shape() != Shape::Heaps => {
                format!("{} {}", rules.words().verb, list(all.iter().map(|reason| grouped(reason.via.amount)), "or"))
            }
            Some([first, ..]) => format!("{}, for one", rules.describe_move(first.via)),
            None => String::new(),
        },
        Seen::LOSS => "against perfect play".into(),
        Seen::Known(_) => rules.describe_draw().into(),
        _ => String::new(),
    }
}

/// The pattern in one sentence, and how sure it is.
pub fn pattern_sentence(scene: &Scene) -> Option<(String, Option<String>)> {
    if scene.rules().shape() == Shape::Heaps {
        let xor = scene.grundy(&scene.rules().start()).filter(|_| !scene.secrets.conceal())?;
        let twist =
            if scene.rules().has_grundy() { "an XOR of 0 loses" } else { "0 loses, or 1 once no value exceeds 1" };
        return Some((format!("The heaps' Grundy values XOR to {}: {twist}.", grouped(xor)), None));
    }
    let pattern = scene.pattern()?;
    let sureness = match pattern.status {
        Status::Proved => "Proved".into(),
        Status::Theorem => "Theorem".into(),
        Status::Seen => format!("Seen up to {}", grouped(pattern.checked_to)),
        Status::None if pattern.detail.trap.is_some() => "None found: beware the trap".into(),
        Status::None => "None found".into(),
    };
    Some((pattern.detail.headline.clone(), Some(sureness)))
}

pub fn verdict_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, palette) = (canvas.scene, theme::palette(ui));
    ui.spacing_mut().item_spacing.y = 2.0;
    if is_withheld(scene) {
        ui.horizontal(|ui| {
            ui.label(RichText::new("Who can force a win? Play, and find out.").size(20.0));
            if !scene.secrets.conceal() && ui.button("Show the verdict").clicked() {
                canvas.act(Action::Play(play::Action::ShowVerdict));
            }
        });
        return;
    }
    let colour = match scene.verdict() {
        Seen::WIN => palette.win,
        Seen::LOSS => palette.loss_text,
        _ => palette.ink,
    };
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(headline(scene)).font(theme::bold(27.0)).color(colour));
        ui.add_space(4.0);
        ui.label(RichText::new(detail(scene)).size(17.0).color(palette.faint));
    });
    finding_ui(ui, canvas);
}

/// The pattern with its badge; or the refusal, or the field for a guess.
pub fn finding_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, palette) = (canvas.scene, theme::palette(ui));
    // The row keeps its height while it is empty, so that the picture does not jump.
    ui.horizontal_wrapped(|ui| {
        ui.set_min_height(28.0);
        if let Some(refusal) = scene.refusal() {
            widgets::error_ui(ui, refusal);
        } else if scene.secrets.conceal() {
            predict_ui(ui, canvas);
        } else if let Some((sentence, sureness)) = pattern_sentence(scene) {
            ui.label(RichText::new(sentence).size(18.0));
            let badge = |text: String| {
                egui::Button::new(RichText::new(text).font(theme::bold(14.0)).color(palette.accent))
                    .fill(palette.accent_wash)
                    .corner_radius(14)
                    .wrap_mode(egui::TextWrapMode::Extend)
            };
            if sureness.is_some_and(|text| ui.add(badge(text)).on_hover_text("See why").clicked()) {
                canvas.act(Action::Show(Picture::Proof));
            }
        }
    });
    if let Some(warning) = scene.game.spec.warning().filter(|_| !scene.secrets.conceal()) {
        widgets::error_ui(ui, warning);
    }
}

/// With answers hidden: a field for a proposed rule, and the ways to reveal.
fn predict_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    if scene.rules().shape() != Shape::Heaps {
        let read = |text: &str| crate::explain::pattern::proposal::read_proposal(text, 0).map(|_| text.to_owned());
        if let Some(text) = widgets::checked_entry_ui(
            ui,
            egui::Id::unique(super::RULE_FIELD),
            "Propose a rule",
            "Which lose? “every 6th, starting at 1”",
            300.0,
            read,
        ) {
            canvas.choose(move |choices| choices.proposal = text);
        }
    }
    if ui.button("Reveal all").clicked() {
        canvas.act(Action::RevealAll);
    }
    if let Some(finding) = scene.computed.finding.get() {
        ui.end_row();
        ui.label(widgets::strong(format!(
            "{} “{}”: {}",
            if finding.agrees() { "✓" } else { "✗" },
            crate::text::prose::shortened(&scene.choices.proposal, 40),
            finding.sentence()
        )));
    }
}
