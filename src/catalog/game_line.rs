//! The game line of a built-in game: a name, the required values, then `key=value` pairs.

use super::draft::{Draft, param_called};
use crate::error::{Fault, Result, bad_input};
use crate::game::{Form, Game, Kind, Param, Setting, Spec};
use crate::text::number::{has_leading_zero, tightened, unbracketed};
use crate::text::{Code, did_you_mean, normalized, prose::list, quoted, read_number, squashed};
use std::sync::Arc;

pub(super) fn read_game(line: &str, kinds: &[Arc<Kind>]) -> Result<Game> {
    let line = normalized(line).replace("..=", "..");
    let (kind, rest) = split_name(&line, kinds)?;
    let mut draft = Draft::new(kind);
    let name = &line[..line.len() - rest.len()];
    let rest = draft.take_flags(trimmed(rest).trim_start_matches([':', ' ']))?;
    let (bare, pairs) = split_pairs(without_call_brackets(trimmed(&rest)))?;
    for (key, value) in pairs {
        draft.set_words(param_called(kind, key).ok_or_else(|| draft.unknown_word(key))?, value)?;
    }
    draft.set_bare(bare)?;
    draft.set_by_nickname(name)?;
    draft.finish()
}

fn trimmed(text: &str) -> &str {
    text.trim_matches([' ', ',', ';'])
}

/// `(10, 11)` and `(10, 11) reuse=yes` without the brackets of the call.
fn without_call_brackets(text: &str) -> &str {
    if text.starts_with('(') && text.matches(')').count() == 1 { unbracketed(text) } else { text }
}

/// The longest start of the line that names a game, and the rest.
fn split_name<'a>(line: &'a str, kinds: &'a [Arc<Kind>]) -> Result<(&'a Arc<Kind>, &'a str)> {
    let name_end = line.find(|letter: char| !letter.is_alphabetic() && !" -_'".contains(letter)).unwrap_or(line.len());
    let word_ends = line[..name_end].match_indices([' ', '-', '_']).map(|(index, _)| index).take(8).chain([name_end]);
    let named = word_ends.filter(|&end| line[..end].ends_with(char::is_alphabetic)).filter_map(|end| {
        let name = squashed(&line[..end]);
        let kind = kinds.iter().find(|kind| squashed(&kind.name) == name || kind.aliases.contains(&name))?;
        Some((kind, &line[end..]))
    });
    named.last().ok_or_else(|| {
        let names = || kinds.iter().map(|kind| kind.name.as_str());
        let games = list(names().map(String::from), "or");
        let shipped = || crate::games::scripted::shipped::SHIPPED.iter().map(|shipped| shipped.name);
        match line[..name_end].split(' ').next().filter(|word| !word.is_empty()) {
            Some(word) => {
                let nearest = did_you_mean(word, names().chain(shipped()));
                bad_input!(
                    "{} is not a game.{nearest} The games are {games}; the gallery has more, such as {}; \
                     and any other can be written as a rule file.",
                    quoted(word),
                    list(shipped().take(3).map(String::from), "and")
                )
            }
            None => bad_input!(
                "A game line starts with the game's name: {games}. For example: {}",
                Spec::first_example(&kinds[0])
            ),
        }
    })
}

type Pair<'a> = (&'a str, &'a str);

/// The text before the first key, and each key with its value.
fn split_pairs(text: &str) -> Result<(&str, Vec<Pair<'_>>)> {
    let pieces: Vec<&str> = text.split(['=', ':']).collect();
    let mut values = Vec::new();
    let mut keys = Vec::new();
    for piece in &pieces[..pieces.len() - 1] {
        let piece = piece.trim_end();
        let before = piece.trim_end_matches(|letter: char| letter.is_alphabetic() || letter == '_' || letter == '-');
        if before.len() == piece.len() {
            return Err(bad_input!("An “=” has no key before it in {}.", quoted(text)));
        }
        values.push(trimmed(before));
        keys.push(&piece[before.len()..]);
    }
    values.extend(pieces.last().map(|last| trimmed(last)));
    Ok((values[0], keys.into_iter().zip(values[1..].iter().copied()).collect()))
}

/// Splits `10 100` or `10, 1,000` in two, at the one place where both halves are numbers.
fn split_two(text: &str) -> Result<Option<[&str; 2]>> {
    let reads = |half: &str| !has_leading_zero(half) && read_number(half).is_ok();
    for separator in [";", ", ", " ", ","] {
        let halves = text.match_indices(separator).take(16).map(|(at, _)| [trimmed(&text[..at]), trimmed(&text[at..])]);
        match halves.filter(|halves| halves.iter().all(|half| reads(half))).collect::<Vec<_>>()[..] {
            [] => {}
            [only] => return Ok(Some(only)),
            _ => {
                return Err(bad_input!(
                    "{} can be split into two numbers in several ways. Give each its key.",
                    quoted(text)
                ));
            }
        }
    }
    // Split anyway, so that the half at fault gets its own message; but `1,000` is one number.
    let halves = text.split_once([' ', ',']).map(|(first, second)| [first, trimmed(second)]);
    Ok(halves.filter(|[_, second]| !has_leading_zero(second)))
}

