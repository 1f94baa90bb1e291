//! A rule may change at a number that it mentions. Positions that stay below that number tell nothing of it.

use super::knobs::Knobs;
use super::sampling::Solved;
use crate::game::Spec;
use crate::store::Datum;

/// Any sample passes numbers that are smaller than this.
const LARGE: u64 = 200;
/// Positions must be so many times as large, for a pattern beyond the number to show.
const TIMES: u64 = 4;

/// The largest that the rules may read and that is not varied: in a setting, or written in a function.
pub fn largest_fixed(given: &Spec, turned: &Knobs) -> Option<u64> {
    let is_turned =
        |key: &String| turned.keys().contains(key) || turned.heaps.as_ref().is_some_and(|heaps| heaps.key == *key);
    let fixed = given.params().filter(|(param, _)| !is_turned(&param.key) && !turned.idle.contains(&param.key));
    let settings = fixed.flat_map(|(param, setting)| {
        let own = given.integer(&param.key).map(|own| own as i64);
        own.into_iter().chain(setting.members().iter().filter_map(Datum::int).collect::<Vec<_>>())
    });
    let lines =
        given.kind.rule.as_deref().unwrap_or_default().lines().take_while(|line| !line.starts_with("def guess"));
    let code = lines.filter(|line| line.starts_with([' ', '\t'])).filter_map(|line| line.split('#').next());
    let words = code.flat_map(|line| line.split(|letter: char| !letter.is_alphanumeric() && letter != '_'));
    let written = words.filter_map(|word| word.replace('_', "").parse().ok());
    settings.map(i64::unsigned_abs).chain(written).max().filter(|&largest| largest >= LARGE)
}

fn largest_in(position: &Datum) -> u64 {
    match position {
        Datum::Group(_, items) => items.iter().map(largest_in).max().unwrap_or_default(),
        Datum::Made(made) => made.fields.iter().map(|(_, value)| largest_in(value)).max().unwrap_or_default(),
        _ => position.int().map_or(0, i64::unsigned_abs),
    }
}

/// That number, if no solved position goes far past it.
pub fn unreached(given: &Spec, turned: &Knobs, solved: &[Solved]) -> Option<u64> {
    let is_passed = |number: u64| solved.iter().any(|own| largest_in(&own.position) >= number.saturating_mul(TIMES));
    largest_fixed(given, turned).filter(|&largest| !is_passed(largest))
}
