//! What the compiler gives the machine: instructions over numbered registers.

use super::error::Error;
use super::value::{Heap, Id, Object, Type, Value};
use rustc_hash::FxHashMap;
use std::cmp::Ordering;

pub type Reg = u16;
/// A label while compiling, and afterwards the index of an instruction.
pub type Target = u32;
pub type NameId = u32;
/// The place of a global variable.
pub type Slot = u32;

/// How many registers a function can have. A power of two, so that a mask stands in for a bounds check.
pub const REGISTERS: usize = 4096;
/// A part of a slice that is left out.
pub const ABSENT: Reg = Reg::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Add,
    Sub,
    Mul,
    Div,
    FloorDiv,
    Mod,
    Pow,
    Shl,
    Shr,
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unary {
    Minus,
    Plus,
    Invert,
}

/// A comparison as the orderings for which it holds: a bit each for less, equal, greater and unordered. One
/// more tells `!=` from a negated `==`, since a class may give it a method of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test(u8);

impl Test {
    pub const LESS: Self = Self(0b0001);
    pub const EQUAL: Self = Self(0b0010);
    pub const AT_MOST: Self = Self(0b0011);
    pub const GREATER: Self = Self(0b0100);
    pub const AT_LEAST: Self = Self(0b0110);
    pub const DIFFERENT: Self = Self(0b1_1101);

    pub fn is_written_as_different(self) -> bool {
        self.0 >> 4 == 1
    }

    pub fn negated(self) -> Self {
        Self(self.0 ^ 0b1111)
    }

    #[inline(always)]
    pub fn holds(self, order: Option<Ordering>) -> bool {
        self.0 >> order.map_or(3, |order| order as i8 + 1) & 1 == 1
    }

    /// The sign of a comparison that needs an order.
    #[inline]
    pub fn sign(self) -> Option<&'static str> {
        match if self.holds(None) { self.negated() } else { self } {
            Self::LESS => Some("<"),
            Self::AT_MOST => Some("<="),
            Self::GREATER => Some(">"),
            Self::AT_LEAST => Some(">="),
            _ => None,
        }
    }
}

/// `to` is the register that gets the result, and is written last. `first` and `count` name a run of registers.
#[derive(Clone, Copy, Debug)]
pub enum Op {
    Move {
        to: Reg,
        from: Reg,
    },
    Int {
        to: Reg,
        number: i32,
    },
    Constant {
        to: Reg,
        index: u32,
    },
    /// The value that a parameter of the program has been given.
    Setting {
        to: Reg,
        index: u32,
    },
    Global {
        to: Reg,
        slot: Slot,
    },
    SetGlobal {
        slot: Slot,
        from: Reg,
    },
    /// Fails if the variable has no value yet.
    Check {
        variable: Reg,
        name: NameId,
    },
    /// Puts a register's value into a new cell, which it then holds.
    NewCell {
        cell: Reg,
    },
    Cell {
        to: Reg,
        cell: Reg,
        name: NameId,
        is_borrowed: bool,
    },
    SetCell {
        cell: Reg,
        from: Reg,
    },

    Add {
        to: Reg,
        a: Reg,
        b: Reg,
        in_place: bool,
    },
    Sub {
        to: Reg,
        a: Reg,
        b: Reg,
        in_place: bool,
    },
    Mul {
        to: Reg,
        a: Reg,
        b: Reg,
        in_place: bool,
    },
    Binary {
        operator: Operator,
        to: Reg,
        a: Reg,
        b: Reg,
        in_place: bool,
    },
    AddInt {
        to: Reg,
        a: Reg,
        b: i32,
    },
    SubInt {
        to: Reg,
        a: Reg,
        b: i32,
    },
    BinaryInt {
        operator: Operator,
        to: Reg,
        a: Reg,
        b: i32,
    },
    Unary {
        operator: Unary,
        to: Reg,
        from: Reg,
    },
    Not {
        to: Reg,
        from: Reg,
    },
    Compare {
        test: Test,
        to: Reg,
        a: Reg,
        b: Reg,
    },
    Is {
        to: Reg,
        a: Reg,
        b: Reg,
    },
    In {
        to: Reg,
        item: Reg,
        within: Reg,
    },
    Len {
        to: Reg,
        of: Reg,
    },
    /// `min` of two with `LESS`, and `max` with `GREATER`.
    Extreme {
        test: Test,
        to: Reg,
        a: Reg,
        b: Reg,
    },

