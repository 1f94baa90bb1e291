use super::Steps;
use crate::error::Result;
use crate::game::{Bound, Game, Move, MoveName, Position, Score};
use crate::solve::search::{Event, Options, Search};
use crate::solve::{Window, search};
use crate::work::Job;
use rustc_hash::FxHashMap;

/// Counts that grow exponentially stop here, so that their sums stay finite.
const MOST_COUNTED: f64 = 1e290;

/// One call of the search. Visits are numbered in the order in which they began.
#[derive(Clone, Debug)]
pub struct Visit {
    /// The move that led here, and so the position. The root's has no meaning but that.
    pub via: Move,
    /// The root has none.
    pub caller: Option<u32>,
    pub window: Window,
    pub depth: u32,
    pub first_step: u32,
    /// `u32::MAX` if the recording was cut first.
    pub last_step: u32,
    pub ending: Option<(Ending, Score)>,
    /// What that score says of the position.
    pub bound: Bound,
    /// The first visit of the same position: for a memo hit, the one that solved it.
    pub original: u32,
    /// Whether this position is worked out more than once, for want of a memo.
    pub repeated: bool,
    /// The best of the caller's earlier moves.
    pub callers_best: Option<Score>,
    /// For a memo hit: the calls that it would have made with no memo. Exact up to 2^53.
    pub spared: f64,
}

impl Visit {
    pub fn position(&self) -> &Position {
        &self.via.to
    }

    /// The caller's best, once it has read this call.
    pub fn callers_best_after(&self) -> Option<Score> {
        self.callers_best.max(self.ending.and_then(|(_, left)| self.via.worth(left).ok()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Hit,
    NoMove,
    /// With the XOR of its parts.
    Joined,
    Solved {
        skipped: u64,
    },
}

/// What happens at a step, and to which visit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SearchStep {
    Begin(u32),
    End(u32),
    /// Its caller reads this visit's answer.
    Read(u32),
}

pub struct SearchTrace {
    pub options: Options,
    pub visits: Vec<Visit>,
    pub steps: Vec<SearchStep>,
    /// The visits that went into the memo, in that order.
    stored: Vec<u32>,
    hit_steps: Vec<u32>,
    cut: bool,
    /// Whether it was cut at a position whose call was still open.
    pub comes_round: bool,
}

impl SearchTrace {
    pub async fn record(game: &Game, options: Options, limit: u64, job: &Job) -> Result<Self> {
        let mut trace = Self {
            options,
            visits: Vec::new(),
            steps: Vec::new(),
            stored: Vec::new(),
            hit_steps: Vec::new(),
            cut: false,
            comes_round: false,
        };
        let mut recorder = Recorder::default();
        let limit = limit / game.offers.effort;
        let watched = search::watch(game, options, job, |event| {
            recorder.note(&mut trace, event);
            // Stepping is about returns too, so a search that only ever descends is cut sooner.
            (trace.steps.len() as u64) < limit && (recorder.open.len() as u64) < limit / 3
        })
        .await?;
        trace.cut = !watched.is_finished;
        trace.comes_round = watched.came_round;
        Ok(trace)
    }

    pub fn visit(&self, index: u32) -> &Visit {
        &self.visits[index as usize]
    }

    /// The call whose code runs at `step`.
    pub fn current_at(&self, step: usize) -> u32 {
        match self.steps[step] {
            SearchStep::Begin(visit) | SearchStep::End(visit) => visit,
            SearchStep::Read(visit) => self.visit(visit).caller.unwrap_or(visit),
        }
    }

    /// The open calls at `step`, the innermost first.
    pub fn stack_at(&self, step: usize) -> impl Iterator<Item = u32> + '_ {
        self.callers_from(self.current_at(step))
    }

    /// A visit, its caller, and so on up to the root.
    pub fn callers_from(&self, visit: u32) -> impl Iterator<Item = u32> + '_ {
        std::iter::successors(Some(visit), |&visit| self.visit(visit).caller)
    }

    /// The best move that a call has read by `step`, while it is open.
    pub fn best_at(&self, call: u32, step: usize) -> Option<Score> {
        let inner = self.stack_at(step).map(|inner| self.visit(inner)).find(|inner| inner.caller == Some(call));
        match (inner, self.steps[step]) {
            (Some(inner), _) => inner.callers_best,
            (None, SearchStep::Read(child)) => self.visit(child).callers_best_after(),
            _ => None,
        }
    }

    /// The call that the same caller made just before.
    pub fn previous_sibling(&self, visit: u32) -> Option<u32> {
        self.read_before(self.visit(visit).first_step)
    }

    /// The last call that a finished visit made.
    pub fn last_child(&self, visit: u32) -> Option<u32> {
        self.read_before(self.visit(visit).last_step)
    }

    fn read_before(&self, step: u32) -> Option<u32> {
        match self.steps.get(step.checked_sub(1)? as usize)? {
            SearchStep::Read(visit) => Some(*visit),
            _ => None,
        }
    }

    /// The memo hit that ends, or is read, at `step`.
    pub fn hit_at(&self, step: usize) -> Option<u32> {
        let (SearchStep::End(visit) | SearchStep::Read(visit)) = self.steps[step] else { return None };
        matches!(self.visit(visit).ending, Some((Ending::Hit, _))).then_some(visit)
    }

    /// The visits whose answers the memo holds after `step`, the oldest first.
    pub fn memo_at(&self, step: usize) -> &[u32] {
        &self.stored[..self.stored.partition_point(|&visit| self.visit(visit).last_step as usize <= step)]
    }

    pub fn hits(&self) -> usize {
        self.hit_steps.len()
    }
}

