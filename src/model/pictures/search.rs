//! The solvers' recordings, and the trees that are made of them. Their scores leave here only through the veil.

use super::needs::Needs;
use crate::error::Result;
use crate::explain::cost::{self, Run};
use crate::explain::trace::{
    self, BackwardTrace, PREVIEW_STEPS, Rounds, STEP_LIMIT, SearchTrace, Steps, TableTrace, WayToHit,
};
use crate::game::drawn::Tree;
use crate::game::drawn::tree::LEAVES;
use crate::game::{Bound, Game, Position};
use crate::model::choices::Choice;
use crate::model::choices::action::{Action, Step};
use crate::model::choices::picture::{Picture, Stepper};
use crate::model::diagram::icicle::{Band, Shares};
use crate::model::diagram::{self, Diagram, Node};
use crate::model::results::Harmless;
use crate::model::scene::Scene;
use crate::model::scene::secrets::{Seen, Side};
use crate::solve::Window;
use crate::solve::pruning::Pruning;
use crate::solve::search::Options;
use crate::text::prose::shortened;
use crate::work::Job;

/// Where the count of a search stops.
pub(super) const MOVES_COUNTED: u64 = 20_000_000;

#[derive(Clone, Copy)]
pub struct Counts {
    pub with_memo: Run,
    pub without: Run,
    /// Where the search took parts one by one: every combination of them that play can reach.
    pub combinations: Option<Run>,
    /// With alpha-beta on: the same search without it.
    pub uncut: Option<Run>,
}

impl Harmless for Counts {}
impl Harmless for Diagram {}

/// A node at the stepper's step, or else at the end.
pub fn seen_at(scene: &Scene, node: &Node, step: Option<u32>) -> Seen {
    let seen = match (node.score, step) {
        _ if node.cut_at.is_some() => Seen::Unknown,
        _ if scene.stepper() == Some(Stepper::Backward) => scene.seen_so_far(&node.position),
        (_, Some(step)) if step < node.steps[1] => Seen::Unknown,
        (None, _) => scene.seen_in_full(&node.position),
        (Some(score), _) => scene.seen_within(&node.position, score, node.bound),
    };
    seen.with_side(scene.side_after(node.depth))
}

/// Where a call of the search stands.
pub struct Standing {
    /// What is sure of its value so far.
    pub seen: Seen,
    /// With alpha-beta: the two ends, as they are written.
    pub window: Option<[String; 2]>,
}

/// None until the search gets there.
pub fn standing(scene: &Scene, node: &Node) -> Option<Standing> {
    let is_a_call = scene.choices.picture == Picture::Search && !node.is_ghost() && node.cut_at.is_none();
    let trace = scene.computed.get::<SearchTrace>().filter(|_| is_a_call && !scene.conceals())?;
    let (step, side) = (scene.step().unwrap_or(trace.len() - 1), scene.side_after(node.depth));
    let call = trace.visits.get(node.key as usize).filter(|call| call.first_step as usize <= step)?;
    let (best, seen) = match call.ending.filter(|_| call.last_step as usize <= step) {
        Some((_, score)) => (Some(score), scene.seen_within(&node.position, score, call.bound)),
        None => {
            let best = trace.best_at(node.key, step);
            // At or below alpha, it may have come back as a bound itself.
            let sure = best.filter(|best| !trace.options.alpha_beta || Some(best.0) > call.window.alpha);
            (best, sure.map_or(Seen::Unknown, |best| scene.seen_within(&node.position, best, Bound::AtLeast)))
        }
    };
    let raised = call.window.raised(best);
    let window = trace.options.alpha_beta.then(|| side.unwrap_or(Side::Max).ends_of(raised));
    Some(Standing { seen: seen.with_side(side), window })
}

/// How many leaves alpha-beta sees: in the tree's own order, with the best children first, and with the worst.
pub struct LeavesSeen(pub [u64; 3]);

impl Harmless for LeavesSeen {}

async fn count_leaves(game: &Game, tree: &Tree, job: &Job) -> Result<LeavesSeen> {
    let mut counts = [0; 3];
    for (count, leaves) in counts.iter_mut().zip([tree.written(0), tree.sorted(true), tree.sorted(false)]) {
        let pruning = Pruning::of(&game.with(&[LEAVES.is(leaves.into())])?, job).await?;
        *count = pruning.unwrap_or_default().leaves_seen;
    }
    Ok(LeavesSeen(counts))
}

pub fn seen_in(scene: &Scene, band: &Band) -> Seen {
    let found = band.score.map(|score| scene.seen_within(&band.position, score, band.bound));
    found.unwrap_or_else(|| scene.seen(&band.position)).with_side(scene.side_after(band.depth))
}

