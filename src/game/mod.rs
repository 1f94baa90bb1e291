//! The words that everything shares: rules, position, move, value; and what a game may offer besides.

mod amounts;
mod board;
mod capabilities;
mod growth;
mod instance;
mod kind;
mod line;
mod moves;
mod pairing;
mod position;
mod residue_rule;
mod rules;
mod series;
mod setting;
mod solver;
mod spec;
mod value;
mod words;

pub use amounts::Amounts;
pub use board::{Board, Pool};
pub use capabilities::{Cells, Convention, Definition, Listings, Parts, Sets, Sweep, Templates};
pub use growth::{Approach, Complexity, Growth, PerApproach};
pub use instance::Game;
pub use kind::{Example, Family, Kind, Problem};
pub use line::{Counting, FastTables, Line, Theorem};
pub use moves::{Move, MoveName, Moves};
pub use pairing::Pairing;
pub use position::Position;
pub use residue_rule::ResidueRule;
pub use rules::{Asked, Rules, Turn};
pub use series::{AxisValues, Series, Tally, losses_between};
pub use setting::{Change, Choice, Choosable, Form, Key, Param, Setting, SettingType, owned};
pub use solver::{Findings, KnownWins, Memo, Question, Solver, Values};
pub use spec::Spec;
pub use value::{Outcome, Score, Unknown, Value};
pub use words::{Words, equation};
