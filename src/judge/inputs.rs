//! A puzzle's inputs: those that are tried, one that is typed, and those a little smaller than a given one.

use super::puzzles::{Number, Puzzle, Row, Takes, Truth};
use crate::error::{Result, bad_input};
use crate::game::Game;
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::solution::solution;
use crate::store::{Datum, Group};
use crate::text::prose::{grouped, list, shortened};
use crate::work::Job;

/// There are so many random rows of each length, up to the longest.
const RANDOM_ROWS: usize = 24;
const LONGEST_RANDOM: usize = 14;

#[derive(Clone, Debug, PartialEq)]
pub struct Input {
    pub puzzle: &'static Puzzle,
    /// The arguments, or the items of the row.
    pub numbers: Vec<i64>,
    pub is_large: bool,
}

/// Every way to take one of each.
fn combinations<'a>(choices: impl Iterator<Item = &'a [i64]>) -> Vec<Vec<i64>> {
    choices.fold(vec![Vec::new()], |firsts, nexts| {
        firsts.iter().flat_map(|first| nexts.iter().map(|&next| [&first[..], &[next]].concat())).collect()
    })
}

impl Row {
    fn allows(&self, items: &[i64]) -> bool {
        (self.lengths[0]..=self.lengths[1]).contains(&items.len())
            && items.iter().all(|item| (self.values[0]..=self.values[1]).contains(item))
            && self.demand.as_ref().is_none_or(|demand| (demand.is_met)(items))
    }

    fn small_ones(&self) -> Vec<Vec<i64>> {
        let (values, longest) = self.small;
        let of_length = |length| {
            let mut rows = combinations(std::iter::repeat_n(values, length));
            rows.sort_by_key(|row| row.iter().map(|item| item.abs()).sum::<i64>());
            rows
        };
        (1..=longest).flat_map(of_length).filter(|row| self.allows(row)).collect()
    }

    /// Some have small values, which make ties, and some any. A string has long runs of its first letter.
    fn random_ones(&self, length: usize, random: &mut fastrand::Rng) -> Vec<Vec<i64>> {
        let mut rows = Vec::new();
        for most in [9, 99, i64::MAX].into_iter().cycle().take(4 * RANDOM_ROWS) {
            let item = |_| match self.letters {
                Some(_) => i64::from(random.u32(..5) == 0),
                None => random.i64(self.values[0].max(-most)..=self.values[1].min(most)),
            };
            let row: Vec<i64> = (0..length).map(item).collect();
            let is_small = length <= self.small.1 && row.iter().all(|item| self.small.0.contains(item));
            if rows.len() < RANDOM_ROWS && self.allows(&row) && !is_small && !rows.contains(&row) {
                rows.push(row);
            }
        }
        rows
    }

    fn noun(&self) -> &'static str {
        if self.letters.is_some() { "string" } else { "list" }
    }
}

impl Number {
    pub fn spoken(&self) -> &'static str {
        if self.key == "stones" { "n" } else { self.key }
    }
}

impl Puzzle {
    fn input(&'static self, numbers: Vec<i64>) -> Input {
        Input { puzzle: self, numbers, is_large: false }
    }

