//! The lesson file, versions 1 and 2. `docs/lessons.md` describes it.

use super::question::{Kind, Question, Subject};
use super::source::Source;
use super::{Lesson, LessonStep};
use crate::catalog;
use crate::error::{Fault, Result, bad_input};
use crate::explain::trace::{BackwardTrace, STEP_LIMIT, SearchTrace, Steps as _, TableTrace};
use crate::explain::typed::phrase::is_unclear;
use crate::game::MOST_STARTS;
use crate::game::{MoveName, Over, Position, Values};
use crate::method::Method;
use crate::model::play::Opponent;
use crate::model::starts::Colouring;
use crate::model::typed_move::items_of;
use crate::model::{Axis, Picture, Stepper, WIDEST_FOLD};
use crate::solve::{Planner, search};
use crate::store::Datum;
use crate::text::markup::Marked;
use crate::text::prose::grouped;
use crate::text::{did_you_mean, normalized, quoted, read_heaps, read_number};
use crate::work::Job;
use serde::Deserialize;
use std::sync::Arc;
use toml::{Spanned, Value};

const VERSION: u8 = 2;
const NOT_STEPPED: &str = "Only the table and the tree can be stepped through.";
/// What a game line calls the lesson's own rule.
const RULE: &str = "rule";
const MISTAKES_LISTED: usize = 200;
const POSITIONS_SEARCHED: usize = 100_000;

#[derive(Deserialize)]
struct Header {
    version: Option<Spanned<Value>>,
}

/// One step, cut out of a file that cannot be read as a whole.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Part {
    step: [Spanned<Step>; 1],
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
    rule: Option<Spanned<String>>,
    solution: Option<Spanned<String>>,
    game: Option<Spanned<String>>,
    #[serde(default)]
    over: Vec<Spanned<String>>,
    colour: Option<Spanned<String>>,
    view: Option<Spanned<String>>,
    select: Option<Spanned<Value>>,
    hide: Option<bool>,
    reveal_to: Option<Spanned<Value>>,
    #[serde(default)]
    reveal: Vec<Spanned<Value>>,
    fold: Option<Spanned<Value>>,
    grundy: Option<bool>,
    general_proof: Option<Spanned<bool>>,
    stepping: Option<Spanned<bool>>,
    from_step: Option<Spanned<Value>>,
    to_step: Option<Spanned<Value>>,
    by_line: Option<Spanned<bool>>,
    memo: Option<bool>,
    early_exit: Option<bool>,
    alpha_beta: Option<bool>,
    stripes: Option<bool>,
    opponent: Option<Spanned<String>>,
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
    crate::text::without_fences(text).replace('\u{a0}', " ")
}

fn read_version(source: Source<'_>) -> Result<u8> {
    let missing = || bad_input!("line 1: A lesson starts with the line “version = {VERSION}”.");
    let version = source.parse::<Header>()?.version.ok_or_else(missing)?;
    source.read(&version, |version| match as_typed(version).parse::<f64>() {
        Ok(version) if (1..=VERSION).any(|known| version == f64::from(known)) => Ok(version as u8),
        _ => Err(bad_input!("This Nimscope reads lessons up to version {VERSION}, and this one is version {version}. A newer lesson needs a newer Nimscope.")),
    })
}

/// Each step with the text that it stands in. If the whole cannot be read, they are read one by one.
type Steps<'a> = Vec<(Source<'a>, Result<Spanned<Step>>)>;

fn take_apart(source: Source<'_>) -> (Result<String>, Steps<'_>) {
    let fault = match source.parse::<File>() {
        Ok(file) => return (Ok(file.title), file.step.into_iter().map(|step| (source, Ok(step))).collect()),
        Err(fault) => fault,
    };
    let parts = source.parts();
    let title = parts[0].parse::<File>().map(|file| file.title);
    let read = |part: &Source<'_>| part.parse().map(|Part { step: [step] }| step);
    let steps: Steps<'_> = parts[1..].iter().map(|part| (*part, read(part))).collect();
    let is_found = title.is_err() || steps.iter().any(|(_, step)| step.is_err());
    (if is_found { title } else { Err(fault) }, steps)
}

