//! Games for points: the graph and alpha-beta against plain negamax, and what is said when they cannot be solved.

use super::rule_files::{answers, fault, rule, solved};
use super::{game, loaded, truth};
use crate::error::Cause;
use crate::explain::cost::count_search;
use crate::explain::listing::{self, Request};
use crate::explain::pattern::lead_pattern;
use crate::explain::trace::{Ending, STEP_LIMIT, SearchTrace, Steps, TableTrace};
use crate::game::{Bound, Game, Outcome, Over, Range, Score};
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::search::Options;
use crate::work::{Job, finish};

/// Position n has some moves to lower ones, and may pay something when it has none.
fn random_rule(seed: u64, size: usize) -> Game {
    let random = &mut fastrand::Rng::with_seed(seed);
    let mut moves_of = |at: usize| -> Vec<(i64, usize)> {
        let count = if at == 0 { 0 } else { random.usize(..=2 + seed as usize % 5) };
        (0..count).map(|_| (random.i64(-9..10), random.usize(at.saturating_sub(6)..at))).collect()
    };
    let moves: Vec<_> = (0..size).map(&mut moves_of).collect();
    let (packed, unpacked) =
        [("n", "p"), ("(n // 5, n % 5)", "p[0] * 5 + p[1]"), ("str(n)", "int(p)")][seed as usize % 3];
    let text = format!(
        "back = 0\n_moves = {moves:?}\ndef pack(n): return {packed}\nstart = pack({} - back)\n\
         def scored_moves(p): return [(points, pack(n)) for points, n in _moves[{unpacked}]]\n\
         def result(p): return None if _moves[{unpacked}] else ({unpacked}) % 3 - 1",
        size - 1
    );
    rule(&text, "").unwrap()
}

#[test]
fn the_puzzles_examples() {
    for (line, lead, totals) in [
        ("either-end [1, 5, 2]", -2, [3, 5]),
        ("predictTheWinner([1,5,233,7])", 222, [234, 12]),
        ("either-end 10 80 90 30", 10, [110, 100]),
        ("either-end piles=4,5,1,3", 3, [8, 5]),
        ("stone game Input: piles = [5,3,4,5]", 1, [9, 8]),
        ("either-end nums = []", 0, [0, 0]),
        ("stone-game-2 piles = [1,2,3,4,5,100]", 93, [104, 11]),
        ("Stone Game III stoneValue = [1,2,3,6]", 0, [6, 6]),
        ("stone-game-3 [1,2,3,7]", -1, [6, 7]),
        ("stone-game-7 stones = [7,90,5,1,100,10,10,2]", 122, [479, 357]),
    ] {
        let solution = solved(&game(line)).unwrap();
        assert_eq!((solution.score, solution.totals), (Some(lead), Some(totals)), "{line}");
        assert_eq!((solution.outcome, solution.grundy, solution.moves_to_end), (Score(lead).outcome(), None, None));
    }
}

#[test]
fn a_list_is_read_as_the_puzzles_print_it() {
    for text in [
        "nums = [1,5,2]",
        "Input: nums = [1,5,2]\nOutput: false",
        "3\n1 5 2\n",
        "3\r\n1 5 2",
        "1 5 2",
        "1,\n5,\n2",
        "[1,5,2]\nOutput: 4",
    ] {
        let kind = game("either-end").spec.kind;
        assert_eq!(crate::catalog::read_setting(&kind.params[0], text).unwrap().to_string(), "[1, 5, 2]", "{text}");
    }
}

#[test]
fn random_games_have_the_leads_of_plain_negamax() {
    for seed in 0..45 {
        let game = random_rule(seed, 120);
        let plain = |back: i128| {
            let alone = loaded(&Game::new(game.spec.with_integers([("back", back)].into_iter()).unwrap()));
            truth(&alone)[&alone.start].0
        };
        let leads: Vec<_> =
            answers(&game, &[("back", 0, 11)]).unwrap().iter().map(|answer| answer.lead.unwrap()).collect();
        assert_eq!(leads, (0..12).map(plain).collect::<Vec<_>>(), "seed {seed}");
        let [first, second] = solved(&game).unwrap().totals.unwrap();
        assert_eq!(first - second, leads[0], "seed {seed}");
    }
}

