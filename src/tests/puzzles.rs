//! The ten puzzles: right and wrong solutions to each, in three languages, and watching them run.

use crate::judge::{self, Got, Input, Language, Puzzle, Report, Watched};
use crate::python::recording::Event;
use crate::store::Datum;
use crate::work::{Job, finish};

fn checked(text: &str) -> Report {
    finish(judge::check(text, None, &Job::default(), &|_| {})).unwrap_or_else(|fault| panic!("{text}: {fault}"))
}

fn input(puzzle: u32, text: &str) -> Input {
    Puzzle::numbered(puzzle).unwrap().read_input(text).unwrap()
}

const FLIP: &str =
    "@cache\ndef canWin(s): return any(s[i:i+2] == '++' and not canWin(s[:i] + '--' + s[i+2:]) for i in range(len(s)))";
const ENDS: &str = "def PredictTheWinner(a):\n    @cache\n    def go(i, j): return 0 if i > j else max(a[i] - go(i + 1, j), a[j] - go(i, j - 1))\n    return go(0, len(a) - 1) >= 0";
const SECOND: &str = "def stoneGameII(a):\n    @cache\n    def go(i, m): return 0 if i >= len(a) else sum(a[i:]) - min(go(i + x, max(m, x)) for x in range(1, 2 * m + 1))\n    return go(0, 1)";
const THIRD: &str = "def stoneGameIII(a):\n    dp = [0] * (len(a) + 3)\n    for i in reversed(range(len(a))):\n        dp[i] = max(sum(a[i:i+k]) - dp[i+k] for k in (1, 2, 3))\n    return 'Alice' if dp[0] > 0 else 'Bob' if dp[0] < 0 else 'Tie'";
const SQUARES: &str =
    "@cache\ndef winnerSquareGame(n): return any(not winnerSquareGame(n - k * k) for k in range(isqrt(n), 0, -1))";
const SEVENTH: &str = "def stoneGameVII(a):\n    @cache\n    def go(i, j): return 0 if j - i < 2 else max(sum(a[i+1:j]) - go(i + 1, j), sum(a[i:j-1]) - go(i, j - 1))\n    return go(0, len(a))";

#[test]
fn a_right_solution_to_each_passes_and_a_slip_is_found_on_a_smallest_input() {
    for (number, right, [old, new], smallest) in [
        (294, FLIP, ["not canWin", "1 or canWin"], None),
        (486, ENDS, [">= 0", "> 0"], Some("[0]")),
        (877, "def stoneGame(piles): return True", ["True", "max(piles) < 50"], Some("[1, 50]")),
        (1140, SECOND, ["max(m, x)", "x"], None),
        (1406, THIRD, ["(1, 2, 3)", "(1, 2)"], None),
        (1510, SQUARES, ["0, -1", "1, -1"], Some("1")),
        (
            1690,
            SEVENTH,
            ["return go(0, len(a))", "return go(0, len(a)) + (len(a) > 8)"],
            Some("[1, 1, 1, 1, 1, 1, 1, 1, 1]"),
        ),
    ] {
        let report = checked(right);
        assert_eq!((report.puzzle.number, report.wrong().count()), (number, 0), "{right}");
        assert!(report.checked() > 500 && report.trials.iter().any(|trial| trial.input.size() == 12), "{right}");
        let report = checked(&right.replace(old, new));
        let wrong = report.smallest().unwrap_or_else(|| panic!("{right}: {new}"));
        let found = wrong.input.position().to_string();
        let found = if number == 877 { found.replace("[50, 1]", "[1, 50]") } else { found };
        assert!(smallest.is_none_or(|smallest| smallest == found), "{right}: {found}");
        assert!(crate::catalog::read(&wrong.input.game().to_string()).is_ok());
    }
}

#[test]
fn every_input_that_is_tried_is_one_that_the_puzzle_allows() {
    for number in [292, 294, 464, 486, 877, 1025, 1140, 1406, 1510, 1690] {
        for tried in Puzzle::numbered(number).unwrap().inputs() {
            assert_eq!(input(number, &tried.position().to_string()).numbers, tried.numbers);
        }
    }
    for (number, text) in
        [(877, "1 2 3"), (877, "2, 2"), (464, "total = 5, max = 4"), (464, "4"), (1140, "1, x"), (294, "+0")]
    {
        assert!(Puzzle::numbered(number).unwrap().read_input(text).is_err(), "{text}");
    }
}

