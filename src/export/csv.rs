use crate::game::{Answer, Game, Range, WinningMove};
use crate::solve::rows::Rows;
use crate::solve::survey::{Filter, Survey};
use crate::work::Job;
use std::fmt::Write as _;
use std::io::{self, Write};
use web_time::Instant;

/// A row's error travels inside the I/O error.
pub async fn write(mut rows: Rows, out: &mut dyn Write, job: &Job) -> io::Result<()> {
    let mut writer = with_columns(["n", "outcome", "grundy", "winning_moves"], out)?;
    while let Some(row) = rows.next(job).await {
        let row = row?;
        writer
            .serialize((row.n, row.outcome, row.grundy, cell_of(&row.winning_moves, row.more_moves)))
            .map_err(plain)?;
        if rows.are_slow() {
            writer.flush()?;
        }
    }
    writer.flush()
}

/// One row for each game of a range that the filter keeps.
pub async fn write_range(game: &Game, range: &Range, filter: Filter, out: &mut dyn Write, job: &Job) -> io::Result<()> {
    let mut survey = Survey::new(game, range, filter);
    // A game that fails at once leaves no table behind.
    let mut next = survey.next(job).await?;
    let columns = ["outcome", "grundy", "moves_to_end", "score", "winning_moves"];
    let mut writer = with_columns(range.keys().iter().map(String::as_str).chain(columns), out)?;
    let mut flushed = Instant::now();
    while let Some(Answer { outcome, grundy, moves_to_end, lead }) = next {
        let (moves, has_more) = survey.winning_moves(job).await?;
        writer
            .serialize((survey.values(), outcome, grundy, moves_to_end, lead, cell_of(&moves, has_more)))
            .map_err(plain)?;
        if flushed.elapsed().as_millis() > 100 {
            writer.flush()?;
            flushed = Instant::now();
        }
        next = survey.next(job).await?;
    }
    writer.flush()
}

fn with_columns<'a, W: Write>(columns: impl IntoIterator<Item = &'a str>, out: W) -> io::Result<csv::Writer<W>> {
    let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(out);
    writer.write_record(columns).map_err(plain)?;
    Ok(writer)
}

fn cell_of(moves: &[WinningMove], has_more: bool) -> String {
    let mut cell = String::new();
    for via in moves {
        let gap = if cell.is_empty() { "" } else { " " };
        write!(cell, "{gap}{via}").expect("a string takes any text");
    }
    if has_more { cell + " ..." } else { cell }
}

/// Keeps the kind of a failed write, by which a closed pipe is known.
fn plain(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
