//! What a tab shows beside its side panel: the verdict, the views, the controls and the picture.

use crate::model::pictures::{board, code};
use crate::model::{Action, Picture, Step, View};
use crate::views::kit::{theme, widgets};
use crate::views::panels::{guess, score, stepper, verdict, why};
use crate::views::{self, Canvas};
use eframe::egui::{self, Align, Layout, RichText, Ui};

/// The opacity of what belongs to the last good game, and not to the one that was asked for.
const STALE: f32 = 0.4;

#[derive(Clone, Copy)]
pub struct Mode {
    pub presenting: bool,
    pub teaching: bool,
    /// Whether a lesson's question is open, and no other should stand beside it.
    pub is_asked: bool,
    pub is_stale: bool,
}

pub fn stage_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, mode: Mode, is_busy: bool) {
    let scene = canvas.scene;
    let is_stepping = scene.stepper().is_some();
    // A tree and a program need the room more than the rules do.
    if mode.presenting && !is_stepping && !matches!(scene.choices.picture.view(), View::Tree | View::Code) {
        ui.label(RichText::new(scene.words().sentence()).size(if mode.teaching { 15.0 } else { 18.0 }));
    }
    // A lesson's own text takes the verdict's place, and nothing runs ahead of it.
    if mode.is_stale {
        ui.vertical(|ui| stale_ui(ui, canvas));
        ui.set_opacity(STALE);
    } else if is_stepping {
        ui.vertical(|ui| stepper::sentence_ui(ui, canvas));
    } else if !mode.teaching || scene.choices.picture == Picture::Mine {
        ui.vertical(|ui| verdict::verdict_ui(ui, canvas));
    }
    if !mode.presenting {
        views_ui(ui, canvas, is_busy);
    } else if is_busy || scene.setback().is_some() {
        ui.horizontal(|ui| progress_ui(ui, canvas, is_busy));
    }
    let is_proof = scene.choices.picture == Picture::Proof && !scene.conceals();
    if !is_stepping && !mode.is_stale && (!mode.teaching || is_proof) {
        verdict::finding_ui(ui, canvas);
        guess::guess_ui(ui, canvas);
    }
    if !mode.presenting && !super::drawer::crowds_the_picture(ui) {
        ui.horizontal_wrapped(|ui| {
            let pictures: Vec<Picture> = scene.choices.picture.view().pictures(&scene.game).collect();
            if pictures.len() > 1 {
                ui.label(widgets::faint(ui, "Show as"));
                let titled = pictures.into_iter().map(|picture| (picture, picture.title()));
                canvas.actions.extend(widgets::pick_ui(ui, scene.choices.picture, titled).map(Action::Show));
                widgets::gap_ui(ui, 14.0);
            }
            views::controls_ui(ui, canvas);
        });
    }
    let footer = |ui: &mut Ui| match scene.choices.picture.view() {
        _ if is_stepping => stepper::buttons_ui(ui, canvas),
        View::Play if mode.presenting => score::brief_ui(ui, scene),
        View::Pattern | View::Table if mode.presenting && !mode.is_stale => why::brief_ui(ui, scene, !mode.teaching),
        _ => {}
    };
    let mut area = widgets::above_ui(ui, footer);
    if board::has_board_beside(scene) {
        let beside;
        (area, beside) = if area.width() > area.height() {
            area.split_left_right_at_fraction(0.68)
        } else {
            area.split_top_bottom_at_fraction(0.5)
        };
        views::question_ui(
            &mut ui.new_child(egui::UiBuilder::new().id_salt("question").max_rect(beside.shrink(6.0))),
            canvas,
        );
    }
    views::picture_ui(&mut ui.new_child(egui::UiBuilder::new().id_salt("picture").max_rect(area)), canvas);
}

/// A verdict would be read as that of the input beside it, however pale it was.
fn stale_ui(ui: &mut Ui, canvas: &Canvas<'_>) {
    ui.horizontal(|ui| {
        ui.label(RichText::new("No verdict yet").font(theme::bold(theme::HEADLINE)));
        let line = crate::text::prose::shortened(&canvas.scene.game.to_string(), 80);
        ui.add(egui::Label::new(format!("The picture is of the last input that worked: {line}")).truncate());
    });
}

fn views_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, is_busy: bool) {
    let scene = canvas.scene;
    let palette = theme::palette(ui);
    let is_narrow = super::is_narrow(ui.ctx());
    let row = ui.horizontal(|ui| {
        if is_narrow {
            ui.spacing_mut().item_spacing.x = 0.0;
        }
        for (view, first) in View::ALL.into_iter().filter_map(|view| Some((view, code::first_picture(scene, view)?))) {
            let is_current = view == scene.choices.picture.view();
            let title = RichText::new(view.title()).font(theme::bold(theme::LARGE)).color(if is_current {
                palette.accent
            } else {
                palette.faint
            });
            let tab = ui.add(egui::Button::new(title).frame_when_inactive(false));
            tab.widget_info(|| egui::WidgetInfo::selected(egui::Role::Tab, true, is_current, view.title()));
            if is_current {
                ui.painter().hline(tab.rect.x_range(), tab.rect.bottom() + 1.0, (3.0, palette.accent));
            }
            canvas.actions.extend(tab.clicked().then_some(Action::Show(first)));
        }
        if !is_narrow {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| work_ui(ui, canvas, is_busy));
        }
    });
    ui.painter().hline(ui.max_rect().x_range(), row.response.rect.bottom() + 2.0, (1.0, palette.rule));
    ui.add_space(3.0);
    if is_narrow && (is_busy || scene.offered_stepper().is_some() || scene.setback().is_some()) {
        ui.horizontal(|ui| work_ui(ui, canvas, is_busy));
    }
}

/// The stepper's switch, and the work that is going on.
fn work_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, is_busy: bool) {
    let scene = canvas.scene;
    if scene.offered_stepper().is_some() && scene.refusal().is_none() {
        let label = if scene.stepper().is_some() { "Stop stepping" } else { "Step through ▸" };
        canvas.actions.extend(ui.button(label).on_hover_text("S").clicked().then_some(Action::Step(Step::OpenOrClose)));
    }
    progress_ui(ui, canvas, is_busy);
}

pub fn progress_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, is_busy: bool) {
    let computed = &canvas.scene.computed;
    if is_busy && let Some((stage, share)) = computed.jobs().next().map(|job| job.progress()) {
        canvas.actions.extend(ui.button("Cancel").clicked().then_some(Action::Cancel));
        ui.visuals_mut().extreme_bg_color = theme::palette(ui).panel;
        let stage = RichText::new(stage).size(theme::SMALL).color(theme::palette(ui).ink);
        ui.add(egui::ProgressBar::new(share).desired_width(ui.available_width().min(230.0)).text(stage));
    } else if canvas.scene.setback().is_some() {
        canvas.actions.extend(ui.button("Resume the work").clicked().then_some(Action::Resume));
    }
}
