use crate::error::{Fault, Result};
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Mutex, PoisonError};
use web_time::Instant;

/// Work behind a trait. It does nothing until it is awaited.
pub type Work<'a, T> = Pin<Box<dyn Future<Output = Result<T>> + 'a>>;

/// Runs work to its end on this thread.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    futures_lite::future::block_on(work)
}

/// What long work shares with whoever waits for it: its progress, and ways to stop it or pause it.
#[derive(Debug, Default)]
pub struct Job {
    cancelled: AtomicBool,
    progress: Mutex<(&'static str, f32)>,
    /// Only where the work shares a thread with the window.
    pause_at: Option<Mutex<Instant>>,
    budget: Option<u32>,
    printed: Mutex<Printed>,
    misgiving: Mutex<Option<String>>,
}

/// What a rule file has printed, and nobody has taken yet.
#[derive(Debug, Default)]
struct Printed {
    text: String,
    bytes_in_all: usize,
}

/// Of what is printed for one job, only the start is kept.
const MOST_PRINTED: usize = 1 << 20;

impl Job {
    /// A job that pauses at every checkpoint, until [`Job::run_until`] gives it time.
    pub fn pausing() -> Self {
        Self { pause_at: Some(Mutex::new(Instant::now())), ..Self::default() }
    }

    /// A job in which a rule file may use so many times the usual time, steps and memory.
    pub fn with_budget(factor: u32) -> Self {
        Self { budget: Some(factor), ..Self::default() }
    }

    /// A job that pauses, with this one's budget.
    pub(super) fn pausing_within(&self) -> Self {
        Self { budget: self.budget, ..Self::pausing() }
    }

    pub fn budget(&self) -> u32 {
        self.budget.unwrap_or(1)
    }

    pub fn print(&self, text: &str) {
        let mut printed = self.printed.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(room) = MOST_PRINTED.checked_sub(printed.bytes_in_all) else { return };
        printed.bytes_in_all += text.len();
        printed.text += &text[..text.floor_char_boundary(room)];
        if text.len() > room {
            printed.text += "\n… (only the first MiB of what is printed is shown)\n";
        }
    }

    pub fn take_printed(&self) -> String {
        std::mem::take(&mut self.printed.lock().unwrap_or_else(PoisonError::into_inner).text)
    }

    /// Tells whoever waits of something that looks wrong, while the work goes on.
    pub fn set_misgiving(&self, text: Option<String>) {
        *self.misgiving.lock().unwrap_or_else(PoisonError::into_inner) = text;
    }

    pub fn misgiving(&self) -> Option<String> {
        self.misgiving.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn pauses(&self) -> bool {
        self.pause_at.is_some()
    }

    pub fn run_until(&self, moment: Instant) {
        if let Some(pause_at) = &self.pause_at {
            *pause_at.lock().unwrap_or_else(PoisonError::into_inner) = moment;
        }
    }

    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<()> {
        if self.cancelled.load(Ordering::Relaxed) { Err(Fault::cancelled()) } else { Ok(()) }
    }

    /// For work on other cores, which can stop but not pause.
    pub fn report(&self, stage: &'static str, done: u64, total: u64) -> Result<()> {
        if let Ok(mut progress) = self.progress.try_lock() {
            *progress = (stage, (done as f64 / total.max(1) as f64).min(1.0) as f32);
        }
        self.check()
    }

    /// Work awaits this or [`Job::checkpoint`] every few milliseconds, and stops on an error.
    pub async fn tick(&self) -> Result<()> {
        let is_due = |at: &Mutex<Instant>| Instant::now() >= *at.lock().unwrap_or_else(PoisonError::into_inner);
        if self.pause_at.as_ref().is_some_and(is_due) {
            futures_lite::future::yield_now().await;
        }
        self.check()
    }

    pub async fn checkpoint(&self, stage: &'static str, done: u64, total: u64) -> Result<()> {
        self.report(stage, done, total)?;
        self.tick().await
    }

    /// Hands `first..=last` to `work` in stretches of `length`, with a checkpoint before each.
    pub async fn in_stretches(
        &self,
        stage: &'static str,
        all: std::ops::RangeInclusive<u64>,
        length: usize,
        mut work: impl FnMut(std::ops::Range<u64>),
    ) -> Result<()> {
        let last = *all.end();
        for first in all.step_by(length) {
            self.checkpoint(stage, first, last).await?;
            work(first..(first + length as u64).min(last + 1));
        }
        Ok(())
    }

    /// What is being done, and the share of it that is finished.
    pub fn progress(&self) -> (&'static str, f32) {
        let (stage, share) = self.progress.lock().map(|progress| *progress).unwrap_or_default();
        (if stage.is_empty() { "Working" } else { stage }, share)
    }
}
