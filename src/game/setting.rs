//! A game's parameters and their values.

use crate::error::{Result, bad_input};
use crate::store::Datum;
use crate::text::prose::joined;
use crate::text::{Code, Take};
use std::marker::PhantomData;
use std::sync::Arc;

/// The value of one parameter.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setting {
    /// One number, or one for each heap.
    Numbers(Vec<u64>),
    Take(Take),
    Code(Code),
    /// The word of a [`Choice`].
    Choice(String),
    /// In a rule file.
    Literal(Datum),
    /// In a notation of the game's own, as that writes it.
    Text(Arc<str>),
}

impl Setting {
    pub fn numbers(&self) -> &[u64] {
        if let Self::Numbers(numbers) = self { numbers } else { &[] }
    }

    /// Without the brackets round numbers, or the quotation marks round plain text. It reads back the same.
    pub fn plainly(&self) -> String {
        let is_plain = |letter: char| letter.is_alphanumeric() || "+-.#*_/".contains(letter);
        match self {
            Self::Literal(Datum::Text(text)) if !text.is_empty() && text.chars().all(is_plain) => text.clone(),
            Self::Literal(Datum::Group(_, items))
                if !items.is_empty() && items.iter().all(|item| item.int().is_some()) =>
            {
                joined(items, ", ")
            }
            Self::Text(text) => text.to_string(),
            _ => self.to_string(),
        }
    }

    /// The items of a rule file's tuple or list.
    pub fn members(&self) -> &[Datum] {
        match self {
            Self::Literal(Datum::Group(group, items)) if !group.is_set() => items,
            _ => &[],
        }
    }

    pub fn number(&self) -> u64 {
        self.integer().and_then(|number| number.try_into().ok()).unwrap_or_default()
    }

    /// Of several heaps, the first.
    pub fn integer(&self) -> Option<i128> {
        match self {
            Self::Literal(literal) => literal.int().map(i128::from),
            _ => self.numbers().first().copied().map(i128::from),
        }
    }
}

impl std::fmt::Display for Setting {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::Numbers(numbers) => {
                let written: Vec<String> = numbers.iter().map(u64::to_string).collect();
                formatter.write_str(&written.join("+"))
            }
            Self::Take(take) => take.fmt(formatter),
            Self::Code(code) => code.fmt(formatter),
            Self::Choice(word) => formatter.write_str(word),
            Self::Literal(literal) => literal.fmt(formatter),
            Self::Text(text) if text.contains(' ') || text.contains('>') => write!(formatter, "\"{text}\""),
            Self::Text(text) => formatter.write_str(text),
        }
    }
}

/// A new value for the parameter with this key.
#[derive(Clone, Debug)]
pub struct Change {
    pub key: String,
    pub setting: Setting,
}

/// A parameter's key, with the type of its value.
pub struct Key<T> {
    pub name: &'static str,
    value: PhantomData<T>,
}

impl<T: SettingType> Key<T> {
    pub const fn new(name: &'static str) -> Self {
        Self { name, value: PhantomData }
    }

    pub fn is(self, value: T) -> Change {
        Change { key: self.name.into(), setting: value.into_setting() }
    }
}

pub trait SettingType: Sized {
    fn from_setting(setting: &Setting) -> Option<Self>;
    fn into_setting(self) -> Setting;
}

impl SettingType for u64 {
    fn from_setting(setting: &Setting) -> Option<Self> {
        setting.numbers().first().copied()
    }

    fn into_setting(self) -> Setting {
        Setting::Numbers(vec![self])
    }
}

impl SettingType for Vec<u64> {
    fn from_setting(setting: &Setting) -> Option<Self> {
        Some(setting.numbers().to_vec())
    }

    fn into_setting(self) -> Setting {
        Setting::Numbers(self)
    }
}

impl SettingType for Take {
    fn from_setting(setting: &Setting) -> Option<Self> {
        if let Setting::Take(take) = setting { Some(take.clone()) } else { None }
    }

    fn into_setting(self) -> Setting {
        Setting::Take(self)
    }
}

impl SettingType for Code {
    fn from_setting(setting: &Setting) -> Option<Self> {
        if let Setting::Code(code) = setting { Some(code.clone()) } else { None }
    }

    fn into_setting(self) -> Setting {
        Setting::Code(self)
    }
}

impl SettingType for Arc<str> {
    fn from_setting(setting: &Setting) -> Option<Self> {
        if let Setting::Text(text) = setting { Some(text.clone()) } else { None }
    }

    fn into_setting(self) -> Setting {
        Setting::Text(self)
    }
}

/// One of a few values, each with a word on the game line.
pub trait Choosable: Copy {
    /// The default first.
    fn all() -> Vec<Self>;
    fn choice(self) -> Choice;
}

impl<T: Choosable> SettingType for T {
    fn from_setting(setting: &Setting) -> Option<Self> {
        Self::all().into_iter().find(|value| value.into_setting() == *setting)
    }

    fn into_setting(self) -> Setting {
        self.choice().setting()
    }
}

pub struct Choice {
    pub word: String,
    pub label: String,
    pub aliases: Vec<String>,
    /// Words that make this choice on their own, with no key.
    pub flags: Vec<String>,
    /// Why it cannot be chosen in this game, if it cannot.
    pub refusal: Option<String>,
}

