//! Keeps a scene's results up to date. A task runs only while the picture on show needs it.

use crate::error::{Cause, Result};
use crate::explain::analysis::{self, Analysis};
use crate::explain::cuts::PartMoves;
use crate::explain::density::{Density, Exceptions};
use crate::explain::opponent::Computer;
use crate::explain::pattern::{self, guess};
use crate::explain::trace::{self, PREVIEW_STEPS, STEP_LIMIT, SearchTrace, Steps, TableTrace};
use crate::explain::triangle::Triangle;
use crate::explain::{cost, listing, review, starts, why};
use crate::game::{Game, Kind, Outcome, Series, Spec, Turn, Values};
use crate::method::Method;
use crate::model::play::Opponent;
use crate::model::results::layers::Layers;
use crate::model::results::surveyed::Surveyed;
use crate::model::results::{Counts, Dense, DiagramSource, Row, Same, SolvedExample, Swept, Tasks};
use crate::model::{Picture, Scene, Stepper, diagram, loading};
use crate::solve::Planner;
use crate::solve::search::Options;
use crate::solve::solution::solution;
use crate::work::task::Progressing;
use crate::work::{Job, Runner};
use std::sync::Arc;

/// How far the rows of Compare are computed where they have no formula.
const ROW_LENGTH: u64 = 100_000;
/// The same with only the plain table.
const PLAIN_ROW_LENGTH: u64 = 2_000;
/// Where the count of a search stops.
const MOVES_COUNTED: u64 = 20_000_000;

impl Tasks {
    pub fn refresh(&mut self, scene: &mut Scene, planner: &Planner, runner: &Runner) {
        self.refresh_values(scene, planner, runner);
        self.refresh_play(scene, planner, runner);
        self.refresh_answers(scene, planner, runner);
        self.refresh_traces(scene, planner, runner);
        self.refresh_diagram(scene, planner, runner);
        self.refresh_code(scene, planner, runner);
        self.refresh_rows(scene, runner);
        self.refresh_rule(scene, planner, runner);
        self.refresh_heaps(scene, planner, runner);
        self.refresh_checks(scene, runner);
        // The tasks above may have worked more positions out.
        take_what_is_known(scene, planner);
    }

    fn refresh_values(&mut self, scene: &mut Scene, planner: &Planner, runner: &Runner) {
        let shared = planner.clone();
        scene.computed.analysis =
            self.analysis.request(runner, Some(scene.game.clone()), async move |_, job, publish| {
                analysis::analyse(&shared, job, publish).await
            });
        let swept = scene.axis_is_games().then(|| rules_only(&scene.game)).flatten();
        scene.computed.sweep = self.sweep.request(runner, swept, async |game, job, publish| {
            let sweep = game.offers.sweep.as_ref().ok_or_else(pattern::no_sequence)?;
            let series = sweep.series(job, &|series| publish(Swept { series, pattern: None })).await?;
            let pattern = pattern::of_separate_games(&game, sweep.last(), &*series);
            Ok(Swept { series, pattern: Some(Arc::new(pattern)) })
        });
        let kind = Some(Same(scene.game.spec.kind.clone()));
        scene.computed.examples =
            self.examples.request(runner, kind, async |kind, job, _| solve_examples(&kind.0, job).await);
        take_what_is_known(scene, planner);
    }

