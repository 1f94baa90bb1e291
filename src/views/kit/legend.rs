use super::brush::{Brush, ems, letter};
use super::theme::{SMALL, TITLE};
use crate::model::{Picture, Scene, Seen, View};
use crate::text::prose::signed;
use eframe::egui::{self, Align2, FontId, Rect, Sense, Stroke, Ui, vec2};

#[derive(Clone, Copy)]
pub enum Key {
    Token(Seen, &'static str),
    /// A token with no letter on it.
    Blank(Seen, &'static str),
    /// A band of an icicle chart.
    Band(Seen, &'static str),
    /// The colour of a rare Grundy value.
    Rare(&'static str),
    /// The mark of a wrong answer.
    Cross(&'static str),
    /// The ring round a token that another depends on.
    Ring(&'static str),
    /// The tint behind some nodes.
    Wash(&'static str),
    /// The moves that a search did not try.
    Stubs(&'static str),
    /// An arrow to a position with this outcome.
    Move(Seen, &'static str),
    Sign(&'static str, &'static str),
    /// The colours of the leads, up to the largest.
    Scale(u64, &'static str),
}

fn keys(scene: &Scene, meanings: Vec<(Seen, &'static str)>) -> Vec<Key> {
    let key = |(seen, text)| {
        if let Seen::Lead(lead) = seen { Key::Scale(lead.largest, text) } else { Key::Token(seen, text) }
    };
    let mut keys: Vec<Key> = meanings.into_iter().map(key).collect();
    if scene.conceals() {
        keys.push(Key::Token(Seen::Hidden, "hidden"));
    }
    if scene.works_back() {
        keys.push(Key::Blank(Seen::Unknown, "not known yet"));
    }
    let picture = scene.choices.picture;
    let has_cells = picture.view() == View::Table || matches!(picture, Picture::Plot | Picture::Fold | Picture::Grid);
    let has_wrong_mark = scene.conceals()
        && scene
            .secrets
            .marks
            .keys()
            .any(|position| scene.wrong_mark(position).is_some() && scene.seen(position) == Seen::Hidden);
    if has_cells && (has_wrong_mark || scene.sheet().is_some_and(|sheet| sheet.misses().next().is_some())) {
        keys.push(Key::Cross("your guess is wrong"));
    }
    keys
}

/// The outcomes that the game can have.
pub fn outcomes(scene: &Scene) -> Vec<Key> {
    keys(scene, scene.wording().key(scene))
}

/// For tokens that carry what the solver found.
pub fn values(scene: &Scene) -> Vec<Key> {
    keys(scene, scene.wording().key_to_findings(scene))
}

pub fn with_moves(scene: &Scene) -> Vec<Key> {
    [outcomes(scene), moves(scene)].concat()
}

/// The arrows. While answers are hidden they all look alike.
pub fn moves(scene: &Scene) -> Vec<Key> {
    let has_arrows = !scene.axis_is_games() || scene.choices.picture == Picture::Review;
    if !has_arrows || scene.conceals() {
        return Vec::new();
    }
    vec![pointed_out(scene), Key::Move(Seen::WIN, "other move")]
}

/// The heavy arrow.
pub fn pointed_out(scene: &Scene) -> Key {
    Key::Move(Seen::LOSS, scene.terms().good_move)
}

fn scale(brush: &Brush, rect: Rect, largest: u64) {
    let largest = largest.clamp(1, i64::MAX as u64) as i64;
    let mut left = rect.left();
    for (points, is_named) in
        [(-largest, true), (-largest / 2, false), (0, true), (largest / 2, false), (largest, true)]
    {
        let seen = Seen::lead(points, largest as u64);
        let text = if is_named { letter(seen) } else { String::new() };
        let swatch =
            Rect::from_min_size(egui::pos2(left, rect.top()), vec2(brush.ems(&text) * 13.0 + 14.0, rect.height()));
        let (fill, ink) = brush.colours(seen);
        brush.painter.rect_filled(swatch, 0.0, fill);
        brush.fitted(swatch, &text, 13.0, ink);
        left = swatch.right();
    }
}

impl Key {
    fn text(self) -> &'static str {
        let (Self::Token(_, text)
        | Self::Blank(_, text)
        | Self::Band(_, text)
        | Self::Rare(text)
        | Self::Cross(text)
        | Self::Ring(text)
        | Self::Wash(text)
        | Self::Stubs(text)
        | Self::Move(_, text)
        | Self::Sign(_, text)
        | Self::Scale(_, text)) = self;
        text
    }

    /// What its sign takes besides a square.
    fn extra_width(self, ui: &Ui) -> f32 {
        if let Self::Scale(largest, _) = self { 2.0 * ems(ui, &signed(largest.max(1))) * 13.0 + 60.0 } else { 0.0 }
    }
}

/// For the back of a room, it is as large as fits in one line.
pub fn legend_ui(ui: &mut Ui, keys: &[Key], is_presented: bool) {
    if keys.is_empty() {
        return;
    }
    let in_ems: f32 = keys.iter().map(|key| ems(ui, key.text()) * 0.96 + 2.7).sum();
    let fixed: f32 = keys.iter().map(|key| key.extra_width(ui) + ui.spacing().item_spacing.x).sum();
    let size =
        if is_presented { ((ui.available_width() - fixed) / in_ems).clamp(SMALL, TITLE + 2.0).floor() } else { SMALL };
    let side = (size * 1.43).round();
    ui.spacing_mut().interact_size.y = side;
    ui.horizontal_wrapped(|ui| {
        for &key in keys {
            let galley =
                ui.painter().layout_no_wrap(key.text().into(), FontId::proportional(size), ui.visuals().text_color());
            let wider = key.extra_width(ui);
            let (rect, _) = ui.allocate_exact_size(vec2(galley.size().x + size * 2.7 + wider, side), Sense::hover());
            let brush = Brush::new(ui, rect.expand(2.0));
            let swatch = Rect::from_min_size(rect.min, vec2(side, side));
            match key {
                Key::Token(seen, _) => brush.labelled_token(swatch, seen, ""),
                Key::Blank(seen, _) => brush.labelled_token(swatch, seen, " "),
                Key::Band(seen, _) => drop(brush.painter.rect_filled(swatch, 0.0, brush.band_colour(seen))),
                Key::Scale(largest, _) => scale(&brush, swatch, largest),
                Key::Stubs(_) => brush.stubs(swatch.left_top(), [0.35, 0.8, 1.25].into_iter(), side),
                Key::Cross(_) => brush.cross(swatch),
                Key::Ring(_) => brush.ring(swatch.shrink(2.0), Seen::WIN),
                Key::Rare(_) => drop(brush.painter.rect_filled(swatch, 0.0, brush.palette.series[0])),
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
                    brush.heavy(swatch.center(), Align2::CENTER_CENTER, sign, size * 1.2, brush.palette.accent)
                }
            }
            brush.painter.galley(
                rect.left_center() + vec2(side + 6.0 + wider, -galley.size().y / 2.0),
                galley,
                brush.palette.ink,
            );
        }
    });
}
