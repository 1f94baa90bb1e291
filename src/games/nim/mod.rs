//! Nim: take an allowed number of stones from one heap.

mod heaps;
mod one_heap;

use super::last_move::{LAST, LastMove};
use super::subtraction::Subtraction;
use crate::game::{Definition, Example, Family, Key, Kind, Param, Problem, Spec, owned};
use crate::text::Take;

const STONES: Key<Vec<u64>> = Key::new("stones");
const TAKE: Key<Take> = Key::new("take");
const TOO_MANY_AMOUNTS: &str =
    "For every amount use take=any; for 1 to a large k, “can-i-win max=k total=N reuse=yes” has the same losses.";

pub fn kind() -> Kind {
    Kind {
        name: "nim".into(),
        title: "Nim".into(),
        summary: "Take stones from a heap in turn. The last stone wins.".into(),
        aliases: owned(&["canwinnim", "nimgame"]),
        params: vec![
            Param::heaps(STONES, "Stones", 60).or(&["n", "heaps", "piles"]),
            Param::amounts(TAKE, "May take", Take::of(1..=3), TOO_MANY_AMOUNTS),
            LastMove::param(),
        ],
        size_key: STONES.name.into(),
        rule: None,
        build: Box::new(build),
        examples: examples(),
        families: vec![
            Family::new("take 1 to k", (1..=20).map(|k| [TAKE.is(Take::of(1..=k))])),
            Family::new("take 1 or k", (2..=20).map(|k| [TAKE.is(Take::of([1, k]))])),
            Family::new("take 1, 2 or k", (3..=20).map(|k| [TAKE.is(Take::of([1, 2, k]))])),
        ],
        problem: Some(problem()),
    }
}

fn examples() -> Vec<Example> {
    let heap = |stones: u64| STONES.is(vec![stones]);
    vec![
        Example::new("Twenty stones", [heap(20)]),
        Example::new("Four stones", [heap(4)]),
        Example::new("What if we could take four?", [heap(20), TAKE.is(Take::of(1..=4))]),
        Example::new("Take 1, 3 or 4", [heap(30), TAKE.is(Take::of([1, 3, 4]))]),
        Example::new("The last stone loses", [heap(21), LAST.is(LastMove::Loses)]),
        Example::new("Take a square", [heap(40), TAKE.is(Take::Squares)]),
        Example::new("Three heaps: 3, 4 and 5", [STONES.is(vec![3, 4, 5]), TAKE.is(Take::Any)]),
        Example::new("Two heaps", [STONES.is(vec![12, 9])]),
        Example::new("2³¹ − 1 stones", [heap((1 << 31) - 1)]),
        Example::new("Five awkward amounts", [heap(10u64.pow(18)), TAKE.is(Take::of([7, 25, 31, 49, 56]))]),
    ]
}

fn problem() -> Problem {
    Problem {
        source: "LeetCode 292, Nim Game".into(),
        statement: "A heap of n stones lies between you and a friend. You go first, and each turn removes one, \
             two or three stones. Clearing the heap wins. Can you force a win?"
            .into(),
        range: "n from 1 to 2³¹ − 1".into(),
        examples: [1, 2, 4].map(|stones| vec![STONES.is(vec![stones])]).into(),
        subproblem: "wins(n): can the player who faces n stones force a win?".into(),
        base_case: "wins(0) is false: the other player has just taken the last stone.".into(),
        transition: "wins(n) is true if wins(n − 1), wins(n − 2) or wins(n − 3) is false. One such move is enough."
            .into(),
    }
}

fn build(spec: &Spec) -> Definition {
    let moves = Subtraction::new(spec.get(TAKE), spec.get(LAST) == LastMove::Loses, "heap");
    match spec.get(STONES)[..] {
        [stones] => one_heap::define(stones, moves),
        _ => heaps::define(spec, moves),
    }
}
