//! The value of a rule file's parameter, as people type it.

use crate::error::{Result, bad_input};
use crate::game::Setting;
use crate::python::literal;
use crate::store::{Datum, Group};
use crate::text::{normalized, quoted, read_integer};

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

/// The list in "Input: nums = [1,5,2]", without the lines that follow it;
/// or the one below a line that gives its length.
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
    let number = match read_integer(text) {
        // A caret is a power here, and would be XOR to Python.
        Err(fault) if !text.contains('^') => literal::read(text).and_then(|read| read.int()).ok_or(fault)?.into(),
        number => number?,
    };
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
            let model_at = |place: usize| {
                if *group == Group::Tuple && place < models.len() { models.get(place) } else { models.first() }
            };
            Datum::group(
                *group,
                items.into_iter().enumerate().map(|(place, item)| typed_like(model_at(place), item)).collect(),
            )
        }
        (_, value) => value,
    }
}