#[test]
fn a_common_name_is_flip_game_only_by_itself_and_with_one_argument() {
    for (text, number) in [
        ("class Solution:\n    def canWin(self, s: str, memo={}) -> bool: pass", Some(294)),
        ("bool canWin(unordered_map<string, bool> s) {}", Some(294)),
        ("def canWin(a, b): pass", None),
        ("def canWinNim(n): return canWin(n)\ndef canWin(n): pass", Some(292)),
        ("def stoneGameII(a): return stoneGame(a)", Some(1140)),
    ] {
        assert_eq!(judge::puzzle_of(text).map(|puzzle| puzzle.number), number, "{text}");
    }
    assert!(!judge::is_solution("start = 3\ndef moves(n): return []\ndef canWin(n): pass"));
}

#[test]
fn a_wrong_answer_is_published_at_once_and_the_rest_takes_few_steps() {
    let first = std::cell::Cell::new(None);
    let publish = |report: Report| first.set(first.get().or(report.smallest().map(|_| report.checked())));
    let slow = "def divisorGame(n):\n    sum(range(10**6 * (n > 1)))\n    return True";
    let report = finish(judge::check(slow, None, &Job::default(), &publish)).unwrap();
    assert!(first.get() == Some(1) && report.is_cut_short && report.checked() < 40, "{}", report.headline());
}

fn watched(text: &str, input: &Input) -> Watched {
    finish(judge::watch(text, input, false, &Job::default())).unwrap()
}

fn watched_failing(text: &str) -> Watched {
    watched(text, &checked(text).named().last().unwrap().input)
}

const POOL: &str = "def canIWin(m, t):\n    if t <= 0 or m * (m + 1) // 2 < t: return t <= 0\n";
const BY_TOTAL: &str = "    memo = {}\n    def go(used, left):\n        if left <= 0: return False\n        if left not in memo:\n            memo[left] = any(not used >> i & 1 and not go(used | 1 << i, left - i) for i in range(1, m + 1))\n        return memo[left]\n    return go(0, t)";
const NO_UNDO: &str = "    used = set()\n    def go(sum):\n        for i in range(1, m + 1):\n            if i not in used:\n                if sum + i >= t: return True\n                used.add(i)\n                if not go(sum + i): return True\n                used.remove(i)\n        return False\n    return go(0)";

#[test]
fn a_memo_of_the_total_alone_and_a_missing_undo_are_named_at_their_calls() {
    let finding = watched_failing(&format!("{POOL}{BY_TOTAL}")).finding().unwrap();
    assert!(
        finding.contains("go({3}, 6): it returns False, but with 3 used and 6 to go the answer is True"),
        "{finding}"
    );
    assert!(finding.contains("memo[6], which was stored with 1 and 2 used and 6 to go"), "{finding}");
    let finding = watched_failing(&format!("{POOL}{NO_UNDO}")).finding().unwrap();
    assert!(finding.contains("leaves used = {1,2} behind"), "{finding}");
}

#[test]
fn flags_and_masks_are_spelt_as_the_numbers_that_they_stand_for() {
    let no_undo = "    used, memo = [False] * (m + FIRST), {}\n    def go(left):\n        if left <= 0: return False\n        key = tuple(used)\n        if key in memo: return memo[key]\n        for i in range(FIRST, len(used)):\n            if not used[i]:\n                used[i] = True\n                if not go(left - i - 1 + FIRST):\n                    memo[key] = True\n                    return True\n                used[i] = False\n        memo[key] = False\n        return False\n    return go(t)";
    for first in ["0", "1"] {
        let watched = watched(&format!("{POOL}{}", no_undo.replace("FIRST", first)), &input(464, "3, 4"));
        assert_eq!(watched.labels[1..4], ["4, {}", "3, {1}", "1, {1,2}"]);
        assert!(watched.finding().unwrap().contains("does not undo it"), "{:?}", watched.finding());
    }
    let one_too_far = "    def go(mask, sum):\n        return any(not mask >> i & 1 and (sum + i > t or not go(mask | 1 << i, sum + i)) for i in range(1, m + 1))\n    return go(0, 0)";
    let watched = watched(&format!("{POOL}{one_too_far}"), &input(464, "3, 4"));
    assert_eq!(watched.labels[1..4], ["{}, 0", "{1}, 1", "{1,2}, 3"]);
}

#[test]
fn a_best_score_that_starts_at_zero_is_marked() {
    let text = "def stoneGameIII(v):\n    @cache\n    def f(i):\n        return max([0] + [sum(v[i:j]) - f(j) for j in range(i + 1, min(i + 3, len(v)) + 1)])\n    return 'Alice' if f(0) > 0 else 'Bob' if f(0) < 0 else 'Tie'";
    let finding = watched(text, &input(1406, "-1")).finding().unwrap();
    assert!(finding.contains("f(0): it returns 0") && finding.contains("the answer is -1"), "{finding}");
}

