//! A worksheet and its key, for any game. Both are drawn from one list of questions with their answers, and the paper
//! grows to hold them.

mod layout;
mod positions;
mod questions;
#[cfg(test)]
mod tests;

pub use layout::Paper;

use super::page::{Easel, Page};
use super::pdf::Pdf;
use super::{PNG_SCALE, check_picture_ending, ending, pixels, svg};
use crate::error::Result;
use crate::explain::leads;
use crate::game::{Counting, Game, Outcome, Param, Position, Setting, Value, Values, Words};
use crate::model::diagram::Diagram;
use crate::model::{Picture, Scene, Tab, wording};
use crate::solve::Planner;
use crate::text::prose::{counted, grouped, signed};
use crate::work::Job;
use eframe::egui::{Theme, Ui};
use layout::{Layout, Side};
use questions::Question;
use std::io::{self, Write};
use std::path::Path;

/// A wider tree would not fit across the paper.
const MOST_SLOTS: f64 = 30.0;

pub struct Worksheet {
    pub paper: Paper,
    /// Whether the boxes stand alone, with no title, rules or task.
    pub is_bare: bool,
    title: String,
    rules: String,
    /// The text of a rule file that does not put its rules in words.
    code: String,
    settings: String,
    task: String,
    /// What is left out, if anything is.
    cut: Option<String>,
    /// Of a game that is drawn: its picture with the answers hidden, and with them shown.
    pictures: Option<[Scene; 2]>,
    questions: Vec<Question>,
    /// In the key, for a win and a loss.
    letters: [&'static str; 2],
    /// The boxes that the game starts from.
    start: Vec<Position>,
    last_question: String,
    last_answer: String,
}

impl Worksheet {
    /// In running sums, if that is how the picture on screen counts.
    pub async fn of(planner: &Planner, on_screen: Picture, job: &Job) -> Result<Self> {
        let game = &planner.game;
        planner.solve_once(job).await?;
        let is_recounted = on_screen == Picture::CountUp && game.offers.in_sums.is_some();
        let counting = if is_recounted { Counting::UpTo(game.spec.size()) } else { game.counting() };
        let words = game.words_counting(counting);
        let mut chosen = positions::choose(planner, job).await?;
        if is_recounted {
            chosen.positions.reverse();
        }
        let questions = questions::ask(planner, words, &chosen.positions, job).await?;
        let has_each = questions.len() == chosen.positions.len();
        let cut = if chosen.is_all && has_each {
            None
        } else {
            Some(what_is_cut(planner, questions.len(), chosen.is_closed && has_each))
        };
        let about_ends = if chosen.lacks_ends { " A position at which the game is over has no box." } else { "" };
        let rules = words.rules_in_full();
        let rule_file = game.offers.listings.as_ref().and_then(|listings| listings.facts["rule"].as_str());
        let reading = words.label_key().map(|key| format!("{key} ")).unwrap_or_default();
        let task = reading + questions::task(game, counting, &questions) + about_ends;
        let (last_question, last_answer) = about_the_start(planner, words);
        let sheet = Self {
            paper: Paper::default(),
            is_bare: false,
            title: game.title().into(),
            code: if rules.is_empty() { rule_file.unwrap_or_default().into() } else { String::new() },
            rules,
            settings: settings(game, rule_file),
            task: if questions.is_empty() { String::new() } else { task },
            cut,
            pictures: None,
            questions,
            letters: wording::of(game, counting).terms().letters,
            start: game.pieces_of(&game.start),
            last_question,
            last_answer,
        };
        if game.is_drawn() { sheet.with_its_picture(planner, job).await } else { Ok(sheet) }
    }

    /// If all of it can be drawn. A tree's values are then written into the picture.
    async fn with_its_picture(self, planner: &Planner, job: &Job) -> Result<Self> {
        let mut tabs = [true, false].map(|is_hidden| Tab::sharing(planner.clone(), is_hidden));
        for tab in &mut tabs {
            tab.settle(job).await?;
        }
        let scenes = tabs.map(|tab| tab.scene);
        let is_whole = |scene: &Scene| {
            scene.computed.shown::<Diagram>().is_some_and(|tree| tree.shown == tree.total && tree.slots <= MOST_SLOTS)
        };
        Ok(match scenes[0].choices.picture {
            Picture::Drawing => Self { settings: String::new(), pictures: Some(scenes), ..self },
            Picture::Search if scenes.iter().all(is_whole) => {
                let (task, cut, questions) = (scenes[0].terms().task.into(), None, Vec::new());
                Self { settings: String::new(), task, cut, questions, pictures: Some(scenes), ..self }
            }
            _ => self,
        })
    }

    /// `name` chooses the format.
    pub async fn write(&self, name: &Path, out: &mut dyn Write, job: &Job) -> io::Result<()> {
        check_picture_ending(name)?;
        match ending(name).as_str() {
            "pdf" => out.write_all(&self.to_pdf(job).await?),
            "png" => {
                let pixmap = pixels::of_page(&self.on_one_page(job).await?, PNG_SCALE, job).await?;
                pixels::write_png(&pixmap, out, job).await
            }
            _ => out.write_all(self.to_svg(job).await?.as_bytes()),
        }
    }

