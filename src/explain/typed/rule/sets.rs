//! Sets of positions: terms, steps and lists, and their unions, starts and exceptions.

use super::terms::{LINKS, NOUNS, Term, term};
use crate::explain::typed::phrase::Phrase;
use crate::explain::typed::repeat::Repeat;
use crate::game::Counting;
use std::ops::RangeInclusive;

const STARTS: &str = "starting at|starting from|starting with|starting on|start at|start from|start with|start on|\
    starts at|beginning at|beginning with|beginning from|begin at|begin with|from";
const GOES_ON: &str = "…|and so on|so on|etc|etc .|and so forth";
/// A stretch that is counted down from its top is written out as a list, up to this length.
const MOST_WRITTEN_OUT: u64 = 10_000;

/// What the meaning of a list depends on.
pub struct Context {
    /// The numbers that come up in the game.
    pub numbers: RangeInclusive<u64>,
    pub counting: Counting,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Set {
    pub repeat: Repeat,
    /// Where `repeat` starts.
    pub first: u64,
    /// The members that were named one by one, ascending.
    pub named: Vec<u64>,
    pub left_out: Vec<u64>,
    /// "Every 4th" counts from 0 only until a start is named.
    awaits_start: bool,
}

impl Set {
    fn repeating(repeat: Repeat) -> Self {
        Self { repeat, first: 0, named: Vec::new(), left_out: Vec::new(), awaits_start: false }
    }

    fn listing(mut named: Vec<u64>) -> Self {
        named.sort_unstable();
        named.dedup();
        Self { named, ..Self::repeating(Repeat::nothing()) }
    }

    pub fn repeats_at(&self, number: u64) -> bool {
        number >= self.first && self.repeat.has(number)
    }

    pub fn has(&self, number: u64) -> bool {
        (self.repeats_at(number) || self.named.contains(&number)) && !self.left_out.contains(&number)
    }

    /// Whether its start cuts nothing off.
    pub fn is_uncut(&self) -> bool {
        self.repeat.residues.first().is_none_or(|&least| self.first <= least)
    }

    pub(super) fn starting_at(mut self, first: u64) -> Option<Self> {
        if self.awaits_start {
            self.repeat = Repeat::through(self.repeat.period, &[first])?;
        }
        let can_start = !self.repeat.is_empty() && self.first == 0;
        can_start.then_some(Self { first, awaits_start: false, ..self })
    }

    pub fn others(&self) -> Option<Self> {
        if !self.is_uncut() {
            return None;
        }
        let left_out = self.named.iter().copied().filter(|&number| self.has(number)).collect();
        Some(Self { repeat: self.repeat.others()?, left_out, ..Self::listing(self.left_out.clone()) })
    }

    fn with(self, other: Self) -> Option<Self> {
        let first = match (self.repeat.is_empty(), other.repeat.is_empty()) {
            (true, _) => other.first,
            (_, true) => self.first,
            _ if self.is_uncut() && other.is_uncut() => 0,
            _ if self.first == other.first => self.first,
            _ => return None,
        };
        let mut left_out = [&self.left_out[..], &other.left_out].concat();
        left_out.retain(|&number| !self.has(number) && !other.has(number));
        let repeat = self.repeat.with(&other.repeat)?;
        Some(Self { repeat, first, left_out, ..Self::listing([self.named, other.named].concat()) })
    }

