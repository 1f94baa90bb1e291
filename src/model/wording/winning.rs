//! The reasons, marks and hints of every game that is won or lost, whether or not it splits.

use crate::explain::review::Judgement;
use crate::explain::why::{Explanation, Reason};
use crate::game::{Move, Outcome, Score};
use crate::model::{Scene, Seen, View};
use crate::text::prose::{capitalized, counted, list};
use std::collections::BTreeSet;

/// `of_a_win` says why this move wins.
pub fn gist(scene: &Scene, why: &Explanation, of_a_win: impl FnOnce(&Move) -> String) -> String {
    let (game, words) = (&scene.game, scene.words());
    let Ok(outcome) = why.value.outcome() else { return String::new() };
    if why.turn.is_over() {
        let is_convention = why.position == game.start && game.convention_at(game.spec.size()).is_some();
        let aside = if is_convention { " Only a game that starts this way counts as won, by convention." } else { "" };
        return words.describe_ending(&why.position, outcome) + aside;
    }
    match (outcome, why.reasons.first()) {
        (Outcome::Win, Some(best)) => of_a_win(&best.via),
        (Outcome::Win, None) => "It has a winning move, which a longer search would name.".into(),

        (Outcome::Loss, _) => "Every move hands the other player a win.".into(),
        (Outcome::Draw, _) => words.explain_draw(),
    }
}

/// "take 1 and they take 3".
fn exchange(scene: &Scene, reason: &Reason) -> String {
    let words = scene.words();
    // An answer leads to a loss, so naming one would tell of another position.
    let answer = reason.answer.as_ref().filter(|answer| scene.seen(&answer.to) != Seen::Hidden);
    let answer = answer.map_or("win".into(), |answer| words.tell(answer));
    match words.result_of(&reason.via) {
        Some(_) => format!("{} and they {answer}", words.tell(&reason.via)),
        None => format!("then they {answer}"),
    }
}

/// The winning moves of a win, or each move of a loss with its answer.
pub fn reasons(scene: &Scene, why: &Explanation) -> Vec<String> {
    let told = |reason: &Reason| match why.value.outcome().ok()? {
        Outcome::Win => Some(scene.words().name_of(&reason.via).unwrap_or_else(|| "a winning move".into())),
        Outcome::Loss => Some(exchange(scene, reason)),
        Outcome::Draw => None,
    };
    why.reasons.iter().filter_map(told).collect()
}

pub fn in_brief(scene: &Scene, why: &Explanation) -> String {
    const MOST: usize = 3;
    let gist = scene.wording().gist(scene, why);
    if !why.value.is_known_to_be(Outcome::Loss) || why.reasons.is_empty() {
        return gist;
    }
    let exchanges: Vec<String> = why.reasons.iter().take(MOST).map(|reason| exchange(scene, reason)).collect();
    let end = if why.reasons.len() > MOST { "; …" } else { "." };
    format!("{gist} {}{end}", capitalized(&exchanges.join("; ")))
}

pub fn marks(scene: &Scene) -> Vec<(&'static str, Score)> {
    let mut marks = vec![("It wins", Score::WIN), ("It loses", Score::LOSS)];
    if scene.shows_draws() {
        marks.push(("A draw", Score::DRAW));
    }
    marks
}

/// A nudge, then the `direction` in which to look for the winning move, then the move.
pub fn hint(scene: &Scene, why: &Explanation, given: u8, direction: impl FnOnce() -> Option<String>) -> Option<String> {
    let words = scene.words();
    let told = |via: &Move| capitalized(&words.tell(via));
    let first = why.reasons.first().map(|reason| &reason.via);
    Some(match (why.value.outcome().ok()?, given, first) {
        (Outcome::Draw, 3, Some(best)) if words.result_of(best).is_none() => {
            format!("{}: it keeps the draw.", told(best))
        }
        (Outcome::Draw, ..) => format!("{}: {}.", words.draw_headline(), words.describe_draw()),
        (Outcome::Win, 1, _) => "You can force a win. Which position would you hate to be handed?".into(),
        (Outcome::Loss, 1, _) => "No move wins against perfect play. Can you see why?".into(),
        (_, _, None) => "A move wins, but Nimscope could not work out which.".into(),
        (Outcome::Win, 2, _) => direction()?,
        (Outcome::Loss, 2, _) => "Every move has an answer. Keep the game long, and hope for a mistake.".into(),
        (Outcome::Win, _, Some(best)) => match words.result_of(best) {
            Some(left) => format!("{}, and leave {left}.", told(best)),
            None => told(best) + ".",
        },
        (Outcome::Loss, _, Some(smallest)) => {
            format!("Every move loses against best play. You could {}.", words.tell(smallest))
        }
    })
}

pub fn mistakes(scene: &Scene, judgements: &[Judgement]) -> Option<String> {
    const TOLD: usize = 3;
    let (mut told, mut thrown) = (Vec::new(), BTreeSet::new());
    for (turn, judgement) in judgements.iter().enumerate() {
        let Judgement::Mistake { best, better, .. } = judgement else { continue };
        let gain = if *best == Score::WIN { "won" } else { "drawn" };
        let instead = better.as_ref().map(|via| format!(" (“{}” would have {gain})", scene.words().tell(via)));
        let player = scene.play.name_at(scene.play.reviewed(), turn);
        let player = if player == "You" { "you" } else { player };
        told.push(format!("by {player} at move {}{}", turn + 1, instead.unwrap_or_default()));
        thrown.insert(format!("a {}", best.outcome()));
    }
    if told.len() > TOLD {
        let more = told.split_off(TOLD).len();
        told.push(counted(more as u64, "more time"));
    }
    (!told.is_empty()).then(|| format!("{} was thrown away {}.", capitalized(&list(thrown, "or")), list(told, "and")))
}

pub fn key(scene: &Scene) -> Vec<(Seen, &'static str)> {
    let mut key = vec![(Seen::WIN, "the player to move wins"), (Seen::LOSS, "loses: the place to leave")];
    let draw = Seen::Known(Outcome::Draw);
    let has_drawn_games = scene.choices.picture.view() == View::Pattern || scene.verdict() == draw;
    if (scene.axis_is_games() && has_drawn_games) || scene.shows_draws() {
        key.push((draw, "nobody wins"));
    }
    key
}
