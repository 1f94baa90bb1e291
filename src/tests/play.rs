use super::{after, game, random_games, solved, truth, turn};
use crate::explain::opponent::{Computer, Reply};
use crate::explain::review::{Judgement, review};
use crate::game::{Move, MoveName, Position, Score};
use crate::method::Method;
use crate::solve::Planner;
use crate::work::{Job, finish};

fn reply(planner: &Planner, position: &Position, played_before: &[MoveName], seed: u64) -> Reply {
    let mut computer = Computer {
        planner,
        blunders: false,
        is_greedy: false,
        played_before,
        random: &mut fastrand::Rng::with_seed(seed),
    };
    finish(computer.reply(position, &Job::default())).unwrap().unwrap()
}

#[test]
fn the_perfect_computer_keeps_the_outcome_and_never_guesses_in_a_small_game() {
    for game in random_games(14, 15) {
        let truth = truth(&game);
        let planner = solved(&game, Method::Auto);
        for (position, score) in truth.iter().filter(|(position, _)| !turn(&game, position).is_over()) {
            let reply = reply(&planner, position, &[], 14);
            let chosen = turn(&game, position).move_named(reply.name).unwrap();
            let outcome = chosen.worth(truth[&chosen.to]).unwrap().outcome();
            assert_eq!((outcome, reply.is_guess), (score.outcome(), false), "{game} at {position:?}");
        }
    }
}

#[test]
fn from_a_loss_the_computer_lasts_longest_and_varies_its_play() {
    let choices = |line: &str, games: u64| {
        let planner = solved(&game(line), Method::Auto);
        let mut played = Vec::new();
        for seed in 0..games {
            played.push(reply(&planner, &planner.game.start, &played, seed).name);
        }
        played.sort();
        played.iter().map(|name| name.number).collect::<Vec<_>>()
    };
    assert_eq!(choices("nim 20", 3), [1, 2, 3]);
    // Taking 3 or 4 from 7 is answered by taking the rest.
    assert_eq!(choices("nim 7 take=1,3,4", 2), [1, 1]);
    assert_eq!(choices("nim 5+5 take=any", 1), [1]);
}

#[test]
fn past_the_tables_limit_the_computer_finds_the_only_win_and_the_review_sees_it_thrown() {
    let game = game("can-i-win 36 370");
    let planner = solved(&game, Method::Auto);
    let moves = [7, 18, 10, 36, 17, 35, 6, 34, 13, 33, 15, 32, 8];
    let positions = [after(&game, &moves[..12]), after(&game, &moves)];
    assert_eq!(reply(&planner, &positions[0], &[], 1), Reply { name: MoveName::of(16), is_guess: false });
    let judged =
        finish(review(&planner, &positions[0], &[Move::new(MoveName::of(8), positions[1].clone())], &Job::default()))
            .unwrap();
    let better = Some(Move::new(MoveName::of(16), after(&game, &[&moves[..12], &[16]].concat())));
    assert_eq!(judged, [Judgement::Mistake { best: Score::WIN, got: Score::LOSS, better }]);
}
