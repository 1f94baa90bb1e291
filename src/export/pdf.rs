//! Pages as PDF. Text stays text, and the file has the fonts that it uses inside it.

use super::page::{self, Page};
use super::text;
use crate::error::{Result, system_fault};
use crate::views::kit::theme;
use crate::work::Job;
use eframe::egui::epaint::{ColorMode, PathStroke, TextShape};
use eframe::egui::{self, Color32, FontData, Pos2, Rect, Shape, vec2};
use krilla::geom::{PathBuilder, Point, Transform};
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, FillRule, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, Tag, TextDirection};

/// A PDF point for each of a page's: 840 of those are the width of A4.
pub const SCALE: f32 = 595.28 / 840.0;

pub struct Pdf {
    document: krilla::Document,
    /// One for each of [`text::faces`], unless its file cannot be read.
    fonts: Vec<Option<Font>>,
    is_grey: bool,
}

impl Pdf {
    pub fn new(title: &str, is_grey: bool) -> Self {
        let mut document = krilla::Document::new();
        document.set_metadata(krilla::metadata::Metadata::new().title(title.into()).creator("Nimscope".into()));
        Self { document, fonts: Vec::new(), is_grey }
    }

    pub async fn add(&mut self, page: &Page, job: &Job) -> Result<()> {
        let faces = text::faces();
        for (place, face) in faces.iter().enumerate().skip(self.fonts.len()) {
            let axes: Vec<_> =
                theme::WEIGHTS.get(place).map(|&weight| (Tag::new(b"wght"), weight)).into_iter().collect();
            self.fonts.push(Font::new_variable(face.font.clone().into(), face.index, &axes));
        }
        let size = krilla::geom::Size::from_wh(page.size.x * SCALE, page.size.y * SCALE).expect("a page has a size");
        let mut sheet = self.document.start_page_with(krilla::page::PageSettings::new(size));
        let mut pen = Pen { surface: sheet.surface(), faces: &faces, fonts: &self.fonts, is_grey: self.is_grey };
        pen.surface.push_transform(&Transform::from_scale(SCALE, SCALE));
        // A surface must be closed, so a cancelled page is still drawn to its end.
        let mut paused = Ok(());
        for (clip, shapes) in page.groups() {
            let Some(clip) = rounded(clip, 0.0).finish() else { continue };
            pen.surface.push_clip_path(&clip, &FillRule::NonZero);
            for shape in shapes {
                pen.shape(shape);
                paused = paused.and(job.tick().await);
            }
            pen.surface.pop();
        }
        pen.surface.pop();
        paused
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        self.document.finish().map_err(|error| system_fault!("The PDF could not be made: {error}."))
    }
}

fn rounded(rect: Rect, radius: f32) -> PathBuilder {
    /// A Bézier curve is nearly a quarter circle if its handles stop this far from the corner.
    const HANDLE: f32 = 0.4477;
    let mut path = PathBuilder::new();
    path.move_to(rect.left() + radius, rect.top());
    let corners = [
        (rect.right_top(), vec2(1.0, 0.0)),
        (rect.right_bottom(), vec2(0.0, 1.0)),
        (rect.left_bottom(), vec2(-1.0, 0.0)),
        (rect.left_top(), vec2(0.0, -1.0)),
    ];
    for (corner, heading) in corners {
        let (before, after) = (-heading * radius, vec2(-heading.y, heading.x) * radius);
        let [start, first, second, end] =
            [before, before * HANDLE, after * HANDLE, after].map(|offset| corner + offset);
        path.line_to(start.x, start.y);
        if radius > 0.0 {
            path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
        }
    }
    path.close();
    path
}

fn through(points: &[Pos2], is_closed: bool) -> PathBuilder {
    let mut path = PathBuilder::new();
    points.iter().take(1).for_each(|first| path.move_to(first.x, first.y));
    points.iter().skip(1).for_each(|next| path.line_to(next.x, next.y));
    if is_closed {
        path.close();
    }
    path
}

fn solid(stroke: &PathStroke) -> egui::Stroke {
    egui::Stroke::new(stroke.width, if let ColorMode::Solid(colour) = stroke.color { colour } else { Color32::GRAY })
}

struct Pen<'a> {
    surface: Surface<'a>,
    faces: &'a [FontData],
    fonts: &'a [Option<Font>],
    is_grey: bool,
}

impl Pen<'_> {
    fn ink(&self, colour: Color32) -> Option<(Paint, NormalizedF32)> {
        let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
        let grey = (Color32::from_rgb(red, green, blue).intensity() * 255.0) as u8;
        let [red, green, blue] = if self.is_grey { [grey; 3] } else { [red, green, blue] };
        let opacity = NormalizedF32::new(f32::from(alpha) / 255.0)?;
        (alpha > 0).then(|| (krilla::color::rgb::Color::new(red, green, blue).into(), opacity))
    }

    /// Returns whether anything would be seen.
    fn dip(&mut self, fill: Color32, stroke: egui::Stroke) -> bool {
        let fill = self.ink(fill).map(|(paint, opacity)| Fill { paint, opacity, ..Fill::default() });
        // A pale outline would not survive the copier.
        let colour = if self.is_grey { stroke.color * Color32::GRAY } else { stroke.color };
        let ink = if stroke.width > 0.0 { self.ink(colour) } else { None };
        let outline = ink.map(|(paint, opacity)| Stroke { paint, opacity, width: stroke.width, ..Stroke::default() });
        let shows = fill.is_some() || outline.is_some();
        self.surface.set_fill(fill);
        self.surface.set_stroke(outline);
        shows
    }

    fn shape(&mut self, shape: &Shape) {
        let (path, fill, stroke) = match shape {
            Shape::Text(text) => return self.text(text),
            Shape::Circle(circle) => (
                rounded(Rect::from_center_size(circle.center, vec2(2.0, 2.0) * circle.radius), circle.radius),
                circle.fill,
                circle.stroke,
            ),
            Shape::Rect(rect) => {
                let (outline, radius) = page::outline_of(rect);
                (rounded(outline, radius), rect.fill, rect.stroke)
            }
            Shape::LineSegment { points, stroke } => (through(points, false), Color32::TRANSPARENT, *stroke),
            Shape::Path(line) => (through(&line.points, line.closed), line.fill, solid(&line.stroke)),
            Shape::CubicBezier(curve) => {
                let [start, first, second, end] = curve.points;
                let mut path = through(&[start], false);
                path.cubic_to(first.x, first.y, second.x, second.y, end.x, end.y);
                (path, curve.fill, solid(&curve.stroke))
            }
            // No picture draws meshes, images or the other shapes.
            _ => return,
        };
        if let Some(path) = path.finish()
            && self.dip(fill, stroke)
        {
            self.surface.draw_path(&path);
        }
    }

    fn text(&mut self, shape: &TextShape) {
        self.surface.push_transform(&Transform::from_rotate_at(shape.angle.to_degrees(), shape.pos.x, shape.pos.y));
        for run in text::runs(shape) {
            if !self.dip(run.colour, egui::Stroke::NONE) {
                continue;
            }
            for (font, piece) in run.by_font(self.faces) {
                if let Some(font) = self.fonts[font].clone() {
                    let start = Point::from_xy(piece.at.x, piece.at.y);
                    // In text that runs leftwards, a space at the end would move the words along.
                    let text = piece.text();
                    self.surface.draw_text(start, font, piece.font.size, text.trim_end(), false, TextDirection::Auto);
                }
            }
        }
        self.surface.pop();
    }
}
