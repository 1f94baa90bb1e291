//! What each approach costs as the game grows.

use crate::explain::cost::{Curve, Measure};
use crate::game::{Approach, Complexity, Growth};
use crate::model::{Choice, Scene};
use crate::text::prose::{grouped, power_of_ten};
use crate::views::kit::brush::Brush;
use crate::views::kit::legend::Key;
use crate::views::kit::{theme, widgets};
use crate::views::{Canvas, Drawing};
use eframe::egui::{self, Align2, RichText, Ui, vec2};
use egui_plot::{AxisHints, GridMark, HLine, Line, LineStyle, PlotBounds, PlotPoint, VLine};

pub(super) const DRAWING: Drawing = Drawing {
    draw: cost_ui,
    controls: controls_ui,
    caption,
    legend: |_| vec![Key::Sign("━", "counted from real runs"), Key::Sign("┅", "extended by calculation")],
};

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
const SIGNS: [&str; 4] = ["▲", "●", "■", "◆"];

fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let choices = &canvas.scene.choices;
    if let Some(measure) = widgets::pick_ui(ui, choices.measure, MEASURES.map(|(measure, name, _)| (measure, name))) {
        canvas.choose(Choice::Measure(measure));
    }
    if canvas.scene.game.offers.growth.as_ref().is_some_and(|growth| !growth.is_exponential()) {
        widgets::switch_ui(ui, canvas, "To 2³¹ − 1", choices.far_costs, Choice::FarCosts);
    }
}

fn caption(scene: &Scene) -> String {
    let Some(curves) = scene.computed.costs.get() else { return String::new() };
    let far = curves[Approach::Table]
        .extended(Measure::Memory, CLASSIC_LIMIT as f64, true)
        .filter(|_| scene.game.line().is_some());
    let far = far.map(|cells| {
        format!(
            "At 2³¹ − 1 the table has about {:.1} billion cells: gigabytes, at a byte each. ",
            10f64.powf(cells - 9.0)
        )
    });
    let frames = python_overflow(&curves[Approach::Memo])
        .map(|size| format!("A recursive Python program passes its 1,000 frames near {}.", grouped(size)));
    far.unwrap_or_default()
        + &frames.unwrap_or_else(|| "The stack stays far below Python's 1,000 frames in these runs.".into())
}

/// The size at which the depth reaches Python's limit, between the two runs around it.
fn python_overflow(curve: &Curve) -> Option<u64> {
    let pair =
        curve.runs.windows(2).find(|pair| pair[1].1.depth > PYTHON_FRAMES && pair[0].1.depth <= PYTHON_FRAMES)?;
    let (low, below) = pair[0];
    let (high, above) = pair[1];
    Some(low + (high - low) * (PYTHON_FRAMES + 1 - below.depth) / (above.depth - below.depth))
}

fn complexities_ui(ui: &mut Ui, growth: &Growth) {
    let palette = theme::palette(ui);
    ui.columns(4, |columns| {
        for (ui, (approach, Complexity { time, space, .. })) in columns.iter_mut().zip(growth.complexities.iter()) {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.vertical(|ui| {
                let name = format!("{} {}", SIGNS[approach as usize], approach.title());
                ui.label(widgets::strong(name).color(palette.series[approach as usize]));
                ui.label(RichText::new(format!("time: {time}\nspace: {space}")).size(13.0));
            });
        }
    });
}

