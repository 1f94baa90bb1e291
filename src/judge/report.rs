//! What a check has found, and its sentences. None of them says that a solution is correct.

use super::puzzles::{Asks, Truth};
use super::{Input, Language, Puzzle, theories};
use crate::error::{Cause, Fault};
use crate::game::Outcome;
use crate::store::Datum;
use crate::text::prose::{counted, grouped, list};

#[derive(Clone, Debug)]
pub enum Got {
    Answer {
        /// None if it is not of the kind that the puzzle asks for.
        value: Datum,
        /// What was returned, if that is not the value itself.
        stand_in: Option<String>,
    },
    /// Or a crash.
    Exception(Fault),
    /// On a small input its calls went past the limit of depth, so it never answers.
    Endless(Fault),
    /// It ran out of steps or memory, or on a large input of depth, which is no wrong answer.
    GaveOut(Fault),
}

impl Got {
    /// Anything counts as true or false, and a boolean or a whole float as a number.
    pub(super) fn returned(asks: Asks, given: Datum, is_true: bool, text: String) -> Self {
        let value = match (asks, given) {
            _ if asks.is_yes_or_no() => Datum::Bool(is_true),
            (Asks::Winner, word @ Datum::Text(_)) => word,
            (Asks::Lead | Asks::Total, number @ (Datum::Int(_) | Datum::Big(_))) => number,
            (Asks::Lead | Asks::Total, Datum::Bool(truth)) => Datum::Int(truth.into()),
            _ => Datum::None,
        };
        Self::Answer { stand_in: (value.to_string() != text).then_some(text), value }
    }

    pub fn value(&self) -> Option<&Datum> {
        if let Self::Answer { value, .. } = self { Some(value) } else { None }
    }

