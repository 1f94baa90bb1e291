//! Wrong theories that solutions often hold. One is named only if it explains every answer; the text is never read.

use super::{Report, Trial};

/// What a theory answers, from the arguments and the true answer.
type Answers = fn(&[u64], bool) -> bool;

const INVERTED: &str = "Your answers are the opposite of the true ones. A move wins when it leaves the other \
     player a loss: check which player each result belongs to.";
const LAST_LOSES: &str = "Your answers are those of the game in which taking the last stone loses. Here it wins.";
const REUSE: &str =
    "Your answers are those of the game in which a number may be picked again. Here each can be picked only once.";
const TOTAL_ZERO: &str =
    "You return False for a total of 0. The puzzle counts that as reached at once, and wants True.";
const POOL: &str = "The pool's sum is not checked. When all the numbers together fall short of the total, nobody wins; \
     your answers give the game to whoever picks last.";

fn with_reuse(arguments: &[u64], _: bool) -> bool {
    !arguments[1].is_multiple_of(arguments[0] + 1)
}

/// The inputs that solutions treat apart. Each kind may be right, or wrong in a way of its own.
#[derive(Clone, Copy, PartialEq)]
enum Region {
    Main,
    TotalZero,
    ShortPool,
}

impl Region {
    fn of(trial: &Trial) -> Self {
        match trial.input.arguments[..] {
            [_, 0] => Self::TotalZero,
            [max, total] if total > max * (max + 1) / 2 => Self::ShortPool,
            _ => Self::Main,
        }
    }

    fn theories(self, kind: &str) -> &'static [(&'static str, Answers)] {
        match (kind, self) {
            ("can-i-win", Self::Main) => &[(INVERTED, |_, truth| !truth), (REUSE, with_reuse)],
            (_, Self::TotalZero) => &[(TOTAL_ZERO, |_, _| false)],
            (_, Self::ShortPool) => &[(POOL, |arguments, _| arguments[0] % 2 == 1), (REUSE, with_reuse)],
            ("nim", _) => &[(INVERTED, |_, truth| !truth), (LAST_LOSES, |arguments, _| arguments[0] % 4 != 1)],
            _ => &[(INVERTED, |_, truth| !truth)],
        }
    }
}

/// Fewer answers than this could fit a theory by chance.
const FEWEST_ANSWERS: usize = 20;

/// Empty if nothing is wrong, or if anything is left unexplained.
pub fn likely_mistakes(report: &Report) -> Vec<&'static str> {
    let tried: Vec<&Trial> = report.trials.iter().filter(|trial| !trial.gave_out()).collect();
    let fits = |region: Option<Region>, answers: Answers| {
        let mut within = tried.iter().filter(|trial| region.is_none_or(|region| Region::of(trial) == region));
        within.all(|trial| trial.got.can_win() == Some(answers(&trial.input.arguments, trial.can_win())))
    };
    if tried.len() < FEWEST_ANSWERS {
        return Vec::new();
    }
    if fits(None, |_, truth| !truth) {
        return vec![INVERTED];
    }
    let wrong = [Region::Main, Region::ShortPool, Region::TotalZero]
        .into_iter()
        .filter(|&region| !fits(Some(region), |_, truth| truth));
    let named = wrong.map(|region| {
        Some(region.theories(report.puzzle.kind).iter().find(|&&(_, answers)| fits(Some(region), answers))?.0)
    });
    let mut mistakes: Vec<&str> = named.collect::<Option<_>>().unwrap_or_default();
    mistakes.dedup();
    mistakes
}
