//! One rule file at many settings. Games share one graph if their rules can reach just the same once each top level
//! has run.

use super::rule::{self, Rule};
use crate::error::Result;
use crate::game::{Answer, Outcome, Spec, Surveyor, WinningMove};
use crate::python::{Program, Progress, Reach, Replay};
use crate::solve::graph::{Expander, Graph, MoveKind};
use crate::solve::solution::MOVES_LISTED;
use crate::store::{Datum, record};
use crate::work::{Deadline, Job, Work};
use std::sync::Arc;

/// What the values of positions depend on.
pub const RULES: [&str; 5] = ["moves", "scored_moves", "split_moves", "result", "misere"];

/// Some of the range's keys, a bit for each.
type Keys = u64;

pub struct Games {
    program: Arc<Program>,
    spec: Spec,
    keys: Vec<String>,
    /// The globals that will be called or read, but for the start.
    entries: Vec<&'static str>,
    current: Option<Current>,
    shortcut: Option<Shortcut>,
    /// Where all the keys of one of these vary, there is no shortcut.
    hopeless: Vec<Keys>,
}

pub struct Current {
    /// The values that the top level ran with.
    values: Vec<i128>,
    reach: Reach,
    pub rule: Rule,
    pub graph: Graph,
}

/// Finds the start of any game that differs from the current one only in these keys, and has the same rules.
struct Shortcut {
    keys: Keys,
    replay: Replay,
}

fn among<T>(keys: Keys, items: &[T]) -> impl Iterator<Item = &T> {
    (0..Keys::BITS).zip(items).filter(move |(place, _)| keys >> place & 1 == 1).map(|(_, item)| item)
}

/// Whether the work came to its end. If not, a whole run of the top level tells why.
async fn succeeds(mut slice: impl FnMut() -> Option<Progress>, job: &Job) -> Result<bool> {
    let mut deadline = None;
    loop {
        job.tick().await?;
        match slice() {
            Some(Progress::Paused) if deadline.get_or_insert_with(|| Deadline::from_now(job)).check().is_ok() => {}
            ending => return Ok(ending == Some(Progress::Done)),
        }
    }
}

