//! Wins and losses along the axis, with arcs for the selected position's moves.

use crate::game::{MoveName, Outcome};
use crate::model::play::Record;
use crate::model::{Action, Scene, Seen};
use crate::text::prose::grouped;
use crate::views::kit::brush::{Brush, Labels, ems};
use crate::views::kit::camera::{self, Ruler};
use crate::views::kit::{legend, readout, strip, theme, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, FontId, Rect, Stroke, Ui, pos2, vec2};
use egui_plot::{AxisHints, GridMark, Plot, PlotBounds};
use std::ops::RangeInclusive;

pub(super) const DRAWING: Drawing = Drawing {
    draw: |ui, canvas| plot_ui(ui, canvas, None),
    controls: controls_ui,
    caption,
    legend: legend::with_moves,
};

const Y_AXIS: f32 = 72.0;
/// Below this many points a position, tokens give way to bars.
const TOKENS_FROM: f64 = 7.0;
/// How many positions the first view of a long game shows.
const NEAR: u64 = 24;
/// On a phone it shows fewer, so that each has at least this many points.
const LEAST_PITCH: f32 = 21.0;
const MOST_ARCS: usize = 24;

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    widgets::grundy_ui(ui, canvas);
    super::go_to_ui(ui, canvas);
    widgets::zoom_ui(ui, canvas);
}

fn caption(scene: &Scene) -> String {
    let more = match scene.computed.sweep.error.as_ref() {
        Some(limit) => limit.to_string(),
        None if scene.axis_is_games() => {
            "Each total is a separate game, and one of 0 counts as won by convention.".into()
        }
        None => format!("Close up, arcs show the moves from {}.", scene.words().describe(&scene.choices.selected)),
    };
    format!("{} {more}", super::losses_sentence(scene)).trim().into()
}

/// What the height of a mark means.
#[derive(Clone, Copy)]
enum Heights {
    Outcome { has_draws: bool, has_open: bool },
    Grundy { largest: u64 },
    Share,
}

impl Heights {
    /// From 0 at the bottom to 1 at the top.
    fn of(self, seen: Seen, grundy: Option<u64>) -> f32 {
        match (self, seen, grundy) {
            (Self::Grundy { largest }, _, Some(value)) => 0.1 + 0.62 * (value as f64 / largest as f64) as f32,
            (Self::Grundy { .. }, ..) => 0.88,
            (Self::Outcome { has_draws: true, .. }, Seen::WIN, _) => 0.8,
            (Self::Outcome { has_draws: true, .. }, Seen::Known(Outcome::Draw), _) => 0.6,
            (_, Seen::WIN, _) => 0.6,
            (_, Seen::LOSS, _) => 0.16,
            _ => 0.38,
        }
    }

    fn ticks(self) -> Vec<(f32, String)> {
        match self {
            Self::Outcome { has_draws, has_open } => {
                let lanes = [
                    (true, Seen::WIN, "WIN"),
                    (true, Seen::LOSS, "LOSS"),
                    (has_draws, Seen::Known(Outcome::Draw), "DRAW"),
                    (has_open, Seen::Hidden, "?"),
                ];
                lanes
                    .into_iter()
                    .filter(|lane| lane.0)
                    .map(|(_, seen, name)| (self.of(seen, None), name.into()))
                    .collect()
            }
            Self::Grundy { largest } => {
                let ticks = Ruler::fitting(&(0..=largest), 10.0).ticks(&(0..=largest), 1.0);
                let short =
                    |value: u64| if value < 100_000 { value.to_string() } else { format!("{:.0e}", value as f64) };
                ticks.into_iter().map(|value| (self.of(Seen::WIN, Some(value)), short(value))).collect()
            }
            Self::Share => [0.25, 0.5, 0.75].map(|share| (share, format!("{}%", share * 100.0))).into(),
        }
    }

    fn caption(self) -> &'static str {
        match self {
            Self::Outcome { has_draws: true, .. } => "for the first player",
            Self::Outcome { .. } => "for the player to move",
            Self::Grundy { .. } => "Grundy value",
            Self::Share => "share of losses",
        }
    }
}

