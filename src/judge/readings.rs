//! Ways to read a call's variables as a position of the puzzle's game. None is trusted until `watching` has tried it.

use super::Input;
use super::puzzles::{Row, Takes};
use crate::game::Position;
use crate::python::recording::{Call, Recording};
use crate::store::Datum;
use crate::store::record::Short;
use std::sync::Arc;

type Name = Arc<str>;

/// A position: the opening of another input, or a position of its game.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Place {
    pub numbers: Vec<i64>,
    pub position: Option<Position>,
}

/// How a variable holds a set of the numbers from 1.
#[derive(Clone, Copy)]
pub enum SetForm {
    /// Bits or flags, of which the one for 1 comes after so many.
    Flags {
        skipped: usize,
    },
    Members,
}

#[derive(Clone)]
pub enum Reading {
    /// What is left, or else what has been taken.
    Heap { name: Name, is_taken: bool },
    /// The numbers that are used, or else those that are free; and what is left of the total, or else the running sum.
    Pool { set: Name, form: SetForm, is_free: bool, amount: Option<(Name, bool)> },
    /// The first of the piles that are left, and the last or the one after it.
    Ends { first: Name, last: Option<(Name, i64)> },
    /// All that is left of the row.
    Rest(Name),
    /// One of the last two, and a second number that belongs to the position.
    With(Box<Reading>, Name),
}

fn number(call: &Call, name: &str) -> Option<i64> {
    call.given(name)?.datum.as_ref()?.int()
}

fn flag(datum: &Datum) -> Option<bool> {
    match *datum {
        Datum::Bool(is_set) => Some(is_set),
        Datum::Int(bit @ (0 | 1)) => Some(bit == 1),
        _ => None,
    }
}

impl SetForm {
    /// A bit for each number, the lowest for 1.
    fn mask_of(self, datum: &Datum, max: i64) -> Option<u64> {
        let of_flags = |flags: Vec<bool>| {
            flags.iter().take(63).enumerate().map(|(place, &is_set)| u64::from(is_set) << place).sum::<u64>()
        };
        // One flag to spare is the one for 0.
        let is_long_enough = |spare: i64, skipped: usize| spare >= 0 && (spare, skipped) != (1, 0);
        let mask = match (self, datum) {
            (Self::Flags { skipped }, &Datum::Int(bits @ 0..)) => bits as u64 >> skipped,
            (Self::Flags { skipped }, Datum::Group(group, items))
                if !group.is_set() && is_long_enough(items.len() as i64 - skipped as i64 - max, skipped) =>
            {
                of_flags(items.iter().map(flag).collect::<Option<_>>()?) >> skipped
            }
            (Self::Flags { skipped }, Datum::Text(digits)) => {
                of_flags(
                    digits.chars().map(|digit| flag(&Datum::Int(digit.to_digit(2)?.into()))).collect::<Option<_>>()?,
                ) >> skipped
            }
            (Self::Members, Datum::Group(_, items)) => items
                .iter()
                .try_fold(0, |mask, item| Some(mask | 1 << (item.int().filter(|own| (1..=max).contains(own))? - 1)))?,
            _ => return None,
        };
        (mask >> max == 0).then_some(mask)
    }
}

fn members(mask: u64) -> impl Iterator<Item = i64> {
    (1..64).filter(move |number| mask >> (number - 1) & 1 == 1)
}

impl Reading {
    /// All that can be made of these variables.
    pub fn all(input: &Input, names: &[Name]) -> Vec<Self> {
        let each = || names.iter().cloned();
        let either = || each().flat_map(|name| [(name.clone(), false), (name, true)]);
        match input.puzzle.takes {
            Takes::Numbers { each: [_], .. } => {
                either().map(|(name, is_taken)| Self::Heap { name, is_taken }).collect()
            }
            Takes::Numbers { .. } => {
                let forms = [SetForm::Flags { skipped: 0 }, SetForm::Flags { skipped: 1 }, SetForm::Members];
                let sets = either().flat_map(|set| forms.map(|form| (set.clone(), form)));
                let pools = |((set, is_free), form): ((Name, bool), SetForm)| {
                    either().map(Some).chain([None]).map(move |amount| Self::Pool {
                        set: set.clone(),
                        form,
                        is_free,
                        amount,
                    })
                };
                sets.flat_map(pools).collect()
            }
            Takes::Row(Row { has_second_number, .. }) => {
                let lasts = || each().flat_map(|name| [Some((name.clone(), 1)), Some((name, 0))]).chain([None]);
                let ends = each().flat_map(|first| lasts().map(move |last| Self::Ends { first: first.clone(), last }));
                let rows = ends.chain(each().map(Self::Rest));
                if has_second_number {
                    return rows
                        .flat_map(|row| each().map(move |name| Self::With(Box::new(row.clone()), name)))
                        .collect();
                }
                rows.collect()
            }
        }
    }

