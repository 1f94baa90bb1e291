//! The lesson file, version 1. `docs/lessons.md` describes it.

use super::question::{Kind, Question};
use super::{Lesson, LessonStep};
use crate::error::{Fault, Result, bad_input};
use crate::game::{Game, Move, Position, Shape};
use crate::method::Method;
use crate::model::{Picture, WIDEST_FOLD};
use crate::solve::{planner, search};
use crate::text::{did_you_mean, normalized, quoted, read_heaps, read_number};
use crate::work::Job;
use serde::Deserialize;
use toml::{Spanned, Value};

const VERSION: i64 = 1;
const MISTAKES_LISTED: usize = 12;

#[derive(Deserialize)]
struct Header {
    version: Option<Spanned<Value>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct File {
    #[serde(rename = "version")]
    _version: Value,
    title: String,
    #[serde(default)]
    step: Vec<Spanned<Step>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Step {
    text: String,
    game: Option<Spanned<String>>,
    view: Option<Spanned<String>>,
    select: Option<Spanned<Value>>,
    hide: Option<bool>,
    reveal_to: Option<Spanned<Value>>,
    fold: Option<Spanned<Value>>,
    grundy: Option<bool>,
    stepping: Option<Spanned<bool>>,
    memo: Option<bool>,
    early_exit: Option<bool>,
    method: Option<Spanned<String>>,
    #[serde(default)]
    compare: Vec<Spanned<String>>,
    question: Option<Spanned<Asked>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Asked {
    ask: String,
    kind: Spanned<String>,
    answer: Option<Spanned<Value>>,
}

/// The file's text, which gives each mistake its line.
struct Source<'a>(&'a str);

impl Source<'_> {
    fn locate(&self, offset: usize, error: Fault) -> Fault {
        error.at(format_args!("line {}", self.0.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1))
    }

    fn read<T, U>(&self, field: &Spanned<T>, read: impl FnOnce(&T) -> Result<U>) -> Result<U> {
        read(field.get_ref()).map_err(|error| self.locate(field.span().start, error))
    }

    fn read_if<T, U>(&self, field: &Option<Spanned<T>>, read: impl FnOnce(&T) -> Result<U>) -> Result<Option<U>> {
        field.as_ref().map(|field| self.read(field, read)).transpose()
    }

    fn parse<T: serde::de::DeserializeOwned>(&self) -> Result<T> {
        toml::from_str(self.0).map_err(|error| {
            let offset = error.span().map_or(0, |span| span.start);
            let line = self.0.get(offset..).and_then(|rest| rest.lines().next()).unwrap_or_default();
            let hint = match line.trim_start().chars().next() {
                Some('“' | '‘' | '„') => " Text needs straight quotation marks (\"), not curly ones.",
                _ if error.message().contains("escape") => {
                    " Write a backslash twice, or put the text in single quotation marks."
                }
                _ => "",
            };
            self.locate(offset, bad_input!("{}.{hint}", error.message().trim_end_matches('.')))
        })
    }
}

/// A number, a list or a word, as it would be typed.
fn as_typed(value: &Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), String::from)
}

/// Mends what copying from a web page or a chat does to TOML: no-break spaces and code fences.
/// Valid TOML is left alone, and every line keeps its number.
fn unpasted(text: &str) -> String {
    if text.parse::<toml::Table>().is_ok() {
        return text.into();
    }
    let lines = text.lines().map(|line| if line.starts_with("```") { "" } else { line });
    lines.collect::<Vec<_>>().join("\n").replace('\u{a0}', " ")
}

