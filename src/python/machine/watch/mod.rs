//! Makes a recording from the notes of a program that was compiled to be watched.

mod tables;

use super::arguments::{self, Arguments};
use super::{Frame, Machine};
use crate::python::builtins::functions::is_callable;
use crate::python::builtins::repr::glimpse;
use crate::python::code::{Code, Note, Whereabouts};
use crate::python::error::Result;
use crate::python::recording::{Call, CellId, Event, Given, Recording, Step};
use crate::python::special::Special;
use crate::python::value::{Heap, Object, Recorder, Value};
use crate::store::Datum;
use std::sync::Arc;
use tables::{Tables, is_table};

/// A longer list is named by its length, and a much longer one is not kept as a call found it.
const MOST_ITEMS_SHOWN: u64 = 24;
const MOST_ITEMS_KEPT: u64 = 64;

#[derive(Clone)]
pub struct Watch {
    recording: Recording,
    tables: Tables,
    /// The calls that run, each with how many frames there were when it began.
    open: Vec<(u32, usize)>,
    /// The memos of `@cache`, which no variable holds.
    caches: Vec<(String, Value)>,
    most_steps: usize,
    collections: u32,
}

struct Variable {
    name: Arc<str>,
    is_parameter: bool,
    value: Value,
}

/// The data that a function can see. `self` stands for its attributes.
fn variables_of(heap: &Heap, code: &Code, registers: &[Value]) -> Vec<Variable> {
    let mut all = Vec::new();
    for (place, &(name, whereabouts)) in code.variables.iter().enumerate() {
        let held = match whereabouts {
            Whereabouts::Register(register) => registers[usize::from(register)],
            Whereabouts::Global(slot) => heap.globals[slot as usize],
        };
        let value = if let Some(&Object::Cell(inner)) = heap.object(held) { inner } else { held };
        match (heap.program.name(name), heap.class_of(value)) {
            ("self", Some(class)) => {
                let shared = heap.attributes_of(class).iter().filter(|&&(name, _)| heap.own(value, name).is_none());
                let attributes = heap
                    .attributes_of(value)
                    .iter()
                    .chain(shared)
                    .filter(|&&(name, _)| name as usize >= Special::ALL.len());
                all.extend(attributes.map(|&(name, value)| Variable {
                    name: format!("self.{}", heap.program.name(name)).into(),
                    is_parameter: false,
                    value,
                }));
            }
            (name, _) => {
                all.push(Variable { name: name.into(), is_parameter: place < code.signature.names.len(), value })
            }
        }
    }
    let is_code = |value: Value| is_callable(heap, value) || matches!(heap.object(value), Some(Object::Method { .. }));
    all.retain(|variable| variable.value != Value::Unbound && !is_code(variable.value));
    all
}

fn text_of(heap: &Heap, value: Value) -> String {
    match heap.length(value) {
        Some(length) if length > MOST_ITEMS_SHOWN && value.is_compound() => {
            format!("<{} of {length}>", heap.type_name(value))
        }
        _ => glimpse(heap, value, 100),
    }
}

fn datum_of(heap: &Heap, value: Value) -> Option<Datum> {
    let is_flat = || heap.sequence(value).is_none_or(|items| !items.iter().any(|item| item.is_compound()));
    let is_dict = heap.table(value).is_some_and(|table| !table.kind.is_set());
    let mut recorder = Recorder::default();
    let is_plain =
        heap.length(value) <= Some(MOST_ITEMS_KEPT) && !is_dict && is_flat() && recorder.push(heap, value).is_ok();
    is_plain.then(|| Datum::of(&recorder.records))
}

impl Watch {
    pub fn pin(&mut self, heap: &Heap, function: Value, memo: Value) {
        if let Some(Object::Function(function)) = heap.object(function)
            && self.caches.iter().all(|&(_, known)| known != memo)
        {
            self.caches.push((format!("cache of {}", heap.program.name(function.name)), memo));
        }
    }

    /// Gives what has been printed to the line that did it, and returns whether the recording goes on.
    fn catch_up(&mut self, heap: &mut Heap) -> bool {
        let recording = &mut self.recording;
        if let (Some(last), false) = (recording.steps.last_mut(), recording.is_cut) {
            last.printed += &crate::text::prose::shortened(&heap.console, 2_000);
            heap.console.clear();
        }
        recording.is_cut |= recording.steps.len() >= self.most_steps || heap.collections != self.collections;
        !recording.is_cut
    }

