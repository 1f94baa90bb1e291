//! Questions about a step's selected position. The solver, not the lesson, knows the answers.

use super::subject::{Kind, Subject, Verdict};
use super::{more_questions, points};
use crate::error::{Result, bad_input};
use crate::explain::analysis;
use crate::explain::pattern::guess;
use crate::explain::pattern::proposal::Proposal;
use crate::explain::typed::amounts::read_move;
use crate::explain::typed::worth::read_position;
use crate::game::{Counting, Game, Line, Outcome, Score, Valuation, Values};
use crate::model::{Action, Picture};
use crate::solve::Examined;
use crate::text::markup::Marked;
use crate::text::prose::capitalized;
use crate::text::read_number;
use crate::work::Job;
use std::sync::Arc;

/// How far from the selected position another like it is looked for.
const NEARBY: usize = 1_000;

#[derive(Clone, Debug)]
pub struct Question {
    pub ask: Marked,
    pub kind: Kind,
    pub choices: Vec<String>,
    pub(super) right_choice: Option<usize>,
    /// Where the stepper stands, counted from 1.
    pub(super) from_step: u64,
    /// Why the answer that its author expects could not be checked.
    pub(super) doubt: Option<String>,
}

impl Question {
    pub fn is_for_a_move(&self) -> bool {
        self.kind == Kind::Move
    }

    /// Whether pointing at a cell answers it. Counting up, a move is told by the sum that it makes.
    pub fn is_for_a_cell(&self, counting: Counting) -> bool {
        self.kind == Kind::Position || (self.kind == Kind::Move && counting != Counting::Down)
    }

    /// Whether the class may mark cells on its way to the answer.
    pub fn allows_marks(&self) -> bool {
        self.kind == Kind::Rule
    }

