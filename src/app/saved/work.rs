//! A user's own rules and lessons, as they are kept.

use crate::model::Notebook;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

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

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptLesson {
    pub title: String,
    /// Unless it ships.
    pub text: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "readable_path")]
    pub path: Option<PathBuf>,
    pub progress: Progress,
}

/// What a class has done in a lesson.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// Counted from 0, as are the steps of the answers.
    pub step: usize,
    pub answers: BTreeMap<usize, TypedAnswer>,
    /// By the game's name.
    pub notebooks: BTreeMap<String, Notebook>,
    /// The code in Check mine where it is no longer the lesson's, by the game's name and the step that gave it.
    pub solutions: BTreeMap<String, String>,
    /// In a round of practice: the steps that have been asked, each with whether its first answer was right.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub asked: Vec<(usize, bool)>,
}

/// The lesson that is being written.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Manuscript {
    pub text: String,
    #[serde(serialize_with = "readable_path")]
    pub path: Option<PathBuf>,
    /// What its file held when it was last read or written.
    pub on_disk: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TypedAnswer {
    pub text: String,
    pub is_in_sums: bool,
}

impl Progress {
    pub fn has_work(&self) -> bool {
        !self.answers.is_empty() || !self.solutions.is_empty() || self.notebooks.values().any(Notebook::has_work)
    }
}

/// The name of a lesson that ships, and a checksum of any other.
pub fn lesson_key(text: &str) -> String {
    crate::lesson::shipped_name(text).map_or_else(|| format!("#{:08x}", crc32fast::hash(text.as_bytes())), String::from)
}

/// JSON cannot hold a path that is not Unicode, and the text matters more.
fn readable_path<S: serde::Serializer>(path: &Option<PathBuf>, serializer: S) -> Result<S::Ok, S::Error> {
    path.as_deref().and_then(Path::to_str).serialize(serializer)
}

/// A name for a rule of the user's own, with a number in it if need be.
pub fn free_name(wanted: &str, is_taken: impl Fn(&str) -> bool) -> String {
    let stem = wanted.trim_end_matches(".py").replace(char::is_whitespace, "-");
    let mut names = (1..).map(|count| if count == 1 { format!("{stem}.py") } else { format!("{stem}-{count}.py") });
    names.find(|name| !is_taken(name)).unwrap_or_default()
}
