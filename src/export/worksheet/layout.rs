//! A worksheet as a column of blocks. A page ends between two blocks, never inside one.

use super::Worksheet;
use super::questions::Question;
use crate::export::pdf;
use crate::model::Seen;
use crate::views::kit::brush::{Brush, letter};
use crate::views::kit::camera::Camera;
use crate::views::kit::{boards, theme};
use crate::views::{self, Canvas, Medium};
use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Align2, Color32, FontId, Galley, Rect, Shape, StrokeKind, Ui, UiBuilder, Vec2, pos2, vec2};
use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;

/// 12 mm, which every copier reaches.
pub const MARGIN: f32 = 48.0;
const FOOTER: f32 = 18.0;
/// Between two boxes, and between a box's edge and its text.
const GAP: f32 = 5.0;
const PADDING: f32 = 5.0;
const ROOM_TO_WRITE: f32 = 30.0;
/// A sheet of at most so many rows has room for large handwriting.
const FEW_ROWS: usize = 5;
const AMPLE_ROOM_TO_WRITE: f32 = 56.0;
/// How much larger a board is printed than the least that a screen can show.
const BOARD_SCALE: f32 = 1.6;
/// Its longer side is no shorter than this.
const LEAST_BOARD: f32 = 60.0;
const NARROWEST_BOX: f32 = 40.0;
/// How wide a box is made where there is room to spare.
const ROOMY_BOX: f32 = 96.0;
const PICTURE: f32 = 440.0;
/// A longer paragraph is several blocks, so that each fits on a page.
const LONGEST_BLOCK: usize = 1_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    pub(in crate::export) fn size(self) -> Vec2 {
        let in_pdf_points = if self == Self::A4 { vec2(595.28, 841.89) } else { vec2(612.0, 792.0) };
        in_pdf_points / pdf::SCALE
    }

    fn room(self) -> Vec2 {
        self.size() - vec2(2.0 * MARGIN, 2.0 * MARGIN + FOOTER)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Side {
    Sheet,
    Key,
}

enum Content {
    Text(String, FontId),
    /// A line to write on, after some words.
    Blank(&'static str),
    /// Places in the list of questions, column by column.
    Boxes(Vec<Option<usize>>),
    Picture,
}

struct Block {
    content: Content,
    height: f32,
}

pub struct Layout<'a> {
    sheet: &'a Worksheet,
    side: Side,
    blocks: Vec<Block>,
    box_width: f32,
    /// The room for a board in each box, and the extent that holds them all.
    board: Vec2,
    extent: [u64; 2],
    room_to_write: f32,
}

impl<'a> Layout<'a> {
    pub fn new(ui: &Ui, sheet: &'a Worksheet, side: Side) -> Self {
        let mut layout = Self {
            sheet,
            side,
            blocks: Vec::new(),
            box_width: 0.0,
            board: Vec2::ZERO,
            extent: [0, 0],
            room_to_write: ROOM_TO_WRITE,
        };
        if !sheet.is_bare {
            if side == Side::Sheet {
                layout.blocks.push(Block { content: Content::Blank("Name"), height: 32.0 });
            }
            layout.add_text(ui, &sheet.heading(side), theme::bold(27.0), 6.0);
            layout.add_text(ui, &sheet.rules, FontId::proportional(16.0), 5.0);
            for line in sheet.code.lines() {
                layout.add_text(ui, &format!("{line} "), FontId::monospace(13.0), 0.0);
            }
            layout.add_text(ui, &sheet.settings, FontId::proportional(14.0), 6.0);
            layout.add_text(ui, &sheet.task, theme::bold(16.0), 6.0);
        } else if side == Side::Key {
            layout.add_text(ui, "The key", theme::bold(20.0), 6.0);
        }
        layout.add_text(ui, sheet.cut.as_deref().unwrap_or_default(), FontId::proportional(14.0), 6.0);
        layout.blocks.extend(sheet.pictures.as_ref().map(|_| Block { content: Content::Picture, height: PICTURE }));
        layout.add_boxes(ui);
        if !sheet.is_bare {
            layout.add_last_question(ui);
        }
        layout
    }

    fn width(&self) -> f32 {
        self.sheet.paper.room().x
    }

    fn add_text(&mut self, ui: &Ui, text: &str, font: FontId, space_below: f32) {
        let mut rest = text;
        while !rest.is_empty() {
            let end = match rest.char_indices().nth(LONGEST_BLOCK) {
                Some((limit, _)) => rest[..limit].rfind([' ', ',', '+']).map_or(limit, |at| at + 1),
                None => rest.len(),
            };
            let (piece, after) = rest.split_at(end);
            let height = ui.painter().layout(piece.into(), font.clone(), Color32::PLACEHOLDER, self.width()).size().y;
            let space = if after.is_empty() { space_below } else { 0.0 };
            self.blocks.push(Block { content: Content::Text(piece.into(), font.clone()), height: height + space });
            rest = after;
        }
    }

    fn add_last_question(&mut self, ui: &Ui) {
        let sheet = self.sheet;
        if let Some(last) = self.blocks.last_mut() {
            last.height += 6.0;
        }
        self.add_text(ui, &sheet.last_question, theme::bold(16.0), 4.0);
        match self.side {
            Side::Sheet => self.blocks.push(Block { content: Content::Blank("Answer"), height: 22.0 }),
            Side::Key => self.add_text(ui, &sheet.last_answer, FontId::proportional(16.0), 0.0),
        }
    }

    /// The boxes' size depends on the labels alone, so that it tells nothing and the key has the same rows.
    fn add_boxes(&mut self, ui: &Ui) {
        let questions = &self.sheet.questions;
        let around = GAP + 2.0 * PADDING;
        for board in questions.iter().filter_map(|question| question.board.as_ref()) {
            if let Some(least) = boards::small_size(board) {
                self.board = self.board.max(least * BOARD_SCALE.max(LEAST_BOARD / least.max_elem()));
            }
            self.extent = board.extent_with(self.extent);
        }
        let widths =
            questions.iter().map(|question| label(ui, question, self.width() - around).size().x.max(self.board.x));
        let narrowest = widths.fold(NARROWEST_BOX - 2.0 * PADDING, f32::max).ceil() + around;
        let rows = rows(questions, ((self.width() / narrowest) as usize).max(1));
        let columns = rows.iter().map(Vec::len).max().unwrap_or(1);
        self.box_width = (self.width() / columns as f32).min(narrowest.max(ROOMY_BOX));
        if rows.len() <= FEW_ROWS {
            self.room_to_write = AMPLE_ROOM_TO_WRITE;
        }
        for row in rows {
            let height = self.box_height(ui, &row) + GAP;
            self.blocks.push(Block { content: Content::Boxes(row), height });
        }
    }

    fn box_height(&self, ui: &Ui, row: &[Option<usize>]) -> f32 {
        let labels = row.iter().flatten().map(|&place| self.label(ui, &self.sheet.questions[place]).size().y);
        PADDING + self.board.y + labels.fold(0.0, f32::max) + self.room_to_write
    }

    fn label(&self, ui: &Ui, question: &Question) -> Arc<Galley> {
        label(ui, question, self.width() - GAP - 2.0 * PADDING)
    }

    /// The blocks of each page. The last question stays with its answer.
    pub fn pages(&self) -> Vec<Range<usize>> {
        let mut pages = Vec::new();
        let (mut first, mut filled) = (0, 0.0);
        for (place, block) in self.blocks.iter().enumerate() {
            let is_last_question = !self.sheet.is_bare && place + 2 == self.blocks.len();
            let answer = if is_last_question { self.blocks[place + 1].height } else { 0.0 };
            if filled + block.height + answer > self.sheet.paper.room().y && place > first {
                pages.push(first..place);
                (first, filled) = (place, 0.0);
            }
            filled += block.height;
        }
        pages.push(first..self.blocks.len());
        pages
    }

    fn height(&self) -> f32 {
        self.blocks.iter().map(|block| block.height).sum()
    }

    pub fn page_ui(&self, ui: &mut Ui, page: usize) {
        let pages = self.pages();
        let area = ui.max_rect();
        self.paint(ui, &self.blocks[pages[page].clone()], area.top());
        if pages.len() > 1 {
            let name = if self.side == Side::Key { "The key, page" } else { "Page" };
            let footer = format!("{name} {} of {}", page + 1, pages.len());
            let brush = Brush::new(ui, ui.clip_rect());
            brush.text(area.right_bottom(), Align2::RIGHT_BOTTOM, &footer, 12.0, brush.palette.faint);
        }
    }

    fn paint(&self, ui: &mut Ui, blocks: &[Block], mut top: f32) {
        let brush = Brush::new(ui, ui.clip_rect());
        let (left, ink) = (ui.max_rect().left(), brush.palette.ink);
        for block in blocks {
            match &block.content {
                Content::Text(text, font) => {
                    let galley = brush.painter.layout(text.clone(), font.clone(), ink, self.width());
                    brush.painter.galley(pos2(left, top), galley, ink);
                }
                Content::Blank(words) => {
                    let font = FontId::proportional(16.0);
                    let written = brush.painter.text(pos2(left, top), Align2::LEFT_TOP, words, font, ink);
                    brush.painter.hline(written.right() + 8.0..=left + 420.0, written.bottom(), (1.0, ink));
                }
                Content::Picture => {
                    self.picture_ui(ui, Rect::from_min_size(pos2(left, top), vec2(self.width(), PICTURE - 12.0)))
                }
                Content::Boxes(row) => {
                    let size = vec2(self.box_width - GAP, self.box_height(ui, row));
                    for (column, place) in row.iter().enumerate() {
                        let Some(place) = *place else { continue };
                        let rect = Rect::from_min_size(pos2(left + column as f32 * self.box_width, top), size);
                        self.paint_box(ui, &brush, rect, &self.sheet.questions[place]);
                    }
                }
            }
            top += block.height;
        }
    }

    fn picture_ui(&self, ui: &mut Ui, rect: Rect) {
        let Some(scenes) = &self.sheet.pictures else { return };
        let (scene, camera) = (&scenes[usize::from(self.side == Side::Key)], &mut Camera::default());
        let canvas = &mut Canvas { scene, camera, actions: &mut Vec::new(), medium: Medium::Bare, is_presented: false };
        views::picture_ui(&mut ui.new_child(UiBuilder::new().id_salt(self.side == Side::Key).max_rect(rect)), canvas);
    }

    fn paint_box(&self, ui: &Ui, brush: &Brush, rect: Rect, question: &Question) {
        let palette = brush.palette;
        let (fill, ink) = match (self.side, question.answer.plain()) {
            (Side::Sheet, _) => (palette.paper, palette.ink),
            (Side::Key, Seen::WIN) => (palette.win_wash, palette.ink),
            (Side::Key, answer) => brush.colours(answer),
        };
        let is_start = self.sheet.start.contains(&question.position);
        let frame = if is_start { (2.5, palette.ink) } else { (1.0, palette.faint) };
        brush.painter.rect(rect, 5.0, fill, frame, StrokeKind::Inside);
        if let Some(board) = &question.board {
            let room = Rect::from_center_size(rect.center_top() + vec2(0.0, PADDING + self.board.y / 2.0), self.board);
            brush.painter.rect_filled(room.expand(1.0), 2.0, palette.paper);
            boards::paint_small(brush, room, board, self.extent);
        }
        let label = self.label(ui, question);
        let corner = pos2(rect.center().x - label.rect.center().x, rect.top() + PADDING + self.board.y);
        brush.painter.galley(corner, label, ink);
        if self.side == Side::Key {
            let answer = match (question.answer, self.sheet.letters) {
                (Seen::WIN, [own, _]) | (Seen::LOSS, [_, own]) => own.into(),
                (other, _) => letter(other),
            };
            let natural = brush.painter.layout_no_wrap(answer.clone(), theme::bold(20.0), ink).size().x;
            // A long lead is written smaller, and never left out.
            let size = 20.0 * ((rect.width() - PADDING) / natural).min(1.0);
            let middle = pos2(rect.center().x, rect.bottom() - self.room_to_write / 2.0);
            brush.painter.text(middle, Align2::CENTER_CENTER, answer, theme::bold(size), ink);
        }
    }
}

fn label(ui: &Ui, question: &Question, widest: f32) -> Arc<Galley> {
    let size = if question.label.bytes().all(|byte| byte.is_ascii_digit()) { 17.0 } else { 14.0 };
    let font = FontId::proportional(size);
    let mut text = LayoutJob::simple(question.label.clone(), font, Color32::PLACEHOLDER, widest);
    text.halign = Align::Center;
    ui.painter().layout_job(text)
}

/// As a grid, if the positions make one that is narrow enough either way round. Otherwise one after another.
fn rows(questions: &[Question], most_columns: usize) -> Vec<Vec<Option<usize>>> {
    let places: Option<Vec<[u64; 2]>> = questions.iter().map(|question| question.place).collect();
    let places = places.unwrap_or_default();
    let values = |axis: usize| Vec::from_iter(places.iter().map(|place| place[axis]).collect::<BTreeSet<_>>());
    for [down, across] in [[0, 1], [1, 0]] {
        let (rows, columns) = (values(down), values(across));
        let is_full_enough = rows.len() * columns.len() <= 3 * places.len();
        if (2..=most_columns).contains(&columns.len()) && is_full_enough {
            let at =
                |row: u64, column: u64| places.iter().position(|place| [place[down], place[across]] == [row, column]);
            return rows.iter().map(|&row| columns.iter().map(|&column| at(row, column)).collect()).collect();
        }
    }
    let mut order: Vec<usize> = (0..questions.len()).collect();
    order.sort_by_key(|&place| places.get(place));
    order.chunks(most_columns.min(10)).map(|row| row.iter().copied().map(Some).collect()).collect()
}

pub fn size_of_one_page([sheet, key]: &[Layout<'_>; 2]) -> Vec2 {
    vec2(sheet.sheet.paper.size().x, sheet.height() + key.height() + 3.0 * MARGIN).ceil()
}

/// With a line to cut along between the two.
pub fn one_page_ui(ui: &mut Ui, [sheet, key]: &[Layout<'_>; 2]) {
    let area = ui.max_rect();
    let between = area.top() + sheet.height() + MARGIN / 2.0;
    sheet.paint(ui, &sheet.blocks, area.top());
    let ends = [pos2(area.left(), between), pos2(area.right(), between)];
    ui.painter().extend(Shape::dashed_line(&ends, (1.0, theme::palette(ui).faint), 8.0, 6.0));
    key.paint(ui, &key.blocks, between + MARGIN / 2.0);
}