/// A short game whole, and of a long one the stretch that the selection's moves lead into.
fn first_view(scene: &Scene, whole: &RangeInclusive<u64>, width: f32) -> RangeInclusive<u64> {
    let near = ((width / LEAST_PITCH) as u64).clamp(8, NEAR);
    let selected = scene.selected_on_axis();
    if whole.end() - whole.start() <= near * 5 / 3
        || (scene.seen_on_axis(selected) == Seen::Unknown && !scene.axis_is_games())
    {
        return whole.clone();
    }
    let ahead = match () {
        () if scene.counts_up() => near,
        () if scene.axis_is_games() => near / 2,
        () => 0,
    };
    let last = selected.saturating_add(ahead).max(whole.start() + near).min(*whole.end());
    last - near..=last
}

/// A game that was `played` is drawn in place of the selection's moves.
pub fn plot_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, played: Option<&Record>) {
    let scene = canvas.scene;
    let area = ui.max_rect().shrink2(vec2(6.0, 0.0));
    let axis = scene.axis();
    let selected = scene.selected_on_axis();
    let all = axis.first..=scene.axis_end();
    let whole = axis.first..=if scene.axis_is_games() || scene.counts_up() {
        *all.end()
    } else {
        axis.top.max(selected).max(axis.first + 12)
    };
    let surface = camera::surface(ui, area.with_min_x(area.left() + Y_AXIS));
    let width = surface.rect.width() - 6.0;
    let shown_before = canvas.camera.across.filter(|ruler| {
        !canvas.camera.moved
            && ruler.visible(width, &all).contains(&selected)
            && scene.choices.selected != scene.game.start
            && !scene.axis_is_games()
    });
    let first = shown_before.map_or_else(|| first_view(scene, &whole, width), |ruler| ruler.visible(width, &all));
    let mut ruler = canvas.camera.along_axis(ui, &surface, &all, &first, &whole);
    if canvas.camera.follows(&scene.choices.selected) {
        ruler.reveal(selected, surface.rect.width(), 0.0);
        canvas.camera.across = Some(ruler);
    }
    let visible = ruler.visible(surface.rect.width(), &all);
    let heights = heights(scene, ruler, &visible);
    let frame = axes_ui(&mut ui.new_child(egui::UiBuilder::new().max_rect(area)), scene, ruler, &visible, heights);
    let brush = Brush::new(ui, frame.expand2(vec2(2.0, 0.0)));
    let period = scene.pattern().and_then(|pattern| pattern.period);
    if let Heights::Share = heights {
        strip::paint(&brush, frame, ruler, period, &all, |first, last| scene.tally(None, first, last));
        let x = frame.left() + ruler.middle_of(selected);
        brush.painter.vline(
            x.clamp(frame.left() - 9.0, frame.right() - 1.5),
            frame.y_range(),
            Stroke::new(if visible.contains(&selected) { 3.0 } else { 0.0 }, brush.palette.accent),
        );
    } else {
        Tokens { scene, brush: &brush, frame, ruler, heights }.paint(&visible, played);
    }
    if let Some(n) =
        readout::pointer(&surface).and_then(|at| ruler.cell_at(at.x - frame.left())).filter(|n| all.contains(n))
    {
        readout::show(&surface, readout(scene, n, strip::bar_at(ruler, period, &all, n)));
        if surface.clicked() {
            canvas.act(Action::GoTo(n));
        }
    }
    super::nudge_along_axis(canvas, 0, *all.end());
}

fn heights(scene: &Scene, ruler: Ruler, visible: &RangeInclusive<u64>) -> Heights {
    if ruler.scale < TOKENS_FROM {
        return Heights::Share;
    }
    let grundy = scene
        .shows_grundy()
        .then(|| visible.clone().filter_map(|n| scene.grundy(&scene.position_at(n))).max())
        .flatten();
    let has_open = visible.clone().any(|n| !matches!(scene.seen_on_axis(n), Seen::Known(_)));
    grundy.map_or(Heights::Outcome { has_draws: scene.axis_is_games(), has_open }, |largest| Heights::Grundy {
        largest: largest.max(1),
    })
}

