//! The operators, functions and methods that are written in Rust.
//!
//! None of them can run Python code. One that meets a generator gives up with `Error::deferred`, before it has
//! changed anything, and the machine goes on in `library/fallbacks.py`. Keywords are handled there too.
//! One that meets a special method asks a question: see `value/questions.rs`.

pub mod attributes;
pub mod big;
mod classes;
mod dicts;
mod format;
pub mod functions;
mod interpolate;
pub mod iterate;
mod lists;
mod math;
pub mod numbers;
pub mod operators;
mod primitives;
pub mod repr;
mod sets;
mod sorting;
mod strings;
pub mod subscripts;

use super::error::{Result, raised, unsupported};
use super::value::{Heap, Type, Value};
use std::sync::LazyLock;

type Run = fn(&mut Heap, &[Value]) -> Result<Value>;

/// A name, the fewest and the most arguments (a method's `self` among them), and the work.
type Entry = (&'static str, usize, usize, Run);

const ANY: usize = usize::MAX;
const TAKE_MORE_IN_PYTHON: [&str; 3] = ["property", "str", "type"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Owner {
    Module(&'static str),
    /// A method of each of these types.
    Types(&'static [Type]),
    /// What calling the type of this name does.
    Constructor,
}

pub struct Native {
    pub owner: Owner,
    pub name: &'static str,
    fewest: usize,
    most: usize,
    run: Run,
}

pub static NATIVES: LazyLock<Vec<Native>> = LazyLock::new(|| {
    let groups = [
        (Owner::Module("builtins"), functions::FUNCTIONS),
        (Owner::Module("builtins"), classes::FUNCTIONS),
        (Owner::Module("_machine"), classes::PRIMITIVES),
        (Owner::Module("math"), math::FUNCTIONS),
        (Owner::Module("_machine"), primitives::FUNCTIONS),
        (Owner::Constructor, functions::CONSTRUCTORS),
        (Owner::Constructor, dicts::CONSTRUCTORS),
        (Owner::Types(&[Type::Int]), numbers::INT_METHODS),
        (Owner::Types(&[Type::Float]), numbers::FLOAT_METHODS),
        (Owner::Types(&[Type::Str]), strings::METHODS),
        (Owner::Types(&[Type::List]), lists::LIST_METHODS),
        (Owner::Types(&[Type::Deque]), lists::DEQUE_METHODS),
        (Owner::Types(&[Type::List, Type::Tuple, Type::Range, Type::Deque]), lists::SEARCHES),
        (Owner::Types(&[Type::Set, Type::FrozenSet]), sets::QUESTIONS),
        (Owner::Types(&[Type::Set]), sets::CHANGES),
        (Owner::Types(&[Type::Dict]), dicts::METHODS),
        (Owner::Types(&[Type::OrderedDict]), dicts::ORDERED_METHODS),
    ];
    let natives = |(owner, entries): (Owner, &'static [Entry])| {
        entries.iter().map(move |&(name, fewest, most, run)| Native { owner, name, fewest, most, run })
    };
    groups.into_iter().flat_map(natives).collect()
});

pub fn find(owner: Owner, name: &str) -> Option<u16> {
    NATIVES.iter().position(|native| native.owner == owner && native.name == name).map(|index| index as u16)
}

pub fn constructor(kind: Type) -> Option<u16> {
    static BY_TYPE: LazyLock<Vec<Option<u16>>> =
        LazyLock::new(|| Type::ALL.iter().map(|kind| find(Owner::Constructor, kind.name())).collect());
    BY_TYPE[kind as usize]
}

impl Native {
    #[inline]
    pub fn call(&self, heap: &mut Heap, arguments: &[Value]) -> Result<Value> {
        if !(self.fewest..=self.most).contains(&arguments.len()) {
            let given = arguments.len() - usize::from(matches!(self.owner, Owner::Types(_))).min(arguments.len());
            if self.name == "super" || arguments.len() > self.most && TAKE_MORE_IN_PYTHON.contains(&self.name) {
                return Err(unsupported!("{}() with {given} arguments", self.name));
            }
            return Err(raised!(TypeError, "{}() cannot be called with {given} arguments", self.name));
        }
        (self.run)(heap, arguments)
    }

    /// What its counterpart in `library/fallbacks.py` would be called.
    pub fn fallback_name(&self) -> String {
        match self.owner {
            Owner::Types(types) => format!("{}__{}", types[0].name(), self.name),
            _ => format!("{}_", self.name),
        }
    }
}

/// An argument that is there, and is not `None`.
fn given(arguments: &[Value], place: usize) -> Option<Value> {
    arguments.get(place).copied().filter(|&value| value != Value::None)
}

fn int_or(heap: &Heap, arguments: &[Value], place: usize, default: i64) -> Result<i64> {
    arguments.get(place).map_or(Ok(default), |&value| heap.int(value))
}
