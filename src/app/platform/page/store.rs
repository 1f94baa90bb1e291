//! The saved state, in the browser's storage.

use super::host;
use crate::app::saved::{Piece, Saved, read};
use crate::model::Notebook;
use eframe::egui;

const KEY: &str = "nimscope.state";

#[derive(Default)]
pub struct Store {
    /// As last read or handed in.
    pub saved: Saved,
    /// What went wrong on opening, for the user to be told.
    pub complaint: Option<String>,
    /// As last read or stored.
    stored: Saved,
    /// Whether the user has work that the storage did not take.
    is_losing_work: bool,
}

/// Copies the text to a key that is still free.
fn set_aside(text: &str) -> Option<String> {
    let is_free = |key: &String| host::read_stored(key).is_ok_and(|held| held.is_none_or(|held| held == text));
    let key = (1..10_000).map(|number| format!("{KEY}.set-aside-{number}")).find(is_free)?;
    host::store(&key, text).ok().map(|()| key)
}

impl Store {
    pub fn open() -> Self {
        let Ok(Some(text)) = host::read_stored(KEY) else { return Self::default() };
        match read(&text) {
            Ok(saved) => Self { stored: saved.clone(), saved, ..Self::default() },
            Err(why) => {
                let aside = set_aside(&text);
                let fate = aside
                    .as_ref()
                    .map_or("It is left alone.".into(), |key| format!("It is kept in the browser's storage as {key}."));
                let complaint =
                    format!("Nimscope starts afresh, because its saved state cannot be used: {why}. {fate}");
                Self { complaint: Some(complaint), ..Self::default() }
            }
        }
    }

    /// Returns what was stored.
    fn write(&self) -> Option<Saved> {
        let joined = match host::read_stored(KEY).ok()? {
            None => self.saved.clone(),
            Some(text) => match read(&text) {
                Ok(theirs) => self.saved.joined_with(&self.stored, &theirs),
                Err(_) => set_aside(&text).map(|_| self.saved.clone())?,
            },
        };
        host::store(KEY, &serde_json::to_string(&joined).ok()?).ok()?;
        Some(joined)
    }

    /// Stores the state if it changed. Returns the work that was found replaced, beside that of the browser's other
    /// tabs.
    pub fn keep(&mut self, saved: &Saved, context: &egui::Context) -> Vec<Piece> {
        if *saved == self.saved {
            return Vec::new();
        }
        self.saved = saved.clone();
        let written = self.write();
        let has_text = !saved.drafts.is_empty() || !saved.solutions.is_empty();
        let has_played = saved.notebooks.values().any(Notebook::has_work);
        let has_work = has_text || has_played || saved.lessons.values().any(|lesson| lesson.progress.has_work());
        let is_losing_work = has_work && written.is_none();
        if std::mem::replace(&mut self.is_losing_work, is_losing_work) != is_losing_work {
            host::ask_before_leaving(is_losing_work);
            context.request_repaint();
        }
        let Some(joined) = written else { return Vec::new() };
        if has_text {
            host::keep_stored();
        }
        self.stored = saved.clone();
        joined.news_for(saved)
    }

    /// Why the latest state is not stored.
    pub fn trouble(&self) -> Option<String> {
        let told = "Your work is not being kept: this browser's storage is full or forbidden. Save a rule as a file.";
        self.is_losing_work.then(|| told.into())
    }
}
