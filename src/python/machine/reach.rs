//! All that some functions can reach: their code, the globals that it loads, and whatever those hold.

use super::Machine;
use crate::python::code::{Op, Slot};
use crate::python::value::{Heap, Object, Resumption, Value};
use rustc_hash::{FxHashMap, FxHashSet};
use std::hash::{Hash, Hasher};

/// A whole description of that, with which values are one and the same. Two runs of one program whose functions have
/// equal reaches get equal results from them.
#[derive(Default, PartialEq, Eq)]
pub struct Reach(Vec<u8>);

impl Reach {
    pub(super) fn bytes(&self) -> usize {
        self.0.len()
    }
}

/// It keeps every byte, so that equal means equal.
impl Hasher for Reach {
    fn write(&mut self, bytes: &[u8]) {
        self.0.extend_from_slice(bytes);
    }

    fn finish(&self) -> u64 {
        self.0.len() as u64
    }
}

#[derive(Clone, Copy)]
enum Mark {
    False,
    True,
    SmallInt,
    Plain,
    Text,
    Seen,
    New,
    End,
    Global,
}

pub(super) struct Walk<'a> {
    heap: &'a Heap,
    /// The globals whose values are left out; or none, if code is not followed at all.
    withheld: Option<&'a FxHashSet<Slot>>,
    pub reach: Reach,
    /// The globals that the code can load or assign, and those that it can assign.
    pub slots: FxHashSet<Slot>,
    pub assigned: FxHashSet<Slot>,
    /// Each value is named by the order in which it was met.
    numbers: FxHashMap<Value, usize>,
    codes: FxHashSet<u32>,
    waiting: Vec<Value>,
    waiting_codes: Vec<u32>,
}

impl<'a> Walk<'a> {
    pub fn new(heap: &'a Heap, withheld: &'a FxHashSet<Slot>) -> Self {
        Self { withheld: Some(withheld), ..Self::through_data(heap) }
    }

    pub fn through_data(heap: &'a Heap) -> Self {
        Self {
            heap,
            withheld: None,
            reach: Reach::default(),
            slots: FxHashSet::default(),
            assigned: FxHashSet::default(),
            numbers: FxHashMap::default(),
            codes: FxHashSet::default(),
            waiting: Vec::new(),
            waiting_codes: Vec::new(),
        }
    }

    fn write(&mut self, mark: Mark, detail: impl Hash) {
        (mark as u8, detail).hash(&mut self.reach);
    }

    pub fn add_value(&mut self, value: Value) {
        match value {
            Value::False => self.write(Mark::False, ()),
            Value::True => self.write(Mark::True, ()),
            Value::Int(number) if let Ok(small) = i32::try_from(number) => self.write(Mark::SmallInt, small),
            Value::Str(span) if span.len() <= 1 => self.write(Mark::Text, self.heap.text(span)),
            Value::Str(_) | Value::Tuple(_) | Value::List(_) | Value::Object(_) => match self.numbers.get(&value) {
                Some(&number) => self.write(Mark::Seen, number),
                None => {
                    self.write(Mark::New, ());
                    self.numbers.insert(value, self.numbers.len());
                    self.waiting.push(value);
                }
            },
            plain => self.write(Mark::Plain, plain),
        }
    }

    pub fn add_code(&mut self, code: u32) {
        if self.withheld.is_some() && self.codes.insert(code) {
            self.waiting_codes.push(code);
        }
    }

    pub fn add_global(&mut self, slot: Slot) {
        if self.slots.insert(slot) && self.withheld.is_some_and(|withheld| !withheld.contains(&slot)) {
            self.write(Mark::Global, slot);
            self.add_value(self.heap.globals[slot as usize]);
        }
    }

    /// Goes on to all that can be reached from what was added.
    pub fn finish(mut self) -> Self {
        loop {
            if let Some(value) = self.waiting.pop() {
                self.open(value);
            } else if let Some(code) = self.waiting_codes.pop() {
                self.read(code);
            } else {
                return self;
            }
        }
    }

    fn read(&mut self, code: u32) {
        for &op in &self.heap.program.codes[code as usize].ops {
            match op {
                Op::Global { slot, .. } => self.add_global(slot),
                Op::SetGlobal { slot, .. } => {
                    self.assigned.insert(slot);
                    self.add_global(slot);
                }
                Op::Function { code, .. } => self.add_code(code),
                _ => {}
            }
        }
    }

    fn open(&mut self, value: Value) {
        let heap = self.heap;
        heap.type_of(value).hash(&mut self.reach);
        match (value, heap.object(value)) {
            (Value::Str(span), _) => heap.text(span).hash(&mut self.reach),
            (_, Some(object)) => self.describe(object),
            _ => {}
        }
        heap.each_part(value, |part| self.add_value(part));
        self.write(Mark::End, ());
    }

    /// What an object has beside its type and the values that it holds.
    fn describe(&mut self, object: &Object) {
        let reach = &mut self.reach;
        std::mem::discriminant(object).hash(reach);
        match object {
            Object::Deque { most, .. } | Object::Cached { most, .. } => most.hash(reach),
            Object::Big(number) => number.hash(reach),
            Object::Range(range) => (range.start, range.stop, range.step).hash(reach),
            Object::Method { binding, .. } => (*binding as u8).hash(reach),
            Object::Class { attributes, .. } | Object::Instance { attributes, .. } => {
                attributes.iter().map(|&(name, _)| name).collect::<Vec<_>>().hash(reach)
            }
            Object::Function(function) => {
                (function.code, function.name, function.is_abstract).hash(reach);
                self.add_code(function.code);
            }
            Object::Generator(generator) => {
                let next = if let Resumption::At(next) = generator.resumption { Some(next) } else { None };
                (generator.code, next).hash(reach);
                self.add_code(generator.code);
            }
            Object::Table(_) | Object::View { .. } | Object::Cell(_) => {}
            Object::Bound { .. } | Object::Super { .. } | Object::Exception { .. } => {}
        }
    }
}

impl Machine {
    pub(super) fn walk_from<'a>(&'a self, names: &[&str], withheld: &'a FxHashSet<Slot>) -> Walk<'a> {
        let mut walk = Walk::new(&self.heap, withheld);
        names.iter().filter_map(|name| self.program.outline.slot(name)).for_each(|slot| walk.add_global(slot));
        walk.finish()
    }

    /// That of these globals.
    pub fn reach_of(&self, names: &[&str]) -> Reach {
        self.walk_from(names, &FxHashSet::default()).reach
    }
}
