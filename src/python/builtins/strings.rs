//! The methods of strings.

use super::{ANY, Entry, given, int_or, interpolate, iterate, subscripts};
use crate::python::error::{Result, raised, unsupported};
use crate::python::value::{Heap, Span, Value};
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Left,
    Right,
    Both,
}

pub const METHODS: &[Entry] = &[
    ("join", 2, 2, join),
    ("format", 1, ANY, |heap, args| interpolate::braces(heap, heap.span(args[0])?, &args[1..], None)),
    ("split", 1, 3, |heap, args| split(heap, args, Side::Left)),
    ("rsplit", 1, 3, |heap, args| split(heap, args, Side::Right)),
    ("splitlines", 1, 2, split_lines),
    ("partition", 2, 2, |heap, args| partition(heap, args, Side::Left)),
    ("rpartition", 2, 2, |heap, args| partition(heap, args, Side::Right)),
    ("strip", 1, 2, |heap, args| strip(heap, args, Side::Both)),
    ("lstrip", 1, 2, |heap, args| strip(heap, args, Side::Left)),
    ("rstrip", 1, 2, |heap, args| strip(heap, args, Side::Right)),
    ("removeprefix", 2, 2, |heap, args| without_end(heap, args, Side::Left)),
    ("removesuffix", 2, 2, |heap, args| without_end(heap, args, Side::Right)),
    ("startswith", 2, 4, |heap, args| has_end(heap, args, Side::Left)),
    ("endswith", 2, 4, |heap, args| has_end(heap, args, Side::Right)),
    ("find", 2, 4, |heap, args| Ok(find(heap, args, Side::Left)?.unwrap_or(Value::Int(-1)))),
    ("rfind", 2, 4, |heap, args| Ok(find(heap, args, Side::Right)?.unwrap_or(Value::Int(-1)))),
    ("index", 2, 4, |heap, args| {
        find(heap, args, Side::Left)?.ok_or_else(|| raised!(ValueError, "substring not found"))
    }),
    ("rindex", 2, 4, |heap, args| {
        find(heap, args, Side::Right)?.ok_or_else(|| raised!(ValueError, "substring not found"))
    }),
    ("count", 2, 4, count),
    ("replace", 3, 4, replace),
    ("translate", 2, 2, translate),
    ("ljust", 2, 3, |heap, args| pad(heap, args, Side::Right)),
    ("rjust", 2, 3, |heap, args| pad(heap, args, Side::Left)),
    ("center", 2, 3, |heap, args| pad(heap, args, Side::Both)),
    ("zfill", 2, 2, fill_with_zeros),
    ("upper", 1, 1, |heap, args| heap.new_str(&heap.string(heap.span(args[0])?).to_uppercase())),
    ("lower", 1, 1, |heap, args| heap.new_str(&heap.string(heap.span(args[0])?).to_lowercase())),
    ("casefold", 1, 1, |heap, args| recased(heap, args[0], |_, _| false)),
    ("swapcase", 1, 1, |heap, args| recased(heap, args[0], |_, letter| letter.is_lowercase())),
    ("capitalize", 1, 1, |heap, args| recased(heap, args[0], |before, _| before.is_none())),
    ("title", 1, 1, |heap, args| recased(heap, args[0], |before, _| !before.is_some_and(is_cased))),
    ("isdigit", 1, 1, are_digits),
    ("isdecimal", 1, 1, are_digits),
    ("isnumeric", 1, 1, are_digits),
    ("isalpha", 1, 1, |heap, args| all_are(heap, args[0], is_letter)),
    ("isalnum", 1, 1, |heap, args| all_are(heap, args[0], |letter| is_letter(letter) || letter.is_numeric())),
    ("isspace", 1, 1, |heap, args| all_are(heap, args[0], is_space)),
    ("isascii", 1, 1, |heap, args| Ok(letters(heap, args[0])?.iter().all(char::is_ascii).into())),
    ("isupper", 1, 1, |heap, args| has_one_case(heap, args[0], char::is_uppercase)),
    ("islower", 1, 1, |heap, args| has_one_case(heap, args[0], char::is_lowercase)),
];

fn is_space(letter: char) -> bool {
    letter.is_whitespace() || ('\x1c'..='\x1f').contains(&letter)
}

fn is_letter(letter: char) -> bool {
    letter.is_alphabetic() && !letter.is_numeric() && !is_combining_mark(letter)
}

fn is_cased(letter: char) -> bool {
    letter.is_lowercase() || letter.is_uppercase()
}

/// The letters of a string, all of which are about to be read.
fn letters(heap: &Heap, text: Value) -> Result<&[char]> {
    let span = heap.span(text)?;
    heap.spend(span.len() / 4).map(|()| heap.text(span))
}

