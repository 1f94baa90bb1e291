//! Standard error while work goes on: what a rule file prints, and on a terminal a progress bar.

use crate::work::{Job, finish};
use indicatif::{ProgressBar, ProgressStyle};
use std::io::IsTerminal;
use std::io::Write;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(80);

pub fn with_progress<T>(job: &Job, work: impl Future<Output = T>) -> T {
    watching(job, std::io::stderr().is_terminal(), work)
}

pub fn watching<T>(job: &Job, shows_bar: bool, work: impl Future<Output = T>) -> T {
    let result = std::thread::scope(|scope| {
        // Dropping the sender, when the work ends, stops the watch.
        let (_working, done) = mpsc::channel::<()>();
        if shows_bar {
            scope.spawn(move || show_bar(job, &|wait| done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout)));
        }
        finish(work)
    });
    pass_on_printed(job);
    result
}

fn show_bar(job: &Job, goes_on: &dyn Fn(Duration) -> bool) {
    if !goes_on(PATIENCE) {
        return;
    }
    let style =
        ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%").unwrap_or_else(|_| ProgressStyle::default_bar());
    let bar = ProgressBar::new(1000).with_style(style);
    while goes_on(TICK) {
        let (stage, share) = job.progress();
        bar.suspend(|| pass_on_printed(job));
        bar.set_message(stage);
        bar.set_position((share * 1000.0) as u64);
    }
    bar.finish_and_clear();
}

fn pass_on_printed(job: &Job) {
    // With standard error closed there is nobody left to tell.
    let _ = std::io::stderr().write_all(job.take_printed().as_bytes());
}
