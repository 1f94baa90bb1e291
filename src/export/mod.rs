//! Figures, tables and programs as files. Figures come from the window's own drawing code.

pub mod csv;
mod figure;
mod svg;

pub use figure::Figure;
pub use svg::pixels;

use crate::error::{Result, bad_input, past_limit, system_fault};
use crate::explain::listing::{self, Language};
use crate::game::{Game, Range};
use crate::solve::Planner;
use crate::solve::rows::{self, Rows};
use crate::solve::survey::Filter;
use crate::text::files::write_whole;
use crate::work::{Job, finish};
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
    if ["svg", "png"].contains(&ending(path).as_str()) {
        return Ok(());
    }
    Err(bad_input!(
        "The file's ending chooses its format, and {} has none that fits. A picture is .svg or .png, a table also .csv, and code .py, .js or .cpp.",
        path.display()
    ))
}

pub fn save_figure(figure: &Figure, path: &Path) -> Result<()> {
    check_picture_ending(path)?;
    let drawing = figure.to_svg();
    let bytes = match ending(path).as_str() {
        "png" => svg::pixels(&drawing, PNG_SCALE)?
            .encode_png()
            .map_err(|error| system_fault!("The picture could not be encoded: {error}."))?,
        _ => drawing.into_bytes(),
    };
    write_whole(path, |file| file.write_all(&bytes))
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
    write_whole(path, |file| finish(csv::write(rows, file, job)))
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
