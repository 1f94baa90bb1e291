//! Formulas: each is judged by real Python, beside a plain search and far beyond it.

use super::game;
use crate::catalog;
use crate::explain::pattern::Status;
use crate::formula::{self, Finding, Of};
use crate::game::Game;
use crate::store::Datum;
use crate::work::{Job, finish};
use std::path::Path;

/// The search is bounded by time, and a test shares its cores.
const BUDGET: u32 = 4;

fn own(text: &str, settings: &str) -> Game {
    catalog::read_settings(&catalog::rule("own", text).unwrap(), settings).unwrap()
}

fn of_the_benchmark(name: &str) -> Game {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("benches/speed/formulas/{name}.py"));
    own(&std::fs::read_to_string(path).unwrap(), "")
}

fn found(game: &Game, of: Option<Of>) -> Finding {
    finish(formula::find(game, of, &Job::with_budget(BUDGET))).unwrap()
}

/// `claims` are Python about the file with its guess. They may use `wins`, a plain search.
fn assert_holds(game: &Game, of: Option<Of>, words: &str, claims: &str) {
    let finding = found(game, of);
    assert!(finding.status == Status::Seen && finding.statement.contains(words), "{}", finding.statement);
    assert!(finding.confirmed > finding.fitted, "{}", finding.statement);
    let search = "def wins(p):\n    if p not in known:\n        \
        known[p] = not all(map(wins, moves(*p) if moves.__code__.co_argcount > 1 else moves(p)))\n    return known[p]";
    let text = finding.added_to(game.spec.kind.rule.as_deref().unwrap());
    let program = format!("{text}\nfrom itertools import product\nknown = {{}}\n{search}\n{claims}");
    let run = std::process::Command::new("python3").args(["-c", &program]).output().unwrap();
    assert!(run.status.success(), "{program}\n{}", String::from_utf8_lossy(&run.stderr));
}

#[test]
fn two_heaps_have_a_band_or_the_golden_ratio() {
    let pairs = "assert all(guess(*p) == wins(p) for p in product(range(25), repeat=2))\n";
    let band = format!("{pairs}assert not guess(10**18, 10**18 + 1) and guess(10**18, 10**18 + 2)");
    assert_holds(&of_the_benchmark("band"), None, "x and y differ by at most 1", &band);
    // The 10^17th losing pair, which floating point misses.
    let far = "a = 161803398874989484\nassert not guess(a, a + 10**17) and guess(a + 1, a + 1 + 10**17)";
    assert_holds(&game("wythoff"), None, "golden ratio", &format!("{pairs}{far}"));
}

#[test]
fn one_number_has_a_period_a_recurrence_or_a_swap() {
    let period = "assert all(guess(n) == wins(n) == guess(n + 22 * 10**17) for n in range(300))";
    assert_holds(&of_the_benchmark("two_five_seven"), None, "period 22", period);
    let halves =
        "assert [guess(n) for n in range(8)] == [0, 0, 1, 0, 2, 1, 3, 0] and guess(2 * 10**18 + 1) == 5 * 10**17";
    assert_holds(&of_the_benchmark("half"), Some(Of::Grundy), "g(2k) = k and g(2k + 1) = g(k)", halves);
    let swap = "assert [guess(n) for n in (0, 1, 2, 3, 4, 10**18)] == [0, 1, 2, 4, 3, 10**18 - 1]";
    assert_holds(&game("laskers-nim"), None, "4k + 3 and 4k + 4 swapped", swap);
}

#[test]
fn a_formula_holds_for_every_value_of_a_parameter() {
    let every_k = "for k in range(3, 120):\n    known.clear()\n    assert all(guess(n) == wins(n) for n in range(400))";
    assert_holds(&of_the_benchmark("one_two_k"), None, "(k + 1)", every_k);
    let goals = "for goal, wins in (9, True), (10, False), (163, False), (325, True), (18**14, False), (18**14 + 1, True):\n    \
        assert guess(1) == wins and guess(0) == 'draw'";
    let multiply = of_the_benchmark("multiply");
    assert_holds(
        &catalog::read_settings(&multiply.spec.kind, "goal=1000").unwrap(),
        None,
        "10 to 18, 163 to 324",
        goals,
    );
}

#[test]
fn lists_of_any_length_have_their_xor_or_their_columns() {
    let lists = "assert all(guess(p) == wins(p) for count in range(1, 6) for p in product(range(3), repeat=count))";
    assert_holds(&game("staircase-nim"), None, "XOR of every other number", lists);
    let columns =
        "k = 2\nassert not guess((10**18,) * 3) and guess((10**18,) * 4)\nk = 40\nassert not guess((5,) * 41)";
    assert_holds(&game("moore-nim"), None, "sums to a multiple of k + 1", columns);
}

