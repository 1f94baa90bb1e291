//! Games that exist only in tests. They give the least that a game can, and so keep the promise that
//! a new game is one module and one line: see `kinds`.

use crate::game::{
    Amounts, Asked, Definition, Example, Key, Kind, Line, Move, MoveName, Moves, Param, Position, Rules, Score, Turn,
    Words,
};
use crate::work::Job;
use std::cell::Cell;
use std::sync::Arc;

const COINS: Key<u64> = Key::new("coins");

thread_local! {
    /// How often this thread has asked the rules of Halves.
    pub static ASKED: Cell<u64> = const { Cell::new(0) };
}

fn kind(name: &str, slider: u64, build: fn(u64) -> Definition) -> Kind {
    Kind {
        name: name.into(),
        title: crate::text::prose::capitalized(name),
        summary: "A game with coins.".into(),
        aliases: Vec::new(),
        params: vec![Param::number(COINS, "Coins", 1..=slider)],
        size_key: COINS.name.into(),
        rule: None,
        build: Box::new(move |spec| build(spec.get(COINS))),
        examples: vec![Example::new("Some coins", [COINS.is(slider / 3)])],
        families: Vec::new(),
        problem: None,
    }
}

/// A game on a line, with nothing else.
pub fn halves() -> Kind {
    kind("halves", 60, |coins| {
        Definition::on_a_line(Arc::new(Halves(coins)), Arc::new(Halves(coins)), Line::down_to(1))
    })
}

struct Halves(u64);

impl Rules for Halves {
    fn start(&self) -> Position {
        Position::number(self.0)
    }

    fn turn<'a>(&'a self, position: &'a Position, _: &'a Job) -> Asked<'a> {
        ASKED.set(ASKED.get() + 1);
        let coins = position.first();
        let moves =
            Moves::new([Amounts::UpTo(coins / 2)], move |name| Move::new(name, Position::number(coins - name.number)));
        Asked::Now(Turn::new(moves, Score::LOSS))
    }
}

impl Words for Halves {
    fn sentence(&self) -> String {
        format!("From {} coins, take at most half. Whoever cannot move loses.", self.0)
    }

    fn axis(&self) -> &str {
        "coins left"
    }

    fn verb(&self) -> &str {
        "take"
    }
}

/// A game for points, with no capability at all, whose rules pause before they answer.
pub fn ends() -> Kind {
    kind("ends", 12, |coins| Definition {
        valuation: crate::game::Valuation::Lead,
        ..Definition::new(Arc::new(Ends(coins)), Arc::new(Ends(coins)))
    })
}

/// A position is the first coin that is left, and the one past the last.
struct Ends(u64);

const WORTH: [i64; 10] = [1, 5, 233, 7, 10, 80, 90, 30, 4, 5];

impl Rules for Ends {
    fn start(&self) -> Position {
        Position::of(&[0, self.0])
    }

    fn turn<'a>(&'a self, position: &'a Position, job: &'a Job) -> Asked<'a> {
        let (first, end) = (position.0[0], position.0[1]);
        let edge = move |name: MoveName| {
            let (taken, left) = if name.number == 1 { (first, [first + 1, end]) } else { (end - 1, [first, end - 1]) };
            Move { gain: WORTH[taken as usize % WORTH.len()], ..Move::new(name, Position::of(&left)) }
        };
        Asked::Later(Box::pin(async move {
            job.tick().await?;
            Ok(Turn::new(Moves::new([Amounts::UpTo((end - first).min(2))], edge), Score(0)))
        }))
    }
}

impl Words for Ends {
    fn sentence(&self) -> String {
        format!("Take a coin from either end of a row of {}.", self.0)
    }

    fn axis(&self) -> &str {
        "coins"
    }

    fn verb(&self) -> &str {
        "take end"
    }

    fn label(&self, position: &Position) -> String {
        format!("{}..{}", position.0[0], position.0[1])
    }
}

#[test]
fn a_new_game_gets_a_game_line_a_solver_and_a_pattern() {
    let game = super::game("Halves 20");
    assert_eq!(game.solve(crate::Method::Auto).unwrap().winning_moves[0].leaves, 15);
    assert_eq!(game.pattern().unwrap().losses, [1, 3, 7, 15, 31, 63, 127, 255, 511]);
}

#[test]
fn the_same_search_finds_the_lead_in_a_game_for_points() {
    let game = super::game("ends 4");
    let known = super::solved(&game, crate::Method::Auto).known();
    assert_eq!(super::score(&known, &game.start), Some(Score(1 + 233 - 5 - 7)));
    assert_eq!(super::wins(&known, &game.start, 9).iter().map(|via| via.gain).collect::<Vec<_>>(), [1]);
}
