//! Files in and out of the window. Dialogs, reading and writing all happen off its thread.

use super::App;
use super::dialog::{self, Reply};
use super::exporting::{Export, Order};
use super::overlays::Overlay;
use crate::catalog::{is_rule_path, read_rule_text};
use crate::error::{Cause, Result};

use crate::lesson::{Lesson, SHIPPED};

use crate::work::Job;
use eframe::egui::{self, ViewportCommand};

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};

/// In seconds.
const NOTE_SHOWN: f64 = 4.0;

enum Arrival {
    /// From the dialog for an export, or else for a file to open.
    Dialog(Option<Box<Order>>, Reply),
    Lesson(Lesson),
    /// A rule file with its text, and the settings to open it with.
    Rule(PathBuf, String, String),
    Saved(Box<Order>, PathBuf),
    Copied(egui::ColorImage),
}

/// A file that is being written.
pub struct Saving {
    pub name: String,
    pub job: Arc<Job>,
}

type Delivery = (Arc<Job>, Result<Arrival>);

pub struct Transfers {
    sender: Sender<Delivery>,
    arrivals: Receiver<Delivery>,
    /// A short message, and the time at which it goes.
    pub note: Option<(String, f64)>,
    pub saving: Vec<Saving>,
    /// It knows the window, so that the system keeps it in front.
    pub blank_dialog: rfd::FileDialog,
    pub is_dialog_open: bool,
    /// Whether the window closes once nothing is being written.
    pub is_leaving: bool,
}

impl Default for Transfers {
    fn default() -> Self {
        let (sender, arrivals) = mpsc::channel();
        Self {
            sender,
            arrivals,
            note: None,
            saving: Vec::new(),
            blank_dialog: rfd::FileDialog::new(),
            is_dialog_open: false,
            is_leaving: false,
        }
    }
}

impl Transfers {
    pub fn tell(&mut self, context: &egui::Context, note: String) {
        self.note = Some((note, context.input(|input| input.time) + NOTE_SHOWN));
    }
}

impl App {
    pub(super) fn transfer(&self, work: impl AsyncFnOnce(&Job) -> Result<Arrival> + Send + 'static) -> Arc<Job> {
        let (sender, job) = (self.transfers.sender.clone(), self.runner.new_job());
        let own = job.clone();
        self.runner.start(job.clone(), work, move |arrival| sender.send((own.clone(), arrival)).unwrap_or_default());
        job
    }

    pub(super) fn open_shipped_lesson(&mut self, index: usize) {
        self.transfer(async move |job| Lesson::read(SHIPPED[index], job).await.map(Arrival::Lesson));
    }

    /// What is exported is what is on screen now, whatever happens before the file is named.
    pub(super) fn begin_export(&mut self, context: &egui::Context, what: Export) {
        let order = self.order(context, what);
        match what {
            _ if self.transfers.is_dialog_open => {}
            Export::Steps if order.figure.scene.offered_stepper().is_none() => {
                self.overlay = Some(Overlay::Message(
                    "Steps are those of a table or a search. Choose Table or Tree first.".into(),
                ));
            }
            _ if order.endings().len() > 1 => self.overlay = Some(Overlay::Export(order)),
            _ => self.ask_for_file(Some(order)),
        }
    }

    pub(super) fn copy_picture(&mut self, context: &egui::Context) {
        let figure = self.order(context, Export::Picture).figure;
        self.transfer(async move |job| {
            let pixmap = crate::export::pixels_of(&figure, job).await?;
            let size = [pixmap.width() as usize, pixmap.height() as usize];
            Ok(Arrival::Copied(egui::ColorImage::from_rgba_premultiplied(size, pixmap.data())))
        });
    }

