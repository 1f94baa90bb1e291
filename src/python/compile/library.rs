//! The modules that can be imported, and what their names stand for. Imports are settled while compiling.

use super::{Linker, top_level};
use crate::python::builtins::{self, NATIVES, Owner};
use crate::python::code::{BuiltIn, Constant, Slot};
use crate::python::error::Result;
use crate::python::names::{self, SITE_MODULES};
use crate::python::source::Source;
use crate::python::value::{Type, Value};
use ruff_python_ast::Stmt;
use ruff_python_ast::statement_visitor::{self, StatementVisitor};
use rustc_hash::FxHashMap;

macro_rules! sources {
    ($($name:literal),*) => { &[$(($name, include_str!(concat!("../library/lib_", $name, ".py")))),*] };
}

/// The part of each module that is written in Python. Rust adds the natives and the types.
const SOURCES: &[(&str, &str)] = sources![
    "builtins",
    "abc",
    "bisect",
    "collections",
    "copy",
    "dataclasses",
    "enum",
    "functools",
    "heapq",
    "itertools",
    "math",
    "operator",
    "string",
    "sys"
];
/// Only a solution has a clock, so that it can time itself.
const TIME: &str = include_str!("../library/lib_time.py");
const FALLBACKS: &str = include_str!("../library/fallbacks.py");

/// Every name in these is a type hint, or has no effect.
const HINT_MODULES: [&str; 3] = ["typing", "collections.abc", "__future__"];
const PYTHON_2: [(&str, &str); 7] = [
    ("basestring", "str"),
    ("xrange", "range"),
    ("raw_input", "input"),
    ("unicode", "str"),
    ("unichr", "chr"),
    ("long", "int"),
    ("cmp", "(a > b) - (a < b)"),
];
/// Every module has these, and ours do not.
const LEFT_OUT: &str = "__builtins__ __debug__ __doc__ __file__ __import__ __package__ __spec__";
/// A puzzle site imports these too, but nothing from them.
const SITE_EXTRAS: [&str; 3] = ["sys", "io", "json"];

pub fn is_of_python_2(name: &str) -> bool {
    PYTHON_2.iter().any(|&(old, _)| old == name)
}

#[derive(Clone, PartialEq)]
pub struct Import {
    module: String,
    member: Option<String>,
}

/// What a name is known to be before anything runs.
#[derive(Clone)]
pub enum Known {
    Native(u16),
    Constant(Constant),
    Global(Slot),
    Module(String),
    /// The name of what cannot be run.
    Refused(String),
}

#[derive(Default)]
pub struct Modules {
    /// The globals of those that have been compiled.
    loaded: FxHashMap<&'static str, FxHashMap<String, Slot>>,
    /// Whether what a puzzle site imports is there unasked.
    is_on_site: bool,
}

fn exists(module: &str) -> bool {
    HINT_MODULES.contains(&module) || SOURCES.iter().any(|&(name, _)| name == module)
}

impl Modules {
    /// Only the library may import `_machine`, and that is compiled before it is hidden.
    fn has(&self, module: &str) -> bool {
        exists(module) || self.loaded.contains_key(module)
    }

    pub fn resolve(&self, import: &Import) -> Known {
        match &import.member {
            _ if !self.has(&import.module) => Known::Refused(format!("the module “{}”", import.module)),
            Some(member) => self.member(&import.module, member),
            None => Known::Module(import.module.clone()),
        }
    }

    pub fn member(&self, module: &str, name: &str) -> Known {
        self.find(module, name).unwrap_or_else(|| Known::Refused(format!("“{module}.{name}”")))
    }

    fn find(&self, module: &str, name: &str) -> Option<Known> {
        let plain = |value: Value| Some(Known::Constant(Constant::Plain(value)));
        let kind = Type::ALL.iter().find(|kind| kind.name() == name && kind.module() == Some(module));
        let native = NATIVES
            .iter()
            .position(|native| native.name == name && matches!(native.owner, Owner::Module(own) if own == module));
        match (module, name) {
            ("collections", "abc") => Some(Known::Module("collections.abc".into())),
            ("typing", "TYPE_CHECKING") => plain(Value::False),
            ("typing", "NamedTuple") => self.loaded.get("collections")?.get("_NamedTuple").copied().map(Known::Global),
            ("typing", "TypedDict" | "NewType" | "cast") => None,
            ("typing", _) if name.starts_with(char::is_lowercase) => None,
            ("typing", "TypeVar") => builtins::find(Owner::Module("_machine"), "hint").map(Known::Native),
            ("typing", "Counter") if self.loaded.contains_key("collections") => plain(Value::Type(Type::Counter)),
            _ if HINT_MODULES.contains(&module) => plain(Value::Hint),
            _ if let Some(&kind) = kind => plain(Value::Type(kind)),
            _ if let Some(native) = native => Some(Known::Native(native as u16)),
            _ => self.loaded.get(module)?.get(name).filter(|_| is_public(name)).copied().map(Known::Global),
        }
    }

