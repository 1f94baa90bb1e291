//! A pairing strategy as a picture: each move and its answer fill one bar of the same length.

use crate::game::Pairing;
use crate::model::Scene;
use crate::text::prose::grouped;
use crate::views::kit::brush::Brush;
use crate::views::kit::theme;
use eframe::egui::{Align2, Rect, RichText, Sense, Stroke, Ui, vec2};

const ROWS: u64 = 4;
/// A round this short is drawn unit by unit.
const MOST_UNITS: u64 = 24;

pub fn pairing_ui(ui: &mut Ui, scene: &Scene, pairing: &Pairing) {
    let verb = scene.words().verb();
    let round = grouped(pairing.round);
    ui.label(RichText::new(format!("Whatever they {verb}, {verb} what makes {round}.")).font(theme::bold(24.0)));
    let count = pairing.amounts.len();
    let rows = count.min(ROWS);
    let height = (ui.clip_rect().height() * 0.55 / rows as f32).clamp(26.0, 70.0);
    for row in 0..rows {
        // The last row is the largest amount, however many are left out before it.
        let theirs = pairing.amounts.nth(if row + 1 == rows { count - 1 } else { row });
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width().min(900.0), height - 6.0), Sense::hover());
        exchange(&Brush::new(ui, rect), rect, verb, theirs, pairing.round);
    }
    let others = if rows < count { "The other moves pair off in the same way. " } else { "" };
    ui.label(
        RichText::new(format!("{others}Each round then comes to {round}. {}", consequence(scene, pairing)))
            .size(theme::TITLE),
    );
}

fn consequence(scene: &Scene, pairing: &Pairing) -> String {
    let ranks = (0..3u64).filter_map(|rounds| pairing.last_loss.checked_add(rounds.checked_mul(pairing.round)?));
    let numbers: Vec<String> = ranks.filter_map(|rank| scene.counting().number_of(rank)).map(grouped).collect();
    if scene.axis_is_games() {
        format!("The total is a multiple of {}, so the second player reaches it.", grouped(pairing.round))
    } else if numbers.len() < 3 {
        String::new()
    } else if scene.counts_up() {
        format!("So land on {}, and so on back.", numbers.join(", "))
    } else {
        format!("So leave them {}, and so on: they never get out of that row.", numbers.join(", "))
    }
}

fn exchange(brush: &Brush, rect: Rect, verb: &str, theirs: u64, round: u64) {
    let palette = brush.palette;
    let margin = (rect.width() * 0.2).min(170.0);
    let bar = rect.shrink2(vec2(margin, 0.0));
    let at = |units: u64| bar.left() + bar.width() * (units as f64 / round as f64) as f32;
    let (left, right) = bar.split_left_right_at_x(at(theirs).clamp(bar.left() + 4.0, bar.right() - 4.0));
    brush.painter.rect_filled(left, 4.0, palette.players[1]);
    brush.painter.rect_filled(right, 4.0, palette.players[0]);
    for unit in (1..round).take_while(|_| round <= MOST_UNITS) {
        brush.painter.vline(at(unit), bar.y_range(), Stroke::new(4.0, palette.paper));
    }
    let texts = [format!("they {verb} {}", grouped(theirs)), format!("you {verb} {}", grouped(round - theirs))];
    let longest = brush.ems(&texts[0]).max(brush.ems(&texts[1]));
    let size = ((margin - 10.0) / longest).clamp(9.0, 20.0);
    brush.heavy(bar.left_center() - vec2(10.0, 0.0), Align2::RIGHT_CENTER, &texts[0], size, palette.players[1]);
    brush.heavy(bar.right_center() + vec2(10.0, 0.0), Align2::LEFT_CENTER, &texts[1], size, palette.players[0]);
}
