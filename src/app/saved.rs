//! What the window remembers between runs: `state.json`, version 1.

use crate::error::{Result, bad_input};
use eframe::egui::ThemePreference;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const VERSION: u64 = 1;
pub const ZOOMS: std::ops::RangeInclusive<f32> = 0.6..=2.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    pub version: u64,
    /// The name of the game whose tab is in front.
    pub tab: String,
    /// Each tab's game line, by the game's name.
    pub games: BTreeMap<String, String>,
    /// The names of the games from the gallery whose tabs are open, in their order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open_tabs: Vec<String>,
    /// The user's own rules, saved to a file or not.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub drafts: Vec<Draft>,
    /// What was pasted into Check mine, by the game's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub solutions: BTreeMap<String, String>,
    pub theme: Theme,
    pub hide_answers: bool,
    pub zoom: f32,
    pub window: Window,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Draft {
    /// Starts its game lines. No two have the same.
    pub name: String,
    pub text: String,
    /// The rest of its game line.
    pub settings: String,
    #[serde(serialize_with = "readable_path")]
    pub path: Option<PathBuf>,
    /// What its file held when it was last read or written.
    pub on_disk: Option<String>,
    /// Whether the editor is put away.
    pub is_folded: bool,
}

/// JSON cannot hold a path that is not Unicode, and the text matters more.
fn readable_path<S: serde::Serializer>(path: &Option<PathBuf>, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    path.as_deref().and_then(Path::to_str).serialize(serializer)
}

/// In the system's points, before any zoom.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Window {
    pub size: [f32; 2],
    pub position: Option<[f32; 2]>,
    pub maximized: bool,
}

impl Default for Saved {
    fn default() -> Self {
        Self {
            version: VERSION,
            tab: String::new(),
            games: BTreeMap::new(),
            open_tabs: Vec::new(),
            drafts: Vec::new(),
            solutions: BTreeMap::new(),
            theme: Theme::System,
            hide_answers: false,
            zoom: 1.0,
            window: Window::default(),
        }
    }
}

impl Default for Window {
    fn default() -> Self {
        Self { size: [1280.0, 720.0], position: None, maximized: false }
    }
}

impl From<Theme> for ThemePreference {
    fn from(theme: Theme) -> Self {
        match theme {
            Theme::System => Self::System,
            Theme::Light => Self::Light,
            Theme::Dark => Self::Dark,
        }
    }
}

pub fn read(text: &str) -> Result<Saved> {
    let damaged = |error: serde_json::Error| bad_input!("it is damaged ({error})");
    let fields: serde_json::Value = serde_json::from_str(text).map_err(damaged)?;
    match fields["version"].as_u64() {
        Some(VERSION) => {}
        Some(newer) if newer > VERSION => return Err(bad_input!("it is from a newer Nimscope (version {newer})")),
        _ => return Err(bad_input!("it is damaged (it has no version)")),
    }
    let saved: Saved = serde_json::from_value(fields).map_err(damaged)?;
    // A later release may add a game without a new version; its line is kept as it is.
    for line in crate::catalog::kinds().iter().filter_map(|kind| saved.games.get(&kind.name)) {
        line.parse::<crate::game::Game>().map_err(|error| bad_input!("it is damaged ({error})"))?;
    }
    Ok(Saved { zoom: saved.zoom.clamp(*ZOOMS.start(), *ZOOMS.end()), ..saved })
}

impl Saved {
    /// What to store, when another window may have stored a state since this one stored `before`. The rules and
    /// solutions that were changed there are kept.
    pub fn joined_with(&self, before: &Self, stored: &str) -> Self {
        let Ok(theirs) = read(stored) else { return self.clone() };
        let has = |state: &Self, draft: &Draft| state.drafts.iter().any(|other| other.text == draft.text);
        let mut joined = self.clone();
        joined.drafts.retain(|draft| has(&theirs, draft) || !has(before, draft));
        for draft in theirs.drafts.iter().filter(|draft| !has(before, draft) && !has(self, draft)) {
            let name = free_name(&draft.name, |name| joined.drafts.iter().any(|other| other.name == name));
            joined.drafts.push(Draft { name, ..draft.clone() });
        }
        let is_untouched = |(game, _): &(String, String)| self.solutions.get(game) == before.solutions.get(game);
        joined.solutions.extend(theirs.solutions.into_iter().filter(is_untouched));
        joined
    }
}

/// A name for a rule of the user's own, with a number in it if need be.
pub fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = wanted.trim_end_matches(".py").replace(char::is_whitespace, "-");
    let mut names = (1..).map(|count| if count == 1 { format!("{stem}.py") } else { format!("{stem}-{count}.py") });
    names.find(|name| !is_taken(name)).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_of_version_1_opens_whole_and_is_written_back_the_same() {
        let text = include_str!("../../tests/fixtures/state-v1.json");
        let saved = read(text).unwrap();
        assert_eq!(
            (saved.tab.as_str(), saved.theme, saved.hide_answers, saved.zoom),
            ("divisor", Theme::Dark, true, 1.25)
        );
        assert_eq!((saved.games["nim"].as_str(), saved.window.size), ("nim stones=3+4+5 take=any", [1400.0, 800.0]));
        assert_eq!(serde_json::to_value(&saved).unwrap(), serde_json::from_str::<serde_json::Value>(text).unwrap());
    }

    #[test]
    fn two_windows_keep_each_others_rules_and_solutions() {
        let state = |drafts: &[(&str, &str)]| Saved {
            drafts: drafts
                .iter()
                .map(|&(name, text)| Draft { name: name.into(), text: text.into(), ..Draft::default() })
                .collect(),
            ..Saved::default()
        };
        let before = state(&[("kept.py", "1"), ("edited-there.py", "2"), ("forgotten-here.py", "3")]);
        let here = state(&[("kept.py", "1"), ("edited-there.py", "2"), ("new.py", "4")]);
        let mut there =
            state(&[("kept.py", "1"), ("edited-there.py", "5"), ("forgotten-here.py", "3"), ("new.py", "6")]);
        there.solutions.insert("nim".into(), "def f(n): ...".into());
        let joined = here.joined_with(&before, &serde_json::to_string(&there).unwrap());
        assert_eq!(
            joined.drafts,
            state(&[("kept.py", "1"), ("new.py", "4"), ("edited-there.py", "5"), ("new-2.py", "6")]).drafts
        );
        assert_eq!(joined.solutions, there.solutions);
        assert_eq!(here.joined_with(&before, ""), here);
    }
}
