//! Checking a student's solution: against real Python, and with text that is no solution.

use super::rule_files::{rule, seeded};
use crate::error::{Fault, Result};
use crate::game::{Over, Range};
use crate::judge::{self, Puzzle, Report, Trial};
use crate::work::{Job, finish};
use serde_json::json;
use std::process::{Command, Stdio};

fn checked(text: &str) -> Result<Report> {
    finish(judge::check(text, None, &Job::default(), &|_| {}))
}

#[derive(serde::Deserialize)]
struct Solution {
    text: String,
    wrong: Option<String>,
    #[serde(default)]
    says: String,
    /// Whether no likely mistake may be named.
    #[serde(default)]
    silent: bool,
}

fn by_python(text: &str, report: &Report, trials: &[&Trial]) -> Vec<Option<bool>> {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/python/run_solution.py");
    let mut python = Command::new("python3").arg(script).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let inputs: Vec<_> = trials.iter().map(|trial| trial.input.arguments()).collect();
    let request = json!({"text": text, "function": report.puzzle.function, "inputs": inputs});
    serde_json::to_writer(python.stdin.take().unwrap(), &request).unwrap();
    serde_json::from_slice(&python.wait_with_output().unwrap().stdout).unwrap()
}

#[test]
fn solutions_in_many_styles_answer_as_in_python_and_are_told_what_is_wrong() {
    let mut file: std::collections::BTreeMap<String, Vec<Solution>> =
        toml::from_str(include_str!("../../tests/python/solutions.toml")).unwrap();
    for Solution { text, wrong, says, silent } in file.remove("solution").unwrap() {
        assert!(judge::is_solution(&text), "{text}");
        let report = checked(&text).unwrap_or_else(|fault| panic!("{text}: {fault}"));
        let small: Vec<&Trial> = report.trials.iter().filter(|trial| !trial.input.is_large).collect();
        assert!(small.len() >= 1_000, "{text}");
        assert!(small.iter().map(|trial| trial.got.can_win()).eq(by_python(&text, &report, &small)), "{text}");
        assert_eq!(report.wrong().next().map(|trial| trial.input.game().to_string()), wrong, "{text}");
        let told = report.named().map(Trial::sentence).chain(report.remarks()).collect::<Vec<_>>().join(" ")
            + &report.headline();
        assert!(told.contains(&says) && !told.contains("correct"), "{text}: {told}");
        assert!(!(silent && told.contains("Likely")), "{text}: {told}");
    }
}

#[test]
fn the_edge_case_does_not_hide_the_ordinary_mistake() {
    let report = checked("def canIWin(m, t): return t % (m + 1) > 0").unwrap();
    let ordinary = report.first_ordinary().unwrap();
    assert_eq!(report.named().count(), 2);
    assert!(ordinary.input.is_ordinary() && ordinary.sentence().starts_with("For max "));
}

/// Why it cannot be checked, if it cannot.
fn refusal(checked: &Result<Report>) -> Option<&Fault> {
    checked.as_ref().map_or_else(Some, Report::refusal)
}

#[test]
fn over_random_top_levels_the_answers_are_those_of_python_on_import() {
    #[derive(serde::Deserialize)]
    struct Case {
        text: String,
        answers: Vec<Option<bool>>,
        may_matter: bool,
    }
    let (mut right, mut wrong, mut refused) = (0, 0, 0);
    for Case { text, answers, may_matter } in seeded("random_solutions.py", 120) {
        let report = checked(&text);
        if let Some(fault) = refusal(&report) {
            assert!(may_matter && fault.line.is_some() && fault.to_string().contains("cannot check"), "{text}{fault}");
            assert!(!report.is_ok_and(|report| report.wrong().count() > 0), "{text}");
            refused += 1;
            continue;
        }
        let report = report.unwrap();
        assert!(report.trials.iter().map(|trial| trial.got.can_win()).eq(answers), "{text}");
        *if report.wrong().count() == 0 { &mut right } else { &mut wrong } += 1;
    }
    assert!(right > 10 && wrong > 10 && refused > 10, "{right} right, {wrong} wrong, {refused} refused");
}

#[test]
fn a_gap_of_ours_is_neither_wrong_nor_caught() {
    for gap in [
        "lru_cache(typed=False)",
        "lru_cache(None, False)",
        "deepcopy([], {})",
        "randint(1, 2)",
        "random.random()",
        "ChainMap()",
        "math.nextafter(1, 2)",
        "mean([1])",
        "range(1 << 70)",
        "hypot(1, 2, 2)",
        "'a'.translate('b')",
        "n.to_bytes(2, 'big')",
        "int.from_bytes",
        "deque().rotate.__self__",
        "sys.stdout.flush()",
        "cache(len).cache_info()",
        "ConnectionError",
        "str('', 'ascii')",
        "[s.add(s.pop()) for s in [{1, 2}] for _ in s]",
    ] {
        let report = checked(&format!("def divisorGame(n):\n    try: {gap}\n    except: pass\n    return n == 1"));
        let fault = refusal(&report).unwrap_or_else(|| panic!("{gap}"));
        assert!(fault.line == Some(2) && fault.to_string().contains("cannot check"), "{gap}: {fault}");
        assert_eq!(report.unwrap().wrong().count(), 0, "{gap}");
    }
}

#[test]
fn python_2_is_refused_as_such() {
    for body in [
        "return len(range(n) + [0]) % 2",
        "range(n).remove(0)",
        "return {0: 1}.keys()[0]",
        "return len(filter(None, [n]))",
        "return {}.has_key(n)",
        "return xrange(n)",
        "return [True][n / 2000]",
        "print n",
    ] {
        let report = checked(&format!("class Solution(object):\n    def divisorGame(self, n):\n        {body}"));
        let fault = refusal(&report).unwrap_or_else(|| panic!("{body}"));
        assert!(fault.line == Some(3) && fault.to_string().contains("Python 2"), "{body}: {fault}");
    }
}

