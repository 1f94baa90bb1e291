//! A tree that a student has filled in by hand, checked in the order in which the search goes through it.

use super::trace::{Ending, SearchStep, SearchTrace, Visit};
use crate::error::Result;
use crate::game::drawn::Tree;
use crate::game::{Game, Position, Score};
use crate::solve::pruning::ALPHA_BETA;
use crate::solve::search::Options;
use crate::solve::{Known, Planner};
use crate::text::prose::{capitalized, signed_if_negative};
use crate::work::Job;
use std::collections::{BTreeMap, BTreeSet};

#[derive(Clone, PartialEq)]
pub struct Work {
    /// Leads of the player to move.
    pub marks: BTreeMap<Position, Score>,
    pub struck: BTreeSet<Position>,
    /// Whether the cuts are asked for.
    pub alpha_beta: bool,
    /// Whether numbers are told as MAX has them.
    pub minimax: bool,
}

pub struct Mistake {
    pub at: Position,
    pub why: String,
}

#[derive(Default)]
pub struct Checked {
    /// The marks that are a node's value, or the bound that alpha-beta returns for it.
    pub right: BTreeSet<Position>,
    /// The first.
    pub mistake: Option<Mistake>,
    pub is_complete: bool,
}

struct Checker<'a> {
    game: &'a Game,
    tree: &'a Tree,
    work: &'a Work,
    known: Known,
}

pub async fn check(planner: &Planner, tree: &Tree, work: &Work, job: &Job) -> Result<Checked> {
    planner.solve_once(job).await?;
    let checker = Checker { game: &planner.game, tree, work, known: planner.known() };
    let options = Options { alpha_beta: work.alpha_beta, ..ALPHA_BETA };
    let trace = SearchTrace::record(&planner.game, options, u64::MAX, job).await?;
    let is_returned = |call: &&Visit| work.marks.get(call.position()).copied() == call.ending.map(|ending| ending.1);
    let returned = trace.visits.iter().filter(is_returned).map(Visit::position);
    let exact = work.marks.iter().filter(|&(at, &mark)| checker.known.found(at) == Some(mark)).map(|(at, _)| at);
    let right: BTreeSet<Position> = returned.chain(exact).cloned().collect();
    let wrong_value = |at: &Position| {
        let mark = work.marks.get(at).filter(|_| !right.contains(at))?;
        Some(checker.of_value(at, *mark))
    };
    let has_root = work.marks.contains_key(&planner.game.start);
    let in_order = trace.steps.iter().find_map(|&step| match step {
        SearchStep::Begin(call) => checker.wrongly_struck(&trace, trace.visit(call)),
        SearchStep::End(call) => {
            let call = trace.visit(call);
            wrong_value(call.position()).or_else(|| checker.missing_cut(call).filter(|_| has_root))
        }
        SearchStep::Read(_) => None,
    });
    let mistake = in_order.or_else(|| work.marks.keys().find_map(wrong_value));
    let is_filled = |call: &Visit| tree.leaf(call.position()).is_some() || right.contains(call.position());
    Ok(Checked { is_complete: mistake.is_none() && trace.visits.iter().all(is_filled), mistake, right })
}

impl Checker<'_> {
    fn written(&self, at: &Position, lead: i64) -> String {
        signed_if_negative(if self.work.minimax { self.tree.turned(at, lead).0 } else { lead })
    }

    /// Who chooses there, and who does not.
    fn players(&self, at: &Position) -> [&'static str; 2] {
        if self.tree.is_mins(at) { ["MIN", "MAX"] } else { ["MAX", "MIN"] }
    }

    /// "α = 3 and β = 2", when a call has this best move.
    fn window(&self, call: &Visit, best: Option<Score>) -> String {
        let raised = call.window.raised(best);
        let is_turned = self.work.minimax && self.tree.is_mins(call.position());
        let [alpha, beta] = if is_turned { raised.turned() } else { raised }.ends();
        format!("α = {alpha} and β = {beta}")
    }

    fn of_value(&self, at: &Position, mark: Score) -> Mistake {
        let children = self.tree.at(at).children.iter().map(|&child| Position::number(child as u64));
        let worths: Vec<i64> = children.filter_map(|child| Some(-self.known.found(&child)?.0)).collect();
        let [mover, _] = self.players(at);
        let best = if self.work.minimax && self.tree.is_mins(at) { "smallest" } else { "largest" };
        let why = match () {
            () if !self.work.minimax => "Its lead is the largest of its children's, each with its sign turned.".into(),
            () if worths.iter().min() == Some(&mark.0) => {
                format!("That is the worst choice for {mover}, who chooses here and takes the {best}.")
            }
            () if worths.contains(&mark.0) => format!("{mover} takes the {best} child, and there is a better one."),
            () => format!("{mover} takes the {best} child's value, and no child is worth that."),
        };
        let name = capitalized(&self.game.words().describe(at));
        Mistake { at: at.clone(), why: format!("{name} is not worth {}. {why}", self.written(at, mark.0)) }
    }

    fn wrongly_struck(&self, trace: &SearchTrace, call: &Visit) -> Option<Mistake> {
        let caller = trace.visit(call.caller.filter(|_| self.work.struck.contains(call.position()))?);
        let why = match call.callers_best {
            _ if !self.work.alpha_beta => "With alpha-beta off, every branch is searched.".into(),
            None => "A node's first child is always looked at.".into(),
            best => format!("Above it {} by then, and a cut needs α ≥ β.", self.window(caller, best)),
        };
        let name = capitalized(&self.game.words().describe(call.position()));
        Some(Mistake { at: call.position().clone(), why: format!("{name} is not cut. {why}") })
    }

    fn missing_cut(&self, call: &Visit) -> Option<Mistake> {
        let Some((Ending::Solved { skipped }, best)) = call.ending else { return None };
        let (children, [_, other]) = (&self.tree.at(call.position()).children, self.players(call.position()));
        let mut cut = children[children.len() - skipped as usize..].iter().map(|&child| Position::number(child as u64));
        cut.find(|child| !self.work.struck.contains(child))?;
        let why = format!(
            "A cut is missing below {}: there {}, so {other} has as good a choice further up.",
            self.game.words().describe(call.position()),
            self.window(call, Some(best))
        );
        Some(Mistake { at: call.position().clone(), why })
    }
}
