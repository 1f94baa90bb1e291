//! Pages as pixels, and pixels as PNG and GIF. All of it goes in small pieces, so that it can pause.

use super::page::Page;
use super::{svg, text};
use crate::error::{Fault, Result, system_fault};
use crate::views::kit::system_fonts;
use crate::views::kit::theme;
use crate::work::Job;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};
use std::io::{self, Write};
use std::sync::Arc;

const SHAPES_AT_ONCE: usize = 8;
/// How many of a frame's pixels its 256 colours are chosen from.
const COLOUR_SAMPLE: usize = 20_000;
/// The colour of a frame that lets the last one show through.
const CLEAR: u8 = 255;

fn not_drawn(cause: impl std::fmt::Display) -> Fault {
    system_fault!("The picture could not be drawn: {cause}.")
}

/// The app's own fonts, and the system's only for letters that those lack.
fn fonts() -> usvg::FontdbResolver {
    let mut fonts = fontdb::Database::new();
    for file in theme::font_files().into_iter().chain(system_fonts::in_use().into_iter().map(|face| face.file)) {
        fonts.load_font_source(fontdb::Source::Binary(Arc::new(file)));
    }
    usvg::FontdbResolver::new(move || fonts)
}

fn draw(svg: &str, fonts: &usvg::FontdbResolver, scale: f32, pixmap: &mut Pixmap) -> Result<()> {
    let resolvers = usvg::Resolvers { font: fonts, ..Default::default() };
    let tree = usvg::Tree::from_str(svg, &usvg::Options::default(), &resolvers).map_err(not_drawn)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(())
}

fn blank(width: f32, height: f32) -> Result<Pixmap> {
    Pixmap::new(width as u32, height as u32).ok_or_else(|| not_drawn("it has no size"))
}

/// A square drawing, at the size that it gives itself.
pub fn of_icon(svg: &str, side: f32) -> Result<Pixmap> {
    let mut pixmap = blank(side, side)?;
    draw(svg, &fonts(), 1.0, &mut pixmap).map(|()| pixmap)
}

pub async fn of_page(page: &Page, scale: f32, job: &Job) -> Result<Pixmap> {
    let (faces, fonts) = (text::faces(), fonts());
    // resvg cannot take several fonts for one stretch of text.
    let by_font = |run: text::Run| run.by_font(&faces).into_iter().map(|(_, piece)| piece).collect();
    let mut pixmap = blank(page.size.x * scale, page.size.y * scale)?;
    for (clip, shapes) in page.groups() {
        for piece in shapes.chunks(SHAPES_AT_ONCE) {
            let elements: String = piece.iter().map(|shape| svg::element(shape, &by_font)).collect();
            // Clipping takes a layer of its own, which few pieces need.
            let is_inside = piece.iter().all(|shape| clip.contains_rect(shape.visual_bounding_rect()));
            let body = if is_inside { elements } else { svg::clipped(0, clip, &elements) };
            draw(&svg::document(page.size, "", &body), &fonts, scale, &mut pixmap)?;
            job.tick().await?;
        }
    }
    Ok(pixmap)
}

/// A page has its paper under everything, so no pixel is see-through.
pub async fn write_png(pixmap: &Pixmap, out: &mut dyn Write, job: &Job) -> io::Result<()> {
    let mut encoder = png::Encoder::new(out, pixmap.width(), pixmap.height());
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header()?;
    let mut rows = writer.stream_writer_with_size(1 << 16)?;
    for row in pixmap.data().chunks(4 * pixmap.width() as usize) {
        rows.write_all(row)?;
        job.tick().await?;
    }
    rows.finish()?;
    Ok(writer.finish()?)
}

/// What has not changed since `before` is left clear, which takes almost no room.
pub async fn gif_frame(pixmap: &Pixmap, before: Option<&Pixmap>, job: &Job) -> Result<gif::Frame<'static>> {
    let (pixels, _) = pixmap.data().as_chunks::<4>();
    let has_changed = |&place: &usize| before.is_none_or(|before| before.pixels()[place] != pixmap.pixels()[place]);
    let changed: Vec<usize> = (0..pixels.len()).filter(has_changed).collect();
    let sample: Vec<u8> =
        changed.iter().step_by(changed.len() / COLOUR_SAMPLE + 1).flat_map(|&place| pixels[place]).collect();
    job.tick().await?;
    let colours = color_quant::NeuQuant::new(1, CLEAR.into(), &sample);
    let mut nearest = rustc_hash::FxHashMap::default();
    let mut buffer = vec![CLEAR; pixels.len()];
    for places in changed.chunks(10_000) {
        job.tick().await?;
        for &place in places {
            buffer[place] = *nearest.entry(pixels[place]).or_insert_with(|| colours.index_of(&pixels[place]) as u8);
        }
    }
    let palette = [colours.color_map_rgb(), vec![0; 3]].concat();
    let (width, height) = (pixmap.width() as u16, pixmap.height() as u16);
    Ok(gif::Frame::from_palette_pixels(width, height, buffer, palette, Some(CLEAR)))
}
