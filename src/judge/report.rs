//! What a check has found, and its sentences. None of them says that a solution is correct.

use super::{Input, Puzzle, theories};
use crate::error::{Cause, Fault};
use crate::game::Outcome;
use crate::text::prose::{counted, grouped, list};

#[derive(Clone, Debug)]
pub enum Got {
    Answer {
        can_win: bool,
        /// What was returned, if that only counts as true or false.
        stand_in: Option<String>,
    },
    Exception(Fault),
    /// On a small input its calls went past the limit of depth, so it never answers.
    Endless(Fault),
    /// It ran out of steps or memory, or on a large input of depth, which is no wrong answer.
    GaveOut(Fault),
}

impl Got {
    pub fn can_win(&self) -> Option<bool> {
        if let Self::Answer { can_win, .. } = self { Some(*can_win) } else { None }
    }
}

#[derive(Clone, Debug)]
pub struct Trial {
    pub input: Input,
    pub truth: Outcome,
    pub got: Got,
    pub steps: u64,
    /// Of a wrong answer that the report names: whether it is right when it is the first to be asked for.
    pub is_right_alone: bool,
}

impl Trial {
    /// The true answer.
    pub fn can_win(&self) -> bool {
        self.truth == Outcome::Win
    }

    pub fn gave_out(&self) -> bool {
        matches!(self.got, Got::GaveOut(_))
    }

    pub fn is_wrong(&self) -> bool {
        !self.gave_out() && self.got.can_win() != Some(self.can_win())
    }

    pub fn sentence(&self) -> String {
        let input = self.input.in_words();
        let truth = match self.truth {
            Outcome::Win => "the first player wins",
            Outcome::Loss => "the first player loses",
            Outcome::Draw => "nobody can win",
        };
        let told = match &self.got {
            Got::Answer { can_win, stand_in } => {
                let returned = stand_in.as_deref().unwrap_or(if *can_win { "True" } else { "False" });
                format!("For {input} you return {returned}, {} {truth}.", if self.is_wrong() { "but" } else { "and" })
            }
            Got::Exception(fault) => format!("For {input} it raises an exception. {fault}"),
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
    pub is_finished: bool,
    /// An exception of the top level that has no bearing on the answers.
    raised_on_import: Option<Fault>,
}

impl Report {
    pub fn new(puzzle: &'static Puzzle, raised_on_import: Option<Fault>) -> Self {
        Self { puzzle, trials: Vec::new(), stopped: None, is_finished: false, raised_on_import }
    }

    pub fn wrong(&self) -> impl Iterator<Item = &Trial> {
        self.trials.iter().filter(|trial| trial.is_wrong())
    }

    /// The smallest is often an edge case, which hides the real mistake.
    pub fn first_ordinary(&self) -> Option<&Trial> {
        self.wrong().find(|trial| trial.input.is_ordinary())
    }

    /// The smallest wrong answer, and the first ordinary one if that is another.
    pub fn named(&self) -> impl Iterator<Item = &Trial> {
        let smallest = self.wrong().next();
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
        let raised = self.wrong().find_map(|trial| match &trial.got {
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
            remarks
                .push(format!("Later inputs got fewer steps, and it gave out on {} of them.", grouped(gave_out - 1)));
        }
        remarks.extend(
            self.stopped.as_ref().map(|(input, fault)| format!("The check stopped at {}. {fault}", input.in_words())),
        );
        remarks.extend(self.trials.iter().find_map(|trial| match &trial.got {
            Got::Answer { stand_in: Some(value), can_win } => Some(format!(
                "For {} you return {value}, which was counted as {}. A judge may accept only True and False.",
                trial.input.in_words(),
                if *can_win { "True" } else { "False" }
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
        let large: Vec<String> = answered().filter(|input| input.is_large).map(Input::brief).collect();
        let large = if large.is_empty() { String::new() } else { format!("; then {}", list(large.into_iter(), "and")) };
        format!("It was tried on {range}{large}. Nothing is known of any other input.")
    }

    /// For each value of the first argument, the most steps that an answer took.
    pub fn steps_by_size(&self) -> Vec<(u64, u64)> {
        let mut most = std::collections::BTreeMap::<u64, u64>::new();
        for trial in self.trials.iter().filter(|trial| trial.got.can_win().is_some()) {
            let steps = most.entry(trial.input.arguments[0]).or_default();
            *steps = trial.steps.max(*steps);
        }
        most.into_iter().collect()
    }
}
