//! What is in doubt once some code of the top level could not be run: the globals that it could have assigned, and
//! those that hold anything that it could have changed. They lose their values, so that reading one stops the program.

use super::{Frame, Machine};
use crate::python::code::{Change, Code, NameId, Op, Slot, Target};
use crate::python::error::{Cause, Error};
use crate::python::special::Special;
use crate::python::value::{Heap, Object, Type, Value};
use rustc_hash::{FxHashMap, FxHashSet};

/// What a global that is in doubt may hold: what it held, or what this code can make or reach.
#[derive(Clone)]
pub(super) struct Doubt {
    codes: Vec<u32>,
    /// A place among the constants.
    earlier_value: usize,
}

pub(super) type Doubts = FxHashMap<Slot, Doubt>;

/// The code that was not run.
pub(super) enum Unrun {
    /// The whole of the statement at this place.
    Statement(usize),
    /// What was left of it when it was broken off.
    RestOf(usize),
}

/// What some code can come to. Unlike a `Reach`, it takes only the attributes that the code names.
pub(super) struct Trail<'a> {
    heap: &'a Heap,
    doubts: &'a Doubts,
    /// The functions that it does not enter.
    closed: Option<&'a FxHashSet<u32>>,
    pub codes: FxHashSet<u32>,
    pub slots: FxHashSet<Slot>,
    names: FxHashSet<NameId>,
    values: FxHashSet<Value>,
    assigned: FxHashSet<Slot>,
    changes: Vec<Change>,
    sets_cells: bool,
    waiting: Vec<Value>,
    waiting_codes: Vec<u32>,
    waiting_slots: Vec<Slot>,
    /// The values of attributes whose names have not been met.
    unnamed: FxHashMap<NameId, Vec<Value>>,
}

/// Whether each instruction can still run once the one at `first` has.
fn still_to_run(code: &Code, first: usize) -> Vec<bool> {
    let mut is_ahead = vec![false; code.ops.len()];
    let mut waiting = vec![first, first + 1];
    while let Some(place) = waiting.pop() {
        if place >= code.ops.len() || std::mem::replace(&mut is_ahead[place], true) {
            continue;
        }
        let mut op = code.ops[place];
        let handler = code.places[place].handler.map(|handler| handler.target);
        waiting.extend(op.target_mut().copied().into_iter().chain(handler).map(|target| target as usize));
        if !matches!(op, Op::Jump { .. } | Op::Return { .. } | Op::Raise { .. } | Op::RaiseAgain { .. }) {
            waiting.push(place + 1);
        }
    }
    is_ahead
}

impl<'a> Trail<'a> {
    fn new(heap: &'a Heap, doubts: &'a Doubts, closed: Option<&'a FxHashSet<u32>>) -> Self {
        Self {
            heap,
            doubts,
            closed,
            codes: FxHashSet::default(),
            slots: FxHashSet::default(),
            names: Special::ALL.iter().map(|special| special.id()).collect(),
            values: FxHashSet::default(),
            assigned: FxHashSet::default(),
            changes: Vec::new(),
            sets_cells: false,
            waiting: Vec::new(),
            waiting_codes: Vec::new(),
            waiting_slots: Vec::new(),
            unnamed: FxHashMap::default(),
        }
    }

    /// That of a call of this function, or of this method of this class.
    pub fn of_call(heap: &'a Heap, doubts: &'a Doubts, holder: Value, method: Option<NameId>) -> Self {
        let mut trail = Self::new(heap, doubts, None);
        trail.names.extend(method);
        trail.add_value(holder);
        trail.finish()
    }

