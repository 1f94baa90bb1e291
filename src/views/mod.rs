//! Everything that is drawn. The window and exported figures share this code.

pub mod kit;
pub mod panels;
mod pictures;

pub use pictures::board::question_ui;
pub use pictures::tree::search_switches_ui;

use crate::model::{Action, Choice, Picture, Scene};
use eframe::egui::{self, Ui};
use kit::camera::Camera;
use kit::legend::Key;
use kit::widgets;

/// What a picture draws from, and where it leaves its actions.
pub struct Canvas<'a> {
    pub scene: &'a Scene,
    pub camera: &'a mut Camera,
    pub actions: &'a mut Vec<Action>,
    pub medium: Medium,
    /// Whether it is read from the back of a room: less is shown, larger.
    pub is_presented: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Window,
    /// A figure, with nothing that is only there to be clicked.
    Figure,
    /// The same with no caption.
    Bare,
}

impl<'a> Canvas<'a> {
    pub fn in_window(
        scene: &'a Scene,
        camera: &'a mut Camera,
        actions: &'a mut Vec<Action>,
        is_presented: bool,
    ) -> Self {
        Self { scene, camera, actions, medium: Medium::Window, is_presented }
    }

    pub fn act(&mut self, action: Action) {
        self.actions.push(action);
    }

    pub fn choose(&mut self, choice: Choice) {
        self.act(Action::Choose(choice));
    }
}

/// The parts of one picture.
pub struct Drawing {
    draw: fn(&mut Ui, &mut Canvas<'_>),
    controls: fn(&mut Ui, &mut Canvas<'_>),
    /// What is seldom needed, and so stands in the menu of pictures.
    options: fn(&mut Ui, &mut Canvas<'_>),
    /// The ways to move about in it, from the right. They stand in its corner.
    tools: Option<fn(&mut Ui, &mut Canvas<'_>)>,
    /// A sentence that says what the picture shows.
    caption: fn(&Scene) -> String,
    legend: fn(&Scene) -> Vec<Key>,
}

/// What a picture has unless it says otherwise.
const PLAIN: Drawing = Drawing {
    draw: |_, _| {},
    controls: |_, _| {},
    options: |_, _| {},
    tools: None,
    caption: |_| String::new(),
    legend: |_| Vec::new(),
};

/// The room for the tools.
const TOOLS: egui::Vec2 = egui::vec2(240.0, 34.0);

pub fn options_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    (pictures::drawing(canvas.scene).options)(ui, canvas);
}

/// They show while the picture is in use, and the keyboard reaches them at any time.
fn tools_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, tools: fn(&mut Ui, &mut Canvas<'_>), corner: egui::Rect) {
    let focused = ui.memory(|memory| memory.focused()).and_then(|id| ui.ctx().read_response(id));
    let is_in_use = ui.rect_contains_pointer(ui.max_rect())
        || focused.is_some_and(|focused| corner.intersects(focused.rect))
        || canvas.camera.moved
        || widgets::is_by_finger(ui);
    let layout = egui::Layout::right_to_left(egui::Align::Center);
    let mut ui = ui.new_child(egui::UiBuilder::new().id_salt("tools").max_rect(corner).layout(layout));
    ui.multiply_opacity(if is_in_use { 1.0 } else { 0.0 });
    ui.spacing_mut().item_spacing.x = 2.0;
    tools(&mut ui, canvas);
}

/// For a presentation's bar.
pub fn all_controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    controls_ui(ui, canvas);
    options_ui(ui, canvas);
    if let Some(tools) = pictures::drawing(canvas.scene).tools {
        tools(ui, canvas);
    }
}

pub fn controls_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    if !canvas.scene.is_veiled() {
        (pictures::drawing(canvas.scene).controls)(ui, canvas);
    }
}

/// The current picture, with its legend and its caption below.
pub fn picture_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let letters = kit::brush::lettered(canvas.scene.terms().letters);
    ui.scope_builder(egui::UiBuilder::new().id_salt("lettered").ui_stack_info(letters), |ui| lettered_ui(ui, canvas));
}

/// The same with neither.
pub fn alone_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    (pictures::drawing(canvas.scene).draw)(ui, canvas);
}

