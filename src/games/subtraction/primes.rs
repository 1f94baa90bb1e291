//! Moves of a prime amount.

use crate::error::{Result, past_limit};
use crate::solve::table::FILLING;
use crate::store::Bits;
use crate::text::prose::grouped;
use crate::work::{Job, memory};
use std::sync::{Arc, PoisonError, RwLock};

pub const LIMIT: u64 = 250_000_000;

/// The primes up to `last`, and perhaps more. All games share one growing list.
pub async fn at_least_up_to(last: u64, job: &Job) -> Result<Arc<[u64]>> {
    static KNOWN: RwLock<Option<(u64, Arc<[u64]>)>> = RwLock::new(None);
    if last > LIMIT {
        return Err(past_limit!("The list of primes is limited to {}.", grouped(LIMIT)));
    }
    if let Some((_, primes)) =
        KNOWN.read().unwrap_or_else(PoisonError::into_inner).as_ref().filter(|(reach, _)| *reach >= last)
    {
        return Ok(primes.clone());
    }
    let reach = (last + last / 4).clamp(1 << 12, LIMIT);
    let found = primal_sieve::Primes::all().map(|prime| prime as u64).take_while(|&prime| prime <= reach);
    // The list is held twice while it is made.
    memory::reserve(last * 3 / 2, "The list of primes")?;
    let mut primes = Vec::new();
    for prime in found {
        if primes.len().is_multiple_of(1 << 14) {
            job.checkpoint("Listing the primes", prime, reach).await?;
        }
        primes.push(prime);
    }
    let primes: Arc<[u64]> = primes.into();
    *KNOWN.write().unwrap_or_else(PoisonError::into_inner) = Some((reach, primes.clone()));
    Ok(primes)
}

/// Losses are dense here, but nearly all are odd, and every prime but 2 changes the parity. So an
/// odd heap need only be compared with the few even losses, and an even heap soon finds an odd one.
pub async fn losses(misere: bool, known: &Bits, last: u64, job: &Job) -> Result<Bits> {
    let primes = at_least_up_to(last, job).await?;
    let primes = &primes[..primes.partition_point(|&prime| prime <= last)];
    let mut is_prime = Bits::blank_words(last + 1)?;
    for some in primes.chunks(1 << 18) {
        job.tick().await?;
        some.iter().for_each(|&prime| Bits::set(&mut is_prime, prime));
    }
    let mut words = known.words_grown_to(last + 1)?;
    let mut even_losses: Vec<u64> = Vec::new();
    let recall = |stretch: std::ops::Range<u64>| {
        even_losses.extend(stretch.step_by(2).filter(|&n| n < known.len() && known.get(n)))
    };
    job.in_stretches(FILLING, 0..=known.len(), 1 << 20, recall).await?;
    let fill = |stretch: std::ops::Range<u64>| {
        for n in stretch {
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
    };
    job.in_stretches(FILLING, known.len()..=last, 1 << 16, fill).await?;
    Ok(Bits::new(words, last + 1))
}
