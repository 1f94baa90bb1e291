//! Questions in a game for points.

use super::subject::{Kind, Subject, Verdict};
use crate::error::Result;
use crate::explain::leads;
use crate::explain::typed::amounts::read_move;
use crate::explain::typed::worth::read_lead;
use crate::game::{Move, Score, Value, Values};
use crate::model::Action;
use crate::solve::Examined;
use crate::text::prose::{grouped, signed, signed_if_negative};

pub fn judge(
    kind: Kind,
    subject: &Subject<'_>,
    examined: &Examined,
    lead: Score,
    answer: Option<&str>,
    uncovering: Action,
) -> Result<Verdict> {
    let (game, known) = (&subject.planner.game, subject.planner.known());
    let tree = game.offers.tree.as_ref();
    let sum = |via: &Move| match (known.value(&via.to), tree) {
        (Value::Known(left), Some(tree)) => leads::worth_to_max(game.words(), via, tree.turned(&via.to, left.0).0),
        (Value::Known(left), None) => leads::sum(game.words(), via, left.0),
        (Value::Unknown(_), _) => String::new(),
    };
    if kind == Kind::Move
        && let Some(answer) = answer
    {
        let via = read_move(answer, game, subject.counting, subject.position, &examined.turn)?;
        let cost = known.worth_of(&via).map(|worth| lead.0.abs_diff(worth.0));
        let remark = cost.filter(|&cost| cost > 0).map(|cost| format!(" Another move is better by {}.", grouped(cost)));
        return Ok(Verdict { is_right: cost == Some(0), reply: sum(&via) + &remark.unwrap_or_default(), uncovering });
    }
    if let Some(tree) = tree.filter(|_| kind == Kind::Score) {
        let value = tree.turned(subject.position, lead.0).0;
        let is_right = answer.map(read_lead).transpose()?.is_none_or(|given| given == value.into());
        let rule = if tree.is_mins(subject.position) { "MIN takes the smallest" } else { "MAX takes the largest" };
        let truth = if is_right { format!("It is worth {}. ", signed_if_negative(value)) } else { String::new() };
        return Ok(Verdict { is_right, reply: format!("{truth}{rule} value below it."), uncovering });
    }
    // Whether some move gives this number, with the lead that it leaves counted so many times.
    let fits = |given: i128, times: i128| {
        examined.turn.each_move().any(|via| match known.value(&via.to) {
            Value::Known(left) => i128::from(via.gain) + times * i128::from(left.0) == given,
            Value::Unknown(_) => false,
        })
    };
    let advice = match answer {
        Some(answer) if kind == Kind::Score => match read_lead(answer)? {
            given if given == lead.0.into() => None,
            given if -given == lead.0.into() => Some("Mind the sign: the lead is that of the player to move."),
            given if fits(given, 0) => {
                Some("That is only what you take. Subtract the lead that it leaves to the other player.")
            }
            given if fits(given, 1) => {
                Some("That adds the lead that is left. But it is the other player's, so subtract it.")
            }
            given if fits(given, -1) => Some("One move gives that, but another is better."),
            _ => Some("Weigh each move: its points, less the lead that it leaves."),
        },
        Some(answer) => {
            (subject.read_outcome(answer)? != lead.outcome()).then_some("Try the best move for each player in turn.")
        }
        None => None,
    };
    let best = known.best_moves(&examined.turn).and_then(|best| best.first().map(sum)).unwrap_or_default();
    let truth = match kind {
        Kind::Move => best,
        Kind::Score => format!("The lead is {}. {best}", signed(lead.0)),
        _ => format!("A {}, with a lead of {}.", lead.outcome(), signed(lead.0)),
    };
    Ok(Verdict { is_right: advice.is_none(), reply: advice.map_or(truth.trim_end().into(), String::from), uncovering })
}
