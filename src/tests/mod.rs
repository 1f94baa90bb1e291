//! Tests that need the private core. Most of them run on every kind of game.

mod boards;
pub mod drawn;
mod fast_paths;
mod formulas;
mod layers;
mod lines;
mod listings;
mod methods;
mod patterns;
mod play;
mod points;
mod puzzles;
mod rule_files;
mod rule_views;
mod sentences;
mod solutions;
mod splitting;
pub mod toy;
mod traces;
mod typed;
mod veil;
mod work;

pub use work::in_slices;

use crate::game::{
    Change, Form, Game, HeapTable, Heaps, Kind, Move, MoveName, Position, Score, Setting, Spec, Stop, Turn,
};
use crate::method::Method;
use crate::solve::{Known, Planner};
use crate::text::{Code, Take};
use crate::work::{Job, finish};
use std::collections::HashMap;
use std::sync::Arc;

pub fn game(line: &str) -> Game {
    crate::catalog::read_game(line, &kinds()).unwrap_or_else(|error| panic!("{line}: {error}"))
}

pub fn loaded(game: &Game) -> Game {
    finish(game.loaded(&Job::default())).unwrap_or_else(|fault| panic!("{game}: {fault}"))
}

/// Every kind of game that the shared tests cover.
pub fn kinds() -> Vec<Arc<Kind>> {
    crate::catalog::kinds().iter().cloned().chain([toy::halves(), toy::ends()].map(Arc::new)).collect()
}

pub fn random_amounts(random: &mut fastrand::Rng, most: usize, largest: u64) -> Take {
    let amounts: std::collections::BTreeSet<u64> =
        (0..random.usize(1..=most)).map(|_| random.u64(1..=largest)).collect();
    Take::Finite(amounts.into_iter().collect())
}

pub fn random_code(random: &mut fastrand::Rng, longest: usize) -> Code {
    let mut digits: Vec<u8> = (0..=random.usize(..=longest)).map(|_| random.u8(..8)).collect();
    digits[0] &= 4;
    if random.u8(..12) == 0 { Code::unequal() } else { Code::of(&digits) }
}

/// The search for any other period takes seconds.
fn settles_soon(code: &Code) -> bool {
    finish(code.grow(&HeapTable::default(), Stop::At(0), &Job::default())).unwrap().cycle.is_some()
}

/// A small game, made from the kind's own description of its parameters.
pub fn random_game(kind: &Arc<Kind>, random: &mut fastrand::Rng) -> Game {
    let mut setting = |param: &crate::game::Param| match &param.form {
        &Form::Number { least, slider } => {
            Setting::Numbers(vec![random.u64(least..=if slider <= 20 { 10 } else { 45 })])
        }
        // Plain negamax goes through every combination of the pieces.
        Form::Heaps { .. } if kind.name == "split" => {
            Setting::Numbers((0..random.usize(1..=2)).map(|_| random.u64(..8)).collect())
        }
        Form::Heaps { .. } if random.bool() => Setting::Numbers(vec![random.u64(..60)]),
        Form::Heaps { .. } => Setting::Numbers((0..random.usize(2..=3)).map(|_| random.u64(..9)).collect()),
        Form::Take { .. } if random.bool() => random.choice(Take::NAMED).map(|named| Setting::Take(named.0)).unwrap(),
        Form::Take { .. } => Setting::Take(random_amounts(random, 4, 9)),
        Form::Text(notation) => match &*param.key {
            "leaves" => Setting::Text(drawn::random_tree(random, 4).into()),
            // Plain recursion would never leave a cycle.
            "edges" => Setting::Text((notation.read)(&drawn::random_graph(random, 8, false)).unwrap().into()),
            _ => Setting::Text("".into()),
        },
        Form::Literal { default, .. } => Setting::Literal(default.clone()),
        Form::Code { .. } => {
            Setting::Code(std::iter::repeat_with(|| random_code(random, 3)).find(settles_soon).unwrap())
        }
        Form::Choice(choices) => {
            random.choice(choices).filter(|choice| choice.refusal.is_none()).unwrap_or(&choices[0]).setting()
        }
    };
    let changes: Vec<Change> =
        kind.params.iter().map(|param| Change { key: param.key.clone(), setting: setting(param) }).collect();
    Game::new(Spec::new(kind, &changes).unwrap())
}

pub fn random_games(seed: u64, each: usize) -> Vec<Game> {
    let mut random = fastrand::Rng::with_seed(seed);
    kinds()
        .into_iter()
        .flat_map(|kind| std::iter::repeat_n(kind, each))
        .map(|kind| random_game(&kind, &mut random))
        .collect()
}

pub fn turn(game: &Game, position: &Position) -> Turn {
    finish(game.turn(position, &Job::default())).unwrap()
}

/// The position after the moves with these numbers.
pub fn after(game: &Game, numbers: &[u64]) -> Position {
    numbers.iter().fold(game.start.clone(), |position, &number| {
        turn(game, &position).move_named(MoveName::of(number)).unwrap().to
    })
}

pub fn solved(game: &Game, method: Method) -> Planner {
    let planner = Planner::new(game);
    finish(planner.solve(method, &Job::default())).unwrap_or_else(|fault| panic!("{game}: {fault}"));
    planner
}

pub fn score(known: &dyn crate::game::Values, position: &Position) -> Option<Score> {
    if let crate::game::Value::Known(score) = known.value(position) { Some(score) } else { None }
}

pub fn wins(known: &Known, position: &Position, most: usize) -> Vec<Move> {
    finish(known.look(position, most, &Job::default())).unwrap().wins
}

/// Plain negamax over whole positions, which shares no code with the solvers.
fn negamax(game: &Game, position: &Position, known: &mut Truth) -> Score {
    if let Some(&score) = known.get(position) {
        return score;
    }
    let score = match turn(game, position) {
        Turn::Over(score) => score,
        Turn::Moves(moves) => Score(moves.iter().map(|via| via.gain - negamax(game, &via.to, known).0).max().unwrap()),
    };
    known.insert(position.clone(), score);
    score
}

pub type Truth = HashMap<Position, Score>;

/// The score of every position that play can reach.
pub fn truth(game: &Game) -> Truth {
    let mut known = HashMap::new();
    negamax(game, &game.start, &mut known);
    known
}

pub fn true_wins(game: &Game, truth: &Truth, position: &Position) -> Vec<Move> {
    turn(game, position).each_move().filter(|via| via.gain > truth[&via.to].0).collect()
}
