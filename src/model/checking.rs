//! The user's own answers beside the truth: a solution to a puzzle, and a rule file's `guess`.

use super::computed::Tasks;
use super::{Picture, Scene, View};
use crate::error::{Cause, Fault};
use crate::game::{Checked, Range};
use crate::judge::{self, Puzzle, Report};
use crate::work::Runner;

pub struct Mine {
    /// Or why there is nothing to call.
    pub report: Result<Report, Fault>,
    pub printed: String,
}

pub struct Guesses {
    /// With no parameter in it, every position of the one game was compared.
    pub range: Range,
    pub checked: Checked,
}

impl Tasks {
    pub(super) fn refresh_checks(&mut self, scene: &mut Scene, runner: &Runner) {
        let picture = scene.choices.picture;
        // A report stays while the student looks at the games that it names.
        let is_wanted = matches!(picture, Picture::Mine | Picture::Cost) || self.mine.is_requested();
        let text = Some(scene.solution.clone()).filter(|text| is_wanted && !text.trim().is_empty());
        let puzzle = Puzzle::of(&scene.game.spec.kind);
        scene.computed.mine = self.mine.request(runner, text, async move |text, job, publish| {
            let so_far = |report| publish(Mine { report: Ok(report), printed: String::new() });
            match judge::check(&text, puzzle, job, &so_far).await {
                Err(fault) if fault.cause == Cause::Cancelled => Err(fault),
                report => Ok(Mine { report, printed: job.take_printed() }),
            }
        });

        let has_no_pattern =
            || View::Pattern.pictures(&scene.game).all(|picture| !picture.shows_starts_of(&scene.game));
        let guessed = match () {
            () if !scene.game.script().is_some_and(|script| script.has_guess()) || scene.conceals() => None,
            () if scene.shows_starts() => scene.surveyed(),
            () => (has_no_pattern() && picture.view() != View::Play).then(|| (scene.game.clone(), Range::default())),
        };
        scene.computed.guesses = self.guesses.request(runner, guessed, async |(game, range), job, _| {
            let script = game.script().expect("only a rule file has a guess");
            Ok(Guesses { checked: script.check_all(&game.spec, &range, job).await?, range })
        });
    }
}

impl Scene {
    /// The picture that a view opens on. Code leads back to a solution that is being checked.
    pub fn first_picture(&self, view: View) -> Option<Picture> {
        let is_checking = view == View::Code && self.computed.mine.get().is_some();
        is_checking.then_some(Picture::Mine).or(view.pictures(&self.game).next())
    }

    /// Whether the game has the rules of its puzzle, and one heap.
    pub fn is_as_the_puzzle_sets_it(&self) -> bool {
        let is_usual =
            self.game.spec.params().all(|(param, setting)| param.default().is_none_or(|usual| usual == *setting));
        is_usual && self.game.offers.parts.is_none()
    }

    pub fn report(&self) -> Option<&Report> {
        self.computed.mine.get()?.report.as_ref().ok()
    }

    /// What to mark in the solution's text.
    pub fn solution_fault(&self) -> Option<&Fault> {
        self.computed.mine.get()?.report.as_ref().map_or_else(Some, Report::fault)
    }
}
