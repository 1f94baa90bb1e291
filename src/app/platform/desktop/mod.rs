//! What the app needs of a desktop.

pub mod dialog;
mod store;

pub use store::Store;

use crate::error::{Result, not_applicable};
use crate::text::files;
use eframe::egui::{self, ViewportCommand};

pub fn fill_screen(context: &egui::Context, on: bool) {
    context.send_viewport_cmd(ViewportCommand::Fullscreen(on));
}

/// A link that other devices can open. Only a page on a server has one.
pub fn address_of(_fragment: &str) -> Option<String> {
    None
}

pub fn ask_for_paste(context: &egui::Context) {
    context.send_viewport_cmd(ViewportCommand::RequestPaste);
}

/// The web page, which the downloads have beside the program.
pub fn web_page() -> Result<String> {
    let program = std::env::current_exe().and_then(std::fs::canonicalize).unwrap_or_default();
    // A macOS bundle has it among its resources, and a build from the source in target/web.
    let places = ["nimscope.html", "../Resources/nimscope.html", "../web/nimscope.html"]
        .map(|name| program.with_file_name(name));
    let missing = || {
        not_applicable!(
            "A page for pupils is a copy of nimscope.html, which is not at {}. Put it there: \
             it is in every download, and scripts/web builds it.",
            places[0].display()
        )
    };
    files::read_text(places.iter().find(|path| path.is_file()).ok_or_else(missing)?, 64 << 10)
}
