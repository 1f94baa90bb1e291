//! What the window's drawing code paints, in a context that has no window.

use crate::error::Result;
use crate::game::board::Boards;
use crate::views::kit::theme;
use crate::work::Job;
use eframe::egui::epaint::{ClippedShape, RectShape};
use eframe::egui::{self, Pos2, Rect, Shape, StrokeKind, Theme, Ui, Vec2};

/// Layout and plots settle over a few passes.
const PASSES: usize = 3;

pub struct Page {
    shapes: Vec<ClippedShape>,
    pub size: Vec2,
}

/// It keeps its fonts from one page to the next.
pub struct Easel(egui::Context);

impl Easel {
    pub fn new(theme: Theme) -> Self {
        let context = egui::Context::default();
        theme::install(&context);
        context.set_theme(theme);
        context.all_styles_mut(|style| {
            (style.animation_time, style.scroll_animation) = (0.0, egui::style::ScrollAnimation::none())
        });
        Self(context)
    }

    /// A page with boards on it. A first try finds the start, which decides the layout, and a second all the others.
    pub async fn page_of_boards(
        &self,
        boards: &(dyn Boards + 'static),
        size: Vec2,
        margin: f32,
        job: &Job,
        mut draw: impl FnMut(&mut Ui),
    ) -> Result<Page> {
        for _ in 0..boards.atlas().map_or(0, |_| 2) {
            self.page(size, margin, job, &mut draw).await?;
            boards.grant_wishes(job).await?;
        }
        self.page(size, margin, job, draw).await
    }

    /// `draw` gets what lies within the margin.
    pub async fn page(&self, size: Vec2, margin: f32, job: &Job, mut draw: impl FnMut(&mut Ui)) -> Result<Page> {
        let whole = Rect::from_min_size(Pos2::ZERO, size);
        let mut shapes = Vec::new();
        for _ in 0..PASSES {
            let mut output = self.0.run_ui(egui::RawInput { screen_rect: Some(whole), ..Default::default() }, |ui| {
                ui.painter().rect_filled(whole, 0.0, theme::palette(ui).paper);
                draw(&mut ui.new_child(egui::UiBuilder::new().max_rect(whole.shrink(margin))));
            });
            output.textures_delta.clear();
            shapes = output.shapes;
            job.tick().await?;
        }
        Ok(Page { shapes, size })
    }
}

fn leaves(shape: &Shape) -> Vec<&Shape> {
    if let Shape::Vec(shapes) = shape { shapes.iter().flat_map(leaves).collect() } else { vec![shape] }
}

impl Page {
    /// The shapes that can be seen, in order, with the rectangle that clips them.
    pub fn groups(&self) -> impl Iterator<Item = (Rect, Vec<&Shape>)> {
        self.shapes.chunk_by(|a, b| a.clip_rect == b.clip_rect).filter_map(|group| {
            let clip = group[0].clip_rect.intersect(Rect::from_min_size(Pos2::ZERO, self.size));
            let shapes = group.iter().flat_map(|clipped| leaves(&clipped.shape));
            let seen: Vec<&Shape> = shapes.filter(|shape| shape.visual_bounding_rect().intersects(clip)).collect();
            (clip.is_positive() && !seen.is_empty()).then_some((clip, seen))
        })
    }
}

/// The middle of a rectangle's stroke, and the radius of its corners.
pub fn outline_of(shape: &RectShape) -> (Rect, f32) {
    let outwards = match shape.stroke_kind {
        StrokeKind::Inside => -0.5,
        StrokeKind::Middle => 0.0,
        StrokeKind::Outside => 0.5,
    };
    let grown = shape.stroke.width * outwards;
    let rect = shape.rect.expand(grown);
    let radius = if shape.corner_radius.nw > 0 { f32::from(shape.corner_radius.nw) + grown } else { 0.0 };
    (rect, radius.min(rect.size().min_elem() / 2.0).max(0.0))
}
