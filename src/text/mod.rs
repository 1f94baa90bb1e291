//! Numbers and text files, as people write them.

mod code;
pub mod files;
pub mod markup;
pub mod number;
pub mod prose;
mod reading;
mod take;

pub use code::{Code, LONGEST_CODE, Leaves};
pub use number::{read_heaps, read_integer, read_number};
pub use reading::{decoded, did_you_mean, normalized, quoted, squashed, without_fences};
pub use take::Take;
