//! A tab: its scene, the tasks behind that, and what each action does to it.

use super::diagram::Diagram;
use super::pictures::rows::Row;
use super::pictures::{self, Needs, Tasks};
use super::results::loading::{self, Loaded};
use super::results::{Computed, Handling};
use super::scene::Edits;
use super::scene::secrets::Proposed;
use crate::error::Result;
use crate::explain::exercise::Checked;
use crate::explain::pattern::guess;
use crate::explain::why::Explanation;
use crate::game::{Counting, Game, Move, Position, Score};
use crate::judge::{Leave, Puzzle};
use crate::method::Method;
use crate::model::play::{self, Match, Moves};
use crate::model::starts::Colouring;
use crate::model::{Action, Chapter, Choice, Choices, Notebook, Picture, Scene, Secrets, Seen, Step, Stepper, View};
use crate::solve::Planner;
use crate::work::task::Task;
use crate::work::{Job, Runner, Turns};

pub struct Tab {
    pub scene: Scene,
    /// Changes whenever the picture becomes another one, so that cameras start afresh.
    pub viewing: u64,
    /// A move that was pointed at, until the lesson takes it.
    pub answer: Option<String>,
    tasks: Tasks,
    loading: Task<Game, Loaded>,
    /// Draws the boards that views have looked for, in numbered rounds.
    drawing: Task<u64, ()>,
    round: u64,
    planner: Planner,
    /// All the marks, and the games in play but for this one.
    shelf: Notebook,
    chapter: Chapter,
    /// This game's moves, while the rules are going through them again.
    resuming: Option<Moves>,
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
            search: planner.tables.heaps.search(),
            wanted: (!game.is_loaded()).then(|| game.clone()),
            printed: String::new(),
            solution: "".into(),
            puzzle: Puzzle::for_game(&game),
            leave: None,
            asked: None,
            asks_for_a_cell: false,
            is_explored: false,
            seeks_formulas: false,
            edits: Edits::default(),
            game,
        };
        Self {
            scene,
            viewing: 0,
            answer: None,
            drawing: Task::default(),
            round: 0,
            tasks: Tasks::default(),
            loading: Task::default(),
            planner,
            shelf: Notebook::default(),
            chapter: Chapter::default(),
            resuming: None,
        }
    }

    pub fn planner(&self) -> &Planner {
        &self.planner
    }

    pub fn refresh(&mut self, runner: &Runner) {
        let wanted = self.scene.wanted.clone();
        let loading = self.loading.request(runner, wanted, async |game, job, _| loading::load(&game, job).await);
        if let Some(loaded) = loading.get() {
            self.scene.printed.clone_from(&loaded.printed);
            if let Ok(planner) = &loaded.solved {
                self.change_to(planner.clone());
            }
        }
        self.draw_boards(runner);
        let needs = &mut Needs::new(&mut self.scene, &self.planner, &mut self.tasks, runner);
        needs.scene.computed.put(loading, Handling::default());
        if !needs.scene.game.is_loaded() {
            return pictures::formula::ask(needs);
        }
        if let Some(kept) = &self.resuming {
            needs.ask(kept.clone(), async |kept, planner, job, _| kept.replayed(&planner.game, job).await);
            if let Some(replayed) = needs.scene.computed.get::<Vec<Move>>() {
                needs.scene.play.resume(&needs.scene.game, kept, replayed);
                self.resuming = None;
            }
        }
        pictures::ask_for_all(needs);
        let scene = &mut self.scene;
        if let Some(checked) = scene.computed.get::<Checked>() {
            scene.secrets.is_cheered = checked.is_complete;
        }
        if scene.secrets.rule == Proposed::HandedIn
            && let Some(finding) = scene.computed.get::<guess::Finding>()
        {
            scene.secrets.is_cheered = finding.agrees();
            scene.secrets.rule = if finding.agrees() { Proposed::Right } else { Proposed::Idle };
        }
    }

    fn draw_boards(&mut self, runner: &Runner) {
        let game = &self.scene.game;
        if !game.boards().has_wishes() {
            return;
        }
        let mut ask = |round: u64| {
            let game = game.clone();
            self.drawing.request(runner, Some(round), async move |_, job, _| game.boards().grant_wishes(job).await)
        };
        if ask(self.round).job.is_none() && game.boards().has_wishes() {
            self.round += 1;
            ask(self.round);
        }
    }

    fn moves(&self) -> Option<Moves> {
        self.resuming.clone().or_else(|| self.scene.play.moves())
    }

    pub fn has_game_under_way(&self) -> bool {
        self.moves().is_some_and(|moves| moves.is_under_way())
    }

    pub fn notebook(&self) -> Notebook {
        let play = &self.scene.play;
        let mut notebook =
            Notebook { players: play.players.clone(), finished: play.finished.clone(), ..self.shelf.clone() };
        if let Some(moves) = self.moves() {
            notebook.boards.insert(self.chapter.board_of(&self.scene.game), moves);
        }
        notebook
    }

    pub fn take_up(&mut self, notebook: Notebook) {
        self.scene.play.players = notebook.players;
        self.scene.play.finished = notebook.finished;
        self.shelf = Notebook { boards: notebook.boards, marks: notebook.marks, ..Notebook::default() };
        self.take_out_board();
        self.take_out_marks();
    }

    pub fn open_chapter(&mut self, chapter: Chapter) {
        if chapter.boards != self.chapter.boards {
            self.put_board_away();
            self.chapter.boards = chapter.boards;
            self.take_out_board();
        }
        self.chapter.marks = chapter.marks;
        self.take_out_marks();
    }

    /// A game that is over is in the score, and the board is free for the next.
    fn put_board_away(&mut self) {
        let under_way = || self.scene.play.moves().filter(Moves::is_under_way);
        if let Some(moves) = self.resuming.take().or_else(under_way) {
            self.shelf.boards.insert(self.chapter.board_of(&self.scene.game), moves);
        }
    }

    fn take_out_board(&mut self) {
        let scene = &mut self.scene;
        scene.play.apply(&scene.game, None, play::Action::Restart);
        self.resuming = self.shelf.boards.remove(&self.chapter.board_of(&scene.game));
    }

    fn take_out_marks(&mut self) {
        let scene = &mut self.scene;
        scene.secrets.marks.clear();
        scene.secrets.struck.clear();
        (scene.secrets.is_cheered, scene.secrets.rule) = (false, Proposed::Idle);
        scene.choices.proposal = None;
        if self.shelf.marks.is_empty() {
            return;
        }
        if let Some(marks) = self.shelf.marks.get(&self.chapter.marks_of(&scene.game)) {
            scene.secrets.marks.extend(marks.cells.iter().cloned());
            scene.secrets.struck.clone_from(&marks.struck);
            if scene.counting() == scene.game.counting() {
                scene.choices.proposal = marks.rule.as_ref().and_then(|text| scene.read_proposal(text).ok());
            }
        }
        for (page, marks) in &self.shelf.marks {
            if let Some(settings) = &marks.right_start
                && let Ok(game) = crate::catalog::read_settings(&scene.game.spec.kind, settings)
                && self.chapter.marks_of(&game) == *page
                && !scene.secrets.revealed_games.contains(&game.spec)
            {
                scene.secrets.revealed_games.push(game.spec);
            }
        }
    }

    fn mark(&mut self, score: Score) {
        let scene = &mut self.scene;
        let position = scene.choices.selected.clone();
        scene.secrets.marks.insert(position.clone(), score);
        scene.secrets.is_cheered = false;
        let marks = self.shelf.marks.entry(self.chapter.marks_of(&scene.game)).or_default();
        if position == scene.game.start && scene.is_solved() && scene.wrong_mark(&position).is_none() {
            marks.right_start = Some(scene.game.spec.settings_label());
        }
        marks.mark(position, score);
    }

    fn strike(&mut self, position: Position) {
        let secrets = &mut self.scene.secrets;
        if !secrets.struck.remove(&position) {
            secrets.struck.insert(position);
        }
        let marks = self.shelf.marks.entry(self.chapter.marks_of(&self.scene.game)).or_default();
        marks.struck.clone_from(&self.scene.secrets.struck);
    }

    /// Also those on the other games of the tab, which show in this one's pattern.
    fn clear_marks(&mut self) {
        self.shelf.marks.retain(|page, _| !page.starts_with(&self.chapter.marks));
        self.scene.secrets.revealed_games.clear();
        self.take_out_marks();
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

    /// Drops all results and stops all work; the next refresh starts it again.
    pub fn rest(&mut self) {
        self.start_work(Planner::for_drawing(&self.scene.game));
        self.scene.computed = Computed::default();
        self.stop_work();
    }

    fn stop_work(&mut self) {
        (self.tasks, self.loading, self.drawing) = Default::default();
    }

    fn start_work(&mut self, planner: Planner) {
        self.scene.computed.leave_the_game();
        self.tasks.leave_the_game();
        self.scene.known = planner.known();
        self.scene.by_rank = None;
        self.planner = planner;
    }

    pub fn apply(&mut self, action: Action) {
        let searched = self.scene.search_options();
        let stepped = self.scene.stepper();
        let scene = &mut self.scene;
        match action {
            Action::Open(game) => {
                scene.edits = Edits::default();
                self.open(game);
            }
            Action::Edit(game, selected) => {
                scene.edits.note(&scene.game);
                let viewing = self.viewing;
                self.open(game);
                (self.viewing, self.scene.choices.selected) = (viewing, selected);
            }
            Action::Redraw(game) => {
                scene.edits.note(&scene.game);
                self.open(game);
            }
            Action::UndoEdit | Action::RedoEdit => {
                if let Some(game) = scene.edits.take(&scene.game, matches!(action, Action::UndoEdit)) {
                    self.open(game);
                }
            }
            Action::Select(position) => scene.choices.selected = position,
            Action::GoTo(n) => self.go_to(n),
            Action::Show(picture) => self.show(picture),
            Action::Choose(choice) => {
                // A rule in other words than the game's own would later be read wrongly.
                if let Choice::Proposal(proposal) = &choice
                    && scene.counting() == scene.game.counting()
                {
                    let marks = self.shelf.marks.entry(self.chapter.marks_of(&scene.game)).or_default();
                    marks.rule = Some(proposal.text.clone());
                }
                if matches!(choice, Choice::Proposal(_)) {
                    scene.secrets.rule = Proposed::HandedIn;
                }
                scene.choices.change(choice);
            }
            Action::Step(step) => self.step(step),
            Action::Mark(score) => self.mark(score),
            Action::Strike(position) => self.strike(position),
            Action::ClearMarks => self.clear_marks(),
            Action::RevealSelected => drop(scene.secrets.revealed.insert(scene.choices.selected.clone())),
            Action::Reveal(positions) => scene.secrets.revealed.extend(positions),
            Action::RevealAll => scene.secrets.all_revealed = true,
            Action::Cheer(is_right) => scene.secrets.is_cheered = is_right,
            Action::Play(action) => {
                if matches!(action, play::Action::Move(_) | play::Action::Restart | play::Action::Starts(_)) {
                    self.resuming = None;
                }
                let turn = scene.turn_in_play().cloned();
                scene.play.apply(&scene.game, turn.as_ref(), action);
            }
            Action::Answer(text) => self.answer = Some(text),
            Action::Solution(text) => (scene.solution, scene.leave) = (text, None),
            Action::Puzzle(puzzle) => (scene.puzzle, scene.leave) = (Some(puzzle), None),
            Action::Watch(input) => {
                scene.choices.code.watched = input;
                self.show(Picture::Watch);
                self.start_viewing();
            }
            Action::Compile => scene.leave = Some(Leave::default()),
            Action::Cancel => scene.computed.jobs().for_each(|job| job.cancel()),
            Action::SearchFurther => {
                self.planner.tables.heaps.allow_long_search();
                self.apply(Action::Resume);
                self.start_viewing();
            }
            Action::Resume => {
                self.planner.forget_refusals();
                self.stop_work();
            }
        }
        if searched != self.scene.search_options() || stepped != self.scene.stepper() {
            // An unfolded tree stays so, to show what a switch changes.
            let all_open = self.scene.choices.tree.folding.all_open;
            self.start_viewing();
            self.scene.choices.tree.folding.all_open = all_open;
        }
    }

    pub fn hide_answers(&mut self, hidden: bool) {
        self.cover(hidden);
        if self.scene.offered_stepper().is_some() {
            self.start_viewing();
        }
    }

    /// Replaces all choices, as a lesson's step does.
    pub fn set_up(&mut self, choices: Choices, hidden: bool) {
        self.scene.choices = choices;
        self.cover(hidden);
        self.start_viewing();
    }

    fn cover(&mut self, hidden: bool) {
        self.scene.secrets = Secrets::hiding(hidden);
        // It would linger with its line of best play.
        self.scene.computed.forget::<Explanation>();
        self.take_out_marks();
    }

    fn start_viewing(&mut self) {
        self.scene.choices.stepper.step = self.scene.stepper().map(|_| 0);
        let choices = &mut self.scene.choices;
        choices.stepper.playing = false;
        choices.stepper.missed_hit = false;
        choices.stepper.line = None;
        choices.sheet.plotted = None;
        choices.tree.folding = Default::default();
        self.scene.computed.forget::<Diagram>();
        self.scene.computed.forget::<Vec<Row>>();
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
        self.put_board_away();
        let scene = &mut self.scene;
        let game = planner.game.clone();
        scene.wanted = None;
        // Other rules may be those of another puzzle, but a solution that is being looked at stays with its own.
        let puzzle = Puzzle::for_game(&game);
        if puzzle != Puzzle::for_game(&scene.game) && !scene.choices.picture.is_of_a_solution() {
            scene.puzzle = puzzle;
        }
        let was_blank = !scene.game.is_loaded() && scene.game != game;
        // Another start of the same rule file keeps the verdicts that have been seen.
        let mut revealed_games = std::mem::take(&mut scene.secrets.revealed_games);
        revealed_games.extend((scene.conceals() && scene.verdict() != Seen::Hidden).then(|| scene.game.spec.clone()));
        revealed_games.retain(|spec| spec.is_of_kind(&game.spec.kind));
        let is_same_range = scene.shows_starts() && scene.game.spec.is_of_kind(&game.spec.kind);
        let stays_revealed = scene.secrets.all_revealed && is_same_range;
        // While a text is edited, the pattern that was its own choice follows its parameters.
        let usual = Picture::first_of;
        if was_blank || scene.choices.picture == usual(&scene.game) {
            scene.choices.picture = usual(&game);
        }
        if game.valuation() != scene.game.valuation() {
            scene.choices.sheet.colouring = Colouring::usual_for(&game);
        }
        // The recursive program would never return.
        if planner.known().has_cycle() {
            scene.choices.code.method = Method::Table;
        }
        let picture = scene.choices.picture;
        let has_axis = |game: &Game| game.line().is_some() || game.offers.sweep.is_some();
        let has_same_rules = game.spec.has_rules_of(&scene.game.spec);
        let same_axis = has_axis(&game) && has_axis(&scene.game) && has_same_rules;
        let keeps_view = picture.applies_to(&game)
            && (is_same_range
                || matches!(picture, Picture::Map | Picture::Compare)
                || (same_axis && picture.view() == View::Pattern));
        // What a class has worked out stays true while only the start moves, unless it counts from the start.
        let is_same_table = game.offers.has_one_table && scene.game.offers.has_one_table && has_same_rules;
        if !is_same_table || game.counting() != Counting::Down {
            scene.secrets =
                Secrets { revealed_games, all_revealed: stays_revealed, ..Secrets::hiding(scene.secrets.hidden) };
        }
        scene.choices.selected = game.start.clone();
        scene.choices.picture = picture.suited_to(&game);
        if scene.choices.sheet.grid_heaps.iter().any(|&heap| heap >= game.start.0.len()) {
            scene.choices.sheet.grid_heaps = [0, 1];
        }
        self.start_work(planner);
        self.scene.game = game;
        self.take_out_board();
        self.take_out_marks();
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
                scene.choices.stepper.step = Some(0);
            }
            return;
        }
        if step == Step::OpenOrClose {
            scene.choices.stepper.step = None;
            return;
        }
        let Some((steps, now)) = scene.recording() else { return };
        let last = steps.len() - 1;
        let by_lines = match step {
            Step::By(count) if scene.choices.stepper.by_line => scene.lines_on(count),
            Step::Tick(count) if scene.choices.stepper.by_line => scene.lines_on(count as isize),
            _ => None,
        };
        let (next, playing) = match step {
            _ if let Some((next, _)) = by_lines => (next, matches!(step, Step::Tick(_)) && next < last),
            Step::PlayOrPause => (if now == last { 0 } else { now }, !scene.choices.stepper.playing),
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
            scene.choices.stepper.line = by_lines.map(|(_, line)| line);
        }
        scene.choices.stepper.missed_hit =
            step == Step::NextHit && next == now && scene.stepper() == Some(Stepper::Search);
        scene.choices.stepper.step = Some(next.min(last));
        scene.choices.stepper.playing = playing;
    }
}
