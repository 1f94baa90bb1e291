//! The ways to solve one game without reuse, and the choice between them.

use super::once::{OnceEach, pool_sum, used};
use super::sets;
use crate::error::{Fault, Result, not_applicable, past_limit};
use crate::game::{Move, Outcome, Position, Rules, Values, scan_for_wins};
use crate::method::Method;
use crate::solve::Solved;
use crate::solve::search::{Memo, Options, Search};
use crate::store::Bits;
use crate::work::{Job, memory};
use rustc_hash::FxHashSet;
use std::sync::{Mutex, PoisonError};

pub const TABLE_LIMIT: u64 = 34;
/// Trying the largest number first finds a win in one move at once.
const GREEDY: Options = Options { memo: true, early_exit: true, largest_first: true };
const SEARCH_MOVES: u64 = 200_000_000;
/// A move of the search takes about as long as this many words of a table that is mostly skipped.
const WORDS_PER_MOVE: u64 = 16;
/// For a position that is asked about later, while somebody waits.
const FOLLOW_UP_MOVES: u64 = 10_000;

pub fn solve(game: OnceEach, method: Method, job: &Job) -> Option<Result<Solved>> {
    let has_formula = opening_theorem(game.max, game.total).is_some();
    Some(match method {
        Method::Memo => return None,
        Method::Auto | Method::Formula if has_formula => {
            Ok(Solved::new(Partial::new(game, Memo::default()), Method::Formula))
        }
        Method::Formula => {
            Err(not_applicable!("Nimscope has no formula for this total, only for a few others.")
                .instead(Method::Table))
        }
        Method::Auto
            if game.max > TABLE_LIMIT || search_size(game) * WORDS_PER_MOVE < sets::words_for(game.max) as u64 =>
        {
            by_search(game, job)
        }
        _ => by_table(game, job),
    })
}

/// The outcome of a whole game where no search is needed, and the theorem that gives it.
pub fn opening_theorem(max: u64, total: u64) -> Option<(Outcome, &'static str)> {
    let (pool, round, wanted) = (pool_sum(max), u128::from(max) + 1, u128::from(total));
    Some(match () {
        () if total <= max => (Outcome::Win, "one move"),
        () if wanted > pool => (Outcome::Draw, "the small pool"),
        () if is_paired(max, total) => (Outcome::Loss, "pairing"),
        () if wanted == pool => (Outcome::loss_if(max.is_multiple_of(2)), "parity"),
        () if wanted == round => (Outcome::Loss, "the one-move answer"),
        () => return None,
    })
}

/// Whether answering each pick with its partner lands on the total.
fn is_paired(max: u64, total: u64) -> bool {
    max.is_multiple_of(2) && total.is_multiple_of(max + 1)
}

pub fn arguments() -> Vec<String> {
    [
        "One move: a total of at most max is reached at once.",
        "Pairing: with an even max, the numbers form pairs that sum to max + 1. The second player answers each pick with its partner, and so lands on every multiple of max + 1.",
        "The one-move answer: at a total of max + 1 no first pick is enough, and any first pick leaves one that is.",
        "Parity: at the pool's sum every number gets used, so the first player wins just when max is odd.",
        "The small pool: past the pool's sum, nobody can win.",
    ]
    .map(String::from)
    .into()
}

/// About how many moves a search tries: it expands the sets from which no single pick ends the game.
fn search_size(game: OnceEach) -> u64 {
    /// More sets have a sum below this than any search can visit.
    const HOPELESS_SUM: u64 = 1_000;
    let room = (game.total - game.max).min(HOPELESS_SUM) as usize;
    let mut sets_by_sum = vec![0u64; room + 1];
    sets_by_sum[0] = 1;
    for number in 1..=game.max.min(HOPELESS_SUM) as usize {
        for sum in (number..=room).rev() {
            sets_by_sum[sum] = sets_by_sum[sum].saturating_add(sets_by_sum[sum - number]);
        }
    }
    sets_by_sum.into_iter().fold(0, u64::saturating_add).saturating_mul(game.max)
}

fn too_large() -> Fault {
    past_limit!(
        "A largest number above {TABLE_LIMIT} is past the limit of the table, and this game is too large for a search. Use a max of at most {TABLE_LIMIT}, or a total nearer to max."
    )
}

