//! What the leads along one parameter show. It is only ever seen.

use crate::game::Over;
use crate::solve::period;
use crate::text::prose::{counted, grouped, signed};

/// A period is believed only of this many leads.
const FEWEST: usize = 8;

/// A sentence, and the period if there is one. `leads` has one for each value of `over`.
pub fn find(over: &Over, leads: &[i64]) -> (String, Option<usize>) {
    let steps: Vec<i128> = leads.windows(2).map(|pair| i128::from(pair[1]) - i128::from(pair[0])).collect();
    // The later half decides, since the first few games are often irregular.
    let period = match period::seen(&steps[steps.len() / 2..], 3).or_else(|| period::seen(&steps, 3)) {
        Some(period) if leads.len() >= FEWEST => period,
        _ => return (spread(leads), None),
    };
    let last_lap = steps.len() - period;
    let start = period::least_start(last_lap as u64, period as u64, |place| steps[place as usize]) as usize;
    let key = &over.key;
    let rule = match (period, steps[start..start + period].iter().sum::<i128>()) {
        (1, 0) => format!("lead is always {}", signed(leads[start])),
        (_, 0) => format!("leads repeat every {period} in {key}"),
        (_, change) => {
            let each = if period == 1 { "each step".into() } else { format!("every {period} steps") };
            format!(
                "lead {} by {} with {each} of {key}",
                if change > 0 { "rises" } else { "falls" },
                grouped(change.unsigned_abs())
            )
        }
    };
    let from = if start == 0 { "The".into() } else { format!("From {key} = {} on, the", over.first + start as i128) };
    (format!("{from} {rule}."), Some(period))
}

fn spread(leads: &[i64]) -> String {
    let [least, most] = [leads.iter().min(), leads.iter().max()].map(|end| signed(end.copied().unwrap_or_default()));
    let losses = leads.iter().filter(|&&lead| lead < 0).count() as u64;
    format!(
        "The lead runs from {least} to {most}, and the first player loses {} of these {}.",
        grouped(losses),
        counted(leads.len() as u64, "game")
    )
}
