//! Questions about a step's selected position. The solver, not the lesson, knows the answers.

use crate::error::{Result, bad_input};
use crate::explain::analysis;
use crate::explain::pattern::guess;
use crate::explain::pattern::proposal::read_proposal;
use crate::game::{Game, Outcome, Position, Shape};
use crate::method::Method;
use crate::model::Action;
use crate::model::play::read_move;
use crate::solve::planner;
use crate::text::prose::capitalized;
use crate::text::{normalized, quoted};
use crate::work::Job;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Outcome,
    Move,
    Rule,
}

#[derive(Clone, Debug)]
pub struct Question {
    pub ask: String,
    pub kind: Kind,
}

#[derive(Clone, Debug)]
pub struct Verdict {
    pub is_right: bool,
    pub reply: String,
}

impl Question {
    /// What its answer uncovers: no more than was asked, since later steps may ask about the rest.
    pub fn uncovering(&self) -> Action {
        if self.kind == Kind::Rule { Action::RevealAll } else { Action::RevealWithMoves }
    }

    /// What to type.
    pub fn hint(&self, game: &Game) -> &'static str {
        match (self.kind, game.rules.shape()) {
            (Kind::Outcome, Shape::Sets) => "win, loss or draw",
            (Kind::Outcome, _) => "win or loss",
            (Kind::Move, Shape::Heaps) => "amount from heap",
            (Kind::Move, _) => "a number",
            (Kind::Rule, _) => "every …th, starting at …",
        }
    }

    pub(super) fn check_answerable(&self, game: &Game, position: &Position, job: &Job) -> Result<()> {
        match self.kind {
            Kind::Move
                if planner::values(game, Method::Auto, job)?
                    .values
                    .winning_moves(&*game.rules, position, 1)
                    .is_empty() =>
            {
                Err(bad_input!("There is no winning move from {} to ask for.", game.rules.describe(position)))
            }
            Kind::Rule if game.rules.shape() != Shape::Line => {
                Err(bad_input!("A rule can be asked for only where the position is one number."))
            }
            _ => Ok(()),
        }
    }

    /// An answer that cannot be read is an error, not a wrong answer. With no answer, the reply tells it.
    pub fn judge(&self, game: &Game, position: &Position, answer: Option<&str>, job: &Job) -> Result<Verdict> {
        if self.kind == Kind::Rule {
            return judge_rule(game, answer, job);
        }
        let (rules, values) = (&*game.rules, planner::values(game, Method::Auto, job)?.values);
        let outcome_of = |position: &Position| {
            let known =
                if *position == rules.start() { planner::opening(game, &*values) } else { values.outcome(position) };
            known.ok_or_else(|| {
                bad_input!("The solver cannot settle {} quickly enough to ask about it.", rules.describe(position))
            })
        };
        let winning_move =
            |position: &Position| values.winning_moves(rules, position, 1).pop().map(|via| rules.describe_move(via));
        if let Some(answer) = answer.filter(|_| self.kind == Kind::Move) {
            let leaves = rules.play(position, read_move(answer, game, position)?);
            let (left, outcome) = (rules.describe(&leaves), outcome_of(&leaves)?);
            let answered = winning_move(&leaves).map(|answer| format!(": they {answer}")).unwrap_or_default();
            return Ok(Verdict {
                is_right: outcome == Outcome::Loss,
                reply: format!("That leaves {left}, a {outcome} for the other player{answered}."),
            });
        }
        let (given, truth) = (answer.map(read_outcome).transpose()?, outcome_of(position)?);
        let why = match truth {
            Outcome::Win => winning_move(position).map(|via| format!(": {via}")).unwrap_or_default(),
            Outcome::Loss if rules.moves(position).is_empty() => ": no move is left".into(),
            Outcome::Loss => ": every move hands over a win".into(),
            Outcome::Draw => format!(": {}", rules.describe_draw()),
        };
        Ok(Verdict {
            is_right: given.is_none_or(|given| given == truth),
            reply: format!("{} is a {truth}{why}.", capitalized(&rules.describe(position))),
        })
    }
}

fn judge_rule(game: &Game, answer: Option<&str>, job: &Job) -> Result<Verdict> {
    let rule = answer.map(|answer| read_proposal(answer, game.spec.smallest_size())).transpose()?;
    let analysis = analysis::analyse(game, 0, job, &|_| {})?;
    let (series, pattern) =
        analysis.series.zip(analysis.pattern).ok_or_else(|| bad_input!("This game has no rule to check."))?;
    let Some(rule) = rule else { return Ok(Verdict { is_right: true, reply: pattern.detail.headline.clone() }) };
    let finding = guess::check(game, &rule, &*series, Some(&pattern), job)?;
    Ok(Verdict { is_right: finding.agrees(), reply: finding.sentence() })
}

fn read_outcome(text: &str) -> Result<Outcome> {
    match normalized(text).trim_end_matches(['.', '!']).trim_start_matches("a ").trim_start_matches("it ") {
        "w" | "win" | "wins" | "won" | "winning" | "yes" | "true" => Ok(Outcome::Win),
        "l" | "loss" | "lose" | "loses" | "lost" | "losing" | "no" | "false" => Ok(Outcome::Loss),
        "d" | "draw" | "tie" | "nobody" | "neither" => Ok(Outcome::Draw),
        _ => Err(bad_input!("{} is not an outcome. Answer win, loss or draw.", quoted(text))),
    }
}
