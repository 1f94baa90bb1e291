//! What Review says of a played game.

use crate::explain::review::Judgement;
use crate::model::Scene;
use crate::text::prose::{counted, grouped, list};

/// How many thrown wins are told one by one.
const TOLD: usize = 3;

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
    if scene.game.is_scored() && unknown == 0 {
        return points_lost(scene, judgements);
    }
    match (thrown_wins(scene, judgements), unknown) {
        (Some(thrown), 0) => thrown,
        (Some(thrown), _) => format!("{thrown} {unjudged}"),
        (None, 1..) => format!("Nimscope does not know whether a win was thrown away: {unjudged}"),
        (None, 0) if record.result.is_none() => "No win has been thrown away so far.".into(),
        (None, 0) => "Nobody threw a win away: the start decided this game.".into(),
    }
}

fn points_lost(scene: &Scene, judgements: &[Judgement]) -> String {
    let record = scene.play.reviewed();
    let mut lost = [0; 2];
    for (turn, judgement) in judgements.iter().enumerate() {
        if let Judgement::Cost(points, _) = judgement {
            lost[record.side_at(turn)] += points;
        }
    }
    if lost == [0, 0] {
        return "Every move was a best one.".into();
    }
    let told = [0, 1].map(|side| format!("{} {}", scene.play.name_in(record, side), grouped(lost[side])));
    format!("Points of lead given away, beside best play: {}.", told.join(", "))
}

fn thrown_wins(scene: &Scene, judgements: &[Judgement]) -> Option<String> {
    let tell = |(turn, judgement): (usize, &Judgement)| {
        let (better, gain) = match judgement {
            Judgement::ThrewWin(better) => (better, "won"),
            Judgement::ThrewDraw(better) => (better, "drawn"),
            _ => return None,
        };
        let instead = better.as_ref().map(|via| format!(" (“{}” would have {gain})", scene.words().tell(via)));
        let player = scene.play.name_at(scene.play.reviewed(), turn);
        let player = if player == "You" { "you" } else { player };
        Some(format!("by {player} at move {}{}", turn + 1, instead.unwrap_or_default()))
    };
    let mut told: Vec<String> = judgements.iter().enumerate().filter_map(tell).collect();
    if told.len() > TOLD {
        let more = told.split_off(TOLD).len();
        told.push(counted(more as u64, "more time"));
    }
    let has = |is_it: fn(&Judgement) -> bool| judgements.iter().any(is_it);
    let thrown =
        match (has(|one| matches!(one, Judgement::ThrewWin(_))), has(|one| matches!(one, Judgement::ThrewDraw(_)))) {
            (true, true) => "A draw or a win",
            (true, false) => "A win",
            (false, true) => "A draw",
            (false, false) => return None,
        };
    Some(format!("{thrown} was thrown away {}.", list(told, "and")))
}
