//! What happens at the stepper's current step, in a sentence.

use super::voice::{Finish, Reading};
use crate::explain::listing::Mark;
use crate::explain::trace::lines::RunLine;
use crate::explain::trace::{BackwardStep, BackwardTrace, Ending, Rounds, SearchStep, SearchTrace, Steps, TableTrace};
use crate::game::{Bound, Position};
use crate::judge::Watched;
use crate::model::sheet::{Sheet, Stretches};
use crate::model::{Scene, Seen, Stepper};
use crate::python::recording;
use crate::solve::table::Event;
use crate::text::prose::{counted, grouped, list, sentences, shortened};

pub fn sentence(scene: &Scene) -> Option<String> {
    if let Some((line, false)) = scene.current_line()
        && let Some(sentence) = of_line(scene, &scene.focus(), &line)
    {
        return Some(sentence);
    }
    let (step, computed) = (scene.step()?, &scene.computed);
    Some(match scene.stepper()? {
        Stepper::Table => in_table(scene, computed.get::<TableTrace>()?, step),
        Stepper::Backward => working_back(scene, computed.get::<BackwardTrace>()?, step),
        Stepper::Solution => in_solution(computed.get::<Watched>()?, step),
        Stepper::Rounds => of_round(scene, computed.get::<Rounds>()?, step),
        Stepper::Search => in_search(scene, computed.get::<SearchTrace>()?, step),
    })
}

fn in_solution(watched: &Watched, step: usize) -> String {
    let (recording, own) = (&watched.recording, &watched.recording.steps[step]);
    let (call, name) = (recording.call(own.call), watched.named(own.call));
    let returned = call.result.as_ref().map_or("", |(text, _)| text);
    let right = watched.mistake.as_ref().filter(|mistake| mistake.call == own.call);
    let right = right
        .map(|mistake| format!(" That is the first wrong answer: it should be {}.", mistake.right))
        .unwrap_or_default();
    match (own.event, call.recalled) {
        (recording::Event::Enter, _) => format!("{} is called.", shortened(&call.written(), 80)),
        (recording::Event::Line, _) if step + 1 == recording.steps.len() && !recording.is_cut => {
            watched.trial.sentence()
        }
        (recording::Event::Line, _) => format!("In {name}, line {} runs next.", own.line),
        (_, Some((cell, writer))) => format!(
            "{name} returns {returned} from {}, which {} stored.{right}",
            recording.name_of(cell),
            watched.named(writer)
        ),
        (recording::Event::Hit, None) => format!("{name} gives {returned} from its cache.{right}"),
        (recording::Event::Return, None) => format!("{name} returns {returned}.{right}"),
    }
}

/// What a line does, where its step's own sentence does not say so.
fn of_line(scene: &Scene, position: &Position, line: &RunLine) -> Option<String> {
    let here = scene.words().label(position);
    let x = line.x.map(grouped).unwrap_or_default();
    Some(match (line.mark, &line.via) {
        (Mark::Recall, _) => format!("Is {here} in the memo already?"),
        (Mark::Check, _) => format!("Is the game over at {here}?"),
        (Mark::Loop, _) if line.is_last_round => format!("The loop is over: {here} has no other move to try."),
        (Mark::Loop, _) if scene.game.offers.sets.is_some() => format!("The next number is {x}."),
        (Mark::Loop, Some(via)) => format!("The next move: {}.", scene.words().tell(via)),
        (Mark::Bit, _) => format!("The bit for {x} is a 1, shifted left by {}.", counted(line.x? - 1, "place")),
        (Mark::IsUsed, Some(_)) => format!("used & bit is 0, so {x} is still free."),
        (Mark::IsUsed, None) => format!("used & bit is not 0, so {x} has been used."),
        (Mark::Skip, _) => format!("Pass over {x}."),
        (Mark::Keep, _) => format!("{here} keeps the best value so far."),
        (Mark::Raise, _) => "What it is sure of narrows the window.".into(),
        (Mark::Return, _) => format!("The answer for {here} goes back to its caller."),
        _ => scene.wording().running(scene, position, line)?,
    })
}

fn in_table(scene: &Scene, trace: &TableTrace, step: usize) -> String {
    let (position, wording, bound) = (trace.position_at(step), scene.wording(), Bound::Exact);
    let finishing =
        |ending, score| wording.finishing(scene, &Finish { position: &position, ending, score, bound, has_memo: None });
    match trace.steps[step].1 {
        Event::Begin => {
            let place = Stretches::of(scene).and_then(|sheet| sheet.focus());
            let piles = place.map(|[past, first]| counted(past - first, "pile"));
            let diagonal = piles.map(|piles| format!(", on the diagonal of {piles}")).unwrap_or_default();
            format!("Fill the cell of {}{diagonal}.", scene.words().describe(&position))
        }
        Event::Read { ref via, left } => {
            wording.reading(scene, &Reading { from: &position, via, left, bound, best_before: trace.best_before(step) })
        }
        Event::Ended(score) => finishing(Ending::NoMove, score),
        Event::Set(score) => finishing(Ending::Solved { skipped: 0 }, score),
    }
}

