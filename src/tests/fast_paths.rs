//! Each fast path against the plain solver, at sizes that reach all of its branches.

use super::{game, random_amounts};
use crate::game::{AxisValues, Outcome, Position};
use crate::method::Method;
use crate::solve::{Losses, line, planner, table};
use crate::text::Take;
use crate::work::Job;

fn assert_same_losses(line: &str, last: u64) {
    let (game, job) = (game(line), Job::default());
    let fast = game.rules.fast_losses(last, &job).unwrap().unwrap();
    let plain = line::plain_losses(&*game.rules, last, &job).unwrap();
    assert_eq!((game.rules.axis().first..=last).find(|&n| fast.get(n) != plain.get(n)), None, "{line}");
}

#[test]
fn bit_tables_match_the_plain_table() {
    let mut random = fastrand::Rng::with_seed(7);
    for (largest, last, sets) in [(12, 700, 30), (70, 1_000, 30), (3_000, 9_000, 15), (280_000, 400_000, 3)] {
        for _ in 0..sets {
            let ending = random.choice(["wins", "loses"]).unwrap();
            assert_same_losses(
                &format!("nim 1 take={} last={ending}", random_amounts(&mut random, 7, largest)),
                random.u64(last / 2..last),
            );
        }
    }
    for ending in ["wins", "loses"] {
        for (_, name, _) in Take::NAMED {
            [0, 1, 2, 63, 64, 2_500]
                .into_iter()
                .for_each(|last| assert_same_losses(&format!("nim 1 take={name} last={ending}"), last));
        }
        for divisors in ["proper", "nontrivial", "all"] {
            [1, 2, 3, 4, 35_000]
                .into_iter()
                .for_each(|last| assert_same_losses(&format!("divisor 1 divisors={divisors} last={ending}"), last));
        }
    }
    assert_same_losses("can-i-win 7 1 reuse=yes", 500);
}

#[test]
fn the_sieve_on_all_cores_matches_a_plain_look_back() {
    // Dense losses are shifted in words; the long run of small amounts makes them sparse.
    for near in [vec![1, 70, 5_000], (1..=150).collect()] {
        let far = (0..900).map(|index| 131_072 + index * index / 9 + index);
        let amounts: Vec<usize> = near.into_iter().chain(far).collect();
        let written: Vec<String> = amounts.iter().map(usize::to_string).collect();
        let game = game(&format!("nim 1 take={}", written.join(",")));
        let fast = line::losses(&*game.rules, 500_000, &Job::default()).unwrap();
        let mut lost: Vec<bool> = Vec::new();
        for n in 0..=500_000 {
            lost.push(!amounts.iter().any(|&amount| amount <= n && lost[n - amount]));
            assert_eq!(fast.get(n as u64), lost[n], "{n}");
        }
    }
}

#[test]
fn grundy_tables_and_formulas_match_the_plain_mex() {
    let mut random = fastrand::Rng::with_seed(8);
    let finite = (0..30).map(|index| {
        random_amounts(&mut random, if index < 25 { 5 } else { 200 }, if index < 25 { 30 } else { 150 }).to_string()
    });
    let nim = finite.chain(Take::NAMED.map(|named| named.1.into())).map(|take| format!("nim 1 take={take}"));
    for line in nim.chain(["proper", "nontrivial", "all"].map(|divisors| format!("divisor 1 divisors={divisors}"))) {
        let (game, job, last) = (game(&line), Job::default(), 2_200);
        let plain = table::grundy(&*game.rules, last, &job).unwrap();
        let (fast, best) =
            (line::grundy_table(&*game.rules, last, &job).unwrap(), line::grundy(&*game.rules, last, 0, &job).unwrap());
        assert_eq!(
            (0..=last).find(|&n| fast.get(n) != plain.get(n) || best.at(n) != Some(plain.get(n))),
            None,
            "{line}"
        );
    }
}

