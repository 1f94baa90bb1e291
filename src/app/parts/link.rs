//! What follows the # in the web page's address. `docs/web-page.md` describes it.

use crate::catalog::RULE_LIMIT_KIB;
use crate::error::{Result, bad_input, past_limit};
use crate::lesson::{self, SHIPPED_NAMES};
use crate::model::MOST_ROWS;
use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use miniz_oxide::inflate::{self, TINFLStatus};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::io::{self, Write};
use std::sync::Arc;

/// What is left is safe in an address, in a chat, and between quotation marks in HTML.
const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'=').remove(b'+').remove(b',').remove(b'-').remove(b'.').remove(b'_');
/// Where the page keeps the link that it opens on. The copy's follows this at once.
const OPENING: &str = "<meta name=\"opening\" content=\"";

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Link {
    /// With a rule, it may start with a name for that, and goes on with its settings. With a lesson, it is the
    /// game that stands in place of the step's, if one does.
    pub line: String,
    pub view: Option<String>,
    /// The game lines of Compare's rows.
    pub rows: Vec<String>,
    pub fold: Option<u64>,
    /// Each of these three is given where it is not as the game opens.
    pub grundy: Option<bool>,
    pub negamax: Option<bool>,
    pub alpha_beta: Option<bool>,
    /// With neither, the switch stays as the user has it.
    pub hides: Option<bool>,
    pub rule: Option<Arc<str>>,
    /// Its text, and the step counted from 0.
    pub lesson: Option<(Arc<str>, usize)>,
}

fn packed(text: &str) -> String {
    BASE64_URL_SAFE_NO_PAD.encode(miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6))
}

/// Deflated text is taken bare or as zlib wraps it, in either kind of base64.
fn unpacked(what: &str, letters: &str, limit_kib: u64) -> Result<Arc<str>> {
    let damaged = || bad_input!("Its {what} is damaged. Was the link cut short on its way?");
    let bytes = BASE64_URL_SAFE_NO_PAD
        .decode(letters.trim_end_matches('=').replace('+', "-").replace('/', "_"))
        .map_err(|_| damaged())?;
    let limit = (limit_kib << 10) as usize;
    let inflated = inflate::decompress_to_vec_zlib_with_limit(&bytes, limit).or_else(|error| match error.status {
        TINFLStatus::HasMoreOutput => Err(error),
        _ => inflate::decompress_to_vec_with_limit(&bytes, limit),
    });
    let text = inflated.map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => past_limit!("Its {what} is longer than {limit_kib} KiB, which is the limit."),
        _ => damaged(),
    })?;
    crate::text::decoded(&text).map(Arc::from).map_err(|_| damaged())
}

impl Link {
    /// `fragment` has no #. A key that is not known is passed over, since a later release may add some.
    pub fn read(fragment: &str) -> Result<Self> {
        let mut link = Self::default();
        let mut step = 1;
        let mut game_in_lesson = String::new();
        for (place, part) in fragment.trim().split('&').enumerate() {
            let part = percent_decode_str(part).decode_utf8_lossy();
            // A link that was pasted into HTML has "&amp;".
            let (key, value) = part.trim_start_matches("amp;").split_once('=').unwrap_or((&part, "1"));
            match key.to_lowercase().as_str() {
                "view" => link.view = Some(value.into()),
                "hide" => link.hides = Some(is_on(value)),
                "rule" if part.contains('=') => link.rule = Some(unpacked("rule", value, RULE_LIMIT_KIB)?),
                "lesson" => link.lesson = Some((lesson_called(value)?, 0)),
                _ if place == 0 => link.line = with_spaces(&part),
                "row" if link.rows.len() == MOST_ROWS => {
                    return Err(past_limit!("It has more than {MOST_ROWS} rows to compare, which is the limit."));
                }
                "row" => link.rows.push(with_spaces(value)),
                "fold" => link.fold = Some(crate::text::read_number(value).map_err(|fault| fault.at("fold"))?),
                "game" => game_in_lesson = with_spaces(value),
                "grundy" => link.grundy = Some(is_on(value)),
                "negamax" => link.negamax = Some(is_on(value)),
                "alpha-beta" => link.alpha_beta = Some(is_on(value)),
                "step" => step = crate::text::read_number(value).map_err(|fault| fault.at("step"))?,
                _ => {}
            }
        }
        if let Some((_, page)) = &mut link.lesson {
            *page = usize::try_from(step.saturating_sub(1)).unwrap_or(usize::MAX);
            link.line = game_in_lesson;
        }
        Ok(link)
    }

    /// Writes a copy of the web page that opens on this.
    pub fn write_page(&self, page: &str, out: &mut dyn Write) -> io::Result<()> {
        let around = page.split_once(OPENING).and_then(|(before, rest)| Some((before, rest.split_once('"')?.1)));
        let (before, after) =
            around.ok_or_else(|| bad_input!("nimscope.html is not Nimscope's web page, or is damaged."))?;
        write!(out, "{before}{OPENING}{}\"{after}", self.to_string().replace('&', "&amp;"))
    }
}

fn is_on(value: &str) -> bool {
    !["0", "no", "false"].contains(&value.to_lowercase().as_str())
}

fn lesson_called(value: &str) -> Result<Arc<str>> {
    match lesson::shipped_text(value) {
        Some(text) => Ok(text.into()),
        None => unpacked("lesson", value, lesson::LIMIT_KIB)
            .map_err(|fault| fault.and(format!("The lessons that have names are {}.", SHIPPED_NAMES.join(", ")))),
    }
}

/// Some programs write a space as +. Between two numbers it joins heaps.
fn with_spaces(line: &str) -> String {
    if line.contains(' ') {
        return line.into();
    }
    let is_space = |at: usize| line[at + 1..].starts_with(char::is_alphabetic) || !line[..at].contains(['=', '+']);
    line.char_indices().map(|(at, letter)| if letter == '+' && is_space(at) { ' ' } else { letter }).collect()
}

impl std::fmt::Display for Link {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match &self.lesson {
            Some((text, page)) => {
                let lesson = lesson::shipped_name(text).map_or_else(|| packed(text), String::from);
                write!(out, "lesson={lesson}&step={}", page + 1)?;
                if !self.line.is_empty() {
                    write!(out, "&game={}", utf8_percent_encode(&self.line, ESCAPED))?;
                }
            }
            None => write!(out, "{}", utf8_percent_encode(&self.line, ESCAPED))?,
        }
        if let Some(view) = &self.view {
            write!(out, "&view={}", utf8_percent_encode(view, ESCAPED))?;
        }
        for row in &self.rows {
            write!(out, "&row={}", utf8_percent_encode(row, ESCAPED))?;
        }
        if let Some(width) = self.fold {
            write!(out, "&fold={width}")?;
        }
        let switches = [self.grundy, self.negamax, self.alpha_beta, self.hides];
        for (key, on) in ["grundy", "negamax", "alpha-beta", "hide"].into_iter().zip(switches) {
            on.into_iter().try_for_each(|on| write!(out, "&{key}={}", u8::from(on)))?;
        }
        self.rule.iter().try_for_each(|rule| write!(out, "&rule={}", packed(rule)))
    }
}
