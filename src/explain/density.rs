//! Many heaps in few spots: how often each Grundy value comes up, or where the period has its exceptions.

use crate::error::Result;
use crate::game::{Cycle, HeapValues};
use crate::work::Job;
use std::ops::RangeInclusive;

const COLUMNS: u64 = 150;
const MOST_ROWS: u64 = 340;
const MOST_LAP_ROWS: u64 = 90;

/// The Grundy values of a stretch of heaps.
pub struct Density {
    pub columns: Vec<Column>,
    pub largest: u64,
    /// How many values share a row.
    pub values_a_row: u64,
}

pub struct Column {
    pub heaps: RangeInclusive<u64>,
    /// For each row, the share of the column's heaps whose values are in it.
    pub shares: Vec<f32>,
    pub has_loss: bool,
    /// The rows that hold the value of a rare heap.
    pub rare: Vec<usize>,
}

/// How often each value comes up. Whole periods are counted at once.
fn histogram(values: &HeapValues, heaps: &RangeInclusive<u64>, of_a_period: &[f64]) -> Vec<f64> {
    let (first, mut last) = (*heaps.start(), *heaps.end());
    let mut counts = Vec::new();
    if let Some(Cycle { start, period }) = values.cycle {
        let laps = last.saturating_sub(first.max(start)) / period;
        counts = of_a_period.iter().map(|count| count * laps as f64).collect();
        last -= laps * period;
    }
    for value in (first..=last).map_while(|heap| values.at(heap)).map(|value| value as usize) {
        counts.resize(counts.len().max(value + 1), 0.0);
        counts[value] += 1.0;
    }
    counts
}

impl Density {
    /// As far as the heaps' values are known.
    pub async fn of(values: &HeapValues, [first, last]: [u64; 2], job: &Job) -> Result<Self> {
        let of_a_period = values
            .cycle
            .map(|Cycle { start, period }| histogram(values, &(start..=start + period - 1), &[]))
            .unwrap_or_default();
        let width = ((last - first) / COLUMNS).saturating_add(1);
        let mut histograms = Vec::new();
        for from in std::iter::successors(Some(first), |from| from.checked_add(width))
            .take_while(|&from| from <= last.min(values.known_to()))
        {
            job.tick().await?;
            let heaps = from..=from.saturating_add(width - 1).min(last).min(values.known_to());
            histograms.push((histogram(values, &heaps, &of_a_period), heaps));
        }
        let largest = histograms
            .iter()
            .filter_map(|(counts, _)| counts.iter().rposition(|&count| count > 0.0))
            .max()
            .unwrap_or_default() as u64;
        let values_a_row = largest / MOST_ROWS + 1;
        let rare = values.rare.as_deref().filter(|_| values.cycle.is_none()).unwrap_or_default();
        let column = |(counts, heaps): (Vec<f64>, RangeInclusive<u64>)| {
            let total: f64 = counts.iter().sum();
            let inside = rare[rare.partition_point(|heap| heap < heaps.start())..]
                .iter()
                .take_while(|&heap| heap <= heaps.end());
            let mut rare: Vec<usize> =
                inside.filter_map(|&heap| values.at(heap)).map(|value| (value / values_a_row) as usize).collect();
            rare.sort_unstable();
            rare.dedup();
            let shares =
                counts.chunks(values_a_row as usize).map(|row| (row.iter().sum::<f64>() / total) as f32).collect();
            Column { heaps, shares, has_loss: counts.first().is_some_and(|&count| count > 0.0), rare }
        };
        Ok(Self { columns: histograms.into_iter().map(column).collect(), largest, values_a_row })
    }
}

/// The heaps before a period starts, in rows of that period.
pub struct Exceptions {
    pub count: u64,
    /// How many periods share a row.
    pub laps_a_row: u64,
    /// Row by row, the share of the heaps in each spot that are exceptions. The last row has none.
    pub shares: Vec<Vec<f32>>,
}

impl Exceptions {
    pub async fn of(values: &HeapValues, Cycle { start, period }: Cycle, job: &Job) -> Result<Self> {
        let laps = start.div_ceil(period);
        let (laps_a_row, columns) = (laps / MOST_LAP_ROWS + 1, period.min(COLUMNS));
        let mut shares = vec![vec![0.0; columns as usize]; laps.div_ceil(laps_a_row) as usize + 1];
        let mut count = 0;
        let weight = columns as f32 / (period * laps_a_row) as f32;
        let note = |heaps: std::ops::Range<u64>| {
            for heap in heaps.filter(|&heap| values.is_exception(heap)) {
                shares[(heap / period / laps_a_row) as usize][(heap % period * columns / period) as usize] += weight;
                count += 1;
            }
        };
        job.in_stretches("Finding the exceptions", 0..=start, 1 << 16, note).await?;
        Ok(Self { count, laps_a_row, shares })
    }
}
