//! An export that has been asked for: what was on screen then, how it is to be saved, and saving it.

use super::focus::first;
use super::link::Link;
use crate::app::commands::Export;
use crate::error::{Result, bad_input};
use crate::explain::listing;
use crate::export::{self, Figure, Homework, Paper, Stretch, Worksheet};
use crate::model::Picture;
use crate::practice::{Kind, MOST_PUPILS, MOST_QUESTIONS, Wish, new_seed};
use crate::solve::Planner;
use crate::views::kit::widgets;
use crate::work::{IN_BROWSER, Job};
use eframe::egui::{self, Ui};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

#[derive(Clone)]
pub struct Order {
    pub what: Export,
    pub figure: Figure,
    pub planner: Planner,
    /// The rule that is saved, or the web page that is copied.
    pub text: String,
    pub rule_name: String,
    /// The rule's file, and what that held when it was last read or written.
    pub rule_file: Option<(PathBuf, String)>,
    pub link: Link,
    /// Of a worksheet: fresh questions, in place of the game's positions.
    pub homework: Option<Wish>,
    pub ending: &'static str,
    pub steps: String,
}

/// How the user wants to go on from the choices.
pub enum Next {
    Dialog,
    TypedPath,
    Nothing,
}

impl Order {
    /// The usual one first.
    pub fn endings(&self) -> Vec<&'static str> {
        match self.what {
            Export::Picture => vec!["png", "svg", "pdf"],
            Export::Worksheet if self.homework.is_some() => vec!["pdf"],
            Export::Worksheet => vec!["pdf", "png", "svg"],
            Export::Steps => vec!["gif", "pdf"],
            Export::Table => vec!["csv"],
            Export::Page => vec!["html"],
            Export::Program => vec![self.figure.scene.choices.code.language.suited_to(&self.planner.game).ending()],
            Export::Rule => vec!["py"],
            Export::Lesson => vec!["toml"],
        }
    }

    pub fn file_name(&self) -> String {
        let subject = match self.what {
            Export::Picture => self.figure.scene.choices.picture.word(),
            Export::Steps => "steps",
            Export::Table => "table",
            Export::Worksheet => "worksheet",
            Export::Program => "program",
            Export::Page if self.link.lesson.is_some() => return "lesson-for-pupils.html".into(),
            Export::Page => "for-pupils",
            Export::Rule => return self.rule_name.clone(),
            Export::Lesson => return "lesson.toml".into(),
        };
        format!("{}-{subject}.{}", self.planner.game.spec.kind.name.trim_end_matches(".py"), self.ending)
    }

    /// A name such as "week 3.2" has no ending, and gets the one that was chosen.
    pub fn completed(&self, path: &Path) -> PathBuf {
        let is_own = self.endings().contains(&export::ending(path).as_str())
            || (self.what == Export::Program && export::language_of(path).is_some());
        if is_own { path.into() } else { path.with_added_extension(self.ending) }
    }

    /// Returns the file that was written.
    pub fn save(&self, named: &Path, job: &Job) -> Result<PathBuf> {
        let path = self.completed(named);
        // The dialog asked about replacing the name that was typed, not this one.
        if path != named && path.exists() {
            return Err(bad_input!("{} exists already. To replace it, give its name with the ending.", path.display()));
        }
        if self.what == Export::Rule {
            crate::text::files::check_replaceable(&path, crate::catalog::RULE_LIMIT_KIB)?;
        }
        if matches!(self.what, Export::Rule | Export::Lesson) {
            self.check_unchanged(&path)?;
        }
        export::save(&path, async |out| self.write(&path, out, job).await).map(|()| path.clone())
    }

    /// Refuses to write over what another program has put into the rule's own file.
    fn check_unchanged(&self, path: &Path) -> Result<()> {
        let Some((own, known)) = &self.rule_file else { return Ok(()) };
        if own != path || !path.exists() {
            return Ok(());
        }
        let found = match self.what {
            Export::Lesson => crate::text::files::read_text(path, crate::lesson::LIMIT_KIB)?,
            _ => crate::catalog::read_rule_text(path)?,
        };
        if found == *known || found == self.text || found.is_empty() {
            return Ok(());
        }
        Err(bad_input!(
            "{} was changed elsewhere, so nothing was saved. \
             Above the text, choose “Load the file” or “Keep this text”; or use “Save as…”.",
            path.display()
        ))
    }

    pub async fn worksheet(&self, job: &Job) -> Result<Worksheet> {
        let mut worksheet = Worksheet::of(&self.planner, self.figure.scene.choices.picture, job).await?;
        worksheet.paper = self.figure.paper;
        Ok(worksheet)
    }

    pub async fn homework(&self, job: &Job) -> Result<Option<Homework>> {
        let Some(wish) = self.homework else { return Ok(None) };
        Homework::of(&self.planner.game, wish, self.figure.paper, job).await.map(Some)
    }

    /// `name` chooses the format.
    pub async fn write(&self, name: &Path, out: &mut dyn Write, job: &Job) -> io::Result<()> {
        let (planner, choices) = (&self.planner, &self.figure.scene.choices);
        match self.what {
            Export::Picture => export::write_figure(&self.figure, name, out, job).await,
            Export::Steps => {
                export::write_steps(&self.figure, planner, Stretch::read(&self.steps)?, name, out, job).await
            }
            Export::Worksheet => match self.homework(job).await? {
                Some(homework) => out.write_all(&homework.to_pdf(job).await?),
                None => self.worksheet(job).await?.write(name, out, job).await,
            },
            Export::Rule | Export::Lesson => out.write_all(self.text.as_bytes()),
            Export::Page => self.link.write_page(&self.text, out),
            Export::Table if Picture::Plot.shows_starts_of(&planner.game) => {
                export::write_range(&planner.game, &self.figure.scene.range().unwrap_or_default(), out, job).await
            }
            Export::Table => export::write_table(planner, out, job).await,
            Export::Program => {
                let language = export::language_of(name).unwrap_or(choices.code.language);
                let shown = choices.program(choices.code.method, choices.search_options(&planner.game, false));
                let request = listing::Request { language, ..shown };
                export::write_listing(planner, request, out, job).await
            }
        }
    }

    /// The format is chosen here, since a dialog tells only the path, and not which of its filters was on.
    pub fn choices_ui(&mut self, ui: &mut Ui) -> Option<Next> {
        ui.heading(self.what.label().trim_end_matches('…'));
        if self.what == Export::Worksheet {
            self.questions_ui(ui);
        }
        let names: Vec<(&str, String)> =
            self.endings().into_iter().map(|ending| (ending, ending.to_uppercase())).collect();
        ui.horizontal_wrapped(|ui| {
            ui.label("Format");
            self.ending =
                widgets::pick_ui(ui, self.ending, names.iter().map(|(ending, name)| (*ending, name.as_str())))
                    .unwrap_or(self.ending);
        });
        ui.label(widgets::faint(ui, self.about_the_format()));
        ui.horizontal_wrapped(|ui| match self.what {
            Export::Worksheet => {
                ui.label("Paper");
                self.figure.paper =
                    widgets::pick_ui(ui, self.figure.paper, [(Paper::A4, "A4"), (Paper::Letter, "Letter")])
                        .unwrap_or(self.figure.paper);
            }
            Export::Steps => {
                let label = ui.label("Steps");
                ui.add(egui::TextEdit::singleline(&mut self.steps).desired_width(120.0)).labelled_by(label.id);
                ui.label(widgets::faint(ui, "all, or as the stepper counts them: 1..20"));
            }
            _ => drop(ui.checkbox(&mut self.figure.is_bare, "Only the picture, with no title or caption")),
        });
        let fault = Stretch::read(&self.steps).err();
        fault.iter().for_each(|fault| widgets::error_ui(ui, fault));
        ui.horizontal_wrapped(|ui| {
            let save = first(
                ui.add_enabled(fault.is_none(), egui::Button::new(if IN_BROWSER { "Download" } else { "Save…" })),
            )
            .clicked()
            .then_some(Next::Dialog);
            let is_typed = !IN_BROWSER && ui.add_enabled(fault.is_none(), egui::Button::new("Type a path…")).clicked();
            save.or(is_typed.then_some(Next::TypedPath)).or(ui.button("Cancel").clicked().then_some(Next::Nothing))
        })
        .inner
    }

    fn questions_ui(&mut self, ui: &mut Ui) {
        let sheets = [(false, "The game's positions"), (true, "Fresh questions")];
        if let Some(is_fresh) = ui.horizontal_wrapped(|ui| widgets::pick_ui(ui, self.homework.is_some(), sheets)).inner
        {
            let fresh = Wish { seed: new_seed(), count: 10, kind: None, is_deep: false, pupils: 1 };
            (self.homework, self.ending) = (is_fresh.then_some(self.homework.unwrap_or(fresh)), "pdf");
        }
        let Some(wish) = &mut self.homework else { return };
        let kinds = Kind::usual_for(&self.planner.game, true).into_iter().map(|kind| (Some(kind), kind.title()));
        let kind =
            ui.horizontal_wrapped(|ui| widgets::pick_ui(ui, wish.kind, [(None, "Mixed")].into_iter().chain(kinds)));
        wish.kind = kind.inner.unwrap_or(wish.kind);
        for (name, number, most) in
            [("Questions", &mut wish.count, MOST_QUESTIONS), ("Pupils", &mut wish.pupils, MOST_PUPILS)]
        {
            ui.horizontal(|ui| {
                let label = ui.add_sized([80.0, 24.0], egui::Label::new(name));
                ui.spacing_mut().slider_width = 170.0;
                ui.add(egui::Slider::new(number, 1..=most).logarithmic(true)).labelled_by(label.id);
            });
        }
        if ui.button("Other questions").clicked() {
            wish.seed = new_seed();
        }
    }

    fn about_the_format(&self) -> &'static str {
        match (self.what, self.ending) {
            _ if self.homework.is_some() => "A different sheet for each pupil, in grey, and the keys after them.",
            (Export::Worksheet, "pdf") => "For the copier: in grey, with the key on a page of its own.",
            (Export::Worksheet, _) => "One image, with the key below the sheet.",
            (Export::Steps, "pdf") => "A page for each step, with the code beside the picture.",
            (Export::Steps, _) => "An animation at about a step a second, with the code beside the picture.",
            (_, "png") => "Pixels, for a slide or a chat.",
            _ => "Sharp at any size, with real text.",
        }
    }
}
