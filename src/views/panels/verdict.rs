//! The verdict and the pattern, in words, above the views.

use crate::explain::pattern::{Status, guess};
use crate::explain::why::{Explanation, Rest};
use crate::explain::{leads, verdict};
use crate::game::{Move, Outcome, Score};
use crate::judge::Report;
use crate::model::pictures::code;
use crate::model::{Action, Choice, Picture, Scene, Seen, View, play, sheet};
use crate::text::prose::grouped;
use crate::views::Canvas;
use crate::views::kit::{theme, widgets};
use eframe::egui::{self, RichText, Ui};

/// On the board, the verdict waits to be asked for.
pub fn is_withheld(scene: &Scene) -> bool {
    scene.choices.picture == Picture::Board && !scene.play.verdict_asked
}

pub fn headline(scene: &Scene) -> String {
    if is_about_a_solution(scene) {
        return code::report(scene).map_or("Check your solution".into(), Report::headline);
    }
    if scene.refusal().is_some() {
        return "No verdict".into();
    }
    match scene.verdict().plain() {
        Seen::Lead(lead) => verdict::headline(&scene.game, Score(lead.points)),
        Seen::Known(outcome) => verdict::headline(&scene.game, Score::of(outcome)),
        Seen::Hidden => scene.terms().question.into(),
        _ => "Solving…".into(),
    }
}

fn is_about_a_solution(scene: &Scene) -> bool {
    scene.choices.picture == Picture::Mine && !scene.conceals()
}

/// How the verdict comes about, in a few words.
fn detail(scene: &Scene) -> String {
    let game = &scene.game;
    let convention = game.offers.convention.as_ref().filter(|convention| convention.size == game.spec.size());
    let opening = scene.explanation().filter(|why| why.position == game.start && !scene.conceals());
    match (scene.verdict(), convention) {
        (Seen::Hidden | Seen::Unknown, _) => String::new(),
        (Seen::Lead(_), _) => {
            let best = opening
                .and_then(|why| why.reasons.first())
                .map(|best| format!("; {} first", scene.words().tell(&best.via)));
            scene.totals().map(leads::totals).unwrap_or_default() + &best.unwrap_or_default()
        }
        (_, Some(convention)) => format!("by convention: {}", convention.reason),
        (Seen::WIN | Seen::Grundy(1..), _) => opening.map(|why| how_to_win(scene, why)).unwrap_or_default(),
        (Seen::LOSS | Seen::Grundy(0), _) => "against perfect play".into(),
        (Seen::Known(_), _) => scene.words().describe_draw().into(),
    }
}

fn how_to_win(scene: &Scene, why: &Explanation) -> String {
    let words = scene.words();
    if why.turn.is_over() {
        return "without a move".into();
    }
    let moves: Vec<&Move> = why.reasons.iter().map(|reason| &reason.via).collect();
    let is_one_heap = scene.game.offers.parts.is_none();
    match (&moves[..], why.rest) {
        ([], _) => String::new(),
        ([only], Rest::None) => format!("only one move does it: {}", words.tell(only)),
        ([_, _] | [_, _, _], Rest::None) if is_one_heap && let Some(either) = words.tell_either(&moves) => either,
        ([first, ..], _) => format!("for example, {}", words.tell(first)),
    }
}

/// The pattern in one sentence, and how sure it is. Only the Pattern view says it.
pub fn pattern_sentence(scene: &Scene) -> Option<(String, Option<String>)> {
    if scene.choices.picture.view() != View::Pattern || scene.conceals() {
        return None;
    }
    let is_binary = scene.choices.picture == Picture::Binary;
    let summed = if is_binary { &scene.choices.selected } else { &scene.game.start };
    if let Some(parts) = &scene.game.offers.parts {
        let xor = scene.grundy(summed)?;
        return Some((format!("The heaps' Grundy values XOR to {}: {}.", grouped(xor), parts.rule_in_brief), None));
    }
    if is_binary {
        let xor = scene.grundy(summed)?;
        return Some((format!("The Grundy values XOR to {}: an XOR of 0 loses.", grouped(xor)), None));
    }
    if scene.shows_starts() {
        let finding = scene.starts()?.finding.as_ref()?;
        return Some((finding.sentence.clone(), Some(finding.extent.clone())));
    }
    let pattern = scene.pattern()?;
    let sureness = match pattern.status {
        Status::Proved => "Proved".into(),
        Status::Theorem => "Theorem".into(),
        Status::Seen => format!("Seen up to {}", grouped(pattern.checked_to)),
        Status::None if pattern.detail.trap.is_some() => "No rule: beware the trap".into(),
        Status::None => scene.terms().no_pattern.into(),
    };
    Some((pattern.detail.headline.clone(), Some(sureness)))
}

