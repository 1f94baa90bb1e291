//! A strategy that answers each move with its partner.

use super::Amounts;

/// Each amount has a partner that makes `round` with it, so the answering player keeps a remainder.
#[derive(Clone, Debug)]
pub struct Pairing {
    pub round: u64,
    pub amounts: Amounts,
    /// The loss nearest the end that it comes down to, as a rank. Whole rounds above that lose too.
    pub last_loss: u64,
}

impl Pairing {
    /// For amounts that lie evenly about their middle, and that may be played again and again.
    pub fn of(amounts: Amounts, last_loss: u64) -> Option<Self> {
        let round = amounts.iter().next()?.checked_add(amounts.largest()?)?;
        let is_even = matches!(amounts, Amounts::UpTo(_))
            || amounts.iter().zip(amounts.iter().rev()).all(|(low, high)| round - low == high);
        (is_even && amounts.len() > 1).then_some(Self { round, amounts, last_loss })
    }
}
