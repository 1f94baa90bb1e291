//! Patterns, traces, costs and reasons. They observe the solvers.

pub mod analysis;
pub mod cost;
pub mod cuts;
pub mod density;
pub mod exam;
pub mod exercise;
pub mod leads;
pub mod listing;
pub mod opponent;
pub mod pattern;
pub mod review;
pub mod starts;
pub mod trace;
pub mod triangle;
pub mod typed;
pub mod verdict;
pub mod why;
