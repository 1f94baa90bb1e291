//! Any program at all, run once for each game of a range, as a contest's judge would.

use crate::error::{Cause, Fault, Result, bad_input};
use crate::game::{Answer, Checked, Counterexample, Game, Outcome, Range};
use crate::solve::survey::{Filter, Survey};
use crate::store::{Datum, Group};
use crate::text::prose::{joined, shortened};
use crate::text::quoted;
use crate::work::Job;
use crate::work::process::{Ending, MOST_OUTPUT_MIB, Process, crash_in_words};
use std::process::Command;
use std::time::Duration;

const SECONDS_A_GAME: u64 = 5;
/// For a win and for a loss. The first two pairs only say whether it is a win.
const WORDS: [[&str; 2]; 5] =
    [["yes", "no"], ["true", "false"], ["first", "second"], ["alice", "bob"], ["win", "loss"]];

pub struct Program {
    words: Vec<String>,
    /// Its own for a win and for a loss.
    says: Option<[String; 2]>,
}

impl Program {
    pub fn new(command: &str, says: Option<&str>) -> Result<Self> {
        // On Windows a backslash is part of a path.
        let command = if cfg!(windows) { command.replace('\\', "/") } else { command.into() };
        let words =
            shlex::split(&command).ok_or_else(|| bad_input!("The command has a quotation mark that is not closed."))?;
        if words.is_empty() {
            return Err(bad_input!("The command is empty."));
        }
        let pair = |says: &str| match says.split(',').map(|word| word.trim().to_lowercase()).collect::<Vec<_>>()[..] {
            [ref win, ref loss]
                if win != loss && [win, loss].iter().all(|word| word.split_whitespace().count() == 1) =>
            {
                Ok([win.clone(), loss.clone()])
            }
            _ => Err(bad_input!("--says takes two different words, for a win and for a loss, as in --says Ann,Ben.")),
        };
        Ok(Self { words, says: says.map(pair).transpose()? })
    }

    /// What it said and the truth, in the same form.
    fn understood(&self, word: &str, truth: Answer) -> Result<[Datum; 2]> {
        let plain = word.to_lowercase();
        let outcomes = |said: Outcome| [said, truth.outcome].map(|outcome| Datum::Text(outcome.word().into()));
        let side = |place: usize| if place == 0 { Outcome::Win } else { Outcome::Loss };
        let usual = WORDS.iter().flatten().position(|&known| known == plain).filter(|_| self.says.is_none());
        Ok(match (truth.lead, usual) {
            _ if let Some(place) = self.says.iter().flatten().position(|own| *own == plain) => outcomes(side(place)),
            (_, Some(place @ ..4)) => [place % 2 == 0, truth.outcome == Outcome::Win].map(Datum::Bool),
            (_, Some(place)) => outcomes(side(place % 2)),
            _ if ["draw", "tie"].contains(&plain.as_str()) => outcomes(Outcome::Draw),
            (Some(lead), _) if let Ok(said) = word.parse() => [said, lead].map(Datum::Int),
            _ if word.is_empty() => return Err(bad_input!("The program printed nothing.")),
            _ => {
                let known = self
                    .says
                    .as_ref()
                    .map_or("First, Second, Yes, No, Alice, Bob, true or false".into(), |says| says.join(" or "));
                let lead = if truth.lead.is_some() { "the lead, " } else { "" };
                return Err(bad_input!(
                    "The program printed {}, and not {lead}{known}. Name its two words with --says WIN,LOSS.",
                    quoted(&shortened(word, 40))
                ));
            }
        })
    }

    /// A crash is said in words, which are never the truth.
    fn ask(&self, values: &[i128], truth: Answer, job: &Job) -> Result<[Datum; 2]> {
        let mut command = Command::new(&self.words[0]);
        command.args(&self.words[1..]);
        let mut process = Process::start(command)
            .map_err(|error| bad_input!("{} cannot be run: {error}.", quoted(&self.words[0])))?;
        process.send(&joined(values.iter(), " "));
        let seconds = SECONDS_A_GAME * u64::from(job.budget());
        let ending = process.wait_for_exit(Duration::from_secs(seconds), job)?;
        let [printed, errors] = process.take_printed();
        match ending {
            Ending::Exited(status) if status.success() => {
                self.understood(printed.split_whitespace().next().unwrap_or_default(), truth)
            }
            Ending::Exited(status) => {
                let expected = truth.lead.map_or(Datum::Text(truth.outcome.word().into()), Datum::Int);
                Ok([Datum::Text(crash_in_words(status, &errors)), expected])
            }
            Ending::Flooded => Err(bad_input!("The program printed more than {MOST_OUTPUT_MIB} MiB.")),
            _ => Err(Fault::new(Cause::Budget, format!("The program was still running after {seconds} seconds."))),
        }
    }

    /// Up to the first game on which it is wrong.
    pub async fn check(&self, game: &Game, range: &Range, job: &Job) -> Result<Checked> {
        let mut survey = Survey::new(game, range, Filter::default());
        let mut checked = Checked::default();
        while checked.counterexample.is_none()
            && let Some(truth) = survey.next(job).await?
        {
            job.report("Running the program", checked.games, range.len() as u64)?;
            let (values, place) = (survey.values(), checked.games as usize);
            let game = range.spec_at(&game.spec, values)?.to_string();
            let [got, expected] = self.ask(values, truth, job).map_err(|fault| fault.at(&game))?;
            (checked.games, checked.checked) = (checked.games + 1, checked.checked + 1);
            if got != expected {
                let number = |&value: &i128| i64::try_from(value).map_or_else(|_| Datum::Big(value.into()), Datum::Int);
                let position = if let [only] = values {
                    number(only)
                } else {
                    Datum::Group(Group::Tuple, values.iter().map(number).collect())
                };
                let varied = range.keys().into_iter().zip(values.iter().copied()).collect();
                checked.counterexample = Some(Counterexample { game, position, expected, got, place, varied, truth });
            }
        }
        Ok(checked)
    }
}
