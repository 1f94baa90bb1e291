//! `cargo bench` prints the tables of `docs/performance.md`. A word after `--` picks some of them:
//! ratios, rules, formulas, octal, growth, frames, input, stopping.

mod baselines;
mod formulas;
mod octal;
mod rule_files;

use nimscope::bench_support::{Window, bytes_of_table, losses_in_map, time_to_stop, wins_by_table};
use nimscope::{Game, Method};
use std::hint::black_box;
use std::time::{Duration, Instant};

/// Names the one game that a child process measures.
const ALONE: &str = "NIMSCOPE_MEASURE";

fn game(line: &str) -> Game {
    line.parse().expect("a valid game line")
}

/// The median time in milliseconds of at least three runs, which go on for `at_least` seconds; and their result.
fn timed<T>(at_least: f64, mut work: impl FnMut() -> T) -> (f64, T) {
    let began = Instant::now();
    let mut times = Vec::new();
    loop {
        let start = Instant::now();
        let result = black_box(work());
        times.push(start.elapsed().as_secs_f64() * 1e3);
        if times.len() >= 3 && began.elapsed().as_secs_f64() >= at_least {
            times.sort_by(f64::total_cmp);
            return (times[times.len() / 2], result);
        }
    }
}

fn header(columns: &[&str]) {
    println!("\n| {} |\n|{}", columns.join(" | "), "---|".repeat(columns.len()));
}

fn ratio<T: PartialEq + std::fmt::Debug>(work: &str, name: &str, baseline: impl FnMut() -> T, fast: impl FnMut() -> T) {
    let (slow, expected) = timed(0.5, baseline);
    let (quick, result) = timed(0.5, fast);
    assert_eq!(result, expected, "{work}");
    println!("| {work} | {name} | {slow:.0} ms | {quick:.2} ms | {:.0}x |", slow / quick);
}

fn ratios() {
    header(&["work", "baseline", "its time", "Nimscope", "ratio"]);
    let table = |line: &str| {
        let game = game(line);
        move || wins_by_table(&game)
    };
    let squares: Vec<usize> = (1..=3_162).map(|root| root * root).collect();
    ratio(
        "Can I Win (20, 152)",
        "HashMap memo",
        || baselines::can_i_win_by_hash_map(black_box(20), 152),
        table("can-i-win 20 152"),
    );
    ratio(
        "Can I Win (25, 211)",
        "flat-array memo",
        || baselines::can_i_win_by_flat_array(black_box(25), 211),
        table("can-i-win 25 211"),
    );
    ratio(
        "the whole map to max = 20",
        "flat-array memo, game by game",
        || baselines::losses_in_map(black_box(20)),
        || losses_in_map(&game("can-i-win 20 1")),
    );
    ratio(
        "`take=squares` to 10^7",
        "look-back DP with early exit",
        || baselines::nim_by_look_back(&squares, black_box(10_000_000)),
        table("nim 10^7 take=squares"),
    );
    ratio(
        "`take=1-3` to 2^31 - 1",
        "`Vec<bool>` DP",
        || baselines::nim_one_to_three(black_box((1 << 31) - 1)),
        table("nim 2^31-1"),
    );
    ratio(
        "Divisor Game to 10^6",
        "trial division to the root",
        || baselines::divisor_by_trial_division(black_box(1_000_000)),
        table("divisor 10^6"),
    );
    csv_by_the_byte();
}

/// A row of many amounts should cost little more for each byte than one of few.
fn csv_by_the_byte() {
    header(&["table as CSV", "`take=1-3`", "`take=squares`", "ratio"]);
    let [few, many] = ["1-3", "squares"].map(|take| {
        let game = game(&format!("nim 2000000 take={take}"));
        let (time, bytes) = timed(0.5, || bytes_of_table(&game));
        time * 1e6 / bytes as f64
    });
    println!("| `nim 2000000`, for each byte | {few:.0} ns | {many:.0} ns | {:.1}x |", many / few);
}

