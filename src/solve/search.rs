//! The plain top-down search, on a stack of its own so that no depth overflows.

use crate::error::{Result, past_limit};
use crate::game::{Move, Moves, Outcome, Position, Rules, Values};
use crate::method::Method;
use crate::text::prose::grouped;
use crate::work::{Job, memory};
use rustc_hash::FxHashMap;
use std::sync::Arc;

pub type Memo = FxHashMap<Position, Outcome>;

pub const POSITION_LIMIT: u64 = 12_000_000;
pub const MOVE_LIMIT: u64 = 2_000_000_000;
/// Frames deeper below the top than this drop their move lists, which are made again on return.
const LISTS_KEPT: usize = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub memo: bool,
    /// Stop trying moves once one wins.
    pub early_exit: bool,
    pub largest_first: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { memo: true, early_exit: true, largest_first: false }
    }
}

impl Options {
    /// The move that is tried after `tried` others.
    pub fn move_in_turn(self, moves: &Moves, tried: u64) -> Option<Move> {
        moves.get(if self.largest_first { moves.len().checked_sub(tried + 1)? } else { tried })
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Event<'a> {
    /// A call begins; the first has no move that led to it.
    Call { position: &'a Position, via: Option<Move> },
    /// It ends, because the memo has the answer.
    Hit(Outcome),
    /// It ends, because there is no move. The memo does not keep such answers.
    Ended(Outcome),
    /// It ends, having tried its moves but `skipped`.
    Solved { position: &'a Position, outcome: Outcome, skipped: u64 },
    /// The caller reads the answer of the call that just ended.
    Read,
}

struct Frame {
    position: Position,
    tried: u64,
    best: Outcome,
    moves: Option<Box<Moves>>,
}

/// A search whose memo and budget last over several calls.
pub struct Search<'a> {
    rules: &'a dyn Rules,
    options: Options,
    job: &'a Job,
    pub memo: Memo,
    pub move_limit: u64,
    moves_tried: u64,
}

impl<'a> Search<'a> {
    pub fn new(rules: &'a dyn Rules, options: Options, job: &'a Job) -> Self {
        Self { rules, options, job, memo: Memo::default(), move_limit: MOVE_LIMIT, moves_tried: 0 }
    }

    /// The outcome of `root`, or `None` if `observe` stopped the search by returning false.
    pub fn run(&mut self, root: &Position, mut observe: impl FnMut(Event<'_>) -> bool) -> Result<Option<Outcome>> {
        let mut stack: Vec<Frame> = Vec::new();
        let mut call = Some((root.clone(), None));
        loop {
            let answer = match call.take() {
                Some((position, via)) => {
                    if !observe(Event::Call { position: &position, via }) {
                        return Ok(None);
                    }
                    self.spend(&stack)?;
                    self.enter(position, &mut stack).map(|(outcome, event)| (outcome, observe(event)))
                }
                None => {
                    let frame = stack.last_mut().expect("a call is open");
                    let moves = frame.moves.get_or_insert_with(|| Box::new(self.rules.moves(&frame.position)));
                    let done = self.options.early_exit && frame.best == Outcome::Win;
                    if let Some(via) = self.options.move_in_turn(moves, frame.tried).filter(|_| !done) {
                        frame.tried += 1;
                        call = Some((self.rules.play(&frame.position, via), Some(via)));
                        continue;
                    }
                    let (outcome, skipped) = (frame.best, moves.len() - frame.tried);
                    let goes_on = observe(Event::Solved { position: &frame.position, outcome, skipped });
                    if let Some(frame) = stack.pop().filter(|_| self.options.memo) {
                        self.remember(frame.position, outcome)?;
                    }
                    Some((outcome, goes_on))
                }
            };
            let Some((outcome, goes_on)) = answer else { continue };
            let Some(caller) = stack.last_mut() else { return Ok(Some(outcome)) };
            caller.best = caller.best.or_leaving(outcome);
            if !goes_on || !observe(Event::Read) {
                return Ok(None);
            }
        }
    }

    /// Answers a call at once if it can, and otherwise opens its frame.
    fn enter(&self, position: Position, stack: &mut Vec<Frame>) -> Option<(Outcome, Event<'static>)> {
        if let Some(&outcome) = self.memo.get(&position) {
            return Some((outcome, Event::Hit(outcome)));
        }
        let moves = self.rules.moves(&position);
        if moves.is_empty() {
            let outcome = self.rules.ending(&position);
            return Some((outcome, Event::Ended(outcome)));
        }
        if let Some(deep) = stack.len().checked_sub(LISTS_KEPT) {
            stack[deep].moves = None;
        }
        stack.push(Frame { position, tried: 0, best: Outcome::Loss, moves: Some(Box::new(moves)) });
        None
    }

    fn remember(&mut self, position: Position, outcome: Outcome) -> Result<()> {
        if self.memo.len() == self.memo.capacity() {
            let entry = size_of::<(Position, Outcome)>() as u64 * 5 / 2 + size_of_val(&position.0[..]) as u64;
            memory::reserve(self.memo.len() as u64 * entry, "The memo")?;
        }
        self.memo.insert(position, outcome);
        Ok(())
    }

    fn spend(&mut self, stack: &Vec<Frame>) -> Result<()> {
        self.moves_tried += 1;
        if stack.len() == stack.capacity() {
            memory::reserve(2 * size_of_val(stack.as_slice()) as u64, "The search's stack")?;
        }
        if !self.moves_tried.is_multiple_of(256) {
            return Ok(());
        }
        let effort = self.rules.effort();
        let (held, room, move_limit) =
            ((self.memo.len() + stack.len()) as u64, POSITION_LIMIT / effort, self.move_limit / effort);
        if held > room || self.moves_tried > move_limit {
            return Err(past_limit!(
                "The search stopped at its limit of {} positions or {} moves. Ask for a smaller game.",
                grouped(room),
                grouped(move_limit)
            )
            .instead(Method::Auto));
        }
        self.job.report("Searching", (held * 1000 / room).max(self.moves_tried * 1000 / move_limit), 1000)
    }

    /// Solves `root` and every position one move from it, which is what its winning moves need.
    pub fn run_with_replies(&mut self, root: &Position) -> Result<()> {
        let moves = self.rules.moves(root);
        if moves.len() > POSITION_LIMIT {
            return Err(past_limit!(
                "The first turn alone has {} moves, and a search is limited to {} positions. Ask for a smaller game.",
                grouped(moves.len()),
                grouped(POSITION_LIMIT)
            )
            .instead(Method::Auto));
        }
        let replies = moves.iter().map(|via| self.rules.play(root, via));
        std::iter::once(root.clone()).chain(replies).try_for_each(|position| self.run(&position, |_| true).map(drop))
    }
}

/// What a finished search knows.
pub struct Remembered {
    pub rules: Arc<dyn Rules>,
    pub memo: Memo,
}

impl Values for Remembered {
    fn outcome(&self, position: &Position) -> Option<Outcome> {
        let ending = || self.rules.moves(position).is_empty().then(|| self.rules.ending(position));
        self.memo.get(position).copied().or_else(ending)
    }

    fn is_complete(&self) -> bool {
        false
    }
}
