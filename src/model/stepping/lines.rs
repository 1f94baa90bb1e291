//! The stepper's place in its listing: the line that is lit, and the variables there.

use crate::explain::listing::{Listing, Mark};
use crate::explain::trace::lines::{self, RunLine};
use crate::explain::trace::{BackwardStep, BackwardTrace, Ending, SearchStep, SearchTrace, TableTrace};
use crate::game::Outcome;
use crate::model::{Scene, Side, Stepper};
use crate::solve::table::Event;
use crate::text::prose::{joined, shortened};

impl Scene {
    /// Whether a step can be taken line by line.
    pub fn has_lines(&self) -> bool {
        let has_variables = self.game.offers.listings.as_ref().is_some_and(|listings| !listings.variables.is_empty());
        has_variables && !self.works_back() && self.stepper() != Some(Stepper::Solution)
    }

    /// The lines that run during a step.
    fn lines_at(&self, step: usize) -> Vec<RunLine> {
        let Some(listing) = self.computed.get::<Listing>() else { return Vec::new() };
        let mut run = match (self.stepped::<TableTrace>(), self.stepped::<SearchTrace>()) {
            _ if self.listing_is_skipped() => Vec::new(),
            _ if !self.has_lines() => {
                Vec::from_iter(self.mark_at(step).map(|mark| RunLine { mark, ..RunLine::default() }))
            }
            (Some((trace, _)), _) => lines::in_table(&self.game, listing, trace, step),
            (_, Some((trace, _))) => lines::in_search(&self.game, listing, trace, step),
            _ => Vec::new(),
        };
        if self.conceals() {
            run.retain(|line| line.mark != Mark::Found);
            run.iter_mut().for_each(|line| (line.worth, line.best) = (None, None));
        }
        run
    }

    /// The one line that stands for a step.
    fn mark_at(&self, step: usize) -> Option<Mark> {
        if let Some((trace, _)) = self.stepped::<BackwardTrace>() {
            return Some(match trace.steps[step] {
                BackwardStep::End(_) => Mark::Ended,
                BackwardStep::Back { .. } if trace.settles(step).is_some() => Mark::Set,
                BackwardStep::Back { .. } => Mark::Read,
                BackwardStep::Finish => Mark::Return,
            });
        }
        if let Some((trace, _)) = self.stepped::<TableTrace>() {
            return Some(match trace.steps[step].1 {
                Event::Begin => Mark::Begin,
                Event::Read { .. } => Mark::Read,
                Event::Set(_) | Event::Ended(_) => Mark::Set,
            });
        }
        let (trace, _) = self.stepped::<SearchTrace>()?;
        let call = trace.visit(trace.current_at(step));
        let is_whole =
            !matches!(call.ending, Some((Ending::NoMove, _))) && self.game.pieces_of(call.position()).len() == 1;
        Some(match (trace.steps[step], is_whole) {
            (SearchStep::Begin(_), true) => Mark::Begin,
            (SearchStep::Begin(_), false) => Mark::Start,
            (SearchStep::Read(_), true) => Mark::Read,
            (SearchStep::Read(_), false) => Mark::Join,
            (SearchStep::End(_), true) if matches!(call.ending, Some((Ending::Hit, _))) => Mark::Hit,
            (SearchStep::End(_), true) => Mark::Set,
            (SearchStep::End(_), false) => Mark::Return,
        })
    }

    /// Whether the program sees that nobody can win, and never searches. That would tell the answer.
    pub fn listing_is_skipped(&self) -> bool {
        let foresees = self.game.offers.listings.as_ref().is_some_and(|listings| listings.foresee_a_draw);
        foresees && !self.conceals() && self.known.opening().is_known_to_be(Outcome::Draw)
    }

    /// The place, among a step's lines, of the one that stands for the whole step.
    fn main_line(lines: &[RunLine]) -> usize {
        let keeps = |line: &RunLine| line.mark == Mark::Keep && line.worth.is_some();
        let first = || lines.iter().position(|line| keeps(line) || matches!(line.mark, Mark::Found | Mark::Left));
        lines.iter().position(|line| line.mark == Mark::Raise).or_else(first).unwrap_or_default()
    }

    /// The line that has just run, and whether it stands for its whole step.
    pub fn current_line(&self) -> Option<(RunLine, bool)> {
        let lines = self.lines_at(self.step()?);
        let main = Self::main_line(&lines);
        let chosen = if self.choices.stepper.by_line { self.choices.stepper.line } else { None };
        let place = chosen.unwrap_or(main).min(lines.len().checked_sub(1)?);
        Some((lines[place].clone(), place == main))
    }

    /// The names and the values of the variables after a line.
    pub fn variables(&self, line: &RunLine) -> Vec<(String, String)> {
        let (game, position) = (&self.game, self.focus());
        let Some(listings) = &game.offers.listings else { return Vec::new() };
        if let Some((trace, step)) = self.stepped::<BackwardTrace>() {
            let named = |name: &str, place: usize| (name.into(), game.words().spelling(&trace.positions[place]));
            return match trace.steps[step] {
                BackwardStep::End(here) => vec![named("here", here)],
                BackwardStep::Back { here, earlier, open } => {
                    vec![
                        named("here", here),
                        named("earlier", earlier),
                        ("open_moves[earlier]".into(), open.to_string()),
                    ]
                }
                BackwardStep::Finish => Vec::new(),
            };
        }
        let is_whole = game.pieces_of(&position).len() == 1;
        let name = match self.stepper() {
            _ if !is_whole => format!("{}s", game.words().part_noun()),
            Some(Stepper::Table) => listings.table_variable.into(),
            _ => listings.search_variable.into(),
        };
        // The next line works it out.
        let is_early = line.mark == Mark::Begin
            && self.computed.get::<Listing>().is_some_and(|listing| listing.line_of(Mark::Left).is_some());
        let own = (!is_early).then(|| (name, (listings.literal)(game, &position)));
        let gathered = match self.values_read() {
            Some(read) if !is_whole => Some(("xor", read.iter().fold(0, |xor, value| xor ^ value).to_string())),
            Some(read) if listings.variables.is_empty() => Some(("seen", as_set(read))),
            _ => None,
        };
        let is_mins = self.running_side() == Some(Side::Min);
        let others =
            listings.variables.iter().filter_map(|&variable| line.variable(variable, game, &position, is_mins));
        own.into_iter().chain(others.chain(gathered).map(|(name, value)| (name.into(), value))).collect()
    }

    /// The step and the line that lie `count` lines from the current ones.
    pub(in crate::model) fn lines_on(&self, count: isize) -> Option<(usize, usize)> {
        let last_step = self.step_count()? - 1;
        let last_line = |step: usize| self.lines_at(step).len().saturating_sub(1);
        let mut step = self.step()?;
        let mut line =
            self.choices.stepper.line.unwrap_or_else(|| Self::main_line(&self.lines_at(step))).min(last_line(step));
        for _ in 0..count.unsigned_abs() {
            (step, line) = match count > 0 {
                true if line < last_line(step) => (step, line + 1),
                true if step < last_step => (step + 1, 0),
                false if line > 0 => (step, line - 1),
                false if step > 0 => (step - 1, last_line(step - 1)),
                _ => break,
            };
        }
        Some((step, line))
    }
}

/// "{0, 1, 3}".
pub fn as_set(mut values: Vec<i64>) -> String {
    values.sort_unstable();
    values.dedup();
    format!("{{{}}}", shortened(&joined(values.iter().take(40), ", "), 44))
}
