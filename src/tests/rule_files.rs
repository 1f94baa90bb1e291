//! Rule files against real Python, and the graph against the plainest solver there is.

use crate::catalog;
use crate::error::{Cause, Fault, Result};
use crate::game::{Answer, Game, Outcome, Over, Range};
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::solution::{Solution, solution};
use crate::solve::survey::{Filter, Survey};
use crate::work::{Job, finish};
use serde_json::{Value as Json, json};
use std::path::Path;

pub fn rule(text: &str, settings: &str) -> Result<Game> {
    catalog::read_settings(&catalog::rule("rule.py", text)?, settings)
}

pub fn solved(game: &Game) -> Result<Solution> {
    let job = Job::default();
    finish(async { solution(&Planner::new(&game.loaded(&job).await?), Method::Auto, &job).await })
}

pub fn fault(text: &str) -> Fault {
    rule(text, "").and_then(|game| solved(&game)).expect_err(text)
}

#[test]
fn every_game_that_ships_and_every_style_agrees_with_python() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let files =
        ["assets/games", "tests/python/games"].into_iter().flat_map(|folder| root.join(folder).read_dir().unwrap());
    let paths: Vec<_> = files.map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    let judged = std::process::Command::new("python3")
        .arg(root.join("tests/python/plain_solver.py"))
        .args(&paths)
        .output()
        .unwrap();
    let answers: Vec<Json> =
        serde_json::Deserializer::from_slice(&judged.stdout).into_iter().map(|answer| answer.unwrap()).collect();
    assert!(answers.len() == paths.len() && paths.len() > 30, "{}", String::from_utf8_lossy(&judged.stderr));
    assert_eq!(catalog::shipped().count(), root.join("assets/games").read_dir().unwrap().count());

    for (path, expected) in paths.iter().zip(answers) {
        let text = std::fs::read_to_string(path).unwrap();
        let job = Job::default();
        let game = rule(&text, "")
            .and_then(|game| finish(game.loaded(&job)))
            .unwrap_or_else(|fault| panic!("{path:?}: {fault}"));
        let mut got = json!(solved(&game).unwrap_or_else(|fault| panic!("{path:?}: {fault}")));
        if game.offers.parts_of.is_none() {
            got["label"] = json!(finish(game.words().drawing(&game.start, &job)).unwrap());
        }
        let comparable = |answer: &Json| {
            // Python takes True for 1, and may list either.
            let mut moves: Vec<String> = answer["winning_moves"]
                .as_array()
                .unwrap()
                .iter()
                .map(|to| to.to_string().replace("true", "1").replace("false", "0"))
                .collect();
            if path.to_string_lossy().contains("unordered_") {
                moves.sort();
            }
            (
                ["outcome", "moves_to_end", "grundy", "label", "score", "totals", "best_moves"]
                    .map(|field| answer[field].clone()),
                moves,
            )
        };
        assert_eq!(comparable(&got), comparable(&expected), "{path:?}");
        assert_eq!(json!(positions_of(&game)), expected["positions"], "{path:?}");
    }
}

/// How many positions the start reaches.
fn positions_of(game: &Game) -> u64 {
    finish(game.script().unwrap().check(&game.spec, &Range::default(), &Job::default())).unwrap().positions
}

pub fn answers(game: &Game, overs: &[(&str, i128, i128)]) -> Result<Vec<Answer>> {
    let overs = overs.iter().map(|&(key, first, last)| Over { key: key.into(), first, last }).collect();
    let mut survey = Survey::new(game, &Range::new(&game.spec, overs)?, Filter::default());
    std::iter::from_fn(|| finish(survey.next(&Job::default())).transpose()).collect()
}

