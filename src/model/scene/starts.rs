//! Which of a rule file's games its Pattern shows, and what may be seen of them.

use crate::explain::starts::Starts;
use crate::game::{Answer, Game, MOST_STARTS, Over, Position, Range, Values};
use crate::model::results::surveyed::Surveyed;
use crate::model::starts::{Colouring, usual_ranges};
use crate::model::{Picture, Scene, Seen};

impl Scene {
    /// Whether the picture is of a rule file's games, side by side.
    pub fn shows_starts(&self) -> bool {
        self.choices.picture.shows_starts_of(&self.game)
    }

    /// With answers hidden, numbers would give them away. A game for points has only its leads.
    pub fn colouring(&self) -> Colouring {
        match (Colouring::usual_for(&self.game), self.choices.sheet.colouring) {
            _ if self.conceals() => Colouring::Outcome,
            (Colouring::Lead, _) => Colouring::Lead,
            (_, chosen) => chosen,
        }
    }

    /// What was chosen, as far as this game has it, and then its own parameters; cut to what a picture can hold.
    pub fn range(&self) -> Option<Range> {
        let count = if self.choices.picture == Picture::Grid { 2 } else { 1 };
        let usual = usual_ranges(&self.game, count);
        let chosen = self.choices.sheet.over.iter().filter(|over| usual.iter().any(|own| own.key == over.key));
        let mut overs: Vec<Over> = Vec::new();
        for over in chosen.chain(&usual).cloned() {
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
    pub(in crate::model) fn surveyed(&self) -> Option<(Game, Range)> {
        let range = self.range()?;
        Some((Game::new(range.spec_at(&self.game.spec, &range.first()).ok()?), range))
    }

    /// The games of the picture, unless answers are hidden.
    pub fn starts(&self) -> Option<&Starts> {
        if self.conceals() { None } else { Some(&self.computed.get::<Surveyed>()?.starts) }
    }

    /// All that is known of a rule file's position, unless it is hidden.
    pub fn answer(&self, position: &Position) -> Option<Answer> {
        if self.seen(position) == Seen::Hidden { None } else { self.known.answer(position) }
    }

    /// Whether a rule file's picture can have a draw in it. While answers are hidden, only the rules may tell.
    pub fn shows_draws(&self) -> bool {
        let shape = self.known.shape().unwrap_or_default();
        if self.conceals() {
            return shape.has_cycle || self.game.offers.may_end_drawn;
        }
        shape.has_draw || self.starts().is_some_and(|starts| starts.has_draw)
    }
}
