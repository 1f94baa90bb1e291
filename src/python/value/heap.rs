//! All the memory of a running program, and the account of what it spends.
//!
//! New values go on top of four arrays. Whatever lies below the *floor* is frozen, and cannot point above it. So
//! all that a call has made is freed by cutting the arrays back.

use super::{Id, Object, Span, Table, Type, Value};
use crate::python::code::{Program, Slot};
use crate::python::error::{Cause, Error, Result, raised};
use crate::text::prose::grouped;
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::sync::Arc;

/// Steps between two chances to pause: about a millisecond.
const SLICE: i64 = 1 << 16;
/// The console keeps this much of what is printed between two readings.
const CONSOLE_BYTES: usize = 1 << 20;

/// What the top level, or one call, may use.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    /// A step is one turn of a loop, one call, or one item that a built-in function handles.
    pub steps: u64,
    pub bytes: usize,
    /// Calls within calls.
    pub depth: usize,
}

impl Budget {
    /// For a call that can be made again with a whole budget, should it need more.
    pub const SMALL: Self = Self { steps: 10_000_000, bytes: 64 << 20, depth: 10_000 };

    /// The web page has little memory, so there the heap is kept to this many MiB.
    pub fn on_page_within(self, mib: usize) -> Self {
        if cfg!(target_arch = "wasm32") { Self { bytes: mib << 20, ..self } } else { self }
    }

    /// The usual budget, so many times over.
    pub fn times(factor: u32) -> Self {
        // The length of a span has 31 bits.
        let most_bytes = usize::try_from((8u64 << 30) - 8).unwrap_or(usize::MAX / 4);
        Self {
            steps: 300_000_000 * u64::from(factor),
            bytes: (800usize << 20).saturating_mul(factor as usize).min(most_bytes),
            depth: 100_000usize.saturating_mul(factor as usize),
        }
    }
}

/// How far each of the arrays is filled.
#[derive(Clone, Copy, Default)]
pub(super) struct Level {
    pub letters: usize,
    pub cells: usize,
    pub lists: usize,
    pub objects: usize,
    pub outside_bytes: usize,
}

#[derive(Clone)]
pub struct Heap {
    pub program: Arc<Program>,
    pub globals: Vec<Value>,
    pub constants: Vec<Value>,
    /// The letters of all strings, and the items of all tuples.
    pub letters: Vec<char>,
    pub cells: Vec<Value>,
    /// Those past `list_count` are empty, and wait to be used again.
    pub lists: Vec<Vec<Value>>,
    pub(super) list_count: usize,
    pub objects: Vec<Object>,
    /// What lists and objects hold. It only grows between collections.
    pub(super) outside_bytes: usize,
    pub(super) floor: Level,
    /// Whether a frozen memo points above the floor.
    pub must_keep_all: bool,
    /// Whether even a memo or a `defaultdict` refuses to change once it is frozen.
    pub is_sealed: bool,
    /// For each global whose value is unknown, why.
    pub unknown: FxHashMap<Slot, Error>,
    pub(super) collect_at: usize,
    pub(super) collection: Option<Box<super::collect::Collection>>,
    pub budget: Budget,
    /// The steps left until the next chance to pause, and those left after that.
    pub fuel: Cell<i64>,
    reserve_of_steps: i64,
    pub console: String,
    pub instances_made: u64,
    /// Each moves values to other places.
    pub collections: u32,
    pub answers: super::Answers,
    /// A table, a key and a value in turn: what the reading of a record has left for Python to put in.
    pub unfilled: Vec<Value>,
}

impl Heap {
    pub fn new(program: Arc<Program>, budget: Budget) -> Self {
        let mut heap = Self {
            globals: vec![Value::Unbound; program.globals.len()],
            constants: Vec::new(),
            letters: Vec::new(),
            cells: Vec::new(),
            lists: Vec::new(),
            list_count: 0,
            objects: Vec::new(),
            outside_bytes: 0,
            floor: Level::default(),
            must_keep_all: false,
            is_sealed: false,
            unknown: FxHashMap::default(),
            collect_at: super::collect::LEAST_COLLECTED,
            collection: None,
            budget,
            fuel: Cell::new(0),
            reserve_of_steps: 0,
            console: String::new(),
            instances_made: 0,
            collections: 0,
            answers: Default::default(),
            unfilled: Vec::new(),
            program: program.clone(),
        };
        heap.constants = program.constants.iter().map(|constant| constant.made_in(&mut heap)).collect();
        heap.renew_steps();
        heap
    }

    /// Gives the budget's steps afresh. The slice goes on, so that many short calls pause too.
    pub fn renew_steps(&mut self) {
        self.reserve_of_steps = self.budget.steps as i64;
    }

    pub fn steps(&self) -> i64 {
        self.budget.steps as i64 - self.reserve_of_steps - self.fuel.get()
    }

