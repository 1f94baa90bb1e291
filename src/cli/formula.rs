use super::{Failure, with_progress, write_json};
use crate::catalog;
use crate::formula::{self, Of, if_it_holds};
use crate::work::Job;
use std::io::Write;

pub fn run(words: &[String], of: Option<Of>, json: bool, out: &mut dyn Write, job: &Job) -> Result<(), Failure> {
    let game = catalog::read_words(words)?;
    let found = with_progress(job, formula::find(&game, of, job)).map_err(|fault| fault.at(&game))?;
    if json {
        return Ok(write_json(&found, out)?);
    }
    writeln!(out, "{game}: {}", found.statement)?;
    found.predicts.iter().try_for_each(|predicts| writeln!(out, "{}.", if_it_holds(predicts, &game)))?;
    Ok(found.guess.iter().try_for_each(|guess| write!(out, "\n{guess}"))?)
}