impl<'a> Draft<'a> {
    fn flags(&self) -> impl Iterator<Item = (&'a Param, &'a str)> + use<'a> {
        self.kind.params.iter().flat_map(|param| {
            let choices = if let Form::Choice(choices) = &param.form { choices.as_slice() } else { &[] };
            choices.iter().flat_map(move |choice| choice.flags.iter().map(move |flag| (param, flag.as_str())))
        })
    }

    /// The parameter that a word such as `misere` or `0.77` sets by itself.
    fn set_alone_by(&self, word: &str) -> Option<&'a Param> {
        match self.flags().find(|(_, flag)| *flag == word) {
            Some((param, _)) => Some(param),
            None if Code::is_meant_by(word) => self.code_param(),
            None => None,
        }
    }

    /// Applies such words, and returns the line without them.
    fn take_flags(&mut self, text: &str) -> Result<String> {
        let mut kept: Vec<&str> = Vec::new();
        for word in text.split(' ') {
            let is_value = kept.last().is_some_and(|previous| previous.ends_with(['=', ':']));
            match self.set_alone_by(trimmed(word)) {
                Some(param) if !is_value => self.set_words(param, trimmed(word))?,
                _ => kept.push(word),
            }
        }
        Ok(kept.join(" "))
    }

    fn code_param(&self) -> Option<&'a Param> {
        self.kind.params.iter().find(|param| matches!(param.form, Form::Code { .. }))
    }

    /// A name such as `kayles` stands for a code.
    fn set_by_nickname(&mut self, name: &str) -> Result<()> {
        let Some(param @ Param { form: Form::Code { nicknames, .. }, .. }) = self.code_param() else { return Ok(()) };
        let Some((_, code)) = nicknames.iter().find(|(nickname, _)| *nickname == squashed(name)) else { return Ok(()) };
        if let Some(Setting::Code(given)) = self.given(param)
            && given != code
        {
            return Err(bad_input!(
                "{} has the code {code}, and not {given}. For another code, start the line with {}.",
                quoted(name),
                self.kind.name
            ));
        }
        self.give(param, Setting::Code(code.clone()));
        Ok(())
    }

    fn unknown_word(&self, word: &str) -> Fault {
        let keys = || self.kind.params.iter().map(|param| param.key.as_str());
        if keys().any(|key| key == word) {
            return bad_input!("{word} needs an “=” and a value after it.");
        }
        let nearest = did_you_mean(word, keys().chain(self.flags().map(|(_, flag)| flag)));
        bad_input!(
            "{} means nothing in {}.{nearest} Its keys are {}.",
            quoted(word),
            self.kind.name,
            list(keys().map(String::from), "and")
        )
    }

    /// Where the value cannot be read and has a word in it, that word is more likely a mistyped key.
    fn set_words(&mut self, param: &Param, value: &str) -> Result<()> {
        let may_stray = value.contains(' ') && self.given(param).is_none();
        self.set(param, value).map_err(|fault| {
            let is_word = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic);
            match value.split(' ').skip(usize::from(!param.is_required())).find(is_word) {
                Some(word) if may_stray => self.unknown_word(word),
                _ => fault,
            }
        })
    }

    /// "20 stones" without its last word, where that names the one value that is required.
    fn without_unit<'t>(&self, text: &'t str) -> &'t str {
        let mut required = self.kind.params.iter().filter(|param| param.is_required());
        let (Some(only), None, Some((value, unit))) = (required.next(), required.next(), text.rsplit_once(' ')) else {
            return text;
        };
        let is_unit = |name: &String| name.len() > 1 && name.trim_end_matches('s') == unit.trim_end_matches('s');
        if is_unit(&only.key) || only.aliases.iter().any(is_unit) { value } else { text }
    }

    /// Gives values without keys to the required parameters that are still open.
    fn set_bare(&mut self, text: &str) -> Result<()> {
        let text = tightened(self.without_unit(without_call_brackets(text)));
        if text.is_empty() {
            return Ok(());
        }
        if let Some(word) = text.split(' ').find(|word| word.starts_with(char::is_alphabetic)) {
            return Err(self.unknown_word(word));
        }
        let is_open = |param: &&Param| param.is_required() && self.given(param).is_none();
        match self.kind.params.iter().filter(is_open).collect::<Vec<_>>()[..] {
            [] => Err(bad_input!("{} has no key, and every required value is already given.", quoted(&text))),
            [only] => self.set_words(only, &text),
            [first, second, ..] => match split_two(unbracketed(&text))? {
                Some([one, other]) => self.set_words(first, one).and_then(|()| self.set_words(second, other)),
                None => self.set_words(first, &text),
            },
        }
    }
}
