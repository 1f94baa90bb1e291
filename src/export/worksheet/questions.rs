//! What a worksheet asks. A question cannot be made without its answer.

use crate::error::Result;
use crate::game::{Game, Outcome, Position, Values, Words, pile_text};
use crate::model::{Seen, wording};
use crate::solve::Planner;
use crate::work::Job;
use rustc_hash::FxHashSet;

/// A box with more than this would not fit on a page, and a label is never shortened.
const MOST_LETTERS: usize = 400;
const MOST_LINES: usize = 16;
/// A longer row of piles is told by its ends alone.
const MOST_PILES: usize = 8;

pub struct Question {
    pub position: Position,
    pub label: String,
    /// Whether the label is a rule's own drawing, whose letters must stand in columns.
    pub is_drawing: bool,
    /// Its row and column, in a game whose positions have such.
    pub place: Option<[u64; 2]>,
    pub answer: Seen,
}

pub fn task(game: &Game, questions: &[Question]) -> &'static str {
    if questions.iter().any(|question| question.answer == Seen::Known(Outcome::Draw)) {
        return "Write W where the player to move can force a win, L where the other can, or else D.";
    }
    wording::of(game).terms().task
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
    let mut questions = Vec::new();
    for position in positions {
        job.tick().await?;
        let Some(answer) = answer(planner, position, job).await? else { continue };
        let drawing = drawing(game, position, job).await?;
        let is_drawing = drawing.is_some();
        let label = match drawing {
            Some(drawing) => drawing,
            None => label(game, words, position, job).await?,
        };
        questions.push(Question {
            position: position.clone(),
            label,
            is_drawing,
            place: words.coordinates(position),
            answer,
        });
    }
    // A rule may draw two positions alike.
    let labels: FxHashSet<&str> = questions.iter().map(|question| question.label.as_str()).collect();
    if labels.len() < questions.len() {
        for question in questions.iter_mut().filter(|question| question.is_drawing) {
            question.label = format!("{}\n{}", question.label, words.label_in_full(&question.position));
        }
    }
    questions.retain(|question| {
        question.label.chars().count() <= MOST_LETTERS && question.label.lines().count() <= MOST_LINES
    });
    Ok(questions)
}

/// Letters in one long line are hard to count, so the position stands below them.
async fn drawing(game: &Game, position: &Position, job: &Job) -> Result<Option<String>> {
    Ok(game.words().drawing(position, job).await?.map(|drawing| match drawing.trim_end() {
        board if board.contains('\n') => board.into(),
        line => format!("{line}\n{}", game.words().label_in_full(position)),
    }))
}

async fn label(game: &Game, words: &dyn Words, position: &Position, job: &Job) -> Result<String> {
    let (written, row) = (words.label_in_full(position), game.words().row(position, job).await?);
    Ok(match row.as_ref().filter(|row| row.piles.len() <= MOST_PILES).and_then(|row| row.piles.get(row.left.clone())) {
        Some(piles) => format!("{written}\n{}", piles.iter().map(pile_text).collect::<Vec<_>>().join(" ")),
        None => written,
    })
}
