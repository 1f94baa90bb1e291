//! The app as a web page: one thread, an address, and the browser's events.

use super::parts::link::Link;
use super::platform::page::host;
use super::{App, Opening, Store};
use crate::work::{Runner, Turns};
use eframe::egui;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;
use wasm_bindgen::prelude::Closure;

/// How long work may keep the browser from its input and its frames.
const TURN: Duration = Duration::from_millis(10);
/// In seconds: how far the address may lag behind frames that only animate or move the pointer.
const ADDRESS_LAG: f64 = 0.25;

/// What happened in the browser, its text, and the bytes of a file.
type Event = (String, String, Option<Vec<u8>>);

struct Page {
    app: App,
    events: mpsc::Receiver<Event>,
    turns: Turns,
    take_turn: Closure<dyn Fn() -> bool>,
    /// The title and the link that the browser was last given.
    shown: Option<(String, Link)>,
    /// The time at which the link was last made.
    linked_at: f64,
    /// What a screen reader was last told.
    spoken: [String; 3],
    /// Whether work or the browser has delivered something since the last frame.
    has_news: Arc<AtomicBool>,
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
        let has_news = Arc::new(AtomicBool::new(true));
        let (woken, news) = (context.clone(), has_news.clone());
        let wake = Arc::new(move || {
            news.store(true, Ordering::Relaxed);
            woken.request_repaint();
        });
        let turns = Turns::default();
        let runner = Runner::Turns(turns.clone(), wake.clone());
        let mut app = App::new(context, crate::catalog::kinds(), Store::open(), Opening::AsItWas, runner);
        if let Ok(Link { lesson: Some((text, _)), .. }) = Link::read(&host::opening()) {
            app.keep_lesson(&crate::lesson::About::of(&text).title, &text);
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
        Self { app, events, turns, take_turn, shown: None, linked_at: 0.0, spoken: Default::default(), has_news }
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

    /// The link holds a rule's whole text, so a quiet frame leaves it to a later one, which it asks for.
    fn follow_with_address(&mut self, context: &egui::Context, is_quiet: bool) {
        let now = context.input(|input| input.time);
        let wait = self.linked_at + ADDRESS_LAG - now;
        if is_quiet && wait > 0.0 {
            return context.request_repaint_after_secs(wait as f32);
        }
        self.linked_at = now;
        self.show_address();
    }

    fn show_address(&mut self) {
        let now = (self.app.desk().tab.scene.latest_game().to_string(), self.app.link());
        if !self.app.is_opening_a_lesson() && self.shown.as_ref() != Some(&now) {
            host::show_address(&format!("{} · Nimscope", now.0), &now.1.to_string());
            self.shown = Some(now);
        }
    }
}

/// Whether the user does more in this frame than move the pointer.
fn has_input(context: &egui::Context) -> bool {
    let is_a_move = |event: &egui::Event| matches!(event, egui::Event::PointerMoved(_) | egui::Event::MouseMoved(_));
    context.input(|input| !input.events.iter().all(is_a_move))
}

impl eframe::App for Page {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let has_news = self.has_news.swap(false, Ordering::Relaxed);
        // The app takes its keys out of the input, so this is asked first.
        let is_quiet = !has_news && !has_input(ui.ctx());
        while let Ok(event) = self.events.try_recv() {
            self.receive(ui.ctx(), event);
        }
        crate::views::kit::theme::set_calm(ui.ctx(), host::wants_less_motion());
        self.app.window_ui(ui);
        for (place, text) in self.app.spoken().into_iter().enumerate() {
            if self.spoken[place] != text {
                host::speak(place, &text);
                self.spoken[place] = text;
            }
        }
        self.follow_with_address(ui.ctx(), is_quiet);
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
