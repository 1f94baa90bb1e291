//! A row of piles to click, and the two running scores of a game for points.

use super::Open;
use super::buttons::{MOST_BUTTONS, MoveButton, buttons_ui};
use crate::game::{Move, MoveName};
use crate::model::Scene;
use crate::text::prose::{capitalized, shortened, signed_if_negative};
use crate::views::kit::brush::Brush;
use crate::views::kit::piles::{self, Look};
use crate::views::kit::{readout, widgets};
use eframe::egui::{self, Align2, Rect, Sense, StrokeKind, Ui, vec2};

pub fn points_ui(ui: &mut Ui, scene: &Scene) {
    let play = &scene.play;
    let (area, response) = ui.allocate_exact_size(
        vec2(ui.available_width(), (ui.available_height() * 0.27).clamp(56.0, 110.0)),
        Sense::hover(),
    );
    let brush = Brush::new(ui, area);
    let points = play.current.points().map(signed_if_negative);
    let names = [0, 1].map(|side| play.name_in(&play.current, side));
    widgets::name(&response, egui::Role::Label, &format!("{} {}, {} {}", names[0], points[0], names[1], points[1]));
    let width = (area.width() / 2.0 - 12.0).min(240.0);
    for (side, colour) in brush.palette.players.into_iter().enumerate() {
        let centre = area.center() + vec2((side as f32 - 0.5) * (width + 20.0), 0.0);
        let card = Rect::from_center_size(centre, vec2(width, area.height() - 6.0));
        let outline = if play.current.result.is_none() && play.side_to_move() == side { 3.0 } else { 1.0 };
        brush.painter.rect(card, 10.0, brush.palette.panel, (outline, colour), StrokeKind::Inside);
        let (name, number) = card.shrink(5.0).split_top_bottom_at_fraction(0.36);
        brush.fitted(name, &shortened(names[side], 20), name.height() * 0.8, colour);
        brush.fitted(number, &points[side], number.height() * 0.9, colour);
    }
}

/// The side that took a pile, if a move of this game did.
fn taker(scene: &Scene, place: usize) -> Option<usize> {
    let record = &scene.play.current;
    let turn = record.moves.iter().position(|via| via.takes().is_some_and(|taken| taken.piles.contains(&place)))?;
    Some(record.side_at(turn))
}

/// A pile is taken with all those between it and its end.
pub fn row_ui(ui: &mut Ui, scene: &Scene, open: Open<'_>) -> Option<MoveName> {
    let row = piles::row(scene)?;
    let moves: Vec<Move> = open.0.into_iter().flat_map(|turn| turn.each_move()).collect();
    let stops_at = |via: &Move, place: usize| via.takes().is_some_and(|taken| taken.innermost() == place);
    let move_at = |place: usize| moves.iter().find(|via| stops_at(via, place));

    let room = ui.available_rect_before_wrap();
    let height = (room.height() * 0.36).clamp(40.0, 96.0);
    let area = Rect::from_min_size(room.min + vec2(0.0, (room.height() - height) * 0.22), vec2(room.width(), height));
    let brush = Brush::new(ui, room);
    let laid = piles::lay_out(&brush, area, row);
    let (mut hovered, mut chosen) = (None, None);
    for (via, &(place, rect)) in laid.iter().filter_map(|laid| Some((move_at(laid.0)?, laid))) {
        let response = ui.interact(rect, ui.scope_id().with(place), Sense::click());
        let told = capitalized(&scene.words().tell(via));
        widgets::name(&response, egui::Role::Button, &told);
        brush.heavy(rect.center_bottom() + vec2(0.0, 2.0), Align2::CENTER_TOP, "▲", 15.0, brush.palette.accent);
        if response.hovered() || response.has_focus() {
            let points = scene.wording().earnings(via).map(|earnings| format!(": {earnings}")).unwrap_or_default();
            readout::show(&response, told + &points);
            hovered = via.takes();
        }
        chosen = chosen.or(response.clicked().then_some(via.name));
    }
    for &(place, rect) in &laid {
        let is_out_of_reach = !moves.is_empty() && row.left.contains(&place) && move_at(place).is_none();
        if is_out_of_reach
            && let response = ui.interact(rect, ui.scope_id().with(place), Sense::hover())
            && response.hovered()
        {
            readout::show(&response, "No move stops at this pile: click one with a ▲".into());
        }
        let look = if hovered.is_some_and(|taken| taken.piles.contains(&place)) {
            Look::Lit
        } else if row.left.contains(&place) {
            Look::Left
        } else {
            taker(scene, place).map_or(Look::Gone, |side| Look::TakenBy(brush.palette.players[side]))
        };
        // What has been taken is smaller, so that what is left stands out in any colours.
        let rect = if row.left.contains(&place) { rect } else { rect.shrink2(rect.size() * vec2(0.06, 0.22)) };
        piles::paint(&brush, rect, &row.piles[place], look, piles::is_dark(scene.choices.sheet.stripes, place));
    }

    // Taking the last pile from one end or from the other is all the same.
    let is_offered = |via: &Move| {
        laid.iter().any(|&(place, _)| {
            stops_at(via, place)
                && (row.left.len() == 1 || move_at(place) == Some(via))
                && move_at(place).is_some_and(|own| own.gain == via.gain)
        })
    };
    let others: Vec<_> = moves.iter().take(400).filter(|via| !is_offered(via)).collect();
    if !others.is_empty() {
        let below = &mut ui.new_child(egui::UiBuilder::new().max_rect(room.with_min_y(area.bottom() + 22.0)));
        below.label(widgets::faint(below, "Go to:"));
        let buttons = others.iter().take(MOST_BUTTONS).map(|via| MoveButton::of(scene, via, None)).collect();
        chosen = buttons_ui(below, buttons, others.len() as u64, open).or(chosen);
    }
    chosen
}
