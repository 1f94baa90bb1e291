//! A lesson that is being given: its banner, its question, and its own desk.

use super::rounds;
use crate::app::commands::Command;
use crate::app::desk::{Desk, game_in_brief, is_narrow};
use crate::app::saved::{Progress, TypedAnswer};
use crate::game::{Counting, Game};
use crate::lesson::{self, Kind, Lesson, LessonStep, Question, Round, Subject, Verdict};
use crate::model::pictures::exercise;
use crate::model::play::Mover;
use crate::model::{Action, Chapter, Picture, Step};
use crate::text::prose::{joined, shortened};
use crate::views::kit::{buttons, theme, widgets};
use crate::work::Runner;
use crate::work::task::Task;
use eframe::egui::{self, Align, Layout, RichText, Ui};

pub const ANSWER_FIELD: &str = "answer";

#[derive(Clone, PartialEq)]
struct Answer {
    /// None if the teacher went on without one.
    text: Option<String>,
    /// How the screen counted when it was given.
    counting: Counting,
}

/// How a lesson is come to.
pub enum Entry {
    /// From its first step, for a new class. What an earlier one did is put aside.
    Afresh,
    /// With what has been done in it, and perhaps with a link's choices.
    Resumed { page: Option<usize>, game: Option<Game>, view: Option<String>, hides: Option<bool> },
}

pub struct Teaching {
    pub desk: Desk,
    /// Its name in the saved state.
    pub key: String,
    pub progress: Progress,
    /// Whether Hide answers covers every step, with its hints.
    pub covers_all: bool,
    /// Whether its link leads anywhere from another device.
    pub has_an_address: bool,
    /// Of a round that has just ended, until the saved state takes it.
    pub final_score: Option<[usize; 2]>,
    lesson: Lesson,
    /// Its text without the notes.
    for_pupils: std::sync::Arc<str>,
    shows_summary: bool,
    page: usize,
    answer: Option<Answer>,
    is_answered: bool,
    /// Whether the answer on show is right.
    is_cheered: bool,
    /// What is said to it.
    reply: Option<String>,
    /// Whether going on has lifted that cover from this step.
    is_uncovered: bool,
    judging: Task<(usize, Answer), Verdict>,
}

impl Teaching {
    pub fn new(context: &egui::Context, lesson: Lesson, key: String, progress: Progress, covers_all: bool) -> Self {
        let fresh = lesson
            .round
            .filter(|_| progress.asked.is_empty())
            .and_then(|round| rounds::next_step(round, &[], lesson.steps.len()));
        let page = fresh.unwrap_or(progress.step).min(lesson.steps.len() - 1);
        let covers_all = covers_all && lesson.round.is_none();
        let desk = Desk::new(lesson.steps[page].game.clone(), covers_all);
        let judging = Task::default();
        let mut teaching = Self {
            desk,
            key,
            progress,
            covers_all,
            has_an_address: false,
            final_score: None,
            for_pupils: lesson::for_pupils(&lesson.text).into(),
            shows_summary: false,
            lesson,
            page,
            answer: None,
            is_answered: false,
            is_cheered: false,
            reply: None,
            is_uncovered: false,
            judging,
        };
        teaching.take_up_notebook();
        teaching.show_page(context);
        let (asked, count) = (&teaching.progress.asked, teaching.lesson.steps.len());
        teaching.shows_summary =
            teaching.lesson.round.is_some_and(|round| rounds::next_step(round, asked, count).is_none());
        teaching
    }

    /// A game in play goes on through the steps that look at it, up to the next board. Marks belong to their step.
    fn chapter(&self) -> Chapter {
        let board = self.lesson.steps[..=self.page].iter().rposition(|step| step.choices.picture == Picture::Board);
        Chapter { boards: format!("{}: ", board.unwrap_or_default()), marks: format!("{}: ", self.page) }
    }

