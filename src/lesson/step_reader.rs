//! Checks a written step against its game.

use super::LessonStep;
use super::more_questions::read_choice;
use super::question::Question;
use super::source::Source;
use super::subject::{Kind, Subject};
use super::written::{Asked, Step, as_typed};
use crate::catalog;
use crate::error::{Result, bad_input};
use crate::explain::trace::{BackwardTrace, Rounds, STEP_LIMIT, SearchTrace, Steps as _, TableTrace};
use crate::explain::typed::naming::named_by;
use crate::explain::typed::phrase::is_unclear;
use crate::game::{Game, MOST_STARTS, MoveName, Over, Position, Values};
use crate::method::Method;
use crate::model::play::Opponent;
use crate::model::starts::Colouring;
use crate::model::{Axis, Choice, Choices, Picture, Stepper, View, WIDEST_FOLD};
use crate::solve::Planner;
use crate::text::prose::grouped;
use crate::text::{did_you_mean, normalized, quoted, read_heaps, read_number};
use crate::work::Job;
use toml::{Spanned, Value};

const NOT_STEPPED: &str = "Only the table and the tree can be stepped through.";
const POSITIONS_SEARCHED: usize = 100_000;
const LONGEST_QUESTION: usize = 300;

/// Has the stepper open at `from_step` and run to `to_step`, which must be steps that it has.
async fn read_steps(
    source: &Source<'_>,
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
    let options = step.choices.search_options(&step.game, step.hides);
    let by_height = step.hides || (step.choices.sheet.grundy && step.game.offers.has_grundy);
    let count = match step.choices.picture.stepper(&step.game) {
        None => return Err(source.locate(place.start, bad_input!("{NOT_STEPPED}"))),
        Some(Stepper::Solution) => {
            return Err(bad_input!("The steps of a solution depend on its text, so a lesson cannot name one."));
        }
        Some(Stepper::Search) => SearchTrace::record(&step.game, options, STEP_LIMIT, job).await?.len(),
        Some(Stepper::Backward) => BackwardTrace::record(&step.game, !step.hides, job).await?.len(),
        Some(Stepper::Rounds) => Rounds::of(planner, by_height, job).await?.len(),
        Some(Stepper::Table) => TableTrace::record(planner, options.early_exit, STEP_LIMIT, job).await?.len(),
    };
    let read = |value: &Value, least: usize| {
        let number = if normalized(&as_typed(value)) == "end" { count as u64 } else { read_number(&as_typed(value))? };
        if !(least as u64 + 1..=count as u64).contains(&number) {
            return Err(bad_input!("Here the steps run from {} to {}.", least + 1, grouped(count as u64)));
        }
        Ok(number as usize - 1)
    };
    let first = source.read_if(&written.from_step, |value| read(value, 0))?.unwrap_or_default();
    step.to_step = source.read_if(&written.to_step, |value| read(value, first))?;
    step.choices.stepper.step = Some(first);
    step.choices.stepper.by_line = written.by_line.as_ref().is_some_and(|by_line| *by_line.get_ref());
    Ok(())
}

