//! What a sheet says of its cells.

use crate::error::{Result, bad_input};
use crate::explain::density::Exceptions;
use crate::game::{Move, Position, Score, Tally};
use crate::model::results::layers::Round;
use crate::model::{Action, Scene, Seen};
use crate::text::prose::capitalized;
use crate::text::read_integer;
use std::ops::RangeInclusive;

/// The most moves of one position that are looked for on a sheet.
pub const MOST_LINKS: usize = 2_000;

pub const NO_GRUNDY_VALUE: &str = "A game that can repeat, or end in a draw or a win, has no Grundy value.";

/// Along the first axis and the second, which is 0 where there is only one.
pub type Place = [u64; 2];

/// One axis of a sheet.
#[derive(Clone)]
pub struct Side {
    pub name: String,
    /// As far as a picture can go.
    pub all: RangeInclusive<u64>,
    /// The last place that belongs to the game itself.
    pub top: u64,
    /// The number that is written at place 0.
    pub offset: i128,
}

impl Side {
    pub(super) fn new(name: &str, all: RangeInclusive<u64>, top: u64) -> Self {
        Self { name: name.into(), all, top, offset: 0 }
    }

    pub fn label(&self, place: u64) -> String {
        crate::text::prose::signed_if_negative(self.offset + i128::from(place))
    }

    /// The longest label of these places.
    pub fn widest(&self, places: &RangeInclusive<u64>) -> String {
        std::cmp::max_by_key(self.label(*places.start()), self.label(*places.end()), String::len)
    }
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub seen: Seen,
    /// What the sheet's [`Numbers`] are here.
    pub number: Option<i64>,
    /// A student's mark that is wrong, while the cell is hidden.
    pub wrong_mark: Option<Score>,
    /// Whether it differs from what the period would give it.
    pub is_exception: bool,
}

impl Cell {
    pub(super) fn of(seen: Seen) -> Self {
        Self { seen, number: None, wrong_mark: None, is_exception: false }
    }
}

/// What a sheet shows besides the outcomes.
#[derive(Clone, Copy)]
pub struct Numbers {
    pub name: &'static str,
    /// The least and the greatest, if they are known for the whole sheet.
    pub extent: Option<[i64; 2]>,
}

impl Numbers {
    pub(super) const GRUNDY: Self = Self { name: "Grundy value", extent: None };
}

/// A move, as an arrow draws it.
pub struct Link {
    pub from: Place,
    pub to: Place,
    pub sign: String,
}

/// The defaults suit a sheet of the positions of one game.
pub trait Sheet {
    fn scene(&self) -> &Scene;

    fn sides(&self) -> Vec<Side>;

    fn position(&self, place: Place) -> Option<Position>;

    fn place_of(&self, position: &Position) -> Option<Place>;

    /// What it has to say for itself, after the picture has.
    fn remark(&self) -> String;

    fn cell(&self, place: Place) -> Cell {
        self.position(place).map_or(Cell::of(Seen::Unknown), |position| cell_of(self.scene(), &position))
    }

    fn label(&self, place: Place) -> String {
        self.position(place).map(|position| self.scene().words().label(&position)).unwrap_or_default()
    }

    /// A label that is about as long as any.
    fn widest_label(&self) -> String {
        self.label([self.sides()[0].top, 0])
    }

    fn numbers(&self) -> Option<Numbers> {
        self.scene().shows_grundy().then_some(Numbers::GRUNDY)
    }

    /// The selection, or the cell that is being filled.
    fn focus(&self) -> Option<Place> {
        self.place_of(&self.scene().focus())
    }

    /// What a click does.
    fn pick(&self, place: Place) -> Option<Action> {
        self.position(place).map(Action::Select)
    }

    /// The same for a place that was typed.
    fn go_to(&self, text: &str) -> Result<Option<Action>> {
        Ok(self.pick(place_named(&self.sides(), text, "")?))
    }

    fn readout(&self, place: Place) -> String {
        let told = |position| position_readout(self.scene(), &position, self.scene().seen_so_far(&position));
        self.position(place).map(told).unwrap_or_default()
    }

    /// The moves from the focus, at least those into `visible` along the first side.
    fn links(&self, _visible: &RangeInclusive<u64>) -> Vec<Link> {
        links_of(self, self.scene().moves_in_focus(MOST_LINKS))
    }

    /// Whether each place is a game of its own, and not a position of this one.
    fn is_of_games(&self) -> bool {
        false
    }

    /// Whether each place is one part of a position, which always shows its Grundy value.
    fn is_of_parts(&self) -> bool {
        false
    }

    fn has_draws(&self) -> bool {
        false
    }

