//! Pages as pixels, and pixels as PNG and GIF. All of it goes in small pieces, so that it can pause.

use super::page::Page;
use super::{svg, text};
use crate::error::{Fault, Result, system_fault};
use crate::work::Job;
use eframe::egui::FontData;
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{self, fontdb};
use rustc_hash::{FxHashMap, FxHashSet};
use std::io::{self, Write};
use std::sync::Arc;

const SHAPES_AT_ONCE: usize = 8;
/// The colour of a frame that lets the last one show through.
const CLEAR: u8 = 255;

type Pixel = [u8; 4];

fn not_drawn(cause: impl std::fmt::Display) -> Fault {
    system_fault!("The picture could not be drawn: {cause}.")
}

/// The app's own fonts, and the system's only for letters that those lack.
fn with_fonts(faces: &[FontData]) -> usvg::Options<'static> {
    let mut fonts = fontdb::Database::new();
    // Plain and bold are one file.
    for face in faces.iter().skip(1) {
        fonts.load_font_source(fontdb::Source::Binary(face.font.clone()));
    }
    usvg::Options { fontdb: Arc::new(fonts), ..Default::default() }
}

fn draw(svg: &str, options: &usvg::Options<'_>, scale: f32, pixmap: &mut Pixmap) -> Result<()> {
    let tree = usvg::Tree::from_str(svg, options).map_err(not_drawn)?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(())
}

fn blank(width: f32, height: f32) -> Result<Pixmap> {
    Pixmap::new(width as u32, height as u32).ok_or_else(|| not_drawn("it has no size"))
}

/// A square drawing with no text. `side` is the size that it gives itself.
pub fn of_icon(svg: &str, side: f32) -> Result<Pixmap> {
    let mut pixmap = blank(side, side)?;
    draw(svg, &Default::default(), 1.0, &mut pixmap).map(|()| pixmap)
}

pub async fn of_page(page: &Page, scale: f32, job: &Job) -> Result<Pixmap> {
    let faces = text::faces();
    let options = with_fonts(&faces);
    // resvg cannot take several fonts for one stretch of text.
    let by_font = |run: text::Run| run.by_font(&faces).into_iter().map(|(_, piece)| piece).collect();
    let mut pixmap = blank(page.size.x * scale, page.size.y * scale)?;
    for (clip, shapes) in page.groups() {
        for piece in shapes.chunks(SHAPES_AT_ONCE) {
            let elements: String = piece.iter().map(|shape| svg::element(shape, &by_font)).collect();
            // Clipping takes a layer of its own, which few pieces need.
            let is_inside = piece.iter().all(|shape| clip.contains_rect(shape.visual_bounding_rect()));
            let body = if is_inside { elements } else { svg::clipped(0, clip, &elements) };
            draw(&svg::document(page.size, "", &body), &options, scale, &mut pixmap)?;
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

/// The colours of a frame, from how often each is used. Flat areas keep theirs exactly. The others are the edges of
/// letters and lines, and one stands for all that are near it.
fn palette_for(counts: &FxHashMap<Pixel, u32>) -> Vec<Pixel> {
    const KEPT_EXACTLY: usize = 64;
    let mut colours: Vec<Pixel> = counts.keys().copied().collect();
    colours.sort_unstable_by_key(|colour| (std::cmp::Reverse(counts[colour]), *colour));
    let mut shades = FxHashSet::default();
    let is_wanted =
        |&(rank, colour): &(usize, Pixel)| shades.insert(colour.map(|part| part >> 4)) || rank < KEPT_EXACTLY;
    colours.into_iter().enumerate().filter(is_wanted).map(|(_, colour)| colour).take(CLEAR.into()).collect()
}

fn nearest(palette: &[Pixel], colour: Pixel) -> u8 {
    let distance = |other: &Pixel| (0..3).map(|part| u32::from(other[part].abs_diff(colour[part])).pow(2)).sum::<u32>();
    palette.iter().zip(0..).min_by_key(|(other, _)| distance(other)).map_or(CLEAR, |(_, index)| index)
}

/// What has not changed since `before` is left clear, which takes almost no room.
pub async fn gif_frame(pixmap: &Pixmap, before: Option<&Pixmap>, job: &Job) -> Result<gif::Frame<'static>> {
    let (pixels, _) = pixmap.data().as_chunks::<4>();
    let has_changed = |&place: &usize| before.is_none_or(|before| before.pixels()[place] != pixmap.pixels()[place]);
    let changed: Vec<usize> = (0..pixels.len()).filter(has_changed).collect();
    let mut counts = FxHashMap::default();
    changed.iter().for_each(|&place| *counts.entry(pixels[place]).or_default() += 1);
    job.tick().await?;
    let palette = palette_for(&counts);
    let indexes: FxHashMap<Pixel, u8> = counts.into_keys().map(|colour| (colour, nearest(&palette, colour))).collect();
    let mut buffer = vec![CLEAR; pixels.len()];
    changed.iter().for_each(|&place| buffer[place] = indexes[&pixels[place]]);
    job.tick().await?;
    let mut table: Vec<u8> = palette.iter().flat_map(|&[red, green, blue, _]| [red, green, blue]).collect();
    table.resize(3 * 256, 0);
    Ok(gif::Frame::from_palette_pixels(pixmap.width() as u16, pixmap.height() as u16, buffer, table, Some(CLEAR)))
}
