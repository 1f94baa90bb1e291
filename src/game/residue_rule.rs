use crate::text::prose::{grouped, list, list_some};

/// "From `start` on, n loses when n mod `period` is one of `residues`."
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ResidueRule {
    /// Wide, because numbers up to 2^64 - 1 give a period of 2^64.
    pub period: u128,
    pub start: u64,
    /// Ascending.
    pub residues: Vec<u64>,
    /// The losses before `start`, ascending.
    pub early: Vec<u64>,
    /// The positions from `start` on that have the other outcome, ascending.
    pub exceptions: Vec<u64>,
}

impl ResidueRule {
    pub fn new(period: u128, residues: &[u64]) -> Self {
        Self { period, start: 0, residues: residues.to_vec(), early: Vec::new(), exceptions: Vec::new() }
    }

    pub fn starting_at(self, start: u64, early: &[u64]) -> Self {
        Self { start, early: early.to_vec(), ..self }
    }

    pub fn except(self, exceptions: Vec<u64>) -> Self {
        Self { exceptions, ..self }
    }

    pub fn loses(&self, n: u64) -> bool {
        self.loses_but_for_exceptions(n) != self.exceptions.binary_search(&n).is_ok()
    }

    fn loses_but_for_exceptions(&self, n: u64) -> bool {
        if n < self.start {
            return self.early.binary_search(&n).is_ok();
        }
        let residue = u64::try_from(self.period).map_or(n, |period| n % period);
        self.residues.binary_search(&residue).is_ok()
    }

    pub fn losses_below(&self, end: u128) -> u128 {
        let below = |list: &[u64], end: u128| list.partition_point(|&n| u128::from(n) < end) as u128;
        let periodic =
            |end: u128| end / self.period * self.residues.len() as u128 + below(&self.residues, end % self.period);
        let start = u128::from(self.start);
        let regular = below(&self.early, end) + periodic(end.max(start)) - periodic(start);
        let exceptions = self.exceptions.iter().take_while(|&&n| u128::from(n) < end);
        exceptions.fold(regular, |count, &n| if self.loses_but_for_exceptions(n) { count - 1 } else { count + 1 })
    }

    /// The repeating losses as the subject of "lose": "multiples of 4".
    pub fn subject(&self) -> String {
        let period = grouped(self.period);
        match (self.period, self.residues.as_slice()) {
            (_, []) => "no positions".into(),
            (1, _) => "all positions".into(),
            (2, [0]) => "even numbers".into(),
            (2, [1]) => "odd numbers".into(),
            (_, [0]) => format!("multiples of {period}"),
            (_, few) if few.len() <= 6 => {
                format!("numbers that are {} mod {period}", list(few.iter().map(u64::to_string), "or"))
            }
            (_, many) => format!("{} of every {period} positions", grouped(many.len() as u64)),
        }
    }

    /// The whole rule as a clause, for a game whose smallest position is `smallest`.
    pub fn clause(&self, smallest: u64) -> String {
        let early: Vec<u64> = self.early.iter().copied().filter(|&n| n >= smallest).collect();
        let verb = if early.len() == 1 { "loses" } else { "lose" };
        let so_do = if early.len() == 1 { "so does" } else { "so do" };
        let subject = self.subject();
        let start = grouped(self.start);
        match (self.residues.is_empty(), self.start <= smallest, early.len()) {
            (true, _, 0) => "every position wins".into(),
            (true, _, _) => format!("only {} {verb}", list_some(&early, 6)),
            (false, true, _) => format!("{subject} lose"),
            (false, false, 1..=4) => format!("from {start} on, {subject} lose, and {so_do} {}", list_some(&early, 4)),
            (false, false, _) => format!("from {start} on, {subject} lose"),
        }
    }
}
