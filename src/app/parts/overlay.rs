//! Which box lies over the window, with what it holds.

use super::lesson_list::Listed;
use super::order::Order;
use super::preview::Preview;
use crate::app::commands::Command;

pub enum Overlay {
    Help,
    /// With what is searched for.
    Games(String),
    Lessons(Vec<Listed>),
    Practice(crate::lesson::Manner),
    /// None if the link is too long for one.
    QrCode(Option<qrcodegen::QrCode>),
    /// The work that can be brought back.
    Replaced,
    Message(String),
    /// A message, with a button for a command.
    Offer {
        text: String,
        label: String,
        command: Command,
    },
    /// Stands in for the file dialog on a desktop that has none.
    Path(Option<Box<Order>>, String),
    Export(Box<Order>, Preview),
    /// The question before quitting, while a file is being written or the saved state cannot be.
    Leaving,
}

impl Overlay {
    pub fn path(order: Option<Box<Order>>) -> Self {
        let path = std::env::home_dir()
            .unwrap_or_default()
            .join(order.as_ref().map(|order| order.file_name()).unwrap_or_default());
        Self::Path(order, path.display().to_string())
    }
}