#[test]
fn the_table_of_sets_matches_the_plain_table_in_every_cell() {
    let job = Job::default();
    let small = (1..=11u64)
        .flat_map(|max| (1..=max * (max + 1) / 2 + 1).step_by(1 + max as usize / 4).map(move |total| (max, total)));
    for (max, total) in small.chain([(14, 30), (15, 100), (16, 71)]) {
        let game = game(&format!("can-i-win {max} {total}"));
        let (fast, plain) = (
            planner::values(&game, Method::Table, &job).unwrap().values,
            planner::by_plain_table(&game, &job).unwrap().values,
        );
        let mut positions = (0..1 << max).map(|cell| game.rules.position_in(cell));
        assert_eq!(positions.find(|position| fast.outcome(position) != plain.outcome(position)), None, "{game}");
    }
}

#[test]
fn the_table_of_sets_on_all_cores_obeys_the_recurrence() {
    let mut random = fastrand::Rng::with_seed(9);
    for (max, total) in [(21, 60), (22, 150), (23, 250), (24, 100), (25, 211)] {
        let game = game(&format!("can-i-win {max} {total}"));
        let (rules, values) = (&*game.rules, planner::values(&game, Method::Table, &Job::default()).unwrap().values);
        for _ in 0..20_000 {
            let position =
                rules.position_in(random.u64(..1 << max) | (random.u64(..1 << max) * u64::from(random.bool())));
            let wins = rules
                .moves(&position)
                .iter()
                .any(|via| values.outcome(&rules.play(&position, via)) == Some(Outcome::Loss));
            assert_eq!(values.outcome(&position), Some(Outcome::loss_if(!wins)), "{game} at {position:?}");
        }
    }
}

#[test]
fn the_map_matches_games_solved_one_by_one() {
    for (change, series) in game("can-i-win 4 9").rules.map(&Job::default()).unwrap().unwrap().into_iter().take(11) {
        let row = game("can-i-win 4 9").with(&[change]).unwrap();
        for total in 0..70 {
            assert_eq!(
                series.at(total),
                Some(row.at(total).unwrap().solve(Method::Memo).unwrap().outcome),
                "{row} at {total}"
            );
        }
    }
}

#[test]
fn counts_over_a_range_match_counting_one_by_one() {
    let (mut random, job) = (fastrand::Rng::with_seed(10), Job::default());
    for line in ["nim 1 take=2,4,7", "nim 1 take=squares", "divisor 1 misere", "nim 1 take=any", "can-i-win 9 1"] {
        let series = crate::explain::analysis::row_of(&game(line), 3_000, &job).unwrap();
        for first in (0..200)
            .map(|round| if round % 4 == 0 { u64::MAX - random.u64(..2_000) } else { random.u64(..1 << (round % 13)) })
            .collect::<Vec<_>>()
        {
            let last = first.saturating_add(random.u64(..1_500));
            let mut counted = crate::game::Tally::default();
            (first..=last).for_each(|n| counted.add(series.at(n), 1));
            assert_eq!(series.tally(first, last), counted, "{line} from {first} to {last}");
        }
    }
}

#[test]
fn winning_moves_found_by_counting_match_a_scan() {
    for line in [
        "nim 9000 take=any",
        "nim 9000 take=any misere",
        "can-i-win 5000 12345 reuse=yes",
        "can-i-win 5000 4990 reuse=yes",
        "can-i-win 5000 10002 reuse=yes",
    ] {
        let game = game(line);
        let (rules, start) = (&*game.rules, Position::number(game.rules.axis().start));
        let values = planner::values(&game, Method::Auto, &Job::default()).unwrap().values;
        assert_eq!(
            values.winning_moves(rules, &start, 50),
            crate::game::scan_for_wins(&*values, rules, &start, 50),
            "{line}"
        );
    }
}

#[test]
fn named_sets_have_their_published_counts() {
    for (take, losses) in [("squares", 13_952), ("primes", 163_912)] {
        let table = Losses::Table(
            line::losses(&*game(&format!("nim 1 take={take}")).rules, 1_000_000, &Job::default()).unwrap(),
        );
        assert_eq!(table.tally(0, 1_000_000).losses, losses);
    }
}
