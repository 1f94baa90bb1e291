//! The words of a game for points as minimax: every value is MAX's, and MIN wants it small.

use super::points::OfPoints;
use super::voice::{Finish, Reading, Terms, Wording};
use crate::explain::leads;
use crate::explain::listing::Mark;
use crate::explain::review::Judgement;
use crate::explain::trace::lines::RunLine;
use crate::explain::trace::{Ending, Visit};
use crate::explain::why::{Explanation, Reason};
use crate::game::{Bound, Move, MoveName, Position, Score};
use crate::model::play::Record;
use crate::model::{Lead, Scene, Seen, Side};
use crate::text::prose::{capitalized, counted, signed, signed_if_negative};

pub struct OfMinimax;

fn extreme(side: Side) -> &'static str {
    if side == Side::Max { "largest" } else { "smallest" }
}

fn running(scene: &Scene) -> Side {
    scene.running_side().unwrap_or(Side::Max)
}

/// What a search found, unless it is hidden.
fn found(scene: &Scene, position: &Position, score: Score, bound: Bound, side: Side) -> Option<Lead> {
    if let Seen::Lead(lead) = scene.seen_within(position, score, bound).with_side(Some(side)) {
        Some(lead)
    } else {
        None
    }
}

fn of_window(scene: &Scene, call: &Visit, side: Side) -> String {
    if !scene.search_options().alpha_beta {
        return String::new();
    }
    let [alpha, beta] = side.ends_of(call.window);
    format!(", with α = {alpha} and β = {beta}")
}

impl Wording for OfMinimax {
    fn terms(&self) -> Terms {
        Terms {
            question: "What value?",
            short_question: "what value?",
            value: "Its value",
            tree: Some("Every value is MAX's. MAX takes the largest below, and MIN the smallest."),
            strategy: "One best move at each of the winner's turns, and every reply. Every value is MAX's.",
            task: "Do alpha-beta from left to right. At each node that it enters, write what it finds for MAX: \
                   a value, or a bound with ≤ or ≥. Strike out the branches that it cuts.",
            ..OfPoints.terms()
        }
    }

    fn key(&self, scene: &Scene) -> Vec<(Seen, &'static str)> {
        OfPoints.key(scene).into_iter().map(|(seen, _)| (seen, "the value for MAX")).collect()
    }

    fn widest_finding(&self, scene: &Scene) -> String {
        OfPoints.widest_finding(scene)
    }

    /// What MAX gains by the move.
    fn edge(&self, _: &Scene, _: MoveName, gain: i64, _: Seen) -> String {
        signed(gain)
    }

    fn mistake(&self, scene: &Scene, scores: [Score; 2], better: Option<&Move>) -> String {
        OfPoints.mistake(scene, scores, better)
    }

    fn mistakes(&self, scene: &Scene, judgements: &[Judgement]) -> Option<String> {
        OfPoints.mistakes(scene, judgements)
    }

    fn earnings(&self, via: &Move) -> Option<String> {
        OfPoints.earnings(via)
    }

    fn result(&self, scene: &Scene, record: &Record, winner: Option<usize>) -> String {
        OfPoints.result(scene, record, winner)
    }

    fn gist(&self, scene: &Scene, why: &Explanation) -> String {
        match scene.side_at(&why.position) {
            None => format!("This lead is that of the player to move. {}", OfPoints.gist(scene, why)),
            Some(_) if why.turn.is_over() => "A leaf's value is given.".into(),
            Some(side) => format!("{} chooses here, and takes the {} value below.", side.name(), extreme(side)),
        }
    }

    fn reasons(&self, scene: &Scene, why: &Explanation) -> Vec<String> {
        if scene.side_at(&why.position).is_none() {
            return OfPoints.reasons(scene, why);
        }
        let told = |Reason { via, .. }: &Reason| match scene.seen(&via.to) {
            Seen::Lead(lead) => leads::worth_to_max(scene.words(), via, lead.as_written().0),
            _ => capitalized(&scene.words().tell(via)) + ".",
        };
        why.reasons.iter().map(told).collect()
    }

    fn rest(&self, why: &Explanation) -> Option<String> {
        OfPoints.rest(why)
    }

    fn in_brief(&self, scene: &Scene, why: &Explanation) -> String {
        self.gist(scene, why)
    }

    fn marks(&self, _: &Scene) -> Vec<(&'static str, Score)> {
        Vec::new()
    }

