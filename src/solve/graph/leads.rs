//! Games for points: a position's lead from those of its moves, and both players' totals.

use super::standing::{Entry, Standing};
use super::{Expander, Graph, Id};
use crate::error::Result;
use crate::game::{Move, Score};
use crate::store::record;
use crate::work::{Deadline, Job};

/// The best of the moves, and the most moves that can follow one. Every move must lead to a solved position.
#[inline]
pub fn best_of(moves: &[Id], points: &[i64], entries: &[Entry], leads: &[i64]) -> Result<(Score, u32)> {
    let (mut best, mut height) = (Score::WORST, 0);
    for (&id, &points) in moves.iter().zip(points) {
        best = best.max(Move::worth_with(points, Score(leads[id as usize]))?);
        height = height.max(entries[id as usize].standing.height());
    }
    Ok((best, height))
}

impl Graph {
    pub(super) fn set_lead(&mut self, id: Id, lead: Score, height: u32) {
        if self.leads.len() <= id as usize {
            self.leads.resize(self.entries.len(), 0);
        }
        self.leads[id as usize] = lead.0;
        self.entries[id as usize].standing = Standing::at_height(height);
        self.shape.largest_lead = self.shape.largest_lead.max(lead.0.unsigned_abs());
    }

    /// Plays the first best move each time from a solved start, and notes what each player earns.
    pub async fn add_totals(&mut self, start: &[u64], rules: &mut impl Expander, job: &Job) -> Result<()> {
        let deadline = Deadline::from_now(job);
        let lead_at = |position: &[u64]| self.answer_of(position).and_then(|answer| answer.lead).map(i128::from);
        let mut position = start.to_vec();
        let mut totals = [0i128; 2];
        for turn in 0usize.. {
            job.tick().await?;
            if let Some(last) = rules.expand(&position, deadline, job).await? {
                totals[turn % 2] += i128::from(last.0);
                break;
            }
            let lead = lead_at(&position);
            let mut moves = record::each(rules.moves()).zip(rules.numbers().iter().copied().map(i128::from));
            let (after, points) = moves
                .find(|&(after, points)| lead_at(after).map(|left| points - left) == lead)
                .expect("some move gave the lead");
            totals[turn % 2] += points;
            after.clone_into(&mut position);
        }
        let [first, second] = totals.map(|total| i64::try_from(total).map_err(|_| Score::overflow()));
        self.shape.totals = Some([first?, second?]);
        Ok(())
    }
}
