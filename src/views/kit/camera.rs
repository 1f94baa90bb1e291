//! Where a picture looks. Origins are integers, so cells are exact at 10^18 too.

use crate::game::Position;
use eframe::egui::{self, Rect, Response, Sense, Ui, Vec2, pos2, vec2};
use std::ops::RangeInclusive;

/// The parts of a cell in which an origin is kept.
const GRAIN: i128 = 1 << 20;
pub const SCROLL_BAR: f32 = 14.0;

/// One direction of a camera: which cell is at the edge, and how large cells are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ruler {
    edge: i128,
    /// Points a cell.
    pub scale: f64,
    /// Whether a cell that an edge would cut through is left out, as in a figure.
    pub has_whole_cells: bool,
}

impl Ruler {
    pub fn new(first: u64, scale: f64) -> Self {
        Self { edge: i128::from(first) * GRAIN, scale, has_whole_cells: false }
    }

    /// Shows just `cells`, in `length` points.
    pub fn fitting(cells: &RangeInclusive<u64>, length: f32) -> Self {
        Self::new(*cells.start(), f64::from(length.max(1.0)) / ((cells.end() - cells.start()) as f64 + 1.0))
    }

    fn grains(self, points: f32) -> i128 {
        (f64::from(points) / self.scale * GRAIN as f64) as i128
    }

    /// How far from the edge a cell begins. Far-off cells are put just far enough to be unseen.
    pub fn start_of(self, cell: u64) -> f32 {
        self.point(cell, 0.0)
    }

    pub fn middle_of(self, cell: u64) -> f32 {
        self.point(cell, 0.5)
    }

    pub fn point(self, cell: u64, fraction: f64) -> f32 {
        (((i128::from(cell) * GRAIN - self.edge) as f64 / GRAIN as f64 + fraction) * self.scale).clamp(-1e5, 1e5) as f32
    }

    /// The cell at a point, with its fraction. Only for axes short enough for an f64.
    pub fn place_at(self, point: f32) -> f64 {
        self.edge as f64 / GRAIN as f64 + f64::from(point) / self.scale
    }

    pub fn cell_at(self, point: f32) -> Option<u64> {
        (self.edge + self.grains(point)).div_euclid(GRAIN).try_into().ok()
    }

    /// The cells of `all` that show in `length` points.
    pub fn visible(self, length: f32, all: &RangeInclusive<u64>) -> RangeInclusive<u64> {
        let cell = |point: f32| {
            (self.edge + self.grains(point)).div_euclid(GRAIN).clamp((*all.start()).into(), (*all.end()).into()) as u64
        };
        let size = self.scale as f32;
        if self.has_whole_cells && length >= 2.0 * size && size > 2.0 {
            return cell(size - 1.0)..=cell(length - size + 1.0);
        }
        cell(0.0)..=cell(length - 0.01)
    }

    /// Whether all of `cells` show in `length` points, to within one point.
    pub fn shows(self, length: f32, cells: &RangeInclusive<u64>) -> bool {
        self.start_of(*cells.start()) >= -1.0 && self.point(*cells.end(), 1.0) <= length + 1.0
    }

    pub fn pan(&mut self, points: f32) {
        self.edge -= self.grains(points);
    }

    /// Changes the scale, and keeps what is at `anchor` in place.
    pub fn rescale(&mut self, scale: f64, anchor: f32) {
        let fixed = self.edge + self.grains(anchor);
        self.scale = scale;
        self.edge = fixed - self.grains(anchor);
    }

    /// Keeps the view on `all`. If that is smaller than the view, `align` places it: 0 first, 0.5 centred.
    pub fn confine(&mut self, length: f32, all: &RangeInclusive<u64>, align: f32) {
        let first = i128::from(*all.start()) * GRAIN;
        let last = (i128::from(*all.end()) + 1) * GRAIN - self.grains(length);
        self.edge = if last < first {
            first + ((last - first) as f64 * f64::from(align)) as i128
        } else {
            self.edge.clamp(first, last)
        };
    }

    /// Pans as little as shows `cell` with `margin` points around it.
    pub fn reveal(&mut self, cell: u64, length: f32, margin: f32) {
        let margin = margin.min((length - self.scale as f32) / 2.0).max(0.0);
        let at = i128::from(cell) * GRAIN;
        self.edge = self.edge.max(at + GRAIN - self.grains(length - margin)).min(at - self.grains(margin));
    }

    /// Round numbers at least `gap` points apart, among the visible cells.
    pub fn ticks(self, cells: &RangeInclusive<u64>, gap: f32) -> Vec<u64> {
        self.ticks_from(0, cells, gap)
    }

    /// The same where cell 0 is written as `offset`.
    pub fn ticks_from(self, offset: i128, cells: &RangeInclusive<u64>, gap: f32) -> Vec<u64> {
        let mut steps = (0..20).flat_map(|exponent| [1, 2, 5].map(|digit| 10u64.pow(exponent).saturating_mul(digit)));
        let step = steps.find(|&step| step as f64 * self.scale >= gap.into()).unwrap_or(u64::MAX);
        let to_first = (-offset - i128::from(*cells.start())).rem_euclid(step.into()) as u64;
        let ticks = std::iter::successors(cells.start().checked_add(to_first), |tick| tick.checked_add(step));
        ticks.take_while(|tick| tick <= cells.end()).collect()
    }
}

