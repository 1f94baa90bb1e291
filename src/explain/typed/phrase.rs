//! Typed text as words, numbers and signs, and a cursor with which a grammar reads them.

use crate::error::{Cause, Fault, Result, not_applicable};
use crate::text::number::has_leading_zero;
use crate::text::{normalized, quoted, read_number};

const CARDINALS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen";
const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
const ORDINALS: &str = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth";
const LONG_SIGNS: [&str; 6] = ["==", "!=", ">=", "<=", "->", "=>"];

/// What may stand before any answer, and says nothing.
const OPENINGS: &str = "i think|i think that|i guess|maybe|probably|the answer is|answer :|so";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Number {
    Plain(u64),
    /// "4th".
    Ordinal(u64),
    /// "fours".
    Plural(u64),
}

#[derive(Debug)]
struct Token {
    text: String,
    number: Option<Number>,
}

impl Token {
    fn is_same_as(&self, other: &Self) -> bool {
        self.text == other.text || (self.number.is_some() && self.number == other.number)
    }
}

pub struct Phrase {
    typed: String,
    tokens: Vec<Token>,
    at: usize,
    /// The furthest that any attempt came, which is where the text stops making sense.
    reached: usize,
}

impl Phrase {
    pub fn of(text: &str) -> Result<Self> {
        let mut tokens = tokens_of(text)?;
        while tokens.pop_if(|last| [".", "!", "?"].contains(&last.text.as_str())).is_some() {}
        let mut phrase = Self { typed: text.trim().into(), tokens, at: 0, reached: 0 };
        phrase.take(OPENINGS);
        Ok(phrase)
    }

    /// What `grammar` makes of the text, if it reads all of it.
    pub fn whole<T>(&mut self, grammar: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let read = grammar(self);
        let is_whole = self.is_at_end();
        self.at = start;
        if is_whole { read } else { None }
    }

    /// Names the word at which the reading stopped. `advice` says what could be typed.
    pub fn refusal(&self, advice: &str) -> Fault {
        let typed = quoted(&self.typed);
        match self.tokens.get(self.reached) {
            Some(token) if self.tokens.len() > 1 => {
                unclear(format!("{} was not understood in {typed}. {advice}", quoted(&token.text)))
            }
            None if self.tokens.is_empty() => unclear(advice.into()),
            _ => unclear(format!("{typed} was not understood. {advice}")),
        }
    }

    /// Moves on only if `grammar` succeeds.
    pub fn attempt<T>(&mut self, grammar: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let start = self.at;
        let read = grammar(self);
        if read.is_none() {
            self.at = start;
        }
        read
    }

    /// Takes the longest of the choices that comes next. Bars separate the choices, and spaces their words and signs.
    pub fn take(&mut self, choices: &str) -> bool {
        let length = self.length_of_next(choices);
        self.advance(length);
        length > 0
    }

    /// The same, for words that must be there.
    pub fn need(&mut self, choices: &str) -> Option<()> {
        self.take(choices).then_some(())
    }

    pub fn sees(&self, choices: &str) -> bool {
        self.length_of_next(choices) > 0
    }

    /// Takes this very text, however its numbers are spelled.
    pub fn take_text(&mut self, text: &str) -> bool {
        let wanted = tokens_of(text).unwrap_or_default();
        let next = self.tokens.get(self.at..self.at + wanted.len()).unwrap_or_default();
        let is_next = !next.is_empty() && next.iter().zip(&wanted).all(|(next, wanted)| next.is_same_as(wanted));
        if is_next {
            self.advance(wanted.len());
        }
        is_next
    }

    pub fn number(&mut self) -> Option<u64> {
        let Number::Plain(number) = self.next_number()? else { return None };
        self.advance(1);
        Some(number)
    }

    pub fn ordinal(&mut self) -> Option<u64> {
        let Number::Ordinal(number) = self.next_number()? else { return None };
        self.advance(1);
        Some(number)
    }

    pub fn plural(&mut self) -> Option<u64> {
        let Number::Plural(number) = self.next_number()? else { return None };
        self.advance(1);
        Some(number)
    }

    /// One number or more, with one of `links` or nothing between them, and perhaps in brackets.
    pub fn numbers(&mut self, links: &str) -> Option<Vec<u64>> {
        self.attempt(|phrase| {
            let is_bracketed = phrase.take("(|[|{");
            let mut numbers = vec![phrase.number()?];
            while let Some(number) = phrase.attempt(|phrase| {
                phrase.take(links);
                phrase.number()
            }) {
                numbers.push(number);
            }
            if is_bracketed {
                phrase.need(")|]|}")?;
            }
            Some(numbers)
        })
    }

    pub fn follows_a_number(&self) -> bool {
        self.tokens[..self.at].last().is_some_and(|token| token.number.is_some())
    }

    pub fn is_at_end(&self) -> bool {
        self.at == self.tokens.len()
    }

    fn next_number(&self) -> Option<Number> {
        self.tokens.get(self.at)?.number
    }

    fn length_of_next(&self, choices: &str) -> usize {
        let is_next = |choice: &&str| {
            let mut next = self.tokens[self.at..].iter();
            choice.split(' ').all(|word| next.next().is_some_and(|token| token.text == word))
        };
        choices.split('|').filter(is_next).map(|choice| choice.split(' ').count()).max().unwrap_or(0)
    }