pub async fn read_step(source: &Source<'_>, step: &Step, planner: &Planner, job: &Job) -> Result<LessonStep> {
    let game = &planner.game;

    let usual = if game.is_drawn() { Picture::first_of(game) } else { View::Pattern.first_picture(game) };
    let picture = source.read_if(&step.view, |name| Picture::named(name, game))?.unwrap_or(usual);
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
    let is_open = |asked: &Spanned<Asked>| normalized(asked.get_ref().kind.get_ref()) == "open";
    let question = match &step.question {
        Some(asked) if !is_open(asked) => Some(read_question(source, step, asked, &subject, job).await?),
        _ => None,
    };
    let choices = Choices { selected, ..read_choices(source, step, game, picture)? };
    let opponents = [
        ("perfect", Opponent::Perfect),
        ("fallible", Opponent::Fallible),
        ("person", Opponent::Person),
        ("greedy", Opponent::Greedy),
    ];
    let opponents: Vec<_> = opponents.into_iter().filter(|(_, opponent)| opponent.can_play(game)).collect();
    let opponent = source.read_if(&step.opponent, |word| one_of(word, &opponents))?;
    let is_played = question.as_ref().is_some_and(|question| question.kind == Kind::Play);
    let opponent = opponent.or(is_played.then_some(Opponent::Perfect));
    let choices = if is_played { Choices { picture: Picture::Board, ..choices } } else { choices };
    let solution = source.read_if(&step.solution, |text| match picture {
        Picture::Mine | Picture::Watch | Picture::Cost if Picture::Mine.applies_to(game) => Ok(text.as_str().into()),
        _ => Err(bad_input!("A solution goes with the game of a puzzle, and the view check-mine, watch-mine or cost.")),
    })?;
    let shares_the_asking = step.question.as_ref().is_some_and(|asked| asked.get_ref().shares_the_asking);
    let mut read = LessonStep {
        text: step.text.marked(usize::MAX),
        notes: step.notes.as_ref().map(|notes| notes.get_ref().trim().into()).unwrap_or_default(),
        is_words_only: step.words_only.as_ref().is_some_and(|on| *on.get_ref()),
        prompt: step
            .question
            .as_ref()
            .filter(|asked| is_open(asked))
            .map(|asked| asked.get_ref().ask.marked(LONGEST_QUESTION)),
        game: game.clone(),
        choices,
        to_step: None,
        asks_alone: !shares_the_asking && question.as_ref().is_some_and(|question| question.kind != Kind::Outcome),
        hides: step.hide.unwrap_or(true),
        question,
        revealed_to,
        revealed,
        opponent,
        solution,
    };
    read_steps(source, step, &mut read, planner, job).await?;
    Ok(read)
}

fn read_choices(source: &Source<'_>, step: &Step, game: &Game, picture: Picture) -> Result<Choices> {
    let mut choices = Choices { picture, ..Choices::new(game) };
    let Choices { sheet, tree, code, .. } = &mut choices;
    sheet.over = read_ranges(source, &step.over, game)?;
    let colourings = Colouring::ALL.map(|(colouring, word, _)| (word, colouring));
    sheet.colouring = source.read_if(&step.colour, |word| one_of(word, &colourings))?.unwrap_or(sheet.colouring);
    sheet.stripes = step.stripes.unwrap_or(false);
    sheet.grundy = step.grundy.unwrap_or(sheet.grundy);
    tree.search.memo = step.memo.unwrap_or(tree.search.memo);
    tree.search.early_exit = step.early_exit.unwrap_or(true);
    tree.search.alpha_beta = step.alpha_beta.unwrap_or(tree.search.alpha_beta);
    tree.minimax = step.negamax.map_or(tree.minimax, |negamax| !negamax);
    let methods = Method::ALL.map(|method| (method.word(), method));
    code.method = source.read_if(&step.method, |word| one_of(word, &methods[1..]))?.unwrap_or(code.method);
    if let Some(width) = source.read_if(&step.fold, read_fold)? {
        choices.change(Choice::FoldWidth(width));
    }
    let stepping =
        |&on: &bool| if on && picture.stepper(game).is_none() { Err(bad_input!("{NOT_STEPPED}")) } else { Ok(on) };
    choices.stepper.step = source.read_if(&step.stepping, stepping)?.unwrap_or(false).then_some(0);
    choices.general_proof = step.general_proof.as_ref().is_some_and(|on| *on.get_ref());
    let compared = |line: &String| crate::model::comparable(game, catalog::read(line)?);
    choices.rows.pinned = step.compare.iter().map(|line| source.read(line, compared)).collect::<Result<_>>()?;
    Ok(choices)
}

