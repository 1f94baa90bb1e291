//! Runs a file as a puzzle site imports it, and calls the solution in it.
//!
//! Every statement of the top level is run. One that cannot be is passed over, and `doubts` takes away what it could
//! have touched. So it matters just where the solution comes to read that.

use super::arguments::Arguments;
use super::doubts::{self, Doubts, Trail, Unrun};
use super::{Frame, Machine, Progress, Then};
use crate::python::builtins::functions::is_callable;
use crate::python::code::{NameId, Program, Slot};
use crate::python::error::{Cause, Error, Result, unsupported};
use crate::python::value::{Budget, Object, Value};
use crate::store::Datum;
use rustc_hash::FxHashMap;
use std::sync::Arc;

const CLASS: &str = "Solution";

/// Where the solution is.
#[derive(Clone, Copy)]
struct Entry {
    /// The place of its name among those that are wanted, and whether it is spelt otherwise.
    rank: (bool, usize),
    /// The global that holds the function or its class.
    slot: Slot,
    method: Option<NameId>,
}

/// A top level that is being run.
pub struct Import {
    machine: Machine,
    wanted: Vec<String>,
    /// The statement after the one that is running.
    next: usize,
    doubts: Doubts,
    /// The statements that stopped halfway through the solution, and so are not begun again; each with its error.
    left_out: FxHashMap<usize, Error>,
    /// A class that had the solution and has since lost its name, as a place among the constants.
    earlier_class: Option<usize>,
    raised: Option<Error>,
    /// Whether the running statement has been looked at for taking long.
    was_weighed: bool,
}

/// A top level that has run.
#[derive(Clone)]
pub struct Module {
    machine: Machine,
    /// A place among the constants.
    holder: usize,
    method: Option<NameId>,
    /// Which of the wanted names it has.
    pub which: usize,
    /// The line of the function, or of its class.
    pub line: Option<u32>,
    /// The first exception of a statement that comes after the solution, and does not touch it.
    pub raised: Option<Error>,
}

/// What a call returned.
pub struct Answer {
    pub is_true: bool,
    /// If it is a boolean, a string or a whole number, even as a float.
    pub value: Datum,
    /// Its `repr`.
    pub text: String,
}

fn plain(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}

fn new_machine(program: &Arc<Program>, budget: Budget) -> Machine {
    let settings = program.outline.parameters.iter().map(|parameter| parameter.value.clone()).collect();
    Machine::before_top_level(program, settings, budget)
}

impl Import {
    /// The solution has one of the `wanted` names; failing that, one in another letter case or with underscores.
    pub fn new(program: &Arc<Program>, wanted: &[&str], budget: Budget) -> Self {
        Self {
            machine: new_machine(program, budget),
            wanted: wanted.iter().map(|&name| name.into()).collect(),
            next: 0,
            doubts: Doubts::default(),
            left_out: FxHashMap::default(),
            earlier_class: None,
            raised: None,
            was_weighed: false,
        }
    }

    pub fn line(&self) -> Option<u32> {
        self.machine.line()
    }

    pub fn take_printed(&mut self) -> Option<String> {
        self.machine.take_printed()
    }

    fn rank_of(&self, name: &str) -> Option<(bool, usize)> {
        let exact = self.wanted.iter().position(|wanted| wanted == name);
        let place = exact.or_else(|| self.wanted.iter().position(|wanted| plain(wanted) == plain(name)))?;
        Some((exact.is_none(), place))
    }

    fn method_in(&self, class: Value) -> Option<Entry> {
        let heap = &self.machine.heap;
        let slot = self.machine.program.outline.slot(CLASS)?;
        let entry = |&(name, _): &(NameId, Value)| {
            Some(Entry { rank: self.rank_of(self.machine.program.name(name))?, slot, method: Some(name) })
        };
        let attributes = heap.lineage(class).iter().flat_map(|&base| heap.attributes_of(base).iter().rev());
        attributes.filter_map(entry).min_by_key(|entry| entry.rank)
    }

    fn doubt_of(&self, slot: Slot) -> Option<&Error> {
        let heap = &self.machine.heap;
        if heap.globals[slot as usize] == Value::Unbound { heap.unknown.get(&slot) } else { None }
    }

