use super::arguments::GameLine;
use super::{Failure, with_progress, write_json};
use crate::error::{Fault, bad_input};
use crate::game::{Checked, Game};
use crate::judge::program::Program;
use crate::lesson::Lesson;
use crate::text::prose::counted;
use crate::work::Job;
use std::io::Write;
use std::path::Path;

pub fn run(what: &GameLine, json: bool, out: &mut dyn Write, job: &Job) -> Result<(), Failure> {
    let line = what.game.join(" ");
    if let Some(text) = super::check_solution::in_file(Path::new(&line)) {
        if what.has_range() {
            return Err(bad_input!("A solution is checked on the puzzle's own inputs, so it takes no range.").into());
        }
        return super::check_solution::run(&line, &text, json, out, job);
    }
    let is_shipped = !Path::new(&line).exists() && crate::catalog::read(&line).is_ok();
    if !is_shipped && !line.to_lowercase().contains(".py") && !json && !what.has_range() {
        return lesson(Path::new(&line), out, job);
    }
    let (game, range) = what.read()?;
    let script = game.rule_file().map_err(|fault| fault.and("check takes a lesson or a rule file."))?;
    let checked = with_progress(job, script.check(&game.spec, &range.clone().unwrap_or_default(), job))?;
    if json { write_json(&checked, out) } else { writeln!(out, "{}", in_words(&game, &checked, range.is_some())) }?;
    out.flush()?;
    if let Some(slip) = with_progress(job, slip_in_drawing(&game, job))? {
        super::complain(&format!("Remark: {slip}"));
    }
    if checked.counterexample.is_some() { Err(Failure::Counterexample) } else { Ok(()) }
}

pub fn program(what: &GameLine, program: &Program, json: bool, out: &mut dyn Write, job: &Job) -> Result<(), Failure> {
    let (game, range) = what.read()?;
    let checked = with_progress(job, program.check(&game, &range.unwrap_or_default(), job))?;
    match &checked.counterexample {
        _ if json => write_json(&checked, out),
        Some(miss) => writeln!(out, "{}: The program is wrong {}.", miss.game, miss.told()),
        None => writeln!(out, "The program is right on {}, and was tried on no other.", counted(checked.games, "game")),
    }?;
    out.flush()?;
    if checked.counterexample.is_some() { Err(Failure::Counterexample) } else { Ok(()) }
}

/// A `draw` that fails stops nothing, so only drawing tells of it.
async fn slip_in_drawing(game: &Game, job: &Job) -> Result<Option<Fault>, Fault> {
    let game = game.loaded(job).await?;
    game.boards().drawn(&game.start, job).await?;
    Ok(game.boards().atlas().and_then(|atlas| atlas.slip()))
}

fn in_words(game: &Game, checked: &Checked, is_range: bool) -> String {
    match (&checked.counterexample, checked.checked) {
        (Some(miss), _) => format!("{}: The guess is wrong {}.", miss.game, miss.told()),
        (None, 0) if is_range => {
            format!("{game}: {} loaded and solved. The file has no guess to check.", counted(checked.games, "game"))
        }
        (None, 0) => format!(
            "{game}: The file loads, and its start reaches {}, all solved. It has no guess to check.",
            counted(checked.positions, "position")
        ),
        (None, count) if is_range => {
            format!("{game}: The guess holds at the start of {}, and was tried nowhere else.", counted(count, "game"))
        }
        (None, count) => format!(
            "{game}: The guess holds at the {} that the start reaches, and was tried nowhere else.",
            counted(count, "position")
        ),
    }
}

fn lesson(path: &Path, out: &mut dyn Write, job: &Job) -> Result<(), Failure> {
    let lesson = with_progress(job, Lesson::open(path, job))?;
    lesson.warnings.iter().try_for_each(|warning| writeln!(out, "Warning: {warning}"))?;
    let questions = lesson.steps.iter().filter(|step| step.question.is_some()).count();
    let sizes = [counted(lesson.steps.len() as u64, "step"), counted(questions as u64, "question")];
    Ok(writeln!(out, "“{}” is a valid lesson: {}.", lesson.title, sizes.join(", "))?)
}