impl Choice {
    pub fn new(word: &str, label: &str) -> Self {
        Self { word: word.into(), label: label.into(), aliases: Vec::new(), flags: Vec::new(), refusal: None }
    }

    pub fn or(self, aliases: &[&str]) -> Self {
        Self { aliases: owned(aliases), ..self }
    }

    pub fn or_alone(self, flags: &[&str]) -> Self {
        Self { flags: owned(flags), ..self }
    }

    pub fn setting(&self) -> Setting {
        Setting::Choice(self.word.clone())
    }
}

pub struct Param {
    pub key: String,
    pub label: String,
    /// Other keys, in lower case and without separators.
    pub aliases: Vec<String>,
    pub form: Form,
}

/// `slider` is where the slider ends; a typed number may go further.
pub enum Form {
    Number {
        least: u64,
        slider: u64,
    },
    Heaps {
        slider: u64,
    },
    /// `too_many` says what to do in place of a list that is past the limit.
    Take {
        default: Take,
        too_many: String,
    },
    /// `nicknames` are the names that may start a game line in place of the kind's, each with the code that it sets.
    Code {
        default: Code,
        nicknames: Vec<(String, Code)>,
    },
    /// The first is the default.
    Choice(Vec<Choice>),
    /// A rule file's. The main ones are those that say which game of the kind is meant.
    Literal {
        default: Datum,
        range: Option<[i64; 2]>,
        is_main: bool,
    },
    Text(Notation),
}

#[derive(Clone, Copy)]
pub struct Notation {
    /// Gives the text as the game writes it. A fault says which bytes are wrong.
    pub read: fn(&str) -> Result<String>,
    /// Whether it fits the game's other settings.
    pub check: fn(&super::Spec) -> Result<()>,
    pub weight: Weight,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Required,
    /// It is empty unless it is given.
    Optional,
    /// It says only how the game is drawn, and is never typed.
    Cosmetic,
}

impl Param {
    fn new<T>(key: Key<T>, label: &str, form: Form) -> Self {
        Self { key: key.name.into(), label: label.into(), aliases: Vec::new(), form }
    }

    pub fn number(key: Key<u64>, label: &str, slider: std::ops::RangeInclusive<u64>) -> Self {
        Self::new(key, label, Form::Number { least: *slider.start(), slider: *slider.end() })
    }

    pub fn heaps(key: Key<Vec<u64>>, label: &str, slider: u64) -> Self {
        Self::new(key, label, Form::Heaps { slider })
    }

    pub fn amounts(key: Key<Take>, label: &str, default: Take, too_many: &str) -> Self {
        Self::new(key, label, Form::Take { default, too_many: too_many.into() })
    }

    pub fn code(key: Key<Code>, label: &str, default: Code, nicknames: Vec<(String, Code)>) -> Self {
        Self::new(key, label, Form::Code { default, nicknames })
    }

    pub fn text(key: Key<Arc<str>>, label: &str, notation: Notation) -> Self {
        Self::new(key, label, Form::Text(notation))
    }

    pub fn choice<T: Choosable>(key: Key<T>, label: &str) -> Self {
        Self::new(key, label, Form::Choice(T::all().into_iter().map(T::choice).collect()))
    }

    pub fn or(self, aliases: &[&str]) -> Self {
        Self { aliases: owned(aliases), ..self }
    }

    pub fn default(&self) -> Option<Setting> {
        match &self.form {
            Form::Number { .. } | Form::Heaps { .. } => None,
            Form::Take { default, .. } => Some(Setting::Take(default.clone())),
            Form::Code { default, .. } => Some(Setting::Code(default.clone())),
            Form::Choice(choices) => choices.first().map(Choice::setting),
            Form::Literal { default, .. } => Some(Setting::Literal(default.clone())),
            Form::Text(notation) => (notation.weight != Weight::Required).then(|| Setting::Text("".into())),
        }
    }

    pub fn is_required(&self) -> bool {
        matches!(
            self.form,
            Form::Number { .. } | Form::Heaps { .. } | Form::Text(Notation { weight: Weight::Required, .. })
        )
    }

    pub fn is_cosmetic(&self) -> bool {
        matches!(self.form, Form::Text(Notation { weight: Weight::Cosmetic, .. }))
    }

    pub fn is_main(&self) -> bool {
        self.is_required() || matches!(self.form, Form::Literal { is_main: true, .. })
    }

    pub fn is_integer(&self) -> bool {
        matches!(self.form, Form::Number { .. } | Form::Heaps { .. } | Form::Literal { default: Datum::Int(_), .. })
    }

    /// Where a table along it starts.
    pub fn lowest(&self) -> i128 {
        if let Form::Literal { range: Some([low, _]), .. } = self.form { low.into() } else { self.least().into() }
    }

    /// The change that gives an integer parameter this value.
    pub fn set_to(&self, number: i128) -> Result<Change> {
        let setting = match self.form {
            Form::Literal { .. } => number.try_into().ok().map(|number| Setting::Literal(Datum::Int(number))),
            _ => u64::try_from(number).ok().map(u64::into_setting),
        };
        let setting = setting.ok_or_else(|| bad_input!("{} cannot be {number}.", self.key))?;
        Ok(Change { key: self.key.clone(), setting })
    }

    pub fn least(&self) -> u64 {
        if let Form::Number { least, .. } = self.form { least } else { 0 }
    }
}

pub fn owned(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.into()).collect()
}
