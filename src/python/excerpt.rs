//! One function out of a file that was written for a puzzle site, with only as much of the top level as it needs.

use super::error::Result;
use super::outline::Needed;
use super::source::{Source, with_room_for};
use super::{Budget, Machine, Program, Wanted, compile};
use crate::store::{Datum, record};
use ruff_python_ast::{Expr, Stmt, StmtFunctionDef};
use ruff_text_size::Ranged;
use std::sync::Arc;

const CLASS: &str = "Solution";
/// The function that is added to the file, to make the call.
const CALLER: &str = "_called_by_nimscope";

/// What such a site imports unasked: these modules, and these of their names.
const UNASKED: [(&str, &str); 11] = [
    ("bisect", "bisect_left bisect_right insort insort_left insort_right"),
    ("collections", "Counter OrderedDict defaultdict deque"),
    ("copy", "deepcopy"),
    ("functools", "cache cmp_to_key lru_cache partial reduce wraps"),
    ("heapq", "heapify heappop heappush nlargest nsmallest"),
    ("itertools", "accumulate chain combinations count islice permutations product repeat"),
    ("math", "ceil comb factorial floor gcd inf isqrt lcm log log2 prod sqrt"),
    ("operator", "add and_ mul not_ or_ sub xor"),
    ("string", "ascii_lowercase digits"),
    ("sys", "maxsize setrecursionlimit"),
    ("typing", "Any Dict FrozenSet List Optional Set Tuple"),
];

pub struct Excerpt {
    program: Arc<Program>,
    needed: Needed,
    /// Which of the wanted names it has, and the line of that `def`.
    pub which: usize,
    pub line: u32,
    /// What was added stands below this.
    last_line: u32,
}

/// What a call returned.
pub struct Answer {
    pub is_true: bool,
    /// Its `repr`, unless it is `True` or `False`.
    pub stand_in: Option<String>,
}

/// The function, where the file has it.
struct Found {
    which: usize,
    line: u32,
    /// The global that holds it, and the line of the statement that makes that.
    holder: String,
    holder_line: u32,
    call: String,
}

fn find(source: &Source, wanted: &[&str]) -> Option<Found> {
    let plain = |name: &str| name.replace('_', "").to_lowercase();
    let last_in = |body: &[Stmt]| -> Option<(usize, StmtFunctionDef)> {
        let mut functions = body.iter().rev().filter_map(Stmt::as_function_def_stmt);
        functions.find_map(|function| {
            Some((wanted.iter().position(|name| plain(name) == plain(&function.name))?, function.clone()))
        })
    };
    let classes = source.statements().iter().rev().filter_map(Stmt::as_class_def_stmt);
    let method =
        classes.filter(|class| class.name.as_str() == CLASS).find_map(|class| Some((class, last_in(&class.body)?)));
    let (which, function, holder, start, call) = if let Some((class, (which, method))) = method {
        let call = format!("{CLASS}().{}(*arguments)", method.name);
        (which, method, CLASS.to_owned(), class.start(), call)
    } else {
        let (which, function) = last_in(source.statements())?;
        // A method that was copied without its class.
        let has_self = function.parameters.iter().next().is_some_and(|first| first.name().as_str() == "self");
        let call = format!("{}({}*arguments)", function.name, if has_self { "None, " } else { "" });
        let (name, start) = (function.name.to_string(), function.start());
        (which, function, name, start, call)
    };
    Some(Found { which, line: source.line_of(function.name.start()), holder, holder_line: source.line_of(start), call })
}

/// The lines of the statements such as `Solution.memo = {}`.
fn lines_that_equip(source: &Source, holder: &str) -> Vec<u32> {
    let is_member = |target: &Expr| {
        target
            .as_attribute_expr()
            .and_then(|member| member.value.as_name_expr())
            .is_some_and(|owner| owner.id == holder)
    };
    let assignments = source.statements().iter().filter_map(Stmt::as_assign_stmt);
    assignments
        .filter(|assign| assign.targets.iter().any(is_member))
        .map(|assign| source.line_of(assign.start()))
        .collect()
}

/// An import for each such name that the program reads and never assigns.
fn missing_imports(program: &Program) -> String {
    let is_missing = |name: &&str| program.outline.is_read(name) && program.outline.line_of(name).is_none();
    let lines = UNASKED.into_iter().flat_map(|(module, names)| {
        let whole = Some(module).filter(is_missing).map(|module| format!("import {module}\n"));
        whole
            .into_iter()
            .chain(names.split(' ').filter(is_missing).map(move |name| format!("from {module} import {name}\n")))
    });
    lines.collect()
}

impl Excerpt {
    /// `None` if the file has none of the `wanted` functions, in any letter case and with any underscores.
    pub fn of(text: &str, wanted: &[&str]) -> Result<Option<Self>> {
        let read = with_room_for(text, || {
            let source = Source::read(text)?;
            Ok(find(&source, wanted)
                .map(|found| (lines_that_equip(&source, &found.holder), found, source.text.clone())))
        })??;
        let Some((mut lines, found, text)) = read else { return Ok(None) };
        let imports = missing_imports(&compile(&text)?);
        let program = compile(&format!(
            "{text}\n{imports}def {CALLER}(given):\n    arguments = given if isinstance(given, tuple) else (given,)\n    answer = {}\n    \
             return not not answer, None if isinstance(answer, bool) else repr(answer)[:30]\n",
            found.call
        ))?;
        let last_line = text.split('\n').count() as u32;
        lines.push(found.holder_line);
        let needed = program.outline.needed_by(&found.holder, &lines, last_line);
        Ok(Some(Self { program: Arc::new(program), needed, which: found.which, line: found.line, last_line }))
    }

    /// A machine that has begun what is needed of the top level.
    pub fn machine(&self, budget: Budget) -> Machine {
        let settings = self.program.outline.parameters.iter().map(|parameter| parameter.value.clone()).collect();
        Machine::running(&self.program, self.needed.statements.iter().copied(), settings, budget)
    }

    /// The machine must have run its top level.
    pub fn begin_call(&self, machine: &mut Machine, arguments: &[u64]) -> Result<()> {
        let caller = machine.callable(CALLER).expect("it was added to the file");
        let numbers: Vec<i64> = arguments.iter().map(|&number| number as i64).collect();
        machine.begin_call(
            caller,
            &[record::Short::of(&numbers).expect("a puzzle's arguments are small").0],
            Wanted::Value,
        )
    }

    /// Of the call that has just ended.
    pub fn answer(&self, machine: &Machine) -> Answer {
        let Datum::Group(_, pair) = Datum::of(machine.records()) else { unreachable!("the caller returns a pair") };
        let stand_in = if let Datum::Text(text) = &pair[1] { Some(text.clone()) } else { None };
        Answer { is_true: pair[0] == Datum::Bool(true), stand_in }
    }

    /// A line that is not run although it may fill data that the function reads.
    pub fn skipped_filler(&self) -> Option<u32> {
        self.needed.skipped_filler
    }

    /// A line of the user's own: the function's, in place of one that was added.
    pub fn own_line(&self, line: Option<u32>) -> u32 {
        line.filter(|&line| line <= self.last_line).unwrap_or(self.line)
    }
}