fn all_are(heap: &Heap, text: Value, holds: fn(char) -> bool) -> Result<Value> {
    let letters = letters(heap, text)?;
    Ok((!letters.is_empty() && letters.iter().copied().all(holds)).into())
}

fn are_digits(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    if letters(heap, args[0])?.iter().any(|letter| !letter.is_ascii() && letter.is_numeric()) {
        return Err(unsupported!("a test for digits other than 0 to 9"));
    }
    all_are(heap, args[0], |letter| letter.is_ascii_digit())
}

fn has_one_case(heap: &Heap, text: Value, has_case: fn(char) -> bool) -> Result<Value> {
    let mut cased = letters(heap, text)?.iter().copied().filter(|&letter| is_cased(letter)).peekable();
    Ok((cased.peek().is_some() && cased.all(has_case)).into())
}

/// `is_raised` gets the letter before, and the letter.
fn recased(heap: &mut Heap, text: Value, is_raised: fn(Option<char>, char) -> bool) -> Result<Value> {
    let mut result = String::new();
    let mut before = None;
    for &letter in letters(heap, text)? {
        if "Σςẞſµ".contains(letter) || letter.to_uppercase().len() > 1 {
            return Err(unsupported!("this change of case for “{letter}”"));
        }
        if is_raised(before.replace(letter), letter) {
            result.extend(letter.to_uppercase())
        } else {
            result.extend(letter.to_lowercase())
        }
    }
    heap.new_str(&result)
}

/// The string that is made of these stretches.
fn concatenated(heap: &mut Heap, parts: impl Iterator<Item = Span> + Clone) -> Result<Value> {
    heap.afford::<char>(parts.clone().fold(0, |sum, part| sum.saturating_add(part.len())))?;
    let start = heap.letters.len();
    for part in parts {
        match part.len() {
            1 => heap.letters.push(heap.letters[part.start()]),
            _ => heap.letters.extend_from_within(part.range()),
        }
    }
    Ok(heap.str_from(start))
}

fn joined(heap: &mut Heap, separator: Span, parts: &[Value]) -> Result<Value> {
    if let Some(&other) = parts.iter().find(|part| !matches!(part, Value::Str(_))) {
        return Err(raised!(TypeError, "sequence item: expected str instance, {} found", heap.type_name(other)));
    }
    let spans = parts.iter().map(|part| if let &Value::Str(span) = part { span } else { Span::EMPTY });
    match separator.len() {
        0 => concatenated(heap, spans),
        _ => concatenated(heap, spans.flat_map(|span| [separator, span]).skip(1)),
    }
}

fn join(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let mut parts = iterate::items(heap, args[1])?;
    parts.iter_mut().for_each(|part| *part = heap.plain(*part));
    joined(heap, heap.span(args[0])?, &parts)
}

/// Where `part` first stands in `text`.
pub fn search(heap: &Heap, text: Span, part: Span) -> Result<Option<usize>> {
    search_from(heap, text, part, Side::Left)
}

fn search_from(heap: &Heap, text: Span, part: Span, side: Side) -> Result<Option<usize>> {
    let Some(last) = text.len().checked_sub(part.len()) else { return Ok(None) };
    let [text, part] = [text, part].map(|span| heap.text(span));
    for tried in 0..=last {
        let place = if side == Side::Left { tried } else { last - tried };
        let alike = text[place..].iter().zip(part).take_while(|(a, b)| a == b).count();
        heap.spend(alike / 4 + usize::from(tried % 4 == 0))?;
        if alike == part.len() {
            return Ok(Some(place));
        }
    }
    Ok(None)
}

/// What lies before and after `length` letters at `place`.
fn around(text: Span, place: usize, length: usize) -> [Span; 2] {
    [text.part(0, place), text.part(place + length, text.len() - place - length)]
}

/// The stretch that a method's `start` and `end` pick, unless it starts after its end.
fn stretch(heap: &Heap, args: &[Value]) -> Result<Option<Span>> {
    let text = heap.span(args[0])?;
    let [start, end] =
        [2, 3].map(|place| given(args, place).map_or(Value::None, |bound| subscripts::as_place(heap, bound)));
    let places = subscripts::places(text.len() as u64, [start, end, Value::None])?;
    let is_inside = places.start <= places.stop && start.whole().is_none_or(|start| start <= text.len() as i64);
    Ok(is_inside.then(|| text.part(places.start as usize, places.len() as usize)))
}

fn find(heap: &Heap, args: &[Value], side: Side) -> Result<Option<Value>> {
    let part = heap.span(args[1])?;
    let Some(text) = stretch(heap, args)? else { return Ok(None) };
    let skipped = text.start() - heap.span(args[0])?.start();
    Ok(search_from(heap, text, part, side)?.map(|place| (skipped + place).into()))
}

