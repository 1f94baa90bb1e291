//! Finds the first call that returns a wrong answer. A reading of the calls counts only if it agrees with the truth on
//! inputs that the solution gets right.

use super::Input;
use super::puzzles::{Asks, Truth};
use super::readings::{Place, Reading};
use crate::error::Result;
use crate::game::{Outcome, Score, Valuation, Value};
use crate::method::Method;
use crate::python::recording::{Call, Recording};
use crate::solve::Planner;
use crate::store::Datum;
use crate::work::Job;
use rustc_hash::{FxHashMap, FxHashSet};
use std::sync::Arc;

/// Fewer positions could agree by chance.
const FEWEST_POSITIONS: usize = 8;
/// A right answer can rest on wrong calls. So a reading must hold throughout for this share of the runs, and for this
/// share of all their calls.
const SHARE_OF_RUNS: f64 = 0.75;
const SHARE_OF_CALLS: f64 = 0.95;
/// Scores do not agree by chance as truth values do. With so many different ones, these shares are enough.
const MANY_SCORES: usize = 12;
const SHARES_WITH_MANY_SCORES: (f64, f64) = (0.25, 0.5);

/// For whom a function answers.
#[derive(Clone, Copy)]
enum Whose {
    Mover,
    Other,
    /// The player of the outermost call, or else that one's opponent.
    First,
    Second,
}

/// How one function's calls are read.
#[derive(Clone)]
pub struct Meaning {
    pub function: Arc<str>,
    pub reading: Reading,
    asks: Asks,
    whose: Whose,
}

pub struct Run {
    pub input: Input,
    pub recording: Recording,
}

/// Solves each position once.
#[derive(Default)]
pub struct Truths {
    planners: FxHashMap<Vec<i64>, Planner>,
    known: FxHashMap<Place, Option<Truth>>,
}

impl Truths {
    async fn at(&mut self, place: &Place, input: &Input, job: &Job) -> Result<Option<Truth>> {
        if let Some(&truth) = self.known.get(place) {
            return Ok(truth);
        }
        job.tick().await?;
        if !self.planners.contains_key(&place.numbers) {
            let planner =
                Planner::new(&Input { numbers: place.numbers.clone(), ..input.clone() }.game().loaded(job).await?);
            planner.solve(Method::Auto, job).await?;
            self.planners.insert(place.numbers.clone(), planner);
        }
        let planner = &self.planners[&place.numbers];
        let value = planner.examine(place.position.as_ref().unwrap_or(&planner.game.start), 1, job).await?.value;
        let has_lead = planner.game.valuation() == Valuation::Lead;
        let truth = |score: Score| Truth {
            outcome: score.outcome(),
            lead: has_lead.then_some(score.0),
            sum: place.numbers.iter().sum(),
        };
        let truth = if let Value::Known(score) = value { Some(truth(score)) } else { None };
        self.known.insert(place.clone(), truth);
        Ok(truth)
    }
}

fn result_of(call: &Call) -> Option<&Datum> {
    call.result.as_ref()?.1.as_ref()
}

/// People write 1 for true, and `None` for false.
fn agrees(result: &Datum, expected: &Datum) -> bool {
    match (result, expected) {
        (&Datum::Int(number @ (0 | 1)), &Datum::Bool(truth)) => (number == 1) == truth,
        (Datum::None, &Datum::Bool(truth)) => !truth,
        _ => result == expected,
    }
}

/// A call that can be judged, with its position and what that is worth to the mover.
struct Judged<'a> {
    index: u32,
    result: &'a Datum,
    place: Place,
    truth: Truth,
    /// Whether an odd number of calls of its function wait for it.
    is_second: bool,
}

/// And how many of the function's finished calls cannot be read so.
async fn judged<'a>(
    run: &'a Run,
    function: &str,
    reading: &Reading,
    truths: &mut Truths,
    job: &Job,
) -> Result<(Vec<Judged<'a>>, usize)> {
    let (mut all, mut unread) = (Vec::new(), 0);
    let mut are_second: Vec<bool> = Vec::new();
    for (call, index) in run.recording.calls.iter().zip(0..) {
        let is_second = call
            .caller
            .is_some_and(|caller| are_second[caller as usize] != (*run.recording.call(caller).function == *function));
        are_second.push(is_second);
        let Some(result) = result_of(call).filter(|_| *call.function == *function) else { continue };
        match reading.place(&run.input, call) {
            Some(place) if let Some(truth) = truths.at(&place, &run.input, job).await? => {
                // Where nobody can win, solutions differ on what a call says.
                let is_settled = truth.lead.is_some() || truth.outcome != Outcome::Draw;
                all.extend(is_settled.then_some(Judged { index, result, place, truth, is_second }))
            }
            _ => unread += 1,
        }
    }
    Ok((all, unread))
}

