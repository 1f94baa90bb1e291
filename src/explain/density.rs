//! Many values in few spots: how often each comes up, or where the period has its exceptions.

use crate::error::Result;
use crate::game::{Cycle, HeapValues};
use crate::work::Job;
use std::collections::BTreeSet;
use std::ops::RangeInclusive;

const COLUMNS: u64 = 150;
const MOST_ROWS: u64 = 340;
const MOST_LAP_ROWS: u64 = 90;

/// The numbers along a stretch of places.
pub struct Density {
    pub columns: Vec<Column>,
    /// The least and the greatest.
    pub extent: [i64; 2],
    /// How many numbers share a row.
    pub numbers_a_row: u64,
}

pub struct Column {
    pub places: RangeInclusive<u64>,
    /// For each row, the share of the column's places whose numbers are in it.
    pub shares: Vec<f32>,
    /// The rows that hold a loss, and those that hold the value of a rare heap.
    pub losses: Vec<usize>,
    pub rare: Vec<usize>,
}

fn columns_of([first, last]: [u64; 2]) -> impl Iterator<Item = RangeInclusive<u64>> {
    let width = (last.saturating_sub(first) / COLUMNS).saturating_add(1);
    let firsts = std::iter::successors(Some(first), move |from| from.checked_add(width));
    firsts.take_while(move |&from| from <= last).map(move |from| from..=from.saturating_add(width - 1).min(last))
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
    /// `numbered` gives a place's number, which lies within `extent`, and whether it is a loss.
    pub async fn of_each(
        numbered: impl Fn(u64) -> Option<(i64, bool)>,
        extent: [i64; 2],
        stretch: [u64; 2],
        job: &Job,
    ) -> Result<Self> {
        let numbers_a_row = extent[1].abs_diff(extent[0]) / MOST_ROWS + 1;
        let row_of = |number: i64| (number.abs_diff(extent[0]) / numbers_a_row) as usize;
        let mut columns = Vec::new();
        for places in columns_of(stretch) {
            job.tick().await?;
            let weight = 1.0 / (places.end() - places.start() + 1) as f32;
            let mut shares = vec![0.0; row_of(extent[1]) + 1];
            let mut losses = BTreeSet::new();
            for (number, is_loss) in places.clone().filter_map(&numbered) {
                shares[row_of(number)] += weight;
                losses.extend(is_loss.then(|| row_of(number)));
            }
            columns.push(Column { places, shares, losses: losses.into_iter().collect(), rare: Vec::new() });
        }
        Ok(Self { columns, extent, numbers_a_row })
    }

    /// As far as the heaps' values are known.
    pub async fn of_heaps(values: &HeapValues, [first, last]: [u64; 2], job: &Job) -> Result<Self> {
        let of_a_period = values
            .cycle
            .map(|Cycle { start, period }| histogram(values, &(start..=start + period - 1), &[]))
            .unwrap_or_default();
        let mut histograms = Vec::new();
        for heaps in columns_of([first, last.min(values.known_to())]) {
            job.tick().await?;
            histograms.push((histogram(values, &heaps, &of_a_period), heaps));
        }
        let largest = histograms
            .iter()
            .filter_map(|(counts, _)| counts.iter().rposition(|&count| count > 0.0))
            .max()
            .unwrap_or_default() as u64;
        let values_a_row = largest / MOST_ROWS + 1;
        let rare = if values.cycle.is_none() { values.rare.as_deref().unwrap_or_default() } else { &[] };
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
            let losses = if counts.first().is_some_and(|&count| count > 0.0) { vec![0] } else { Vec::new() };
            Column { places: heaps, shares, losses, rare }
        };
        Ok(Self {
            columns: histograms.into_iter().map(column).collect(),
            extent: [0, largest as i64],
            numbers_a_row: values_a_row,
        })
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
