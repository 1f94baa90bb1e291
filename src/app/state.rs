//! All that the app holds, and which of its desks is in front.

use super::desk::Desk;
use super::parts::gallery::Gallery;
use super::parts::overlay::Overlay;
use super::parts::tabs::Tabs;
use super::parts::teaching::Teaching;
use super::parts::transfers::Transfers;
use super::parts::writing::Writing;
use super::platform::Store;
use super::saved::{Piece, Saved};
use crate::error::Result;
use crate::game::{Game, Kind};
use crate::work::{Job, Runner};
use eframe::egui;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, Sender};

/// What the window is to do, now that some work has ended.
pub type Sequel = Box<dyn FnOnce(&mut App, &egui::Context) + Send>;
type Delivery = (Arc<Job>, Result<Sequel>);

pub struct App {
    pub(super) kinds: Vec<Arc<Kind>>,
    pub(super) gallery: Gallery,
    pub(super) tabs: Tabs,
    /// A lesson has a desk of its own, so that the tabs keep their games.
    pub(super) teaching: Option<Teaching>,
    /// For the saved state's manuscript.
    pub(super) writing: Writing,
    /// What Undo brings back, the latest last.
    pub(super) undoable: Vec<Piece>,
    pub(super) saved: Saved,
    pub(super) store: Store,
    pub(super) presenting: bool,
    pub(super) overlay: Option<Overlay>,
    pub(super) transfers: Transfers,
    pub(super) sender: Sender<Delivery>,
    pub(super) arrivals: Receiver<Delivery>,
    /// It knows the window, so that the system keeps it in front.
    #[cfg(not(target_arch = "wasm32"))]
    pub(super) blank_dialog: rfd::FileDialog,
    pub(super) runner: Runner,
    /// Whether a control had the keyboard in the last frame, so that Escape only leaves it.
    pub(super) had_focus: bool,
    /// The most that the user's zoom can do in this window.
    pub(super) largest_zoom: f32,
}

impl App {
    /// The tab that is on screen.
    pub fn tab_mut(&mut self) -> &mut crate::model::Tab {
        &mut self.desk_mut().tab
    }

    pub fn camera_mut(&mut self) -> &mut crate::views::kit::camera::Camera {
        &mut self.desk_mut().camera
    }

    pub(super) fn desk(&self) -> &Desk {
        self.teaching.as_ref().map_or(self.tabs.current(), |teaching| &teaching.desk)
    }

    /// By the teacher's switch, or by a lesson's step.
    pub(super) fn hides_answers(&self) -> bool {
        self.teaching.as_ref().map_or(self.saved.hide_answers, |teaching| teaching.covers_all)
            || self.desk().tab.scene.conceals()
    }

    pub(super) fn desk_mut(&mut self) -> &mut Desk {
        self.teaching.as_mut().map_or(self.tabs.current_mut(), |teaching| &mut teaching.desk)
    }

    pub(super) fn open_game(&mut self, game: Game) {
        if let Some(teaching) = &mut self.teaching {
            return teaching.stray_to(game);
        }
        self.tabs.show_kind(&game.spec.kind);
        self.desk_mut().tab.apply(crate::model::Action::Open(game));
    }
}
