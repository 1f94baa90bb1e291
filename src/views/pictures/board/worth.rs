//! What a move is worth, as a hint shows it on the board.

use crate::game::{Outcome, Score};
use crate::model::offers::Offer;
use crate::model::play::HINT_STEPS;
use crate::model::{Scene, Seen};
use crate::views::kit::brush::{Brush, letter};
use crate::views::kit::legend::{self, Key};
use eframe::egui::Rect;

/// An outcome is that of the position which the move leaves, so it looks as it does in every other picture.
#[derive(Clone, Copy)]
pub struct Worth {
    seen: Seen,
    /// To the mover.
    pub merit: i64,
}

pub fn is_shown(scene: &Scene) -> bool {
    !scene.conceals() && (scene.choices.colours_moves || scene.play.hints_given == HINT_STEPS)
}

pub fn legend(scene: &Scene) -> Vec<Key> {
    if !is_shown(scene) {
        return Vec::new();
    }
    if let Seen::Lead(lead) = scene.seen(scene.play.position()) {
        return vec![Key::Scale(lead.largest, "the lead that a move gives you from here")];
    }
    if scene.counts_up() {
        return legend::outcomes(scene);
    }
    let mut keys = vec![Key::Token(Seen::LOSS, "leaves a loss: play it"), Key::Token(Seen::WIN, "leaves them a win")];
    keys.extend(scene.shows_draws().then_some(Key::Token(Seen::Known(Outcome::Draw), "leaves a draw")));
    keys
}

impl Worth {
    /// None where it is not known.
    pub fn of(scene: &Scene, offer: &Offer) -> Option<Self> {
        let seen = scene.seen(&offer.via.to).plain();
        if let Some(left) = seen.points() {
            let merit = offer.via.gain.checked_sub(left)?;
            return Some(Self { seen: Seen::lead(merit, scene.largest_lead().max(merit.unsigned_abs())), merit });
        }
        Some(Self { seen, merit: -Score::of(seen.outcome()?).0 })
    }

    pub fn paint(self, brush: &Brush, rect: Rect) {
        let width = (brush.ems(&letter(self.seen)) * rect.height() * 0.56 + 6.0).max(rect.width());
        let rect = Rect::from_center_size(rect.center(), [width, rect.height()].into());
        brush.painter.rect_filled(rect.expand(1.5), 4.0, brush.palette.paper);
        brush.labelled_token(rect, self.seen, "");
    }
}
