//! Files and the clipboard, as a desktop offers them.

use crate::app::parts::order::Order;
use crate::app::parts::overlay::Overlay;
use crate::app::platform::desktop::dialog::{self, Reply};
use crate::app::state::App;
use eframe::egui;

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
                None => dialog::ask(
                    blank.add_filter("Rule files, solutions and lessons", &["py", "toml", "cpp", "java"]),
                    None,
                ),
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
}