fn count(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let part = heap.span(args[1])?;
    let Some(text) = stretch(heap, args)? else { return Ok(Value::Int(0)) };
    Ok(match heap.text(part) {
        [] => text.len() + 1,
        [only] => letters(heap, Value::Str(text))?.iter().filter(|&letter| letter == only).count(),
        _ => pieces(heap, text, part, usize::MAX, Side::Left)?.len() - 1,
    }
    .into())
}

fn is_end(heap: &Heap, text: Span, end: Value, side: Side) -> Result<bool> {
    let end = letters(heap, end)?;
    Ok(if side == Side::Left { heap.text(text).starts_with(end) } else { heap.text(text).ends_with(end) })
}

fn has_end(heap: &mut Heap, args: &[Value], side: Side) -> Result<Value> {
    let text = stretch(heap, args)?;
    let ends = if let Value::Tuple(span) = args[1] { &heap.cells[span.range()] } else { &args[1..2] };
    for &end in ends {
        if is_end(heap, text.unwrap_or(Span::EMPTY), end, side)? && text.is_some() {
            return Ok(Value::True);
        }
    }
    Ok(Value::False)
}

fn without_end(heap: &mut Heap, args: &[Value], side: Side) -> Result<Value> {
    let text = heap.span(args[0])?;
    let cut = if is_end(heap, text, args[1], side)? { heap.span(args[1])?.len() } else { 0 };
    Ok(Value::Str(text.part(if side == Side::Left { cut } else { 0 }, text.len() - cut)))
}

/// How many letters at one side are of a kind.
fn run_length(letters: &[char], side: Side, is_of_kind: impl Fn(char) -> bool) -> usize {
    let is_of_kind = |letter: &&char| is_of_kind(**letter);
    if side == Side::Left {
        letters.iter().take_while(is_of_kind).count()
    } else {
        letters.iter().rev().take_while(is_of_kind).count()
    }
}

/// So many letters at one side, and the rest.
fn cut(text: Span, side: Side, length: usize) -> [Span; 2] {
    let [left, right] = around(text, if side == Side::Left { length } else { text.len() - length }, 0);
    if side == Side::Left { [left, right] } else { [right, left] }
}

fn strip(heap: &mut Heap, args: &[Value], sides: Side) -> Result<Value> {
    let mut text = heap.span(args[0])?;
    let unwanted = given(args, 1).map(|unwanted| letters(heap, unwanted)).transpose()?;
    heap.spend(text.len().saturating_mul(1 + unwanted.map_or(0, <[_]>::len) / 16) / 4)?;
    for side in [Side::Left, Side::Right].into_iter().filter(|&side| sides == side || sides == Side::Both) {
        let is_unwanted = |letter| unwanted.map_or(is_space(letter), |unwanted| unwanted.contains(&letter));
        text = cut(text, side, run_length(heap.text(text), side, is_unwanted))[1];
    }
    Ok(Value::Str(text))
}

fn most_of(heap: &Heap, args: &[Value], place: usize) -> Result<usize> {
    Ok(usize::try_from(int_or(heap, args, place, -1)?).unwrap_or(usize::MAX))
}

fn add_piece(heap: &Heap, pieces: &mut Vec<Value>, piece: Span) -> Result<()> {
    pieces.push(Value::Str(piece));
    if pieces.len().is_power_of_two() { heap.afford::<Value>(2 * pieces.len()) } else { Ok(()) }
}

/// `text` cut at no more than `most` separators, in the order of the cutting.
fn pieces(heap: &Heap, mut text: Span, separator: Span, most: usize, side: Side) -> Result<Vec<Value>> {
    if separator.len() == 0 {
        return Err(raised!(ValueError, "empty separator"));
    }
    let mut pieces = Vec::new();
    while pieces.len() < most
        && let Some(place) = search_from(heap, text, separator, side)?
    {
        let [before, after] = around(text, place, separator.len());
        add_piece(heap, &mut pieces, if side == Side::Left { before } else { after })?;
        text = if side == Side::Left { after } else { before };
    }
    pieces.push(Value::Str(text));
    Ok(pieces)
}

fn words(heap: &Heap, mut text: Span, most: usize, side: Side) -> Result<Vec<Value>> {
    heap.spend(text.len() / 4)?;
    let mut words = Vec::new();
    loop {
        text = cut(text, side, run_length(heap.text(text), side, is_space))[1];
        if text.len() == 0 {
            return Ok(words);
        }
        let is_last = words.len() == most;
        let [word, rest] = cut(text, side, run_length(heap.text(text), side, |letter| is_last || !is_space(letter)));
        add_piece(heap, &mut words, word)?;
        text = rest;
    }
}

