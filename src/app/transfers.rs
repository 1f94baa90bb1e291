//! Files in and out of the window. Reading and writing never hold a frame up.

use super::App;
use super::exporting::{Export, Order};
use super::overlays::Overlay;
use super::teaching::Entry;
use crate::catalog::{is_rule_path, read_rule_text};
use crate::error::{Cause, Result};
use crate::lesson::Lesson;
use crate::work::Job;
use eframe::egui::{self, ViewportCommand};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

/// In seconds.
const NOTE_SHOWN: f64 = 4.0;

/// What the window is to do, now that some work has ended.
type Sequel = Box<dyn FnOnce(&mut App, &egui::Context) + Send>;
type Delivery = (Arc<Job>, Result<Sequel>);

/// A file that is being written.
pub struct Saving {
    pub name: String,
    pub job: Arc<Job>,
}

/// A short message.
pub struct Note {
    pub text: String,
    /// The time at which it goes.
    pub until: f64,
    pub offers_undo: bool,
}

pub struct Transfers {
    sender: Sender<Delivery>,
    arrivals: Receiver<Delivery>,
    pub note: Option<Note>,
    pub saving: Vec<Saving>,
    /// The reading of a lesson, while that goes on.
    pub lesson: Option<Arc<Job>>,
    /// Whether the window closes once nothing is being written.
    pub is_leaving: bool,
    /// Whether the system is asking for a file.
    pub is_dialog_open: bool,
}

impl Default for Transfers {
    fn default() -> Self {
        let (sender, arrivals) = mpsc::channel();
        Self {
            sender,
            arrivals,
            note: None,
            saving: Vec::new(),
            lesson: None,
            is_leaving: false,
            is_dialog_open: false,
        }
    }
}

impl Transfers {
    pub fn tell(&mut self, context: &egui::Context, text: String) {
        self.note = Some(Note { text, until: context.input(|input| input.time) + NOTE_SHOWN, offers_undo: false });
        context.request_repaint();
    }

    pub fn offer_undo(&mut self, context: &egui::Context, text: String) {
        self.note = Some(Note { text, until: context.input(|input| input.time) + 2.0 * NOTE_SHOWN, offers_undo: true });
        context.request_repaint();
    }
}

impl App {
    /// Starts `work`. A later frame does `then` with its result, or shows its fault.
    pub(super) fn transfer<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&Job) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, &egui::Context, T) + Send + 'static,
    ) -> Arc<Job> {
        let (sender, job) = (self.transfers.sender.clone(), self.runner.new_job());
        let with_sequel = async move |job: &Job| {
            let result = work(job).await?;
            Ok(Box::new(move |app: &mut Self, context: &egui::Context| then(app, context, result)) as Sequel)
        };
        let own = job.clone();
        self.runner
            .start(job.clone(), with_sequel, move |sequel| sender.send((own.clone(), sequel)).unwrap_or_default());
        job
    }

    /// What is exported is what is on screen now, whatever happens before the file is named.
    pub(super) fn begin_export(&mut self, context: &egui::Context, what: Export) {
        let order = self.order(context, what);
        match what {
            _ if self.transfers.is_dialog_open => {}
            _ if self.desk().shows_stale_game && what != Export::Rule => self.refuse_stale_export(),
            Export::Steps if order.figure.scene.offered_stepper().is_none() => {
                self.overlay = Some(Overlay::Message(
                    "Steps are those of a table or a search. Choose Table or Tree first.".into(),
                ));
            }
            // If there is no page to copy, that is said before a name is asked for.
            Export::Page => drop(self.transfer(
                async |_| super::platform::web_page(),
                |app, _, page| {
                    app.ask_for_file(Some(Box::new(Order { text: page, ..*order })));
                },
            )),
            _ if order.endings().len() > 1 => self.overlay = Some(Overlay::Export(order)),
            _ => self.ask_for_file(Some(order)),
        }
    }

    pub(super) fn refuse_stale_export(&mut self) {
        let told = "The picture is of an earlier input, since this one does not work yet. Mend it, and then export.";
        self.overlay = Some(Overlay::Message(told.into()));
    }

    pub(super) fn read_rule(&self, path: PathBuf, settings: String) {
        self.transfer(
            async move |_| read_rule_text(&path).map(|text| (path, text)),
            |app, context, (path, text)| app.open_rule(context, &path, text, settings),
        );
    }

    /// Exports to it, or with `None` opens it.
    pub(super) fn use_file(&mut self, order: Option<Box<Order>>, path: &Path) {
        let path = path.to_owned();
        match order {
            Some(order) => {
                let name = order.completed(&path).file_name().unwrap_or_default().to_string_lossy().into();
                let job = self.transfer(
                    async move |job| order.save(&path, job).map(|path| (order, path)),
                    |app, context, (order, path)| {
                        app.transfers.tell(context, format!("Saved {}", path.display()));
                        app.note_saved(*order, Some(std::path::absolute(&path).unwrap_or(path)));
                    },
                );
                self.transfers.saving.push(Saving { name, job });
            }
            None if is_rule_path(&path) => self.read_rule(path, String::new()),
            None => self.open_lesson(async move |job| Lesson::open(&path, job).await, Entry::Afresh),
        }
    }

    /// If it was a rule, its editor is told. A download has no path.
    pub(super) fn note_saved(&mut self, order: Order, path: Option<PathBuf>) {
        let desk = self.tabs.desk_named(&order.planner.game.spec.kind.name).filter(|_| order.what == Export::Rule);
        if let Some(editor) = desk.and_then(|desk| desk.editor.as_mut()) {
            editor.note_saved(path, order.text);
        }
    }

    pub(super) fn finish_transfers(&mut self, context: &egui::Context) {
        while let Ok((job, sequel)) = self.transfers.arrivals.try_recv() {
            let was_saving = self.transfers.saving.extract_if(.., |saving| Arc::ptr_eq(&saving.job, &job)).count() > 0;
            self.transfers.lesson.take_if(|reading| Arc::ptr_eq(reading, &job));
            match sequel {
                // It was called off when it had just ended.
                Ok(_) if !was_saving && job.check().is_err() => {}
                Ok(sequel) => sequel(self, context),
                Err(fault) if fault.cause == Cause::Cancelled && was_saving => {
                    self.transfers.tell(context, "Cancelled. Nothing was saved.".into())
                }
                Err(fault) if fault.cause == Cause::Cancelled => {}
                Err(fault) => {
                    self.overlay = Some(Overlay::Message(fault.to_string()));
                    self.transfers.is_leaving = false;
                }
            }
        }
        if self.transfers.saving.is_empty() && self.transfers.is_leaving {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}
