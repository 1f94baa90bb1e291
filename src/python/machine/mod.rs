//! The machine that runs a program. Its frames are on the heap, so it can pause anywhere and recurse deep.
//!
//! Its owner *begins* something, and then calls [`Machine::run`] until that is done. Data goes in and out as the
//! records of `store::record`.

mod arguments;
mod asking;
mod control;
mod doubts;
mod execute;
mod import;
mod reach;
mod replay;
mod unwind;
mod watch;

pub use import::{Import, Module};
pub use reach::Reach;
pub use replay::Replay;

use super::builtins::{iterate, repr};
use super::code::{Code, Program, REGISTERS, Reg, Target};
use super::error::{Cause, Error, Result, Unfit};
use super::value::{Budget, Each, Heap, Object, Recorder, Value};
use crate::store::Datum;
use arguments::Arguments;
use std::sync::Arc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// After about a millisecond of work.
    Paused,
    Done,
}

/// What becomes of a call's result.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Then {
    Store(Reg),
    /// The same, and it goes into a cache. That and the key lie in the two places below the frame.
    Remember(Reg),
    Unpack {
        first: Reg,
        count: u16,
        star: u16,
    },
    /// The frame is the generator in the caller's register `state`. What it yields goes to the body of a loop.
    Loop {
        state: Reg,
        to: Reg,
        body: Target,
    },
    Discard,
    /// It is an exception to raise.
    Raise,
    /// It is the answers with which the instruction is carried out again.
    Retry,
    /// The owner gets it as a record.
    Record,
    /// The owner gets it as JSON.
    Json,
    /// The owner gets a record of each of its members but the first.
    RecordTail,
    /// The owner gets a record of each of its items.
    RecordItems,
    /// The frame is a generator that never stops: the owner gets a record of all that it yields.
    RecordYields,
}

#[derive(Clone, Copy)]
struct Frame {
    code: u32,
    /// The instruction after the one that is running.
    next: u32,
    /// Its registers are `base..top` of the stack.
    base: u32,
    top: u32,
    then: Then,
}

/// A function of the program, as its owner calls it: with one argument.
#[derive(Clone, Copy)]
pub struct Callable {
    slot: u32,
    /// Whether the argument is spread over several parameters.
    pub unpacks: bool,
    pub line: Option<u32>,
}

/// What the owner wants of a call.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    Value,
    /// What it returns, for [`Machine::take_json`].
    Json,
    /// The members of what it returns, but for the first.
    Tail,
    /// All that it yields, or the items of what it returns. `None` has none.
    Items(Each),
}

#[derive(Clone)]
pub struct Machine {
    /// The heap has it too. This one can be read while the heap changes.
    program: Arc<Program>,
    heap: Heap,
    /// It always reaches `REGISTERS` past the base of the last frame.
    stack: Vec<Value>,
    frames: Vec<Frame>,
    /// The statements that have yet to run, the next one last.
    agenda: Vec<u32>,
    /// For each of the outline's parameters.
    settings: Vec<Datum>,
    recorder: Recorder,
    is_frozen: bool,
    /// Whether the last call ended in an attempt to change what is frozen.
    has_met_the_frozen: bool,
    /// The line at which the owner's call returned.
    returned_at: Option<u32>,
    /// The reading of the steps when that call began.
    began_at: i64,
    /// The line of the last exception that was caught.
    caught_at: Option<u32>,
    /// The line of each generator that waits inside a `try` with a `finally`.
    guarded: Vec<Option<u32>>,
    /// The frames that the last error ended. Their registers stay until something else is begun.
    broken_off: Vec<Frame>,
    watch: Option<Box<watch::Watch>>,
}

impl Machine {
    /// A machine that has begun the top level, with a value for each parameter.
    pub fn new(program: &Arc<Program>, settings: Vec<Datum>, budget: Budget) -> Self {
        let mut machine = Self::before_top_level(program, settings, budget);
        machine.agenda.splice(..0, program.outline.statements.iter().rev().map(|statement| statement.code));
        machine
    }

    /// One that has begun only the library.
    fn before_top_level(program: &Arc<Program>, settings: Vec<Datum>, budget: Budget) -> Self {
        Self {
            program: program.clone(),
            heap: Heap::new(program.clone(), budget),
            stack: Vec::new(),
            frames: Vec::new(),
            agenda: program.prologue.iter().copied().rev().collect(),
            settings,
            recorder: Recorder::default(),
            is_frozen: false,
            has_met_the_frozen: false,
            returned_at: None,
            began_at: 0,
            caught_at: None,
            guarded: Vec::new(),
            broken_off: Vec::new(),
            watch: None,
        }
    }

    /// From now on a call can change nothing that outlasts it.
    pub fn freeze(&mut self) {
        if self.heap.bytes() > 1 << 16 {
            self.heap.collect();
        }
        self.heap.freeze();
        self.is_frozen = true;
    }

