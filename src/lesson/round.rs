//! A round of practice, written as a lesson. So a link holds its questions, and it is kept as any lesson is.

use super::capture::{step_for, with_its_rule};
use super::document::Document;
use super::more_questions::hidden_search;
use crate::error::Result;
use crate::explain::exam::{self, GOAL, QUESTIONS};
use crate::explain::trace::Steps;
use crate::game::Game;
use crate::model::Picture;
use crate::practice::{self, Exercise, Kind, Wish};
use crate::text::prose::sentences;
use crate::work::Job;
use toml_edit::{InlineTable, Table, value};

const ASKED: i64 = 10;
/// A right answer climbs three, so a round with no mistake ends at the last.
const RUNGS: usize = 28;
/// The last so many are the exam's, in a game that it asks about.
const OF_THE_EXAM: usize = 9;
const MOST_CALLS: usize = 90;

fn asking(mut step: Table, text: &str, ask: &str, kind: &str) -> Table {
    step["text"] = value(text);
    step["question"] = value(InlineTable::from_iter([("ask", ask), ("kind", kind)]));
    step
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Manner {
    /// Whether each pupil gets other questions.
    pub is_own: bool,
    /// Whether it asks about Grundy values and the memo in any game that has them.
    pub is_deep: bool,
}

pub async fn round(game: &Game, seed: u64, Manner { is_own, is_deep }: Manner, job: &Job) -> Result<String> {
    let game = game.loaded(job).await?;
    let sheets = practice::sheets(&game, Wish { seed, count: RUNGS, kind: None, is_deep, pupils: 1 }, job).await?;
    let mut document = Document::new(&format!("Practice: {}", game.title()));
    let mut round = InlineTable::from_iter([("questions", ASKED)]);
    round.insert("own", is_own.into());
    document.set(None, "round", round.into());
    let mut random = fastrand::Rng::with_seed(seed);
    for (place, exercise) in sheets.each.iter().flatten().enumerate() {
        let set_by_the_exam = match place.checked_sub(RUNGS - OF_THE_EXAM) {
            Some(rank) => of_the_exam(&game, rank * QUESTIONS.len() / OF_THE_EXAM, &mut random, job).await?,
            None => None,
        };
        let step = match set_by_the_exam {
            Some(step) => step,
            None => step_of(exercise, is_deep, &mut random, job).await?,
        };
        document.push(if place == 0 { with_its_rule(step, &game) } else { step });
    }
    Ok(document.to_string())
}

async fn step_of(exercise: &Exercise, is_deep: bool, random: &mut fastrand::Rng, job: &Job) -> Result<Table> {
    let (game, variant) = (&exercise.game, random.u8(..3));
    let question = &sentences([exercise.opening.as_str(), &exercise.question]);
    let on = |picture: Picture| {
        let mut step = step_for(game, picture);
        step.extend((picture == Picture::Board).then_some(("opponent", "perfect")));
        step
    };
    let usual = || on(if game.is_drawn() { Picture::first_of(game) } else { Picture::Board });
    Ok(match exercise.kind {
        Kind::Move if variant == 0 && game.valuation().ceiling().is_some() => asking(
            on(Picture::Board),
            &sentences([&exercise.opening, "You move first, and can force a win."]),
            "Beat the computer.",
            "play",
        ),
        Kind::Move => asking(on(Picture::Board), question, "Make it on the board.", "move"),
        Kind::Outcome if variant == 0 && game.offers.has_one_table && game.line().is_some() => {
            let mut step = on(Picture::Cells);
            step["reveal_to"] = value(game.counting().flip(game.spec.size() - 1) as i64);
            asking(
                step,
                &sentences([&exercise.opening, "The table is filled up to that cell."]),
                "What is it for the player to move there?",
                "outcome",
            )
        }
        Kind::Outcome
            if variant == 1
                && is_deep
                && let Some(first) = before_a_hit(game, random, job).await? =>
        {
            let mut step = on(Picture::Search);
            step["from_step"] = value(first as i64 + 1);
            asking(
                step,
                "The search tries every move in turn, and its memo keeps what it has solved.",
                "Which position will it find in the memo next?",
                "hit",
            )
        }
        Kind::Outcome => {
            asking(usual(), &exercise.opening, "With best play, what is it for the first player?", "outcome")
        }
        Kind::Grundy => asking(usual(), question, "Type it.", "grundy"),
        Kind::Score | Kind::Value => asking(usual(), question, "Type it.", "score"),
        Kind::Pruned => asking(usual(), question, "Click each, and then check.", "cuts"),
    })
}

/// A step of a small search that is a call or two before a hit.
async fn before_a_hit(game: &Game, random: &mut fastrand::Rng, job: &Job) -> Result<Option<usize>> {
    let trace = hidden_search(game, job).await?;
    if trace.is_cut() || trace.visits.len() > MOST_CALLS || game.line().is_none() {
        return Ok(None);
    }
    let is_fit = |&step: &usize| trace.next_hit(step).is_some_and(|hit| (3..9).contains(&(hit - step)));
    let steps: Vec<usize> = (0..trace.len()).filter(is_fit).collect();
    Ok(steps.get(random.u64(..steps.len().max(1) as u64) as usize).copied())
}

/// With a fresh goal, in a game that has one.
async fn of_the_exam(game: &Game, question: usize, random: &mut fastrand::Rng, job: &Job) -> Result<Option<Table>> {
    let Some(open) = exam::open_start(game) else { return Ok(None) };
    let settings = [(GOAL, random.i64(30..=90).into()), (open.key.as_str(), open.first)];
    let game = Game::new(game.spec.with_integers(settings.into_iter())?).loaded(job).await?;
    let (rules, first) = (game.words().sentence(), open.first);
    let text = format!("{rules} Now the start may have any number from {first} on, in place of that {first}.");
    let mut step = step_for(&game, Picture::Exam);
    step["words_only"] = value(true);
    Ok(Some(asking(step, &text, QUESTIONS[question], &format!("exam-{}", question + 1))))
}
