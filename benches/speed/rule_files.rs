//! Rule files beside the same rules in CPython.

use super::{header, timed};
use nimscope::{Game, Method};
use std::path::Path;

/// The outcome, the positions and the seconds of the usual search with `@cache`.
fn in_cpython(folder: &Path, file: &Path) -> (String, u64, f64) {
    let output = std::process::Command::new("python3")
        .arg(folder.join("cached_search.py"))
        .arg(file)
        .output()
        .expect("Python is installed");
    let printed = String::from_utf8_lossy(&output.stdout);
    let [outcome, positions, seconds] = printed.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("{}", String::from_utf8_lossy(&output.stderr))
    };
    (outcome.into(), positions.parse().expect("a count"), seconds.parse().expect("a time"))
}

pub fn table() {
    header(&["position", "game", "positions", "CPython", "Nimscope", "ratio", "on one core"]);
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/speed");
    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build().expect("a thread can start");
    let games = [
        ("number", "one number", "take a square"),
        ("pair", "a pair", "Wythoff"),
        ("triple", "a triple", "three-heap Nim"),
        ("chomp", "a tuple of rows", "Chomp"),
        ("board", "a string", "Cram"),
        ("points", "a pair, for points", "either end"),
    ];
    let mut products = [1.0; 2];
    for (name, position, title) in games {
        let file = folder.join(format!("games/{name}.py"));
        let text = std::fs::read_to_string(&file).expect("the game is there");
        let solve = || {
            Game::from_rule(name, &text, "")
                .and_then(|game| game.solve(Method::Auto))
                .expect("the game is solved")
                .outcome
        };
        let mut runs = [(); 3].map(|()| in_cpython(&folder, &file));
        runs.sort_by(|a, b| a.2.total_cmp(&b.2));
        let (expected, positions, seconds) = &runs[1];
        let (quick, outcome) = timed(2.0, solve);
        assert_eq!(outcome.to_string(), *expected, "{name}");
        let ratios = [quick, timed(2.0, || one_core.install(solve)).0].map(|time| seconds * 1e3 / time);
        products = [products[0] * ratios[0], products[1] * ratios[1]];
        println!(
            "| {position} | {title} | {positions} | {seconds:.1} s | {quick:.0} ms | {:.1}x | {:.1}x |",
            ratios[0], ratios[1]
        );
    }
    let [all_cores, one] = products.map(|product: f64| product.powf(1.0 / games.len() as f64));
    println!("| geometric mean | | | | | {all_cores:.1}x | {one:.1}x |");
}
