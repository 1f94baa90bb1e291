//! The formula of a rule file: for every position if there is one, and else for its starts.

use super::bank::Vocabulary;
use super::evidence::{Confirmed, confirmed};
use super::expr::{Binary, Expr, Numbers, Pick, Relation, Row, constant};
use super::knobs::{Knob, Knobs};
use super::layout::Layout;
use super::sampling::{Sample, Sampler, Solved};
use super::search::PLAIN;
use super::{DRAW, Finding, Of, Target, python, reach, words};
use crate::error::{Cause, Result};
use crate::explain::pattern::{Status, sequences};
use crate::game::{Game, Outcome, Range, Script, Spec, Valuation};
use crate::store::Datum;
use crate::text::prose::{counted, grouped, list};
use crate::work::{Job, within};
use rustc_hash::FxHashMap;
use std::sync::Arc;
use std::time::Duration;

/// For one search, so that a hopeless one leaves time for the next.
const TIME_FOR_A_SEARCH: Duration = Duration::from_millis(3_500);
const FEW_POSITIONS: usize = 200;
const MOST_STARTS: usize = 3_000;

pub struct Seeker<'a> {
    pub game: &'a Game,
    pub script: &'a dyn Script,
    pub of: Of,
    /// Whether the formula of the Grundy values is to give an outcome.
    pub is_for_outcome: bool,
    pub job: &'a Job,
}

/// None if a position has another shape or no such value, or if two differ only in what is no number.
fn rows_of<'a>(solved: impl Iterator<Item = &'a Solved>, layout: &Layout, target: Target) -> Option<Vec<Row>> {
    let (mut rows, mut values) = (Vec::new(), FxHashMap::default());
    for Solved { position, parameters, answer, .. } in solved {
        let row = layout.row(position, parameters, target.value(*answer)?)?;
        match values.insert((row.numbers.clone(), row.list.clone()), row.value) {
            None => rows.push(row),
            Some(earlier) if earlier != row.value => return None,
            Some(_) => {}
        }
    }
    Some(rows)
}

/// The rows of one heap by itself, if the Grundy value of several is always the XOR of theirs.
fn single_heaps(rows: &[Row], layout: &Layout) -> Option<Vec<Row>> {
    let key = |row: &Row, item: i64| (Numbers::from_slice(&row.numbers[layout.numbers.len()..]), item);
    let singles = rows.iter().filter(|row| row.list.iter().filter(|&&item| item != 0).count() <= 1);
    let values: FxHashMap<_, i64> = singles.map(|row| (key(row, row.list.iter().sum()), row.value)).collect();
    let mut agreeing = 0;
    for row in rows.iter().filter(|row| row.list.len() > 1) {
        if let Some(xor) = row.list.iter().try_fold(0, |xor, &item| Some(xor ^ values.get(&key(row, item))?)) {
            (xor == row.value).then_some(())?;
            agreeing += 1;
        }
    }
    let single = |((parameters, item), value): ((Numbers, i64), i64)| Row {
        numbers: std::iter::repeat_n(0, layout.numbers.len()).chain(parameters).collect(),
        list: [item].into_iter().collect(),
        value,
    };
    let mut singles: Vec<Row> = values.into_iter().map(single).collect();
    singles.sort_by_cached_key(|row| (row.volume().to_bits(), row.list.clone(), row.numbers.clone()));
    (agreeing > 100).then_some(singles)
}

/// The number that is 0 in the draws and nowhere else, as where moves multiply it.
fn zero_of_the_draws(solved: &[&Solved], layout: &Layout) -> Option<usize> {
    let rows = rows_of(solved.iter().copied(), layout, Target::Outcome)?;
    (0..layout.names().len()).find(|&place| rows.iter().all(|row| (row.numbers[place] == 0) == (row.value == 1)))
}