    Jump {
        target: Target,
    },
    JumpIf {
        truth: bool,
        value: Reg,
        target: Target,
    },
    JumpTest {
        test: Test,
        a: Reg,
        b: Reg,
        target: Target,
    },
    JumpTestInt {
        test: Test,
        a: Reg,
        b: i32,
        target: Target,
    },
    /// Compares with a string of one letter.
    JumpLetter {
        is_equal: bool,
        a: Reg,
        letter: char,
        target: Target,
    },
    /// Starts a loop over the value in `state`, and keeps its progress in the register after that.
    Iterate {
        state: Reg,
    },
    /// Jumps to the loop's body with the next item, or else goes on.
    Next {
        state: Reg,
        to: Reg,
        target: Target,
    },
    /// A short way through `Next` and the `Count` of `enumerate`, whose state follows. It goes on to them if it cannot.
    NextCounted {
        state: Reg,
        to: Reg,
        count_to: Reg,
        target: Target,
    },
    /// The same as `Next` for a range, whose next number and end are in `state` and the register after it.
    Count {
        state: Reg,
        to: Reg,
        step: i16,
        target: Target,
    },
    /// Makes the two bounds of such a range plain integers.
    Bounds {
        state: Reg,
    },

    Tuple {
        to: Reg,
        first: Reg,
        count: u16,
    },
    List {
        to: Reg,
        first: Reg,
        count: u16,
    },
    /// An empty set or dict.
    Table {
        to: Reg,
        is_set: bool,
    },
    Append {
        list: Reg,
        item: Reg,
    },
    /// `star` is the place of the target that takes the rest, or `ABSENT`.
    Unpack {
        from: Reg,
        first: Reg,
        count: u16,
        star: u16,
    },
    Index {
        to: Reg,
        of: Reg,
        index: Reg,
    },
    SetIndex {
        of: Reg,
        index: Reg,
        from: Reg,
    },
    Slice {
        to: Reg,
        of: Reg,
        lower: Reg,
        upper: Reg,
        step: Reg,
    },
    Attribute {
        to: Reg,
        of: Reg,
        name: NameId,
    },
    /// `Unbound` deletes it.
    SetAttribute {
        of: Reg,
        name: NameId,
        from: Reg,
    },

    /// `kept` holds the tuple of its defaults and cells.
    Function {
        to: Reg,
        code: u32,
        kept: Reg,
    },

    /// `first` holds the function, and `count` arguments follow.
    Call {
        to: Reg,
        first: Reg,
        count: u16,
    },
    /// The same, where the constant `names` has the keywords of the last arguments.
    CallNamed {
        to: Reg,
        first: Reg,
        count: u16,
        names: u32,
    },
    /// The function is followed by a list of arguments and a dict of keywords.
    CallSpread {
        to: Reg,
        first: Reg,
    },
    /// `first` holds the receiver, and `count` arguments follow.
    CallMethod {
        to: Reg,
        first: Reg,
        count: u16,
        name: NameId,
    },
    CallNative {
        to: Reg,
        native: u16,
        first: Reg,
        count: u16,
    },
    Return {
        value: Reg,
    },
    Yield {
        value: Reg,
    },
    YieldTuple {
        first: Reg,
        count: u16,
    },
    Raise {
        exception: Reg,
    },
    /// Passes on the exception that was caught last, with the line at which it began.
    RaiseAgain {
        exception: Reg,
    },
    /// Only in a program that is compiled to be watched.
    Note(Note),
    /// Stops with one of the program's refusals.
    Refuse {
        index: u32,
    },
}

/// What a watched function tells of itself.
#[derive(Clone, Copy, Debug)]
pub enum Note {
    Enter,
    /// This line is about to run.
    Line,
    Read {
        of: Reg,
        index: Reg,
    },
    Return {
        value: Reg,
    },
}

/// Where a variable of a watched function is.
#[derive(Clone, Copy)]
pub enum Whereabouts {
    Register(Reg),
    Global(Slot),
}

impl Op {
    pub fn target_mut(&mut self) -> Option<&mut Target> {
        match self {
            Self::Jump { target }
            | Self::JumpIf { target, .. }
            | Self::JumpTest { target, .. }
            | Self::JumpTestInt { target, .. }
            | Self::JumpLetter { target, .. }
            | Self::Next { target, .. }
            | Self::NextCounted { target, .. }
            | Self::Count { target, .. } => Some(target),
            _ => None,
        }
    }
}