    /// A name that the program itself does not define.
    pub fn built_in(&self, name: &str) -> Option<Known> {
        match name {
            "__name__" => Some(Known::Constant(Constant::Text("rules".into()))),
            "Ellipsis" => Some(Known::Constant(Constant::Plain(Value::Ellipsis))),
            _ if let Some((_, now)) = PYTHON_2.iter().find(|(old, _)| *old == name) => {
                Some(Known::Refused(format!("“{name}”, which is Python 2. In Python 3 it is “{now}”")))
            }
            _ if LEFT_OUT.split_whitespace().any(|known| known == name) => Some(Known::Refused(format!("“{name}”"))),
            _ if let Some(known) = self.find("builtins", name) => Some(known),
            _ if names::has("builtins", name) => Some(Known::Refused(format!("“{name}”"))),
            _ if self.is_on_site => self.unasked(name),
            _ => None,
        }
    }

    /// What a global of this name stands for while it is not assigned.
    pub fn hidden_value(&self, name: &str) -> Option<Known> {
        self.built_in(name).filter(|known| !matches!(known, Known::Refused(_) | Known::Module(_)))
    }

    fn unasked(&self, name: &str) -> Option<Known> {
        let module = match names::module_with(name) {
            Some(module) => module,
            None if self.is_imported_unasked(name) => {
                return Some(self.resolve(&Import { module: name.into(), member: None }));
            }
            None if ["maxsize", "setrecursionlimit"].contains(&name) => "sys",
            None => return None,
        };
        Some(self.member(module, name))
    }

    pub fn is_imported_unasked(&self, module: &str) -> bool {
        self.is_on_site && (SITE_MODULES.contains(&module) || SITE_EXTRAS.contains(&module))
    }

    /// What `from module import *` brings.
    fn all_in(&self, module: &str) -> Vec<String> {
        // `OrderedDict` is left to `collections`, whose own can be called.
        let hints = names::of("typing").filter(|&name| HINT_MODULES.contains(&module) && name != "OrderedDict");
        let types = Type::ALL.iter().filter(|kind| kind.module() == Some(module)).map(|kind| kind.name());
        let natives = NATIVES.iter().filter(|native| matches!(native.owner, Owner::Module(own) if own == module));
        let globals =
            self.loaded.get(module).into_iter().flat_map(|globals| globals.keys()).filter(|name| is_public(name));
        let built_in = hints.chain(types).chain(natives.map(|native| native.name));
        let mut all: Vec<String> = built_in.map(String::from).chain(globals.cloned()).collect();
        // What cannot be run is left out, so that it stops the program only where it is used.
        all.retain(|name| self.find(module, name).is_some());
        all
    }

    /// The names that an import assigns; and its module, if it takes `*` from one that we do not have.
    pub fn names_bound_by(&self, statement: &Stmt) -> (Vec<(String, Import)>, Option<String>) {
        let mut bound = Vec::new();
        let mut unknown_star = None;
        if let Stmt::Import(import) = statement {
            for alias in &import.names {
                let first = alias.name.split('.').next().unwrap_or_default();
                let (name, module) =
                    alias.asname.as_ref().map_or((first, first), |name| (name.as_str(), alias.name.as_str()));
                bound.push((name.into(), Import { module: module.into(), member: None }));
            }
        } else if let Stmt::ImportFrom(import) = statement {
            let module =
                ".".repeat(import.level as usize) + import.module.as_ref().map_or("", |module| module.as_str());
            let member = |name: &str| Import { module: module.clone(), member: Some(name.into()) };
            for alias in &import.names {
                match alias.name.as_str() {
                    "*" if !self.has(&module) => unknown_star = Some(module.clone()),
                    "*" => bound.extend(self.all_in(&module).into_iter().map(|name| (name.clone(), member(&name)))),
                    name => bound.push((alias.asname.as_ref().unwrap_or(&alias.name).to_string(), member(name))),
                }
            }
        }
        (bound, unknown_star)
    }
}

