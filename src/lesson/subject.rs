//! What a question asks, of what, and what comes of an answer.

use crate::error::{Result, bad_input};
use crate::explain::typed::worth::read_outcome;
use crate::game::{Counting, Outcome, Position, Value};
use crate::model::Action;
use crate::solve::{Examined, Planner};
use crate::work::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Outcome,
    Move,
    Rule,
    /// Another position with the outcome of the selected one.
    Position,
    /// The lead, in a game for points.
    Score,
    Grundy,
    /// One of some that the lesson lists.
    Choice,
    /// A whole game against the computer.
    Play,
    /// The branches of a tree that alpha-beta cuts.
    Cuts,
    /// The position of the search's next memo hit.
    Hit,
    /// One of the exam's three.
    Exam(usize),
}

#[derive(Clone)]
pub struct Verdict {
    pub is_right: bool,
    pub reply: String,
    /// What a right answer uncovers: no more than was asked, since later steps may ask about the rest.
    pub uncovering: Action,
}

/// What a question is about, and which way its answer counts.
pub struct Subject<'a> {
    pub planner: &'a Planner,
    pub position: &'a Position,
    pub counting: Counting,
    /// The outcomes up to this rank are in sight.
    pub revealed_to: Option<u64>,
}

impl Subject<'_> {
    pub(super) fn is_in_sight(&self) -> bool {
        self.planner.game.line().is_some_and(|line| Some(line.rank_of(self.position)) <= self.revealed_to)
    }

    pub(super) fn read_outcome(&self, answer: &str) -> Result<Outcome> {
        let words = self.planner.game.words_counting(self.counting);
        read_outcome(answer, &[words.describe(self.position), words.label(self.position)])
    }

    /// A position's outcome, with one winning move if it has any.
    pub(super) async fn settle(&self, position: &Position, job: &Job) -> Result<(Outcome, Examined)> {
        let game = &self.planner.game;
        let examined = self.planner.examine(position, 1, job).await?;
        let convention = if *position == game.start { game.convention_at(game.spec.size()) } else { None };
        match Value::from(convention).or_else(|| examined.value.clone()).outcome() {
            Ok(outcome) => Ok((outcome, examined)),
            Err(_) => Err(bad_input!(
                "The solver cannot settle {} quickly enough to ask about it.",
                game.words().describe(position)
            )),
        }
    }
}