    fn refresh_play(&mut self, scene: &mut Scene, planner: &Planner, runner: &Runner) {
        let picture = scene.choices.picture;
        let position = scene.play.position().clone();
        let is_played = picture == Picture::Board || !scene.play.current.moves.is_empty();
        let asked = (is_played && scene.refusal().is_none()).then(|| (scene.game.clone(), position.clone()));
        scene.computed.turn = self.turn.request(runner, asked, async |(game, position), job, _| {
            let turn = game.turn(&position, job).await?;
            Ok((position, turn))
        });
        if let Some(&Turn::Over(score)) = scene.turn_in_play() {
            scene.play.conclude(score);
        }

        let is_computers = picture == Picture::Board && scene.is_solved() && scene.play.computer_is_to_move();
        let turn = is_computers.then(|| (scene.game.clone(), scene.play.changes));
        let played_before = if is_computers { scene.play.earlier_choices() } else { Vec::new() };
        let opponent = scene.play.players.opponent;
        let shared = planner.clone();
        scene.computed.reply = self.reply.request(runner, turn, async move |_, job, _| {
            let random = &mut fastrand::Rng::new();
            let blunders = opponent == Opponent::Fallible && random.u32(..3) == 0;
            Computer {
                planner: &shared,
                blunders,
                is_greedy: opponent == Opponent::Greedy,
                played_before: &played_before,
                random,
            }
            .reply(&position, job)
            .await
        });

        let is_reviewed = picture == Picture::Review && scene.is_solved();
        let reviewed = is_reviewed.then(|| (scene.game.clone(), scene.play.reviewed().moves.clone()));
        let shared = planner.clone();
        scene.computed.review = self.review.request(runner, reviewed, async move |(game, moves), job, _| {
            review::review(&shared, &game.start, &moves, job).await
        });
    }

    fn refresh_answers(&mut self, scene: &mut Scene, planner: &Planner, runner: &Runner) {
        let picture = scene.choices.picture;
        let analysis = latest_analysis(scene);
        let asked = if picture == Picture::Board { scene.play.position() } else { &scene.choices.selected };
        // An unknown position waits for the analysis, and does not start again what was cancelled.
        let Progressing { job, error, .. } = &scene.computed.analysis;
        let may_work = job.is_none() && error.as_ref().is_none_or(|fault| fault.cause != Cause::Cancelled);
        let explained = analysis.clone().filter(|_| may_work || scene.known.value(asked).is_known());
        let explained = explained.map(|analysis| (analysis, asked.clone()));
        let shared = planner.clone();
        let fresh = self.explanation.request(runner, explained.clone(), async move |(_, position), job, publish| {
            why::explain(&shared, &position, job, publish).await
        });
        // Until it is made again with more values, the last one of the same position stays.
        let is_same = |position: &_| explained.as_ref().is_some_and(|(_, asked)| asked == position);
        let kept = scene.computed.explanation.value.take().filter(|why| is_same(&why.position));
        scene.computed.explanation = Progressing { value: fresh.value.or(kept), ..fresh };

        let known = scene.known.clone();
        let game = scene.game.clone();
        let paired = analysis.clone().filter(|_| picture == Picture::Twins);
        scene.computed.twins = self.twins.request(runner, paired, async move |_, job, _| match &game.offers.sets {
            Some(sets) => sets.twins(&known, job).await,
            None => Ok(Vec::new()),
        });

        let swept = scene.computed.sweep.value.clone().map(Same);
        let proposed =
            analysis.zip(scene.choices.proposal.clone()).map(|(analysis, proposal)| (analysis, swept, proposal));
        let game = scene.game.clone();
        let counting = scene.counting();
        let series = scene.series();
        let found = scene.found_pattern().cloned();
        scene.computed.finding = self.finding.request(runner, proposed, async move |(_, _, proposal), job, _| {
            let series = series.ok_or_else(pattern::no_sequence)?;
            guess::check(&game, counting, &proposal, &*series, found.as_deref(), job).await
        });
    }