/// The most memory that this process has held, in MiB, where the system tells it.
fn peak_memory() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let line = status.lines().find(|line| line.starts_with("VmHWM"))?;
    Some(line.split_whitespace().nth(1)?.parse::<f64>().ok()? / 1024.0)
}

/// Fills one table, or proves one period, in a process that has done nothing else, and prints its time and memory.
fn measure_alone(line: &str) {
    let game = game(line);
    let start = Instant::now();
    match () {
        () if line.starts_with("split") => drop(black_box(game.solve(Method::Formula).expect("a period is proved"))),
        () if line.ends_with(" 1") => drop(black_box(losses_in_map(&game))),
        () => drop(black_box(wins_by_table(&game))),
    }
    print!("{} {}", start.elapsed().as_secs_f64() * 1e3, peak_memory().unwrap_or(f64::NAN));
}

/// The milliseconds and the MiB of `measure_alone`.
fn alone(line: &str) -> (f64, f64) {
    let program = std::env::current_exe().expect("the benchmark's own path");
    let output = std::process::Command::new(program).env(ALONE, line).output().expect("the benchmark runs again");
    let figures: Vec<f64> = String::from_utf8_lossy(&output.stdout).split(' ').flat_map(str::parse).collect();
    (figures[0], figures[1])
}

fn growth() {
    header(&["table", "time", "peak memory", "larger", "time", "peak memory", "time grows"]);
    let measured = |line: &str| {
        let mut runs = [(); 3].map(|()| alone(line));
        runs.sort_by(|a, b| a.0.total_cmp(&b.0));
        runs[1]
    };
    for (small, large) in [
        ("can-i-win 22 170", "can-i-win 25 211"),
        ("can-i-win 29 290", "can-i-win 32 350"),
        ("can-i-win 20 1", "can-i-win 23 1"),
        ("nim 214748364", "nim 2^31-1"),
        ("nim 10^7 take=squares", "nim 10^8 take=squares"),
        ("nim 10^7 take=cubes", "nim 10^8 take=cubes"),
        ("nim 10^7 take=primes", "nim 10^8 take=primes"),
        ("divisor 10^7", "divisor 10^8"),
    ] {
        let (quick, little) = measured(small);
        let (slow, much) = measured(large);
        let name = |line: &str| {
            line.strip_suffix(" 1").map_or(format!("`{line}`"), |map| map.replace("can-i-win", "the map to max ="))
        };
        println!(
            "| {} | {quick:.1} ms | {little:.0} MiB | {} | {slow:.1} ms | {much:.0} MiB | {:.1}x |",
            name(small),
            name(large),
            slow / quick
        );
    }
}