#[test]
fn the_marked_call_is_the_one_that_was_made_wrong() {
    for (text, number, typed, wrong) in [
        (ENDS.replace("0 if i > j", "-500 if a[i:j+1] == [7, 7] else 0 if i > j"), 486, "7, 7, 1, 9, 1", "go(0, 1)"),
        (SECOND.replace("0 if i >=", "0 if a[i:] == [500, 7] or i >="), 1140, "1, 1, 500, 7", "go(2, 1)"),
        (SQUARES.replace("return any", "return n == 44 or any"), 1510, "44", "winnerSquareGame(44)"),
        (SEVENTH.replace("0 if j - i < 2", "0 if j - i < 2 or a[i:j] == [500, 7]"), 1690, "1, 500, 7", "go(1, 3)"),
    ] {
        let watched = watched(&text, &input(number, typed));
        let marked = watched.mistake.as_ref().map(|mistake| watched.recording.call(mistake.call).written());
        assert_eq!(marked.as_deref(), watched.trial.is_wrong().then_some(wrong), "{text}");
        assert!(number == 486 || marked.is_some(), "{text}");
    }
}

#[test]
fn nothing_is_marked_where_the_calls_are_no_positions_or_the_answer_is_right() {
    let counting =
        "def steps(n): return 0 if n < 2 else 1 + steps(n // 2)\ndef divisorGame(n): return n % 2 == 0 or steps(n) > 5";
    let wrong = watched_failing(counting);
    assert!(wrong.trial.is_wrong() && wrong.recording.calls.len() > 5 && wrong.finding().is_none());
    assert!(watched(ENDS, &input(486, "1, 5, 2")).mistake.is_none());
}

#[test]
fn each_step_has_its_line_its_variables_its_cells_and_what_it_prints() {
    let text = "def divisorGame(n):\n    dp = [False] * (n + 1)\n    for i in range(2, n + 1):\n        dp[i] = not dp[i - 1]\n        print('at', i)\n    return dp[n]";
    let recording = watched(text, &input(1025, "3")).recording;
    let lines: Vec<u32> =
        recording.steps.iter().filter(|step| step.event == Event::Line).map(|step| step.line).collect();
    // As Python's own trace has them.
    assert_eq!(lines, [2, 3, 4, 5, 3, 4, 5, 3, 6]);
    let (filling, printing) = (&recording.steps[3], &recording.steps[4]);
    assert_eq!((recording.name_of(filling.reads[0]).as_str(), printing.printed.as_str()), ("dp[1]", "at 2\n"));
    assert!(filling.variables.contains(&("i".into(), "2".into())) && filling.printed.is_empty());
    let cell = &recording.tables[0].cells[2];
    assert_eq!([3, 4].map(|step| cell.at(step).unwrap().1), ["False", "True"]);
}

#[test]
fn a_long_run_is_cut_and_still_gets_its_answer() {
    let long =
        watched("def canWinNim(n): return sum(f(k) for k in range(n)) >= 0\ndef f(k): return k", &input(292, "50000"));
    assert!(long.recording.is_cut && long.trial.got.can_win() == Some(true));
}

fn compiled(text: &str) -> crate::error::Result<Report> {
    finish(judge::compile_and_check(text, Language::of_text(text).unwrap(), None, &Job::default(), &|_| {}))
}

const CPP: &str = "class Solution {\npublic:\n    bool stoneGame(vector<int>& piles) {\n        cout << \"so far\";\n        return BODY;\n    }\n};\nint main() {}";
const JAVA: &str = "package mine;\npublic class Solution {\n    public int stoneGameVII(int[] stones) {\n        List<Integer> unused = new ArrayList<>();\n        return BODY;\n    }\n}";

#[test]
fn cpp_and_java_are_judged_and_fail_at_their_own_lines() {
    let right = compiled(&CPP.replace("BODY", "true")).unwrap();
    assert!(right.wrong().count() == 0 && right.checked() > 500 && right.printed().contains("so far"));
    let crash = compiled(&CPP.replace("BODY", "piles.size() < 8 || piles[piles.size()]")).unwrap();
    let smallest = crash.smallest().unwrap();
    assert!(matches!(smallest.got, Got::Exception(_)) && smallest.input.numbers.iter().sum::<i64>() == 9);
    assert!(smallest.sentence().contains("past the end of a vector"), "{}", smallest.sentence());
    let wrong = compiled(&JAVA.replace("BODY", "Math.max(stones[0], stones[1])")).unwrap();
    assert_eq!(
        (wrong.smallest().unwrap().input.size(), wrong.smallest().unwrap().got.value()),
        (3, Some(&Datum::Int(2)))
    );
    assert_eq!(compiled(&JAVA.replace("BODY", "stones[2]")).unwrap().fault().unwrap().line, Some(5));
    for text in [CPP, JAVA] {
        let fault = compiled(text).unwrap_err();
        assert!(fault.line == Some(5) && fault.to_string().contains("BODY"), "{fault}");
    }
}