/// Sweeps a graph until nothing changes: sweep k finds the positions that end in k moves.
fn by_sweeps(moves: &[Vec<usize>], endings: &[Option<Outcome>]) -> Vec<Answer> {
    let ending = |at: usize| endings[at].or(moves[at].is_empty().then_some(Outcome::Loss));
    let at_end = |at| Answer {
        outcome: ending(at).unwrap_or(Outcome::Draw),
        grundy: (ending(at) == Some(Outcome::Loss)).then_some(0),
        moves_to_end: ending(at).filter(|&outcome| outcome != Outcome::Draw).map(|_| 0),
        lead: None,
    };
    let mut known: Vec<Answer> = (0..moves.len()).map(at_end).collect();
    for sweep in 1..=moves.len() as u64 {
        let before = known.clone();
        for at in (0..moves.len()).filter(|&at| ending(at).is_none()) {
            let after = || moves[at].iter().map(|&to| before[to]);
            let outcome = match after().any(|left| left.outcome == Outcome::Loss) {
                true => Some(Outcome::Win),
                false => after().all(|left| left.outcome == Outcome::Win).then_some(Outcome::Loss),
            };
            if let (Some(outcome), Outcome::Draw) = (outcome, before[at].outcome) {
                known[at] = Answer { outcome, moves_to_end: Some(sweep), grundy: None, lead: None };
            }
            let values: Option<Vec<u64>> = after().map(|left| left.grundy).collect();
            known[at].grundy = values.and_then(|values| (0..).find(|value| !values.contains(value)));
        }
    }
    known
}

#[test]
fn random_graphs_with_cycles_and_endings_are_solved_as_by_sweeps() {
    // Each shape of position is stored in another way.
    let shapes = [
        ("n", "p"),
        ("(n // 7, n % 7)", "p[0] * 7 + p[1]"),
        ("-n", "-p"),
        ("str(n)", "int(p)"),
        ("(n, n * 10**6, n % 2 == 0)", "p[0]"),
    ];
    for seed in 0..60 {
        let random = &mut fastrand::Rng::with_seed(seed);
        let size = random.usize(1..150);
        let has_cycles = random.bool();
        let mut target = |at: usize| {
            if has_cycles && random.u8(..8) == 0 {
                Some(random.usize(..size))
            } else {
                (at > 0 && random.bool()).then(|| random.usize(..at))
            }
        };
        let moves: Vec<Vec<usize>> =
            (0..size).map(|at| (0..1 + seed % 9).filter_map(|_| target(at)).collect()).collect();
        let endings: Vec<Option<Outcome>> =
            (0..size).map(|_| Outcome::ALL.get(random.usize(..10 + 10 * seed as usize)).copied()).collect();
        let (packed, unpacked) = shapes[seed as usize % shapes.len()];
        let text = format!(
            "first = 0\n_moves = {moves:?}\n_ends = {}\ndef pack(n): return {packed}\nstart = pack({} - first)\n\
             def moves(p): return [pack(n) for n in _moves[{unpacked}]]\ndef result(p): return _ends[{unpacked}]",
            json!(endings).to_string().replace("null", "None"),
            size - 1
        );
        let mut got = answers(&rule(&text, "").unwrap(), &[("first", 0, size as i128 - 1)]).unwrap();
        got.reverse();
        assert_eq!(got, by_sweeps(&moves, &endings), "seed {seed}");
    }
}

#[test]
fn a_range_gives_what_each_game_gives_alone_however_the_parameter_reaches_the_rules() {
    let subtract = "def moves(n): return [n - t for t in take() if t <= n]";
    for top in [
        "k = 1\nstart = k\ndef take(): return [1, 3]",
        "k = 1\nstart = 9 + k\ndef take(): return [1, k]",
        "k = 1\nstart = 9\nmost = k + 1\ndef take(): return range(1, most)",
        "k = 1\nstart = 9\ndef take(most=k): return [1, most]",
        "k = 1\n_t = [1]\n_t.append(k)\nstart = 9\ndef take(): return _t",
        "k = 1\n_t = [1]\nif k == 3: _t.append(2)\nstart = 9\ndef take(): return _t",
        "k = 1\n_t = [1]\nif k == 1: _t.append(2)\nstart = 9\ndef take(): return _t",
        "k = 1\n_t = [1]\ndef note(x):\n    _t[0] = x\n    return 9\nstart = note(k)\ndef take(): return _t",
        "k = 1\n_m = 1\ndef note(x):\n    global _m\n    _m = x\nnote(k)\nstart = 9\ndef take(): return [_m]",
        "k = 1\n_m = 2\nstart = k * _m\n_m = 3\ndef take(): return [1, 2]",
        "k = 1\nheaps = [4]\nstart = k + len(heaps)\nheaps.append(1)\ndef take(): return [1, 2]",
        "k, j = 1, [1, 2]\nstart = k\ndef take(): return j",
        "k = 1\nstart = k\nmisere = k > 2\ndef take(): return [1, 2]",
        "start = 1\nk = 1\ndef take(): return [1, 2]\ndef result(n): return 'loss' if n == k - 1 else None",
    ] {
        let text = format!("{top}\n{subtract}");
        let alone = |k| {
            solved(&rule(&text, &format!("k={k}")).unwrap())
                .map(|one| (one.outcome, one.grundy, one.moves_to_end))
                .unwrap()
        };
        let together = answers(&rule(&text, "").unwrap(), &[("k", 1, 6)]).unwrap();
        let together: Vec<_> = together.iter().map(|one| (one.outcome, one.grundy, one.moves_to_end)).collect();
        assert_eq!(together, (1..=6).map(alone).collect::<Vec<_>>(), "{top}");
    }
}

