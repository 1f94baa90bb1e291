//! Compact tables of bits and of small numbers.

mod bits;
mod packed;

pub use bits::Bits;
pub use packed::Packed;
