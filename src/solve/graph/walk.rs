//! The walk in depth, on a stack of its own, and the budget that stops a game with no end.

use super::ahead::Ahead;
use super::backward::Open;
use super::standing::{Entry, Standing};
use super::{Expander, Graph, Id, MoveKind, leads};
use crate::error::{Cause, Fault, Result};
use crate::game::Score;
use crate::text::prose::grouped;
use crate::work::{Deadline, Job, PAGE_REMARK, lower_on_page, memory};

/// Past this many waiting moves, and a few for each frame, the lower frames forget theirs, and ask the rules again on
/// return.
const MOST_WAITING: usize = if cfg!(test) { 64 } else { 1 << 24 };
const MOVES_A_FRAME: usize = if cfg!(test) { 0 } else { 3 };
const WORK_PER_CHECKPOINT: usize = if cfg!(test) { 1 << 6 } else { 1 << 14 };
const MIB: u64 = 1 << 20;
/// A line of play this long that has gone below 0 is told of at once.
const DEEP: usize = 2_000;

pub fn most_positions(job: &Job) -> u64 {
    (25_000_000 * u64::from(job.budget())).min(1 << 30)
}

/// Records are found by 32-bit offsets in words, which sets the ceiling.
fn most_bytes(job: &Job) -> u64 {
    (lower_on_page(1600, 64) * MIB * u64::from(job.budget())).min(30 << 30)
}

pub struct Frame {
    pub id: Id,
    /// Its moves are `waiting[first..]`, up to the next frame's. Those before `next` have been visited.
    first: u32,
    next: u32,
}

enum Step {
    Visit(Id),
    Returned,
    Finished,
    /// In a game that must have no cycle, the last frame has a move to this open position.
    CameRound(Id),
    Overflowed,
}

#[derive(Default)]
pub struct Stacks {
    pub frames: Vec<Frame>,
    waiting: Vec<Id>,
    /// Unless the moves are plain: each frame's numbers, and then how many they are.
    numbers: Vec<i64>,
    /// The frames below this have forgotten their moves.
    remembering: usize,
    /// A walk that grows too deep by the first moves is mostly shallow by the last.
    goes_backwards: bool,
    /// Which Grundy values the moves at hand have.
    seen: Vec<bool>,
    reserved: u64,
}

impl Graph {
    pub(super) async fn walk_from(&mut self, start: &[u64], rules: &mut impl Expander, job: &Job) -> Result<()> {
        let mut open = Open::from(self.len() as Id);
        self.number_all(start);
        let root = self.walk.waiting.pop().expect("the start was just numbered");
        if let Err(fault) = self.descend(root, &mut open, rules, job).await {
            let may_run_away = matches!(fault.cause, Cause::Budget | Cause::Limit) && self.walk.frames.len() > 4;
            return Err(if may_run_away { fault.and(self.way_down(rules)) } else { fault });
        }
        self.shape.has_cycle |= !open.is_empty();
        open.settle(&mut self.entries, job).await?;
        self.shape.has_draw |= self.entries[root as usize..].iter().any(|entry| entry.standing == Standing::DRAW);
        self.walk.frames.shrink_to(1 << 12);
        self.walk.waiting.shrink_to(1 << 14);
        self.walk.numbers.shrink_to(1 << 14);
        Ok(())
    }

    fn number_all(&mut self, records: &[u64]) {
        self.positions.number_all(records, &mut self.walk.waiting);
        self.entries.resize(self.positions.len(), Entry::UNVISITED);
    }

