//! What the search for a formula has come to.

use super::Target;
use super::evidence::Confirmed;
use super::expr::{Binary, Expr, Unary};
use super::layout::Layout;
use super::sequence::Sequence;
use crate::error::{Cause, Fault, Result};
use crate::explain::pattern::Status;
use crate::game::{Game, Outcome, Spec};
use crate::store::Datum;
use crate::text::prose::{counted, grouped, sentences};
use crate::work::{Job, within};
use std::time::Duration;

/// What a picture should bring out, to show a formula best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shown {
    BinaryDigits,
    /// With its length, where that is one number.
    Period(Option<u64>),
    TwoNumbers,
    OneNumber,
}

/// It serialises as `nimscope formula --json` prints it.
#[derive(Clone, serde::Serialize)]
pub struct Finding {
    pub status: Status,
    pub statement: String,
    pub guess: Option<String>,
    pub fitted: u64,
    pub confirmed: u64,
    /// What the guess gives for the opening. It is no verdict.
    pub predicts: Option<Datum>,
    /// A built-in game with the same moves, whose pattern is proved.
    #[serde(rename = "same_as", serialize_with = "as_line")]
    pub twin: Option<Game>,
    /// The formula in words, or why there is none.
    #[serde(skip)]
    pub headline: String,
    /// Its last sentence, where the starts have a simpler rule than all positions.
    #[serde(skip)]
    pub(super) at_the_start: Option<String>,
    #[serde(skip)]
    pub shown: Option<Shown>,
    /// The game that it was sought for, and the parameters that may be anything else.
    #[serde(skip)]
    pub spec: Spec,
    #[serde(skip)]
    pub(super) turned: Vec<String>,
    /// Whether a Grundy value is to be told as an outcome.
    #[serde(skip)]
    pub(super) is_for_outcome: bool,
}

fn as_line<S: serde::Serializer>(game: &Option<Game>, serializer: S) -> std::result::Result<S::Ok, S::Error> {
    serde::Serialize::serialize(&game.as_ref().map(Game::to_string), serializer)
}

/// The first `numbers` belong to the position, and the others to the rules.
fn shown(formula: &Expr, numbers: usize) -> Shown {
    let is_of_bits =
        |term: &Expr| matches!(term, Expr::Binary(Binary::Xor, ..) | Expr::Joined(Binary::Xor, ..) | Expr::Columns(_));
    let period = match formula {
        Expr::Of(sequence, _) => match &**sequence {
            Sequence::Residues { period, .. } => u64::try_from(*period).ok(),
            Sequence::Periodic { cycle, .. } => Some(cycle.len() as u64),
            _ => None,
        },
        Expr::Compare(_, term, _) if let Expr::Unary(Unary::Mod(period), _) = **term => Some(period as u64),
        Expr::Unary(Unary::Mod(period), _) => Some(*period as u64),
        _ => None,
    };
    let divides = |term: &Expr| matches!(term, Expr::Unary(Unary::Mod(_), _) | Expr::Binary(Binary::Mod, ..));
    if formula.has(&is_of_bits) {
        Shown::BinaryDigits
    } else if formula.reads_the_list() || (0..numbers).filter(|&place| formula.reads(place)).count() > 1 {
        Shown::TwoNumbers
    } else if period.is_some() || formula.has(&divides) {
        Shown::Period(period.filter(|period| (2..=60).contains(period)))
    } else {
        Shown::OneNumber
    }
}

impl Finding {
    pub(super) fn none(game: &Game, why: &str) -> Self {
        Self {
            status: Status::None,
            statement: String::new(),
            guess: None,
            fitted: 0,
            confirmed: 0,
            predicts: None,
            twin: None,
            headline: why.into(),
            at_the_start: None,
            shown: None,
            spec: game.spec.clone(),
            turned: Vec::new(),
            is_for_outcome: false,
        }
    }

    pub fn given_up(game: &Game, fault: &Fault) -> Self {
        Self::none(game, &format!("No formula was found. {fault}")).with_statement()
    }

    pub(super) fn not_found(game: &Game, target: Target) -> Self {
        let what = match target {
            Target::Loses | Target::Outcome => "outcome",
            Target::Grundy => "Grundy value",
            Target::Lead => "lead",
        };
        Self::none(game, &format!("No short formula was found for the {what}."))
    }

