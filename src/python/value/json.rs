//! Copies plain data out of the heap as JSON, which unlike a record can hold dicts and floats.

use super::{Heap, Object, Value};
use crate::python::error::{Cause, Error, Result, Unfit};
use serde_json::Value as Json;

const DEEPEST: usize = 16;

impl Heap {
    /// A set or a range becomes a list, and a key becomes text.
    pub fn json_of(&self, value: Value, depth: usize) -> Result<Json> {
        let unfit = || Error::new(Cause::Unfit(Unfit::NotData), self.type_name(value));
        self.spend(4 + self.length(value).map_or(0, |length| length.min(1 << 30) as usize))?;
        if depth > DEEPEST {
            return Err(Error::new(
                Cause::TooLarge,
                format!("This gives a value that is nested more than {DEEPEST} deep"),
            ));
        }
        let inner = |value: Value| self.json_of(value, depth + 1);
        let key = |key: Value| inner(key).map(|key| key.as_str().map_or_else(|| key.to_string(), String::from));
        match value {
            Value::None => Ok(Json::Null),
            _ if self.plain(value) != value => inner(self.plain(value)),
            Value::Float(number) => Ok(number.get().into()),
            Value::Str(span) => Ok(self.string(span).into()),
            _ if let Some(number) = value.whole() => Ok(number.into()),
            _ if let Some(items) = self.sequence(value) => items.iter().copied().map(inner).collect(),
            _ => match self.object(value).ok_or_else(unfit)? {
                Object::Big(number) => Ok(crate::python::builtins::big::decimal(number)?.into()),
                Object::Table(set) if set.kind.is_set() => set.entries().map(|entry| inner(entry.key)).collect(),
                Object::Table(dict) => dict.entries().map(|entry| Ok((key(entry.key)?, inner(entry.value)?))).collect(),
                Object::Range(range) if range.len() <= 1 << 16 => {
                    Ok((0..).map_while(|index| range.get(index)).collect())
                }
                _ => Err(unfit()),
            },
        }
    }
}