    /// What to type.
    pub fn hint<'a>(&self, game: &'a Game, counting: Counting) -> &'a str {
        match self.kind {
            Kind::Outcome if Picture::Cells.applies_to(game) && !game.offers.may_repeat => "win or loss",
            Kind::Outcome => "win, loss or draw",
            Kind::Score if game.keeps_totals() => "the lead, as 4 or -4",
            Kind::Score => "its value for MAX",
            Kind::Position if counting != Counting::Down => "a sum",
            Kind::Move => game.move_prompt(counting),
            Kind::Position | Kind::Grundy | Kind::Choice | Kind::Play | Kind::Exam(0) => "a number",
            Kind::Exam(_) => "the numbers, or none",
            Kind::Cuts => "paths, as [1,1] [1,2]",
            Kind::Hit => "its position",
            Kind::Rule if counting != Counting::Down => "a list, or a rule",
            Kind::Rule => "every …th, starting at …",
        }
    }

    pub(super) async fn check_answerable(&self, subject: &Subject<'_>, job: &Job) -> Result<()> {
        let game = &subject.planner.game;
        let valuation = game.valuation();
        match self.kind {
            Kind::Grundy if !game.offers.has_grundy => Err(bad_input!("This game has no Grundy values to ask for.")),
            Kind::Score if valuation != Valuation::Lead => {
                Err(bad_input!("A score can be asked for only in a game for points."))
            }
            Kind::Play if subject.settle(&game.start, job).await?.0 != Outcome::Win => {
                Err(bad_input!("The computer cannot be beaten from this start."))
            }
            // With no best score to reach, any position with a move has a best one.
            Kind::Move if valuation.ceiling().is_none() && !game.turn(subject.position, job).await?.is_over() => Ok(()),
            Kind::Move if subject.settle(subject.position, job).await?.1.wins.is_empty() => {
                Err(bad_input!("There is no winning move from {} to ask for.", game.words().describe(subject.position)))
            }
            Kind::Rule | Kind::Position if game.line().is_none() => {
                Err(bad_input!("A rule or a position can be asked for only where the position is one number."))
            }
            Kind::Position | Kind::Grundy | Kind::Choice | Kind::Cuts | Kind::Hit | Kind::Exam(_) => {
                self.judge(subject, None, job).await.map(drop)
            }
            _ => Ok(()),
        }
    }

    /// An answer that cannot be read is an error, not a wrong answer. With no answer, the reply tells it.
    pub async fn judge(&self, subject: &Subject<'_>, answer: Option<&str>, job: &Job) -> Result<Verdict> {
        let boards = subject.planner.game.boards();
        // Moves are read and told by their boards: first those of the answer, and then those of the reply to it.
        for _ in 0..boards.atlas().map_or(0, |_| 2) {
            let _for_its_wishes = self.judge_once(subject, answer, job).await;
            boards.grant_wishes(job).await?;
        }
        self.judge_once(subject, answer, job).await
    }

    async fn judge_once(&self, subject: &Subject<'_>, answer: Option<&str>, job: &Job) -> Result<Verdict> {
        match self.kind {
            Kind::Rule => return judge_rule(subject, answer, job).await,
            Kind::Choice => return more_questions::judge_choice(&self.choices, self.right_choice, answer),
            Kind::Play => return Ok(more_questions::judge_play(answer)),
            Kind::Cuts => return more_questions::judge_cuts(subject, answer, job).await,
            Kind::Hit => return more_questions::judge_hit(subject, self.from_step, answer, job).await,
            Kind::Exam(question) => return more_questions::judge_exam(subject, question, answer, job).await,
            _ => {}
        }
        let game = &subject.planner.game;
        if self.kind == Kind::Position
            && let Some(line) = game.line()
        {
            return judge_position(subject, line, answer, job).await;
        }
        let words = game.words_counting(subject.counting);
        let winning_move = |examined: &Examined| {
            subject.planner.known().quickest_win(examined).map(|via| match subject.counting {
                Counting::Down => words.tell(&via),
                Counting::UpTo(_) => format!("{} and say {}", words.tell(&via), words.label(&via.to)),
            })
        };
        let (truth, examined) = subject.settle(subject.position, job).await?;
        let replies = examined.turn.each_move().take(200).map(|via| via.to);
        let uncovering = Action::Reveal(replies.chain([subject.position.clone()]).collect());
        if self.kind == Kind::Grundy {
            return judge_grundy(subject, answer, uncovering, job).await;
        }
        if let Some(lead) = subject.planner.known().answer(subject.position).and_then(|answer| answer.lead) {
            return points::judge(self.kind, subject, &examined, Score(lead), answer, uncovering);
        }
        if self.kind == Kind::Move
            && let Some(answer) = answer
        {
            let via = read_move(answer, game, subject.counting, subject.position, &examined.turn)?;
            let (outcome, left) = subject.settle(&via.to, job).await?;
            let answered = winning_move(&left).map(|answer| format!(": they {answer}")).unwrap_or_default();
            let reply = match (subject.counting, outcome) {
                (Counting::Down, _) => {
                    format!("That leaves {}, a {outcome} for the other player{answered}.", words.describe(&via.to))
                }
                (_, Outcome::Loss) => format!("That lands on the key number {}.", words.label(&via.to)),
                _ => format!("{} is not a key number{answered}.", words.label(&via.to)),
            };
            return Ok(Verdict { is_right: outcome == Outcome::Loss, reply, uncovering });
        }
        let given = answer.map(|answer| subject.read_outcome(answer)).transpose()?;
        let why = match truth {
            Outcome::Win => winning_move(&examined).map(|via| format!(": {via}")).unwrap_or_default(),
            Outcome::Loss if examined.turn.is_over() => ": no move is left".into(),
            Outcome::Loss => ": every move hands over a win".into(),
            Outcome::Draw => format!(": {}", words.describe_draw()),
        };
        let name = words.describe(subject.position);
        let reply = match (subject.counting, truth) {
            (Counting::Down, _) => format!("{} is a {truth}{why}.", capitalized(&name)),
            (_, Outcome::Loss) => format!("Whoever moves from {name} loses: it is a key number."),
            _ => format!("Whoever moves from {name} wins{why}."),
        };
        Ok(Verdict { is_right: given.is_none_or(|given| given == truth), reply, uncovering })
    }
}