    fn denial(&self, scene: &Scene, mark: Score) -> String {
        let side = scene.side_at(scene.explained()).unwrap_or(Side::Max);
        format!("Not {}.", signed_if_negative(side.turn(mark.0)))
    }

    fn hint(&self, scene: &Scene, why: &Explanation, given: u8) -> Option<String> {
        match given {
            1 => Some(self.gist(scene, why)),
            2 => Some(format!("With best play it is {}.", self.phrase_in_full(scene.seen(&why.position)))),
            _ => self.reasons(scene, why).into_iter().next(),
        }
    }

    fn calling(&self, scene: &Scene, caller: Option<&Position>, call: &Visit) -> String {
        let (side, here) = (running(scene), scene.words().describe(call.position()));
        let mover = side.other().name();
        match caller {
            _ if scene.leaf(call.position()).is_some() => format!("{mover} looks at {here}."),
            Some(_) if call.via.gain != 0 => format!(
                "{mover}: {}, for {}. {} chooses next{}.",
                scene.words().tell(&call.via),
                signed_if_negative(call.via.gain),
                side.name(),
                of_window(scene, call, side)
            ),
            _ => format!("{} is to choose at {here}{}.", side.name(), of_window(scene, call, side)),
        }
    }

    fn reading(&self, scene: &Scene, &Reading { via, left, bound, best_before, .. }: &Reading<'_>) -> String {
        let (side, below) = (running(scene), capitalized(&scene.words().describe(&via.to)));
        let (Some(lead), Ok(worth)) = (found(scene, &via.to, left, bound, side.other()), via.worth(left)) else {
            return format!("{below} is worked out. Does {} prefer it?", side.name());
        };
        let value = |score: Score| signed_if_negative(side.turn(score.0));
        let sum = if via.gain == 0 { String::new() } else { format!(", or {} with this move's points", value(worth)) };
        let choice = match best_before {
            _ if scene.conceals() => String::new(),
            Some(best) if best >= worth => format!(" {} keeps {}.", side.name(), value(best)),
            _ => format!(" That is the {} so far for {}.", extreme(side), side.name()),
        };
        format!("{below} is worth {}{sum}.{choice}", lead.in_words())
    }

    fn finishing(&self, scene: &Scene, finish: &Finish<'_>) -> String {
        let (side, here) = (running(scene), scene.words().describe(finish.position));
        let Some(lead) = found(scene, finish.position, finish.score, finish.bound, side) else {
            return format!("All below {here} has been seen. What is it worth?");
        };
        let (name, other) = (side.name(), side.other().name());
        let fate = if finish.has_memo == Some(true) && finish.bound == Bound::Exact { finish.fate() } else { "" };
        let why = match (finish.ending, finish.bound) {
            (Ending::Solved { skipped: skipped @ 1.. }, _) => {
                format!(". Now α ≥ β: {other} has as good a choice further up, which cuts {}", counted(skipped, "move"))
            }
            (Ending::Solved { .. }, Bound::Exact) => format!(": {name} takes the {}", extreme(side)),
            (Ending::Solved { .. }, Bound::AtLeast) => format!(": {other} has as good a choice further up"),
            (Ending::Solved { .. }, Bound::AtMost) => format!(": {name} has as good a choice further up"),
            _ => return format!("The game ends at {here}, which is worth {}.", lead.in_words()),
        };
        format!("{} is worth {}{why}.{fate}", capitalized(&here), lead.in_words())
    }

    fn recalling(&self, scene: &Scene, finish: &Finish<'_>) -> String {
        let seen = scene.seen_as(finish.position, finish.score).with_side(Some(running(scene)));
        format!("It is {}, with no more work.", seen.phrase())
    }

    fn running(&self, scene: &Scene, _: &Position, line: &RunLine) -> Option<String> {
        let side = running(scene);
        Some(match (line.mark, line.worth) {
            (Mark::Start, _) => format!("Nothing has been seen yet, so anything will be the {}.", extreme(side)),
            (Mark::Read, Some(worth)) => format!("That move is worth {}.", signed_if_negative(side.turn(worth.0))),
            (Mark::Read, None) => format!("Ask {} what that move is worth.", side.other().name()),
            (Mark::Test, _) => "Has α reached β?".into(),
            (Mark::Stop, _) => format!("It has. {} will never come here, so leave the loop.", side.other().name()),
            _ => return OfPoints.running(scene, &scene.focus(), line),
        })
    }
}
