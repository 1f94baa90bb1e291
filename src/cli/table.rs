use super::{Failure, progress};
use crate::export::csv;
use crate::game::{Game, Shape};
use crate::solve::rows;
use crate::work::Job;
use std::io::Write;

pub fn run(game: &Game, from: Option<u64>, out: &mut dyn Write) -> Result<(), Failure> {
    let job = Job::default();
    let table = progress::watching(&job, || rows::rows(game, from, &job))?;
    let write = || {
        // Where each row is a game of its own, it can take seconds, so it does not wait in the buffer.
        if game.rules.shape() == Shape::Sets {
            csv::write(table, &mut std::io::stdout())
        } else {
            csv::write(table, out)
        }
    };
    // On a terminal or through a pager the rows are their own progress, and a bar would garble them.
    Ok(if output_is_a_file() { progress::watching(&job, write) } else { write() }?)
}

fn output_is_a_file() -> bool {
    same_file::Handle::stdout().and_then(|out| out.as_file().metadata()).is_ok_and(|out| out.is_file())
}
