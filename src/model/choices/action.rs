//! What a view can ask for.

use crate::game::{Game, Position, Score};
use crate::model::{Choice, Picture, play};

/// Everything that can happen to a tab.
#[derive(Clone)]
pub enum Action {
    Open(Game),
    /// The game after a small change to its drawing, and what is then selected. These two can be undone.
    Edit(Game, Position),
    /// The same for a change to all of it.
    Redraw(Game),
    UndoEdit,
    RedoEdit,
    Select(Position),
    /// A point of the axis: a position to select, or a game to open.
    GoTo(u64),
    Show(Picture),
    Choose(Choice),
    Step(Step),
    /// Says what the selection is worth.
    Mark(Score),
    /// Marks the branch to a node of a tree as cut, or as not cut after all.
    Strike(Position),
    ClearMarks,
    RevealSelected,
    Reveal(Vec<Position>),
    RevealAll,
    /// Whether a lesson's question has been answered rightly.
    Cheer(bool),
    Play(play::Action),
    /// A move that was pointed at, in words, for a lesson's question.
    Answer(String),
    /// Another text for Check mine.
    Solution(std::sync::Arc<str>),
    /// Another of the game's puzzles.
    Puzzle(&'static crate::judge::Puzzle),
    /// Shows it running on this input, or else on the one that it fails on.
    Watch(Option<crate::judge::Input>),
    /// Compiles and runs that text, once. Only the button that says so sends this.
    Compile,
    Cancel,
    Resume,
    /// For the period of an octal game, as far as the limit.
    SearchFurther,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    OpenOrClose,
    PlayOrPause,
    By(isize),
    To(usize),
    /// By twentieths of the whole.
    Scrub(isize),
    Over,
    Out,
    NextHit,
    /// Steps that time has brought, which do not pause the run.
    Tick(usize),
}
