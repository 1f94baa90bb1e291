//! How Rust code learns what a special method gives, although it cannot run Python.
//!
//! It gives up with a question. The machine calls the method, and carries the instruction out again with the answers
//! so far, which are then asked for in the same order.

use super::{Heap, Object, Value};
use crate::python::error::{Error, Result};
use crate::python::special::Special;
use std::cell::Cell;
use std::hash::BuildHasher;

#[derive(Clone, Copy, Debug)]
pub struct Question {
    pub method: Special,
    pub of: Value,
    pub other: Value,
    /// Tells it from another that comes in its place, as when the first attempt has already added some keys.
    pub tag: Value,
}

#[derive(Clone, Default)]
pub struct Answers {
    /// A tag and an answer in turn. It is empty but for the one instruction, so the collector need not know it.
    pub given: Vec<Value>,
    pub used: Cell<usize>,
}

impl Heap {
    pub fn answer(&self, method: Special, of: Value, other: Value) -> Result<Value> {
        let serial = |value: Value| match self.object(value) {
            Some(&Object::Instance { serial, .. }) => serial,
            _ => 0,
        };
        let tag = Value::Int(rustc_hash::FxBuildHasher.hash_one((method, serial(of), serial(other))) as i64);
        let used = self.answers.used.get();
        match self.answers.given[used..] {
            [known, answer, ..] if known == tag => {
                self.answers.used.set(used + 2);
                Ok(answer)
            }
            _ => Err(Error::asking(Question { method, of, other, tag })),
        }
    }

    /// What the classes say of a comparison, given its method and the one for the other side. None if they leave it to
    /// the built-in rules.
    #[inline]
    pub fn compared(&self, methods: [Special; 2], a: Value, b: Value) -> Result<Option<bool>> {
        if self.class_of(a).is_none() && self.class_of(b).is_none() {
            Ok(None)
        } else {
            self.ask_classes(methods, a, b)
        }
    }

    fn ask_classes(&self, [method, mirrored]: [Special; 2], a: Value, b: Value) -> Result<Option<bool>> {
        // It has inherited the method from a built-in type.
        let is_built_in = self.class_of(a).is_some() && (matches!(a, Value::Tuple(_)) || self.plain(a) != a);
        let has_mirror = self.special(b, mirrored).is_some() && !(is_built_in && self.class_of(a) == self.class_of(b));
        if self.special(a, method).is_none() && !has_mirror {
            return Ok(None);
        }
        let answer = self.answer(method, a, b)?;
        Ok((answer != Value::Ellipsis).then(|| self.is_true(answer)))
    }
}
