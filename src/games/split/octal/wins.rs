//! The moves of one heap, by the Grundy values that they lead to. With a period, a few stand for 10^18.

use crate::game::{Cuts, HeapValues, MoveName};
use crate::text::Code;

fn name(cuts: &Cuts, first: u64) -> MoveName {
    MoveName { part: 0, number: cuts.amount, piece: first }
}

fn value_after(values: &HeapValues, cuts: &Cuts, first: u64) -> Option<u64> {
    Some(values.at(first)? ^ values.at(cuts.left - first)?)
}

/// How many of the splits must be tried: the others repeat the last period of those.
fn distinct_splits(values: &HeapValues, cuts: &Cuts) -> u64 {
    values.cycle.map_or(cuts.splits, |cycle| cuts.splits.min(cycle.start + cycle.period))
}

pub fn cuts_to(code: &Code, values: &HeapValues, heap: u64, wanted: u64, most: usize) -> Vec<MoveName> {
    let mut found = Vec::new();
    for cuts in Cuts::all(code, heap) {
        let leads_there = |first: &u64| value_after(values, &cuts, *first) == Some(wanted);
        let tried = distinct_splits(values, &cuts);
        let mut firsts: Vec<u64> = (1..=tried).filter(leads_there).take(most - found.len()).collect();
        if let Some(cycle) = values.cycle {
            let mut earlier = firsts.partition_point(|&first| first + cycle.period <= tried);
            while found.len() + firsts.len() < most
                && let Some(next) =
                    firsts.get(earlier).map(|first| first + cycle.period).filter(|&next| next <= cuts.splits)
            {
                firsts.push(next);
                earlier += 1;
            }
        }
        firsts.extend(cuts.whole().filter(leads_there));
        found.extend(firsts.into_iter().map(|first| name(&cuts, first)));
        found.truncate(most);
    }
    found
}

pub fn first_cuts(code: &Code, values: &HeapValues, heap: u64) -> Vec<MoveName> {
    let mut is_seen = vec![false; 1 << u16::BITS];
    let mut found = Vec::new();
    for cuts in Cuts::all(code, heap) {
        for first in (1..=distinct_splits(values, &cuts)).chain(cuts.whole()) {
            if value_after(values, &cuts, first)
                .is_some_and(|value| !std::mem::replace(&mut is_seen[value as usize], true))
            {
                found.push(name(&cuts, first));
            }
        }
    }
    found
}
