//! What each approach costs as the game grows.

use crate::explain::cost::{Curve, Curves, Measure, upper_bound};
use crate::game::{Approach, Complexity, Growth};
use crate::judge::{Puzzle, Report};
use crate::model::pictures::code;
use crate::model::{Choice, Scene};
use crate::text::markup::Marked;
use crate::text::prose::{grouped, power_of_ten};
use crate::views::PLAIN;
use crate::views::kit::brush::Brush;
use crate::views::kit::legend::Key;
use crate::views::kit::{axes, theme, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Align2, Ui, vec2};
use egui_plot::{AxisHints, GridMark, HLine, Line, LineStyle, PlotBounds, PlotPoint, VLine};

pub(super) const DRAWING: Drawing = Drawing { draw: cost_ui, controls: controls_ui, caption, legend, ..PLAIN };

fn has_bounds(scene: &Scene) -> bool {
    upper_bound(&scene.game, Approach::Memo, scene.choices.code.measure, 1.0).is_some()
}

fn legend(scene: &Scene) -> Vec<Key> {
    let bound = has_bounds(scene).then_some(Key::Sign("┅", "an upper bound: the work is at most this"));
    [Key::Sign("━", "counted from real runs")].into_iter().chain(bound).collect()
}

const MEASURES: [(Measure, &str, &str); 4] = [
    (Measure::Positions, "Positions", "positions worked out"),
    (Measure::Moves, "Moves", "moves tried"),
    (Measure::Memory, "Memory", "cells, answers and frames held"),
    (Measure::Depth, "Depth", "depth of the call stack"),
];
const CLASSIC_LIMIT: u64 = (1 << 31) - 1;
const PYTHON_FRAMES: u64 = 1_000;
/// log10 of the top of the plot.
const CEILING: f64 = 12.0;
/// A bound with a larger exponent than this tells nobody anything.
const LARGEST_POWER: f64 = 99.0;
const SIGNS: [&str; 4] = ["▲", "●", "■", "◆"];

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let choices = &canvas.scene.choices;
    widgets::choice_ui(
        ui,
        canvas,
        choices.code.measure,
        MEASURES.map(|(measure, name, _)| (measure, name)),
        Choice::Measure,
    );
    let game = &canvas.scene.game;
    if game.line().is_some() || game.offers.parts.is_some() {
        widgets::switch_ui(ui, canvas, "To 2³¹ − 1", choices.code.far_costs, Choice::FarCosts);
    }
}

/// A student's steps stand among the counts of work, and not among those of room.
fn report_drawn(scene: &Scene) -> Option<&Report> {
    let is_of_work = matches!(scene.choices.code.measure, Measure::Positions | Measure::Moves);
    if is_of_work && scene.game.is_as_the_puzzle_sets_it() {
        code::report(scene).filter(|report| Some(report.puzzle) == Puzzle::for_game(&scene.game))
    } else {
        None
    }
}

fn caption(scene: &Scene) -> String {
    if report_drawn(scene).is_some() {
        return "The thin line is your solution: \
             its calls, turns of loops and items handled, on the hardest input tried at each size."
            .into();
    }
    let Some(curves) = scene.computed.shown::<Curves>() else { return String::new() };
    let unit = if scene.choices.code.measure == Measure::Positions {
        "A hit, or a call that ends the game, works no position out. "
    } else {
        ""
    };
    let far =
        scene.game.line().map(|_| "At 2³¹ − 1 a table has 2.1 billion cells: gigabytes, at a byte each. ".to_owned());
    let frames = python_overflow(&curves[Approach::Memo])
        .map(|size| format!("A recursive Python program passes its 1,000 frames near {}.", grouped(size)));
    let is_deep = curves[Approach::Memo].at_hand.flatten().is_some_and(|run| run.count.depth > PYTHON_FRAMES);
    let frames =
        frames.or_else(|| is_deep.then(|| "On this game a recursive Python program passes its 1,000 frames.".into()));
    unit.to_owned()
        + &far.unwrap_or_default()
        + &frames.unwrap_or_else(|| "The stack stays below Python's 1,000 frames in these runs.".into())
}

/// The size at which the depth reaches Python's limit, between the two runs around it.
fn python_overflow(curve: &Curve) -> Option<u64> {
    let pair =
        curve.runs.windows(2).find(|pair| pair[1].1.depth > PYTHON_FRAMES && pair[0].1.depth <= PYTHON_FRAMES)?;
    let (low, below) = pair[0];
    let (high, above) = pair[1];
    Some(low + (high - low) * (PYTHON_FRAMES + 1 - below.depth) / (above.depth - below.depth))
}

/// An approach's measure on the game itself.
fn at_hand(scene: &Scene, growth: &Growth, approach: Approach, curve: &Curve) -> String {
    let measure = scene.choices.code.measure;
    match curve.at_hand {
        None => "counting…".into(),
        Some(None) => "does not settle it".into(),
        Some(Some(run)) if run.comes_round => "never returns".into(),
        Some(Some(run)) if run.finished => grouped(run.count.of(measure)),
        Some(Some(run)) if run.count.of(measure) > 1 => format!("at least {}", grouped(run.count.of(measure))),
        Some(Some(_)) => match upper_bound(&scene.game, approach, measure, growth.size as f64) {
            // Rounding has lost the 1 of 10^18 + 1, so the next power is the first that is sure.
            Some(bound) if bound < LARGEST_POWER => format!("at most {}", power((bound + 1e-9).ceil())),
            _ => "too many to count".into(),
        },
    }
}

