pub use crate::game::{HeapValues, Stop, Test};
