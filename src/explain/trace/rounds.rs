//! A graph that is labelled back from its ends, a whole round at each step.

use super::Steps;
use crate::error::{Result, not_applicable};
use crate::game::{Move, Outcome, Position, Score, Values};
use crate::solve::Planner;
use crate::work::Job;

pub struct Rounds {
    /// The nodes that each step labels. The last has the draws, if there are any.
    pub settled: Vec<Vec<usize>>,
    /// Whether a node waits for all that it leads to, as a Grundy value must.
    pub by_height: bool,
    /// Each node's step and outcome.
    labels: Vec<(usize, Outcome)>,
    start: Position,
}

impl Rounds {
    /// Round a cycle there are no heights.
    pub async fn of(planner: &Planner, by_height: bool, job: &Job) -> Result<Self> {
        let graph = planner.game.offers.graph.as_ref().ok_or_else(|| not_applicable!("Only a graph has rounds."))?;
        planner.solve_once(job).await?;
        let (known, nodes) = (planner.known(), 0..graph.names.len());
        let by_height = by_height && !known.has_cycle();
        let outcome = |node: usize| known.value(&Position::number(node as u64)).outcome().unwrap_or(Outcome::Draw);
        let mut labels: Vec<_> = nodes.clone().map(|node| (usize::MAX, outcome(node))).collect();
        let mut settled: Vec<Vec<usize>> = Vec::new();
        loop {
            let is_open = |node: usize| labels[node].0 == usize::MAX;
            let is_ready = |&node: &usize| {
                let is_refuted = graph.next_to(node).any(|to| !is_open(to) && labels[to].1 == Outcome::Loss);
                is_open(node) && (graph.next_to(node).all(|to| !is_open(to)) || (is_refuted && !by_height))
            };
            let ready: Vec<usize> = nodes.clone().filter(is_ready).collect();
            let is_last = ready.is_empty();
            let round = if is_last { nodes.clone().filter(|&node| is_open(node)).collect() } else { ready };
            round.iter().for_each(|&node| labels[node].0 = settled.len());
            settled.push(round);
            if is_last {
                return Ok(Self { settled, by_height, labels, start: planner.game.start.clone() });
            }
        }
    }

    pub fn step_of(&self, position: &Position) -> usize {
        self.labels[position.first() as usize].0
    }
}

impl Steps for Rounds {
    fn len(&self) -> usize {
        self.settled.len()
    }

    fn is_cut(&self) -> bool {
        false
    }

    fn position_at(&self, step: usize) -> Position {
        self.settled[step].first().map_or_else(|| self.start.clone(), |&node| Position::number(node as u64))
    }

    fn reads_at(&self, _: usize) -> Box<dyn Iterator<Item = (Move, Score)> + '_> {
        Box::new(std::iter::empty())
    }

    fn tabled_at(&self, position: &Position, step: usize) -> Option<Score> {
        let (since, outcome) = self.labels[position.first() as usize];
        (since <= step).then_some(Score::of(outcome))
    }

    fn over(&self, step: usize) -> usize {
        step + 1
    }
}
