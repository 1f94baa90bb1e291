//! What a position is worth, as it is typed: an outcome or a lead. And a position that is one number.

use super::phrase::{Phrase, unclear};
use crate::error::Result;
use crate::game::{Counting, Outcome};
use crate::text::{quoted, read_integer, read_number};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Player {
    ToMove,
    Other,
}

impl Player {
    /// This player's outcome, as that of the player to move.
    pub(super) fn seen_by_mover(self, outcome: Outcome) -> Outcome {
        match (self, outcome) {
            (Self::Other, Outcome::Win) => Outcome::Loss,
            (Self::Other, Outcome::Loss) => Outcome::Win,
            _ => outcome,
        }
    }
}

pub(super) fn player(phrase: &mut Phrase) -> Option<Player> {
    phrase.attempt(|phrase| {
        phrase.take("the");
        let to_move = "i|im|me|you|youre|we|us|first|first player|1st player|player 1|player one|player to move|\
            next player|mover|whoever moves next|whoever starts|whoever goes first|alice";
        if phrase.take(to_move) {
            return Some(Player::ToMove);
        }
        let other = "second|second player|2nd player|player 2|player two|other player|previous player|opponent|\
            my opponent|your opponent|bob";
        phrase.take(other).then_some(Player::Other)
    })
}

pub(super) fn outcome_word(phrase: &mut Phrase) -> Option<Outcome> {
    let words = [
        ("w|win|wins|won|winning|winner|winners", Outcome::Win),
        ("l|loss|losses|lose|loses|lost|losing|loser|losers|loose|looses|loosing", Outcome::Loss),
        ("d|draw|draws|drawn|tie|ties|tied", Outcome::Draw),
    ];
    words.into_iter().find(|(choices, _)| phrase.take(choices)).map(|(_, outcome)| outcome)
}

/// For the player to move: "loses", "it is a win for the second player".
pub(super) fn outcome(phrase: &mut Phrase) -> Option<Outcome> {
    phrase.attempt(|phrase| {
        let subject = player(phrase);
        if subject.is_none() {
            phrase.take("it|its|that|thats|this");
        }
        phrase.take("is|are|am|will|would|will be");
        phrase.take("always|all");
        phrase.take("a|the");
        let outcome = outcome_word(phrase)?;
        phrase.take("position|positions|ones|numbers|game");
        let whose = match subject {
            Some(subject) => subject,
            None => phrase.attempt(for_whom).unwrap_or(Player::ToMove),
        };
        Some(whose.seen_by_mover(outcome))
    })
}

fn for_whom(phrase: &mut Phrase) -> Option<Player> {
    phrase.need("for")?;
    player(phrase)
}

/// The text may start with one of `names`, which are those of the position that is asked about.
pub fn read_outcome(text: &str, names: &[String]) -> Result<Outcome> {
    const ADVICE: &str = "Answer win, loss or draw.";
    let mut phrase = Phrase::of(text)?;
    if phrase.whole(|phrase| phrase.need("yes|no|y|n")).is_some() {
        return Err(unclear(format!("{} could mean either outcome. {ADVICE}", quoted(text))));
    }
    // What a puzzle's function would return.
    let answers = [
        ("true", Outcome::Win),
        ("false", Outcome::Loss),
        ("nobody|neither|no one|nobody wins|neither wins|no one wins|nobody can win", Outcome::Draw),
    ];
    let read = phrase.whole(|phrase| {
        if let Some((_, outcome)) = answers.into_iter().find(|(choices, _)| phrase.take(choices)) {
            return Some(outcome);
        }
        names.iter().find(|name| phrase.take_text(name));
        outcome(phrase)
    });
    read.ok_or_else(|| phrase.refusal(ADVICE))
}

/// That of the player to move: "4", "-4", "tie", "wins by 4", "4 behind".
pub fn read_lead(text: &str) -> Result<i128> {
    if let Ok(lead) = read_integer(text) {
        return Ok(lead);
    }
    let mut phrase = Phrase::of(text)?;
    let read = [signed_lead, lead_in_words, tie].into_iter().find_map(|grammar| phrase.whole(grammar));
    read.ok_or_else(|| phrase.refusal("Give one number, such as 4, or -4 if the player to move ends behind."))
}

fn tie(phrase: &mut Phrase) -> Option<i128> {
    (outcome(phrase)? == Outcome::Draw).then_some(0)
}

fn points(phrase: &mut Phrase) -> Option<i128> {
    let number = phrase.number()?;
    phrase.take("point|points");
    Some(number.into())
}

fn signed_lead(phrase: &mut Phrase) -> Option<i128> {
    phrase.take("a|the|my|your");
    phrase.take("lead|lead of|lead is|lead :|lead =|its|it is");
    if phrase.take("-|minus|negative") {
        return Some(-points(phrase)?);
    }
    phrase.take("+|plus");
    points(phrase)
}

fn lead_in_words(phrase: &mut Phrase) -> Option<i128> {
    let whose = player(phrase).unwrap_or(Player::ToMove);
    phrase.take("a|is|am|are|will|would|end|ends");
    let before = points(phrase);
    let is_ahead = phrase.take("win|wins|won|winning|lead|leads|leading|ahead|up|in front");
    if !is_ahead {
        phrase.need("lose|loses|loss|lost|losing|trail|trails|trailing|behind|down")?;
    }
    let size = before.or_else(|| {
        phrase.take("by");
        points(phrase)
    })?;
    Some(if is_ahead == (whose == Player::ToMove) { size } else { -size })
}

/// "13", "the sum 13", "8 stones".
pub fn read_position(text: &str, counting: Counting) -> Result<u64> {
    if let Ok(number) = read_number(text) {
        return Ok(number);
    }
    let (before, after) = match counting {
        Counting::Down => ("heap of|pile of|number|position|n =", "stone|stones|to go"),
        Counting::UpTo(_) => ("sum|sum of|total|total of|number|position", "as well|too"),
    };
    let mut phrase = Phrase::of(text)?;
    let read = phrase.whole(|phrase| {
        phrase.take("its|it is|land on|say|get to|getting");
        phrase.take("the|a");
        phrase.take(before);
        let number = phrase.number()?;
        phrase.take(after);
        Some(number)
    });
    read.ok_or_else(|| phrase.refusal("Give one number."))
}
