//! The window of an alpha-beta search: the scores that can still matter to a call.

use crate::game::{Bound, Score};
use crate::text::prose::signed_if_negative;

/// Both ends are left out. `None` is infinite.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Window {
    pub alpha: Option<i64>,
    pub beta: Option<i64>,
}

impl Window {
    /// The other player's after a move for `gain`, when the mover has `best` already. An end that would overflow is
    /// left open, which only spares less work.
    pub fn after(self, gain: i64, best: Option<Score>) -> Self {
        let floor = self.raised(best).alpha;
        let turned = |end: Option<i64>| gain.checked_sub(end?);
        Self { alpha: turned(self.beta), beta: turned(floor) }
    }

    /// Once the mover has `best` already.
    pub fn raised(self, best: Option<Score>) -> Self {
        Self { alpha: self.alpha.max(best.map(|best| best.0)), ..self }
    }

    /// Alpha and beta, as they are written.
    pub fn ends(self) -> [String; 2] {
        [(self.alpha, "−∞"), (self.beta, "∞")].map(|(end, infinite)| end.map_or(infinite.into(), signed_if_negative))
    }

    /// As the other player has it.
    pub fn turned(self) -> Self {
        self.after(0, None)
    }

    /// Whether the other player has a better choice further up, so that no more moves need be tried.
    pub fn is_cut_by(self, best: Score) -> bool {
        self.beta.is_some_and(|beta| best.0 >= beta)
    }

    /// What a call with this window knows, when it returns `best`.
    pub fn bound_of(self, best: Score) -> Bound {
        if self.is_cut_by(best) {
            Bound::AtLeast
        } else if self.alpha.is_some_and(|alpha| best.0 <= alpha) {
            Bound::AtMost
        } else {
            Bound::Exact
        }
    }
}
