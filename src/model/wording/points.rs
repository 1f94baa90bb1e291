//! The words of a game for points.

use super::outcomes;
use super::voice::{Finish, Reading, Terms, Wording, and_more};
use crate::explain::leads;
use crate::explain::listing::Mark;
use crate::explain::review::Judgement;
use crate::explain::trace::lines::RunLine;
use crate::explain::trace::{Ending, Visit};
use crate::explain::why::{Explanation, Reason};
use crate::game::{Bound, Move, MoveName, Position, Score, Turn};
use crate::model::play::Record;
use crate::model::{Scene, Seen};
use crate::solve::Window;
use crate::text::prose::{capitalized, counted, grouped, joined, signed, signed_if_negative};

pub struct OfPoints;

impl Wording for OfPoints {
    fn terms(&self) -> Terms {
        Terms {
            question: "Who wins, and by how much?",
            short_question: "what lead?",
            good_move: "best move",
            table: "Each row follows from those above it, by the most moves that can be left.",
            tree: Some("A move is worth its points less the lead below it, so the sign turns at each level."),
            strategy: "One best move at each of the winner's turns, and every reply. \
                       A move is worth its points less the lead below it.",
            skipped: "cut: the other player has a better move further up",
            more_sign: "▾",
            other_order: "Last move first",
            tally: "Games: ",
            no_mistake: ["Every move was a best one."; 2],
            sound: ". ✓ A best move",
            task: "Write the lead of the player to move: the best of points − the lead that the move leaves.",
            ..outcomes::TERMS
        }
    }

    fn key(&self, scene: &Scene) -> Vec<(Seen, &'static str)> {
        if scene.conceals() {
            Vec::new()
        } else {
            vec![(Seen::lead(0, scene.largest_lead()), "the lead of the player to move")]
        }
    }

    fn widest_finding(&self, scene: &Scene) -> String {
        let bound = if scene.search_options().alpha_beta { "≥ " } else { "" };
        format!("{bound}{}", signed(scene.largest_lead()))
    }

    /// Its points, less the lead that it leaves once that is known.
    fn edge(&self, _: &Scene, _: MoveName, gain: i64, left: Seen) -> String {
        match left.points() {
            None | Some(0) => signed_if_negative(gain),
            Some(left) => leads::difference(gain, left),
        }
    }

    fn mistake(&self, scene: &Scene, [best, got]: [Score; 2], better: Option<&Move>) -> String {
        let better = better.map(|via| format!("; {} was best", scene.words().tell(via))).unwrap_or_default();
        format!("it costs {}{better}", grouped(best.0.abs_diff(got.0)))
    }

    fn mistakes(&self, scene: &Scene, judgements: &[Judgement]) -> Option<String> {
        let record = scene.play.reviewed();
        let mut lost = [0; 2];
        for (turn, judgement) in judgements.iter().enumerate() {
            if let Judgement::Mistake { best, got, .. } = judgement {
                lost[record.side_at(turn)] += u128::from(best.0.abs_diff(got.0));
            }
        }
        let told = [0, 1].map(|side| format!("{} {}", scene.play.name_in(record, side), grouped(lost[side])));
        (lost != [0, 0]).then(|| format!("Points of lead given away, beside best play: {}.", told.join(", ")))
    }

    fn earnings(&self, via: &Move) -> Option<String> {
        (via.gain != 0).then(|| format!("you get {}", signed_if_negative(via.gain)))
    }

    fn result(&self, scene: &Scene, record: &Record, winner: Option<usize>) -> String {
        if let Some(leaf) = record.positions.get(record.moves.len()).and_then(|end| scene.leaf(end)) {
            return format!("The game ends at a leaf that is worth {} to MAX.", signed_if_negative(leaf));
        }
        let [first, second] = record.points();
        let totals = leads::totals([first.max(second), first.min(second)]);
        let Some(winner) = winner else { return format!("It is a tie, {totals}.") };
        format!("{} won by {}! That is {totals}.", scene.play.name_in(record, winner), grouped(first.abs_diff(second)))
    }

    fn gist(&self, scene: &Scene, why: &Explanation) -> String {
        if scene.seen(&why.position).points().is_none() {
            return "Weigh each move: its points, less the lead that it leaves.".into();
        }
        match why.turn {
            Turn::Over(Score(0)) => "The game is over, and nothing is left to earn.".into(),
            Turn::Over(Score(points)) => {
                format!("The game is over, and the player to move earns {}.", signed_if_negative(points))
            }
            Turn::Moves(_) => "You are to move, and take the best of these.".into(),
        }
    }

    fn reasons(&self, scene: &Scene, why: &Explanation) -> Vec<String> {
        let sum = |Reason { via, .. }: &Reason| match scene.seen(&via.to).points() {
            Some(left) => leads::sum(scene.words(), via, left),
            None => earning(scene, via) + ".",
        };
        why.reasons.iter().map(sum).collect()
    }

    fn rest(&self, why: &Explanation) -> Option<String> {
        (why.turn.move_count() > why.reasons.len() as u64).then(|| and_more(why))
    }

    fn in_brief(&self, scene: &Scene, why: &Explanation) -> String {
        if why.turn.is_over() {
            return self.gist(scene, why);
        }
        self.reasons(scene, why).into_iter().take(2).collect::<Vec<_>>().join(" ")
    }

