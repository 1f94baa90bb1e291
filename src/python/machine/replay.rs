//! A top level at many values of some parameters, without running all of it for each.
//!
//! The statements are taken in order. One that cannot reach a *varying* global, with the values as they are when its
//! turn comes, runs once. Any other is put off, and what it can assign varies too. Those that were put off then run for
//! each set of values, and see each global as it was in their own place. The heap is sealed by then, so one that would
//! change what was made once fails, and the owner runs the whole top level instead.

use super::reach::{Reach, Walk};
use super::{Machine, Progress};
use crate::python::code::{Op, Program, Slot};
use crate::python::error::{Result, unsupported};
use crate::python::value::{Budget, Value};
use crate::store::Datum;
use rustc_hash::FxHashSet;
use std::ops::Range;
use std::sync::Arc;

/// Past so many bytes of description, looking costs more than it saves.
const MOST_DESCRIBED: usize = 1 << 28;

struct PutOff {
    code: u32,
    /// The globals that it can reach, each with the constant that keeps its value.
    given: Vec<(Slot, usize)>,
    /// The constants that had been kept by then, and what they held.
    kept: Range<usize>,
    held: Reach,
}

pub struct Replay {
    machine: Machine,
    /// Places among the parameters.
    varied: Vec<usize>,
    varying: FxHashSet<Slot>,
    put_off: Vec<PutOff>,
    /// The next statement: of the file while preparing, and then of those that were put off.
    next: usize,
    described: usize,
}

impl Replay {
    /// `result` is the global that is wanted. [`Self::prepare`] comes next.
    pub fn new(program: &Arc<Program>, settings: Vec<Datum>, varied: Vec<usize>, result: &str, budget: Budget) -> Self {
        Self {
            machine: Machine::before_top_level(program, settings, budget),
            varied,
            varying: program.outline.slot(result).into_iter().collect(),
            put_off: Vec::new(),
            next: 0,
            described: 0,
        }
    }

    /// A slice of the work that is done once.
    pub fn prepare(&mut self) -> Result<Progress> {
        if self.machine.run()? == Progress::Paused {
            return Ok(Progress::Paused);
        }
        let Some(statement) = self.machine.program.outline.statements.get(self.next) else { return Ok(Progress::Done) };
        let code = statement.code;
        self.next += 1;
        if self.varies(code) {
            self.put_off(code);
        } else {
            self.machine.agenda.push(code);
        }
        if self.described > MOST_DESCRIBED {
            Err(unsupported!("so long a top level in parts"))
        } else {
            Ok(Progress::Paused)
        }
    }

    fn varies(&mut self, code: u32) -> bool {
        let is_varied = |op: &Op| matches!(*op, Op::Setting { index, .. } if self.varied.contains(&(index as usize)));
        let mut walk = Walk::new(&self.machine.heap, &self.varying);
        walk.add_code(code);
        let walk = walk.finish();
        self.described += walk.reach.bytes();
        self.machine.code(code).ops.iter().any(is_varied) || !walk.slots.is_disjoint(&self.varying)
    }

    fn put_off(&mut self, code: u32) {
        let heap = &self.machine.heap;
        let first_kept = self.put_off.first().map_or(heap.constants.len(), |first| first.kept.start);
        // A varying global may hold anything that an earlier one of these statements could reach.
        let mut walk = Walk::new(heap, &self.varying);
        self.put_off.iter().map(|earlier| earlier.code).chain([code]).for_each(|code| walk.add_code(code));
        heap.constants[first_kept..].iter().for_each(|&value| walk.add_value(value));
        let Walk { slots, assigned, reach, .. } = walk.finish();

        let heap = &mut self.machine.heap;
        let steady = slots.difference(&self.varying);
        let given = steady.map(|&slot| (slot, heap.keep(heap.globals[slot as usize]))).collect();
        let kept = first_kept..heap.constants.len();
        let held = self.held_by(kept.clone());
        self.described += reach.bytes() + held.bytes();
        self.varying.extend(assigned);
        self.put_off.push(PutOff { code, given, kept, held });
    }

    fn held_by(&self, kept: Range<usize>) -> Reach {
        let mut walk = Walk::through_data(&self.machine.heap);
        self.machine.heap.constants[kept].iter().for_each(|&value| walk.add_value(value));
        walk.finish().reach
    }

    /// Ends the preparing, and gives what these globals reach at any values. `None` if that may vary, or if something
    /// that was put off would no longer find what it would have found in its place.
    pub fn seal(&mut self, names: &[&str]) -> Option<Reach> {
        let walk = self.machine.walk_from(names, &self.varying);
        let is_steady = walk.slots.is_disjoint(&self.varying);
        let reach = walk.reach;
        if !is_steady || self.put_off.iter().any(|statement| statement.held != self.held_by(statement.kept.clone())) {
            return None;
        }
        self.put_off.iter_mut().for_each(|statement| statement.held = Reach::default());
        self.machine.take_printed();
        self.machine.heap.freeze();
        self.machine.heap.is_sealed = true;
        Some(reach)
    }

    /// Begins what was put off, with a value for each varied parameter.
    pub fn begin(&mut self, values: impl Iterator<Item = Datum>) {
        let machine = &mut self.machine;
        machine.reset();
        self.varying.iter().for_each(|&slot| machine.heap.globals[slot as usize] = Value::Unbound);
        machine.heap.cut_back();
        self.varied.iter().zip(values).for_each(|(&place, value)| machine.settings[place] = value);
        self.next = 0;
    }

    pub fn run(&mut self) -> Result<Progress> {
        while self.machine.run()? == Progress::Done {
            let Some(statement) = self.put_off.get(self.next) else { return Ok(Progress::Done) };
            let heap = &mut self.machine.heap;
            statement.given.iter().for_each(|&(slot, kept)| heap.globals[slot as usize] = heap.constants[kept]);
            self.machine.agenda.push(statement.code);
            self.next += 1;
        }
        Ok(Progress::Paused)
    }

    /// To read the result from.
    pub fn machine(&mut self) -> &mut Machine {
        &mut self.machine
    }
}
