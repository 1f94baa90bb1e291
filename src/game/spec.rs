//! Which game: its kind and its settings. Another size of a game is a changed spec.

use super::{Change, Form, Key, Kind, Param, Setting, SettingType};
use crate::error::{Result, bad_input, not_applicable};
use crate::store::Datum;
use std::sync::Arc;

#[derive(Clone)]
pub struct Spec {
    pub kind: Arc<Kind>,
    /// One for each of the kind's parameters.
    settings: Vec<Setting>,
}

impl Spec {
    /// What `changes` leaves out has its default. Of two changes with one key, the later counts.
    pub fn new(kind: &Arc<Kind>, changes: &[Change]) -> Result<Self> {
        let setting_of = |param: &Param| {
            let given = changes.iter().rfind(|change| change.key == param.key).map(|change| change.setting.clone());
            let Some(setting) = given.or_else(|| param.default()) else {
                return Err(bad_input!("{} is missing. For example: {}", param.key, Self::first_example(kind)));
            };
            if setting.numbers().iter().any(|&number| number < param.least()) {
                return Err(bad_input!("{} must be at least {}, not {setting}.", param.key, param.least()));
            }
            Ok(setting)
        };
        let spec = Self { kind: kind.clone(), settings: kind.params.iter().map(setting_of).collect::<Result<_>>()? };
        for param in &kind.params {
            if let Form::Text(notation) = &param.form {
                (notation.check)(&spec)?;
            }
        }
        Ok(spec)
    }

    /// The same game, however it is drawn.
    pub fn without_cosmetics(&self) -> Self {
        let plain = |(param, setting): (&Param, &Setting)| {
            param.default().filter(|_| param.is_cosmetic()).unwrap_or_else(|| setting.clone())
        };
        Self { kind: self.kind.clone(), settings: self.params().map(plain).collect() }
    }

    pub fn first_example(kind: &Arc<Kind>) -> Self {
        Self::new(kind, &kind.examples[0].settings).expect("a kind's examples are valid")
    }

    pub fn params(&self) -> impl Iterator<Item = (&Param, &Setting)> {
        self.kind.params.iter().zip(&self.settings)
    }

    pub fn get<T: SettingType>(&self, key: Key<T>) -> T {
        self.setting(key.name).and_then(|(_, setting)| T::from_setting(setting)).expect("the kind has this parameter")
    }

    pub fn with(&self, changes: &[Change]) -> Result<Self> {
        let kept = self.params().map(|(param, setting)| Change { key: param.key.clone(), setting: setting.clone() });
        Self::new(&self.kind, &kept.chain(changes.iter().cloned()).collect::<Vec<_>>())
    }

    /// A key may also be that of one number in a tuple: see [`Spec::member`].
    pub fn with_integers<'a>(&self, values: impl Iterator<Item = (&'a str, i128)>) -> Result<Self> {
        let mut changes: Vec<Change> = Vec::new();
        for (key, value) in values {
            match (self.setting(key), self.member(key)) {
                (Some((param, _)), _) if param.is_integer() => changes.push(param.set_to(value)?),
                (_, Some((param, setting, place))) => {
                    let earlier = changes.iter().rfind(|change| change.key == param.key);
                    let mut setting = earlier.map_or(setting, |change| &change.setting).clone();
                    if let Setting::Literal(Datum::Group(_, items)) = &mut setting {
                        items[place] =
                            Datum::Int(value.try_into().map_err(|_| bad_input!("{key} cannot be {value}."))?);
                    }
                    changes.push(Change { key: param.key.clone(), setting });
                }
                _ => return Err(bad_input!("{key} is not an integer, so it has no range.")),
            }
        }
        self.with(&changes)
    }

    /// `heaps2` is the second number of the parameter `heaps`, unless a parameter has that very name. Gives its place.
    pub fn member(&self, key: &str) -> Option<(&Param, &Setting, usize)> {
        if self.setting(key).is_some() {
            return None;
        }
        self.params().find_map(|(param, setting)| {
            let place = key.strip_prefix(&param.key)?.parse::<usize>().ok()?.checked_sub(1)?;
            setting.members().get(place)?.int().map(|_| (param, setting, place))
        })
    }

    /// The value of an integer parameter, or of one number in a tuple.
    pub fn integer(&self, key: &str) -> Option<i128> {
        match self.member(key) {
            Some((_, setting, place)) => setting.members()[place].int().map(i128::from),
            None => self.setting(key)?.1.integer(),
        }
    }

    pub fn setting(&self, key: &str) -> Option<(&Param, &Setting)> {
        self.params().find(|(param, _)| param.key == key)
    }

    /// The value of the size parameter; of several heaps, the largest.
    pub fn size(&self) -> u64 {
        let size = self.setting(&self.kind.size_key).map(|(_, setting)| setting);
        size.map_or(0, |size| size.numbers().iter().copied().max().unwrap_or(size.number()))
    }

    pub fn smallest_size(&self) -> u64 {
        self.setting(&self.kind.size_key).and_then(|(param, _)| param.lowest().try_into().ok()).unwrap_or_default()
    }

    pub fn with_size(&self, size: u64) -> Result<Self> {
        let (param, _) = self.setting(&self.kind.size_key).ok_or_else(|| not_applicable!("This game has no size."))?;
        self.with(&[param.set_to(size.into())?])
    }

    fn params_but_size(&self) -> impl Iterator<Item = (&Param, &Setting)> {
        self.params().filter(|(param, _)| param.key != self.kind.size_key)
    }

    /// Whether all that has a default is at it.
    pub fn is_as_usual(&self) -> bool {
        self.params().all(|(param, setting)| param.default().is_none_or(|usual| usual == *setting))
    }

    pub fn is_of_kind(&self, kind: &Kind) -> bool {
        self.kind.name == kind.name && self.kind.rule == kind.rule
    }

    /// Whether the two differ in nothing but their size.
    pub fn has_rules_of(&self, other: &Self) -> bool {
        let mut pairs = self.params_but_size().zip(other.params_but_size());
        self.is_of_kind(&other.kind) && pairs.all(|((_, own), (_, others))| own == others)
    }

    /// The game line without its name and its size. The first setting is there even at its default.
    pub fn rules_label(&self) -> String {
        let is_told = |place: usize, param: &Param, setting| place == 0 || param.default().as_ref() != Some(setting);
        let told =
            self.params_but_size().enumerate().filter(|&(place, (param, setting))| is_told(place, param, setting));
        told.map(|(_, (param, setting))| format!("{}={setting}", param.key)).collect::<Vec<_>>().join(" ")
    }

    /// The game line without its name.
    pub fn settings_label(&self) -> String {
        let told = self.params().filter(|(param, setting)| param.default().as_ref() != Some(setting));
        told.map(|(param, setting)| format!("{}={setting}", param.key)).collect::<Vec<_>>().join(" ")
    }

    /// What is often said wrongly of this very game.
    pub fn warning(&self) -> Option<&str> {
        let mut warned = self.kind.examples.iter().filter(|example| example.warning.is_some());
        warned.find(|example| Self::new(&self.kind, &example.settings).as_ref() == Ok(self))?.warning.as_deref()
    }
}

/// The canonical game line.
impl std::fmt::Display for Spec {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.write_str(format!("{} {}", self.kind.name, self.settings_label()).trim_end())
    }
}

impl PartialEq for Spec {
    fn eq(&self, other: &Self) -> bool {
        self.is_of_kind(&other.kind) && self.settings == other.settings
    }
}
