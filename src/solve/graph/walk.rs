//! The walk in depth, on a stack of its own, and the budget that stops a game with no end.

use super::ahead::Ahead;
use super::backward::Open;
use super::standing::{Entry, Standing};
use super::{Expander, Graph, Id};
use crate::error::{Cause, Fault, Result};
use crate::game::Answer;
use crate::text::prose::grouped;
use crate::work::{Deadline, Job, memory};

/// Past this many waiting moves, and a few for each frame, the lower frames forget theirs, and ask the rules again on return.
const MOST_WAITING: usize = if cfg!(test) { 64 } else { 1 << 24 };
const MOVES_A_FRAME: usize = if cfg!(test) { 0 } else { 3 };
const WORK_PER_CHECKPOINT: usize = if cfg!(test) { 1 << 6 } else { 1 << 14 };
const MIB: u64 = 1 << 20;

pub fn most_positions(job: &Job) -> u64 {
    (25_000_000 * u64::from(job.budget())).min(1 << 30)
}

/// Records are found by 32-bit offsets in words, which sets the ceiling.
fn most_bytes(job: &Job) -> u64 {
    (1600 * MIB * u64::from(job.budget())).min(30 << 30)
}

struct Frame {
    id: Id,
    /// Its moves are `waiting[first..]`, up to the next frame's. Those before `next` have been visited.
    first: u32,
    next: u32,
}

enum Step {
    Visit(Id),
    Returned,
    Finished,
}

#[derive(Default)]
pub struct Stacks {
    frames: Vec<Frame>,
    waiting: Vec<Id>,
    /// The frames below this have forgotten their moves.
    remembering: usize,
    /// A walk that grows too deep by the first moves is mostly shallow by the last.
    goes_backwards: bool,
    /// Which Grundy values the moves at hand have.
    seen: Vec<bool>,
    reserved: u64,
}