fn readout(scene: &Scene, n: u64, bar: RangeInclusive<u64>) -> String {
    let (first, last) = bar.into_inner();
    match scene.tally(None, first, last).filter(|_| first < last) {
        Some(tally) if tally.unknown < tally.total() => format!(
            "{} to {}: {} of {} lose",
            grouped(first),
            grouped(last),
            grouped(tally.losses),
            grouped(tally.total() - tally.unknown)
        ),
        _ => super::axis_readout(scene, n),
    }
}

/// The frame, the axes and the grid. Its x is in points from the left, which is exact at any n.
fn axes_ui(ui: &mut Ui, scene: &Scene, ruler: Ruler, visible: &RangeInclusive<u64>, heights: Heights) -> Rect {
    let label_width = ems(&grouped(*visible.end())) * 15.0;
    let width = ui.available_width() - Y_AXIS;
    let ticks = ruler.ticks(visible, label_width + 14.0).into_iter().map(|n| (ruler.middle_of(n), grouped(n)));
    let across: Vec<(f32, String)> = ticks
        .filter(|(x, _)| label_width < 20.0 || (label_width / 2.0..width - label_width / 2.0).contains(x))
        .collect();
    let up = heights.ticks();
    let marks = |ticks: &[(f32, String)], step_size: f64| {
        ticks.iter().map(|tick| GridMark { value: tick.0.into(), step_size }).collect::<Vec<_>>()
    };
    let name = |ticks: &[(f32, String)], mark: GridMark| {
        ticks.iter().find(|tick| f64::from(tick.0) == mark.value).map(|tick| tick.1.clone()).unwrap_or_default()
    };
    let has_caption = ui.available_height() > 230.0;
    let palette = theme::palette(ui);
    let x_axis = labelled_axis(ui, AxisHints::new_x(), scene.words().axis(), FontId::proportional(15.0))
        .formatter(|mark, _| name(&across, mark));
    let y_axis =
        labelled_axis(ui, AxisHints::new_y(), if has_caption { heights.caption() } else { " " }, theme::bold(14.0))
            .formatter(|mark, _| name(&up, mark))
            .min_thickness(Y_AXIS - 22.0);
    let plot = fixed_plot("pattern")
        .custom_x_axes(vec![x_axis])
        .custom_y_axes(vec![y_axis])
        .show_grid([label_width > 30.0, true])
        .grid_color(palette.rule);
    let plot = plot.x_grid_spacer(|_| marks(&across, 300.0)).y_grid_spacer(|_| marks(&up, 1.0));
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max([0.0, 0.0], [plot.response().rect.width().max(1.0).into(), 1.0]))
    });
    *shown.transform.frame()
}

/// An axis on which every tick that is given gets its label.
pub fn labelled_axis<'a>(ui: &Ui, axis: AxisHints<'a>, caption: &str, font: FontId) -> AxisHints<'a> {
    axis.label(caption).label_spacing(0.0..=0.1).tick_label_font(font).tick_label_color(theme::palette(ui).ink)
}

/// A plot that neither moves nor reacts by itself.
pub fn fixed_plot<'a>(id: &str) -> Plot<'a> {
    let plot = Plot::new(id).sense(egui::Sense::hover()).show_x(false).show_y(false).show_crosshair(false);
    plot.allow_zoom(false)
        .allow_drag(false)
        .allow_scroll(false)
        .allow_boxed_zoom(false)
        .allow_axis_zoom_drag(false)
        .allow_double_click_reset(false)
}

/// A move between two points of the axis.
struct Arc {
    from: u64,
    to: u64,
    via: MoveName,
}

/// The selection's moves to visible points, the shortest first. Of very many, the winning ones stay.
fn selected_arcs(scene: &Scene, visible: &RangeInclusive<u64>) -> Vec<Arc> {
    let from = scene.selected_on_axis();
    let mut arcs: Vec<Arc> = visible.clone().filter_map(|to| Some(Arc { from, to, via: scene.move_to(to)? })).collect();
    arcs.sort_by_key(|arc| (scene.seen_on_axis(arc.to) != Seen::LOSS, arc.via));
    arcs.truncate(MOST_ARCS);
    arcs.sort_by_key(|arc| arc.via);
    arcs
}

