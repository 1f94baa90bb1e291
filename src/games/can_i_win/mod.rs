//! Can I Win: add numbers to a shared sum, and be the one who reaches the total.

mod common;
mod definition;
mod once;
mod reuse;
mod sets;
mod solver;
mod theorems;
mod totals;
mod twins;

use crate::game::{Choice, Choosable, Convention, Definition, Example, Family, Key, Kind, Param, Problem, Score, Spec};
use common::{MAX, TOTAL};

const REUSE: Key<Reuse> = Key::new("reuse");

#[derive(Clone, Copy)]
enum Reuse {
    No,
    Yes,
}

impl Choosable for Reuse {
    fn all() -> Vec<Self> {
        vec![Self::No, Self::Yes]
    }

    fn choice(self) -> Choice {
        match self {
            Self::No => Choice::new("no", "only once").or(&["false"]),
            Self::Yes => Choice::new("yes", "again and again").or(&["true"]),
        }
    }
}

pub fn kind() -> Kind {
    Kind {
        name: "can-i-win".into(),
        title: "Can I Win".into(),
        summary: "Pick numbers, each only once, until their sum reaches a total.".into(),
        aliases: Vec::new(),
        params: vec![
            Param::number(MAX, "Largest number", 1..=20).or(&["maxchoosableinteger"]),
            Param::number(TOTAL, "Total to reach", 0..=210).or(&["desiredtotal", "target"]),
            Param::choice(REUSE, "Each number"),
        ],
        size_key: TOTAL.name.into(),
        rule: None,
        build: Box::new(build),
        examples: examples(),
        families: vec![
            Family::new("1 to k, once each", (1..=12).map(|k| [MAX.is(k), REUSE.is(Reuse::No)])),
            Family::new("1 to k, with reuse", (1..=20).map(|k| [MAX.is(k), REUSE.is(Reuse::Yes)])),
        ],
        problem: Some(problem()),
    }
}

fn examples() -> Vec<Example> {
    let once =
        |max: u64, total: u64| Example::new(&format!("1 to {max}, reach {total}"), [MAX.is(max), TOTAL.is(total)]);
    let warning = "Some write-ups call this game a win. It is not: whatever is picked, 11 minus it answers.";
    vec![
        once(4, 9),
        once(4, 6),
        Example { warning: Some(warning.into()), ..once(10, 11) },
        once(10, 40),
        once(5, 50),
        once(20, 152),
        Example::new("Got It: reach 23", [MAX.is(4), TOTAL.is(23), REUSE.is(Reuse::Yes)]),
        Example::new("The 100 game", [MAX.is(10), TOTAL.is(100), REUSE.is(Reuse::Yes)]),
    ]
}

fn problem() -> Problem {
    Problem {
        source: "LeetCode 464, Can I Win".into(),
        statement: "Two players build one running sum from the numbers 1 to max, and no number may be picked \
            twice. The pick that brings the sum to the total, or past it, wins. Can the first player \
            force a win?"
            .into(),
        range: "max from 1 to 20, total from 0 to 300".into(),
        examples: [11, 0, 1].map(|total| vec![MAX.is(10), TOTAL.is(total)]).into(),
        subproblem: "wins(used): can the player to move force a win, once the set “used” is gone? The set fixes \
            the sum, so it is the whole state."
            .into(),
        base_case: "If the sum has reached the total, the player to move has lost. Check first that all the \
            numbers together can reach it."
            .into(),
        transition: "wins(used) is true if wins(used + x) is false for some unused x. Keep the set as a \
            bitmask, and memoise on it."
            .into(),
    }
}

fn build(spec: &Spec) -> Definition {
    let max = spec.get(MAX);
    let total = spec.get(TOTAL);
    let definition = match spec.get(REUSE) {
        Reuse::Yes => reuse::WithReuse { max, total }.define(),
        Reuse::No => definition::of(once::OnceEach { max, total }),
    };
    // A game that starts with nothing to reach counts as won; a total reached in play is a loss.
    let convention = Convention { size: 0, score: Score::WIN, reason: "there is nothing to reach".into() };
    Definition { convention: Some(convention), ..definition }
}