/// Leaves out the calls that tell nothing of the reading, since by it they rest on a mix-up: on a memo's answer for
/// another position, or on a call that has left the position changed.
fn without_mix_ups<'a>(run: &Run, reading: &Reading, mut calls: Vec<Judged<'a>>) -> Vec<Judged<'a>> {
    calls.sort_by_key(|call| run.recording.call(call.index).steps[1]);
    let mut are_mixed_up = FxHashSet::default();
    for call in &calls {
        let own = run.recording.call(call.index);
        let is_of_another = |writer: u32| {
            are_mixed_up.contains(&writer)
                || calls.iter().any(|other| other.index == writer && other.place != call.place)
        };
        if own.recalled.is_some_and(|(_, writer)| is_of_another(writer)) {
            are_mixed_up.extend(run.recording.callers_from(call.index));
        } else if reading.set().and_then(|name| own.given(name)).is_some_and(|set| set.left_as.is_some()) {
            are_mixed_up.extend(run.recording.callers_from(call.index).skip(1));
        }
    }
    calls.retain(|call| !are_mixed_up.contains(&call.index));
    calls
}

impl Meaning {
    fn expected(&self, call: &Judged<'_>) -> Datum {
        let is_turned = match self.whose {
            Whose::Mover => false,
            Whose::Other => true,
            Whose::First => call.is_second,
            Whose::Second => !call.is_second,
        };
        self.asks.of(if is_turned { call.truth.for_the_other() } else { call.truth })
    }

    /// On how many calls it agrees, if it agrees well enough.
    fn support(&self, runs: &[Vec<Judged<'_>>]) -> Option<usize> {
        let is_right = |call: &&Judged<'_>| agrees(call.result, &self.expected(call));
        let whole: Vec<&Vec<Judged<'_>>> = runs.iter().filter(|run| run.iter().all(|call| is_right(&call))).collect();
        let (right, all) = (runs.iter().flatten().filter(is_right).count(), runs.iter().flatten().count());
        let seen: FxHashMap<&Place, Datum> =
            whole.iter().copied().flatten().map(|call| (&call.place, self.expected(call))).collect();
        // A function that always gives the same agrees with any reading in which that is usual.
        let commonest = seen.values().map(|one| seen.values().filter(|&other| other == one).count()).max()?;
        let is_telling = seen.len() >= FEWEST_POSITIONS && seen.len() - commonest >= FEWEST_POSITIONS / 2;
        let scores: FxHashSet<i64> = seen.values().filter_map(Datum::int).collect();
        let (of_runs, of_calls) =
            if scores.len() >= MANY_SCORES { SHARES_WITH_MANY_SCORES } else { (SHARE_OF_RUNS, SHARE_OF_CALLS) };
        let holds = whole.len() as f64 >= runs.len() as f64 * of_runs && right as f64 >= all as f64 * of_calls;
        (is_telling && holds).then_some(right)
    }
}

/// The variables of a function that differ between its calls within a run.
pub fn varying<'a>(recordings: impl Iterator<Item = &'a Recording>, function: &str) -> Vec<Arc<str>> {
    let mut names = Vec::new();
    for recording in recordings {
        let mut calls = recording.calls.iter().filter(|call| *call.function == *function);
        let Some(first) = calls.next() else { continue };
        let differs = |given: &&crate::python::recording::Given| {
            calls.clone().any(|call| call.given(&given.name).is_some_and(|own| own.datum != given.datum))
        };
        for given in first.given.iter().filter(|given| given.datum.is_some()).filter(differs) {
            if !names.contains(&given.name) {
                names.push(given.name.clone());
            }
        }
    }
    names
}

