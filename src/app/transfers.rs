//! Files in and out of the window. Dialogs, reading and writing all happen off its thread.

use super::App;
use super::overlays::Overlay;
use crate::catalog;
use crate::error::{Result, bad_input};
use crate::explain::listing;
use crate::export::{self, Figure};
use crate::lesson::{Lesson, SHIPPED};
use crate::text::files::write_whole;
use crate::work::task::Runner;
use crate::work::{Job, finish};
use eframe::egui;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

/// Nobody closes a dialog this fast: it never opened.
const NO_DIALOG: Duration = Duration::from_millis(400);
/// In seconds.
const NOTE_SHOWN: f64 = 4.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Export {
    Picture,
    Table,
    Worksheet,
    Program,
    /// The text in the editor.
    Rule,
}

impl Export {
    pub const ALL: [Self; 4] = [Self::Picture, Self::Table, Self::Worksheet, Self::Program];

    pub fn label(self) -> &'static str {
        match self {
            Self::Picture => "Export this picture…",
            Self::Table => "Export the table as CSV…",
            Self::Worksheet => "Export a worksheet with its key…",
            Self::Program => "Export the program…",
            Self::Rule => "Save the rule…",
        }
    }
}

enum Arrival {
    /// A file was chosen: to export to, or else to open.
    Chosen(Option<Export>, PathBuf),
    NoDialog(Option<Export>, PathBuf),
    Lesson(Lesson),
    /// A rule file with its text, and the settings to open it with.
    Rule(PathBuf, String, String),
    Saved(PathBuf),
    /// The name of the rule, its file, and the text that went there.
    RuleSaved(String, PathBuf, String),
    Nothing,
}

pub struct Transfers {
    sender: Sender<Result<Arrival>>,
    arrivals: Receiver<Result<Arrival>>,
    /// A short message, and the time at which it goes.
    pub note: Option<(String, f64)>,
}

impl Default for Transfers {
    fn default() -> Self {
        let (sender, arrivals) = mpsc::channel();
        Self { sender, arrivals, note: None }
    }
}

impl Transfers {
    pub fn tell(&mut self, context: &egui::Context, note: String) {
        self.note = Some((note, context.input(|input| input.time) + NOTE_SHOWN));
    }
}

impl App {
    fn transfer(&self, work: impl FnOnce(&Job) -> Result<Arrival> + Send + 'static) {
        let sender = self.transfers.sender.clone();
        let run = move || sender.send(work(&Job::default())).unwrap_or_default();
        match self.runner.clone() {
            Runner::Inline | Runner::Slices(..) => run(),
            Runner::Threads(wake) => drop(std::thread::spawn(move || {
                run();
                wake();
            })),
        }
    }

    pub(super) fn open_shipped_lesson(&mut self, index: usize) {
        self.transfer(move |job| finish(Lesson::read(SHIPPED[index], job)).map(Arrival::Lesson));
    }

