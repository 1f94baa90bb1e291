//! Octal games beside `ogsolve`, which must be on the PATH: `cargo install ogsolve`.

use super::{alone, header, timed};
use nimscope::bench_support::grundy_by_table;
use std::io::Read;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const METHODS: [&str; 5] = ["rc2", "rc2s", "rc", "rcs", "naive"];

/// The milliseconds that a method takes, and the heap's value; `None` if it takes longer than `patience`.
fn by_ogsolve(code: &str, heap: u64, method: &str, patience: f64) -> Option<(f64, u64)> {
    let began = Instant::now();
    let elapsed = || began.elapsed().as_secs_f64() * 1e3;
    let mut child = Command::new("ogsolve")
        .args([code, "-n", &heap.to_string(), "-m", method])
        .stdout(Stdio::piped())
        .spawn()
        .expect("ogsolve is installed");
    while child.try_wait().expect("ogsolve can be waited for").is_none() {
        if elapsed() > patience {
            child.kill().and_then(|()| child.wait()).expect("ogsolve can be stopped");
            return None;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    let (time, mut printed) = (elapsed(), String::new());
    child.stdout?.read_to_string(&mut printed).ok()?;
    let (_, after) = printed.split_once(&format!("nimber of {heap}: "))?;
    Some((time, after.split_whitespace().next()?.parse().ok()?))
}

fn beside_ogsolve() {
    header(&["code", "to", "ogsolve's best", "its time", "Nimscope", "ratio"]);
    let mut ratios = Vec::new();
    for (code, heap) in [("0.6", 1_000_000), ("0.56", 600_000), ("0.376", 1_000_000), ("0.007", 100_000)] {
        let (ours, value) = timed(0.5, || grundy_by_table(code, heap));
        let mut best = (f64::INFINITY, "");
        for method in METHODS {
            if let Some((time, theirs)) = by_ogsolve(code, heap, method, best.0) {
                assert_eq!(value, theirs, "{code}");
                best = (time, method);
            }
        }
        ratios.push(best.0 / ours);
        println!("| {code} | {heap} | `{}` | {:.0} ms | {ours:.0} ms | {:.1}x |", best.1, best.0, best.0 / ours);
    }
    println!("| geometric mean | | | | | {:.1}x |", ratios.iter().product::<f64>().powf(1.0 / ratios.len() as f64));
}

pub fn table() {
    if Command::new("ogsolve").arg("--version").output().is_ok() {
        beside_ogsolve();
    } else {
        println!("\nogsolve is not on the PATH, so there is no comparison with it.");
    }
    header(&["proving the period of", "time", "peak memory"]);
    for code in ["0.16", "0.354"] {
        let (time, memory) = alone(&format!("split 10^18 code={code}"));
        println!("| {code} | {time:.0} ms | {memory:.0} MiB |");
    }
}