fn read_fold(value: &Value) -> Result<u64> {
    match read_number(&as_typed(value))? {
        width @ 2..=WIDEST_FOLD => Ok(width),
        _ => Err(bad_input!("fold runs from 2 to {WIDEST_FOLD}.")),
    }
}

fn read_ranges(source: &Source<'_>, texts: &[Spanned<String>], game: &Game) -> Result<Vec<Over>> {
    let mut overs = Vec::new();
    for written in texts {
        overs.push(source.read(written, |text| Over::read(text))?);
        let range = source.blame(written, catalog::range_of(game, &overs))?;
        if !Picture::Plot.shows_starts_of(game) || overs.len() > 2 || range.len() > MOST_STARTS {
            let most = grouped(MOST_STARTS);
            let mistake = bad_input!("over takes one or two ranges of a rule file, with at most {most} games.");
            return source.blame(written, Err(mistake));
        }
        overs = range.overs().to_vec();
    }
    Ok(overs)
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
    let known = planner.known();
    if known.shape().is_some() {
        let mut reached = (0..POSITIONS_SEARCHED).map_while(|number| known.nth(number));
        let found = reached.find(named_by(text, game.words()));
        return found.ok_or_else(|| {
            bad_input!(
                "{} is not among the first {} positions that {game} reaches.",
                quoted(text),
                grouped(POSITIONS_SEARCHED as u64)
            )
        });
    }
    let numbers = read_heaps(text)?;
    if game.offers.heaps.is_some() {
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
    step: &Step,
    written: &Spanned<Asked>,
    subject: &Subject<'_>,
    job: &Job,
) -> Result<Question> {
    let asked = written.get_ref();
    let kinds = [
        ("outcome", Kind::Outcome),
        ("move", Kind::Move),
        ("rule", Kind::Rule),
        ("position", Kind::Position),
        ("score", Kind::Score),
        ("grundy", Kind::Grundy),
        ("choice", Kind::Choice),
        ("play", Kind::Play),
        ("cuts", Kind::Cuts),
        ("hit", Kind::Hit),
        ("exam-1", Kind::Exam(0)),
        ("exam-2", Kind::Exam(1)),
        ("exam-3", Kind::Exam(2)),
    ];
    let mut question = Question {
        doubt: None,
        choices: asked.choices.iter().filter(|choice| !choice.trim().is_empty()).cloned().collect(),
        right_choice: None,
        from_step: step.from_step.as_ref().and_then(|first| read_number(&as_typed(first.get_ref())).ok()).unwrap_or(1),
        ask: asked.ask.marked(LONGEST_QUESTION),
        kind: source.read(&asked.kind, |kind| one_of(kind, &kinds))?,
    };
    if question.kind == Kind::Choice {
        question.right_choice =
            source.read_if(&asked.answer, |answer| read_choice(&question.choices, &as_typed(answer)))?;
    }
    source.blame(&asked.kind, question.check_answerable(subject, job).await)?;
    if let Some(answer) = &asked.answer {
        let judged = question.judge(subject, Some(&as_typed(answer.get_ref())), job).await;
        match source.blame(answer, judged) {
            Ok(verdict) if verdict.is_right => {}
            Ok(verdict) => {
                let mistake = bad_input!("The solver disagrees with this answer. {}", verdict.reply);
                return source.blame(answer, Err(mistake));
            }
            // The solver judges the class, so the lesson works whatever its author meant here.
            Err(fault) if is_unclear(&fault) => {
                question.doubt = Some(format!("An expected answer was not checked, on {fault}"));
            }
            Err(fault) => return Err(fault),
        }
    }
    if matches!(question.kind, Kind::Outcome | Kind::Move) && subject.is_in_sight() && !asked.may_be_in_sight {
        let mistake = bad_input!("The answer would be on screen: reveal_to uncovers the position that is asked about.");
        return source.blame(written, Err(mistake));
    }
    Ok(question)
}