#[test]
fn fibonacci_nim_is_lost_on_the_fibonacci_numbers() {
    let claims = "assert all(guess(n, n - 1) == wins((n, n - 1)) for n in range(1, 100))\n\
        n = 679891637638612258\nassert not guess(n, n - 1) and guess(n + 1, n)";
    assert_holds(&game("fibonacci-nim"), None, "the losses are the Fibonacci numbers", claims);
}

#[test]
fn a_number_that_does_not_matter_is_named() {
    let text = "start = (9, 4)\ndef moves(n, c):\n    return [(n - k, (2 * c + k) % 7) for k in (1, 2, 3) if k <= n]";
    assert_holds(&own(text, ""), None, "c does not matter", "assert not guess(10**18, 3)");
}

#[test]
fn games_with_no_formula_get_none() {
    for (game, of) in
        [(of_the_benchmark("squares"), None), (of_the_benchmark("primes"), None), (game("wythoff"), Some(Of::Grundy))]
    {
        let finding = found(&game, of);
        assert!(
            finding.status == Status::None && finding.guess.is_none() && finding.predicts.is_none(),
            "{}",
            finding.statement
        );
    }
    assert!(found(&game("tic-tac-toe"), None).statement.contains("not made of numbers"));
}

#[test]
fn one_late_exception_is_enough_to_refuse_the_formula_of_all_the_rest() {
    let text = "start = 9\ndef moves(n):\n    return [] if n == 1501 else [n - k for k in (1, 2, 3) if k <= n]";
    let (finding, at) = (found(&own(text, ""), None), own(text, "start=1501"));
    let predicts = finish(finding.prediction(&at.spec, &Job::with_budget(BUDGET))).unwrap();
    assert_ne!(predicts, Some(Datum::Text("win".into())), "{}", finding.statement);
}

#[test]
fn a_rule_that_fails_gets_its_fault() {
    let broken = own("start = 5\ndef moves(n):\n    return [n // 0]", "");
    let fault = finish(formula::find(&broken, None, &Job::default())).err().unwrap();
    assert!(fault.to_string().contains("ZeroDivisionError"), "{fault}");
}

#[test]
fn a_twin_must_have_the_same_moves_on_large_heaps_too() {
    let twin = |amounts: &str| {
        let text = format!("start = 10**18\ndef moves(n):\n    return [n - k for k in {amounts} if k <= n]");
        found(&own(&text, ""), None).twin.map(|twin| twin.to_string())
    };
    assert_eq!(twin("(1, 3, 4)").unwrap(), "nim stones=1000000000000000000 take=1,3,4");
    let with_k =
        own("n = 3000\nk = 3000\nstart = n\ndef moves(n):\n    return [n - d for d in (1, 2, k) if d <= n]", "");
    for settings in ["", "n=10^18 k=10^18"] {
        let game = catalog::read_settings(&with_k.spec.kind, settings).unwrap();
        assert!(finish(formula::twin_of(&game, &Job::with_budget(BUDGET))).unwrap().is_none());
    }
    assert_eq!(twin("((1, 3, 4) if n < 900 else (1, 3))"), None);
}

#[test]
fn a_built_in_game_has_the_status_of_its_pattern_and_predicts_its_verdict() {
    for (line, status, predicts) in [
        ("nim 10^18 take=1,3,4", Status::Proved, Some("win")),
        ("nim 10^18", Status::Proved, Some("loss")),
        ("divisor 1001", Status::Theorem, Some("loss")),
        ("nim 30 take=squares", Status::None, None),
    ] {
        let finding = found(&game(line), None);
        assert_eq!(
            (finding.status, finding.predicts),
            (status, predicts.map(|word| Datum::Text(word.into()))),
            "{line}"
        );
    }
}

#[test]
fn a_number_of_the_rules_that_no_position_reaches_is_varied_or_leaves_no_formula() {
    let up_to =
        |most: &str| format!("k = 900000\nstart = 900001\ndef moves(n):\n    return range(max(n - {most}, 0), n)");
    assert_eq!(found(&own(&up_to("k"), ""), None).predicts, Some(Datum::Text("loss".into())));
    let written = found(&own(&up_to("900_000"), ""), None);
    assert!(written.guess.is_none() && written.statement.contains("mention 900,000"), "{}", written.statement);
}
