//! One rule file at many settings. Games that differ in nothing but their start share one graph.

use super::rule::Rule;
use crate::error::{Cause, Result};
use crate::game::{Answer, Outcome, Spec, Surveyor};
use crate::python::{Program, Rerun};
use crate::solve::graph::{Expander, Graph, MoveKind};
use crate::solve::solution::MOVES_LISTED;
use crate::store::{Datum, record};
use crate::work::{Deadline, Job, Work};
use std::sync::Arc;

/// What the values of positions depend on.
const RULES: [&str; 5] = ["moves", "scored_moves", "split_moves", "result", "misere"];

pub struct Games {
    program: Arc<Program>,
    spec: Spec,
    keys: Vec<String>,
    sharing: Option<Sharing>,
    current: Option<Current>,
}

struct Sharing {
    rerun: Rerun,
    /// For each key that only the start depends on, its place among the parameters.
    places: Vec<Option<usize>>,
}

pub struct Current {
    /// The values that the top level ran with.
    values: Vec<i128>,
    pub rule: Rule,
    pub graph: Graph,
}

impl Sharing {
    fn settings(&self, values: &[i128]) -> Vec<(usize, Datum)> {
        self.places
            .iter()
            .zip(values)
            .filter_map(|(place, &value)| Some(((*place)?, Datum::Int(value as i64))))
            .collect()
    }

    fn covers(&self, loaded: &[i128], values: &[i128]) -> bool {
        self.places
            .iter()
            .zip(loaded.iter().zip(values))
            .all(|(place, (loaded, value))| place.is_some() || loaded == value)
    }
}

impl Games {
    /// `also_called` are the functions that will be called besides the rules.
    pub fn new(program: &Arc<Program>, spec: &Spec, keys: &[String], also_called: &[&str]) -> Self {
        let outline = &program.outline;
        let unaffected = [&RULES[..], also_called].concat();
        let place_of = |key: &String| {
            outline.rerun(&[key], "start", &unaffected)?;
            outline.parameters.iter().position(|parameter| parameter.name == *key)
        };
        let places: Vec<Option<usize>> = keys.iter().map(place_of).collect();
        let shared: Vec<&str> =
            keys.iter().zip(&places).filter_map(|(key, place)| place.and(Some(key.as_str()))).collect();
        let rerun = outline.rerun(&shared, "start", &unaffected).filter(|_| !shared.is_empty());
        let sharing = rerun.map(|rerun| Sharing { rerun, places });
        Self { program: program.clone(), spec: spec.clone(), keys: keys.to_vec(), sharing, current: None }
    }

    /// Whether the game at hand now has the start of these values. A frozen top level refuses to change what the
    /// rules could see, so any failure just ends the sharing, and a whole run then tells the truth.
    async fn try_restart(&mut self, values: &[i128], job: &Job) -> Result<bool> {
        let (Some(sharing), Some(current)) = (&self.sharing, &mut self.current) else { return Ok(false) };
        if !sharing.covers(&current.values, values) {
            return Ok(false);
        }
        match current.rule.restart(&sharing.rerun, &sharing.settings(values), job).await {
            Ok(()) => return Ok(true),
            Err(fault) if fault.cause != Cause::BadInput => return Err(fault),
            Err(_) => self.sharing = None,
        }
        Ok(false)
    }

    pub async fn solve(&mut self, values: &[i128], job: &Job) -> Result<(Answer, &mut Current)> {
        if !self.try_restart(values, job).await? {
            self.current = None;
            let spec = self.spec.with_integers(self.keys.iter().map(String::as_str).zip(values.iter().copied()))?;
            let rule = Rule::load(&self.program, &spec, job).await?;
            self.current = Some(Current { values: values.to_vec(), rule, graph: Graph::default() });
            // These values too must have left the rest of the top level alone.
            self.try_restart(values, job).await?;
        }
        let current = self.current.as_mut().expect("a game was just loaded");
        let start = current.rule.start.clone();
        Ok((current.graph.solve(&start, &mut current.rule, job).await?, current))
    }
}

impl Surveyor for Games {
    fn answer<'a>(&'a mut self, values: &'a [i128], job: &'a Job) -> Work<'a, Answer> {
        Box::pin(async move { Ok(self.solve(values, job).await?.0) })
    }

    fn winning_moves<'a>(&'a mut self, job: &'a Job) -> Work<'a, (Vec<String>, bool)> {
        Box::pin(async move {
            let Current { rule, graph, .. } = self.current.as_mut().expect("a game has been answered");
            let start = rule.start.clone();
            let is_won = graph.answer_of(&start).is_some_and(|answer| answer.outcome == Outcome::Win);
            if is_won && rule.kind == MoveKind::Splitting {
                return winning_cuts(rule, graph, job).await;
            }
            if !is_won || rule.expand(&start, Deadline::from_now(job), job).await?.is_some() {
                return Ok((Vec::new(), false));
            }
            let points = rule.numbers().iter().copied().chain(std::iter::repeat(0));
            let leads = |&(to, points): &(&[u64], i64)| graph.answer_of(to).is_some_and(|left| points > left.score().0);
            let mut seen = rustc_hash::FxHashSet::default();
            let mut wins = record::each(rule.moves())
                .zip(points)
                .filter(leads)
                .filter(|&(to, points)| seen.insert((record::identity(to), points)))
                .map(|(to, _)| to);
            Ok((wins.by_ref().take(MOVES_LISTED).map(|to| Datum::of(to).to_json()).collect(), wins.next().is_some()))
        })
    }
}

/// Each as the list of the parts that it leaves.
async fn winning_cuts(rule: &mut Rule, graph: &Graph, job: &Job) -> Result<(Vec<String>, bool)> {
    let start = rule.start.clone();
    let value = |parts: &[u64]| graph.answer_of(parts).and_then(|answer| answer.grundy).unwrap_or_default();
    let mut wins = Vec::new();
    for part in record::each(&start) {
        let winning =
            rule.cuts(part, job).await?.into_iter().filter(|pieces| value(&pieces.0) == value(&start) ^ value(part));
        wins.extend(winning.map(|pieces| Datum::list_of(&pieces.0).to_json()));
    }
    let has_more = wins.len() > MOVES_LISTED;
    wins.truncate(MOVES_LISTED);
    Ok((wins, has_more))
}
