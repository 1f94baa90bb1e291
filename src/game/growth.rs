//! How the work of each approach grows with a game's size.

use super::{Change, Cutoff, Valuation};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Recursion,
    Memo,
    Table,
    Formula,
    /// Plain recursion that cuts what cannot matter.
    AlphaBeta,
}

impl Approach {
    const ALL: [Self; 5] = [Self::Recursion, Self::Memo, Self::Table, Self::Formula, Self::AlphaBeta];

    /// Those that are compared. Where alpha-beta serves there is no formula.
    pub fn compared(valuation: Valuation) -> [Self; 4] {
        let shortcut = if valuation.cutoff() == Some(Cutoff::AlphaBeta) { Self::AlphaBeta } else { Self::Formula };
        [Self::Recursion, Self::Memo, Self::Table, shortcut]
    }

    /// Its place among those.
    pub fn place(self) -> usize {
        (self as usize).min(3)
    }

    pub fn title(self) -> &'static str {
        match self {
            Self::Recursion => "Plain recursion",
            Self::Memo => "Memoised search",
            Self::Table => "Table",
            Self::Formula => "Formula",
            Self::AlphaBeta => "Alpha-beta",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct PerApproach<T>([T; 5]);

impl<T> PerApproach<T> {
    pub fn new(each: impl FnMut(Approach) -> T) -> Self {
        Self(Approach::ALL.map(each))
    }

    pub fn compared(&self, valuation: Valuation) -> impl Iterator<Item = (Approach, &T)> {
        Approach::compared(valuation).into_iter().map(|approach| (approach, &self[approach]))
    }
}

impl<T> std::ops::Index<Approach> for PerApproach<T> {
    type Output = T;

    fn index(&self, approach: Approach) -> &T {
        &self.0[approach as usize]
    }
}

impl<T> std::ops::IndexMut<Approach> for PerApproach<T> {
    fn index_mut(&mut self, approach: Approach) -> &mut T {
        &mut self.0[approach as usize]
    }
}

#[derive(Clone, Debug)]
pub struct Complexity {
    pub time: String,
    pub space: String,
    /// Whether the work multiplies with each step in size.
    pub exponential: bool,
}

impl Complexity {
    pub fn polynomial(time: &str, space: &str) -> Self {
        Self { time: time.into(), space: space.into(), exponential: false }
    }

    pub fn exponential(time: &str, space: &str) -> Self {
        Self { exponential: true, ..Self::polynomial(time, space) }
    }
}

pub struct Growth {
    /// What grows along the cost curves: "stones".
    pub caption: String,
    /// This game's place along them.
    pub size: u64,
    /// A game like this one at another place, if that is not just the one of that size.
    pub resize: Option<Box<dyn Fn(u64) -> Vec<Change> + Send + Sync>>,
    pub complexities: PerApproach<Complexity>,
}

impl Growth {
    /// `time` is that of the table and of the memoised search.
    pub fn on_a_line(caption: &str, size: u64, time: &str) -> Self {
        let complexities = PerApproach::new(|approach| match approach {
            Approach::Recursion | Approach::AlphaBeta => {
                Complexity::exponential("exponential in n", "a stack up to n deep")
            }
            Approach::Memo => Complexity::polynomial(time, "n answers and the stack"),
            Approach::Table => Complexity::polynomial(time, "n cells"),
            Approach::Formula => Complexity::polynomial("one step, once proved", "constant"),
        });
        Self { caption: caption.into(), size, resize: None, complexities }
    }

    /// Whether even the table multiplies with each step in size.
    pub fn is_exponential(&self) -> bool {
        self.complexities[Approach::Table].exponential
    }
}