    fn without(mut self, other: &Self) -> Option<Self> {
        if !other.is_uncut() {
            return None;
        }
        self.repeat = self.repeat.without(&other.repeat)?;
        self.awaits_start &= other.repeat.is_empty();
        self.named.retain(|&number| !other.has(number));
        self.left_out.extend(&other.named);
        Some(self)
    }
}

/// Parts with "and" or "or" between them.
pub fn union(phrase: &mut Phrase, context: &Context) -> Option<Set> {
    if phrase.attempt(all_but).is_some() {
        return exact_union(phrase, context)?.others();
    }
    let is_exact = phrase.take("only|exactly");
    parts(phrase, context, is_exact)
}

fn all_but(phrase: &mut Phrase) -> Option<()> {
    phrase.need("everything|anything|all|every number|any number|all numbers")?;
    phrase.need("but|except|except for")
}

/// The same, where a list means just its own numbers.
fn exact_union(phrase: &mut Phrase, context: &Context) -> Option<Set> {
    parts(phrase, context, true)
}

fn parts(phrase: &mut Phrase, context: &Context, is_exact: bool) -> Option<Set> {
    let Part { mut set, mut is_negated, is_list: mut is_bare_list, .. } = part(phrase, context)?;
    while !is_negated {
        // In "multiples of 4 and 6" the 6 could be a position, another factor, or a factor as well.
        let follows_a_number = phrase.follows_a_number();
        let next = phrase.attempt(|phrase| {
            let is_either = phrase.take("or|, or");
            if !is_either {
                phrase.need(",|and|, and|&")?;
            }
            let next = part(phrase, context)?;
            let could_narrow = !is_either && !next.is_noun && !set.repeat.is_apart_from(&next.set.repeat);
            let is_doubtful = if next.set.repeat.is_empty() { follows_a_number } else { could_narrow };
            (!is_doubtful).then_some(next)
        });
        let Some(next) = next else { break };
        set = set.with(next.set)?;
        is_negated = next.is_negated;
        is_bare_list = false;
    }
    Some(if is_bare_list && !is_exact { as_meant(set, context) } else { set })
}

/// "4, 8, 12" stands for the rule that it follows, if the game has room for it to go on.
fn as_meant(list: Set, context: &Context) -> Set {
    let [first, _, .., last] = list.named[..] else { return list };
    let steps = Repeat::continuing(&list.named).filter(|repeat| repeat.residues.len() == 1 && repeat.period > 1);
    let Some(repeat) = steps else { return list };
    let has_room_above = last.checked_add(repeat.period).is_some_and(|next| context.numbers.contains(&next));
    let has_room_below = first.checked_sub(repeat.period).is_some_and(|next| context.numbers.contains(&next));
    match context.counting {
        Counting::Down if has_room_above || has_room_below => Set { repeat, ..list },
        // The smallest sum is the opening move, so a list must not leave it out.
        Counting::UpTo(top) if has_room_above && last + repeat.period < top => Set { repeat, first, ..list },
        _ => list,
    }
}

struct Part {
    set: Set,
    is_noun: bool,
    is_negated: bool,
    /// Whether it was typed as numbers and nothing else.
    is_list: bool,
}

fn part(phrase: &mut Phrase, context: &Context) -> Option<Part> {
    let noun = |set| Part { set, is_noun: true, is_negated: false, is_list: false };
    let by_term = |phrase: &mut Phrase| {
        phrase.take("all|all of|every|each|any|a");
        phrase.take("the");
        let Term { repeat, is_noun, is_negated } = term(phrase)?;
        Some(Part { set: Set::repeating(repeat), is_noun, is_negated, is_list: false })
    };
    let by_list = |phrase: &mut Phrase| {
        phrase.take("the");
        let set = list(phrase)?;
        Some(Part { is_list: set.repeat.is_empty(), ..noun(set) })
    };
    let everything = |phrase: &mut Phrase| {
        phrase.need("all numbers|all positions|every number|every position|everything")?;
        Repeat::through(1, &[0]).map(Set::repeating).map(noun)
    };
    let by_steps = phrase.attempt(|phrase| steps(phrase, context)).map(noun);
    by_steps
        .or_else(|| phrase.attempt(by_term))
        .or_else(|| phrase.attempt(by_list))
        .or_else(|| phrase.attempt(everything))
}

/// "0, 2, 7", or "3, 8, 13, …", after which any more numbers must be further ones of the same rule.
fn list(phrase: &mut Phrase) -> Option<Set> {
    phrase.take(NOUNS);
    let list = Set::listing(phrase.numbers(LINKS)?);
    let goes_on = phrase.attempt(|phrase| {
        phrase.take(",");
        phrase.need(GOES_ON)
    });
    if goes_on.is_none() {
        return Some(list);
    }
    let repeat = Repeat::continuing(&list.named)?;
    let further = phrase.attempt(|phrase| {
        phrase.take(",|and|, and");
        phrase.numbers(LINKS)
    });
    let further = further.unwrap_or_default();
    if !further.iter().all(|&number| repeat.has(number)) {
        return None;
    }
    Some(Set { repeat, ..Set::listing([list.named, further].concat()) })
}

/// "every 4th, starting at 1", "go back in fives", "start at 3 and keep adding 5".
fn steps(phrase: &mut Phrase, context: &Context) -> Option<Set> {
    const BACK: &str = "back|backwards|down|downwards";
    let start = |phrase: &mut Phrase| {
        phrase.need(STARTS)?;
        match context.counting {
            Counting::UpTo(top) if phrase.take("the target|the end|the top|the goal") => Some(vec![top]),
            _ => phrase.numbers("and|or"),
        }
    };
    let early_starts = phrase.attempt(start);
    if early_starts.is_some() {
        phrase.take(",|and|then|, then|, and|and then");
    }
    phrase.take("go|going|count|counting|work|working|jump");
    let mut runs_down = phrase.take(BACK);
    if !runs_down {
        phrase.take("up");
    }
    let period = if phrase.take("every|each") {
        let period = if phrase.take("other") { 2 } else { phrase.ordinal().or_else(|| phrase.number())? };
        phrase.take(&format!("{NOUNS}|one"));
        period
    } else if phrase.take("in|by|in steps of|steps of") {
        phrase.plural().or_else(|| phrase.number())?
    } else {
        let subtracts = phrase.take("keep subtracting|keep taking away|subtract|take away");
        let says_how = runs_down || subtracts || phrase.take("keep adding|add");
        runs_down |= subtracts;
        if !says_how {
            return None;
        }
        let period = phrase.number()?;
        phrase.take("each time|every time|at a time");
        period
    };
    runs_down |= phrase
        .attempt(|phrase| {
            phrase.take(",");
            phrase.take("going|counting|working");
            phrase.need(BACK)
        })
        .is_some();
    let starts = early_starts.or_else(|| {
        phrase.attempt(|phrase| {
            phrase.take(",");
            let starts = start(phrase)?;
            phrase.take("on|onwards");
            Some(starts)
        })
    });
    match (starts, runs_down, context.counting) {
        (None, false, _) => Some(Set { awaits_start: true, ..Set::repeating(Repeat::through(period, &[0])?) }),
        (None, true, Counting::Down) => None,
        (None, true, Counting::UpTo(top)) => down_from(top, period, context),
        (Some(tops), true, _) => {
            tops.iter().try_fold(Set::listing(Vec::new()), |set, &top| set.with(down_from(top, period, context)?))
        }
        (Some(starts), false, _) => {
            let (first, last) = (*starts.iter().min()?, *starts.iter().max()?);
            let set = Set { first, ..Set::repeating(Repeat::through(period, &starts)?) };
            (last - first < period).then_some(set)
        }
    }
}

/// It says nothing of the numbers above `top`, so it is a list if the game has room for another.
fn down_from(top: u64, period: u64, context: &Context) -> Option<Set> {
    let repeat = Repeat::through(period, &[top])?;
    if top.saturating_add(period) > *context.numbers.end() {
        return Some(Set::repeating(repeat));
    }
    let count = top / period + 1;
    (count <= MOST_WRITTEN_OUT).then(|| Set::listing((0..count).map(|step| top - step * period).collect()))
}

/// Where a set starts, if that is said before it: "from 5 on,".
pub fn leading_start(phrase: &mut Phrase) -> Option<u64> {
    phrase.attempt(|phrase| {
        phrase.need("from")?;
        let first = phrase.number()?;
        phrase.need("on|onwards|up")?;
        phrase.take(",");
        Some(first)
    })
}

/// With all that follows and changes it: a start, exceptions, further members and examples.
pub fn amended(phrase: &mut Phrase, mut set: Set, context: &Context) -> Set {
    while let Some(changed) = phrase.attempt(|phrase| amendment(phrase, set.clone(), context)) {
        set = changed;
    }
    set
}

fn amendment(phrase: &mut Phrase, set: Set, context: &Context) -> Option<Set> {
    phrase.take(",");
    if phrase.take(STARTS) {
        let first = phrase.number()?;
        phrase.take("on|onwards|up");
        return set.starting_at(first);
    }
    if phrase.take("above|greater than|larger than|bigger than|>") {
        return set.starting_at(phrase.number()?.checked_add(1)?);
    }
    if phrase.take("except|except for|but not|apart from|other than|excluding") {
        return set.without(&exact_union(phrase, context)?);
    }
    if phrase.take("and also|also|as well as|and so do|and so does|including") {
        return set.with(exact_union(phrase, context)?);
    }
    let is_bracketed = phrase.take("(");
    let is_announced = phrase.take(":|like|such as|so|eg|e . g .|ie|i . e .|for example");
    if !is_bracketed && !is_announced {
        return None;
    }
    let examples = phrase.numbers(LINKS)?;
    phrase.take(",");
    phrase.take(GOES_ON);
    if is_bracketed {
        phrase.need(")")?;
    }
    examples.iter().all(|&number| set.has(number)).then_some(set)
}
