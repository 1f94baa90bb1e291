use super::{after, game, kinds, random_games, score, solved, true_wins, truth, turn};
use crate::catalog::read_game;
use crate::explain::{analysis, why};
use crate::game::{Outcome, Score, Spec, Turn};
use crate::method::Method;
use crate::solve::table::Filled;
use crate::solve::{Planner, Rest};
use crate::work::{Job, finish};
use crate::{Error, Game};

#[test]
fn every_method_agrees_with_plain_negamax() {
    let mut by_formula = 0;
    for game in random_games(2, 250) {
        let truth = truth(&game);
        let outcome = game.convention_at(game.spec.size()).unwrap_or(truth[&game.start]).outcome();
        let winning: Vec<_> =
            true_wins(&game, &truth, &game.start).iter().map(|via| game.words().published(via)).collect();
        let grundy = game.solve(Method::Auto).unwrap().grundy;
        assert_eq!(
            grundy.map(|value| value == 0),
            game.offers.has_grundy.then_some(outcome == Outcome::Loss),
            "{game}"
        );
        for method in Method::ALL {
            let solution = match game.solve(method) {
                Err(Error::NotApplicable(_)) if method == Method::Formula => continue,
                Err(Error::NotApplicable(_)) if method == Method::Table && game.offers.cells.is_none() => continue,
                solved => solved.unwrap(),
            };
            by_formula += usize::from(method == Method::Formula);
            assert_eq!(
                (solution.outcome, &solution.winning_moves, solution.grundy),
                (outcome, &winning, grundy),
                "{game} by {method:?}"
            );
            assert!(solution.method == method || (method == Method::Auto && solution.method != Method::Auto));
        }
        if game.offers.cells.is_some() {
            let plain = finish(Filled::up_to(&game, &game.start, &Job::default())).unwrap();
            assert_eq!(score(&plain, &game.start), Some(truth[&game.start]), "{game}");
        }
    }
    assert!(by_formula > 300);
}

#[test]
fn what_the_window_knows_is_true_and_has_all_winning_moves_at_every_position() {
    let job = Job::default();
    for game in random_games(3, 80) {
        let shown = Planner::for_drawing(&game);
        finish(analysis::analyse(&shown, &job, &|_| {})).unwrap();
        let truth = truth(&game);
        for (position, &expected) in &truth {
            let examined = finish(shown.known().look(position, 99, &job)).unwrap();
            assert!(examined.value.is_known_to_be(expected.outcome()), "{game} at {position:?}");
            assert_eq!(
                (examined.wins, examined.rest),
                (true_wins(&game, &truth, position), Rest::None),
                "{game} at {position:?}"
            );
        }
    }
}

#[test]
fn any_position_is_worked_out_with_all_its_winning_moves_and_a_part_is_never_called_all() {
    let job = Job::default();
    let mut random = fastrand::Rng::with_seed(17);
    let paired = ["can-i-win 10 33", "can-i-win 12 39", "can-i-win 8 18"].map(game);
    let mut partial = 0;
    for game in random_games(17, 40).into_iter().chain(paired) {
        let truth = truth(&game);
        let mut positions: Vec<_> = truth.keys().collect();
        positions.sort();
        random.shuffle(&mut positions);
        for position in positions.into_iter().take(60) {
            let planner = solved(&game, Method::Auto);
            let winning = true_wins(&game, &truth, position);
            let early = finish(planner.known().look(position, 99, &job)).unwrap();
            assert!(early.rest == Rest::Unknown || early.wins == winning, "{game} at {position:?}");
            assert!(early.wins.iter().all(|via| winning.contains(via)), "{game} at {position:?}");
            partial += usize::from(early.rest == Rest::Unknown);
            let examined = finish(planner.examine(position, 99, &job)).unwrap();
            assert!(examined.value.is_known_to_be(truth[position].outcome()), "{game} at {position:?}");
            assert_eq!((examined.wins, examined.rest), (winning, Rest::None), "{game} at {position:?}");
        }
    }
    assert!(partial > 20, "only {partial} positions needed work");
}

#[test]
fn the_partner_is_not_passed_off_as_the_only_winning_move() {
    let game = game("can-i-win 36 74");
    let planner = solved(&game, Method::Auto);
    let examined = finish(planner.examine(&after(&game, &[36]), 99, &Job::default())).unwrap();
    assert_eq!(examined.wins.iter().map(|via| via.name.number).collect::<Vec<_>>(), [1, 2]);
    assert_eq!(examined.rest, Rest::None);
}

#[test]
fn a_late_position_of_a_game_past_the_tables_limit_is_worked_out() {
    let game = game("can-i-win 36 370");
    let planner = solved(&game, Method::Auto);
    let position = after(&game, &[7, 18, 10, 36, 17, 35, 6, 34, 13, 33, 15, 32, 8]);
    let before = after(&game, &[7, 18, 10, 36, 17, 35, 6, 34, 13, 33, 15, 32]);
    let examined = finish(planner.examine(&before, 99, &Job::default())).unwrap();
    assert_eq!(examined.wins.iter().map(|via| via.name.number).collect::<Vec<_>>(), [16]);
    assert_eq!((examined.rest, score(&planner.known(), &position)), (Rest::None, Some(Score::WIN)));
}