    fn endings(&self, what: Option<Export>) -> Vec<&'static str> {
        match what {
            None => vec!["py", "toml"],
            Some(Export::Rule) => vec!["py"],
            Some(Export::Program) if self.desk().tab.scene.game.script().is_some() => vec!["py"],
            Some(Export::Picture | Export::Worksheet) => vec!["png", "svg"],
            Some(Export::Table) => vec!["csv"],
            Some(Export::Program) => vec![self.desk().tab.scene.choices.language.ending()],
        }
    }

    /// Asks for a file to export `what` to, or with `None` for a rule or a lesson to open.
    pub(super) fn ask_for_file(&mut self, what: Option<Export>) {
        let scene = &self.desk().tab.scene;
        let endings = self.endings(what);
        let subject = match what {
            None => "lesson",
            Some(Export::Picture) => scene.choices.picture.word(),
            Some(Export::Table) => "table",
            Some(Export::Worksheet) => "worksheet",
            Some(Export::Program) => "program",
            Some(Export::Rule) => "rule",
        };
        let name = match self.desk().editor.as_ref().filter(|_| what == Some(Export::Rule)) {
            Some(editor) => editor.file_name(),
            None => format!("{}-{subject}.{}", scene.game.spec.kind.name.trim_end_matches(".py"), endings[0]),
        };
        self.transfer(move |_| {
            let any = rfd::FileDialog::new();
            let any = if what.is_none() { any.add_filter("Rule files and lessons", &endings) } else { any };
            let dialog = endings.iter().fold(any, |dialog, ending| dialog.add_filter(ending.to_uppercase(), &[ending]));
            let opened = Instant::now();
            let home = || directories::UserDirs::new().map(|folders| folders.home_dir().to_owned()).unwrap_or_default();
            Ok(match if what.is_some() { dialog.set_file_name(&name).save_file() } else { dialog.pick_file() } {
                Some(path) => Arrival::Chosen(what, path),
                None if opened.elapsed() < NO_DIALOG => Arrival::NoDialog(what, home().join(name)),
                None => Arrival::Nothing,
            })
        });
    }

    pub(super) fn read_rule(&self, path: PathBuf, settings: String) {
        self.transfer(move |_| catalog::read_rule_text(&path).map(|text| Arrival::Rule(path, text, settings)));
    }

    pub(super) fn use_file(&mut self, context: &egui::Context, what: Option<Export>, path: &Path) {
        let Some(what) = what else {
            let path = path.to_owned();
            if catalog::is_rule_path(&path) {
                return self.read_rule(path, String::new());
            }
            return self.transfer(move |job| finish(Lesson::open(&path, job)).map(Arrival::Lesson));
        };
        let desk = self.desk();
        let is_bare = path.extension().is_none();
        let path = if is_bare { path.with_extension(self.endings(Some(what))[0]) } else { path.to_owned() };
        let mut figure = Figure::new(desk.tab.scene.clone(), desk.camera.clone(), context.theme());
        let planner = desk.tab.planner().clone();
        let rule = desk.editor.as_ref().map(|editor| editor.text().to_owned()).unwrap_or_default();
        figure.heading = self.teaching.as_ref().map(|teaching| teaching.heading());
        self.transfers.tell(context, format!("Saving {}…", path.display()));
        self.transfer(move |job| {
            // The dialog asked about replacing the name that was typed, not this one.
            if is_bare && path.exists() {
                return Err(bad_input!(
                    "{} exists already. To replace it, give its name with the ending.",
                    path.display()
                ));
            }
            let choices = &figure.scene.choices;
            let language = export::language_of(&path).unwrap_or(choices.language);
            match what {
                Export::Picture => export::save_figure(&figure, &path),
                Export::Worksheet => export::save_figure(&Figure::worksheet(&planner, choices.picture), &path),
                Export::Rule => {
                    write_whole(&path, |file| file.write_all(rule.as_bytes()))?;
                    return Ok(Arrival::RuleSaved(planner.game.spec.kind.name.clone(), path, rule));
                }
                Export::Table if planner.game.script().is_some() => {
                    export::save_range(&planner.game, &figure.scene.range().unwrap_or_default(), &path, job)
                }
                Export::Table => export::save_table(&planner, &path, job),
                Export::Program => export::save_listing(
                    &planner,
                    listing::Request {
                        language,
                        method: choices.method,
                        options: choices.search,
                        alternative: choices.alternative,
                    },
                    &path,
                    job,
                ),
            }?;
            Ok(Arrival::Saved(path))
        });
    }

    pub(super) fn receive_files(&mut self, context: &egui::Context) {
        if let Some(path) = context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned())) {
            self.use_file(context, None, &path);
        }
        while let Ok(arrival) = self.transfers.arrivals.try_recv() {
            match arrival {
                Ok(Arrival::Chosen(what, path)) => self.use_file(context, what, &path),
                Ok(Arrival::NoDialog(what, path)) => {
                    self.overlay = Some(Overlay::Path(what, path.display().to_string()))
                }
                Ok(Arrival::Lesson(lesson)) => self.start_lesson(lesson),
                Ok(Arrival::Saved(path)) => self.transfers.tell(context, format!("Saved {}", path.display())),
                Ok(Arrival::Rule(path, text, settings)) => self.open_rule(context, &path, text, settings),
                Ok(Arrival::RuleSaved(name, path, text)) => {
                    self.transfers.tell(context, format!("Saved {}", path.display()));
                    let path = std::path::absolute(&path).unwrap_or(path);
                    if let Some(editor) = self.tabs.desk_named(&name).and_then(|desk| desk.editor.as_mut()) {
                        editor.note_saved(path, text);
                    }
                }
                Ok(Arrival::Nothing) => {}
                Err(error) => (self.overlay, self.transfers.note) = (Some(Overlay::Message(error.to_string())), None),
            }
        }
    }
}
