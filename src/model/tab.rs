use super::computed::Tasks;
use super::play::{self, Match};
use super::starts::Colouring;
use super::{Choice, Choices, Computed, Picture, Scene, Secrets, Seen, Stepper, View, loading};
use crate::error::Result;
use crate::game::Values as _;
use crate::game::{Counting, Game, Outcome, Position};
use crate::method::Method;
use crate::solve::Planner;
use crate::work::{Job, Runner, Turns};

/// Everything that can happen to a tab.
#[derive(Clone)]
pub enum Action {
    Open(Game),
    Select(Position),
    /// A point of the axis: a position to select, or a game to open.
    GoTo(u64),
    Show(Picture),
    Choose(Choice),
    Step(Step),
    Mark(Outcome),
    MarkLead(i64),
    RevealSelected,
    Reveal(Vec<Position>),
    RevealAll,
    Play(play::Action),
    /// Another text for Check mine.
    Solution(std::sync::Arc<str>),
    Cancel,
    Resume,
    /// For the period of an octal game, as far as the limit.
    SearchFurther,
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
    planner: Planner,
}

impl Tab {
    pub fn new(game: &Game, hidden: bool) -> Self {
        Self::sharing(Planner::for_drawing(game), hidden)
    }

    /// A tab that starts from what this planner has worked out.
    pub fn sharing(planner: Planner, hidden: bool) -> Self {
        let game = planner.game.clone();
        let scene = Scene {
            choices: Choices::new(&game),
            secrets: Secrets::hiding(hidden),
            play: Match::new(&game),
            computed: Computed::default(),
            known: planner.known(),
            by_rank: None,
            search: None,
            wanted: (!game.is_loaded()).then(|| game.clone()),
            printed: String::new(),
            solution: "".into(),
            game,
        };
        Self { scene, viewing: 0, tasks: Tasks::default(), planner }
    }

    pub fn planner(&self) -> &Planner {
        &self.planner
    }

    pub fn refresh(&mut self, runner: &Runner) {
        self.refresh_loading(runner);
        if self.scene.game.is_loaded() {
            self.tasks.refresh(&mut self.scene, &self.planner, runner);
        }
    }

    /// Works out all that the picture needs, and pauses when `job` does.
    pub async fn settle(&mut self, job: &Job) -> Result<()> {
        if !job.pauses() {
            self.refresh(&Runner::Inline);
            return job.check();
        }
        let turns = Turns::default();
        let runner = Runner::Turns(turns.clone(), std::sync::Arc::new(|| {}));
        self.refresh(&runner);
        while turns.has_work() {
            job.tick().await?;
            turns.run_for(std::time::Duration::from_millis(4));
            self.refresh(&runner);
        }
        job.tick().await
    }

    fn refresh_loading(&mut self, runner: &Runner) {
        let loading = self
            .tasks
            .loading
            .request(runner, self.scene.wanted.clone(), async |game, job, _| loading::load(&game, job).await);
        self.scene.computed.loading = loading.clone();
        let Some(loaded) = loading.get() else { return };
        self.scene.printed.clone_from(&loaded.printed);
        if let Ok(planner) = &loaded.solved {
            self.change_to(planner.clone());
        }
    }

    /// Drops all results and stops all work; the next refresh starts it again.
    pub fn rest(&mut self) {
        self.start_work(Planner::for_drawing(&self.scene.game));
        self.tasks = Tasks::default();
    }

    fn start_work(&mut self, planner: Planner) {
        self.scene.computed = Computed::default();
        self.scene.known = planner.known();
        self.scene.by_rank = None;
        self.planner = planner;
    }

    pub fn apply(&mut self, action: Action) {
        let searched = self.scene.search_options();
        let stepped = self.scene.stepper();
        let scene = &mut self.scene;
        match action {
            Action::Open(game) => self.open(game),
            Action::Select(position) => scene.choices.selected = position,
            Action::GoTo(n) => self.go_to(n),
            Action::Show(picture) => self.show(picture),
            Action::Choose(choice) => scene.choices.change(choice),
            Action::Step(step) => self.step(step),
            Action::Mark(outcome) => drop(scene.secrets.marks.insert(scene.choices.selected.clone(), outcome)),
            Action::MarkLead(lead) => drop(scene.secrets.leads.insert(scene.choices.selected.clone(), lead)),
            Action::RevealSelected => drop(scene.secrets.revealed.insert(scene.choices.selected.clone())),
            Action::Reveal(positions) => scene.secrets.revealed.extend(positions),
            Action::RevealAll => scene.secrets.all_revealed = true,
            Action::Play(action) => {
                let turn = scene.turn_in_play().cloned();
                scene.play.apply(&scene.game, turn.as_ref(), action);
            }
            Action::Solution(text) => scene.solution = text,
            Action::Cancel => scene.computed.jobs().for_each(|job| job.cancel()),
            Action::SearchFurther => {
                self.planner.tables.heaps.allow_long_search();
                self.apply(Action::Resume);
                self.start_viewing();
            }
            Action::Resume => {
                self.planner.forget_refusals();
                self.tasks = Tasks::default();
            }
        }
        if searched != self.scene.search_options() || stepped != self.scene.stepper() {
            // An unfolded tree stays so, to show what a switch changes.
            let all_open = self.scene.choices.folding.all_open;
            self.start_viewing();
            self.scene.choices.folding.all_open = all_open;
        }
    }

    pub fn hide_answers(&mut self, hidden: bool) {
        self.scene.secrets = Secrets::hiding(hidden);
        if self.scene.offered_stepper().is_some() || self.scene.choices.picture == Picture::Graph {
            self.start_viewing();
        }
    }

