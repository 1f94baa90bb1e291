//! What a view may know. The files here answer its questions, with hidden values left out.

pub mod axis;
mod edits;
pub mod secrets;
mod sides;
mod starts;

use crate::explain::exercise::Checked;
use crate::judge::{Leave, Puzzle, Watched};
pub use edits::Edits;

use super::results::loading::Loaded;
use super::results::surveyed::Surveyed;
use super::results::{Computed, Swept};
use crate::error::{Cause, Fault};
use crate::explain::analysis::Analysis;
use crate::explain::pattern::Pattern;
use crate::explain::trace::{BackwardTrace, Rounds, SearchTrace, Steps, TableTrace};
use crate::explain::why::Explanation;
use crate::game::board::Board;
use crate::game::{Bound, Game, HeapValues, Pool, Position, Score, Series, Stop, Turn, Value, Values, Words};
use crate::model::play::Match;
use crate::model::{Choices, Lead, Picture, Secrets, Seen, Stepper, View};
use crate::solve::{Known, search};
use std::sync::Arc;

/// All that a tab's pictures are drawn from.
#[derive(Clone)]
pub struct Scene {
    pub game: Game,
    pub choices: Choices,
    pub secrets: Secrets,
    pub play: Match,
    pub computed: Computed,
    /// The game that is to take its place, once that is loaded and solved.
    pub wanted: Option<Game>,
    /// What a rule file printed on the way to its last verdict or mistake.
    pub printed: String,
    /// A student's solution to the puzzle, as it is to be checked.
    pub solution: Arc<str>,
    /// Which of the game's puzzles that is for.
    pub puzzle: Option<&'static Puzzle>,
    /// The user's leave to compile and run it.
    pub(super) leave: Option<Leave>,
    /// While a lesson waits for a move: the position that it asks about.
    pub asked: Option<Position>,
    /// Whether a click on a cell answers the lesson.
    pub asks_for_a_cell: bool,
    /// Whether a side panel shows the selection on its board.
    pub is_explored: bool,
    /// Whether a rule file's formula is looked for, which may take seconds.
    pub seeks_formulas: bool,
    pub edits: Edits,
    /// As it stood when the frame began.
    pub(super) known: Known,
    /// The outcomes along the axis, by rank or by size.
    pub(super) by_rank: Option<Series>,
    /// In an octal game: how far a period is looked for.
    pub(super) search: Stop,
}

impl Scene {
    /// The words of the whole screen.
    pub fn words(&self) -> &dyn Words {
        self.game.words_counting(self.counting())
    }

    /// The rules with the settings that were last asked for.
    pub fn sentence(&self) -> String {
        self.wanted.as_ref().map_or(self.words(), Game::words).sentence()
    }

    /// None until it is drawn, which this then asks for.
    pub fn board(&self, position: &Position) -> Option<Arc<Board>> {
        self.game.boards().look_up(position)
    }

    /// Whether answers are hidden, but for those that have been earned.
    pub fn conceals(&self) -> bool {
        self.secrets.conceal()
    }

    /// Whether the picture is one that cannot be shown, since answers are hidden.
    pub fn is_veiled(&self) -> bool {
        // Round a cycle, only the order of the steps can settle a position, and that order tells its value.
        let steps_tell = self.works_back() && self.known.has_cycle();
        self.conceals() && (self.choices.picture.spoils() || steps_tell)
    }

    /// The game that was last asked for.
    pub fn latest_game(&self) -> &Game {
        self.wanted.as_ref().unwrap_or(&self.game)
    }

    /// Why the wanted game cannot be shown.
    pub fn loading_fault(&self) -> Option<&Fault> {
        self.computed.get::<Loaded>().map_or(self.computed.fault::<Loaded>(), |loaded| loaded.solved.as_ref().err())
    }

    /// Whether the opening is solved, be it hidden or not.
    pub fn is_solved(&self) -> bool {
        self.computed.get::<Analysis>().is_some_and(|analysis| analysis.is_solved)
    }

    pub fn seen(&self, position: &Position) -> Seen {
        self.veil(position, &self.known.value(position))
    }

    /// What a solver found for a position.
    pub(super) fn seen_as(&self, position: &Position, found: Score) -> Seen {
        let valuation = self.game.valuation();
        match self.outcome_seen(position, &Value::Known(valuation.score_of_found(found))) {
            Seen::Hidden => Seen::Hidden,
            _ => self.seen_in_sight(position, found),
        }
    }