/// What a script in `tests/python` makes of so many seeds. `NIMSCOPE_SEEDS=10000` tries more.
pub fn seeded<T: serde::de::DeserializeOwned>(script: &str, usual: usize) -> Vec<T> {
    let count = std::env::var("NIMSCOPE_SEEDS").map_or(usual, |count| count.parse().unwrap());
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/python").join(script);
    let output = std::process::Command::new("python3").arg(script).arg(count.to_string()).output().unwrap();
    let made: Vec<T> =
        serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(|one| one.unwrap()).collect();
    assert_eq!(made.len(), count, "{}", String::from_utf8_lossy(&output.stderr));
    made
}

#[test]
fn over_random_top_levels_a_range_is_each_game_alone_and_what_python_gives() {
    #[derive(serde::Deserialize)]
    struct Case {
        text: String,
        answers: Vec<Json>,
    }
    for Case { text, answers } in seeded("random_ranges.py", 250) {
        let game = rule(&text, "").unwrap();
        let expected = |j: i128, k: i128| &answers[(6 * j + k) as usize];
        for keys in [["j", "k"], ["k", "j"]] {
            let overs = keys.map(|key| Over { key: key.into(), first: 0, last: if key == "j" { 2 } else { 5 } });
            let mut survey = Survey::new(&game, &Range::new(&game.spec, overs.into()).unwrap(), Filter::default());
            for _ in &answers {
                let answer = finish(survey.next(&Job::default())).ok().flatten();
                let got = json!(answer.map(|one| (one.outcome, one.grundy, one.moves_to_end)));
                let [j, k] = ["j", "k"].map(|key| survey.values()[usize::from(key != keys[0])]);
                assert_eq!(&got, expected(j, k), "j={j} k={k} over {keys:?}\n{text}");
            }
        }
        for k in 0..6 {
            let alone = solved(&rule(&text, &format!("k={k}")).unwrap()).ok();
            assert_eq!(&json!(alone.map(|one| (one.outcome, one.grundy, one.moves_to_end))), expected(1, k), "{text}");
        }
    }
}

#[test]
fn the_usual_ranges_do_the_work_of_their_top_level_once_and_share_their_positions() {
    // Each run of the sieve prints "sieve", and each expansion "moves".
    let sieve = "_small = []\nfor i in range(1, 4): _small.append(i * i)\nprint('sieve')";
    for (top, sieves) in [
        (format!("n = 0\nstart = n\n{sieve}"), 1),
        (format!("{sieve}\nn = 0\nstart = n + len(_small) - 3\nMove = tuple[int, int]"), 1),
        (format!("n = 0\nsize = n + 1\n{sieve}\ndef opening(): return size - _small[0]\nstart = opening()"), 1),
        (format!("n = 0\n{sieve}\nstart = 0\nfor i in range(n): start += 1\ndef label(p): return n"), 1),
        // This one changes a list for each game, but none that the rules can reach.
        (format!("n = 0\n{sieve}\n_heaps = []\n_heaps.append(n)\nstart = _heaps[0]"), 50),
    ] {
        let text = format!("{top}\ndef moves(p):\n    print('moves')\n    return [p - t for t in _small if t <= p]");
        let game = rule(&text, "").unwrap();
        let range = Range::new(&game.spec, vec![Over { key: "n".into(), first: 0, last: 49 }]).unwrap();
        let (job, mut survey) = (Job::default(), Survey::new(&game, &range, Filter::default()));
        while finish(survey.next(&job)).unwrap().is_some() {}
        let printed = job.take_printed();
        assert_eq!(["sieve", "moves"].map(|word| printed.matches(word).count()), [sieves, 50], "{top}");
    }
}

