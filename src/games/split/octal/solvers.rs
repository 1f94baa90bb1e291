//! The three methods for an octal game.

use crate::error::{Fault, Result, not_applicable, past_limit};
use crate::game::{Cuts, Findings, Heaps, Position, Question, Score, Solver, Stop};
use crate::method::Method;
use crate::solve::graph::{Expander, Graph, MoveKind};
use crate::text::prose::grouped;
use crate::text::{Code, Leaves};
use crate::work::{Deadline, Job, Work};
use std::sync::Arc;

const MOST_SEARCHED_MOVES: u128 = 600_000_000;
const LARGEST_SEARCHED_HEAP: u64 = 20_000_000;

pub fn all(code: &Code) -> Vec<Arc<dyn Solver>> {
    [Method::Formula, Method::Table, Method::Memo]
        .map(|method| Arc::new(Octal { method, code: code.clone() }) as _)
        .into()
}

struct Octal {
    method: Method,
    code: Code,
}

fn largest(position: &Position) -> u64 {
    position.0.iter().copied().max().unwrap_or_default()
}

/// `limit` is that of this game, if it is known yet.
fn too_large(heap: u64, limit: Option<u64>) -> Fault {
    let [few, many] = Stop::At(heap).limits().map(grouped);
    let limit = limit.map_or(format!("{few} where few values are rare, and {many} otherwise"), |limit| {
        format!("{} for this code", grouped(limit))
    });
    past_limit!("A heap of {} is past the limit of the table, which is {limit}. Use a smaller heap.", grouped(heap))
}

impl Octal {
    async fn by_period(&self, question: &Question<'_>, job: &Job) -> Result<()> {
        let (table, heap) = (question.heaps, largest(question.position));
        // Unless it is insisted on, a period is looked for no further than the table would go.
        let stop = if question.insists { table.search() } else { Stop::AtOrPeriod(heap) };
        let mut known = self.code.grow(table, stop, job).await?;
        if known.at(heap).is_none() {
            known = self.code.grow(table, table.search(), job).await?;
        }
        let searched = grouped(known.computed - 1);
        known.cycle.map(drop).ok_or_else(|| {
            past_limit!("No period was found in the Grundy values up to {searched}.").instead(Method::Table)
        })
    }

    async fn by_table(&self, question: &Question<'_>, job: &Job) -> Result<()> {
        let heap = largest(question.position);
        let known = self.code.grow(question.heaps, Stop::At(heap), job).await?;
        if known.computed > heap { Ok(()) } else { Err(too_large(heap, Some(Stop::At(heap).limit(&known)))) }
    }
}

impl Solver for Octal {
    fn method(&self) -> Method {
        self.method
    }

    fn estimate(&self, question: &Question<'_>) -> Result<u64> {
        let heap = largest(question.position);
        let splits = self.code.amounts_that_leave(Leaves::TwoHeaps).len() as u128;
        match self.method {
            Method::Formula if self.code.must_differ => {
                Err(not_applicable!("No test is known that could prove a period of Grundy's game.")
                    .instead(Method::Table))
            }
            Method::Formula => Ok(0),
            Method::Table if heap > Stop::At(heap).limits()[0] => Err(too_large(heap, None)),
            Method::Table => Ok(heap + 1),
            _ if !question.insists => Err(not_applicable!("The table reaches further than a search.")),
            _ if heap > LARGEST_SEARCHED_HEAP || u128::from(heap).pow(2) / 4 * splits > MOST_SEARCHED_MOVES => {
                Err(past_limit!(
                    "The memoised search is limited to {} heaps and {} moves, and this game needs more.",
                    grouped(LARGEST_SEARCHED_HEAP),
                    grouped(MOST_SEARCHED_MOVES)
                )
                .instead(Method::Auto))
            }
            _ => Ok(u64::MAX),
        }
    }

    fn run<'a>(&'a self, question: &'a Question<'a>, job: &'a Job) -> Work<'a, Findings> {
        Box::pin(async move {
            match self.method {
                Method::Formula => self.by_period(question, job).await?,
                Method::Table => self.by_table(question, job).await?,
                _ => {
                    let mut graph = Graph::default();
                    graph
                        .solve(
                            &question.position.0,
                            &mut OfCode { code: self.code.clone(), pieces: Vec::new(), counts: Vec::new() },
                            job,
                        )
                        .await?;
                    return Ok(Findings::Table(Arc::new(graph)));
                }
            }
            Ok(Findings::InPlace)
        })
    }
}

/// A heap of the sizes that can be searched is its own record.
struct OfCode {
    code: Code,
    pieces: Vec<u64>,
    counts: Vec<i64>,
}

impl Expander for OfCode {
    async fn expand(&mut self, heap: &[u64], _: Deadline, _: &Job) -> Result<Option<Score>> {
        self.pieces.clear();
        self.counts.clear();
        for cuts in Cuts::all(&self.code, heap[0]) {
            for first in (1..=cuts.splits).chain(cuts.whole()) {
                let before = self.pieces.len();
                self.pieces.extend(cuts.pieces(first));
                self.counts.push((self.pieces.len() - before) as i64);
            }
        }
        Ok(self.counts.is_empty().then_some(Score::LOSS))
    }

    fn moves(&self) -> &[u64] {
        &self.pieces
    }

    fn kind(&self) -> MoveKind {
        MoveKind::Splitting
    }

    fn numbers(&self) -> &[i64] {
        &self.counts
    }

    fn describe(&self, heap: &[u64]) -> String {
        grouped(heap[0])
    }
}
