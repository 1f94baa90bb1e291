//! Which variable each name means, and which variables an inner function shares.

use super::calls::Reduction;
use super::library::{Import, Modules};
use crate::python::error::{Cause, Error, Result};
use crate::python::source::Source;
use ruff_python_ast::visitor::{self, Visitor};
use ruff_python_ast::{self as ast, Comprehension, Expr, ExprContext, Pattern, Stmt};
use ruff_text_size::{Ranged, TextRange, TextSize};
use rustc_hash::{FxHashMap, FxHashSet};
use std::collections::BTreeSet;

pub type ScopeId = usize;
pub type VariableId = usize;
pub const MODULE: ScopeId = 0;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Kind {
    #[default]
    Module,
    Function,
    Class,
    /// A comprehension that runs in the frame around it.
    Inline,
    /// A generator expression that has a frame of its own.
    Lazy,
}

#[derive(Default)]
pub struct Scope {
    pub kind: Kind,
    parent: ScopeId,
    /// In the order in which they are first assigned.
    pub variables: Vec<VariableId>,
    /// The variables of the functions around it that it, or one inside it, uses.
    pub borrowed: Vec<VariableId>,
    pub yields: bool,
    by_name: FxHashMap<String, VariableId>,
    globals: FxHashSet<String>,
    nonlocals: FxHashSet<String>,
}

#[derive(Default)]
pub struct Variable {
    pub name: String,
    pub scope: ScopeId,
    /// Where it is given a value.
    pub assignments: Vec<TextSize>,
    /// Whether it may be given a list, a set or a dict that something else already holds.
    pub may_be_alias: bool,
    /// What it is, if nothing but one import gives it a value.
    pub import: Option<Import>,
    pub is_shared: bool,
    pub is_deleted: bool,
    /// Whether `:=` can change it in the middle of an expression.
    pub is_restless: bool,
}

#[derive(Default)]
pub struct Scopes {
    pub scopes: Vec<Scope>,
    pub variables: Vec<Variable>,
    by_node: FxHashMap<TextRange, ScopeId>,
    /// Every name that is assigned anywhere, and so may hide a built-in one.
    pub assigned_names: FxHashSet<String>,
    /// A module that is not in the library, and from which `*` is imported.
    pub unknown_star: Option<String>,
    pub mentions_print: bool,
    pub catches: bool,
}

impl Scopes {
    pub fn of(source: &Source, statements: &[&Stmt], modules: &Modules) -> Result<Self> {
        // Whether `sum(... for ...)` is compiled inline depends on the names that a first pass finds.
        let analyse = |assigned_names: FxHashSet<String>| {
            let scopes = Self { scopes: vec![Scope::default()], assigned_names, ..Self::default() };
            let mut finder = Finder { scopes, modules, current: MODULE, mentions: Vec::new(), inlined: None };
            statements.iter().for_each(|statement| finder.visit_stmt(statement));
            finder.resolve(source)
        };
        analyse(analyse(FxHashSet::default())?.variables.into_iter().map(|variable| variable.name).collect())
    }

    /// The scope that a function, a class or a comprehension opens.
    pub fn opened_by(&self, node: &impl Ranged) -> ScopeId {
        self.by_node[&node.range()]
    }

    pub fn find(&self, from: ScopeId, name: &str) -> Option<VariableId> {
        let mut at = from;
        loop {
            let scope = &self.scopes[at];
            let is_visible = scope.kind != Kind::Class || at == from;
            match scope.by_name.get(name).filter(|_| is_visible) {
                Some(&variable) => return Some(variable),
                None if at == MODULE => return None,
                None if is_visible && scope.globals.contains(name) => at = MODULE,
                None => at = scope.parent,
            }
        }
    }
}

enum Use {
    Read,
    Assign,
    /// It is given a value that is made on the spot, or keeps its own.
    AssignNew,
    Import(Import),
    Delete,
    Walrus,
    Nonlocal,
}

struct Mention {
    scope: ScopeId,
    name: String,
    usage: Use,
    range: TextRange,
}

struct Finder<'m> {
    scopes: Scopes,
    modules: &'m Modules,
    current: ScopeId,
    mentions: Vec<Mention>,
    /// The generator expression that is about to be met, and is consumed at once.
    inlined: Option<TextRange>,
}

fn makes_new_value(expression: &Expr) -> bool {
    const MAKERS: [&str; 9] = ["list", "set", "dict", "sorted", "defaultdict", "deque", "Counter", "int", "str"];
    match expression {
        Expr::List(_) | Expr::Set(_) | Expr::Dict(_) | Expr::BinOp(_) => true,
        Expr::ListComp(_) | Expr::SetComp(_) | Expr::DictComp(_) => true,
        Expr::Call(call) => call.func.as_name_expr().is_some_and(|name| MAKERS.contains(&name.id.as_str())),
        other => other.is_literal_expr(),
    }
}