    fn marks(&self, _: &Scene) -> Vec<(&'static str, Score)> {
        Vec::new()
    }

    fn denial(&self, _: &Scene, mark: Score) -> String {
        format!("Not {}.", signed(mark.0))
    }

    fn hint(&self, scene: &Scene, why: &Explanation, given: u8) -> Option<String> {
        let (lead, best) = (scene.seen(&why.position).points()?, &why.reasons.first()?.via);
        Some(match given {
            1 => "A move is worth what you get, less the lead that it leaves to the other player.".into(),
            2 => format!("Counting from here on, with best play you {}.", leads::standing(lead)),
            _ => leads::sum(scene.words(), best, scene.seen(&best.to).points()?) + " That counts from here on.",
        })
    }

    fn calling(&self, scene: &Scene, caller: Option<&Position>, call: &Visit) -> String {
        if caller.is_some() {
            return asking(scene, &call.via) + &of_window(call.window);
        }
        format!("Start: what lead can the player who faces {} force?", scene.words().describe(call.position()))
    }

    fn reading(&self, scene: &Scene, &Reading { via, left, bound, best_before, .. }: &Reading<'_>) -> String {
        let seen = scene.seen_within(&via.to, left, bound);
        let Seen::Lead(left) = seen else { return asking(scene, via) };
        let worth = i128::from(via.gain) - i128::from(left.points);
        if bound != Bound::Exact {
            let limit = if bound == Bound::AtLeast { "at most" } else { "at least" };
            let (earning, theirs) = (earning(scene, via), seen.phrase());
            return format!("{earning}, then they have {theirs}, so you have {limit} {}.", signed(worth));
        }
        let sum = leads::sum(scene.words(), via, left.points);
        match best_before {
            Some(_) if scene.conceals() => sum,
            Some(best) if worth > best.0.into() => sum + " That is the best so far.",
            Some(_) => sum + " That is no better.",
            None => sum,
        }
    }

    fn finishing(&self, scene: &Scene, finish: &Finish<'_>) -> String {
        let here = scene.words().label(finish.position);
        if finish.has_moves() && finish.bound != Bound::Exact {
            return of_bound(scene, finish, &here);
        }
        match (scene.seen_as(finish.position, finish.score).points(), finish.has_moves()) {
            (None, true) => format!("Every move from {here} has been weighed. What is its lead?{}", finish.fate()),
            (None, false) => format!("The game is over at {here}. What is its lead?"),
            (Some(0), false) => format!("The game is over at {here}. Nothing is left to earn, so its lead is 0."),
            (Some(lead), false) => {
                format!("The game is over at {here}, and the player to move earns {}.", signed_if_negative(lead))
            }
            (Some(lead), true) => {
                format!("The best of its moves gives {here} a lead of {}.{}", signed(lead), finish.fate())
            }
        }
    }

    fn running(&self, scene: &Scene, _: &Position, line: &RunLine) -> Option<String> {
        let words = scene.words();
        Some(match (line.mark, &line.via) {
            (Mark::Start, _) => "No move has been weighed yet, so any will be the best so far.".into(),
            (Mark::Read, Some(via)) if let Some(worth) = line.worth => {
                let (told, left) = (capitalized(&words.tell(via)), words.label(&via.to));
                format!("{told}: its points, less what came back for {left}, make {}.", signed(worth.0))
            }
            (Mark::Read, Some(via)) => asking(scene, via),
            (Mark::Test, _) => "Has the best so far reached beta?".into(),
            (Mark::Stop, _) => "It has. The other player has a better move further up, so leave the loop.".into(),
            (Mark::IsExact, _) => "Only a score inside the window is exact. The memo must not keep a bound.".into(),
            _ => return None,
        })
    }
}

/// "Take the left pile: you get 3".
fn earning(scene: &Scene, via: &Move) -> String {
    joined([capitalized(&scene.words().tell(via))].into_iter().chain(OfPoints.earnings(via)), ": ")
}

fn asking(scene: &Scene, via: &Move) -> String {
    format!("{}. What is the other player's lead at {}?", earning(scene, via), scene.words().label(&via.to))
}

fn of_window(Window { alpha, beta }: Window) -> String {
    match (alpha.map(signed), beta.map(signed)) {
        (None, None) => String::new(),
        (Some(alpha), None) => format!(" It matters only above {alpha}."),
        (None, Some(beta)) => format!(" It matters only below {beta}."),
        (Some(alpha), Some(beta)) => format!(" It matters only between {alpha} and {beta}."),
    }
}

fn of_bound(scene: &Scene, finish: &Finish<'_>, here: &str) -> String {
    let found = scene.seen_within(finish.position, finish.score, finish.bound).phrase();
    let meaning = match (finish.bound, finish.ending) {
        (Bound::AtLeast, Ending::Solved { skipped: skipped @ 1.. }) => {
            format!("the other player will not go there, which cuts {}", counted(skipped, "move"))
        }
        (Bound::AtLeast, _) => "the other player will not go there".into(),
        _ => "too little to matter".into(),
    };
    let fate = if finish.has_memo == Some(true) { " That is only a bound, so the memo does not keep it." } else { "" };
    format!("{here} has {found}: {meaning}.{fate}")
}
