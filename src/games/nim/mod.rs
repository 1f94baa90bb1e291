//! Nim: take an allowed number of stones from one heap.

mod grundy;
mod heaps;
mod one_heap;
mod primes;
mod sieve;
mod sparse;

use crate::error::Result;
use crate::game::{Example, Family, Form, Kind, Param, Problem, Rules, Setting};
use crate::text::Take;
use std::sync::Arc;

pub static KIND: Kind = Kind {
    name: "nim",
    title: "Nim",
    aliases: &["canwinnim", "nimgame"],
    params: &[
        Param { key: "stones", label: "Stones", aliases: &["n", "heaps", "piles"], form: Form::Heaps { slider: 60 } },
        Param { key: "take", label: "May take", aliases: &[], form: Form::Take { default: &[1, 2, 3] } },
        Param::LAST,
    ],
    build,
    examples: &[
        Example::new("nim stones=20", "Twenty stones"),
        Example::new("nim stones=4", "Four stones"),
        Example::new("nim stones=20 take=1-4", "What if we could take four?"),
        Example::new("nim stones=30 take=1,3,4", "Take 1, 3 or 4"),
        Example::new("nim stones=21 last=loses", "The last stone loses"),
        Example::new("nim stones=40 take=squares", "Take a square"),
        Example::new("nim stones=3+4+5 take=any", "Three heaps: 3, 4 and 5"),
        Example::new("nim stones=12+9", "Two heaps"),
        Example::new("nim stones=2147483647", "2³¹ − 1 stones"),
        Example::new("nim stones=1000000000000000000 take=7,25,31,49,56", "Five awkward amounts"),
    ],
    families: &[
        Family { title: "take 1 to k", settings: &["take=1-#"], range: 1..=20 },
        Family { title: "take 1 or k", settings: &["take=1,#"], range: 2..=20 },
        Family { title: "take 1, 2 or k", settings: &["take=1,2,#"], range: 3..=20 },
    ],
    problem: Some(Problem {
        source: "LeetCode 292, Nim Game",
        statement: "A heap of n stones lies between you and a friend. You go first, and each turn removes one, two or three stones. Clearing the heap wins. Can you force a win?",
        range: "n from 1 to 2³¹ − 1",
        examples: &["nim 1", "nim 2", "nim 4"],
        hints: [
            "wins(n): can the player who faces n stones force a win?",
            "wins(0) is false: the other player has just taken the last stone.",
            "wins(n) is true if wins(n − 1), wins(n − 2) or wins(n − 3) is false. One such move is enough.",
        ],
    }),
};

fn build(settings: &[Setting]) -> Result<Arc<dyn Rules>> {
    let heaps = settings[0].numbers();
    let take = if let Setting::Take(take) = &settings[1] { take.clone() } else { Take::Any };
    let largest =
        one_heap::OneHeap::new(heaps.iter().copied().max().unwrap_or_default(), take, settings[2].is("loses"));
    Ok(if heaps.len() == 1 { Arc::new(largest) } else { Arc::new(heaps::Heaps { largest, heaps: heaps.to_vec() }) })
}