#[test]
fn a_loss_is_explained_by_an_answer_to_each_move() {
    let why = |line: &str| {
        let game = game(line);
        let explanation =
            finish(why::explain(&solved(&game, Method::Auto), &game.start, &Job::default(), &|_| {})).unwrap();
        let exchange = |reason: &why::Reason| (reason.via.name.number, reason.answer.as_ref().unwrap().name.number);
        explanation.reasons.iter().map(exchange).collect::<Vec<_>>()
    };
    assert_eq!(why("nim 4"), [(1, 3), (2, 2), (3, 1)]);
    assert_eq!(why("can-i-win 10 11"), (1..=10).map(|pick| (pick, 11 - pick)).collect::<Vec<_>>());
}

#[test]
fn best_play_ends_with_the_right_winner() {
    for game in random_games(4, 40).into_iter().filter(|game| !game.valuation().has_points()) {
        let known = solved(&game, if game.is_drawn() { Method::Auto } else { Method::Table }).known();
        let line = finish(why::best_line(&known, &game.start, usize::MAX, &Job::default())).unwrap();
        let Turn::Over(ending) = turn(&game, line.last().map_or(&game.start, |via| &via.to)) else {
            panic!("{game} goes on")
        };
        let expected = if line.len().is_multiple_of(2) { ending } else { Score(-ending.0) };
        assert_eq!(score(&known, &game.start), Some(expected), "{game}");
    }
}

#[test]
fn a_rule_files_rows_are_the_games_that_they_name() {
    for rule in [
        "def moves(n):\n    return [n - k for k in (1, 3, 4) if k <= n]",
        "def scored_moves(n):\n    return [(k % 3, n - k) for k in (1, 2, 4) if k <= n]",
        "def split_moves(n):\n    return [[k, n - 1 - k] for k in range(n)]",
    ] {
        let at =
            |n: u64| crate::Game::from_rule("own.py", &format!("start = 1\n{rule}"), &format!("start={n}")).unwrap();
        let rows: Vec<_> = at(12).table(Some(2)).unwrap().map(Result::unwrap).collect();
        assert!(rows.iter().map(|row| row.n).eq(2..=12), "{rule}");
        for row in rows {
            let alone = at(row.n).solve(Method::Auto).unwrap();
            assert_eq!(alone.can_win, !alone.winning_moves.is_empty(), "{rule} at {}", row.n);
            assert_eq!(
                (row.outcome, row.grundy, row.moves_to_end, row.score, row.winning_moves),
                (alone.outcome, alone.grundy, alone.moves_to_end, alone.score, alone.winning_moves),
                "{rule} at {}",
                row.n
            );
        }
    }
}

#[test]
fn table_rows_are_the_games_that_they_name() {
    for game in random_games(5, 25)
        .into_iter()
        .filter(|game| !game.is_drawn())
        .filter(|game| game.offers.parts.is_none() && (game.offers.parts_of.is_none() || game.start.0.len() == 1))
    {
        let rows: Vec<_> = game.table(None).unwrap().map(Result::unwrap).collect();
        assert_eq!(rows.len() as u64, game.spec.size() + 1 - game.spec.smallest_size());
        for row in rows {
            let alone = game.at(game.counting().flip(row.n)).unwrap().solve(Method::Memo).unwrap();
            let moves =
                |moves: Vec<crate::WinningMove>| moves.iter().map(|via| (via.amount, via.leaves)).collect::<Vec<_>>();
            assert_eq!(
                (row.outcome, row.grundy, moves(row.winning_moves)),
                (alone.outcome, alone.grundy, moves(alone.winning_moves)),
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
    let known = solved(&game, Method::Table).known();
    let pairs = finish(game.offers.sets.as_ref().unwrap().twins(&known, &Job::default())).unwrap();
    let labels: Vec<[String; 2]> =
        pairs.iter().map(|pair| pair.each_ref().map(|position| game.words().label(position))).collect();
    assert!(labels.contains(&["{3}".into(), "{1,2}".into()]), "{labels:?}");
}

#[test]
fn the_rows_that_can_end_in_so_many_moves_are_those_that_a_plain_search_finds() {
    use crate::solve::rows::Rows;
    use crate::solve::survey::Filter;
    fn can_end(game: &Game, position: &crate::game::Position, moves: u64) -> bool {
        let turn = turn(game, position);
        if moves == 0 { turn.is_over() } else { turn.each_move().any(|via| can_end(game, &via.to, moves - 1)) }
    }
    let mut kept = 0;
    for line in ["nim 14 take=2,5", "divisor 20", "count-up 12", "can-i-win 4 9", "kayles 8"] {
        for moves in 0..4 {
            let (game, filter) = (game(line), Filter { can_end_in: Some(moves), ..Filter::default() });
            let sizes = (game.spec.smallest_size()..=game.spec.size()).map(|size| game.at(size).unwrap());
            let wanted = sizes.filter(|game| can_end(game, &game.start, moves)).count() as u128;
            assert_eq!(
                finish(Rows::count(&Planner::new(&game), None, filter, &Job::default())).unwrap(),
                wanted,
                "{line}, {moves}"
            );
            kept += wanted;
        }
    }
    assert!(kept > 50);
}
