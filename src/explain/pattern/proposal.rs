//! A student's guess at the losses: "every 4th, starting at 0", "odd", "0 or 2 mod 5".

use crate::error::Result;
use crate::explain::typed::rule::{Context, Set, read_losses};
use crate::game::{Counting, ResidueRule, Spec};
use crate::text::prose::{list, list_some, ordinal};

/// How many numbers of a list are said back.
const MOST_SAID: usize = 24;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proposal {
    /// As it was typed.
    pub text: String,
    /// As it was understood, which is what is checked.
    pub meaning: String,
    pub rule: ResidueRule,
    /// The losses that it names one by one.
    pub listed: Vec<u64>,
    /// A plain list speaks of the positions up to here, and a rule of all.
    pub reach: Option<u64>,
    /// Counting up, the losses from this sum on are in sight, so a list may leave them out.
    pub given_from: Option<u64>,
}

impl Proposal {
    pub fn read(text: &str, spec: &Spec, counting: Counting) -> Result<Self> {
        let losses = read_losses(text, &Context { numbers: spec.smallest_size()..=spec.size(), counting })?;
        let listed: Vec<u64> = losses.named.iter().copied().filter(|&n| losses.has(n)).collect();
        let rule = rule_of(&losses);
        let reach = losses.repeat.is_empty().then(|| spec.size().max(listed.last().copied().unwrap_or_default()));
        let meaning = meaning(&losses, &rule, counting);
        Ok(Self { text: text.into(), meaning, rule, listed, reach, given_from: None }.given(counting, Some(0)))
    }

    /// With the outcomes up to this rank in sight.
    pub fn given(self, counting: Counting, revealed_to: Option<u64>) -> Self {
        let Counting::UpTo(top) = counting else { return self };
        Self { given_from: Some(top.saturating_sub(revealed_to.unwrap_or_default())), ..self }
    }
}

fn rule_of(losses: &Set) -> ResidueRule {
    let mut exceptions = [&losses.named[..], &losses.left_out].concat();
    exceptions.retain(|&n| losses.has(n) != losses.repeats_at(n));
    exceptions.sort_unstable();
    exceptions.dedup();
    let later = exceptions.split_off(exceptions.partition_point(|&n| n < losses.first));
    ResidueRule::new(losses.repeat.period.into(), &losses.repeat.residues)
        .starting_at(losses.first, &exceptions)
        .except(later)
}

fn meaning(losses: &Set, rule: &ResidueRule, counting: Counting) -> String {
    let singled_out = rule.early.iter().chain(&rule.exceptions);
    let (added, left_out): (Vec<u64>, Vec<u64>) = singled_out.partition(|&&n| rule.loses(n));
    if losses.repeat.is_empty() {
        let numbers = list_some(&added, MOST_SAID);
        return match (added.len(), counting) {
            (0, Counting::Down) => "nothing loses".into(),
            (0, _) => "there is no key number".into(),
            (_, Counting::UpTo(_)) => format!("land on {numbers}"),
            (1, Counting::Down) => format!("only {numbers} loses"),
            (_, Counting::Down) => format!("only {numbers} lose"),
        };
    }
    let mut numbers = repeating(losses);
    if !left_out.is_empty() {
        numbers += &format!(", except {}", list_some(&left_out, MOST_SAID));
    }
    if !added.is_empty() {
        numbers += &format!(", and also {}", list_some(&added, MOST_SAID));
    }
    match counting {
        Counting::Down => format!("the losses are {numbers}"),
        Counting::UpTo(_) => format!("land on {numbers}"),
    }
}

fn repeating(losses: &Set) -> String {
    let period = losses.repeat.period;
    let either = |residues: &[u64]| {
        let more = (residues.len() > MOST_SAID).then(|| "others".to_owned());
        list(residues.iter().take(MOST_SAID).map(u64::to_string).chain(more), "or")
    };
    // The others come with their least period, which may be shorter.
    let others = losses.repeat.others().filter(|others| others.period == period).map(|others| others.residues);
    let numbers = match (period, &losses.repeat.residues[..], others.as_deref()) {
        (1, ..) => "all numbers".into(),
        (2, [0], _) => "the even numbers".into(),
        (2, [1], _) => "the odd numbers".into(),
        (_, [0], _) => format!("the multiples of {period}"),
        (_, &[residue], _) if losses.first <= residue || losses.repeat.has(losses.first) => {
            return format!("every {} number, starting at {}", ordinal(period.into()), residue.max(losses.first));
        }
        (_, _, Some([0])) => format!("the numbers that are not multiples of {period}"),
        (_, many, Some(few)) if !few.is_empty() && 2 * few.len() < many.len() => {
            format!("the numbers that are not {} mod {period}", either(few))
        }
        (_, residues, _) => format!("the numbers that are {} mod {period}", either(residues)),
    };
    if losses.is_uncut() { numbers } else { format!("{numbers}, from {} on", losses.first) }
}