/// The names that a pattern assigns.
pub fn captures_of(pattern: &Pattern) -> BTreeSet<&str> {
    struct Names<'a>(BTreeSet<&'a str>);
    impl<'a> Visitor<'a> for Names<'a> {
        fn visit_pattern(&mut self, pattern: &'a Pattern) {
            if let Pattern::MatchAs(ast::PatternMatchAs { name, .. })
            | Pattern::MatchStar(ast::PatternMatchStar { name, .. })
            | Pattern::MatchMapping(ast::PatternMatchMapping { rest: name, .. }) = pattern
            {
                self.0.extend(name.as_ref().map(ast::Identifier::as_str));
            }
            visitor::walk_pattern(self, pattern);
        }
    }
    let mut names = Names(BTreeSet::new());
    names.visit_pattern(pattern);
    names.0
}

impl Finder<'_> {
    fn mention(&mut self, name: &str, usage: Use, node: &impl Ranged) {
        self.mentions.push(Mention { scope: self.current, name: name.into(), usage, range: node.range() });
    }

    fn assign_new(&mut self, name: &ast::ExprName, value: &Expr) {
        self.visit_expr(value);
        self.mention(&name.id, Use::AssignNew, name);
    }

    fn scope(&mut self) -> &mut Scope {
        &mut self.scopes.scopes[self.current]
    }

    fn inside(&mut self, kind: Kind, node: &impl Ranged, visit: impl FnOnce(&mut Self)) {
        let parent = std::mem::replace(&mut self.current, self.scopes.scopes.len());
        self.scopes.scopes.push(Scope { kind, parent, ..Scope::default() });
        self.scopes.by_node.insert(node.range(), self.current);
        visit(self);
        self.current = parent;
    }

    fn function(&mut self, node: &impl Ranged, parameters: Option<&ast::Parameters>, body: impl FnOnce(&mut Self)) {
        let each = || parameters.into_iter().flat_map(ast::Parameters::iter);
        each().filter_map(|parameter| parameter.default()).for_each(|default| self.visit_expr(default));
        self.inside(Kind::Function, node, |inner| {
            each().for_each(|parameter| inner.mention(parameter.name(), Use::Assign, &parameter));
            body(inner);
        });
    }

    fn comprehension(&mut self, kind: Kind, node: &Expr, clauses: &[Comprehension], results: &[&Expr]) {
        self.visit_expr(&clauses[0].iter);
        self.inside(kind, node, |inner| {
            for (place, clause) in clauses.iter().enumerate() {
                let source = (place > 0).then_some(&clause.iter);
                source.into_iter().chain([&clause.target]).chain(&clause.ifs).for_each(|part| inner.visit_expr(part));
            }
            results.iter().for_each(|result| inner.visit_expr(result));
        });
    }

    fn imports(&mut self, statement: &Stmt) {
        let (imports, unknown_star) = self.modules.names_bound_by(statement);
        self.scopes.unknown_star = unknown_star.or(self.scopes.unknown_star.take());
        imports.into_iter().for_each(|(name, import)| self.mention(&name, Use::Import(import), statement));
    }

    fn resolve(self, source: &Source) -> Result<Scopes> {
        let Self { mut scopes, mentions, .. } = self;
        for Mention { scope, name, .. } in mentions.iter().filter(|mention| !matches!(mention.usage, Use::Read)) {
            let scope = if scopes.scopes[*scope].globals.contains(name) { MODULE } else { *scope };
            let owner = &mut scopes.scopes[scope];
            if !owner.nonlocals.contains(name) && !owner.by_name.contains_key(name) {
                owner.by_name.insert(name.clone(), scopes.variables.len());
                owner.variables.push(scopes.variables.len());
                scopes.variables.push(Variable { name: name.clone(), scope, ..Variable::default() });
            }
        }
        scopes.mentions_print = mentions.iter().any(|mention| mention.name == "print");
        for mention in mentions {
            let found = scopes.find(mention.scope, &mention.name);
            if matches!(mention.usage, Use::Nonlocal)
                && found.is_none_or(|found| scopes.variables[found].scope == MODULE)
            {
                let message = format!("SyntaxError: no binding for nonlocal '{}' found", mention.name);
                return Err(Error::new(Cause::Syntax, message).on_line(Some(source.line_of(mention.range.start()))));
            }
            if let Some(variable) = found {
                scopes.note(variable, mention);
            }
        }
        Ok(scopes)
    }
}

impl Scopes {
    fn note(&mut self, id: VariableId, mention: Mention) {
        let variable = &mut self.variables[id];
        variable.is_deleted |= matches!(mention.usage, Use::Delete);
        variable.is_restless |= matches!(mention.usage, Use::Walrus);
        match mention.usage {
            Use::Read | Use::Nonlocal => {}
            Use::Import(import) if variable.import.as_ref() == Some(&import) => {}
            usage => {
                variable.may_be_alias |= !matches!(usage, Use::AssignNew);
                variable.import = if let (Use::Import(import), []) = (usage, &variable.assignments[..]) {
                    Some(import)
                } else {
                    None
                };
                variable.assignments.push(mention.range.start());
            }
        }
        let mut at = mention.scope;
        while variable.scope != MODULE && at != variable.scope {
            let scope = &mut self.scopes[at];
            if matches!(scope.kind, Kind::Function | Kind::Lazy) && !scope.borrowed.contains(&id) {
                scope.borrowed.push(id);
                variable.is_shared = true;
            }
            at = scope.parent;
        }
    }
}

