//! Files in and out of the window. Reading and writing never hold a frame up.

use crate::app::commands::Export;
use crate::app::parts::order::Order;
use crate::app::parts::overlay::Overlay;
use crate::app::parts::teaching::Entry;
use crate::app::parts::transfers::Saving;
use crate::app::state::{App, Sequel};
use crate::catalog::{is_code_path, read_rule_text};
use crate::error::{Cause, Result};
use crate::lesson::Lesson;
use crate::work::Job;
use eframe::egui::{self, ViewportCommand};
use std::path::{Path, PathBuf};
use std::sync::Arc;

impl App {
    /// Starts `work`. A later frame does `then` with its result, or shows its fault.
    pub(in crate::app) fn transfer<T: Send + 'static>(
        &self,
        work: impl AsyncFnOnce(&Job) -> Result<T> + Send + 'static,
        then: impl FnOnce(&mut Self, &egui::Context, T) + Send + 'static,
    ) -> Arc<Job> {
        let (sender, job) = (self.sender.clone(), self.runner.new_job());
        let with_sequel = async move |job: &Job| {
            let result = work(job).await?;
            Ok(Box::new(move |app: &mut Self, context: &egui::Context| then(app, context, result)) as Sequel)
        };
        let own = job.clone();
        self.runner
            .start(job.clone(), with_sequel, move |sequel| sender.send((own.clone(), sequel)).unwrap_or_default());
        job
    }

    pub(in crate::app) fn read_rule(&self, path: PathBuf, settings: String) {
        self.transfer(
            async move |_| read_rule_text(&path).map(|text| (path, text)),
            |app, context, (path, text)| app.open_rule(context, &path, text, settings),
        );
    }

    /// Exports to it, or with `None` opens it.
    pub(in crate::app) fn use_file(&mut self, order: Option<Box<Order>>, path: &Path) {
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
            None if is_code_path(&path) => self.read_rule(path, String::new()),
            None => self.open_lesson(async move |job| Lesson::open(&path, job).await, Entry::Afresh),
        }
    }

    /// If it was a rule or a lesson, its editor is told. A download has no path.
    pub(in crate::app) fn note_saved(&mut self, order: Order, path: Option<PathBuf>) {
        if let (Some(manuscript), Export::Lesson) = (&mut self.saved.manuscript, order.what) {
            return (manuscript.path, manuscript.on_disk) = (path, Some(order.text));
        }
        let desk = self.tabs.desk_named(&order.planner.game.spec.kind.name);
        if let (Some(editor), Export::Rule) = (desk.and_then(|desk| desk.editor.as_mut()), order.what) {
            editor.note_saved(path, order.text);
        }
    }

    pub(in crate::app) fn finish_transfers(&mut self, context: &egui::Context) {
        while let Ok((job, sequel)) = self.arrivals.try_recv() {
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
