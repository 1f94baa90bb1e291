//! Games whose moves an octal code describes: their Grundy values, their period, and their winning moves.

mod census;
mod fill;
mod growing;
mod guy_smith;
mod marks;
mod scan;
mod sieve;
pub mod solvers;
mod values;
mod wins;

pub use growing::{HeapTable, Stop};
pub use guy_smith::Test;
pub use values::HeapValues;
pub use wins::{cuts_to, first_cuts};

use crate::text::{Code, Leaves};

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