    /// The one that has the game's rules, or else the first of its kind.
    pub fn for_game(game: &Game) -> Option<&'static Self> {
        let has_its_rules = |puzzle: &&'static Self| {
            !puzzle.rules.is_empty() && puzzle.input(vec![1]).game().spec.has_rules_of(&game.spec)
        };
        Self::all_of(&game.spec).find(has_its_rules).or_else(|| Self::all_of(&game.spec).next())
    }

    /// The smallest first.
    pub fn inputs(&'static self) -> Vec<Input> {
        let (small, large): (_, Vec<Vec<i64>>) = match &self.takes {
            Takes::Numbers { each, large } => {
                let all: Vec<Vec<i64>> = each.iter().map(|own| (own.small[0]..=own.small[1]).collect()).collect();
                (combinations(all.iter().map(Vec::as_slice)), large.iter().map(|numbers| numbers.to_vec()).collect())
            }
            Takes::Row(row) => {
                let random = &mut fastrand::Rng::with_seed(self.number.into());
                let mut rows = row.small_ones();
                (1..=LONGEST_RANDOM).for_each(|length| rows.extend(row.random_ones(length, random)));
                (rows, row.random_ones(row.long, random).into_iter().take(3).collect())
            }
        };
        let large = large.into_iter().map(|numbers| Input { is_large: true, ..self.input(numbers) });
        small.into_iter().map(|numbers| self.input(numbers)).chain(large).collect()
    }

    /// "each max from 1 to 12 with each total from 0 to 100".
    pub(super) fn small_in_words(&self) -> String {
        match &self.takes {
            Takes::Numbers { each, .. } => {
                let range = |own: &Number| {
                    format!("each {} from {} to {}", own.spoken(), own.small[0], grouped(own.small[1] as u64))
                };
                each.iter().map(range).collect::<Vec<_>>().join(" with ")
            }
            Takes::Row(row) => {
                let (values, longest) = row.small;
                let [least, most] = [values.iter().min(), values.iter().max()].map(Option::unwrap);
                let items =
                    if row.letters.is_some() { "signs".into() } else { format!("numbers from {least} to {most}") };
                format!(
                    "every {} of up to {longest} {items} that the puzzle allows, and random ones of up to {LONGEST_RANDOM}",
                    row.noun()
                )
            }
        }
    }

    /// An input as the site or a person writes it: `4, 6`, `piles = [5,3,4,5]` or `"++-+"`.
    pub fn read_input(&'static self, text: &str) -> Result<Input> {
        let words = text.replace('−', "-");
        let words: Vec<&str> =
            words.split([',', ' ', '=', '[', ']', '(', ')', '"', '\'']).filter(|word| !word.is_empty()).collect();
        let (names, allowed): (Vec<&str>, String) = match &self.takes {
            Takes::Numbers { each, .. } => {
                let range =
                    |own: &Number| format!("{} from {} to {}", own.spoken(), own.small[0], grouped(own.most as u64));
                (each.iter().flat_map(|own| [own.key, own.name]).collect(), list(each.iter().map(range), "and then"))
            }
            Takes::Row(row) => {
                let items = row
                    .letters
                    .map_or(format!("numbers from {} to {}", row.values[0], grouped(row.values[1] as u64)), |_| {
                        "signs, + or -".into()
                    });
                let demand = row.demand.as_ref().map(|demand| format!(": {}", demand.words)).unwrap_or_default();
                (
                    vec![row.key, row.name],
                    format!("{} to {} {items}{demand}", row.lengths[0], grouped(row.lengths[1] as u64)),
                )
            }
        };
        // Names in another order would be passed over, and the numbers misread.
        let are_in_order = words.iter().filter_map(|word| names.iter().position(|name| name == word)).is_sorted();
        let values = words.iter().filter(|word| !names.contains(word));
        let numbers: Option<Vec<i64>> = match &self.takes {
            Takes::Row(Row { letters: Some(letters), .. }) => {
                values.flat_map(|word| word.chars()).map(|letter| Some(letters.find(letter)? as i64)).collect()
            }
            _ => values.map(|word| word.parse().ok()).collect(),
        };
        let input = numbers.map(|numbers| self.input(numbers)).filter(|input| are_in_order && input.is_allowed());
        input.ok_or_else(|| bad_input!("{} takes {allowed}.", self.title))
    }
}

impl Input {
    fn is_allowed(&self) -> bool {
        match &self.puzzle.takes {
            Takes::Numbers { each, .. } => {
                let fits = |(own, number): (&Number, &i64)| (own.small[0]..=own.most).contains(number);
                each.len() == self.numbers.len() && each.iter().zip(&self.numbers).all(fits)
            }
            Takes::Row(row) => row.allows(&self.numbers),
        }
    }

    /// As the function gets them.
    pub fn arguments(&self) -> Vec<Datum> {
        let numbers = self.numbers.iter().map(|&number| Datum::Int(number)).collect();
        match self.puzzle.takes {
            Takes::Numbers { .. } => numbers,
            Takes::Row(Row { letters: Some(letters), .. }) => {
                vec![Datum::Text(
                    self.numbers.iter().filter_map(|&place| letters.chars().nth(place as usize)).collect(),
                )]
            }
            Takes::Row(_) => vec![Datum::Group(Group::List, numbers)],
        }
    }

    /// The one argument, or a tuple of them.
    pub fn position(&self) -> Datum {
        match <[Datum; 1]>::try_from(self.arguments()) {
            Ok([only]) => only,
            Err(several) => Datum::Group(Group::Tuple, several),
        }
    }

    /// The first number, or the length of the row.
    pub fn size(&self) -> u64 {
        if matches!(self.puzzle.takes, Takes::Row(_)) { self.numbers.len() as u64 } else { self.numbers[0] as u64 }
    }