    pub fn refuel(&mut self) -> Result<()> {
        self.reserve_of_steps -= SLICE - self.fuel.replace(SLICE);
        if self.reserve_of_steps < 0 { Err(self.out_of_steps()) } else { Ok(()) }
    }

    #[inline(always)]
    pub fn spend(&self, steps: usize) -> Result<()> {
        self.fuel.set(self.fuel.get() - steps as i64);
        if self.fuel.get() < -self.reserve_of_steps { Err(self.out_of_steps()) } else { Ok(()) }
    }

    #[cold]
    fn out_of_steps(&self) -> Error {
        let steps = match self.budget.steps {
            steps if steps.is_multiple_of(1_000_000) => format!("{} million", steps / 1_000_000),
            steps => grouped(steps),
        };
        Error::new(Cause::Exhausted, format!("It was still running here after {steps} steps. Does this loop end?"))
    }

    #[inline]
    pub fn bytes(&self) -> usize {
        size_of_val(&self.letters[..])
            + size_of_val(&self.cells[..])
            + self.list_count * size_of::<Vec<Value>>()
            + size_of_val(&self.objects[..])
            + self.outside_bytes
    }

    /// In a browser an array grows by being copied, which holds the page up. So one that is getting large takes all
    /// the room that it may ever need. Room costs nothing until it is written to.
    pub fn reserve_on_page(&mut self) {
        fn reserve<T>(array: &mut Vec<T>, most_bytes: usize) {
            if cfg!(target_arch = "wasm32") && size_of_val(&array[..]) > 2 << 20 {
                // If the browser refuses, the array grows as usual.
                let _ = array.try_reserve_exact((most_bytes / size_of::<T>()).saturating_sub(array.len()));
            }
        }
        let most_bytes = self.most_bytes_with_garbage();
        reserve(&mut self.letters, most_bytes);
        reserve(&mut self.cells, most_bytes);
        reserve(&mut self.lists, most_bytes);
        reserve(&mut self.objects, most_bytes);
    }

    #[inline]
    fn most_bytes_with_garbage(&self) -> usize {
        self.budget.bytes / 4 * 5
    }

    /// Pays for making `count` things of a type, and refuses what would not fit.
    #[inline]
    pub fn afford<T>(&self, count: usize) -> Result<()> {
        // Small things wait for the next collection.
        let bytes = count.saturating_mul(size_of::<T>());
        if count > 256 && (bytes > self.budget.bytes || bytes + self.bytes() > self.most_bytes_with_garbage()) {
            return Err(self.out_of_memory());
        }
        self.spend(1 + bytes / 32)
    }

    #[cold]
    pub fn out_of_memory(&self) -> Error {
        let by_whom = if cfg!(target_arch = "wasm32") {
            "the web page allows. The desktop program allows more"
        } else {
            "are allowed"
        };
        Error::new(
            Cause::Exhausted,
            format!("This needs more than the {} MiB of memory that {by_whom}", self.budget.bytes >> 20),
        )
    }

    /// Freezes all that exists now.
    pub fn freeze(&mut self) {
        self.must_keep_all = false;
        self.floor = Level {
            letters: self.letters.len(),
            cells: self.cells.len(),
            lists: self.list_count,
            objects: self.objects.len(),
            outside_bytes: self.outside_bytes,
        };
    }

    /// Lets everything change again.
    pub fn thaw(&mut self) {
        self.floor = Level::default();
    }

    /// Frees all that is not frozen.
    #[inline]
    pub fn cut_back(&mut self) {
        if self.must_keep_all {
            return self.freeze();
        }
        self.letters.truncate(self.floor.letters);
        self.cells.truncate(self.floor.cells);
        self.objects.truncate(self.floor.objects);
        for list in &mut self.lists[self.floor.lists..self.list_count] {
            list.clear();
            list.shrink_to(64);
        }
        self.list_count = self.floor.lists;
        self.outside_bytes = self.floor.outside_bytes;
    }

    pub fn is_frozen(&self, value: Value) -> bool {
        match value {
            Value::List(id) => id.index() < self.floor.lists,
            Value::Object(id) => id.index() < self.floor.objects,
            Value::Str(span) => span.range().end <= self.floor.letters,
            Value::Tuple(span) => span.range().end <= self.floor.cells,
            _ => true,
        }
    }

    pub fn check_unsealed(&self, value: Value) -> Result<()> {
        if self.is_sealed && self.is_frozen(value) { Err(Self::frozen("a memo")) } else { Ok(()) }
    }

    /// Keeps a value alive, and returns its place among the constants.
    pub fn keep(&mut self, value: Value) -> usize {
        self.constants.push(value);
        self.constants.len() - 1
    }

