//! The words of those who count up. They speak of the key numbers to land on, and not of who is to move.

use super::outcomes::{OfOutcomes, TERMS};
use super::voice::{Finish, Reading, Terms, Wording};
use crate::explain::trace::Visit;
use crate::explain::trace::lines::RunLine;
use crate::explain::why::{Explanation, Reason};
use crate::game::{Outcome, Position, Score};
use crate::model::{Scene, Seen};
use crate::text::prose::capitalized;

pub struct OfKeyNumbers;

fn label(scene: &Scene, position: &Position) -> String {
    scene.words().label(position)
}

/// Of a sum from which no move is left.
fn ending(is_key: bool) -> &'static str {
    if is_key {
        "The game ends here, and whoever lands on it has won."
    } else {
        "The game ends here, and whoever lands on it has lost."
    }
}

impl Wording for OfKeyNumbers {
    fn terms(&self) -> Terms {
        Terms {
            short_question: "a key number?",
            good_move: "lands on a key number",
            table: "",
            strategy: "The winner lands on a key number each time, whatever the other player adds.",
            letters: ["", "★"],
            lanes: ["other", "KEY"],
            whose: "numbers to land on",
            skipped: "skipped: a key number was in reach",
            task: "Put a star in each key number: whoever lands on one can be sure to win.",
            ..TERMS
        }
    }

    fn key(&self, _: &Scene) -> Vec<(Seen, &'static str)> {
        vec![(Seen::LOSS, "key number: land on it to win"), (Seen::WIN, "not a key number")]
    }

    fn phrase(&self, seen: Seen) -> String {
        match seen {
            Seen::LOSS => "a key number".into(),
            Seen::WIN => "not a key number".into(),
            _ => seen.phrase(),
        }
    }

    fn phrase_in_full(&self, seen: Seen) -> String {
        self.phrase(seen)
    }

    fn why(&self, outcome: Outcome) -> String {
        if outcome == Outcome::Loss { "why a key number?" } else { "why no key number?" }.into()
    }

    fn marks(&self, _: &Scene) -> Vec<(&'static str, Score)> {
        vec![("★ Key number", Score::LOSS), ("Not one", Score::WIN)]
    }

    /// A winning number is one to land on.
    fn mark_for(&self, said: Outcome) -> Score {
        Score(-Score::of(said).0)
    }

    fn denial(&self, _: &Scene, mark: Score) -> String {
        if mark == Score::LOSS { "It is not a key number." } else { "It is a key number." }.into()
    }

    fn gist(&self, scene: &Scene, why: &Explanation) -> String {
        let is_key = why.value.is_known_to_be(Outcome::Loss);
        match why.reasons.first() {
            _ if why.turn.is_over() => ending(is_key).into(),
            Some(Reason { via, .. }) if !is_key => format!(
                "Whoever moves from here can {} and land on the key number {}.",
                scene.words().tell(via),
                label(scene, &via.to)
            ),
            None if !is_key => "A key number is in reach from here.".into(),
            _ => "Land here, and the next one is yours, whatever they add.".into(),
        }
    }

    fn reasons(&self, scene: &Scene, why: &Explanation) -> Vec<String> {
        let words = scene.words();
        let told = |Reason { via, answer, .. }: &Reason| match answer {
            _ if !why.value.is_known_to_be(Outcome::Loss) => words.tell(via),
            Some(answer) if scene.seen(&answer.to) != Seen::Hidden => {
                format!("they {}, you {}: {}", words.tell(via), words.tell(answer), label(scene, &answer.to))
            }
            _ => format!("they {}", words.tell(via)),
        };
        why.reasons.iter().map(told).collect()
    }

    fn in_brief(&self, scene: &Scene, why: &Explanation) -> String {
        self.gist(scene, why)
    }

    fn hint(&self, scene: &Scene, why: &Explanation, given: u8) -> Option<String> {
        let via = &why.reasons.first()?.via;
        Some(match (why.value.outcome().ok()?, given) {
            (Outcome::Win, 1) => "A key number is in reach. Which sum would you like to land on?".into(),
            (Outcome::Win, 2) => scene.pattern()?.detail.headline.clone(),
            (Outcome::Win, _) => {
                format!("{}, and land on {}.", capitalized(&scene.words().tell(via)), label(scene, &via.to))
            }
            (_, 1) => "The other player stands on a key number. Can you see why?".into(),
            _ => "No key number is in reach. Add little, and hope for a mistake.".into(),
        })
    }

    fn calling(&self, scene: &Scene, caller: Option<&Position>, call: &Visit) -> String {
        let sum = caller.and_then(|caller| scene.words().equation(caller, &call.via));
        format!("{}. Is {} a key number?", sum.unwrap_or("Start".into()), label(scene, call.position()))
    }

    fn reading(&self, scene: &Scene, &Reading { from, via, left, .. }: &Reading<'_>) -> String {
        let (here, next) = (label(scene, from), label(scene, &via.to));
        match scene.seen_as(&via.to, left) {
            Seen::LOSS => format!("From {here} the key number {next} is in reach, so {here} is not one."),
            Seen::WIN => format!("From {here} one can reach {next}, which is not a key number."),
            _ => format!("From {here} one can reach {next}. Is that a key number?"),
        }
    }

    fn finishing(&self, scene: &Scene, finish: &Finish<'_>) -> String {
        let (here, seen) = (label(scene, finish.position), scene.seen_as(finish.position, finish.score));
        match seen {
            Seen::Hidden | Seen::Unknown => format!("Every move from {here} has been tried. Is {here} a key number?"),
            _ if !finish.has_moves() => format!("{here} is {}. {}", self.phrase(seen), ending(seen == Seen::LOSS)),
            Seen::LOSS => format!("No key number is in reach from {here}, so {here} is one.{}", finish.fate()),
            _ => format!("A key number is in reach from {here}, so {here} is not one.{}", finish.fate()),
        }
    }

    fn running(&self, scene: &Scene, position: &Position, line: &RunLine) -> Option<String> {
        OfOutcomes.running(scene, position, line)
    }
}
