//! Solves games of a rule file from small to large, and keeps what their positions are worth.

use super::expr::Numbers;
use super::knobs::{Heaps, Knob, Knobs};
use crate::error::{Cause, Fault, Result};
use crate::game::{Answer, Script, Spec, Surveyor};
use crate::store::Datum;
use crate::work::{Job, lower_on_page, within};
use fastrand::Rng;
use rustc_hash::FxHashMap;
use std::time::Duration;
use web_time::Instant;

const MOST_POSITIONS: usize = lower_on_page(80_000, 30_000) as usize;
/// It stops after the first of these times if it has so many positions, and after the second anyway.
const TIMES: [Duration; 2] = [Duration::from_millis(700), Duration::from_millis(2_500)];
const ENOUGH_POSITIONS: usize = 1_500;
const TIME_FOR_A_GAME: Duration = Duration::from_millis(200);
/// Where the rules change from game to game, so many positions of each are kept.
const KEPT_OF_A_GAME: usize = 400;
/// The same where every value of a goal is solved.
const KEPT_OF_A_GOAL: usize = 24;
const GAMES_A_ROUND: usize = 6;
/// Up to this size, a game with one size is solved at every value.
const DENSE: i64 = 2_000;
/// So many values of a range that the rules read are all tried.
const VALUES_OF_A_RANGE: usize = 64;
const SMALLEST_GAMES: i64 = 128;
const LONGEST_LIST: usize = 7;

pub struct Solved {
    pub position: Datum,
    /// The values of the knobs that change the rules.
    pub parameters: Numbers,
    pub answer: Answer,
    /// Whether its game's list has the length that was given.
    pub has_own_length: bool,
}

#[derive(Default)]
pub struct Sample {
    pub solved: Vec<Solved>,
    /// A game that is quickly solved, and not trivial.
    pub small_game: Option<Spec>,
    /// Why the last game that failed did so.
    pub fault: Option<Fault>,
}

pub struct Sampler<'a> {
    script: &'a dyn Script,
    knobs: &'a Knobs,
    /// For each length of the list.
    surveyors: FxHashMap<usize, Box<dyn Surveyor>>,
    sample: Sample,
    random: Rng,
    /// Whether it is going through every value of a goal.
    is_sweeping: bool,
    job: &'a Job,
}

impl<'a> Sampler<'a> {
    pub fn new(script: &'a dyn Script, knobs: &'a Knobs, job: &'a Job) -> Self {
        Self {
            script,
            knobs,
            surveyors: FxHashMap::default(),
            sample: Sample::default(),
            random: Rng::with_seed(0),
            is_sweeping: false,
            job,
        }
    }

    /// None of a game that fails or takes long. Some settings make no game, and some make one that never ends.
    pub async fn solve(&mut self, integers: &[i64], items: &[i64]) -> Result<Option<Answer>> {
        let (knobs, mut keys) = (self.knobs, self.knobs.keys());
        keys.extend(
            knobs.heaps.iter().flat_map(|heaps| (1..=items.len()).map(|place| format!("{}{place}", heaps.key))),
        );
        let spec =
            || knobs.spec.with(&Vec::from_iter(knobs.heaps.as_ref().map(|heaps| heaps.with(items.iter().copied()))));
        let mut surveyor = match self.surveyors.remove(&items.len()) {
            Some(surveyor) => surveyor,
            None => self.script.surveyor(&spec()?, &keys),
        };
        let values: Vec<i128> = integers.iter().chain(items).map(|&value| value.into()).collect();
        let answer = match within(TIME_FOR_A_GAME, self.job, async |job| surveyor.answer(&values, job).await).await {
            Ok(Some(answer)) => answer,
            Err(fault) if fault.cause == Cause::Cancelled => return Err(fault),
            unsolved => {
                self.sample.fault = unsolved.err();
                return Ok(None);
            }
        };
        let of_rules = knobs.integers.iter().zip(integers).filter(|(knob, _)| knob.changes_the_rules);
        let parameters: Numbers = of_rules.map(|(_, &value)| value).collect();
        let positions = surveyor.newly_solved(match parameters.len() {
            0 => MOST_POSITIONS,
            _ if self.is_sweeping => KEPT_OF_A_GOAL,
            _ => KEPT_OF_A_GAME,
        });
        let has_own_length = knobs.heaps.as_ref().is_none_or(|heaps| heaps.items.len() == items.len());
        if self.sample.small_game.is_none() && has_own_length && self.sample.solved.len() > 30 {
            self.sample.small_game = spec()?.with_integers(keys.iter().map(String::as_str).zip(values)).ok();
        }
        let solved = |(position, answer)| Solved { position, parameters: parameters.clone(), answer, has_own_length };
        self.sample.solved.extend(positions.into_iter().map(solved));
        self.surveyors.insert(items.len(), surveyor);
        Ok(Some(answer))
    }