#[test]
fn alpha_beta_finds_the_lead_and_never_takes_a_bound_for_a_value() {
    let (mut bounds, mut cuts) = (0, 0);
    for seed in 0..60 {
        let game = loaded(&random_rule(seed, 18));
        let truth = truth(&game);
        let options =
            Options { alpha_beta: true, memo: seed % 2 == 0, largest_first: seed % 4 > 1, ..Options::default() };
        let trace = finish(SearchTrace::record(&game, options, STEP_LIMIT, &Job::default())).unwrap();
        assert_eq!((trace.visits[0].bound, trace.visits[0].ending.unwrap().1), (Bound::Exact, truth[&game.start]));
        for visit in &trace.visits {
            let ((ending, found), real) = (visit.ending.unwrap(), truth[visit.position()]);
            let holds = match visit.bound {
                Bound::Exact => found == real,
                Bound::AtLeast => real >= found,
                Bound::AtMost => real <= found,
            };
            assert!(holds, "seed {seed}: {visit:?}");
            assert!(ending != Ending::Hit || trace.visit(visit.original).bound == Bound::Exact, "seed {seed}");
            bounds += usize::from(found != real);
            cuts += usize::from(matches!(ending, Ending::Solved { skipped: 1.. }));
        }
        assert!(trace.memo_at(trace.len() - 1).iter().all(|&stored| trace.visit(stored).bound == Bound::Exact));
    }
    assert!(bounds > 20 && cuts > 20, "{bounds} {cuts}");
}

#[test]
fn the_program_makes_the_calls_that_are_counted() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("listing.py");
    let game = loaded(&game("either-end [3, 9, 1, 2, 8, 4, 20, 6, 6]"));
    for (memo, alpha_beta) in [(false, false), (false, true), (true, false), (true, true)] {
        let options = Options { memo, alpha_beta, ..Options::default() };
        let request = Request { method: Method::Memo, options, ..Request::default() };
        let text = finish(listing::write(&Planner::new(&game), request, &Job::default())).unwrap().text();
        let counter = "import sys\nsys.setprofile(lambda frame, event, _: \
             (event, frame.f_code.co_name) == ('call', 'lead') and print('call'))\n";
        std::fs::write(&path, format!("{counter}{text}")).unwrap();
        let printed = super::listings::output_of(std::process::Command::new("python3").arg(&path));
        let counted = finish(count_search(&game, options, 1 << 30, &Job::default())).unwrap().count.moves + 1;
        let (until_solved, _) = printed.split_once("lead:").unwrap();
        assert_eq!(until_solved.matches("call").count() as u64, counted, "{options:?}");
    }
}

#[test]
fn the_program_prints_the_lead_and_both_totals() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("listing.py");
    let printed = |game: &Game, method: Method, options: Options, minimax: bool| {
        let request = Request { method, options, minimax, ..Request::default() };
        let listing = finish(listing::write(&Planner::new(&loaded(game)), request, &Job::default())).unwrap();
        std::fs::write(&path, listing.text()).unwrap();
        let printed = super::listings::output_of(std::process::Command::new("python3").arg(&path));
        printed.lines().map(|line| line.rsplit(' ').next().unwrap().parse().unwrap()).collect::<Vec<i64>>()
    };
    assert_eq!(printed(&game("stone-game-2"), Method::Auto, Options::default(), false), [-6, 10, 16]);
    for seed in 0..15 {
        let game = random_rule(seed, 14);
        let solution = game.solve(Method::Auto).unwrap();
        let [first, second] = solution.totals.unwrap();
        let options = Options { memo: seed % 2 == 0, alpha_beta: seed % 4 > 1, ..Options::default() };
        let method = if seed % 5 == 4 { Method::Table } else { Method::Memo };
        assert_eq!(
            printed(&game, method, options, seed % 3 == 0),
            [solution.score.unwrap(), first, second],
            "seed {seed}"
        );
    }
}

