//! Moves as buttons: those that a gesture fits, and those that have no place on the board.

use super::worth::Worth;
use crate::model::Scene;
use crate::model::offers::{Offer, Offers};
use crate::text::prose::{capitalized, grouped, shortened};
use crate::views::kit::brush::{Brush, ems};
use crate::views::kit::{boards, widgets};
use eframe::egui::{self, Rect, Sense, StrokeKind, Ui, Vec2, vec2};

const MOST_BUTTONS: usize = 200;
const TEXT: f32 = 15.0;

#[derive(Default)]
pub struct Pointed<'a> {
    pub at: Option<&'a Offer>,
    pub is_clicked: bool,
}

pub fn told(scene: &Scene, offer: &Offer) -> String {
    let points = scene.wording().earnings(&offer.via).map(|earnings| format!(": {earnings}")).unwrap_or_default();
    capitalized(&offer.told) + &points
}

pub fn buttons_ui<'a>(
    ui: &mut Ui,
    scene: &Scene,
    offers: &Offers,
    listed: &[&'a Offer],
    has_colours: bool,
) -> Pointed<'a> {
    let mut pointed = Pointed::default();
    let height = widgets::finger(ui);
    for &offer in listed.iter().take(MOST_BUTTONS) {
        // Where the board cannot show a move, or two have the same words, the button shows what it leaves.
        let is_twin = listed.iter().take(MOST_BUTTONS).filter(|other| other.told == offer.told).count() > 1;
        let small = boards::small_size(&offer.leaves).filter(|_| offer.difference.handles.is_empty());
        let mut text = shortened(&told(scene, offer), 70);
        if is_twin && small.is_none() && !offer.via.splits() {
            text += &format!(" → {}", scene.words().label(&offer.via.to));
        }
        let picture = small.map_or(Vec2::ZERO, |size| size * 1.3 + Vec2::splat(8.0));
        let worth = has_colours.then(|| Worth::of(scene, offer)).flatten();
        let lead = picture.x + if worth.is_some() { 32.0 } else { 0.0 };
        let width = (lead + ems(ui, &text) * TEXT + 22.0).clamp(height, ui.max_rect().width().max(height));
        let (rect, response) = ui.allocate_exact_size(vec2(width, height.max(picture.y)), Sense::click());
        widgets::name(&response, egui::Role::Button, &text);
        if response.gained_focus() {
            response.scroll_to_me(None);
        }
        let is_lit = response.hovered() || response.has_focus();
        if is_lit || response.clicked() {
            pointed = Pointed { at: Some(offer), is_clicked: response.clicked() };
        }
        if !ui.is_rect_visible(rect) {
            continue;
        }
        let brush = Brush::new(ui, rect);
        let outline = if is_lit { (2.0, brush.palette.accent) } else { (1.0, brush.palette.rule) };
        brush.painter.rect(rect, 8.0, brush.palette.raised, outline, StrokeKind::Inside);
        if small.is_some() {
            boards::paint_small(&brush, rect.with_max_x(rect.left() + picture.x).shrink(4.0), &offer.leaves, [0, 0]);
        }
        if let Some(worth) = worth {
            worth.paint(&brush, Rect::from_center_size(rect.left_center() + vec2(lead - 11.0, 0.0), Vec2::splat(26.0)));
        }
        brush.fitted(rect.with_min_x(rect.left() + lead).shrink(6.0), &text, TEXT, brush.palette.ink);
    }
    if listed.len() > MOST_BUTTONS {
        ui.label(format!("and at least {} more: type one", grouped((listed.len() - MOST_BUTTONS) as u64)));
    } else if !offers.is_all {
        ui.label("and more: type one");
    }
    pointed
}
