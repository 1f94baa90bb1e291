//! What Review says of a played game.

use crate::explain::review::Judgement;
use crate::model::play::Mover;
use crate::model::scene::Scene;
use crate::text::prose::{capitalized, counted};

pub fn judgement(scene: &Scene, turn: usize) -> Option<&Judgement> {
    scene.computed.get::<Vec<Judgement>>()?.get(turn)
}

pub fn sentence(scene: &Scene) -> String {
    let record = scene.play.reviewed();
    if record.moves.is_empty() {
        return "Play a game on the board, and its review appears here.".into();
    }
    let Some(judgements) = scene.computed.get::<Vec<Judgement>>() else {
        let fault = scene.computed.fault::<Vec<Judgement>>();
        return fault.map_or("Reviewing the game…".into(), |fault| format!("There is no review. {fault}"));
    };
    let unknown = judgements.iter().filter(|&judgement| *judgement == Judgement::Unknown).count() as u64;
    let unjudged =
        format!("{} could not be judged, as the positions are too large to work out.", counted(unknown, "move"));
    match (scene.wording().mistakes(scene, judgements), unknown) {
        (Some(mistakes), 0) => mistakes,
        (Some(mistakes), _) => format!("{mistakes} {unjudged}"),
        (None, 1..) => format!("Nimscope does not know whether a win was thrown away: {unjudged}"),
        (None, 0) => scene.terms().no_mistake[usize::from(record.result.is_some())].into(),
    }
}

/// A move with its judgement; or after the last, how the game stands.
pub fn turn(scene: &Scene, turn: usize) -> String {
    let (record, words) = (scene.play.reviewed(), scene.words());
    let name = scene.play.name_at(record, turn);
    let Some(via) = record.moves.get(turn) else {
        return record.result.map_or(format!("{name} to move"), |winner| scene.wording().result(scene, record, winner));
    };
    let made = if scene.counts_up() { format!(", to {}", words.label(&via.to)) } else { String::new() };
    let guess = if record.movers[turn] == Mover::Guesser { ", a guess" } else { "" };
    let remark = match judgement(scene, turn) {
        Some(Judgement::Mistake { best, got, better }) => {
            format!(". ✗ {}", capitalized(&scene.wording().mistake(scene, [*best, *got], better.as_ref())))
        }
        Some(Judgement::Sound) => scene.terms().sound.into(),
        Some(Judgement::Unknown) => " (not judged)".into(),
        None => String::new(),
    };
    format!("{}. {name}: {}{made}{guess}{remark}", turn + 1, words.tell(via))
}
