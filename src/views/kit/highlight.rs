//! Colours code. It must cope with any broken text, so it is no parser.

use super::theme::Palette;
use crate::catalog;
use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Color32, FontId};

const PYTHON_KEYWORDS: &str = "and as assert break class continue def del elif else except False finally for from \
    global if import in is lambda None nonlocal not or pass raise return True try while with yield";
/// Those of JavaScript and C++ that the listings use besides.
const OTHER_KEYWORDS: &str = "auto bool const do false function int let new of static true using";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Syntax {
    /// Python, with the names that mean something to Nimscope.
    Rule,
    /// Python, JavaScript or C++, as the listings write them.
    Listing,
}

impl Syntax {
    pub fn highlighted(self, text: &str, font: &FontId, palette: &Palette) -> LayoutJob {
        let mut job = LayoutJob::default();
        for (piece, colour) in self.pieces(text, palette) {
            job.append(piece, 0.0, TextFormat::simple(font.clone(), colour));
        }
        job
    }

    /// A string keeps its colour from one line to the next.
    pub fn highlighted_lines(self, text: &str, font: &FontId, palette: &Palette) -> Vec<LayoutJob> {
        let mut lines = Vec::new();
        let mut line = LayoutJob::default();
        for (piece, colour) in self.pieces(text, palette) {
            for (breaks, part) in piece.split('\n').enumerate() {
                if breaks > 0 {
                    lines.push(std::mem::take(&mut line));
                }
                line.append(part, 0.0, TextFormat::simple(font.clone(), colour));
            }
        }
        lines.push(line);
        lines
    }

    /// An empty text has one empty piece, which gives its line a height.
    fn pieces<'a>(self, text: &'a str, palette: &Palette) -> Vec<(&'a str, Color32)> {
        let mut pieces = Vec::new();
        let mut at = 0;
        while at < text.len() || pieces.is_empty() {
            let (before, rest) = text.split_at(at);
            let (length, colour) = self.first_piece(before, rest, palette);
            pieces.push((&rest[..length], colour));
            at += length;
        }
        pieces
    }

    /// The length and the colour of the piece that `rest` starts with.
    fn first_piece(self, before: &str, rest: &str, palette: &Palette) -> (usize, Color32) {
        let is_of_word = |letter: char| letter.is_alphanumeric() || letter == '_';
        let until = |is_end: &dyn Fn(char) -> bool| rest.find(is_end).unwrap_or(rest.len());
        match rest.chars().next().unwrap_or_default() {
            _ if self.starts_comment(before, rest) => (until(&|letter| letter == '\n'), palette.faint),
            '"' | '\'' => (string_length(rest), palette.loss_text),
            '#' | '/' => (1, palette.ink),
            first if is_of_word(first) => {
                let word = &rest[..until(&|letter| !is_of_word(letter))];
                (word.len(), self.colour_of(word, palette))
            }
            _ => (until(&|letter| is_of_word(letter) || "#/\"'".contains(letter)), palette.ink),
        }
    }

    fn starts_comment(self, before: &str, rest: &str) -> bool {
        match self {
            Self::Rule => rest.starts_with('#'),
            // After anything else it is Python's division.
            Self::Listing if rest.starts_with("//") => {
                before.trim_end_matches(' ').chars().next_back().is_none_or(|last| "\n;{}".contains(last))
            }
            Self::Listing => rest.starts_with("/**") || (rest.starts_with('#') && !rest.starts_with("#include")),
        }
    }

    fn colour_of(self, word: &str, palette: &Palette) -> Color32 {
        let is_among = |keywords: &str| keywords.split(' ').any(|keyword| keyword == word);
        match self {
            _ if word.starts_with(|first: char| first.is_ascii_digit()) => palette.series[1],
            _ if is_among(PYTHON_KEYWORDS) => palette.accent,
            Self::Listing if is_among(OTHER_KEYWORDS) => palette.accent,
            Self::Rule if catalog::is_rule_name(word) => palette.win,
            _ => palette.ink,
        }
    }
}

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

#[cfg(test)]
mod tests {
    use super::*;

    fn palette() -> &'static Palette {
        let mut palette = None;
        eframe::egui::__run_test_ui(|ui| palette = Some(crate::views::kit::theme::palette(ui)));
        palette.unwrap()
    }

    fn pieces_in(colour: Color32, syntax: Syntax, text: &str) -> Vec<&str> {
        syntax.pieces(text, palette()).into_iter().filter(|piece| piece.1 == colour).map(|piece| piece.0).collect()
    }

    #[test]
    fn the_editor_colours_every_name_that_a_rule_file_can_define() {
        let names = "start moves scored_moves split_moves result misere label row guess";
        assert_eq!(pieces_in(palette().win, Syntax::Rule, &format!("{names} rows 'row'")).join(" "), names);
    }

    #[test]
    fn a_listing_tells_comments_from_division_and_from_includes() {
        let text = "// a\n#include <map>\nn = n // 2  # b\nf('#');  // c\n/** d */";
        assert_eq!(pieces_in(palette().faint, Syntax::Listing, text), ["// a", "# b", "// c", "/** d */"]);
    }

    #[test]
    fn a_string_keeps_its_colour_over_lines() {
        let lines = Syntax::Listing.highlighted_lines("\"\"\"a\nif\n\"\"\"\n\nif", &FontId::monospace(9.0), palette());
        let colours: Vec<Color32> = lines.iter().map(|line| line.sections.last().unwrap().format.color).collect();
        assert_eq!((colours.len(), colours[1], colours[4]), (5, palette().loss_text, palette().accent));
    }
}
