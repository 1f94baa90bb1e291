use super::arguments::Practice;
use super::progress::with_progress;
use super::{Failure, complain, write_json};
use crate::catalog;
use crate::error::bad_input;
use crate::export::{self, Homework};
use crate::practice::{self, Wish};
use crate::work::Job;
use std::io::Write;

pub fn run(request: &Practice, out: &mut dyn Write, job: &Job) -> Result<(), Failure> {
    let game = catalog::read_words(&request.game)?;
    let seed = request.seed.unwrap_or_else(practice::new_seed);
    let wish = Wish {
        seed,
        count: request.count.into(),
        kind: request.kind,
        is_deep: true,
        pupils: request.pupils.unwrap_or(1).into(),
    };
    let shortfall = if let Some(path) = &request.output {
        if export::ending(path) != "pdf" {
            return Err(bad_input!("Sheets are saved as .pdf, and {} does not end so.", path.display()).into());
        }
        let homework = with_progress(job, Homework::of(&game, wish, request.paper, job))?;
        let pdf = with_progress(job, homework.to_pdf(job))?;
        export::save(path, async |out| out.write_all(&pdf))?;
        homework.shortfall().map(String::from)
    } else {
        let sheets = with_progress(job, practice::sheets(&game, wish, job))?;
        let exercises = || sheets.each.iter().flatten().zip(1..);
        if request.json {
            exercises().try_for_each(|(exercise, _)| write_json(exercise, out))?;
        } else {
            exercises().try_for_each(|(exercise, number)| writeln!(out, "{number}. {}", exercise.ask))?;
            writeln!(out, "\nThe answers, for seed {seed}:")?;
            exercises().try_for_each(|(exercise, number)| writeln!(out, "{number}. {}", exercise.key))?;
        }
        sheets.shortfall
    };
    shortfall.iter().for_each(|shortfall| complain(shortfall));
    Ok(())
}
