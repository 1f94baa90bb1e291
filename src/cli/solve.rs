use super::{Failure, complain, with_progress, write_json};
use crate::api::Error;
use crate::catalog::{self, LINE_LIMIT};
use crate::explain::why;
use crate::game::{Game, Move, Outcome};
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::solution::{Solution, solution};
use crate::text::decoded;
use crate::text::prose::{grouped, list};
use crate::work::{Job, finish};
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

const MOVES_TOLD: usize = 5;
const TURNS_TOLD: usize = 6;

pub fn one(line: &str, method: Method, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let planner = Planner::new(&catalog::read(line)?);
    let solution = with_progress(|job| finish(solution(&planner, method, job)))?;
    if json {
        return Ok(write_json(&solution, out)?);
    }
    let game = &planner.game;
    let best_line = finish(why::best_line(&planner.known(), &game.start, TURNS_TOLD + 1, &Job::default()))?;
    Ok(writeln!(out, "{}", in_words(game, &solution, &best_line))?)
}

fn in_words(game: &Game, solution: &Solution, best_line: &[Move]) -> String {
    let words = game.words();
    let more = (solution.winning_moves.len() > MOVES_TOLD).then(|| {
        format!(
            "{}{} more",
            if solution.more_moves { "over " } else { "" },
            grouped((solution.winning_moves.len() - MOVES_TOLD) as u64)
        )
    });
    let moves = solution.winning_moves.iter().take(MOVES_TOLD).map(|via| words.describe_move(via.name())).chain(more);
    let verdict = match solution.outcome {
        Outcome::Win if solution.winning_moves.is_empty() => "The first player wins, without making a move.".into(),
        Outcome::Win => format!("The first player wins: {}.", list(moves, "or")),
        Outcome::Loss => "The first player loses against perfect play.".into(),
        Outcome::Draw => return format!("{game}: A draw: {}.", words.describe_draw()),
    };
    let players = ["the first player"].into_iter().chain(["the second", "the first"].into_iter().cycle());
    let mut turns: Vec<String> = players
        .zip(best_line)
        .map(|(player, via)| format!("{player} {}", words.describe_move(via.name).replacen(' ', "s ", 1)))
        .collect();
    if let Some(past) = turns.get_mut(TURNS_TOLD) {
        *past = "and so on".into();
    }
    let best_play = if turns.len() > 1 { format!(" Best play: {}.", turns.join(", ")) } else { String::new() };
    format!("{game}: {verdict}{best_play}")
}

pub fn each_line(path: &Path, method: Method, json: bool, out: &mut dyn Write) -> Result<(), Failure> {
    let unreadable = |error: io::Error| crate::text::files::failure("read", path, &error);
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        Box::new(std::fs::File::open(path).map_err(unreadable)?)
    };
    let mut lines = Lines::new(source).map_err(unreadable)?;
    let mut number = 0;
    let mut all_good = true;
    while let Some(bytes) = lines.next().map_err(unreadable)? {
        number += 1;
        let solved =
            decoded(&bytes).map_err(Failure::from).and_then(|line| match line.split('#').next().unwrap_or_default() {
                game if game
                    .chars()
                    .all(|letter| letter.is_whitespace() || "\u{feff}\u{200b}\u{1a}".contains(letter)) =>
                {
                    Ok(())
                }
                game => one(game, method, json, out),
            });
        match solved {
            Err(Failure::Refused(error)) => {
                out.flush()?;
                complain(&Error::of(error.at(format_args!("line {number}"))));
                all_good = false;
            }
            other => other?,
        }
        // Whoever feeds lines one at a time waits for each answer.
        if matches!(lines.reader.buffer(), b"" | b"\n") {
            out.flush()?;
        }
    }
    out.flush()?;
    if all_good { Ok(()) } else { Err(Failure::BadLines) }
}

/// The lines of a stream, with any line end. Of an overlong line, only enough is kept to refuse it.
struct Lines {
    reader: BufReader<Box<dyn Read>>,
    after_return: bool,
}

impl Lines {
    fn new(source: Box<dyn Read>) -> io::Result<Self> {
        let mut reader = BufReader::new(source);
        if matches!(reader.fill_buf()?, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, ..] | [_, 0, ..]) {
            let mut wide = Vec::new();
            reader.read_to_end(&mut wide)?;
            // What does not decode is left as it is, for its lines to be refused.
            reader = BufReader::new(Box::new(io::Cursor::new(decoded(&wide).map_or(wide, String::into_bytes))));
        }
        Ok(Self { reader, after_return: false })
    }

    fn next(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        for byte in self.reader.by_ref().bytes() {
            let byte = byte?;
            match (std::mem::replace(&mut self.after_return, byte == b'\r'), byte) {
                (true, b'\n') => {}
                (_, b'\n' | b'\r') => return Ok(Some(line)),
                _ if line.len() <= LINE_LIMIT => line.push(byte),
                _ => {}
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }
}
