//! A rule file's games side by side, along one parameter or over two.

use super::cells::{
    Cell, Link, NO_GRUNDY_VALUE, Numbers, Place, Sheet, Side, links_of, losses_sentence, winning_moves,
};
use crate::error::Result;
use crate::explain::starts::{Start, Starts};
use crate::game::{Game, Outcome, Position, Range, Spec, Tally, Value};
use crate::model::results::Guesses;
use crate::model::results::surveyed::Surveyed;
use crate::model::sheet::cells::place_named;
use crate::model::starts::Colouring;
use crate::model::{Action, Scene, Seen};
use crate::text::prose::{counted, list};
use std::hash::BuildHasher;
use std::ops::RangeInclusive;

pub struct Games<'a> {
    scene: &'a Scene,
    surveyed: &'a Surveyed,
    starts: &'a Starts,
    colouring: Colouring,
    /// While answers are hidden, the places that may be seen.
    uncovered: Option<Vec<usize>>,
    /// How many places the second side has.
    rows: u64,
}

/// The places of the starts that may be seen while answers are hidden, or `None` if all may.
fn uncovered(scene: &Scene, range: &Range) -> Option<Vec<usize>> {
    let own = (scene.verdict() != Seen::Hidden).then_some(&scene.game.spec);
    let first_of = |spec: &Spec| range.spec_at(spec, &range.first()).ok();
    let specs =
        scene.secrets.revealed_games.iter().chain(own).filter(|spec| first_of(spec) == first_of(&scene.game.spec));
    scene.conceals().then(|| specs.filter_map(|spec| range.place_of(spec)).collect())
}

impl<'a> Games<'a> {
    pub fn of(scene: &'a Scene) -> Option<Self> {
        let surveyed = scene.computed.get::<Surveyed>()?;
        let starts = &surveyed.starts;
        let rows = starts.range.overs().get(1).map_or(1, |up| up.len() as u64);
        let mut sheet = Self { scene, surveyed, starts, colouring: scene.colouring(), uncovered: None, rows };
        sheet.uncovered =
            uncovered(scene, &starts.range).map(|games| games.into_iter().chain(sheet.earned()).collect());
        Some(sheet)
    }

    /// The positions of this game that the class has seen, where they are starts too and have the same value.
    fn earned(&self) -> impl Iterator<Item = usize> {
        let secrets = &self.scene.secrets;
        secrets.marks.keys().chain(&secrets.revealed).filter_map(|position| {
            let index = self.index_of(self.place_of(position)?);
            (self.scene.seen(position) == Seen::Known(self.starts.at(index)?.outcome)).then_some(index)
        })
    }

    fn index_of(&self, [across, up]: Place) -> usize {
        (across * self.rows + up) as usize
    }

    fn place_at(&self, index: usize) -> Place {
        [index as u64 / self.rows, index as u64 % self.rows]
    }

    fn start(&self, place: Place) -> Option<Start> {
        let index = self.index_of(place);
        let is_covered = self.uncovered.as_ref().is_some_and(|places| !places.contains(&index));
        if is_covered { None } else { self.starts.at(index) }
    }

    fn missed(&self) -> &[usize] {
        let guesses = self.scene.computed.get::<Guesses>().filter(|guesses| guesses.range == self.starts.range);
        guesses.map_or(&[], |guesses| &guesses.checked.misses)
    }
}

