//! Values, and the memory that they live in.

mod classes;
mod collect;
mod compare;
mod hash;
mod heap;
mod json;
mod made;
mod object;
mod questions;
mod records;
mod table;
mod types;

pub use compare::Depth;
pub use heap::{Budget, Heap};
pub use object::{Binding, Function, Generator, Object, Range, Resumption};
pub use questions::{Answers, Question};
pub use records::{Each, Recorder};
pub use table::Table;
pub use types::Type;

/// Every payload is one word, so that the compiler moves a value in two registers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// What a variable holds before it is assigned. No program ever sees it.
    Unbound,
    None,
    False,
    True,
    Ellipsis,
    /// A type hint such as `List[int]`, which does nothing.
    Hint,
    Int(i64),
    Float(Float),
    Str(Span),
    Tuple(Span),
    List(Id),
    Object(Id),
    /// A function written in Rust.
    Native(Id),
    Type(Type),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Float(u64);

impl Float {
    pub fn get(self) -> f64 {
        f64::from_bits(self.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Id(u64);

impl Id {
    #[inline(always)]
    pub fn new(index: usize) -> Self {
        Self(index as u64)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

/// A stretch of the heap's letters or cells. Slices share what they are cut from.
///
/// A named tuple is a tuple whose span has a flag, and whose class is in the cell before its first. So all that works
/// on tuples works on it, and what is made from it is plain.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Span(u64);

impl Span {
    pub const EMPTY: Self = Self(0);
    const HAS_CLASS: u32 = 1 << 31;

    #[inline(always)]
    pub fn new(start: usize, length: usize) -> Self {
        Self((start as u64) << 32 | length as u64)
    }

    #[inline(always)]
    pub fn start(self) -> usize {
        (self.0 >> 32) as usize
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        (self.0 as u32 & !Self::HAS_CLASS) as usize
    }

    #[inline(always)]
    pub fn has_class(self) -> bool {
        self.0 as u32 & Self::HAS_CLASS != 0
    }

    pub fn with_class(self, has_class: bool) -> Self {
        Self(Self::new(self.start(), self.len()).0 | u64::from(if has_class { Self::HAS_CLASS } else { 0 }))
    }

    /// Its cells, and that of its class.
    pub fn extent(self) -> std::ops::Range<usize> {
        self.start() - usize::from(self.has_class())..self.start() + self.len()
    }

    #[inline(always)]
    pub fn range(self) -> std::ops::Range<usize> {
        self.start()..self.start() + self.len()
    }

    #[inline(always)]
    pub fn part(self, offset: usize, length: usize) -> Self {
        Self::new(self.start() + offset, length)
    }
}

impl Value {
    /// An integer, or a boolean as one.
    #[inline(always)]
    pub fn whole(self) -> Option<i64> {
        match self {
            Self::Int(number) => Some(number),
            Self::True => Some(1),
            Self::False => Some(0),
            _ => None,
        }
    }

    /// Whether it may hold other values.
    pub fn is_compound(self) -> bool {
        matches!(self, Self::Tuple(_) | Self::List(_) | Self::Object(_))
    }

    /// Any number.
    pub fn real(self) -> Option<f64> {
        if let Self::Float(number) = self { Some(number.get()) } else { self.whole().map(|number| number as f64) }
    }
}

impl From<bool> for Value {
    #[inline(always)]
    fn from(truth: bool) -> Self {
        if truth { Self::True } else { Self::False }
    }
}

impl From<f64> for Value {
    fn from(number: f64) -> Self {
        Self::Float(Float(number.to_bits()))
    }
}

impl From<usize> for Value {
    fn from(count: usize) -> Self {
        Self::Int(count as i64)
    }
}