#[test]
fn the_table_is_filled_diagonal_by_diagonal() {
    let game = loaded(&game("stone-game-7"));
    let trace = finish(TableTrace::record(&Planner::new(&game), false, STEP_LIMIT, &Job::default())).unwrap();
    let mut cells: Vec<_> = (0..trace.len()).map(|step| trace.position_at(step)).collect();
    cells.dedup();
    let expected = (0..=5).flat_map(|length| (0..=5 - length).map(move |first| [first, first + length]));
    assert!(cells.iter().map(|position| position.pair().unwrap()).eq(expected));
    let truth = truth(&game);
    assert!(cells.iter().all(|position| trace.tabled_at(position, trace.len() - 1) == Some(truth[position])));
}

#[test]
fn a_cycle_an_overflow_and_each_slip_are_named() {
    for (text, words) in [
        ("start = 5\ndef scored_moves(n):\n    yield 1, (n - 1 if n > 1 else 3)", "cycle: 3 → 2 → 1 → 3"),
        ("start = 1\ndef scored_moves(n):\n    yield 0, n", "cycle: 1 → 1"),
        (
            "start = 3\ndef scored_moves(n):\n    if n: yield (2**62 if n % 2 else -2**62), n - 1",
            "At 3: The points add up past",
        ),
        ("start = 4\ndef scored_moves(n):\n    if n: yield 2**62, n - 1", "add up past 2^63"),
        (
            "start = 3\ndef scored_moves(n):\n    yield n - 1",
            "Line 3, in scored_moves at 3: scored_moves gave 2, which is no pair",
        ),
        ("start = (0, 2)\ndef scored_moves(i, j):\n    yield 5, i + 1, j", "gave (5, 1, 2), which is no pair"),
        ("start = (0, 2)\ndef scored_moves(i, j):\n    yield (i + 1, j), 5", "gave ((1, 2), 5)"),
        ("start = 3\ndef scored_moves(n):\n    return [(n / 2, 0)]", "gave (1.5, 0)"),
        (
            "start = 3\ndef scored_moves(n): pass\ndef result(n): return 'win'",
            "the whole number that the player to move earns",
        ),
        ("start = 3\ndef scored_moves(n): pass\ndef result(n): return n == 0", "result gave False"),
    ] {
        let fault = fault(text);
        assert!(fault.to_string().contains(words) && fault.cause != Cause::System, "{text}: {fault}");
    }
}

#[test]
fn a_broken_row_stops_a_check_but_no_verdict_and_a_guess_is_a_lead() {
    let text = "start = 3\ndef scored_moves(n):\n    if n: yield n, n - 1\n";
    let check = |more: &str| {
        let game = rule(&format!("{text}{more}"), "").unwrap();
        assert_eq!(solved(&game).unwrap().outcome, Outcome::Win);
        finish(game.script().unwrap().check(&game.spec, &Range::default(), &Job::default()))
    };
    assert!(
        check("def row(n): return [1, 2], 0, n")
            .err()
            .unwrap()
            .to_string()
            .contains("Line 4, in row at 3: row gave ([1, 2], 0, 3)")
    );
    assert!(check("def guess(n): return (n + 1) // 2").unwrap().counterexample.is_none());
    let miss = check("def guess(n): return n").unwrap().counterexample.unwrap();
    assert_eq!([miss.position, miss.expected, miss.got].map(|datum| datum.to_string()), ["2", "1", "2"]);
}

#[test]
fn a_pattern_of_leads_is_only_what_is_there() {
    let found = |lead: fn(i64) -> i64| {
        lead_pattern::find(&Over { key: "n".into(), first: 0, last: 40 }, &(0..=40).map(lead).collect::<Vec<_>>()).0
    };
    assert_eq!(found(|n| n % 3), "The leads repeat every 3 in n.");
    assert_eq!(found(|n| (n + 1) / 2), "The lead rises by 1 with every 2 steps of n.");
    assert_eq!(found(|n| n.min(4)), "From n = 4 on, the lead is always +4.");
    assert_eq!(
        found(|n| n * n - 3),
        "The lead runs from −3 to +1,597, and the first player loses 2 of these 41 games."
    );
}
