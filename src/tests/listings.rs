//! Runs the listings, and compares what they print with the solver's verdicts.

use super::game;
use crate::error::Result;
use crate::explain::listing::{self, Language, Mark, Request};
use crate::game::Game;
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::search::Options;
use crate::work::{Job, finish};
use std::process::Command;

const SMALL: [&str; 33] = [
    "kayles 12",
    "kayles 3+4+7",
    "dawson 14",
    "grundy 10",
    "octal 0.07 17",
    "octal 4.31 0",
    "nim 20",
    "nim 21 misere",
    "nim 6 take=2,4,7",
    "nim 33 take=1,12,17,28,29",
    "nim 34 take=squares",
    "nim 27 take=cubes misere",
    "nim 25 take=primes",
    "nim 20 take=fibonacci",
    "nim 13 take=powers-of-2 misere",
    "nim 1 take=any misere",
    "nim 1+1+1 take=any misere",
    "nim 5+7+2",
    "nim 9+4 take=squares misere",
    "divisor 15",
    "divisor 3 misere",
    "divisor 32 divisors=nontrivial",
    "divisor 9 divisors=all misere",
    "can-i-win 6 14",
    "can-i-win 7 23",
    "can-i-win 4 0 reuse=yes",
    "can-i-win 4 20 reuse=yes",
    "count-up 23",
    "count-up 21 add=1-3 misere",
    "count-up 1 add=2,4,7",
    "count-up 12 add=any misere",
    "count-up 17 add=squares",
    "count-up 33 add=1,12,17,28,29",
];

const LARGE: [(&str, Method); 21] = [
    ("kayles 3+10^18", Method::Auto),
    ("dawson 10^18", Method::Auto),
    ("grundy 1222", Method::Auto),
    ("count-up 2^64-1", Method::Auto),
    ("count-up 10^18 add=1,12,17,28,29 misere", Method::Auto),
    ("count-up 10^18+2 add=2,4,7", Method::Auto),
    ("count-up 30000", Method::Memo),
    ("divisor 2^59 divisors=nontrivial", Method::Auto),
    ("divisor 2^60 divisors=nontrivial", Method::Auto),
    ("nim 2^64-1", Method::Auto),
    ("nim 10^18 take=1,12,17,28,29", Method::Auto),
    ("nim 10^18+10^17 take=2,4,7", Method::Auto),
    ("nim 30000", Method::Memo),
    ("nim 3000", Method::Memo),
    ("divisor 10^12", Method::Auto),
    ("can-i-win 2^64-1 2^64-2 reuse=yes", Method::Auto),
    ("can-i-win 10^12 10^12+1", Method::Auto),
    ("can-i-win 35 37", Method::Auto),
    ("can-i-win 5 50", Method::Memo),
    ("can-i-win 5 15", Method::Formula),
    ("can-i-win 5 0", Method::Table),
];

fn write(game: &Game, request: Request) -> Result<listing::Listing> {
    finish(listing::write(&Planner::new(game), request, &Job::default()))
}

/// Each program with the verdict that it must print. The options take turns.
fn programs(language: Language) -> Vec<(String, bool)> {
    let small =
        SMALL.into_iter().flat_map(|line| [Method::Formula, Method::Table, Method::Memo].map(|method| (line, method)));
    let small = small.enumerate().map(|(turn, (line, method))| {
        (
            line,
            method,
            Options { memo: turn % 5 != 0, early_exit: turn % 4 != 1, largest_first: turn % 2 == 1, alpha_beta: false },
        )
    });
    let large = LARGE
        .map(|(line, method)| (line, method, Options { largest_first: line.starts_with("can"), ..Options::default() }));
    let written = small.chain(large).enumerate().filter_map(|(turn, (line, method, options))| {
        let game = game(line);
        match write(&game, Request { language, method, options, alternative: turn % 2 == 0, minimax: false }) {
            Err(fault) if fault.is_refusal() && method == Method::Formula => None,
            listing => Some((listing.unwrap().text(), game.solve(Method::Auto).unwrap().can_win)),
        }
    });
    written.collect()
}

pub fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap_or_else(|error| panic!("{command:?} is needed to test the listings: {error}"));
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// Saves the programs. CI names a folder, to run each language's linter and type checker on them.
fn saved(language: Language, folder: &std::path::Path) -> Vec<(std::path::PathBuf, bool)> {
    let folder = std::env::var_os("NIMSCOPE_LISTINGS").map_or_else(|| folder.to_owned(), Into::into);
    let save = |(index, (text, verdict)): (usize, (String, bool))| {
        let path = folder.join(format!("listing_{index}.{}", language.ending()));
        std::fs::write(&path, text).unwrap();
        (path, verdict)
    };
    programs(language).into_iter().enumerate().map(save).collect()
}

fn assert_interpreted(language: Language, interpreter: &str) {
    let folder = tempfile::tempdir().unwrap();
    for (path, verdict) in saved(language, folder.path()) {
        assert_eq!(
            output_of(Command::new(interpreter).arg(&path)).trim(),
            verdict.to_string(),
            "{}",
            std::fs::read_to_string(&path).unwrap()
        );
    }
}

#[test]
fn python_listings_print_the_verdict() {
    assert_interpreted(Language::Python, if cfg!(windows) { "python" } else { "python3" });
}

#[test]
fn javascript_listings_print_the_verdict() {
    assert_interpreted(Language::JavaScript, "node");
}

#[test]
fn cpp_listings_print_the_verdict() {
    let folder = tempfile::tempdir().unwrap();
    let programs = saved(Language::Cpp, folder.path());
    // One compilation for all: each program gets a namespace, and its `main` a return type that may fall off the end.
    let (mut headers, mut bodies, mut calls) = (String::new(), String::new(), String::new());
    for (index, (path, _)) in programs.iter().enumerate() {
        let text = std::fs::read_to_string(path).unwrap();
        let (includes, code): (Vec<&str>, Vec<&str>) = text.lines().partition(|line| line.starts_with("#include"));
        headers += &(includes.join("\n") + "\n");
        bodies += &format!("namespace p{index} {{\n{}\n}}\n", code.join("\n").replace("int main()", "void main()"));
        calls += &format!("p{index}::main();\n");
    }
    let (source, program) = (folder.path().join("all.cc"), folder.path().join("all"));
    std::fs::write(&source, format!("{headers}{bodies}int main() {{\n{calls}}}\n")).unwrap();
    output_of(Command::new("c++").args(["-std=c++17", "-o"]).args([&program, &source]));
    let printed = output_of(&mut Command::new(&program));
    assert_eq!(
        printed.lines().collect::<Vec<_>>(),
        programs.iter().map(|(_, verdict)| verdict.to_string()).collect::<Vec<_>>()
    );
}

#[test]
fn every_language_has_the_lines_that_python_has() {
    for line in ["nim 9", "count-up 9", "nim 3+4", "divisor 9", "can-i-win 4 9", "can-i-win 4 9 reuse=yes"] {
        for method in [Method::Table, Method::Memo] {
            let marks = |language| {
                let listing = write(&game(line), Request { language, method, ..Request::default() }).unwrap();
                // C++ stores and returns in one line.
                let marks = listing.lines.into_iter().flat_map(|line| line.marks).filter(|&mark| mark != Mark::Return);
                let mut marks: Vec<u8> = marks.map(|mark| mark as u8).collect();
                marks.sort_unstable();
                marks
            };
            for language in [Language::JavaScript, Language::Cpp] {
                assert_eq!(marks(language), marks(Language::Python), "{line}, {method:?} in {language:?}");
            }
        }
    }
}
