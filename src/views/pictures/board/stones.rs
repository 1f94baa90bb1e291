//! Heaps of stones.

use super::Open;
use crate::game::MoveName;
use crate::model::Scene;
use crate::text::prose::{capitalized, counted, shortened};
use crate::views::kit::brush::Brush;
use crate::views::kit::{readout, widgets};
use eframe::egui::{self, Align2, Pos2, Rect, Response, Sense, Stroke, Ui, vec2};

const LEAST_PITCH: f32 = 26.0;
const MOST_STONES_DRAWN: u64 = 120;
/// With several heaps, each has one row.
pub const MOST_IN_A_ROW: u64 = 20;

/// What every heap's drawing has in common.
struct Layout {
    is_one_of_several: bool,
    /// How many places a heap has, at most.
    shown: u64,
    columns: u64,
    label_width: f32,
    pitch: f32,
}

impl Layout {
    fn new(area: Rect, is_slim: bool, start: &[u64]) -> Self {
        let is_one_of_several = start.len() > 1;
        let largest = start.iter().copied().max().unwrap_or_default();
        let most = if is_one_of_several {
            MOST_IN_A_ROW
        } else if is_slim {
            MOST_STONES_DRAWN / 3
        } else {
            MOST_STONES_DRAWN
        };
        let shown = largest.clamp(1, most);
        let columns = match shown {
            _ if is_one_of_several => shown,
            ..=10 => shown,
            11..=50 => 10,
            _ => 20,
        };
        let label_width = if !is_one_of_several {
            0.0
        } else if is_slim {
            84.0
        } else {
            130.0
        };
        // On a phone, a row that would not fit is broken into tens or fives.
        let fits = |columns: &u64| *columns as f32 * LEAST_PITCH <= area.width() - label_width - 16.0;
        let columns = [columns, columns.min(10)].into_iter().find(fits).unwrap_or(columns.min(5));
        let layout = Self { is_one_of_several, shown, columns, label_width, pitch: 0.0 };
        let across = (area.width() - layout.label_width - 16.0) / columns as f32;
        let down = (area.height() - layout.heading() - layout.gap() * start.len() as f32)
            / start.iter().map(|&stones| layout.rows(stones)).sum::<f32>();
        Self { pitch: across.min(down).clamp(LEAST_PITCH, 96.0), ..layout }
    }

    fn heading(&self) -> f32 {
        if self.is_one_of_several { 0.0 } else { 36.0 }
    }

    /// Those of a heap that began with so many stones.
    fn rows(&self, stones: u64) -> f32 {
        stones.clamp(1, self.shown).div_ceil(self.columns) as f32
    }

    fn height(&self, stones: u64) -> f32 {
        self.heading() + self.pitch * self.rows(stones) + self.gap()
    }

    /// Heaps of several rows must be told apart.
    fn gap(&self) -> f32 {
        if self.is_one_of_several && self.columns < self.shown { 12.0 } else { 0.0 }
    }

    fn left(&self, rect: Rect) -> f32 {
        rect.center().x + (self.label_width - self.pitch * self.columns as f32) / 2.0
    }

    fn centre(&self, rect: Rect, index: u64) -> Pos2 {
        let place = vec2((index % self.columns) as f32 + 0.5, (index / self.columns) as f32 + 0.5);
        egui::pos2(self.left(rect), rect.top() + self.heading()) + place * self.pitch
    }
}

pub fn stones_ui(ui: &mut Ui, scene: &Scene, heaps: &[u64], open: Open<'_>) -> Option<MoveName> {
    let area = ui.max_rect();
    let start = &scene.game.start.0;
    let layout = Layout::new(area, widgets::is_slim(ui), start);
    let mut chosen = None;
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.add_space(((area.height() - start.iter().map(|&stones| layout.height(stones)).sum::<f32>()) / 2.0).max(0.0));
        for (part, &stones) in heaps.iter().enumerate() {
            let (rect, response) =
                ui.allocate_exact_size(vec2(ui.available_width(), layout.height(start[part])), Sense::CLICK);
            if ui.is_rect_visible(rect) {
                let brush = Brush::new(ui, rect);
                name_heap(&brush, &layout, rect, part, stones);
                chosen = chosen.or(heap_ui(&brush, &response, scene, &layout, part, open));
            }
        }
    });
    chosen
}

fn name_heap(brush: &Brush, layout: &Layout, rect: Rect, part: usize, stones: u64) {
    if layout.is_one_of_several {
        let left = layout.left(rect);
        let label =
            Rect::from_x_y_ranges(left - layout.label_width..=left - 6.0, rect.top()..=rect.top() + layout.pitch);
        brush.fitted(label, &shortened(&format!("heap {}: {stones}", part + 1), 17), 18.0, brush.palette.ink);
    } else {
        let more = if stones > layout.shown { format!(" (the top {} are shown)", layout.shown) } else { String::new() };
        let text = counted(stones, "stone") + &more;
        brush.heavy(
            rect.center_top(),
            Align2::CENTER_TOP,
            &text,
            (rect.width() / brush.ems(&text)).min(22.0).floor(),
            brush.palette.ink,
        );
    }
}

/// A stone is picked up with all those to its right. Of a large heap, only the top is on the table.
fn heap_ui(
    brush: &Brush,
    response: &Response,
    scene: &Scene,
    layout: &Layout,
    part: usize,
    open: Open<'_>,
) -> Option<MoveName> {
    let palette = brush.palette;
    let drawn = scene.play.position().0[part].min(layout.shown);
    let is_under =
        |at: Pos2, index: u64| (layout.centre(response.rect, index) - at).abs().max_elem() <= layout.pitch / 2.0;
    let hovered = readout::pointer(response).and_then(|at| (0..drawn).find(|&index| is_under(at, index)));
    let lifted = hovered.map(|index| MoveName::in_part(part, drawn - index)).filter(|&via| open.allows(via));
    for index in 0..scene.game.start.0[part].min(layout.shown) {
        let (fill, outline) = match lifted {
            _ if index >= drawn => (palette.paper, Stroke::new(1.5, palette.rule)),
            Some(via) if index >= drawn - via.number => (palette.accent_wash, Stroke::new(3.0, palette.accent)),
            _ => (palette.faint, Stroke::new(1.5, palette.ink)),
        };
        brush.painter.circle(layout.centre(response.rect, index), layout.pitch * 0.4, fill, outline);
    }
    if let Some(via) = lifted {
        readout::show(response, capitalized(&scene.words().describe_move(via)));
    } else if let Some(index) = hovered
        && open.0.is_some()
    {
        readout::show(response, format!("The rules do not let you take {}", drawn - index));
    }
    if response.clicked() { lifted } else { None }
}
