//! Leads in words.

use crate::game::{Move, Words};
use crate::text::prose::{capitalized, grouped, signed_if_negative};

/// For a lead of the first player.
pub fn headline(lead: i64) -> String {
    match lead {
        0 => "It is a tie".into(),
        _ => {
            format!("The first player {} by {}", if lead > 0 { "wins" } else { "loses" }, grouped(lead.unsigned_abs()))
        }
    }
}

/// "234 to 12".
pub fn totals(totals: [impl Into<i128>; 2]) -> String {
    totals.map(signed_if_negative).join(" to ")
}

/// What follows "you" or "they": "lead by 4", "trail by 3" or "tie".
pub fn standing(lead: impl Into<i128>) -> String {
    match lead.into() {
        0 => "tie".into(),
        lead => format!("{} by {}", if lead > 0 { "lead" } else { "trail" }, grouped(lead.unsigned_abs())),
    }
}

/// "Take 7: you get 7, then they lead by 3, so you lead by 4."
pub fn sum(words: &dyn Words, via: &Move, left: i64) -> String {
    let then = if left == 0 { "neither gains any more".into() } else { format!("they {}", standing(left)) };
    let worth = i128::from(via.gain) - i128::from(left);
    let earning = if via.gain == 0 { String::new() } else { format!("you get {}, ", signed_if_negative(via.gain)) };
    format!("{}: {earning}then {then}, so you {}.", capitalized(&words.tell(via)), standing(worth))
}

/// The same where values are MAX's: "Go to [0]: that is worth 3."
pub fn worth_to_max(words: &dyn Words, via: &Move, worth: i64) -> String {
    format!("{}: that is worth {}.", capitalized(&words.tell(via)), signed_if_negative(worth))
}

/// The same in figures: "7 − 3", or "7 − (−3)" if the other player then trails.
pub fn difference(gain: i64, left: i64) -> String {
    let (gain, written) = (signed_if_negative(gain), signed_if_negative(left));
    if left < 0 { format!("{gain} − ({written})") } else { format!("{gain} − {written}") }
}
