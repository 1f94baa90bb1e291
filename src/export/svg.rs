//! egui's shapes as SVG, and SVG as pixels. Text stays text.

use crate::error::{Result, system_fault};
use crate::views::kit::theme;
use eframe::egui::epaint::{ClippedShape, ColorMode, PathStroke, RectShape, TextShape};
use eframe::egui::{Color32, FontFamily, Pos2, Shape, Stroke, StrokeKind, TextFormat, Vec2};
use resvg::{tiny_skia, usvg};

pub fn write(shapes: &[ClippedShape], size: Vec2, title: &str) -> String {
    let width = size.x;
    let height = size.y;
    let mut svg = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" \
         role=\"img\" xml:space=\"preserve\" font-family=\"'Inter Variable', Inter, 'Segoe UI', Helvetica, Arial, sans-serif\">\n<title>{}</title>\n",
        escaped(title)
    );
    for (index, group) in shapes.chunk_by(|a, b| a.clip_rect == b.clip_rect).enumerate() {
        let clip = group[0].clip_rect.intersect(eframe::egui::Rect::from_min_size(Pos2::ZERO, size));
        let body: String = group
            .iter()
            .filter(|clipped| clipped.shape.visual_bounding_rect().intersects(clip))
            .map(|clipped| element(&clipped.shape))
            .collect();
        if clip.is_positive() && !body.is_empty() {
            svg += &format!(
                "<clipPath id=\"c{index}\"><rect {}/></clipPath>\n<g clip-path=\"url(#c{index})\">\n{body}</g>\n",
                bounds(clip)
            );
        }
    }
    svg + "</svg>\n"
}

/// Renders with the app's own fonts, so that every machine gives the same picture.
pub fn pixels(svg: &str, scale: f32) -> Result<tiny_skia::Pixmap> {
    let failed = |cause: String| system_fault!("The picture could not be drawn: {cause}.");
    let mut fonts = usvg::fontdb::Database::new();
    theme::font_files().into_iter().for_each(|font| fonts.load_font_data(font.to_vec()));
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

fn element(shape: &Shape) -> String {
    match shape {
        Shape::Vec(shapes) => shapes.iter().map(element).collect(),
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
        Shape::Text(text) => text_runs(text),
        // No picture draws meshes, images or the other shapes.
        _ => String::new(),
    }
}

fn rectangle(shape: &RectShape) -> String {
    let grown = shape.stroke.width / 2.0
        * match shape.stroke_kind {
            StrokeKind::Inside => -1.0,
            StrokeKind::Middle => 0.0,
            StrokeKind::Outside => 1.0,
        };
    let rect = shape.rect.expand(grown);
    let radius = f32::from(shape.corner_radius.nw);
    let corners = if radius > 0.0 {
        format!("rx=\"{:.1}\"", (radius + grown).min(rect.size().min_elem() / 2.0).max(0.0))
    } else {
        "shape-rendering=\"crispEdges\"".into()
    };
    format!("<rect {} {corners} {}/>\n", bounds(rect), look(shape.fill, shape.stroke))
}

/// One element for each stretch of a row in one format. It is told its length, so that the layout
/// holds where the font is missing.
fn text_runs(shape: &TextShape) -> String {
    let job = &shape.galley.job;
    let mut formats = job.sections.iter().flat_map(|section| {
        std::iter::repeat_n(
            &section.format,
            job.text[section.byte_range.start.0..section.byte_range.end.0].chars().count(),
        )
    });
    let turn = if shape.angle == 0.0 {
        String::new()
    } else {
        format!(" transform=\"rotate({:.1} {:.2} {:.2})\"", shape.angle.to_degrees(), shape.pos.x, shape.pos.y)
    };
    let mut svg = String::new();
    for row in &shape.galley.rows {
        let glyphs: Vec<_> = row.glyphs.iter().zip(formats.by_ref()).collect();
        if row.ends_with_newline {
            formats.next();
        }
        for run in glyphs.chunk_by(|a, b| a.1 == b.1) {
            let Some((first, last)) = run
                .iter()
                .position(|(glyph, _)| glyph.chr != ' ')
                .zip(run.iter().rposition(|(glyph, _)| glyph.chr != ' '))
            else {
                continue;
            };
            let text: String = run[first..=last].iter().map(|(glyph, _)| glyph.chr).collect();
            let (glyph, format) = run[first];
            let length = run[last].0.max_x() - run[first].0.pos.x;
            let at = shape.pos + row.pos.to_vec2() + glyph.pos.to_vec2();
            let colour = shape.override_text_color.unwrap_or(if format.color == Color32::PLACEHOLDER {
                shape.fallback_color
            } else {
                format.color
            });
            svg += &format!(
                "<text x=\"{:.2}\" y=\"{:.2}\" {} {} textLength=\"{length:.2}\" lengthAdjust=\"spacingAndGlyphs\"{turn}>{}</text>\n",
                at.x,
                at.y,
                font(format),
                paint("fill", colour.gamma_multiply(shape.opacity_factor)),
                escaped(&text)
            );
        }
    }
    svg
}

fn font(format: &TextFormat) -> String {
    let face = match format.font_id.family {
        FontFamily::Monospace => "font-family=\"'DejaVu Sans Mono', Consolas, Menlo, monospace\"",
        FontFamily::Name(_) => "font-weight=\"700\"",
        FontFamily::Proportional => "font-weight=\"400\"",
    };
    format!("font-size=\"{}\" {face}", format.font_id.size)
}
