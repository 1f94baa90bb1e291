//! Checking a student's solution: against real Python, and with text that is no solution.

use super::rule_files::rule;
use crate::error::Result;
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
    let inputs: Vec<_> = trials.iter().map(|trial| &trial.input.arguments).collect();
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

#[test]
fn a_wrong_answer_is_told_of_a_skipped_line_only_if_that_may_fill_its_table() {
    let guard = "if __name__ == '__main__':\n   ";
    for (rest, line) in [
        (format!("dp = [False] * 1001\n{guard} dp[2::2] = [True] * 500"), Some(3)),
        (format!("dp = [False] * 1001\ndef main(): dp[2::2] = [True] * 500\n{guard} main()"), Some(4)),
        (format!("{guard} dp = [n % 2 == 0 for n in range(1001)]"), Some(2)),
        ("dp = [False] * 1001\ntop = int(input())\nfor n in range(2, top, 2): dp[n] = True".into(), Some(4)),
        (format!("dp = [False] * 1001\n{guard} print(divisorGame(2))"), None),
        (format!("dp = [n % 2 == 0 for n in range(1001)]\n{guard} print(dp)"), None),
    ] {
        let remarks = checked(&format!("def divisorGame(n): return dp[n]\n{rest}")).unwrap().remarks();
        let skipped = remarks.iter().find_map(|remark| Some(remark.split_once(" was skipped")?.0.to_owned()));
        assert_eq!(skipped, line.map(|line| format!("Line {line}")), "{rest}");
    }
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
    let elsewhere = Puzzle::of(&super::game("nim 1").spec.kind);
    let fault = finish(judge::check("def divisorGame(n): pass", elsewhere, &Job::default(), &|_| {})).unwrap_err();
    assert!(fault.to_string().contains("Divisor Game"));
}

#[test]
fn a_runaway_gives_out_and_is_never_called_wrong() {
    for body in ["while True: pass", "return divisorGame(n)", "return [0] * 10**12"] {
        let report = checked(&format!("def divisorGame(n):\n    {body}")).unwrap();
        assert_eq!((report.wrong().count(), report.checked(), report.too_slow().is_some()), (0, 0, true), "{body}");
    }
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
