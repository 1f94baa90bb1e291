use super::{Kind, Rules, Setting};
use crate::error::{Result, bad_input};
use std::sync::Arc;

/// A game with all its parameters. Read one from a game line with [`str::parse`]; it displays as
/// the canonical line.
#[derive(Clone)]
pub struct Game {
    pub(crate) kind: &'static Kind,
    pub(crate) settings: Arc<[Setting]>,
    pub(crate) rules: Arc<dyn Rules>,
    line: Arc<str>,
}

impl Game {
    pub(crate) fn new(kind: &'static Kind, settings: Vec<Setting>) -> Result<Self> {
        let mut line = kind.name.to_owned();
        for (param, setting) in kind.params.iter().zip(&settings) {
            if setting.numbers().iter().any(|&number| number < param.least()) {
                return Err(bad_input!("{} must be at least {}, not {setting}.", param.key, param.least()));
            }
            if param.default().as_ref() != Some(setting) {
                line += &format!(" {}={setting}", param.key);
            }
        }
        let rules = (kind.build)(&settings)?;
        Ok(Self { kind, settings: settings.into(), rules, line: line.into() })
    }

    /// The same game with the parameter at `index` changed.
    pub(crate) fn with(&self, index: usize, setting: Setting) -> Result<Self> {
        let mut settings = self.settings.to_vec();
        settings[index] = setting;
        Self::new(self.kind, settings)
    }

    /// Which parameter the axis varies.
    pub(crate) fn axis_param(&self) -> usize {
        let key = self.rules.axis().key;
        self.kind.params.iter().position(|param| param.key == key).unwrap_or_default()
    }

    /// The smallest point of the axis at which a game can start.
    pub(crate) fn smallest(&self) -> u64 {
        self.kind.params[self.axis_param()].least()
    }

    /// The same rules, started at `n` on the axis.
    pub(crate) fn at(&self, n: u64) -> Result<Self> {
        self.with(self.axis_param(), Setting::Numbers(vec![n]))
    }

    /// What is often said wrongly of this very game.
    pub(crate) fn warning(&self) -> Option<&'static str> {
        self.kind.examples.iter().find(|example| *example.line == *self.line)?.warning
    }

    /// The game line without its name and its place on the axis.
    pub(crate) fn rule_set(&self) -> String {
        let axis = self.axis_param();
        let mut others =
            self.kind.params.iter().zip(self.settings.iter()).enumerate().filter(|(index, _)| *index != axis);
        let written = |(_, (param, setting)): (usize, (&super::Param, &Setting))| format!("{}={setting}", param.key);
        let first = others.next().map(written);
        let changed = others.filter(|(_, (param, setting))| param.default().as_ref() != Some(setting)).map(written);
        first.into_iter().chain(changed).collect::<Vec<_>>().join(" ")
    }
}

impl std::fmt::Display for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(&self.line)
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "Game({self})")
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.line == other.line
    }
}

impl Eq for Game {}