fn frames() {
    header(&["about 10^3 positions", "about 10^8", "slowest frame", "largest ratio"]);
    for (small, large) in [
        ("nim 10^3", "nim 10^8"),
        ("nim 10^3 take=squares", "nim 10^8 take=squares"),
        ("nim 31+31", "nim 9999+9999"),
        ("can-i-win 10 40", "can-i-win 27 250"),
        ("divisor 10^3", "divisor 10^8"),
    ] {
        let mut windows = [small, large].map(|line| Window::new(&game(line)));
        let first_picture = windows[0].pictures()[0];
        let pictures = windows[0].pictures().into_iter().map(|name| (name, false));
        let mut slowest = (0.0, String::new());
        let mut steepest = (0.0, String::new());
        for (name, whole) in pictures.chain([(first_picture, true), ("search", true)]) {
            windows.iter_mut().for_each(|window| window.show(name, whole));
            let [quick, slow] = windows.each_mut().map(|window| timed(0.1, || window.frame()).0);
            for (record, figure) in [(&mut slowest, quick.max(slow)), (&mut steepest, slow / quick)] {
                if figure > record.0 {
                    *record = (figure, format!("{name}{}", if whole { ", zoomed out" } else { "" }));
                }
            }
        }
        println!(
            "| `{small}` | `{large}` | {:.2} ms ({}) | {:.1}x ({}) |",
            slowest.0, slowest.1, steepest.0, steepest.1
        );
    }
    header(&["a game with boards", "slowest frame"]);
    for line in
        ["chomp 6 8", "tic-tac-toe", "chase", "staircase-nim", "moore-nim", "wythoff 60 60", "kayles 100", "nim 3+4+5"]
    {
        let mut window = Window::new(&game(line));
        window.show("board", false);
        let views = window.pictures().into_iter().flat_map(|name| [(name, false), (name, true)]);
        let frames = views.map(|(name, whole)| {
            window.show(name, whole);
            (timed(0.05, || window.frame()).0, name, if whole { ", zoomed out" } else { "" })
        });
        let (time, name, zoom) = frames.max_by(|one, other| one.0.total_cmp(&other.0)).expect("it has pictures");
        println!("| `{line}` | {time:.2} ms ({name}{zoom}) |");
    }
    header(&["a search of 400,000 calls", "frame"]);
    let mut window = Window::new(&game("can-i-win 20 152"));
    window.show("search", true);
    let zoomed = (0..30).map(|_| {
        window.zoom(1);
        timed(0.02, || window.frame()).0
    });
    println!("| unfolded, at the slowest of 30 zoom levels | {:.2} ms |", zoomed.fold(0.0, f64::max));
    for (direction, mut step, by) in [("forward", 1_000_000usize, 1), ("back", 1_001_000, -1)] {
        let stepping = || {
            step = step.saturating_add_signed(by);
            window.step_to(step);
            window.frame();
        };
        println!("| a step {direction}, near step 1,000,000 | {:.2} ms |", timed(0.2, stepping).0);
    }
}

fn input() {
    header(&["slider", "until verdict and plot are drawn: median", "slowest"]);
    let drags: [(&str, Vec<String>); 4] = [
        ("Nim, to 2^31 - 1", (1..=100u64).map(|step| format!("nim {}", step * 21_474_836)).collect()),
        ("Can I Win, the total at max = 20", (1..=210).map(|total| format!("can-i-win 20 {total}")).collect()),
        ("Can I Win, max to 20", (1..=20).map(|max| format!("can-i-win {max} 150")).collect()),
        ("Divisor Game, to 1,000", (1..=100).map(|step| format!("divisor {}", step * 10)).collect()),
    ];
    for (name, lines) in drags {
        let mut window = Window::new(&game(&lines[0]));
        window.show("plot", false);
        let time = |line: &String| {
            let game = game(line);
            let start = Instant::now();
            window.open_until_drawn(&game);
            start.elapsed().as_secs_f64() * 1e3
        };
        let mut times: Vec<f64> = lines.iter().map(time).collect();
        times.sort_by(f64::total_cmp);
        println!("| {name} | {:.1} ms | {:.1} ms |", times[times.len() / 2], times[times.len() - 1]);
    }
}

fn stopping() {
    header(&["cancelled work", "stops after"]);
    for (line, method) in [
        ("nim 2^32 take=1,20,50", Method::Table),
        ("nim 10^9 take=squares", Method::Table),
        ("nim 2e8 take=primes", Method::Table),
        ("divisor 10^9", Method::Table),
        ("can-i-win 34 500", Method::Table),
        ("nim 10^7", Method::Memo),
    ] {
        let slowest = [20, 100, 250]
            .map(|after| time_to_stop(&game(line), method, Duration::from_millis(after)))
            .into_iter()
            .max();
        println!("| `{line}`, {method:?} | {:.1} ms |", slowest.unwrap_or_default().as_secs_f64() * 1e3);
    }
}

fn main() {
    if let Ok(line) = std::env::var(ALONE) {
        return measure_alone(&line);
    }
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let tables: [(&str, fn()); 8] = [
        ("ratios", ratios),
        ("rules", rule_files::table),
        ("formulas", formulas::table),
        ("octal", octal::table),
        ("growth", growth),
        ("frames", frames),
        ("input", input),
        ("stopping", stopping),
    ];
    for (_, table) in tables.into_iter().filter(|(name, _)| wanted.is_empty() || wanted.iter().any(|word| word == name))
    {
        table();
    }
}
