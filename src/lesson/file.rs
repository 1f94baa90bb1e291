//! Reads a lesson file, and gathers its mistakes. `docs/lessons.md` describes it.

use super::source::{Source, is_toml};
use super::step_reader::read_step;
use super::written::{About, as_typed, read_version, take_apart};
use super::{LIMIT_KIB, Lesson, version_1, version_2};
use crate::catalog;
use crate::error::{Fault, Result, bad_input};
use crate::game::Kind;
use crate::solve::Planner;
use crate::text::files;
use crate::work::Job;
use std::path::Path;
use std::sync::Arc;
use toml::Spanned;

/// What a game line calls the lesson's own rule.
const RULE: &str = "rule";
const MISTAKES_LISTED: usize = 200;

impl Lesson {
    /// Reads a lesson, and has the solver check its games and its answers.
    pub async fn read(text: &str, job: &Job) -> Result<Self> {
        read(text, job).await
    }

    pub async fn open(path: &Path, job: &Job) -> Result<Self> {
        let lesson = Self::of_file(path, &files::read_start(path, LIMIT_KIB)?, job).await?;
        Ok(Self { path: std::path::absolute(path).ok(), ..lesson })
    }

    pub async fn of_file(name: &Path, bytes: &[u8], job: &Job) -> Result<Self> {
        let text = files::text_of(name, bytes, LIMIT_KIB)?;
        Self::read(&text, job).await.map_err(|error| error.at(name.display()))
    }
}

/// Mends what copying from a web page or a chat does to TOML: no-break spaces and code fences.
/// Valid TOML is left alone, and every line keeps its number.
fn unpasted(text: &str) -> String {
    if is_toml(text) {
        return text.into();
    }
    crate::text::without_fences(text).replace('\u{a0}', " ")
}

async fn read(text: &str, job: &Job) -> Result<Lesson> {
    let text = unpasted(text);
    let source = Source::new(&text);
    let version = read_version(source)?;
    let (title, written) = take_apart(source);
    let mut mistakes: Vec<Fault> = title.clone().err().into_iter().collect();
    if written.is_empty() && mistakes.is_empty() {
        return Err(bad_input!("line 1: The lesson has no steps. Each one starts with the line “[[step]]”."));
    }
    let count = written.len();
    let mut steps = Vec::new();
    let mut planner = None;
    let (mut rule, mut has_game) = (None, false);
    for (index, (source, step)) in written.into_iter().enumerate() {
        job.checkpoint("Checking the lesson", index as u64, count as u64).await?;
        if mistakes.len() == MISTAKES_LISTED {
            mistakes.push(bad_input!("The later steps were not checked."));
            break;
        }
        let mut step = match step {
            Ok(step) => step,
            Err(mistake) => {
                mistakes.push(mistake);
                has_game = true;
                // Its game may be sound, and the next steps rely on it.
                if let Some(line) = source.salvage("game") {
                    let line = line.as_ref().map(as_typed).unwrap_or_default();
                    planner = read_solved(&line, rule.as_ref(), job).await.ok();
                }
                continue;
            }
        };
        let migrated = if version == 1 { version_1::migrate(source, step.get_mut()) } else { Ok(()) };
        if version <= 2 {
            version_2::migrate(step.get_mut());
        }
        if let Some(text) = &step.get_ref().rule {
            let compiled = catalog::rule(RULE, text.get_ref()).map_err(|fault| fault.at("the rule"));
            rule = source.blame(text, compiled).map_err(|mistake| mistakes.push(mistake)).ok();
            planner = None;
            if rule.is_none() {
                has_game = true;
                continue;
            }
        }
        let own_rule = step.get_ref().rule.as_ref().map(|text| Spanned::new(text.span(), RULE.to_owned()));
        if let Some(line) = step.get_ref().game.as_ref().or(own_rule.as_ref()) {
            has_game = true;
            // Steps under a bad game line are not judged against the game before it.
            let solved = source.blame(line, read_solved(line.get_ref(), rule.as_ref(), job).await);
            planner = solved.map_err(|mistake| mistakes.push(mistake)).ok();
        } else if step.get_ref().words_only.as_ref().is_some_and(|on| *on.get_ref()) && !has_game {
            // It is never shown, but a desk must have a game.
            planner = Some(read_solved("nim 1", None, job).await?);
        } else if !has_game && !std::mem::replace(&mut has_game, true) {
            planner = None;
            mistakes.push(
                source.locate(step.span().start, bad_input!("The first step needs a game, such as game = \"nim 20\".")),
            );
        }
        if let Err(mistake) = migrated {
            mistakes.push(mistake);
        } else if let Some(planner) = &planner {
            match read_step(&source, step.get_ref(), planner, job).await {
                Ok(step) => steps.push(step),
                Err(mistake) => mistakes.push(mistake),
            }
        }
    }
    job.check()?;
    match title {
        Ok(title) if mistakes.is_empty() => {
            let doubts = steps.iter().filter_map(|step| step.question.as_ref()?.doubt.clone());
            let warnings = right_to_left_warning(&text).into_iter().chain(doubts).collect();
            Ok(Lesson { title, steps, warnings, round: About::of(&text).round, path: None, text: text.into() })
        }
        _ => Err(bad_input!("{}", mistakes.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))),
    }
}

fn right_to_left_warning(text: &str) -> Option<String> {
    let runs_leftwards =
        |letter: char| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    let line = text.lines().position(|line| line.contains(runs_leftwards))? + 1;
    Some(format!(
        "Line {line} has text that runs from right to left. The window cannot lay that out, \
         so its words may stand in the wrong order."
    ))
}

async fn read_solved(line: &str, rule: Option<&Arc<Kind>>, job: &Job) -> Result<Planner> {
    let settings = line.trim().strip_prefix(RULE).filter(|rest| rest.is_empty() || rest.starts_with(' '));
    let game = match (settings, rule) {
        (Some(settings), Some(rule)) => catalog::read_settings(rule, settings)?,
        (Some(_), None) => return Err(bad_input!("No step so far has a rule that works.")),
        _ => catalog::read(line)?,
    };
    let planner = Planner::new(&game.loaded(job).await?);
    planner.solve_once(job).await.map(|()| planner)
}
