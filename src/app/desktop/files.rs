//! Files and the clipboard, as a desktop offers them.

use super::dialog::{self, Reply};
use crate::app::App;
use crate::app::exporting::Order;
use crate::app::overlays::Overlay;
use crate::error::{Result, not_applicable};
use crate::text::files;
use eframe::egui::{self, ViewportCommand};

impl App {
    /// Asks for a file to export to, or with `None` for a rule or a lesson to open. One dialog is open at a time.
    pub(in crate::app) fn ask_for_file(&mut self, order: Option<Box<Order>>) {
        if std::mem::replace(&mut self.transfers.is_dialog_open, true) {
            return;
        }
        let blank = self.blank_dialog.clone();
        let ask = async move |_: &_| {
            let reply = match &order {
                Some(order) => dialog::ask(
                    blank.add_filter(order.ending.to_uppercase(), &[order.ending]),
                    Some(&order.file_name()),
                ),
                None => dialog::ask(blank.add_filter("Rule files, solutions and lessons", &["py", "toml"]), None),
            };
            Ok((order, reply))
        };
        self.transfer(ask, |app, context, (order, reply)| {
            app.transfers.is_dialog_open = false;
            match reply {
                Reply::Chosen(path) => app.use_file(order, &path),
                Reply::Failed => app.overlay = Some(Overlay::path(order)),
                Reply::Cancelled if order.is_some() => {
                    app.transfers.tell(context, "No file was chosen, so nothing was saved.".into())
                }
                Reply::Cancelled => {}
            }
        });
    }

    pub(in crate::app) fn copy_figure(&self, figure: crate::export::Figure) {
        self.transfer(
            async move |job| crate::export::pixels_of(&figure, job).await,
            |app, context, pixmap| {
                let size = [pixmap.width() as usize, pixmap.height() as usize];
                context.copy_image(egui::ColorImage::from_rgba_premultiplied(size, pixmap.data()));
                app.transfers.tell(context, "Copied the picture.".into());
            },
        );
    }

    pub(super) fn receive_desktop_events(&mut self, context: &egui::Context) {
        if let Some(path) = context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.use_file(None, &path);
        }
        if !context.input(|input| input.viewport().close_requested()) {
            return;
        }
        // Closing takes a second word where it would lose something.
        self.remember(context);
        self.store.flush();
        let loses_work = self.store.trouble().is_some() && !self.transfers.is_leaving;
        if !self.transfers.saving.is_empty() || loses_work {
            context.send_viewport_cmd(ViewportCommand::CancelClose);
            self.overlay = Some(Overlay::Leaving);
        }
    }
}

/// The web page, which the downloads have beside the program.
pub fn web_page() -> Result<String> {
    let program = std::env::current_exe().and_then(std::fs::canonicalize).unwrap_or_default();
    // A macOS bundle has it among its resources, and a build from the source in target/web.
    let places = ["nimscope.html", "../Resources/nimscope.html", "../web/nimscope.html"]
        .map(|name| program.with_file_name(name));
    let missing = || {
        not_applicable!(
            "A page for pupils is a copy of nimscope.html, which is not at {}. Put it there: it is in every download, and scripts/web builds it.",
            places[0].display()
        )
    };
    files::read_text(places.iter().find(|path| path.is_file()).ok_or_else(missing)?, 64 << 10)
}
