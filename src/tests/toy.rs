//! A game that exists only in tests. It gives the least that a game must, and so keeps the promise
//! that a new game is one module and one line: see `kinds`.

use crate::game::{Amounts, Axis, Example, Key, Kind, Moves, Outcome, Param, Position, Rules, Words};
use std::sync::Arc;

const COINS: Key<u64> = Key::new("coins");

pub fn kind() -> Kind {
    Kind {
        name: "halves".into(),
        title: "Halves".into(),
        aliases: Vec::new(),
        params: vec![Param::number(COINS, "Coins", 1..=60)],
        size_key: COINS.name.into(),
        build: Box::new(|spec| Arc::new(Halves(spec.get(COINS)))),
        examples: vec![Example::new("Twenty coins", [COINS.is(20)])],
        families: Vec::new(),
        problem: None,
    }
}

struct Halves(u64);

impl Rules for Halves {
    fn axis(&self) -> Axis {
        Axis { first: 1, start: self.0, last: None }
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
