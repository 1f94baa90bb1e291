//! Whether the last move wins or loses, for the games that can be played either way.

use crate::game::{Choice, Choosable, Form, Key, Param};

pub const LAST: Key<LastMove> = Key::new("last");

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LastMove {
    Wins,
    /// Misère play.
    Loses,
}

impl LastMove {
    pub fn param() -> Param {
        Param::choice(LAST, "The last move")
    }

    /// For a game that cannot be solved in misère play, for this reason.
    pub fn param_refusing_misere(reason: &str) -> Param {
        let choices = vec![Self::Wins.choice(), Choice { refusal: Some(reason.into()), ..Self::Loses.choice() }];
        Param { form: Form::Choice(choices), ..Self::param() }
    }
}

impl Choosable for LastMove {
    fn all() -> Vec<Self> {
        vec![Self::Wins, Self::Loses]
    }

    fn choice(self) -> Choice {
        match self {
            Self::Wins => Choice::new("wins", "wins").or(&["win", "normal"]),
            Self::Loses => Choice::new("loses", "loses (misère)").or(&["lose"]).or_alone(&["misere", "misère"]),
        }
    }
}
