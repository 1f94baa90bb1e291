//! The pattern of a game on a line, from its evidence.

use super::evidence::{Basis, Evidence, Windows, theorem_steps};
use super::{Pattern, Status, in_sums, wording};
use crate::game::{Counting, Game, Outcome, ResidueRule, losses_between};
use crate::solve::Losses;

impl Evidence {
    pub fn pattern(&self, game: &Game, counting: Counting) -> Pattern {
        match counting {
            Counting::Down => self.by_rank(game),
            Counting::UpTo(top) => in_sums::pattern(self, game, top),
        }
    }

    /// Here each rank stands for the game that starts there, so a convention about the opening counts.
    fn by_rank(&self, game: &Game) -> Pattern {
        let smallest = game.spec.smallest_size();
        let first_regular = smallest + u64::from(game.convention_at(smallest).is_some());
        let regular = |rule: &ResidueRule| ResidueRule { start: rule.start.max(first_regular), ..rule.clone() };
        let is_lost_game = |&n: &u64| game.convention_at(n).is_none_or(|score| score.outcome() == Outcome::Loss);
        let last = if matches!(self.losses, Losses::Table(_)) { self.checked_to } else { u64::MAX };
        let losses = losses_between(&self.losses, smallest, last).filter(is_lost_game);
        let mut pattern = Pattern::none(game, Counting::Down, self.checked_to, losses);
        match &self.basis {
            Basis::Windows(rule, windows) => {
                let rule = regular(rule);
                let windows = Windows { start: rule.start, ..*windows };
                pattern.detail.windows = Some(windows);
                let headline = wording::rule(&rule, first_regular, "");
                pattern.with_rule(Status::Proved, &rule).worded(
                    headline,
                    wording::windows(windows),
                    theorem_steps(game),
                )
            }
            Basis::Theorem(rule) => {
                let headline = wording::rule(&regular(rule), first_regular, ", …");
                let reason = wording::theorem(self.checked_to);
                pattern.with_rule(Status::Theorem, &regular(rule)).worded(headline, reason, theorem_steps(game))
            }
            Basis::Seen(rule) => {
                let reason = wording::seen_only(self.checked_to);
                pattern.with_rule(Status::Seen, rule).worded(wording::rule(rule, rule.start, ""), reason, Vec::new())
            }
            Basis::Nothing(trap) => {
                pattern.detail.trap = trap.clone();
                let reason = wording::none_found(game, trap.as_ref(), &pattern.losses);
                pattern.worded(wording::no_rule(self.checked_to), reason, Vec::new())
            }
        }
    }
}
