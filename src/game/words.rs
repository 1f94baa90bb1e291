//! How the players speak of a game. One screen uses one set of words.

use super::{Move, MoveName, Outcome, Position, Score, Turn, WinningMove};
use crate::error::Result;
use crate::text::prose::{grouped, list};
use crate::work::{Job, Work};

/// The defaults suit a game whose position is one number.
pub trait Words: Send + Sync {
    /// The rules in a sentence or two.
    fn sentence(&self) -> String;

    /// The same with nothing left to be found out by playing, for a sheet of paper.
    fn rules_in_full(&self) -> String {
        self.sentence()
    }

    /// A sentence that names the start, if the rules do not.
    fn name_start(&self) -> Option<String> {
        None
    }

    /// The caption of the axis: "stones left".
    fn axis(&self) -> &str;

    /// What one of a position's independent parts is called.
    fn part_noun(&self) -> &str {
        "heap"
    }

    /// "take".
    fn verb(&self) -> &str;

    /// A position in a few characters.
    fn label(&self, position: &Position) -> String {
        grouped(position.first())
    }

    /// A label that is never shortened, and may have several lines.
    fn label_in_full(&self, position: &Position) -> String {
        self.label(position)
    }

    /// The position as a program has it.
    fn spelling(&self, position: &Position) -> String {
        self.label(position)
    }

    /// The rule's own drawing of a position in letters, for a terminal. That can fail and can take long.
    fn drawing<'a>(&'a self, _position: &'a Position, _job: &'a Job) -> Work<'a, Option<String>> {
        Box::pin(async { Ok(None) })
    }

    /// How to read a label in full, if the rules do not tell.
    fn label_key(&self) -> Option<String> {
        Some(format!("Each box shows the {}.", self.axis().trim_start_matches("the ")))
    }

    /// What stands in a position's token, if its label is too long for that.
    fn token(&self, position: &Position) -> String {
        self.label(position)
    }

    /// A position inside a sentence.
    fn describe(&self, position: &Position) -> String {
        self.label(position)
    }

    fn describe_move(&self, name: MoveName) -> String {
        format!("{} {}", self.verb(), grouped(name.number))
    }

    /// The same for a move that may have no name but where it leads.
    fn tell(&self, via: &Move) -> String {
        self.describe_move(via.name)
    }

    /// The move by itself, to stand beside the position that it leaves. It may have no name.
    fn name_of(&self, via: &Move) -> Option<String> {
        Some(self.tell(via))
    }

    /// What a move leaves, unless [`Words::tell`] has said it.
    fn result_of(&self, via: &Move) -> Option<String> {
        Some(self.describe(&via.to))
    }

    /// "take 1, 2 or 3", where a few moves can be told in one breath.
    fn tell_either(&self, moves: &[&Move]) -> Option<String> {
        Some(format!("{} {}", self.verb(), list(moves.iter().map(|via| grouped(via.name.number)), "or")))
    }

    /// How a move is typed. It follows "Type".
    fn move_prompt(&self) -> &str {
        "a number"
    }

    /// Reads a move, unless moves are typed as amounts.
    fn read_move(&self, _text: &str, _from: &Position, _turn: &Turn) -> Option<Result<Move>> {
        None
    }

    /// A position's row and column in a table of all, if it has such.
    fn coordinates(&self, _position: &Position) -> Option<[u64; 2]> {
        None
    }

    /// A move on an arrow.
    fn sign(&self, name: MoveName) -> String {
        format!("−{}", grouped(name.number))
    }

    /// How to read a sign that does not explain itself.
    fn sign_key(&self) -> Option<&str> {
        None
    }

    /// "7 − 3 = 4", where a move is such a sum.
    fn equation(&self, from: &Position, via: &Move) -> Option<String> {
        equation(from.first(), via.name.number, via.to.first())
    }

    /// A move as scripts are told it.
    fn published(&self, via: &Move) -> WinningMove {
        WinningMove::taking(via.name.number, via.to.first())
    }

    /// Why a position at which the game is over has its outcome.
    fn describe_ending(&self, _position: &Position, outcome: Outcome) -> String {
        let fate = if outcome == Outcome::Win { "wins" } else { "loses" };
        format!("No move is left, and whoever cannot move {fate}.")
    }

    /// The verdict, where it is not said by who wins. The score is the first player's.
    fn headline(&self, _score: Score) -> Option<String> {
        None
    }

    /// The verdict on a drawn game.
    fn draw_headline(&self) -> &str {
        "Nobody can win"
    }

    /// Why a position is a draw, in a sentence.
    fn explain_draw(&self) -> String {
        format!("Nobody wins: {}.", self.describe_draw())
    }

    /// Why a game is drawn, inside a sentence.
    fn describe_draw(&self) -> &str {
        "neither player can force a win"
    }
}

/// The sum or the difference that leads from `from` to `to`, if `by` makes one.
pub fn equation(from: u64, by: u64, to: u64) -> Option<String> {
    let operator = if to > from { '+' } else { '−' };
    (from.abs_diff(to) == by).then(|| format!("{} {operator} {} = {}", grouped(from), grouped(by), grouped(to)))
}
