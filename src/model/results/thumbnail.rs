//! The small picture of a game in the gallery. It is computed, like any other.

use crate::error::Result;
use crate::game::{Game, Outcome, Over, Position, Range, usual_range};
use crate::solve::Planner;
use crate::solve::survey::{Filter, Survey};
use crate::store::Datum;
use crate::work::Job;

const GRID_SIDE: i128 = 9;
const FOLD: [usize; 2] = [6, 6];

#[derive(Clone)]
pub enum Thumbnail {
    /// Rows of outcomes, from the top.
    Cells(Vec<Vec<Outcome>>),
    /// The start, as a board or as it is written.
    Text(String),
    /// The first piles of a row.
    Piles(Vec<i64>),
    /// The first Grundy values.
    Values(Vec<i64>),
}

async fn outcomes(game: &Game, overs: Vec<Over>, job: &Job) -> Result<Vec<Outcome>> {
    let mut survey = Survey::new(game, &Range::new(&game.spec, overs)?, Filter::default());
    let mut outcomes = Vec::new();
    while let Some(answer) = survey.next(job).await? {
        outcomes.push(answer.outcome);
    }
    Ok(outcomes)
}

pub async fn thumbnail(game: &Game, job: &Job) -> Result<Thumbnail> {
    let game = game.loaded(job).await?;
    if let Some(board) = game.words().drawing(&game.start, job).await?.filter(|label| label.contains('\n')) {
        return Ok(Thumbnail::Text(board));
    }
    if let Some(piles) = &game.offers.piles {
        return Ok(Thumbnail::Piles(piles.all.iter().take(8).filter_map(Datum::int).collect()));
    }
    if game.offers.octal.is_some() {
        let planner = Planner::new(&game);
        planner.solve_once(job).await?;
        let known = planner.known();
        return Ok(Thumbnail::Values(
            (1..=14).filter_map(|heap| known.grundy_of(&Position::number(heap))).map(|value| value as i64).collect(),
        ));
    }
    let usual = game.main_integers().map(|(param, value)| usual_range(&game.spec, param, value));
    let cut = |over: &Over, length: i128| Over { last: over.last.min(over.first + length - 1), ..over.clone() };
    let has_no_integer_start = game.spec.params().any(|(param, _)| param.is_main() && !param.is_integer());
    match &usual.collect::<Vec<_>>()[..] {
        _ if has_no_integer_start => Ok(Thumbnail::Text(game.words().label(&game.start).replace(", ", ","))),
        [across, up, ..] if game.offers.sweep.is_none() => {
            let [across, up] = [across, up].map(|over| cut(over, GRID_SIDE));
            let cells = outcomes(&game, vec![up, across.clone()], job).await?;
            Ok(Thumbnail::Cells(cells.chunks(across.len() as usize).rev().map(<[_]>::to_vec).collect()))
        }
        _ => {
            let first = game.spec.smallest_size().into();
            let over =
                Over { key: game.spec.kind.size_key.clone(), first, last: first + (FOLD[0] * FOLD[1]) as i128 - 1 };
            Ok(Thumbnail::Cells(outcomes(&game, vec![over], job).await?.chunks(FOLD[0]).map(<[_]>::to_vec).collect()))
        }
    }
}