    fn refresh_traces(&mut self, scene: &mut Scene, planner: &Planner, runner: &Runner) {
        let picture = scene.choices.picture;
        let stepper = scene.stepper();
        let run_if =
            |wanted: bool| (wanted && scene.refusal().is_none()).then(|| (scene.game.clone(), scene.search_options()));
        let searched = run_if(matches!(picture, Picture::Search | Picture::Graph) || stepper == Some(Stepper::Search));
        let hitless = searched.clone();
        let tabled = run_if(stepper == Some(Stepper::Table)).map(|(game, options)| (game, options.early_exit));
        let worked_back = run_if(stepper == Some(Stepper::Backward)).map(|(game, _)| (game, !scene.conceals()));
        let listed = run_if(picture == Picture::Memo);
        let counted = run_if(picture == Picture::Search);
        let computed = &mut scene.computed;
        computed.search_trace = self.search_trace.request(runner, searched, async |(game, options), job, publish| {
            with_preview(async |limit| SearchTrace::record(&game, options, limit, job).await, publish).await
        });
        let has_no_hit =
            computed.search_trace.job.is_none() && computed.search_trace.get().is_some_and(|trace| trace.hits() == 0);
        computed.way_to_hit =
            self.way_to_hit.request(runner, hitless.filter(|_| has_no_hit), async |(game, options), job, _| {
                trace::way_to_hit(&game, options, job).await
            });
        let shared = planner.clone();
        computed.table_trace = self.table_trace.request(runner, tabled, async move |(_, early_exit), job, publish| {
            with_preview(async |limit| TableTrace::record(&shared, early_exit, limit, job).await, publish).await
        });
        computed.backward_trace =
            self.backward_trace.request(runner, worked_back, async |(game, early_exit), job, _| {
                trace::BackwardTrace::record(&game, early_exit, job).await
            });
        computed.memo = self.memo.request(runner, listed, async |(game, options), job, publish| {
            publish(trace::memo_entries(&game, options, PREVIEW_STEPS, job).await?);
            trace::memo_entries(&game, options, 3 * MOVES_COUNTED, job).await
        });
        computed.counts = self.counts.request(runner, counted, async |(game, options), job, publish| {
            count_calls(&game, options, job, publish).await
        });
    }

    fn refresh_diagram(&mut self, scene: &mut Scene, planner: &Planner, runner: &Runner) {
        let folding = scene.choices.folding.clone();
        let trace = scene.computed.search_trace.value.clone().map(Same);
        let source = match scene.choices.picture {
            Picture::Search => trace.map(|trace| match scene.step() {
                Some(step) => DiagramSource::Step(trace, step),
                None => DiagramSource::Search(trace),
            }),
            Picture::Graph if scene.search_comes_round() => latest_analysis(scene).map(DiagramSource::WholeGraph),
            Picture::Graph => trace.map(DiagramSource::Graph),
            Picture::Strategy => latest_analysis(scene).filter(|_| scene.is_solved()).map(DiagramSource::Strategy),
            _ => None,
        };
        let shared = planner.clone();
        let key = source.map(|source| (source, folding));
        let drawn = self.diagram.request(runner, key, async move |(source, folding), job, _| match source {
            DiagramSource::Search(trace) => diagram::search(&shared.game, &trace.0, &folding, job).await,
            DiagramSource::Step(trace, step) => diagram::focus(&shared.game, &trace.0, step, job).await,
            DiagramSource::Graph(trace) => Ok(diagram::graph(&trace.0)),
            DiagramSource::WholeGraph(_) => diagram::graph_with_cycles(&shared, job).await,
            DiagramSource::Strategy(_) => diagram::strategy(&shared, &folding, job).await,
        });
        // Until the new layout is ready, the last one of the same search stays.
        scene.computed.diagram = drawn.or_kept(&mut scene.computed.diagram);
    }

    fn refresh_code(&mut self, scene: &mut Scene, planner: &Planner, runner: &Runner) {
        let choices = &scene.choices;
        let options = scene.search_options();
        let method = match scene.stepper() {
            Some(Stepper::Table | Stepper::Backward) => Some(Method::Table),
            Some(Stepper::Search) => Some(Method::Memo),
            None => (choices.picture == Picture::Listing).then_some(choices.method),
        };
        let request =
            |method| listing::Request { language: choices.language, method, options, alternative: choices.alternative };
        let listed = method.map(|method| (scene.game.clone(), request(method)));
        let shared = planner.clone();
        scene.computed.listing = self
            .listing
            .request(runner, listed, async move |(_, request), job, _| listing::write(&shared, request, job).await);

        let costed = (choices.picture == Picture::Cost).then(|| (scene.game.clone(), options));
        let shared = planner.clone();
        scene.computed.costs =
            self.costs.request(runner, costed, async move |(game, options), job, publish| match &game.offers.growth {
                Some(growth) => cost::curves(&shared, growth, options, job, publish).await,
                None => Ok(cost::Curves::default()),
            });
    }