    /// With its Grundy value, if that is how it is valued.
    pub fn seen_in_full(&self, position: &Position) -> Seen {
        self.known.found(position).map_or_else(|| self.seen(position), |found| self.seen_as(position, found))
    }

    fn outcome_seen(&self, position: &Position, value: &Value) -> Seen {
        if self.leaf(position).is_some() {
            return Seen::of(value);
        }
        let rank = (position.0.len() == 1).then(|| self.game.counting().flip(position.first()));
        self.secrets.veil(position, rank, value)
    }

    pub(super) fn veil(&self, position: &Position, value: &Value) -> Seen {
        match (self.outcome_seen(position, value), value) {
            (Seen::Known(_), &Value::Known(score))
                if let lead @ Seen::Lead(_) = self.seen_in_sight(position, score) =>
            {
                lead
            }
            (seen, _) => seen,
        }
    }

    fn seen_in_sight(&self, position: &Position, found: Score) -> Seen {
        Seen::of_found(self.game.valuation(), found, self.largest_lead()).with_side(self.side_at(position))
    }

    /// What a search returned for a position, which with alpha-beta may be only a bound.
    pub(super) fn seen_within(&self, position: &Position, score: Score, bound: Bound) -> Seen {
        match self.seen_as(position, score) {
            Seen::Lead(lead) => Seen::Lead(Lead { bound, ..lead }),
            seen => seen,
        }
    }

    /// It sets the scale of the colours and the width of the tokens, so while answers are hidden it is a fixed number.
    pub fn largest_lead(&self) -> u64 {
        if self.conceals() { 20 } else { self.known.shape().unwrap_or_default().largest_lead }
    }

    /// Both players' points under best play, unless the verdict is hidden.
    pub fn totals(&self) -> Option<[i64; 2]> {
        if self.verdict() == Seen::Hidden { None } else { self.known.shape()?.totals }
    }

    /// The opening's outcome, conventions included.
    pub fn verdict(&self) -> Seen {
        self.veil(&self.game.start, &self.known.opening())
    }

    /// The normal-play Grundy value, unless the position's outcome is hidden.
    pub fn grundy(&self, position: &Position) -> Option<u64> {
        if self.seen(position) == Seen::Hidden { None } else { self.known.grundy_of(position) }
    }

    pub fn shows_grundy(&self) -> bool {
        self.choices.sheet.grundy && self.game.offers.has_grundy
    }

    /// A position as a set of used numbers, in a game that has such positions.
    pub fn pool(&self, position: &Position) -> Option<Pool> {
        self.game.offers.sets.as_ref().map(|sets| sets.pool(position))
    }

    pub(super) fn found_pattern(&self) -> Option<&std::sync::Arc<Pattern>> {
        match self.computed.get::<Swept>() {
            Some(sweep) => sweep.pattern.as_ref(),
            None => self.computed.get::<Analysis>()?.pattern(self.counting()),
        }
    }

    pub fn pattern(&self) -> Option<&Pattern> {
        if self.conceals() { None } else { self.found_pattern().map(|pattern| &**pattern) }
    }

    /// The position that the reasons and the hints are about.
    pub(super) fn explained(&self) -> &Position {
        if self.choices.picture == Picture::Board { self.play.position() } else { &self.choices.selected }
    }

    pub(super) fn unveiled_explanation(&self) -> Option<&Explanation> {
        self.computed.get::<Explanation>().filter(|why| why.position == *self.explained())
    }