fn headings_ui(ui: &mut Ui, scene: &Scene, growth: &Growth, curves: &Curves) {
    let palette = theme::palette(ui);
    ui.label(widgets::strong(format!("For this game: the {}", MEASURES[scene.choices.code.measure as usize].2)));
    let is_slim = widgets::is_slim(ui);
    ui.columns(4, |columns| {
        for (ui, (approach, Complexity { time, space, .. })) in
            columns.iter_mut().zip(growth.complexities.compared(scene.game.valuation()))
        {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.vertical(|ui| {
                let name = format!("{} {}", SIGNS[approach.place()], approach.title());
                ui.label(widgets::strong(name).color(palette.series[approach.place()]));
                ui.label(widgets::strong(at_hand(scene, growth, approach, &curves[approach])).size(theme::TITLE));
                if !is_slim {
                    ui.label(widgets::marked(ui, &Marked::read(&format!("time: {time}\nspace: {space}")), 14.0, false));
                }
            });
        }
    });
}

/// For a game with no sizes to compare: a bar for each approach, as long as the logarithm of its count.
fn bars_ui(ui: &mut Ui, scene: &Scene, growth: &Growth, curves: &Curves) {
    let area = ui.available_rect_before_wrap().shrink2(vec2(0.0, 12.0));
    let brush = Brush::new(ui, area);
    let runs: Vec<_> = curves
        .compared(scene.game.valuation())
        .filter_map(|(approach, curve)| Some((approach, curve, curve.at_hand??)))
        .collect();
    let longest = runs.iter().map(|(.., run)| height(run.count.of(scene.choices.code.measure))).fold(1.0, f64::max);
    let pitch = (area.height() / runs.len().max(3) as f32).min(90.0);
    for (row, (approach, curve, run)) in runs.into_iter().enumerate() {
        let share = if run.comes_round { 1.0 } else { height(run.count.of(scene.choices.code.measure)) / longest };
        let corner = area.min + vec2(0.0, row as f32 * pitch);
        let text = format!("{}: {}", approach.title(), at_hand(scene, growth, approach, curve));
        brush.heavy(corner, Align2::LEFT_TOP, &text, 16.0, brush.palette.ink);
        let bar = egui::Rect::from_min_size(
            corner + vec2(0.0, 22.0),
            vec2((area.width() * share as f32).max(4.0), (pitch - 32.0).max(4.0)),
        );
        brush.painter.rect_filled(bar, 4.0, brush.palette.series[approach.place()]);
    }
}

fn power(exponent: f64) -> String {
    if exponent < 4.0 { grouped(10u64.pow(exponent as u32)) } else { power_of_ten(exponent as u32) }
}

fn height(count: u64) -> f64 {
    (count.max(1) as f64).log10()
}

/// The horizontal axis. Sizes that double the work with each step are spaced evenly, and others by their logarithm.
#[derive(Clone, Copy)]
struct Sizes {
    is_even: bool,
    last: u64,
}

impl Sizes {
    fn new(growth: &Growth, reaches_far: bool) -> Self {
        let is_even = growth.is_exponential();
        let last = if is_even {
            growth.size.clamp(30, 64)
        } else {
            growth.size.max(if reaches_far { CLASSIC_LIMIT } else { 10_000 })
        };
        Self { is_even, last }
    }

    fn place(self, size: u64) -> f64 {
        if self.is_even { size as f64 } else { height(size) }
    }

    fn size_at(self, place: f64) -> f64 {
        if self.is_even { place } else { 10f64.powf(place) }
    }

    fn right(self) -> f64 {
        self.place(self.last)
    }
}

fn marks(last: f64, step: f64) -> Vec<GridMark> {
    (0..=(last / step) as u32).map(|index| GridMark { value: f64::from(index) * step, step_size: last }).collect()
}