    /// As things stand. A function that is in doubt counts.
    fn entry(&self) -> Option<Entry> {
        let Machine { program, heap, .. } = &self.machine;
        let bare = program.outline.slots.iter().filter_map(|(name, &slot)| {
            let is_there = is_callable(heap, heap.globals[slot as usize]) || self.doubt_of(slot).is_some();
            if is_there { Some(Entry { rank: self.rank_of(name)?, slot, method: None }) } else { None }
        });
        let method = self.machine.global(CLASS).and_then(|(_, class)| self.method_in(class));
        method.into_iter().chain(bare).min_by_key(|entry| (entry.rank, entry.method.is_none(), entry.slot))
    }

    fn trail_of(&self, entry: Entry) -> Trail<'_> {
        let heap = &self.machine.heap;
        Trail::of_call(heap, &self.doubts, heap.globals[entry.slot as usize], entry.method)
    }

    /// A slice of the work. It fails only if Python too would fail before it had the solution.
    pub fn run(&mut self) -> Result<Progress> {
        match self.machine.run() {
            Ok(Progress::Paused) => self.weigh(),
            Ok(Progress::Done) => return Ok(self.begin_next()),
            Err(error) if self.next == 0 => return Err(error),
            Err(error) => self.pass_over(error)?,
        }
        Ok(Progress::Paused)
    }

    fn begin_next(&mut self) -> Progress {
        if let Some((_, class)) = self.machine.global(CLASS)
            && self.method_in(class).is_some()
        {
            let kept = *self.earlier_class.get_or_insert_with(|| self.machine.heap.keep(class));
            self.machine.heap.constants[kept] = class;
        }
        let place = self.next;
        let Some(code) = self.machine.program.outline.statements.get(place).map(|statement| statement.code) else {
            return Progress::Done;
        };
        self.next += 1;
        self.was_weighed = false;
        self.machine.reset();
        match self.left_out.get(&place).cloned() {
            Some(error) => self.doubt(&Unrun::Statement(place), error),
            None => self.machine.agenda.push(code),
        }
        Progress::Paused
    }

    fn is_in_solution(&self, frames: &[Frame]) -> bool {
        let Some(trail) = self.entry().map(|entry| self.trail_of(entry)) else { return false };
        frames.iter().any(|frame| trail.codes.contains(&frame.code) && self.machine.code(frame.code).line.is_some())
    }

    /// Leaves out a test of the solution that takes long, and that touches nothing of it.
    fn weigh(&mut self) {
        let heap = &self.machine.heap;
        if self.was_weighed || self.next == 0 || heap.is_collecting() || heap.steps() < heap.budget.steps as i64 / 10 {
            return;
        }
        self.was_weighed = true;
        let Some(entry) = self.entry() else { return };
        let solution = self.trail_of(entry);
        let (slots, _) = self.machine.doubted(&Unrun::Statement(self.next - 1), &self.doubts, Some(&solution));
        let is_harmless = slots.is_disjoint(&solution.slots) && !slots.contains(&entry.slot);
        if is_harmless && self.is_in_solution(&self.machine.frames) {
            self.start_again_without_it(unsupported!("so long a test").on_line(self.machine.line()));
        }
    }

    fn start_again_without_it(&mut self, error: Error) {
        self.left_out.insert(self.next - 1, error);
        self.machine = new_machine(&self.machine.program, self.machine.heap.budget);
        self.next = 0;
        self.doubts.clear();
        self.earlier_class = None;
    }

    fn pass_over(&mut self, error: Error) -> Result<()> {
        let class = self.machine.program.outline.slot(CLASS);
        let has_solution = self.entry().is_some() || class.is_some_and(|class| self.doubt_of(class).is_some());
        if matches!(error.cause, Cause::Raised(_)) && !has_solution && self.earlier_class.is_none() {
            return Err(error);
        }
        let frames = &self.machine.broken_off;
        let is_spent =
            matches!(error.cause, Cause::Exhausted | Cause::TooDeep) || self.machine.check_guarded().is_err();
        // It may have left a memo half made, or the memory full.
        if is_spent || frames.is_empty() || self.is_in_solution(frames) {
            self.start_again_without_it(error);
        } else {
            self.doubt(&Unrun::RestOf(self.next - 1), error);
            self.machine.broken_off.clear();
        }
        Ok(())
    }

    fn doubt(&mut self, unrun: &Unrun, error: Error) {
        let solution = self.entry().map(|entry| self.trail_of(entry));
        let (slots, changed) = self.machine.doubted(unrun, &self.doubts, solution.as_ref());
        let heap = &self.machine.heap;
        if self.earlier_class.is_some_and(|kept| doubts::holds_any(heap, heap.constants[kept], &changed)) {
            self.earlier_class = None;
        }
        self.machine.put_in_doubt(slots, unrun, &error, &mut self.doubts);
        if matches!(error.cause, Cause::Raised(_)) {
            self.raised.get_or_insert(error);
        }
    }

    /// A class of the functions that were copied without theirs, if this is one of them.
    fn class_round(&mut self, slot: Slot) -> Result<Option<Value>> {
        let machine = &self.machine;
        let takes_self = |slot: Slot| match machine.heap.object(machine.uncached(machine.heap.globals[slot as usize])) {
            Some(Object::Function(function)) => machine
                .code(function.code)
                .signature
                .names
                .first()
                .is_some_and(|&name| machine.program.name(name) == "self"),
            _ => false,
        };
        if !takes_self(slot) {
            return Ok(None);
        }
        let methods = machine.program.outline.slots.values().filter(|&&slot| takes_self(slot));
        let attributes: Vec<_> = methods
            .map(|&slot| (machine.program.globals[slot as usize], machine.heap.globals[slot as usize]))
            .collect();
        let heap = &mut self.machine.heap;
        let name = heap.new_str(CLASS)?;
        let class = heap.new_class(name, &[], true)?;
        attributes.into_iter().try_for_each(|(name, method)| heap.put(class, name, method))?;
        Ok(Some(class))
    }

    /// Once it has run. `None` if it has no solution.
    pub fn finish(mut self) -> Result<Option<Module>> {
        let program = self.machine.program.clone();
        if let Some(class) = program.outline.slot(CLASS) {
            if let Some(cause) = self.doubt_of(class) {
                return Err(cause.clone());
            }
            // A file may hold the solutions to many puzzles, each in a class of this name.
            if let (None, Some(kept)) = (self.entry(), self.earlier_class) {
                self.machine.heap.globals[class as usize] = self.machine.heap.constants[kept];
            }
        }
        let Some(Entry { rank, slot, method }) = self.entry() else { return Ok(None) };
        if let Some(cause) = self.doubt_of(slot) {
            return Err(cause.clone());
        }
        self.machine.reset();
        let name = program.globals[slot as usize];
        let (holder, method) = match self.class_round(slot)? {
            Some(class) => (class, Some(name)),
            None => (self.machine.heap.globals[slot as usize], method),
        };
        let holder = self.machine.heap.keep(holder);
        let line = program.outline.line_of(program.name(name));
        Ok(Some(Module { machine: self.machine, holder, method, which: rank.1, line, raised: self.raised }))
    }
}

