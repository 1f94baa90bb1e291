//! Binary search over numbers, with no list to hold them.

/// The least index in `low..high` at which `holds` is true, or `high`. Once true, it must stay true.
pub fn first_where(mut low: u64, mut high: u64, holds: impl Fn(u64) -> bool) -> u64 {
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    low
}
