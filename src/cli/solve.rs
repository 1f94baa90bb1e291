use super::{Failure, complain, with_advice, with_progress, write_json};
use crate::catalog::{self, LINE_LIMIT};
use crate::error::Fault;
use crate::explain::{leads, why};
use crate::game::{Game, Move, Outcome, Script, Turn};
use crate::method::Method;
use crate::solve::Planner;
use crate::solve::solution::{Solution, solution};
use crate::store::Datum;
use crate::text::prose::{counted, grouped, list};
use crate::text::{Decoder, check_is_text};
use crate::work::{Job, finish};
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;

const MOVES_TOLD: usize = 5;
const TURNS_TOLD: usize = 6;

pub fn one(words: &[String], method: Method, json: bool, out: &mut dyn Write, job: &Job) -> Result<(), Failure> {
    let game = catalog::read_words(words)?;
    let named = |fault: Fault| if game.script().is_some() { fault.at(&game) } else { fault };
    let solved = async {
        let planner = Planner::new(&game.loaded(job).await?);
        Ok((solution(&planner, method, job).await?, planner))
    };
    let (solution, planner) = with_progress(job, solved).map_err(named)?;
    if json {
        return Ok(write_json(&solution, out)?);
    }
    let game = &planner.game;
    if let Some((lead, totals)) = solution.score.zip(solution.totals) {
        return Ok(writeln!(out, "{}", of_points_in_words(game, &solution, lead, totals))?);
    }
    if let Some(script) = game.script().filter(|_| !game.splits()) {
        return Ok(writeln!(out, "{}", with_progress(job, of_rule_in_words(script, &solution, job)).map_err(named)?)?);
    }
    if game.splits() {
        return Ok(writeln!(out, "{}", of_heaps_in_words(game, &solution, &finish(game.turn(&game.start, job))?))?);
    }
    let best_line = finish(why::best_line(&planner.known(), &game.start, TURNS_TOLD + 1, job))?;
    Ok(writeln!(out, "{}", in_words(game, &solution, &best_line))?)
}

/// "3 more", if not all winning moves are told.
fn untold(listed: usize, has_more: bool) -> Option<String> {
    let count = listed.checked_sub(MOVES_TOLD).filter(|&count| count > 0)?;
    Some(format!("{}{} more", if has_more { "over " } else { "" }, grouped(count as u64)))
}

fn of_heaps_in_words(game: &Game, solution: &Solution, turn: &Turn) -> String {
    let named = solution.winning_moves.iter().filter_map(|via| turn.move_named(via.name()));
    let wins: Vec<Move> = named.chain(solution.of_rule.iter().flat_map(|moves| moves.winning.clone())).collect();
    let mut told: Vec<String> = wins.iter().take(MOVES_TOLD).map(|via| game.words().tell(via)).collect();
    told.extend(untold(wins.len(), solution.more_moves));
    match solution.grundy.unwrap_or_default() {
        0 => format!("{game}: The first player loses against perfect play. The Grundy value is 0."),
        value => format!("{game}: The first player wins: {}. The Grundy value is {value}.", told.join("; or ")),
    }
}

fn of_points_in_words(game: &Game, solution: &Solution, lead: i64, totals: [i64; 2]) -> String {
    let advice = solution.of_rule.as_ref().filter(|moves| !moves.best.is_empty()).map(|moves| {
        let mut told: Vec<String> = moves.best.iter().take(MOVES_TOLD).map(|via| game.words().tell(via)).collect();
        told.dedup();
        format!(" Best: {}.", list(told.into_iter().chain(untold(moves.best.len(), moves.has_more_best)), "or"))
    });
    format!("{game}: {}, {}.{}", leads::headline(lead), leads::totals(totals), advice.unwrap_or_default())
}

/// The positions that these moves lead to, and the first one's board if its label has several lines.
async fn targets_of(
    script: &dyn Script,
    moves: &[Move],
    has_more: bool,
    job: &Job,
) -> Result<(String, Option<String>), Fault> {
    let mut targets = Vec::new();
    let mut board = None;
    for position in moves.iter().take(MOVES_TOLD).map(|via| &via.to) {
        match script.label(position, job).await? {
            Some(label) if !label.trim_end().contains('\n') => targets.push(format!("“{}”", label.trim_end())),
            label => {
                targets.push(Datum::of(&position.0).to_string());
                board = board.or(label);
            }
        }
    }
    Ok((list(targets.into_iter().chain(untold(moves.len(), has_more)), "or"), board))
}

/// The length is that of the quickest wins, so the others are told apart.
async fn of_rule_in_words(script: &dyn Script, solution: &Solution, job: &Job) -> Result<String, Fault> {
    let (quickest, has_more, slower) = match &solution.of_rule {
        Some(moves) if solution.can_win => {
            let is_slower = |via: &&Move| !moves.has_more_best && !moves.best.contains(via);
            (&moves.best[..], moves.has_more_best, moves.winning.iter().filter(is_slower).cloned().collect())
        }
        _ => (&[][..], false, Vec::new()),
    };
    let (targets, board) = targets_of(script, quickest, has_more, job).await?;
    let (slower_targets, _) = targets_of(script, &slower, solution.more_moves, job).await?;
    let slower = (!slower.is_empty()).then(|| format!(" A move to {slower_targets} wins too, but later."));
    let verdict = match (solution.outcome, solution.moves_to_end) {
        (Outcome::Win, Some(0)) => "The first player wins, without making a move.".into(),
        (Outcome::Win, _) => format!("The first player wins: move to {targets}."),
        (Outcome::Loss, _) => "The first player loses against perfect play.".into(),
        (Outcome::Draw, _) => "A draw: neither player can force a win.".to_owned(),
    };
    let length = solution
        .moves_to_end
        .filter(|&moves| moves > 0)
        .map(|moves| format!(" With best play the game takes {}.", counted(moves, "move")));
    let grundy = solution.grundy.filter(|&value| value > 0).map(|value| format!(" The Grundy value is {value}."));
    let board = board.map(|board| format!("\n\n{}", board.trim_end()));
    Ok(format!(
        "{}: {verdict}{}",
        solution.game,
        [length, slower, grundy, board].into_iter().flatten().collect::<String>()
    ))
}

fn in_words(game: &Game, solution: &Solution, best_line: &[Move]) -> String {
    let words = game.words();
    let moves = solution.winning_moves.iter().take(MOVES_TOLD).map(|via| words.describe_move(via.name()));
    let moves = moves.chain(untold(solution.winning_moves.len(), solution.more_moves));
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
