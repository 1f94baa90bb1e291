//! The plain top-down search, on a stack of its own so that no depth overflows.

use super::Window;
use crate::error::{Result, past_limit};
use crate::game::{Bound, Memo, Move, MoveName, Moves, Position, Rules, Score, Turn, Value, Values};
use crate::method::Method;
use crate::text::prose::grouped;
use crate::work::{Job, PAGE_REMARK, lower_on_page, memory};
use rustc_hash::FxHashSet;

pub const POSITION_LIMIT: u64 = lower_on_page(12_000_000, 900_000);
pub const MOVE_LIMIT: u64 = 2_000_000_000;
/// Frames deeper below the top than this drop their move lists, which are made again on return.
const LISTS_KEPT: usize = 64;
const CALLS_PER_CHECKPOINT: u64 = 256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    pub memo: bool,
    /// Stop trying moves once one wins.
    pub early_exit: bool,
    pub largest_first: bool,
    /// Stop trying moves once the caller is sure to prefer another.
    pub alpha_beta: bool,
}

impl Default for Options {
    fn default() -> Self {
        Self { memo: true, early_exit: true, largest_first: false, alpha_beta: false }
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
    Call { position: &'a Position, via: Option<&'a Move>, window: Window },
    /// It ends, because the memo has the answer.
    Hit(Score),
    /// It ends, because the game is over. The memo does not keep such answers.
    Ended(Score),
    /// It ends, having tried its moves but `skipped`. The memo keeps only an exact score.
    Solved { position: &'a Position, score: Score, bound: Bound, skipped: u64 },
    /// It ends with the XOR of its parts. The memo does not keep that either.
    Joined(Score),
    /// The caller reads the answer of the call that just ended.
    Read,
}

struct Frame {
    /// The move that led here.
    via: Move,
    tried: u64,
    best: Score,
    moves: Option<Box<Moves>>,
}

/// How a watched search ended.
#[derive(Clone, Copy)]
pub struct Watched {
    pub is_finished: bool,
    /// Whether it stopped at a position whose call was still open.
    pub came_round: bool,
}

/// Searches a game from its start, in the way that suits it, until `observe` returns false.
pub async fn watch(
    game: &crate::game::Game,
    options: Options,
    job: &Job,
    observe: impl FnMut(Event<'_>) -> bool,
) -> Result<Watched> {
    if game.offers.parts_of.is_some() {
        return Ok(Watched {
            is_finished: super::parts::search(game, options.memo, job, observe).await?,
            came_round: false,
        });
    }
    let mut search = Search::of(game, options, job);
    Ok(Watched { is_finished: search.run(&game.start, observe).await?.is_some(), came_round: search.came_round })
}

/// A search whose memo and budget last over several calls.
pub struct Search<'a> {
    rules: &'a dyn Rules,
    options: Options,
    job: &'a Job,
    pub memo: Memo,
    /// Values from elsewhere, which spare it their subtrees.
    pub known: Option<&'a dyn Values>,
    pub move_limit: u64,
    /// As in [`Definition`](crate::game::Definition).
    pub ceiling: Option<Score>,
    pub effort: u64,
    moves_tried: u64,
    /// The positions whose calls are open, where one might come round again.
    open: Option<FxHashSet<Position>>,
    /// Whether it stopped at such a position, from which plain recursion never returns.
    came_round: bool,
}

impl<'a> Search<'a> {
    pub fn new(rules: &'a dyn Rules, options: Options, job: &'a Job) -> Self {
        Self {
            rules,
            options,
            job,
            memo: Memo::default(),
            known: None,
            move_limit: MOVE_LIMIT,
            ceiling: Some(Score::WIN),
            effort: 1,
            moves_tried: 0,
            open: None,
            came_round: false,
        }
    }

    pub fn of(game: &'a crate::game::Game, options: Options, job: &'a Job) -> Self {
        let offers = &game.offers;
        Self {
            ceiling: offers.valuation.ceiling(),
            effort: offers.effort,
            // Where moves lead to lower cells, no position comes round.
            open: offers.cells.is_none().then(FxHashSet::default),
            ..Self::new(&*offers.rules, options, job)
        }
    }

    /// The score of `root`, or `None` if `observe` stopped the search by returning false, or it came round.
    pub async fn run(&mut self, root: &Position, mut observe: impl FnMut(Event<'_>) -> bool) -> Result<Option<Score>> {
        let mut stack: Vec<Frame> = Vec::new();
        // One for each frame, with alpha-beta.
        let mut windows: Vec<Window> = Vec::new();
        let mut call = Some((Move::new(MoveName::of(0), root.clone()), Window::default()));
        loop {
            let (via, score, goes_on) = if let Some((via, window)) = call.take() {
                if !observe(Event::Call { position: &via.to, via: stack.last().map(|_| &via), window }) {
                    return Ok(None);
                }
                self.moves_tried += 1;
                if self.moves_tried & (self.calls_per_checkpoint() - 1) == 0 {
                    self.spend(stack.len()).await?;
                }
                if let Some(score) = self.recall(&via.to) {
                    (via, score, observe(Event::Hit(score)))
                } else {
                    match self.rules.turn(&via.to, self.job).answer().await? {
                        Turn::Over(score) => (via, score, observe(Event::Ended(score))),
                        Turn::Moves(moves) => {
                            if self.open.as_mut().is_some_and(|open| !open.insert(via.to.clone())) {
                                self.came_round = true;
                                return Ok(None);
                            }
                            open_frame(&mut stack, via, moves)?;
                            windows.extend(self.options.alpha_beta.then_some(window));
                            continue;
                        }
                    }
                }
            } else {
                let frame = stack.last_mut().expect("a call is open");
                if frame.moves.is_none() {
                    let turn = self.rules.turn(&frame.via.to, self.job).answer().await?;
                    frame.moves = turn.moves().cloned().map(Box::new);
                }
                let moves = frame.moves.as_ref().expect("the rules give the same answer twice");
                let window = windows.last().copied();
                let best = (frame.tried > 0).then_some(frame.best);
                let has_won = self.options.early_exit && Some(frame.best) == self.ceiling;
                let is_done = has_won || window.zip(best).is_some_and(|(window, best)| window.is_cut_by(best));
                let next = if is_done { None } else { self.options.move_in_turn(moves, frame.tried) };
                call = next.map(|via| {
                    let inner = window.map(|window| window.after(via.gain, best));
                    (via, inner.unwrap_or_default())
                });
                if call.is_some() {
                    frame.tried += 1;
                    continue;
                }
                let skipped = moves.len() - frame.tried;
                let Frame { via, best, .. } = stack.pop().expect("a call is open");
                let bound = windows.pop().map_or(Bound::Exact, |window| window.bound_of(best));
                let goes_on = observe(Event::Solved { position: &via.to, score: best, bound, skipped });
                if bound == Bound::Exact {
                    self.remember(&via.to, best)?;
                }
                if let Some(open) = &mut self.open {
                    open.remove(&via.to);
                }
                (via, best, goes_on)
            };
            let Some(caller) = stack.last_mut() else { return Ok(Some(score)) };
            caller.best = caller.best.max(via.worth(score)?);
            if !goes_on || !observe(Event::Read) {
                return Ok(None);
            }
        }
    }

    /// Solves `root` and every position one move from it, which is what its winning moves need.
    pub async fn run_with_replies(&mut self, root: &Position) -> Result<()> {
        let turn = self.rules.turn(root, self.job).answer().await?;
        if turn.move_count() > POSITION_LIMIT {
            let message = past_limit!(
                "This turn alone has {} moves, and a search is limited to {} positions. Ask for a smaller game.",
                grouped(turn.move_count()),
                grouped(POSITION_LIMIT)
            );
            return Err(message.instead(Method::Auto));
        }
        for position in std::iter::once(root.clone()).chain(turn.each_move().map(|via| via.to)) {
            let score = self.run(&position, |_| true).await?;
            self.memo.extend(score.map(|score| (position, score)));
        }
        Ok(())
    }

    /// A power of two, and fewer where a call takes long.
    fn calls_per_checkpoint(&self) -> u64 {
        (CALLS_PER_CHECKPOINT >> self.effort.ilog2()).max(1)
    }

    fn recall(&self, position: &Position) -> Option<Score> {
        let elsewhere = || if let Value::Known(score) = self.known?.value(position) { Some(score) } else { None };
        self.memo.get(position).copied().or_else(elsewhere)
    }

    fn remember(&mut self, position: &Position, score: Score) -> Result<()> {
        if !self.options.memo {
            return Ok(());
        }
        if self.memo.len() == self.memo.capacity() {
            let entry = size_of::<(Position, Score)>() as u64 * 5 / 2 + size_of_val(&position.0[..]) as u64;
            memory::reserve(self.memo.len() as u64 * entry, "The memo")?;
        }
        self.memo.insert(position.clone(), score);
        Ok(())
    }

    async fn spend(&self, depth: usize) -> Result<()> {
        let held = (self.memo.len() + depth) as u64;
        let room = POSITION_LIMIT / self.effort;
        let move_limit = self.move_limit / self.effort;
        if held > room || self.moves_tried > move_limit {
            let message = past_limit!(
                "The search stopped at its limit of {} positions or {} moves.{PAGE_REMARK} Ask for a smaller game.",
                grouped(room),
                grouped(move_limit)
            );
            return Err(message.instead(Method::Auto));
        }
        let thousandths = (held * 1000 / room).max(self.moves_tried * 1000 / move_limit);
        self.job.checkpoint("Searching", thousandths, 1000).await
    }
}

fn open_frame(stack: &mut Vec<Frame>, via: Move, moves: Moves) -> Result<()> {
    if stack.len() == stack.capacity() {
        memory::reserve(2 * size_of_val(stack.as_slice()) as u64, "The search's stack")?;
    }
    if let Some(deep) = stack.len().checked_sub(LISTS_KEPT) {
        stack[deep].moves = None;
    }
    stack.push(Frame { via, tried: 0, best: Score::WORST, moves: Some(Box::new(moves)) });
    Ok(())
}