    /// From 0 to the bound, with each order of magnitude as likely.
    fn up_to(&mut self, bound: f64) -> i64 {
        (bound + 1.0).powf(self.random.f64()) as i64 - 1 + i64::from(self.random.bool())
    }

    /// So many numbers from 0 whose product is about the volume: now alike, and now with one far ahead.
    fn sizes(&mut self, count: usize, volume: f64) -> Vec<i64> {
        let skew = [0.2, 1.0, 3.0][self.random.usize(..3)];
        let weights: Vec<f64> = (0..count).map(|_| self.random.f64().powf(skew) + 1e-9).collect();
        let sum: f64 = weights.iter().sum();
        weights.iter().map(|weight| (volume.powf(weight / sum) + self.random.f64()) as i64 - 1).collect()
    }

    fn value_of_the_rules(&mut self, knob: &Knob, volume: f64, is_the_size: bool) -> i64 {
        let span = knob.most.map_or(8.0, |most| (most - knob.least) as f64).min(volume);
        knob.least
            + match self.random.u8(..4) {
                _ if is_the_size => (volume * (0.5 + self.random.f64() / 2.0)) as i64,
                0 => self.up_to(volume),
                1 => self.up_to(3.0 * span + 6.0),
                _ => self.random.i64(0..=span as i64),
            }
    }

    /// A list in the manner of the given one, which may have to rise or fall.
    fn like(heaps: &Heaps, mut items: Vec<i64>) -> Vec<i64> {
        let is_telling = heaps.items.len() > 2;
        if is_telling && heaps.items.is_sorted_by(|a, b| a < b) {
            items.sort_unstable();
            items.iter_mut().zip(heaps.items[0].clamp(0, 1)..).for_each(|(item, rank)| *item += rank);
        } else if is_telling && heaps.items.is_sorted_by(|a, b| a >= b) {
            items.sort_unstable_by(|a, b| b.cmp(a));
        }
        items
    }

    /// One game of about this volume, with one knob as it is told.
    async fn solve_one(&mut self, volume: f64, told: Option<(usize, i64)>) -> Result<()> {
        let knobs = self.knobs;
        let length = match &knobs.heaps {
            Some(heaps)
                if knobs.opening.names.len() > 1 || (heaps.items.len() <= LONGEST_LIST && self.random.u8(..3) == 0) =>
            {
                heaps.items.len()
            }
            Some(_) => self.random.usize(1..=LONGEST_LIST.min(1 + volume.log2() as usize)),
            None => 0,
        };
        let count = knobs.integers.iter().filter(|knob| !knob.changes_the_rules).count() + length;
        // A goal may be all that makes a game large, and the start is then best kept small.
        let is_by_rules = count == 0 || (knobs.of_the_rules().count() > 0 && self.random.u8(..4) == 0);
        let shrunk = if is_by_rules { self.up_to(volume) as f64 + 1.0 } else { volume };
        let mut sizes = self.sizes(count, shrunk);
        let leader = self.random.usize(..knobs.of_the_rules().count().max(1));
        let leader = knobs.of_the_rules().nth(leader).filter(|_| is_by_rules).map(|knob| &knob.key);
        let mut integers = Vec::new();
        for knob in &knobs.integers {
            integers.push(match knob.changes_the_rules {
                true => self.value_of_the_rules(knob, volume, leader == Some(&knob.key) || knob.moves_the_start),
                false => knob.least + sizes.pop().unwrap_or_default(),
            });
        }
        told.into_iter().for_each(|(place, value)| integers[place] = value);
        let items = knobs.heaps.as_ref().map_or(Vec::new(), |heaps| Self::like(heaps, sizes));
        self.solve(&integers, &items).await.map(drop)
    }