/// The meaning that these runs, which all gave the right answer, bear out best.
pub async fn meaning_of(runs: &[Run], truths: &mut Truths, job: &Job) -> Result<Option<Meaning>> {
    let Some(first) = runs.first() else { return Ok(None) };
    let mut seen = FxHashSet::default();
    let functions = runs.iter().flat_map(|run| &run.recording.calls).map(|call| call.function.clone());
    let mut best: Option<(usize, Meaning)> = None;
    for function in functions.filter(|function| seen.insert(function.clone())) {
        let mut names = varying(runs.iter().map(|run| &run.recording), &function);
        names.truncate(6);
        for reading in Reading::all(&first.input, &names) {
            job.tick().await?;
            if !runs.iter().all(|run| reading.adds_up(&run.input, &run.recording, &function)) {
                continue;
            }
            let mut read = Vec::new();
            for run in runs {
                let (calls, unread) = judged(run, &function, &reading, truths, job).await?;
                // Some go a step past the end before they turn back.
                if unread > 2 * calls.len() + 2 {
                    read.clear();
                    break;
                }
                read.extend(Some(without_mix_ups(run, &reading, calls)).filter(|calls| calls.len() > 1));
            }
            let has_leads = read.iter().flatten().any(|call| call.truth.lead.is_some());
            let all_asks = [Asks::Wins, Asks::WinsOrTies, Asks::Lead, Asks::Total, Asks::Winner];
            for &asks in &all_asks[..if has_leads { 5 } else { 1 }] {
                for whose in [Whose::Mover, Whose::Other, Whose::First, Whose::Second] {
                    let meaning = Meaning { function: function.clone(), reading: reading.clone(), asks, whose };
                    if let Some(support) = meaning.support(&read)
                        && best.as_ref().is_none_or(|(most, _)| support > *most)
                    {
                        best = Some((support, meaning));
                    }
                }
            }
        }
    }
    Ok(best.map(|(_, meaning)| meaning))
}

/// Whether every call of the function can be judged.
pub async fn reads_all(run: &Run, meaning: &Meaning, truths: &mut Truths, job: &Job) -> Result<bool> {
    let (calls, _) = judged(run, &meaning.function, &meaning.reading, truths, job).await?;
    Ok(calls.len() == run.recording.calls.iter().filter(|call| call.function == meaning.function).count())
}

/// A function with a set and an amount that add up. That is enough to spell the set, though not to judge a call.
pub fn adding_up(runs: &[&Run]) -> Option<(Arc<str>, Reading)> {
    let function = &runs.first()?.recording.calls.last()?.function;
    let names = varying(runs.iter().map(|run| &run.recording), function);
    let mut readings = Reading::all(&runs[0].input, &names[..names.len().min(6)]).into_iter();
    let reading = readings.find(|reading| {
        matches!(reading, Reading::Pool { amount: Some(_), .. })
            && runs.iter().all(|run| reading.adds_up(&run.input, &run.recording, function))
    });
    Some((function.clone(), reading?))
}

/// The first call to return a wrong answer.
pub struct Mistake {
    pub call: u32,
    pub right: Datum,
    /// In words.
    pub position: String,
    /// If it took its answer from a memo: the position of the call that had stored it, where that is another.
    pub stored_for: Option<String>,
}

/// None if every call that can be read is right.
pub async fn first_mistake(run: &Run, meaning: &Meaning, truths: &mut Truths, job: &Job) -> Result<Option<Mistake>> {
    let (calls, _) = judged(run, &meaning.function, &meaning.reading, truths, job).await?;
    let is_wrong = |call: &&Judged<'_>| !agrees(call.result, &meaning.expected(call));
    let first = calls.iter().filter(is_wrong).min_by_key(|call| run.recording.call(call.index).steps[1]);
    Ok(first.map(|wrong| {
        let in_words = |call: &Judged<'_>| meaning.reading.in_words(&call.place, &run.input);
        let writer = run
            .recording
            .call(wrong.index)
            .recalled
            .and_then(|(_, writer)| calls.iter().find(|call| call.index == writer));
        let stored_for = writer.filter(|writer| writer.place != wrong.place).map(in_words);
        Mistake { call: wrong.index, right: meaning.expected(wrong), position: in_words(wrong), stored_for }
    }))
}
