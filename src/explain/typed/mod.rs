//! Answers and moves as people type them. Each reader accounts for every word, or refuses the text.

pub mod amounts;
pub mod moves;
pub mod naming;
pub mod phrase;
pub mod piles;
mod repeat;
pub mod rule;
pub mod worth;
