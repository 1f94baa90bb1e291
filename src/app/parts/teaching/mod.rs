//! A lesson that is being given: its place, its answers, and its own desk.

mod banner;

use super::rounds;
use crate::app::desk::Desk;
use crate::app::saved::{Progress, TypedAnswer};
use crate::game::{Counting, Game};
use crate::lesson::{self, Kind, Lesson, LessonStep, Question, Round, Verdict};
use crate::model::{Action, Chapter, Picture, Step};
use crate::views::kit::widgets;
use crate::work::task::Task;
use eframe::egui::{self};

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
}
