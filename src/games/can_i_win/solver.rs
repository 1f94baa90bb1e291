//! The ways to solve a position of a game without reuse.

use super::once::OnceEach;
use super::sets::{self, Numbers};
use super::theorems::opening_theorem;
use crate::error::{Cause, Result, not_applicable, past_limit};
use crate::game::{Amounts, Findings, Position, Question, Score, Solver, Value, Values};
use crate::method::Method;
use crate::solve::search::{Options, Search};
use crate::store::Bits;
use crate::work::{Job, PAGE_REMARK, Work, lower_on_page, memory};
use std::sync::Arc;

/// The most unused numbers that a table is made for.
pub const TABLE_LIMIT: u64 = lower_on_page(34, 29);
/// Trying the largest number first finds a win in one move at once.
const GREEDY: Options = Options { memo: true, early_exit: true, largest_first: true, alpha_beta: false };
const SEARCH_MOVES: u64 = 200_000_000;
/// For a position that is asked about during play, while somebody waits.
const FOLLOW_UP_MOVES: u64 = 4_000_000;
/// A move of the search takes about as long as this many words of a table that is mostly skipped.
const WORDS_PER_MOVE: u64 = 16;

pub fn all(game: OnceEach) -> Vec<Arc<dyn Solver>> {
    vec![Arc::new(ByTheorem(game)), Arc::new(ByTable(game)), Arc::new(BySearch(game))]
}

struct ByTheorem(OnceEach);

impl Solver for ByTheorem {
    fn method(&self) -> Method {
        Method::Formula
    }

    fn estimate(&self, question: &Question<'_>) -> Result<u64> {
        if question.is_start && opening_theorem(self.0.max, self.0.total).is_some() {
            return Ok(0);
        }
        Err(not_applicable!("Nimscope has no formula for this total, only for a few others.").instead(Method::Table))
    }

    fn run<'a>(&'a self, _: &'a Question<'a>, _: &'a Job) -> Work<'a, Findings> {
        Box::pin(async { Ok(Findings::InPlace) })
    }
}

struct ByTable(OnceEach);

impl Solver for ByTable {
    fn method(&self) -> Method {
        Method::Table
    }

    fn estimate(&self, question: &Question<'_>) -> Result<u64> {
        let unused = self.0.unused(question.position).len();
        if unused > TABLE_LIMIT || self.0.max > 64 {
            return Err(past_limit!("The table of all sets is limited to {TABLE_LIMIT} unused numbers.{PAGE_REMARK}")
                .instead(Method::Auto));
        }
        Ok(sets::words_for(unused) as u64)
    }

    fn run<'a>(&'a self, question: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings> {
        Box::pin(async move {
            let free = self.0.free(question.position);
            let mut words = Vec::new();
            // With no slack no set can end the game, and there is nothing to tell apart.
            if let Some(slack) = self.0.slack() {
                let length = sets::words_for(free.count_ones().into());
                memory::reserve(length as u64 * 8, "The table of all sets")?;
                words = sets::blank(length, job).await?;
                sets::fill(&mut words, &Numbers::new(free), slack as u64, job).await?;
            }
            Ok(Findings::Table(Arc::new(Subsets { game: self.0, free, words })))
        })
    }
}

/// The values of the positions in which only some of the numbers in `free` are still unused.
struct Subsets {
    game: OnceEach,
    free: u64,
    words: Vec<u64>,
}

impl Values for Subsets {
    fn value(&self, position: &Position) -> Value {
        let unused = self.game.free(position);
        if unused & !self.free != 0 {
            return Value::NOT_COMPUTED;
        }
        if self.words.is_empty() {
            return Value::Known(Score::DRAW);
        }
        let place_of = |number: u64| (self.free & ((1 << (number - 1)) - 1)).count_ones();
        let has_no_gap = self.free & self.free.wrapping_add(1) == 0;
        let set =
            if has_no_gap { unused } else { Amounts::Mask(unused).iter().map(|number| 1 << place_of(number)).sum() };
        Value::loss_if(position.first() == 0 || Bits::is_set(&self.words, set))
    }

    fn is_complete(&self) -> bool {
        u64::from(self.free.count_ones()) == self.game.max
    }
}

struct BySearch(OnceEach);

impl BySearch {
    /// About how many moves it tries: it expands the sets from which no single pick ends the game.
    fn size(&self, position: &Position) -> u64 {
        /// More sets have a sum below this than any search can visit.
        const HOPELESS_SUM: u64 = 1_000;
        let unused = self.0.unused(position);
        let room = position.first().saturating_sub(unused.largest().unwrap_or_default()).min(HOPELESS_SUM) as usize;
        let mut sets_by_sum = vec![0u64; room + 1];
        sets_by_sum[0] = 1;
        for number in
            unused.iter().map_while(|number| usize::try_from(number).ok()).take_while(|&number| number <= room)
        {
            for sum in (number..=room).rev() {
                sets_by_sum[sum] = sets_by_sum[sum].saturating_add(sets_by_sum[sum - number]);
            }
        }
        sets_by_sum.into_iter().fold(0, u64::saturating_add).saturating_mul(unused.len())
    }

    fn budget(&self, question: &Question<'_>) -> u64 {
        match question.is_start {
            false => FOLLOW_UP_MOVES,
            true if self.size(question.position) <= SEARCH_MOVES * 4 => SEARCH_MOVES,
            // The early exit sometimes beats the estimate by far, so even a hopeless search gets a moment.
            true => SEARCH_MOVES / 100 * self.0.effort().min(16),
        }
    }
}

impl Solver for BySearch {
    fn method(&self) -> Method {
        Method::Memo
    }

    fn estimate(&self, question: &Question<'_>) -> Result<u64> {
        Ok(self.size(question.position).saturating_mul(WORDS_PER_MOVE))
    }

    fn run<'a>(&'a self, question: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings> {
        Box::pin(async move {
            let mut search = Search::new(&self.0, if question.insists { Options::default() } else { GREEDY }, job);
            search.effort = self.0.effort();
            if !question.insists {
                search.known = Some(question.known);
                search.move_limit = self.budget(question);
            }
            match search.run_with_replies(question.position).await {
                Ok(()) => Ok(Findings::Memo(search.memo)),
                Err(fault) if question.insists || fault.cause != Cause::Limit => Err(fault),
                Err(_) if question.is_start => Err(past_limit!(
                    "This game is past the limit of a search. Use a max of at most {TABLE_LIMIT}, \
                     or a total nearer to max."
                )),
                Err(_) => Ok(Findings::Partial(
                    search.memo,
                    past_limit!("This position is past the limit of a short search."),
                )),
            }
        })
    }
}
