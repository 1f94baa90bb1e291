//! The game line: a name, the required values, then `key=value` pairs.

use crate::error::{Result, bad_input, not_applicable, past_limit};
use crate::game::{Change, Choice, Form, Game, Kind, Param, Setting, Spec};
use crate::text::number::{has_leading_zero, tightened, unbracketed};
use crate::text::{Code, Take, did_you_mean, normalized, prose::list, quoted, read_heaps, read_number, squashed};
use std::sync::Arc;

pub const LINE_LIMIT: usize = 64 * 1024;

pub(super) fn read_game(line: &str, kinds: &[Arc<Kind>]) -> Result<Game> {
    check_length(line)?;
    let line = normalized(line).replace("..=", "..");
    let (kind, rest) = split_name(&line, kinds)?;
    let mut draft = Draft { kind, settings: vec![None; kind.params.len()] };
    let name = &line[..line.len() - rest.len()];
    let rest = draft.take_flags(trimmed(rest).trim_start_matches([':', ' ']))?;
    let (bare, pairs) = split_pairs(without_call_brackets(trimmed(&rest)))?;
    for (key, value) in pairs {
        draft.set_by_key(key, value)?;
    }
    draft.set_bare(bare)?;
    draft.set_by_nickname(name)?;
    draft.finish()
}

/// Reads one parameter's value, from a field or from a game line.
pub fn read_setting(param: &Param, text: &str) -> Result<Setting> {
    check_length(text)?;
    Ok(match &param.form {
        Form::Number { .. } => Setting::Numbers(vec![read_number(text)?]),
        Form::Heaps { .. } => Setting::Numbers(read_heaps(text)?),
        Form::Take { too_many, .. } => Setting::Take(Take::read(text, too_many)?),
        Form::Code { .. } => Setting::Code(Code::read(text)?),
        Form::Choice(choices) => read_choice(choices, text)?,
        Form::Literal { default, .. } => super::rule_line::read_literal(default, text.trim())?,
    })
}

pub fn check_length(text: &str) -> Result<()> {
    if text.len() > LINE_LIMIT {
        return Err(past_limit!(
            "The game line is longer than 64 KiB, which is the limit. Write runs of amounts as ranges."
        ));
    }
    Ok(())
}

fn read_choice(choices: &[Choice], text: &str) -> Result<Setting> {
    let word = squashed(&normalized(text));
    let names = |choice: &&Choice| {
        choice.word == word || choice.aliases.iter().chain(&choice.flags).any(|other| *other == word)
    };
    if let Some(refusal) = choices.iter().find(names).and_then(|choice| choice.refusal.as_ref()) {
        return Err(not_applicable!("{refusal}"));
    }
    choices.iter().find(names).map(Choice::setting).ok_or_else(|| {
        let words = || choices.iter().map(|choice| choice.word.as_str());
        bad_input!("{} is not {}.{}", quoted(text), list(words().map(String::from), "or"), did_you_mean(&word, words()))
    })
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
                    "{} is not a game.{nearest} The games are {games}; the gallery has more, such as {}; and any other can be written as a rule file.",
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

/// The settings that have been read so far.
struct Draft<'a> {
    kind: &'a Arc<Kind>,
    settings: Vec<Option<Setting>>,
}

impl<'a> Draft<'a> {
    fn flags(&self) -> impl Iterator<Item = (usize, &'a str)> + use<'a> {
        self.kind.params.iter().enumerate().flat_map(|(index, param)| {
            let choices = if let Form::Choice(choices) = &param.form { choices.as_slice() } else { &[] };
            choices.iter().flat_map(move |choice| choice.flags.iter().map(move |flag| (index, flag.as_str())))
        })
    }

    /// Applies words such as `misere` or `0.77`, and returns the line without them.
    fn take_flags(&mut self, text: &str) -> Result<String> {
        let mut kept: Vec<&str> = Vec::new();
        for word in text.split(' ') {
            let is_value = kept.last().is_some_and(|previous| previous.ends_with(['=', ':']));
            match self.flags().find(|(_, flag)| !is_value && *flag == trimmed(word)) {
                Some((index, flag)) => self.set(index, flag)?,
                None if let Some(index) =
                    self.code_place().filter(|_| !is_value && Code::is_meant_by(trimmed(word))) =>
                {
                    self.set(index, trimmed(word))?
                }
                None => kept.push(word),
            }
        }
        Ok(kept.join(" "))
    }

    fn code_place(&self) -> Option<usize> {
        self.kind.params.iter().position(|param| matches!(param.form, Form::Code { .. }))
    }

    /// A name such as `kayles` stands for a code.
    fn set_by_nickname(&mut self, name: &str) -> Result<()> {
        let Some(index) = self.code_place() else { return Ok(()) };
        let Form::Code { nicknames, .. } = &self.kind.params[index].form else { return Ok(()) };
        let Some((_, code)) = nicknames.iter().find(|(nickname, _)| *nickname == squashed(name)) else { return Ok(()) };
        match self.settings[index].replace(Setting::Code(code.clone())) {
            Some(Setting::Code(given)) if given != *code => Err(bad_input!(
                "{} has the code {code}, and not {given}. For another code, start the line with {}.",
                quoted(name),
                self.kind.name
            )),
            _ => Ok(()),
        }
    }

    fn set_by_key(&mut self, key: &str, value: &str) -> Result<()> {
        let word = squashed(key);
        let params = &self.kind.params;
        match params.iter().position(|param| param.key == word || param.aliases.contains(&word)) {
            Some(index) => self.set(index, value),
            None => Err(self.unknown_word(key)),
        }
    }

    fn unknown_word(&self, word: &str) -> crate::error::Fault {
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

    fn set(&mut self, index: usize, value: &str) -> Result<()> {
        let param = &self.kind.params[index];
        if self.settings[index].is_some() {
            return Err(bad_input!(
                "{} is given twice. If a shell expanded braces such as {{1,3}}, put the game line in quotes.",
                param.key
            ));
        }
        let setting = read_setting(param, value).map_err(|error| {
            let is_word = |word: &&str| word.len() > 2 && word.chars().all(char::is_alphabetic);
            let stray = value.split(' ').skip(usize::from(!param.is_required())).find(is_word);
            stray.filter(|_| value.contains(' ')).map_or_else(|| error.at(&param.key), |word| self.unknown_word(word))
        })?;
        self.settings[index] = Some(setting);
        Ok(())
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
        let is_open = |&index: &usize| self.settings[index].is_none() && self.kind.params[index].is_required();
        match (0..self.settings.len()).filter(is_open).collect::<Vec<_>>()[..] {
            [] => Err(bad_input!("{} has no key, and every required value is already given.", quoted(&text))),
            [only] => self.set(only, &text),
            [first, second, ..] => match split_two(unbracketed(&text))? {
                Some([one, other]) => self.set(first, one).and_then(|()| self.set(second, other)),
                None => self.set(first, &text),
            },
        }
    }

    fn finish(self) -> Result<Game> {
        let given = self.kind.params.iter().zip(self.settings);
        let changes: Vec<Change> =
            given.filter_map(|(param, setting)| Some(Change { key: param.key.clone(), setting: setting? })).collect();
        Spec::new(self.kind, &changes).map(Game::new)
    }
}