fn in_search(scene: &Scene, trace: &SearchTrace, step: usize) -> String {
    let (SearchStep::Begin(index) | SearchStep::End(index) | SearchStep::Read(index)) = trace.steps[step];
    let (visit, wording) = (trace.visit(index), scene.wording());
    let (position, bound) = (visit.position(), visit.bound);
    let caller = visit.caller.map(|caller| trace.visit(caller).position());
    let here = scene.words().label(position);
    match (trace.steps[step], visit.ending, caller) {
        (SearchStep::Read(_), Some((_, left)), Some(from)) => {
            wording.reading(scene, &Reading { from, via: &visit.via, left, bound, best_before: visit.callers_best })
        }
        (SearchStep::End(_), Some((ending, score)), _) => {
            let finish = Finish { position, ending, score, bound, has_memo: Some(trace.options.memo) };
            if ending == Ending::Hit {
                let solved_at = grouped(trace.visit(visit.original).last_step + 1);
                format!("Memo hit: {here} was solved at step {solved_at}. {}", wording.recalling(scene, &finish))
            } else {
                wording.finishing(scene, &finish)
            }
        }
        (SearchStep::Begin(_), ..) if trace.comes_round && step + 1 == trace.steps.len() => format!(
            "{here} is still being worked out, further up. \
             Plain recursion would go round for ever, so the search ends here."
        ),
        _ => wording.calling(scene, caller, visit),
    }
}

fn working_back(scene: &Scene, trace: &BackwardTrace, step: usize) -> String {
    let position = scene.focus();
    let (name, seen) = (scene.words().describe(&position), scene.seen_so_far(&position));
    let [won, lost, found] = [Seen::WIN, Seen::LOSS, seen].map(|seen| scene.wording().phrase(seen));
    match (trace.steps[step], seen) {
        (BackwardStep::End(_), Seen::Known(_)) => {
            format!("The game is over at {name}: {}.", scene.wording().phrase_in_full(seen))
        }
        (BackwardStep::End(_), _) => format!("The game is over at {name}."),
        (BackwardStep::Back { here, open, .. }, _) => {
            let after = scene.words().describe(&trace.positions[here]);
            match seen {
                _ if scene.conceals() => format!("{name} can move to {after}. What does that tell?"),
                Seen::WIN => format!("{name} can move to {after}, {lost}. So {name} is {found}."),
                Seen::LOSS => format!("The last open move of {name} leads to {after}, {won}. So {name} is {found}."),

                _ => format!(
                    "{name} can move to {after}, {won}, which is no help. It has {} left.",
                    counted(open, "move")
                ),
            }
        }
        (BackwardStep::Finish, Seen::Known(_)) if !scene.conceals() => match trace.never_settled() {
            0 => format!("Every position is settled. The start is {found}."),
            open => format!(
                "Nothing more can be settled, and what is still open is a draw: {}. The start is {found}.",
                counted(open, "position")
            ),
        },
        (BackwardStep::Finish, _) => "Every position is settled.".into(),
    }
}

fn of_round(scene: &Scene, rounds: &Rounds, step: usize) -> String {
    let nodes = || rounds.settled[step].iter().map(|&node| Position::number(node as u64));
    let names = |wanted: Option<Seen>| {
        let chosen = nodes().filter(|node| wanted.is_none_or(|wanted| scene.seen(node) == wanted));
        shortened(&list(chosen.map(|node| scene.words().label(&node)), "and"), 60)
    };
    let (all, start) = (names(None), scene.seen(&scene.game.start).phrase());
    if step + 1 == rounds.len() {
        let rest = if all.is_empty() {
            "Every node has its label.".into()
        } else {
            format!("No round settles {all}: there play goes on for ever, a draw.")
        };
        return if scene.conceals() { rest } else { format!("{rest} The start is {start}.") };
    }
    let told = |seen: Seen, reason: &str| {
        Some(names(Some(seen)))
            .filter(|names| !names.is_empty())
            .map(|names| format!("{reason}: {names}."))
            .unwrap_or_default()
    };
    match step {
        0 if scene.conceals() => format!("The ends, where no move is left: {all}."),
        0 => {
            told(Seen::LOSS, "The ends lose, as no move is left") + &told(Seen::WIN, "The ends win, as no move is left")
        }
        _ if scene.conceals() => format!("Round {step}. All that these lead to has been seen: {all}."),
        _ if rounds.by_height => {
            format!("Round {step}. Each of these takes the least value that no arrow leads to: {all}.")
        }
        _ => sentences([
            &*format!("Round {step}."),
            &told(Seen::WIN, "An arrow to a loss wins"),
            &told(Seen::LOSS, "Nothing but arrows to wins loses"),
        ]),
    }
}
