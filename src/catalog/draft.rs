//! From keys and their values to a game, however the line was cut into them.

use super::literal::read_literal;
use crate::error::{Fault, Result, bad_input, not_applicable, past_limit};
use crate::game::{Change, Choice, Form, Game, Kind, Param, Setting, Spec};
use crate::text::prose::list;
use crate::text::{Code, Take, did_you_mean, normalized, quoted, read_heaps, read_number, squashed};
use std::sync::Arc;

pub const LINE_LIMIT: usize = 1 << 20;

/// The settings that have been read so far.
pub struct Draft<'a> {
    pub kind: &'a Arc<Kind>,
    changes: Vec<Change>,
}

impl<'a> Draft<'a> {
    pub fn new(kind: &'a Arc<Kind>) -> Self {
        Self { kind, changes: Vec::new() }
    }

    pub fn given(&self, param: &Param) -> Option<&Setting> {
        self.changes.iter().find(|change| change.key == param.key).map(|change| &change.setting)
    }

    pub fn give(&mut self, param: &Param, setting: Setting) {
        self.changes.push(Change { key: param.key.clone(), setting });
    }

    pub fn set(&mut self, param: &Param, value: &str) -> Result<()> {
        if self.given(param).is_some() {
            return Err(bad_input!(
                "{} is given twice. If a shell expanded braces such as {{1,3}}, put the game line in quotes.",
                param.key
            ));
        }
        let located = |fault: Fault| match fault.span {
            Some([start, _]) => {
                fault.at(format!("{}, at letter {}", param.key, value[..start as usize].chars().count() + 1))
            }
            None => fault.at(&param.key),
        };
        self.give(param, read_setting(param, value).map_err(located)?);
        Ok(())
    }

    pub fn finish(self) -> Result<Game> {
        Spec::new(self.kind, &self.changes).map(Game::new)
    }
}

/// A key matches its exact case first.
pub fn param_called<'a>(kind: &'a Kind, key: &str) -> Option<&'a Param> {
    let word = squashed(&normalized(key));
    let is_alike = |param: &&Param| squashed(&normalized(&param.key)) == word || param.aliases.contains(&word);
    match kind.params.iter().filter(is_alike).collect::<Vec<_>>()[..] {
        [only] => Some(only),
        ref several => several.iter().copied().find(|param| param.key == key),
    }
}

/// Reads one parameter's value, from a field or from a game line.
pub fn read_setting(param: &Param, text: &str) -> Result<Setting> {
    check_length(text)?;
    Ok(match &param.form {
        Form::Number { .. } => Setting::Numbers(vec![read_number(text)?]),
        Form::Heaps { .. } => Setting::Numbers(read_heaps(text)?),
        Form::Take { too_many, .. } => Setting::Take(Take::read(text, too_many)?),
        Form::Code { .. } => Setting::Code(Code::read(text)?),
        Form::Choice(choices) => read_choice(choices, text)?,
        Form::Literal { default, .. } => read_literal(default, text.trim())?,
        Form::Text(notation) => Setting::Text((notation.read)(text)?.into()),
    })
}

pub fn check_length(text: &str) -> Result<()> {
    if text.len() > LINE_LIMIT {
        return Err(past_limit!(
            "The game line is longer than 1 MiB, which is the limit. Write runs of amounts as ranges."
        ));
    }
    Ok(())
}

fn read_choice(choices: &[Choice], text: &str) -> Result<Setting> {
    let word = squashed(&normalized(text));
    let names = |choice: &&Choice| {
        choice.word == word || choice.aliases.iter().chain(&choice.flags).any(|other| *other == word)
    };
    if let Some(refusal) = choices.iter().find(names).and_then(|choice| choice.refusal.as_ref()) {
        return Err(not_applicable!("{refusal}"));
    }
    choices.iter().find(names).map(Choice::setting).ok_or_else(|| {
        let words = || choices.iter().map(|choice| choice.word.as_str());
        bad_input!("{} is not {}.{}", quoted(text), list(words().map(String::from), "or"), did_you_mean(&word, words()))
    })
}