#[derive(Default)]
struct Recorder {
    open: Vec<u32>,
    just_ended: u32,
    first_visits: FxHashMap<Position, u32>,
    /// For each visit, the calls below it so far, had there been no memo.
    below: Vec<f64>,
    /// For each visit, whether one of its calls has found only a bound.
    has_read_a_bound: Vec<bool>,
}

impl Recorder {
    fn best_of(&self, trace: &SearchTrace, caller: u32) -> Option<Score> {
        Some(trace.visit(self.just_ended)).filter(|previous| previous.caller == Some(caller))?.callers_best_after()
    }

    fn note(&mut self, trace: &mut SearchTrace, event: Event<'_>) {
        let step = trace.steps.len() as u32;
        let ending = match event {
            Event::Call { position, via, window } => {
                let index = trace.visits.len() as u32;
                trace.visits.push(Visit {
                    via: via.cloned().unwrap_or_else(|| Move::new(MoveName::of(0), position.clone())),
                    caller: self.open.last().copied(),
                    window,
                    bound: Bound::Exact,
                    depth: self.open.len() as u32,
                    first_step: step,
                    last_step: u32::MAX,
                    ending: None,
                    original: *self.first_visits.entry(position.clone()).or_insert(index),
                    repeated: false,
                    spared: 0.0,
                    callers_best: self.open.last().and_then(|&caller| self.best_of(trace, caller)),
                });
                self.open.push(index);
                self.below.push(0.0);
                self.has_read_a_bound.push(false);
                return trace.steps.push(SearchStep::Begin(index));
            }
            Event::Read => return trace.steps.push(SearchStep::Read(self.just_ended)),
            Event::Hit(score) => (Ending::Hit, score),
            Event::Ended(score) => (Ending::NoMove, score),
            Event::Joined(score) => (Ending::Joined, score),
            Event::Solved { score, skipped, .. } => (Ending::Solved { skipped }, score),
        };
        let index = self.open.pop().expect("a call ends only after it began");
        let visit = &mut trace.visits[index as usize];
        visit.last_step = step;
        visit.ending = Some(ending);
        if let Event::Solved { bound, skipped, .. } = event {
            // A call that has seen everything is exact, whatever its window. Only a memo does not know that.
            let has_seen_all = !trace.options.memo && skipped == 0 && !self.has_read_a_bound[index as usize];
            visit.bound = if has_seen_all { Bound::Exact } else { bound };
        }
        let (original, is_exact) = (visit.original, visit.bound == Bound::Exact);
        if ending.0 == Ending::Hit {
            visit.spared = self.below[original as usize];
            self.below[index as usize] = visit.spared;
        }
        if let Some(&caller) = self.open.last() {
            self.has_read_a_bound[caller as usize] |= !is_exact;
            self.below[caller as usize] =
                (self.below[caller as usize] + 1.0 + self.below[index as usize]).min(MOST_COUNTED);
        }
        if ending.0 == Ending::Hit {
            trace.hit_steps.push(step);
        }
        if let Ending::Solved { .. } = ending.0 {
            if original != index {
                for visit in [original, index] {
                    trace.visits[visit as usize].repeated = true;
                }
            }
            if trace.options.memo && is_exact {
                trace.stored.push(index);
                // Earlier visits found only bounds.
                if original != index {
                    self.first_visits.insert(trace.visit(index).position().clone(), index);
                }
            }
        }
        self.just_ended = index;
        trace.steps.push(SearchStep::End(index));
    }
}

impl Steps for SearchTrace {
    fn len(&self) -> usize {
        self.steps.len()
    }

    fn is_cut(&self) -> bool {
        self.cut
    }

    fn position_at(&self, step: usize) -> Position {
        self.visit(self.current_at(step)).position().clone()
    }

    fn reads_at(&self, step: usize) -> Box<dyn Iterator<Item = (Move, Score)> + '_> {
        let latest = match self.steps[step] {
            SearchStep::Begin(_) => None,
            SearchStep::Read(child) => Some(child),
            SearchStep::End(call) => self.last_child(call),
        };
        let children = std::iter::successors(latest, |&child| self.previous_sibling(child));
        Box::new(children.filter_map(|child| Some((self.visit(child).via.clone(), self.visit(child).ending?.1))))
    }

    fn over(&self, step: usize) -> usize {
        match self.steps.get(step + 1) {
            Some(SearchStep::Begin(callee)) => (self.visit(*callee).last_step as usize).saturating_add(1),
            _ => step + 1,
        }
    }

    fn out(&self, step: usize) -> usize {
        (self.visit(self.current_at(step)).last_step as usize).saturating_add(1)
    }

    fn next_hit(&self, step: usize) -> Option<usize> {
        self.hit_steps.get(self.hit_steps.partition_point(|&hit| hit as usize <= step)).map(|&hit| hit as usize)
    }
}

pub struct MemoList {
    /// In the order in which they were made.
    pub entries: Vec<(Position, Score)>,
    pub is_cut: bool,
}

/// The memo after at most `limit` events.
pub async fn memo_entries(game: &Game, options: Options, limit: u64, job: &Job) -> Result<MemoList> {
    let mut entries = Vec::new();
    let mut events = 0;
    let outcome = Search::of(game, Options { memo: true, ..options }, job)
        .run(&game.start, |event| {
            if let Event::Solved { position, score, bound: Bound::Exact, .. } = event {
                entries.push((position.clone(), score));
            }
            events += game.offers.effort;
            events < limit && entries.len() < 1 << 21
        })
        .await?;
    Ok(MemoList { entries, is_cut: outcome.is_none() })
}
