//! The user's own answers beside the truth: a solution to a puzzle, and a rule file's `guess`.

use crate::error::Cause;
use crate::game::Range;
use crate::judge::{self, Puzzle};
use crate::model::results::{Guesses, Mine, Tasks};
use crate::model::{Picture, Scene, View};
use crate::work::Runner;

impl Tasks {
    pub(in crate::model) fn refresh_checks(&mut self, scene: &mut Scene, runner: &Runner) {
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
        let has_guess = scene.game.script().is_some_and(|script| script.has_guess());
        let guessed = if !has_guess || scene.conceals() {
            None
        } else if scene.shows_starts() {
            scene.surveyed()
        } else {
            (has_no_pattern() && picture.view() != View::Play).then(|| (scene.game.clone(), Range::default()))
        };
        scene.computed.guesses = self.guesses.request(runner, guessed, async |(game, range), job, _| {
            let script = game.script().expect("only a rule file has a guess");
            Ok(Guesses { checked: script.check_all(&game.spec, &range, job).await?, range })
        });
    }
}
