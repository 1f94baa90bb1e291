//! Compact tables of bits and of small numbers, and nested data packed into words.

mod bits;
mod datum;
mod packed;
pub mod record;

pub use bits::Bits;
pub use datum::{Datum, Form, Group, quoted_as_python};
pub use packed::Packed;