fn lettered_ui(ui: &mut Ui, canvas: &mut Canvas<'_>) {
    let scene = canvas.scene;
    let picture = canvas.scene.choices.picture;
    if scene.is_veiled() {
        return veiled_ui(ui, canvas, "This picture would give the answers away.");
    }
    let shows_axis =
        picture.view() == crate::model::View::Pattern || (picture == Picture::Cells && scene.game.line().is_some());
    let goes_on_without_a_verdict =
        shows_axis && scene.game.offers.parts.is_none() && !matches!(picture, Picture::Binary | Picture::Losses);
    if let (Some(refusal), false) = (scene.refusal(), goes_on_without_a_verdict) {
        return widgets::notice_ui(ui, &refusal.to_string());
    }
    let drawing = pictures::drawing(scene);
    let of_bands = pictures::tree::of_bands(scene, canvas.camera);
    let (caption, keys) = of_bands.unwrap_or_else(|| ((drawing.caption)(scene), (drawing.legend)(scene)));
    // The stepper has a sentence of its own.
    let has_caption = canvas.medium != Medium::Bare && !canvas.is_presented && scene.stepper().is_none();
    // On a phone the words would leave too little of the picture.
    let room =
        if canvas.medium == Medium::Window && widgets::is_slim(ui) { ui.available_height() } else { f32::INFINITY };
    let (has_caption, keys) = (
        has_caption && room > if picture == Picture::Board { 600.0 } else { 400.0 },
        if room > 270.0 { keys } else { Vec::new() },
    );
    let was_cut = std::mem::take(&mut canvas.camera.is_cut);
    let tools = drawing.tools.filter(|_| canvas.medium == Medium::Window && !canvas.is_presented && room > 270.0);
    let (full, is_slim) = (ui.available_rect_before_wrap(), widgets::is_slim(ui));
    let area = widgets::above_ui(ui, |ui| {
        if tools.is_some() && is_slim {
            ui.add_space(TOOLS.y);
        } else if tools.is_some() && !has_caption {
            ui.set_max_width(ui.available_width() - TOOLS.x / 2.0);
        }
        kit::legend::legend_ui(ui, &keys, canvas.is_presented);
        if has_caption && canvas.medium == Medium::Window {
            // It changes with the selection, and the picture must not.
            let (height, spare) = if is_slim { (50.0, 0.0) } else { (34.0, tools.map_or(0.0, |_| TOOLS.x)) };
            let (font, colour) = (egui::FontId::proportional(kit::theme::SMALL), kit::theme::palette(ui).faint);
            widgets::row_ui(ui, height, |ui| widgets::fitted_ui(ui, &caption, font, colour, spare));
        } else if has_caption {
            ui.label(widgets::faint(ui, &caption));
        }
        // A figure cannot be scrolled. It is drawn several times, so the last knows what the one before held.
        if was_cut && canvas.medium != Medium::Window {
            ui.label(widgets::strong("Only a part of this picture fits here."));
        }
    });
    let mut inner = ui.new_child(egui::UiBuilder::new().id_salt(picture.word()).max_rect(area));
    inner.set_clip_rect(area.intersect(ui.clip_rect()));
    inner.interact(area, inner.scope_id().with("picture"), egui::Sense::hover()).widget_info(|| {
        egui::WidgetInfo::labeled(egui::Role::Image, true, format!("{}: {caption}", picture.title_in(&scene.game)))
    });
    (drawing.draw)(&mut inner, canvas);
    if canvas.medium != Medium::Window {
        canvas.camera.is_cut |= has_clipped_widget(ui, area);
    }
    canvas.camera.requests = Default::default();
    if let Some(tools) = tools {
        let top = if is_slim { area.bottom() + 2.0 } else { full.bottom() - TOOLS.y };
        tools_ui(ui, canvas, tools, egui::Rect::from_min_size(egui::pos2(full.right() - TOOLS.x, top), TOOLS));
        if canvas.camera.requests.zoom != 0 || canvas.camera.requests.whole {
            ui.ctx().request_repaint();
        }
    }
}

/// Whether text that begins in `area`, or a list of such, runs out of view.
fn has_clipped_widget(ui: &Ui, area: egui::Rect) -> bool {
    ui.ctx().viewport(|viewport| {
        viewport.this_pass.widgets.get_layer(ui.layer_id()).any(|widget| {
            let begins_inside = area.contains(widget.rect.min) && widget.rect.is_finite();
            begins_inside && !widget.interact_rect.expand(4.0).contains_rect(widget.rect)
        })
    })
}

fn veiled_ui(ui: &mut Ui, canvas: &mut Canvas<'_>, why: &str) {
    widgets::notice_ui(ui, why);
    if canvas.medium == Medium::Window
        && ui.vertical_centered(|ui| ui.add(kit::buttons::primary(ui, "Reveal the answers"))).inner.clicked()
    {
        canvas.act(Action::RevealAll);
    }
}
