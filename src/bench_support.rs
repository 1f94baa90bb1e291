//! What `cargo bench` measures. It is public only because a benchmark is a crate of its own: it is
//! no part of the interface, and may change in any release.

#![allow(missing_docs)]

use crate::app::{App, Opening, Store};
use crate::export;
use crate::game::{Game, HeapTable, Heaps, Outcome, Stop};
use crate::method::Method;
use crate::model::{Action, Choice, Picture, Step};
use crate::solve::Planner;
use crate::text::Code;
use crate::work::{Job, Runner, finish};
use eframe::egui;
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Whether the opening wins, by really filling the table and doing nothing else.
pub fn wins_by_table(game: &Game) -> bool {
    let planner = Planner::new(game);
    finish(planner.solve(Method::Table, &Job::default())).expect("the table is within its limit");
    planner.known().opening().is_known_to_be(Outcome::Win)
}

/// Whether a formula is found, and what is said of it.
pub fn formula_of(game: &Game) -> (bool, String) {
    let finding = finish(crate::formula::find(game, None, &Job::default())).expect("the rule works");
    (finding.guess.is_some(), finding.headline)
}

/// How many bytes the game's table has, by really writing it as CSV.
pub fn bytes_of_table(game: &Game) -> usize {
    let mut table = Vec::new();
    finish(export::write_table(&Planner::new(game), &mut table, &Job::default()))
        .expect("the table is within its limit");
    table.len()
}

/// The Grundy value of a heap, by really computing every value up to it, whatever period there is.
pub fn grundy_by_table(code: &str, heap: u64) -> u64 {
    let code = Code::read(code).expect("a valid code");
    let values = finish(code.grow(&HeapTable::default(), Stop::At(heap), &Job::default()));
    values
        .ok()
        .filter(|values| values.computed > heap)
        .and_then(|values| values.at(heap))
        .expect("the heap is within the limit")
}

/// How many games of the map around `game` are lost.
pub fn losses_in_map(game: &Game) -> u128 {
    let sweep = game.offers.sweep.as_ref().expect("the game has a map");
    let rows = finish(sweep.map(&Job::default())).expect("the map is within its limit");
    rows.iter().map(|(_, series)| series.tally(0, 1_000).losses).sum()
}

/// How long the table's work goes on after it is cancelled, `after` it began.
pub fn time_to_stop(game: &Game, method: Method, after: Duration) -> Duration {
    let job = Job::default();
    std::thread::scope(|scope| {
        let work = scope.spawn(|| finish(Planner::new(game).solve(method, &job)).is_err());
        std::thread::sleep(after);
        let cancelled = Instant::now();
        job.cancel();
        assert!(work.join().is_ok_and(|stopped| stopped), "{game} finished before it was cancelled");
        cancelled.elapsed()
    })
}

/// The whole window at 1280x720, with its background work and without a display.
pub struct Window {
    context: egui::Context,
    app: App,
}

impl Window {
    pub fn new(game: &Game) -> Self {
        let context = egui::Context::default();
        let app = App::new(
            &context,
            crate::catalog::kinds(),
            Store::default(),
            Opening::Game(game.clone()),
            Runner::Threads(Arc::new(|| {})),
        );
        Self { context, app }
    }

    pub fn pictures(&mut self) -> Vec<&'static str> {
        Picture::offered(&self.app.tab_mut().scene.game).map(Picture::word).collect()
    }

    /// Shows a picture, zoomed out to the whole if asked, and waits for its work.
    pub fn show(&mut self, name: &str, whole: bool) {
        let tab = self.app.tab_mut();
        tab.apply(Action::Show(Picture::named(name, &tab.scene.game).expect("the game has this picture")));
        tab.apply(Action::Choose(Choice::UnfoldAll(whole)));
        self.settle();
        self.app.camera_mut().requests.whole = whole;
        self.settle();
    }

    pub fn zoom(&mut self, steps: i32) {
        self.app.camera_mut().requests.zoom = steps;
    }

    /// Goes to a step, opening the stepper if need be.
    pub fn step_to(&mut self, step: usize) {
        if self.app.tab_mut().scene.stepper().is_none() {
            self.app.tab_mut().apply(Action::Step(Step::OpenOrClose));
            self.settle();
        }
        self.app.tab_mut().apply(Action::Step(Step::To(step)));
    }

    /// Changes the game, as a slider does, and runs frames until its verdict and its plot are there.
    pub fn open_until_drawn(&mut self, game: &Game) {
        self.app.tab_mut().apply(Action::Open(game.clone()));
        loop {
            self.frame();
            let scene = &self.app.tab_mut().scene;
            if scene.is_solved() && scene.pattern().is_some() {
                return;
            }
            // A real window sleeps until there is something new, and leaves the cores to the work.
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    fn is_working(&mut self) -> bool {
        let scene = &self.app.tab_mut().scene;
        scene.computed.jobs().next().is_some() || scene.game.boards().has_wishes()
    }

    fn settle(&mut self) {
        for _ in 0..3 {
            self.frame();
            while self.is_working() {
                std::thread::sleep(Duration::from_millis(20));
                self.frame();
            }
        }
    }

    /// Builds one frame and turns it into triangles.
    pub fn frame(&mut self) {
        let screen = egui::Rect::from_min_size(egui::Pos2::ZERO, egui::vec2(1280.0, 720.0));
        let mut output = self
            .context
            .run_ui(egui::RawInput { screen_rect: Some(screen), ..Default::default() }, |ui| self.app.window_ui(ui));
        output.textures_delta.clear();
        std::hint::black_box(self.context.tessellate(output.shapes, output.pixels_per_point));
    }
}
