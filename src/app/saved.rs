//! What the window remembers between runs: `state.json`, version 1.

use crate::error::{Fault, Result, bad_input};
use crate::text::files;
use eframe::egui::{self, ThemePreference, ViewportBuilder};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread::JoinHandle;

const VERSION: u64 = 1;
pub const ZOOMS: std::ops::RangeInclusive<f32> = 0.6..=2.5;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Saved {
    version: u64,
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
    size: [f32; 2],
    position: Option<[f32; 2]>,
    maximized: bool,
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

impl Window {
    pub fn restore(self, viewport: ViewportBuilder) -> ViewportBuilder {
        let viewport = viewport
            .with_inner_size([self.size[0].clamp(900.0, 8192.0), self.size[1].clamp(560.0, 8192.0)])
            .with_maximized(self.maximized);
        self.position.map_or(viewport.clone(), |position| viewport.with_position(position))
    }

    pub fn note(&mut self, context: &egui::Context) {
        let zoom = context.zoom_factor();
        let size = context.content_rect().size();
        let viewport = context.input(|input| input.viewport().clone());
        self.maximized = viewport.maximized.unwrap_or(false);
        if !self.maximized && viewport.fullscreen != Some(true) && viewport.minimized != Some(true) {
            self.size = (size * zoom).round().into();
            // A place on a second screen is not kept: next time, the projector may be gone.
            let on_first_screen = |corner: &egui::Pos2| {
                viewport
                    .monitor_size
                    .is_some_and(|screen| egui::Rect::from_min_size(egui::Pos2::ZERO, screen).contains(*corner))
            };
            self.position = viewport
                .outer_rect
                .map(|rect| rect.min)
                .filter(on_first_screen)
                .map(|corner| (corner * zoom).round().into());
        }
    }
}

fn read(text: &str) -> Result<Saved> {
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
            match files::read_text(&path, 256 << 10).and_then(|text| read(&text)) {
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
        let thread = std::thread::spawn(move || {
            let mut has_failed = false;
            while let Ok(first) = states.recv() {
                let latest = states.try_iter().last().unwrap_or(first);
                let folder = path
                    .parent()
                    .map_or(Ok(()), std::fs::create_dir_all)
                    .map_err(|error| files::failure("written", &path, &error));
                let written = folder
                    .and_then(|()| files::write_whole(&path, |file| Ok(serde_json::to_writer_pretty(file, &latest)?)));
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
