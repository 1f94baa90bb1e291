//! The positions of a game of two named numbers: a row for each value of the first, and a column for each of the second.

use super::cells::{Place, Sheet, Side, place_named};
use crate::error::{Result, bad_input};
use crate::explain::leads;
use crate::game::{Move, Position};
use crate::model::results::layers::Layers;
use crate::model::{Action, Scene};
use crate::text::prose::{counted, grouped, sentences, signed, signed_if_negative};

pub struct Pairs<'a> {
    scene: &'a Scene,
    layers: &'a Layers,
    names: &'a [String; 2],
}

impl<'a> Pairs<'a> {
    pub fn of(scene: &'a Scene) -> Option<Self> {
        Some(Self { scene, layers: scene.computed.get()?, names: scene.game.offers.axes.as_ref()? })
    }

    /// "lead(0, 1) = max(2 − lead(1, 1), 9 − lead(2, 2)) = max(2 − 8, 9 − 17) = −6."
    fn sum_of_the_selection(&self) -> Option<String> {
        let scene = self.scene;
        let why = scene.explanation().filter(|why| (1..=4).contains(&why.turn.move_count()))?;
        let call = |position: &Position| position.pair().map(|[row, column]| format!("lead({row}, {column})"));
        let terms = |term: &dyn Fn(Move) -> Option<String>| {
            Some(why.turn.each_move().map(term).collect::<Option<Vec<_>>>()?.join(", "))
        };
        let by_name = terms(&|via| Some(format!("{} − {}", signed_if_negative(via.gain), call(&via.to)?)))?;
        let by_value = terms(&|via| Some(leads::difference(via.gain, scene.seen(&via.to).points()?)))?;
        let lead = signed(scene.seen(&why.position).points()?);
        Some(format!("{} = max({by_name}) = max({by_value}) = {lead}.", call(&why.position)?))
    }
}

impl Sheet for Pairs<'_> {
    fn scene(&self) -> &Scene {
        self.scene
    }

    fn sides(&self) -> Vec<Side> {
        let side = |number: usize| {
            let [least, greatest] = self.layers.extents[number];
            Side { offset: least.into(), ..Side::new(&self.names[number], 0..=greatest - least, greatest - least) }
        };
        vec![side(1), side(0)]
    }

    fn position(&self, [column, row]: Place) -> Option<Position> {
        let [rows, columns] = self.layers.extents;
        self.layers.pairs.get(&[rows[0] + row, columns[0] + column]).cloned()
    }

    fn place_of(&self, position: &Position) -> Option<Place> {
        let ([row, column], [rows, columns]) = (position.pair()?, self.layers.extents);
        self.layers.pairs.contains_key(&[row, column]).then(|| [column - columns[0], row - rows[0]])
    }

    fn label(&self, _: Place) -> String {
        String::new()
    }

    fn remark(&self) -> String {
        let (shown, all) = (self.layers.pairs.len() as u64, self.layers.total);
        let part = if shown < all {
            format!("{} of {} are here.", grouped(shown), counted(all, "position"))
        } else {
            String::new()
        };
        let places: u128 = self.sides().iter().map(|side| u128::from(side.top) + 1).product();
        let gaps = if shown == all && places > shown.into() { "Play never gets to an empty place." } else { "" };
        let sum = self.sum_of_the_selection();
        sentences([sum.as_deref().unwrap_or(gaps), &part])
    }

    /// The row comes first, as in the position.
    fn go_to(&self, text: &str) -> Result<Option<Action>> {
        let sides: Vec<Side> = self.sides().into_iter().rev().collect();
        let [row, column] = place_named(&sides, text, "")?;
        self.pick([column, row]).map(Some).ok_or_else(|| bad_input!("The start does not reach that position."))
    }
}