#[test]
fn games_that_differ_only_in_their_start_expand_each_position_once() {
    let text = "n = 1\nstart = (n, 0)\n_steps = [t * t for t in (1, 2)]\n\
         def moves(a, b):\n    print(a)\n    return [(a - t, b) for t in _steps if t <= a]";
    let game = rule(text, "").unwrap();
    let range = Range::new(&game.spec, vec![Over { key: "n".into(), first: 0, last: 49 }]).unwrap();
    let (job, mut survey) = (Job::default(), Survey::new(&game, &range, Filter::default()));
    while finish(survey.next(&job)).unwrap().is_some() {}
    assert_eq!(job.take_printed().lines().count(), 50);
}

#[test]
fn each_slip_gets_its_line_and_its_mend() {
    for (text, line, words) in [
        ("start = 3\ndef moves(n):\n    return n - 1", Some(3), "return [2]"),
        ("start = 'ab'\ndef moves(s):\n    return s[1:]", Some(3), "not a list"),
        ("start = 3\ndef moves(n):\n    yield 0\n    return [1]", Some(4), "also returns [1]"),
        ("start = 3\ndef moves(n): pass\ndef result(n):\n    return n == 0", Some(4), "boolean"),
        ("start = 3\ndef moves(n): pass\ndef result(n):\n    return 'lose'", Some(4), "'lose'"),
        ("start = 3\ndef moves(n):\n    yield n / 2", Some(3), "Use //"),
        ("start = {1: 2.5}\ndef moves(n): pass", Some(1), "holds a float"),
        ("start = 3\ndef moves(n): pass\ndef scored_moves(n): pass", Some(3), "one kind of move"),
        ("start = 3\ndef move(n): pass", Some(2), "Is “move” meant"),
        ("def moves(n): pass", None, "no “start”"),
        ("start = (1, 2)\ndef moves(a, b):\n    return a - 1, b", Some(2), "does not fit the parameters"),
        ("start = 3\nresult = 0\ndef moves(n): pass", Some(2), "must be a function"),
        ("start = 3\nfor row in 'ab': pass\ndef moves(n): pass", Some(2), "“row” has a meaning here"),
        ("start = 3\ndef result(a, b): return a - b\ndef moves(n): yield result(n, 1)", Some(2), "needs another name"),
        ("start = 3\ndef result(n): return n - 1\ndef moves(n): yield result(n)", Some(2), "needs another name"),
        ("start = 3\n@cache\ndef moves(n): pass", Some(2), "“from functools import cache”"),
        ("start = 3\ndef moves(n): yield math.isqrt(n)", Some(2), "“import math”"),
        ("start = 3\ndef moves(n): return deque()", Some(2), "“from collections import deque”"),
        ("start = 3\ndef moves(n): return soted([])", Some(2), "Did you mean “sorted”?"),
        (
            "start = {1, 2}\ndef moves(s):\n    for x in s:\n        s.discard(x)\n        yield s\n        s.add(x)",
            Some(3),
            "Go through a copy",
        ),
        (
            "start = 1\ndef moves(n):\n    d = {1: 1, 2: 2}\n    for x in d.keys(): d[x] = d.pop(x)",
            Some(4),
            "Go through a copy",
        ),
        ("start = 3\nseen = []\ndef moves(n):\n    seen.append(n)", Some(4), "frozen"),
        ("start = 3\ncalls = 0\ndef moves(n):\n    global calls\n    calls += 1", Some(5), "frozen"),
        (
            "from collections import defaultdict\nstart = 3\nd = defaultdict(list)\ndef moves(n):\n    d[n].append(1)",
            Some(5),
            "frozen",
        ),
        ("start = 3\ndef moves(n):\n    return [6 // (n - 1) - 2]", Some(3), "in moves at 1: ZeroDivisionError"),
        ("import random\nstart = 1\ndef moves(n):\n    if n: yield random.random()", Some(4), "“random”"),
        ("start = 3\nt = map(int, '12')\ndef moves(n):\n    return list(t)", Some(4), "Make a list"),
        ("start = (1, 2)\ndef moves(p):\n    a, b = p\n    return a - 1, b", Some(3), "one tuple"),
        ("start = 1\ndef moves(n):\n    yield n * 2", Some(3), "goes 1, 2, 4, 8, 16, …"),
        ("start = ()\ndef moves(p):\n    yield (p,)", Some(3), "nested more than"),
    ] {
        let fault = fault(text);
        assert!(
            fault.to_string().contains(words) && fault.line == line && fault.cause != Cause::System,
            "{text}: {fault:?}"
        );
    }
}