    /// What only a rule file's pictures need.
    fn refresh_rule(&mut self, scene: &mut Scene, planner: &Planner, runner: &Runner) {
        let picture = scene.choices.picture;
        let surveyed = if scene.shows_starts() { scene.surveyed() } else { None };
        scene.computed.starts = self.starts.request(runner, surveyed, async |(game, range), job, publish| {
            starts::survey(&game, &range, job, &|so_far| publish(Surveyed::of(so_far))).await.map(Surveyed::of)
        });

        let is_listed = matches!(picture, Picture::Positions | Picture::Cells) && scene.known.shape().is_some();
        let listed = if is_listed && scene.is_solved() { latest_analysis(scene) } else { None };
        let shared = planner.clone();
        scene.computed.layers = self.layers.request(runner, listed, async move |_, _, _| Ok(Layers::of(&shared)));

        let laid_out = latest_analysis(scene).filter(|_| picture == Picture::Triangle && scene.is_solved());
        let shared = planner.clone();
        let triangle = self.triangle.request(runner, laid_out, async move |_, job, _| Triangle::of(&shared, job).await);
        scene.computed.triangle = triangle.or_kept(&mut scene.computed.triangle);

        let labelled = match picture {
            Picture::Board if scene.game.script().is_some() => Some(scene.play.position().clone()),
            Picture::Positions if scene.game.offers.piles.is_some() => Some(scene.focus()),
            _ => None,
        };
        let labelled = labelled.map(|position| (scene.game.clone(), position));
        let labels = self
            .labels
            .request(runner, labelled, async |(game, position), job, _| loading::labels(&game, &position, job).await);
        scene.computed.labels = labels.or_kept(&mut scene.computed.labels);
    }

    /// What only the pictures of a game that splits need.
    fn refresh_heaps(&mut self, scene: &mut Scene, planner: &Planner, runner: &Runner) {
        let picture = scene.choices.picture;
        let is_shown =
            picture == Picture::Cells && scene.game.splits() && scene.stepper().is_none() && scene.is_solved();
        let part =
            latest_analysis(scene).filter(|_| is_shown).and_then(|analysis| Some((analysis, scene.part_in_focus()?)));
        let shared = planner.clone();
        let cuts =
            self.cuts.request(runner, part, async move |(_, part), job, _| PartMoves::of(&shared, &part, job).await);
        scene.computed.cuts = cuts.or_kept(&mut scene.computed.cuts);

        let values = scene.heap_values().cloned().map(Same);
        let of_starts =
            scene.computed.starts.value.clone().map(|starts| Dense::Starts(Same(starts), scene.colouring()));
        let dense = values.clone().map(Dense::Heaps).or(of_starts).zip(scene.dense_stretch());
        let density = self.density.request(runner, dense, async |(dense, stretch), job, _| match dense {
            Dense::Heaps(values) => Density::of_heaps(&values.0, stretch, job).await,
            Dense::Starts(surveyed, colouring) => {
                let starts = &surveyed.0.starts;
                let numbered = |place: u64| {
                    let start = starts.at(place as usize)?;
                    Some((colouring.number(start)?, start.outcome == Outcome::Loss))
                };
                Density::of_each(numbered, colouring.extent(starts), stretch, job).await
            }
        });
        scene.computed.density = density.or_kept(&mut scene.computed.density);

        let folded = values.filter(|values| picture == Picture::Fold && values.0.cycle.is_some());
        scene.computed.exceptions = self.exceptions.request(runner, folded, async |values, job, _| {
            Exceptions::of(&values.0, values.0.cycle.ok_or_else(pattern::no_sequence)?, job).await
        });
    }

    fn refresh_rows(&mut self, scene: &mut Scene, runner: &Runner) {
        let picture = scene.choices.picture;
        let games = match picture {
            Picture::Map => rules_only(&scene.game).map(|game| vec![game]),
            Picture::Compare => rules_only(&scene.game).map(|game| compared(game, &scene.choices.pinned)),
            _ => None,
        };
        let map_so_far = scene.computed.rows.value.take().filter(|_| picture == Picture::Map);
        let rows = self.rows.request(runner, games.map(|games| (picture, games)), async |(picture, games), job, _| {
            if picture == Picture::Map { map_around(&games[0], job).await } else { rows_of(games, job).await }
        });
        scene.computed.rows = Progressing { value: rows.value.or(map_so_far), ..rows };
    }
}

