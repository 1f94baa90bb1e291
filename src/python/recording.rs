//! What a watched call did, line by line. The state at any step is a look-up, the same forwards and backwards.

use crate::store::Datum;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Recording {
    pub steps: Vec<Step>,
    /// In the order in which they began.
    pub calls: Vec<Call>,
    pub tables: Vec<Table>,
    /// Whether it had more to do.
    pub is_cut: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    Enter,
    /// The line is about to run.
    Line,
    Return,
    /// A cache answers the call.
    Hit,
}

/// A table, and a cell of it.
pub type CellId = (u32, u32);

#[derive(Clone)]
pub struct Step {
    pub event: Event,
    pub call: u32,
    pub line: u32,
    /// Each name with its value, before the line runs.
    pub variables: Vec<(Arc<str>, String)>,
    /// Those that the function can see.
    pub tables: Vec<u32>,
    /// What the line then reads and prints.
    pub reads: Vec<CellId>,
    pub printed: String,
}

/// A variable as a call finds it.
#[derive(Clone)]
pub struct Given {
    pub name: Arc<str>,
    pub is_parameter: bool,
    pub text: String,
    /// If it is small and plain.
    pub datum: Option<Datum>,
    /// What a list or a set is when the call returns, if that is something else.
    pub left_as: Option<Datum>,
}

#[derive(Clone)]
pub struct Call {
    pub caller: Option<u32>,
    pub depth: u32,
    pub function: Arc<str>,
    pub given: Vec<Given>,
    /// Its text, and its value if that is plain. None if it has raised an exception, or was cut.
    pub result: Option<(String, Option<Datum>)>,
    /// Its first and its last.
    pub steps: [u32; 2],
    /// If it only passed on what a memo had: the cell, and the call that had put it there.
    pub recalled: Option<(CellId, u32)>,
}

/// A list, a set or a dict, with any lists or dicts in it as rows.
#[derive(Clone)]
pub struct Table {
    pub name: String,
    pub cells: Vec<Cell>,
    pub first_step: u32,
    /// Whether it changes once it has been seen.
    pub is_filled: bool,
}

#[derive(Clone)]
pub struct Cell {
    /// Empty in a table of one row.
    pub row: String,
    pub column: String,
    /// Each value with the step from which it is there. None while the key is absent.
    pub values: Vec<(u32, Option<String>)>,
}

impl Cell {
    /// With the step since which it has been there.
    pub fn at(&self, step: usize) -> Option<(u32, &str)> {
        let (since, value) = self.values[..self.values.partition_point(|(since, _)| *since as usize <= step)].last()?;
        Some((*since, value.as_deref()?))
    }
}

impl Call {
    pub fn given(&self, name: &str) -> Option<&Given> {
        self.given.iter().find(|given| *given.name == *name)
    }

    /// "go(5, (1, 2))".
    pub fn written(&self) -> String {
        let arguments = self.given.iter().filter(|given| given.is_parameter).map(|given| given.text.as_str());
        format!("{}({})", self.function, arguments.collect::<Vec<_>>().join(", "))
    }
}

impl Recording {
    pub fn call(&self, index: u32) -> &Call {
        &self.calls[index as usize]
    }

    /// The call, and then each that waits for it.
    pub fn callers_from(&self, call: u32) -> impl Iterator<Item = u32> {
        std::iter::successors(Some(call), |&call| self.call(call).caller)
    }

    /// "memo[3]".
    pub fn name_of(&self, (table, cell): CellId) -> String {
        let table = &self.tables[table as usize];
        let Cell { row, column, .. } = &table.cells[cell as usize];
        format!("{}[{row}{}{column}]", table.name, if row.is_empty() { "" } else { ", " })
    }
}
