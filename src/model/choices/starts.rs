//! What can be chosen for a picture of a rule file's games: its parameters, and its colours.

use crate::explain::starts::{Start, Starts};
use crate::game::{Game, Over, Valuation, usual_range, usual_range_of_member};

const MOST_MEMBERS: usize = 20;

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

/// What a pattern can run over, each with its usual range: the main parameters, the numbers of a start that is a
/// tuple, and then the others. On two sides, such numbers come first.
pub fn usual_ranges(game: &Game, sides: usize) -> Vec<Over> {
    let spec = &game.spec;
    let usual = |is_main: bool| {
        let params = spec.params().filter(move |(param, _)| param.is_main() == is_main);
        params.filter_map(|(param, setting)| Some(usual_range(spec, param, setting.integer()?))).collect::<Vec<_>>()
    };
    let members = game.offers.start_keys.iter().take(MOST_MEMBERS).filter_map(|key| usual_range_of_member(spec, key));
    let mut groups = [usual(true), members.collect(), usual(false)];
    groups[0].sort_by_key(|over| over.len() <= 2);
    if sides > 1 && groups[0].len() < sides {
        groups.swap(0, 1);
    }
    groups.concat()
}