impl Graph {
    pub(super) async fn walk_from(&mut self, start: &[u64], rules: &mut impl Expander, job: &Job) -> Result<Answer> {
        let mut open = Open::from(self.len() as Id);
        self.number_all(start);
        let root = self.walk.waiting.pop().expect("the start was just numbered");
        if let Err(fault) = self.descend(root, &mut open, rules, job).await {
            let may_run_away = matches!(fault.cause, Cause::Budget | Cause::Limit) && self.walk.frames.len() > 4;
            return Err(if may_run_away { fault.and(self.way_down(rules)) } else { fault });
        }
        self.has_cycle |= !open.is_empty();
        open.settle(&mut self.entries, job).await?;
        self.has_draw |= self.entries[root as usize..].iter().any(|entry| entry.standing == Standing::DRAW);
        self.walk.frames.shrink_to(1 << 12);
        self.walk.waiting.shrink_to(1 << 14);
        Ok(self.entries[root as usize].answer())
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
                Step::Visit(id) if let Some(moves) = ahead.moves_of(id) => {
                    self.push_frame(id);
                    self.walk.waiting.extend_from_slice(moves);
                    work += moves.len() / 4;
                }
                Step::Visit(id) => match rules.expand(self.positions.record(id), deadline, job).await? {
                    Some(outcome) => self.entries[id as usize] = Entry::ended(outcome),
                    None => {
                        let words = rules.moves().len();
                        if words > 1 << 20 {
                            // So many new positions take their memory at once.
                            self.spend(rules, open.bytes() + ahead.bytes() + 48 * words, deadline, job).await?;
                        }
                        self.push_frame(id);
                        self.number_all(rules.moves());
                        work += words;
                    }
                },
                Step::Returned => {}
                Step::Finished => return Ok(()),
            }
            work += 4;
            while work > WORK_PER_CHECKPOINT {
                self.spend(rules, open.bytes() + ahead.bytes(), deadline, job).await?;
                if !ahead.work(rules, &mut self.positions, &mut self.entries, deadline, job) {
                    work = 0;
                }
            }
            step = self.step(open);
        }
    }

    /// Its moves must follow.
    fn push_frame(&mut self, id: Id) {
        let stacks = &mut self.walk;
        if stacks.waiting.len() > MOST_WAITING + MOVES_A_FRAME * stacks.frames.len() {
            stacks.waiting.clear();
            stacks.remembering = stacks.frames.len();
            stacks.goes_backwards = !stacks.goes_backwards;
        }
        let first = stacks.waiting.len() as u32;
        stacks.frames.push(Frame { id, first, next: first });
        self.entries[id as usize].standing = Standing::OPEN;
    }

    #[inline]
    fn step(&mut self, open: &mut Open) -> Step {
        let Stacks { frames, waiting, remembering, goes_backwards, seen, .. } = &mut self.walk;
        if frames.len() == *remembering {
            *remembering = remembering.saturating_sub(1);
            return frames.pop().map_or(Step::Finished, |forgetful| Step::Visit(forgetful.id));
        }
        let Some(frame) = frames.last_mut() else { return Step::Finished };
        if *goes_backwards && frame.next == frame.first {
            waiting[frame.first as usize..].reverse();
        }
        let is_unvisited = |&id: &Id| self.entries[id as usize].standing == Standing::UNVISITED;
        if let Some(skipped) = waiting[frame.next as usize..].iter().position(is_unvisited) {
            frame.next += skipped as u32 + 1;
            return Step::Visit(waiting[frame.next as usize - 1]);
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

    async fn spend(&mut self, rules: &impl Expander, other_bytes: usize, deadline: Deadline, job: &Job) -> Result<()> {
        let own_bytes =
            size_of_val(&self.entries[..]) + size_of_val(&self.walk.frames[..]) + size_of_val(&self.walk.waiting[..]);
        let bytes = (self.positions.bytes() + own_bytes + rules.bytes() + other_bytes) as u64;
        let positions = self.len() as u64;
        let past = |limit: String| Err(Fault::new(Cause::Budget, format!("The game needs more than {limit}.")));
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
        let is_sinking = self.walk.frames.len() > 100_000
            && self.is_negative(self.walk.frames.len() - 1, rules)
            && !self.is_negative(0, rules);
        job.checkpoint(
            if is_sinking { "Far below 0: is an “if” missing?" } else { "Solving every position" },
            thousandths,
            1000,
        )
        .await
    }

    fn is_negative(&self, depth: usize, rules: &impl Expander) -> bool {
        let text = rules.describe(self.positions.record(self.walk.frames[depth].id));
        text.split('-').skip(1).any(|rest| rest.starts_with(|next: char| next.is_ascii_digit()))
    }

    /// The line of play that the walk was on: its start, where it first goes below zero, and its end.
    fn way_down(&self, rules: &impl Expander) -> String {
        let frames = &self.walk.frames;
        let text = |depth: usize| rules.describe(self.positions.record(frames[depth].id));
        let is_negative = |depth: usize| self.is_negative(depth, rules);
        let last = frames.len() - 1;
        let first_negative = (is_negative(last) && !is_negative(0))
            .then(|| crate::halving::first_where(0, last as u64, |depth| is_negative(depth as usize)) as usize);
        let around_zero = first_negative.into_iter().flat_map(|depth| depth.saturating_sub(4)..depth + 3);
        let depths: std::collections::BTreeSet<usize> =
            (0..5).chain(around_zero).chain([last]).filter(|&depth| depth <= last).collect();
        let told = depths.iter().map(|&depth| {
            if depth == 0 || depths.contains(&(depth - 1)) { text(depth) } else { format!("…, {}", text(depth)) }
        });
        let advice = match first_negative {
            Some(_) => "If the game is meant to stop at 0, a move lacks that bound.",
            None => "If the game is meant to end sooner, a move lacks a bound.",
        };
        format!(
            "One line of play, {} moves long, goes {}. {advice}",
            grouped(last as u64),
            told.collect::<Vec<_>>().join(", ")
        )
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
    let mex = seen.iter().position(|&is_seen| !is_seen).filter(|_| highest != Entry::NO_GRUNDY);
    (worst != Standing::OPEN)
        .then(|| Entry { standing: best.before(), grundy: mex.map_or(Entry::NO_GRUNDY, |mex| mex as u32) })
}