    fn advance(&mut self, count: usize) {
        self.at += count;
        self.reached = self.reached.max(self.at);
    }
}

/// The text has no one meaning. Its cause tells it from an answer that is understood, and breaks the rules.
pub fn unclear(message: String) -> Fault {
    not_applicable!("{message}")
}

pub fn is_unclear(fault: &Fault) -> bool {
    fault.cause == Cause::NotApplicable
}

fn tokens_of(text: &str) -> Result<Vec<Token>> {
    let plain = normalized(text).replace("**", "^").replace('≠', "!=").replace('≥', ">=").replace('→', "->");
    let mut rest = plain.as_str();
    let mut tokens = Vec::new();
    while let Some(first) = rest.chars().next() {
        let length = match first {
            '0'..='9' => push_numbers(rest, &mut tokens)?,
            _ if first.is_alphabetic() => push_word(rest, &mut tokens),
            ' ' => 1,
            _ => push_sign(rest, first, &mut tokens),
        };
        rest = &rest[length..];
    }
    Ok(tokens)
}

/// Each of these pushes what `text` starts with, and gives its length.
fn push_sign(text: &str, first: char, tokens: &mut Vec<Token>) -> usize {
    let dots = text.len() - text.trim_start_matches('.').len();
    if dots > 1 {
        tokens.push(Token { text: "…".into(), number: None });
        return dots;
    }
    let sign = LONG_SIGNS.into_iter().find(|sign| text.starts_with(sign)).unwrap_or(&text[..first.len_utf8()]);
    tokens.push(Token { text: sign.into(), number: None });
    sign.len()
}

fn push_word(text: &str, tokens: &mut Vec<Token>) -> usize {
    let word = word_at(text);
    let number = spelled(word);
    let tens = tokens.last_mut().filter(|last| place_in(TENS, &last.text).is_some());
    match (tens, number) {
        (Some(tens), Some(Number::Plain(units @ 1..=9))) if let Some(Number::Plain(value)) = tens.number => {
            *tens = Token { text: format!("{}-{word}", tens.text), number: Some(Number::Plain(value + units)) };
        }
        _ => tokens.push(Token { text: word.replace('\'', ""), number }),
    }
    // A hyphen between words is only a space.
    let after = text[word.len()..].strip_prefix('-');
    word.len() + usize::from(after.is_some_and(|after| after.starts_with(char::is_alphabetic)))
}

fn push_numbers(text: &str, tokens: &mut Vec<Token>) -> Result<usize> {
    let digits = digits_at(text);
    // Without groups of three, a comma separates.
    let is_list = digits.contains(',') && read_number(digits).is_err();
    for (place, written) in digits.split(|letter| is_list && letter == ',').enumerate() {
        if has_leading_zero(written) {
            return Err(unclear(format!("{} starts with 0. Write a large number as 1,000 or 1000.", quoted(written))));
        }
        if place > 0 {
            tokens.push(Token { text: ",".into(), number: None });
        }
        tokens.push(Token { text: written.into(), number: Some(Number::Plain(read_number(written)?)) });
    }
    let ending = word_at(&text[digits.len()..]);
    let form = match ending {
        "st" | "nd" | "rd" | "th" => Number::Ordinal,
        "s" | "'s" => Number::Plural,
        _ => return Ok(digits.len()),
    };
    if let Some(Token { text, number: Some(number) }) = tokens.last_mut()
        && let Number::Plain(value) = *number
    {
        *number = form(value);
        text.push_str(ending);
    }
    Ok(digits.len() + ending.len())
}

fn word_at(text: &str) -> &str {
    &text[..text.find(|letter: char| !letter.is_alphabetic() && letter != '\'').unwrap_or(text.len())]
}

/// Digits, with the signs that can stand between those of one number: `1,000`, `1.5e6`, `2^31-1`.
fn digits_at(text: &str) -> &str {
    let bytes = text.as_bytes();
    let mut is_power = false;
    for (place, &byte) in bytes.iter().enumerate() {
        let joins = b",._'^e".contains(&byte) || (is_power && b"+-".contains(&byte));
        let goes_on = byte.is_ascii_digit() || (joins && bytes.get(place + 1).is_some_and(u8::is_ascii_digit));
        if !goes_on {
            return &text[..place];
        }
        is_power |= b"^e".contains(&byte);
    }
    text
}

fn place_in(names: &str, word: &str) -> Option<u64> {
    names.split(' ').position(|name| name == word).map(|place| place as u64)
}

fn spelled(word: &str) -> Option<Number> {
    let cardinal = |word: &str| place_in(CARDINALS, word).or(place_in(TENS, word).map(|place| 20 + 10 * place));
    if let Some(number) = cardinal(word) {
        return Some(Number::Plain(number));
    }
    if let Some(place) = place_in(ORDINALS, word) {
        return Some(Number::Ordinal(place + 1));
    }
    match word {
        // As in "the odd ones".
        "ones" => None,
        "sixes" => Some(Number::Plural(6)),
        _ => cardinal(word.strip_suffix('s')?).map(Number::Plural),
    }
}