#[test]
fn a_parameter_takes_the_type_of_its_literal_and_the_line_reads_back() {
    let text = "a, A = 5, 10**3  # 0..60\nheaps = (1, 2)\nedges = [(0, 1)]\nopen_ = {1}\nword = 'ab'\nmisere = \
        False\n_own = 1\ntwice = 1\ntwice = 2\n\
        for i in range(3): pass\ni = 4\nhalf = A // 2\n\
        start = (a, heaps)\ndef moves(p): pass";
    for (typed, canonical) in [
        ("", ""),
        ("a=5 A = 1,000", ""),
        ("A=-7 a=1e3", " a=1000 A=-7"),
        ("HEAPS=[3,400]", " heaps=(3, 400)"),
        ("heaps=100,200, a=2**4", " a=16 heaps=(100, 200)"),
        ("heaps=10^3 2", " heaps=(1000, 2)"),
        ("heaps=7", " heaps=(7,)"),
        ("heaps={2, 2, 1}", " heaps=(2, 2, 1)"),
        ("edges=([1, 2], [3, 4]) open_=[3, 2, 3]", " edges=[(1, 2), (3, 4)] open_={2, 3}"),
        ("open_=[]", " open_=set()"),
        ("word=X.O it's", " word=\"X.O it's\""),
        ("word=0110", " word='0110'"),
        ("word='a=1 #' misere=yes", " word='a=1 #' misere=True"),
        ("7 8 misère", " a=7 A=8 misere=True"),
    ] {
        let game = rule(text, typed).unwrap_or_else(|fault| panic!("{typed}: {fault}"));
        assert_eq!(game.to_string(), format!("rule.py{canonical}"));
        assert_eq!(rule(text, canonical).unwrap(), game);
    }
    for (typed, words) in [
        ("_own=2", "starts with “_”"),
        ("twice=3", "line 9 also assigns “twice”"),
        ("i=3", "the loop on line 10 also assigns “i”"),
        ("half=3", "line 12 assigns it, but"),
        ("nothing=3", "no parameter"),
        ("a=x", "whole number"),
        ("a=2^63", "too large"),
        ("a=1 a=2", "twice"),
        ("heaps=1-3", "list or arithmetic"),
        ("heaps=3+4+5", "list or arithmetic"),
        ("heaps=[1.5]", "not a list"),
    ] {
        assert!(rule(text, typed).unwrap_err().to_string().contains(words), "{typed}");
    }
    let game = rule(text, "").unwrap();
    let main: Vec<&str> =
        game.spec.kind.params.iter().filter(|param| param.is_main()).map(|param| param.key.as_str()).collect();
    assert_eq!(main, ["a", "A", "heaps"]);
}

#[test]
fn a_long_call_pauses_and_can_be_cancelled() {
    use futures_lite::future::poll_once;
    let game = rule("start = 1\ndef moves(n):\n    while True: pass", "").unwrap();
    let job = Job::pausing();
    let mut work = Box::pin(async { solution(&Planner::new(&game.loaded(&job).await?), Method::Auto, &job).await });
    assert!((0..20).all(|_| finish(poll_once(&mut work)).is_none()));
    job.cancel();
    assert_eq!(finish(work).unwrap_err().cause, Cause::Cancelled);
}

#[test]
fn the_manuals_recipes_do_what_it_says() {
    let manual = include_str!("../../docs/writing-a-game.md");
    let recipes: Vec<&str> = manual.split("```python").skip(1).map(|rest| rest.split("```").next().unwrap()).collect();
    let outcomes: Vec<&str> =
        recipes.iter().map(|text| solved(&rule(text, "").unwrap()).unwrap().outcome.word()).collect();
    assert_eq!(outcomes.len(), 6);
    // With 2, 2 the cards tie, and Bob has the ties; with 3, 9, 1, 2 the raiser adds 11 and the other takes 4 off.
    assert_eq!(solved(&rule(recipes[4], "cards=2,2").unwrap()).unwrap().outcome, Outcome::Loss);
    assert_eq!(solved(&rule(recipes[5], "").unwrap()).unwrap().score, Some(7));
}

