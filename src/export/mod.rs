//! Figures, tables and programs as files. Figures come from the window's own drawing code.

pub mod csv;
mod figure;
mod homework;
mod page;
mod pdf;
pub mod pixels;
mod steps;
mod svg;
mod text;
mod worksheet;

pub use figure::Figure;
pub use homework::Homework;
pub use steps::{Stretch, write_steps};
pub use worksheet::{Paper, Worksheet};

use crate::error::{Result, bad_input, past_limit};
use crate::explain::listing::{self, Language};
use crate::game::{Game, Range};
use crate::solve::Planner;
use crate::solve::rows::{self, Rows};
use crate::solve::survey::Filter;

use crate::work::Job;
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
        "The file's ending chooses its format, and {} has none that fits. \
         A picture is .svg, .png or .pdf, its steps .gif or .pdf, a table also .csv, and code .py, .js or .cpp.",
        path.display()
    ))
}

/// `name` chooses the format.
pub async fn write_figure(figure: &Figure, name: &Path, out: &mut dyn Write, job: &Job) -> io::Result<()> {
    check_picture_ending(name)?;
    match ending(name).as_str() {
        "pdf" => out.write_all(&figure.to_pdf(job).await?),
        "png" => pixels::write_png(&pixels_of(figure, job).await?, out, job).await,
        _ => out.write_all(figure.to_svg(job).await?.as_bytes()),
    }
}

pub async fn pixels_of(figure: &Figure, job: &Job) -> Result<resvg::tiny_skia::Pixmap> {
    pixels::of_page(&figure.on_one_page(job).await?, PNG_SCALE, job).await
}

/// A spreadsheet holds about a million rows, and a file cannot be closed early as a pipe can.
const MOST_ROWS: u64 = 10_000_000;

pub async fn write_range(game: &Game, range: &Range, out: &mut dyn Write, job: &Job) -> io::Result<()> {
    if range.len() > MOST_ROWS.into() {
        return Err(past_limit!(
            "A saved table is limited to 10,000,000 rows. Use shorter ranges, or stream it with “nimscope table”."
        )
        .into());
    }
    csv::write_range(game, range, Filter::default(), out, job).await
}

pub async fn write_table(planner: &Planner, out: &mut dyn Write, job: &Job) -> io::Result<()> {
    const MOST_MOVES: u64 = 100_000_000_000;
    const INSTEAD: &str = "Use a smaller game, or stream any part with “nimscope table --from”.";
    if let Some(range) = rows::games_of_table(&planner.game, None)? {
        return write_range(&planner.game, &range, out, job).await;
    }
    if planner.game.spec.size() > MOST_ROWS {
        return Err(past_limit!("A saved table is limited to 10,000,000 rows. {INSTEAD}").into());
    }
    if rows::moves_tried(&planner.game, job).await? > MOST_MOVES {
        return Err(
            past_limit!("A saved table is limited to 10^11 moves tried, and this one needs more. {INSTEAD}").into()
        );
    }
    let rows = Rows::new(planner, None, job).await?;
    csv::write(rows, out, job).await
}

pub async fn write_listing(
    planner: &Planner,
    request: listing::Request,
    out: &mut dyn Write,
    job: &Job,
) -> io::Result<()> {
    if request.language != request.language.suited_to(&planner.game) {
        return Err(bad_input!("The program around a rule file is in Python: give it the ending .py.").into());
    }
    let listing = listing::write(planner, request, job).await?;
    if let Some(why) = listing.impractical {
        return Err(past_limit!(
            "{why} That is the limit of this listing: use a smaller game, or the formula if there is one."
        )
        .into());
    }
    out.write_all(listing.text().as_bytes())
}

/// Puts what `write` writes into a file, whole or not at all. It waits for the end.
pub fn save(path: &Path, write: impl AsyncFnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    crate::text::files::write_whole(path, |file| crate::work::finish(write(file)))
}
