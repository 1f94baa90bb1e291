use crate::error::{Fault, Result};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

/// What long work shares with whoever waits for it: its progress, and a way to stop it.
#[derive(Debug, Default)]
pub struct Job {
    cancelled: AtomicBool,
    progress: Mutex<(&'static str, f32)>,
}

impl Job {
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    pub fn check(&self) -> Result<()> {
        if self.cancelled.load(Ordering::Relaxed) { Err(Fault::cancelled()) } else { Ok(()) }
    }

    /// Work calls this every few milliseconds at most, and stops on an error.
    pub fn report(&self, stage: &'static str, done: u64, total: u64) -> Result<()> {
        if let Ok(mut progress) = self.progress.try_lock() {
            *progress = (stage, (done as f64 / total.max(1) as f64).min(1.0) as f32);
        }
        self.check()
    }

    /// What is being done, and the share of it that is finished.
    pub fn progress(&self) -> (&'static str, f32) {
        let (stage, share) = self.progress.lock().map(|progress| *progress).unwrap_or_default();
        (if stage.is_empty() { "Working" } else { stage }, share)
    }
}
