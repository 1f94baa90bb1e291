//! The game line of a rule file: its name, and then parameters whose values are Python literals.

use super::draft::{Draft, param_called};
use crate::error::{Fault, Result, bad_input};
use crate::game::{Form, Game, Kind, Param};
use crate::python;
use crate::store::Datum;
use crate::text::prose::list;
use crate::text::{did_you_mean, quoted};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

/// `text` is the line without its name.
pub fn read_settings(kind: &Arc<Kind>, text: &str) -> Result<Game> {
    let (bare, pairs) = split_pairs(text.trim_start().trim_start_matches("Input:"));
    let mut given = keyless(kind, bare)?;
    for (key, value) in pairs {
        given.push((find_param(kind, key)?, value));
    }
    let mut draft = Draft::new(kind);
    for (param, value) in given {
        draft.set(param, value)?;
    }
    draft.finish()
}

pub fn find_param<'a>(kind: &'a Kind, key: &str) -> Result<&'a Param> {
    let key: String = key.trim().nfkc().collect();
    param_called(kind, &key).ok_or_else(|| no_parameter(kind, &key))
}

fn no_parameter(kind: &Kind, key: &str) -> Fault {
    let keys = || kind.params.iter().map(|param| param.key.as_str());
    if let Some(reason) = why_no_parameter(kind, key) {
        bad_input!("{} is no parameter of {}: {reason}.", quoted(key), kind.name)
    } else if kind.params.is_empty() {
        bad_input!(
            "{} has no parameters, so {} means nothing. \
             A parameter is a name that the file assigns once, to a literal.",
            kind.name,
            quoted(key)
        )
    } else {
        bad_input!(
            "{} is no parameter of {}.{} Its parameters are {}.",
            quoted(key),
            kind.name,
            did_you_mean(key, keys()),
            list(keys().take(20).map(String::from), "and")
        )
    }
}

fn why_no_parameter(kind: &Kind, key: &str) -> Option<String> {
    let text = kind.rule.as_ref()?;
    if !key.starts_with(|first: char| first.is_alphabetic() || first == '_') || !text.contains(key) {
        return None;
    }
    python::compile(text).ok()?.outline.why_no_parameter(key)
}

/// Values with no keys go to the main parameters, in order; the name of a boolean one alone makes it true.
fn keyless<'a>(kind: &'a Kind, text: &'a str) -> Result<Vec<(&'a Param, &'a str)>> {
    let is_flag = |param: &&Param| matches!(param.form, Form::Literal { default: Datum::Bool(_), .. });
    let mut text = text;
    let mut given = Vec::new();
    while let Some(word) = text.split_whitespace().last()
        && let Some(flag) = find_param(kind, &word.replace('è', "e")).ok().filter(is_flag)
    {
        given.push((flag, "True"));
        text = text[..text.len() - word.len()].trim_end();
    }
    let main: Vec<&Param> = kind.params.iter().filter(|param| param.is_main()).collect();
    let values: Vec<&str> = match main[..] {
        [_] if !text.is_empty() => vec![text],
        [first, ..]
            if !text.is_empty()
                && matches!(first.form, Form::Literal { default: Datum::Group(..) | Datum::Text(_), .. }) =>
        {
            vec![text]
        }
        _ => text.trim_matches(['(', ')']).split([' ', ',']).filter(|value| !value.is_empty()).collect(),
    };
    if values.len() > main.len() {
        return Err(bad_input!("{} has no key. Write each parameter as NAME=VALUE.", quoted(text)));
    }
    Ok(main.into_iter().zip(values).chain(given).collect())
}

/// The text before the first key, and each key with its value. An `=` between quotation marks is text.
fn split_pairs(text: &str) -> (&str, Vec<(&str, &str)>) {
    let mut keys = Vec::new();
    let mut closing = None;
    let mut letters = text.char_indices();
    while let Some((at, letter)) = letters.next() {
        let before = text[..at].trim_end();
        match (closing, letter) {
            (Some(_), '\\') => drop(letters.next()),
            (Some(quote), _) => closing = (letter != quote).then_some(quote),
            (None, '"' | '\'') if before.ends_with(['=', '[', '(', '{', ',']) => closing = Some(letter),
            (None, '=') => {
                let start = before.trim_end_matches(|letter: char| letter.is_alphanumeric() || letter == '_').len();
                let stands_alone = start == 0
                    || text[..start].ends_with(|letter: char| letter.is_whitespace() || ",;".contains(letter));
                keys.extend((stands_alone && start < before.len()).then_some((start, at)));
            }
            _ => {}
        }
    }
    let value = |from: usize, to: Option<&(usize, usize)>| {
        text[from..to.map_or(text.len(), |next| next.0)].trim().trim_end_matches([',', ';']).trim_end()
    };
    let pairs = keys
        .iter()
        .enumerate()
        .map(|(place, &(start, sign))| (&text[start..sign], value(sign + 1, keys.get(place + 1))));
    (value(0, keys.first()), pairs.collect())
}