/// How many of some bands are seen to lose, and to win.
pub fn decided(scene: &Scene, shares: Shares) -> [u32; 2] {
    if scene.conceals() { [0, 0] } else { [shares.losses, shares.wins] }
}

/// How many calls the memo answered, in a search that has one.
pub fn hits(scene: &Scene) -> Option<usize> {
    scene.computed.get::<SearchTrace>().filter(|trace| trace.options.memo).map(SearchTrace::hits)
}

/// The node that solved a hit's position, or the folded one that holds it.
pub fn holder_of<'a>(scene: &Scene, diagram: &'a Diagram, original: u32) -> Option<&'a Node> {
    let trace = if scene.stepper().is_none() { scene.computed.get::<SearchTrace>() } else { None };
    let callers = trace.into_iter().flat_map(|trace| trace.callers_from(original));
    [original].into_iter().chain(callers).take(1_000).find_map(|key| diagram.node_with_key(key))
}

pub fn has_no_hit(scene: &Scene) -> bool {
    scene.computed.get::<Option<WayToHit>>().is_some()
}

/// Why there is no memo hit to go to, and what a button can offer instead.
pub fn missing_hit(scene: &Scene) -> Option<(&'static str, Option<(String, Action)>)> {
    let trace = scene.computed.get::<SearchTrace>()?;
    if let Some(first) = trace.next_hit(0) {
        return Some(("There is no later memo hit.", Some(("Go to the first".into(), Action::Step(Step::To(first))))));
    }
    let offer = scene.computed.get::<Option<WayToHit>>().and_then(Option::as_ref).map(|way| match way {
        WayToHit::MemoOn => ("Switch the memo on".into(), Action::Choose(Choice::Memo(true))),
        WayToHit::EarlyExitOff => ("Switch early exit off".into(), Action::Choose(Choice::EarlyExit(false))),
        WayToHit::Game(game) => match game.spec.settings_label().as_str() {
            "" => ("Try the rule's own start".into(), Action::Open(game.clone())),
            settings => (format!("Try {}", shortened(settings, 40)), Action::Open(game.clone())),
        },
    });
    Some((trace.why_no_hit(), offer))
}

/// The search as it stands at the stepper's step.
pub struct Search<'a> {
    scene: &'a Scene,
    trace: &'a SearchTrace,
    step: usize,
}

impl<'a> Search<'a> {
    pub fn stepped(scene: &'a Scene) -> Option<Self> {
        scene.stepped::<SearchTrace>().map(|(trace, step)| Self { scene, trace, step })
    }

    /// The key of the running call's node.
    pub fn current(&self) -> u32 {
        self.trace.current_at(self.step)
    }

    /// That of the memo hit of this step.
    pub fn hit(&self) -> Option<u32> {
        self.trace.hit_at(self.step)
    }

    pub fn depth(&self) -> usize {
        self.trace.visit(self.current()).depth as usize + 1
    }

    /// The open calls, the innermost first. With alpha-beta, each has its window.
    pub fn stack(&self) -> impl Iterator<Item = (&Position, Option<Side>, Option<Window>)> {
        self.trace.stack_at(self.step).map(|call| self.trace.visit(call)).map(|call| {
            (call.position(), self.scene.side_after(call.depth), self.trace.options.alpha_beta.then_some(call.window))
        })
    }

    pub fn memo_length(&self) -> usize {
        self.trace.memo_at(self.step).len()
    }

    /// The oldest comes first.
    pub fn memo_entry(&self, index: usize) -> (Position, Seen) {
        let call = self.trace.visit(self.trace.memo_at(self.step)[index]);
        let seen = call.ending.map_or(Seen::Unknown, |(_, score)| self.scene.seen_as(call.position(), score));
        (call.position().clone(), seen)
    }

    /// The index of the entry that answers this step.
    pub fn entry_hit(&self) -> Option<usize> {
        let solved_at = self.trace.visit(self.trace.visit(self.hit()?).original).last_step;
        Some(self.trace.memo_at(solved_at as usize).len() - 1)
    }
}

