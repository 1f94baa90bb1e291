//! What happens at the stepper's current step, in a sentence.

use super::narration_of_points as of_points;
use super::{Scene, Seen, Stepper};
use crate::explain::listing::Mark;
use crate::explain::trace::lines::RunLine;
use crate::explain::trace::{Ending, SearchStep, SearchTrace, TableTrace};
use crate::game::{Move, Outcome, Position, Score};
use crate::solve::table::Event;
use crate::text::prose::{capitalized, counted, grouped};

pub struct Moment {
    pub sentence: String,
    /// The position that is being worked on.
    pub position: Position,
}

pub fn moment(scene: &Scene) -> Option<Moment> {
    let step = scene.step()?;
    let mut moment = match scene.stepper()? {
        _ if scene.game.splits() => super::narration_of_parts::moment(scene)?,
        Stepper::Table if scene.game.is_scored() => of_points::in_table(scene, scene.computed.table_trace.get()?, step),
        Stepper::Search if scene.game.is_scored() => {
            of_points::in_search(scene, scene.computed.search_trace.get()?, step)
        }
        Stepper::Table => in_table(scene, scene.computed.table_trace.get()?, step),
        Stepper::Backward => super::backward::moment(scene, scene.computed.backward_trace.get()?, step),
        Stepper::Search => in_search(scene, scene.computed.search_trace.get()?, step),
    };
    if let Some((line, false)) = scene.current_line() {
        let of_points = scene.game.is_scored().then(|| of_points::of_line(scene, &line)).flatten();
        moment.sentence = of_points.or_else(|| of_line(scene, &moment.position, &line)).unwrap_or(moment.sentence);
    }
    Some(moment)
}

/// What a line does, where its step's own sentence does not say so.
fn of_line(scene: &Scene, position: &Position, line: &RunLine) -> Option<String> {
    let here = scene.words().label(position);
    let x = line.x.map(grouped).unwrap_or_default();
    Some(match (line.mark, &line.via) {
        (Mark::Recall, _) => format!("Is {here} in the memo already?"),
        (Mark::Check, _) => format!("Is the game over at {here}?"),
        (Mark::Start, _) => "No winning move has been found yet.".into(),
        (Mark::Loop, _) if line.is_last_round => format!("The loop is over: {here} has no other move to try."),
        (Mark::Loop, _) if scene.game.offers.sets.is_some() => format!("The next number is {x}."),
        (Mark::Loop, Some(via)) => format!("The next move: {}.", scene.words().tell(via)),
        (Mark::Bit, _) => format!("The bit for {x} is a 1, shifted left by {}.", counted(line.x? - 1, "place")),
        (Mark::IsUsed, Some(_)) => format!("used & bit is 0, so {x} is still free."),
        (Mark::IsUsed, None) => format!("used & bit is not 0, so {x} has been used."),
        (Mark::Skip, _) => format!("Pass over {x}."),
        (Mark::Read, Some(via)) if line.is_resumed => {
            format!("The call for {} has come back.", scene.words().label(&via.to))
        }
        (Mark::Read, Some(via)) => format!("{}. Ask who wins from there.", after(scene, position, via)),
        (Mark::Keep, _) => format!("{here} keeps the best value so far."),
        (Mark::Test, _) => "Has a winning move been found?".into(),
        (Mark::Stop, _) => "One winning move is enough: leave the loop.".into(),
        (Mark::Return, _) => format!("The answer for {here} goes back to its caller."),
        _ => return None,
    })
}

/// "7 − 3 = 4", or the move in words where it is no such sum.
fn after(scene: &Scene, position: &Position, via: &Move) -> String {
    let words = scene.words();
    let in_words = || match scene.game.script() {
        Some(_) => format!("The move to {}", words.describe(&via.to)),
        None => format!("{}: {}", capitalized(&words.tell(via)), words.describe(&via.to)),
    };
    words.equation(position, via).unwrap_or_else(in_words)
}

