//! A sentence that says which positions lose: "multiples of 4 lose, the rest win".

mod sets;
mod terms;

pub use sets::{Context, Set};

use super::phrase::{Phrase, unclear};
use super::worth::{self, Player};
use crate::error::Result;
use crate::game::{Counting, Outcome};
use crate::text::quoted;

const THE_REST: &str = "the rest|rest|all the rest|the others|others|all others|all the others|\
    everything else|all else|\
    anything else|all other numbers|the other numbers|all other positions|otherwise|else";

/// Some positions, and what they are worth to the player to move.
struct Claim {
    /// None for "the rest".
    set: Option<Set>,
    outcome: Outcome,
}

/// The positions that the text says lose.
pub fn read_losses(text: &str, context: &Context) -> Result<Set> {
    let advice = match context.counting {
        Counting::Down => {
            "Say which positions lose: “every 6th, starting at 1”, “multiples of 9”, “1 or 2 mod 8”, or list them all."
        }
        Counting::UpTo(_) => "List the key numbers to land on, as in “1, 7, 13”, or write “every 6th, starting at 1”.",
    };
    let mut phrase = Phrase::of(text)?;
    let (first, second) = phrase.whole(|phrase| claims(phrase, context)).ok_or_else(|| phrase.refusal(advice))?;
    let refused = |cause: &str| unclear(format!("{} {cause}. {advice}", quoted(text)));
    let (losses, wins) = match (first.outcome, second) {
        (Outcome::Loss, None) => (first.set, None),
        (Outcome::Loss, Some(Claim { set, outcome: Outcome::Win })) => (first.set, set),

        // Those who count up call a sum winning if whoever lands on it wins.
        (Outcome::Win, None) if context.counting != Counting::Down => (first.set, None),
        (Outcome::Win, Some(Claim { set, outcome: Outcome::Loss })) if context.counting != Counting::Down => {
            (first.set, set)
        }
        (Outcome::Win, Some(Claim { set, outcome: Outcome::Loss })) => (set, first.set),

        (Outcome::Win, None) => return Err(refused("says only which positions win")),
        _ => return Err(refused("does not split the positions into losses and wins")),
    };
    let losses = match (losses, wins) {
        (Some(losses), None) => Some(losses),
        (None, Some(wins)) => wins.others(),
        (Some(losses), Some(wins)) => are_opposite(&losses, &wins).then_some(losses),
        (None, None) => None,
    };
    losses.ok_or_else(|| refused("does not give every position one outcome"))
}

fn are_opposite(losses: &Set, wins: &Set) -> bool {
    let (Some(others), Some(same)) = (wins.others(), losses.others().and_then(|others| others.others())) else {
        return false;
    };
    let mut singled_out = [losses, wins].into_iter().flat_map(|set| set.named.iter().chain(&set.left_out));
    others.repeat == same.repeat && singled_out.all(|&number| losses.has(number) != wins.has(number))
}

fn claims(phrase: &mut Phrase, context: &Context) -> Option<(Claim, Option<Claim>)> {
    let (set, outcome) = claim(phrase, context)?;
    let first = Claim { set, outcome: outcome.unwrap_or(Outcome::Loss) };
    if phrase.is_at_end() {
        return Some((first, None));
    }
    phrase.take(",|;|.");
    phrase.take("and|but|while");
    let (set, outcome) = claim(phrase, context)?;
    Some((first, Some(Claim { set, outcome: outcome? })))
}

fn claim(phrase: &mut Phrase, context: &Context) -> Option<(Option<Set>, Option<Outcome>)> {
    if phrase.take(THE_REST) {
        phrase.take(",");
        return Some((None, Some(worth_of_them(phrase, context)?)));
    }
    let start = sets::leading_start(phrase);
    let announced = phrase.attempt(|phrase| announcement(phrase, context));
    if announced.is_some() && phrase.take(THE_REST) {
        return Some((None, announced));
    }
    if announced.is_none() {
        phrase.take("if|when|whenever");
    }
    let mut set = sets::union(phrase, context)?;
    if let Some(first) = start {
        set = set.starting_at(first)?;
    }
    let set = sets::amended(phrase, set, context);
    if announced == Some(Outcome::Loss) {
        phrase.take("to win");
    }
    let outcome = announced.or_else(|| {
        phrase.attempt(|phrase| {
            phrase.take(",|:|then|, then|->|=>|=");
            worth_of_them(phrase, context)
        })
    });
    Some((Some(sets::amended(phrase, set, context)), outcome))
}

const KEY_NUMBERS: &str = "key numbers|key number|keys|key";

/// An outcome that is said after its positions.
fn worth_of_them(phrase: &mut Phrase, context: &Context) -> Option<Outcome> {
    if context.counting == Counting::Down {
        return worth::outcome(phrase);
    }
    let of_the_sums = phrase.attempt(|phrase| {
        phrase.take("is|are");
        phrase.take("a|the");
        if phrase.take(KEY_NUMBERS) {
            return Some(Outcome::Loss);
        }
        let said = worth::outcome_word(phrase)?;
        phrase.take(terms::NOUNS);
        Some(said).filter(|_| !phrase.take("for"))
    });
    // With a player named, a win could be that of whoever lands there or of whoever moves next.
    of_the_sums.or_else(|| worth::outcome(phrase).filter(|&outcome| outcome == Outcome::Loss))
}

/// An outcome that is said before its positions: "the losses are", "you lose when", "land on".
fn announcement(phrase: &mut Phrase, context: &Context) -> Option<Outcome> {
    let is_aim = phrase.attempt(|phrase| {
        phrase.take("i|you|we|id|i would");
        phrase.take("always|want to|should|try to");
        match context.counting {
            Counting::Down => phrase.need("leave|leave them|leave them with|land on|move to"),
            Counting::UpTo(_) => phrase.need("land on|land|say|aim for|get to|reach|go to|go for"),
        }
    });
    if is_aim.is_some() {
        return Some(Outcome::Loss);
    }
    let player = worth::player(phrase);
    if player.is_none() {
        phrase.take("the");
    }
    let outcome = if context.counting != Counting::Down && phrase.take(KEY_NUMBERS) {
        Outcome::Loss
    } else {
        player.unwrap_or(Player::ToMove).seen_by_mover(worth::outcome_word(phrase)?)
    };
    phrase.take(terms::NOUNS);
    phrase.need("are|:|are :|are at|=|on|at|if|when|whenever|iff|if and only if|exactly when|with|for")?;
    // "You lose on 4" is said by one who lands there as well as by one who moves from there.
    let is_doubtful = player.is_some() && context.counting != Counting::Down;
    (!is_doubtful).then_some(outcome)
}