/// What the keyboard and the buttons ask of the picture in this frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Requests {
    /// Steps of the selection, to the right and down.
    pub nudge: [i64; 2],
    /// Steps of zoom; inwards is positive.
    pub zoom: i32,
    pub whole: bool,
    pub fold: bool,
}

#[derive(Clone, Default)]
pub struct Camera {
    pub across: Option<Ruler>,
    pub down: Option<Ruler>,
    /// For pictures that zoom both ways at once: the size of one cell or node.
    pub size: Option<f64>,
    pub requests: Requests,
    /// Whether the user has panned or zoomed.
    pub moved: bool,
    /// Whether a drag moves something in the picture, and so not the view.
    pub is_held: bool,
    /// Whether some of the picture was out of view when it was last drawn. A figure then says so.
    pub is_cut: bool,
    /// The row that is selected in a list.
    pub row: Option<u64>,
    /// What only the picture on show knows of.
    own: egui::util::IdTypeMap,
    followed: Option<Position>,
    area: Vec2,
    viewing: u64,
}

impl Camera {
    /// Starts afresh if the tab now shows another picture.
    pub fn watch(&mut self, viewing: u64) {
        if self.viewing != viewing {
            *self = Self { viewing, requests: self.requests, ..Self::default() };
        }
    }

    /// Goes back to the picture's own choice of view.
    pub fn reset(&mut self) {
        *self =
            Self { viewing: self.viewing, area: self.area, row: self.row, requests: self.requests, ..Self::default() };
    }

    /// The picture's own state, which starts afresh with its view.
    pub fn own<T: Clone + Default + Send + Sync + 'static>(&mut self) -> &mut T {
        self.own.get_temp_mut_or_default(egui::Id::NULL)
    }

    /// A view that the user has not touched is fitted again when its area changes.
    pub fn resize(&mut self, area: Vec2) {
        if std::mem::replace(&mut self.area, area) != area && !self.moved {
            self.reset();
        }
    }

    /// True once for each new position, which the picture should then bring into view.
    pub fn follows(&mut self, position: &Position) -> bool {
        self.followed.replace(position.clone()).as_ref() != Some(position)
    }

    /// The drag and the zoom of this frame. With `wheel_zooms`, the wheel zooms instead of scrolling.
    pub fn gesture(&mut self, ui: &Ui, response: &Response, wheel_zooms: bool) -> Gesture {
        let (mut wheel, mut zoom) = if response.contains_pointer() {
            ui.input(|input| (input.smooth_scroll_delta, input.zoom_delta()))
        } else {
            (Vec2::ZERO, 1.0)
        };
        if wheel_zooms {
            zoom *= (std::mem::take(&mut wheel.y) / 450.0).exp();
        }
        let anchor = if self.requests.zoom == 0 { response.hover_pos().map(|at| at - response.rect.min) } else { None };
        let gesture = Gesture {
            pan: if self.is_held { wheel } else { response.drag_delta() + wheel },
            zoom: f64::from(zoom) * 1.6f64.powi(self.requests.zoom),
            anchor,
        };
        self.moved |= gesture.pan != Vec2::ZERO || gesture.zoom != 1.0 || self.requests.whole;
        gesture
    }

    /// The size of a cell after this frame's gesture. It is `usual` until the user zooms, and `fit` for the whole.
    pub fn zoomed(&mut self, gesture: &Gesture, usual: f64, fit: f64, limits: RangeInclusive<f64>) -> f64 {
        let size = match self.size {
            _ if self.requests.whole => fit,
            Some(chosen) if self.moved => chosen * gesture.zoom,
            _ => usual * gesture.zoom,
        };
        *self.size.insert(size.clamp(*limits.start(), *limits.end()))
    }

    /// The rulers across and down a plane of cells from 0 to `last`, after this frame's gesture. A zoom keeps what is
    /// under the pointer in place, or else the focus; and a new focus is brought into view.
    pub fn over_plane(
        &mut self,
        gesture: &Gesture,
        extent: Vec2,
        scales: [f64; 2],
        last: [u64; 2],
        focus: Option<[u64; 2]>,
    ) -> [Ruler; 2] {
        let followed = focus.filter(|focus| self.follows(&Position::of(focus)));
        let rulers = [0, 1].map(|side| {
            let (scale, length) = (scales[side], extent[side]);
            let mut ruler = [self.across, self.down][side].unwrap_or(Ruler::new(0, scale));
            let selected = focus.map(|focus| ruler.middle_of(focus[side])).filter(|at| (0.0..length).contains(at));
            ruler.rescale(scale, gesture.anchor.map(|at| at[side]).or(selected).unwrap_or(length / 2.0));
            ruler.pan(gesture.pan[side]);
            if let Some(focus) = followed {
                ruler.reveal(focus[side], length, scale as f32);
            }
            ruler.confine(length, &(0..=last[side]), 0.0);
            ruler
        });
        [self.across, self.down] = rulers.map(Some);
        rulers
    }

    /// The ruler of a horizontal axis over `all`, after this frame's gestures. It starts on `first_view`.
    pub fn along_axis(
        &mut self,
        ui: &Ui,
        response: &Response,
        all: &RangeInclusive<u64>,
        first_view: &RangeInclusive<u64>,
        whole: &RangeInclusive<u64>,
    ) -> Ruler {
        let width = response.rect.width();
        let gesture = self.gesture(ui, response, true);
        let mut ruler = match self.across {
            _ if self.requests.whole => Ruler::fitting(whole, width),
            Some(chosen) if self.moved => chosen,
            _ => Ruler::fitting(first_view, width),
        };
        let widest = Ruler::fitting(all, width).scale;
        let scale = (ruler.scale * gesture.zoom).min(110.0).max(widest);
        ruler.rescale(scale, gesture.anchor.map_or(width / 2.0, |at| at.x));
        ruler.pan(gesture.pan.x);
        ruler.confine(width, all, 0.0);
        self.is_cut |= !ruler.shows(width, whole);
        *self.across.insert(ruler)
    }
}

