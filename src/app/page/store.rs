//! The saved state, in the browser's storage.

use super::host;
use crate::app::saved::{Saved, read};
use crate::error::{Fault, system_fault};

const KEY: &str = "nimscope.state";

#[derive(Default)]
pub struct Store {
    /// As last read or handed in.
    pub saved: Saved,
    /// What went wrong on opening, for the user to be told.
    pub complaint: Option<String>,
    /// As last read or stored.
    stored: Saved,
    /// Whether what the storage holds must not be written over.
    is_locked: bool,
    has_warned: bool,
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
                let fate = aside.as_ref().map_or("It is left alone, and nothing will be remembered.".into(), |key| {
                    format!("It is kept in the browser's storage as {key}.")
                });
                let complaint =
                    format!("Nimscope starts afresh, because its saved state cannot be used: {why}. {fate}");
                Self { complaint: Some(complaint), is_locked: aside.is_none(), ..Self::default() }
            }
        }
    }

    /// Stores the state if it changed. The first failure that costs the user a text is returned.
    pub fn keep(&mut self, saved: &Saved) -> Option<Fault> {
        if *saved == self.saved || self.is_locked {
            return None;
        }
        self.saved = saved.clone();
        let joined = saved.joined_with(&self.stored, &host::read_stored(KEY).ok().flatten().unwrap_or_default());
        if host::store(KEY, &serde_json::to_string(&joined).ok()?).is_ok() {
            self.stored = saved.clone();
            return None;
        }
        let has_text = !saved.drafts.is_empty() || !saved.solutions.is_empty();
        (has_text && !std::mem::replace(&mut self.has_warned, true)).then(|| {
            system_fault!("This browser will not keep what you write. Save your rule, or keep the page's address.")
        })
    }
}
