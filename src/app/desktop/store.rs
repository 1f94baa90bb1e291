//! The saved state as a file.

use crate::app::saved::{Saved, read};
use crate::error::Fault;
use crate::text::files;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

const LIMIT_KIB: u64 = 256 << 10;

/// Renames the file to a name that is still free.
fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let names = (1..).map(|number| path.with_extension(format!("set-aside-{number}.json")));
    let free =
        names.take(10_000).find(|name| name.symlink_metadata().is_err()).ok_or(std::io::ErrorKind::AlreadyExists)?;
    std::fs::rename(path, &free).map(|()| free)
}

/// The state file, and the thread that writes it.
#[derive(Default)]
pub struct Store {
    /// As last read or sent to be written.
    pub saved: Saved,
    /// What went wrong on opening, for the user to be told.
    pub complaint: Option<String>,
    writer: Option<(Sender<Saved>, Receiver<Fault>, JoinHandle<()>)>,
}

impl Store {
    /// With no path, nothing is remembered.
    pub fn open(path: Option<PathBuf>) -> Self {
        let mut store = Self::default();
        let Some(path) = path else { return store };
        if path.exists() {
            match files::read_text(&path, LIMIT_KIB).and_then(|text| read(&text)) {
                Ok(saved) => store.saved = saved,
                Err(why) => {
                    let moved = set_aside(&path);
                    let fate = moved.as_ref().map_or_else(
                        |error| {
                            format!(
                                "It could not be moved ({error}), so it is left alone and nothing will be remembered."
                            )
                        },
                        |aside| format!("It is kept as {}.", aside.display()),
                    );
                    store.complaint =
                        Some(format!("Nimscope starts afresh, because its saved state cannot be used: {why}. {fate}"));
                    if moved.is_err() {
                        return store;
                    }
                }
            }
        }
        let (send_state, states) = mpsc::channel::<Saved>();
        let (send_failure, failures) = mpsc::channel();
        let mut before = store.saved.clone();
        let thread = std::thread::spawn(move || {
            let mut has_failed = false;
            while let Ok(first) = states.recv() {
                let latest = states.try_iter().last().unwrap_or(first);
                let folder = path
                    .parent()
                    .map_or(Ok(()), std::fs::create_dir_all)
                    .map_err(|error| files::failure("written", &path, &error));
                let joined = latest.joined_with(&before, &files::read_text(&path, LIMIT_KIB).unwrap_or_default());
                let written = folder
                    .and_then(|()| files::write_whole(&path, |file| Ok(serde_json::to_writer_pretty(file, &joined)?)));
                if written.is_ok() {
                    before = latest;
                }
                if let Some(failure) = written.err().filter(|_| !std::mem::replace(&mut has_failed, true)) {
                    send_failure.send(failure).unwrap_or_default();
                }
            }
        });
        store.writer = Some((send_state, failures, thread));
        store
    }

    /// Has the state written if it changed. Returns the first failure to write, once.
    pub fn keep(&mut self, saved: &Saved) -> Option<Fault> {
        let (states, failures, _) = self.writer.as_ref()?;
        if *saved != self.saved {
            self.saved = saved.clone();
            states.send(saved.clone()).ok()?;
        }
        failures.try_recv().ok()
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        if let Some((states, _, thread)) = self.writer.take() {
            drop(states);
            thread.join().unwrap_or_default();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_damaged_or_newer_file_is_set_aside_and_never_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("state.json");
        let unusable = [
            ("{\"version\": 1, \"tab", "damaged"),
            ("{\"version\": 2}", "newer"),
            ("", "damaged"),
            ("{\"version\": 1, \"games\": {\"nim\": \"nim x\"}}", "damaged"),
        ];
        for (number, (text, cause)) in (1..).zip(unusable) {
            std::fs::write(&path, text).unwrap();
            let mut store = Store::open(Some(path.clone()));
            assert!(store.complaint.as_ref().unwrap().contains(cause));
            store.keep(&Saved { hide_answers: true, ..Saved::default() });
            drop(store);
            assert_eq!(
                std::fs::read_to_string(folder.path().join(format!("state.set-aside-{number}.json"))).unwrap(),
                text
            );
            assert!(Store::open(Some(path.clone())).saved.hide_answers);
        }
    }
}
