//! Many games of one kind: every combination of some integer parameters.

use super::{Form, Param, Setting, Spec};
use crate::error::{Result, bad_input, past_limit};
use crate::store::Datum;
use crate::text::prose::signed_if_negative;
use crate::text::{normalized, quoted, read_integer};

/// So many games would take days.
const MOST_GAMES: u128 = 100_000_000_000;

/// The most games in one picture, or in a pattern whose range was not typed.
pub const MOST_STARTS: u128 = 1_100_000;

/// The values of one parameter, both ends included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Over {
    pub key: String,
    pub first: i128,
    pub last: i128,
}

impl Over {
    /// `a=0..100`, with the key as it is typed.
    pub fn read(text: &str) -> Result<Self> {
        let unreadable = || bad_input!("{} is not a range. Write it like a=0..100.", quoted(text));
        let (key, ends) = text.split_once('=').ok_or_else(unreadable)?;
        let ends = normalized(ends).replace("..=", "..").replace("...", "..").replace(" to ", "..");
        let (first, last) = ends.split_once("..").ok_or_else(unreadable)?;
        Ok(Self { key: key.trim().into(), first: read_integer(first)?, last: read_integer(last)? })
    }

    pub fn len(&self) -> u128 {
        self.last.abs_diff(self.first) + 1
    }

    /// "up to 200", "from 90 to 200".
    pub fn extent(&self) -> String {
        let [first, last] = [self.first, self.last].map(signed_if_negative);
        if self.first == 0 { format!("up to {last}") } else { format!("from {first} to {last}") }
    }

    /// How many games these make together.
    pub fn combinations(overs: &[Self]) -> u128 {
        overs.iter().fold(1, |games, over| games.saturating_mul(over.len()))
    }
}

/// The length of a list parameter that has so many items in the file.
fn length_now(spec: &Spec, in_the_file: i64) -> Option<i128> {
    spec.params().find_map(|(param, setting)| match (&param.form, setting) {
        (Form::Literal { default: Datum::Group(_, own), .. }, Setting::Literal(Datum::Group(_, items)))
            if own.len() as i64 == in_the_file =>
        {
            Some(items.len() as i128)
        }
        _ => None,
    })
}

/// A parameter's own range, or from 0; in either case as far as its value. A range from 0 to the length of a list
/// follows that list.
pub fn usual_range(spec: &Spec, param: &Param, value: i128) -> Over {
    let high = match param.form {
        Form::Literal { range: Some([0, high]), .. } if let Some(length) = length_now(spec, high) => length,
        Form::Literal { range: Some([_, high]), .. } => high.into(),
        Form::Literal { default: Datum::Int(own), .. } => own.into(),
        _ => value,
    };
    Over { key: param.key.clone(), first: param.lowest().min(value), last: high.max(value) }
}

/// The same for one number in a tuple, which has no range of its own. Each of several numbers multiplies the work.
pub fn usual_range_of_member(spec: &Spec, key: &str) -> Option<Over> {
    let (param, setting, place) = spec.member(key)?;
    let in_the_file = param.default().and_then(|own| own.members().get(place)?.int()).unwrap_or_default();
    let usual = if setting.members().len() <= 2 { 20 } else { 8 };
    let value = spec.integer(key)?;
    Some(Over { key: key.into(), first: value.min(0), last: value.max(in_the_file.into()).max(usual) })
}

/// With no parameters it is the one game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Range(Vec<Over>);

impl Range {
    pub fn new(spec: &Spec, overs: Vec<Over>) -> Result<Self> {
        for (place, Over { key, first, last }) in overs.iter().enumerate() {
            if first > last {
                return Err(bad_input!("The range {first}..{last} of {key} runs backwards."));
            }
            if overs[..place].iter().any(|earlier| earlier.key == *key) {
                return Err(bad_input!("{key} is given two ranges."));
            }
        }
        let range = Self(overs);
        for values in [range.ends(|over| over.first), range.ends(|over| over.last)] {
            range.spec_at(spec, &values)?;
        }
        if range.len() > MOST_GAMES {
            return Err(past_limit!("The ranges hold more than 10^11 games, which is the limit. Use shorter ones."));
        }
        Ok(range)
    }

    /// Along the game's size, from `from` or its lowest value up to the one that it has.
    pub fn up_to_size(spec: &Spec, from: Option<u64>) -> Result<Self> {
        let Some((param, setting)) = spec.setting(&spec.kind.size_key) else {
            return Err(bad_input!(
                "{} has no main parameter that is an integer, so there is nothing to run along.",
                spec.kind.name
            ));
        };
        let last = setting.integer().unwrap_or_default();
        Self::new(
            spec,
            vec![Over { key: param.key.clone(), first: from.map_or(param.lowest().min(last), i128::from), last }],
        )
    }

    /// The same, but on through the size's usual range, as the window shows it.
    pub fn usual(spec: &Spec) -> Result<Self> {
        let mut over = Self::up_to_size(spec, None)?.0.remove(0);
        if let Some((param, _)) = spec.setting(&over.key) {
            let usual = usual_range(spec, param, over.last).last;
            over.last = over.last.max(usual.min(over.first + MOST_STARTS as i128 - 1));
        }
        Self::new(spec, vec![over])
    }

    /// The values of the game at this place in the order.
    pub fn values_at(&self, mut place: usize) -> Vec<i128> {
        let mut values = self.first();
        for (value, over) in values.iter_mut().zip(&self.0).rev() {
            *value += (place as u128 % over.len()) as i128;
            place = (place as u128 / over.len()) as usize;
        }
        values
    }

    /// The place of a game, if it is inside.
    pub fn place_of(&self, spec: &Spec) -> Option<usize> {
        self.0.iter().try_fold(0, |place, over| {
            let value = spec.integer(&over.key).filter(|value| (over.first..=over.last).contains(value))?;
            Some(place * over.len() as usize + (value - over.first) as usize)
        })
    }

    pub fn overs(&self) -> &[Over] {
        &self.0
    }

    pub fn keys(&self) -> Vec<String> {
        self.0.iter().map(|over| over.key.clone()).collect()
    }

    pub fn len(&self) -> u128 {
        Over::combinations(&self.0)
    }

    fn ends(&self, end: fn(&Over) -> i128) -> Vec<i128> {
        self.0.iter().map(end).collect()
    }

    pub fn first(&self) -> Vec<i128> {
        self.ends(|over| over.first)
    }

    /// Steps to the next combination, the last parameter fastest. False after the last.
    pub fn advance(&self, values: &mut [i128]) -> bool {
        for (value, over) in values.iter_mut().zip(&self.0).rev() {
            if *value < over.last {
                *value += 1;
                return true;
            }
            *value = over.first;
        }
        false
    }

    pub fn spec_at(&self, spec: &Spec, values: &[i128]) -> Result<Spec> {
        spec.with_integers(self.0.iter().map(|over| over.key.as_str()).zip(values.iter().copied()))
    }
}
