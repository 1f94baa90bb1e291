//! Opening, starting and closing a lesson.

use crate::app::parts::overlay::Overlay;
use crate::app::parts::teaching::{Entry, Teaching};
use crate::app::saved::{Loss, Piece, Progress};
use crate::app::state::App;
use crate::error::Result;
use crate::lesson::Lesson;
use crate::work::Job;
use eframe::egui;

impl App {
    /// Until it is read, the window shows nothing that the lesson may hide.
    pub(in crate::app) fn open_lesson(
        &mut self,
        read: impl AsyncFnOnce(&Job) -> Result<Lesson> + Send + 'static,
        entry: Entry,
    ) {
        self.stop_opening_a_lesson();
        let job = self.transfer(read, |app, context, lesson| app.start_lesson(context, lesson, entry));
        self.transfers.lesson = Some(job);
    }

    pub(in crate::app) fn is_opening_a_lesson(&self) -> bool {
        self.transfers.lesson.is_some()
    }

    pub(in crate::app) fn stop_opening_a_lesson(&mut self) {
        if let Some(job) = self.transfers.lesson.take() {
            job.cancel();
        }
    }

    pub(in crate::app) fn open_kept_lesson(&mut self, key: &str, entry: Entry) {
        if let Some(text) = self.saved.lesson_text(key).map(String::from) {
            self.open_lesson(async move |job| Lesson::read(&text, job).await, entry);
        }
    }

    pub(in crate::app) fn go_on_with_lesson(&mut self, key: &str) {
        self.open_kept_lesson(key, Entry::Resumed { page: None, game: None, view: None, hides: None });
    }

    pub(in crate::app) fn start_lesson(&mut self, context: &egui::Context, lesson: Lesson, entry: Entry) {
        self.tabs.current_mut().tab.rest();
        self.teaching = None;
        if !lesson.warnings.is_empty() {
            self.overlay = Some(Overlay::Message(lesson.warnings.join("\n\n")));
        }
        let key = self.keep_lesson(&lesson.title, &lesson.text);
        let kept = self.saved.lessons.entry(key.clone()).or_default();
        kept.path = lesson.path.clone().or(kept.path.take());
        let kept = kept.clone();
        let mut covers_all = self.saved.hide_answers && !self.saved.hidden_by_lesson;
        let Entry::Resumed { page, game, view, hides } = entry else {
            if kept.progress.has_work() {
                self.set_aside(context, Loss::of(Piece::Lesson { key: key.clone(), lesson: kept }));
            }
            self.teaching = Some(Teaching::new(context, lesson, key, Progress::default(), covers_all));
            return;
        };
        match hides {
            Some(true) => self.hide_for_a_lesson(),
            Some(false) => self.hide_answers(false),
            None => {}
        }
        covers_all = hides.unwrap_or(covers_all);
        let progress =
            Progress { step: page.filter(|_| lesson.round.is_none()).unwrap_or(kept.progress.step), ..kept.progress };
        let mut teaching = Teaching::new(context, lesson, key, progress, covers_all);
        if let Some(game) = game {
            teaching.stray_to(game);
        }
        teaching.desk.wanted_view = view;
        self.teaching = Some(teaching);
    }

    pub(in crate::app) fn close_lesson(&mut self, context: &egui::Context) {
        self.stop_opening_a_lesson();
        // Whoever writes a lesson knows its answers.
        let is_tried = self.saved.manuscript.is_some();
        if self.teaching.take().is_some_and(|teaching| teaching.has_secrets()) && !self.saved.hide_answers && !is_tried
        {
            self.hide_for_a_lesson();
            self.transfers.tell(context, "Hide answers is on, since the lesson was not over.".into());
        }
    }

    fn hide_for_a_lesson(&mut self) {
        if !self.saved.hide_answers {
            self.hide_answers(true);
            self.saved.hidden_by_lesson = true;
        }
    }
}
