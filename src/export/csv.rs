use crate::game::{Game, Range};
use crate::solve::rows::Rows;
use crate::solve::survey::{Filter, Survey};
use crate::work::Job;
use std::io::{self, Write};
use web_time::Instant;

/// Every field is a number or a fixed word, so none needs quoting. A row's error travels inside the I/O error.
pub async fn write(mut rows: Rows, out: &mut dyn Write, job: &Job) -> io::Result<()> {
    writeln!(out, "n,outcome,grundy,winning_moves")?;
    while let Some(row) = rows.next(job).await {
        let row = row?;
        write!(out, "{},{},", row.n, row.outcome)?;
        if let Some(grundy) = row.grundy {
            write!(out, "{grundy}")?;
        }
        out.write_all(b",")?;
        for (index, via) in row.winning_moves.iter().enumerate() {
            write!(out, "{}{}", if index == 0 { "" } else { " " }, via.written())?;
        }
        out.write_all(if row.more_moves { b" ...\n" } else { b"\n" })?;
        if rows.are_slow() {
            out.flush()?;
        }
    }
    Ok(())
}

/// One row for each game of a range that the filter keeps.
pub async fn write_range(game: &Game, range: &Range, filter: Filter, out: &mut dyn Write, job: &Job) -> io::Result<()> {
    let mut survey = Survey::new(game, range, filter);
    // A game that fails at once leaves no table behind.
    let mut next = survey.next(job).await?;
    let mut writer = csv::Writer::from_writer(out);
    let columns = ["outcome", "grundy", "moves_to_end", "score", "winning_moves"];
    writer.write_record(range.keys().iter().map(String::as_str).chain(columns)).map_err(plain)?;
    let mut flushed = Instant::now();
    while let Some(answer) = next {
        let (moves, has_more) = survey.winning_moves(job).await?;
        let number = |number: Option<u64>| number.map(|number| number.to_string()).unwrap_or_default();
        let cells = [
            answer.outcome.to_string(),
            number(answer.grundy),
            number(answer.moves_to_end.filter(|_| game.script().is_some())),
            answer.lead.map(|lead| lead.to_string()).unwrap_or_default(),
            moves.join(" ") + if has_more { " ..." } else { "" },
        ];
        writer.write_record(survey.values().iter().map(i128::to_string).chain(cells)).map_err(plain)?;
        if flushed.elapsed().as_millis() > 100 {
            writer.flush()?;
            flushed = Instant::now();
        }
        next = survey.next(job).await?;
    }
    writer.flush()
}

/// Keeps the kind of a failed write, by which a closed pipe is known.
fn plain(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
