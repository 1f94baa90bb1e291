use super::brush::{Brush, letter};
use super::theme::SMALL;
use crate::game::Outcome;
use crate::model::{Picture, Scene, Seen, View};
use crate::views::Medium;
use eframe::egui::{Align2, FontId, Rect, Sense, Stroke, Ui, vec2};

#[derive(Clone, Copy)]
pub enum Key {
    Token(Seen, &'static str),
    /// A token with no letter on it.
    Blank(Seen, &'static str),
    /// A band of an icicle chart.
    Band(Seen, &'static str),
    /// The tint behind some nodes.
    Wash(&'static str),
    /// An arrow to a position with this outcome.
    Move(Seen, &'static str),
    Sign(&'static str, &'static str),
}

/// The outcomes that the game can have.
pub fn outcomes(scene: &Scene) -> Vec<Key> {
    let lost = if scene.counts_up() { "loses: land here to win" } else { "loses: the place to leave" };
    let mut keys = vec![Key::Token(Seen::WIN, "the player to move wins"), Key::Token(Seen::LOSS, lost)];
    let can_draw = scene.choices.picture.view() == View::Pattern || scene.verdict() == Seen::Known(Outcome::Draw);
    keys.extend(
        ((scene.axis_is_games() && can_draw) || scene.shows_draws())
            .then_some(Key::Token(Seen::Known(Outcome::Draw), "nobody wins")),
    );
    keys.extend(scene.secrets.conceal().then_some(Key::Token(Seen::Hidden, "hidden")));
    keys
}

pub fn with_moves(scene: &Scene) -> Vec<Key> {
    let mut keys = outcomes(scene);
    let has_arrows = !scene.axis_is_games() || scene.choices.picture == Picture::Review;
    if has_arrows && !scene.secrets.conceal() {
        keys.extend([Key::Move(Seen::LOSS, "winning move"), Key::Move(Seen::WIN, "other move")]);
    }
    keys
}

pub fn none(_: &Scene) -> Vec<Key> {
    Vec::new()
}

pub fn legend_ui(ui: &mut Ui, keys: &[Key], medium: Medium) {
    if keys.is_empty() {
        return;
    }
    ui.spacing_mut().interact_size.y = 20.0;
    ui.horizontal_wrapped(|ui| {
        for &key in keys
            .iter()
            .filter(|key| medium != Medium::Worksheet || matches!(key, Key::Token(Seen::Known(_), _) | Key::Blank(..)))
        {
            let (Key::Token(_, text)
            | Key::Blank(_, text)
            | Key::Band(_, text)
            | Key::Wash(text)
            | Key::Move(_, text)
            | Key::Sign(_, text)) = key;
            let galley =
                ui.painter().layout_no_wrap(text.into(), FontId::proportional(SMALL), ui.visuals().text_color());
            let (rect, _) = ui.allocate_exact_size(vec2(galley.size().x + 38.0, 20.0), Sense::hover());
            let brush = Brush::new(ui, rect.expand(2.0));
            let swatch = Rect::from_min_size(rect.min, vec2(20.0, 20.0));
            match key {
                Key::Token(seen, _) => brush.labelled_token(swatch, seen, letter(seen)),
                Key::Blank(seen, _) => brush.labelled_token(swatch, seen, " "),
                Key::Band(seen, _) => drop(brush.painter.rect_filled(swatch, 0.0, brush.band_colour(seen))),
                Key::Wash(_) => drop(brush.painter.rect_filled(swatch, 6.0, brush.palette.accent_wash)),
                Key::Move(leaves, _) => {
                    let stroke = brush.move_stroke(Seen::Unknown, leaves);
                    brush.bowed_arrow(
                        swatch.right_center(),
                        swatch.left_center(),
                        vec2(0.0, 0.0),
                        Stroke { width: stroke.width.min(3.0), ..stroke },
                    );
                }
                Key::Sign(sign, _) => {
                    brush.heavy(swatch.center(), Align2::CENTER_CENTER, sign, 17.0, brush.palette.accent)
                }
            }
            brush.painter.galley(rect.left_center() + vec2(26.0, -galley.size().y / 2.0), galley, brush.palette.ink);
        }
    });
}
