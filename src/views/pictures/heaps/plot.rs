//! Each heap at the height of its Grundy value; and where they are too many, how often each value comes up.

use super::{point_at, seen, selected};
use crate::explain::density::Density;
use crate::game::Position;
use crate::model::{Choice, Scene, Seen};
use crate::text::prose::{counted, grouped};
use crate::views::kit::brush::{Brush, ems};
use crate::views::kit::camera::{self, Ruler};
use crate::views::kit::legend::{self, Key};
use crate::views::kit::{readout, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Align2, Color32, Rect, Ui, Vec2, pos2, vec2};
use std::ops::RangeInclusive;

pub(in crate::views) const DRAWING: Drawing = Drawing { draw: plot_ui, controls: controls_ui, caption, legend };

/// More heaps than this are drawn as a density.
const MOST_MARKS: u64 = 1_500;
const SHADES: f32 = 6.0;

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    widgets::zoom_ui(ui, canvas);
    crate::views::pictures::go_to_ui(ui, canvas);
}

fn is_dense(scene: &Scene) -> bool {
    let [first, last] = scene.choices.heaps_shown.unwrap_or(scene.usual_heaps());
    last - first > MOST_MARKS
}

fn rare_heaps(scene: &Scene) -> Option<&[u64]> {
    scene.heap_values().filter(|values| values.cycle.is_none())?.rare.as_deref()
}

fn caption(scene: &Scene) -> String {
    let layout = if is_dense(scene) {
        "Many heaps share a spot. The stronger its colour, the more of them have that Grundy value."
    } else {
        "Each heap stands at the height of its Grundy value."
    };
    let rare = rare_heaps(scene).and_then(|rare| {
        Some(format!(
            " {} so far have rare values; the last is {}.",
            counted(rare.len() as u64, "heap"),
            grouped(*rare.last()?)
        ))
    });
    layout.to_owned() + &rare.filter(|_| is_dense(scene)).unwrap_or_default()
}

fn legend(scene: &Scene) -> Vec<Key> {
    if !is_dense(scene) || scene.secrets.conceal() {
        return legend::grundy_values(scene);
    }
    let rare = rare_heaps(scene).map(|_| Key::Rare("a rare value"));
    [Key::Band(Seen::LOSS, "value 0: a loss"), Key::Band(Seen::WIN, "a common value")].into_iter().chain(rare).collect()
}

struct Frame {
    area: Rect,
    ruler: Ruler,
    largest: u64,
}

impl Frame {
    fn row_height(&self) -> f32 {
        self.area.height() / (self.largest + 1) as f32
    }

    fn height_of(&self, value: u64) -> f32 {
        self.area.bottom() - (value as f32 + 0.5) * self.row_height()
    }

    fn across(&self, heaps: &RangeInclusive<u64>) -> egui::Rangef {
        (self.area.left() + self.ruler.start_of(*heaps.start())
            ..=self.area.left() + self.ruler.point(*heaps.end(), 1.0))
            .into()
    }

    fn axes(&self, brush: &Brush, visible: &RangeInclusive<u64>) {
        let palette = brush.palette;
        for value in Ruler::new(0, self.row_height().into()).ticks(&(0..=self.largest), 26.0) {
            brush.painter.hline(self.area.x_range(), self.height_of(value), (1.0, palette.raised));
            brush.text(
                pos2(self.area.left() - 8.0, self.height_of(value)),
                Align2::RIGHT_CENTER,
                &value.to_string(),
                14.0,
                palette.ink,
            );
        }
        let width = ems(&grouped(*visible.end())) * 14.0;
        for heap in self.ruler.ticks(visible, width + 18.0) {
            let x = self.area.left() + self.ruler.middle_of(heap);
            if x + width / 2.0 < brush.painter.clip_rect().right()
                && (heap == 0 || x - width / 2.0 > brush.painter.clip_rect().left())
            {
                brush.text(pos2(x, self.area.bottom() + 4.0), Align2::CENTER_TOP, &grouped(heap), 14.0, palette.ink);
            }
        }
        brush.heavy(
            pos2(self.area.center().x, brush.painter.clip_rect().bottom()),
            Align2::CENTER_BOTTOM,
            "stones in one heap",
            15.0,
            palette.ink,
        );
        brush.heavy(brush.painter.clip_rect().left_top(), Align2::LEFT_TOP, "Grundy value", 15.0, palette.ink);
    }
}

