//! Wrong theories that solutions often hold. One is named only if it explains every answer; the text is never read.

use super::puzzles::Asks;
use super::{Report, Trial};
use crate::store::Datum;

/// What a theory answers.
type Answers = fn(&Trial) -> Datum;

const INVERTED: &str = "Your answers are the opposite of the true ones. A move wins when it leaves the other \
     player a loss: check which player each result belongs to.";
const LAST_LOSES: &str = "Your answers are those of the game in which taking the last stone loses. Here it wins.";
const REUSE: &str =
    "Your answers are those of the game in which a number may be picked again. Here each can be picked only once.";
const TOTAL_ZERO: &str =
    "You return False for a total of 0. The puzzle counts that as reached at once, and wants True.";
const POOL: &str = "The pool's sum is not checked. When all the numbers together fall short of the total, nobody wins; \
     your answers give the game to whoever picks last.";

const TIE: &str = "You count a tie as a loss. In this puzzle a tie goes to the first player.";
const LEAD: &str =
    "You return the first player's lead. The puzzle wants that player's total, which is (sum + lead) / 2.";

fn with_reuse(trial: &Trial) -> Datum {
    Datum::Bool(trial.input.numbers[1] % (trial.input.numbers[0] + 1) != 0)
}

fn inverted(trial: &Trial) -> Datum {
    Datum::Bool(!trial.can_win())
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
        match trial.input.numbers[..] {
            _ if trial.input.puzzle.number != 464 => Self::Main,
            [_, 0] => Self::TotalZero,
            [max, total] if total > max * (max + 1) / 2 => Self::ShortPool,
            _ => Self::Main,
        }
    }

    fn theories(self, puzzle: u32) -> &'static [(&'static str, Answers)] {
        match (puzzle, self) {
            (464, Self::Main) => &[(INVERTED, inverted), (REUSE, with_reuse)],
            (_, Self::TotalZero) => &[(TOTAL_ZERO, |_| Datum::Bool(false))],
            (_, Self::ShortPool) => {
                &[(POOL, |trial| Datum::Bool(trial.input.numbers[0] % 2 == 1)), (REUSE, with_reuse)]
            }
            (292, _) => &[(LAST_LOSES, |trial| Datum::Bool(trial.input.numbers[0] % 4 != 1))],
            (486, _) => &[(TIE, |trial| Asks::Wins.of(trial.truth))],
            (1140, _) => &[(LEAD, |trial| Asks::Lead.of(trial.truth))],
            _ => &[],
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
        within.all(|trial| trial.got.value() == Some(&answers(trial)))
    };
    if tried.len() < FEWEST_ANSWERS {
        return Vec::new();
    }
    if fits(None, inverted) {
        return vec![INVERTED];
    }
    let wrong = [Region::Main, Region::ShortPool, Region::TotalZero]
        .into_iter()
        .filter(|&region| !fits(Some(region), Trial::expected));
    let named = wrong.map(|region| {
        Some(region.theories(report.puzzle.number).iter().find(|&&(_, answers)| fits(Some(region), answers))?.0)
    });
    let mut mistakes: Vec<&str> = named.collect::<Option<_>>().unwrap_or_default();
    mistakes.dedup();
    mistakes
}
