use super::play::Match;
use super::{Choices, Computed, Picture, Secrets, Seen, Stepper};
use crate::error::Fault;
use crate::explain::pattern::Pattern;
use crate::explain::trace::{SearchTrace, Steps, TableTrace};
use crate::explain::why::Explanation;
use crate::game::{Axis, AxisValues, Game, Outcome, Position, Rules, Shape, Tally, Values};
use crate::solve::search;

/// All that a tab's pictures are drawn from.
#[derive(Clone)]
pub struct Scene {
    pub game: Game,
    pub choices: Choices,
    pub secrets: Secrets,
    pub play: Match,
    pub computed: Computed,
}

impl Scene {
    pub fn rules(&self) -> &dyn Rules {
        &*self.game.rules
    }

    pub fn axis(&self) -> Axis {
        self.rules().axis()
    }

    /// Whether each point of the axis is a game of its own, not a position of this one.
    pub fn axis_is_games(&self) -> bool {
        self.rules().shape() == Shape::Sets
    }

    pub(super) fn values(&self) -> Option<&dyn Values> {
        self.computed.analysis.get()?.values.as_deref()
    }

    pub(super) fn series(&self) -> Option<&crate::game::Series> {
        self.computed.series.get().map(|(series, _)| series).or_else(|| self.computed.analysis.get()?.series.as_ref())
    }

    pub(super) fn outcome(&self, position: &Position) -> Option<Outcome> {
        self.values()?.outcome(position)
    }

    /// Whether the opening is solved, be it hidden or not.
    pub fn is_solved(&self) -> bool {
        self.outcome(&self.rules().start()).is_some()
    }

    pub fn seen(&self, position: &Position) -> Seen {
        self.secrets.veil(position, self.outcome(position))
    }

    /// The opening's outcome, conventions included.
    pub fn verdict(&self) -> Seen {
        let start = self.rules().start();
        self.secrets.veil(&start, self.rules().opening_convention(self.axis().start).or_else(|| self.outcome(&start)))
    }

    pub fn seen_on_axis(&self, n: u64) -> Seen {
        if self.axis_is_games() && n == self.axis().start {
            return self.verdict();
        }
        self.secrets.veil(&Position::number(n), self.series().and_then(|series| series.at(n)))
    }

    /// A point of another game's axis, in Map or Compare.
    pub fn seen_in_row(&self, row: &dyn AxisValues, n: u64) -> Seen {
        if self.secrets.conceal() { Seen::Hidden } else { row.at(n).map_or(Seen::Unknown, Seen::Known) }
    }

    /// The amount of a move from the selected number to `target`, if there is one.
    pub fn move_to(&self, target: u64) -> Option<u64> {
        let why = self.explanation().filter(|_| self.rules().shape() == Shape::Line)?;
        let (amounts, gap) = (why.moves.0.first()?, why.position.first().checked_sub(target).filter(|&gap| gap > 0)?);
        let index = amounts.count_below(gap);
        // A move may overshoot 0, but nothing else.
        (index < amounts.len())
            .then(|| amounts.nth(index))
            .filter(|&amount| amount == gap || target == 0 && amount > gap)
    }

    /// The outcomes of a stretch of this game's axis, or of another row's; `None` while hidden.
    pub fn tally(&self, row: Option<&dyn AxisValues>, first: u64, last: u64) -> Option<Tally> {
        let unknown = Tally { unknown: u128::from(last - first) + 1, ..Tally::default() };
        (!self.secrets.conceal())
            .then(|| row.or(self.series().map(|series| &**series)).map_or(unknown, |series| series.tally(first, last)))
    }

    /// The last point of the axis that a picture can usefully go to.
    pub fn axis_end(&self) -> u64 {
        let axis = self.axis();
        let computed = axis
            .last
            .map(|last| last.max(axis.start).saturating_add(2))
            .or(self.series().map(|series| series.known_to()));
        computed.unwrap_or_default().max(axis.start).max(self.selected_on_axis()).max(axis.first + 12)
    }

