//! The app as a program with a window: its threads, its place on the screen, and its closing.

mod failure;
#[cfg(any(windows, target_os = "macos"))]
mod motion;
mod placement;
#[cfg(target_os = "linux")]
mod portal;

pub use failure::show_if_unread;

use super::parts::overlay::Overlay;
use super::{App, Opening, Store};
use crate::error::Result;
use crate::work::Runner;
use eframe::egui::{self, IconData, ViewportBuilder, ViewportCommand};
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

pub fn open_window(opening: Opening) -> Result<()> {
    static HAS_OPENED: AtomicBool = AtomicBool::new(false);
    failure::lack_of_display().map_or(Ok(()), Err)?;
    let store = Store::open(
        directories::ProjectDirs::from("", "", "nimscope").map(|folders| folders.data_dir().join("state.json")),
    );
    let viewport = ViewportBuilder::default().with_title("Nimscope").with_app_id("nimscope").with_icon(icon()?);
    let options = eframe::NativeOptions {
        viewport: placement::restore(store.saved.window, viewport),
        // The usual menu's Cmd+Q ends the program with no chance to ask. Without it, that is a key like any other.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    let create: eframe::AppCreator<'_> = Box::new(|creation| {
        HAS_OPENED.store(true, Ordering::Relaxed);
        if let Some(window) = creation.winit_window() {
            placement::bring_on_screen(window);
        }
        let context = creation.egui_ctx.clone();
        let runner = Runner::Threads(Arc::new(move || context.request_repaint()));
        let app = App::new(&creation.egui_ctx, crate::catalog::kinds(), store, opening, runner);
        #[cfg(target_os = "linux")]
        portal::follow(creation.egui_ctx.clone());
        Ok(Box::new(app))
    });
    // The window's libraries panic where one of the system's is missing. That gets a plain message.
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |about| {
        if HAS_OPENED.load(Ordering::Relaxed) {
            usual_hook(about);
        }
    }));
    match panic::catch_unwind(AssertUnwindSafe(|| eframe::run_native("nimscope", options, create))) {
        Ok(ended) => ended.map_err(failure::of_error),
        Err(payload) if HAS_OPENED.load(Ordering::Relaxed) => panic::resume_unwind(payload),
        Err(payload) => Err(failure::of_panic(payload)),
    }
}

impl App {
    fn receive_desktop_events(&mut self, context: &egui::Context) {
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

impl eframe::App for App {
    fn ui(&mut self, ui: &mut egui::Ui, frame: &mut eframe::Frame) {
        self.blank_dialog = rfd::FileDialog::new().set_parent(frame);
        self.receive_desktop_events(ui.ctx());
        #[cfg(any(windows, target_os = "macos"))]
        crate::views::kit::theme::set_calm(ui.ctx(), motion::is_reduced());
        if !self.presenting {
            placement::note(&mut self.saved.window, ui.ctx());
        }
        self.window_ui(ui);
    }

    /// The system can end the program without asking, as the Dock and logging out do.
    fn on_exit(&mut self, _: Option<&eframe::glow::Context>) {
        self.store.flush();
        drop((crate::text::files::abandon_drafts(), crate::work::process::end_all()));
    }
}

fn icon() -> Result<IconData> {
    let pixmap = crate::export::pixels::of_icon(include_str!("../../../assets/icon.svg"), 128.0)?;
    let straight = pixmap.pixels().iter().map(|pixel| pixel.demultiply());
    Ok(IconData {
        rgba: straight.flat_map(|pixel| [pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()]).collect(),
        width: pixmap.width(),
        height: pixmap.height(),
    })
}
