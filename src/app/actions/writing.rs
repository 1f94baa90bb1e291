//! Making lessons: one that the user writes, or a round of practice.

use crate::app::commands::{Command, Export};
use crate::app::parts::lesson_list::listed;
use crate::app::parts::link::Link;
use crate::app::parts::order::Order;
use crate::app::parts::overlay::Overlay;
use crate::app::parts::qr_code::code_of;
use crate::app::parts::teaching::Entry;
use crate::app::platform;
use crate::app::saved::Manuscript;
use crate::app::state::App;
use crate::catalog;
use crate::lesson::{self, About, Document, Lesson, LessonStep};
use eframe::egui;

impl App {
    pub(in crate::app) fn run_on_lessons(&mut self, context: &egui::Context, command: Command) {
        let manuscript = self.saved.manuscript.clone().unwrap_or_default();
        match command {
            Command::Practice => self.overlay = Some(Overlay::Practice(Default::default())),
            Command::StartRound(manner) => {
                let (game, seed) = (self.desk().tab.scene.game.clone(), crate::practice::new_seed());
                let read =
                    async move |job: &_| Lesson::read(&lesson::round(&game, seed, manner, job).await?, job).await;
                self.open_lesson(read, Entry::Afresh);
            }
            Command::QrCode => {
                let address = platform::address_of(&self.link().to_string());
                self.overlay = address.map(|address| Overlay::QrCode(code_of(&address)));
            }
            Command::NewLesson => {
                let text = Document::new(&self.free_title("My lesson")).to_string();
                self.begin_writing(context, Manuscript { text, ..Manuscript::default() });
            }
            Command::EditLesson(place) => self.edit_lesson(context, &listed(&self.saved)[place].key),
            Command::ShowStep(place) => self.show_step(place),
            Command::TryLesson => {
                let entry = Entry::Resumed { page: Some(self.writing.open_step), game: None, view: None, hides: None };
                self.open_lesson(async move |job| Lesson::read(&manuscript.text, job).await, entry);
            }
            Command::SaveLesson => {
                let file = manuscript.path.clone().zip(manuscript.on_disk);
                let order = Order { text: manuscript.text, rule_file: file, ..*self.order(context, Export::Lesson) };
                match manuscript.path {
                    Some(path) => self.use_file(Some(Box::new(order)), &path),
                    None => self.ask_for_file(Some(Box::new(order))),
                }
            }
            Command::ShareLesson => {
                let link = Link { lesson: Some((lesson::for_pupils(&manuscript.text).into(), 0)), ..Link::default() };
                if let Some(address) = platform::address_of(&link.to_string()) {
                    self.transfers.tell(context, "Copied a link, without your notes.".into());
                    return context.copy_text(address);
                }
                self.export_page(Order { link, ..*self.order(context, Export::Page) });
            }
            Command::StopWriting if self.stop_writing() => {
                self.transfers.tell(context, "It is kept in Lessons.".into())
            }
            _ => {}
        }
    }

    /// A rule that the lesson holds itself has no tab to be shown in.
    fn show_step(&mut self, place: usize) {
        let has_a_tab = |step: &&LessonStep| step.game.spec.kind.rule.is_none() || catalog::is_shipped(&step.game.spec);
        let step = self.writing.lesson.as_ref().and_then(|lesson| lesson.steps.get(place));
        if let Some(step) = step.filter(|step| !step.is_words_only).filter(has_a_tab).cloned() {
            self.open_game(step.game);
            let (hides, stepped) = (self.saved.hide_answers, step.choices.stepper.step);
            let tab = self.tab_mut();
            tab.set_up(step.choices, hides);
            tab.scene.choices.stepper.step = stepped;
        }
    }

    /// A lesson takes the place of another with its title.
    fn free_title(&self, wanted: &str) -> String {
        let written = self.saved.manuscript.as_ref().map(|manuscript| About::of(&manuscript.text).title);
        let is_taken = |title: &String| {
            written.as_ref() == Some(title) || self.saved.lessons.values().any(|kept| kept.title == *title)
        };
        let mut titles = (1..).map(|count| if count == 1 { wanted.into() } else { format!("{wanted} {count}") });
        titles.find(|title| !is_taken(title)).unwrap_or_default()
    }

    fn edit_lesson(&mut self, context: &egui::Context, key: &str) {
        let Some(text) = self.saved.lesson_text(key).map(String::from) else { return };
        let path = self.saved.lessons.get(key).and_then(|kept| kept.path.clone());
        let mut manuscript = Manuscript { on_disk: path.as_ref().map(|_| text.clone()), text, path };
        if let (Some(_), Ok(mut copy)) = (lesson::shipped_text(key), Document::read(&manuscript.text)) {
            copy.set(None, "title", self.free_title(&format!("{} (my copy)", copy.text(None, "title"))).into());
            manuscript = Manuscript { text: copy.to_string(), ..Manuscript::default() };
        }
        // The list may hold an earlier state of what is being written.
        let title = |manuscript: &Manuscript| About::of(&manuscript.text).title;
        let under_way =
            self.saved.manuscript.take_if(|own| title(own) == title(&manuscript) && manuscript.path.is_none());
        self.begin_writing(context, under_way.unwrap_or(manuscript));
    }

    fn begin_writing(&mut self, context: &egui::Context, manuscript: Manuscript) {
        self.stop_writing();
        self.remember(context);
        (self.teaching, self.saved.manuscript) = (None, Some(manuscript));
    }

    /// Returns whether there was something to keep.
    fn stop_writing(&mut self) -> bool {
        self.writing = Default::default();
        let has_steps =
            |manuscript: &Manuscript| !Document::read(&manuscript.text).is_ok_and(|own| own.step_count() == 0);
        let Some(Manuscript { text, path, on_disk }) = self.saved.manuscript.take().filter(has_steps) else {
            return false;
        };
        let key = self.keep_lesson(&About::of(&text).title, &text);
        // With changes that its file lacks, it must not be taken for that file.
        self.saved.lessons.entry(key).or_default().path = path.filter(|_| on_disk == Some(text));
        true
    }
}