impl Module {
    /// To run the call with.
    pub fn machine(&mut self) -> &mut Machine {
        &mut self.machine
    }

    /// A method is called on a new instance.
    pub fn begin_call(&mut self, given: &[Datum]) -> Result<()> {
        let machine = &mut self.machine;
        machine.reset();
        let method = self.method.map_or(Value::None, |name| Value::Int(name.into()));
        let mut arguments = Arguments::of(&[machine.heap.constants[self.holder], method]);
        for datum in given {
            arguments.placed.push(machine.heap.copy_of_datum(datum)?);
        }
        machine.call(machine.fallback("ask"), &mut arguments, Then::Record)
    }

    /// Of the call that has just ended.
    pub fn answer(&self) -> Answer {
        let Datum::Group(_, told) = Datum::of(self.machine.records()) else { unreachable!("`ask` returns a tuple") };
        Answer { is_true: told[0] == Datum::Bool(true), value: told[1].clone(), text: told[2].as_text() }
    }

    /// Whether the call that has just gone too deep was ready for a `RecursionError`, which only Python raises.
    pub fn would_have_caught_it(&self) -> bool {
        let machine = &self.machine;
        machine.program.catches_recursion
            && machine.broken_off.iter().any(|frame| machine.place(frame).handler.is_some())
    }
}