pub(super) fn ask_for_recordings(needs: &mut Needs<'_>) {
    let scene = &*needs.scene;
    let (options, is_hidden) = (scene.search_options(), scene.conceals());
    let is_drawn = matches!(scene.choices.picture, Picture::Search | Picture::Graph);
    match scene.stepper().or(is_drawn.then_some(Stepper::Search)) {
        _ if scene.refusal().is_some() || scene.is_veiled() => {}
        Some(Stepper::Table) => needs.essential().ask(options.early_exit, async |early_exit, planner, job, publish| {
            with_preview(async |limit| TableTrace::record(planner, early_exit, limit, job).await, publish).await
        }),
        Some(Stepper::Backward) => needs.essential().ask(!is_hidden, async |early_exit, planner, job, _| {
            BackwardTrace::record(&planner.game, early_exit, job).await
        }),
        Some(Stepper::Rounds) => {
            let by_height = is_hidden || scene.shows_grundy();
            needs
                .essential()
                .ask(by_height, async |by_height, planner, job, _| Rounds::of(planner, by_height, job).await)
        }
        Some(Stepper::Search) => needs.essential().ask(options, async |options, planner, job, publish| {
            with_preview(async |limit| SearchTrace::record(&planner.game, options, limit, job).await, publish).await
        }),
        Some(Stepper::Solution) | None => {}
    }
    let computed = &needs.scene.computed;
    if !computed.is_working_on::<SearchTrace>() && computed.get().is_some_and(|trace: &SearchTrace| trace.hits() == 0) {
        needs.ask(options, async |options, planner, job, _| trace::way_to_hit(&planner.game, options, job).await);
    }
}

async fn with_preview<T: Steps>(record: impl AsyncFn(u64) -> Result<T>, publish: &dyn Fn(T)) -> Result<T> {
    let preview = record(PREVIEW_STEPS).await?;
    if !preview.is_cut() {
        return Ok(preview);
    }
    publish(preview);
    record(STEP_LIMIT).await
}

/// Until a new layout is ready, the last one of the same search stays.
pub(super) fn ask(needs: &mut Needs<'_>) {
    let scene = &*needs.scene;
    let (picture, folding, step) = (scene.choices.picture, scene.choices.tree.folding.clone(), scene.step());
    let (options, trace) = (scene.search_options(), scene.computed.shared::<SearchTrace>());
    let is_whole_graph = scene.search_comes_round() || scene.stepper() == Some(Stepper::Backward);
    if picture == Picture::Strategy || (picture == Picture::Graph && is_whole_graph) {
        let Some(solved) = needs.solved() else { return };
        needs.essential().lingering().ask(
            (picture, solved, folding),
            async |(picture, _, folding), planner, job, _| match picture {
                Picture::Graph => diagram::whole_graph(planner, job).await,
                _ => diagram::strategy(planner, &folding, job).await,
            },
        );
    } else if let Some(trace) = trace {
        let key = (picture, trace, step.filter(|_| picture == Picture::Search), folding);
        needs.essential().lingering().ask(key, async |(picture, trace, step, folding), planner, job, _| match step {
            _ if picture == Picture::Graph => Ok(diagram::graph(&trace.0)),
            Some(step) => diagram::focus(&planner.game, &trace.0, step, job).await,
            None => diagram::search(&planner.game, &trace.0, &folding, job).await,
        });
    }
    if picture != Picture::Search || needs.scene.refusal().is_some() {
        return;
    }
    if let Some(tree) = needs.scene.game.offers.tree.clone() {
        if !needs.scene.conceals() {
            needs.ask((), async move |(), planner, job, _| count_leaves(&planner.game, &tree, job).await);
        }
    } else {
        needs.ask(options, async |options, planner, job, publish| count(&planner.game, options, job, publish).await);
    }
}

async fn count(game: &Game, options: Options, job: &Job, publish: &dyn Fn(Counts)) -> Result<Counts> {
    let count = async |memo: bool, most: u64| cost::count_search(game, Options { memo, ..options }, most, job).await;
    let (with_memo, without) = (count(true, PREVIEW_STEPS).await?, count(false, PREVIEW_STEPS).await?);
    let mut counts = Counts { with_memo, without, uncut: None, combinations: None };
    if with_memo.count.joins > 0 {
        counts.combinations = Some(cost::count_graph(game, STEP_LIMIT, job).await?);
    }
    publish(counts);
    // A search that only descends holds a frame for each move, so it gets a short count.
    let most = if game.spec.size() < STEP_LIMIT { MOVES_COUNTED } else { STEP_LIMIT };
    counts.with_memo = count(true, most).await?;
    // A memo only ever spares calls.
    if !counts.without.finished && !options.alpha_beta {
        counts.without.count.moves = counts.without.count.moves.max(counts.with_memo.count.moves);
    }
    if options.alpha_beta {
        counts.uncut = Some(cost::count_search(game, Options { alpha_beta: false, ..options }, most, job).await?);
    }
    publish(counts);
    counts.without = count(false, (counts.with_memo.count.moves * 4).clamp(STEP_LIMIT, most)).await?;
    Ok(counts)
}
