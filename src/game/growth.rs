//! How the work of each approach grows with a game's size.

use super::Change;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Approach {
    Recursion,
    Memo,
    Table,
    Formula,
}

impl Approach {
    pub const ALL: [Self; 4] = [Self::Recursion, Self::Memo, Self::Table, Self::Formula];

    pub fn title(self) -> &'static str {
        match self {
            Self::Recursion => "Plain recursion",
            Self::Memo => "Memoised search",
            Self::Table => "Table",
            Self::Formula => "Formula",
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct PerApproach<T>([T; 4]);

impl<T> PerApproach<T> {
    pub fn new(each: impl FnMut(Approach) -> T) -> Self {
        Self(Approach::ALL.map(each))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Approach, &T)> {
        Approach::ALL.into_iter().zip(&self.0)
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
            Approach::Recursion => Complexity::exponential("exponential in n", "a stack up to n deep"),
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