#[test]
fn small_integers_leave_a_set_in_order_and_a_near_miss_is_remarked_on() {
    let text = "from functools import partial\nstart = 1\nMisere = True\ndef take(amounts, n):\n    for k in \
         set(amounts):\n        if k > n: break\n        yield n - k\nmoves = partial(take, [4, 1, 3])";
    let job = Job::default();
    let game = finish(rule(text, "").unwrap().loaded(&job)).unwrap();
    assert_eq!(solved(&game).unwrap().outcome, Outcome::Win);
    assert_eq!(job.take_printed(), "Line 3: nothing uses “Misere”. Did you mean “misere”?\n");
}

#[test]
fn a_missing_bound_is_shown_while_the_search_goes_on_and_a_large_start_is_not_blamed() {
    let misgiving_of = |start: &str, condition: &str| {
        let text = format!("start = {start}\ndef moves(n):\n    return [n - k for k in (1, 3, 4){condition}]");
        let (planner, job) =
            (crate::solve::Planner::new(&super::loaded(&rule(&text, "").unwrap())), crate::work::Job::pausing());
        let mut solving = std::pin::pin!(planner.solve_once(&job));
        for _ in 0..3_000 {
            assert!(crate::work::finish(futures_lite::future::poll_once(&mut solving)).is_none());
        }
        job.misgiving()
    };
    let told = misgiving_of("20", "").unwrap();
    assert!(
        told.contains("goes 20, 19, 18") && told.contains("1, 0, -1") && told.contains("lacks that bound"),
        "{told}"
    );
    assert_eq!(misgiving_of("10**18", " if k <= n"), None);
}

#[test]
fn a_position_may_hold_a_set_of_instances_but_none_that_equals_only_itself() {
    let class = "from dataclasses import dataclass\n@dataclass(frozen=True)\nclass Coin:\n    worth: int\n";
    let coins = format!(
        "{class}start = {{Coin(1), Coin(2), Coin(3)}}\ndef moves(coins): return [coins - {{Coin(k)}} for k in (1, 2, 3) if Coin(k) in coins]"
    );
    let game = finish(rule(&coins, "").unwrap().loaded(&Job::default())).unwrap();
    assert_eq!((solved(&game).unwrap().outcome, positions_of(&game)), (Outcome::Win, 8));
    let told = fault("class Node: pass\nstart = Node()\ndef moves(node): return []").to_string();
    assert!(told.contains("holds a Node") && told.contains("__eq__"), "{told}");
}

#[test]
fn a_range_sees_a_parameter_that_only_the_methods_of_its_start_read() {
    let text = "from typing import NamedTuple\nmost = 1\nclass Heap(NamedTuple):\n    n: int\n    def after(self): \
        return [self._replace(n=self.n - k) for k in range(1, most + 1) if k <= self.n]\nstart = Heap(6)\ndef moves(heap): \
        return heap.after()\ndef guess(heap): return heap.n % (most + 1) > 0";
    let game = rule(text, "").unwrap();
    let range = Range::new(&game.spec, vec![Over { key: "most".into(), first: 1, last: 7 }]).unwrap();
    let job = Job::default();
    let mut surveyor = game.script().unwrap().surveyor(&game.spec, &range.keys());
    let loses = |most: &i128| finish(surveyor.answer(&[*most], &job)).unwrap().outcome == Outcome::Loss;
    assert_eq!((1..=7).filter(loses).collect::<Vec<_>>(), [1, 2, 5]);
}

#[test]
fn a_guess_may_keep_a_memo_which_the_rules_never_see() {
    let text = "known = {}\nstart = 7\ndef moves(n): return [n - k for k in (1, 2) if k <= n and not known]\n\
        def guess(n):\n    if n not in known: known[n] = any(not guess(n - k) for k in (1, 2) if k <= n)\n    return known[n]";
    let game = rule(text, "").unwrap();
    let checked = finish(game.script().unwrap().check(&game.spec, &Range::default(), &Job::default())).unwrap();
    assert_eq!((checked.checked, checked.counterexample.is_none()), (8, true));
}
