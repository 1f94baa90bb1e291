//! The words that everything shares: game, position, move, outcome.

mod describe;
mod instance;
mod kind;
mod moves;
mod position;
mod residue_rule;
mod setting;
mod spec;
mod values;

pub use describe::{Axis, Board, Complexity, Listings, Pool, Shape, Theorem, Words};
pub use instance::Game;
pub use kind::{Example, Family, Kind, Problem};
pub use moves::{Amounts, Move, Moves};
pub use position::{Outcome, Position};
pub use residue_rule::ResidueRule;
pub use setting::{Change, Choice, Choosable, Form, Key, Param, Setting, SettingType, owned};
pub use spec::Spec;
pub use values::{AxisValues, Series, Tally, Values, scan_for_wins};

use crate::error::Result;
use crate::method::Method;
use crate::solve::Solved;
use crate::store::{Bits, Packed};
use crate::text::prose::{counted, grouped};
use crate::work::Job;

/// One game with its parameters fixed. Immutable, and valid once made.
///
/// The first five methods are all that a game on one number needs: the defaults take a position
/// to be that number, and a move to lower it by the move's amount.
pub trait Rules: Send + Sync {
    fn axis(&self) -> Axis;
    /// The legal moves, by heap and then by amount. None means that the game is over.
    fn moves(&self, position: &Position) -> Moves;
    /// The outcome for a player who has no move.
    fn ending(&self, position: &Position) -> Outcome;
    fn words(&self) -> Words;
    /// The rules in a sentence or two.
    fn sentence(&self) -> String;

    // Positions

    fn shape(&self) -> Shape {
        Shape::Line
    }
    fn start(&self) -> Position {
        Position::number(self.axis().start)
    }
    fn play(&self, position: &Position, chosen: Move) -> Position {
        Position::number(position.first().saturating_sub(chosen.amount))
    }
    /// The outcome that a convention gives to the game that *starts* at `n` on the axis.
    fn opening_convention(&self, _n: u64) -> Option<Outcome> {
        None
    }
    /// Whether the game splits into Grundy values: normal play, and no overshooting.
    fn has_grundy(&self) -> bool {
        false
    }
    /// The table's cell of a position. Every move leads to a lower cell.
    fn cell_of(&self, position: &Position) -> Option<u64> {
        position.first().checked_sub(self.axis().first)
    }
    fn position_in(&self, cell: u64) -> Position {
        Position::number(self.axis().first + cell)
    }
    /// How much dearer than a plain number one position is to store or to expand.
    fn effort(&self) -> u64 {
        1
    }
    /// A game like this one at another size, for the cost curves, if not the one at `size` on the axis.
    fn resized(&self, _size: u64) -> Option<Vec<Change>> {
        None
    }

    // Words and pictures

    /// A position in a few characters.
    fn label(&self, position: &Position) -> String {
        grouped(position.first())
    }
    /// A position inside a sentence.
    fn describe(&self, position: &Position) -> String {
        match self.words().unit {
            "" => self.label(position),
            unit => counted(position.first(), unit),
        }
    }
    fn describe_move(&self, chosen: Move) -> String {
        format!("{} {}", self.words().verb, grouped(chosen.amount))
    }
    /// Why a position with no move has its outcome.
    fn describe_ending(&self, position: &Position) -> String {
        let fate = if self.ending(position) == Outcome::Win { "wins" } else { "loses" };
        format!("No move is left, and whoever cannot move {fate}.")
    }
    /// Why a game is drawn, inside a sentence.
    fn describe_draw(&self) -> &'static str {
        "neither player can force a win"
    }
    fn board(&self, position: &Position) -> Board {
        Board::Number(position.first())
    }
    fn listings(&self) -> Option<Listings> {
        None
    }
    /// Plain recursion, memoised search, the table and the formula, in that order.
    fn complexities(&self) -> [Complexity; 4] {
        Complexity::on_a_line("n × moves")
    }

    // Shortcuts

    /// An argument that covers every position. The engine checks it against computed values.
    fn theorem(&self) -> Option<Theorem> {
        None
    }
    /// How far back a value can depend, if the same moves apply everywhere.
    fn window(&self) -> Option<u64> {
        None
    }
    /// Refuses a table of the axis from `from` to `to` that is too large.
    fn check_table(&self, _from: u64, to: u64) -> Result<()> {
        crate::solve::table::check_plain(to)
    }
    /// A quicker way to the losses among 0..=last than the plain table.
    fn fast_losses(&self, _last: u64, _job: &Job) -> Option<Result<Bits>> {
        None
    }
    /// A quicker way to the normal-play Grundy values of 0..=last than the plain table.
    fn fast_grundy(&self, _last: u64, _job: &Job) -> Option<Result<Packed>> {
        None
    }
    /// The game's own way to carry out a method, in place of the engine's.
    fn shortcut(&self, _method: Method, _job: &Job) -> Option<Result<Solved>> {
        None
    }
    /// Where each point of the axis is a game of its own: their outcomes. `publish` gets the parts.
    fn series(&self, _job: &Job, _publish: &dyn Fn(Series)) -> Option<Result<Series>> {
        None
    }
    /// A row of games for each value of a second parameter: that row's setting, and its outcomes.
    fn map(&self, _job: &Job) -> Option<Result<Vec<(Change, Series)>>> {
        None
    }
}
