use crate::solve::rows::Rows;
use crate::work::Job;
use std::io::{self, Write};

/// Every field is a number or a fixed word, so none needs quoting. A row's error travels inside the I/O error.
pub async fn write(mut rows: Rows, out: &mut dyn Write, job: &Job) -> io::Result<()> {
    writeln!(out, "n,outcome,grundy,winning_moves")?;
    while let Some(row) = rows.next(job).await {
        let row = row.map_err(io::Error::other)?;
        write!(out, "{},{},", row.n, row.outcome)?;
        if let Some(grundy) = row.grundy {
            write!(out, "{grundy}")?;
        }
        out.write_all(b",")?;
        for (index, via) in row.winning_moves.iter().enumerate() {
            write!(out, "{}{}", if index == 0 { "" } else { " " }, via.amount)?;
        }
        out.write_all(if row.more_moves { b" ...\n" } else { b"\n" })?;
        if rows.are_slow() {
            out.flush()?;
        }
    }
    Ok(())
}
