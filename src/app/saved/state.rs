//! What the window remembers between runs: `state.json`, version 1.

use super::replaced::Piece;
use super::work::{Draft, KeptLesson, Manuscript};
use crate::error::{Result, bad_input};
use crate::model::Notebook;
use eframe::egui::ThemePreference;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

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
    /// What was played and marked, by the game's name.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub notebooks: BTreeMap<String, Notebook>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub looks: BTreeMap<String, Look>,
    /// The lessons that have been opened, by [`super::lesson_key`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub lessons: BTreeMap<String, KeptLesson>,
    /// The key of the one that is open.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub manuscript: Option<Manuscript>,
    /// Of each finished round of practice, by its title: how many answers were right, of how many.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub scores: BTreeMap<String, Vec<[usize; 2]>>,
    /// What something else has replaced, the oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replaced: Vec<Piece>,
    pub theme: Theme,
    pub hide_answers: bool,
    /// Whether a lesson turned that on. It then covers the tabs, but not the next lesson's hints.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub hidden_by_lesson: bool,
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

/// What a tab shows of its game, as far as a user has typed or put it together.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Look {
    /// The name of a picture, unless it is the game's first.
    pub view: Option<String>,
    /// The game lines of Compare's rows.
    pub rows: Vec<String>,
    /// Of a rule file's pattern, each as `a=0..100`.
    pub ranges: Vec<String>,
    /// The number of the puzzle that Check mine is for, unless that is the game's first.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub puzzle: Option<u32>,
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
            notebooks: BTreeMap::new(),
            looks: BTreeMap::new(),
            lessons: BTreeMap::new(),
            lesson: None,
            manuscript: None,
            scores: BTreeMap::new(),
            replaced: Vec::new(),
            theme: Theme::System,
            hide_answers: false,
            hidden_by_lesson: false,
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
    pub fn lesson_text(&self, key: &str) -> Option<&str> {
        crate::lesson::shipped_text(key).or_else(|| self.lessons.get(key)?.text.as_deref())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_state_of_version_1_opens_whole_and_is_written_back_the_same() {
        let text = include_str!("../../../tests/fixtures/state-v1.json");
        let saved = read(text).unwrap();
        assert_eq!(
            (saved.tab.as_str(), saved.theme, saved.hide_answers, saved.zoom),
            ("divisor", Theme::Dark, true, 1.25)
        );
        assert_eq!((saved.games["nim"].as_str(), saved.window.size), ("nim stones=3+4+5 take=any", [1400.0, 800.0]));
        assert_eq!(serde_json::to_value(&saved).unwrap(), serde_json::from_str::<serde_json::Value>(text).unwrap());
    }
}
