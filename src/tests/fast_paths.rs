//! Each fast path against the plain solver, at sizes that reach all of its branches.

use super::{game, random_amounts, score, solved, turn, wins};
use crate::explain::analysis;
use crate::game::{AxisValues, Outcome, Score, Tally};
use crate::method::Method;
use crate::solve::Losses;
use crate::solve::line_tables::{self, LineTables};
use crate::solve::table::Filled;
use crate::store::{Bits, Packed};
use crate::text::Take;
use crate::work::{Job, finish};
use std::sync::Arc;

/// The table is grown through each of `lasts` in turn.
fn fast_losses(line: &str, lasts: &[u64]) -> Arc<Bits> {
    let (game, tables) = (game(line), LineTables::default());
    let mut grown: Vec<_> =
        lasts.iter().map(|&last| finish(tables.fill_losses(&game, last, &Job::default())).unwrap()).collect();
    grown.pop().unwrap()
}

fn assert_same_losses(line: &str, last: u64) {
    let game = game(line);
    let plain = finish(line_tables::plain_losses(&game, &Bits::default(), last, &Job::default())).unwrap();
    for fast in [fast_losses(line, &[last]), fast_losses(line, &[last / 7, last * 2 / 3, last])] {
        assert_eq!((game.line().unwrap().lowest..=last).find(|&n| fast.get(n) != plain.get(n)), None, "{line}");
    }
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
        let fast = fast_losses(&format!("nim 1 take={}", written.join(",")), &[270_000, 500_000]);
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
        let plain = finish(line_tables::plain_grundy(&game, &Packed::default(), last, &job)).unwrap();
        let tables = LineTables::default();
        let fast = [3, 700, last].map(|last| finish(tables.fill_grundy(&game, last, &job)).unwrap())[2].clone();
        let best = finish(LineTables::default().find_grundy(&game, last, 0, &job)).unwrap();
        assert_eq!(
            (0..=last).find(|&n| fast.get(n) != plain.get(n) || best.at(n) != Some(plain.get(n))),
            None,
            "{line}"
        );
    }
}

#[test]
fn long_grundy_tables_grow_to_what_they_would_be_at_once() {
    for line in ["nim 1 take=cubes", "nim 1 take=fibonacci", "nim 1 take=3,70,5000"] {
        let game = game(line);
        let fill = |tables: &LineTables, last: u64| finish(tables.fill_grundy(&game, last, &Job::default())).unwrap();
        let growing = LineTables::default();
        fill(&growing, 140_000);
        let (grown, whole) = (fill(&growing, 300_000), fill(&LineTables::default(), 300_000));
        assert_eq!((0..=300_000).find(|&n| grown.get(n) != whole.get(n)), None, "{line}");
    }
}

#[test]
fn the_table_of_sets_matches_the_plain_table_in_every_cell() {
    let job = Job::default();
    let small = (1..=11u64)
        .flat_map(|max| (1..=max * (max + 1) / 2 + 1).step_by(1 + max as usize / 4).map(move |total| (max, total)));
    for (max, total) in small.chain([(14, 30), (15, 100), (16, 71)]) {
        let game = game(&format!("can-i-win {max} {total}"));
        let fast = solved(&game, Method::Table).known().table().unwrap();
        let plain = finish(Filled::up_to(&game, &game.start, &job)).unwrap();
        let mut positions = (0..1 << max).map(|cell| game.position_in(cell));
        assert_eq!(positions.find(|position| score(&*fast, position) != score(&plain, position)), None, "{game}");
    }
}

