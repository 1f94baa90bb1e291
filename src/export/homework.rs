//! A class set: a sheet of fresh questions for each pupil, and the keys after them. Both are drawn from one list.

use super::Paper;
use super::page::{Easel, Page};
use super::pdf::Pdf;
use crate::error::Result;
use crate::game::Game;
use crate::game::board::Board;
use crate::model::{Scene, Tab};
use crate::practice::{self, Exercise, Sheets, Wish};
use crate::text::prose::{joined, sentences, shortened};
use crate::views::kit::brush::Brush;
use crate::views::kit::camera::Camera;
use crate::views::kit::{boards, theme};
use crate::views::{self, Canvas, Medium};
use crate::work::Job;
use eframe::egui::{Align2, Color32, FontId, Rect, RichText, StrokeKind, Theme, Ui, UiBuilder, pos2, vec2};
use std::sync::Arc;

const MARGIN: f32 = 48.0;
const GAP: f32 = 8.0;
const ROOM_TO_WRITE: f32 = 34.0;
/// The columns and the most rows of a page: for boards, and for games that are a picture as a whole.
const GRIDS: [[usize; 2]; 2] = [[2, 5], [1, 3]];
/// Longer rules would leave the questions no room.
const LONGEST_RULES: usize = 900;

pub struct Homework {
    game: Game,
    seed: u64,
    paper: Paper,
    sheets: Sheets,
    /// The sentences of the rules that hold in every question.
    rules: Vec<String>,
}

enum Picture {
    Board(Arc<Board>),
    Scene(Box<Scene>),
}

fn sentences_of(rules: &str) -> impl Iterator<Item = &str> {
    rules.split_inclusive(". ").map(str::trim)
}

impl Homework {
    pub async fn of(game: &Game, wish: Wish, paper: Paper, job: &Job) -> Result<Self> {
        let (game, sheets) = (game.loaded(job).await?, practice::sheets(game, wish, job).await?);
        let all = || sheets.each.iter().flatten();
        let is_shared =
            |sentence: &&str| all().all(|exercise| sentences_of(&exercise.rules).any(|own| own == *sentence));
        let rules =
            all().take(1).flat_map(|first| sentences_of(&first.rules)).filter(is_shared).map(String::from).collect();
        Ok(Self { game, seed: wish.seed, paper, sheets, rules })
    }

    pub fn shortfall(&self) -> Option<&str> {
        self.sheets.shortfall.as_deref()
    }

    fn grid(&self) -> [usize; 2] {
        GRIDS[usize::from(self.game.is_drawn())]
    }

    /// A sheet's pages are filled alike.
    fn on_a_page(&self, count: usize) -> usize {
        let [columns, rows] = self.grid();
        count.div_ceil(count.div_ceil(columns * rows).max(1)).next_multiple_of(columns).max(1)
    }

    pub async fn first_page(&self, job: &Job) -> Result<Page> {
        self.page(&Easel::new(Theme::Light), 0, 0, job).await
    }

    /// In shades of grey.
    pub async fn to_pdf(&self, job: &Job) -> Result<Vec<u8>> {
        let (easel, each) = (Easel::new(Theme::Light), &self.sheets.each);
        let mut pdf = Pdf::new(self.game.title(), true);
        for (pupil, sheet) in each.iter().enumerate() {
            job.checkpoint("Drawing the sheets", pupil as u64, each.len() as u64).await?;
            for first in (0..sheet.len()).step_by(self.on_a_page(sheet.len())) {
                pdf.add(&self.page(&easel, pupil, first, job).await?, job).await?;
            }
        }
        let lines = self.key_lines();
        let mut rest = &lines[..];
        while !rest.is_empty() {
            let mut taken = 0;
            pdf.add(&easel.page(self.paper.size(), MARGIN, job, |ui| taken = self.keys_ui(ui, rest)).await?, job)
                .await?;
            rest = &rest[taken..];
        }
        pdf.finish()
    }

    async fn page(&self, easel: &Easel, pupil: usize, first: usize, job: &Job) -> Result<Page> {
        let sheet = &self.sheets.each[pupil];
        let mut cards = Vec::new();
        for exercise in sheet.iter().skip(first).take(self.on_a_page(sheet.len())) {
            let game = &exercise.game;
            let picture = if game.is_drawn() {
                let mut tab = Tab::new(game, true);
                tab.settle(job).await?;
                Picture::Scene(Box::new(tab.scene))
            } else {
                Picture::Board(game.boards().drawn(&game.start, job).await?)
            };
            cards.push((exercise, picture));
        }
        let page_ui = |ui: &mut Ui| {
            self.heading_ui(ui, pupil);
            let (area, columns) = (ui.available_rect_before_wrap(), self.grid()[0]);
            let rows = self.on_a_page(sheet.len()).div_ceil(columns).max(2);
            let size = (area.size() + vec2(GAP, GAP)) / vec2(columns as f32, rows as f32);
            for (place, (exercise, picture)) in cards.iter().enumerate() {
                let corner = area.min + vec2((place % columns) as f32, (place / columns) as f32) * size;
                self.card_ui(ui, Rect::from_min_size(corner, size - vec2(GAP, GAP)), first + place, exercise, picture);
            }
        };
        easel.page(self.paper.size(), MARGIN, job, page_ui).await
    }