    pub fn selected_on_axis(&self) -> u64 {
        if self.axis_is_games() { self.axis().start } else { self.choices.selected.first() }
    }

    /// The normal-play Grundy value, unless the position's outcome is hidden.
    pub fn grundy(&self, position: &Position) -> Option<u64> {
        self.values()?.grundy(position).filter(|_| self.seen(position) != Seen::Hidden)
    }

    pub fn shows_grundy(&self) -> bool {
        self.choices.grundy && self.rules().has_grundy()
    }

    pub(super) fn found_pattern(&self) -> Option<&std::sync::Arc<Pattern>> {
        self.computed
            .series
            .get()
            .and_then(|(_, pattern)| pattern.as_ref())
            .or_else(|| self.computed.analysis.get()?.pattern.as_ref())
    }

    pub fn pattern(&self) -> Option<&Pattern> {
        self.found_pattern().map(|pattern| &**pattern).filter(|_| !self.secrets.conceal())
    }

    /// The period, if the fold can be that wide.
    pub fn foldable_period(&self) -> Option<u64> {
        u64::try_from(self.pattern()?.period?).ok().filter(|period| (2..=super::WIDEST_FOLD).contains(period))
    }

    /// Views may use its moves freely, but its outcomes only where [`Scene::seen`] gives them.
    pub fn explanation(&self) -> Option<&Explanation> {
        self.computed.explanation.get()
    }

    /// A student's mark that the solver disagrees with.
    pub fn wrong_mark(&self, position: &Position) -> Option<Outcome> {
        self.secrets
            .marks
            .get(position)
            .copied()
            .filter(|&mark| self.outcome(position).is_some_and(|truth| truth != mark))
    }

    /// Why the opening has no verdict.
    pub fn refusal(&self) -> Option<&Fault> {
        let analysis = &self.computed.analysis;
        analysis
            .get()
            .and_then(|analysis| analysis.refusal.as_ref())
            .or(analysis.error.as_ref().filter(|_| !self.is_solved()))
    }

    /// With answers hidden every move is tried, since a skipped move would betray a win.
    pub fn search_options(&self) -> search::Options {
        let chosen = self.choices.search;
        let memo = chosen.memo || matches!(self.choices.picture, Picture::Graph | Picture::Memo);
        search::Options { memo, early_exit: chosen.early_exit && !self.secrets.conceal(), ..chosen }
    }

    /// The solver that is being stepped through.
    pub fn stepper(&self) -> Option<Stepper> {
        self.choices.step.and(self.choices.picture.stepper())
    }

    pub fn steps(&self) -> Option<&dyn Steps> {
        match self.stepper()? {
            Stepper::Table => self.computed.table_trace.get().map(|trace| trace as &dyn Steps),
            Stepper::Search => self.computed.search_trace.get().map(|trace| trace as &dyn Steps),
        }
    }

    /// The current step, once there is a recording.
    pub fn step(&self) -> Option<usize> {
        Some(self.choices.step?.min(self.steps()?.len().checked_sub(1)?))
    }

    /// The table's recording and the current step, while that is what is being stepped through.
    pub fn table_step(&self) -> Option<(&TableTrace, usize)> {
        self.computed.table_trace.get().zip(self.step()).filter(|_| self.stepper() == Some(Stepper::Table))
    }

    /// The same for the search.
    pub fn search_step(&self) -> Option<(&SearchTrace, usize)> {
        self.computed.search_trace.get().zip(self.step()).filter(|_| self.stepper() == Some(Stepper::Search))
    }

    /// A position as the table shows it: while it is being filled, later cells are still blank.
    pub fn seen_in_table(&self, position: &Position) -> Seen {
        if self.stepper() != Some(Stepper::Table) {
            return self.seen(position);
        }
        let filled = self.table_step().map_or(&[][..], |(trace, step)| trace.filled_at(step));
        let outcome = self.rules().cell_of(position).and_then(|cell| filled.get(usize::try_from(cell).ok()?));
        outcome.map_or(Seen::Unknown, |&outcome| self.secrets.veil(position, Some(outcome)))
    }
}