#[test]
fn files_as_people_keep_them_are_right() {
    for text in [
        "try: range = xrange\nexcept NameError: pass\ndef divisorGame(n): return len(range(n)) % 2 == 0",
        "def divisorGame(n): return bisect([0], n % 2 - 1) == bisect.bisect([0], -1)",
        "import sys, pandas\ndp = [True, False]\ndef divisorGame(n): return dp[n % 2]\npandas.Series(dp)\nsys.exit()",
        "def divisorGame(n): return pow(3, n, 4) == 1",
        "class Solution:\n    def divisorGame(self, n): return n % 2 == 0\nclass Solution:\n    def twoSum(self): pass",
        "def divisorGame(self, n): return self.even(n)\ndef even(self, n): return n % 2 == 0",
        "class Solution:\n    divisorGame = lambda self, n: ~n & 1",
        "memo = {1: False}\ndef divisorGame(n):\n    if n not in memo:\n        memo[n] = None\n        \
         memo[n] = not divisorGame(n - 1)\n    return memo[n]\ndivisorGame(10**9)\ndivisorGame(1000)",
        "def divisorGame(n):\n    while n > 1: n -= 2\n    return n == 0\nprint(divisorGame(10**18))",
        "import time\ndef divisorGame(n):\n    began = time.time()\n    return n % 2 == 0 and time.time() >= began",
    ] {
        let report = checked(text).unwrap_or_else(|fault| panic!("{text}: {fault}"));
        assert_eq!(report.headline(), "No wrong answer in 1,000 inputs", "{text}");
    }
}

#[test]
fn an_exception_of_the_top_level_is_told() {
    let right = "def divisorGame(n): return n % 2 == 0";
    let before = checked(&format!("limit = int('many')\n{right}")).unwrap_err();
    assert!(before.line == Some(1) && before.to_string().contains("ValueError"), "{before}");
    let after = checked(&format!("{right}\nassert divisorGame(3)")).unwrap();
    assert!(after.remarks()[0].starts_with("Line 2: AssertionError") && after.wrong().count() == 0);
}

#[test]
fn what_cannot_be_checked_is_named() {
    for (text, cause) in [
        ("class Solution {\n    public boolean canWinNim(int n) { return n % 4 != 0; }\n}", "Java"),
        ("class Solution {\npublic:\n    bool canWinNim(int n) { return n % 4; }\n};", "C++"),
        ("var divisorGame = function(n) {\n    return n % 2 == 0;\n};", "JavaScript"),
        ("def divisor_game(n)\n    n.even?\nend", "Ruby"),
        ("class Solution:\n    def canWinNim(self, n)\n        return 1", "Line 2: SyntaxError"),
        ("class Solution:\n    def solve(self, n): pass", "no function canWinNim"),
        ("k = int(input())\ndef canWinNim(n): return n % k", "Line"),
    ] {
        let said = checked(text).map_or_else(|fault| fault.to_string(), |report| report.fault().unwrap().to_string());
        assert!(said.contains(cause), "{text}: {said}");
    }
    let elsewhere = Puzzle::numbered(292);
    let fault = finish(judge::check("def divisorGame(n): pass", elsewhere, &Job::default(), &|_| {})).unwrap_err();
    assert!(fault.to_string().contains("Divisor Game"));
}

#[test]
fn a_runaway_gives_out_and_is_never_called_wrong() {
    for body in ["while True: pass", "return [0] * 10**12"] {
        let report = checked(&format!("def divisorGame(n):\n    {body}")).unwrap();
        assert_eq!((report.wrong().count(), report.checked(), report.too_slow().is_some()), (0, 0, true), "{body}");
    }
}

#[test]
fn endless_recursion_is_wrong_and_neither_it_nor_a_slow_input_hides_a_later_one() {
    for (at_4, wrong) in [("return divisorGame(n)", vec![4, 901]), ("while True: pass", vec![901])] {
        let text = format!("def divisorGame(n):\n    if n == 4:\n        {at_4}\n    return n % 2 == 0 or n == 901");
        let found: Vec<u64> = checked(&text).unwrap().wrong().map(|trial| trial.input.size()).collect();
        assert_eq!(found, wrong, "{at_4}");
    }
    let catching = "def divisorGame(n):\n    try: return divisorGame(n)\n    except RecursionError: return n % 2 == 0";
    assert!(refusal(&checked(catching)).is_some());
}

#[test]
fn every_wrong_guess_of_a_range_is_found_for_outcomes_leads_and_parts() {
    for (rules, misses) in [
        (
            "start = n\ndef moves(n): return [n - k for k in (1, 2) if k <= n]\ndef guess(n): return n % 6 > 0",
            vec![3, 9],
        ),
        (
            "start = n\ndef scored_moves(n): return [(1, n - 1)] * (n > 0)\ndef guess(n): return n % 2 if n < 9 else 5",
            vec![9, 10],
        ),
        (
            "start = [n]\ndef split_moves(n): return [[k] for k in range(n)]\ndef guess(n): return min(n, 8)",
            vec![9, 10],
        ),
    ] {
        let game = rule(&format!("n = 0\n{rules}"), "").unwrap();
        let range = Range::new(&game.spec, vec![Over { key: "n".into(), first: 0, last: 10 }]).unwrap();
        let found = finish(game.script().unwrap().check_all(&game.spec, &range, &Job::default())).unwrap();
        assert_eq!((found.misses, found.checked), (misses, 11), "{rules}");
    }
}
