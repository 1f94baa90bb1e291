//! A solution in Python on one input, recorded line by line, with its first wrong call.

use super::blame::{self, Meaning, Mistake, Run, Truths};
use super::candidate::{Candidate, Reply};
use super::interpreted::Interpreted;
use super::readings::Reading;
use super::{Input, Trial};
use crate::error::Result;
use crate::explain::trace::Steps;
use crate::game::{Move, Position, Score};
use crate::python::recording::{Call, Event, Recording};
use crate::text::prose::{joined, sentences, shortened};
use crate::work::{Job, lower_on_page};
use std::sync::Arc;

const MOST_STEPS: usize = lower_on_page(40_000, 12_000) as usize;
/// A reading is tried on at most so many small inputs, each of so many steps.
const RUNS_TRIED: usize = 60;
const STEPS_OF_A_RUN: usize = 1_500;

pub struct Watched {
    pub trial: Trial,
    pub recording: Recording,
    pub lines: Vec<String>,
    /// For each call: what tells it from the others of its function.
    pub labels: Vec<String>,
    /// What those labels are, as "go(used, total)".
    pub headings: Vec<String>,
    /// Only where the answer is wrong, and the calls can be read as positions.
    pub mistake: Option<Mistake>,
    /// The first call before that one's end which leaves the position changed, with what it leaves it as.
    pub leak: Option<(u32, String)>,
    /// The function of which every call could be judged.
    cleared: Option<Arc<str>>,
}

async fn run_on(solution: &mut Interpreted<'_>, input: &Input, most_steps: usize, job: &Job) -> Result<(Trial, Run)> {
    let (Reply { got, steps, printed }, recording) = solution.record(input, most_steps).await?;
    let truth = input.truth(&mut None, job).await?;
    Ok((
        Trial { input: input.clone(), truth, got, steps, printed, is_right_alone: false },
        Run { input: input.clone(), recording },
    ))
}

/// Small inputs on which it is right, each by itself.
async fn right_runs(solution: &mut Interpreted<'_>, job: &Job) -> Result<Vec<Run>> {
    let mut inputs = solution.puzzle.inputs();
    inputs.retain(Input::is_of_a_size_to_watch);
    let mut runs = Vec::new();
    for input in inputs.iter().step_by(inputs.len().div_ceil(RUNS_TRIED)) {
        solution.start_afresh();
        // One that takes long is no use, and must not take the time of the others.
        if solution.ask(input, true, Some(50 * STEPS_OF_A_RUN as u64)).await?.got.value().is_some() {
            let (trial, run) = run_on(solution, input, STEPS_OF_A_RUN, job).await?;
            runs.extend((trial.is_right() && !run.recording.is_cut).then_some(run));
        }
    }
    Ok(runs)
}

/// With `comes_in_turn`, the puzzle's earlier inputs are asked first, so that what they leave behind is there.
pub async fn watch(text: &str, input: &Input, comes_in_turn: bool, job: &Job) -> Result<Watched> {
    let mut solution = Interpreted::read(text, Some(input.puzzle), crate::python::compile_for_watching, job).await?;
    for earlier in input.puzzle.inputs().iter().take_while(|&earlier| comes_in_turn && earlier != input) {
        solution.ask(earlier, false, None).await?;
    }
    let (trial, run) = run_on(&mut solution, input, MOST_STEPS, job).await?;
    let has_something_to_read = run.recording.calls.len() > 1 || trial.is_wrong();
    let runs = if has_something_to_read { right_runs(&mut solution, job).await? } else { Vec::new() };
    let (mut truths, mut mistake, mut cleared) = (Truths::default(), None, None);
    let meaning = blame::meaning_of(&runs, &mut truths, job).await?;
    if let (Some(meaning), true) = (&meaning, trial.is_wrong()) {
        mistake = blame::first_mistake(&run, meaning, &mut truths, job).await?;
        cleared = blame::reads_all(&run, meaning, &mut truths, job).await?.then(|| meaning.function.clone());
    }
    let leak = meaning.as_ref().zip(mistake.as_ref()).and_then(|(meaning, mistake)| first_leak(&run, meaning, mistake));
    let reading = meaning
        .map(|meaning| (meaning.function, meaning.reading))
        .or_else(|| blame::adding_up(&[&run].into_iter().chain(&runs).collect::<Vec<_>>()));
    let (labels, headings) = labels_of(&run, reading.as_ref());
    let lines = crate::text::without_fences(text).lines().map(|line| line.replace('\t', "    ")).collect();
    let trial = Trial { is_right_alone: comes_in_turn && trial.is_wrong(), ..trial };
    Ok(Watched { trial, recording: run.recording, lines, labels, headings, mistake, leak, cleared })
}

fn first_leak(run: &Run, meaning: &Meaning, mistake: &Mistake) -> Option<(u32, String)> {
    let (name, end) = (meaning.reading.set()?, run.recording.call(mistake.call).steps[1]);
    let earlier = run
        .recording
        .calls
        .iter()
        .zip(0..)
        .filter(|(call, _)| call.function == meaning.function && call.steps[1] < end);
    let leaks = earlier.filter_map(|(call, index)| Some((call.steps[1], index, call.given(name)?.left_as.as_ref()?)));
    let (_, call, left_as) = leaks.min_by_key(|&(last_step, ..)| last_step)?;
    Some((call, format!("{name} = {}", meaning.reading.spelt(left_as, &run.input))))
}

