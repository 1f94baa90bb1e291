//! egui's shapes as SVG. Text stays text.

use super::page::{self, Page};
use super::text::{self, Run};
use crate::error::Result;
use crate::work::Job;
use eframe::egui::epaint::{ColorMode, PathStroke, RectShape, TextShape};
use eframe::egui::{Color32, FontFamily, FontId, Pos2, Rect, Shape, Stroke, Vec2};

pub async fn write(page: &Page, title: &str, job: &Job) -> Result<String> {
    let mut body = String::new();
    for (index, (clip, shapes)) in page.groups().enumerate() {
        let mut elements = String::new();
        for shape in shapes {
            elements += &element(shape, &|run| vec![run]);
            job.tick().await?;
        }
        body += &clipped(index, clip, &elements);
    }
    Ok(document(page.size, title, &body))
}

/// Cuts a run into those that are written.
type Cutter<'a> = &'a dyn Fn(Run) -> Vec<Run>;

pub fn document(size: Vec2, title: &str, body: &str) -> String {
    let Vec2 { x: width, y: height } = size;
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" \
         width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" xml:space=\"preserve\" font-family=\"'Inter Variable', Inter, 'Segoe UI', Helvetica, \
         Arial, sans-serif\">\n<title>{}</title>\n{body}</svg>\n",
        escaped(title)
    )
}

/// No two in a document may have the same `index`.
pub fn clipped(index: usize, clip: Rect, elements: &str) -> String {
    format!(
        "<clipPath id=\"c{index}\"><rect {}/></clipPath>\n<g clip-path=\"url(#c{index})\">\n{elements}</g>\n",
        bounds(clip)
    )
}

fn escaped(text: &str) -> String {
    let allowed = text.chars().filter(|&letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}'));
    allowed.collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn bounds(rect: Rect) -> String {
    format!(
        "x=\"{:.2}\" y=\"{:.2}\" width=\"{:.2}\" height=\"{:.2}\"",
        rect.left(),
        rect.top(),
        rect.width().max(0.0),
        rect.height().max(0.0)
    )
}

fn paint(attribute: &str, colour: Color32) -> String {
    match colour.to_srgba_unmultiplied() {
        [.., 0] => format!("{attribute}=\"none\""),
        [red, green, blue, 255] => format!("{attribute}=\"#{red:02x}{green:02x}{blue:02x}\""),
        [red, green, blue, alpha] => format!(
            "{attribute}=\"#{red:02x}{green:02x}{blue:02x}\" {attribute}-opacity=\"{:.2}\"",
            f32::from(alpha) / 255.0
        ),
    }
}

fn look(fill: Color32, stroke: Stroke) -> String {
    let outline = if stroke.is_empty() {
        String::new()
    } else {
        format!(" {} stroke-width=\"{:.2}\"", paint("stroke", stroke.color), stroke.width)
    };
    paint("fill", fill) + &outline
}

fn path(command: &str, points: &[Pos2], closed: bool, fill: Color32, stroke: &PathStroke) -> String {
    let colour = if let ColorMode::Solid(colour) = stroke.color { colour } else { Color32::GRAY };
    let written: Vec<String> = points.iter().map(|point| format!("{:.2},{:.2}", point.x, point.y)).collect();
    let Some((first, rest)) = written.split_first().filter(|(_, rest)| !rest.is_empty()) else { return String::new() };
    format!(
        "<path d=\"M{first} {command}{}{}\" {}/>\n",
        rest.join(" "),
        if closed { "Z" } else { "" },
        look(fill, Stroke::new(stroke.width, colour))
    )
}

pub fn element(shape: &Shape, cut: Cutter<'_>) -> String {
    match shape {
        Shape::Circle(circle) => format!(
            "<circle cx=\"{:.2}\" cy=\"{:.2}\" r=\"{:.2}\" {}/>\n",
            circle.center.x,
            circle.center.y,
            circle.radius,
            look(circle.fill, circle.stroke)
        ),
        Shape::LineSegment { points, stroke } => path("L", points, false, Color32::TRANSPARENT, &(*stroke).into()),
        Shape::Path(line) => path("L", &line.points, line.closed, line.fill, &line.stroke),
        Shape::CubicBezier(curve) => path("C", &curve.points, curve.closed, curve.fill, &curve.stroke),
        Shape::Rect(rect) => rectangle(rect),
        Shape::Text(text) => text_runs(text, cut),
        // No picture draws meshes, images or the other shapes.
        _ => String::new(),
    }
}

fn rectangle(shape: &RectShape) -> String {
    let (rect, radius) = page::outline_of(shape);
    let corners = if radius > 0.0 { format!("rx=\"{:.1}\"", radius) } else { "shape-rendering=\"crispEdges\"".into() };
    format!("<rect {} {corners} {}/>\n", bounds(rect), look(shape.fill, shape.stroke))
}

/// Each run is told its length, so that the layout holds where the font is missing.
fn text_runs(shape: &TextShape, cut: Cutter<'_>) -> String {
    let turn = if shape.angle == 0.0 {
        String::new()
    } else {
        format!(" transform=\"rotate({:.1} {:.2} {:.2})\"", shape.angle.to_degrees(), shape.pos.x, shape.pos.y)
    };
    let element = |run: Run| {
        format!(
            "<text x=\"{:.2}\" y=\"{:.2}\" {} {} textLength=\"{:.2}\" \
             lengthAdjust=\"spacingAndGlyphs\"{turn}>{}</text>\n",
            run.at.x,
            run.at.y,
            font(&run.font),
            paint("fill", run.colour),
            run.length,
            escaped(&run.text())
        )
    };
    text::runs(shape).into_iter().flat_map(cut).map(element).collect()
}

fn font(font: &FontId) -> String {
    let face = match font.family {
        FontFamily::Monospace => "font-family=\"'DejaVu Sans Mono', Consolas, Menlo, monospace\"",
        FontFamily::Name(_) => "font-weight=\"700\"",
        FontFamily::Proportional => "font-weight=\"400\"",
    };
    format!("font-size=\"{}\" {face}", font.size)
}