    /// The name under which the code in this desk's box is kept, and that code as the lesson gave it.
    fn given_solution(&self) -> (String, &str) {
        let name = self.desk.name();
        let steps = self.lesson.steps[..=self.page].iter().filter(|step| step.game.spec.kind.name == name);
        let Some(given) = steps.rev().find_map(|step| step.solution.as_deref()) else { return (name.into(), "") };
        let first = self.lesson.steps.iter().position(|step| step.solution.as_deref() == Some(given));
        (format!("{name} {}", first.unwrap_or_default()), given)
    }

    fn take_up_notebook(&mut self) {
        self.desk.tab.open_chapter(self.chapter());
        self.desk.tab.take_up(self.progress.notebooks.get(self.desk.name()).cloned().unwrap_or_default());
    }

    fn take_up_solution(&mut self) {
        let (key, given) = self.given_solution();
        let text = self.progress.solutions.get(&key).map_or(given, String::as_str).to_owned();
        self.desk.solution.load(&mut self.desk.tab, &text);
    }

    /// Brings the progress up to date with the desk. Returns whether work has gone from it.
    pub fn note_progress(&mut self) -> bool {
        let is_replaced = self.desk.solution.take_replaced().is_some();
        let (key, given) = self.given_solution();
        let text = self.desk.solution.text(&self.desk.tab.scene);
        let earlier = if text == given {
            self.progress.solutions.remove(&key)
        } else {
            self.progress.solutions.insert(key, text.into())
        };
        let notebook = self.desk.tab.notebook();
        let kept = self.progress.notebooks.entry(self.desk.name().into()).or_default();
        let has_lost_work = kept.lost_in(&notebook).has_work() || (is_replaced && earlier.is_some());
        *kept = notebook;
        self.progress.step = self.page;
        has_lost_work
    }

    pub fn step(&self) -> &LessonStep {
        &self.lesson.steps[self.page]
    }

    /// The lesson's text as pupils get it, and the step that is open.
    pub fn place(&self) -> (std::sync::Arc<str>, usize) {
        (self.for_pupils.clone(), if self.is_a_round() { 0 } else { self.page })
    }

    pub fn is_a_round(&self) -> bool {
        self.lesson.round.is_some()
    }

