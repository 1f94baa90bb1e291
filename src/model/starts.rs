//! Which of a rule file's games its Pattern shows, and what may be seen of them.

use super::{Picture, Scene, Seen};
use crate::explain::starts::{Start, Starts};
use crate::game::{
    Answer, Game, MOST_STARTS, Outcome, Over, Param, Position, Range, Spec, Valuation, Values, usual_range,
};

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

/// A range of games, ready to be drawn.
pub struct Surveyed {
    pub starts: Starts,
    /// Tells it from every other.
    pub serial: u64,
    pub lacks_grundy_values: bool,
    /// The wins, losses and draws before each block of games.
    running: Vec<[u32; 3]>,
}

const BLOCK: usize = 64;

fn count_outcomes(mut counts: [u32; 3], cells: &[Option<Start>]) -> [u32; 3] {
    for (count, outcome) in counts.iter_mut().zip(Outcome::ALL) {
        *count += cells.iter().flatten().filter(|start| start.outcome == outcome).count() as u32;
    }
    counts
}

impl Surveyed {
    pub fn of(starts: Starts) -> Self {
        let mut running = vec![[0; 3]];
        for block in starts.cells.chunks(BLOCK) {
            running.push(count_outcomes(running[running.len() - 1], block));
        }
        let lacks_grundy_values = starts.cells.iter().flatten().any(|start| start.grundy().is_none());
        Self { starts, serial: fastrand::u64(..), lacks_grundy_values, running }
    }

    /// In the order of [`Outcome::ALL`].
    pub fn outcomes_before(&self, end: usize) -> [u32; 3] {
        let end = end.min(self.starts.cells.len());
        count_outcomes(self.running[end / BLOCK], &self.starts.cells[end / BLOCK * BLOCK..end])
    }
}

/// The integer parameters, the main ones first.
pub fn integers(game: &Game) -> impl Iterator<Item = (&Param, i128)> {
    let others = game.spec.params().filter(|(param, _)| !param.is_main());
    game.main_integers().chain(others.filter_map(|(param, setting)| Some((param, setting.integer()?))))
}

impl Scene {
    /// Whether the picture is of a rule file's games, side by side.
    pub fn shows_starts(&self) -> bool {
        self.choices.picture.shows_starts_of(&self.game)
    }

    /// With answers hidden, numbers would give them away. A game for points has only its leads.
    pub fn colouring(&self) -> Colouring {
        match (Colouring::usual_for(&self.game), self.choices.colouring) {
            _ if self.conceals() => Colouring::Outcome,
            (Colouring::Lead, _) => Colouring::Lead,
            (_, chosen) => chosen,
        }
    }

    /// What was chosen, as far as this game has it, and then its own parameters; cut to what a picture can hold.
    pub fn range(&self) -> Option<Range> {
        let count = if self.choices.picture == Picture::Grid { 2 } else { 1 };
        let chosen =
            self.choices.over.iter().filter(|over| integers(&self.game).any(|(param, _)| param.key == over.key));
        let mut overs: Vec<Over> = Vec::new();
        for over in
            chosen.cloned().chain(integers(&self.game).map(|(param, value)| usual_range(&self.game.spec, param, value)))
        {
            if overs.len() < count && overs.iter().all(|earlier| earlier.key != over.key) {
                overs.push(over);
            }
        }
        let longest = if count == 2 { MOST_STARTS.isqrt() } else { MOST_STARTS } as i128;
        if Over::combinations(&overs) > MOST_STARTS {
            overs.iter_mut().for_each(|over| over.last = over.last.min(over.first + longest - 1));
        }
        Range::new(&self.game.spec, overs).ok().filter(|range| range.overs().len() == count)
    }

    /// The range with its first game. As a task's key, that starts nothing again when the user moves along the range.
    pub(super) fn surveyed(&self) -> Option<(Game, Range)> {
        let range = self.range()?;
        Some((Game::new(range.spec_at(&self.game.spec, &range.first()).ok()?), range))
    }

    pub fn starts(&self) -> Option<&Starts> {
        Some(&self.computed.starts.get()?.starts)
    }

    /// The places of the starts that may be seen while answers are hidden, or `None` if all may.
    pub fn uncovered(&self, starts: &Starts) -> Option<Vec<usize>> {
        let own = (self.verdict() != Seen::Hidden).then_some(&self.game.spec);
        let is_in_picture = |spec: &&Spec| {
            let first = starts.range.first();
            starts.range.spec_at(spec, &first).ok() == starts.range.spec_at(&self.game.spec, &first).ok()
        };
        let specs = self.secrets.revealed_games.iter().chain(own).filter(is_in_picture);
        self.conceals().then(|| specs.filter_map(|spec| starts.range.place_of(spec)).collect())
    }

    /// All that is known of a rule file's position, unless it is hidden.
    pub fn answer(&self, position: &Position) -> Option<Answer> {
        self.known.answer(position).filter(|_| self.seen(position) != Seen::Hidden)
    }

    /// Whether a rule file's picture can have a draw in it.
    pub fn shows_draws(&self) -> bool {
        self.starts().is_some_and(|starts| starts.has_draw) || self.known.shape().is_some_and(|shape| shape.has_draw)
    }
}