    /// Those that began with more frames have been ended by an exception.
    fn close_beyond(&mut self, frames: usize) {
        while let Some((call, _)) = self.open.pop_if(|&mut (_, began_with)| began_with > frames) {
            self.recording.calls[call as usize].steps[1] = self.recording.steps.len() as u32 - 1;
        }
    }

    fn begin_call(&mut self, heap: &Heap, code: &Code, variables: &[Variable]) -> u32 {
        let given = |Variable { name, is_parameter, value }: &Variable| Given {
            name: name.clone(),
            is_parameter: *is_parameter,
            text: text_of(heap, *value),
            datum: datum_of(heap, *value),
            left_as: None,
        };
        self.recording.calls.push(Call {
            caller: self.open.last().map(|&(call, _)| call),
            depth: self.open.len() as u32,
            function: heap.program.name(code.name).into(),
            given: variables.iter().map(given).collect(),
            result: None,
            steps: [self.recording.steps.len() as u32, u32::MAX],
            recalled: None,
        });
        self.recording.calls.len() as u32 - 1
    }

    fn add_step(&mut self, heap: &Heap, (event, call, line): (Event, u32, u32), variables: &[Variable]) {
        let step = self.recording.steps.len() as u32;
        let own = variables.iter().filter(|own| is_table(heap, own.value)).map(|own| (&*own.name, own.value));
        let held = own.chain(self.caches.iter().map(|(name, memo)| (name.as_str(), *memo)));
        let mut tables: Vec<u32> = held.map(|(name, holder)| self.tables.follow(heap, name, holder, step)).collect();
        tables.sort_unstable();
        tables.dedup();
        let variables = variables.iter().map(|own| (own.name.clone(), text_of(heap, own.value))).collect();
        self.recording.steps.push(Step {
            event,
            call,
            line,
            variables,
            tables,
            reads: Vec::new(),
            printed: String::new(),
        });
        heap.fuel.set(heap.fuel.get() - 100);
    }

    /// The call that had put a cell's value there.
    fn writer_of(&self, (table, cell): CellId) -> Option<u32> {
        let table = &self.tables.tables[table as usize];
        let &(since, _) = table.cells[cell as usize].values.last().filter(|(since, _)| *since > table.first_step)?;
        let [before, noticed] = [since - 1, since].map(|step| &self.recording.steps[step as usize]);
        match noticed.event {
            // A cache is filled once the call has ended.
            _ if self.caches.iter().any(|(name, _)| *name == table.name) => Some(before.call),
            Event::Enter | Event::Hit => self.recording.call(noticed.call).caller,
            Event::Line | Event::Return => Some(noticed.call),
        }
    }

    fn end_call(&mut self, heap: &Heap, call: u32, result: Value, variables: &[Variable]) {
        let text = glimpse(heap, result, 16);
        let is_leaf = call as usize + 1 == self.recording.calls.len();
        let own_steps = &self.recording.steps[self.recording.call(call).steps[0] as usize..];
        let holds_it = |&(table, cell): &CellId| {
            let value = self.tables.tables[table as usize].cells[cell as usize].values.last();
            value.is_some_and(|(_, value)| value.as_ref() == Some(&text))
        };
        // The line that returns, or the one that tests what it has fetched.
        let read = own_steps
            .iter()
            .rev()
            .take(if is_leaf { 4 } else { 0 })
            .flat_map(|step| &step.reads)
            .copied()
            .filter(holds_it);
        let is_same_function =
            |writer: u32| writer != call && self.recording.call(writer).function == self.recording.call(call).function;
        let has_stored = |writer: u32| self.recording.call(writer).result.as_ref().is_some_and(|(own, _)| *own == text);
        let recalled = read
            .filter_map(|cell| Some((cell, self.writer_of(cell)?)))
            .find(|&(_, writer)| is_same_function(writer) && has_stored(writer));
        let last = self.recording.steps.len() as u32 - 1;
        let call = &mut self.recording.calls[call as usize];
        (call.steps[1], call.recalled, call.result) = (last, recalled, Some((text, datum_of(heap, result))));
        for given in call.given.iter_mut().filter(|given| given.datum.is_some()) {
            let now =
                variables.iter().find(|own| own.name == given.name && (!own.is_parameter || is_table(heap, own.value)));
            given.left_as =
                now.and_then(|own| datum_of(heap, own.value)).filter(|now| Some(now) != given.datum.as_ref());
        }
    }
}

