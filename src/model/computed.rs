//! The results that a scene needs, and the tasks that make them. A task runs only while the
//! picture on show needs it.

use super::diagram::{self, Diagram, Folding};
use super::{Picture, Scene, Stepper};

use crate::error::{Fault, Result};
use crate::explain::analysis::{self, Analysis};
use crate::explain::cost::{self, Count, Curve};
use crate::explain::listing::{self, Listing};
use crate::explain::opponent;
use crate::explain::pattern::guess::{self, Finding};
use crate::explain::pattern::proposal::read_proposal;
use crate::explain::pattern::{self, Pattern};
use crate::explain::trace::{self, PREVIEW_STEPS, STEP_LIMIT, SearchTrace, Steps, TableTrace};
use crate::explain::why::{self, Explanation};
use crate::game::{AxisValues, Game, Move, Outcome, Position, Series, Values};
use crate::games::twins;
use crate::method::Method;
use crate::solve::search::Options;
use crate::work::Job;
use crate::work::task::{Progressing, Runner, Task};
use std::sync::Arc;

/// How far the rows of Compare are computed where they have no formula.
const ROW_LENGTH: u64 = 100_000;
/// Where the count of a search stops.
const MOVES_COUNTED: u64 = 20_000_000;

/// One row of games in Map or Compare.
pub struct Row {
    pub game: Game,
    pub series: Series,
}

type MemoList = (Vec<(Position, Outcome)>, bool);
type GameSeries = (Series, Option<Arc<Pattern>>);

/// Equal only to itself, so that a key can name a result without comparing it.
pub struct Same<T: ?Sized>(Arc<T>);

impl<T: ?Sized> PartialEq for Same<T> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl<T: ?Sized> Clone for Same<T> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

