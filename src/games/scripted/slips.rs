//! What went wrong in a rule file, where, and how to mend it.

use crate::error::{Cause, Fault, Result};
use crate::python::{self, Program, Unfit};
use crate::store::Datum;
use crate::text::prose::shortened;

/// A call of one of the file's functions.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub function: &'static str,
    pub position: &'a [u64],
}

pub fn brief(position: &[u64]) -> String {
    shortened(&Datum::of(position).to_string(), 60)
}

/// Puts the line and the call in front of a fault.
pub fn placed(fault: Fault, line: Option<u32>, call: Option<Call<'_>>) -> Fault {
    let place = match (line, call.map(|call| format!("{} at {}", call.function, brief(call.position)))) {
        (Some(line), Some(call)) => format!("Line {line}, in {call}"),
        (Some(line), None) => format!("Line {line}"),
        (None, Some(call)) => format!("In {call}"),
        (None, None) => return fault,
    };
    fault.at(place).on_line(line)
}

pub fn slip(message: String, line: Option<u32>, call: Option<Call<'_>>) -> Fault {
    placed(Fault::new(Cause::BadInput, message), line, call)
}

pub fn fault(error: &python::Error, call: Option<Call<'_>>) -> Fault {
    // At the top level, an assertion is the author's own word on the settings.
    if let (None, Some(refusal)) = (call, error.to_string().strip_prefix("AssertionError: ")) {
        return placed(Fault::new(Cause::BadInput, refusal), error.line, None);
    }
    let message = match error.cause {
        python::Cause::Unfit(unfit) => mend(unfit, &error.message, call.map_or("start", |call| call.function)),
        _ if error.message.starts_with("cannot unpack non-iterable")
            && call.is_some_and(|call| !matches!(Datum::of(call.position), Datum::Group(..))) =>
        {
            format!(
                "{error}. If moves returned one tuple, each of its items was taken for a move: \
                 return a list of tuples, or use “yield”."
            )
        }
        _ => error.sentence(),
    };
    let cause = match error.cause {
        python::Cause::Exhausted | python::Cause::TooDeep => Cause::Budget,
        python::Cause::TooLarge => Cause::Limit,
        _ => Cause::BadInput,
    };
    placed(Fault::new(cause, message), error.line, call)
}

/// `what` is the value at fault, or its type.
fn mend(unfit: Unfit, what: &str, function: &str) -> String {
    match (unfit, function) {
        (Unfit::NotNumbered, _) => format!(
            "{function} gave {what}, which is no pair of a whole number of points and a position. Write “yield \
             points, position”, with brackets round a position of several items: “yield 7, (i + 1, j)”."
        ),
        (Unfit::NotGroup, _) => format!(
            "{function} gave {what}, which is one part and not a list of them. Each move is a list of the parts \
             that it leaves: write “yield [{what}]”, or “yield []” if it leaves none."
        ),
        (Unfit::NotSeveral, "split_moves") => format!(
            "{function} returned {what}, which is one value and not a list of moves. \
             Write “return [[{what}]]”, or use “yield”."
        ),
        (Unfit::NotSeveral, _) => format!(
            "{function} returned {what}, which is one value and not a list of moves. \
             Write “return [{what}]”, or use “yield”."
        ),
        (Unfit::ReturnedByGenerator, _) => format!(
            "{function} uses “yield” and also returns {what}, which would be lost. \
             Yield it, and leave with a bare “return”."
        ),
        (Unfit::NotUnpacked, _) => format!(
            "The position {what} does not fit the parameters of {function}. \
             Check that every move gives a whole position: a function needs one parameter, or one for each item."
        ),
        (Unfit::NotData, "result") => format!(
            "result gave a {what}. It must give a whole number in a game for points, and otherwise \"win\", \
             \"loss\" or \"draw\"; or None while the game goes on."
        ),
        (Unfit::NotData, "draw") => {
            format!("draw gave a {what}. It can give a dict of numbers, strings, tuples and lists.")
        }
        (Unfit::NotData, "row") => unfit_row(&format!("a {what}")),
        (Unfit::NotData, "label" | "guess") => {
            format!("{function} gave a {what}. It can give a string, a whole number or a boolean.")
        }
        (Unfit::NotData, _) => {
            let advice = match what {
                "float" => "Use // in place of /, or int().",
                "defaultdict" => "Its default must be a type, such as int. Or make a dict of it.",
                _ if what.starts_with(char::is_uppercase) => {
                    "A class must stand at the top level, and have __eq__, as a @dataclass does."
                }
                _ => "Make a tuple of it.",
            };
            format!(
                "A position holds a {what}. \
                 It can hold only integers, booleans, strings, None, tuples, lists, sets, dicts and values of your own \
                 classes. {advice}"
            )
        }
    }
}

