//! The words of a game that is won, lost or drawn.

use super::voice::{Finish, Reading, Terms, Wording};
use super::winning::{gist, hint};
use crate::explain::listing::Mark;
use crate::explain::trace::lines::RunLine;
use crate::explain::trace::{Ending, Visit};
use crate::explain::why::Explanation;
use crate::game::{Move, Outcome, Position, Score};
use crate::model::{Scene, Seen};
use crate::solve::Rest;
use crate::text::prose::{capitalized, counted};

pub const TERMS: Terms = Terms {
    question: "Who wins?",
    short_question: "win or loss?",
    value: "Its lead",
    good_move: "winning move",
    no_pattern: "No rule found",
    letters: ["W", "L"],
    lanes: ["WIN", "LOSS"],
    whose: "for the player to move",
    table: "Each row follows from those above it, by the moves to the end. What is never settled is a draw.",
    tree: None,
    strategy: "One move at each of the winner's turns, and every reply at the loser's.",
    skipped: "skipped: a winning move had been found",
    more_sign: "+",
    other_order: "Largest first",
    tally: "",
    no_mistake: ["No win has been thrown away so far.", "Nobody threw a win away: the start decided this game."],
    sound: "",
    task: "Write W where the player to move can force a win, and L where they cannot.",
};

pub struct OfOutcomes;

impl Wording for OfOutcomes {
    fn terms(&self) -> Terms {
        TERMS
    }

    fn gist(&self, scene: &Scene, why: &Explanation) -> String {
        let words = scene.words();
        gist(scene, why, |best| {
            let told = capitalized(&words.tell(best));
            match words.result_of(best) {
                Some(left) => format!("{told}, and the other player faces {left}, a loss. One such move is enough."),
                None => format!("{told}, a loss for the other player. One such move is enough."),
            }
        })
    }

    fn hint(&self, scene: &Scene, why: &Explanation, given: u8) -> Option<String> {
        hint(scene, why, given, || Some(direction(scene, why)))
    }

    fn calling(&self, scene: &Scene, caller: Option<&Position>, call: &Visit) -> String {
        match caller {
            Some(caller) => format!("{}. Can the player who faces that force a win?", after(scene, caller, &call.via)),
            None => format!("Start: can the player who faces {} force a win?", scene.words().describe(call.position())),
        }
    }

    fn reading(&self, scene: &Scene, &Reading { from, via, left, best_before, .. }: &Reading<'_>) -> String {
        let words = scene.words();
        let next = if words.result_of(via).is_some() { after(scene, from, via) } else { words.describe(&via.to) };
        let here = words.label(from);
        match scene.seen_as(&via.to, left) {
            Seen::LOSS if scene.search_options().early_exit => {
                format!("{next} is a loss, so {here} is a win: no need to look further.")
            }
            Seen::LOSS => {
                format!("{next} is a loss, so {here} is a win. With no early exit, the other moves are still tried.")
            }
            Seen::Known(left) if best_before == Some(Score::WIN) => {
                format!("{next} is a {left} for the other player, but {here} already has a winning move.")
            }
            Seen::Known(Outcome::Draw) => format!("{next} is a draw, so {here} need not lose."),
            Seen::Known(left) => format!("{next} is a {left} for the other player, so that move does not help {here}."),
            _ => format!("{next}. Is that a win or a loss for the other player?"),
        }
    }

    fn finishing(&self, scene: &Scene, finish: &Finish<'_>) -> String {
        let (words, outcome) = (scene.words(), finish.score.outcome());
        let here = words.label(finish.position);
        let conclusion = match scene.seen_as(finish.position, finish.score) {
            Seen::Hidden | Seen::Unknown if finish.has_moves() => {
                return format!("Every move from {here} has been tried. What does that make {here}?");
            }
            Seen::Hidden | Seen::Unknown => return format!("{here} has no move. Who has won?"),
            _ if !finish.has_moves() => {
                return format!("{here} is a {outcome}. {}", words.describe_ending(finish.position, outcome));
            }
            Seen::WIN => format!("{here} has a move that leaves a loss, so it is a win."),
            Seen::LOSS => format!("Every move from {here} leaves a win for the other player, so {here} is a loss."),
            _ => format!("No move from {here} wins, and none need lose: it is a draw."),
        };
        let skips = match finish.ending {
            Ending::Solved { skipped: skipped @ 1.. } => format!(" That skips {}.", counted(skipped, "move")),
            _ => String::new(),
        };
        conclusion + &skips + finish.fate()
    }

    fn running(&self, scene: &Scene, position: &Position, line: &RunLine) -> Option<String> {
        Some(match (line.mark, &line.via) {
            (Mark::Start, _) => "No winning move has been found yet.".into(),
            (Mark::Read, Some(via)) if line.is_resumed => {
                format!("The call for {} has come back.", scene.words().label(&via.to))
            }
            (Mark::Read, Some(via)) => format!("{}. Ask who wins from there.", after(scene, position, via)),
            (Mark::Test, _) => "Has a winning move been found?".into(),
            (Mark::Stop, _) => "One winning move is enough: leave the loop.".into(),
            _ => return None,
        })
    }
}

/// "7 − 3 = 4", or the move in words where it is no such sum.
fn after(scene: &Scene, position: &Position, via: &Move) -> String {
    let words = scene.words();
    words.equation(position, via).unwrap_or_else(|| match words.result_of(via) {
        Some(left) => format!("{}: {left}", capitalized(&words.tell(via))),
        None => format!("The move to {}", words.describe(&via.to)),
    })
}

fn direction(scene: &Scene, why: &Explanation) -> String {
    if let Some(pattern) = scene.pattern().filter(|pattern| pattern.period.is_some()) {
        return format!("{} Leave one of those.", pattern.detail.headline);
    }
    if scene.game.offers.parts.is_some() {
        return format!("Look at heap {}.", why.reasons[0].via.name.part + 1);
    }
    let moves = counted(why.turn.move_count(), "move");
    let wins = match why.reasons.len() {
        1 => "1 wins".into(),
        count => format!("{count} win"),
    };
    match why.rest {
        Rest::None => format!("Of the {moves}, {wins}. Try each, and ask what the answer would be."),
        Rest::NotTried => format!("Of the {moves}, at least {wins}. Try each, and ask what the answer would be."),
        Rest::Unknown => format!("Of the {moves}, at least {wins}. Nimscope could not work out all the others."),
    }
}