pub fn read(text: &str, job: &Job) -> Result<Lesson> {
    let source = Source(&unpasted(text));
    let version = source
        .parse::<Header>()?
        .version
        .ok_or_else(|| bad_input!("line 1: A lesson starts with the line “version = {VERSION}”."))?;
    source.read(&version, |version| match as_typed(version).parse::<f64>() {
        Ok(version) if version == VERSION as f64 => Ok(()),
        _ => Err(bad_input!("This Nimscope reads lessons of version {VERSION}, and this one is version {version}. A newer lesson needs a newer Nimscope.")),
    })?;
    let file: File = source.parse()?;
    if file.step.is_empty() {
        return Err(bad_input!("line 1: The lesson has no steps. Each one starts with the line “[[step]]”."));
    }
    let (mut steps, mut mistakes, mut game) = (Vec::new(), Vec::new(), None);
    for (index, step) in file.step.iter().enumerate() {
        job.report("Checking the lesson", index as u64, file.step.len() as u64)?;
        let named = source.read_if(&step.get_ref().game, |line| {
            let game = crate::catalog::read(line)?;
            planner::values(&game, Method::Auto, job).map(|_| game)
        });
        // Steps under a bad game line are not judged against the game before it.
        let carried = game.take();
        let read = named.and_then(|named| {
            game = named.or(carried);
            match &game {
                Some(game) => read_step(&source, step.get_ref(), game, job).map(|step| steps.push(step)),
                None if index == 0 => {
                    source.read(step, |_| Err(bad_input!("The first step needs a game, such as game = \"nim 20\".")))
                }
                None => Ok(()),
            }
        });
        mistakes.extend(read.err());
        if mistakes.len() == MISTAKES_LISTED && index + 1 < file.step.len() {
            mistakes.push(bad_input!("The later steps were not checked."));
            break;
        }
    }
    job.check()?;
    if mistakes.is_empty() {
        return Ok(Lesson { title: file.title, steps });
    }
    Err(bad_input!("{}", mistakes.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n")))
}

fn read_step(source: &Source<'_>, step: &Step, game: &Game, job: &Job) -> Result<LessonStep> {
    let picture =
        source.read_if(&step.view, |name| Picture::named(name, game))?.unwrap_or(Picture::Plot.suited_to(game));
    let selected = source
        .read_if(&step.select, |value| read_position(&as_typed(value), game))?
        .unwrap_or_else(|| game.rules.start());
    let question =
        step.question.as_ref().map(|asked| read_question(source, asked.get_ref(), game, &selected, job)).transpose()?;
    let fold = |value: &Value| {
        let width = read_number(&as_typed(value))?;
        (2..=WIDEST_FOLD)
            .contains(&width)
            .then_some(width)
            .ok_or_else(|| bad_input!("fold runs from 2 to {WIDEST_FOLD}."))
    };
    let stepping = |&on: &bool| {
        (!on || picture.stepper().is_some())
            .then_some(on)
            .ok_or_else(|| bad_input!("Only the table and the tree can be stepped through."))
    };
    let compared = |line: &String| {
        crate::catalog::read(line).and_then(|other| {
            let fits = other.spec.kind.name == game.spec.kind.name && other.rules.shape() != Shape::Heaps;
            fits.then_some(other).ok_or_else(|| {
                bad_input!("A row to compare must be a game of {}, with one heap.", game.spec.kind.title)
            })
        })
    };
    Ok(LessonStep {
        text: step.text.trim().into(),
        game: game.clone(),
        picture,
        selected,
        hides: step.hide.unwrap_or(question.is_some()),
        question,
        revealed_to: source.read_if(&step.reveal_to, |value| read_number(&as_typed(value)))?,
        fold: source.read_if(&step.fold, fold)?,
        grundy: step.grundy.unwrap_or(false),
        stepping: source.read_if(&step.stepping, stepping)?.unwrap_or(false),
        search: search::Options {
            memo: step.memo.unwrap_or(true),
            early_exit: step.early_exit.unwrap_or(true),
            largest_first: false,
        },
        method: source
            .read_if(&step.method, |word| one_of(word, &Method::ALL.map(|method| (method.word(), method))[1..]))?,
        compared: step.compare.iter().map(|line| source.read(line, compared)).collect::<Result<_>>()?,
    })
}

fn one_of<T: Copy>(word: &str, options: &[(&str, T)]) -> Result<T> {
    let found = options.iter().find(|option| option.0 == normalized(word));
    let words: Vec<&str> = options.iter().map(|option| option.0).collect();
    found.map(|option| option.1).ok_or_else(|| {
        bad_input!("{} is not one of {}. {}", quoted(word), words.join(", "), did_you_mean(word, words.clone()))
    })
}

/// A number, the heaps, or the numbers that have been picked.
fn read_position(text: &str, game: &Game) -> Result<Position> {
    let (rules, numbers) = (&*game.rules, read_heaps(text)?);
    let start = rules.start();
    let position = if rules.shape() == Shape::Sets {
        numbers.iter().try_fold(start, |position, &number| {
            rules.moves(&position).contains(Move::of(number)).then(|| rules.play(&position, Move::of(number)))
        })
    } else {
        let fits = numbers.len() == start.0.len()
            && numbers.iter().zip(&start.0).all(|(number, most)| (rules.axis().first..=*most).contains(number));
        fits.then(|| Position::of(&numbers))
    };
    position.ok_or_else(|| bad_input!("{} is not a position of {game}.", quoted(text)))
}

fn read_question(source: &Source<'_>, asked: &Asked, game: &Game, position: &Position, job: &Job) -> Result<Question> {
    let question = source.read(&asked.kind, |kind| {
        let question = Question {
            ask: asked.ask.trim().into(),
            kind: one_of(kind, &[("outcome", Kind::Outcome), ("move", Kind::Move), ("rule", Kind::Rule)])?,
        };
        question.check_answerable(game, position, job).map(|()| question)
    })?;
    source.read_if(&asked.answer, |answer| match question.judge(game, position, Some(&as_typed(answer)), job)? {
        verdict if verdict.is_right => Ok(()),
        verdict => Err(bad_input!("The solver disagrees with this answer. {}", verdict.reply)),
    })?;
    Ok(question)
}
