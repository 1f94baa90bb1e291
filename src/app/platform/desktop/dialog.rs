//! The system's file dialog, which gives no path both when it is cancelled and when it fails.

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Nobody closes a dialog this fast: it never opened.
const NEVER_OPENED: Duration = Duration::from_millis(400);

pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
    Failed,
}

/// A failure is told only to the log. On Linux, Zenity is the last thing that is tried.
struct Listener(AtomicBool);

static HAS_FAILED: Listener = Listener(AtomicBool::new(false));

impl log::Log for Listener {
    fn enabled(&self, about: &log::Metadata<'_>) -> bool {
        about.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().to_lowercase().contains("zenity") {
            self.0.store(true, Ordering::Relaxed);
        }
    }

    fn flush(&self) {}
}

/// With a name it asks where to save, and otherwise what to open. It waits for the answer.
pub fn ask(dialog: rfd::FileDialog, name: Option<&str>) -> Reply {
    if log::set_logger(&HAS_FAILED).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
    HAS_FAILED.0.store(false, Ordering::Relaxed);
    let opened = Instant::now();
    let path = match name {
        Some(name) => dialog.set_file_name(name).save_file(),
        None => dialog.pick_file(),
    };
    let has_failed = HAS_FAILED.0.load(Ordering::Relaxed) || opened.elapsed() < NEVER_OPENED;
    path.map_or(if has_failed { Reply::Failed } else { Reply::Cancelled }, Reply::Chosen)
}