    /// Why that position has its value, unless the value is hidden.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.unveiled_explanation().filter(|why| self.seen(&why.position) != Seen::Hidden)
    }

    /// Its moves, which are no secret.
    pub fn explained_turn(&self) -> Option<&Turn> {
        Some(&self.unveiled_explanation()?.turn)
    }

    /// The values of an octal game's heaps, unless answers are hidden.
    pub(super) fn heap_values(&self) -> Option<&Arc<HeapValues>> {
        self.known.heaps.as_ref().filter(|values| values.computed > 0 && !self.conceals())
    }

    /// What can happen next in the game that is being played.
    pub fn turn_in_play(&self) -> Option<&Turn> {
        let (position, turn) = self.computed.get::<(Position, Turn)>()?;
        (position == self.play.position()).then_some(turn)
    }

    pub fn has_marks(&self) -> bool {
        let has_earned_games = self.shows_starts() && !self.secrets.revealed_games.is_empty();
        !self.secrets.marks.is_empty()
            || !self.secrets.struck.is_empty()
            || has_earned_games
            || self.choices.proposal.is_some()
    }

    /// A student's mark that the solver disagrees with.
    pub fn wrong_mark(&self, position: &Position) -> Option<Score> {
        let is_accepted = self.computed.get::<Checked>().is_some_and(|checked| checked.right.contains(position));
        let mark = *self.secrets.marks.get(position).filter(|_| !self.secrets.is_cheered && !is_accepted)?;
        matches!(self.known.value(position), Value::Known(truth) if truth != mark).then_some(mark)
    }

    /// Why the opening has no verdict.
    pub fn refusal(&self) -> Option<&Fault> {
        let refused = self.computed.get::<Analysis>().and_then(|analysis| analysis.refusal.as_ref());
        if self.is_solved() { refused } else { refused.or(self.computed.fault::<Analysis>()) }
    }

    /// Why some positions have no value, although the opening has its verdict.
    fn gap(&self) -> Option<&Fault> {
        if !self.is_solved() || self.known.is_complete() {
            return None;
        }
        self.computed.get::<Analysis>()?.gap.as_ref().or(self.computed.fault::<Analysis>())
    }

    /// Work that stopped short, and that may succeed if it is tried again.
    pub fn setback(&self) -> Option<&Fault> {
        let mut faults = self.computed.faults().chain(self.refusal()).chain(self.gap());
        faults.find(|fault| matches!(fault.cause, Cause::Cancelled | Cause::Memory))
    }

    /// Why the picture cannot be drawn whole.
    pub fn shortfall(&self) -> Option<&Fault> {
        let of_starts = || self.computed.get::<Surveyed>()?.starts.fault.as_ref();
        let gap = || if self.choices.picture == Picture::AllSets { self.gap() } else { None };
        self.loading_fault().or(self.refusal()).or_else(of_starts).or_else(gap).or(self.computed.essential_fault())
    }

    pub fn search_options(&self) -> search::Options {
        self.choices.search_options(&self.game, self.conceals())
    }

    pub fn search_comes_round(&self) -> bool {
        self.computed.get::<SearchTrace>().is_some_and(|trace| trace.comes_round)
    }

    /// The solver that is being stepped through.
    pub fn stepper(&self) -> Option<Stepper> {
        self.choices.stepper.step.and(self.offered_stepper())
    }

    /// Whether play can come round, which the moves alone tell.
    pub fn has_cycle(&self) -> bool {
        self.known.has_cycle()
    }

    /// Whether the stepper labels positions back from the ends.
    pub fn works_back(&self) -> bool {
        matches!(self.stepper(), Some(Stepper::Backward | Stepper::Rounds))
    }

    /// Whether the steps are those of a program that can be shown. A graph is labelled back from its ends by no such.
    pub fn steps_beside_code(&self) -> bool {
        self.stepper().is_some() && !(self.works_back() && self.choices.picture.view() == View::Tree)
    }

    /// What the work that is going on has seen that may be a mistake in the rule.
    pub fn misgiving(&self) -> Option<String> {
        self.computed.jobs().find_map(|job| job.misgiving())
    }

    /// The solver that the picture can step through.
    pub fn offered_stepper(&self) -> Option<Stepper> {
        self.choices.picture.stepper(&self.game)
    }

    fn steps(&self) -> Option<&dyn Steps> {
        Some(match self.stepper()? {
            Stepper::Table => self.computed.get::<TableTrace>()?,
            Stepper::Backward => self.computed.get::<BackwardTrace>()?,
            Stepper::Search => self.computed.get::<SearchTrace>()?,
            Stepper::Solution => self.computed.get::<Watched>()?,
            Stepper::Rounds => self.computed.get::<Rounds>()?,
        })
    }

    /// How many steps were recorded.
    pub fn step_count(&self) -> Option<usize> {
        Some(self.steps()?.len())
    }

    /// Whether the solver had more to do than that.
    pub fn is_recording_cut(&self) -> bool {
        self.steps().is_some_and(Steps::is_cut)
    }

    /// The current step, once there is a recording.
    pub fn step(&self) -> Option<usize> {
        Some(self.choices.stepper.step?.min(self.steps()?.len().checked_sub(1)?))
    }

    /// The recording and the current step.
    pub(super) fn recording(&self) -> Option<(&dyn Steps, usize)> {
        self.steps().zip(self.step())
    }

    /// The same, if the recording is of this type.
    pub(super) fn stepped<T: Steps + 'static>(&self) -> Option<(&T, usize)> {
        self.computed.get().zip(self.step())
    }
}
