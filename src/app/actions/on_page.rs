//! Files and the clipboard, as a browser offers them.

use crate::app::commands::Command;
use crate::app::parts::order::Order;
use crate::app::parts::teaching::Entry;
use crate::app::parts::transfers::Saving;
use crate::app::platform::page::host;
use crate::app::state::App;
use crate::catalog::{RULE_LIMIT_KIB, is_code_path};
use crate::error::{Fault, Result, past_limit, system_fault};
use crate::export::{self, Figure};
use crate::lesson::Lesson;
use crate::text::files;
use crate::work::PAGE_REMARK;
use eframe::egui;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

const LARGEST_DOWNLOAD_MIB: usize = 32;

#[derive(Default)]
struct Download(Vec<u8>);

impl Write for Download {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.0.len() + bytes.len() > LARGEST_DOWNLOAD_MIB << 20 {
            let refusal = past_limit!("This file is larger than {LARGEST_DOWNLOAD_MIB} MiB.{PAGE_REMARK} Export less.");
            return Err(refusal.into());
        }
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

async fn bytes_of(write: impl AsyncFnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Vec<u8>> {
    let mut download = Download::default();
    let as_fault = |error: io::Error| {
        error.downcast::<Fault>().unwrap_or_else(|error| system_fault!("The file could not be made: {error}."))
    };
    write(&mut download).await.map(|()| download.0).map_err(as_fault)
}

impl App {
    /// Downloads an export, or with `None` asks for a rule or a lesson to open.
    pub(in crate::app) fn ask_for_file(&mut self, order: Option<Box<Order>>) {
        let Some(order) = order else { return host::pick_file() };
        let name = order.file_name();
        let make = async move |job: &_| {
            let bytes = bytes_of(async |out| order.write(Path::new(&order.file_name()), out, job).await).await?;
            Ok((order, bytes))
        };
        let job = self.transfer(make, |app, context, (order, bytes)| {
            host::download(&order.file_name(), &bytes);
            app.transfers.tell(context, format!("Downloaded {}", order.file_name()));
            app.note_saved(*order, None);
        });
        self.transfers.saving.push(Saving { name, job });
    }

    pub(in crate::app) fn copy_figure(&self, figure: Figure) {
        host::promise_picture();
        let make = async move |job: &_| {
            let png =
                bytes_of(async |out| export::write_figure(&figure, Path::new("picture.png"), out, job).await).await;
            host::deliver_picture(png.as_ref().ok().cloned());
            png.map(drop)
        };
        self.transfer(make, |_, _, ()| {});
    }

    /// A file that was picked or dropped.
    pub(in crate::app) fn open_file(&mut self, name: PathBuf, bytes: Vec<u8>) {
        if is_code_path(&name) {
            let read = async move |_: &_| files::text_of(&name, &bytes, RULE_LIMIT_KIB).map(|text| (name, text));
            self.transfer(read, |app, context, (name, text)| app.open_rule(context, &name, text, String::new()));
        } else {
            self.open_lesson(async move |job| Lesson::of_file(&name, &bytes, job).await, Entry::Afresh);
        }
    }

    pub(in crate::app) fn run_on_page(&mut self, context: &egui::Context, command: Command) {
        if command == Command::Licences {
            return host::show_licences();
        }
        let address = host::address_of(&self.link().to_string());
        let note = if address.starts_with("file:") {
            "Copied a link to this file. For other machines, use “Save a page for pupils”."
        } else {
            "Copied the link."
        };
        self.transfers.tell(context, note.into());
        context.copy_text(address);
    }
}
