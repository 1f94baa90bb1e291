//! The saved state as a file.

use crate::app::saved::{Piece, Saved, read};
use crate::error::Result;
use crate::text::files;
use eframe::egui;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

const RETRY_AFTER: Duration = Duration::from_secs(2);
const LIMIT_KIB: u64 = 256 << 10;

/// Renames the file to a name that is still free.
fn set_aside(path: &Path) -> std::io::Result<PathBuf> {
    let names = (1..).map(|number| path.with_extension(format!("set-aside-{number}.json")));
    let free =
        names.take(10_000).find(|name| name.symlink_metadata().is_err()).ok_or(std::io::ErrorKind::AlreadyExists)?;
    std::fs::rename(path, &free).map(|()| free)
}

/// What the writer has to tell the window.
#[derive(Default)]
struct Report {
    trouble: Option<String>,
    news: Vec<Piece>,
}

fn locked(report: &Mutex<Report>) -> MutexGuard<'_, Report> {
    report.lock().unwrap_or_else(PoisonError::into_inner)
}

enum Request {
    /// The window is woken if that goes wrong.
    Write(Box<Saved>, egui::Context),
    /// Is dropped once all before it has been tried.
    Flush(#[expect(dead_code)] Sender<()>),
}

/// The state file, and the thread that writes it.
#[derive(Default)]
pub struct Store {
    /// As last read or sent to be written.
    pub saved: Saved,
    /// What went wrong on opening, for the user to be told.
    pub complaint: Option<String>,
    writer: Option<Sender<Request>>,
    report: Arc<Mutex<Report>>,
}

enum Found {
    Nothing,
    State(Box<Saved>),
    /// It could not be used, and has been set aside, as this says.
    Unusable(String),
}

fn read_or_set_aside(path: &Path) -> Result<Found> {
    if !path.exists() {
        return Ok(Found::Nothing);
    }
    let why = match files::read_text(path, LIMIT_KIB).and_then(|text| read(&text)) {
        Ok(saved) => return Ok(Found::State(Box::new(saved))),
        Err(why) => why,
    };
    let aside = set_aside(path).map_err(|error| files::failure("used or moved", path, &error))?;
    let aside = aside.display();
    Ok(Found::Unusable(format!(
        "Nimscope starts afresh, because its saved state cannot be used: {why}. It is kept as {aside}."
    )))
}

/// Returns what was written.
fn write(path: &Path, mine: &Saved, before: &Saved) -> Result<Saved> {
    let failure = |error| files::failure("written", path, &error);
    path.parent().map_or(Ok(()), std::fs::create_dir_all).map_err(failure)?;
    // Another window must not write between this one's reading and its writing. Not every share has locks.
    let turn = std::fs::File::create(path.with_extension("lock")).map_err(failure)?;
    turn.lock().unwrap_or_default();
    let joined = match read_or_set_aside(path)? {
        Found::State(theirs) => mine.joined_with(before, &theirs),
        _ => mine.clone(),
    };
    files::write_whole(path, |file| Ok(serde_json::to_writer_pretty(file, &joined)?))?;
    Ok(joined)
}

fn keep_writing(path: &Path, mut before: Saved, requests: &Receiver<Request>, report: &Mutex<Report>) {
    let mut unwritten = None;
    loop {
        let first = match requests.recv_timeout(if unwritten.is_some() { RETRY_AFTER } else { Duration::MAX }) {
            Err(RecvTimeoutError::Disconnected) => return,
            first => first.ok(),
        };
        let mut waiting = Vec::new();
        for request in first.into_iter().chain(requests.try_iter()) {
            match request {
                Request::Write(saved, window) => unwritten = Some((saved, window)),
                flush => waiting.push(flush),
            }
        }
        let Some((saved, window)) = unwritten.take() else { continue };
        let written = write(path, &saved, &before);
        let mut report = locked(report);
        let trouble = written.as_ref().err().map(|fault| format!("Your work is not being kept. {fault}"));
        if std::mem::replace(&mut report.trouble, trouble) != report.trouble {
            window.request_repaint();
        }
        match written {
            Ok(joined) => {
                report.news.extend(joined.news_for(&saved));
                before = *saved;
            }
            Err(_) => unwritten = Some((saved, window)),
        }
    }
}

impl Store {
    pub fn open(path: Option<PathBuf>) -> Self {
        let mut store = Self::default();
        let Some(path) = path else {
            locked(&store.report).trouble = Some("Your work is not being kept. This user has no home folder.".into());
            return store;
        };
        match read_or_set_aside(&path) {
            Ok(Found::State(saved)) => store.saved = *saved,
            Ok(Found::Unusable(complaint)) => store.complaint = Some(complaint),
            Ok(Found::Nothing) => {}
            Err(fault) => store.complaint = Some(format!("Nimscope starts afresh. {fault}")),
        }
        let (writer, requests) = mpsc::channel();
        let (before, report) = (store.saved.clone(), store.report.clone());
        std::thread::spawn(move || keep_writing(&path, before, &requests, &report));
        store.writer = Some(writer);
        store
    }

    /// Has the state written if it changed. Returns the work that was found replaced, beside another window's.
    pub fn keep(&mut self, saved: &Saved, context: &egui::Context) -> Vec<Piece> {
        if let Some(writer) = &self.writer
            && *saved != self.saved
        {
            self.saved = saved.clone();
            writer.send(Request::Write(Box::new(saved.clone()), context.clone())).unwrap_or_default();
        }
        std::mem::take(&mut locked(&self.report).news)
    }

    /// Why the latest state is not stored.
    pub fn trouble(&self) -> Option<String> {
        locked(&self.report).trouble.clone()
    }

    /// Waits until the latest state is written, or has failed to be.
    pub fn flush(&self) {
        let (done, waited) = mpsc::channel();
        if self.writer.as_ref().is_some_and(|writer| writer.send(Request::Flush(done)).is_ok()) {
            waited.recv().unwrap_or_default();
        }
    }
}

impl Drop for Store {
    fn drop(&mut self) {
        self.flush();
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
            store.keep(&Saved { hide_answers: true, ..Saved::default() }, &egui::Context::default());
            drop(store);
            assert_eq!(
                std::fs::read_to_string(folder.path().join(format!("state.set-aside-{number}.json"))).unwrap(),
                text
            );
            assert!(Store::open(Some(path.clone())).saved.hide_answers);
        }
    }
}