impl Sheet for Games<'_> {
    fn scene(&self) -> &Scene {
        self.scene
    }

    fn sides(&self) -> Vec<Side> {
        let sides = self.starts.range.overs().iter().map(|over| {
            let last = over.len() as u64 - 1;
            Side { offset: over.first, ..Side::new(&over.key, 0..=last, last) }
        });
        sides.collect()
    }

    fn position(&self, _: Place) -> Option<Position> {
        None
    }

    /// Only where a position is the two parameters themselves.
    fn place_of(&self, position: &Position) -> Option<Place> {
        let game = &self.scene.game;
        let [across, up] = self.starts.range.overs() else { return None };
        if !game.is_of_pairs() || !game.offers.start_keys.iter().eq([&across.key, &up.key]) {
            return None;
        }
        let along = |over: &crate::game::Over, value: u64| {
            let value = i128::from(value);
            (over.first..=over.last).contains(&value).then(|| (value - over.first) as u64)
        };
        let [a, b] = position.pair()?;
        Some([along(across, a)?, along(up, b)?])
    }

    fn remark(&self) -> String {
        let is_held = |key: &String| self.starts.range.overs().iter().all(|over| over.key != *key);
        let game = &self.scene.game;
        let members = game.offers.start_keys.iter().filter(|key| game.spec.member(key).is_some()).take(8);
        let held = game.main_integers().map(|(param, _)| &param.key).chain(members).filter(|key| is_held(key));
        let held: Vec<String> = held.filter_map(|key| Some(format!("{key} = {}", game.spec.integer(key)?))).collect();
        let with = if held.is_empty() { String::new() } else { format!(", with {}", list(held, "and")) };
        let mut remarks = vec![format!("Each is a game of its own{with}.")];
        if self.starts.range.len() > 20_000 {
            remarks.push("Where games share a spot, it shows their mix.".into());
        }
        match self.colouring {
            Colouring::Grundy if self.surveyed.lacks_grundy_values => {
                remarks.push(NO_GRUNDY_VALUE.into());
            }
            Colouring::MovesToEnd => {
                remarks.push(format!("The longest takes {}.", counted(self.starts.longest.into(), "move")))
            }
            _ => {}
        }
        if self.uncovered.is_none()
            && self.colouring != Colouring::Lead
            && self.rows == 1
            && self.starts.finding.is_some()
        {
            remarks.push(losses_sentence(self.starts.losses().map(|values| values[0])));
        }
        remarks.join(" ")
    }

    fn cell(&self, place: Place) -> Cell {
        let Some(start) = self.start(place) else {
            return Cell::of(if self.uncovered.is_some() { Seen::Hidden } else { Seen::Unknown });
        };
        let [least, greatest] = self.starts.leads.map(i64::unsigned_abs);
        let seen = start.lead.map_or(Seen::Known(start.outcome), |lead| Seen::lead(lead, least.max(greatest)));
        Cell { number: self.colouring.number(start), ..Cell::of(seen) }
    }

    fn label(&self, [across, _]: Place) -> String {
        (self.starts.range.overs()[0].first + i128::from(across)).to_string()
    }

    fn numbers(&self) -> Option<Numbers> {
        let name = match self.colouring {
            Colouring::Outcome => return None,
            Colouring::Grundy => Numbers::GRUNDY.name,
            Colouring::MovesToEnd => "moves to the end",
            Colouring::Lead => "the first player's lead",
        };
        Some(Numbers { name, extent: Some(self.colouring.extent(self.starts)) })
    }

    fn focus(&self) -> Option<Place> {
        self.starts.range.place_of(&self.scene.latest_game().spec).map(|index| self.place_at(index))
    }

    fn pick(&self, place: Place) -> Option<Action> {
        let range = &self.starts.range;
        let spec = range.spec_at(&self.scene.latest_game().spec, &range.values_at(self.index_of(place)));
        Some(Action::Open(Game::new(spec.ok()?)))
    }

    fn go_to(&self, text: &str) -> Result<Option<Action>> {
        Ok(self.pick(place_named(&self.sides(), text, " “Up to…” takes it further.")?))
    }

    fn readout(&self, place: Place) -> String {
        let (range, index, start) = (&self.starts.range, self.index_of(place), self.start(place));
        let values =
            range.overs().iter().zip(range.values_at(index)).map(|(over, value)| format!("{} = {value}", over.key));
        let mut told = format!(
            "{}: {}",
            values.collect::<Vec<_>>().join(", "),
            self.cell(place).seen.phrase_for("the first player")
        );
        told.extend(start.and_then(Start::moves_to_end).map(|moves| format!(", in {}", counted(moves.into(), "move"))));
        told.extend(start.and_then(Start::grundy).map(|value| format!(". Grundy value {value}")));
        if self.missed().binary_search(&index).is_ok() {
            told += ". Your guess is wrong here";
        }
        told + ". Click to open this game."
    }

    /// The winning moves.
    fn links(&self, _: &RangeInclusive<u64>) -> Vec<Link> {
        let scene = self.scene;
        let is_told = scene.wanted.is_none() && !scene.conceals() && scene.choices.selected == scene.game.start;
        if is_told { links_of(self, winning_moves(scene).collect()) } else { Vec::new() }
    }

    fn is_of_games(&self) -> bool {
        true
    }

    fn has_draws(&self) -> bool {
        self.starts.has_draw && self.uncovered.is_none()
    }

    fn tally(&self, first: u64, last: u64) -> Option<Tally> {
        if self.uncovered.is_some() {
            return None;
        }
        let [before, through] = [first, last + 1].map(|end| self.surveyed.outcomes_before(end as usize));
        let mut tally = Tally::default();
        for (outcome, (through, before)) in Outcome::ALL.into_iter().zip(through.into_iter().zip(before)) {
            tally.add(&Value::Known(crate::game::Score::of(outcome)), (through - before).into());
        }
        tally.unknown = u128::from(last - first) + 1 - tally.total();
        Some(tally)
    }

    fn period(&self) -> Option<u128> {
        if self.uncovered.is_some() { None } else { self.starts.finding.as_ref()?.period }
    }

    fn misses(&self) -> Box<dyn Iterator<Item = Place> + '_> {
        let scene = self.scene;
        let is_marked_wrong = scene.verdict() == Seen::Hidden && scene.wrong_mark(&scene.game.start).is_some();
        let marked = if is_marked_wrong { self.starts.range.place_of(&scene.game.spec) } else { None };
        Box::new(self.missed().iter().copied().chain(marked).map(|index| self.place_at(index)))
    }

    fn stamp(&self) -> Option<u64> {
        Some(rustc_hash::FxBuildHasher.hash_one((self.surveyed.serial, self.colouring as u8, &self.uncovered)))
    }
}
