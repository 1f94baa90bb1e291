use super::computed::Tasks;
use super::play::{self, Match};
use super::{Choices, Computed, Picture, Scene, Secrets, View};
use crate::game::{Game, Outcome, Position, Shape};
use crate::work::task::Runner;

/// Everything that can happen to a tab.
pub enum Action {
    Open(Game),
    Select(Position),
    /// A point of the axis: a position to select, or a game to open.
    GoTo(u64),
    Show(Picture),
    Choose(Box<dyn FnOnce(&mut Choices)>),
    Step(Step),
    Mark(Outcome),
    RevealSelected,
    /// The selection, and the positions that its first moves lead to.
    RevealWithMoves,
    RevealAll,
    Play(play::Action),
    Cancel,
    Resume,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    OpenOrClose,
    PlayOrPause,
    By(isize),
    To(usize),
    /// By twentieths of the whole.
    Scrub(isize),
    Over,
    Out,
    NextHit,
    /// Steps that time has brought, which do not pause the run.
    Tick(usize),
}

pub struct Tab {
    pub scene: Scene,
    /// Changes whenever the picture becomes another one, so that cameras start afresh.
    pub viewing: u64,
    tasks: Tasks,
    reach: u64,
}

impl Tab {
    pub fn new(game: Game, hidden: bool) -> Self {
        let scene = Scene {
            choices: Choices::new(&game),
            secrets: Secrets::hiding(hidden),
            play: Match::new(&game),
            computed: Computed::default(),
            game,
        };
        Self { scene, viewing: 0, tasks: Tasks::default(), reach: 0 }
    }

    pub fn refresh(&mut self, runner: &Runner) {
        self.tasks.refresh(&mut self.scene, self.reach, runner);
    }

    /// Drops all results and stops all work; the next refresh starts it again.
    pub fn rest(&mut self) {
        (self.tasks, self.scene.computed) = (Tasks::default(), Computed::default());
    }

    pub fn apply(&mut self, action: Action) {
        let (searched, stepped) = (self.scene.search_options(), self.scene.stepper());
        let scene = &mut self.scene;
        match action {
            Action::Open(game) => self.open(game),
            Action::Select(position) => self.select(position),
            Action::GoTo(n) if !scene.axis_is_games() => self.select(Position::number(n.max(self.scene.axis().first))),
            Action::GoTo(n) => scene.game.at(n).into_iter().for_each(|game| self.open(game)),
            Action::Show(picture) => self.show(picture),
            Action::Choose(change) => change(&mut scene.choices),
            Action::Step(step) => self.step(step),
            Action::Mark(outcome) => drop(scene.secrets.marks.insert(scene.choices.selected.clone(), outcome)),
            Action::RevealSelected => drop(scene.secrets.revealed.insert(scene.choices.selected.clone())),
            Action::RevealWithMoves => {
                let (rules, selected) = (&scene.game.rules, &scene.choices.selected);
                let moves = rules.moves(selected);
                scene
                    .secrets
                    .revealed
                    .extend(moves.iter().take(200).map(|via| rules.play(selected, via)).chain([selected.clone()]));
            }
            Action::RevealAll => scene.secrets.all_revealed = true,
            Action::Play(action) => scene.play.apply(&scene.game, action),
            Action::Cancel => scene.computed.jobs().for_each(|job| job.cancel()),
            Action::Resume => self.rest(),
        }
        if (searched, stepped) != (self.scene.search_options(), self.scene.stepper()) {
            self.start_viewing();
        }
    }

    pub fn hide_answers(&mut self, hidden: bool) {
        self.scene.secrets = Secrets::hiding(hidden);
        if self.scene.choices.picture.stepper().is_some() || self.scene.choices.picture == Picture::Graph {
            self.start_viewing();
        }
    }

    /// Replaces all choices, as a lesson's step does.
    pub fn set_up(&mut self, choices: Choices, hidden: bool) {
        (self.scene.choices, self.scene.secrets) = (choices, Secrets::hiding(hidden));
        self.start_viewing();
    }

    fn start_viewing(&mut self) {
        let choices = &mut self.scene.choices;
        choices.step = choices.step.and(choices.picture.stepper()).map(|_| 0);
        choices.playing = false;
        choices.folding = Default::default();
        (self.scene.computed.diagram, self.scene.computed.rows) = Default::default();
        self.viewing += 1;
    }

    fn open(&mut self, game: Game) {
        let scene = &mut self.scene;
        if game == scene.game {
            return;
        }
        let (shape, picture) = (game.rules.shape(), scene.choices.picture);
        let same_axis =
            shape != Shape::Heaps && shape == scene.rules().shape() && game.spec.has_rules_of(&scene.game.spec);
        let keeps_view = picture.applies_to(&game)
            && (matches!(picture, Picture::Map | Picture::Compare) || (same_axis && picture.view() == View::Pattern));
        // What a class has worked out stays true while only the start moves.
        if !(same_axis && shape == Shape::Line) {
            scene.secrets = Secrets::hiding(scene.secrets.hidden);
            scene.choices.proposal.clear();
        }
        scene.choices.selected = game.rules.start();
        scene.choices.picture = scene.choices.picture.suited_to(&game);
        if scene.choices.grid_heaps.iter().any(|&heap| heap >= scene.choices.selected.0.len()) {
            scene.choices.grid_heaps = [0, 1];
        }
        scene.play.apply(&game, play::Action::Restart);
        // The map is of all games of the kind, so it is no result of the one that is left.
        let rows = if picture == Picture::Map { std::mem::take(&mut scene.computed.rows) } else { Default::default() };
        (scene.game, scene.computed, self.reach) = (game, Computed { rows, ..Computed::default() }, 0);
        if !keeps_view {
            self.start_viewing();
        }
    }

    fn select(&mut self, position: Position) {
        let beyond = self.scene.rules().shape() == Shape::Line && self.scene.outcome(&position).is_none();
        let wanted = position.first().saturating_add(position.first() / 8);
        if beyond && position.first() > self.scene.axis().start && self.scene.rules().check_table(0, wanted).is_ok() {
            self.reach = self.reach.max(wanted);
        }
        self.scene.choices.selected = position;
    }

    fn show(&mut self, picture: Picture) {
        let choices = &mut self.scene.choices;
        let picture = picture.suited_to(&self.scene.game);
        if std::mem::replace(&mut choices.picture, picture) != picture {
            self.start_viewing();
        }
    }

    fn step(&mut self, step: Step) {
        let scene = &mut self.scene;
        if scene.stepper().is_none() {
            if scene.choices.picture.stepper().is_some() {
                scene.choices.step = Some(0);
            }
            return;
        }
        if step == Step::OpenOrClose {
            scene.choices.step = None;
            return;
        }
        let Some((steps, now)) = scene.steps().zip(scene.step()) else { return };
        let last = steps.len() - 1;
        let (next, playing) = match step {
            Step::PlayOrPause => (if now == last { 0 } else { now }, !scene.choices.playing),
            Step::Tick(count) => (now.saturating_add(count), now.saturating_add(count) < last),
            Step::By(count) => (now.saturating_add_signed(count), false),
            Step::Scrub(count) => (now.saturating_add_signed(count * (last as isize / 20).max(1)), false),
            Step::To(step) => (step, false),
            Step::Over => (steps.over(now), false),
            Step::Out => (steps.out(now), false),
            Step::NextHit => (steps.next_hit(now).unwrap_or(now), false),
            Step::OpenOrClose => (now, false),
        };
        (scene.choices.step, scene.choices.playing) = (Some(next.min(last)), playing);
    }
}