fn cost_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let measure = scene.choices.code.measure;
    let palette = theme::palette(ui);
    let Some(curves) = scene.computed.shown::<Curves>() else { return widgets::waiting_ui(ui, scene) };
    let Some(growth) = &scene.game.offers.growth else { return };
    headings_ui(ui, scene, growth, curves);
    let compared = || curves.compared(scene.game.valuation()).map(|(_, curve)| curve);
    if compared().all(|curve| curve.runs.len() < 2) && compared().any(|curve| curve.at_hand.is_some()) {
        return bars_ui(ui, scene, growth, curves);
    }
    let sizes = Sizes::new(growth, scene.choices.code.far_costs);
    let left = sizes.place(1);
    let right = sizes.right();
    let here = sizes.place(growth.size.max(1));
    let hints = |axis, caption| axes::labelled(ui, axis, caption, egui::FontId::proportional(15.0));
    let x_axis = hints(AxisHints::new_x(), &growth.caption)
        .formatter(move |mark, _| if sizes.is_even { format!("{}", mark.value) } else { power(mark.value) });
    let y_axis = hints(AxisHints::new_y(), if widgets::is_slim(ui) { "" } else { MEASURES[measure as usize].2 })
        .formatter(|mark, _| power(mark.value))
        .min_thickness(46.0);
    let plot = axes::fixed_plot("cost")
        .custom_x_axes(vec![x_axis])
        .custom_y_axes(vec![y_axis])
        .grid_color(palette.raised)
        .x_grid_spacer(move |_| marks(right, if sizes.is_even { 5.0 } else { (right / 10.0).ceil() }))
        .y_grid_spacer(move |_| marks(CEILING, 3.0));
    let mut signs = Vec::new();
    let yours: Vec<[f64; 2]> = report_drawn(scene)
        .into_iter()
        .flat_map(Report::steps_by_size)
        .filter(|&(size, _)| size <= sizes.last)
        .map(|(size, steps)| [sizes.place(size), height(steps)])
        .collect();
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max([left - 0.02 * right, -0.5], [right * 1.03, CEILING + 0.5]));
        plot.vline(VLine::new("", here).color(palette.faint));
        plot.line(Line::new("", yours.clone()).color(palette.ink).width(2.0));
        if measure == Measure::Depth {
            plot.hline(HLine::new("", height(PYTHON_FRAMES)).color(palette.error));
        }
        for (approach, curve) in curves.compared(scene.game.valuation()) {
            let colour = palette.series[approach.place()];
            let width = [4.0, 7.0, 3.0, 4.0][approach.place()];
            let runs = curve.runs.iter().filter(|run| run.0 <= sizes.last);
            let counted: Vec<[f64; 2]> =
                runs.map(|&(size, count)| [sizes.place(size), height(count.of(measure))]).collect();
            let on_this_game =
                curve.at_hand.flatten().filter(|run| run.finished).map(|run| [here, height(run.count.of(measure))]);
            signs.extend(on_this_game.or(counted.last().copied()).map(|point| (approach, point)));
            // A formula that settles some sizes says nothing of those between them.
            if approach == Approach::Formula {
                plot.points(egui_plot::Points::new("", counted).color(colour).radius(3.0));
                continue;
            }
            let from = counted.last().map_or(left, |last| last[0]);
            plot.line(Line::new("", counted).color(colour).width(width));
            let bound = bound_between(scene, approach, sizes, from);
            plot.line(Line::new("", bound).color(colour).width(width * 0.6).style(LineStyle::dashed_dense()));
        }
    });
    let brush = Brush::new(ui, *shown.transform.frame());
    let at = |x: f64, y: f64| shown.transform.position_from_point(&PlotPoint::new(x, y));
    for (approach, [x, y]) in signs {
        let size = if approach == Approach::Memo { 28.0 } else { 17.0 };
        brush.heavy(at(x, y), Align2::CENTER_CENTER, SIGNS[approach.place()], size, palette.series[approach.place()]);
    }
    let gave_out = report_drawn(scene)
        .and_then(Report::too_slow)
        .map(|trial| (trial.input.size(), trial.steps))
        .filter(|&(size, _)| size <= sizes.last);
    let gave_out = gave_out.map(|(size, steps)| [sizes.place(size), height(steps)]);
    if let Some([x, y]) = gave_out.or(yours.last().copied()) {
        let anchor = if x > right * 0.8 { Align2::RIGHT_BOTTOM } else { Align2::LEFT_BOTTOM };
        let name = if gave_out.is_some() { "yours gave out" } else { "your steps" };
        brush.heavy(at(x, y) - vec2(0.0, 6.0), anchor, name, 15.0, palette.ink);
        if gave_out.is_some() {
            brush.cross(egui::Rect::from_center_size(at(x, y), vec2(16.0, 16.0)));
        }
    }
    let (anchor, aside) = if here > right * 0.8 { (Align2::RIGHT_TOP, -5.0) } else { (Align2::LEFT_TOP, 5.0) };
    brush.text(at(here, CEILING) + vec2(aside, 0.0), anchor, "this game", 14.0, palette.faint);
    if measure == Measure::Depth {
        let corner = at(left, height(PYTHON_FRAMES)) - vec2(0.0, 3.0);
        brush.text(corner, Align2::LEFT_BOTTOM, "Python's 1,000 frames", 14.0, palette.error);
    }
}

/// The upper bound from the place `from` to the right edge, or to the top of the plot.
fn bound_between(scene: &Scene, approach: Approach, sizes: Sizes, from: f64) -> Vec<[f64; 2]> {
    let places = (0..=200).map(|step| from + (sizes.right() - from) * (f64::from(step) / 200.0).powi(2));
    let point = |place: f64| {
        let bound = upper_bound(&scene.game, approach, scene.choices.code.measure, sizes.size_at(place))?;
        (bound <= CEILING + 0.3).then_some([place, bound])
    };
    places.map_while(point).collect()
}