fn cost_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let measure = canvas.scene.choices.measure;
    let palette = theme::palette(ui);
    let Some(curves) = scene.computed.costs.get() else { return widgets::waiting_ui(ui, &scene.computed.costs) };
    let Some(growth) = &scene.game.offers.growth else { return };
    complexities_ui(ui, growth);
    // Sizes that double the work with each step are spaced evenly, and others by their logarithm.
    let is_linear = growth.is_exponential();
    let size = growth.size.max(1);
    let along = move |size: f64| if is_linear { size } else { size.log10() };
    let left = along(1.0);
    let right = along(if is_linear {
        size.clamp(30, 64)
    } else {
        size.max(if scene.choices.far_costs { CLASSIC_LIMIT } else { 10_000 })
    } as f64);
    let marks = |last: f64, step: f64| {
        (0..=(last / step) as u32)
            .map(|index| GridMark { value: f64::from(index) * step, step_size: last })
            .collect::<Vec<_>>()
    };
    let power = |mark: GridMark| {
        if mark.value < 4.0 { grouped(10u64.pow(mark.value as u32)) } else { power_of_ten(mark.value as u32) }
    };
    let hints = |axis, caption| super::plot::labelled_axis(ui, axis, caption, egui::FontId::proportional(15.0));
    let x_axis = hints(AxisHints::new_x(), &growth.caption)
        .formatter(move |mark, _| if is_linear { format!("{}", mark.value) } else { power(mark) });
    let y_axis = hints(AxisHints::new_y(), MEASURES[measure as usize].2)
        .formatter(move |mark, _| power(mark))
        .min_thickness(46.0);
    let plot = super::plot::fixed_plot("cost")
        .custom_x_axes(vec![x_axis])
        .custom_y_axes(vec![y_axis])
        .grid_color(palette.raised);
    let plot = plot
        .x_grid_spacer(move |_| marks(right, if is_linear { 5.0 } else { (right / 10.0).ceil() }))
        .y_grid_spacer(move |_| marks(CEILING, 3.0));
    let height = |count: u64| (count.max(1) as f64).log10();
    let mut ends = Vec::new();
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max([left - 0.02 * right, -0.5], [right * 1.03, CEILING + 0.5]));
        plot.vline(VLine::new("", along(size as f64)).color(palette.faint));
        if measure == Measure::Depth {
            plot.hline(HLine::new("", height(PYTHON_FRAMES)).color(palette.error));
        }
        for (approach, curve) in curves.iter() {
            let approach = approach as usize;
            let counted: Vec<[f64; 2]> = curve
                .runs
                .iter()
                .map(|&(size, count)| [along(size as f64), height(count.of(measure))])
                .filter(|point| point[0] <= right)
                .collect();
            let Some(&last) = counted.last() else { continue };
            let beyond = (1..=200)
                .map(|step| last[0] + (right - last[0]) * (f64::from(step) / 200.0).powi(2))
                .filter(|_| counted.len() == curve.runs.len());
            let extended = beyond.map_while(|x| {
                Some([
                    x,
                    curve
                        .extended(measure, if is_linear { x } else { 10f64.powf(x) }, approach > 0)
                        .filter(|&y| y <= CEILING + 0.3)?,
                ])
            });
            let extended: Vec<[f64; 2]> = std::iter::once(last).chain(extended).collect();
            // Each curve has its sign at another place, since two curves often coincide.
            let signed = counted
                .iter()
                .chain(&extended)
                .rfind(|point| point[0] <= left + (right - left) * (0.97 - 0.07 * approach as f64))
                .unwrap_or(&last);
            ends.push((approach, PlotPoint::from(*signed)));
            let width = [4.0, 7.0, 3.0, 4.0][approach];
            plot.line(Line::new("", counted).color(palette.series[approach]).width(width));
            plot.line(
                Line::new("", extended)
                    .color(palette.series[approach])
                    .width(width * 0.7)
                    .style(LineStyle::dashed_dense()),
            );
        }
    });
    let brush = Brush::new(ui, *shown.transform.frame());
    let at = |x: f64, y: f64| shown.transform.position_from_point(&PlotPoint::new(x, y));
    for (approach, point) in ends {
        brush.heavy(at(point.x, point.y), Align2::CENTER_CENTER, SIGNS[approach], 20.0, palette.series[approach]);
    }
    let anchor = if along(size as f64) > right * 0.8 { Align2::RIGHT_TOP } else { Align2::LEFT_TOP };
    brush.text(
        at(along(size as f64), CEILING) + vec2(if anchor == Align2::LEFT_TOP { 5.0 } else { -5.0 }, 0.0),
        anchor,
        "this game",
        14.0,
        palette.faint,
    );
    if measure == Measure::Depth {
        brush.text(
            at(left, height(PYTHON_FRAMES)) - vec2(0.0, 3.0),
            Align2::LEFT_BOTTOM,
            "Python's 1,000 frames",
            14.0,
            palette.error,
        );
    }
}
