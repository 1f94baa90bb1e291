//! The game line of a rule file: its name, and then parameters whose values are Python literals.

use crate::error::{Result, bad_input};
use crate::game::{Change, Form, Game, Kind, Param, Setting, Spec};
use crate::python::{self, literal};
use crate::store::{Datum, Group};
use crate::text::prose::list;
use crate::text::{did_you_mean, normalized, quoted, read_integer, squashed};
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

/// `text` is the line without its name.
pub fn read_settings(kind: &Arc<Kind>, text: &str) -> Result<Game> {
    let (bare, pairs) = split_pairs(text.trim_start().trim_start_matches("Input:"));
    let mut given = keyless(kind, bare)?;
    for (key, value) in pairs {
        given.push((find_param(kind, key)?, value));
    }
    let mut changes: Vec<Change> = Vec::new();
    for (param, value) in given {
        if changes.iter().any(|change| change.key == param.key) {
            return Err(bad_input!(
                "{} is given twice. If a shell expanded braces such as {{1,3}}, put the game line in quotes.",
                param.key
            ));
        }
        let setting = super::read_setting(param, value).map_err(|fault| fault.at(&param.key))?;
        changes.push(Change { key: param.key.clone(), setting });
    }
    Spec::new(kind, &changes).map(Game::new)
}

/// A key matches its exact case first.
pub fn find_param<'a>(kind: &'a Kind, key: &str) -> Result<&'a Param> {
    let key: String = key.trim().nfkc().collect();
    let word = squashed(&normalized(&key));
    let alike: Vec<&Param> = kind
        .params
        .iter()
        .filter(|param| squashed(&normalized(&param.key)) == word || param.aliases.contains(&word))
        .collect();
    let keys = || kind.params.iter().map(|param| param.key.as_str());
    match (alike.iter().find(|param| param.key == key), &alike[..]) {
        (Some(param), _) | (None, [param]) => Ok(param),
        _ if let Some(reason) = why_no_parameter(kind, &key) => {
            Err(bad_input!("{} is no parameter of {}: {reason}.", quoted(&key), kind.name))
        }
        _ if kind.params.is_empty() => Err(bad_input!(
            "{} has no parameters, so {} means nothing. A parameter is a name that the file assigns once, to a literal.",
            kind.name,
            quoted(&key)
        )),
        _ => Err(bad_input!(
            "{} is no parameter of {}.{} Its parameters are {}.",
            quoted(&key),
            kind.name,
            did_you_mean(&key, keys()),
            list(keys().take(20).map(String::from), "and")
        )),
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

/// The value takes the type of the file's own literal.
pub fn read_literal(default: &Datum, text: &str) -> Result<Setting> {
    let straight = text.replace(['“', '”', '„'], "\"").replace(['‘', '’'], "'");
    let value = match default {
        Datum::Bool(_) => match normalized(text).as_str() {
            "true" | "yes" | "1" | "on" => Datum::Bool(true),
            "false" | "no" | "0" | "off" => Datum::Bool(false),
            _ => return Err(bad_input!("{} is not True or False.", quoted(text))),
        },
        Datum::Text(_) => literal::read(text)
            .or_else(|| literal::read(&straight))
            .filter(|read| matches!(read, Datum::Text(_)))
            .unwrap_or_else(|| Datum::Text(text.into())),
        Datum::Group(..) if let Some(inner) = as_a_puzzle_prints_it(text) => return read_literal(default, inner),
        Datum::Group(..) if has_bare_arithmetic(text) => {
            return Err(bad_input!(
                "{} could be a list or arithmetic. In a rule file, list every number: 1,2,3.",
                quoted(text)
            ));
        }
        Datum::Group(..) => typed_like(
            Some(default),
            read_group(&straight).ok_or_else(|| {
                bad_input!(
                    "{} is not a list of whole numbers, booleans, strings in quotes or other lists. Write it like {}.",
                    quoted(text),
                    quoted(&default.to_string())
                )
            })?,
        ),
        _ => Datum::Int(read_int(text)?),
    };
    Ok(Setting::Literal(value))
}

/// The list in "Input: nums = [1,5,2]", without the lines that follow it; or the one below a line that gives its length.
fn as_a_puzzle_prints_it(text: &str) -> Option<&str> {
    let text = text.trim();
    let is_name = |name: &str| {
        !name.is_empty()
            && name.chars().all(|letter| letter.is_alphanumeric() || letter.is_whitespace() || "_:".contains(letter))
    };
    if let Some((list, _)) = text.split_once("Output:") {
        return Some(list);
    }
    if let Some((name, rest)) = text.split_once('[')
        && is_name(name.trim_end().trim_end_matches('='))
        && !name.trim_end().ends_with(|last: char| last.is_ascii_digit())
    {
        let mut depth = 1;
        let closing = rest.find(|letter: char| {
            depth += i32::from(letter == '[') - i32::from(letter == ']');
            depth == 0
        })?;
        return Some(&text[name.len()..=name.len() + 1 + closing]);
    }
    let (count, numbers) = text.split_once('\n')?;
    let is_one_line = !numbers.trim().contains('\n');
    (is_one_line && count.trim().parse() == Ok(numbers.split_whitespace().count())).then_some(numbers.trim())
}

fn read_int(text: &str) -> Result<i64> {
    let number = read_integer(text).or_else(|fault| {
        let is_plain_python = !text.contains('^');
        literal::read(text).and_then(|read| read.int()).filter(|_| is_plain_python).map(i128::from).ok_or(fault)
    })?;
    number
        .try_into()
        .map_err(|_| bad_input!("{} is too large. In a rule file, integers run from -2^63 to 2^63 - 1.", quoted(text)))
}

/// Built-in games read `1-3` and `3+4+5` as lists, and Python would work them out.
fn has_bare_arithmetic(text: &str) -> bool {
    let plain = crate::text::number::tightened(&normalized(text));
    let is_plain_sum = |item: &str| {
        item.trim_matches(|letter: char| !letter.is_ascii_digit()).contains(['+', '-']) && !item.contains(['^', 'e'])
    };
    !text.contains(['"', '\'']) && !text.contains(" -") && plain.split(',').any(is_plain_sum)
}

fn read_group(text: &str) -> Option<Datum> {
    let has_strings = text.contains(['"', '\'']);
    let plain = if has_strings {
        text.to_owned()
    } else {
        normalized(text).replace('^', "**").replace(';', ",").replace("true", "True").replace("false", "False")
    };
    let loose = || {
        let items = crate::text::number::unbracketed(&plain).split([' ', ',']).filter(|item| !item.is_empty());
        items
            .map(|item| read_int(item).ok().map(Datum::Int))
            .collect::<Option<_>>()
            .map(|items| Datum::Group(Group::List, items))
    };
    // Braces are read as a list, so that what is typed in them keeps its order and its repeats.
    let listed = if has_strings { plain.clone() } else { plain.replace('{', "[").replace('}', "]") };
    match literal::read(&listed).or_else(loose)? {
        group @ Datum::Group(..) => Some(group),
        only => Some(Datum::Group(Group::List, vec![only])),
    }
}

fn typed_like(model: Option<&Datum>, value: Datum) -> Datum {
    match (model, value) {
        (Some(Datum::Group(group, models)), Datum::Group(_, items)) => {
            // In a tuple such as `(3, [1, 2])` each place has a type of its own.
            let model_at = |place: usize| models.get(place).filter(|_| *group == Group::Tuple).or(models.first());
            Datum::group(
                *group,
                items.into_iter().enumerate().map(|(place, item)| typed_like(model_at(place), item)).collect(),
            )
        }
        (_, value) => value,
    }
}
