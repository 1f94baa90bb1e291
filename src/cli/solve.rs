use super::{Failure, complain, with_advice, with_progress, write_json};
use crate::catalog::{self, LINE_LIMIT};
use crate::error::Fault;
use crate::explain::verdict;
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::solution::solution;
use crate::text::{Decoder, check_is_text};
use crate::work::Job;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

pub fn one(words: &[String], method: Method, json: bool, out: &mut dyn Write, job: &Job) -> Result<(), Failure> {
    let game = catalog::read_words(words)?;
    let named = |fault: Fault| if game.script().is_some() { fault.at(&game) } else { fault };
    let solved = async {
        let planner = Planner::new(&game.loaded(job).await?);
        let solution = solution(&planner, method, job).await?;
        let verdict = if json { None } else { Some(verdict::in_words(&planner, &solution, job).await?) };
        Ok((solution, verdict))
    };
    match with_progress(job, solved).map_err(named)? {
        (solution, Some(verdict)) => Ok(writeln!(out, "{}: {verdict}", solution.game)?),
        (solution, None) => Ok(write_json(&solution, out)?),
    }
}

pub fn each_line(path: &Path, method: Method, json: bool, out: &mut dyn Write, job: &Job) -> Result<(), Failure> {
    let unreadable = |error: io::Error| crate::text::files::failure("read", path, &error);
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open(path).map_err(unreadable)?)
    };
    let mut lines = Lines::new(source);
    let mut number = 0;
    let mut all_good = true;
    while let Some(line) = lines.next().map_err(unreadable)? {
        number += 1;
        let solved = check_is_text(&line).map_err(Failure::from).and_then(|()| match without_comment(&line) {
            game if game
                .chars()
                .all(|letter| letter.is_whitespace() || ",;\"\u{feff}\u{200b}\u{1a}".contains(letter)) =>
            {
                Ok(())
            }
            game => one(&[game.trim().into()], method, json, out, job),
        });
        match solved {
            Err(Failure::Refused(error)) => {
                out.flush()?;
                complain(&with_advice(error.at(format_args!("line {number}"))));
                all_good = false;
            }
            other => other?,
        }
        // Whoever feeds lines one at a time waits for each answer.
        if !lines.has_another_ready() {
            out.flush()?;
        }
    }
    out.flush()?;
    if all_good { Ok(()) } else { Err(Failure::BadLines) }
}

/// A `#` inside a quoted string is part of a value, as on a board.
fn without_comment(line: &str) -> &str {
    let mut quote = None;
    let mut before = ' ';
    let starts_comment = |letter: char| {
        match (quote, letter) {
            (None, '"' | '\'') if "=[({, ".contains(before) => quote = Some(letter),
            _ if quote == Some(letter) && before != '\\' => quote = None,
            _ => {}
        }
        before = letter;
        letter == '#' && quote.is_none()
    };
    line.split(starts_comment).next().unwrap_or_default()
}

/// The lines of a stream, with any line end. Of an overlong line, only enough is kept to refuse it.
struct Lines {
    reader: BufReader<Box<dyn Read>>,
    /// None once the stream has ended.
    decoder: Option<Decoder>,
    ready: VecDeque<String>,
    begun: String,
    after_return: bool,
}

impl Lines {
    fn new(source: Box<dyn Read>) -> Self {
        Self {
            reader: BufReader::new(source),
            decoder: Some(Decoder::new()),
            ready: VecDeque::new(),
            begun: String::new(),
            after_return: false,
        }
    }

    fn has_another_ready(&self) -> bool {
        !self.ready.is_empty()
    }

    fn next(&mut self) -> io::Result<Option<String>> {
        while self.ready.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.reader.fill_buf()?;
            let length = bytes.len();
            let text = decoder.decode(bytes, length == 0);
            self.reader.consume(length);
            text.chars().for_each(|letter| self.add(letter));
            if length == 0 {
                self.decoder = None;
                self.add('\n');
            }
        }
        Ok(self.ready.pop_front())
    }

    fn add(&mut self, letter: char) {
        match (std::mem::replace(&mut self.after_return, letter == '\r'), letter) {
            (true, '\n') => {}
            (_, '\n' | '\r') => self.ready.push_back(std::mem::take(&mut self.begun)),
            _ if self.begun.len() <= LINE_LIMIT => self.begun.push(letter),
            _ => {}
        }
    }
}