/// The methods that the library gives to built-in types are called `type__method`.
fn is_public(name: &str) -> bool {
    !name.starts_with('_') && !name.contains("__")
}

#[derive(Default)]
struct Imported(Vec<String>);

impl StatementVisitor<'_> for Imported {
    fn visit_stmt(&mut self, statement: &Stmt) {
        match statement {
            Stmt::Import(import) => self.0.extend(import.names.iter().map(|alias| alias.name.to_string())),
            Stmt::ImportFrom(import) => self.0.extend(import.module.iter().map(ToString::to_string)),
            _ => statement_visitor::walk_stmt(self, statement),
        }
    }
}

impl Linker {
    /// Loads what every program has.
    pub(super) fn load_base(&mut self) -> Result<()> {
        self.load(SOURCES[0].0, SOURCES[0].1)?;
        self.load("fallbacks", FALLBACKS)?;
        let fallbacks = self.modules.loaded.remove("fallbacks").unwrap_or_default();
        self.program.counterparts =
            NATIVES.iter().map(|native| fallbacks.get(&native.fallback_name()).copied()).collect();
        self.program.fallbacks = fallbacks;
        Ok(())
    }

    pub(super) fn load_site(&mut self) -> Result<()> {
        for &(name, text) in SOURCES.iter().chain(&[("time", TIME)]) {
            let is_unasked = SITE_MODULES.contains(&name) || ["sys", "time"].contains(&name);
            if is_unasked && !self.modules.loaded.contains_key(name) {
                self.load(name, text)?;
            }
        }
        self.modules.is_on_site = true;
        Ok(())
    }

    /// Loads the modules that these statements import.
    pub(super) fn load_imports(&mut self, statements: &[&Stmt]) -> Result<()> {
        let mut imported = Imported::default();
        statements.iter().for_each(|statement| imported.visit_stmt(statement));
        for &(name, text) in SOURCES {
            if !self.modules.loaded.contains_key(name)
                && imported.0.iter().any(|path| path.split('.').next() == Some(name))
            {
                self.load(name, text)?;
            }
        }
        Ok(())
    }

    fn load(&mut self, name: &'static str, text: &str) -> Result<()> {
        let hidden = self.modules.loaded.insert("_machine", FxHashMap::default());
        let (outline, globals) = top_level::compile(self, &Source::read(text)?, false)?;
        if hidden.is_none() {
            self.modules.loaded.remove("_machine");
        }
        self.program.prologue.extend(outline.statements.iter().map(|statement| statement.code));
        self.modules.loaded.insert(name, globals);
        Ok(())
    }

    /// Finds the method of each built-in type for each name in the program.
    pub(super) fn link_methods(&mut self) {
        let mut own: Vec<(Type, &str, BuiltIn)> = Vec::new();
        for (index, native) in NATIVES.iter().enumerate() {
            let owners = if let Owner::Types(owners) = native.owner { owners } else { &[] };
            own.extend(owners.iter().map(|&owner| (owner, native.name, BuiltIn::Native(index as u16))));
        }
        for (name, &slot) in self.modules.loaded.values().flatten().chain(&self.program.fallbacks) {
            let Some((owner, method)) = name.split_once("__") else { continue };
            own.extend(
                Type::ALL.iter().filter(|kind| kind.name() == owner).map(|&kind| (kind, method, BuiltIn::Global(slot))),
            );
        }
        // A type's own methods come before those that it inherits, and natives before their counterparts.
        for generation in 0..2 {
            // Those of `object` serve only a program's own classes.
            for &(owner, method, built_in) in own.iter().filter(|own| generation == 0 || own.0 != Type::Object) {
                let Some(&name) = self.program.name_ids.get(method) else { continue };
                for &kind in Type::ALL.iter().filter(|kind| kind.lineage().nth(generation) == Some(owner)) {
                    self.program.methods.entry((kind, name)).or_insert(built_in);
                }
            }
        }
    }
}
