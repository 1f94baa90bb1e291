//! The starts of a rule file's games along one parameter or over two, and what is seen in them.

use super::pattern::{along, lead_pattern, on_grid};
use crate::error::{Cause, Fault, Result};
use crate::game::{Answer, Game, Outcome, Over, Range};
use crate::solve::survey::{Filter, Survey};
use crate::text::prose::{counted, grouped, signed_if_negative};
use crate::work::Job;
use web_time::Instant;

/// A rule may fail at a few odd values, such as 0. After so many failures it is taken to be broken.
const MOST_FAILURES: usize = 2_000;

/// An answer in few bytes, since there can be a million.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Start {
    pub outcome: Outcome,
    pub lead: Option<i64>,
    grundy: u32,
    moves_to_end: u32,
}

impl Start {
    fn of(answer: Answer) -> Self {
        let packed = |number: Option<u64>| number.and_then(|number| number.try_into().ok()).unwrap_or(u32::MAX);
        Self {
            outcome: answer.outcome,
            lead: answer.lead,
            grundy: packed(answer.grundy),
            moves_to_end: packed(answer.moves_to_end),
        }
    }

    pub fn grundy(self) -> Option<u32> {
        Some(self.grundy).filter(|&value| value != u32::MAX)
    }

    pub fn moves_to_end(self) -> Option<u32> {
        Some(self.moves_to_end).filter(|&value| value != u32::MAX)
    }
}

#[derive(Clone)]
pub struct Finding {
    pub sentence: String,
    /// "Seen up to 60".
    pub extent: String,
    pub period: Option<u128>,
}

#[derive(Clone)]
pub struct Starts {
    pub range: Range,
    /// In the range's order, as far as it has come. None where the rule failed.
    pub cells: Vec<Option<Start>>,
    pub largest_grundy: u32,
    pub longest: u32,
    pub has_draw: bool,
    /// In a game for points: the least and the greatest lead, taken with 0.
    pub leads: [i64; 2],
    /// Why the first game that failed did.
    pub fault: Option<Fault>,
    /// Once every game is solved.
    pub finding: Option<Finding>,
}

impl Starts {
    pub fn at(&self, place: usize) -> Option<Start> {
        self.cells.get(place).copied().flatten()
    }

    pub fn losses(&self) -> impl Iterator<Item = Vec<i128>> + '_ {
        (0..self.cells.len()).filter(|&place| self.is_lost(place)).map(|place| self.range.values_at(place))
    }

    fn is_lost(&self, place: usize) -> bool {
        self.at(place).is_some_and(|start| start.outcome == Outcome::Loss)
    }

    /// As a Python list.
    pub fn losses_as_list(&self) -> String {
        let written = self.losses().map(|values| match values[..] {
            [a, b] => format!("({a}, {b})"),
            _ => values[0].to_string(),
        });
        format!("[{}]", written.collect::<Vec<_>>().join(", "))
    }

    /// As a Python list.
    pub fn leads_as_list(&self) -> String {
        let written = self
            .cells
            .iter()
            .map(|start| start.and_then(|start| start.lead).map_or("None".into(), |lead| lead.to_string()));
        format!("[{}]", written.collect::<Vec<_>>().join(", "))
    }

    fn add(&mut self, start: Start) {
        self.largest_grundy = self.largest_grundy.max(start.grundy().unwrap_or_default());
        self.longest = self.longest.max(start.moves_to_end().unwrap_or_default());
        self.has_draw |= start.outcome == Outcome::Draw;
        let lead = start.lead.unwrap_or_default();
        self.leads = [self.leads[0].min(lead), self.leads[1].max(lead)];
        self.cells.push(Some(start));
    }
}

pub async fn survey(game: &Game, range: &Range, job: &Job, publish: &dyn Fn(Starts)) -> Result<Starts> {
    let mut starts = Starts {
        range: range.clone(),
        cells: Vec::new(),
        largest_grundy: 0,
        longest: 0,
        has_draw: false,
        leads: [0, 0],
        fault: None,
        finding: None,
    };
    let mut survey = Survey::new(game, range, Filter::default());
    let mut published = Instant::now();
    let mut failures = 0;
    loop {
        match survey.next(job).await {
            Ok(Some(answer)) => starts.add(Start::of(answer)),
            Ok(None) => break,
            Err(fault) if fault.cause == Cause::Cancelled => return Err(fault),
            Err(fault) => {
                failures += if fault.cause == Cause::BadInput { 1 } else { MOST_FAILURES };
                starts.cells.resize(survey.tried() as usize, None);
                starts.fault.get_or_insert(fault);
                if failures >= MOST_FAILURES {
                    break;
                }
            }
        }
        if published.elapsed().as_millis() > 120 {
            publish(starts.clone());
            published = Instant::now();
        }
    }
    if starts.fault.is_none() {
        starts.finding = Some(find(game, &starts, job).await?);
    }
    Ok(starts)
}

async fn find(game: &Game, starts: &Starts, job: &Job) -> Result<Finding> {
    let lost: Vec<bool> = (0..starts.cells.len()).map(|place| starts.is_lost(place)).collect();
    let count = || {
        format!(
            "Of these {}, the first player loses {}.",
            counted(lost.len() as u64, "game"),
            grouped(starts.losses().count() as u64)
        )
    };
    // A grid that is one cell wide is a line.
    let overs = starts.range.overs();
    let mut varied: Vec<&Over> = overs.iter().filter(|over| over.len() > 1).collect();
    if varied.is_empty() {
        varied.extend(overs.first());
    }
    let mut period = None;
    let leads: Option<Vec<i64>> = starts.cells.iter().map(|start| start.as_ref()?.lead).collect();
    let sentence = match varied[..] {
        [over] if let Some(leads) = &leads => {
            let (sentence, found) = lead_pattern::find(over, leads);
            period = found.map(|found| found as u128);
            sentence
        }
        [over] if let Ok(first) = u64::try_from(over.first) => {
            let pattern = along::of_losses(game, &over.key, first, &lost, job).await?;
            period = pattern.period;
            pattern.detail.headline
        }
        [across, up] => on_grid::find(&lost, across, up).unwrap_or_else(count),
        _ => count(),
    };
    let extent = match varied[..] {
        [over] if overs.len() > 1 => format!("Seen for {} {}", over.key, over.extent()),
        [over] => format!("Seen {}", over.extent()),
        _ => {
            let corner = |end: fn(&Over) -> i128| {
                varied.iter().map(|over| signed_if_negative(end(over))).collect::<Vec<_>>().join(" × ")
            };
            if varied.iter().all(|over| over.first == 0) {
                format!("Seen up to {}", corner(|over| over.last))
            } else {
                format!("Seen from {} to {}", corner(|over| over.first), corner(|over| over.last))
            }
        }
    };
    Ok(Finding { sentence, period, extent })
}