pub fn name_is_taken(name: &str) -> String {
    let purpose = match name {
        "result" => "to ask whether the game is over",
        "label" => "to show it",
        "row" => "to find its piles",
        "guess" => "to check your theory",
        _ => "to get its moves",
    };
    format!(
        "The name “{name}” has a meaning here: Nimscope calls it with each position, {purpose}. \
         A helper or a variable of your own needs another name."
    )
}

pub fn unknown_result(given: &str) -> String {
    let advice = match given {
        "True" | "False" => " A boolean does not say who has won.",
        _ => "",
    };
    format!(
        "result gave {given}.{advice} It must give \"win\", \"loss\" or \"draw\" for the player to move, \
         or None while the game goes on."
    )
}

pub fn unknown_points(given: &str) -> String {
    format!(
        "result gave {given}. In a game for points it must give the whole number that the player to move earns at \
         the end, such as 0, or None while the game goes on."
    )
}

pub fn unfit_row(given: &str) -> String {
    format!(
        "row gave {given}. It must give the piles, the place of the first that is left, \
         and the place past the last, such as “return piles, i, j”, with 0 ≤ i ≤ j ≤ len(piles)."
    )
}

/// Refuses a file that lacks what every game needs.
pub fn check_names(program: &Program) -> Result<()> {
    let line_of = |name: &str| program.outline.line_of(name);
    let kinds: Vec<&str> =
        super::KINDS_OF_MOVE.into_iter().map(|(name, _)| name).filter(|name| line_of(name).is_some()).collect();
    match kinds[..] {
        ["split_moves"] if let Some(line) = line_of("result") => {
            let message = "A game that splits cannot have “result”: a part is over when it has no move, and whoever \
                cannot move at all loses. Give such a part no moves, or a helper of your own another name.";
            Err(slip(message.into(), Some(line), None))
        }
        [_] if line_of("start").is_some() => Ok(()),
        [_] => Err(missing(
            program,
            "start",
            "the opening position, such as “start = 20”, outside any “if __name__ == …”, which is skipped",
        )),
        [] => Err(missing(
            program,
            "moves",
            "a function that yields the positions that one move leads to: “def moves(n):”",
        )),
        [one, other, ..] => Err(slip(
            format!(
                "The file has both {one} and {other}. A game has one kind of move: keep one. \
                 Both names have a meaning here, so a helper needs another."
            ),
            line_of(other),
            None,
        )),
    }
}

pub fn missing(program: &Program, name: &str, meaning: &str) -> Fault {
    let is_near = |other: &&str| {
        *other != name && other.len() < 20 && strsim::damerau_levenshtein(&other.to_lowercase(), name) <= 2
    };
    let nearest = program.outline.names().filter(is_near).min();
    let advice = nearest.map(|other| format!(" Is “{other}” meant to be it?")).unwrap_or_default();
    slip(
        format!("The file has no “{name}”. It needs {meaning}.{advice}"),
        nearest.and_then(|other| program.outline.line_of(other)),
        None,
    )
}

/// A remark for each name that nothing uses, and that is nearly one that Nimscope would.
pub fn near_misses(program: &Program) -> String {
    let outline = &program.outline;
    let remark = |meant: &str| {
        let is_near = |name: &&str| {
            name.len() < 10 && strsim::damerau_levenshtein(&name.to_lowercase(), meant) <= 1 && !outline.is_read(name)
        };
        let name = outline.names().filter(is_near).min()?;
        Some(format!("Line {}: nothing uses “{name}”. Did you mean “{meant}”?\n", outline.line_of(name)?))
    };
    let missing = ["result", "misere", "label", "guess"].into_iter().filter(|meant| outline.line_of(meant).is_none());
    missing.filter_map(remark).collect()
}