pub struct Gesture {
    pub pan: Vec2,
    pub zoom: f64,
    /// The pointer, from the picture's corner.
    pub anchor: Option<Vec2>,
}

/// Takes clicks and drags on `rect`, but no keyboard focus: the commands move the selection.
pub fn surface(ui: &Ui, rect: Rect) -> Response {
    ui.interact(rect, ui.scope_id().with("surface"), Sense::CLICK | Sense::DRAG)
}

/// A scroll bar at the right of `area`, for rows 0..=last. Returns whether it was dragged.
pub fn scroll_bar_ui(ui: &Ui, area: Rect, ruler: &mut Ruler, last: u64) -> bool {
    let shown = f64::from(area.height()) / ruler.scale;
    let rows = last as f64 + 1.0;
    if shown >= rows - 1e-3 {
        return false;
    }
    let track =
        Rect::from_min_max(pos2(area.right() + 4.0, area.top()), pos2(area.right() + SCROLL_BAR - 2.0, area.bottom()));
    let thumb = (track.height() * (shown / rows) as f32).max(28.0);
    let response = ui.interact(track.expand2(vec2(3.0, 0.0)), ui.scope_id().with("scroll bar"), Sense::DRAG);
    if let Some(pointer) = response.interact_pointer_pos() {
        let share = f64::from((pointer.y - track.top() - thumb / 2.0) / (track.height() - thumb));
        ruler.edge = (share * (rows - shown) * GRAIN as f64) as i128;
        ruler.confine(area.height(), &(0..=last), 0.0);
    }
    let share = (ruler.edge as f64 / GRAIN as f64 / (rows - shown)).clamp(0.0, 1.0) as f32;
    let palette = super::theme::palette(ui);
    ui.painter().rect_filled(track, 4.0, palette.panel);
    let top = track.top() + share * (track.height() - thumb);
    ui.painter().rect_filled(track.with_min_y(top).with_max_y(top + thumb), 4.0, palette.faint);
    response.dragged()
}

/// Scrolls rows 0..=last of one height through the surface, and brings `wanted` into view.
pub fn scroll_rows(
    ui: &Ui,
    canvas: &mut crate::views::Canvas<'_>,
    surface: &Response,
    height: f32,
    last: u64,
    wanted: Option<u64>,
) -> Ruler {
    let camera = &mut *canvas.camera;
    let length = surface.rect.height();
    let mut ruler = camera.down.unwrap_or(Ruler::new(0, height.into()));
    ruler.rescale(height.into(), 0.0);
    ruler.pan(camera.gesture(ui, surface, false).pan.y);
    if let Some(row) = wanted {
        ruler.reveal(row, length, height);
    }
    ruler.confine(length, &(0..=last), 0.0);
    ruler.has_whole_cells = canvas.medium != crate::views::Medium::Window;
    camera.is_cut |= !ruler.shows(length, &(0..=last));
    if canvas.medium == crate::views::Medium::Window {
        camera.moved |= scroll_bar_ui(ui, surface.rect, &mut ruler, last);
    }
    *camera.down.insert(ruler)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_are_exact_at_any_size() {
        for cell in [30, (1 << 31) - 1, 1_000_000_000_000_000_001, u64::MAX] {
            let mut ruler = Ruler::new(0, 37.0);
            ruler.reveal(cell, 800.0, 0.0);
            ruler.rescale(41.5, 800.0);
            ruler.confine(800.0, &(0..=u64::MAX), 0.0);
            let visible = ruler.visible(800.0, &(0..=u64::MAX));
            assert_eq!((*visible.end(), visible.clone().count()), (cell, 20));
            assert!(visible.into_iter().all(|n| ruler.cell_at(ruler.middle_of(n)) == Some(n)));
            assert!((ruler.start_of(cell) - ruler.start_of(cell - 1) - 41.5).abs() < 0.001);
        }
    }
}
