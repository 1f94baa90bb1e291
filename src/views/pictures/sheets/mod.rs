//! The pictures of a sheet: Plot, Fold, Grid and the table. None of them knows what kind of game it draws.

mod controls;
mod field;
pub mod fold;
pub mod grid;
mod mex;
pub mod plot;
pub mod table;
mod tokens;
pub mod triangle;
