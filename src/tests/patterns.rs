use super::{game, random_amounts, solved};
use crate::explain::analysis;
use crate::explain::pattern::guess::{self, Finding};
use crate::explain::pattern::proposal::Proposal;
use crate::game::{AxisValues, Score};
use crate::solve::{Planner, line_tables};
use crate::store::{Bits, Packed};
use crate::work::{Job, finish};
use crate::{Method, Outcome, Status};
use std::sync::Arc;

/// The least period of the second half, and the least start from which it holds.
fn by_brute_force(values: &[u64]) -> (u64, u64) {
    let mismatch = |period: usize| (0..values.len() - period).rfind(|&n| values[n] != values[n + period]);
    let period = (1..).find(|&period| mismatch(period).is_none_or(|n| n < values.len() / 2)).unwrap();
    (period as u64, mismatch(period).map_or(0, |n| n as u64 + 1))
}

#[test]
fn proved_periods_are_the_least_and_hold_far_past_the_proof() {
    let (mut random, job) = (fastrand::Rng::with_seed(11), Job::default());
    for _ in 0..150 {
        let ending = random.choice(["wins", "wins", "loses"]).unwrap();
        let game = game(&format!("nim 30 take={} last={ending}", random_amounts(&mut random, 4, 16)));
        let pattern = game.pattern().unwrap();
        let plain = finish(line_tables::plain_losses(&game, &Bits::default(), 12_000, &job)).unwrap();
        let formula = solved(&game, Method::Formula).known().losses.unwrap();
        let lost: Vec<u64> = (0..=12_000).map(|n| plain.get(n).into()).collect();
        let (period, start) = by_brute_force(&lost);
        assert_eq!(
            (pattern.status, pattern.period, pattern.starts_at),
            (Status::Proved, Some(period.into()), Some(start)),
            "{game}"
        );
        let residues = pattern.losing_residues.unwrap();
        assert!((start..=12_000).all(|n| residues.contains(&(n % period)) == plain.get(n)), "{game}");
        assert!((0..=12_000).all(|n| formula.at(n).is_known_to_be(Score::loss_if(plain.get(n)).outcome())), "{game}");
        let grundy = finish(line_tables::plain_grundy(&game, &Packed::default(), 6_000, &job)).unwrap();
        let expected =
            game.offers.has_grundy.then(|| by_brute_force(&(0..=6_000).map(|n| grundy.get(n)).collect::<Vec<_>>()));
        assert_eq!(pattern.grundy_period.zip(pattern.grundy_starts_at), expected, "{game}");
    }
}

#[test]
fn the_trap_of_the_squares_is_found_and_not_believed() {
    let pattern = game("nim 24 take=squares").pattern().unwrap();
    let trap = pattern.detail.trap.unwrap();
    assert_eq!(
        (pattern.status, trap.rule.period, trap.rule.residues, trap.breaks_at),
        (Status::None, 5, vec![0, 2], 25)
    );
}

