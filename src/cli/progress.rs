//! A progress bar on standard error, for long work on a terminal.

use crate::work::Job;
use indicatif::{ProgressBar, ProgressStyle};
use std::io::IsTerminal;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;

const PATIENCE: Duration = Duration::from_millis(300);
const TICK: Duration = Duration::from_millis(80);

pub fn with_progress<T>(work: impl FnOnce(&Job) -> T) -> T {
    let job = Job::default();
    watching(&job, || work(&job))
}

pub fn watching<T>(job: &Job, work: impl FnOnce() -> T) -> T {
    if !std::io::stderr().is_terminal() {
        return work();
    }
    std::thread::scope(|scope| {
        // Dropping the sender, when the work ends, stops the bar.
        let (_working, done) = mpsc::channel::<()>();
        scope.spawn(move || {
            let goes_on = |wait: Duration| done.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
            if goes_on(PATIENCE) {
                let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%")
                    .unwrap_or_else(|_| ProgressStyle::default_bar());
                let bar = ProgressBar::new(1000).with_style(style);
                while goes_on(TICK) {
                    let (stage, share) = job.progress();
                    bar.set_message(stage);
                    bar.set_position((share * 1000.0) as u64);
                }
                bar.finish_and_clear();
            }
        });
        work()
    })
}
