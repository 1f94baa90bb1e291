//! What the window works out of a rule file, against the solver and against Python.

use super::listings::output_of;
use super::loaded;
use crate::catalog;
use crate::explain::listing::{self, Request};
use crate::explain::starts::survey;
use crate::explain::trace::{BackwardTrace, Steps};
use crate::game::{Game, Outcome, Over, Spec};
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::search::Options;
use crate::work::{Job, finish};

fn own(text: &str, settings: &str) -> Game {
    catalog::read_settings(&catalog::rule("own.py", text).unwrap(), settings).unwrap()
}

fn outcome(game: &Game) -> Outcome {
    game.solve(Method::Auto).unwrap().outcome
}

#[test]
fn the_program_around_a_rule_prints_its_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("listing.py");
    let shipped = catalog::shipped().map(|kind| Game::new(Spec::first_example(kind)));
    for game in shipped.chain(["wythoff a=4 b=7", "fibonacci-nim 13"].map(super::game)) {
        for (method, early_exit) in [(Method::Auto, true), (Method::Table, true), (Method::Table, false)] {
            let request =
                Request { method, options: Options { early_exit, ..Options::default() }, ..Request::default() };
            let listing = finish(listing::write(&Planner::new(&loaded(&game)), request, &Job::default())).unwrap();
            std::fs::write(&path, listing.text()).unwrap();
            let printed = output_of(std::process::Command::new("python3").arg(&path));
            let solution = game.solve(Method::Auto).unwrap();
            let expected = match solution.score.zip(solution.totals) {
                Some((lead, [first, second])) => format!(
                    "the first player's lead: {lead}\nthe first player's total: {first}\n\
                     the second player's total: {second}"
                ),
                None => (outcome(&game) == Outcome::Win).to_string(),
            };
            assert!(printed.lines().eq(expected.lines()), "{game} {method:?}: {printed}");
        }
    }
}

#[test]
fn the_program_around_a_rule_runs_without_its_guess() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let text = "TAKE = (1, 2)\nstart = 10\n\n# Every third loses.\nperiod = len(TAKE) + 1\nguess = lambda n: \
         n % period > 0\nprint(guess(3))\n\ndef moves(n):\n    return [n - k for k in TAKE if k <= n]\n";
    let game = loaded(&Game::new(Spec::first_example(&catalog::rule("mine", text).unwrap())));
    let listing = finish(listing::write(&Planner::new(&game), Request::default(), &Job::default())).unwrap().text();
    assert!(!["guess", "period", "third"].iter().any(|word| listing.contains(word)), "{listing}");
    std::fs::write(&file, listing).unwrap();
    assert_eq!(output_of(std::process::Command::new("python3").arg(file.path())).trim(), "true");
}

#[test]
fn the_copy_of_a_built_in_game_is_the_same_game() {
    let cards = catalog::cards(catalog::kinds());
    for card in cards.iter().filter(|card| card.game.script().is_none() && !card.game.is_drawn()) {
        let copy = card.copy.as_deref().unwrap();
        for size in 1..=16 {
            let (original, settings) = match card.game.spec.kind.name.as_str() {
                "can-i-win" => (super::game(&format!("can-i-win 5 {size}")), format!("most=5 total={size}")),
                "divisor" => (card.game.at(size).unwrap(), format!("start={size}")),
                _ => (card.game.at(size).unwrap(), format!("{}={size}", card.game.spec.kind.size_key)),
            };
            assert_eq!(outcome(&own(copy, &settings)), outcome(&original), "{original}");
        }
    }
}

#[test]
fn only_what_is_there_is_seen_in_the_starts() {
    let two_heaps = |steps: &str| {
        format!(
            "a = 1\nb = 1\nstart = (a, b)\n\
             def moves(a, b):\n    return [(a - x, b - y) for x, y in {steps} if x <= a and y <= b]"
        )
    };
    let (square, line) = (["a=0..30", "b=0..30"], ["stones=2..400"]);
    let cases: [(Game, &[&str], &str); 4] = [
        (
            own(&two_heaps("[(k, 0) for k in range(1, 31)] + [(0, k) for k in range(1, 31)]"), ""),
            &square,
            "a line of slope 1.",
        ),
        (own(&two_heaps("[(1, 0), (0, 1)]"), ""), &square, "repeat every 2 in a and every 2 in b"),
        (super::game("euclid"), &square, "Of these 961 games"),
        (super::game("fibonacci-nim"), &line, "Fibonacci"),
    ];
    for (game, overs, expected) in cases {
        let overs: Vec<Over> = overs.iter().map(|text| Over::read(text).unwrap()).collect();
        let range = catalog::range_of(&game, &overs).unwrap();
        let sentence = finish(survey(&game, &range, &Job::default(), &|_| {})).unwrap().finding.unwrap().sentence;
        assert!(sentence.contains(expected), "{game}: {sentence}");
    }
}

#[test]
fn working_back_step_by_step_ends_with_the_solvers_values() {
    for line in ["chase", "tic-tac-toe", "wythoff", "add-or-double"] {
        let game = loaded(&super::game(line));
        let planner = Planner::new(&game);
        finish(planner.solve_once(&Job::default())).unwrap();
        let trace = finish(BackwardTrace::record(&game, true, &Job::default())).unwrap();
        assert_eq!(trace.never_settled() > 0, ["chase", "tic-tac-toe"].contains(&line));
        let patient = finish(BackwardTrace::record(&game, false, &Job::default())).unwrap();
        assert_eq!(patient.never_settled() > 0, line == "chase");
        for position in &trace.positions {
            let truth = super::score(&planner.known(), position);
            assert_eq!(trace.tabled_at(position, trace.len() - 1), truth, "{line}");
            assert!(patient.tabled_at(position, patient.len() - 1).is_none_or(|score| Some(score) == truth), "{line}");
        }
    }
}
