//! The verdict and the pattern, in words. Each has a row of a fixed height.

use crate::explain::pattern::{Status, guess};
use crate::explain::why::{Explanation, Rest};
use crate::explain::{leads, verdict};
use crate::game::{Move, Outcome, Score};
use crate::judge::Report;
use crate::model::pictures::{code, formula};
use crate::model::{Action, Choice, Picture, Scene, Seen, View, play, sheet};
use crate::text::prose::{grouped, joined, shortened};
use crate::views::Canvas;
use crate::views::kit::brush::ems;
use crate::views::kit::{buttons, theme, widgets};
use eframe::egui::{self, FontId, RichText, Ui};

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
    scene.choices.picture.is_of_a_solution() && !scene.conceals()
}

/// How the verdict comes about, in a few words.
pub fn detail(scene: &Scene) -> String {
    let game = &scene.game;
    let convention = game.offers.convention.as_ref().filter(|convention| convention.size == game.spec.size());
    let opening = scene.explanation().filter(|why| why.position == game.start && !scene.conceals());
    match (scene.verdict(), convention) {
        (Seen::Hidden | Seen::Unknown, _) => String::new(),
        (Seen::Lead(_), _) => {
            let best = opening.and_then(|why| why.reasons.first());
            let best = best.map(|best| format!("{} first", scene.words().tell(&best.via)));
            joined(scene.totals().filter(|_| game.keeps_totals()).map(leads::totals).into_iter().chain(best), "; ")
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
    if let Some(finding) = formula::finding(scene).filter(|finding| finding.guess.is_some()) {
        return Some((finding.brief().into(), Some("Seen".into())));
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

pub fn headline_ui(ui: &mut Ui, scene: &Scene, spare: f32) {
    let palette = theme::palette(ui);
    let is_wrong = || code::report(scene).is_some_and(|report| report.wrong().next().is_some());
    let colour = match scene.verdict().outcome() {
        _ if is_about_a_solution(scene) => {
            if is_wrong() {
                palette.error
            } else {
                palette.ink
            }
        }
        Some(Outcome::Win) => palette.win,
        Some(Outcome::Loss) => palette.loss_text,
        _ => palette.ink,
    };
    widgets::fitted_ui(ui, &headline(scene), theme::bold(theme::HEADLINE), colour, spare);
}

/// What stands beside the headline: a fault, or how the verdict comes about.
pub fn detail_ui(ui: &mut Ui, scene: &Scene) {
    match (scene.refusal(), scene.setback()) {
        (Some(_), _) if has_finding(scene) => {}
        (Some(refusal), _) => widgets::fitted_error_ui(ui, refusal),
        (_, Some(setback)) => widgets::fitted_error_ui(ui, format!("{setback} Some positions are not worked out.")),
        _ if is_about_a_solution(scene) => {}
        _ => drop(widgets::fitted_ui(
            ui,
            &detail(scene),
            FontId::proportional(theme::LARGE),
            theme::palette(ui).faint,
            0.0,
        )),
    }
}

/// In place of the verdict, on the board.
pub fn invitation_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (font, ink) = (FontId::proportional(theme::TITLE), theme::palette(ui).ink);
    widgets::fitted_ui(ui, "Who can force a win? Play, and find out.", font, ink, 160.0);
    show_ui(ui, canvas);
}

pub fn show_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if is_withheld(canvas.scene) && !canvas.scene.conceals() && ui.button("Show the verdict").clicked() {
        canvas.act(Action::Play(play::Action::ShowVerdict));
    }
}

/// Whether there is a row for the pattern, or for the reply to a proposed rule.
pub fn has_finding(scene: &Scene) -> bool {
    let takes_a_rule = scene.conceals() && Picture::Compare.applies_to(&scene.game) && !is_withheld(scene);
    scene.choices.picture.view() == View::Pattern || takes_a_rule
}

/// Whether the proposed rule is right, and the reply to it.
pub fn reply(scene: &Scene) -> Option<(bool, String)> {
    let proposal = scene.choices.proposal.as_ref().filter(|_| scene.conceals())?;
    let finding = *scene.computed.shown::<guess::Finding>()?;
    let (mark, text) = (if finding.agrees() { "✓" } else { "✗" }, shortened(&proposal.text, 40));
    Some((finding.agrees(), format!("{mark} “{text}”: {}", proposal.reply(finding, scene.counting()))))
}

pub fn finding_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, palette) = (canvas.scene, theme::palette(ui));
    let can_search = sheet::can_search_further(scene);
    if let Some(refusal) = scene.refusal() {
        widgets::fitted_error_ui(ui, refusal);
    } else if let Some((is_right, reply)) = reply(scene) {
        widgets::fitted_ui(
            ui,
            &reply,
            theme::bold(theme::TITLE),
            if is_right { palette.right } else { palette.error },
            0.0,
        );
    } else if let Some((sentence, sureness)) = pattern_sentence(scene) {
        let badge = sureness.as_ref().map_or(0.0, |text| ems(ui, text) * theme::SMALL + 30.0);
        let spare = badge + if can_search { 140.0 } else { 0.0 };
        let size = if canvas.is_presented { theme::TITLE } else { theme::LARGE };
        widgets::fitted_ui(ui, &sentence, FontId::proportional(size), palette.ink, spare);
        if let Some(sureness) = sureness {
            badge_ui(ui, canvas, &sureness);
        }
    }
    if can_search
        && ui.button("Search further").on_hover_text("Up to 25 million heaps, which can take a minute").clicked()
    {
        canvas.act(Action::SearchFurther);
    }
}

fn badge_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, sureness: &str) {
    let badge =
        buttons::quiet(RichText::new(sureness).font(theme::bold(theme::SMALL)).color(theme::palette(ui).accent));
    if !Picture::Proof.applies_to(&canvas.scene.game) {
        ui.add(badge.sense(egui::Sense::hover())).on_hover_text("Nothing is claimed beyond that");
    } else if ui.add(badge).on_hover_text("See why").clicked() {
        canvas.act(Action::Show(Picture::Proof));
    }
}

/// Whether there is a field for a rule, or for the selection's lead.
pub fn asks_for_a_guess(scene: &Scene) -> bool {
    let asks_for_a_lead =
        scene.wording().marks(scene).is_empty() && scene.seen(&scene.choices.selected) == Seen::Hidden;
    asks_for_a_lead || (scene.conceals() && Picture::Compare.applies_to(&scene.game))
}

/// With answers hidden: a field for a proposed rule.
pub fn proposal_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, field) = (canvas.scene, egui::Id::unique(super::RULE_FIELD));
    if !Picture::Compare.applies_to(&scene.game) {
        return;
    }
    let prompt =
        if scene.counts_up() { "Which are the key numbers?" } else { "Which lose? “every 6th, starting at 1”" };
    let read = |text: &str| scene.read_proposal(text);
    if let Some(proposal) = widgets::checked_entry_ui(ui, field, "Propose a rule", prompt, 300.0, read) {
        canvas.choose(Choice::Proposal(proposal));
        // The next key belongs to the next try.
        ui.memory_mut(|memory| memory.request_focus(field));
    }
}

pub fn reveal_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if ui.button("Reveal all").clicked() {
        canvas.act(Action::RevealAll);
    }
    if canvas.scene.has_marks() && ui.add(buttons::quiet("Clear the marks")).clicked() {
        canvas.act(Action::ClearMarks);
    }
}