fn played_arcs(scene: &Scene, visible: &RangeInclusive<u64>, record: &Record) -> Vec<Arc> {
    let steps = record.positions.windows(2).zip(&record.moves);
    let arcs =
        steps.map(|(pair, via)| Arc { from: scene.number_of(&pair[0]), to: scene.number_of(&pair[1]), via: via.name });
    arcs.filter(|arc| visible.contains(&arc.from) || visible.contains(&arc.to)).collect()
}

struct Tokens<'a> {
    scene: &'a Scene,
    brush: &'a Brush,
    frame: Rect,
    ruler: Ruler,
    heights: Heights,
}

impl Tokens<'_> {
    fn rect_of(&self, n: u64) -> Rect {
        let grundy = matches!(self.heights, Heights::Grundy { .. })
            .then(|| self.scene.grundy(&self.scene.position_at(n)))
            .flatten();
        let y = self.frame.bottom() - self.heights.of(self.scene.seen_on_axis(n), grundy) * self.frame.height();
        let size = (self.ruler.scale as f32 * 0.9).min(self.frame.height() * 0.17);
        Rect::from_center_size(
            pos2(self.frame.left() + self.ruler.middle_of(n), y),
            vec2(size, size.max(26.0).min(self.frame.height() * 0.17)),
        )
    }

    fn paint(&self, visible: &RangeInclusive<u64>, played: Option<&Record>) {
        let scene = self.scene;
        let brush = self.brush;
        let selected = self.scene.selected_on_axis();
        for n in visible.clone().filter(|&n| scene.seen_on_axis(n) == Seen::LOSS) {
            brush.painter.rect_filled(
                Rect::from_x_y_ranges(self.rect_of(n).x_range(), self.frame.y_range().shrink(1.0)),
                0.0,
                brush.palette.loss_wash,
            );
        }
        let arcs = played.map_or_else(|| selected_arcs(scene, visible), |record| played_arcs(scene, visible, record));
        let lift = |rank: usize| if played.is_none() { (rank + 1) as f32 / arcs.len().max(3) as f32 } else { 0.45 };
        let middles: Vec<_> =
            arcs.iter().enumerate().map(|(rank, arc)| self.arc(arc.from, arc.to, lift(rank))).collect();
        let all_fit = self.rect_of(selected).width() * 0.84 / ems(&grouped(*visible.end())) >= 10.0;
        for n in visible.clone() {
            brush.labelled_token(
                self.rect_of(n),
                scene.seen_on_axis(n),
                &if all_fit { grouped(n) } else { String::new() },
            );
        }
        let mut labels = Labels::default();
        for (Arc { to, via, .. }, (middle, stroke)) in arcs.into_iter().zip(middles) {
            // Arcs share their start, so only near its own end does a label belong to one.
            let at = if played.is_none() { self.rect_of(to).center_top() - vec2(0.0, 28.0) } else { middle };
            labels.tag(brush, at, &scene.words().sign(via), 16.0, stroke.color);
        }
        brush.select(self.rect_of(selected));
    }

    /// `lift` is the share of the room above the tokens that the arc takes.
    fn arc(&self, from: u64, to: u64, lift: f32) -> (egui::Pos2, Stroke) {
        let start = self.rect_of(from).center_top() - vec2(0.0, 3.0);
        let end = self.rect_of(to).center_top() - vec2(0.0, 2.0);
        let highest = match self.heights {
            Heights::Grundy { largest } => self.heights.of(Seen::WIN, Some(largest)),
            _ => self.heights.of(Seen::WIN, None),
        };
        let base = self.frame.bottom() - highest * self.frame.height() - self.rect_of(from).height() / 2.0;
        let apex = base - 30.0 - lift * (base - self.frame.top() - 44.0).max(0.0);
        // The control points that bring the middle of a Bézier curve to the apex.
        let control = (apex - (start.y + end.y) / 8.0) / 0.75;
        let stroke = self.brush.move_stroke(self.scene.seen_on_axis(from), self.scene.seen_on_axis(to));
        (self.brush.arrow([start, pos2(start.x, control), pos2(end.x, control), end], stroke), stroke)
    }
}
