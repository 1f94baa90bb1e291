//! A rule file whose top level has run, and the questions that it answers.

use super::slips::{self, Call, slip};
use super::{MISERE, OPTIONAL_FUNCTIONS, START};
use crate::error::{Cause, Fault, Result};
use crate::game::{Outcome, Score, Setting, Spec};
use crate::python::{self, Budget, Callable, Each, Machine, Program, Progress, Reach, Unfit, Wanted};
use crate::solve::graph::{Expander, MoveKind};
use crate::store::{Datum, record};
use crate::text::prose::shortened;
use crate::work::{Deadline, Job};
use std::sync::Arc;

pub struct Rule {
    program: Arc<Program>,
    pub(super) machine: Machine,
    /// For a `guess` that has been seen to keep a memo. What it changes there, the rules never see.
    guesser: Option<Box<Machine>>,
    pub start: Vec<u64>,
    pub kind: MoveKind,
    /// The name of the function that gives the moves.
    moves_name: &'static str,
    moves: Callable,
    result: Option<Callable>,
    label: Option<Callable>,
    pub(super) row: Option<Callable>,
    guess: Option<Callable>,
    pub(super) draw: Option<Callable>,
    /// What a player with no move gets.
    pub stuck: Score,
}

/// One slice of what the machine has begun.
#[inline]
fn run_slice(machine: &mut Machine, call: Option<Call<'_>>, job: &Job) -> Result<Progress> {
    let progress = machine.run();
    if let Some(printed) = machine.take_printed() {
        job.print(&printed);
    }
    progress.map_err(|error| slips::fault(&error, call))
}

/// Runs what the machine has begun to its end.
async fn run(machine: &mut Machine, call: Option<Call<'_>>, deadline: Deadline, job: &Job) -> Result<()> {
    loop {
        deadline.check().map_err(|late| slips::placed(late, machine.line(), call))?;
        job.tick().await?;
        if run_slice(machine, call, job)? == Progress::Done {
            return Ok(());
        }
    }
}

pub fn budget_of(job: &Job) -> Budget {
    Budget::times(job.budget()).on_page_within(32)
}

pub fn start_of(machine: &mut Machine, program: &Program) -> Result<Vec<u64>> {
    let line = || program.outline.line_of(START);
    let is_parts = super::kind_of_move(program).1 == MoveKind::Splitting;
    match if is_parts { machine.records_in(START) } else { machine.record_of(START) } {
        Ok(Some(start)) => Ok(start.to_vec()),
        Ok(None) => Err(slip("The top level has run, and “start” has no value.".into(), line(), None)),
        Err(error) => Err(slips::placed(slips::fault(&error, None), line(), None)),
    }
}

pub fn literals(spec: &Spec) -> impl Iterator<Item = &Datum> {
    spec.params().filter_map(|(_, setting)| if let Setting::Literal(literal) = setting { Some(literal) } else { None })
}

impl Rule {
    pub async fn load(program: &Arc<Program>, spec: &Spec, job: &Job) -> Result<Self> {
        let settings = literals(spec).cloned().collect();
        let mut machine = Machine::new(program, settings, budget_of(job));
        run(&mut machine, None, Deadline::from_now(job), job).await?;
        machine.freeze();

        let wrong = |name: &str, message: &str| {
            slip(format!("“{name}” must be {message}."), program.outline.line_of(name), None)
        };
        let function = |name: &str| match machine.callable(name) {
            None if machine.defines(name) => {
                Err(wrong(name, "a function of the position").and(slips::name_is_taken(name)))
            }
            callable => Ok(callable),
        };
        let (moves_name, kind) = super::kind_of_move(program);
        let moves = function(moves_name);
        let [result, label, row, guess] = OPTIONAL_FUNCTIONS.map(function);
        let stuck = match machine.record_of(MISERE).map(|record| record.map(Datum::of)) {
            _ if kind == MoveKind::Scored => Score::DRAW,
            Ok(None | Some(Datum::Bool(false) | Datum::Int(0))) => Score::LOSS,
            _ if kind == MoveKind::Splitting => {
                return Err(wrong(
                    MISERE,
                    "False in a game that splits. In misère play a part has no one value that stands for it \
                     beside other parts, so XOR fails. Write the game with “moves”, on whole positions",
                ));
            }
            Ok(Some(Datum::Bool(true) | Datum::Int(1))) => Score::WIN,
            _ => return Err(wrong(MISERE, "True or False")),
        };
        Ok(Self {
            kind,
            moves_name,
            row: if kind == MoveKind::Splitting { row.and(Ok(None))? } else { row? },
            moves: moves?.ok_or_else(|| wrong(moves_name, "defined whenever the top level has run"))?,
            result: result?,
            label: label?,
            guess: guess?,
            draw: machine.callable(super::DRAW),
            start: start_of(&mut machine, program)?,
            program: program.clone(),
            machine,
            guesser: None,
            stuck,
        })
    }

