//! Can I Win: add numbers to a shared sum, and be the one who reaches the total.

mod once;
mod reuse;
mod sets;
mod solver;
mod totals;
pub mod twins;

use crate::error::Result;
use crate::game::{Choice, Example, Family, Form, Kind, Outcome, Param, Problem, Rules, Setting};
use std::sync::Arc;

pub static KIND: Kind = Kind {
    name: "can-i-win",
    title: "Can I Win",
    aliases: &[],
    params: &[
        Param {
            key: "max",
            label: "Largest number",
            aliases: &["maxchoosableinteger"],
            form: Form::Number { least: 1, slider: 20 },
        },
        Param {
            key: "total",
            label: "Total to reach",
            aliases: &["desiredtotal", "target"],
            form: Form::Number { least: 0, slider: 210 },
        },
        Param {
            key: "reuse",
            label: "Each number",
            aliases: &[],
            form: Form::Choice(&[
                Choice { word: "no", label: "only once", aliases: &["false"], flags: &[] },
                Choice { word: "yes", label: "again and again", aliases: &["true"], flags: &[] },
            ]),
        },
    ],
    build,
    examples: &[
        Example::new("can-i-win max=4 total=9", "1 to 4, reach 9"),
        Example::new("can-i-win max=4 total=6", "1 to 4, reach 6"),
        Example {
            line: "can-i-win max=10 total=11",
            title: "1 to 10, reach 11",
            warning: Some("Some write-ups call this game a win. It is not: whatever is picked, 11 minus it answers."),
        },
        Example::new("can-i-win max=10 total=40", "1 to 10, reach 40"),
        Example::new("can-i-win max=5 total=50", "1 to 5, reach 50"),
        Example::new("can-i-win max=20 total=152", "1 to 20, reach 152"),
        Example::new("can-i-win max=4 total=23 reuse=yes", "Got It: reach 23"),
        Example::new("can-i-win max=10 total=100 reuse=yes", "The 100 game"),
    ],
    families: &[
        Family { title: "1 to k, once each", settings: &["max=# reuse=no"], range: 1..=12 },
        Family { title: "1 to k, with reuse", settings: &["max=# reuse=yes"], range: 1..=20 },
    ],
    problem: Some(Problem {
        source: "LeetCode 464, Can I Win",
        statement: "Two players build one running sum from the numbers 1 to max, and no number may be picked twice. The pick that brings the sum to the total, or past it, wins. Can the first player force a win?",
        range: "max from 1 to 20, total from 0 to 300",
        examples: &["can-i-win 10 11", "can-i-win 10 0", "can-i-win 10 1"],
        hints: [
            "wins(used): can the player to move force a win, once the set “used” is gone? The set fixes the sum, so it is the whole state.",
            "If the sum has reached the total, the player to move has lost. Check first that all the numbers together can reach it.",
            "wins(used) is true if wins(used + x) is false for some unused x. Keep the set as a bitmask, and memoise on it.",
        ],
    }),
};

fn build(settings: &[Setting]) -> Result<Arc<dyn Rules>> {
    let (max, total) = (settings[0].number(), settings[1].number());
    Ok(if settings[2].is("yes") {
        Arc::new(reuse::WithReuse { max, total })
    } else {
        Arc::new(once::OnceEach { max, total })
    })
}

/// A game that starts with nothing to reach counts as won; a total reached in play is a loss.
fn opening_convention(total: u64) -> Option<Outcome> {
    (total == 0).then_some(Outcome::Win)
}

const REACHED: &str = "The other player has reached the total, so whoever is to move has lost.";
