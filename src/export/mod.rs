//! Figures, tables and programs as files. Figures come from the window's own drawing code.

pub mod csv;
mod figure;
mod page;
mod pdf;
mod steps;
mod svg;
mod text;

pub use figure::{Figure, Paper};
pub use steps::{Stretch, save_steps};
pub use svg::pixels;

use crate::error::{Result, bad_input, past_limit, system_fault};
use crate::explain::listing::{self, Language};
use crate::game::{Game, Range};
use crate::solve::Planner;
use crate::solve::rows::{self, Rows};
use crate::solve::survey::Filter;
use crate::text::files::write_whole;
use crate::work::{Job, finish};
use std::io::{self, Write};
use std::path::Path;

/// Pixels for each point of a figure: sharp on a full-HD slide and on paper.
const PNG_SCALE: f32 = 2.0;

pub fn ending(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

pub fn language_of(path: &Path) -> Option<Language> {
    Language::ALL.into_iter().find(|language| language.ending() == ending(path))
}

pub fn check_picture_ending(path: &Path) -> Result<()> {
    if ["svg", "png", "pdf"].contains(&ending(path).as_str()) {
        return Ok(());
    }
    Err(bad_input!(
        "The file's ending chooses its format, and {} has none that fits. A picture is .svg, .png or .pdf, its steps .gif or .pdf, a table also .csv, and code .py, .js or .cpp.",
        path.display()
    ))
}

pub fn save_figure(figure: &Figure, path: &Path, job: &Job) -> Result<()> {
    check_picture_ending(path)?;
    let bytes = match ending(path).as_str() {
        "pdf" => figure.to_pdf()?,
        "png" => svg::pixels_of(&figure.on_one_page(), PNG_SCALE)?
            .encode_png()
            .map_err(|error| system_fault!("The picture could not be encoded: {error}."))?,
        _ => figure.to_svg().into_bytes(),
    };
    job.check()?;
    write_whole(path, |file| file.write_all(&bytes))
}

/// For the clipboard.
pub fn image_of(figure: &Figure) -> Result<eframe::egui::ColorImage> {
    let pixmap = svg::pixels_of(&figure.on_one_page(), PNG_SCALE)?;
    Ok(eframe::egui::ColorImage::from_rgba_premultiplied(
        [pixmap.width() as usize, pixmap.height() as usize],
        pixmap.data(),
    ))
}

/// A spreadsheet holds about a million rows, and a file cannot be closed early as a pipe can.
const MOST_ROWS: u64 = 10_000_000;

pub fn save_range(game: &Game, range: &Range, path: &Path, job: &Job) -> Result<()> {
    if range.len() > MOST_ROWS.into() {
        return Err(past_limit!(
            "A saved table is limited to 10,000,000 rows. Use shorter ranges, or stream it with “nimscope table”."
        ));
    }
    write_whole(path, |file| finish(csv::write_range(game, range, Filter::default(), file, job)))
}

/// Tells a job how many rows have been written, and stops when it is cancelled.
struct Reporting<'a> {
    file: &'a mut dyn Write,
    job: &'a Job,
    rows: u64,
    all_rows: u64,
}

impl Write for Reporting<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if bytes.ends_with(b"\n") {
            self.rows += 1;
            self.job.report("Writing the table", self.rows, self.all_rows).map_err(io::Error::other)?;
        }
        self.file.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.file.flush()
    }
}

pub fn save_table(planner: &Planner, path: &Path, job: &Job) -> Result<()> {
    const MOST_MOVES: u64 = 100_000_000_000;
    const INSTEAD: &str = "Use a smaller game, or stream any part with “nimscope table --from”.";
    if planner.game.spec.size() > MOST_ROWS {
        return Err(past_limit!("A saved table is limited to 10,000,000 rows. {INSTEAD}"));
    }
    if finish(rows::moves_tried(&planner.game, job))? > MOST_MOVES {
        return Err(past_limit!("A saved table is limited to 10^11 moves tried, and this one needs more. {INSTEAD}"));
    }
    let rows = finish(Rows::new(planner, None, job))?;
    write_whole(path, |file| {
        finish(csv::write(rows, &mut Reporting { file, job, rows: 0, all_rows: planner.game.spec.size() }, job))
    })
}

pub fn save_listing(planner: &Planner, request: listing::Request, path: &Path, job: &Job) -> Result<()> {
    if planner.game.script().is_some() && request.language != Language::Python {
        return Err(bad_input!("The program around a rule file is in Python: give it the ending .py."));
    }
    let listing = finish(listing::write(planner, request, job))?;
    if let Some(why) = listing.impractical {
        return Err(past_limit!(
            "{why} That is the limit of this listing: use a smaller game, or the formula if there is one."
        ));
    }
    write_whole(path, |file| file.write_all(listing.text().as_bytes()))
}
