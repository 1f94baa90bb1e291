//! A lesson file's text: where in it a mistake is, and what a teacher would call that mistake.

use crate::error::{Fault, Result, bad_input};
use crate::text::{did_you_mean, quoted};
use toml::Spanned;

const CURLY_QUOTES: [char; 6] = ['“', '”', '„', '‘', '’', '‚'];

/// The whole text, or a part of it.
#[derive(Clone, Copy)]
pub struct Source<'a> {
    text: &'a str,
    lines_before: usize,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { text, lines_before: 0 }
    }

    /// The head, and then each step, for a file that cannot be read as a whole.
    pub fn parts(self) -> Vec<Self> {
        let mut parts = Vec::new();
        let mut start = 0;
        let mut lines_before = 0;
        let mut offset = 0;
        for (number, line) in self.text.split_inclusive('\n').enumerate() {
            if is_meant_as_step(line) {
                parts.push(Self { text: &self.text[start..offset], lines_before });
                start = offset;
                lines_before = number;
            }
            offset += line.len();
        }
        parts.push(Self { text: &self.text[start..], lines_before });
        parts
    }

    /// The value of a key, from its line alone.
    pub fn salvage(self, key: &str) -> Option<Option<toml::Value>> {
        let line = self.text.lines().find(|line| line.split('=').next().is_some_and(|name| name.trim() == key))?;
        Some(line.parse::<toml::Table>().ok().and_then(|mut table| table.remove(key)))
    }

    pub fn locate(&self, offset: usize, error: Fault) -> Fault {
        let breaks = self.text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        error.at(format_args!("line {}", self.lines_before + breaks + 1))
    }

    pub fn read<T, U>(&self, field: &Spanned<T>, read: impl FnOnce(&T) -> Result<U>) -> Result<U> {
        self.blame(field, read(field.get_ref()))
    }

    pub fn blame<T, U>(&self, field: &Spanned<T>, result: Result<U>) -> Result<U> {
        result.map_err(|error| self.locate(field.span().start, error))
    }

    pub fn read_if<T, U>(&self, field: &Option<Spanned<T>>, read: impl FnOnce(&T) -> Result<U>) -> Result<Option<U>> {
        field.as_ref().map(|field| self.read(field, read)).transpose()
    }

    pub fn parse<T: serde::de::DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(self.text).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let start = self.text.get(..offset).and_then(|before| before.rfind('\n')).map_or(0, |end| end + 1);
            let line = self.text[start..].lines().next().unwrap_or_default();
            self.locate(offset, bad_input!("{}", cause(line.trim(), error.message())))
        })
    }
}

fn is_meant_as_step(line: &str) -> bool {
    let line = line.split('#').next().unwrap_or_default().trim();
    line.starts_with('[') && ["step", "steps"].contains(&line.trim_matches(['[', ']', ' ']).to_lowercase().as_str())
}

/// Why `line` could not be read. `complaint` is the TOML reader's account, which is for programmers.
fn cause(line: &str, complaint: &str) -> String {
    let names: Vec<&str> = complaint.split('`').skip(1).step_by(2).collect();
    let (key, value) = line.split_once('=').map_or((line, ""), |(key, value)| (key.trim(), value.trim()));
    match names[..] {
        _ if is_misspelt_step(line) => "A step starts with the line [[step]], with two brackets on each side.".into(),
        [name] if complaint.starts_with("missing field") => format!("Something is missing here: add {name} = \"…\"."),
        [name, ref known @ ..] if complaint.starts_with("unknown field") => {
            let begun = known.iter().copied().find(|key| name.starts_with(key));
            let nearest = did_you_mean(begun.unwrap_or(name), known.to_vec());
            format!("{} is not a key that can stand here.{nearest}", quoted(name))
        }
        _ if complaint.contains("duplicate key") => {
            format!("{} is given twice. Does a new step need its [[step]] line?", quoted(key))
        }
        _ if complaint.contains("expected a boolean") => format!("{key} is true or false, with no quotation marks."),
        _ if complaint.contains("expected a string") && is_bare(value) => {
            format!("Quotation marks are missing: write {key} = \"{value}\".")
        }
        _ if is_toml(line) && key == "question" => {
            "A question is written question = { ask = \"Who wins?\", kind = \"outcome\" }.".into()
        }
        _ if complaint.contains("expected a sequence") => format!("{key} is a list, written in square brackets."),
        _ if is_toml(line) => format!("{} cannot have this value: {complaint}.", quoted(key)),
        _ => slip_in(line, key, value).unwrap_or_else(|| {
            format!("Check the brackets, commas and quotation marks: {}.", complaint.trim_end_matches('.'))
        }),
    }
}

/// The common reasons why a line is not TOML.
fn slip_in(line: &str, key: &str, value: &str) -> Option<String> {
    let is_quoted_curly = value.starts_with(CURLY_QUOTES)
        || value.ends_with(CURLY_QUOTES)
        || (value.contains(CURLY_QUOTES) && is_toml(&line.replace(CURLY_QUOTES, "\"")));
    Some(if !line.contains('=') {
        "This line has no “=”. Text that runs over several lines needs \"\"\" at both ends.".into()
    } else if value.contains('\\') && is_toml(&line.replace('\\', "/")) {
        "A backslash (\\) has a meaning of its own between \" and \". Write it twice, or put the text between ' and '."
            .into()
    } else if is_quoted_curly {
        "Text needs straight quotation marks (\") at both ends, not curly ones.".into()
    } else if value.is_empty() {
        format!("{} has no value.", quoted(key))
    } else if ["true", "false", "yes", "no"].contains(&value.to_lowercase().as_str()) {
        format!("{key} is true or false, in small letters.")
    } else if is_bare(value) {
        format!("Quotation marks are missing: write {key} = \"{}\".", value.trim_end_matches('"'))
    } else if value.matches('"').count() % 2 == 1 {
        "A closing quotation mark (\") is missing.".into()
    } else if value.starts_with('"') {
        "Quotation marks inside a text must be curly ones, or be written \\\".".into()
    } else {
        return None;
    })
}

fn is_bare(value: &str) -> bool {
    !value.starts_with(['"', '\'', '[', '{'])
}

pub fn is_toml(text: &str) -> bool {
    text.parse::<toml::Table>().is_ok()
}

fn is_misspelt_step(line: &str) -> bool {
    is_meant_as_step(line) && !line.replace(' ', "").starts_with("[[step]]")
}
