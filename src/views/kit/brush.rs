//! The marks that pictures share: a position's token, text that fits, arrows.

use super::theme::{self, Palette};
use crate::game::{Bound, Outcome};
use crate::model::{Lead, Seen};
use eframe::egui::epaint::CubicBezierShape;
use eframe::egui::{self, Align2, Color32, FontId, Pos2, Rect, Shape, Stroke, StrokeKind, Vec2, vec2};
use rustc_hash::FxHashMap;
use std::cell::RefCell;

/// Smaller text than this is left out rather than drawn.
const SMALLEST_TEXT: f32 = 10.0;

pub struct Brush {
    pub painter: egui::Painter,
    pub palette: &'static Palette,
    pub letters: Option<Letters>,
}

/// On the token of a win and of a loss.
pub type Letters = [&'static str; 2];

/// For a part of the screen in which every brush writes these letters.
pub fn lettered(letters: Letters) -> egui::UiStackInfo {
    egui::UiStackInfo::default().with_tag_value("letters", letters)
}

/// The size at which letters are measured.
const MEASURED_AT: f32 = 40.0;

/// How wide a text is in bold, as a multiple of the font's size. All digits count as 0, so that the numbers in a
/// column get one size.
pub fn ems(context: &egui::Context, text: &str) -> f32 {
    thread_local! {
    /// A large tree asks for thousands of widths in a frame.
    static WIDTHS: RefCell<FxHashMap<char, f32>> = RefCell::default();
    }
    let measure =
        |letter| context.fonts_mut(|fonts| fonts.glyph_width(&theme::bold(MEASURED_AT), letter)) / MEASURED_AT;
    let letters = text.chars().map(|letter| if letter.is_ascii_digit() { '0' } else { letter });
    WIDTHS
        .with_borrow_mut(|widths| letters.map(|letter| *widths.entry(letter).or_insert_with(|| measure(letter))).sum())
}

/// The same for one letter of code.
pub fn code_em(context: &egui::Context) -> f32 {
    context.fonts_mut(|fonts| fonts.glyph_width(&FontId::monospace(MEASURED_AT), '0')) / MEASURED_AT
}

/// An outcome's letter, or a lead's number.
pub fn letter(seen: Seen) -> String {
    match seen {
        Seen::Known(outcome) => outcome.letter().into(),
        Seen::Lead(lead) => lead.text(),
        Seen::Grundy(value) => value.to_string(),
        Seen::Hidden => "?".into(),
        Seen::Unknown => String::new(),
    }
}

/// What a token of one line says.
pub fn token_text(seen: Seen, label: &str) -> String {
    match seen {
        _ if label.is_empty() => letter(seen),
        Seen::Lead(_) | Seen::Grundy(_) => format!("{label}: {}", letter(seen)),
        _ => label.into(),
    }
}

fn rounding(rect: Rect, seen: Seen) -> f32 {
    match seen.outcome() {
        Some(Outcome::Win) => (rect.size().min_elem() / 2.0).min(24.0),
        Some(Outcome::Loss) => 2.0,
        _ => rect.size().min_elem().min(36.0) / 4.0,
    }
}

impl Brush {
    pub fn new(ui: &egui::Ui, clip: Rect) -> Self {
        let letters = ui.stack().iter().find_map(|level| level.tags().get_downcast::<Letters>("letters")).copied();
        Self { painter: ui.painter_at(clip), palette: theme::palette(ui), letters }
    }

    pub fn faded(&self, opacity: f32) -> Self {
        let mut painter = self.painter.clone();
        painter.multiply_opacity(opacity);
        Self { painter, ..*self }
    }

    /// As [`letter`], in the words of this screen.
    pub fn letter(&self, seen: Seen) -> String {
        match (seen, self.letters) {
            (Seen::WIN, Some([win, _])) => win.into(),
            (Seen::LOSS, Some([_, loss])) => loss.into(),
            _ => letter(seen),
        }
    }

    pub fn ems(&self, text: &str) -> f32 {
        ems(self.painter.ctx(), text)
    }

    /// That of its longest line.
    pub fn ems_of_lines(&self, text: &str) -> f32 {
        text.lines().map(|line| self.ems(line)).fold(0.0, f32::max)
    }

    /// The fill of an outcome, and the colour of text on it.
    pub fn colours(&self, seen: Seen) -> (Color32, Color32) {
        let palette = self.palette;
        match seen {
            Seen::Known(Outcome::Win) => (palette.win_wash, palette.win),
            Seen::Known(Outcome::Loss) => (palette.loss, palette.on_loss),
            Seen::Known(Outcome::Draw) => (palette.draw, palette.ink),
            Seen::Lead(lead @ Lead { bound: Bound::Exact, largest, .. }) => {
                let fill = self.on_the_scale(lead.as_written().0 as f32 / largest.max(1) as f32);
                (fill, theme::ink_on(fill))
            }
            // A bound has no place on the scale.
            Seen::Lead(_) => (palette.paper, palette.ink),
            Seen::Grundy(_) => self.colours(seen.plain()),
            Seen::Hidden => (palette.panel, palette.ink),
            Seen::Unknown => (palette.paper, palette.faint),
        }
    }

    /// The colour of a lead: from the loss's at -1, through the draw's, to the win's at 1. The least lead is off the
    /// draw's.
    pub fn on_the_scale(&self, share: f32) -> Color32 {
        let palette = self.palette;
        let (weakest, strongest) =
            if share > 0.0 { (palette.win_wash, palette.win) } else { (palette.loss_wash, palette.loss) };
        if share == 0.0 {
            return palette.draw;
        }
        palette.draw.lerp_to_gamma(weakest, 0.6).lerp_to_gamma(strongest, 0.12 + 0.88 * share.abs().min(1.0).powf(0.8))
    }

    /// The fill of a shape that has no outline to help it.
    pub fn band_colour(&self, seen: Seen) -> Color32 {
        match seen.plain() {
            Seen::WIN => self.palette.win_wash.lerp_to_gamma(self.palette.win, 0.35),
            Seen::Hidden | Seen::Unknown => self.palette.rule,
            Seen::Lead(lead) if lead.bound != Bound::Exact => self.palette.raised,
            _ => self.colours(seen).0,
        }
    }

    /// A win is round and a loss is a solid square. Returns the colour for text on it.
    pub fn token(&self, rect: Rect, seen: Seen) -> Color32 {
        self.rounded_token(rect, seen, f32::MAX)
    }

    /// The same, with room in its corners for a board.
    pub fn card(&self, rect: Rect, seen: Seen) -> Color32 {
        self.rounded_token(rect, seen, (rect.size().min_elem() * 0.2).min(14.0))
    }

    fn rounded_token(&self, rect: Rect, seen: Seen, roundest: f32) -> Color32 {
        let seen = seen.plain();
        let (fill, ink) = self.colours(seen);
        let size = rect.size().min_elem();
        if size < 12.0 {
            self.painter.rect_filled(
                rect.shrink(if seen == Seen::LOSS { 0.0 } else { size * 0.1 }),
                0.0,
                if seen == Seen::Unknown { self.palette.panel } else { fill },
            );
            return ink;
        }
        let outline = match seen {
            Seen::WIN => Stroke::new(1.5, self.palette.win),
            Seen::LOSS => Stroke::new(1.0, self.palette.loss_text),
            Seen::Lead(lead) => {
                if lead.bound == Bound::Exact {
                    Stroke::NONE
                } else {
                    Stroke::new(1.5, self.palette.faint)
                }
            }
            _ => Stroke::new(1.0, self.palette.edge),
        };
        self.painter.rect(rect, rounding(rect, seen).min(roundest), fill, outline, StrokeKind::Inside);
        ink
    }

    /// A token with its label if that fits, and otherwise its letter. A lead or a Grundy value is always written.
    pub fn labelled_token(&self, rect: Rect, seen: Seen, label: &str) {
        let ink = self.token(rect, seen);
        let inner = rect.shrink2(vec2(rect.width().min(40.0) * 0.08, 0.0));
        let text = if label.is_empty() { self.letter(seen) } else { token_text(seen, label) };
        let size = rect.height() * 0.56;
        let is_too_long = matches!(seen, Seen::Lead(_) | Seen::Grundy(_))
            && !label.is_empty()
            && self.ems(&text) * size * 0.7 > inner.width();
        if is_too_long && rect.height() >= 28.0 {
            return self.above_and_below(inner, label, &letter(seen), ink);
        }
        if is_too_long || !self.fitted(inner, &text, size, ink) {
            self.fitted(inner, &self.letter(seen), size, ink);
        }
    }

    pub fn above_and_below(&self, rect: Rect, label: &str, value: &str, ink: Color32) {
        let (above, below) = rect.shrink2(vec2(0.0, rect.height() * 0.05)).split_top_bottom_at_fraction(0.43);
        let size = (above.height() * 0.85).min(above.width() / self.ems(label));
        if size < SMALLEST_TEXT {
            self.fitted(rect, value, rect.height() * 0.5, ink);
            return;
        }
        self.text(above.center(), Align2::CENTER_CENTER, label, size, ink);
        self.fitted(below, value, below.height() * 0.9, ink);
    }

    /// Bold text in the middle of `rect`, as large as fits up to `size`. False if it is too small to read.
    pub fn fitted(&self, rect: Rect, text: &str, size: f32, colour: Color32) -> bool {
        if size < SMALLEST_TEXT {
            return false;
        }
        let size = size.min(rect.width() / self.ems(text).max(0.9)).min(44.0).floor();
        let fits = size >= SMALLEST_TEXT && !text.is_empty();
        if fits {
            self.painter.text(rect.center(), Align2::CENTER_CENTER, text, theme::bold(size), colour);
        }
        fits
    }

    pub fn text(&self, at: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) {
        self.painter.text(at, anchor, text, FontId::proportional(size.floor()), colour);
    }

    pub fn heavy(&self, at: Pos2, anchor: Align2, text: &str, size: f32, colour: Color32) {
        self.painter.text(at, anchor, text, theme::bold(size.floor()), colour);
    }

    /// Text on a patch of paper, so that it can stand on a line.
    pub fn tag(&self, at: Pos2, text: &str, size: f32, colour: Color32) {
        let galley = self.painter.layout_no_wrap(text.into(), theme::bold(size.floor()), colour);
        let rect = Rect::from_center_size(at, galley.size());
        self.painter.rect_filled(rect.expand2(vec2(2.0, -1.0)), 4.0, self.palette.paper);
        self.painter.galley(rect.min, galley, colour);
    }

    pub fn fill(&self, rect: Rect, colour: Color32) {
        self.painter.rect_filled(rect, 0.0, colour);
    }

    pub fn outline(&self, rect: Rect, width: f32, colour: Color32) {
        self.painter.rect_stroke(
            rect,
            (rect.size().min_elem() / 6.0).min(8.0),
            Stroke::new(width, colour),
            StrokeKind::Outside,
        );
    }

    /// Marks a token that another depends on.
    pub fn ring(&self, rect: Rect, seen: Seen) {
        self.painter.rect_stroke(rect, rounding(rect, seen), Stroke::new(3.0, self.palette.ink), StrokeKind::Middle);
    }

    /// Marks a wrong answer.
    pub fn cross(&self, rect: Rect) {
        let arms = Rect::from_center_size(rect.center(), Vec2::splat((rect.size().min_elem() * 0.7).clamp(4.0, 16.0)));
        let width = (arms.width() / 5.0).clamp(1.4, 3.0);
        for stroke in [Stroke::new(width * 2.0, self.palette.paper), Stroke::new(width, self.palette.error)] {
            self.painter.line_segment([arms.left_top(), arms.right_bottom()], stroke);
            self.painter.line_segment([arms.left_bottom(), arms.right_top()], stroke);
        }
    }

    /// Moves that were not tried: faint lines that lead nowhere, at these angles.
    pub fn stubs(&self, from: Pos2, angles: impl Iterator<Item = f32>, length: f32) {
        for angle in angles {
            let ends = [from, from + Vec2::angled(angle) * length];
            self.painter.extend(Shape::dashed_line(&ends, Stroke::new(1.3, self.palette.edge), 2.5, 2.5));
        }
    }

    /// Marks a right answer.
    pub fn tick(&self, rect: Rect) {
        self.painter.circle(rect.center(), rect.height() / 2.0, self.palette.right, (2.0, self.palette.paper));
        self.heavy(rect.center(), Align2::CENTER_CENTER, "✓", rect.height() * 0.7, self.palette.paper);
    }

    /// Tells [`selection`] of one that is marked in another way.
    pub fn note_selection(&self, rect: Rect) {
        let context = self.painter.ctx();
        let pass = context.cumulative_pass_nr();
        context.data_mut(|data| data.insert_temp(egui::Id::unique("selection"), (pass, rect)));
    }

    pub fn select(&self, rect: Rect) {
        self.note_selection(rect);
        self.outline(rect.expand(1.0), 3.0, self.palette.accent);
    }

    /// A move that leaves a loss is drawn heavy and orange, any other thin. From a hidden position
    /// all are thin, or the arrow would tell the answer.
    pub fn move_stroke(&self, from: Seen, leaves: Seen) -> Stroke {
        self.arrow_stroke(from.is_reached_by(0, leaves))
    }

    pub fn arrow_stroke(&self, is_pointed_out: bool) -> Stroke {
        if is_pointed_out { Stroke::new(3.5, self.palette.loss_text) } else { Stroke::new(1.8, self.palette.faint) }
    }

    /// A curved arrow along four Bézier points. Returns its middle.
    pub fn arrow(&self, points: [Pos2; 4], stroke: Stroke) -> Pos2 {
        let (shapes, middle) = arrow_shapes(points, stroke);
        self.painter.extend(shapes);
        middle
    }

    /// An arrow between two points that bows out by `bow`.
    pub fn bowed_arrow(&self, from: Pos2, to: Pos2, bow: Vec2, stroke: Stroke) -> Pos2 {
        self.arrow([from, from.lerp(to, 0.15) + bow, from.lerp(to, 0.85) + bow, to], stroke)
    }
}

/// Its shaft and its head, and its middle.
pub fn arrow_shapes(mut points: [Pos2; 4], stroke: Stroke) -> ([Shape; 2], Pos2) {
    let tip = points[3];
    let along = (tip - points[2]).normalized() * (6.0 + 2.0 * stroke.width) * stroke.width.min(1.0);
    points[3] -= along * 0.8;
    let curve = CubicBezierShape::from_points_stroke(points, false, Color32::TRANSPARENT, stroke);
    let (middle, wing) = (curve.sample(0.5), along.rot90() * 0.45);
    let head = Shape::convex_polygon(vec![tip, tip - along - wing, tip - along + wing], stroke.color, Stroke::NONE);
    ([curve.into(), head], middle)
}

/// Where the selection was last marked in this frame.
pub fn selection(context: &egui::Context) -> Option<Rect> {
    let (pass, rect) = last_selection(context)?;
    (pass == context.cumulative_pass_nr()).then_some(rect)
}

/// The same in any frame, with that frame's number.
pub fn last_selection(context: &egui::Context) -> Option<(u64, Rect)> {
    context.data(|data| data.get_temp(egui::Id::unique("selection")))
}

/// Places labels so that none overlaps an earlier one.
#[derive(Default)]
pub struct Labels(Vec<Rect>);

impl Labels {
    /// No later label may cover these.
    pub fn keep_clear(&mut self, rects: impl Iterator<Item = Rect>) {
        self.0.extend(rects);
    }

    pub fn tag(&mut self, brush: &Brush, at: Pos2, text: &str, size: f32, colour: Color32) {
        self.tag_at_any(brush, &[at], text, size, colour);
    }

    pub fn tag_at_any(&mut self, brush: &Brush, places: &[Pos2], text: &str, size: f32, colour: Color32) {
        if !text.is_empty() {
            self.try_tag(brush, places, text, size, colour);
        }
    }

    /// At the first of the places that is free. Returns whether one was.
    pub fn try_tag(&mut self, brush: &Brush, places: &[Pos2], text: &str, size: f32, colour: Color32) -> bool {
        let is_free = |room: &Rect| {
            brush.painter.clip_rect().contains_rect(*room) && !self.0.iter().any(|taken| taken.intersects(*room))
        };
        let extent = vec2(brush.ems_of_lines(text) * size.floor() + 1.0, size * text.lines().count() as f32);
        let Some(room) = places.iter().map(|&at| Rect::from_center_size(at, extent)).find(is_free) else {
            return false;
        };
        brush.tag(room.center(), text, size, colour);
        self.0.push(room);
        true
    }
}