pub async fn read(text: &str, job: &Job) -> Result<Lesson> {
    let text = unpasted(text);
    let source = Source::new(&text);
    let head = [source, source.parts()[0]].into_iter().find(|part| part.parse::<Header>().is_ok());
    let version = head.map(read_version).transpose()?.unwrap_or(VERSION);
    let (title, written) = take_apart(source);
    let mut mistakes: Vec<Fault> = title.clone().err().into_iter().collect();
    if written.is_empty() && mistakes.is_empty() {
        return Err(bad_input!("line 1: The lesson has no steps. Each one starts with the line “[[step]]”."));
    }
    let count = written.len();
    let mut steps = Vec::new();
    let mut planner = None;
    let mut rule = None;
    for (index, (source, step)) in written.into_iter().enumerate() {
        job.checkpoint("Checking the lesson", index as u64, count as u64).await?;
        if mistakes.len() == MISTAKES_LISTED {
            mistakes.push(bad_input!("The later steps were not checked."));
            break;
        }
        let step = match step {
            Ok(step) => step,
            Err(mistake) => {
                mistakes.push(mistake);
                // Its game may be sound, and the next steps rely on it.
                if let Some(line) = source.salvage("game") {
                    planner =
                        read_solved(&line.as_ref().map(as_typed).unwrap_or_default(), rule.as_ref(), job).await.ok();
                }
                continue;
            }
        };
        if let Some(text) = &step.get_ref().rule {
            let compiled = if version == 1 {
                Err(needs_version_2("This key"))
            } else {
                catalog::rule(RULE, text.get_ref()).map_err(|fault| fault.at("the rule"))
            };
            rule = source.blame(text, compiled).map_err(|mistake| mistakes.push(mistake)).ok();
            planner = None;
            if rule.is_none() {
                continue;
            }
        }
        let own_rule = step.get_ref().rule.as_ref().map(|text| Spanned::new(text.span(), RULE.to_owned()));
        if let Some(line) = step.get_ref().game.as_ref().or(own_rule.as_ref()) {
            // Steps under a bad game line are not judged against the game before it.
            let solved = source.blame(line, read_solved(line.get_ref(), rule.as_ref(), job).await);
            planner = solved.map_err(|mistake| mistakes.push(mistake)).ok();
        } else if index == 0 {
            mistakes.push(
                source.locate(step.span().start, bad_input!("The first step needs a game, such as game = \"nim 20\".")),
            );
        }
        if let Some(planner) = &planner {
            match read_step(&source, version, step.get_ref(), planner, job).await {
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
            Ok(Lesson { title, steps, warnings, text: text.into() })
        }
        _ => Err(bad_input!("{}", mistakes.iter().map(Fault::to_string).collect::<Vec<_>>().join("\n"))),
    }
}

fn right_to_left_warning(text: &str) -> Option<String> {
    let runs_leftwards =
        |letter: char| matches!(letter, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}');
    let line = text.lines().position(|line| line.contains(runs_leftwards))? + 1;
    Some(format!(
        "Line {line} has text that runs from right to left. The window cannot lay that out, so its words may stand in the wrong order."
    ))
}

async fn read_solved(line: &str, rule: Option<&Arc<crate::game::Kind>>, job: &Job) -> Result<Planner> {
    let settings = line.trim().strip_prefix(RULE).filter(|rest| rest.is_empty() || rest.starts_with(' '));
    let game = match (settings, rule) {
        (Some(settings), Some(rule)) => catalog::read_settings(rule, settings)?,
        (Some(_), None) => return Err(bad_input!("No step so far has a rule that works.")),
        _ => catalog::read(line)?,
    };
    let planner = Planner::new(&game.loaded(job).await?);
    planner.solve_once(job).await.map(|()| planner)
}

/// Version 1 has no marks: its asterisks and backticks are just that.
fn read_text(text: &str, version: u8) -> Marked {
    if version == 1 { Marked::plain(text.trim()) } else { Marked::read(text.trim()) }
}

fn needs_version_2(what: &str) -> Fault {
    bad_input!("{what} needs “version = 2” at the top of the lesson.")
}

/// Has the stepper open at `from_step` and run to `to_step`, which must be steps that it has.
async fn read_steps(
    source: &Source<'_>,
    version: u8,
    written: &Step,
    step: &mut LessonStep,
    planner: &Planner,
    job: &Job,
) -> Result<()> {
    let places = [
        written.from_step.as_ref().map(Spanned::span),
        written.to_step.as_ref().map(Spanned::span),
        written.by_line.as_ref().map(Spanned::span),
    ];
    let Some(place) = places.into_iter().flatten().next() else { return Ok(()) };
    let options = search::Options {
        memo: step.search.memo || step.picture == Picture::Memo,
        early_exit: step.search.early_exit && !step.hides,
        alpha_beta: step.search.alpha_beta && !step.hides,
        ..step.search
    };
    let count = match step.picture.stepper(&step.game) {
        _ if version == 1 => return Err(source.locate(place.start, needs_version_2("This key"))),
        None => return Err(source.locate(place.start, bad_input!("{NOT_STEPPED}"))),
        Some(Stepper::Search) => SearchTrace::record(&step.game, options, STEP_LIMIT, job).await?.len(),
        Some(Stepper::Backward) => BackwardTrace::record(&step.game, job).await?.len(),
        Some(Stepper::Table) => TableTrace::record(planner, options.early_exit, STEP_LIMIT, job).await?.len(),
    };
    let read = |value: &Value, least: usize| {
        let number = if normalized(&as_typed(value)) == "end" { count as u64 } else { read_number(&as_typed(value))? };
        let is_a_step = (least as u64 + 1..=count as u64).contains(&number);
        is_a_step
            .then(|| number as usize - 1)
            .ok_or_else(|| bad_input!("Here the steps run from {} to {}.", least + 1, grouped(count as u64)))
    };
    step.from_step = source.read_if(&written.from_step, |value| read(value, 0))?.unwrap_or_default();
    step.to_step = source.read_if(&written.to_step, |value| read(value, step.from_step))?;
    step.by_line = written.by_line.as_ref().is_some_and(|by_line| *by_line.get_ref());
    step.stepping = true;
    Ok(())
}

async fn read_step(source: &Source<'_>, version: u8, step: &Step, planner: &Planner, job: &Job) -> Result<LessonStep> {
    let game = &planner.game;
    let picture =
        source.read_if(&step.view, |name| Picture::named(name, game))?.unwrap_or(Picture::Plot.suited_to(game));
    let selected = match &step.select {
        Some(value) => source.blame(value, read_position(&as_typed(value.get_ref()), planner, job).await)?,
        None => game.start.clone(),
    };
    let mut revealed = Vec::new();
    for value in &step.reveal {
        revealed.push(source.blame(value, read_position(&as_typed(value.get_ref()), planner, job).await)?);
    }
    // The file counts as the game does, whichever way the step's picture counts.
    let counting = game.counting();
    let revealed_to = source.read_if(&step.reveal_to, |value| read_number(&as_typed(value)))?.map(|n| counting.flip(n));
    let subject = Subject { planner, position: &selected, counting, revealed_to };
    let question = match &step.question {
        Some(asked) => Some(read_question(source, version, asked.get_ref(), &subject, job).await?),
        None => None,
    };
    let is_in_sight = game.line().is_some_and(|line| Some(line.rank_of(&selected)) <= revealed_to);
    let asks_outcome = question.as_ref().is_some_and(|question| matches!(question.kind, Kind::Outcome | Kind::Move));
    if let Some(asked) = step.question.as_ref().filter(|_| version > 1 && asks_outcome && is_in_sight) {
        return source.blame(
            asked,
            Err(bad_input!("The answer would be on screen: reveal_to uncovers the position that is asked about.")),
        );
    }
    let fold = |value: &Value| {
        let width = read_number(&as_typed(value))?;
        (2..=WIDEST_FOLD)
            .contains(&width)
            .then_some(width)
            .ok_or_else(|| bad_input!("fold runs from 2 to {WIDEST_FOLD}."))
    };
    let stepping =
        |&on: &bool| (!on || picture.stepper(game).is_some()).then_some(on).ok_or_else(|| bad_input!("{NOT_STEPPED}"));
    let compared = |line: &String| crate::model::comparable(game, crate::catalog::read(line)?);
    let mut over = Vec::new();
    for written in &step.over {
        over.push(source.read(written, |text| Over::read(text))?);
        let range = source.blame(written, catalog::range_of(game, &over))?;
        if game.script().is_none() || over.len() > 2 || range.len() > MOST_STARTS {
            return source.blame(
                written,
                Err(bad_input!(
                    "over takes one or two ranges of a rule file, with at most {} games.",
                    grouped(MOST_STARTS)
                )),
            );
        }
        over = range.overs().to_vec();
    }
    let colouring = source
        .read_if(&step.colour, |word| one_of(word, &Colouring::ALL.map(|(colouring, word, _)| (word, colouring))))?;
    let opponents = [
        ("perfect", Opponent::Perfect),
        ("fallible", Opponent::Fallible),
        ("person", Opponent::Person),
        ("greedy", Opponent::Greedy),
    ];
    let opponent =
        source.read_if(&step.opponent, |word| one_of(word, &opponents[..3 + usize::from(game.is_scored())]))?;
    let solution = source.read_if(&step.solution, |text| match picture {
        _ if version == 1 => Err(needs_version_2("This key")),
        Picture::Mine | Picture::Cost if Picture::Mine.applies_to(game) => Ok(text.as_str().into()),
        _ => Err(bad_input!("A solution goes with one of the three puzzles, and the view check-mine or cost.")),
    })?;
    let mut read = LessonStep {
        solution,
        over,
        opponent,
        revealed,
        stripes: step.stripes.unwrap_or(false),
        colouring: colouring.unwrap_or(Colouring::usual_for(game)),
        text: read_text(&step.text, version),
        from_step: 0,
        to_step: None,
        by_line: false,
        asks_alone: version > 1 && question.as_ref().is_some_and(|question| question.kind != Kind::Outcome),
        game: game.clone(),
        picture,
        selected,
        hides: step.hide.unwrap_or(question.is_some()),
        question,
        revealed_to,
        fold: source.read_if(&step.fold, fold)?,
        grundy: step.grundy.unwrap_or(false),
        // Version 1 knew only the general argument, and its texts speak of that.
        general_proof: source
            .read_if(&step.general_proof, |&on| if version == 1 { Err(needs_version_2("This key")) } else { Ok(on) })?
            .unwrap_or(version == 1),
        stepping: source.read_if(&step.stepping, stepping)?.unwrap_or(false),
        search: search::Options {
            memo: step.memo.unwrap_or(true),
            early_exit: step.early_exit.unwrap_or(true),
            largest_first: false,
            alpha_beta: step.alpha_beta.unwrap_or(false) && game.is_scored(),
        },
        method: source
            .read_if(&step.method, |word| one_of(word, &Method::ALL.map(|method| (method.word(), method))[1..]))?,
        compared: step.compare.iter().map(|line| source.read(line, compared)).collect::<Result<_>>()?,
    };
    read_steps(source, version, step, &mut read, planner, job).await?;
    Ok(read)
}

fn one_of<T: Copy>(word: &str, options: &[(&str, T)]) -> Result<T> {
    let found = options.iter().find(|option| option.0 == normalized(word));
    let words: Vec<&str> = options.iter().map(|option| option.0).collect();
    found.map(|option| option.1).ok_or_else(|| {
        bad_input!("{} is not one of {}.{}", quoted(word), words.join(", "), did_you_mean(word, words.clone()))
    })
}

/// A number, the heaps, the numbers that have been picked, or a rule file's position.
async fn read_position(text: &str, planner: &Planner, job: &Job) -> Result<Position> {
    let game = &planner.game;
    if game.script().is_some() {
        let (known, typed) = (planner.known(), items_of(text));
        let mut reached = (0..POSITIONS_SEARCHED).map_while(|number| known.nth(number));
        let found = reached.find(|position| items_of(&Datum::of(&position.0).to_string()) == typed);
        return found.ok_or_else(|| {
            bad_input!(
                "{} is not among the first {} positions that {game} reaches.",
                quoted(text),
                grouped(POSITIONS_SEARCHED as u64)
            )
        });
    }
    let numbers = read_heaps(text)?;
    if game.offers.octal.is_some() {
        let fits = numbers.iter().all(|&heap| heap <= game.spec.size());
        return fits
            .then(|| Position::of(&numbers))
            .ok_or_else(|| bad_input!("{} has a heap that is larger than those of {game}.", quoted(text)));
    }
    let no_position = || bad_input!("{} is not a position of {game}.", quoted(text));
    let axis = Axis::of(game);
    let largest: &[u64] = if game.line().is_some() { &[axis.top] } else { &game.start.0 };
    if game.line().is_some() || game.offers.parts.is_some() {
        let fits = |(number, most): (&u64, &u64)| (axis.first..=*most).contains(number);
        let is_position = numbers.len() == largest.len() && numbers.iter().zip(largest).all(fits);
        return is_position.then(|| Position::of(&numbers)).ok_or_else(no_position);
    }
    let mut position = game.start.clone();
    for number in numbers {
        position = game.turn(&position, job).await?.move_named(MoveName::of(number)).ok_or_else(no_position)?.to;
    }
    Ok(position)
}

async fn read_question(
    source: &Source<'_>,
    version: u8,
    asked: &Asked,
    subject: &Subject<'_>,
    job: &Job,
) -> Result<Question> {
    let kinds = [
        ("outcome", Kind::Outcome),
        ("move", Kind::Move),
        ("rule", Kind::Rule),
        ("position", Kind::Position),
        ("score", Kind::Score),
        ("grundy", Kind::Grundy),
    ];
    let mut question = Question {
        doubt: None,
        ask: read_text(&crate::text::prose::shortened(asked.ask.trim(), 300), version),
        kind: source.read(&asked.kind, |kind| one_of(kind, &kinds))?,
    };
    if question.kind == Kind::Position && version == 1 {
        return source.blame(&asked.kind, Err(needs_version_2("A question about a position")));
    }
    source.blame(&asked.kind, question.check_answerable(subject, job).await)?;
    if let Some(answer) = &asked.answer {
        let verdict = match source.blame(answer, question.judge(subject, Some(&as_typed(answer.get_ref())), job).await)
        {
            // The solver judges the class, so the lesson works whatever its author meant here.
            Err(fault) if is_unclear(&fault) => {
                question.doubt = Some(format!("An expected answer was not checked, on {fault}"));
                return Ok(question);
            }
            verdict => verdict?,
        };
        if !verdict.is_right {
            return source.blame(answer, Err(bad_input!("The solver disagrees with this answer. {}", verdict.reply)));
        }
    }
    Ok(question)
}
