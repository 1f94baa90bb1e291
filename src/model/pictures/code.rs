//! What the Code view needs: a program, the costs, and the report on a student's solution.

use super::needs::Needs;
use crate::error::{Cause, Result};
use crate::explain::cost::{self, Curves};
use crate::explain::listing::{self, Listing};
use crate::judge::{self, Language, Report};
use crate::method::Method;
use crate::model::choices::picture::{Picture, Stepper, View};
use crate::model::results::Harmless;
use crate::model::scene::Scene;

/// A solution to a puzzle, as it was judged.
pub struct Mine {
    /// Or why there is nothing to call.
    pub report: Result<Report>,
    pub printed: String,
    /// If it needs a compiler.
    pub language: Option<Language>,
}

impl Harmless for Mine {}
impl Harmless for Listing {}
impl Harmless for Curves {}

pub fn report(scene: &Scene) -> Option<&Report> {
    scene.computed.get::<Mine>()?.report.as_ref().ok()
}

/// The picture that a view opens on. Code leads back to a solution that is being checked.
pub fn first_picture(scene: &Scene, view: View) -> Option<Picture> {
    let is_checking = view == View::Code && scene.computed.get::<Mine>().is_some();
    let own =
        Some(Picture::first_of(&scene.game)).filter(|own| own.view() == view && scene.game.offers.opens_on.is_some());
    let by_its_numbers = (view == View::Table && scene.game.offers.axes.is_some()).then_some(Picture::Cells);
    is_checking.then_some(Picture::Mine).or(own).or(by_its_numbers).or(view.pictures(&scene.game).next())
}

/// The formula is the answer.
pub fn is_withheld(scene: &Scene) -> bool {
    scene.conceals() && scene.choices.code.method == Method::Formula
}

/// To be read, or to stand beside the stepper.
pub(super) fn ask_for_the_listing(needs: &mut Needs<'_>) {
    let scene = &*needs.scene;
    let (choices, is_read) = (&scene.choices, scene.choices.picture == Picture::Listing);
    let method = match scene.stepper() {
        Some(_) if !scene.steps_beside_code() => return,
        Some(Stepper::Table | Stepper::Backward | Stepper::Rounds) => Method::Table,
        Some(Stepper::Search) => Method::Memo,
        Some(Stepper::Solution) => return,
        None if is_read && !is_withheld(scene) => choices.code.method,
        None => return,
    };
    let mut options = scene.search_options();
    if scene.stepper() == Some(Stepper::Backward) {
        options.early_exit = !scene.conceals();
    }
    let request = choices.program(method, options);
    if is_read {
        needs.essential();
    }
    needs.ask(request, async |request, planner, job, _| listing::write(planner, request, job).await);
}

/// It stays while the student looks at the games that it names.
pub(super) fn ask_for_the_report(needs: &mut Needs<'_>) {
    let scene = &*needs.scene;
    let is_wanted =
        matches!(scene.choices.picture, Picture::Mine | Picture::Watch | Picture::Cost) || needs.was_asked::<Mine>();
    if !is_wanted || scene.conceals() || scene.solution.trim().is_empty() {
        return;
    }
    let key = (scene.solution.clone(), scene.puzzle, scene.leave.clone());
    needs.beyond_this_game().ask(key, async move |(text, puzzle, leave), _, job, publish| {
        let language = Language::of_text(&text);
        let so_far = |report| publish(Mine { report: Ok(report), printed: String::new(), language });
        let report = match language {
            Some(language) if leave.is_some_and(|leave| leave.use_up()) => {
                judge::compile_and_check(&text, language, puzzle, job, &so_far).await
            }
            _ => judge::check(&text, puzzle, job, &so_far).await,
        };
        match report {
            Err(fault) if fault.cause == Cause::Cancelled => Err(fault),
            report => {
                let printed = job.take_printed() + &report.as_ref().map(Report::printed).unwrap_or_default();
                Ok(Mine { report, printed, language })
            }
        }
    });
}

pub(super) fn ask(needs: &mut Needs<'_>) {
    if needs.scene.choices.picture == Picture::Cost {
        let options = needs.scene.search_options();
        needs
            .essential()
            .ask(options, async |options, planner, job, publish| cost::curves(planner, options, job, publish).await);
    }
}
