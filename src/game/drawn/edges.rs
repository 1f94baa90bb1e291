//! A graph's edges as people type them: `a>b`, `a->b`, `a → b`, `a: b c`, or a pair such as `1 2` on each line.

use crate::error::{Result, bad_input, past_limit};
use crate::text::quoted;
use std::ops::Range;

const LONGEST_NAME: usize = 40;
const ARROWS: [&str; 9] = ["-->", "->", "=>", "–>", "—>", "→", "⟶", "⇒", ">"];

#[derive(Clone, Copy, PartialEq)]
enum Token {
    Name,
    Arrow,
    Colon,
    Comma,
    /// A semicolon or a line's end.
    Stop,
}

fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || "_'′".contains(letter)
}

pub fn read_name(text: &str) -> Result<String> {
    let name = text.trim();
    if name.chars().count() > LONGEST_NAME {
        return Err(past_limit!("A node's name may have {LONGEST_NAME} letters, and {} has more.", quoted(name)));
    }
    match name.chars().find(|&letter| !is_in_name(letter)) {
        Some(other) => Err(bad_input!("A node's name has letters, digits and _, but no “{other}”.")),
        None => Ok(name.into()),
    }
}

fn tokens(text: &str) -> Result<Vec<(Token, Range<usize>)>> {
    let (mut tokens, mut at) = (Vec::new(), 0);
    while let Some(letter) = text[at..].chars().next() {
        let rest = &text[at..];
        let (token, length) = match letter {
            _ if is_in_name(letter) => (Some(Token::Name), rest.find(|next| !is_in_name(next)).unwrap_or(rest.len())),
            _ if let Some(arrow) = ARROWS.iter().find(|&arrow| rest.starts_with(arrow)) => {
                (Some(Token::Arrow), arrow.len())
            }
            ':' => (Some(Token::Colon), 1),
            ',' => (Some(Token::Comma), 1),
            ';' | '\n' | '\r' => (Some(Token::Stop), 1),
            _ if letter.is_whitespace() || "\u{feff}\u{200b}".contains(letter) => (None, letter.len_utf8()),
            '-' | '–' | '<' | '←' | '↔' => {
                let fault = bad_input!("An edge leads one way, to the right. Write a>b, and b>a too for the way back.");
                return Err(fault.over(at..at + letter.len_utf8()));
            }
            _ => {
                return Err(bad_input!("“{letter}” has no place in a graph. Write edges as a>b.")
                    .over(at..at + letter.len_utf8()));
            }
        };
        tokens.extend(token.map(|token| (token, at..at + length)));
        at += length;
    }
    Ok(tokens)
}

/// Each edge; and a node that is named with a colon, alone.
pub fn read(text: &str) -> Result<Vec<(&str, Option<&str>)>> {
    let tokens = tokens(text)?;
    let kind = |place: Option<usize>| place.and_then(|place| tokens.get(place)).map_or(Token::Stop, |token| token.0);
    let word = |place: usize| &text[tokens[place].1.clone()];
    let parts = |token: Token| matches!(token, Token::Comma | Token::Stop);
    let (mut edges, mut listing) = (Vec::new(), None);
    for (place, (token, bytes)) in tokens.iter().enumerate() {
        let [earlier, before] = [2, 1].map(|back| kind(place.checked_sub(back)));
        let [after, later] = [1, 2].map(|on| kind(Some(place + on)));
        if *token == Token::Name {
            read_name(word(place)).map_err(|fault| fault.over(bytes.clone()))?;
        }
        match (before, *token, after) {
            (_, Token::Stop, _) => listing = None,
            (_, Token::Comma, _) | (Token::Name, Token::Colon, _) => {}
            (Token::Name, Token::Arrow, Token::Name) => {
                edges.push((word(place - 1), Some(word(place + 1))));
                listing = None;
            }
            (_, Token::Arrow, _) => return Err(bad_input!("An arrow needs a node at each end.").over(bytes.clone())),
            (_, Token::Colon, _) => return Err(bad_input!("A colon needs a node before it.").over(bytes.clone())),
            (_, _, Token::Colon) => edges.push((*listing.insert(word(place)), None)),
            (Token::Arrow, ..) | (.., Token::Arrow) => {}
            _ if let Some(from) = listing => edges.push((from, Some(word(place)))),
            (_, _, Token::Name) if parts(before) && parts(later) => edges.push((word(place), Some(word(place + 1)))),
            (Token::Name, ..) if parts(earlier) && parts(after) => {}
            _ => {
                let name = word(place);
                let fault = bad_input!(
                    "{} is at neither end of an edge. Write a>{name}, or “{name}:” for a node with none.",
                    quoted(name)
                );
                return Err(fault.over(bytes.clone()));
            }
        }
    }
    Ok(edges)
}