    pub fn game(&self) -> Game {
        let keys = match &self.puzzle.takes {
            Takes::Numbers { each, .. } => each.iter().map(|number| number.key).collect(),
            Takes::Row(row) => vec![row.key],
        };
        let settings: String =
            keys.iter().zip(self.arguments()).map(|(key, value)| format!(" {key}={value}")).collect();
        let line = format!("{}{settings} {}", self.puzzle.kind, self.puzzle.rules);
        crate::catalog::read(&line).expect("every input is a game")
    }

    /// `planner` is turned to its game.
    pub(super) async fn truth(&self, planner: &mut Option<Planner>, job: &Job) -> Result<Truth> {
        let game = self.game().loaded(job).await?;
        let turned = planner.as_ref().map_or_else(|| Planner::new(&game), |planner| planner.turned_to(&game));
        let solved = solution(planner.insert(turned), Method::Auto, job).await?;
        Ok(Truth { outcome: solved.outcome, lead: solved.score, sum: self.numbers.iter().sum() })
    }

    /// "max 4 and total 9", "n = 8" or "[1, 5, 2]".
    pub fn in_words(&self) -> String {
        match (&self.puzzle.takes, &self.numbers[..]) {
            (Takes::Numbers { .. }, [max, total]) => format!("max {max} and total {total}"),
            (Takes::Numbers { .. }, _) => format!("n = {}", self.brief()),
            (Takes::Row(_), _) => shortened(&self.position().to_string(), 120),
        }
    }

    /// "(4, 9)", "8" or "a list of 60".
    pub fn brief(&self) -> String {
        match (&self.puzzle.takes, &self.numbers[..]) {
            (Takes::Numbers { .. }, &[only]) => grouped(only as u64),
            (Takes::Row(row), items) if self.is_large => format!("a {} of {}", row.noun(), items.len()),
            _ => self.position().to_string(),
        }
    }

    /// Whether it is neither an edge case nor long.
    pub fn is_of_a_size_to_watch(&self) -> bool {
        match self.puzzle.takes {
            Takes::Numbers { each: [_], .. } => (4..=40).contains(&self.size()),
            Takes::Numbers { .. } => self.is_ordinary() && (3..=7).contains(&self.size()),
            Takes::Row(Row { letters, .. }) => {
                if letters.is_some() {
                    (5..=9).contains(&self.size()) && self.numbers.iter().sum::<i64>() < 3
                } else {
                    (3..=6).contains(&self.size()) && self.numbers.iter().any(|item| item.abs() > 3)
                }
            }
        }
    }

    /// In Can I Win: no single pick reaches the total, and all of them do.
    pub fn is_ordinary(&self) -> bool {
        matches!((&self.puzzle.takes, &self.numbers[..]), (Takes::Numbers { .. }, &[max, total]) if max < total && total <= max * (max + 1) / 2)
    }

    /// The rows that are one change smaller, the boldest change first. Numbers are tried in order, and need none.
    pub(super) fn smaller_ones(&self) -> Vec<Self> {
        let Takes::Row(row) = &self.puzzle.takes else { return Vec::new() };
        let (items, length) = (&self.numbers, self.numbers.len());
        let without = |first: usize, count: usize| [&items[..first], &items[first + count..]].concat();
        let cuts = [length / 2, 2, 1].into_iter().filter(|count| (1..length).contains(count));
        let mut rows: Vec<Vec<i64>> =
            cuts.flat_map(|count| (0..=length - count).map(move |first| without(first, count))).collect();
        let lowest = row.values[0].max(0);
        let nearer = |item: i64| [lowest, item / 10, item / 2, item - 2 * item.signum(), item - item.signum()];
        for way in 0..5 {
            rows.push(items.iter().map(|&item| if item.abs() > lowest { nearer(item)[way] } else { item }).collect());
            for place in 0..length {
                rows.push([&items[..place], &[nearer(items[place])[way]], &items[place + 1..]].concat());
            }
        }
        // What ties only changes in pairs.
        for (first, second) in
            (0..length.min(LONGEST_RANDOM)).flat_map(|second| (0..second).map(move |first| (first, second)))
        {
            let mut both = items.clone();
            [first, second].into_iter().for_each(|place| both[place] -= both[place].signum());
            rows.extend([both, [&items[..first], &items[first + 1..second], &items[second + 1..]].concat()]);
        }
        let weight = |row: &[i64]| (row.len(), row.iter().map(|item| item.abs()).sum::<i64>());
        rows.retain(|smaller| weight(smaller) < weight(items) && row.allows(smaller));
        rows.into_iter().map(|numbers| self.puzzle.input(numbers)).collect()
    }
}
