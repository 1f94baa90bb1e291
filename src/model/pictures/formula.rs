//! A rule file's formula, and what that gives for an opening that is not solved.

use super::needs::Needs;
use crate::error::{Cause, Fault};
use crate::formula::{self, Finding, Shown};
use crate::game::{Game, Outcome};
use crate::model::choices::Choice;
use crate::model::choices::action::Action;
use crate::model::choices::picture::{Picture, View};
use crate::model::results::Harmless;
use crate::model::scene::Scene;
use crate::model::scene::secrets::Seen;
use crate::store::Datum;

/// What the formula gives for the opening that was last asked for.
pub struct Prediction(Option<Datum>);

/// The built-in game with the same moves, at the settings that were last asked for.
pub struct Twin(Option<Game>);

impl Harmless for Twin {}
impl Harmless for Finding {}
impl Harmless for Prediction {}

/// Whether the opening is too large, or takes its time. A rule that fails has nothing to predict.
fn awaits_a_verdict(scene: &Scene) -> bool {
    let refusal = scene.loading_fault().or(scene.refusal());
    let is_for_size = |fault: &Fault| fault.is_refusal() || fault.cause == Cause::Cancelled;
    refusal.map_or(scene.wanted.is_some(), is_for_size)
}

pub(in crate::model) fn ask(needs: &mut Needs<'_>) {
    let scene = &*needs.scene;
    let game = scene.latest_game().clone();
    let known = needs.earlier::<Finding>().filter(|known| known.is_about(&game.spec)).map(|known| known.spec.clone());

    let is_wanted = scene.choices.picture.view() == View::Pattern || awaits_a_verdict(scene) || known.is_some();
    if !is_wanted || !scene.seeks_formulas || scene.conceals() || game.spec.kind.rule.is_none() {
        return;
    }
    if known.is_some() {
        needs.lingering();
    }
    needs.beyond_this_game().ask(known.unwrap_or(game.spec.clone()), async |spec, _, job, _| {
        let game = Game::new(spec);
        // The tab tells of a rule that fails, and a search that ends badly is no setback to the picture.
        formula::seek(&game, None, job).await.or_else(|fault| Ok(Finding::given_up(&game, &fault)))
    });
    needs.beyond_this_game().ask(game.spec.clone(), async |spec, _, job, _| {
        Ok(Twin(formula::twin_of(&Game::new(spec), job).await.ok().flatten()))
    });
    if let Some(found) = needs.scene.computed.shared::<Finding>() {
        needs.ask((found, game.spec), async |(found, spec), _, job, _| {
            Ok(Prediction(found.0.prediction(&spec, job).await.ok().flatten()))
        });
    }
}

/// The tab may solve a larger opening than any that the formula was tried on.
fn is_refuted(scene: &Scene) -> bool {
    let Some(Prediction(Some(predicts))) = scene.computed.shown().filter(|_| scene.wanted.is_none()) else {
        return false;
    };
    match (predicts, scene.verdict()) {
        (&Datum::Int(lead), Seen::Lead(truth)) => lead != truth.points,
        (&Datum::Int(grundy), seen) => {
            seen.outcome().is_some_and(|outcome| (grundy == 0) != (outcome == Outcome::Loss))
        }
        (word, seen) => seen.outcome().is_some_and(|outcome| word.as_text() != outcome.word()),
    }
}

pub fn finding(scene: &Scene) -> Option<&Finding> {
    scene.computed.shown::<Finding>().filter(|_| !scene.conceals() && !is_refuted(scene))
}

pub fn twin(scene: &Scene) -> Option<&Game> {
    scene.computed.shown::<Twin>()?.0.as_ref()
}

/// "If the formula holds: a win".
pub fn prediction(scene: &Scene) -> Option<String> {
    let predicts =
        scene.computed.shown::<Prediction>()?.0.as_ref().filter(|_| !scene.conceals() && awaits_a_verdict(scene))?;
    Some(formula::if_it_holds(predicts, scene.latest_game()))
}

/// The picture that shows the formula best, and how to get there; unless that is on show.
pub fn best_picture(scene: &Scene) -> Option<(Picture, Vec<Action>)> {
    let shown = finding(scene)?.shown?;
    let wishes: &[Picture] = match shown {
        Shown::BinaryDigits => &[Picture::Binary, Picture::Losses],
        Shown::Period(_) => &[Picture::Fold],
        Shown::TwoNumbers => &[Picture::Grid, Picture::Losses],
        Shown::OneNumber => &[Picture::Plot, Picture::Losses],
    };
    let picture = *wishes.iter().find(|picture| picture.applies_to(&scene.game))?;
    let sheet = &scene.choices.sheet;
    let choice = match (shown, picture) {
        (Shown::BinaryDigits, Picture::Losses) if !sheet.binary => Some(Choice::Binary(true)),
        (Shown::Period(Some(period)), _) if sheet.fold_width != period => Some(Choice::FoldWidth(period)),
        _ => None,
    };
    let is_on_show = picture == scene.choices.picture && choice.is_none();
    (!is_on_show).then(|| (picture, [Action::Show(picture)].into_iter().chain(choice.map(Action::Choose)).collect()))
}