    /// In place of the desk: the end of a round, or a step that is only words. Returns whether there is such.
    pub fn words_ui(&mut self, ui: &mut Ui, commands: &mut Vec<Command>) -> bool {
        if !self.shows_summary && !self.is_only_words() {
            return false;
        }
        let frame = egui::Frame::new().fill(theme::palette(ui).paper).inner_margin(24.0);
        egui::CentralPanel::no_frame().frame(frame).show(ui, |ui| {
            if !self.shows_summary {
                let text = widgets::marked(ui, &self.step().text, if is_narrow(ui.ctx()) { 24.0 } else { 36.0 }, false);
                egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| ui.label(text));
            } else if let Some(page) = rounds::summary_ui(ui, &self.lesson, &self.progress.asked, commands) {
                self.open_page(ui.ctx(), page);
            }
        });
        true
    }

    /// A round shows the picture once the step is answered.
    fn is_only_words(&self) -> bool {
        self.step().is_words_only && !self.has_strayed() && !(self.is_a_round() && self.is_answered)
    }

    fn turn_in_a_round(&mut self, context: &egui::Context, round: Round, by: isize) {
        let asked = &self.progress.asked;
        let place = asked.iter().position(|&(step, _)| step == self.page);
        let next = match place {
            _ if by < 0 && self.shows_summary => asked.last().map(|last| last.0),
            _ if by < 0 => {
                place.unwrap_or(asked.len()).checked_sub(1).map(|before| asked[before].0).or(Some(self.page))
            }
            None if self.step().question.is_some() => return self.hand_in(None),
            None => {
                self.progress.asked.push((self.page, true));
                rounds::next_step(round, &self.progress.asked, self.lesson.steps.len())
            }
            Some(_) => rounds::next_step(round, asked, self.lesson.steps.len()),
        };
        match next.filter(|&page| page < self.lesson.steps.len()) {
            Some(page) => self.open_page(context, page),
            None => self.shows_summary = true,
        }
    }

    /// Only the first answer counts. A wrong one is then shown to be wrong.
    fn note_in_the_round(&mut self, round: Round, kind: Kind, verdict: &Verdict, is_right: bool) {
        if self.progress.asked.iter().all(|&(step, _)| step != self.page) {
            self.progress.asked.push((self.page, is_right));
            let is_last = rounds::next_step(round, &self.progress.asked, self.lesson.steps.len()).is_none();
            self.final_score = is_last.then(|| rounds::score(&self.progress.asked));
        }
        if !verdict.is_right && !std::mem::replace(&mut self.is_answered, true) {
            rounds::refute(&mut self.desk.tab, kind, verdict.uncovering.clone());
        }
    }

    /// The answer that is given in the picture, or by a button.
    fn other_answer_ui(&self, ui: &mut Ui, question: &Question) -> Option<String> {
        let scene = &self.desk.tab.scene;
        match question.kind {
            Kind::Choice => question
                .choices
                .iter()
                .filter(|choice| ui.button(RichText::new(*choice).size(theme::LARGE)).clicked())
                .last()
                .cloned(),
            Kind::Outcome if self.is_a_round() => {
                let all = ["Win", "Loss", "Draw"].into_iter().take(2 + usize::from(scene.shows_draws()));
                all.filter(|word| ui.button(*word).clicked()).last().map(String::from)
            }
            Kind::Play => {
                let game = &scene.play.current;
                let is_fair =
                    game.first_side == 0 && game.movers.iter().skip(1).step_by(2).all(|&mover| mover != Mover::Person);
                let text = if game.result? == Some(0) && is_fair { lesson::WON } else { lesson::LOST };
                self.answer.as_ref().is_none_or(|given| given.text.as_deref() != Some(text)).then(|| text.into())
            }
            Kind::Cuts => {
                let paths = joined(scene.secrets.struck.iter().map(|node| scene.words().spelling(node)), " ");
                let has_slipped = exercise::mistake(scene).is_some() && self.answer.is_none();
                (ui.button("Check the cuts").clicked() || has_slipped)
                    .then(|| if paths.is_empty() { "none".into() } else { paths })
            }
            _ => None,
        }
    }

    pub fn heading(&self) -> (String, String) {
        (self.lesson.title.clone(), self.step().text.to_string())
    }

    /// The reply to the last answer, or else the step's text and its question.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn spoken(&self) -> String {
        let question = self.step().question.as_ref().map(|question| format!(" {}", question.ask));
        self.reply.clone().unwrap_or_else(|| format!("{}{}", self.step().text, question.unwrap_or_default()))
    }

    /// Whether there is a field for an answer, even if one has been right.
    pub fn asks(&self) -> bool {
        let is_typed = |question: &Question| !matches!(question.kind, Kind::Play | Kind::Choice);
        self.step().question.as_ref().is_some_and(is_typed) && !self.has_strayed() && !self.shows_summary
    }

    pub fn awaits_answer(&self) -> bool {
        self.step().question.is_some() && !self.has_strayed() && !self.is_answered
    }

    /// Whether the class would still be asked something, or is not yet shown something.
    pub fn has_secrets(&self) -> bool {
        if self.is_a_round() {
            return false;
        }
        let ahead = &self.lesson.steps[self.page + usize::from(self.is_answered)..];
        self.desk.tab.scene.conceals() || ahead.iter().any(|step| step.question.is_some())
    }

    /// Whether the teacher has changed the step's game.
    pub fn has_strayed(&self) -> bool {
        *self.desk.tab.scene.latest_game() != self.step().game
    }

    /// Shows another game under the same step. What was hidden stays so.
    pub fn stray_to(&mut self, game: Game) {
        let scene = &self.desk.tab.scene;
        if game.spec.kind.name == scene.game.spec.kind.name {
            self.desk.tab.apply(Action::Open(game));
        } else {
            self.note_progress();
            self.desk = Desk::new(game, self.has_secrets());
            self.take_up_notebook();
            self.take_up_solution();
        }
    }

    fn hand_in(&mut self, text: Option<String>) {
        let scene = &self.desk.tab.scene;
        if let Some(text) = text.clone() {
            self.progress.answers.insert(self.page, TypedAnswer { text, is_in_sums: scene.counts_up() });
        }
        self.answer = Some(Answer { text, counting: scene.counting() });
    }

    /// Whether Hide answers covers a step that is meant to be seen.
    fn is_covered_by_teacher(&self) -> bool {
        let scene = &self.desk.tab.scene;
        self.covers_all
            && !self.is_uncovered
            && scene.conceals()
            && self.step().question.is_none()
            && scene.choices.picture != Picture::Board
    }

    /// Whether the clicker is still within the stretch of the stepper that this step gives it.
    fn drives_stepper(&self, by: isize) -> bool {
        let step = self.step();
        let Some((now, last)) = self.desk.tab.scene.step().zip(step.to_step) else { return false };
        let length = self.desk.tab.scene.step_count().unwrap_or_default();
        if by > 0 { now < last && now + 1 < length } else { Some(now) > step.choices.stepper.step }
    }

    /// A clicker has no key to reveal with, so going on first tells an open question's answer, or
    /// uncovers the step.
    pub fn turn(&mut self, context: &egui::Context, by: isize) {
        // An open question is not passed over because the class looked at another game.
        if self.has_strayed() && (by <= 0 || (self.step().question.is_some() && !self.is_answered)) {
            return self.open_page(context, self.page);
        }
        if let Some(round) = self.lesson.round {
            return self.turn_in_a_round(context, round, by);
        }
        if self.drives_stepper(by) && !self.has_strayed() {
            return self.desk.tab.apply(Action::Step(Step::By(by)));
        }
        if by > 0 && self.awaits_answer() && self.answer.as_ref().is_none_or(|answer| answer.text.is_some()) {
            return self.hand_in(None);
        }
        if by > 0 && self.is_covered_by_teacher() {
            self.is_uncovered = true;
            return self.lesson.steps[self.page].uncover(&mut self.desk.tab);
        }
        let Some(page) = self.page.checked_add_signed(by).filter(|&page| page < self.lesson.steps.len()) else {
            return;
        };
        self.open_page(context, page);
    }

    fn open_page(&mut self, context: &egui::Context, page: usize) {
        self.note_progress();
        self.page = page;
        if self.step().game.spec.kind.name != self.desk.name() {
            self.desk = Desk::new(self.step().game.clone(), self.covers_all);
            self.take_up_notebook();
        }
        self.show_page(context);
    }

    fn show_page(&mut self, context: &egui::Context) {
        self.desk.tab.open_chapter(self.chapter());
        let step = &self.lesson.steps[self.page];
        step.set_up(&mut self.desk.tab, self.covers_all);
        (self.is_answered, self.is_cheered, self.reply) = (false, false, None);
        (self.is_uncovered, self.shows_summary) = (false, false);
        self.desk.reset_form();
        self.answer = self.progress.answers.get(&self.page).map(|typed| {
            let counting = if typed.is_in_sums { Counting::UpTo(step.game.spec.size()) } else { Counting::Down };
            Answer { text: Some(typed.text.clone()), counting }
        });
        if self.answer.is_none() && self.progress.asked.iter().any(|&(step, _)| step == self.page) {
            self.hand_in(None);
        }
        self.take_up_solution();
        widgets::clear_entry(context, egui::Id::unique(ANSWER_FIELD));
        context.memory_mut(|memory| memory.stop_text_input());
    }

    pub fn banner_ui(&mut self, ui: &mut Ui, runner: &Runner, is_presented: bool, commands: &mut Vec<Command>) {
        if self.shows_summary {
            return;
        }
        let (palette, has_text) = (theme::palette(ui), !self.is_only_words());
        let fill = if self.desk.tab.scene.secrets.is_cheered { palette.right_wash } else { palette.accent_wash };
        let frame = egui::Frame::new().fill(fill).inner_margin(theme::STAGE_MARGIN);
        let (tallest, is_narrow) = (ui.available_height() * 0.3, is_narrow(ui.ctx()));
        let (page, text) =
            (self.page, widgets::marked(ui, &self.step().text, if is_narrow { 18.0 } else { 20.0 }, false));
        let text_ui = |ui: &mut Ui| {
            let scrolled = egui::ScrollArea::vertical().id_salt(page).min_scrolled_height(20.0).max_height(tallest);
            scrolled.auto_shrink([false, true]).show(ui, |ui| ui.label(text.clone()));
        };
        frame.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.with_layout(Layout::right_to_left(Align::Min), |ui| {
                for (sign, name, command) in [
                    ("✕", "Close the lesson", Command::CloseLesson),
                    ("→", "Next step", Command::TurnPage(1)),
                    ("←", "Previous step", Command::TurnPage(-1)),
                ] {
                    commands.extend(widgets::sign_button_ui(ui, sign, name).then_some(command));
                }
                if is_presented && self.has_an_address && ui.button("QR code").clicked() {
                    commands.push(Command::QrCode);
                }
                ui.vertical(|ui| {
                    let (asked, count) = (&self.progress.asked, self.lesson.steps.len());
                    let [number, all] = self.lesson.round.map_or([self.page, count], |round| {
                        let place = asked.iter().position(|&(step, _)| step == self.page);
                        [place.unwrap_or(asked.len()), round.questions.get().min(count)]
                    });
                    let place = format!("{} of {all} · {}", number + 1, shortened(&self.lesson.title, 80));
                    let place = if is_presented && has_text {
                        format!("{place}  —  {}", game_in_brief(&self.desk.tab.scene))
                    } else {
                        place
                    };
                    ui.add(
                        egui::Label::new(RichText::new(place).font(theme::bold(theme::SMALL)).color(palette.accent))
                            .truncate(),
                    );
                    if !is_narrow && has_text {
                        text_ui(ui);
                    }
                });
            });
            if is_narrow && has_text {
                text_ui(ui);
            }
            if self.has_strayed() {
                ui.horizontal_wrapped(|ui| {
                    ui.label(widgets::strong("This is another game than the step's."));
                    commands.extend(ui.button("Back to the step's game").clicked().then_some(Command::TurnPage(0)));
                });
            } else {
                self.question_ui(ui, runner, commands);
            }
            if let Some(prompt) = &self.step().prompt {
                ui.label(widgets::marked(ui, prompt, 20.0, true));
            }
            if !is_presented && !self.step().notes.is_empty() {
                egui::CollapsingHeader::new("Teacher's notes")
                    .id_salt(page)
                    .show(ui, |ui| ui.label(&self.step().notes));
            }
            if self.is_covered_by_teacher() {
                ui.label(widgets::strong("Hide answers is on: → uncovers this step."));
            }
        });
        ui.add_space(-ui.spacing().item_spacing.y);
        let (step, is_open) = (&self.lesson.steps[self.page], self.awaits_answer());
        let (question, scene) = (step.question.as_ref().filter(|_| is_open), &mut self.desk.tab.scene);
        let has_cells =
            matches!(scene.choices.picture, Picture::Plot | Picture::Fold | Picture::CountUp | Picture::Cells);
        scene.asks_for_a_cell = has_cells && question.is_some_and(|question| question.is_for_a_cell(scene.counting()));
        let wants_a_board = question.is_some_and(Question::is_for_a_move) && !scene.asks_for_a_cell;
        scene.asked = wants_a_board.then(|| step.choices.selected.clone());
    }

    fn question_ui(&mut self, ui: &mut Ui, runner: &Runner, commands: &mut Vec<Command>) {
        let step = self.step().clone();
        let Some(question) = step.question else { return };
        if let Some(pointed) = self.desk.tab.answer.take() {
            self.hand_in(Some(pointed));
        }
        // In a round, to look at the answers or to let the computer begin is to give up.
        let scene = &self.desk.tab.scene;
        let has_peeked = !scene.conceals() || (question.kind == Kind::Move && scene.play.current.first_side != 0);
        if self.is_a_round() && step.hides && self.answer.is_none() && has_peeked {
            self.hand_in(None);
        }

        ui.horizontal_wrapped(|ui| {
            ui.label(widgets::marked(ui, &question.ask, 20.0, true));
            if self.is_a_round() && self.is_answered {
                let is_entered = ui.input(|input| input.key_pressed(egui::Key::Enter));
                let goes_on = ui.add(buttons::primary(ui, "Next question")).clicked() || is_entered;
                return commands.extend(goes_on.then_some(Command::TurnPage(1)));
            }
            if let Some(answer) = self.other_answer_ui(ui, &question) {
                self.hand_in(Some(answer));
            }
            let id = egui::Id::unique(ANSWER_FIELD);
            if self.asks()
                && let Some(answer) = widgets::entry_ui(
                    ui,
                    id,
                    "Your answer",
                    &format!("Enter: {}", question.hint(&step.game, self.desk.tab.scene.counting())),
                    250.0,
                )
            {
                widgets::clear_entry(ui.ctx(), id);
                self.hand_in(Some(answer));
                // Until it is right, the next key belongs to the next try.
                if !self.is_answered {
                    ui.memory_mut(|memory| memory.request_focus(id));
                }
            }
        });
        let (planner, kind) = (self.desk.tab.planner().turned_to(&step.game), question.kind);
        let asked = self.answer.clone().map(|answer| (self.page, answer));
        let judged = self.judging.request(runner, asked, async move |(_, answer), job, _| {
            let subject = Subject {
                planner: &planner,
                position: &step.choices.selected,
                counting: answer.counting,
                revealed_to: step.revealed_to,
            };
            question.judge(&subject, answer.text.as_deref(), job).await
        });
        let replied = judged.get().zip(self.answer.as_ref());
        let is_right = replied.is_some_and(|(verdict, answer)| verdict.is_right && answer.text.is_some());
        if std::mem::replace(&mut self.is_cheered, is_right) != is_right {
            self.desk.tab.apply(Action::Cheer(is_right));
        }
        let palette = theme::palette(ui);
        let (mark, colour) = if is_right { ("✓", palette.right) } else { ("✗", palette.error) };
        let colour = if replied.is_some_and(|(_, answer)| answer.text.is_none()) { palette.ink } else { colour };
        self.reply = judged.error.as_ref().map(|fault| format!("⚠ {fault}")).or(replied.map(|(verdict, answer)| {
            let given = answer.text.as_ref().map(|answer| format!("{mark} “{}”: ", shortened(answer, 70)));
            given.unwrap_or_default() + &verdict.reply
        }));
        // It has its room from the start.
        widgets::row_ui(ui, if is_narrow(ui.ctx()) { 50.0 } else { 34.0 }, |ui| {
            let font = theme::bold(if is_right { theme::HEADLINE } else { theme::TITLE });
            self.reply.as_ref().map(|reply| widgets::fitted_ui(ui, reply, font, colour, 0.0))
        });
        let verdict = replied.map(|(verdict, _)| verdict.clone());
        if let Some((round, verdict)) = self.lesson.round.zip(verdict.as_ref()) {
            self.note_in_the_round(round, kind, verdict, is_right);
        }
        if let Some(verdict) = verdict
            && verdict.is_right
            && !std::mem::replace(&mut self.is_answered, true)
        {
            ui.memory_mut(|memory| memory.surrender_focus(egui::Id::unique(ANSWER_FIELD)));
            self.desk.tab.apply(Action::Select(self.step().choices.selected.clone()));
            self.desk.tab.apply(verdict.uncovering.clone());
        }
    }
}