fn labels_of(run: &Run, reading: Option<&(Arc<str>, Reading)>) -> (Vec<String>, Vec<String>) {
    let calls = &run.recording.calls;
    let set = reading.and_then(|(_, reading)| reading.set());
    let mut shown: Vec<(Arc<str>, Vec<Arc<str>>)> = Vec::new();
    for call in calls {
        if shown.iter().all(|(function, _)| *function != call.function) {
            let is_telling =
                |name: &Arc<str>| Some(name) == set || call.given(name).is_some_and(|given| given.is_parameter);
            let mut names: Vec<Arc<str>> =
                blame::varying([&run.recording].into_iter(), &call.function).into_iter().filter(is_telling).collect();
            if names.is_empty() {
                names.extend(call.given.iter().filter(|given| given.is_parameter).map(|given| given.name.clone()));
            }
            shown.push((call.function.clone(), names));
        }
    }
    let label = |call: &Call| {
        let names =
            shown.iter().find(|(function, _)| *function == call.function).into_iter().flat_map(|(_, names)| names);
        let texts = names.filter_map(|name| call.given(name)).map(|given| match (reading, &given.datum) {
            (Some((function, reading)), Some(datum)) if Some(&given.name) == set && call.function == *function => {
                reading.spelt(datum, &run.input)
            }
            _ => given.text.replace(", ", ",").replace("True", "T").replace("False", "F"),
        });
        // The outermost call is known by its place, and one other function by the caption.
        let name = if shown.len() > 2 && call.depth > 0 { format!("{} ", call.function) } else { String::new() };
        shortened(&(name + &joined(texts, ", ")), 26)
    };
    let headings = shown.iter().map(|(function, names)| format!("{function}({})", names.join(", "))).collect();
    (calls.iter().map(label).collect(), headings)
}

impl Watched {
    /// A call with the variables that its label shows.
    pub fn named(&self, call: u32) -> String {
        let (own, label) = (self.recording.call(call), &self.labels[call as usize]);
        format!("{}({})", own.function, label.strip_prefix(&format!("{} ", own.function)).unwrap_or(label))
    }

    /// What is known of where it goes wrong.
    pub fn finding(&self) -> Option<String> {
        let Some(Mistake { call, right, position, stored_for }) = &self.mistake else {
            let has_wrong_answer = self.trial.is_wrong() && self.trial.got.value().is_some() && !self.recording.is_cut;
            let read =
                self.cleared.as_ref().filter(|&read| has_wrong_answer && *read != self.recording.calls[0].function)?;
            return Some(format!(
                "No call of {read} was found wrong, so look at {} itself.",
                self.recording.calls[0].function
            ));
        };
        let wrong = self.recording.call(*call);
        let returned = wrong.result.as_ref().map_or("", |(text, _)| text);

        let first = format!(
            "The first wrong call is {}: it returns {returned}, but with {position} the answer is {right}.",
            self.named(*call)
        );
        let of_memo = wrong.recalled.zip(stored_for.as_ref()).map(|((cell, _), position)| {
            format!(
                "It took that from {}, which was stored with {position}: one key for two positions.",
                self.recording.name_of(cell)
            )
        });
        let of_leak = self.leak.as_ref().map(|(call, left_as)| {
            format!("Before that, {} leaves {left_as} behind, and does not undo it.", self.named(*call))
        });
        Some(sentences([first.as_str(), &of_memo.or(of_leak).unwrap_or_default()]))
    }

    /// The step that tells most: the end of the first wrong call, or else of all.
    pub fn telling_step(&self) -> usize {
        let last = self.recording.steps.len().saturating_sub(1);
        self.mistake.as_ref().map_or(last, |mistake| self.recording.call(mistake.call).steps[1] as usize)
    }

    fn end_of(&self, call: u32) -> usize {
        self.recording.call(call).steps[1] as usize
    }
}

impl Steps for Watched {
    fn len(&self) -> usize {
        self.recording.steps.len()
    }

    fn is_cut(&self) -> bool {
        self.recording.is_cut
    }

    /// Its calls are not positions of the tab's game.
    fn position_at(&self, _: usize) -> Position {
        Position::of(&[])
    }

    fn reads_at(&self, _: usize) -> Box<dyn Iterator<Item = (Move, Score)> + '_> {
        Box::new(std::iter::empty())
    }

    fn over(&self, step: usize) -> usize {
        let depth_at = |step: usize| self.recording.call(self.recording.steps[step].call).depth;
        (step + 1..self.len()).find(|&later| depth_at(later) <= depth_at(step)).unwrap_or(usize::MAX)
    }

    fn out(&self, step: usize) -> usize {
        let own = &self.recording.steps[step];
        let has_ended = matches!(own.event, Event::Return | Event::Hit);
        self.end_of(if has_ended { self.recording.call(own.call).caller.unwrap_or(own.call) } else { own.call })
    }

    fn next_hit(&self, step: usize) -> Option<usize> {
        let hits =
            self.recording.calls.iter().filter(|call| call.recalled.is_some()).map(|call| call.steps[1] as usize);
        hits.filter(|&hit| hit > step).min()
    }
}