    pub fn has_met_the_frozen(&self) -> bool {
        self.has_met_the_frozen
    }

    /// A copy in which calls may change what the top level has made, and keep their changes.
    pub fn thawed(&self) -> Self {
        let mut thawed = self.clone();
        thawed.reset();
        thawed.heap.thaw();
        thawed.is_frozen = false;
        thawed
    }

    /// A copy for another thread, with a small budget. None if it is large, or could print.
    pub fn fork(&self) -> Option<Self> {
        let is_small = self.bytes() < Budget::SMALL.bytes / 2;
        let mut fork = (is_small && !self.program.can_print).then(|| self.clone())?;
        fork.heap.budget = Budget::SMALL;
        Some(fork)
    }

    /// Drops whatever was begun before, finished or not.
    #[inline]
    fn reset(&mut self) {
        if self.heap.is_collecting() {
            self.heap.collect();
        }
        self.frames.clear();
        self.agenda.clear();
        self.guarded.clear();
        self.recorder.records.clear();
        self.recorder.numbers.clear();
        self.returned_at = None;
        self.heap.unfilled.clear();
        self.has_met_the_frozen = false;
        self.heap.renew_steps();
        self.began_at = self.heap.steps();
        if self.is_frozen {
            self.heap.cut_back();
        }
    }

    fn global(&self, name: &str) -> Option<(u32, Value)> {
        let slot = self.program.outline.slot(name)?;
        Some((slot, self.heap.globals[slot as usize])).filter(|&(_, value)| value != Value::Unbound)
    }

    pub fn defines(&self, name: &str) -> bool {
        self.global(name).is_some()
    }

    /// The record of a global's value, if it has one.
    pub fn record_of(&mut self, name: &str) -> Result<Option<&[u64]>> {
        let Some((_, value)) = self.global(name) else { return Ok(None) };
        self.recorder.records.clear();
        self.recorder.push(&self.heap, value)?;
        Ok(Some(self.records()))
    }

    /// The same; but of a list or a tuple, a record of each member.
    pub fn records_in(&mut self, name: &str) -> Result<Option<&[u64]>> {
        let Some((_, value)) = self.global(name) else { return Ok(None) };
        self.recorder.records.clear();
        self.heap
            .sequence(value)
            .unwrap_or(&[value])
            .iter()
            .try_for_each(|&member| self.recorder.push(&self.heap, member))?;
        Ok(Some(self.records()))
    }

    /// `None` if the global is no function.
    pub fn callable(&self, name: &str) -> Option<Callable> {
        let (slot, value) =
            self.global(name).filter(|&(_, value)| super::builtins::functions::is_callable(&self.heap, value))?;
        let (unpacks, line) = match self.heap.object(self.uncached(value)) {
            Some(&Object::Function(function)) => {
                let code = self.code(function.code);
                // The library's wrappers, such as `partial`, take `*args` whatever they wrap.
                (code.line.is_some() && arguments::takes_several(&self.heap, code, function), code.line)
            }
            _ => (false, None),
        };
        Some(Callable { slot, unpacks, line })
    }

    /// Those that its argument is spread over, or else the one that gets it.
    pub fn parameters_of(&self, callable: Callable) -> Vec<String> {
        match self.heap.object(self.uncached(self.heap.globals[callable.slot as usize])) {
            Some(&Object::Function(function)) => {
                let signature = &self.code(function.code).signature;
                signature.names[..signature.positional]
                    .iter()
                    .take(if callable.unpacks { usize::MAX } else { 1 })
                    .map(|&name| self.program.name(name).into())
                    .collect()
            }
            _ => Vec::new(),
        }
    }

    /// The owner asks each question once, so a memo of its calls would only take room.
    #[inline]
    fn uncached(&self, function: Value) -> Value {
        if let Some(&Object::Cached { function, .. }) = self.heap.object(function) { function } else { function }
    }

