//! Nested data as a tree: what a record holds, or a literal says.

use super::record::{Item, Reader, Short};
use std::fmt::{self, Write};
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Tuple,
    List,
    Set,
    FrozenSet,
}

impl Group {
    pub const ALL: [Self; 4] = [Self::Tuple, Self::List, Self::Set, Self::FrozenSet];

    pub fn is_set(self) -> bool {
        matches!(self, Self::Set | Self::FrozenSet)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Form {
    Dict,
    NamedTuple,
    Instance,
    /// Of an enumeration. Its name is that of the class, a dot and its own, and it has no fields.
    Member,
}

impl Form {
    pub const ALL: [Self; 4] = [Self::Dict, Self::NamedTuple, Self::Instance, Self::Member];
}

/// A dict, or a value of one of a program's own classes.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Made {
    pub form: Form,
    /// The kind of dict, or the global that holds the class.
    pub name: String,
    pub fields: Vec<(Datum, Datum)>,
}

impl fmt::Display for Made {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = |field: fn(&(Datum, Datum)) -> String| self.fields.iter().map(field).collect::<Vec<_>>().join(", ");
        match self.form {
            Form::Dict => write!(formatter, "{{{}}}", each(|(key, value)| format!("{key}: {value}"))),
            Form::Member => formatter.write_str(&self.name),
            _ => write!(formatter, "{}({})", self.name, each(|(key, value)| format!("{}={value}", key.as_text()))),
        }
    }
}

/// It displays as a Python literal, and serialises as JSON with every group and named tuple as a list.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Datum {
    None,
    Bool(bool),
    Int(i64),
    /// Only one that does not fit in 64 bits.
    Big(num_bigint::BigInt),
    Text(String),
    Group(Group, Vec<Datum>),
    Made(Box<Made>),
}

impl Datum {
    /// A set's members are put in order, once each.
    pub fn group(group: Group, mut items: Vec<Self>) -> Self {
        if group.is_set() {
            items.sort_by_cached_key(Self::with_plain_numbers);
            items.dedup_by_key(|item| item.with_plain_numbers());
        }
        Self::Group(group, items)
    }

    fn with_plain_numbers(&self) -> Self {
        match self {
            &Self::Bool(truth) => Self::Int(truth.into()),
            Self::Group(_, items) => Self::Group(Group::Tuple, items.iter().map(Self::with_plain_numbers).collect()),
            other => other.clone(),
        }
    }

    pub fn of(record: &[u64]) -> Self {
        match Short::starting(record[0]) {
            Some(short) if short.count() == 1 => Self::single(short.item(0)),
            Some(short) => {
                Self::Group(Group::Tuple, (0..short.count()).map(|place| Self::single(short.item(place))).collect())
            }
            None => Self::read(&mut Reader::new(record)),
        }
    }

    /// The records that stand one after another, as a list.
    pub fn list_of(records: &[u64]) -> Self {
        Self::Group(Group::List, super::record::each(records).map(Self::of).collect())
    }

    fn single(item: Item) -> Self {
        match item {
            Item::Bool(truth) => Self::Bool(truth),
            Item::Int(number) => Self::Int(number),
            _ => Self::None,
        }
    }

    fn read(reader: &mut Reader<'_>) -> Self {
        match reader.item() {
            Item::Made(form, length) => {
                let name = reader.name();
                let fields = (0..length).map(|_| (Self::read(reader), Self::read(reader))).collect();
                Self::Made(Box::new(Made { form, name, fields }))
            }
            Item::Big(length) => Self::Big(reader.big(length)),
            Item::Text(length) => Self::Text((0..length).map(|_| reader.letter()).collect()),
            Item::Group(group, length) => Self::group(group, (0..length).map(|_| Self::read(reader)).collect()),
            other => Self::single(other),
        }
    }

    pub fn int(&self) -> Option<i64> {
        if let &Self::Int(number) = self { Some(number) } else { None }
    }

    /// A string without its quotation marks, and anything else as it is displayed.
    pub fn as_text(&self) -> String {
        if let Self::Text(text) = self { text.clone() } else { self.to_string() }
    }

    /// The classes of all the values in it.
    pub fn classes(&self) -> Vec<&str> {
        match self {
            Self::Group(_, items) => items.iter().flat_map(Self::classes).collect(),
            Self::Made(made) => {
                let own = if made.form == Form::Dict { None } else { made.name.split('.').next() };
                own.into_iter()
                    .chain(made.fields.iter().flat_map(|(key, value)| [key, value]).flat_map(Self::classes))
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("any datum can be written as JSON")
    }
}

impl serde::Serialize for Datum {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::None => serializer.serialize_none(),
            Self::Bool(truth) => truth.serialize(serializer),
            Self::Int(number) => number.serialize(serializer),
            Self::Big(number) => {
                let digits = serde_json::value::RawValue::from_string(number.to_string());
                digits.map_err(serde::ser::Error::custom)?.serialize(serializer)
            }
            Self::Text(text) => text.serialize(serializer),
            Self::Made(made) => match made.form {
                Form::Member => made.name.serialize(serializer),
                Form::NamedTuple => serializer.collect_seq(made.fields.iter().map(|(_, value)| value)),
                _ => serializer.collect_map(made.fields.iter().map(|(key, value)| (key.as_text(), value))),
            },
            Self::Group(_, items) => items.serialize(serializer),
        }
    }
}

impl fmt::Display for Datum {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (group, items) = match self {
            Self::None => return formatter.write_str("None"),
            Self::Bool(truth) => return formatter.write_str(if *truth { "True" } else { "False" }),
            Self::Int(number) => return write!(formatter, "{number}"),
            Self::Big(number) => return write!(formatter, "{number}"),
            Self::Text(text) => return formatter.write_str(&quoted_as_python(text)),
            Self::Made(made) => return made.fmt(formatter),
            Self::Group(group, items) => (group, items),
        };
        let inner = items.iter().map(Self::to_string).collect::<Vec<_>>().join(", ");
        match (group, items.len()) {
            (Group::Tuple, 1) => write!(formatter, "({inner},)"),
            (Group::Tuple, _) => write!(formatter, "({inner})"),
            (Group::List, _) => write!(formatter, "[{inner}]"),
            (_, 0) => formatter.write_str("set()"),
            _ => write!(formatter, "{{{inner}}}"),
        }
    }
}

/// A string as Python's `repr` writes it.
pub fn quoted_as_python(text: &str) -> String {
    let quote = if text.contains('\'') && !text.contains('"') { '"' } else { '\'' };
    let is_printable =
        |letter: char| "'\"".contains(letter) || letter.escape_debug().len() == 1 || is_combining_mark(letter);
    let mut written = String::from(quote);
    for letter in text.chars() {
        let _cannot_fail = match (letter, u32::from(letter)) {
            ('\\' | '\n' | '\r' | '\t', _) => write!(written, "{}", letter.escape_default()),
            _ if letter == quote => write!(written, "\\{quote}"),
            _ if is_printable(letter) => written.write_char(letter),
            (_, code @ ..0x100) => write!(written, "\\x{code:02x}"),
            (_, code @ ..0x10000) => write!(written, "\\u{code:04x}"),
            (_, code) => write!(written, "\\U{code:08x}"),
        };
    }
    written.push(quote);
    written
}
