use super::{DivisorGame, Divisors};
use crate::game::{ResidueRule, Theorem};

const ODD_HANDS_OVER_EVEN: &str = "An odd number has only odd divisors, and odd minus odd is even: \
     whoever has an odd number must hand over an even one.";

pub fn of(game: DivisorGame) -> Option<Theorem> {
    let odd = ResidueRule::new(2, &[1]);
    let (rule, steps): (_, &[&str]) = match (game.divisors, game.misere) {
        (Divisors::Nontrivial, true) => return None,
        (Divisors::Nontrivial, false) => return Some(without_one()),
        (Divisors::Proper, false) => (
            odd,
            &[
                "1 has no move, so it loses.",
                ODD_HANDS_OVER_EVEN,
                "Whoever has an even number can subtract 1, and hand back an odd one.",
                "So one player keeps getting odd numbers, all the way down to 1.",
            ],
        ),
        (Divisors::Proper, true) => (
            odd.starting_at(4, &[2]),
            &[
                "1 has no move, so it wins. 2 must leave 1, so it loses, and 3 and 4 win by leaving 2.",
                ODD_HANDS_OVER_EVEN,
                "From 5 on, that even number is at least 4, since the divisor is at most a third.",
                "An even number from 6 on can subtract 1, and hand back an odd one from 5 on.",
            ],
        ),
        (Divisors::All, false) => (
            ResidueRule::new(1, &[]).starting_at(1, &[0]),
            &["0 has no move, so it loses.", "Every other number divides itself, so it can leave 0 at once."],
        ),
        (Divisors::All, true) => (
            odd,
            &[
                "0 has no move, so it wins.",
                ODD_HANDS_OVER_EVEN,
                "Whoever has an even number above 0 can subtract 1, and hand back an odd one.",
            ],
        ),
    };
    // With 2^k the largest power of 2 in n, the moves reach every smaller k, and never k itself.
    let grundy: fn(u64) -> u64 = match game.divisors {
        Divisors::All => |n| if n == 0 { 0 } else { u64::from(n.trailing_zeros()) + 1 },
        _ => |n| if n == 0 { 0 } else { n.trailing_zeros().into() },
    };
    Some(Theorem { rule, steps: steps.iter().map(|&step| step.into()).collect(), grundy: Some(grundy) })
}

/// The result is that of Codeforces 1537D. It says nothing of the Grundy values.
fn without_one() -> Theorem {
    let odd_powers_of_two = (1..64).step_by(2).map(|exponent| 1 << exponent).collect();
    let steps = crate::game::owned(&[
        "From an odd number, a move subtracts an odd divisor above 1. \
         That divisor also divides what is left, so what is left is even, and no power of 2.",
        "An even number that is no power of 2 has such a divisor, and subtracting it hands back an odd number.",
        "So the odd numbers lose, since they end at a prime, which has no move; and those even numbers win.",
        "From a power of 2, every move but halving leaves an even number that is no power of 2. \
         So only halving can win.",
        "2 has no move, so it loses. Then 4 wins, 8 loses, and so on by turns.",
    ]);
    Theorem { rule: ResidueRule::new(2, &[1]).except(odd_powers_of_two), steps, grundy: None }
}