    /// Every game in which each number is its least or just above, since the exceptions are mostly there.
    async fn cover_the_smallest(&mut self) -> Result<()> {
        let (knobs, began) = (self.knobs, Instant::now());
        let length = knobs.heaps.as_ref().map_or(0, |heaps| heaps.items.len());
        let count = (knobs.integers.len() + length) as u32;
        let side: i64 = if count <= 4 { 3 } else { 2 };
        for number in 0..side.saturating_pow(count).min(SMALLEST_GAMES) {
            let mut offsets =
                (0..count).map(|place| side.checked_pow(place).map_or(0, |weight| number / weight % side));
            let integers: Vec<i64> =
                knobs.integers.iter().zip(&mut offsets).map(|(knob, offset)| knob.least + offset).collect();
            let items = knobs.heaps.as_ref().map_or(Vec::new(), |heaps| Self::like(heaps, offsets.collect()));
            if began.elapsed() < TIMES[0] / 4 * self.job.budget() {
                self.solve(&integers, &items).await?;
            }
        }
        Ok(())
    }

    /// Each value in the range of a knob that changes the rules, as far as time allows.
    async fn cover_the_ranges(&mut self) -> Result<()> {
        let (began, allowed) = (Instant::now(), TIMES[0] / 2 * self.job.budget());
        for (place, knob) in self.knobs.integers.iter().enumerate().filter(|(_, knob)| knob.changes_the_rules) {
            for value in (knob.least..=knob.most.unwrap_or(knob.least)).take(VALUES_OF_A_RANGE) {
                for _ in (0..2).take_while(|_| began.elapsed() < allowed) {
                    self.solve_one(150.0, Some((place, value))).await?;
                }
            }
        }
        Ok(())
    }

    /// `given` is among the games, if it is quickly solved.
    pub async fn run(mut self, given: &Spec) -> Result<Sample> {
        let (knobs, began) = (self.knobs, Instant::now());
        self.cover_the_smallest().await?;
        self.cover_the_ranges().await?;
        let has_knobs = !knobs.integers.is_empty() || knobs.heaps.is_some();
        let (mut volume, mut next) = (3.0, 0);
        let swept = knobs.size().filter(|_| knobs.values_in(&knobs.spec).is_some());
        // Each value of a goal adds only a few positions, and the larger values are what tells.
        let enough =
            ENOUGH_POSITIONS * if swept.is_some_and(|place| knobs.integers[place].changes_the_rules) { 20 } else { 1 };
        let budget = self.job.budget();
        let is_done = |sample: &Sample| {
            let time = TIMES[usize::from(sample.solved.len() < enough)];
            sample.solved.len() >= MOST_POSITIONS || began.elapsed() > time * budget
        };
        while has_knobs && volume < 1e7 && !is_done(&self.sample) {
            while let Some(place) = swept
                && next <= DENSE.min(volume as i64)
                && !is_done(&self.sample)
            {
                let mut integers = knobs.values_in(&knobs.spec).unwrap_or_default();
                integers[place] = knobs.integers[place].least + next;
                self.is_sweeping = true;
                self.solve(&integers, &[]).await?;
                (self.is_sweeping, next) = (false, next + 1);
            }
            for _ in 0..GAMES_A_ROUND {
                if !is_done(&self.sample) {
                    let scatter = 0.75 + self.random.f64() / 4.0;
                    self.solve_one(volume * scatter, None).await?;
                }
            }
            volume *= 1.35;
        }
        if let Some(integers) = knobs.values_in(given) {
            self.solve(&integers, knobs.heaps.as_ref().map_or(&[], |heaps| &heaps.items)).await?;
        }
        Ok(self.sample)
    }

    /// The starts alone, at every combination of the integers from the smallest on.
    pub async fn starts(mut self, most: usize, allowed: Duration) -> Result<Vec<(Numbers, Answer)>> {
        let (knobs, began, mut starts) = (self.knobs, Instant::now(), Vec::new());
        let items = knobs.heaps.as_ref().map_or(&[][..], |heaps| &heaps.items);
        for side in 0..most {
            // Those in which the largest is this far from its least.
            let all = (0..(side + 1).pow(knobs.integers.len() as u32)).map(|number| {
                (0..knobs.integers.len() as u32)
                    .map(|place| number / (side + 1).pow(place) % (side + 1))
                    .collect::<Vec<_>>()
            });
            for offsets in
                all.skip(if knobs.integers.len() == 1 { side } else { 0 }).filter(|offsets| offsets.contains(&side))
            {
                let values: Numbers =
                    knobs.integers.iter().zip(offsets).map(|(knob, offset)| knob.least + offset as i64).collect();
                starts.extend(self.solve(&values, items).await?.map(|answer| (values, answer)));
                self.sample.solved.clear();
                if starts.len() >= most || began.elapsed() > allowed * self.job.budget() {
                    return Ok(starts);
                }
            }
        }
        Ok(starts)
    }
}
