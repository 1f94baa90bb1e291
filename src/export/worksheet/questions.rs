//! What a worksheet asks. A question cannot be made without its answer.

use crate::error::Result;
use crate::explain::typed::naming::items_of;
use crate::game::board::Board;
use crate::game::{Counting, Game, Outcome, Position, Values, Words};
use crate::model::{Seen, wording};
use crate::solve::Planner;
use crate::views::kit::boards::small_size;
use crate::work::Job;

use std::sync::Arc;

/// A box with more than this would not fit on a page, and a label is never shortened.
const MOST_LETTERS: usize = 400;
const MOST_LINES: usize = 16;

pub struct Question {
    pub position: Position,
    pub label: String,
    /// Unless its label says all of it.
    pub board: Option<Arc<Board>>,
    /// Its row and column, in a game whose positions have such.
    pub place: Option<[u64; 2]>,
    pub answer: Seen,
}

pub fn task(game: &Game, counting: Counting, questions: &[Question]) -> &'static str {
    if questions.iter().any(|question| question.answer == Seen::Known(Outcome::Draw)) {
        return "Write W where the player to move can force a win, L where the other can, or else D.";
    }
    wording::of(game, counting).terms().task
}

async fn answer(planner: &Planner, position: &Position, job: &Job) -> Result<Option<Seen>> {
    let mut found = planner.known().found(position);
    if found.is_none() {
        planner.examine(position, 1, job).await?;
        found = planner.known().found(position);
    }
    let largest = planner.known().shape().unwrap_or_default().largest_lead;
    Ok(found.map(|found| Seen::of_found(planner.game.valuation(), found, largest)))
}

/// One for each position that can be solved and fits in a box.
pub async fn ask(planner: &Planner, words: &dyn Words, positions: &[Position], job: &Job) -> Result<Vec<Question>> {
    let game = &planner.game;
    // Boxes that stand in rows and columns by their two numbers are a picture already.
    let start = game.boards().drawn(&game.start, job).await?;
    let has_boards = !start.is_a_number() && !game.is_of_pairs();
    let mut questions = Vec::new();
    for position in positions {
        job.tick().await?;
        let Some(answer) = answer(planner, position, job).await? else { continue };
        let board = game.boards().drawn(position, job).await?;
        let board = (has_boards && small_size(&board).is_some()).then_some(board);
        let label = words.label_in_full(position);
        questions.push(Question {
            position: position.clone(),
            label,
            board,
            place: words.coordinates(position),
            answer,
        });
    }
    let are_alike = |one: &Question, other: &Question| one.label == other.label && one.board == other.board;
    for question in
        questions.iter_mut().filter(|question| question.board.as_ref().is_some_and(|board| board.is_of_squares()))
    {
        question.label.clear();
    }
    // A rule may draw or name two positions alike.
    if questions.iter().enumerate().any(|(place, one)| questions[..place].iter().any(|other| are_alike(one, other))) {
        for question in &mut questions {
            let items = items_of(&words.spelling(&question.position)).join(" ");
            question.label = format!("{}\n{items}", question.label).trim().into();
        }
    }
    questions.retain(|question| {
        question.label.chars().count() <= MOST_LETTERS && question.label.lines().count() <= MOST_LINES
    });
    Ok(questions)
}
