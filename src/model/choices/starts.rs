//! What can be chosen for a picture of a rule file's games: its parameters, and its colours.

use crate::explain::starts::{Start, Starts};
use crate::game::{Game, Param, Valuation};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colouring {
    #[default]
    Outcome,
    Grundy,
    MovesToEnd,
    /// That of every game for points.
    Lead,
}

impl Colouring {
    /// Those that can be chosen, each with its word in a lesson and its name.
    pub const ALL: [(Self, &str, &str); 3] = [
        (Self::Outcome, "outcome", "Outcome"),
        (Self::Grundy, "grundy", "Grundy value"),
        (Self::MovesToEnd, "moves-to-end", "Moves to the end"),
    ];

    pub fn usual_for(game: &Game) -> Self {
        match game.valuation() {
            Valuation::Outcome => Self::Outcome,
            Valuation::Lead => Self::Lead,
            Valuation::Grundy => Self::Grundy,
        }
    }

    /// The number that it shows of a start.
    pub fn number(self, start: Start) -> Option<i64> {
        match self {
            Self::Outcome => None,
            Self::Grundy => start.grundy().map(i64::from),
            Self::MovesToEnd => start.moves_to_end().map(i64::from),
            Self::Lead => start.lead,
        }
    }

    /// The least and the greatest of those numbers, taken with 0.
    pub fn extent(self, starts: &Starts) -> [i64; 2] {
        match self {
            Self::Lead => starts.leads,
            Self::Grundy => [0, starts.largest_grundy.into()],
            _ => [0, starts.longest.into()],
        }
    }
}

/// The integer parameters, the main ones first.
pub fn integers(game: &Game) -> impl Iterator<Item = (&Param, i128)> {
    let others = game.spec.params().filter(|(param, _)| !param.is_main());
    game.main_integers().chain(others.filter_map(|(param, setting)| Some((param, setting.integer()?))))
}