    pub async fn to_svg(&self, job: &Job) -> Result<String> {
        svg::write(&self.on_one_page(job).await?, &self.heading(Side::Sheet), job).await
    }

    fn heading(&self, side: Side) -> String {
        let title = crate::text::prose::shortened(&self.title, 200);
        match side {
            Side::Sheet if self.pictures.is_some() && self.questions.is_empty() => {
                format!("{title}: what is it worth?")
            }
            Side::Sheet => format!("{title}: who wins?"),
            Side::Key => format!("The key: {title}"),
        }
    }

    async fn laid_out(&self, easel: &Easel, job: &Job) -> Result<[Layout<'_>; 2]> {
        let mut both = None;
        let measure = |ui: &mut Ui| both = Some([Side::Sheet, Side::Key].map(|side| Layout::new(ui, self, side)));
        easel.page(self.paper.size(), layout::MARGIN, job, measure).await?;
        Ok(both.expect("a page is drawn at least once"))
    }

    pub async fn first_page(&self, job: &Job) -> Result<Page> {
        let easel = Easel::new(Theme::Light);
        let [sheet, _] = self.laid_out(&easel, job).await?;
        easel.page(self.paper.size(), layout::MARGIN, job, |ui| sheet.page_ui(ui, 0)).await
    }

    /// As wide as the paper, and as long as it takes. The key stands below the sheet.
    async fn on_one_page(&self, job: &Job) -> Result<Page> {
        let easel = Easel::new(Theme::Light);
        let both = self.laid_out(&easel, job).await?;
        easel.page(layout::size_of_one_page(&both), layout::MARGIN, job, |ui| layout::one_page_ui(ui, &both)).await
    }

    /// In shades of grey. The key begins on a page of its own.
    async fn to_pdf(&self, job: &Job) -> Result<Vec<u8>> {
        let easel = Easel::new(Theme::Light);
        let mut pdf = Pdf::new(&self.heading(Side::Sheet), true);
        for side in self.laid_out(&easel, job).await? {
            for page in 0..side.pages().len() {
                pdf.add(&easel.page(self.paper.size(), layout::MARGIN, job, |ui| side.page_ui(ui, page)).await?, job)
                    .await?;
            }
        }
        pdf.finish()
    }
}

/// Every one, also at its default. One that only a rule file's `guess` has a use for is no part of the game.
fn settings(game: &Game, rule_file: Option<&str>) -> String {
    let is_in_name = |letter: char| letter.is_alphanumeric() || letter == '_';
    let is_used =
        |key: &str| rule_file.is_none_or(|text| text.split(|letter| !is_in_name(letter)).any(|word| word == key));
    let is_of_the_game = |(param, setting): &(&Param, &Setting)| {
        !param.is_cosmetic() && !setting.plainly().is_empty() && (game.is_drawn() || is_used(&param.key))
    };
    let used = game.spec.params().filter(is_of_the_game);
    let each: Vec<String> = used.map(|(param, setting)| format!("{} = {}", param.key, setting.plainly())).collect();
    if each.is_empty() { String::new() } else { format!("Settings: {}", each.join("; ")) }
}

fn what_is_cut(planner: &Planner, count: usize, is_closed: bool) -> String {
    let all = match planner.known().shape() {
        Some(shape) if shape.positions > count as u64 => format!("its {}", counted(shape.positions, "position")),
        _ => "its positions".into(),
    };
    let extent = match count {
        0 => return "The game is too large for a worksheet: none of its positions has a box here.".into(),
        _ => format!("This is not the whole game: only {} of {all} are here.", grouped(count as u64)),
    };
    if is_closed {
        format!("{extent} They can be worked out with no others.")
    } else {
        format!("{extent} Some of their moves lead to positions that are not here.")
    }
}

/// The question that the title asks, and its answer.
fn about_the_start(planner: &Planner, words: &dyn Words) -> (String, String) {
    let game = &planner.game;
    let start = format!("The game starts from {}.", words.describe(&game.start));
    let Value::Known(score) = planner.known().opening() else { return (start, String::new()) };
    let verdict = match score.outcome() {
        Outcome::Win => "The first player wins",
        Outcome::Loss => "The second player wins",
        Outcome::Draw => "Nobody wins",
    };
    let convention = game.offers.convention.as_ref().filter(|convention| convention.size == game.spec.size());
    let totals = planner.known().shape().and_then(|shape| shape.totals);
    match (totals.map(leads::totals), convention) {
        _ if let Some(own) = words.headline(score) => ("What is the root's value?".into(), own + "."),
        (_, Some(convention)) => {
            (format!("{start} Who wins?"), format!("{verdict}, by convention: {}.", convention.reason))
        }
        (Some(totals), _) => (
            format!("{start} Who gets more points, and by how many?"),
            format!("{verdict}, {totals}. The first player's lead is {}.", signed(score.0)),
        ),
        _ => (format!("{start} Who wins?"), format!("{verdict}.")),
    }
}
