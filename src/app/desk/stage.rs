//! What a tab shows beside its side panel: the header, the views, the controls and the picture.

use super::drawer::{crowds_the_picture, is_narrow};
use super::header;
use super::mode::Mode;
use crate::app::commands::Command;
use crate::model::pictures::{board, code};
use crate::model::{Action, Step, View};
use crate::views::kit::{buttons, theme, widgets};
use crate::views::panels::{marking, score, stepper};
use crate::views::{self, Canvas};
use eframe::egui::{self, Align, Layout, Rect, RichText, Ui, UiBuilder};

/// The opacity of what belongs to the last good game, and not to the one that was asked for.
const STALE: f32 = 0.4;

/// `trouble` is what keeps the game that was asked for from showing.
pub fn stage_ui(
    ui: &mut Ui,
    canvas: &mut Canvas<'_>,
    mode: Mode,
    is_busy: bool,
    trouble: Option<String>,
    commands: &mut Vec<Command>,
) {
    let scene = canvas.scene;
    if mode.presenting {
        header::presented_ui(ui, canvas, mode);
    } else {
        header::header_ui(ui, canvas, mode);
        views_ui(ui, canvas, is_busy);
        header::findings_ui(ui, canvas, mode, commands);
        if !crowds_the_picture(ui) {
            controls_ui(ui, canvas);
        }
    }
    let footer = |ui: &mut Ui| match scene.choices.picture.view() {
        _ if scene.stepper().is_some() => stepper::buttons_ui(ui, canvas),
        View::Play if mode.presenting => score::brief_ui(ui, scene),
        _ => {}
    };
    let mut area = widgets::above_ui(ui, footer);
    if scene.secrets.is_cheered {
        let palette = theme::palette(ui);
        ui.painter().rect(
            area.expand2(egui::vec2(8.0, 5.0)),
            12.0,
            palette.right_wash,
            (4.0, palette.right),
            egui::StrokeKind::Inside,
        );
    }
    if board::has_board_beside(scene) {
        let beside;
        (area, beside) = if area.width() > area.height() {
            area.split_left_right_at_fraction(0.68)
        } else {
            area.split_top_bottom_at_fraction(0.5)
        };
        views::question_ui(
            &mut ui.new_child(UiBuilder::new().id_salt("question").max_rect(beside.shrink(6.0))),
            canvas,
        );
    }
    let mut picture = ui.new_child(UiBuilder::new().id_salt("picture").max_rect(area));
    picture.multiply_opacity(if mode.is_stale { STALE } else { 1.0 });
    views::picture_ui(&mut picture, canvas);
    if mode.may_mark && !mode.is_stale {
        marking::at_the_cell_ui(ui, canvas, area);
    }
    if let Some(trouble) = trouble {
        let mut over = ui.new_child(UiBuilder::new().id_salt("trouble").max_rect(area.shrink(theme::GAP * 4.0)));
        egui::Frame::popup(ui.style()).inner_margin(12.0).show(&mut over, |ui| widgets::error_ui(ui, trouble));
    }
    if mode.presenting || is_narrow(ui.ctx()) {
        let corner = Rect::from_min_size(area.min, egui::vec2(area.width(), theme::CONTROL));
        let corner = UiBuilder::new().id_salt("work").max_rect(corner).layout(Layout::right_to_left(Align::Center));
        progress_ui(&mut ui.new_child(corner), canvas, is_busy);
    }
}

/// The row takes no room if the picture has no controls.
fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let row = ui.available_rect_before_wrap().with_max_y(ui.cursor().top() + theme::CONTROL);
    let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
    let mut row = ui.new_child(UiBuilder::new().id_salt("controls").max_rect(row).layout(layout));
    if is_narrow(ui.ctx()) {
        pictures_ui(&mut row, canvas);
        stepping_ui(&mut row, canvas);
    }
    views::controls_ui(&mut row, canvas);
    if row.min_rect().width() > 1.0 {
        ui.advance_cursor_after_rect(row.min_rect());
    }
}

fn views_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, is_busy: bool) {
    let (scene, palette, is_narrow) = (canvas.scene, theme::palette(ui), is_narrow(ui.ctx()));
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = if is_narrow { 0.0 } else { theme::GAP };
        for (view, first) in View::ALL.into_iter().filter_map(|view| Some((view, code::first_picture(scene, view)?))) {
            let is_current = view == scene.choices.picture.view();
            let colour = if is_current { palette.accent } else { palette.faint };
            let tab = ui.add(buttons::quiet(RichText::new(view.title()).font(theme::bold(theme::LARGE)).color(colour)));
            tab.widget_info(|| egui::WidgetInfo::selected(egui::Role::Tab, true, is_current, view.title()));
            if is_current {
                ui.painter().hline(tab.rect.x_range(), tab.rect.bottom() + 1.0, (3.0, palette.accent));
            }
            canvas.actions.extend(tab.clicked().then_some(Action::Show(first)));
        }
        if !is_narrow {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                pictures_ui(ui, canvas);
                stepping_ui(ui, canvas);
                progress_ui(ui, canvas, is_busy);
            });
        }
    });
    ui.painter().hline(ui.max_rect().x_range(), row.response.rect.bottom() + 2.0, (1.0, palette.rule));
    ui.add_space(2.0);
}

/// The view's pictures, and what the one on show has to choose besides.
fn pictures_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let (scene, current) = (canvas.scene, canvas.scene.choices.picture);
    let menu = ui.menu_button(format!("{} ▾", current.title_in(&scene.game)), |ui| {
        for picture in current.view().pictures(&scene.game) {
            let entry = ui.selectable_label(picture == current, picture.title_in(&scene.game));
            canvas.actions.extend(entry.clicked().then_some(Action::Show(picture)));
        }
        views::options_ui(ui, canvas);
    });
    menu.response.accessible_name("Show as").on_hover_text("Show as another picture (V)");
}

pub fn stepping_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    if scene.offered_stepper().is_none() || scene.refusal().is_some() {
        return;
    }
    let button = match scene.stepper() {
        Some(_) => buttons::with_icon_ui(ui, buttons::plain, "✕", "Stop stepping"),
        None => buttons::with_icon_ui(ui, buttons::primary, "▸", "Step through"),
    };
    canvas.actions.extend(button.on_hover_text("S").clicked().then_some(Action::Step(Step::OpenOrClose)));
}

pub fn progress_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, is_busy: bool) {
    let computed = &canvas.scene.computed;
    if is_busy && let Some((stage, share)) = computed.jobs().next().map(|job| job.progress()) {
        canvas.actions.extend(ui.button("Cancel").clicked().then_some(Action::Cancel));
        if ui.available_width() > 60.0 {
            ui.visuals_mut().extreme_bg_color = theme::palette(ui).panel;
            let stage = RichText::new(stage).size(theme::SMALL).color(theme::palette(ui).ink);
            ui.add(egui::ProgressBar::new(share).desired_width(ui.available_width().min(230.0)).text(stage));
        }
    } else if canvas.scene.setback().is_some() {
        canvas.actions.extend(ui.button("Resume the work").clicked().then_some(Action::Resume));
    }
}
