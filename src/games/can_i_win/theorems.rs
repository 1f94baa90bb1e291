//! What is known of a game without reuse before any search.

use super::once::{OnceEach, pool_sum, used};
use crate::game::{KnownWins, MoveName, Position, Score, Value, Values};

/// The outcome of a whole game where no search is needed, and the theorem that gives it.
pub fn opening_theorem(max: u64, total: u64) -> Option<(Score, &'static str)> {
    let pool = pool_sum(max);
    let round = u128::from(max) + 1;
    let wanted = u128::from(total);
    Some(if total <= max {
        (Score::WIN, "one move")
    } else if wanted > pool {
        (Score::DRAW, "the small pool")
    } else if is_paired(max, total) {
        (Score::LOSS, "pairing")
    } else if wanted == pool {
        (Score::loss_if(max.is_multiple_of(2)), "parity")
    } else if wanted == round {
        (Score::LOSS, "the one-move answer")
    } else {
        return None;
    })
}

/// Whether answering each pick with its partner lands on the total.
pub fn is_paired(max: u64, total: u64) -> bool {
    max.is_multiple_of(2) && total.is_multiple_of(max + 1)
}

pub fn arguments() -> Vec<String> {
    [
        "One move: a total of at most max is reached at once.",
        "Pairing: with an even max, the numbers form pairs that sum to max + 1. \
         The second player answers each pick with its partner, and so lands on every multiple of max + 1.",
        "The one-move answer: at a total of max + 1 no first pick is enough, and any first pick leaves one that is.",
        "Parity: at the pool's sum every number gets used, so the first player wins just when max is odd.",
        "The small pool: past the pool's sum, nobody can win.",
    ]
    .map(String::from)
    .into()
}

pub struct ClosedForms(pub OnceEach);

impl ClosedForms {
    /// The unused partners of used numbers, in a game that pairing wins.
    fn unpaired(&self, position: &Position) -> Option<Vec<u64>> {
        let OnceEach { max, total } = self.0;
        let used = is_paired(max, total).then(|| used(position))?;
        Some(used.iter().map(|number| max - number + 1).filter(|partner| !used.contains(partner)).collect())
    }
}

impl Values for ClosedForms {
    fn value(&self, position: &Position) -> Value {
        let Some(slack) = self.0.slack() else { return Value::Known(Score::DRAW) };
        let remaining = position.first();
        let unused = self.0.unused(position);
        if remaining == 0 || slack == 0 {
            return Value::loss_if(remaining == 0 || unused.len().is_multiple_of(2));
        }
        if unused.largest().is_some_and(|largest| largest >= remaining) {
            return Value::Known(Score::WIN);
        }
        if remaining == self.0.total {
            return opening_theorem(self.0.max, remaining).map(|(score, _)| score).into();
        }
        match self.unpaired(position).as_deref() {
            Some([]) => Value::Known(Score::LOSS),
            Some([_]) => Value::Known(Score::WIN),
            _ => Value::NOT_COMPUTED,
        }
    }

    fn winning_moves(&self, position: &Position, most: usize) -> KnownWins {
        let unused = self.0.unused(position);
        let too_small = unused.count_below(position.first());
        if too_small < unused.len() {
            // Any smaller pick would leave that same large number to the opponent.
            let enough = (too_small..unused.len()).take(most);
            return KnownWins::All(enough.map(|index| MoveName::of(unused.nth(index))).collect());
        }
        // The partner wins, but the argument says nothing of the other picks.
        let partner = self.unpaired(position).filter(|unpaired| unpaired.len() == 1).unwrap_or_default();
        KnownWins::AtLeast(partner.into_iter().map(MoveName::of).collect())
    }

    fn is_complete(&self) -> bool {
        self.0.slack().is_none_or(|slack| slack == 0)
    }
}
