//! The app as a web page: one thread, an address, and the browser's events.

use super::parts::link::Link;
use super::platform::page::host;
use super::{App, Opening, Store};
use crate::work::{Runner, Turns};
use eframe::egui;
use std::sync::{Arc, mpsc};
use std::time::Duration;
use wasm_bindgen::prelude::Closure;

/// How long work may keep the browser from its input and its frames.
const TURN: Duration = Duration::from_millis(10);

/// What happened in the browser, its text, and the bytes of a file.
type Event = (String, String, Option<Vec<u8>>);

struct Page {
    app: App,
    events: mpsc::Receiver<Event>,
    turns: Turns,
    take_turn: Closure<dyn Fn() -> bool>,
    /// The title and the link that the browser was last given.
    shown: Option<(String, Link)>,
}

/// Returns at once. The browser calls the app from then on.
pub fn open_page() {
    js_sys::futures::spawn_local(async {
        let runner = eframe::WebRunner::new();
        std::panic::set_hook(Box::new(|about| host::show_failure(&about.to_string())));
        let create: eframe::AppCreator<'_> = Box::new(|creation| Ok(Box::new(Page::new(&creation.egui_ctx))));
        if let Err(error) = runner.start(host::canvas(), Default::default(), create).await {
            host::show_failure(&error.as_string().unwrap_or_else(|| format!("{error:?}")));
        }
    });
}

impl Page {
    fn new(context: &egui::Context) -> Self {
        // The browser's fonts would be on screen and then missing from every export.
        context.set_glyph_rasterizers(Vec::new());
        let woken = context.clone();
        let wake = Arc::new(move || woken.request_repaint());
        let turns = Turns::default();
        let runner = Runner::Turns(turns.clone(), wake.clone());
        let mut app = App::new(context, crate::catalog::kinds(), Store::open(), Opening::AsItWas, runner);
        if let Ok(Link { lesson: Some((text, _)), .. }) = Link::read(&host::opening()) {
            app.keep_lesson(&crate::lesson::Lesson::title_of(&text), &text);
        }
        if let Some(fragment) = [host::fragment(), host::opening()].into_iter().find(|fragment| !fragment.is_empty()) {
            let complaint = app.overlay.take();
            app.open_link(context, &fragment);
            app.overlay = complaint.or(app.overlay);
        }
        let (sender, events) = mpsc::channel();
        let hear = Closure::new(move |what: String, text: String, bytes: Option<Vec<u8>>| {
            sender.send((what, text, bytes)).unwrap_or_default();
            wake();
        });
        host::listen(&hear);
        hear.forget();
        let queue = turns.clone();
        let take_turn = Closure::new(move || {
            queue.run_for(TURN);
            queue.has_work()
        });
        Self { app, events, turns, take_turn, shown: None }
    }

    fn receive(&mut self, context: &egui::Context, (what, text, bytes): Event) {
        match what.as_str() {
            "file" => self.app.open_file(text.into(), bytes.unwrap_or_default()),
            "link" => {
                self.app.open_link(context, &text);
                self.shown = None;
            }
            "paste" => self.app.paste(context, &text),
            "leftFullScreen" => self.app.present(context, false),
            _ => self.app.transfers.tell(context, text),
        }
    }

    fn show_address(&mut self) {
        let now = (self.app.desk().tab.scene.latest_game().to_string(), self.app.link());
        if !self.app.is_opening_a_lesson() && self.shown.as_ref() != Some(&now) {
            host::show_address(&format!("{} · Nimscope", now.0), &now.1.to_string());
            self.shown = Some(now);
        }
    }
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        while let Ok(event) = self.events.try_recv() {
            self.receive(ui.ctx(), event);
        }
        self.app.window_ui(ui);
        self.show_address();
        if self.turns.has_work() {
            host::work_between_frames(&self.take_turn);
        }
        if !self.app.is_opening_a_lesson() {
            host::show_app();
        }
    }

    /// eframe copies nothing on a plain http host, which a school's own server may well be.
    fn output_hook(&mut self, _: &egui::Context, output: &mut egui::FullOutput) {
        output.platform_output.commands.retain(|command| {
            let egui::OutputCommand::CopyText(text) = command else { return true };
            host::copy_text(text);
            false
        });
    }
}
