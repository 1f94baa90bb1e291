//! Colours Python as it is typed. It must cope with any broken text, so it is no parser.

use crate::views::kit::theme::Palette;
use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, FontId};

const KEYWORDS: &str = "and as assert break class continue def del elif else except False finally for from global if import in is \
    lambda None nonlocal not or pass raise return True try while with yield";
/// The names that mean something to Nimscope.
const OWN_NAMES: [&str; 6] = ["start", "moves", "result", "misere", "label", "guess"];

/// The length of the string that `text` starts with. One that is not closed ends with its line.
fn string_length(text: &str) -> usize {
    let quote = &text[..if text.starts_with("\"\"\"") || text.starts_with("\'\'\'") { 3 } else { 1 }];
    let mut letters = text.char_indices().skip(quote.len());
    while let Some((at, letter)) = letters.next() {
        match letter {
            '\\' => drop(letters.next()),
            '\n' if quote.len() == 1 => return at,
            _ if text[at..].starts_with(quote) => return at + quote.len(),
            _ => {}
        }
    }
    text.len()
}

/// The length and the colour of the piece that `text` starts with.
fn first_piece(text: &str, palette: &Palette) -> (usize, Color32) {
    let is_of_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let until = |is_end: &dyn Fn(char) -> bool| text.find(is_end).unwrap_or(text.len());
    match text.chars().next().unwrap_or_default() {
        '#' => (until(&|letter| letter == '\n'), palette.faint),
        '"' | '\'' => (string_length(text), palette.loss_text),
        first if is_of_word(first) => {
            let word = &text[..until(&|letter| !is_of_word(letter))];
            let colour = match word {
                _ if first.is_ascii_digit() => palette.series[1],
                _ if OWN_NAMES.contains(&word) => palette.win,
                _ if KEYWORDS.split(' ').any(|keyword| keyword == word) => palette.accent,
                _ => palette.ink,
            };
            (word.len(), colour)
        }
        _ => (until(&|letter| is_of_word(letter) || "#\"'".contains(letter)), palette.ink),
    }
}

pub fn highlighted(text: &str, font: &FontId, palette: &Palette) -> LayoutJob {
    let mut job = LayoutJob::default();
    let mut rest = text;
    loop {
        let (length, colour) = first_piece(rest, palette);
        job.append(&rest[..length], 0.0, TextFormat::simple(font.clone(), colour));
        rest = &rest[length..];
        if rest.is_empty() {
            return job;
        }
    }
}