fn plot_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let full = ui.max_rect();
    let surface = camera::surface(ui, Rect::from_min_max(full.min + vec2(48.0, 24.0), full.max - vec2(8.0, 42.0)));
    let (all, [_, usual_end]) = (0..=scene.last_heap(), scene.usual_heaps());
    let everything_found = scene
        .heap_values()
        .map_or(0, |values| values.cycle.map_or(values.computed - 1, |cycle| 2 * (cycle.start + cycle.period)));
    let mut ruler =
        canvas.camera.along_axis(ui, &surface, &all, &(0..=usual_end), &(0..=usual_end.max(everything_found)));
    let width = surface.rect.width();
    if canvas.camera.follows(&scene.choices.selected)
        && !ruler.visible(width, &all).contains(&selected(scene))
        && scene.choices.selected != scene.game.start
    {
        ruler.reveal(selected(scene), width, width / 3.0);
        (canvas.camera.across, canvas.camera.moved) = (Some(ruler), true);
    }
    let visible = ruler.visible(width, &all);
    let shown = canvas.camera.moved.then(|| [*visible.start(), *visible.end()]);
    if shown != scene.choices.heaps_shown {
        canvas.choose(Choice::HeapsShown(shown));
    }

    let is_dense = visible.end() - visible.start() > MOST_MARKS;
    let density = scene.computed.density.get().filter(|_| is_dense && !scene.secrets.conceal());
    let value = |heap: u64| if let Seen::Grundy(value) = seen(scene, heap) { Some(value) } else { None };
    let largest =
        if is_dense { density.map(|density| density.largest) } else { visible.clone().filter_map(value).max() };
    let frame = Frame { area: surface.rect, ruler, largest: largest.unwrap_or_default().max(3) };
    frame.axes(&Brush::new(ui, full), &visible);
    let brush = Brush::new(ui, frame.area.expand2(vec2(3.0, 6.0)));
    match density {
        Some(density) => spots(&brush, &frame, density),
        None if is_dense => brush.text(
            frame.area.center(),
            Align2::CENTER_CENTER,
            if scene.secrets.conceal() { "The values are hidden." } else { "Working…" },
            20.0,
            brush.palette.ink,
        ),
        None => marks(&brush, scene, &frame, &visible),
    }
    if let Some(cycle) = scene.heap_period().filter(|cycle| cycle.start > 0 && visible.contains(&cycle.start)) {
        let x = frame.area.left() + ruler.start_of(cycle.start);
        let (anchor, aside) =
            if x > frame.area.right() - 220.0 { (Align2::RIGHT_BOTTOM, -4.0) } else { (Align2::LEFT_BOTTOM, 4.0) };
        brush.painter.vline(x, frame.area.y_range(), (1.5, brush.palette.accent));
        Brush::new(ui, full).text(
            pos2(x.max(full.left() + 110.0) + aside, frame.area.top() - 5.0),
            anchor,
            &format!("repeats from {}", grouped(cycle.start)),
            14.0,
            brush.palette.accent,
        );
    }
    if let Some(heap) = readout::pointer(&surface)
        .and_then(|pointer| ruler.cell_at(pointer.x - frame.area.left()))
        .filter(|heap| all.contains(heap))
    {
        point_at(canvas, &surface, heap);
    }
    crate::views::pictures::nudge_along_axis(canvas, 0, *all.end());
}

fn marks(brush: &Brush, scene: &Scene, frame: &Frame, visible: &RangeInclusive<u64>) {
    let size = (frame.ruler.scale as f32 * 0.92).min(frame.row_height() * 1.3).clamp(3.5, 44.0);
    // Small marks may touch their neighbours' columns: few of those are at the same height.
    let size = if size < 9.0 { (size * 1.4).min(frame.row_height()).max(3.5) } else { size };
    let chosen = scene.game.parts_of(&scene.choices.selected);
    for heap in visible.clone() {
        let seen = seen(scene, heap);
        let y = if let Seen::Grundy(value) = seen { frame.height_of(value) } else { frame.area.center().y };
        let rect = Rect::from_center_size(pos2(frame.area.left() + frame.ruler.middle_of(heap), y), Vec2::splat(size));
        match seen.plain() {
            Seen::Unknown => continue,
            plain if size >= 16.0 => {
                brush.fitted(rect.shrink(1.5), &grouped(heap), size * 0.55, brush.token(rect, plain));
            }
            Seen::WIN => drop(brush.painter.circle_filled(rect.center(), size / 2.0, brush.palette.win)),
            plain => drop(brush.painter.rect_filled(rect, 0.0, brush.band_colour(plain))),
        }
        if chosen.contains(&Position::number(heap)) {
            brush.select(rect);
        }
    }
}

/// Neighbours of one shade are drawn as one. Even a single heap among millions stays visible.
fn spots(brush: &Brush, frame: &Frame, density: &Density) {
    let palette = brush.palette;
    let band = |row: usize| {
        let (first, height) = (row as u64 * density.values_a_row, frame.row_height() * density.values_a_row as f32);
        let middle = frame.height_of(first) + (frame.row_height() - height) / 2.0;
        let half = if height > 8.0 { height * 0.36 } else { height.max(1.2) / 2.0 };
        egui::Rangef::new(middle - half, middle + half)
    };
    let strongest =
        density.columns.iter().flat_map(|column| &column.shares).fold(0.0, |most: f32, &share| most.max(share));
    for row in 0..=(density.largest / density.values_a_row) as usize {
        let shade =
            |shares: &[f32]| shares.get(row).map_or(0.0, |share| ((share / strongest).sqrt() * SHADES).ceil() / SHADES);
        for run in density
            .columns
            .chunk_by(|a, b| shade(&a.shares) == shade(&b.shares))
            .filter(|run| shade(&run[0].shares) > 0.0)
        {
            let across = frame.across(&(*run[0].heaps.start()..=*run[run.len() - 1].heaps.end()));
            brush.painter.rect_filled(
                Rect::from_x_y_ranges(across, band(row)),
                0.0,
                palette.win_wash.lerp_to_gamma(palette.win, 0.05 + 0.95 * shade(&run[0].shares)),
            );
        }
    }
    let dot = |heaps: &RangeInclusive<u64>, row: usize, colour: Color32| {
        let rect = Rect::from_x_y_ranges(frame.across(heaps), band(row));
        brush.painter.rect_filled(
            Rect::from_center_size(rect.center(), rect.size().max(Vec2::splat(3.0))),
            0.0,
            colour,
        );
    };
    for column in &density.columns {
        column.rare.iter().for_each(|&row| dot(&column.heaps, row, palette.series[0]));
        if column.has_loss {
            dot(&column.heaps, 0, palette.loss);
        }
    }
}
