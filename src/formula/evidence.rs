//! What a formula must do to be offered: be found on small rows, be far shorter than they are, and then hold on many
//! larger ones that the search never saw.

use super::bank::Vocabulary;
use super::expr::{Row, Term};
use super::search::Search;
use crate::error::Result;
use crate::work::Job;

const MOST_FITTED: usize = 6_000;
/// Larger rows that all have one value confirm no formula that is longer than this.
const LONGEST_WITHOUT_CONTRAST: usize = 8;
const FEWEST_CONFIRMED: usize = 60;
/// How many rows there must be for each symbol of the formula: of those that it is found from, and of all.
const ROWS_A_SYMBOL: [usize; 2] = [3, 12];

#[derive(Clone)]
pub struct Confirmed {
    pub formula: Term,
    pub fitted: usize,
    pub confirmed: usize,
}

/// If the first formula fails on a larger row, one more is sought on more rows, and tried on the largest.
pub async fn confirmed(
    mut rows: Vec<Row>,
    words: &Vocabulary,
    is_yes_or_no: bool,
    job: &Job,
) -> Result<Option<Confirmed>> {
    rows.sort_by_cached_key(|row| row.volume().to_bits());
    let holds = |formula: &Term, row: &Row| formula.at(row) == Some(row.value);
    let mut misses: Vec<Row> = Vec::new();
    for count in [(rows.len() / 4).min(MOST_FITTED), rows.len() / 2] {
        job.tick().await?;
        let (small, large) = rows.split_at(count);
        // The smallest all count, since exceptions are mostly there.
        let (smallest, others) = small.split_at(count.min(MOST_FITTED / 2));
        let spread = others.iter().step_by(others.len().div_ceil(MOST_FITTED / 2).max(1));
        let fit: Vec<Row> = smallest.iter().chain(spread).chain(&misses).cloned().collect();
        if large.len() < FEWEST_CONFIRMED {
            break;
        }
        let Some(formula) = (Search { rows: &fit, words, is_yes_or_no, most_splits: 2 }).run(job).await? else { break };
        if rows.iter().all(|row| holds(&formula, row)) {
            let is_short =
                fit.len() >= ROWS_A_SYMBOL[0] * formula.size() && rows.len() >= ROWS_A_SYMBOL[1] * formula.size();
            let is_tried =
                formula.size() <= LONGEST_WITHOUT_CONTRAST || large.iter().any(|row| row.value != large[0].value);
            return Ok((is_short && is_tried).then_some(Confirmed {
                formula,
                fitted: fit.len(),
                confirmed: large.len(),
            }));
        }
        misses = rows[..rows.len() / 2].iter().filter(|row| !holds(&formula, row)).take(100).cloned().collect();
    }
    Ok(None)
}