impl Games {
    /// `also_called` are the functions that will be called besides the rules.
    pub fn new(program: &Arc<Program>, spec: &Spec, keys: &[String], also_called: &[&'static str]) -> Self {
        Self {
            program: program.clone(),
            spec: spec.clone(),
            keys: keys.to_vec(),
            entries: [&RULES[..], also_called].concat(),
            current: None,
            shortcut: None,
            hopeless: Vec::new(),
        }
    }

    fn spec_at(&self, values: &[i128]) -> Result<Spec> {
        self.spec.with_integers(self.keys.iter().map(String::as_str).zip(values.iter().copied()))
    }

    async fn new_shortcut(&self, keys: Keys, current: &Current, job: &Job) -> Result<Option<Shortcut>> {
        let parameters = &self.program.outline.parameters;
        let place_of = |key: &String| parameters.iter().position(|parameter| parameter.name == *key);
        let Some(varied) = among(keys, &self.keys).map(place_of).collect() else { return Ok(None) };
        let settings = rule::literals(&self.spec_at(&current.values)?).cloned().collect();
        let mut replay = Replay::new(&self.program, settings, varied, "start", rule::budget_of(job));
        let is_prepared = succeeds(|| replay.prepare().ok(), job).await?;
        let has_same_rules = is_prepared && replay.seal(&self.entries).as_ref() == Some(&current.reach);
        Ok(has_same_rules.then_some(Shortcut { keys, replay }))
    }

    /// Makes sure of a shortcut that covers these values, if there is one, and returns whether there is.
    async fn find_shortcut(&mut self, values: &[i128], job: &Job) -> Result<bool> {
        let (Some(current), true) = (&self.current, values.len() <= Keys::BITS as usize) else {
            return Ok(false);
        };
        let pairs = current.values.iter().zip(values).enumerate();
        let changed: Keys = pairs.map(|(place, (old, new))| Keys::from(old != new) << place).sum();
        let keys = changed | self.shortcut.as_ref().map_or(0, |shortcut| shortcut.keys);
        if self.shortcut.as_ref().is_some_and(|shortcut| shortcut.keys == keys) {
            return Ok(true);
        }
        if self.hopeless.iter().any(|&hopeless| hopeless & !keys == 0) {
            return Ok(false);
        }
        self.shortcut = Box::pin(self.new_shortcut(keys, current, job)).await?;
        if self.shortcut.is_none() {
            self.hopeless.push(keys);
        }
        Ok(self.shortcut.is_some())
    }

    /// Gives the current game the start of these values, and returns whether that worked.
    async fn take_shortcut(&mut self, values: &[i128], job: &Job) -> Result<bool> {
        let (Some(Shortcut { keys, replay }), Some(current)) = (&mut self.shortcut, &mut self.current) else {
            return Ok(false);
        };
        replay.begin(among(*keys, values).map(|&value| Datum::Int(value as i64)));
        let has_run = succeeds(|| replay.run().ok(), job).await?;
        let printed = replay.machine().take_printed();
        if has_run && let Ok(start) = rule::start_of(replay.machine(), &self.program) {
            printed.iter().for_each(|printed| job.print(printed));
            current.rule.start = start;
            return Ok(true);
        }
        Ok(false)
    }

    /// Runs the whole top level. The graph stays if the rules turn out the same.
    async fn load(&mut self, values: &[i128], job: &Job) -> Result<()> {
        let rule = Rule::load(&self.program, &self.spec_at(values)?, job).await?;
        let reach = rule.reach_of(&self.entries);
        let graph = match self.current.take() {
            Some(earlier) if earlier.reach == reach => earlier.graph,
            _ => Graph::default(),
        };
        self.current = Some(Current { values: values.to_vec(), reach, rule, graph });
        self.shortcut = None;
        Ok(())
    }

    pub async fn solve(&mut self, values: &[i128], job: &Job) -> Result<(Answer, &mut Current)> {
        let has_shortcut = self.find_shortcut(values, job).await?;
        if !has_shortcut || !self.take_shortcut(values, job).await? {
            let tried = self.shortcut.as_ref().map(|shortcut| shortcut.keys);
            Box::pin(self.load(values, job)).await?;
            // The game is sound, so it was the shortcut that failed.
            if has_shortcut {
                self.hopeless.extend(tried);
            }
        }
        let current = self.current.as_mut().expect("a game was just loaded");
        let start = current.rule.start.clone();
        Ok((current.graph.solve(&start, &mut current.rule, job).await?, current))
    }
}

impl Surveyor for Games {
    fn newly_solved(&mut self, most: usize) -> Vec<(Datum, Answer)> {
        let all: Vec<_> = self.current.iter_mut().flat_map(|current| current.graph.newly_solved()).collect();
        let (first, later) = all.split_at(if all.len() > most { most / 4 } else { all.len() });
        let (later, last) = later.split_at(later.len().saturating_sub(most / 8));
        // At random, since an even stride could fall in with a period.
        let mut random = fastrand::Rng::with_seed(all.len() as u64);
        let chosen = later.iter().filter(|_| random.usize(..later.len()) < most - first.len() - last.len());
        first.iter().chain(chosen).chain(last).map(|&(record, answer)| (Datum::of(record), answer)).collect()
    }

    fn answer<'a>(&'a mut self, values: &'a [i128], job: &'a Job) -> Work<'a, Answer> {
        Box::pin(async move { Ok(self.solve(values, job).await?.0) })
    }

    fn winning_moves<'a>(&'a mut self, job: &'a Job) -> Work<'a, (Vec<WinningMove>, bool)> {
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
            let is_scored = rule.kind == MoveKind::Scored;
            let mut wins = record::each(rule.moves())
                .zip(points)
                .filter(leads)
                .filter(|&(to, points)| seen.insert((record::identity(to), points)))
                .map(|(to, points)| WinningMove {
                    points: is_scored.then_some(points),
                    ..WinningMove::leading_to(Datum::of(to))
                });
            Ok((wins.by_ref().take(MOVES_LISTED).collect(), wins.next().is_some()))
        })
    }
}

/// Each as the list of the parts that it leaves.
async fn winning_cuts(rule: &mut Rule, graph: &Graph, job: &Job) -> Result<(Vec<WinningMove>, bool)> {
    let start = rule.start.clone();
    let value = |parts: &[u64]| graph.answer_of(parts).and_then(|answer| answer.grundy).unwrap_or_default();
    let mut wins = Vec::new();
    for (place, part) in record::each(&start).enumerate() {
        let winning =
            rule.cuts(part, job).await?.into_iter().filter(|pieces| value(&pieces.0) == value(&start) ^ value(part));
        wins.extend(winning.map(|pieces| WinningMove::leading_to(Datum::list_of(&pieces.0)).in_part(place)));
    }
    let has_more = wins.len() > MOVES_LISTED;
    wins.truncate(MOVES_LISTED);
    Ok((wins, has_more))
}