/// Where an instruction stands in the source.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// None in the library.
    pub line: Option<u32>,
    pub handler: Option<Handler>,
    /// Whether a `finally` waits for it.
    pub is_guarded: bool,
}

/// Where an exception leads, and the register that gets it.
#[derive(Clone, Copy)]
pub struct Handler {
    pub target: Target,
    pub exception: Reg,
}

/// The registers start with the named parameters, then `*args` and `**kwargs`, then the shared cells.
#[derive(Default)]
pub struct Signature {
    pub names: Vec<NameId>,
    /// How many of them can be given by place, and how many only so.
    pub positional: usize,
    pub positional_only: usize,
    pub has_rest: bool,
    pub has_keywords: bool,
}

/// What an instruction may change in place. It tells what is in doubt where code could not be run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Change {
    /// The very list, set or dict that this variable holds, and that was made for it.
    Global(Slot),
    Local(Reg),
    /// Any list, set or dict that the code can reach.
    Contents,
    /// This attribute, or any, of a class or an instance that it can reach.
    Attribute(Option<NameId>),
    /// Any global, as `exec` can.
    Everything,
}

/// A function, or one statement of a top level.
#[derive(Default)]
pub struct Code {
    pub name: NameId,
    pub line: Option<u32>,
    pub signature: Signature,
    pub is_generator: bool,
    pub is_top_level: bool,
    pub registers: usize,
    pub ops: Vec<Op>,
    pub places: Vec<Place>,
    /// Each with the index of its instruction. The library has none.
    pub changes: Vec<(Target, Change)>,
    /// If it is watched: all that it names, the parameters first.
    pub variables: Vec<(NameId, Whereabouts)>,
}

#[derive(Clone)]
pub enum Constant {
    Plain(Value),
    Big(num_bigint::BigInt),
    Text(String),
    Tuple(Vec<Constant>),
}

impl Constant {
    pub fn made_in(&self, heap: &mut Heap) -> Value {
        match self {
            Self::Plain(value) => *value,
            Self::Big(number) => {
                heap.objects.push(Object::Big(number.clone()));
                Value::Object(Id::new(heap.objects.len() - 1))
            }
            Self::Text(text) => {
                let start = heap.letters.len();
                heap.letters.extend(text.chars());
                heap.str_from(start)
            }
            Self::Tuple(items) => {
                let items: Vec<Value> = items.iter().map(|item| item.made_in(heap)).collect();
                let start = heap.cells.len();
                heap.cells.extend(items);
                heap.tuple_from(start)
            }
        }
    }
}

/// A function that is built in.
#[derive(Clone, Copy)]
pub enum BuiltIn {
    Native(u16),
    /// One that the library has written in Python.
    Global(Slot),
}

/// A file with all of the library that it uses.
#[derive(Default)]
pub struct Program {
    pub(super) codes: Vec<Code>,
    pub(super) constants: Vec<Constant>,
    pub(super) names: Vec<String>,
    pub(super) name_ids: FxHashMap<String, NameId>,
    /// The name of each slot.
    pub(super) globals: Vec<NameId>,
    pub(super) refusals: Vec<Error>,
    pub(super) methods: FxHashMap<(Type, NameId), BuiltIn>,
    /// The functions of `library/fallbacks.py`, by name.
    pub(super) fallbacks: FxHashMap<String, Slot>,
    /// For each native function, the one of those that stands in for it.
    pub(super) counterparts: Vec<Option<Slot>>,
    /// The code that sets the library up. It runs before the file's own statements.
    pub(super) prologue: Vec<u32>,
    /// Whether any class may have an `__eq__` or a `__hash__`.
    pub(super) has_own_equality: bool,
    /// Whether the file mentions `print`.
    pub(super) can_print: bool,
    /// Whether it has an `except` that would catch a `RecursionError`.
    pub(super) catches_recursion: bool,
    /// The names of the file's own variables, in whatever scope.
    pub(super) variables: Vec<String>,
    pub outline: super::outline::Outline,
}

impl Program {
    pub(super) fn name_id(&self, name: &str) -> Option<NameId> {
        self.name_ids.get(name).copied()
    }

    pub(super) fn name(&self, name: NameId) -> &str {
        &self.names[name as usize]
    }
}
