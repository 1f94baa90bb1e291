use super::{Failure, progress};
use crate::export::csv;
use crate::game::Game;
use crate::solve::Planner;
use crate::solve::rows::Rows;
use crate::work::{Job, finish};
use std::io::Write;

pub fn run(game: &Game, from: Option<u64>, out: &mut dyn Write) -> Result<(), Failure> {
    let job = Job::default();
    let rows = progress::watching(&job, || finish(Rows::new(&Planner::new(game), from, &job)))?;
    let write = || finish(csv::write(rows, out, &job));
    // On a terminal or through a pager the rows are their own progress, and a bar would garble them.
    Ok(if output_is_a_file() { progress::watching(&job, write) } else { write() }?)
}

fn output_is_a_file() -> bool {
    same_file::Handle::stdout().and_then(|out| out.as_file().metadata()).is_ok_and(|out| out.is_file())
}