macro_rules! results {
    ($($(#[$note:meta])* $name:ident: $key:ty => $value:ty,)*) => {
        #[derive(Clone, Default)]
        pub struct Computed {
            $($(#[$note])* pub $name: Progressing<$value>,)*
        }

        #[derive(Default)]
        pub struct Tasks {
            $($name: Task<$key, $value>,)*
        }

        impl Computed {
            /// The work that is still going on.
            pub fn jobs(&self) -> impl Iterator<Item = &Arc<Job>> {
                [$(self.$name.job.as_ref(),)*].into_iter().flatten()
            }

            pub fn was_cancelled(&self) -> bool {
                $(self.$name.error == Some(Fault::cancelled()))||*
            }
        }
    };
}

results! {
    analysis: (Game, u64) => Analysis,
    /// The axis, where it is a row of separate games.
    series: Game => GameSeries,
    explanation: (Same<dyn Values>, Position) => Explanation,
    search_trace: (Game, Options) => SearchTrace,
    table_trace: (Game, bool) => TableTrace,
    diagram: (Picture, Option<Same<SearchTrace>>, Option<Same<dyn Values>>, Folding) => Diagram,
    memo: (Game, Options) => MemoList,
    /// The search with and without its memo, and whether each finished.
    counts: (Game, Options) => [(Count, bool); 2],
    listing: (Game, listing::Request) => Listing,
    costs: (Game, Options) => [Curve; 4],
    rows: (Picture, Vec<Game>) => Vec<Row>,
    twins: Same<dyn Values> => Vec<[Position; 2]>,
    finding: (Same<dyn AxisValues>, bool, String) => Finding,
    reply: (Same<dyn Values>, u64, Position) => Option<Move>,
}

impl Tasks {
    /// Brings the scene's results up to date with its choices. `reach` is the farthest position asked for.
    pub fn refresh(&mut self, scene: &mut Scene, reach: u64, runner: &Runner) {
        let game = scene.game.clone();
        scene.computed.analysis =
            self.analysis.request(runner, Some((game.clone(), reach)), |(game, reach), job, publish| {
                analysis::analyse(&game, reach, job, publish)
            });
        scene.computed.series = self.series.request(
            runner,
            game.at(game.spec.smallest_size()).ok().filter(|_| scene.axis_is_games()),
            move |_, job, publish| {
                let series =
                    game.rules.series(job, &|partial| publish((partial, None))).unwrap_or(Err(Fault::cancelled()))?;
                let pattern = pattern::of_separate_games(&game, &*series);
                Ok((series, Some(Arc::new(pattern))))
            },
        );
        let values = scene.computed.analysis.get().and_then(|analysis| analysis.values.clone()).map(Same);
        self.refresh_answers(scene, values.clone(), runner);
        self.refresh_traces(scene, values, runner);
        self.refresh_pictures(scene, runner);
    }

    fn refresh_answers(&mut self, scene: &mut Scene, values: Option<Same<dyn Values>>, runner: &Runner) {
        let picture = scene.choices.picture;
        let asked = if picture == Picture::Board { scene.play.position() } else { &scene.choices.selected }.clone();
        let known = values.clone().filter(|values| values.0.outcome(&asked).is_some());
        let rules = scene.game.rules.clone();
        scene.computed.explanation =
            self.explanation.request(runner, known.map(|values| (values, asked)), move |(values, position), job, _| {
                why::explain(&*rules, &*values.0, &position, job)
            });

        let rules = scene.game.rules.clone();
        scene.computed.twins =
            self.twins.request(runner, values.clone().filter(|_| picture == Picture::Twins), move |values, job, _| {
                twins::twins(&*rules, &*values.0, job)
            });

        let (game, found) = (scene.game.clone(), scene.found_pattern().cloned());
        let proposed = scene
            .series()
            .filter(|_| !scene.choices.proposal.is_empty())
            .map(|series| (Same(series.clone()), found.is_some(), scene.choices.proposal.clone()));
        scene.computed.finding = self.finding.request(runner, proposed, move |(series, _, text), job, _| {
            guess::check(&game, &read_proposal(&text, game.spec.smallest_size())?, &*series.0, found.as_deref(), job)
        });

        let to_move =
            values.filter(|_| picture == Picture::Board && scene.is_solved() && scene.play.computer_is_to_move());
        let turn = to_move.map(|values| (values, scene.play.changes, scene.play.position().clone()));
        let (rules, fallible, before) = (
            scene.game.rules.clone(),
            scene.play.computer_errs(),
            turn.as_ref().map(|_| scene.play.earlier_choices(&scene.game)),
        );
        scene.computed.reply = self.reply.request(runner, turn, move |(values, _, position), _, _| {
            let mut random = fastrand::Rng::new();
            let blunder = fallible && random.u32(..3) == 0;
            Ok(opponent::choose(&*rules, &*values.0, &position, blunder, &before.unwrap_or_default(), &mut random))
        });
    }

    fn refresh_traces(&mut self, scene: &mut Scene, values: Option<Same<dyn Values>>, runner: &Runner) {
        let (picture, stepper, options) = (scene.choices.picture, scene.stepper(), scene.search_options());
        let traceable = scene.refusal().is_none();
        let run_if = |wanted: bool| (wanted && traceable).then(|| (scene.game.clone(), options));
        let searched = run_if(matches!(picture, Picture::Search | Picture::Graph) || stepper == Some(Stepper::Search));
        let tabled = run_if(stepper == Some(Stepper::Table)).map(|(game, options)| (game, options.early_exit));
        let (listed, counted) = (run_if(picture == Picture::Memo), run_if(picture == Picture::Search));
        let computed = &mut scene.computed;
        computed.search_trace = self.search_trace.request(runner, searched, |(game, options), job, publish| {
            with_preview(|limit| SearchTrace::record(&*game.rules, options, limit, job), publish)
        });
        computed.table_trace = self.table_trace.request(runner, tabled, |(game, early_exit), job, publish| {
            with_preview(|limit| TableTrace::record(&*game.rules, early_exit, limit, job), publish)
        });
        computed.memo = self.memo.request(runner, listed, |(game, options), job, publish| {
            publish(trace::memo_entries(&*game.rules, options, PREVIEW_STEPS, job)?);
            trace::memo_entries(&*game.rules, options, 3 * MOVES_COUNTED, job)
        });
        computed.counts = self.counts.request(runner, counted, |(game, options), job, publish| {
            let count =
                |memo: bool, most: u64| cost::count_search(&*game.rules, Options { memo, ..options }, most, job);
            publish([count(true, PREVIEW_STEPS)?, count(false, PREVIEW_STEPS)?]);
            // A search that only descends holds a frame for each move, so it gets a short count.
            let most = if game.rules.axis().start < STEP_LIMIT { MOVES_COUNTED } else { STEP_LIMIT };
            let with_memo = count(true, most)?;
            publish([with_memo, count(false, PREVIEW_STEPS)?]);
            Ok([with_memo, count(false, (with_memo.0.moves * 4).clamp(STEP_LIMIT, most))?])
        });

        let mut folding = scene.choices.folding.clone();
        folding.all_open |= stepper.is_some();
        let source = match picture {
            Picture::Search | Picture::Graph => {
                computed.search_trace.value.clone().map(|trace| (Some(Same(trace)), None))
            }
            Picture::Strategy => values.filter(|_| traceable).map(|values| (None, Some(values))),
            _ => None,
        };
        let rules = scene.game.rules.clone();
        let drawn = self.diagram.request(
            runner,
            source.map(|(trace, values)| (picture, trace, values, folding)),
            move |(picture, trace, values, folding), job, _| match (trace, values) {
                (Some(trace), _) if picture == Picture::Graph => Ok(diagram::graph(&trace.0)),
                (Some(trace), _) => diagram::search(&*rules, &trace.0, &folding, job),
                (_, Some(values)) => diagram::strategy(&*rules, &*values.0, &folding, job),
                (None, None) => Err(Fault::cancelled()),
            },
        );
        // Until the new layout is ready, the last one of the same search stays.
        let kept = computed.diagram.value.take().filter(|_| drawn.job.is_some());
        computed.diagram = Progressing { value: drawn.value.or(kept), ..drawn };
    }

    fn refresh_pictures(&mut self, scene: &mut Scene, runner: &Runner) {
        let (choices, game, options) = (&scene.choices, &scene.game, scene.search_options());
        let method = match scene.stepper() {
            Some(Stepper::Table) => Some(Method::Table),
            Some(Stepper::Search) => Some(Method::Memo),
            None => (choices.picture == Picture::Listing).then_some(choices.method),
        };
        let request = method.map(|method| {
            (
                game.clone(),
                listing::Request { language: choices.language, method, options, alternative: choices.alternative },
            )
        });
        scene.computed.listing =
            self.listing.request(runner, request, |(game, request), job, _| listing::write(&game, request, job));

        let costed = (choices.picture == Picture::Cost).then(|| (game.clone(), options));
        scene.computed.costs = self
            .costs
            .request(runner, costed, |(game, options), job, publish| cost::curves(&game, options, job, publish));

        // Rows do not depend on where along the axis the game starts.
        let rules_only = || game.at(game.spec.smallest_size()).ok();
        let rows = match choices.picture {
            Picture::Map => rules_only().map(|game| (Picture::Map, vec![game])),
            Picture::Compare => rules_only().map(|game| (Picture::Compare, compared(game, &choices.pinned))),
            _ => None,
        };
        let map_so_far = scene.computed.rows.value.take().filter(|_| choices.picture == Picture::Map);
        scene.computed.rows = self.rows.request(runner, rows, |(picture, games), job, _| {
            match (picture == Picture::Map).then(|| games[0].rules.map(job)).flatten() {
                Some(map) => map?
                    .into_iter()
                    .map(|(change, series)| Ok(Row { game: games[0].with(&[change])?, series }))
                    .collect(),
                None => games
                    .into_iter()
                    .map(|game| Ok(Row { series: analysis::row_of(&game, ROW_LENGTH, job)?, game }))
                    .collect(),
            }
        });
        scene.computed.rows.value = scene.computed.rows.value.take().or(map_so_far);
    }
}

/// The pinned rules, and the current ones after them unless they are among them.
fn compared(current: Game, pinned: &[Game]) -> Vec<Game> {
    let mut games = pinned.to_vec();
    if !games.iter().any(|game| game.spec.has_rules_of(&current.spec)) {
        games.push(current);
    }
    games
}

fn with_preview<T: Steps>(record: impl Fn(u64) -> Result<T>, publish: &dyn Fn(T)) -> Result<T> {
    let preview = record(PREVIEW_STEPS)?;
    if !preview.is_cut() {
        return Ok(preview);
    }
    publish(preview);
    record(STEP_LIMIT)
}