#[test]
fn the_table_of_sets_on_all_cores_obeys_the_recurrence() {
    let mut random = fastrand::Rng::with_seed(9);
    for (max, total) in [(21, 60), (22, 150), (23, 250), (24, 100), (25, 211)] {
        let game = game(&format!("can-i-win {max} {total}"));
        let table = solved(&game, Method::Table).known().table().unwrap();
        for _ in 0..20_000 {
            let position =
                game.position_in(random.u64(..1 << max) | (random.u64(..1 << max) * u64::from(random.bool())));
            let wins = turn(&game, &position).each_move().any(|via| score(&*table, &via.to) == Some(Score::LOSS));
            assert_eq!(score(&*table, &position), Some(Score::loss_if(!wins)), "{game} at {position:?}");
        }
    }
}

#[test]
fn the_map_matches_games_solved_one_by_one() {
    let game = game("can-i-win 4 9");
    let map = finish(game.offers.sweep.as_ref().unwrap().map(&Job::default())).unwrap();
    for (change, series) in map.into_iter().take(11) {
        let row = game.with(&[change]).unwrap();
        for total in 0..70 {
            assert_eq!(
                series.at(total).outcome().ok(),
                Some(row.at(total).unwrap().solve(Method::Memo).unwrap().outcome),
                "{row} at {total}"
            );
        }
    }
}

#[test]
fn counts_over_a_range_match_counting_one_by_one() {
    let (mut random, job) = (fastrand::Rng::with_seed(10), Job::default());
    for line in [
        "nim 1 take=2,4,7",
        "nim 1 take=squares",
        "divisor 1 misere",
        "divisor 1 divisors=nontrivial",
        "nim 1 take=any",
        "can-i-win 9 1",
    ] {
        let series = finish(analysis::row_of(&game(line), 3_000, &job)).unwrap();
        for first in (0..200)
            .map(|round| if round % 4 == 0 { u64::MAX - random.u64(..2_000) } else { random.u64(..1 << (round % 13)) })
            .collect::<Vec<_>>()
        {
            let last = first.saturating_add(random.u64(..1_500));
            let mut counted = Tally::default();
            (first..=last).for_each(|n| counted.add(&series.at(n), 1));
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
        let known = solved(&game, Method::Auto).known();
        let turn = turn(&game, &game.start);
        let scanned = turn.each_move().filter(|via| score(&known, &via.to).unwrap().outcome() == Outcome::Loss);
        assert_eq!(wins(&known, &game.start, 50), scanned.take(50).collect::<Vec<_>>(), "{line}");
    }
}

#[test]
fn winning_moves_found_by_subtracting_match_a_scan() {
    let mut random = fastrand::Rng::with_seed(25);
    let named =
        ["squares", "cubes", "primes", "fibonacci", "any", "1-3", "2,5,64,65", "7-90"].map(|take| (take, 4_000));
    let mut found = 0;
    // The last has more amounts than are looked up at once.
    for (take, size) in named.into_iter().chain([("primes", 1_000_000)]) {
        for line in [
            format!("nim {size} take={take}"),
            format!("nim {size} take={take} misere"),
            format!("count-up {size} add={take}"),
        ] {
            let game = game(&line);
            let known = solved(&game, if random.bool() { Method::Auto } else { Method::Table }).known();
            for rank in [0, 1, size].into_iter().chain((0..6).map(|_| random.u64(..=size))).collect::<Vec<_>>() {
                let position = game.line().unwrap().position_at(rank);
                let most = [1, 3, 1_001, usize::MAX][random.usize(..4)];
                let turn = turn(&game, &position);
                let scanned = turn.each_move().filter(|via| score(&known, &via.to) == Some(Score::LOSS));
                let scanned: Vec<_> = scanned.take(most).collect();
                assert_eq!(wins(&known, &position, most), scanned, "{line} at rank {rank}");
                found += scanned.len();
            }
        }
    }
    assert!(found > 300);
}

#[test]
fn named_sets_have_their_published_counts() {
    for (take, losses) in [("squares", 13_952), ("primes", 163_912)] {
        let table = Losses::Table(fast_losses(&format!("nim 1 take={take}"), &[1_000_000]));
        assert_eq!(table.tally(0, 1_000_000).losses, losses);
    }
}