    pub(super) fn of(
        game: &Game,
        status: Status,
        headline: String,
        guess: String,
        found: &Confirmed,
        layout: &Layout,
    ) -> Self {
        let numbers = if layout.numbers.is_empty() { layout.parameters.len() } else { layout.numbers.len() };
        let (fitted, confirmed, shown) =
            (found.fitted as u64, found.confirmed as u64, Some(shown(&found.formula, numbers)));
        Self { status, guess: Some(guess), fitted, confirmed, shown, ..Self::none(game, &headline) }
    }

    /// For the one line above a picture of the starts.
    pub fn brief(&self) -> &str {
        self.at_the_start.as_ref().unwrap_or(&self.headline)
    }

    /// How sure it is.
    pub fn evidence(&self) -> String {
        match self.status {
            Status::Seen => format!(
                "It was found from {}, and then held on {} larger ones. That is seen, and no proof.",
                counted(self.fitted, "position"),
                grouped(self.confirmed)
            ),
            Status::Proved => "That is proved by a stretch of values that repeats.".into(),
            Status::Theorem => "That is a theorem.".into(),
            Status::None => String::new(),
        }
    }

    pub(super) fn with_statement(self) -> Self {
        Self {
            statement: sentences([
                self.headline.as_str(),
                &self.evidence(),
                &self.twin.as_ref().map(super::twin::of_twin).unwrap_or_default(),
            ]),
            ..self
        }
    }

    /// Whether it is a finding about this game too.
    pub fn is_about(&self, spec: &Spec) -> bool {
        let mut settings = spec.params().zip(self.spec.params());
        spec.is_of_kind(&self.spec.kind)
            && settings.all(|((param, own), (_, other))| own == other || self.turned.contains(&param.key))
    }

    /// A rule file's text with the guess at its end, unless that is there.
    pub fn added_to(&self, text: &str) -> String {
        match &self.guess {
            Some(guess) if !text.trim_end().ends_with(guess.trim_end()) => format!("{}\n\n\n{guess}", text.trim_end()),
            _ => text.into(),
        }
    }

    pub(super) fn appended_to(&self, spec: &Spec) -> Result<Game> {
        let kind =
            crate::catalog::rule(&spec.kind.name, &self.added_to(spec.kind.rule.as_deref().unwrap_or_default()))?;
        crate::catalog::read_settings(&kind, &spec.settings_label())
    }

    /// What the guess itself gives for this opening of a rule file. None if it cannot be run there in a second.
    pub async fn prediction(&self, spec: &Spec, job: &Job) -> Result<Option<Datum>> {
        if self.guess.is_none() {
            return Ok(None);
        }
        let game = self.appended_to(spec)?;
        let guesses = match within(Duration::from_secs(1), job, async |job| {
            game.rule_file()?.guesses_at_start(&game.spec, job).await
        })
        .await
        {
            Err(fault) if fault.cause == Cause::Cancelled => return Err(fault),
            guesses => guesses.ok().flatten(),
        };
        let word = |wins: bool| Datum::Text(if wins { Outcome::Win } else { Outcome::Loss }.word().into());
        Ok(guesses.and_then(|guesses| match &guesses[..] {
            &[Datum::Bool(wins)] => Some(word(wins)),
            [only] if !self.is_for_outcome || matches!(only, Datum::Text(_)) => Some(only.clone()),
            parts => {
                let xor = parts.iter().try_fold(0, |xor, part| Some(xor ^ part.int()?))?;
                Some(if self.is_for_outcome { word(xor != 0) } else { Datum::Int(xor) })
            }
        }))
    }
}

/// "If the formula holds: a win".
pub fn if_it_holds(predicts: &Datum, game: &Game) -> String {
    let what = match predicts {
        Datum::Text(outcome) => format!("a {outcome}"),
        lead if game.valuation() == crate::game::Valuation::Lead => format!("a lead of {lead}"),
        value => format!("the Grundy value {value}, so a {}", if *value == Datum::Int(0) { "loss" } else { "win" }),
    };
    format!("If the formula holds: {what}")
}
