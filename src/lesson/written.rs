//! A lesson as it is written, before anything in it is checked.

use super::source::Source;
use crate::error::{Result, bad_input};
use crate::text::markup::Marked;
use crate::text::prose::{joined, shortened};
use serde::Deserialize;
use toml::{Spanned, Value};

pub const VERSION: u8 = 3;

#[derive(Deserialize)]
struct Header {
    version: Option<Spanned<Value>>,
}

/// One step, cut out of a file that cannot be read as a whole.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    step: [Spanned<Step>; 1],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Value,
    title: String,
    #[serde(rename = "age")]
    _age: Option<Value>,
    #[serde(rename = "minutes")]
    _minutes: Option<Value>,
    #[serde(rename = "aim")]
    _aim: Option<String>,
    #[serde(rename = "round")]
    _round: Option<Round>,
    #[serde(default)]
    step: Vec<Spanned<Step>>,
}

/// A lesson that is practice: its steps are questions from easy to hard, and a round asks some of them.
#[derive(Clone, Copy, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Round {
    pub questions: std::num::NonZeroUsize,
    /// Whether each pupil gets others.
    #[serde(default)]
    pub own: bool,
}

/// What a lesson says of itself, which is read without solving its games.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct About {
    pub title: String,
    pub age: Option<Value>,
    pub minutes: Option<Value>,
    pub aim: String,
    pub round: Option<Round>,
}

impl About {
    pub fn of(text: &str) -> Self {
        toml::from_str(text).unwrap_or_default()
    }

    /// "Age 9–12 · 20 min · Find the rule.", as far as it is given.
    pub fn in_a_line(&self) -> String {
        let given = |value: &Option<Value>| value.as_ref().map(as_typed).filter(|text| !text.is_empty());
        let each = [
            given(&self.age).map(|age| format!("Age {age}")),
            given(&self.minutes).map(|minutes| format!("{minutes} min")),
        ];
        joined(each.into_iter().flatten().chain([self.aim.clone()]).filter(|text| !text.is_empty()), " · ")
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    pub text: Text,
    pub notes: Option<Spanned<String>>,
    pub words_only: Option<Spanned<bool>>,
    pub rule: Option<Spanned<String>>,
    pub solution: Option<Spanned<String>>,
    pub game: Option<Spanned<String>>,
    #[serde(default)]
    pub over: Vec<Spanned<String>>,
    pub colour: Option<Spanned<String>>,
    pub view: Option<Spanned<String>>,
    pub select: Option<Spanned<Value>>,
    pub hide: Option<bool>,
    pub reveal_to: Option<Spanned<Value>>,
    #[serde(default)]
    pub reveal: Vec<Spanned<Value>>,
    pub fold: Option<Spanned<Value>>,
    pub grundy: Option<bool>,
    pub general_proof: Option<Spanned<bool>>,
    pub stepping: Option<Spanned<bool>>,
    pub from_step: Option<Spanned<Value>>,
    pub to_step: Option<Spanned<Value>>,
    pub by_line: Option<Spanned<bool>>,
    pub memo: Option<bool>,
    pub early_exit: Option<bool>,
    pub alpha_beta: Option<bool>,
    pub negamax: Option<bool>,
    pub stripes: Option<bool>,
    pub opponent: Option<Spanned<String>>,
    pub method: Option<Spanned<String>>,
    #[serde(default)]
    pub compare: Vec<Spanned<String>>,
    pub question: Option<Spanned<Asked>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Asked {
    pub ask: Text,
    pub kind: Spanned<String>,
    pub answer: Option<Spanned<Value>>,
    #[serde(default)]
    pub choices: Vec<String>,
    /// Whether the side panel may ask its own question too.
    #[serde(skip)]
    pub shares_the_asking: bool,
    /// Whether the step may uncover the position that is asked about.
    #[serde(skip)]
    pub may_be_in_sight: bool,
}

#[derive(Deserialize)]
#[serde(transparent)]
pub struct Text {
    written: String,
    /// Whether its asterisks and backticks are just that.
    #[serde(skip)]
    pub is_literal: bool,
}

impl Text {
    /// With at most so many letters.
    pub fn marked(&self, most: usize) -> Marked {
        let text = shortened(self.written.trim(), most);
        if self.is_literal { Marked::plain(&text) } else { Marked::read(&text) }
    }
}

/// A number, a list or a word, as it would be typed.
pub fn as_typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

/// A file whose head cannot be read is taken to be of today's version, so that its mistakes can be listed.
pub fn read_version(source: Source<'_>) -> Result<u8> {
    let Ok(header) = source.parse::<Header>().or_else(|_| source.parts()[0].parse()) else { return Ok(VERSION) };
    let missing = || bad_input!("line 1: A lesson starts with the line “version = {VERSION}”.");
    source.read(&header.version.ok_or_else(missing)?, |version| {
        let number = as_typed(version).parse::<f64>();
        (1..=VERSION).find(|&known| number == Ok(known.into())).ok_or_else(|| {
            bad_input!(
                "This Nimscope reads lessons up to version {VERSION}, and this one is version {version}. \
                 A newer lesson needs a newer Nimscope."
            )
        })
    })
}

/// Each step with the text that it stands in. If the whole cannot be read, they are read one by one.
type Steps<'a> = Vec<(Source<'a>, Result<Spanned<Step>>)>;

pub fn take_apart(source: Source<'_>) -> (Result<String>, Steps<'_>) {
    let fault = match source.parse::<File>() {
        Ok(file) => return (Ok(file.title), file.step.into_iter().map(|step| (source, Ok(step))).collect()),
        Err(fault) => fault,
    };
    let parts = source.parts();
    let title = parts[0].parse::<File>().map(|file| file.title);
    let read = |part: &Source<'_>| part.parse().map(|Part { step: [step] }| step);
    let steps: Steps<'_> = parts[1..].iter().map(|part| (*part, read(part))).collect();
    let is_found = title.is_err() || steps.iter().any(|(_, step)| step.is_err());
    (if is_found { title } else { Err(fault) }, steps)
}
