//! A rule file's `row`: the piles, and the stretch of them that is left.

use super::rule::Rule;
use super::slips::{self, Call, slip};
use crate::error::{Cause, Result};
use crate::game::{Piles, Row, Stretch};
use crate::python::Wanted;
use crate::solve::graph::Expander;
use crate::store::{Datum, record};
use crate::text::prose::shortened;
use crate::work::{Deadline, Job};
use smallvec::SmallVec;

fn stretch_between(first: &Datum, past: &Datum) -> Option<Stretch> {
    let place = |datum: &Datum| usize::try_from(datum.int()?).ok();
    Some(place(first)?..place(past)?).filter(|stretch| stretch.start <= stretch.end)
}

fn row_of(given: &Datum) -> Option<Row> {
    let Datum::Group(_, members) = given else { return None };
    let [piles, first, past] = &members[..] else { return None };
    let piles: Vec<Datum> = match piles {
        Datum::Group(group, piles) if !group.is_set() => piles.clone(),
        Datum::Text(letters) => letters.chars().map(|letter| Datum::Text(letter.into())).collect(),
        _ => return None,
    };
    let left = stretch_between(first, past).filter(|left| left.end <= piles.len())?;
    Some(Row { piles: piles.into(), left })
}

impl Rule {
    pub async fn row(&mut self, position: &[u64], job: &Job) -> Result<Option<Row>> {
        let Some(row) = self.row else { return Ok(None) };
        let call = Call { function: "row", position };
        let (record, line) = self.call(row, call, Wanted::Value, job).await?;
        let given = Datum::of(record);
        let unfit = || self.with_doubt_of_name(slip(slips::unfit_row(&in_brief(&given)), line, Some(call)), "row");
        row_of(&given).map(Some).ok_or_else(unfit)
    }

    /// Leaves the piles out, since copying thousands of them for each position would take hours. Empty with no `row`.
    pub async fn stretch(&mut self, position: &[u64], job: &Job) -> Result<Stretch> {
        let Some(row) = self.row else { return Ok(0..0) };
        let (records, _) = self.call(row, Call { function: "row", position }, Wanted::Tail, job).await?;
        let ends: SmallVec<[Datum; 2]> = record::each(records).map(Datum::of).collect();
        match &ends[..] {
            [first, past] if let Some(stretch) = stretch_between(first, past) => Ok(stretch),
            // The whole call says what is wrong.
            _ => Ok(self.row(position, job).await?.map_or(0..0, |row| row.left)),
        }
    }

    /// The piles at the start. A slip in `row` must not stop a game that is only solved: it shows where that is drawn.
    pub async fn piles(&mut self, job: &Job) -> Result<Option<Piles>> {
        match self.try_piles(job).await {
            Err(fault) if fault.cause == Cause::BadInput => Ok(None),
            found => found,
        }
    }

    async fn try_piles(&mut self, job: &Job) -> Result<Option<Piles>> {
        let start = self.start.clone();
        let Some(Row { piles, left }) = self.row(&start, job).await? else { return Ok(None) };
        let is_over = self.expand(&start, Deadline::from_now(job), job).await?.is_some();
        let moves = if is_over { Vec::new() } else { self.moves().to_vec() };
        let (mut from_the_left, mut from_the_right) = (false, false);
        for after in record::each(&moves) {
            let stretch = self.stretch(after, job).await?;
            // A position that is its own row has no place in the whole one.
            if !from_the_right
                && stretch.end < left.end
                && self.row(after, job).await?.is_some_and(|row| row.piles.len() != piles.len())
            {
                return Ok(None);
            }
            from_the_left |= stretch.start > left.start;
            from_the_right |= stretch.end < left.end;
        }
        Ok(Some(Piles { all: piles, has_two_ends: from_the_left && from_the_right }))
    }
}

/// With the piles cut short, so that the places after them show.
fn in_brief(given: &Datum) -> String {
    match given {
        Datum::Group(_, members) if members.len() <= 4 => {
            format!(
                "({})",
                members.iter().map(|member| shortened(&member.to_string(), 30)).collect::<Vec<_>>().join(", ")
            )
        }
        other => shortened(&other.to_string(), 60),
    }
}