fn reading(scene: &Scene, position: Position, via: Move, left: Score, already_won: bool) -> Moment {
    let next =
        if scene.game.script().is_some() { scene.words().describe(&via.to) } else { after(scene, &position, &via) };
    let here = scene.words().label(&position);
    let seen = scene.seen_as(&via.to, left);
    let sentence = match seen {
        Seen::LOSS if scene.search_options().early_exit => {
            format!("{next} is a loss, so {here} is a win: no need to look further.")
        }
        Seen::LOSS => {
            format!("{next} is a loss, so {here} is a win. With no early exit, the other moves are still tried.")
        }
        Seen::Known(left) if already_won => {
            format!("{next} is a {left} for the other player, but {here} already has a winning move.")
        }
        Seen::Known(Outcome::Draw) if scene.game.script().is_some() => {
            format!("{next} is a draw, so {here} need not lose.")
        }
        Seen::Known(left) => format!("{next} is a {left} for the other player, so that move does not help {here}."),
        _ => format!("{next}. Is that a win or a loss for the other player?"),
    };
    Moment { sentence, position }
}

fn finished(scene: &Scene, position: Position, score: Score, has_moves: bool, afterwards: &str) -> Moment {
    let outcome = score.outcome();
    let here = scene.words().label(&position);
    let result = scene.seen_as(&position, score);
    let sentence = match result {
        Seen::Hidden | Seen::Unknown if has_moves => {
            format!("Every move from {here} has been tried. What does that make {here}?")
        }
        Seen::Hidden | Seen::Unknown => format!("{here} has no move. Who has won?"),
        _ if !has_moves => format!("{here} is a {outcome}. {}", scene.words().describe_ending(&position, outcome)),
        Seen::WIN => format!("{here} has a move that leaves a loss, so it is a win. {afterwards}"),
        Seen::LOSS => {
            format!("Every move from {here} leaves a win for the other player, so {here} is a loss. {afterwards}")
        }
        _ => format!("No move from {here} wins, and none need lose: it is a draw. {afterwards}"),
    };
    Moment { sentence: sentence.trim_end().into(), position }
}

fn in_table(scene: &Scene, trace: &TableTrace, step: usize) -> Moment {
    let position = trace.position_at(step);
    match trace.steps[step].1 {
        Event::Begin => {
            Moment { sentence: format!("Fill the cell of {}.", scene.words().describe(&position)), position }
        }
        Event::Read { ref via, left } => {
            reading(scene, position, via.clone(), left, trace.best_before(step) == Some(Score::WIN))
        }
        Event::Ended(outcome) => finished(scene, position, outcome, false, ""),
        Event::Set(outcome) => finished(scene, position, outcome, true, ""),
    }
}

fn in_search(scene: &Scene, trace: &SearchTrace, step: usize) -> Moment {
    let (SearchStep::Begin(index) | SearchStep::End(index) | SearchStep::Read(index)) = trace.steps[step];
    let visit = trace.visit(index);
    let position = visit.via.to.clone();
    let here = scene.words().label(&visit.via.to);
    let from = visit.caller.map(|caller| (trace.visit(caller).position().clone(), visit.via.clone()));
    match (trace.steps[step], visit.ending, from) {
        (SearchStep::Read(_), Some((_, left)), Some((caller, via))) => {
            reading(scene, caller, via, left, visit.callers_best == Some(Score::WIN))
        }
        (SearchStep::End(_), Some((Ending::Hit, outcome)), _) => {
            let result = scene.seen_as(&position, outcome);
            let solved_at = grouped(trace.visit(visit.original).last_step + 1);
            Moment {
                sentence: format!(
                    "Memo hit: {here} was solved at step {solved_at}. It is {}, with no more work.",
                    result.phrase()
                ),
                position,
            }
        }
        (SearchStep::End(_), Some((Ending::NoMove, outcome)), _) => finished(scene, position, outcome, false, ""),
        (SearchStep::End(_), Some((Ending::Solved { skipped }, outcome)), _) => {
            let skipped =
                if skipped > 0 { format!("That skips {}. ", counted(skipped, "move")) } else { String::new() };
            finished(
                scene,
                position,
                outcome,
                true,
                &format!(
                    "{skipped}{}",
                    if trace.options.memo { "The memo keeps it." } else { "With no memo, that is forgotten." }
                ),
            )
        }
        (SearchStep::Begin(_), ..) if trace.comes_round && step + 1 == trace.steps.len() => {
            let sentence = format!(
                "{here} is still being worked out, further up. Plain recursion would go round for ever, so the search ends here."
            );
            Moment { sentence, position }
        }
        (.., via) => {
            let sentence = match &via {
                Some((caller, via)) => {
                    format!("{}. Can the player who faces that force a win?", after(scene, caller, via))
                }
                None => format!("Start: can the player who faces {} force a win?", scene.words().describe(&position)),
            };
            Moment { sentence, position }
        }
    }
}
