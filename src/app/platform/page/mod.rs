//! What the app needs of a browser.

pub mod host;
mod store;

pub use store::Store;

use crate::error::Result;
use eframe::egui;

pub fn fill_screen(_: &egui::Context, on: bool) {
    host::fill_screen(on);
}

pub fn address_of(fragment: &str) -> Option<String> {
    Some(host::address_of(fragment)).filter(|address| address.starts_with("http"))
}

pub fn ask_for_paste(_: &egui::Context) {
    host::ask_for_paste();
}

pub fn web_page() -> Result<String> {
    Ok(host::source())
}