fn take_what_is_known(scene: &mut Scene, planner: &Planner) {
    scene.known = planner.known();
    scene.search = scene.game.offers.octal.as_ref().map(|_| planner.tables.heaps.search());
    let swept = scene.computed.sweep.get().map(|swept| swept.series.clone());
    scene.by_rank = swept.or_else(|| scene.known.losses.clone().map(|losses| Arc::new(losses) as Series));
}

fn latest_analysis(scene: &Scene) -> Option<Same<Analysis>> {
    scene.computed.analysis.value.clone().map(Same)
}

/// The game at its smallest, as the key of what does not depend on its size.
fn rules_only(game: &Game) -> Option<Game> {
    game.at(game.spec.smallest_size()).ok()
}

/// The pinned rules, and the current ones after them unless they are among them.
fn compared(current: Game, pinned: &[Game]) -> Vec<Game> {
    let mut games = pinned.to_vec();
    if !games.iter().any(|game| game.spec.has_rules_of(&current.spec)) {
        games.push(current);
    }
    games
}

async fn map_around(game: &Game, job: &Job) -> Result<Vec<Row>> {
    let rows = game.offers.sweep.as_ref().ok_or_else(pattern::no_sequence)?.map(job).await?;
    rows.into_iter().map(|(change, series)| Ok(Row { game: game.with(&[change])?, series })).collect()
}

async fn rows_of(games: Vec<Game>, job: &Job) -> Result<Vec<Row>> {
    let mut rows = Vec::new();
    for game in games {
        let is_plain = game.line().is_some_and(|line| line.fast_tables.is_none());
        let last = if is_plain { PLAIN_ROW_LENGTH } else { ROW_LENGTH };
        rows.push(Row { series: analysis::row_of(&game, last, job).await?, game });
    }
    Ok(rows)
}

async fn solve_examples(kind: &Arc<Kind>, job: &Job) -> Result<Vec<SolvedExample>> {
    let mut solved = Vec::new();
    for settings in kind.problem.iter().flat_map(|problem| &problem.examples) {
        let game = Game::new(Spec::new(kind, settings)?);
        let can_win = solution(&Planner::new(&game), Method::Auto, job).await?.can_win;
        solved.push(SolvedExample { game, can_win });
    }
    Ok(solved)
}

async fn count_calls(game: &Game, options: Options, job: &Job, publish: &dyn Fn(Counts)) -> Result<Counts> {
    let count = async |memo: bool, most: u64| cost::count_search(game, Options { memo, ..options }, most, job).await;
    let without = count(false, PREVIEW_STEPS).await?;
    let combinations = if game.splits() { Some(cost::count_graph(game, STEP_LIMIT, job).await?) } else { None };
    publish(Counts { with_memo: count(true, PREVIEW_STEPS).await?, without, uncut: None, combinations });
    // A search that only descends holds a frame for each move, so it gets a short count.
    let most = if game.spec.size() < STEP_LIMIT { MOVES_COUNTED } else { STEP_LIMIT };
    let with_memo = count(true, most).await?;
    let uncut = if options.alpha_beta {
        Some(cost::count_search(game, Options { alpha_beta: false, ..options }, most, job).await?)
    } else {
        None
    };
    publish(Counts { with_memo, without, uncut, combinations });
    Ok(Counts {
        with_memo,
        uncut,
        combinations,
        without: count(false, (with_memo.count.moves * 4).clamp(STEP_LIMIT, most)).await?,
    })
}

async fn with_preview<T: Steps>(record: impl AsyncFn(u64) -> Result<T>, publish: &dyn Fn(T)) -> Result<T> {
    let preview = record(PREVIEW_STEPS).await?;
    if !preview.is_cut() {
        return Ok(preview);
    }
    publish(preview);
    record(STEP_LIMIT).await
}
