use super::{game, random_games, truth};
use crate::explain::cost::{self, Measure};
use crate::explain::trace::{Ending, STEP_LIMIT, SearchStep, SearchTrace, Steps, TableTrace};
use crate::game::{Approach, Valuation};
use crate::solve::search::{Options, Search};
use crate::solve::{Planner, table};
use crate::work::{Job, finish};

#[test]
fn a_search_trace_answers_every_step_as_a_replay_does_and_ends_in_the_memo() {
    let (mut random, job) = (fastrand::Rng::with_seed(12), Job::default());
    for game in random_games(12, 30) {
        let options =
            Options { memo: true, early_exit: random.bool(), largest_first: random.bool(), alpha_beta: false };
        let trace = finish(SearchTrace::record(&game, options, STEP_LIMIT, &job)).unwrap();
        let (mut stack, mut memo, mut forwards) = (Vec::new(), Vec::new(), Vec::new());
        for step in &trace.steps {
            if let SearchStep::Begin(visit) = step {
                stack.insert(0, *visit);
            }
            let ends = matches!(step, SearchStep::End(_));
            if ends && matches!(trace.visit(stack[0]).ending, Some((Ending::Solved { .. }, _))) {
                memo.push(stack[0]);
            }
            forwards.push((stack.clone(), memo.len()));
            if ends {
                stack.remove(0);
            }
        }
        for (step, (stack, stored)) in forwards.iter().enumerate().rev() {
            assert_eq!(
                (&trace.stack_at(step).collect::<Vec<_>>(), trace.memo_at(step)),
                (stack, &memo[..*stored]),
                "{game} at step {step}"
            );
        }
        let replayed =
            memo.iter().map(|&visit| trace.visit(visit)).map(|visit| (visit.via.to.clone(), visit.ending.unwrap().1));
        if game.offers.parts_of.is_some() {
            let value = |part: u64| game.at(part).unwrap().solve(crate::Method::Table).unwrap().grundy;
            replayed.for_each(|(part, score)| assert_eq!(Some(score.0 as u64), value(part.first()), "{game}"));
            continue;
        }
        let mut search = Search::of(&game, options, &job);
        finish(search.run(&game.start, |_| true)).unwrap();
        assert_eq!((replayed.collect::<crate::game::Memo>(), trace.is_cut()), (search.memo, false), "{game}");
    }
}

#[test]
fn a_table_trace_answers_every_step_as_a_replay_does_and_ends_in_the_table() {
    for game in random_games(13, 20).into_iter().filter(|game| game.offers.cells.is_some()) {
        let trace = finish(TableTrace::record(&Planner::new(&game), true, STEP_LIMIT, &Job::default())).unwrap();
        let (mut cells, mut forwards) = (Vec::new(), Vec::new());
        for (_, event) in &trace.steps {
            if let table::Event::Set(outcome) | table::Event::Ended(outcome) = event {
                cells.push(*outcome);
            }
            forwards.push(cells.len());
        }
        for (step, &filled) in forwards.iter().enumerate().rev() {
            let tabled = |cell: usize| trace.tabled_at(&game.position_in(cell as u64), step);
            assert!((0..filled).all(|cell| tabled(cell) == Some(cells[cell])), "{game}");
            assert!(filled == cells.len() || tabled(filled).is_none(), "{game}");
        }
        assert!(
            truth(&game).iter().all(|(position, &outcome)| cells[game.cell_of(position).unwrap() as usize] == outcome),
            "{game}"
        );
    }
}

#[test]
fn a_trace_past_its_cap_says_that_it_was_cut() {
    let game = game("nim 2^31-1");
    assert!(finish(SearchTrace::record(&game, Options::default(), 900, &Job::default())).unwrap().is_cut());
    assert!(finish(TableTrace::record(&Planner::new(&game), true, 900, &Job::default())).unwrap().is_cut());
}

#[test]
fn the_memo_is_hit_where_a_set_comes_up_twice() {
    let hits = |line: &str| {
        finish(SearchTrace::record(&game(line), Options::default(), STEP_LIMIT, &Job::default())).unwrap().hits()
    };
    assert_eq!(hits("can-i-win 4 6"), 0);
    assert!(hits("can-i-win 4 9") > 0);
}

#[test]
fn costs_are_counted() {
    let all_moves = Options { early_exit: false, ..Options::default() };
    let planner = Planner::new(&game("nim 20"));
    let curves = finish(cost::curves(&planner, all_moves, &Job::default(), &|_| {})).unwrap();
    let [recursion, memoised, table, formula] =
        Approach::compared(Valuation::Outcome).map(|approach| &curves[approach]);
    // With every move tried, the calls follow c(n) = 1 + c(n-1) + c(n-2) + c(n-3).
    assert_eq!(recursion.runs.iter().take(5).map(|run| run.1.moves + 1).collect::<Vec<_>>(), [2, 4, 8, 15, 28]);
    assert_eq!(
        (memoised.runs[19].1.moves, memoised.runs[19].1.depth, table.runs[19].1.memory, formula.runs[19].1.positions),
        (57, 21, 21, 1)
    );
}

fn costs_of(line: &str, options: Options) -> cost::Curves {
    let planner = Planner::new(&game(line));
    finish(cost::curves(&planner, options, &Job::default(), &|_| {})).unwrap()
}

#[test]
fn the_game_at_hand_is_counted_and_no_formula_is_claimed_for_it() {
    let curves = costs_of("can-i-win 20 152", Options::default());
    let memoised = curves[Approach::Memo].at_hand.flatten().unwrap();
    assert_eq!((memoised.finished, memoised.count.positions), (true, 606_281));
    assert!(matches!(curves[Approach::Formula].at_hand, Some(None)));
}

#[test]
fn no_counted_run_exceeds_its_upper_bound() {
    for line in
        ["nim 9", "nim 9 take=any", "divisor 9 divisors=all", "can-i-win 6 21", "can-i-win 7 9 reuse=yes", "count-up 9"]
    {
        let curves = costs_of(line, Options { early_exit: false, ..Options::default() });
        for (approach, curve) in
            curves.compared(Valuation::Outcome).filter(|(approach, _)| *approach != Approach::Formula)
        {
            for (size, count) in &curve.runs {
                for measure in [Measure::Positions, Measure::Moves, Measure::Memory, Measure::Depth] {
                    let bound = cost::upper_bound(&game(line), approach, measure, *size as f64).unwrap();
                    assert!(
                        (count.of(measure) as f64).log10() <= bound + 1e-9,
                        "{line} at {size}: {approach:?}, {measure:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn the_calls_that_hits_spare_are_those_of_a_search_with_no_memo() {
    for game in random_games(14, 30) {
        let plain = Options { memo: false, ..Options::default() };
        let without = finish(cost::count_search(&game, plain, 50_000, &Job::default())).unwrap();
        let trace = finish(SearchTrace::record(&game, Options::default(), STEP_LIMIT, &Job::default())).unwrap();
        let calls = trace.visits.iter().map(|visit| 1.0 + visit.spared).sum::<f64>();
        let counted = without.count.moves as f64 + 1.0;
        assert!(if without.finished { calls == counted } else { calls >= counted }, "{game}");
    }
}
