//! The language against real Python, and against hostile text.

use super::*;
use std::path::Path;
use std::sync::Arc;

/// What a program prints, and how it ends.
fn run_within(source: &str, budget: Budget) -> (String, Result<(), Error>) {
    let program = match compile(source) {
        Ok(program) => Arc::new(program),
        Err(error) => return (String::new(), Err(error)),
    };
    let settings = program.outline.parameters.iter().map(|parameter| parameter.value.clone()).collect();
    let mut machine = Machine::new(&program, settings, budget);
    let ending = loop {
        match machine.run() {
            Ok(Progress::Paused) => {}
            other => break other.map(drop),
        }
    };
    (machine.take_printed().unwrap_or_default(), ending)
}

fn run(source: &str) -> (String, Result<(), Error>) {
    run_within(source, Budget::times(1))
}

#[derive(serde::Deserialize)]
struct Judged {
    name: String,
    source: String,
    output: String,
    error: Option<String>,
}

fn judged(arguments: &[&str]) -> Vec<Judged> {
    let judge = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/python/judge.py");
    let output =
        std::process::Command::new("python3").arg(judge).args(arguments).output().expect("Python is installed");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

/// Asserts that each program prints what Python prints, as far as it is run, and counts those that are refused.
fn refused_among(programs: &[Judged]) -> Vec<String> {
    let mut refused = Vec::new();
    let mut differences = Vec::new();
    for program in programs {
        let (printed, ending) = run(&program.source);
        let is_refused =
            ending.as_ref().is_err_and(|error| matches!(error.cause, Cause::Unsupported | Cause::TooLarge));
        let raised = ending.as_ref().err().map(|error| error.to_string().split(':').next().unwrap().to_owned());
        if is_refused && program.output.starts_with(&printed) {
            refused.extend(ending.err().map(|error| format!("{}, line {:?}: {error}", program.name, error.line)));
        } else if printed != program.output || raised != program.error {
            let line = printed.lines().zip(program.output.lines()).take_while(|(ours, theirs)| ours == theirs).count();
            let [ours, theirs] = [&printed, &program.output].map(|text| text.lines().nth(line));
            differences.push(format!(
                "{}, output line {}: {ours:?} and not {theirs:?}; {ending:?}",
                program.name,
                line + 1
            ));
        }
    }
    assert!(differences.is_empty(), "{}", differences.join("\n"));
    refused
}

#[test]
fn the_corpus_prints_what_python_prints() {
    let programs = judged(&["corpus"]);
    assert!(programs.len() > 40);
    assert_eq!(refused_among(&programs), [""; 0]);
}

/// `NIMSCOPE_SEEDS=10000` tries more.
fn seeds(usual: usize) -> usize {
    std::env::var("NIMSCOPE_SEEDS").map_or(usual, |count| count.parse().unwrap())
}

#[test]
fn random_expressions_have_pythons_values() {
    let refused = refused_among(&judged(&["expressions", "0", &seeds(400).to_string()]));
    assert!(refused.len() < seeds(400) / 8, "{}", refused.join("\n"));
}

#[test]
fn random_programs_print_what_python_prints() {
    let refused = refused_among(&judged(&["statements", "0", &seeds(300).to_string()]));
    assert!(refused.len() < seeds(300) / 8, "{}", refused.join("\n"));
}

fn failure(source: &str) -> Error {
    run(source).1.expect_err(source)
}

#[test]
fn what_is_outside_the_subset_is_refused_by_name_and_line_and_cannot_be_caught() {
    for (code, name) in [
        ("open('/etc/passwd')", "“open”"),
        ("eval('1')", "“eval”"),
        ("__import__('os')", "“__import__”"),
        ("import os; os.system('ls')", "“os”"),
        ("from time import time; time()", "“time”"),
        ("from random import *; choice([1])", "“random”"),
        ("import sys; sys.stdin", "“sys.stdin”"),
        ("import _machine; _machine.write('x')", "“_machine”"),
        ("from enum import Flag; Flag", "Flag"),
        ("().__class__.__bases__", "__class__"),
        ("xrange(3)", "Python 2"),
        ("with a: pass", "“with”"),
        ("class A(list): pass", "inherits"),
        ("class A: __len__ = None", "__len__"),
        ("class A(metaclass=type): pass", "keyword"),
        ("b'x'", "bytes"),
        ("(-8) ** 0.5", "complex"),
        ("x = 1000; x is 10 * x // 10", "“is”"),
        ("sorted([{1}, {2}])", "no one order"),
        ("print(lambda: 0)", "function"),
        ("range(2 ** 64)", "64 bits"),
        ("[0] * 2 ** 64", "64 bits"),
    ] {
        let error = failure(&format!("try:\n    {code}\nexcept BaseException:\n    pass\n"));
        assert!(error.to_string().contains(name) && error.line == Some(2), "{code}: {error:?}");
    }
}

#[test]
fn mistakes_are_told_at_their_line() {
    for (source, line, words) in [
        ("x = 1\nprint x\n", 2, "Python 2"),
        ("x = 1\nif x\n    pass\n", 2, "SyntaxError"),
        ("x = 1\nreturn x\n", 2, "outside function"),
        ("def f():\n    nonlocal x\n", 2, "nonlocal"),
        ("stones = 1\nprint(stone)\n", 2, "Did you mean “stones”?"),
        ("def f(x):\n    return 1 // x\nsorted([0], key=f)\n", 2, "ZeroDivisionError"),
        ("try:\n    {}['k']\nfinally:\n    pass\n", 2, "KeyError: 'k'"),
        ("import heapq\nheapq.heappop([])\n", 2, "IndexError"),
        ("def g():\n    try:\n        yield 1\n    finally:\n        print('undo')\nnext(g())\n", 3, "unfinished"),
    ] {
        let error = failure(source);
        assert!(error.to_string().contains(words) && error.line == Some(line), "{source}: {error:?}");
    }
}

#[test]
fn text_works_as_it_is_saved_or_pasted() {
    let plain = "def f(n):\n    return n + 1\nprint(f(1), len('a\u{a0}b'.split(' ')))\n";
    let indented: String = plain.lines().map(|line| format!("\t{line}\n")).collect();
    let odd_spaces = plain.replace("    ", "\u{a0}\u{a0}").replace("n + 1", "n\u{a0}+\u{202f}1");
    for source in
        [format!("\u{feff}{plain}"), plain.replace('\n', "\r\n"), plain.replace("    ", "\t"), indented, odd_spaces]
    {
        assert_eq!(run(&source).0, "2 1\n", "{source:?}");
    }
}

const TINY: Budget = Budget { steps: 300_000, bytes: 4 << 20, depth: 2_000 };

#[test]
fn every_runaway_is_stopped() {
    for source in [
        "while True: pass",
        "def f(): f()\nf()",
        "def g():\n    yield from g()\nlist(g())",
        "x = []\nwhile True: x.append([0] * 100)",
        "[0] * 2 ** 31",
        "'x' * 2 ** 40",
        "2 ** 10 ** 12",
        "1 << 2 ** 70",
        "x = 3\nwhile True: x *= x",
        "import math\nmath.factorial(10 ** 9)",
        "pow(3, 1 << 10 ** 6, (1 << 10 ** 5) + 1)",
        "list(range(10 ** 12))",
        "sum(range(10 ** 12))",
        "s = 'x'\nwhile True: s += s",
        "t = ()\nfor _ in range(60): t = (t, t)\n{t}",
        "a = b = []\nfor _ in range(60): a = [a, a]; b = [b[:], b[:]] if len(b) == 0 else [b, b]\nstr(a)",
        "a = []; a.append(a); b = []; b.append(b); a == b",
        "s = frozenset()\nwhile True: s = frozenset([s])",
        "import itertools\nset(itertools.count())",
        "('a' * 50_000).replace('a', 'a' * 50_000)",
        "('a' * 100_000).find('a' * 50_000 + 'b')",
        "x = 0\nwhile True:\n    try:\n        x += 1\n    except BaseException:\n        pass",
    ] {
        let error = run_within(source, TINY).1.expect_err(source);
        assert!(
            matches!(error.cause, Cause::Exhausted | Cause::TooDeep | Cause::TooLarge) && error.line.is_some(),
            "{source}: {error:?}"
        );
    }
}

#[test]
fn recursion_goes_deep_and_garbage_is_collected() {
    let deep = "from functools import cache\n@cache\ndef f(n): return n and 1 + f(n - 1)\nprint(f(20_000))";
    assert_eq!(run(deep).0, "20000\n");
    // It makes some 100 MiB, of which it keeps a few values of every kind.
    let wasteful = "class A: pass\nkept = {}\ndef g(n):\n    while True: yield [n] * 50\nsource = g(7)\nfor i in \
         range(100_000):\n    a = A(); a.x = (str(i) + 'x', next(source), {i}, lambda i=i: i)\n    if i % \
         40_000 == 0: kept[a.x[0][:-1], i] = a\n\
         print([(k, a.x[1][0], a.x[2], a.x[3]()) for k, a in kept.items()])";
    let (printed, ending) = run_within(wasteful, Budget { bytes: 32 << 20, ..Budget::times(1) });
    assert_eq!(
        (printed.as_str(), ending.err().map(|error| error.to_string())),
        (
            "[(('0', 0), 7, {0}, 0), (('40000', 40000), 7, {40000}, 40000), (('80000', 80000), 7, {80000}, 80000)]\n",
            None
        )
    );
}

#[test]
fn a_heap_that_takes_many_stages_to_sweep_keeps_all_that_is_alive() {
    // Garbage lies between the living in each of the four arrays, and each is longer than one stage.
    let source = "def made(i): return (str(i), [i], range(i))\n\
        kept = [[made(i), made(-i)][0] for i in range(150_000)]\n\
        print(all(value == made(i) for i, value in enumerate(kept)), len(kept))";
    assert_eq!(run(source).0, "True 150000\n");
}

#[test]
fn a_call_may_be_dropped_at_any_stage_of_a_collection() {
    let source = "from functools import cache\nWORDS = [str(i) * 3 for i in range(9)]\n@cache\ndef kept(i): \
        return (WORDS[i % 9] + '!', [i])\n\
        def f(endless):\n    while endless:\n        endless += 1\n        junk = [(endless, str(endless))] * \
        20\n        kept(endless % 50)\n    return all(kept(i) == (str(i % 9) * 3 + '!', [i]) for i in range(50))";
    let mut loaded =
        Machine::new(&Arc::new(compile(source).unwrap()), Vec::new(), Budget { bytes: 1 << 20, ..Budget::times(1) });
    while loaded.run().unwrap() == Progress::Paused {}
    loaded.freeze();
    let begin = |machine: &mut Machine, endless: i64| {
        let argument = crate::store::record::Short::of(&[endless]).unwrap().0;
        machine.begin_call(machine.callable("f").unwrap(), &[argument], Wanted::Value).unwrap();
    };
    begin(&mut loaded, 1);
    let mut stages = 0;
    for _ in 0..40 {
        let before = loaded.steps();
        loaded.run().unwrap();
        stages += usize::from(loaded.steps() == before);
        let mut dropped = loaded.clone();
        begin(&mut dropped, 0);
        while dropped.run().unwrap() == Progress::Paused {}
        assert_eq!(crate::store::Datum::of(dropped.records()), crate::store::Datum::Bool(true));
    }
    assert!(stages >= 4, "only {stages} slices were stages of a collection");
}

#[test]
fn nesting_of_100_works_and_any_nesting_ends_in_a_message() {
    let nested = |open: &str, close: &str, depth: usize| {
        format!("f = abs\nx = {}1{}\n", open.repeat(depth), close.repeat(depth))
    };
    let blocks = |head: &str, depth: usize| {
        (0..=depth)
            .map(|level| format!("{}{}\n", " ".repeat(level), if level < depth { head } else { "pass" }))
            .collect::<String>()
    };
    let shapes = [
        ("(", ")"),
        ("[", "]"),
        ("f(", ")"),
        ("-", ""),
        ("", "+f(1)"),
        ("lambda: ", ""),
        ("[", " for _ in 'a']"),
        ("not ", ""),
        ("0 if f else ", ""),
    ];
    for (open, close) in shapes {
        assert!(run(&nested(open, close, 100)).1.is_ok(), "{open}{close}");
        let deepest = run(&nested(open, close, (SOURCE_LIMIT - 20) / (open.len() + close.len()))).1;
        assert!(deepest.is_ok() == (open == "("), "{open}{close}: {deepest:?}");
    }
    assert!(run(&blocks("if 1:", 100)).1.is_ok() && run(&blocks("def f():", 100)).1.is_ok());
    let finally: String = (0..40).map(|level| format!("{0}try: pass\n{0}finally:\n", " ".repeat(level))).collect();
    assert_eq!(failure(&format!("{finally}{}pass\n", " ".repeat(40))).cause, Cause::TooLarge);
    assert_eq!(failure(&"#".repeat(SOURCE_LIMIT + 1)).cause, Cause::TooLarge);
}

/// Changes a few words or lines of a program, with others from `donor`.
fn mutated(source: &str, donor: &str, random: &mut fastrand::Rng) -> String {
    const ODD: &str = "0 -1 2**62 -2**63 9223372036854775807 1e308 None () [] {} '' * ** yield lambda: not in \
        is del return global nonlocal class def for \
        if := ( ) [ ] : , . break object() range(-2**63,2**63-1) float('nan') ... 'é'";
    let split = |text: &str| {
        text.split_inclusive(|letter: char| !letter.is_alphanumeric() && letter != '_')
            .flat_map(|piece| {
                let word = piece.trim_end_matches(|letter: char| !letter.is_alphanumeric() && letter != '_');
                [word.to_owned(), piece[word.len()..].to_owned()]
            })
            .filter(|piece| !piece.is_empty())
            .collect::<Vec<_>>()
    };
    let is_word = |piece: &&mut String| piece.starts_with(char::is_alphanumeric);
    let mut pieces = split(source);
    let mut donated = split(donor);
    for _ in 0..random.usize(1..4) {
        let replacement = match random.u8(..4) {
            0 => random.choice(ODD.split(' ').collect::<Vec<_>>()).unwrap().to_owned(),
            1 => random.choice(donated.iter_mut().filter(is_word).collect::<Vec<_>>()).unwrap().clone(),
            2 => random.choice(pieces.iter_mut().filter(is_word).collect::<Vec<_>>()).unwrap().clone(),
            _ => format!("\n{}\n", random.choice(donor.lines().collect::<Vec<_>>()).unwrap()),
        };
        let is_line = replacement.starts_with('\n');
        let fitting: Vec<&mut String> =
            pieces.iter_mut().filter(|piece| if is_line { *piece == "\n" } else { is_word(piece) }).collect();
        random.choice(fitting).into_iter().for_each(|piece| *piece = replacement.clone());
    }
    pieces.concat()
}

#[test]
fn no_mutated_file_crashes_or_outruns_its_budget() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let folders = ["assets/games", "tests/python/games", "tests/python/programs"]
        .map(|folder| root.join(folder).read_dir().unwrap());
    let mut paths: Vec<_> =
        folders.into_iter().flatten().map(|entry| entry.unwrap().path()).filter(|path| path.is_file()).collect();
    paths.sort();
    let sources: Vec<String> = paths.iter().map(|path| std::fs::read_to_string(path).unwrap()).collect();
    let (mut crashes, mut ran) = (Vec::new(), 0);
    for seed in 0..seeds(800) {
        let random = &mut fastrand::Rng::with_seed(seed as u64);
        let [source, donor] = [(); 2].map(|()| &sources[random.usize(..sources.len())]);
        let calls = "\nfor ask in (lambda: moves(start), lambda: moves(*start)):\n    try: \
             print(list(ask()))\n    except Exception: pass\n";
        let source = mutated(source, donor, random) + calls;
        match std::panic::catch_unwind(|| run_within(&source, TINY).1) {
            Ok(ending) => ran += usize::from(!ending.is_err_and(|error| error.cause == Cause::Syntax)),
            Err(_) => crashes.push(seed),
        }
    }
    assert!(crashes.is_empty() && ran > seeds(800) / 5, "{ran} ran, and these seeds crashed: {crashes:?}");
}

#[test]
fn every_name_that_a_puzzle_site_imports_works_or_is_refused() {
    let mut tried = 0;
    for module in names::SITE_MODULES {
        let uses: String = names::of(module).map(|name| format!("lambda: {name}\n")).collect();
        let program = compile_for_site(&uses).unwrap();
        assert_eq!(program.outline.slots.keys().collect::<Vec<_>>(), [""; 0], "these would be NameErrors");
        tried += uses.lines().count();
    }
    assert!(tried > 300);
}