impl<'a> Visitor<'a> for Finder<'_> {
    fn visit_annotation(&mut self, _: &'a Expr) {}

    fn visit_stmt(&mut self, statement: &'a Stmt) {
        match statement {
            Stmt::FunctionDef(function) => {
                function.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
                self.function(function, Some(&function.parameters), |inner| inner.visit_body(&function.body));
                self.mention(&function.name, Use::Assign, function);
            }
            Stmt::ClassDef(class) => {
                class.decorator_list.iter().for_each(|decorator| self.visit_decorator(decorator));
                class.arguments.iter().for_each(|bases| self.visit_arguments(bases));
                self.inside(Kind::Class, class, |inner| inner.visit_body(&class.body));
                self.mention(&class.name, Use::Assign, class);
            }
            Stmt::Global(global) => self.scope().globals.extend(global.names.iter().map(ToString::to_string)),
            Stmt::Nonlocal(nonlocal) => {
                self.scope().nonlocals.extend(nonlocal.names.iter().map(ToString::to_string));
                nonlocal.names.iter().for_each(|name| self.mention(name, Use::Nonlocal, name));
            }
            Stmt::Import(_) | Stmt::ImportFrom(_) => self.imports(statement),
            // `n: int` makes a local variable, but assigns nothing at the top level.
            Stmt::AnnAssign(bare) if bare.value.is_none() && self.current == MODULE => {}
            Stmt::Assign(ast::StmtAssign { targets, value, .. })
                if let [Expr::Name(name)] = &targets[..]
                    && makes_new_value(value) =>
            {
                self.assign_new(name, value)
            }
            Stmt::AnnAssign(ast::StmtAnnAssign { target, value: Some(value), .. })
                if let Expr::Name(name) = &**target
                    && makes_new_value(value) =>
            {
                self.assign_new(name, value)
            }
            Stmt::AugAssign(assign) if let Expr::Name(name) = &*assign.target => self.assign_new(name, &assign.value),

            _ => visitor::walk_stmt(self, statement),
        }
    }

    fn visit_match_case(&mut self, case: &'a ast::MatchCase) {
        captures_of(&case.pattern).into_iter().for_each(|name| self.mention(name, Use::Assign, &case.pattern));
        visitor::walk_match_case(self, case);
    }

    fn visit_except_handler(&mut self, handler: &'a ast::ExceptHandler) {
        let ast::ExceptHandler::ExceptHandler(clause) = handler;
        self.scopes.catches = true;
        clause.name.iter().for_each(|name| self.mention(name, Use::Delete, name));
        visitor::walk_except_handler(self, handler);
    }

    fn visit_expr(&mut self, expression: &'a Expr) {
        match expression {
            Expr::Name(name) => {
                let usage = match name.ctx {
                    ExprContext::Store => Use::Assign,
                    ExprContext::Del => Use::Delete,
                    _ => Use::Read,
                };
                self.mention(&name.id, usage, name);
            }
            Expr::Named(walrus) if let Expr::Name(name) = &*walrus.target => {
                self.visit_expr(&walrus.value);
                let inner = self.current;
                while matches!(self.scope().kind, Kind::Inline | Kind::Lazy) {
                    self.current = self.scope().parent;
                }
                self.mention(&name.id, Use::Walrus, name);
                self.current = inner;
                self.mention(&name.id, Use::Read, name);
            }
            Expr::Lambda(lambda) => {
                self.function(lambda, lambda.parameters.as_deref(), |inner| inner.visit_expr(&lambda.body))
            }
            Expr::ListComp(ast::ExprListComp { generators, elt, .. })
            | Expr::SetComp(ast::ExprSetComp { generators, elt, .. }) => {
                self.comprehension(Kind::Inline, expression, generators, &[elt]);
            }
            Expr::DictComp(dict) => {
                let results: Vec<&Expr> = dict.key.as_deref().into_iter().chain([&*dict.value]).collect();
                self.comprehension(Kind::Inline, expression, &dict.generators, &results);
            }
            Expr::Generator(generator) => {
                let kind = if self.inlined == Some(generator.range()) { Kind::Inline } else { Kind::Lazy };
                self.comprehension(kind, expression, &generator.generators, &[&generator.elt]);
            }
            _ => {
                self.scope().yields |= matches!(expression, Expr::Yield(_) | Expr::YieldFrom(_));
                if let Expr::Call(call) = expression {
                    self.inlined =
                        Reduction::of(call, &self.scopes.assigned_names).map(|(_, generator)| generator.range());
                }
                visitor::walk_expr(self, expression);
            }
        }
    }
}
