//! The three questions that a state exam asks of a game of growing heaps, each with what proves its answer.

use crate::error::{Result, not_applicable};
use crate::game::{Game, Over, Position, Range, usual_range};
use crate::solve::Planner;
use crate::solve::survey::{Filter, Survey};
use crate::work::Job;

/// The parameter by which such a game is known.
pub const GOAL: &str = "goal";
const MOST_STARTS: i128 = 1_000;
const MOST_PROVED: usize = 12;
const MOST_REPLIES: usize = 8;

pub const QUESTIONS: [&str; 3] = [
    "From which least start can the second player win at once, after a poor first move?",
    "From which starts does the first player win on their second move, and no sooner?",
    "From which starts does the second player win within two moves, but not surely in one?",
];

/// The number that the questions leave open: the last one with a range of its own, up to the goal.
pub fn open_start(game: &Game) -> Option<Over> {
    let goal = game.spec.integer(GOAL).filter(|_| !game.keeps_totals())?;
    let (param, value) = game.main_integers().filter(|(param, _)| param.key != GOAL).last()?;
    let first = usual_range(&game.spec, param, value).first;
    Some(Over { key: param.key.clone(), first, last: (goal - 1).min(first + MOST_STARTS) })
        .filter(|over| over.last >= first)
}

/// Those that answer one of the [`QUESTIONS`].
pub async fn starts(game: &Game, question: usize, job: &Job) -> Result<Vec<i128>> {
    let refusal = || not_applicable!("The exam's questions need a rule file with a start and a “{GOAL}”.");
    let range = Range::new(&game.spec, vec![open_start(game).ok_or_else(refusal)?])?;
    let filter = match question {
        0 => Filter { can_end_in: Some(2), ..Filter::default() },
        later => Filter { moves_to_end: Some(later as u64 + 2), ..Filter::default() },
    };
    let (mut survey, mut found) = (Survey::new(game, &range, filter), Vec::new());
    while (question > 0 || found.is_empty()) && survey.next(job).await?.is_some() {
        found.push(survey.values()[0]);
    }
    Ok(found)
}

/// A position, and the moves from it that the argument needs.
pub struct Proof {
    pub name: String,
    pub next: Vec<Proof>,
    /// Whether it has more replies than these.
    pub is_cut: bool,
}

pub struct Answered {
    pub starts: Vec<i128>,
    /// For the first few of them.
    pub proofs: Vec<Proof>,
}

pub struct Exam(pub Vec<Answered>);

pub async fn exam(game: &Game, job: &Job) -> Result<Exam> {
    let mut answers = Vec::new();
    for question in 0..QUESTIONS.len() {
        let (starts, mut proofs) = (starts(game, question, job).await?, Vec::new());
        let key = open_start(game).map(|over| over.key).unwrap_or_default();
        for &start in starts.iter().take(MOST_PROVED) {
            let own = Game::new(game.spec.with_integers([(key.as_str(), start)].into_iter())?).loaded(job).await?;
            let planner = Planner::new(&own);
            planner.solve_once(job).await?;
            let proof = match question {
                0 => poor_play(&own, job).await?,
                later => best_play(&planner, &own.start, later == 1, job).await?,
            };
            proofs.push(proof);
        }
        answers.push(Answered { starts, proofs });
    }
    Ok(Exam(answers))
}

async fn named(game: &Game, position: &Position, next: Vec<Proof>, job: &Job) -> Result<Proof> {
    let name = game.boards().with_all(job, || game.words().label(position)).await?;
    Ok(Proof { name, next, is_cut: false })
}

/// Two moves that end the game.
async fn poor_play(game: &Game, job: &Job) -> Result<Proof> {
    for first in game.turn(&game.start, job).await?.each_move() {
        for second in game.turn(&first.to, job).await?.each_move() {
            if game.turn(&second.to, job).await?.is_over() {
                let end = named(game, &second.to, Vec::new(), job).await?;
                let middle = named(game, &first.to, vec![end], job).await?;
                return named(game, &game.start, vec![middle], job).await;
            }
        }
    }
    named(game, &game.start, Vec::new(), job).await
}

/// The quickest move of the winner, and every reply.
async fn best_play(planner: &Planner, position: &Position, is_winners: bool, job: &Job) -> Result<Proof> {
    let turn = planner.game.turn(position, job).await?;
    let moves = match is_winners {
        true => planner.known().best_moves(&turn).unwrap_or_default().into_iter().take(1).collect(),
        false => turn.each_move().take(MOST_REPLIES).collect::<Vec<_>>(),
    };
    let mut next = Vec::new();
    for via in moves {
        next.push(Box::pin(best_play(planner, &via.to, !is_winners, job)).await?);
    }
    let is_cut = !is_winners && turn.move_count() > MOST_REPLIES as u64;
    Ok(Proof { is_cut, ..named(&planner.game, position, next, job).await? })
}
