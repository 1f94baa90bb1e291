use super::{Failure, progress};
use crate::error::bad_input;
use crate::export::csv;
use crate::game::{Game, Range};
use crate::solve::Planner;
use crate::solve::rows::{Rows, games_of_table};
use crate::solve::survey::{Filter, Survey};
use crate::work::Job;
use std::io::{IsTerminal, Write};

pub struct Table {
    pub game: Game,
    pub range: Option<Range>,
    pub from: Option<u64>,
    pub filter: Filter,
}

impl Table {
    /// The range whose games are the rows, unless the rows are a built-in game's positions.
    fn games(&self) -> Result<Option<Range>, Failure> {
        match (&self.range, self.from) {
            (Some(_), Some(_)) => {
                Err(bad_input!("--from and --over both say where the table starts. Give only --over.").into())
            }
            (None, from) => Ok(games_of_table(&self.game, from).map_err(super::suggest_over)?),
            (range, _) => Ok(range.clone()),
        }
    }

    pub fn write(&self, out: &mut dyn Write, job: &Job) -> Result<(), Failure> {
        // On a terminal or through a pager the rows are their own progress, and a bar would garble them.
        let shows_bar = std::io::stderr().is_terminal() && output_is_a_file();
        if let Some(range) = self.games()? {
            return Ok(progress::watching(
                job,
                shows_bar,
                csv::write_range(&self.game, &range, self.filter, out, job),
            )?);
        }
        let rows =
            progress::with_progress(job, Rows::filtered(&Planner::new(&self.game), self.from, self.filter, job))?;
        Ok(progress::watching(job, shows_bar, csv::write(rows, out, job))?)
    }

    pub fn count(&self, job: &Job) -> Result<u128, Failure> {
        let range = self.games()?;
        let count = async {
            let Some(range) = range else {
                return Rows::count(&Planner::new(&self.game), self.from, self.filter, job).await;
            };
            let mut survey = Survey::new(&self.game, &range, self.filter);
            let mut count = 0;
            while survey.next(job).await?.is_some() {
                count += 1;
            }
            Ok(count)
        };
        Ok(progress::with_progress(job, count)?)
    }
}

fn output_is_a_file() -> bool {
    same_file::Handle::stdout().and_then(|out| out.as_file().metadata()).is_ok_and(|out| out.is_file())
}