    /// In a puzzle that asks for yes or no.
    pub fn can_win(&self) -> Option<bool> {
        if let Some(&Datum::Bool(truth)) = self.value() { Some(truth) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    pub truth: Truth,
    pub got: Got,
    pub steps: u64,
    /// The beginning of it.
    pub printed: String,
    /// Of a wrong answer that the report names: whether it is right when it is the first to be asked for.
    pub is_right_alone: bool,
}

impl Trial {
    pub fn expected(&self) -> Datum {
        self.input.puzzle.asks.of(self.truth)
    }

    pub fn can_win(&self) -> bool {
        self.expected() == Datum::Bool(true)
    }

    pub fn is_right(&self) -> bool {
        self.got.value() == Some(&self.expected())
    }

    pub fn gave_out(&self) -> bool {
        matches!(self.got, Got::GaveOut(_))
    }

    pub fn is_wrong(&self) -> bool {
        !self.gave_out() && !self.is_right()
    }

    pub fn sentence(&self) -> String {
        let input = self.input.in_words();
        let truth = match (self.truth.lead, self.truth.outcome) {
            (None, Outcome::Win) => "the first player wins".into(),
            (None, Outcome::Loss) => "the first player loses".into(),
            (None, Outcome::Draw) => "nobody can win".into(),
            (Some(0), _) => format!("the answer is {}: best play ends in a tie", self.expected()),
            (Some(lead), _) => {
                let side = if lead > 0 { "ahead" } else { "behind" };
                format!(
                    "the answer is {}: the first player ends {} {side}",
                    self.expected(),
                    grouped(lead.unsigned_abs())
                )
            }
        };
        let told = match &self.got {
            Got::Answer { value, stand_in } => {
                let returned = stand_in.clone().unwrap_or_else(|| value.to_string());
                format!("For {input} you return {returned}, {} {truth}.", if self.is_wrong() { "but" } else { "and" })
            }
            Got::Exception(fault) => format!("For {input} it fails. {fault}"),
            Got::Endless(fault) => format!("For {input} it never answers. {fault}"),
            Got::GaveOut(fault) => format!(
                "It gave out at {input}. {}",
                fault.to_string().replace(" Does this recursion end?", "").replace(" Does this loop end?", "")
            ),
        };
        let leak = " When this input comes first, your answer is right. \
             So something is left over from an earlier input, such as a memo that outlasts the call.";
        told + if self.is_right_alone { leak } else { "" }
    }
}

#[derive(Clone, Debug)]
pub struct Report {
    pub puzzle: &'static Puzzle,
    /// In the puzzle's order.
    pub trials: Vec<Trial>,
    /// Where the time was up, or where it did something that cannot be run here.
    pub stopped: Option<(Input, Fault)>,
    /// A smaller input than the first wrong one, on which it is wrong too.
    pub shrunk: Option<Trial>,
    /// Whether inputs were left out, since an answer was wrong already.
    pub is_cut_short: bool,
    /// Unless it is Python.
    pub language: Option<Language>,
    pub is_finished: bool,
    /// An exception of the top level that has no bearing on the answers.
    pub(super) raised_on_import: Option<Fault>,
}

impl Report {
    pub fn new(puzzle: &'static Puzzle, raised_on_import: Option<Fault>) -> Self {
        Self {
            puzzle,
            trials: Vec::new(),
            stopped: None,
            shrunk: None,
            is_cut_short: false,
            language: None,
            is_finished: false,
            raised_on_import,
        }
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.is_wrong())
    }

    pub fn smallest(&self) -> Option<&Trial> {
        self.shrunk.as_ref().or_else(|| self.wrong().next())
    }

    /// The smallest is often an edge case, which hides the real mistake.
    pub fn first_ordinary(&self) -> Option<&Trial> {
        self.wrong().find(|trial| trial.input.is_ordinary())
    }

    /// The smallest wrong answer, and the first ordinary one if that is another.
    pub fn named(&self) -> impl Iterator<Item = &Trial> {
        let smallest = self.smallest();
        let is_odd = smallest.is_some_and(|trial| !trial.input.is_ordinary());
        smallest.into_iter().chain(if is_odd { self.first_ordinary() } else { None })
    }

    pub(super) fn would_name(&self, next: &Trial) -> bool {
        next.is_wrong()
            && (self.wrong().next().is_none() || next.input.is_ordinary() && self.first_ordinary().is_none())
    }

    pub fn too_slow(&self) -> Option<&Trial> {
        self.trials.iter().find(|trial| trial.gave_out())
    }

    /// What it printed on the smallest wrong input, or else on the first on which it printed anything.
    pub fn printed(&self) -> String {
        let trial = self.smallest().or_else(|| self.trials.iter().find(|trial| !trial.printed.is_empty()));
        let trial = trial.filter(|trial| !trial.printed.is_empty());
        trial
            .map(|trial| format!("For {} it printed:\n{}\n", trial.input.in_words(), trial.printed.trim_end()))
            .unwrap_or_default()
    }

    /// How many answers were compared.
    pub fn checked(&self) -> u64 {
        self.trials.iter().filter(|trial| !trial.gave_out()).count() as u64
    }

    /// What it does that cannot be run here.
    pub fn refusal(&self) -> Option<&Fault> {
        self.stopped.as_ref().map(|(_, fault)| fault).filter(|fault| fault.cause != Cause::Budget)
    }

    /// The fault to mark in the text.
    pub fn fault(&self) -> Option<&Fault> {
        let raised = self.shrunk.iter().chain(self.wrong()).find_map(|trial| match &trial.got {
            Got::Exception(fault) | Got::Endless(fault) => Some(fault),
            _ => None,
        });
        raised.or(self.refusal())
    }

    pub fn headline(&self) -> String {
        let (wrong, tried) = (self.wrong().count() as u64, counted(self.checked(), "input"));
        match wrong {
            0 if !self.is_finished => format!("No wrong answer so far, in {tried}"),
            0 if self.refusal().is_some() => "Nimscope cannot check this solution".into(),
            0 if self.checked() == 0 => "It gave no answer".into(),
            0 if self.too_slow().is_some() => format!("It gave out; no wrong answer in {tried}"),
            0 if self.stopped.is_some() => format!("No wrong answer in the first {tried}"),
            0 => format!("No wrong answer in {tried}"),
            _ if self.is_cut_short => format!("Wrong on {} of the first {tried}", grouped(wrong)),
            _ => format!("Wrong on {} of {tried}", grouped(wrong)),
        }
    }

    /// All that there is to say beside the wrong answers that are named.
    pub fn remarks(&self) -> Vec<String> {
        if !self.is_finished {
            return Vec::new();
        }
        let mistakes = theories::likely_mistakes(self).into_iter().map(|mistake| format!("Likely mistake: {mistake}"));
        let raised = self.raised_on_import.iter().map(|fault| {
            format!("{fault} Python would stop there on importing the file, so mend or remove that line.")
        });
        let mut remarks: Vec<String> = mistakes.chain(raised).chain(self.too_slow().map(Trial::sentence)).collect();
        let gave_out = self.trials.iter().filter(|trial| trial.gave_out()).count() as u64;
        if gave_out > 1 {
            remarks.push(format!("Later inputs got less time, and it gave out on {} of them.", grouped(gave_out - 1)));
        }
        remarks.extend(
            self.stopped.as_ref().map(|(input, fault)| format!("The check stopped at {}. {fault}", input.in_words())),
        );
        remarks.extend(self.trials.iter().find_map(|trial| match &trial.got {
            Got::Answer { stand_in: Some(returned), value } if *value != Datum::None => Some(format!(
                "For {} you return {returned}, which was counted as {value}. A judge may accept only {}.",
                trial.input.in_words(),
                if self.puzzle.asks.is_yes_or_no() { "True and False" } else { "that form" }
            )),
            _ => None,
        }));
        remarks.extend((self.wrong().next().is_none() && self.checked() > 0).then(|| self.what_was_tried()));
        remarks
    }

    fn what_was_tried(&self) -> String {
        let answered = || self.trials.iter().filter(|trial| !trial.gave_out()).map(|trial| &trial.input);
        let is_small = |input: &&Input| !input.is_large;
        let (small, all) = (answered().filter(is_small).count(), self.puzzle.inputs().iter().filter(is_small).count());
        let last = answered().rfind(is_small).map(Input::in_words).unwrap_or_default();
        let range = self.puzzle.small_in_words();
        let range = if small == all {
            range
        } else {
            format!("{} small inputs, the last being {last}, out of {range}", grouped(small as u64))
        };
        let mut large: Vec<String> = answered().filter(|input| input.is_large).map(Input::brief).collect();
        large.dedup();
        let large = if large.is_empty() { String::new() } else { format!("; then {}", list(large.into_iter(), "and")) };
        format!("It was tried on {range}{large}. Nothing is known of any other input.")
    }

    /// For each size of input, the most steps that an answer in Python took.
    pub fn steps_by_size(&self) -> Vec<(u64, u64)> {
        let mut most = std::collections::BTreeMap::<u64, u64>::new();
        for trial in self.trials.iter().filter(|trial| trial.got.value().is_some() && self.language.is_none()) {
            let steps = most.entry(trial.input.size()).or_default();
            *steps = trial.steps.max(*steps);
        }
        most.into_iter().collect()
    }
}
