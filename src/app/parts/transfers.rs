//! The files that are on their way in or out, and the note that tells of them.

use crate::work::Job;
use eframe::egui;
use std::sync::Arc;

/// In seconds.
const NOTE_SHOWN: f64 = 4.0;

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

#[derive(Default)]
pub struct Transfers {
    pub note: Option<Note>,
    pub saving: Vec<Saving>,
    /// The reading of a lesson, while that goes on.
    pub lesson: Option<Arc<Job>>,
    /// Whether the window closes once nothing is being written.
    pub is_leaving: bool,
    /// Whether the system is asking for a file.
    pub is_dialog_open: bool,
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