    /// Visits every value that a value holds, in order.
    pub fn each_part(&self, value: Value, mut visit: impl FnMut(Value)) {
        match self.object(value) {
            Some(object) => object.each_part(visit),
            None if let Value::Tuple(span) = value => self.cells[span.extent()].iter().for_each(|&item| visit(item)),
            None => self.sequence(value).unwrap_or_default().iter().for_each(|&item| visit(item)),
        }
    }

    #[cold]
    pub fn frozen(what: &str) -> Error {
        let mend = "Change a copy, or use @cache for a memo";
        Error::new(
            Cause::Frozen,
            format!("This changes {what} that outlasts the call, and such values are frozen. {mend}"),
        )
    }

    pub fn print(&mut self, text: &str) {
        let room = CONSOLE_BYTES.saturating_sub(self.console.len());
        self.console.push_str(&text[..text.floor_char_boundary(room)]);
    }

    pub fn new_str(&mut self, text: &str) -> Result<Value> {
        self.afford::<char>(text.len())?;
        let start = self.letters.len();
        self.letters.extend(text.chars());
        Ok(self.str_from(start))
    }

    /// The letters that have been pushed since there were `start`.
    #[inline]
    pub fn str_from(&self, start: usize) -> Value {
        Value::Str(Span::new(start, self.letters.len() - start))
    }

    #[inline]
    pub fn new_tuple(&mut self, items: &[Value]) -> Result<Value> {
        self.afford::<Value>(items.len())?;
        let start = self.cells.len();
        self.cells.extend(items.iter().copied());
        Ok(self.tuple_from(start))
    }

    #[inline]
    pub fn tuple_from(&self, start: usize) -> Value {
        Value::Tuple(Span::new(start, self.cells.len() - start))
    }

    /// A list of `count` items, which `fill` puts in.
    #[inline]
    pub fn list_with(&mut self, count: usize, fill: impl FnOnce(&Self, &mut Vec<Value>)) -> Result<Value> {
        self.afford::<Value>(count)?;
        if self.list_count == self.lists.len() {
            self.lists.push(Vec::new());
        }
        let id = Id::new(self.list_count);
        if count > 0 {
            let mut items = std::mem::take(&mut self.lists[id.index()]);
            items.reserve_exact(count);
            fill(self, &mut items);
            self.lists[id.index()] = items;
        }
        self.list_count += 1;
        self.outside_bytes += (count + 2) * size_of::<Value>();
        Ok(Value::List(id))
    }

    #[inline]
    pub fn new_list(&mut self, items: &[Value]) -> Result<Value> {
        self.list_with(items.len(), |_, list| list.extend(items.iter().copied()))
    }

    pub fn new_object(&mut self, object: Object) -> Result<Value> {
        self.grow::<u8>(object.outside_bytes())?;
        self.objects.push(object);
        Ok(Value::Object(Id::new(self.objects.len() - 1)))
    }

    /// Pays for `count` more things in a list or an object.
    #[inline]
    pub fn grow<T>(&mut self, count: usize) -> Result<()> {
        self.afford::<T>(count)?;
        self.outside_bytes += count * size_of::<T>();
        Ok(())
    }

    #[inline(always)]
    pub fn text(&self, span: Span) -> &[char] {
        &self.letters[span.range()]
    }

    pub fn string(&self, span: Span) -> String {
        self.text(span).iter().collect()
    }

    /// The items of a tuple or a list.
    #[inline(always)]
    pub fn sequence(&self, value: Value) -> Option<&[Value]> {
        match value {
            Value::Tuple(span) => Some(&self.cells[span.range()]),
            Value::List(id) => Some(&self.lists[id.index()]),
            _ => None,
        }
    }

    /// A list that is about to change, and to gain `added` items.
    #[inline]
    pub fn list_mut(&mut self, list: Value, added: usize) -> Result<&mut Vec<Value>> {
        let Value::List(id) = list else { return Err(self.wrong_type("a list", list)) };
        if id.index() < self.floor.lists {
            return Err(Self::frozen("a list"));
        }
        self.grow::<Value>(added)?;
        Ok(&mut self.lists[id.index()])
    }

    /// For a list that is still being made, and so is not frozen. The loop around it pays for the memory.
    #[inline(always)]
    pub fn push_on_new_list(&mut self, list: Id, item: Value) {
        self.outside_bytes += size_of::<Value>();
        self.lists[list.index()].push(item);
    }

    #[inline]
    pub fn object(&self, value: Value) -> Option<&Object> {
        if let Value::Object(id) = value { Some(&self.objects[id.index()]) } else { None }
    }

