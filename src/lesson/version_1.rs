//! Brings a step of version 1 up to version 2.

use super::source::Source;
use super::written::Step;
use crate::error::{Result, bad_input};
use crate::text::normalized;
use toml::Spanned;

/// Makes the step say, in today's terms, what it meant.
pub fn migrate(source: Source<'_>, step: &mut Step) -> Result<()> {
    refuse_what_came_later(source, step)?;
    step.text.is_literal = true;
    // Its texts speak of the general argument, which was the only one.
    step.general_proof = Some(Spanned::new(0..0, true));
    if let Some(asked) = step.question.as_mut().map(Spanned::get_mut) {
        asked.ask.is_literal = true;
        asked.shares_the_asking = true;
        asked.may_be_in_sight = true;
    }
    Ok(())
}

fn refuse_what_came_later(source: Source<'_>, step: &Step) -> Result<()> {
    let refuse = |what: &str, offset: usize| {
        Err(source.locate(offset, bad_input!("{what} needs “version = 2” at the top of the lesson.")))
    };
    let later_keys = [
        step.rule.as_ref().map(Spanned::span),
        step.solution.as_ref().map(Spanned::span),
        step.general_proof.as_ref().map(Spanned::span),
        step.from_step.as_ref().map(Spanned::span),
        step.to_step.as_ref().map(Spanned::span),
        step.by_line.as_ref().map(Spanned::span),
    ];
    if let Some(place) = later_keys.into_iter().flatten().next() {
        return refuse("This key", place.start);
    }
    match step.question.as_ref().map(|asked| &asked.get_ref().kind) {
        Some(kind) if normalized(kind.get_ref()) == "position" => {
            refuse("A question about a position", kind.span().start)
        }
        _ => Ok(()),
    }
}