    async fn descend(&mut self, root: Id, open: &mut Open, rules: &mut impl Expander, job: &Job) -> Result<()> {
        let deadline = Deadline::from_now(job);
        let mut ahead = Ahead::new(root as usize, job);
        let mut work = 0;
        let mut step = Step::Visit(root);
        loop {
            match step {
                Step::Visit(id) if let Some((moves, numbers)) = ahead.moves_of(id) => {
                    self.push_frame(id, numbers);
                    self.walk.waiting.extend_from_slice(moves);
                    work += moves.len() / 4;
                }
                Step::Visit(id) => match rules.expand(self.positions.record(id), deadline, job).await? {
                    Some(ending) => self.end_at(id, ending),
                    None => {
                        let words = rules.moves().len();
                        if words > 1 << 20 {
                            // So many new positions take their memory at once.
                            self.spend(rules, open.bytes() + ahead.bytes() + 48 * words, deadline, job).await?;
                        }
                        self.push_frame(id, rules.numbers());
                        self.number_all(rules.moves());
                        work += words;
                    }
                },
                Step::Returned => {}
                Step::Finished => return Ok(()),
                Step::CameRound(id) => return Err(self.cycle_through(id, rules)),
                Step::Overflowed => {
                    return Err(
                        Score::overflow().at(format!("At {}", self.describe_frame(self.walk.frames.len() - 1, rules)))
                    );
                }
            }
            work += 4;
            while work > WORK_PER_CHECKPOINT {
                self.spend(rules, open.bytes() + ahead.bytes(), deadline, job).await?;
                if !ahead.work(rules, self, deadline, job) {
                    work = 0;
                }
            }
            step = self.step(open);
        }
    }

    pub(super) fn end_at(&mut self, id: Id, ending: Score) {
        match self.kind {
            MoveKind::Plain => self.entries[id as usize] = Entry::ended(ending.outcome()),
            MoveKind::Scored => self.set_lead(id, ending, 0),
            MoveKind::Splitting => self.entries[id as usize] = Entry { standing: Standing::at_height(0), grundy: 0 },
        }
    }

    /// Its moves must follow.
    #[inline]
    fn push_frame(&mut self, id: Id, numbers: &[i64]) {
        let stacks = &mut self.walk;
        if stacks.waiting.len() > MOST_WAITING + MOVES_A_FRAME * stacks.frames.len() {
            stacks.waiting.clear();
            stacks.numbers.clear();
            stacks.remembering = stacks.frames.len();
            stacks.goes_backwards = !stacks.goes_backwards;
        }
        let first = stacks.waiting.len() as u32;
        stacks.frames.push(Frame { id, first, next: first });
        if self.kind != MoveKind::Plain {
            stacks.numbers.extend_from_slice(numbers);
            stacks.numbers.push(numbers.len() as i64);
        }
        self.entries[id as usize].standing = Standing::OPEN;
    }

    #[inline]
    fn step(&mut self, open: &mut Open) -> Step {
        let Stacks { frames, waiting, numbers, remembering, goes_backwards, seen, .. } = &mut self.walk;
        if frames.len() == *remembering {
            *remembering = remembering.saturating_sub(1);
            return frames.pop().map_or(Step::Finished, |forgetful| Step::Visit(forgetful.id));
        }
        let Some(frame) = frames.last_mut() else { return Step::Finished };
        if *goes_backwards && frame.next == frame.first {
            waiting[frame.first as usize..].reverse();
            let own = last_numbers(numbers);
            numbers[own].reverse();
        }
        let is_unvisited = |&id: &Id| self.entries[id as usize].standing == Standing::UNVISITED;
        if let Some(skipped) = waiting[frame.next as usize..].iter().position(is_unvisited) {
            frame.next += skipped as u32 + 1;
            return Step::Visit(waiting[frame.next as usize - 1]);
        }
        if self.kind != MoveKind::Plain {
            return self.finish_without_cycles();
        }
        let moves = &waiting[frame.first as usize..];
        match entry_from(moves, &self.entries, seen) {
            Some(entry) => self.entries[frame.id as usize] = entry,
            None => open.add(frame.id, moves, &self.entries),
        }
        waiting.truncate(frame.first as usize);
        frames.pop();
        Step::Returned
    }

    /// Gives the last frame its value, in a game whose moves are not plain.
    fn finish_without_cycles(&mut self) -> Step {
        let Stacks { frames, waiting, numbers, seen, .. } = &mut self.walk;
        let &Frame { id, first, .. } = frames.last().expect("a frame is being finished");
        let (moves, own) = (&waiting[first as usize..], last_numbers(numbers));
        if let Some(&open) = moves.iter().find(|&&to| self.entries[to as usize].standing == Standing::OPEN) {
            return Step::CameRound(open);
        }
        if self.kind == MoveKind::Splitting {
            self.entries[id as usize] = entry_from_parts(moves, &numbers[own.clone()], &self.entries, seen);
        } else {
            let Ok((lead, height)) = leads::best_of(moves, &numbers[own.clone()], &self.entries, &self.leads) else {
                return Step::Overflowed;
            };
            self.set_lead(id, lead, height + 1);
        }
        self.walk.waiting.truncate(first as usize);
        self.walk.numbers.truncate(own.start);
        self.walk.frames.pop();
        Step::Returned
    }

