//! A rule file's position in plain words, with none of Python's brackets and quotation marks.

use crate::store::{Datum, Form};
use crate::text::prose::{joined, shortened};

/// Of a name inside a sentence.
pub const LONGEST: usize = 60;
/// A position can be megabytes long, and no page holds more of it than this.
pub const MOST_ITEMS: usize = 500;

fn item(datum: &Datum) -> String {
    match datum {
        Datum::None => "none".into(),
        Datum::Bool(truth) => if *truth { "yes" } else { "no" }.into(),
        Datum::Int(number) => number.to_string().replace('-', "−"),
        Datum::Big(number) => shortened(&number.to_string(), MOST_ITEMS).replace('-', "−"),
        Datum::Text(text) if text.trim().is_empty() => "blank".into(),
        Datum::Text(text) => shortened(text, MOST_ITEMS).replace('\n', "/"),
        Datum::Made(made) if made.form == Form::Member => made.name.rsplit('.').next().unwrap_or_default().into(),
        Datum::Made(made) if made.fields.is_empty() => "empty".into(),
        Datum::Made(made) => {
            joined(made.fields.iter().take(MOST_ITEMS).map(|(key, own)| format!("{} {}", item(key), item(own))), ", ")
        }
        Datum::Group(_, items) if items.is_empty() => "empty".into(),
        Datum::Group(_, items) => {
            let is_nested = items.iter().any(|item| matches!(item, Datum::Group(..)));
            joined(items.iter().take(MOST_ITEMS).map(item), if is_nested { " / " } else { " " })
        }
    }
}

/// "stones 17, limit 4", if there is a name for each item.
pub fn named(position: &Datum, names: &[String]) -> String {
    match position {
        Datum::Group(group, items) if !group.is_set() && items.len() == names.len() && !items.is_empty() => {
            joined(names.iter().zip(items).map(|(name, own)| format!("{name} {}", item(own))), ", ")
        }
        Datum::Group(_, items) if !items.is_empty() => joined(items.iter().take(MOST_ITEMS).map(item), ", "),
        other => item(other),
    }
}

/// A parameter's value inside the rules' sentence.
pub fn in_a_sentence(value: &Datum) -> String {
    match value {
        Datum::Group(_, items) if (1..=12).contains(&items.len()) => {
            crate::text::prose::list(items.iter().map(item), "and")
        }
        other => shortened(&named(other, &[]), LONGEST),
    }
}