/// What kept the search from having a fair chance.
fn hindrance(given: &Spec, knobs: &Knobs, sample: &Sample) -> Option<String> {
    let layout = Layout::of(knobs.opening.parts.first()?, &knobs.opening.names, Vec::new(), false);
    if layout.numbers.is_empty() && layout.list.is_none() {
        return Some(" Its positions are not made of numbers.".into());
    }
    if let Some(largest) = reach::unreached(given, knobs, &sample.solved) {
        return Some(format!(
            " Its rules mention {}, and the positions that were solved do not go far past that.",
            grouped(largest)
        ));
    }
    let count = sample.solved.len();
    (count < FEW_POSITIONS).then(|| match count {
        0 => " None of its games could be solved in time.".into(),
        _ => format!(" It had only {} to go by: give it a size as a parameter.", counted(count as u64, "position")),
    })
}

impl Seeker<'_> {
    async fn search(&self, rows: Vec<Row>, words: &Vocabulary, target: Target) -> Result<Option<Confirmed>> {
        let search = async |job: &Job| confirmed(rows, words, target == Target::Loses, job).await;
        Ok(within(TIME_FOR_A_SEARCH, self.job, search).await?.flatten())
    }

    /// As the XOR of a formula for each heap. It is found on single heaps, and confirmed on all the rest.
    async fn by_heaps(&self, rows: &[Row], layout: &Layout, target: Target) -> Result<Option<Confirmed>> {
        let Some(singles) = layout.list.as_ref().and_then(|_| single_heaps(rows, layout)) else { return Ok(None) };
        let parameters = (layout.numbers.len()..layout.names().len()).map(Expr::Number);
        let words = Vocabulary([Expr::Item].into_iter().chain(parameters).map(|word| (Arc::new(word), 1)).collect());
        let Some(of_one) = self.search(singles, &words, Target::Grundy).await? else { return Ok(None) };
        let xor = Arc::new(Expr::Joined(Binary::Xor, Pick::All, of_one.formula));
        if rows.iter().any(|row| xor.at(row) != Some(row.value)) {
            return Ok(None);
        }
        let formula =
            if target == Target::Loses { Arc::new(Expr::Compare(Relation::Equal, xor, constant(0))) } else { xor };
        let several = rows.iter().filter(|row| row.list.iter().filter(|&&item| item != 0).count() > 1).count();
        Ok(Some(Confirmed { formula, fitted: of_one.fitted, confirmed: of_one.confirmed + several }))
    }

    async fn with_layout(&self, solved: &[&Solved], layout: &Layout, target: Target) -> Result<Option<Confirmed>> {
        let rows_for = |target: Target| rows_of(solved.iter().copied(), layout, target);
        self.job.tick().await?;
        let by_heaps = async || match rows_for(Target::Grundy) {
            Some(rows) if matches!(target, Target::Loses | Target::Grundy) => {
                self.by_heaps(&rows, layout, target).await
            }
            _ => Ok(None),
        };
        // Two numbers are better compared than joined.
        let is_a_pair = layout.is_list_named && layout.numbers.len() == 2;
        let has_list = layout.list.is_some() && !is_a_pair;
        if has_list && let Some(found) = by_heaps().await? {
            return Ok(Some(found));
        }
        let count = layout.names().len();
        let Some(rows) = rows_for(target).filter(|_| count > 0 || has_list) else { return Ok(None) };
        let found = self.search(rows, &Vocabulary::new(count, layout.numbers.len()..count, has_list), target).await?;
        if is_a_pair && found.as_ref().is_none_or(|found| found.formula.burden() > PLAIN) {
            return Ok(by_heaps().await?.or(found));
        }
        Ok(found)
    }

    /// "with k = 3, ", for the parameters of the rules that were not turned.
    fn setting(&self, all: &Knobs, turned: &Knobs) -> String {
        let fixed = all.of_the_rules().filter(|knob| !turned.keys().contains(&knob.key));
        let values: Vec<String> =
            fixed.filter_map(|knob| Some(format!("{} = {}", knob.key, self.game.spec.integer(&knob.key)?))).collect();
        if values.is_empty() { String::new() } else { format!("with {}, ", list(values.into_iter(), "and")) }
    }

    /// Whether the file with this guess passes `check` on a small game, which tries the Python itself.
    async fn passes(&self, finding: &Finding, small: Option<&Spec>) -> Result<bool> {
        let Some(game) = small.map(|spec| finding.appended_to(spec)).transpose()? else { return Ok(true) };
        let check = async |job: &Job| game.rule_file()?.check(&game.spec, &Range::default(), job).await;
        match within(Duration::from_secs(1), self.job, check).await {
            Err(fault) if fault.cause == Cause::Cancelled => Err(fault),
            checked => Ok(checked.is_ok_and(|checked| checked.is_none_or(|checked| checked.counterexample.is_none()))),
        }
    }

    async fn of_positions(&self, knobs: &Knobs, sample: &Sample, setting: &str) -> Result<Option<Finding>> {
        let target = Target::of(self.of, sample.solved.iter().map(|solved| solved.answer))?;
        if reach::unreached(&self.game.spec, knobs, &sample.solved).is_some() {
            return Ok(None);
        }
        let (Some(start), opening) = (knobs.opening.parts.first(), &knobs.opening) else { return Ok(None) };
        let length = |position: &Datum| if let Datum::Group(_, items) = position { items.len() } else { 0 };
        let has_other_lengths = sample.solved.iter().any(|solved| length(&solved.position) != length(start));
        for is_any_length in [true, false].into_iter().skip(usize::from(!has_other_lengths)) {
            let layout = Layout::of(
                start,
                &opening.names,
                knobs.of_the_rules().map(|knob| knob.key.clone()).collect(),
                is_any_length,
            );
            let mut solved: Vec<&Solved> =
                sample.solved.iter().filter(|solved| is_any_length || solved.has_own_length).collect();
            let draws_at = if target == Target::Outcome { zero_of_the_draws(&solved, &layout) } else { None };
            if draws_at.is_some() {
                solved.retain(|solved| solved.answer.outcome != Outcome::Draw);
            }
            let target = if draws_at.is_some() { Target::Loses } else { target };
            let Some(mut found) = self.with_layout(&solved, &layout, target).await? else { continue };
            if let Some(place) = draws_at {
                let is_zero = Expr::Compare(Relation::Equal, Arc::new(Expr::Number(place)), constant(0));
                found.formula = Arc::new(Expr::If(Arc::new(is_zero), constant(DRAW), found.formula));
            }
            let mut headline = words::in_words(&found.formula, target, &layout, "the player to move", setting);
            let is_defined = |name: &str| opening.defined.iter().any(|own| own == name);
            let guess = python::guess(&found.formula, target, &layout, opening.is_spread, &is_defined);
            if has_other_lengths && !is_any_length {
                headline += &format!(" That is for {} numbers.", length(start));
            }
            if self.game.valuation() == Valuation::Grundy {
                headline += " Several parts lose when their values XOR to 0.";
            }
            let mut finding = Finding::of(self.game, Status::Seen, headline, guess, &found, &layout);
            finding.is_for_outcome = self.is_for_outcome;
            finding.turned = knobs
                .keys()
                .into_iter()
                .chain(knobs.heaps.iter().filter(|_| is_any_length).map(|heaps| heaps.key.clone()))
                .collect();
            if self.passes(&finding, sample.small_game.as_ref()).await? {
                return Ok(Some(finding));
            }
        }
        Ok(None)
    }

    /// Whether a start is more than its parameters, so that the starts may have a simpler rule than all positions.
    fn has_starts_of_its_own(&self, knobs: &Knobs) -> bool {
        let own: Vec<Datum> = knobs
            .integers
            .iter()
            .filter_map(|knob| Some(Datum::Int(knobs.spec.integer(&knob.key).filter(|_| knob.moves_the_start)? as i64)))
            .collect();
        let is_just_those =
            knobs.opening.parts == own || matches!(&knobs.opening.parts[..], [Datum::Group(_, items)] if *items == own);
        self.game.valuation() == Valuation::Outcome
            && self.of == Of::Outcome
            && knobs.heaps.is_none()
            && (1..=3).contains(&knobs.integers.len())
            && !is_just_those
    }

    /// "At the start, the losses are the Fibonacci numbers."
    async fn sequence_of_starts(&self, knobs: &Knobs) -> Result<Option<String>> {
        if knobs.integers.len() != 1 || !self.has_starts_of_its_own(knobs) {
            return Ok(None);
        }
        let starts = Sampler::new(self.script, knobs, self.job).starts(200, Duration::from_millis(150)).await?;
        let size = |(values, _): &(Numbers, _)| values[0].max(0) as u64;
        let losses: Vec<u64> = starts.iter().filter(|(_, answer)| answer.outcome == Outcome::Loss).map(size).collect();
        let name = starts
            .first()
            .zip(starts.last())
            .and_then(|(first, last)| sequences::name_of(&losses, size(first), size(last)));
        Ok(name.map(|name| format!("At the start, {name}.")))
    }

    async fn of_starts(&self, knobs: &Knobs, small: Option<&Spec>, setting: &str) -> Result<Option<Finding>> {
        let starts = Sampler::new(self.script, knobs, self.job).starts(MOST_STARTS, Duration::from_secs(1)).await?;
        let target = Target::of(self.of, starts.iter().map(|&(_, answer)| answer))?;
        if target != Target::Loses {
            return Ok(None);
        }
        let rows = starts
            .into_iter()
            .filter_map(|(numbers, answer)| Some(Row { numbers, value: target.value(answer)?, ..Row::default() }));
        let (layout, count) = (Layout { parameters: knobs.keys(), ..Layout::default() }, knobs.integers.len());
        let Some(found) = self.search(rows.collect(), &Vocabulary::new(count, 0..0, false), target).await? else {
            return Ok(None);
        };
        let headline = words::in_words(&found.formula, target, &layout, "the first player", setting)
            + " That is for the start alone.";
        let body =
            python::body(&found.formula, target, &layout, &|name| knobs.opening.defined.iter().any(|own| own == name));
        let mut finding = Finding::of(
            self.game,
            Status::Seen,
            headline,
            python::guess_of_the_start(&body, &knobs.opening),
            &found,
            &layout,
        );
        finding.turned = knobs.keys();
        Ok(self.passes(&finding, small).await?.then_some(finding))
    }

    async fn sample(&self, knobs: &Knobs) -> Result<Sample> {
        Sampler::new(self.script, knobs, self.job).run(&self.game.spec).await
    }

    pub async fn find(&self) -> Result<Finding> {
        let given = &self.game.spec;
        let all = Knobs::of(self.script, given, self.job).await?;
        let (mut usual, mut sample) = (all.clone(), self.sample(&all).await?);
        if let Some(fault) = sample.fault.clone().filter(|fault| sample.solved.is_empty() && !fault.is_refusal()) {
            return Err(fault);
        }
        let mut found = self.of_positions(&all, &sample, "").await?;
        // A parameter of the rules that has no range may be meant to stay as it is.
        let with_ranges = all.only(given, |knob: &Knob| knob.moves_the_start || knob.most.is_some())?;
        if found.is_none() && with_ranges.integers.len() < all.integers.len() {
            sample = self.sample(&with_ranges).await?;
            found = self.of_positions(&with_ranges, &sample, &self.setting(&all, &with_ranges)).await?;
            usual = with_ranges;
        }
        if let Some(finding) = &mut found {
            finding.at_the_start = self.sequence_of_starts(&usual).await?;
            finding.headline.extend(finding.at_the_start.iter().map(|sentence| format!(" {sentence}")));
        } else if self.has_starts_of_its_own(&usual) && reach::largest_fixed(given, &usual).is_none() {
            found = self.of_starts(&usual, sample.small_game.as_ref(), &self.setting(&all, &usual)).await?;
        }
        if let Some(finding) = found {
            return Ok(finding);
        }
        let mut none =
            Finding::not_found(self.game, Target::of(self.of, sample.solved.iter().map(|solved| solved.answer))?);
        none.headline += &hindrance(given, &usual, &sample).unwrap_or_default();
        let narrow = all.only(given, |knob: &Knob| knob.moves_the_start)?;
        none.turned = narrow.keys();
        // It is no formula of the file, whose range it does not cover, but it is worth telling.
        if narrow.integers.len() < usual.integers.len()
            && let Some(partial) =
                self.of_positions(&narrow, &self.sample(&narrow).await?, &self.setting(&all, &narrow)).await?
        {
            none.headline = format!("No one formula fits the whole range. {}", partial.headline);
        }
        Ok(none)
    }
}