    pub fn begin_call(&mut self, callable: Callable, argument: &[u64], wanted: Wanted) -> Result<()> {
        self.reset();
        let function = self.uncached(self.heap.globals[callable.slot as usize]);
        let argument = self.heap.copy_of_record(argument)?;
        let not_unpacked = |heap: &Heap| {
            Error::new(Cause::Unfit(Unfit::NotUnpacked), repr::brief(heap, argument)).on_line(callable.line)
        };
        let mut arguments = Arguments::default();
        match callable.unpacks {
            true if let Some(items) = self.heap.sequence(argument) => {
                items.iter().for_each(|&item| arguments.placed.push(item))
            }
            true if iterate::is_iterable(&self.heap, argument) => {
                arguments.placed = iterate::items(&mut self.heap, argument)?
            }
            true => return Err(not_unpacked(&self.heap)),
            false => arguments.placed.push(argument),
        }
        let then = match wanted {
            Wanted::Value => Then::Record,
            Wanted::Json => Then::Json,
            Wanted::Tail => Then::RecordTail,
            Wanted::Items(each) => {
                self.recorder.each = each;
                Then::RecordItems
            }
        };
        let begun = match self.heap.unfilled.is_empty().then(|| self.call(function, &mut arguments, then)) {
            Some(begun) if !begun.as_ref().is_err_and(|error| error.question.is_some()) => begun,
            // A special method can only be called on the way from Python code.
            _ => {
                let unfilled = std::mem::take(&mut self.heap.unfilled);
                arguments.placed.insert_from_slice(0, &[self.heap.new_tuple(&unfilled)?, function]);
                self.call(self.fallback("fill_and_call"), &mut arguments, then)
            }
        };
        begun.map_err(|error| match error.cause {
            Cause::Raised(super::value::Type::TypeError) if callable.line.is_some() => not_unpacked(&self.heap),
            _ => error.on_line(callable.line),
        })
    }

    /// Goes on with what was begun.
    pub fn run(&mut self) -> Result<Progress> {
        loop {
            if self.frames.is_empty() {
                let Some(code) = self.agenda.pop() else { return self.check_guarded().map(|()| Progress::Done) };
                self.push_frame(code, Then::Discard)?;
            }
            match self.run_frames() {
                Ok(Progress::Paused) => return Ok(Progress::Paused),
                Ok(Progress::Done) => {}
                Err(error) => self.unwind(error)?,
            }
        }
    }

    /// What the last call gave, one record after another.
    pub fn records(&self) -> &[u64] {
        &self.recorder.records
    }

    pub fn take_json(&mut self) -> serde_json::Value {
        self.recorder.json.take()
    }

    /// The numbers that went with those records: see [`Each`].
    pub fn numbers(&self) -> &[i64] {
        &self.recorder.numbers
    }

    /// For each call that is begun from now on.
    pub fn allow_steps(&mut self, steps: u64) {
        self.heap.budget.steps = steps;
    }

    /// A reading of the count of steps. Within one call, the difference of two is what was spent between them.
    pub fn steps(&self) -> i64 {
        self.heap.steps()
    }

    pub fn steps_of_the_call(&self) -> u64 {
        (self.steps() - self.began_at).max(0) as u64
    }

    pub fn returned_at(&self) -> Option<u32> {
        self.returned_at
    }

    /// The innermost line of the user's own that is running.
    pub fn line(&self) -> Option<u32> {
        self.frames.iter().rev().find_map(|frame| self.place(frame).line).or(self.returned_at)
    }

    /// What has been printed since the last time.
    #[inline]
    pub fn take_printed(&mut self) -> Option<String> {
        // A recording takes it step by step.
        (!self.heap.console.is_empty() && !self.is_watched()).then(|| std::mem::take(&mut self.heap.console))
    }

    pub fn bytes(&self) -> usize {
        self.heap.bytes() + size_of_val(&self.stack[..]) + size_of_val(self.records()) + size_of_val(self.numbers())
    }

    fn code(&self, index: u32) -> &Code {
        &self.program.codes[index as usize]
    }

    fn place(&self, frame: &Frame) -> super::code::Place {
        self.code(frame.code).places[frame.next.saturating_sub(1) as usize]
    }

    /// Pushes a frame whose registers hold nothing, and returns its base.
    #[inline]
    fn push_frame(&mut self, code: u32, then: Then) -> Result<usize> {
        let base = self.frames.last().map_or(0, |frame| frame.top as usize)
            + if matches!(then, Then::Remember(_)) { 2 } else { 0 };
        if self.frames.len() >= self.heap.budget.depth {
            return Err(Error::new(Cause::TooDeep, "The calls are nested too deep here. Does this recursion end?"));
        }
        if self.stack.len() < base + REGISTERS {
            self.check_memory()?;
            self.stack.resize(base + base / 8 + REGISTERS + 64, Value::Unbound);
        }
        let top = base + self.code(code).registers;
        self.stack[base..top].fill(Value::Unbound);
        self.frames.push(Frame { code, next: 0, base: base as u32, top: top as u32, then });
        self.heap.spend(2 + (top - base) / 16)?;
        Ok(base)
    }

    fn check_memory(&self) -> Result<()> {
        let beside_heap = self.bytes() - self.heap.bytes();
        if beside_heap > self.heap.budget.bytes / 2 { Err(self.heap.out_of_memory()) } else { Ok(()) }
    }

    /// Between two slices of work.
    fn rest(&mut self) -> Result<()> {
        let top = self.frames.last().map_or(0, |frame| frame.top as usize);
        if self.heap.collect_if_due(&mut self.stack[..top])? {
            // With no fuel, the next slice comes straight back here.
            return Ok(());
        }
        self.check_memory()?;
        self.heap.reserve_on_page();
        self.heap.refuel()
    }
}