pub fn verdict_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let palette = theme::palette(ui);
    ui.spacing_mut().item_spacing.y = 2.0;
    if is_withheld(scene) {
        ui.horizontal_wrapped(|ui| {
            ui.label(RichText::new("Who can force a win? Play, and find out.").size(theme::TITLE));
            if !scene.conceals() && ui.button("Show the verdict").clicked() {
                canvas.act(Action::Play(play::Action::ShowVerdict));
            }
        });
        return;
    }
    if is_about_a_solution(scene) {
        let is_wrong = code::report(scene).is_some_and(|report| report.wrong().next().is_some());
        ui.label(RichText::new(headline(scene)).font(theme::bold(theme::HEADLINE)).color(if is_wrong {
            palette.error
        } else {
            palette.ink
        }));
        return;
    }
    let colour = match scene.verdict().outcome() {
        Some(Outcome::Win) => palette.win,
        Some(Outcome::Loss) => palette.loss_text,
        _ => palette.ink,
    };
    ui.horizontal_wrapped(|ui| {
        ui.label(RichText::new(headline(scene)).font(theme::bold(theme::HEADLINE)).color(colour));
        ui.add_space(4.0);
        ui.label(RichText::new(detail(scene)).size(theme::LARGE).color(palette.faint));
    });
    warnings_ui(ui, scene);
}

/// The pattern with its badge; or the refusal, or the field for a guess.
pub fn finding_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let has_row = scene.choices.picture.view() == View::Pattern || scene.refusal().is_some() || scene.conceals();
    if has_row && !is_withheld(scene) {
        ui.horizontal_wrapped(|ui| pattern_ui(ui, canvas));
    }
}

fn warnings_ui(ui: &mut Ui, scene: &Scene) {
    if let Some(setback) = scene.setback()
        && scene.refusal().is_none()
    {
        widgets::error_ui(ui, format!("{setback} Some positions are not worked out."));
    }
    if let Some(warning) = scene.game.spec.warning()
        && !scene.conceals()
    {
        widgets::error_ui(ui, warning);
    }
}

fn pattern_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let palette = theme::palette(ui);
    // The row keeps its height while it is empty, so that the picture does not jump.
    ui.set_min_height(28.0);
    if let Some(refusal) = scene.refusal() {
        widgets::error_ui(ui, refusal);
    } else if scene.conceals() {
        predict_ui(ui, canvas);
    } else if let Some((sentence, sureness)) = pattern_sentence(scene) {
        ui.label(RichText::new(sentence).size(theme::LARGE));
        let badge = |text: String| {
            egui::Button::new(RichText::new(text).font(theme::bold(theme::SMALL)).color(palette.accent))
                .fill(palette.accent_wash)
                .corner_radius(14)
                .wrap_mode(egui::TextWrapMode::Extend)
        };
        match (sureness, Picture::Proof.applies_to(&scene.game).then_some(Picture::Proof)) {
            (Some(text), Some(proof)) => canvas
                .actions
                .extend(ui.add(badge(text)).on_hover_text("See why").clicked().then_some(Action::Show(proof))),
            (Some(text), None) => {
                drop(ui.add(badge(text).sense(egui::Sense::hover())).on_hover_text("Nothing is claimed beyond that"))
            }
            (None, _) => {}
        }
    }
    if sheet::can_search_further(scene)
        && ui.button("Search further").on_hover_text("Up to 25 million heaps, which can take a minute").clicked()
    {
        canvas.act(Action::SearchFurther);
    }
}

/// Whether there is a field for a rule, or for the selection's lead.
pub fn asks_for_a_guess(scene: &Scene) -> bool {
    let asks_for_a_lead =
        scene.wording().marks(scene).is_empty() && scene.seen(&scene.choices.selected) == Seen::Hidden;
    asks_for_a_lead || (scene.conceals() && Picture::Compare.applies_to(&scene.game))
}

/// With answers hidden: a field for a proposed rule, and the ways to reveal.
fn predict_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    if Picture::Compare.applies_to(&scene.game)
        && let Some(proposal) = widgets::checked_entry_ui(
            ui,
            egui::Id::unique(super::RULE_FIELD),
            "Propose a rule",
            if scene.counts_up() {
                "Which sums would you land on?"
            } else {
                "Which lose? “every 6th, starting at 1”"
            },
            300.0,
            |text| scene.read_proposal(text),
        )
    {
        canvas.choose(Choice::Proposal(proposal));
        // The next key belongs to the next try.
        ui.memory_mut(|memory| memory.request_focus(egui::Id::unique(super::RULE_FIELD)));
    }
    if ui.button("Reveal all").clicked() {
        canvas.act(Action::RevealAll);
    }
    if scene.has_marks() && ui.button("Clear the marks").clicked() {
        canvas.act(Action::ClearMarks);
    }
    if let Some((finding, proposal)) = scene.computed.shown::<guess::Finding>().zip(scene.choices.proposal.as_ref()) {
        ui.end_row();
        ui.label(widgets::strong(format!(
            "{} “{}”: {}",
            if finding.agrees() { "✓" } else { "✗" },
            crate::text::prose::shortened(&proposal.text, 40),
            proposal.reply(*finding, scene.counting())
        )));
    }
}
