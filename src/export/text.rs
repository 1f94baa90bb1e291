//! Laid-out text as the stretches that a file writes. Their letters come from the source, since a glyph is no
//! character.

use crate::views::kit::{system_fonts, theme};
use eframe::egui::epaint::TextShape;
use eframe::egui::epaint::text::{Glyph, PlacedRow};
use eframe::egui::{Color32, FontData, FontFamily, FontId, Pos2, TextFormat, vec2};
use skrifa::MetadataProvider;

/// A stretch of one row in one format.
pub struct Run {
    /// Each letter, with how far it stands from the start.
    pub letters: Vec<(char, f32)>,
    /// The left end of its baseline, before the shape is turned.
    pub at: Pos2,
    pub length: f32,
    pub font: FontId,
    pub colour: Color32,
}

impl Run {
    pub fn text(&self) -> String {
        self.letters.iter().map(|&(letter, _)| letter).collect()
    }

    /// Each stretch that one font can write, with that font's place among the [`faces`].
    pub fn by_font(&self, faces: &[FontData]) -> Vec<(usize, Self)> {
        let own = match self.font.family {
            FontFamily::Proportional => 0,
            FontFamily::Name(_) => 1,
            FontFamily::Monospace => 2,
        };
        let mut pieces: Vec<(usize, Self)> = Vec::new();
        for &(letter, offset) in &self.letters {
            // Spaces, signs and accents stay with the word before them.
            let last = if letter.is_alphanumeric() { None } else { pieces.last().map(|&(font, _)| font) };
            let mut fonts = last.into_iter().chain([own]).chain(FIRST_FALLBACK..faces.len());
            let font = fonts.find(|&font| has_letter(&faces[font], letter)).unwrap_or(own);
            let at = self.at + vec2(offset, 0.0);
            match pieces.last_mut() {
                Some((last, piece)) if *last == font => piece.letters.push((letter, at.x - piece.at.x)),
                before => {
                    if let Some((_, piece)) = before {
                        piece.length = at.x - piece.at.x;
                    }
                    let (letters, length) = (vec![(letter, 0.0)], self.length - offset);
                    pieces.push((font, Self { letters, at, length, font: self.font.clone(), colour: self.colour }));
                }
            }
        }
        pieces
    }
}

const FIRST_FALLBACK: usize = 3;

/// Plain, bold, code, and then those for the letters that these lack. The list only ever grows.
pub fn faces() -> Vec<FontData> {
    let [inter, symbols, mono] = theme::font_files().map(FontData::from_static);
    [inter.clone(), inter, mono, symbols].into_iter().chain(system_fonts::in_use()).collect()
}

fn has_letter(face: &FontData, letter: char) -> bool {
    skrifa::FontRef::from_index(face.bytes(), face.index).is_ok_and(|font| font.charmap().map(letter).is_some())
}

type Source<'a> = (char, &'a TextFormat);

/// A letter between two places of its row.
struct Placed<'a> {
    letter: char,
    format: &'a TextFormat,
    span: [f32; 2],
    baseline: f32,
}

/// How many of `letters` the first of `rows` holds. Where they are not one to a glyph, it is its share, up to a word's
/// end.
fn count_in_row(letters: &[Source<'_>], rows: &[PlacedRow], is_cut: bool) -> usize {
    let (own, all) = (rows[0].glyphs.len(), rows.iter().map(|row| row.glyphs.len()).sum::<usize>());
    if all == letters.len() || is_cut {
        return own.min(letters.len());
    }
    let share = letters.len() * own / all.max(1);
    let word_ends = (1..letters.len()).filter(|&end| letters[end - 1].0 == ' ');
    if rows.len() == 1 { letters.len() } else { word_ends.min_by_key(|end| end.abs_diff(share)).unwrap_or(share) }
}

/// Word by word, so that one whose letters are not one to a glyph moves no other.
fn placed<'a>(letters: &[Source<'a>], glyphs: &[Glyph]) -> Vec<Placed<'a>> {
    let words: Vec<_> = letters.split_inclusive(|&(letter, _)| letter == ' ').collect();
    let drawn: Vec<_> = glyphs.split_inclusive(|glyph| glyph.chr == ' ').collect();
    if letters.len() == glyphs.len() || words.len() != drawn.len() {
        return spread(letters, glyphs);
    }
    words.into_iter().zip(drawn).flat_map(|(letters, glyphs)| spread(letters, glyphs)).collect()
}

fn spread<'a>(letters: &[Source<'a>], glyphs: &[Glyph]) -> Vec<Placed<'a>> {
    let Some((first, last)) = glyphs.first().zip(glyphs.last()) else { return Vec::new() };
    let pitch = (last.max_x() - first.pos.x) / letters.len() as f32;
    let place = |(index, &(letter, format)): (usize, &Source<'a>)| {
        if glyphs.len() == letters.len() {
            let glyph = &glyphs[index];
            return Placed { letter, format, span: [glyph.pos.x, glyph.max_x()], baseline: glyph.pos.y };
        }
        let span = [index, index + 1].map(|end| first.pos.x + pitch * end as f32);
        Placed { letter, format, span, baseline: first.pos.y }
    };
    letters.iter().enumerate().map(place).collect()
}

fn run(shape: &TextShape, row: &PlacedRow, alike: &[Placed<'_>]) -> Option<Run> {
    let is_shown = |placed: &Placed<'_>| placed.letter != ' ';
    let shown = &alike[alike.iter().position(is_shown)?..=alike.iter().rposition(is_shown)?];
    let Placed { format, span: [left, _], baseline, .. } = shown[0];
    let own_colour = if format.color == Color32::PLACEHOLDER { shape.fallback_color } else { format.color };
    Some(Run {
        letters: shown
            .iter()
            .filter(|placed| !placed.letter.is_control())
            .map(|placed| (placed.letter, placed.span[0] - left))
            .collect(),
        at: shape.pos + row.pos.to_vec2() + vec2(left, baseline),
        length: shown.iter().map(|placed| placed.span[1] - left).fold(0.0, f32::max),
        font: format.font_id.clone(),
        colour: shape.override_text_color.unwrap_or(own_colour).gamma_multiply(shape.opacity_factor),
    })
}

pub fn runs(shape: &TextShape) -> Vec<Run> {
    let (galley, job) = (&shape.galley, &shape.galley.job);
    let source: Vec<Source<'_>> = job
        .sections
        .iter()
        .flat_map(|section| {
            job.text[section.byte_range.start.0..section.byte_range.end.0]
                .chars()
                .map(|letter| (letter, &section.format))
        })
        .collect();
    let paragraphs = source.split(|&(letter, _)| letter == '\n' && job.break_on_newline);
    let mut runs = Vec::new();
    for (mut letters, rows) in paragraphs.zip(galley.rows.split_inclusive(|row| row.ends_with_newline)) {
        for (index, row) in rows.iter().enumerate() {
            let own;
            (own, letters) = letters.split_at(count_in_row(letters, &rows[index..], galley.elided));
            let mut placed = placed(own, &row.glyphs);
            let is_cut_here = galley.elided && galley.rows.last().is_some_and(|last| std::ptr::eq(last, row));
            if let Some((end, sign)) = placed.last_mut().zip(job.wrap.overflow_character)
                && is_cut_here
            {
                end.letter = sign;
            }
            runs.extend(placed.chunk_by(|a, b| a.format == b.format).filter_map(|alike| run(shape, row, alike)));
        }
    }
    runs
}
