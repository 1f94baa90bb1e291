//! All that a game without reuse offers.

use super::common::{MAX, TOTAL};
use super::once::{OnceEach, pool_sum};
use super::{solver, theorems, totals};
use crate::game::{
    Amounts, Approach, Complexity, Definition, Game, Growth, Listings, Pairing, PerApproach, Position, Sets, Variable,
};
use crate::games::templates;
use std::sync::Arc;

pub fn of(game: OnceEach) -> Definition {
    let shared = Arc::new(game);
    let is_won_by_pairing = theorems::is_paired(game.max, game.total) && game.total > 0 && game.slack().is_some();
    Definition {
        effort: game.effort(),
        sets: Some(shared.clone()),
        cells: Some(shared.clone()),
        sweep: Some(Arc::new(totals::EveryTotal { max: game.max })),
        boards: Arc::new(move |position: &Position| game.pool(position).tiles()),
        pairing: if is_won_by_pairing { Pairing::of(Amounts::UpTo(game.max), 0) } else { None },
        listings: Some(listings(game)),
        growth: Some(growth(game)),
        closed_forms: Some(Arc::new(theorems::ClosedForms(game))),
        solvers: solver::all(game),
        ..Definition::new(shared.clone(), shared)
    }
}

fn listings(game: OnceEach) -> Listings {
    let recurrence = vec![
        "wins(used) = false, if the used numbers reach the total".into(),
        "wins(used) = true, if some unused x has wins(used + x) = false".into(),
        "wins(used) = false, otherwise".into(),
    ];
    Listings {
        search_variable: "left",
        table_variable: "left",
        literal: left_to_reach,
        variables: &[Variable::Used, Variable::Number, Variable::Bit, Variable::Result],
        foresee_a_draw: true,
        ..Listings::new(templates!("sets"), serde_json::json!({ "max": game.max }), recurrence)
    }
}

/// In the program it goes below 0.
fn left_to_reach(game: &Game, position: &Position) -> String {
    let Some(pool) = game.offers.sets.as_ref().map(|sets| sets.pool(position)) else { return String::new() };
    (i128::from(pool.total) - pool.used.iter().map(|&number| i128::from(number)).sum::<i128>()).to_string()
}

fn growth(game: OnceEach) -> Growth {
    const EVERY_SET: &str = "2^max positions, up to max moves from each";
    let share = (game.total as f64 / pool_sum(game.max) as f64).min(1.0);
    let resize = move |max: u64| vec![MAX.is(max), TOTAL.is((share * pool_sum(max) as f64).round().max(1.0) as u64)];
    Growth {
        caption: "the largest number, with the total in proportion".into(),
        size: game.max,
        resize: Some(Box::new(resize)),
        complexities: PerApproach::new(|approach| match approach {
            Approach::Recursion | Approach::AlphaBeta => {
                Complexity::exponential("up to max! orders of picking", "a stack up to max deep")
            }
            Approach::Memo => Complexity::exponential(EVERY_SET, "up to 2^max answers"),
            Approach::Table => Complexity::exponential(EVERY_SET, "2^max cells"),
            Approach::Formula => Complexity::polynomial("one step, for a few totals only", "constant"),
        }),
    }
}
