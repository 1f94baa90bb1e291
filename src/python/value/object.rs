//! The values that are neither numbers, strings, tuples nor lists.

use super::{Table, Type, Value};
use crate::python::code::NameId;
use std::collections::VecDeque;

#[derive(Clone)]
pub enum Object {
    /// An integer that does not fit in 64 bits.
    Big(num_bigint::BigInt),
    /// A set or a dict of any kind.
    Table(Box<Table>),
    /// The keys, values or items of a dict.
    View {
        kind: Type,
        of: Value,
    },
    Deque {
        items: VecDeque<Value>,
        most: Option<usize>,
    },
    Range(Range),
    /// A variable that an inner function shares.
    Cell(Value),
    Function(Function),
    Generator(Generator),
    /// A method together with its `self`.
    Bound {
        receiver: Value,
        function: Value,
    },
    /// What `staticmethod`, `classmethod` and `property` make.
    Method {
        binding: Binding,
        function: Value,
    },
    /// What `cache` makes. Its memo is the one thing that still changes once it is frozen.
    Cached {
        function: Value,
        memo: Value,
        most: Option<usize>,
    },
    Class {
        name: Value,
        attributes: Attributes,
    },
    /// It is hashed by `serial`, since its place in the heap changes.
    Instance {
        class: Value,
        serial: u64,
        attributes: Attributes,
    },
    /// What `super()` gives: the receiver, with the attributes of the classes that come after this one.
    Super {
        after: Value,
        receiver: Value,
    },
    Exception {
        class: Type,
        arguments: Value,
    },
}

pub type Attributes = Vec<(NameId, Value)>;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Binding {
    Static,
    Class,
    Property,
    /// A field of a named tuple. In place of a function there is its index.
    Field,
}

#[derive(Clone, Copy)]
pub struct Function {
    pub code: u32,
    pub name: NameId,
    pub is_abstract: bool,
    /// A tuple: a default or `Unbound` for each named parameter, and then the cells that it shares.
    pub kept: Value,
}

#[derive(Clone)]
pub struct Generator {
    pub code: u32,
    pub resumption: Resumption,
    pub registers: Vec<Value>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Resumption {
    At(u32),
    Running,
    Finished,
}

#[derive(Clone, Copy)]
pub struct Range {
    pub start: i64,
    pub stop: i64,
    pub step: i64,
}

impl Range {
    pub fn len(self) -> u64 {
        let is_empty = if self.step > 0 { self.start >= self.stop } else { self.start <= self.stop };
        if is_empty { 0 } else { (self.start.abs_diff(self.stop) - 1) / self.step.unsigned_abs() + 1 }
    }

    #[inline]
    pub fn get(self, index: u64) -> Option<i64> {
        let number = i128::from(self.start) + i128::from(index) * i128::from(self.step);
        let is_inside = if self.step > 0 { number < self.stop.into() } else { number > self.stop.into() };
        is_inside.then_some(number as i64)
    }

    pub fn place_of(self, number: i64) -> Option<u64> {
        let index = u64::try_from((i128::from(number) - i128::from(self.start)) / i128::from(self.step)).ok()?;
        (self.get(index) == Some(number)).then_some(index)
    }

    /// The same for any two ranges with the same numbers.
    pub fn essence(self) -> (u64, Option<i64>, Option<i64>) {
        (self.len(), self.get(0), self.get(1))
    }
}

impl Object {
    /// Visits every value that it holds.
    pub(super) fn each_value(&mut self, mut visit: impl FnMut(&mut Value)) {
        match self {
            Self::Range(_) | Self::Big(_) => {}
            Self::Table(table) => table.each_value(visit),
            Self::Deque { items, .. } => items.iter_mut().for_each(visit),
            Self::Generator(generator) => generator.registers.iter_mut().for_each(visit),
            Self::View { of: only, .. }
            | Self::Cell(only)
            | Self::Function(Function { kept: only, .. })
            | Self::Method { function: only, .. }
            | Self::Exception { arguments: only, .. } => visit(only),
            Self::Bound { receiver: other, function }
            | Self::Super { receiver: other, after: function }
            | Self::Cached { memo: other, function, .. } => {
                [other, function].into_iter().for_each(visit);
            }
            Self::Class { name: other, attributes } | Self::Instance { class: other, attributes, .. } => {
                attributes.iter_mut().map(|(_, value)| value).chain([other]).for_each(visit);
            }
        }
    }

    /// The same, only to look at them.
    pub(super) fn each_part(&self, mut visit: impl FnMut(Value)) {
        match self {
            Self::Table(table) => {
                table.entries().flat_map(|entry| [entry.key, entry.value]).chain([table.factory]).for_each(visit)
            }
            Self::Deque { items, .. } => items.iter().copied().for_each(visit),
            Self::Big(_) => {}
            small => small.clone().each_value(|value| visit(*value)),
        }
    }

    /// About how much it holds outside the heap's own arrays.
    pub(super) fn outside_bytes(&self) -> usize {
        match self {
            Self::Big(number) => number.bits() as usize / 8 + 16,
            Self::Table(table) => table.bytes(),
            Self::Deque { items, .. } => items.len() * size_of::<Value>(),
            Self::Generator(generator) => size_of_val(&generator.registers[..]),
            Self::Class { attributes, .. } | Self::Instance { attributes, .. } => size_of_val(&attributes[..]),
            _ => 0,
        }
    }
}
