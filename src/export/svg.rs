//! egui's shapes as SVG, and SVG as pixels. Text stays text.

use super::page::{self, Page};
use super::text::{self, Run};
use crate::error::{Result, system_fault};
use crate::views::kit::{system_fonts, theme};
use eframe::egui::epaint::{ColorMode, PathStroke, RectShape, TextShape};
use eframe::egui::{Color32, FontFamily, FontId, Pos2, Shape, Stroke};
use resvg::{tiny_skia, usvg};

pub fn write(page: &Page, title: &str) -> String {
    written(page, title, &|run| vec![run])
}

/// resvg cannot take several fonts for one stretch of text.
pub fn pixels_of(page: &Page, scale: f32) -> Result<tiny_skia::Pixmap> {
    let faces = text::faces();
    pixels(&written(page, "", &|run| run.by_font(&faces).into_iter().map(|(_, piece)| piece).collect()), scale)
}

/// Cuts a run into those that are written.
type Cutter<'a> = &'a dyn Fn(Run) -> Vec<Run>;

fn written(page: &Page, title: &str, cut: Cutter<'_>) -> String {
    let size = page.size;
    let width = size.x;
    let height = size.y;
    let mut svg = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" xml:space=\"preserve\" font-family=\"'Inter Variable', Inter, 'Segoe UI', Helvetica, Arial, sans-serif\">\n<title>{}</title>\n",
        escaped(title)
    );
    for (index, (clip, shapes)) in page.groups().enumerate() {
        let body: String = shapes.into_iter().map(|shape| element(shape, cut)).collect();
        svg += &format!(
            "<clipPath id=\"c{index}\"><rect {}/></clipPath>\n<g clip-path=\"url(#c{index})\">\n{body}</g>\n",
            bounds(clip)
        );
    }
    svg + "</svg>\n"
}

/// Renders with the app's own fonts, and the system's only for letters that those lack.
pub fn pixels(svg: &str, scale: f32) -> Result<tiny_skia::Pixmap> {
    let failed = |cause: String| system_fault!("The picture could not be drawn: {cause}.");
    let mut fonts = usvg::fontdb::Database::new();
    theme::font_files().into_iter().for_each(|font| fonts.load_font_data(font.to_vec()));
    system_fonts::in_use().into_iter().for_each(|face| {
        fonts.load_font_source(usvg::fontdb::Source::Binary(std::sync::Arc::new(face.file)));
    });
    let resolvers = usvg::Resolvers { font: &usvg::FontdbResolver::new(move || fonts), ..Default::default() };
    let tree =
        usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(|error| failed(error.to_string()))?;
    let width = tree.size().width() * scale;
    let height = tree.size().height() * scale;
    let mut pixmap =
        tiny_skia::Pixmap::new(width as u32, height as u32).ok_or_else(|| failed("it has no size".into()))?;
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

fn escaped(text: &str) -> String {
    let allowed = text.chars().filter(|&letter| !letter.is_control() && !matches!(letter, '\u{fffe}' | '\u{ffff}'));
    allowed.collect::<String>().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

fn bounds(rect: eframe::egui::Rect) -> String {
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

fn element(shape: &Shape, cut: Cutter<'_>) -> String {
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
            "<text x=\"{:.2}\" y=\"{:.2}\" {} {} textLength=\"{:.2}\" lengthAdjust=\"spacingAndGlyphs\"{turn}>{}</text>\n",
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
