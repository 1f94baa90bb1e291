//! Tests that need the private game trait. Most of them run on every kind of game.

mod fast_paths;
mod listings;
mod methods;
mod patterns;
mod play;
mod toy;
mod traces;

use crate::game::{Change, Form, Game, Kind, Outcome, Position, Rules, Setting, Spec};
use crate::text::Take;
use std::collections::HashMap;
use std::sync::Arc;

pub fn game(line: &str) -> Game {
    line.parse().unwrap_or_else(|error| panic!("{line}: {error}"))
}

/// Every kind of game that the shared tests cover.
pub fn kinds() -> Vec<Arc<Kind>> {
    crate::catalog::kinds().iter().cloned().chain([Arc::new(toy::kind())]).collect()
}

pub fn random_amounts(random: &mut fastrand::Rng, most: usize, largest: u64) -> Take {
    let amounts: std::collections::BTreeSet<u64> =
        (0..random.usize(1..=most)).map(|_| random.u64(1..=largest)).collect();
    Take::Finite(amounts.into_iter().collect())
}

/// A small game, made from the kind's own description of its parameters.
pub fn random_game(kind: &Arc<Kind>, random: &mut fastrand::Rng) -> Game {
    let mut setting = |param: &crate::game::Param| match &param.form {
        &Form::Number { least, slider } => {
            Setting::Numbers(vec![random.u64(least..=if slider <= 20 { 10 } else { 45 })])
        }
        Form::Heaps { .. } if random.bool() => Setting::Numbers(vec![random.u64(..60)]),
        Form::Heaps { .. } => Setting::Numbers((0..random.usize(2..=3)).map(|_| random.u64(..9)).collect()),
        Form::Take { .. } if random.bool() => random.choice(Take::NAMED).map(|named| Setting::Take(named.0)).unwrap(),
        Form::Take { .. } => Setting::Take(random_amounts(random, 4, 9)),
        Form::Choice(choices) => choices[random.usize(..choices.len())].setting(),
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

/// Plain minimax over whole positions, which shares no code with the solvers.
pub fn minimax(rules: &dyn Rules, position: &Position, known: &mut HashMap<Position, Outcome>) -> Outcome {
    if let Some(&outcome) = known.get(position) {
        return outcome;
    }
    let left: Vec<Outcome> =
        rules.moves(position).iter().map(|via| minimax(rules, &rules.play(position, via), known)).collect();
    let outcome = match () {
        () if left.is_empty() => rules.ending(position),
        () if left.contains(&Outcome::Loss) => Outcome::Win,
        () if left.contains(&Outcome::Draw) => Outcome::Draw,
        () => Outcome::Loss,
    };
    known.insert(position.clone(), outcome);
    outcome
}

/// The outcome of every position that play can reach.
pub fn truth(game: &Game) -> HashMap<Position, Outcome> {
    let mut known = HashMap::new();
    minimax(&*game.rules, &game.rules.start(), &mut known);
    known
}
