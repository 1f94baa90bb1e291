//! The frame and the axes of a plot.

use super::theme;
use eframe::egui::{self, FontId, Rect, Ui};
use egui_plot::{AxisHints, GridMark, Plot, PlotBounds};

/// The room to the left of the frame.
pub const Y_AXIS: f32 = 72.0;

/// A caption, and each tick's place with its label.
pub type Axis<'a> = (&'a str, &'a [(f32, String)]);

/// Returns the frame. Across, a place is in points from its left, which is exact at any size; up, from 0 to 1.
pub fn frame_ui(ui: &mut Ui, [(across_name, across), (up_name, up)]: [Axis<'_>; 2], has_columns: bool) -> Rect {
    let marks = |ticks: &[(f32, String)], step_size: f64| {
        ticks.iter().map(|tick| GridMark { value: tick.0.into(), step_size }).collect::<Vec<_>>()
    };
    let name = |ticks: &[(f32, String)], mark: GridMark| {
        ticks.iter().find(|tick| f64::from(tick.0) == mark.value).map(|tick| tick.1.clone()).unwrap_or_default()
    };
    let up_name = if ui.available_height() > 230.0 { up_name } else { " " };
    let x_axis = labelled(ui, AxisHints::new_x(), across_name, FontId::proportional(15.0));
    let y_axis = labelled(ui, AxisHints::new_y(), up_name, theme::bold(theme::SMALL)).min_thickness(Y_AXIS - 22.0);
    let plot = fixed_plot("pattern")
        .custom_x_axes(vec![x_axis.formatter(|mark, _| name(across, mark))])
        .custom_y_axes(vec![y_axis.formatter(|mark, _| name(up, mark))])
        .show_grid([has_columns, true])
        .grid_color(theme::palette(ui).rule)
        .x_grid_spacer(|_| marks(across, 300.0))
        .y_grid_spacer(|_| marks(up, 1.0));
    let shown = plot.show(ui, |plot| {
        plot.set_plot_bounds(PlotBounds::from_min_max([0.0, 0.0], [plot.response().rect.width().max(1.0).into(), 1.0]))
    });
    *shown.transform.frame()
}

/// An axis on which every tick that is given gets its label.
pub fn labelled<'a>(ui: &Ui, axis: AxisHints<'a>, caption: &str, font: FontId) -> AxisHints<'a> {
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