    /// All that these of its globals can reach. Calls fill memos, so it is asked before any.
    pub fn reach_of(&self, names: &[&str]) -> Reach {
        // The methods of the start may be all that the moves call.
        let start = Datum::list_of(&self.start);
        self.machine.reach_of(&[names, &start.classes()].concat())
    }

    /// A function that the file calls too may be a helper that has its name by chance.
    #[cold]
    pub(super) fn with_doubt_of_name(&self, fault: Fault, function: &str) -> Fault {
        if fault.cause == Cause::BadInput && self.program.outline.is_read(function) {
            return fault.and(slips::name_is_taken(function));
        }
        fault
    }

    /// A call that could not begin.
    #[cold]
    fn misfit(&self, error: &python::Error, call: Call<'_>) -> Fault {
        let fault = slips::fault(error, Some(call));
        if [self.moves_name, super::DRAW].contains(&call.function)
            || error.cause != python::Cause::Unfit(Unfit::NotUnpacked)
        {
            fault
        } else if self.program.outline.is_read(call.function) {
            slip(slips::name_is_taken(call.function), error.line, None)
        } else {
            fault.and(slips::name_is_taken(call.function))
        }
    }

    /// Begins a call, and returns whether it has paused. Most end at once, and so need no future.
    #[inline]
    fn pauses_in(&mut self, callable: Callable, call: Call<'_>, wanted: Wanted, job: &Job) -> Result<bool> {
        let progress = match self.machine.begin_call(callable, call.position, wanted) {
            Ok(()) => run_slice(&mut self.machine, Some(call), job),
            Err(error) => return Err(self.misfit(&error, call)),
        };
        match progress {
            Ok(progress) => Ok(progress == Progress::Paused),
            Err(fault) if [self.moves_name, super::DRAW].contains(&call.function) => Err(fault),
            Err(fault) => Err(self.with_doubt_of_name(fault, call.function)),
        }
    }

    /// The records of what a call gives, and the line at which it gave them.
    pub(super) async fn call(
        &mut self,
        callable: Callable,
        call: Call<'_>,
        wanted: Wanted,
        job: &Job,
    ) -> Result<(&[u64], Option<u32>)> {
        if self.pauses_in(callable, call, wanted, job)? {
            run(&mut self.machine, Some(call), Deadline::from_now(job), job).await?;
        }
        Ok((self.machine.records(), self.machine.returned_at()))
    }

    /// What an optional function gives, if the file has it.
    async fn ask(&mut self, callable: Option<Callable>, call: Call<'_>, job: &Job) -> Result<Option<Datum>> {
        let Some(callable) = callable else { return Ok(None) };
        Ok(Some(Datum::of(self.call(callable, call, Wanted::Value, job).await?.0)))
    }

    /// What `result` has just given.
    fn ending(&self, call: Call<'_>) -> Result<Option<Score>> {
        let message = match (Datum::of(self.machine.records()), self.kind) {
            (Datum::None, _) => return Ok(None),
            (Datum::Int(points), MoveKind::Scored) => return Ok(Some(Score(points))),
            (given, MoveKind::Scored) => slips::unknown_points(&shortened(&given.to_string(), 60)),
            (Datum::Text(word), _) if let Some(outcome) = Outcome::named(&word) => return Ok(Some(Score::of(outcome))),
            _ => slips::unknown_result(&slips::brief(self.machine.records())),
        };
        Err(self.with_doubt_of_name(slip(message, self.machine.returned_at(), Some(call)), call.function))
    }