fn split(heap: &mut Heap, args: &[Value], side: Side) -> Result<Value> {
    let text = heap.span(args[0])?;
    let most = most_of(heap, args, 2)?;
    let mut parts = match given(args, 1) {
        Some(separator) => pieces(heap, text, heap.span(separator)?, most, side)?,
        None => words(heap, text, most, side)?,
    };
    if side == Side::Right {
        parts.reverse();
    }
    heap.new_list(&parts)
}

fn split_lines(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let is_break = |letter| matches!(letter, '\n'..='\r' | '\x1c'..='\x1e' | '\u{85}' | '\u{2028}' | '\u{2029}');
    let keeps_ends = args.get(1).is_some_and(|&keeps| heap.is_true(keeps));
    let mut text = heap.span(args[0])?;
    heap.spend(text.len() / 4)?;
    let mut lines = Vec::new();
    while text.len() > 0 {
        let length = run_length(heap.text(text), Side::Left, |letter| !is_break(letter));
        let rest = &heap.text(text)[length..];
        let ending = if rest.starts_with(&['\r', '\n']) { 2 } else { rest.len().min(1) };
        add_piece(heap, &mut lines, text.part(0, if keeps_ends { length + ending } else { length }))?;
        text = around(text, length, ending)[1];
    }
    heap.new_list(&lines)
}

fn partition(heap: &mut Heap, args: &[Value], side: Side) -> Result<Value> {
    let empty = Value::Str(Span::EMPTY);
    let mut parts = match pieces(heap, heap.span(args[0])?, heap.span(args[1])?, 1, side)?[..] {
        [near, far] => [near, args[1], far],
        _ => [args[0], empty, empty],
    };
    if side == Side::Right {
        parts.reverse();
    }
    heap.new_tuple(&parts)
}

fn replace(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let [text, old, new] = [heap.span(args[0])?, heap.span(args[1])?, heap.span(args[2])?];
    let most = most_of(heap, args, 3)?;
    if old.len() > 0 {
        return joined(heap, new, &pieces(heap, text, old, most, Side::Left)?);
    }
    let before_each = (0..=text.len()).flat_map(move |place| {
        [if place < most { new } else { Span::EMPTY }, text.part(place, usize::from(place < text.len()))]
    });
    concatenated(heap, before_each)
}

fn translate(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    if heap.table(args[1]).is_none() {
        return Err(unsupported!("translate() with anything but a dict"));
    }
    let mut parts = iterate::items(heap, args[0])?;
    for part in &mut parts {
        let code = Value::Int(u32::from(letters(heap, *part)?[0]).into());
        *part = match heap.require_table(args[1])?.get(heap, code)? {
            None => *part,
            Some(Value::None) => Value::Str(Span::EMPTY),
            Some(Value::Int(code)) => super::functions::letter(heap, code)?,
            Some(other) => other,
        };
    }
    joined(heap, Span::EMPTY, &parts)
}

fn padded(heap: &mut Heap, parts: [Span; 2], fill: char, between: usize, after: usize) -> Result<Value> {
    heap.afford::<char>((parts[0].len() + parts[1].len()).saturating_add(between + after))?;
    let start = heap.letters.len();
    for (part, count) in parts.into_iter().zip([between, after]) {
        heap.letters.extend_from_within(part.range());
        heap.letters.extend(std::iter::repeat_n(fill, count));
    }
    Ok(heap.str_from(start))
}

/// How many letters the string lacks of the width.
fn shortfall(heap: &Heap, args: &[Value]) -> Result<usize> {
    let width = usize::try_from(heap.int(args[1])?.max(0)).unwrap_or(usize::MAX);
    Ok(width.saturating_sub(heap.span(args[0])?.len()))
}

fn pad(heap: &mut Heap, args: &[Value], side: Side) -> Result<Value> {
    let &[fill] = args.get(2).map_or(Ok(&[' '][..]), |&fill| letters(heap, fill))? else {
        return Err(raised!(TypeError, "The fill character must be exactly one character long"));
    };
    let text = heap.span(args[0])?;
    let lacking = shortfall(heap, args)?;
    let before = match side {
        Side::Left => lacking,
        Side::Right => 0,
        Side::Both => lacking / 2 + usize::from(lacking % 2 == 1 && text.len() % 2 == 0),
    };
    padded(heap, [Span::EMPTY, text], fill, before, lacking - before)
}

fn fill_with_zeros(heap: &mut Heap, args: &[Value]) -> Result<Value> {
    let text = heap.span(args[0])?;
    let sign = usize::from(matches!(heap.text(text), ['+' | '-', ..]));
    padded(heap, around(text, sign, 0), '0', shortfall(heap, args)?, 0)
}