    fn heading_ui(&self, ui: &mut Ui, pupil: usize) {
        let (name, ink) = (ui.label(RichText::new("Name").size(16.0)).rect, theme::palette(ui).ink);
        ui.painter().hline(name.right() + 8.0..=name.left() + 420.0, name.bottom(), (1.0, ink));
        let title = format!("{}: sheet {}", shortened(self.game.title(), 40), pupil + 1);
        ui.label(RichText::new(title).font(theme::bold(25.0)));
        let rules = match self.game.spec.kind.rule.as_deref() {
            Some(code) if self.game.words().rules_in_full().is_empty() => {
                RichText::new(shortened(code, 400)).monospace().size(11.0)
            }
            _ => RichText::new(shortened(&joined(&self.rules, " "), LONGEST_RULES)).size(15.0),
        };
        ui.label(rules);
        ui.add_space(4.0);
    }

    fn card_ui(&self, ui: &mut Ui, rect: Rect, place: usize, exercise: &Exercise, picture: &Picture) {
        let (brush, inner) = (Brush::new(ui, rect.expand(1.0)), rect.shrink(9.0));
        let palette = brush.palette;
        brush.painter.rect_stroke(rect, 6.0, (1.0, palette.faint), StrokeKind::Inside);
        let is_own = |sentence: &&str| self.rules.iter().all(|shared| shared != sentence);
        let mut told: Vec<&str> = sentences_of(&exercise.rules).filter(is_own).collect();
        // Rules that differ from one question to the next do so by naming its start.
        told.extend(told.is_empty().then_some(exercise.opening.as_str()));
        let text = format!("{}. {}", place + 1, sentences(told.into_iter().chain([exercise.question.as_str()])));
        let laid =
            |size: f32| brush.painter.layout(text.clone(), FontId::proportional(size), palette.ink, inner.width());
        let fits = |galley: &Arc<eframe::egui::Galley>| galley.size().y < inner.height() * 0.42;
        let galley = [15.0, 13.0].into_iter().map(laid).find(fits).unwrap_or_else(|| laid(11.0));
        let room =
            inner.with_min_y(inner.top() + galley.size().y + 4.0).with_max_y(inner.bottom() - ROOM_TO_WRITE + 8.0);
        brush.painter.galley(inner.min, galley, palette.ink);
        match picture {
            _ if room.height() < 24.0 => {}
            Picture::Board(board) => drop(boards::paint_in_full(&brush, room, board, [0, 0])),
            Picture::Scene(scene) => {
                let (camera, actions) = (&mut Camera::default(), &mut Vec::new());
                let canvas = &mut Canvas { scene, camera, actions, medium: Medium::Bare, is_presented: false };
                views::alone_ui(&mut ui.new_child(UiBuilder::new().id_salt(place).max_rect(room)), canvas);
            }
        }
        let answer = brush.painter.text(
            inner.left_bottom(),
            Align2::LEFT_BOTTOM,
            "Answer",
            FontId::proportional(14.0),
            palette.ink,
        );
        brush.painter.hline(answer.right() + 8.0..=inner.right(), answer.bottom(), (1.0, palette.ink));
    }

    /// Each with whether it heads a sheet.
    fn key_lines(&self) -> Vec<(String, bool)> {
        let mut lines = Vec::new();
        for (pupil, sheet) in self.sheets.each.iter().enumerate() {
            lines.push((format!("Sheet {}", pupil + 1), true));
            let answers = sheet.iter().enumerate();
            lines.extend(
                answers.map(|(place, exercise)| (format!("{})  {}", place + 1, shortened(&exercise.key, 600)), false)),
            );
        }
        lines
    }

    /// In columns. A sheet's answers stay together where they can. Returns how many lines it has taken.
    fn keys_ui(&self, ui: &mut Ui, lines: &[(String, bool)]) -> usize {
        const COLUMNS: usize = 3;
        let title = format!("The keys: {}, seed {}", shortened(self.game.title(), 40), self.seed);
        ui.label(RichText::new(title).font(theme::bold(22.0)));
        if self.game.offers.tree.is_some() {
            ui.label(
                RichText::new("A node is named by its path from the root, counted from 0 at the left.").size(13.0),
            );
        }
        let (area, ink) = (ui.available_rect_before_wrap(), theme::palette(ui).ink);
        let width = area.width() / COLUMNS as f32;
        let laid = |(text, is_head): &(String, bool)| {
            let font = if *is_head { theme::bold(14.0) } else { FontId::proportional(13.0) };
            ui.painter().layout(text.clone(), font, Color32::PLACEHOLDER, width - 12.0)
        };
        let (mut column, mut top) = (0, area.top());
        for (taken, line) in lines.iter().enumerate() {
            let answers = lines[taken + 1..].iter().take_while(|later| line.1 && !later.1);
            let needed: f32 = [line].into_iter().chain(answers).map(|line| laid(line).size().y + 1.0).sum();
            if top > area.top() && top + needed + GAP > area.bottom() {
                (column, top) = (column + 1, area.top());
            }
            if column == COLUMNS {
                return taken;
            }
            top += if line.1 { GAP } else { 0.0 };
            let galley = laid(line);
            let height = galley.size().y + 1.0;
            ui.painter().galley(pos2(area.left() + column as f32 * width, top), galley, ink);
            top += height;
        }
        lines.len()
    }
}