    /// What "Whole" shows of the first side.
    fn whole(&self) -> RangeInclusive<u64> {
        let side = &self.sides()[0];
        *side.all.start()..=side.top
    }

    /// What a plot opens on, if it has room for `near` tokens.
    fn first_view(&self, _near: u64) -> RangeInclusive<u64> {
        self.whole()
    }

    /// The outcomes of a stretch, at about the same cost for any length. None while they are hidden.
    fn tally(&self, _first: u64, _last: u64) -> Option<Tally> {
        None
    }

    fn period(&self) -> Option<u128> {
        None
    }

    /// Where that period sets in, if that is worth a mark.
    fn period_start(&self) -> Option<u64> {
        None
    }

    /// Whether a fold takes the period for its width until another is chosen.
    fn folds_itself(&self) -> bool {
        false
    }

    fn exceptions(&self) -> Option<&Exceptions> {
        None
    }

    /// Where a rule's guess is wrong.
    fn misses(&self) -> Box<dyn Iterator<Item = Place> + '_> {
        Box::new(std::iter::empty())
    }

    /// A sheet that has one is all in memory, and can be shown whole however small its cells get. The stamp changes
    /// when any cell does.
    fn stamp(&self) -> Option<u64> {
        None
    }

    /// Ascending.
    fn rounds(&self) -> &[Round] {
        &[]
    }
}

/// A number for each side. `advice` follows the refusal of one that is out of reach.
pub fn place_named(sides: &[Side], text: &str, advice: &str) -> Result<Place> {
    let words: Vec<&str> = match sides {
        [_] => vec![text],
        _ => text.split([' ', ',', '+', '(', ')']).filter(|word| !word.is_empty()).collect(),
    };
    if words.len() != sides.len() {
        return Err(bad_input!("Give a number for each side, as in “3, 5”."));
    }
    let mut place = [0; 2];
    for (along, (side, word)) in place.iter_mut().zip(sides.iter().zip(words)) {
        let [first, last] = [side.all.start(), side.all.end()].map(|&end| side.label(end));
        let inside = u64::try_from(read_integer(word)? - side.offset).ok().filter(|along| side.all.contains(along));
        *along = inside.ok_or_else(|| bad_input!("Here {} runs from {first} to {last}.{advice}", side.name))?;
    }
    Ok(place)
}

pub fn cell_of(scene: &Scene, position: &Position) -> Cell {
    let seen = scene.seen_so_far(position);
    let number = match seen {
        Seen::Grundy(value) => Some(value),
        Seen::Known(_) if scene.shows_grundy() => scene.grundy(position),
        _ => None,
    };
    Cell {
        number: number.and_then(|number| number.try_into().ok()),
        wrong_mark: if seen == Seen::Hidden { scene.wrong_mark(position) } else { None },
        ..Cell::of(seen)
    }
}

pub fn links_of(sheet: &(impl Sheet + ?Sized), moves: Vec<Move>) -> Vec<Link> {
    let Some(from) = sheet.focus() else { return Vec::new() };
    let link =
        |via: Move| Some(Link { from, to: sheet.place_of(&via.to)?, sign: sheet.scene().words().sign(via.name) });
    moves.into_iter().filter_map(link).collect()
}

/// Those of the selection, as far as they may be seen.
pub fn winning_moves(scene: &Scene) -> impl Iterator<Item = Move> {
    let reasons = scene.explanation().into_iter().flat_map(|why| &why.reasons);
    reasons.map(|reason| reason.via.clone()).filter(|via| scene.seen(&via.to) == Seen::LOSS)
}

/// "12 stones: a loss", with its Grundy value if those are on.
pub fn position_readout(scene: &Scene, position: &Position, seen: Seen) -> String {
    let told = format!("{}: {}", capitalized(&scene.words().describe(position)), scene.wording().phrase_in_full(seen));
    match scene.grundy(position) {
        Some(value) if scene.shows_grundy() && matches!(seen, Seen::Known(_)) => {
            format!("{told}. Grundy value {value}")
        }
        _ => told,
    }
}

/// "Losses: 0, 4, 8, …"
pub fn losses_sentence(losses: impl Iterator<Item = i128>) -> String {
    const SHOWN: usize = 7;
    let first: Vec<String> = losses.take(SHOWN + 1).map(|loss| loss.to_string()).collect();
    match first.len() {
        0 => "There is no loss.".into(),
        1 => format!("The only loss is at {}.", first[0]),
        2..=SHOWN => format!("Losses: {}.", first.join(", ")),
        _ => format!("Losses: {}, …", first[..SHOWN].join(", ")),
    }
}
