//! An entry in the list of games. Forms and game lines are made from it.

use super::{Change, Definition, Param, Spec};

pub type Build = Box<dyn Fn(&Spec) -> Definition + Send + Sync>;

pub struct Kind {
    /// As the game line has it.
    pub name: String,
    pub title: String,
    /// The rules in a line, for the gallery.
    pub summary: String,
    /// Other names, in lower case and without separators.
    pub aliases: Vec<String>,
    /// The required ones first.
    pub params: Vec<Param>,
    /// The key of the parameter that says how large a game is. Plots and tables run along it. A rule file
    /// may have none, and then it is empty.
    pub size_key: String,
    pub build: Build,
    /// A new tab opens on the first.
    pub examples: Vec<Example>,
    pub families: Vec<Family>,
    pub problem: Option<Problem>,
    /// The text of its rule file, if that is what it is made of.
    pub rule: Option<std::sync::Arc<str>>,
}

pub struct Example {
    /// Gives no answer away.
    pub title: String,
    /// What is left out has its default.
    pub settings: Vec<Change>,
    /// Shown beside the verdict.
    pub warning: Option<String>,
}

impl Example {
    pub fn new(title: &str, settings: impl Into<Vec<Change>>) -> Self {
        Self { title: title.into(), settings: settings.into(), warning: None }
    }
}

/// Sets of rules to compare.
pub struct Family {
    pub title: String,
    pub members: Vec<Vec<Change>>,
}

impl Family {
    pub fn new<M: Into<Vec<Change>>>(title: &str, members: impl IntoIterator<Item = M>) -> Self {
        Self { title: title.into(), members: members.into_iter().map(Into::into).collect() }
    }
}

/// The puzzle as it is usually set.
pub struct Problem {
    pub source: String,
    pub statement: String,
    pub range: String,
    pub examples: Vec<Vec<Change>>,
    pub subproblem: String,
    pub base_case: String,
    pub transition: String,
}