    /// An object that is about to change.
    #[inline]
    pub fn object_mut(&mut self, value: Value) -> Result<&mut Object> {
        match value {
            Value::Object(id) if id.index() >= self.floor.objects => Ok(&mut self.objects[id.index()]),
            Value::Object(id) if matches!(self.objects[id.index()], Object::Cell(_)) => Err(Self::frozen("a variable")),
            Value::Object(id) if matches!(self.objects[id.index()], Object::Generator(_)) => Err(Error::new(
                Cause::Frozen,
                "This goes through an iterator that outlasts the call, and would use it up. \
                 Make a list of it where it is made: list(map(…))",
            )),
            Value::Object(_) => Err(Self::frozen(&format!("a value of type {}", self.type_name(value)))),
            _ => Err(self.wrong_type("an object", value)),
        }
    }

    #[inline]
    pub fn table(&self, value: Value) -> Option<&Table> {
        if let Some(Object::Table(table)) = self.object(value) { Some(table) } else { None }
    }

    #[inline]
    pub fn type_of(&self, value: Value) -> Type {
        match value {
            Value::Unbound | Value::None => Type::NoneType,
            Value::False | Value::True => Type::Bool,
            Value::Ellipsis | Value::Hint => Type::Object,
            Value::Int(_) => Type::Int,
            Value::Float(_) => Type::Float,
            Value::Str(_) => Type::Str,
            Value::Tuple(_) => Type::Tuple,
            Value::List(_) => Type::List,
            Value::Native(_) => Type::Function,
            Value::Type(_) => Type::Class,
            Value::Object(id) => match &self.objects[id.index()] {
                Object::Table(table) => table.kind,
                Object::View { kind, .. } | Object::Exception { class: kind, .. } => *kind,
                Object::Deque { .. } => Type::Deque,
                Object::Big(_) => Type::Int,
                Object::Range(_) => Type::Range,
                Object::Function(_) | Object::Bound { .. } | Object::Cached { .. } => Type::Function,
                Object::Generator(_) => Type::Generator,
                Object::Class { .. } => Type::Class,
                Object::Cell(_) | Object::Method { .. } | Object::Instance { .. } | Object::Super { .. } => {
                    Type::Object
                }
            },
        }
    }

    pub fn type_name(&self, value: Value) -> String {
        self.class_of(value).map_or_else(|| self.type_of(value).name().into(), |class| self.class_name(class))
    }

    #[cold]
    pub fn wrong_type(&self, wanted: &str, value: Value) -> Error {
        raised!(TypeError, "must be {wanted}, not {}", self.type_name(value))
    }

    #[inline]
    pub fn int(&self, value: Value) -> Result<i64> {
        value.whole().map_or_else(|| self.other_int(value), Ok)
    }

    #[cold]
    fn other_int(&self, value: Value) -> Result<i64> {
        self.plain(value)
            .whole()
            .ok_or_else(|| if self.is_big(value) { Error::overflow() } else { self.no_integer(value) })
    }

    pub fn no_integer(&self, value: Value) -> Error {
        raised!(TypeError, "'{}' object cannot be interpreted as an integer", self.type_name(value))
    }

    pub fn real(&self, value: Value) -> Result<f64> {
        match self.object(value) {
            Some(Object::Big(number)) => crate::python::builtins::big::real(number),
            _ => self.plain(value).real().ok_or_else(|| self.wrong_type("real number", value)),
        }
    }

    #[inline]
    pub fn span(&self, value: Value) -> Result<Span> {
        if let Value::Str(span) = self.plain(value) { Ok(span) } else { Err(self.wrong_type("str", value)) }
    }

    #[inline(always)]
    pub fn length(&self, value: Value) -> Option<u64> {
        match value {
            Value::Str(span) | Value::Tuple(span) => Some(span.len() as u64),
            Value::List(id) => Some(self.lists[id.index()].len() as u64),
            _ => self.length_of_object(value),
        }
    }

    fn length_of_object(&self, value: Value) -> Option<u64> {
        match self.object(value)? {
            Object::Table(table) => Some(table.len() as u64),
            Object::View { of, .. } => self.length_of_object(*of),
            Object::Deque { items, .. } => Some(items.len() as u64),
            Object::Range(range) => Some(range.len()),
            Object::Class { .. } | Object::Instance { .. } => self.length(self.items_of_own(value)?),
            _ => None,
        }
    }

    #[inline(always)]
    pub fn is_true(&self, value: Value) -> bool {
        match value {
            Value::True => true,
            Value::False | Value::None => false,
            Value::Int(number) => number != 0,
            Value::Float(number) => number.get() != 0.0,
            Value::Object(_) => self.is_object_true(value),
            _ => self.length(value) != Some(0),
        }
    }

    fn is_object_true(&self, value: Value) -> bool {
        match self.object(value) {
            Some(Object::Class { .. }) => true,
            Some(Object::Instance { .. }) => self.plain(value) == value || self.is_true(self.plain(value)),
            _ => self.length_of_object(value) != Some(0),
        }
    }
}