    /// Replaces all choices, as a lesson's step does.
    pub fn set_up(&mut self, choices: Choices, hidden: bool) {
        self.scene.choices = choices;
        self.scene.secrets = Secrets::hiding(hidden);
        self.start_viewing();
    }

    fn start_viewing(&mut self) {
        self.scene.choices.step = self.scene.stepper().map(|_| 0);
        let choices = &mut self.scene.choices;
        choices.playing = false;
        choices.missed_hit = false;
        choices.line = None;
        choices.heaps_shown = None;
        choices.folding = Default::default();
        (self.scene.computed.diagram, self.scene.computed.rows) = Default::default();
        self.viewing += 1;
    }

    fn open(&mut self, game: Game) {
        let is_shown = game == self.scene.game && self.scene.game.is_loaded();
        self.scene.wanted = (!is_shown && !game.is_loaded()).then(|| game.clone());
        if !is_shown && game.is_loaded() {
            self.change_to(if self.scene.game.is_loaded() {
                self.planner.turned_to(&game)
            } else {
                Planner::for_drawing(&game)
            });
        }
    }

    fn change_to(&mut self, planner: Planner) {
        let scene = &mut self.scene;
        let game = planner.game.clone();
        scene.wanted = None;
        let was_blank = !scene.game.is_loaded() && scene.game != game;
        // Another start of the same rule file keeps the verdicts that have been seen.
        let mut revealed_games = std::mem::take(&mut scene.secrets.revealed_games);
        revealed_games
            .extend((scene.secrets.conceal() && scene.verdict() != Seen::Hidden).then(|| scene.game.spec.clone()));
        revealed_games.retain(|spec| game.script().is_some() && spec.is_of_kind(&game.spec.kind));
        let stays_revealed = scene.secrets.all_revealed
            && game.script().is_some()
            && scene.choices.picture.shows_starts()
            && scene.game.spec.is_of_kind(&game.spec.kind);
        // While a text is edited, the pattern that was its own choice follows its parameters.
        let usual = Picture::first_of;
        if game.script().is_some() && (was_blank || scene.choices.picture == usual(&scene.game)) {
            scene.choices.picture = usual(&game);
        }
        if game.splits() != scene.game.splits() {
            scene.choices.colouring = Colouring::usual_for(&game);
        }
        // The recursive program would never return.
        if planner.known().shape().is_some_and(|shape| shape.has_cycle) {
            scene.choices.method = Method::Table;
        }
        let picture = scene.choices.picture;
        let has_axis = |game: &Game| game.line().is_some() || game.offers.sweep.is_some();
        let same_axis = has_axis(&game) && has_axis(&scene.game) && game.spec.has_rules_of(&scene.game.spec);
        let keeps_view = picture.applies_to(&game)
            && (matches!(picture, Picture::Map | Picture::Compare) || (same_axis && picture.view() == View::Pattern));
        // What a class has worked out stays true while only the start moves, unless it counts from the start.
        let is_same_line = (same_axis && game.line().is_some())
            || (game.offers.octal.is_some() && game.spec.has_rules_of(&scene.game.spec));
        if !is_same_line || game.counting() != Counting::Down {
            scene.secrets =
                Secrets { revealed_games, all_revealed: stays_revealed, ..Secrets::hiding(scene.secrets.hidden) };
        }
        if !is_same_line || scene.counts_up() {
            scene.choices.proposal = None;
        }
        scene.choices.selected = game.start.clone();
        scene.choices.picture = picture.suited_to(&game);
        if scene.choices.grid_heaps.iter().any(|&heap| heap >= game.start.0.len()) {
            scene.choices.grid_heaps = [0, 1];
        }
        scene.play.apply(&game, None, play::Action::Restart);
        // The map is of all games of the kind, so it is no result of the one that is left.
        let map = (picture == Picture::Map).then(|| scene.computed.rows.clone());
        self.start_work(planner);
        self.scene.computed.rows = map.unwrap_or_default();
        self.scene.game = game;
        if !keeps_view {
            self.start_viewing();
        }
    }

    fn go_to(&mut self, n: u64) {
        let scene = &mut self.scene;
        if !scene.axis_is_games() {
            scene.choices.selected = scene.position_at(n.max(scene.axis().first));
        } else if let Ok(game) = scene.game.at(n) {
            self.open(game);
        }
    }

    fn show(&mut self, picture: Picture) {
        let scene = &mut self.scene;
        let picture = picture.suited_to(&scene.game);
        let counted = scene.counting();
        if std::mem::replace(&mut scene.choices.picture, picture) == picture {
            return;
        }
        // A rule about sums is none about totals to reach, and no sum stands for a total above the start.
        if scene.counting() != counted {
            scene.choices.proposal = None;
            scene.choices.selected = scene.position_at(scene.selected_on_axis());
        }
        self.start_viewing();
    }

    fn step(&mut self, step: Step) {
        let scene = &mut self.scene;
        if scene.stepper().is_none() {
            if scene.offered_stepper().is_some() {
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
        let by_lines = match step {
            Step::By(count) if scene.choices.by_line => scene.lines_on(count),
            Step::Tick(count) if scene.choices.by_line => scene.lines_on(count as isize),
            _ => None,
        };
        let (next, playing) = match step {
            _ if let Some((next, _)) = by_lines => (next, matches!(step, Step::Tick(_)) && next < last),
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
        if step != Step::PlayOrPause {
            scene.choices.line = by_lines.map(|(_, line)| line);
        }
        scene.choices.missed_hit = step == Step::NextHit && next == now && scene.stepper() == Some(Stepper::Search);
        scene.choices.step = Some(next.min(last));
        scene.choices.playing = playing;
    }
}
