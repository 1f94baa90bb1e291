//! Questions that are not about the value of one position.

use super::subject::{Subject, Verdict};
use crate::error::{Result, bad_input};
use crate::explain::exam;
use crate::explain::trace::{PREVIEW_STEPS, SearchTrace, Steps};
use crate::explain::typed::naming::items_of;
use crate::game::{Game, Position};
use crate::model::{Action, Step};
use crate::solve::pruning::Pruning;
use crate::solve::search::Options;
use crate::text::prose::{capitalized, list};
use crate::text::{normalized, quoted, read_integer};
use crate::work::Job;
use std::collections::BTreeSet;

/// What is handed in when a game against the computer is over.
pub const WON: &str = "won";
pub const LOST: &str = "no win";

/// By its words, or else by its number from 1.
pub fn read_choice(choices: &[String], text: &str) -> Result<usize> {
    let by_number = || text.trim().parse::<usize>().ok()?.checked_sub(1).filter(|&place| place < choices.len());
    let found = choices.iter().position(|choice| choice.trim() == text.trim()).or_else(by_number);
    found.ok_or_else(|| bad_input!("{} is not one of the {} choices.", quoted(text), choices.len()))
}

pub fn judge_choice(choices: &[String], right: Option<usize>, answer: Option<&str>) -> Result<Verdict> {
    let missing = || bad_input!("A question with choices needs at least two, and the right one as its answer.");
    let right = right.filter(|_| choices.len() > 1).ok_or_else(missing)?;
    let (is_right, reply) = match answer.map(|answer| read_choice(choices, answer)).transpose()? {
        None => (true, format!("The answer: {}", choices[right])),
        Some(given) => (given == right, if given == right { "That is it." } else { "That is not it." }.into()),
    };
    Ok(Verdict { is_right, reply, uncovering: Action::Reveal(Vec::new()) })
}

pub fn judge_play(answer: Option<&str>) -> Verdict {
    let reply = match answer {
        Some(WON) => "You never let the win go.",
        Some(_) => "The start was a win. Review shows where it went.",
        None => "The start is a win: leave a loss at every move.",
    };
    Verdict { is_right: answer != Some(LOST), reply: reply.into(), uncovering: Action::RevealAll }
}

/// An answer is paths in brackets, or "none".
pub async fn judge_cuts(subject: &Subject<'_>, answer: Option<&str>, job: &Job) -> Result<Verdict> {
    let game = &subject.planner.game;
    let pruning = Pruning::of(game, job).await?.ok_or_else(|| bad_input!("Cuts can be asked for only in a tree."))?;
    let cut: Vec<String> = pruning.pruned.iter().map(|node| game.words().spelling(node)).collect();
    let paths: BTreeSet<Vec<String>> = cut.iter().map(|path| items_of(path)).collect();
    let is_right = answer.map(read_paths).transpose()?.is_none_or(|given| given == paths);
    let reply = match cut.is_empty() {
        true => "Alpha-beta cuts nothing here.".into(),
        false => format!("Alpha-beta cuts the branches to {}.", list(cut, "and")),
    };
    Ok(Verdict { is_right, reply, uncovering: Action::RevealAll })
}

fn read_paths(text: &str) -> Result<BTreeSet<Vec<String>>> {
    let paths: BTreeSet<Vec<String>> =
        text.replace("and", " ").split(']').map(items_of).filter(|path| !path.is_empty()).collect();
    match normalized(text).as_str() {
        "none" | "nothing" => Ok(BTreeSet::new()),
        _ if text.contains(']') && paths.iter().flatten().all(|place| place.parse::<usize>().is_ok()) => Ok(paths),
        _ => Err(bad_input!("Strike the branches out, or name them by their paths, as [1,1] [1,2], or type none.")),
    }
}

/// The search as it runs while answers are hidden.
pub async fn hidden_search(game: &Game, job: &Job) -> Result<SearchTrace> {
    SearchTrace::record(game, Options { early_exit: false, ..Options::default() }, PREVIEW_STEPS, job).await
}

/// `from_step` is counted from 1.
pub async fn judge_hit(subject: &Subject<'_>, from_step: u64, answer: Option<&str>, job: &Job) -> Result<Verdict> {
    let (game, trace) = (&subject.planner.game, hidden_search(&subject.planner.game, job).await?);
    let step = trace
        .next_hit(from_step.saturating_sub(1) as usize)
        .ok_or_else(|| bad_input!("No memo hit follows that step."))?;
    let (hit, words) = (trace.position_at(step), game.words());
    let is_named = |text: &str, position: &Position| {
        [words.label(position), words.spelling(position), words.describe(position)]
            .iter()
            .any(|name| items_of(name) == items_of(text))
    };
    if let Some(text) = answer.filter(|text| !trace.visits.iter().any(|call| is_named(text, call.position()))) {
        return Err(bad_input!("{} is not a position of this search.", quoted(text)));
    }
    let reply = format!("{} is the next that has been solved before.", capitalized(&words.describe(&hit)));
    Ok(Verdict {
        is_right: answer.is_none_or(|text| is_named(text, &hit)),
        reply,
        uncovering: Action::Step(Step::To(step)),
    })
}

pub async fn judge_exam(subject: &Subject<'_>, question: usize, answer: Option<&str>, job: &Job) -> Result<Verdict> {
    let starts = exam::starts(&subject.planner.game, question, job).await?;
    let read = |text: &str| {
        let words = items_of(text).into_iter().filter(|word| word != "and" && word != "none");
        words.map(|word| read_integer(&word)).collect::<Result<BTreeSet<i128>>>()
    };
    let is_right = answer.map(read).transpose()?.is_none_or(|given| given.iter().eq(&starts));
    let all = if starts.is_empty() { "none".into() } else { list(starts.iter().map(i128::to_string), "and") };
    Ok(Verdict { is_right, reply: format!("The answer is {all}."), uncovering: Action::RevealAll })
}