    /// The moves of the last expansion with their points, in order and with no repeats.
    pub fn distinct_moves(&self) -> impl Iterator<Item = (&[u64], i64)> {
        let mut seen = rustc_hash::FxHashSet::default();
        let points = self.numbers().iter().copied().chain(std::iter::repeat(0));
        record::each(self.moves()).zip(points).filter(move |&(to, points)| seen.insert((record::identity(to), points)))
    }

    /// How `moves` and, if there is one, `result` are called: whether the position is spread over their parameters.
    pub fn unpackings(&self) -> (bool, Option<bool>) {
        (self.moves.unpacks, self.result.map(|result| result.unpacks))
    }

    /// The names of the items of a position, if it is spread over the parameters of the moves.
    pub fn item_names(&self) -> Vec<String> {
        if self.moves.unpacks { self.parameters_of_moves() } else { Vec::new() }
    }

    pub fn parameters_of_moves(&self) -> Vec<String> {
        self.machine.parameters_of(self.moves)
    }

    pub fn has_label(&self) -> bool {
        self.label.is_some()
    }

    pub fn has_guess(&self) -> bool {
        self.guess.is_some()
    }

    /// With the line at which it was given.
    pub async fn guess(&mut self, position: &[u64], job: &Job) -> Result<Option<(Datum, Option<u32>)>> {
        let (Some(guess), call) = (self.guess, Call { function: "guess", position }) else { return Ok(None) };
        let mut guesser = match self.guesser.take() {
            Some(guesser) => guesser,
            None => {
                match self.call(guess, call, Wanted::Value, job).await.map(|(records, line)| (Datum::of(records), line))
                {
                    Err(_) if self.machine.has_met_the_frozen() => Box::new(self.machine.thawed()),
                    given => return given.map(Some),
                }
            }
        };
        std::mem::swap(&mut self.machine, &mut guesser);
        let given =
            self.call(guess, call, Wanted::Value, job).await.map(|(records, line)| Some((Datum::of(records), line)));
        std::mem::swap(&mut self.machine, &mut guesser);
        self.guesser = Some(guesser);
        given
    }

    /// In a game that splits, those of its parts, side by side.
    pub async fn label(&mut self, position: &[u64], job: &Job) -> Result<Option<String>> {
        let mut labels = Vec::new();
        for part in record::each(position) {
            labels.extend(self.label_of_one(part, job).await?);
        }
        Ok(self.has_label().then(|| labels.join(" + ")))
    }

    pub(super) async fn label_of_one(&mut self, position: &[u64], job: &Job) -> Result<Option<String>> {
        let label = self.ask(self.label, Call { function: "label", position }, job).await?;
        Ok(label.map(|label| if let Datum::Text(text) = label { text } else { label.to_string() }))
    }
}

impl Expander for Rule {
    async fn expand(&mut self, position: &[u64], deadline: Deadline, job: &Job) -> Result<Option<Score>> {
        if let Some(result) = self.result {
            let call = Call { function: "result", position };
            if self.pauses_in(result, call, Wanted::Value, job)? {
                Box::pin(run(&mut self.machine, Some(call), deadline, job)).await?;
            }
            if let Some(ending) = self.ending(call)? {
                return Ok(Some(ending));
            }
        }
        let call = Call { function: self.moves_name, position };
        let each = match self.kind {
            MoveKind::Plain => Each::Value,
            MoveKind::Scored => Each::Numbered,
            MoveKind::Splitting => Each::Group,
        };
        if self.pauses_in(self.moves, call, Wanted::Items(each), job)? {
            Box::pin(run(&mut self.machine, Some(call), deadline, job)).await?;
        }
        Ok((self.moves().is_empty() && self.numbers().is_empty()).then_some(self.stuck))
    }

    fn moves(&self) -> &[u64] {
        self.machine.records()
    }

    fn kind(&self) -> MoveKind {
        self.kind
    }

    fn numbers(&self) -> &[i64] {
        self.machine.numbers()
    }

    fn describe(&self, position: &[u64]) -> String {
        slips::brief(position)
    }

    fn fork(&self) -> Option<Self> {
        Some(Self {
            program: self.program.clone(),
            machine: self.machine.fork()?,
            guesser: None,
            start: Vec::new(),
            ..*self
        })
    }

    fn was_quick(&self) -> bool {
        self.machine.steps_of_the_call() < 8 && self.machine.records().len() < 8
    }

    fn bytes(&self) -> usize {
        self.machine.bytes()
    }
}