    pub fn place(&self, input: &Input, call: &Call) -> Option<Place> {
        let opening = |numbers: Vec<i64>| Some(Place { numbers, position: None });
        match (self, &input.numbers[..]) {
            (Self::Heap { name, is_taken }, &[whole]) => {
                let left = number(call, name).map(|own| if *is_taken { whole - own } else { own })?;
                opening(vec![
                    Some(left).filter(|left| (i64::from(input.puzzle.number == 1025)..=whole).contains(left))?,
                ])
            }
            (Self::Pool { amount, .. }, &[max, total]) => {
                let used = self.used(call.given(self.set()?)?.datum.as_ref()?, max)?;
                let sum: i64 = members(used).sum();
                let left = match amount {
                    Some((name, is_sum)) => number(call, name).map(|own| if *is_sum { total - own } else { own })?,
                    None => total - sum,
                };
                let left = Some(left.max(0)).filter(|&left| left <= total)?;
                Some(Place { numbers: vec![max, left + sum], position: Some(Position::of(&[left as u64, used])) })
            }
            (Self::Ends { first, last }, piles) => {
                let end =
                    last.as_ref().map_or(Some(piles.len() as i64), |(name, more)| Some(number(call, name)? + more))?;
                let first = usize::try_from(number(call, first)?).ok()?;
                opening(piles.get(first.min(piles.len())..usize::try_from(end).ok()?)?.to_vec())
            }
            (Self::Rest(name), _) => {
                let Takes::Row(Row { letters, .. }) = input.puzzle.takes else { return None };
                let of_letter = |letter: &str| Some(letters?.find(letter).filter(|_| letter.len() == 1)? as i64);
                opening(match call.given(name)?.datum.as_ref()? {
                    Datum::Text(text) => text.split_inclusive(|_| true).map(of_letter).collect::<Option<_>>()?,
                    Datum::Group(_, items) if letters.is_some() => {
                        items.iter().map(|item| of_letter(&item.as_text())).collect::<Option<_>>()?
                    }
                    Datum::Group(_, items) => items.iter().map(Datum::int).collect::<Option<_>>()?,
                    _ => return None,
                })
            }
            (Self::With(row, name), _) => {
                let second = Short::of(&[0, number(call, name).filter(|&own| own > 0)?])?;
                Some(Place { position: Some(Position::number(second.0)), ..row.place(input, call)? })
            }
            _ => None,
        }
    }

    /// Whether the numbers that are used and the amount add up to the total, as they must until something is undone.
    /// This tells flags that begin with 0 from those that begin with 1.
    pub fn adds_up(&self, input: &Input, recording: &Recording, function: &str) -> bool {
        let Self::Pool { amount: Some(_), .. } = self else { return true };
        let own = || recording.calls.iter().filter(|call| *call.function == *function);
        let first_end = own().map(|call| call.steps[1]).min().unwrap_or(0);
        own().filter(|call| call.steps[0] <= first_end).all(|call| {
            let is_over = |place: &Place| place.position.as_ref().is_some_and(|position| position.first() == 0);
            self.place(input, call).is_some_and(|place| {
                place.numbers == input.numbers || is_over(&place) && place.numbers[1] > input.numbers[1]
            })
        })
    }

    /// The variable that a search may change and must change back.
    pub fn set(&self) -> Option<&Name> {
        match self {
            Self::Pool { set: name, .. } | Self::Rest(name) => Some(name),
            _ => None,
        }
    }

    fn used(&self, datum: &Datum, max: i64) -> Option<u64> {
        let &Self::Pool { form, is_free, .. } = self else { return None };
        form.mask_of(datum, max).map(|mask| if is_free { !mask & ((1 << max) - 1) } else { mask })
    }

    /// A value of that variable, with bits and flags as the numbers that they stand for: "{1,3}".
    pub fn spelt(&self, datum: &Datum, input: &Input) -> String {
        match self {
            Self::Pool { form, .. } if let Some(mask) = form.mask_of(datum, input.numbers[0]) => {
                format!("{{{}}}", crate::text::prose::joined(members(mask), ","))
            }
            _ => datum.to_string(),
        }
    }

    /// "used {1, 3} and 4 to go".
    pub fn in_words(&self, place: &Place, input: &Input) -> String {
        match (self, &place.position) {
            (Self::Pool { .. }, Some(position)) => {
                let used = crate::text::prose::list(members(position.0[1]).map(|number| number.to_string()), "and");
                format!("{} used and {} to go", if used.is_empty() { "nothing" } else { &used }, position.first())
            }
            _ => format!("{} left", Input { numbers: place.numbers.clone(), ..input.clone() }.position()),
        }
    }
}