    fn code(&self, code: u32) -> &'a Code {
        &self.heap.program.codes[code as usize]
    }

    fn add_value(&mut self, value: Value) {
        if value.is_compound() && self.values.insert(value) {
            self.waiting.push(value);
        }
    }

    fn add_code(&mut self, code: u32) {
        let is_closed = self.closed.is_some_and(|closed| closed.contains(&code));
        if !is_closed && self.codes.insert(code) {
            self.waiting_codes.push(code);
        }
    }

    /// Follows what an instruction reads.
    fn add_sources(&mut self, op: Op) {
        match op {
            Op::Global { slot, .. } if self.slots.insert(slot) => self.waiting_slots.push(slot),
            Op::Function { code, .. } => self.add_code(code),
            Op::Attribute { name, .. } | Op::CallMethod { name, .. } if self.names.insert(name) => {
                self.unnamed.remove(&name).into_iter().flatten().for_each(|value| self.add_value(value))
            }
            _ => {}
        }
    }

    fn add_ops(&mut self, code: &Code, can_run: impl Fn(usize) -> bool, runs_its_functions: bool) {
        for (_, &op) in code.ops.iter().enumerate().filter(|&(place, _)| can_run(place)) {
            match op {
                Op::SetGlobal { slot, .. } => self.assigned.extend([slot]),
                Op::SetCell { .. } => self.sets_cells = true,
                Op::Function { .. } if !runs_its_functions => {}
                _ => self.add_sources(op),
            }
        }
        let noted = code.changes.iter().filter(|&&(place, _): &&(Target, Change)| can_run(place as usize));
        self.changes.extend(noted.map(|&(_, change)| change));
    }

    fn open_global(&mut self, slot: Slot) {
        let (heap, doubts) = (self.heap, self.doubts);
        match heap.globals[slot as usize] {
            Value::Unbound if let Some(doubt) = doubts.get(&slot) => {
                self.add_value(heap.constants[doubt.earlier_value]);
                for &code in &doubt.codes {
                    self.code(code).ops.iter().for_each(|&op| self.add_sources(op));
                }
            }
            value => self.add_value(value),
        }
    }

    fn open(&mut self, value: Value) {
        let heap = self.heap;
        match heap.object(value) {
            Some(Object::Class { name: other, attributes } | Object::Instance { class: other, attributes, .. }) => {
                self.add_value(*other);
                for &(name, value) in attributes {
                    if self.names.contains(&name) {
                        self.add_value(value);
                    } else {
                        self.unnamed.entry(name).or_default().push(value);
                    }
                }
                return;
            }
            Some(&Object::Cached { function, .. }) => return self.add_value(function),
            Some(Object::Function(function)) if self.closed.is_some_and(|closed| closed.contains(&function.code)) => {
                return;
            }
            Some(Object::Function(function)) => self.add_code(function.code),
            Some(Object::Generator(generator)) => self.add_code(generator.code),
            // Such as `push = table.append`.
            Some(Object::Bound { function: Value::Native(_), .. }) => self.changes.push(Change::Contents),
            _ => {}
        }
        heap.each_part(value, |part| self.add_value(part));
    }

    fn finish(mut self) -> Self {
        loop {
            if let Some(value) = self.waiting.pop() {
                self.open(value);
            } else if let Some(slot) = self.waiting_slots.pop() {
                self.open_global(slot);
            } else if let Some(code) = self.waiting_codes.pop() {
                self.add_ops(self.code(code), |_| true, true);
            } else {
                return self;
            }
        }
    }

    /// The values that its code could change. Of attributes, only those that the solution names count.
    fn changed(&self, solution: Option<&Trail<'_>>) -> FxHashSet<Value> {
        let counts = |name: NameId| solution.is_none_or(|solution| solution.names.contains(&name));
        let changes_attributes =
            self.changes.iter().any(|&change| matches!(change, Change::Attribute(name) if name.is_none_or(counts)));
        let changes_contents = self.changes.contains(&Change::Contents);
        let may_change = |&value: &Value| match self.heap.object(value) {
            Some(Object::Generator(_)) => true,
            Some(Object::Cell(_)) => self.sets_cells,
            Some(Object::Class { .. } | Object::Instance { .. }) => changes_attributes,
            _ => changes_contents && is_container(self.heap, value),
        };
        let held = self.changes.iter().filter_map(|&change| {
            let Change::Global(slot) = change else { return None };
            Some(self.heap.globals[slot as usize])
        });
        let held = held.filter(|&value| is_container(self.heap, value));
        self.values.iter().copied().filter(may_change).chain(held).collect()
    }
}

fn is_container(heap: &Heap, value: Value) -> bool {
    let kind = heap.type_of(value);
    matches!(kind, Type::List | Type::Set | Type::Deque) || kind.is_a(Type::Dict)
}