    /// Asks for a file to export to, or with `None` for a rule or a lesson to open. One dialog is open at a time.
    pub(super) fn ask_for_file(&mut self, order: Option<Box<Order>>) {
        if std::mem::replace(&mut self.transfers.is_dialog_open, true) {
            return;
        }
        let blank = self.transfers.blank_dialog.clone();
        self.transfer(async move |_| {
            let reply = match &order {
                Some(order) => dialog::ask(
                    blank.add_filter(order.ending.to_uppercase(), &[order.ending]),
                    Some(&order.file_name()),
                ),
                None => dialog::ask(blank.add_filter("Rule files, solutions and lessons", &["py", "toml"]), None),
            };
            Ok(Arrival::Dialog(order, reply))
        });
    }

    pub(super) fn read_rule(&self, path: PathBuf, settings: String) {
        self.transfer(async move |_| read_rule_text(&path).map(|text| Arrival::Rule(path, text, settings)));
    }

    /// Exports to it, or with `None` opens it.
    pub(super) fn use_file(&mut self, order: Option<Box<Order>>, path: &Path) {
        let path = path.to_owned();
        match order {
            Some(order) => {
                let name = order.completed(&path).file_name().unwrap_or_default().to_string_lossy().into();
                let job =
                    self.transfer(async move |job| order.save(&path, job).map(|path| Arrival::Saved(order, path)));
                self.transfers.saving.push(Saving { name, job });
            }
            None if is_rule_path(&path) => self.read_rule(path, String::new()),
            None => drop(self.transfer(async move |job| Lesson::open(&path, job).await.map(Arrival::Lesson))),
        }
    }

    pub(super) fn receive_files(&mut self, context: &egui::Context) {
        if let Some(path) = context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.use_file(None, &path);
        }
        while let Ok((job, arrival)) = self.transfers.arrivals.try_recv() {
            self.transfers.saving.retain(|saving| !Arc::ptr_eq(&saving.job, &job));
            match arrival {
                Ok(arrival) => self.receive(context, arrival),
                Err(fault) if fault.cause == Cause::Cancelled => {
                    self.transfers.tell(context, "Cancelled. Nothing was saved.".into())
                }
                Err(fault) => {
                    (self.overlay, self.transfers.is_leaving) = (Some(Overlay::Message(fault.to_string())), false)
                }
            }
        }
        self.guard_the_way_out(context);
    }

    fn receive(&mut self, context: &egui::Context, arrival: Arrival) {
        match arrival {
            Arrival::Dialog(order, reply) => {
                self.transfers.is_dialog_open = false;
                match reply {
                    Reply::Chosen(path) => self.use_file(order, &path),
                    Reply::Failed => self.overlay = Some(Overlay::path(order)),
                    Reply::Cancelled if order.is_some() => {
                        self.transfers.tell(context, "No file was chosen, so nothing was saved.".into())
                    }
                    Reply::Cancelled => {}
                }
            }
            Arrival::Lesson(lesson) => self.start_lesson(lesson),
            Arrival::Rule(path, text, settings) => self.open_rule(context, &path, text, settings),
            Arrival::Copied(image) => {
                context.copy_image(image);
                self.transfers.tell(context, "Copied the picture.".into());
            }
            Arrival::Saved(order, path) => {
                self.transfers.tell(context, format!("Saved {}", path.display()));
                let desk =
                    self.tabs.desk_named(&order.planner.game.spec.kind.name).filter(|_| order.what == Export::Rule);
                if let Some(editor) = desk.and_then(|desk| desk.editor.as_mut()) {
                    editor.note_saved(std::path::absolute(&path).unwrap_or(path), order.rule);
                }
            }
        }
    }

    /// Closing the window while a file is being written takes a second word.
    fn guard_the_way_out(&mut self, context: &egui::Context) {
        let is_saving = !self.transfers.saving.is_empty();
        if is_saving && context.input(|input| input.viewport().close_requested()) {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.overlay = Some(Overlay::Leaving);
        } else if !is_saving && self.transfers.is_leaving {
            context.send_viewport_cmd(ViewportCommand::Close);
        }
    }
}
