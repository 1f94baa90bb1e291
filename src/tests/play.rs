use super::{game, random_games, truth};
use crate::explain::opponent;
use crate::game::{Move, Outcome};
use crate::method::Method;
use crate::solve::planner;
use crate::work::Job;

#[test]
fn the_perfect_computer_never_lets_a_win_go_and_always_moves() {
    let mut random = fastrand::Rng::with_seed(14);
    for game in random_games(14, 15) {
        let (rules, truth) = (&*game.rules, truth(&game));
        let values = planner::values(&game, Method::Table, &Job::default()).unwrap().values;
        for (position, &outcome) in truth.iter().filter(|(position, _)| !rules.moves(position).is_empty()) {
            let chosen = opponent::choose(rules, &*values, position, false, &[], &mut random).unwrap();
            assert!(rules.moves(position).contains(chosen));
            assert_eq!(
                truth[&rules.play(position, chosen)] == Outcome::Loss,
                outcome == Outcome::Win,
                "{game} at {position:?}"
            );
        }
    }
}

#[test]
fn from_a_loss_the_computer_lasts_longest_and_varies_its_play() {
    let choices = |line: &str, games: usize| {
        let (game, mut played) = (game(line), Vec::<Move>::new());
        let values = planner::values(&game, Method::Auto, &Job::default()).unwrap().values;
        for seed in 0..games {
            played.extend(opponent::choose(
                &*game.rules,
                &*values,
                &game.rules.start(),
                false,
                &played,
                &mut fastrand::Rng::with_seed(seed as u64),
            ));
        }
        played.sort();
        played.iter().map(|via| via.amount).collect::<Vec<_>>()
    };
    assert_eq!(choices("nim 20", 3), [1, 2, 3]);
    // Taking 3 or 4 from 7 is answered by taking the rest.
    assert_eq!(choices("nim 7 take=1,3,4", 2), [1, 1]);
    assert_eq!(choices("nim 5+5 take=any", 1), [1]);
}