/// Whether the value is one of these, or holds one at any depth.
pub(super) fn holds_any(heap: &Heap, value: Value, sought: &FxHashSet<Value>) -> bool {
    let mut seen = FxHashSet::default();
    let mut waiting = vec![value];
    while let Some(value) = waiting.pop() {
        if sought.contains(&value) {
            return true;
        }
        heap.each_part(value, |part| {
            if part.is_compound() && seen.insert(part) {
                waiting.push(part);
            }
        });
    }
    false
}

impl Machine {
    fn codes_of(&self, unrun: &Unrun) -> Vec<u32> {
        match *unrun {
            Unrun::Statement(place) => vec![self.program.outline.statements[place].code],
            Unrun::RestOf(_) => self.broken_off.iter().map(|frame| frame.code).collect(),
        }
    }

    /// Follows what is left of a frame, and returns the values that its variables would have changed.
    fn follow_rest(&self, frame: Frame, trail: &mut Trail<'_>, runs_its_functions: bool) -> Vec<Value> {
        let code = self.code(frame.code);
        let is_ahead = still_to_run(code, frame.next.saturating_sub(1) as usize);
        let noted_before = trail.changes.len();
        trail.add_ops(code, |place| is_ahead[place], runs_its_functions);
        let registers = &self.stack[frame.base as usize..frame.top as usize];
        let own = trail.changes[noted_before..].iter().filter_map(|&change| {
            let Change::Local(register) = change else { return None };
            Some(registers[usize::from(register)])
        });
        let own = own.filter(|&value| is_container(&self.heap, value)).collect();
        // A register still holds the function that was called, of which only the rest counts.
        registers.iter().filter(|&&value| !self.was_running(value)).for_each(|&value| trail.add_value(value));
        own
    }

    fn was_running(&self, callee: Value) -> bool {
        let function = match self.heap.object(callee) {
            Some(&Object::Bound { function, .. }) => function,
            _ => callee,
        };
        let Some(Object::Function(function)) = self.heap.object(self.uncached(function)) else { return false };
        self.broken_off.iter().any(|frame| frame.code == function.code)
    }

    /// The globals that are in doubt, and the values that may have changed. To call the solution, or any function that
    /// it calls, is taken to do it no harm.
    pub(super) fn doubted(
        &self,
        unrun: &Unrun,
        doubts: &Doubts,
        solution: Option<&Trail<'_>>,
    ) -> (FxHashSet<Slot>, FxHashSet<Value>) {
        let (Unrun::Statement(place) | Unrun::RestOf(place)) = *unrun;
        let statement = &self.program.outline.statements[place];
        let mut trail = Trail::new(&self.heap, doubts, solution.map(|solution| &solution.codes));
        let mut changed = FxHashSet::default();
        match unrun {
            Unrun::Statement(_) => trail.add_ops(self.code(statement.code), |_| true, !statement.is_definition),
            Unrun::RestOf(_) => {
                for &frame in &self.broken_off {
                    let only_defines = frame.code == statement.code && statement.is_definition;
                    changed.extend(self.follow_rest(frame, &mut trail, !only_defines));
                }
            }
        }
        let trail = trail.finish();
        changed.extend(trail.changed(solution));
        let may_assign_any = trail.changes.contains(&Change::Everything);
        let is_doubted = |slot: &Slot| {
            let holds_changed =
                || !changed.is_empty() && holds_any(&self.heap, self.heap.globals[*slot as usize], &changed);
            may_assign_any || trail.assigned.contains(slot) || holds_changed()
        };
        (self.program.outline.slots.values().copied().filter(is_doubted).collect(), changed)
    }

    /// Takes the values of these globals away.
    pub(super) fn put_in_doubt(&mut self, slots: FxHashSet<Slot>, unrun: &Unrun, cause: &Error, doubts: &mut Doubts) {
        // No `except` may catch it, and it is no fault of the call that meets it.
        let cause = Error::new(Cause::Unsupported, cause.to_string()).on_line(cause.line);
        let mut codes = self.codes_of(unrun);
        codes.sort_unstable();
        codes.dedup();
        for slot in slots {
            let value = std::mem::replace(&mut self.heap.globals[slot as usize], Value::Unbound);
            match doubts.get_mut(&slot) {
                Some(earlier) if value == Value::Unbound => earlier.codes.extend(&codes),
                _ => {
                    doubts.insert(slot, Doubt { codes: codes.clone(), earlier_value: self.heap.keep(value) });
                    self.heap.unknown.insert(slot, cause.clone());
                }
            }
        }
    }
}
