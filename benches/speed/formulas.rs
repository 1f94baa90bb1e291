//! The search for a formula, over a set of games.

use super::header;
use nimscope::Game;
use nimscope::bench_support::formula_of;
use std::path::Path;
use std::time::Instant;

const SHIPPED: [&str; 8] =
    ["staircase-nim", "moore-nim", "wythoff", "fibonacci-nim", "laskers-nim", "euclid", "add-or-double", "either-end"];

pub fn table() {
    header(&["game", "time", "finding"]);
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let own = root.join("benches/speed/formulas").read_dir().expect("the games are there");
    let mut files: Vec<_> = own.map(|entry| entry.expect("a file").path()).filter(|path| path.is_file()).collect();
    files.sort();
    files.extend(SHIPPED.map(|name| root.join(format!("assets/games/{name}.py"))));
    let (mut count, mut times) = (0, Vec::new());
    for file in &files {
        let name = file.file_stem().unwrap_or_default().to_string_lossy();
        let text = std::fs::read_to_string(file).expect("the game is there");
        let began = Instant::now();
        let (is_found, headline) = formula_of(&Game::from_rule(&name, &text, "").expect("the rule works"));
        let time = began.elapsed().as_secs_f64();
        println!("| {name} | {time:.1} s | {} |", headline.replace('|', "\\|"));
        count += usize::from(is_found);
        times.push(time);
    }
    times.sort_by(f64::total_cmp);
    let (median, slowest) = (times[times.len() / 2], times[times.len() - 1]);
    println!(
        "\n{count} of {} have a formula. The median is {median:.1} s, and the slowest {slowest:.1} s.",
        files.len()
    );
}