#[test]
fn a_proposed_rule_gets_agreement_or_the_smallest_counterexample() {
    for (line, rule, finding) in [
        ("nim 20", "every 4th, starting at 0", Finding::AgreesAlways),
        ("nim 20", "even", Finding::Counterexample(2, Outcome::Win)),
        ("nim 20", "every 8th", Finding::Counterexample(4, Outcome::Loss)),
        ("nim 20 take=squares", "0 or 2 mod 5", Finding::Counterexample(25, Outcome::Win)),
        ("nim 20", "non-multiples of 4", Finding::Counterexample(0, Outcome::Loss)),
        ("nim 20", "odd multiples of 4", Finding::Counterexample(0, Outcome::Loss)),
        ("nim 20", "just after a multiple of 4", Finding::Counterexample(0, Outcome::Loss)),
        ("nim 20", "multiples of 4 except 400", Finding::Counterexample(400, Outcome::Loss)),
        ("nim 20", "the 4 times table", Finding::AgreesAlways),
        ("nim 20", "multiples of 4 lose, the rest win", Finding::AgreesAlways),
        ("nim 20", "0, 4, 8, 12, 16, 20", Finding::AgreesUpTo(20)),
        ("nim 20", "only 0, 4, 8", Finding::Counterexample(12, Outcome::Loss)),
        ("nim 15 take=1,3,4", "0, 2, 7, 9, 14", Finding::AgreesUpTo(15)),
        ("nim 20 take=1,3,4", "0, 2, 7, 9, 14", Finding::Counterexample(16, Outcome::Loss)),
        ("nim 20 take=1,3,4", "0, 2, 7, 9, 14, ...", Finding::AgreesAlways),
        ("nim 9 take=1,3,4", "0, 2, 7, 9, 15", Finding::Counterexample(15, Outcome::Win)),
        ("count-up 23", "every 5th, back from 13", Finding::Counterexample(18, Outcome::Loss)),
        ("divisor 20", "odd", Finding::AgreesAlways),
        ("count-up 23", "3, 8, 13, 18", Finding::AgreesEverywhere),
        ("count-up 23", "23, 18, 13, 8 and 3", Finding::AgreesEverywhere),
        ("count-up 23", "every 5th, back from 23", Finding::AgreesEverywhere),
        ("count-up 23", "5, 10, 15, 20", Finding::Counterexample(5, Outcome::Win)),
        ("count-up 23", "3, 8, 14, 18", Finding::Counterexample(14, Outcome::Win)),
        ("count-up 23", "13 and 18", Finding::Counterexample(3, Outcome::Loss)),
        ("count-up 23", "18, 23, 28", Finding::PastTheTarget(28)),
        ("count-up 10 add=1,3,4", "1, 3, 8", Finding::AgreesEverywhere),
        ("divisor 20 divisors=nontrivial", "odd", Finding::Counterexample(2, Outcome::Loss)),
        ("can-i-win 4 23 reuse=yes", "multiples of 5", Finding::AgreesAlways),
    ] {
        let (game, job) = (game(line), Job::default());
        let planner = Planner::new(&game);
        let analysis = finish(analysis::analyse(&planner, &job, &|_| {})).unwrap();
        let rule = Proposal::read(rule, &game.spec, game.counting()).unwrap();
        let counting = game.counting();
        let series = counting.numbered(Arc::new(planner.known().losses.unwrap()));
        let pattern = analysis.pattern(counting).map(|pattern| &**pattern);
        assert_eq!(finish(guess::check(&game, counting, &rule, &*series, pattern, &job)), Ok(finding), "{line}");
    }
}

#[test]
fn counting_up_the_pattern_is_true_of_the_sums() {
    let mut random = fastrand::Rng::with_seed(18);
    let mut irregular_tops = 0;
    for _ in 0..600 {
        let ending = random.choice(["wins", "loses"]).unwrap();
        let game =
            game(&format!("count-up {} add={} last={ending}", random.u64(..90), random_amounts(&mut random, 5, 14)));
        let pattern = game.pattern().unwrap();
        let rows: Vec<_> = game.table(None).unwrap().map(Result::unwrap).collect();
        let losses: Vec<u64> = rows.iter().filter(|row| row.outcome == Outcome::Loss).map(|row| row.n).collect();
        assert_eq!((pattern.status, pattern.starts_at, &pattern.losses), (Status::Proved, Some(0), &losses), "{game}");
        let residues = pattern.losing_residues.unwrap();
        let follows = |sum: u64| residues.contains(&(sum % pattern.period.unwrap() as u64)) == losses.contains(&sum);
        let first_break = pattern.holds_to.map_or(0, |last| last + 1);
        assert!((0..first_break).all(follows), "{game}");
        if pattern.holds_to.is_some_and(|last| last < game.spec.size()) {
            assert!(!follows(first_break), "{game}");
            irregular_tops += 1;
        }
    }
    assert!(irregular_tops > 10);
}
