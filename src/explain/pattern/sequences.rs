//! Well-known sequences, made by their rules, to compare a game's losses with.

/// Fewer losses than this fit many sequences.
const FEWEST: usize = 4;

type Terms = Box<dyn Iterator<Item = u64>>;

fn by_formula(term: fn(u64) -> Option<u64>) -> Terms {
    Box::new((0..).map_while(term))
}

fn by_sum(first: u64, second: u64) -> Terms {
    Box::new(std::iter::successors(Some((first, second)), |&(a, b)| Some((b, a.checked_add(b)?))).map(|pair| pair.0))
}

fn known() -> Vec<(&'static str, Terms)> {
    vec![
        ("the Fibonacci numbers", by_sum(1, 2)),
        ("the powers of 2", by_formula(|k| 2u64.checked_pow(k as u32))),
        ("one less than the powers of 2", by_formula(|k| Some(2u64.checked_pow(k as u32)? - 1))),
        ("one more than the powers of 2", by_formula(|k| Some(2u64.checked_pow(k as u32)? + 1))),
        ("the powers of 3", by_formula(|k| 3u64.checked_pow(k as u32))),
        ("the powers of 4", by_formula(|k| 4u64.checked_pow(k as u32))),
        ("the squares", by_formula(|k| k.checked_pow(2))),
        ("one less than the squares", by_formula(|k| k.checked_mul(k + 2))),
        ("the cubes", by_formula(|k| k.checked_pow(3))),
        ("the triangular numbers", by_formula(|k| Some(k.checked_mul(k + 1)? / 2))),
        ("the Lucas numbers", by_sum(1, 3)),
        ("the factorials", by_formula(|k| (1..=k + 1).try_fold(1, u64::checked_mul))),
        ("the primes", Box::new(primal_sieve::Primes::all().map(|prime| prime as u64))),
    ]
}

/// The name of the sequence whose terms from `first` to `last` are these losses. Sequences start in many ways, so
/// 0 and 1 may differ, and the name then says so.
pub fn name_of(losses: &[u64], first: u64, last: u64) -> Option<String> {
    let (small, large) = losses.split_at(losses.partition_point(|&n| n < 2));
    if large.len() < FEWEST || first > 1 << 24 {
        return None;
    }
    known().into_iter().find_map(|(name, terms)| {
        let mut terms = terms.skip_while(|&term| term < first).take_while(|&term| term <= last).peekable();
        let own_small: Vec<u64> = std::iter::from_fn(|| terms.next_if(|&term| term < 2)).collect();
        let from = if own_small == small { "" } else { "from 2 on, " };
        terms.eq(large.iter().copied()).then(|| format!("{from}the losses are {name}"))
    })
}
