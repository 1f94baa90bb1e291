//! A game that exists only in tests. It gives the least that a game must, and so keeps the promise
//! that a new game is one module and one line: see `kinds`.

use crate::game::{Amounts, Axis, Example, Form, Kind, Moves, Outcome, Param, Position, Rules, Words};
use std::sync::Arc;

pub static KIND: Kind = Kind {
    name: "halves",
    title: "Halves",
    aliases: &[],
    params: &[Param { key: "coins", label: "Coins", aliases: &[], form: Form::Number { least: 1, slider: 60 } }],
    build: |settings| Ok(Arc::new(Halves(settings[0].number()))),
    examples: &[Example::new("halves coins=20", "Twenty coins")],
    families: &[],
    problem: None,
};

struct Halves(u64);

impl Rules for Halves {
    fn axis(&self) -> Axis {
        Axis { key: "coins", first: 1, start: self.0, last: None }
    }

    fn moves(&self, position: &Position) -> Moves {
        Amounts::UpTo(position.first() / 2).into()
    }

    fn ending(&self, _: &Position) -> Outcome {
        Outcome::Loss
    }

    fn words(&self) -> Words {
        Words { axis: "coins left", unit: "coin", verb: "take", size: "coins" }
    }

    fn sentence(&self) -> String {
        format!("From {} coins, take at most half. Whoever cannot move loses.", self.0)
    }
}

#[test]
fn the_new_game_gets_a_game_line_a_solver_and_a_pattern() {
    let game = crate::catalog::read_game("Halves 20", &super::kinds()).unwrap();
    assert_eq!(game.solve(crate::method::Method::Auto).unwrap().winning_moves[0].leaves, 15);
    assert_eq!(game.pattern().unwrap().losses, [1, 3, 7, 15, 31, 63, 127, 255, 511]);
}