    async fn spend(&mut self, rules: &impl Expander, other_bytes: usize, deadline: Deadline, job: &Job) -> Result<()> {
        let own_bytes = size_of_val(&self.entries[..])
            + size_of_val(&self.walk.frames[..])
            + size_of_val(&self.walk.waiting[..])
            + size_of_val(&self.walk.numbers[..])
            + size_of_val(&self.leads[..]);
        let bytes = (self.positions.bytes() + own_bytes + rules.bytes() + other_bytes) as u64;
        let positions = self.len() as u64;
        let past =
            |limit: String| Err(Fault::new(Cause::Budget, format!("The game needs more than {limit}.{PAGE_REMARK}")));
        if positions > most_positions(job) {
            return past(format!("{} positions", grouped(most_positions(job))));
        }
        if bytes > most_bytes(job) {
            return past(format!(
                "{} MiB of memory, after {} positions",
                grouped(most_bytes(job) / MIB),
                grouped(positions)
            ));
        }
        if bytes > self.walk.reserved + 64 * MIB {
            memory::reserve(bytes / 2 + 64 * MIB, "To go on, the game")?;
            self.walk.reserved = bytes + bytes / 4;
        }
        deadline.check()?;
        let thousandths = deadline.thousandths().max(positions * 1000 / most_positions(job));
        let is_sinking = self.walk.frames.len() > DEEP && self.is_sinking(rules);
        if is_sinking || job.misgiving().is_some() {
            job.set_misgiving(is_sinking.then(|| format!("Still searching, far below 0. {}", self.way_down(rules))));
        }
        job.checkpoint("Solving every position", thousandths, 1000).await
    }
}

/// `None` if one of the moves leads to an open position.
#[inline]
fn entry_from(moves: &[Id], entries: &[Entry], seen: &mut Vec<bool>) -> Option<Entry> {
    // Most positions have few moves, and clearing a fixed few flags takes no call.
    let mut few = [false; 32];
    let seen = if moves.len() + 2 <= few.len() {
        &mut few[..]
    } else {
        seen.clear();
        seen.resize(moves.len() + 2, false);
        seen
    };
    let (mut worst, mut best, mut highest) = (Standing::DRAW, Standing::UNVISITED, 0);
    for &id in moves {
        let Entry { standing, grundy } = entries[id as usize];
        worst = worst.min(standing);
        best = best.max(standing);
        highest = highest.max(grundy);
        seen[(grundy as usize).min(moves.len() + 1)] = true;
    }
    let mex = if highest == Entry::NO_GRUNDY { None } else { seen.iter().position(|&is_seen| !is_seen) };
    (worst != Standing::OPEN)
        .then(|| Entry { standing: best.before(), grundy: mex.map_or(Entry::NO_GRUNDY, |mex| mex as u32) })
}

/// The mex of the moves' XORs. Each move has as many of the parts as its count says.
fn entry_from_parts(parts: &[Id], counts: &[i64], entries: &[Entry], seen: &mut Vec<bool>) -> Entry {
    seen.clear();
    seen.resize(counts.len() + 2, false);
    let mut parts = parts.iter().map(|&id| entries[id as usize]);
    let mut height = 0;
    for &count in counts {
        let xor = parts
            .by_ref()
            .take(count as usize)
            .inspect(|part| height = height.max(part.standing.height()))
            .fold(0, |xor, part| xor ^ part.grundy);
        seen[(xor as usize).min(counts.len() + 1)] = true;
    }
    Entry {
        standing: Standing::at_height(height + 1),
        grundy: seen.iter().position(|&is_seen| !is_seen).unwrap_or_default() as u32,
    }
}

/// The places of the last frame's numbers.
#[inline]
fn last_numbers(numbers: &[i64]) -> std::ops::Range<usize> {
    numbers.last().map_or(0..0, |&count| numbers.len() - 1 - count as usize..numbers.len() - 1)
}