async fn judge_grundy(subject: &Subject<'_>, answer: Option<&str>, uncovering: Action, job: &Job) -> Result<Verdict> {
    if subject.planner.game.line().is_some() {
        subject.planner.add_grundy_values(job).await?;
    }
    let (game, known) = (&subject.planner.game, subject.planner.known());
    let truth = known.grundy_of(subject.position).ok_or_else(|| bad_input!("The Grundy value is not known here."))?;
    let given = answer.map(read_number).transpose()?.unwrap_or(truth);
    let turn = game.turn(subject.position, job).await?;
    let reply = match turn.each_move().take(10_000).find(|via| known.grundy_of(&via.to) == Some(given)) {
        _ if given == truth => format!(
            "{} has the Grundy value {truth}: the least that no move is worth.",
            capitalized(&game.words().describe(subject.position))
        ),
        Some(via) => format!("A move leads to a position with the value {given}: {}.", game.words().tell(&via)),
        None => "A smaller number is missing too.".into(),
    };
    Ok(Verdict { is_right: given == truth, reply, uncovering })
}

/// Any position with the selected one's outcome is right, unless it is in sight already.
async fn judge_position(subject: &Subject<'_>, line: &Line, answer: Option<&str>, job: &Job) -> Result<Verdict> {
    let game = &subject.planner.game;
    let words = game.words_counting(subject.counting);
    let (wanted, _) = subject.settle(subject.position, job).await?;
    let selected = line.rank_of(subject.position);
    let is_given = |rank: u64| rank == selected || Some(rank) <= subject.revealed_to;
    let ranks = line.lowest..=game.spec.size();
    let tell = |rank: u64, outcome: Outcome| {
        let position = line.position_at(rank);
        let meaning = match (subject.counting, outcome) {
            (Counting::Down, Outcome::Loss) => "loses: it is a place to leave",
            (Counting::Down, _) => "wins for the player to move",
            (_, Outcome::Loss) => "is a key number: land on it, and you can be sure to win",
            _ => "is not a key number: the other player can win from there",
        };
        let is_right = outcome == wanted && !is_given(rank);
        let aside = if outcome == wanted && !is_right { " But we knew that one. Find another." } else { "" };
        let reply = format!("{} {meaning}.{aside}", capitalized(&words.describe(&position)));
        Verdict { is_right, reply, uncovering: Action::Reveal(vec![position]) }
    };
    if let Some(answer) = answer {
        let number = read_position(answer, subject.counting)?;
        let rank = subject.counting.number_of(number).filter(|rank| ranks.contains(rank));
        let rank = rank.ok_or_else(|| bad_input!("{number} does not come up in this game."))?;
        return Ok(tell(rank, subject.settle(&line.position_at(rank), job).await?.0));
    }
    // The nearest towards the start, or else towards the end.
    let nearby = (selected..=*ranks.end()).take(NEARBY).chain((line.lowest..selected).rev().take(NEARBY));
    for rank in nearby.filter(|&rank| !is_given(rank)) {
        if subject.settle(&line.position_at(rank), job).await?.0 == wanted {
            return Ok(tell(rank, wanted));
        }
    }
    Err(bad_input!("No covered position near {} is a {wanted} too.", words.describe(subject.position)))
}

async fn judge_rule(subject: &Subject<'_>, answer: Option<&str>, job: &Job) -> Result<Verdict> {
    let Subject { planner, counting, revealed_to, .. } = *subject;
    let game = &planner.game;
    let rule = answer.map(|answer| Proposal::read(answer, &game.spec, counting)).transpose()?;
    let rule = rule.map(|rule| rule.given(counting, revealed_to));
    let analysis = analysis::analyse(planner, job, &|_| {}).await?;
    let found = planner.known().losses.zip(analysis.pattern(counting));
    let (losses, pattern) = found.ok_or_else(|| bad_input!("This game has no rule to check."))?;
    let Some(rule) = rule else {
        return Ok(Verdict { is_right: true, reply: pattern.detail.headline.clone(), uncovering: Action::RevealAll });
    };
    let finding =
        guess::check(game, counting, &rule, &*counting.numbered(Arc::new(losses)), Some(pattern), job).await?;
    Ok(Verdict { is_right: finding.agrees(), reply: rule.reply(finding, counting), uncovering: Action::RevealAll })
}