fn by_search(game: OnceEach, job: &Job) -> Result<Solved> {
    let mut search = Search::new(&game, GREEDY, job);
    // The early exit sometimes beats the reckoning by far, so even a hopeless search gets a moment.
    search.move_limit =
        if search_size(game) > SEARCH_MOVES * 4 { SEARCH_MOVES / 100 * game.effort().min(16) } else { SEARCH_MOVES };
    match search.run_with_replies(&game.start()) {
        Err(fault) if fault.cause == crate::error::Cause::Limit && game.max > TABLE_LIMIT => Err(too_large()),
        done => done.map(|()| Solved::new(Partial::new(game, search.memo), Method::Memo)),
    }
}

fn by_table(game: OnceEach, job: &Job) -> Result<Solved> {
    if game.max > TABLE_LIMIT {
        return Err(past_limit!(
            "The table of all sets is limited to a max of {TABLE_LIMIT}. A formula or a small search settles some larger games.").instead(Method::Auto));
    }
    let mut words = Vec::new();
    // With no slack no set can end the game, and there is nothing to tell apart.
    if let Some(slack) = game.slack() {
        memory::reserve(sets::words_for(game.max) as u64 * 8, "The table of all sets")?;
        words = vec![0; sets::words_for(game.max)];
        sets::fill(&mut words, slack as u64, job)?;
    }
    Ok(Solved::new(AllSets { game, words }, Method::Table))
}

struct AllSets {
    game: OnceEach,
    words: Vec<u64>,
}

impl Values for AllSets {
    fn outcome(&self, position: &Position) -> Option<Outcome> {
        if self.words.is_empty() {
            return Some(Outcome::Draw);
        }
        Some(Outcome::loss_if(position.first() == 0 || Bits::is_set(&self.words, self.game.cell_of(position)?)))
    }
}

/// Closed forms where there are any, and otherwise a memo that short searches extend.
struct Partial {
    game: OnceEach,
    memo: Mutex<(Memo, FxHashSet<Position>)>,
}

impl Partial {
    fn new(game: OnceEach, memo: Memo) -> Self {
        Self { game, memo: Mutex::new((memo, FxHashSet::default())) }
    }

    fn closed_form(&self, position: &Position) -> Option<Outcome> {
        let Some(slack) = self.game.slack() else { return Some(Outcome::Draw) };
        let (max, remaining, unused) = (self.game.max, position.first(), self.game.unused(position));
        if remaining == 0 || slack == 0 {
            return Some(Outcome::loss_if(remaining == 0 || unused.len().is_multiple_of(2)));
        }
        if unused.nth(unused.len() - 1) >= remaining {
            return Some(Outcome::Win);
        }
        if *position == self.game.start() {
            return opening_theorem(max, remaining).map(|(outcome, _)| outcome);
        }
        let unpaired = self.unpaired(position).len();
        (is_paired(max, self.game.total) && unpaired <= 1).then(|| Outcome::loss_if(unpaired == 0))
    }

    /// The unused partners of used numbers.
    fn unpaired(&self, position: &Position) -> Vec<u64> {
        let used = used(position);
        used.iter().map(|number| self.game.max - number + 1).filter(|partner| !used.contains(partner)).collect()
    }
}

impl Values for Partial {
    fn outcome(&self, position: &Position) -> Option<Outcome> {
        self.closed_form(position).or_else(|| {
            let (memo, given_up) = &mut *self.memo.lock().unwrap_or_else(PoisonError::into_inner);
            if given_up.contains(position) {
                return None;
            }
            let job = Job::default();
            let mut search = Search::new(&self.game, GREEDY, &job);
            (search.memo, search.move_limit) = (std::mem::take(memo), FOLLOW_UP_MOVES);
            let outcome = search.run(position, |_| true).ok().flatten();
            *memo = search.memo;
            given_up.extend(outcome.is_none().then(|| position.clone()));
            outcome
        })
    }

    fn winning_moves(&self, rules: &dyn Rules, position: &Position, most: usize) -> Vec<Move> {
        let (remaining, unused) = (position.first(), self.game.unused(position));
        if self.outcome(position) != Some(Outcome::Win) {
            return Vec::new();
        }
        let enough = unused.count_below(remaining);
        if enough < unused.len() {
            // Any smaller pick would leave that same large number to the opponent.
            return (enough..unused.len()).take(most).map(|index| Move::of(unused.nth(index))).collect();
        }
        if self.closed_form(position).is_some() && self.game.slack() != Some(0) {
            return self.unpaired(position).into_iter().map(Move::of).collect();
        }
        scan_for_wins(self, rules, position, most)
    }

    fn is_complete(&self) -> bool {
        self.game.slack().is_none_or(|slack| slack == 0)
    }
}
