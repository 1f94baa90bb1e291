//! Nim in which a prime number of stones is taken.

use crate::error::Result;
use crate::solve::table::FILLING;
use crate::store::Bits;
use crate::work::{Job, memory};
use std::sync::{Arc, PoisonError, RwLock};

pub const LIMIT: u64 = 250_000_000;

/// The primes up to `last` or the limit, and perhaps more. All games share one growing list.
pub fn at_least_up_to(last: u64, job: &Job) -> Result<Arc<[u64]>> {
    static KNOWN: RwLock<Option<(u64, Arc<[u64]>)>> = RwLock::new(None);
    let last = last.min(LIMIT);
    if let Some((_, primes)) =
        KNOWN.read().unwrap_or_else(PoisonError::into_inner).as_ref().filter(|(reach, _)| *reach >= last)
    {
        return Ok(primes.clone());
    }
    let reach = (last + last / 4).clamp(1 << 12, LIMIT);
    let found = primal_sieve::Primes::all().map(|prime| prime as u64).take_while(|&prime| prime <= reach);
    let primes: Arc<[u64]> = found.map(|prime| job.check().map(|()| prime)).collect::<Result<_>>()?;
    *KNOWN.write().unwrap_or_else(PoisonError::into_inner) = Some((reach, primes.clone()));
    Ok(primes)
}

/// Losses are dense here, but nearly all are odd, and every prime but 2 changes the parity. So an
/// odd heap need only be compared with the few even losses, and an even heap soon finds an odd one.
pub fn losses(misere: bool, last: u64, job: &Job) -> Result<Bits> {
    // The list is held twice while it is made.
    memory::reserve(last * 3 / 2, "The list of primes")?;
    let primes = at_least_up_to(last, job)?;
    let primes = &primes[..primes.partition_point(|&prime| prime <= last)];
    let mut is_prime = Bits::blank_words(last + 1)?;
    primes.iter().for_each(|&prime| Bits::set(&mut is_prime, prime));
    let mut words = Bits::blank_words(last + 1)?;
    let mut even_losses: Vec<u64> = Vec::new();
    for n in 0..=last {
        if n % (1 << 16) == 0 {
            job.report(FILLING, n, last)?;
        }
        let wins = match n {
            0 | 1 => misere,
            _ if n % 2 == 1 => {
                Bits::is_set(&words, n - 2) || even_losses.iter().any(|&loss| Bits::is_set(&is_prime, n - loss))
            }
            _ => primes.iter().take_while(|&&prime| prime <= n).any(|&prime| Bits::is_set(&words, n - prime)),
        };
        if !wins {
            Bits::set(&mut words, n);
            even_losses.extend(Some(n).filter(|n| n % 2 == 0));
        }
    }
    Ok(Bits::new(words, last + 1))
}
