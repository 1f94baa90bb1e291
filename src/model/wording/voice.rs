//! What each valuation must be able to say. The defaults suit a game that is won or lost.

use super::winning;
use crate::explain::review::Judgement;
use crate::explain::trace::lines::RunLine;
use crate::explain::trace::{Ending, Visit};
use crate::explain::why::Explanation;
use crate::game::{Bound, Move, MoveName, Outcome, Position, Score};
use crate::model::play::Record;
use crate::model::{Scene, Seen};
use crate::solve::Rest;
use crate::text::prose::counted;

/// A solver has learnt what a move leaves.
pub struct Reading<'a> {
    pub from: &'a Position,
    pub via: &'a Move,
    pub left: Score,
    pub bound: Bound,
    /// The best of the earlier moves.
    pub best_before: Option<Score>,
}

/// A solver has the value of a position.
pub struct Finish<'a> {
    pub position: &'a Position,
    pub ending: Ending,
    pub score: Score,
    pub bound: Bound,
    /// In a search: whether it has a memo.
    pub has_memo: Option<bool>,
}

impl Finish<'_> {
    pub fn has_moves(&self) -> bool {
        matches!(self.ending, Ending::Solved { .. })
    }

    /// What becomes of a value that took some work, after a space.
    pub fn fate(&self) -> &'static str {
        match self.has_memo {
            Some(true) => " The memo keeps it.",
            Some(false) => " With no memo, that is forgotten.",
            None => "",
        }
    }
}

/// The phrases that are the same in every game of a valuation.
pub struct Terms {
    /// In place of a hidden verdict.
    pub question: &'static str,
    /// The same after a position's name.
    pub short_question: &'static str,
    /// Names the field in which a value is typed.
    pub value: &'static str,
    /// The move that is pointed out.
    pub good_move: &'static str,
    pub no_pattern: &'static str,
    /// On the token of a win and of a loss; beside their lanes in a plot; and along that axis.
    pub letters: [&'static str; 2],
    pub lanes: [&'static str; 2],
    pub whose: &'static str,
    /// How the rows of a table of positions follow from each other, if that gives nothing away.
    pub table: &'static str,
    /// How to read a tree, if the game's own signs do not say.
    pub tree: Option<&'static str>,
    pub strategy: &'static str,
    /// Follows a count of moves that a search did not try.
    pub skipped: &'static str,
    /// Stands before a count of what is not shown, which must not look like a value.
    pub more_sign: &'static str,
    /// The switch that turns the order of the moves round.
    pub other_order: &'static str,
    /// Stands before the count of games won, where that might be taken for points.
    pub tally: &'static str,
    /// Of a game with no mistake: while it goes on, and once it is over.
    pub no_mistake: [&'static str; 2],
    /// Follows a move that is no mistake.
    pub sound: &'static str,
    /// What a worksheet asks of each box.
    pub task: &'static str,
}

pub trait Wording {
    fn terms(&self) -> Terms;

    /// What the colours of positions mean. A lead stands for the whole scale.
    fn key(&self, scene: &Scene) -> Vec<(Seen, &'static str)> {
        winning::key(scene)
    }

    /// The same where the tokens carry what the solver found.
    fn key_to_findings(&self, scene: &Scene) -> Vec<(Seen, &'static str)> {
        self.key(scene)
    }

    /// What follows "is".
    fn phrase(&self, seen: Seen) -> String {
        seen.phrase()
    }

    /// The same, with whose win or lead it is.
    fn phrase_in_full(&self, seen: Seen) -> String {
        seen.phrase_for("the player to move")
    }

    /// Heads the reasons for an outcome.
    fn why(&self, outcome: Outcome) -> String {
        format!("why a {outcome}?")
    }

    /// The mark of one who calls a position winning or losing.
    fn mark_for(&self, said: Outcome) -> Score {
        Score::of(said)
    }

    /// The longest value that a node of a tree writes beside its position.
    fn widest_finding(&self, _scene: &Scene) -> String {
        String::new()
    }

    /// A move on an edge of a tree, and what it leaves.
    fn edge(&self, scene: &Scene, name: MoveName, _gain: i64, _left: Seen) -> String {
        scene.words().sign(name)
    }

    /// What was lost by a move, where the mover could have had the first score and gets the second.
    fn mistake(&self, _scene: &Scene, [best, _]: [Score; 2], _better: Option<&Move>) -> String {
        format!("the {} is gone", best.outcome())
    }

    /// The mistakes of a whole game, if it had any.
    fn mistakes(&self, scene: &Scene, judgements: &[Judgement]) -> Option<String> {
        winning::mistakes(scene, judgements)
    }

    fn table_caption(&self, scene: &Scene) -> String {
        if scene.conceals() { String::new() } else { self.terms().table.into() }
    }

    /// "you get 3", if a move earns something.
    fn earnings(&self, _via: &Move) -> Option<String> {
        None
    }

    /// How a game ended, once it has.
    fn result(&self, scene: &Scene, record: &Record, winner: Option<usize>) -> String {
        winner.map_or("Nobody won.".into(), |winner| format!("{} won!", scene.play.name_in(record, winner)))
    }

    /// The heart of the explanation of a known value, in a sentence.
    fn gist(&self, scene: &Scene, why: &Explanation) -> String;

    /// One for each of the explanation's reasons, to stand beside the position that its move leaves.
    fn reasons(&self, scene: &Scene, why: &Explanation) -> Vec<String> {
        winning::reasons(scene, why)
    }

    /// What is said of the moves that are not among the reasons.
    fn rest(&self, why: &Explanation) -> Option<String> {
        match why.rest {
            Rest::None => None,
            Rest::NotTried => Some(and_more(why)),
            Rest::Unknown => Some("Other moves may win too: they have not all been worked out.".into()),
        }
    }

    /// The gist and the first reasons, for a presentation.
    fn in_brief(&self, scene: &Scene, why: &Explanation) -> String {
        winning::in_brief(scene, why)
    }

    /// The buttons that mark a hidden position. With none, its value is typed.
    fn marks(&self, scene: &Scene) -> Vec<(&'static str, Score)> {
        winning::marks(scene)
    }

    /// That a mark is wrong, in the words of the legend.
    fn denial(&self, _scene: &Scene, mark: Score) -> String {
        format!("Not a {}.", mark.outcome())
    }

    /// The first, second or third hint, where the value is known and a move is left.
    fn hint(&self, scene: &Scene, why: &Explanation, given: u8) -> Option<String>;

    /// A search begins a call. The first has no caller.
    fn calling(&self, scene: &Scene, caller: Option<&Position>, call: &Visit) -> String;

    fn reading(&self, scene: &Scene, reading: &Reading<'_>) -> String;

    fn finishing(&self, scene: &Scene, finish: &Finish<'_>) -> String;

    /// What the memo has for a position.
    fn recalling(&self, scene: &Scene, finish: &Finish<'_>) -> String {
        format!(
            "It is {}, with no more work.",
            self.phrase(scene.seen_within(finish.position, finish.score, finish.bound))
        )
    }

    /// What a line of the listing does, where that depends on the valuation.
    fn running(&self, _scene: &Scene, _position: &Position, _line: &RunLine) -> Option<String> {
        None
    }
}

pub fn and_more(why: &Explanation) -> String {
    match why.turn.move_count() {
        u64::MAX => "… and more.".into(),
        count => format!("… and more, of {} in all.", counted(count, "move")),
    }
}
