//! What stands around every picture: the verdict, the reason, the puzzle's examples, and how a guess fares.

use super::needs::Needs;
use crate::error::Cause;
use crate::explain::pattern::{self, guess};
use crate::explain::{analysis, why};
use crate::game::{Game, Range, Spec, Values};
use crate::method::Method;
use crate::model::choices::picture::{Picture, View};
use crate::model::pictures::common::analysis::Analysis;
use crate::model::pictures::common::why::Explanation;
use crate::model::results::{Guesses, Harmless, Same, Swept};
use crate::solve::Planner;
use crate::solve::solution::solution;
use std::sync::Arc;

/// One of a puzzle's own examples.
pub struct Example {
    pub game: Game,
    /// None while answers are hidden.
    pub can_win: Option<bool>,
}

impl Harmless for Vec<Example> {}
impl Harmless for Guesses {}
impl Harmless for guess::Finding {}

/// The game at its smallest, as the key of what does not depend on its size.
pub(super) fn rules_only(game: &Game) -> Option<Game> {
    game.at(game.spec.smallest_size()).ok()
}

pub(super) fn ask_for_values(needs: &mut Needs<'_>) {
    needs.ask((), async |(), planner, job, publish| analysis::analyse(planner, job, publish).await);
    if let Some(sweep) = needs.scene.game.offers.sweep.clone()
        && let Some(rules) = rules_only(&needs.scene.game)
    {
        if matches!(needs.scene.choices.picture, Picture::Plot | Picture::Fold | Picture::Proof) {
            needs.essential();
        }
        needs.beyond_this_game().ask(rules, async move |rules, _, job, publish| {
            let series = sweep.series(job, &|series| publish(Swept { series, pattern: None })).await?;
            let pattern = pattern::of_separate_games(&rules, sweep.last(), &*series);
            Ok(Swept { series, pattern: Some(Arc::new(pattern)) })
        });
    }
    let key = (Same(needs.scene.game.spec.kind.clone()), needs.scene.conceals());
    needs.beyond_this_game().ask(key, async |(Same(kind), is_hidden), _, job, _| {
        let mut examples = Vec::new();
        for settings in kind.problem.iter().flat_map(|problem| &problem.examples) {
            let game = Game::new(Spec::new(&kind, settings)?);
            let can_win = solution(&Planner::new(&game), Method::Auto, job).await?.can_win;
            examples.push(Example { game, can_win: (!is_hidden).then_some(can_win) });
        }
        Ok(examples)
    });
    needs.take_what_is_known();
}

pub(super) fn ask_for_reasons(needs: &mut Needs<'_>) {
    let Some(analysis) = needs.analysis() else { return };
    let scene = &*needs.scene;
    let position = scene.explained().clone();
    // An unknown position waits for the analysis, and does not start again what was cancelled.
    let is_cancelled = scene.computed.fault::<Analysis>().is_some_and(|fault| fault.cause == Cause::Cancelled);
    let may_work = !scene.computed.is_working_on::<Analysis>() && !is_cancelled;
    if may_work || scene.known.value(&position).is_known() {
        let key = (analysis.clone(), position, scene.conceals());
        needs.lingering().ask(key, async |(_, position, is_hidden), planner, job, publish| {
            // They tell of other positions.
            let veiled = |why| if is_hidden { Explanation { best_line: Vec::new(), mex: None, ..why } } else { why };
            why::explain(planner, &position, job, &|why| publish(veiled(why))).await.map(veiled)
        });
    }
    let scene = &*needs.scene;
    let Some(proposal) = scene.choices.proposal.clone() else { return };
    let (counting, series, found) = (scene.counting(), scene.series(), scene.found_pattern().cloned());
    let key = (analysis, scene.computed.shared::<Swept>(), proposal);
    needs.ask(key, async move |(.., proposal), planner, job, _| {
        let series = series.ok_or_else(pattern::no_sequence)?;
        guess::check(&planner.game, counting, &proposal, &*series, found.as_deref(), job).await
    });
}

/// Along the pattern; or in a game that has none, at every position.
pub(super) fn ask_about_the_guess(needs: &mut Needs<'_>) {
    let scene = &*needs.scene;
    if scene.conceals() || !scene.game.offers.has_guess {
        return;
    }
    let has_pattern = || View::Pattern.pictures(&scene.game).any(|picture| picture.shows_starts_of(&scene.game));
    let games = if scene.shows_starts() {
        scene.surveyed()
    } else {
        (!has_pattern() && scene.choices.picture.view() != View::Play).then(|| (scene.game.clone(), Range::default()))
    };
    let Some(games) = games else { return };
    needs.beyond_this_game().ask(games, async |(game, range), _, job, _| {
        Ok(Guesses { checked: game.rule_file()?.check_all(&game.spec, &range, job).await?, range })
    });
}