impl Machine {
    /// Records the calls that are begun from now on.
    pub fn watch(&mut self, most_steps: usize) {
        self.heap.postpone_collection();
        self.heap.console.clear();
        let (recording, tables) = Default::default();
        self.watch = Some(Box::new(Watch {
            recording,
            tables,
            open: Vec::new(),
            caches: Vec::new(),
            most_steps,
            collections: self.heap.collections,
        }));
    }

    pub fn take_recording(&mut self) -> Recording {
        let Some(mut watch) = self.watch.take() else { return Recording::default() };
        watch.catch_up(&mut self.heap);
        watch.close_beyond(0);
        Recording { tables: watch.tables.tables, ..watch.recording }
    }

    pub(super) fn is_watched(&self) -> bool {
        self.watch.as_ref().is_some_and(|watch| !watch.recording.is_cut)
    }

    pub(super) fn take_note(&mut self, frame: Frame, note: Note) {
        let (line, frames) = (self.place(&frame).line.unwrap_or_default(), self.frames.len());
        let is_making =
            || self.frames.iter().any(|frame| self.program.codes[frame.code as usize].name == Special::Init.id());
        let Some(watch) = self.watch.as_mut().filter(|watch| !watch.recording.is_cut) else { return };
        if !watch.catch_up(&mut self.heap) {
            return;
        }
        let (heap, code) = (&self.heap, &self.program.codes[frame.code as usize]);
        let registers = &self.stack[frame.base as usize..frame.top as usize];
        if let Note::Read { of, index } = note {
            if let Some(step) = watch.recording.steps.last_mut() {
                step.reads.extend(watch.tables.cell_read(
                    heap,
                    &step.tables,
                    registers[usize::from(of)],
                    registers[usize::from(index)],
                ));
            }
            return;
        }
        let variables = variables_of(heap, code, registers);
        watch.close_beyond(frames - usize::from(matches!(note, Note::Enter)));
        // The making of the instance is no part of the call that is watched.
        if matches!(note, Note::Enter) && (!watch.open.is_empty() || watch.recording.calls.is_empty() && !is_making()) {
            let call = watch.begin_call(heap, code, &variables);
            watch.open.push((call, frames));
        }
        let Some(&(call, _)) = watch.open.last() else { return };
        match note {
            Note::Return { value } => {
                watch.add_step(heap, (Event::Return, call, line), &variables);
                watch.end_call(heap, call, registers[usize::from(value)], &variables);
                watch.open.pop();
            }
            Note::Enter => watch.add_step(heap, (Event::Enter, call, line), &variables),
            _ => watch.add_step(heap, (Event::Line, call, line), &variables),
        }
    }

    /// A call that the cache answers, so that its function never runs.
    pub(super) fn note_hit(
        &mut self,
        function: Value,
        given: &Arguments,
        (memo, key): (Value, Value),
        result: Value,
    ) -> Result<()> {
        let Some(&Object::Function(function)) = self.heap.object(function) else { return Ok(()) };
        let (line, code) = (self.line().unwrap_or_default(), &self.program.codes[function.code as usize]);
        let mut registers = vec![Value::Unbound; code.registers];
        arguments::bind(&mut self.heap, code, function, given, &mut registers)?;
        let Some(watch) = self.watch.as_mut() else { return Ok(()) };
        if watch.catch_up(&mut self.heap) && !code.is_generator && !watch.open.is_empty() {
            let variables = variables_of(&self.heap, code, &registers);
            let call = watch.begin_call(&self.heap, code, &variables);
            watch.add_step(&self.heap, (Event::Hit, call, line), &variables);
            let step = watch.recording.steps.last_mut().expect("it was just added");
            step.reads.extend(watch.tables.cell_read(&self.heap, &step.tables, memo, key));
            watch.end_call(&self.heap, call, result, &[]);
        }
        Ok(())
    }
}
