//! Values, traces and patterns. Nothing here knows a particular game.

pub mod analysis;
mod bits;
pub mod cost;
pub mod explain;
mod job;
pub mod line;
pub mod memory;
pub mod opponent;
mod packed;
pub mod pattern;
mod period;
pub mod rows;
pub mod search;
mod sequence;
pub mod solve;
pub mod table;
pub mod task;
pub mod trace;
pub mod twins;
mod values;

pub use bits::Bits;
pub use job::Job;
pub use packed::Packed;
pub use sequence::{Grundy, Losses, Sequence};
pub use solve::{Method, Solved};
pub use values::{AxisValues, Series, Tally, Values, scan_for_wins};

/// The least index in `low..high` at which `holds` is true, or `high`. Once true, it must stay true.
pub fn first_where(mut low: u64, mut high: u64, holds: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    low
}
