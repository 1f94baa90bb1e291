//! The stepper's sentences in a game for points.

use super::narration::Moment;
use super::{Scene, Seen};
use crate::explain::leads;
use crate::explain::listing::Mark;
use crate::explain::trace::lines::RunLine;
use crate::explain::trace::{Ending, SearchStep, SearchTrace, TableTrace, Visit};
use crate::game::{Bound, Move, Position, Score};
use crate::solve::Window;
use crate::solve::table::Event;
use crate::text::prose::{capitalized, counted, grouped, signed, signed_if_negative};

/// What a line does, where that differs from a game that is just won or lost.
pub fn of_line(scene: &Scene, line: &RunLine) -> Option<String> {
    Some(match (line.mark, &line.via) {
        (Mark::Start, _) => "No move has been weighed yet, so any will be the best so far.".into(),
        (Mark::Read, Some(via)) if let Some(worth) = line.worth => {
            format!(
                "{}: its points, less what came back for {}, make {}.",
                capitalized(&scene.words().tell(via)),
                scene.words().label(&via.to),
                signed(worth.0)
            )
        }
        (Mark::Read, Some(via)) => asking(scene, via),
        (Mark::Test, _) => "Has the best so far reached beta?".into(),
        (Mark::Stop, _) => "It has. The other player has a better move further up, so leave the loop.".into(),
        (Mark::IsExact, _) => "Only a score inside the window is exact. The memo must not keep a bound.".into(),
        _ => return None,
    })
}

fn asking(scene: &Scene, via: &Move) -> String {
    let words = scene.words();
    format!(
        "{}: you get {}. What is the other player's lead at {}?",
        capitalized(&words.tell(via)),
        signed_if_negative(via.gain),
        words.label(&via.to)
    )
}

fn reading(scene: &Scene, via: &Move, left: Seen, best_before: Option<Score>) -> String {
    let Seen::Lead(left) = left else { return asking(scene, via) };
    let worth = i128::from(via.gain) - i128::from(left.points);
    let sum = match left.bound {
        Bound::Exact => leads::sum(scene.words(), via, left.points),
        bound => format!(
            "{}: you get {}, then they have {}, so you have at {} {}.",
            capitalized(&scene.words().tell(via)),
            signed_if_negative(via.gain),
            Seen::Lead(left).phrase(),
            if bound == Bound::AtLeast { "most" } else { "least" },
            signed(worth)
        ),
    };
    match best_before.filter(|_| left.bound == Bound::Exact && !scene.secrets.conceal()) {
        Some(best) if worth > best.0.into() => sum + " That is the best so far.",
        Some(_) => sum + " That is no better.",
        None => sum,
    }
}

fn finished(scene: &Scene, position: &Position, score: Score, has_moves: bool) -> String {
    let here = scene.words().label(position);
    match scene.seen_as(position, score).points() {
        None if has_moves => format!("Every move from {here} has been weighed. What is its lead?"),
        None => format!("The game is over at {here}. What is its lead?"),
        Some(0) if !has_moves => format!("The game is over at {here}. Nothing is left to earn, so its lead is 0."),
        Some(lead) if !has_moves => {
            format!("The game is over at {here}, and the player to move earns {}.", signed_if_negative(lead))
        }
        Some(lead) => format!("The best of its moves gives {here} a lead of {}.", signed(lead)),
    }
}

pub fn in_table(scene: &Scene, trace: &TableTrace, step: usize) -> Moment {
    let position = trace.position_at(step);
    let sentence = match &trace.steps[step].1 {
        Event::Begin => {
            let diagonal = scene
                .cell_of(&position)
                .map(|cell| format!(", on the diagonal of {}", counted(cell.len() as u64, "pile")));
            format!("Fill the cell of {}{}.", scene.words().describe(&position), diagonal.unwrap_or_default())
        }
        Event::Read { via, left } => reading(scene, via, scene.seen_as(&via.to, *left), trace.best_before(step)),
        Event::Ended(score) => finished(scene, &position, *score, false),
        Event::Set(score) => finished(scene, &position, *score, true),
    };
    Moment { sentence, position }
}

fn window_sentence(Window { alpha, beta }: Window) -> String {
    match (alpha.map(signed), beta.map(signed)) {
        (None, None) => String::new(),
        (Some(alpha), None) => format!(" It matters only above {alpha}."),
        (None, Some(beta)) => format!(" It matters only below {beta}."),
        (Some(alpha), Some(beta)) => format!(" It matters only between {alpha} and {beta}."),
    }
}

fn returning(scene: &Scene, trace: &SearchTrace, visit: &Visit, (ending, score): (Ending, Score)) -> String {
    let here = scene.words().label(visit.position());
    let found = scene.seen_within(visit.position(), score, visit.bound).phrase();
    let unkept = if trace.options.memo { " That is only a bound, so the memo does not keep it." } else { "" };
    match (ending, visit.bound) {
        (Ending::Hit, _) => format!(
            "Memo hit: {here} was solved at step {}. It is {found}, with no more work.",
            grouped(trace.visit(visit.original).last_step + 1)
        ),
        (Ending::NoMove | Ending::Joined, _) => finished(scene, visit.position(), score, false),
        (Ending::Solved { .. }, Bound::Exact) => {
            finished(scene, visit.position(), score, true)
                + if trace.options.memo { " The memo keeps it." } else { " With no memo, that is forgotten." }
        }
        (Ending::Solved { skipped }, Bound::AtLeast) => {
            let cut = if skipped > 0 { format!(", which cuts {}", counted(skipped, "move")) } else { String::new() };
            format!("{here} has {found}: the other player will not go there{cut}.{unkept}")
        }
        (Ending::Solved { .. }, Bound::AtMost) => format!("{here} has {found}: too little to matter.{unkept}"),
    }
}

pub fn in_search(scene: &Scene, trace: &SearchTrace, step: usize) -> Moment {
    let (SearchStep::Begin(index) | SearchStep::End(index) | SearchStep::Read(index)) = trace.steps[step];
    let visit = trace.visit(index);
    let sentence = match (trace.steps[step], visit.ending) {
        (SearchStep::Read(_), Some((_, left))) => {
            reading(scene, &visit.via, scene.seen_within(visit.position(), left, visit.bound), visit.callers_best)
        }
        (SearchStep::End(_), Some(ending)) => returning(scene, trace, visit, ending),
        _ if visit.caller.is_none() => {
            format!("Start: what lead can the player who faces {} force?", scene.words().describe(visit.position()))
        }
        _ => asking(scene, &visit.via) + &window_sentence(visit.window),
    };
    Moment { sentence, position: trace.visit(trace.current_at(step)).position().clone() }
}
