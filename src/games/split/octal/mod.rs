//! Games whose moves an octal code describes: their Grundy values, their period, and their winning moves.

mod census;
mod fill;
mod growing;
mod guy_smith;
mod marks;
mod scan;
mod sieve;
pub mod solvers;
mod wins;

use crate::game::{HeapTable, HeapValues, Heaps, MoveName, Stop};
use crate::text::{Code, Leaves};
use crate::work::{Job, Work};
use std::sync::Arc;

/// How many heaps are worked on together.
const BLOCK: usize = 512;

/// A code, as the amounts that may leave nothing, one heap and two.
pub struct Rule {
    clears: Vec<usize>,
    takes: Vec<usize>,
    splits: Vec<usize>,
    must_differ: bool,
}

impl Rule {
    fn of(code: &Code) -> Self {
        let [clears, takes, splits] = Leaves::ALL.map(|leaves| code.amounts_that_leave(leaves));
        Self { clears, takes, splits, must_differ: code.must_differ }
    }
}

impl Heaps for Code {
    fn grow<'a>(&'a self, table: &'a HeapTable, stop: Stop, job: &'a Job) -> Work<'a, Arc<HeapValues>> {
        Box::pin(growing::grow(table, self, stop, job))
    }

    fn moves_to(&self, values: &HeapValues, heap: u64, wanted: u64, most: usize) -> Vec<MoveName> {
        wins::cuts_to(self, values, heap, wanted, most)
    }

    fn distinct_moves(&self, values: &HeapValues, heap: u64) -> Vec<MoveName> {
        wins::first_cuts(self, values, heap)
    }

    fn window(&self) -> Option<usize> {
        if self.must_differ { None } else { Some(self.largest_amount()) }
    }

    fn repeats_at_the_end(&self, values: &HeapValues) -> Option<u64> {
        guy_smith::find(&values.unpacked(), 0).map(|cycle| cycle.period)
    }
}
