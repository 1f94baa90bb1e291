use super::{game, kinds, random_games, truth};
use crate::catalog::read_game;
use crate::explain::{analysis, why};
use crate::game::{Move, Outcome, Position, Shape, Spec};
use crate::games::twins;
use crate::method::Method;
use crate::solve::planner;
use crate::work::Job;
use crate::{Error, Game};

#[test]
fn every_method_agrees_with_plain_minimax() {
    let mut by_formula = 0;
    for game in random_games(2, 250) {
        let (rules, truth) = (&*game.rules, truth(&game));
        let start = rules.start();
        let outcome = rules.opening_convention(rules.axis().start).unwrap_or(truth[&start]);
        let winning: Vec<Move> =
            rules.moves(&start).iter().filter(|&via| truth[&rules.play(&start, via)] == Outcome::Loss).collect();
        let grundy = game.solve(Method::Auto).unwrap().grundy;
        assert_eq!(grundy.map(|value| value == 0), rules.has_grundy().then_some(outcome == Outcome::Loss), "{game}");
        for method in Method::ALL {
            let solution = match game.solve(method) {
                Err(Error::NotApplicable(_)) if method == Method::Formula => continue,
                solved => solved.unwrap(),
            };
            by_formula += usize::from(method == Method::Formula);
            let moves: Vec<Move> = solution.winning_moves.iter().map(|listed| listed.as_move()).collect();
            assert_eq!(
                (solution.outcome, &moves, solution.grundy),
                (outcome, &winning, grundy),
                "{game} by {method:?}"
            );
            assert!(solution.method == method || (method == Method::Auto && solution.method != Method::Auto));
        }
        let plain = planner::by_plain_table(&game, &Job::default()).unwrap().values;
        assert_eq!(plain.outcome(&start), Some(truth[&start]), "{game}");
    }
    assert!(by_formula > 300);
}

#[test]
fn what_the_window_knows_is_true_at_every_position() {
    for game in random_games(3, 80) {
        let rules = &*game.rules;
        let shown = analysis::analyse(&game, 0, &Job::default(), &|_| {}).unwrap().values.unwrap();
        let first = planner::values(&game, Method::Auto, &Job::default()).unwrap().values;
        let truth = truth(&game);
        for (position, &outcome) in &truth {
            let winning: Vec<Move> = rules
                .moves(position)
                .iter()
                .filter(|&via| truth[&rules.play(position, via)] == Outcome::Loss)
                .collect();
            assert_eq!(
                (shown.outcome(position), shown.winning_moves(rules, position, 99)),
                (Some(outcome), winning.clone()),
                "{game} at {position:?}"
            );
            assert!(first.outcome(position).is_none_or(|early| early == outcome), "{game} at {position:?}");
            assert!(
                first.winning_moves(rules, position, 99).iter().all(|via| winning.contains(via)),
                "{game} at {position:?}"
            );
        }
    }
}

#[test]
fn a_loss_is_explained_by_an_answer_to_each_move() {
    let why = |line: &str| {
        let game = game(line);
        let values = planner::values(&game, Method::Auto, &Job::default()).unwrap().values;
        let explanation = why::explain(&*game.rules, &*values, &game.rules.start(), &Job::default()).unwrap();
        explanation
            .reasons
            .iter()
            .map(|reason| (reason.via.amount, reason.answer.as_ref().unwrap().0.amount))
            .collect::<Vec<_>>()
    };
    assert_eq!(why("nim 4"), [(1, 3), (2, 2), (3, 1)]);
    assert_eq!(why("can-i-win 10 11"), (1..=10).map(|pick| (pick, 11 - pick)).collect::<Vec<_>>());
}

#[test]
fn best_play_ends_with_the_right_winner() {
    for game in random_games(4, 40) {
        let (rules, start) = (&*game.rules, game.rules.start());
        let values = planner::values(&game, Method::Table, &Job::default()).unwrap().values;
        let line: Vec<Position> = why::best_line(rules, &*values, &start).map(|(_, reached)| reached).collect();
        let end = line.last().unwrap_or(&start);
        assert!(rules.moves(end).is_empty(), "{game}");
        let expected =
            if line.len().is_multiple_of(2) { rules.ending(end) } else { Outcome::Loss.or_leaving(rules.ending(end)) };
        assert_eq!(values.outcome(&start), Some(expected), "{game}");
    }
}

#[test]
fn table_rows_are_the_games_that_they_name() {
    for game in random_games(5, 25).into_iter().filter(|game| game.rules.shape() != Shape::Heaps) {
        let rows: Vec<_> = game.table(None).unwrap().map(Result::unwrap).collect();
        assert_eq!(rows.len() as u64, game.rules.axis().start + 1 - game.spec.smallest_size());
        for row in rows {
            let alone = game.at(row.n).unwrap().solve(Method::Memo).unwrap();
            assert_eq!(
                (row.outcome, row.grundy, row.winning_moves),
                (alone.outcome, alone.grundy, alone.winning_moves),
                "{game} at {}",
                row.n
            );
        }
    }
}

#[test]
fn every_game_line_reads_back_as_it_was_written() {
    let examples = kinds().into_iter().flat_map(|kind| {
        kind.examples.iter().map(|example| Spec::new(&kind, &example.settings).unwrap().to_string()).collect::<Vec<_>>()
    });
    for line in random_games(6, 100).iter().map(Game::to_string).chain(examples) {
        assert_eq!(read_game(&line, &kinds()).unwrap().to_string(), line);
    }
}

#[test]
fn the_search_goes_deeper_than_any_call_stack() {
    assert_eq!(game("nim 300000").solve(Method::Memo).unwrap().outcome, Outcome::Loss);
}

#[test]
fn the_memo_is_limited_by_the_positions_that_it_reaches_and_not_by_the_heap() {
    let sparse = game("nim 2e7 take=99999,100000");
    assert_eq!(sparse.solve(Method::Memo).unwrap().winning_moves, sparse.solve(Method::Table).unwrap().winning_moves);
}

#[test]
fn the_same_remaining_total_can_win_or_lose() {
    let game = game("can-i-win 4 9");
    let values = planner::values(&game, Method::Table, &Job::default()).unwrap().values;
    let pairs = twins::twins(&*game.rules, &*values, &Job::default()).unwrap();
    let labels: Vec<[String; 2]> =
        pairs.iter().map(|pair| pair.each_ref().map(|position| game.rules.label(position))).collect();
    assert!(labels.contains(&["{3}".into(), "{1,2}".into()]), "{labels:?}");
}

#[test]
fn cancelled_work_stops() {
    let job = Job::default();
    job.cancel();
    for (line, method) in [
        ("nim 2^31-1", Method::Table),
        ("nim 10^7", Method::Memo),
        ("divisor 10^8", Method::Table),
        ("can-i-win 30 300", Method::Table),
        ("nim 10^6 take=primes", Method::Auto),
    ] {
        assert_eq!(planner::values(&game(line), method, &job).err(), Some(crate::error::Fault::cancelled()), "{line}");
    }
}
