//! Numbers and text files, as people write them.

mod code;
mod decoding;
pub mod files;
pub mod markup;
pub mod number;
pub mod prose;
mod reading;
mod take;

pub use code::{Code, LONGEST_CODE, Leaves};
pub use decoding::{Decoder, check_is_text, decoded};
pub use number::{read_heaps, read_integer, read_number};
pub use reading::{did_you_mean, normalized, quoted, squashed, without_fences};
pub use take::Take;
