//! Values, types and calls as Java expressions.

use super::helpers::Helper;
use crate::dialect::Dialect;
use hunch_case::text::quote;
use hunch_case::{Api, Computed, Member, Step, Type, Value, simple_name};
use hunch_language::Test;

/// A test method being written.
pub struct Source<'a> {
    pub api: &'a Api,
    pub dialect: Dialect,
    pub test: Test,
    pub lines: Vec<String>,
    /// The variables in use. The first ones hold the steps' results.
    pub variables: Vec<String>,
    pub steps: &'a [Step],
    /// What the test calls each variable of a "for every" or a lambda.
    pub bound: Vec<(String, String)>,
    /// Whether each text is to be an object of its own, as text that is typed or read from a file is.
    pub fresh_text: bool,
    pub made_fresh_text: bool,
    /// The variables that hold such text, which is made anew for each use.
    pub texts: Vec<String>,
    pub has_console: bool,
    /// The variable of an expected value that had to be worked out before the last step.
    pub early_expected: Option<(String, Type)>,
}

impl<'a> Source<'a> {
    pub fn new(api: &'a Api, dialect: Dialect, test: Test) -> Source<'a> {
        let (lines, variables, steps, bound, texts, early_expected) = Default::default();
        let (fresh_text, made_fresh_text, has_console) = Default::default();
        Source {
            api,
            dialect,
            test,
            lines,
            variables,
            steps,
            bound,
            fresh_text,
            made_fresh_text,
            texts,
            has_console,
            early_expected,
        }
    }

    /// How the test names a class. One that it cannot name is just an `Object`.
    pub fn class(&mut self, name: &str) -> String {
        if self.is_hidden(name) {
            return "Object".into();
        }
        let segments: Vec<_> = name.split('.').collect();
        let is_class = |at: usize| self.api.class(&segments[..=at].join(".")).is_some();
        let starts_class = |at: &usize| is_class(*at) || segments[*at].starts_with(char::is_uppercase);
        let outermost = (0..segments.len()).find(starts_class).unwrap_or(segments.len() - 1);
        let (package, full) = (segments[..outermost].join("."), segments[..=outermost].join("."));
        let is_taken =
            self.api.classes.iter().any(|class| simple_name(&class.name) == segments[outermost] && class.name != full);
        if package != self.api.package && is_taken {
            return name.into();
        }
        if ![self.api.package.as_str(), "java.lang", ""].contains(&package.as_str()) {
            self.test.imports.insert(full);
        }
        segments[outermost..].join(".")
    }

    pub fn ty(&mut self, ty: &Type) -> String {
        match ty {
            // `Box<Object>` would not compile where the variable has a bound.
            Type::Class { name, .. } if has_variable(ty) => self.class(name),
            _ => ty.write(&mut |name| self.class(name)),
        }
    }

    pub fn text(&self, text: &str) -> String {
        quote(text, '"', self.dialect.ascii)
    }

    pub fn variable(&mut self, wanted: &str) -> String {
        let name = super::names::unused(wanted, &self.variables);
        self.variables.push(name.clone());
        name
    }

    /// Puts a value in a new variable, unless it is in one already.
    pub fn declare(&mut self, wanted: &str, ty: &Type, value: &Value) -> String {
        match (value, ty) {
            _ if self.held(value).is_some() => self.value(value, ty),
            // Only the call can tell Java its type.
            _ if is_lambda(value) && has_variable(ty) => self.value(value, ty),
            (Value::Entries { entries }, Type::Map { class, key, value }) => {
                let concrete = match class.as_str() {
                    "java.util.Map" => "java.util.LinkedHashMap",
                    "java.util.SortedMap" | "java.util.NavigableMap" => "java.util.TreeMap",
                    concrete => concrete,
                };
                let (declared, name, concrete) = (self.ty(ty), self.variable(wanted), self.class(concrete));
                self.lines.push(format!("{declared} {name} = new {concrete}<>();"));
                for (k, v) in entries {
                    let (k, v) = (self.value(k, key.unboxed()), self.value(v, value.unboxed()));
                    self.lines.push(format!("{name}.put({k}, {v});"));
                }
                name
            }
            _ => {
                let name = self.variable(wanted);
                let expression = match (value, ty) {
                    (Value::Null, _) => "null".into(),
                    (Value::Items { items }, Type::Array { of }) => self.initialiser(items, of),
                    _ => self.value(value, ty.unboxed()),
                };
                let is_variable = matches!(ty, Type::Variable { .. }) && *value != Value::Null;
                let declared = if is_variable { value.ty(self.steps).boxed() } else { ty.clone() };
                let declared = self.ty(&declared);
                self.lines.push(format!("{declared} {name} = {expression};"));
                name
            }
        }
    }

    /// The variable that the value is, if it is one.
    pub fn held(&self, value: &Value) -> Option<String> {
        if let Value::Earlier { step } = value {
            return Some(self.variables[*step].clone());
        }
        let name = value.variable()?;
        Some(self.bound.iter().rfind(|(known, _)| known == name).map_or(name.into(), |(_, java)| java.clone()))
    }

    /// Like [`Source::value`], for one that is not handed to the student's code.
    pub fn bare(&mut self, value: &Value, ty: &Type) -> String {
        match (self.held(value), value) {
            (Some(name), _) => name,
            (_, Value::Text { text }) if *ty == Type::String => self.text(text),
            _ => self.value(value, ty),
        }
    }

    fn fresh(&mut self, text: String) -> String {
        self.made_fresh_text |= self.fresh_text;
        if self.fresh_text { format!("new String({text})") } else { text }
    }

    /// An expression of exactly this type, so that it picks the right overload.
    pub fn value(&mut self, value: &Value, ty: &Type) -> String {
        if let Some(name) = self.held(value) {
            return if self.texts.contains(&name) { self.fresh(name) } else { name };
        }
        match (value, ty) {
            (Value::Earlier { .. }, _) => unreachable!("it is in a variable"),
            (Value::Computed { from }, _) => self.computed(from, ty),
            (Value::Null, _) if ty.is_primitive() => "null".into(),
            (Value::Null, _) => format!("({}) null", self.ty(ty)),
            (_, Type::Class { name, .. }) if ty.inside().is_some() => {
                let (class, inside) = (self.class(name), ty.inside().unwrap_or(Type::Void));
                let contents: Vec<_> = match (value, inside.element()) {
                    (Value::Items { items }, Some(of)) if !ty.is_optional() => {
                        items.iter().map(|item| self.value(item, of.unboxed())).collect()
                    }
                    _ => vec![self.value(value, inside.unboxed())],
                };
                format!("{class}.of({})", contents.join(", "))
            }
            (Value::New { constructor, args }, _) => {
                let args = self.arguments(constructor, args);
                let made = self.construct(constructor, &args);
                self.result(constructor, made)
            }
            (_, Type::Boxed { of }) => format!("{}.valueOf({})", self.ty(ty), self.value(value, of)),
            (Value::Constant { name }, Type::Enum { name: class }) if self.is_hidden(class) => {
                self.reflect("constant", &[self.binary_name(class), self.text(name)])
            }
            (Value::Constant { name }, _) => format!("{}.{name}", self.ty(ty)),
            (Value::Bool { value }, _) => value.to_string(),
            (Value::Char { text }, _) => quote(text, '\'', self.dialect.ascii),
            (Value::Text { text }, _) if ty.is_class("java.lang.StringBuilder") => {
                format!("new StringBuilder({})", self.text(text))
            }
            (Value::Text { text }, _) => self.fresh(self.text(text)),
            (Value::Other { text }, _) => self.text(text),
            (Value::Unknown | Value::Omitted | Value::Collection { .. }, _) => {
                unreachable!("a Case with an unknown value is a question")
            }
            (_, open) if open.is_open() || open.is_class("java.lang.Number") => self.value(value, &value.own_type()),
            (Value::Number { text }, Type::Class { name, .. }) => {
                format!("new {}({})", self.class(name), self.text(text))
            }
            (Value::Number { text }, _) => number(text, ty),
            (Value::Entries { .. }, _) => self.declare("map", ty, value),
            (Value::Items { items }, Type::Collection { class, of }) => {
                let concrete = concrete(class);
                if simple_name(concrete) == "Stack" {
                    let (declared, name, stack) = (self.ty(ty), self.variable("stack"), self.class(concrete));
                    let items = self.list(items, of);
                    self.lines
                        .extend([format!("{declared} {name} = new {stack}<>();"), format!("{name}.addAll({items});")]);
                    return name;
                }
                let items = if items.is_empty() { String::new() } else { self.list(items, of) };
                format!("new {}<>({items})", self.class(concrete))
            }
            (Value::Items { items }, _) => {
                let of = ty.element().unwrap_or(ty);
                format!("new {} {}", self.ty(ty), self.initialiser(items, of))
            }
        }
    }

    /// An unchangeable list.
    pub fn list(&mut self, items: &[Value], of: &Type) -> String {
        let modern = self.dialect.java > 8 && !items.contains(&Value::Null);
        let (class, method) = if modern { ("java.util.List", "of") } else { ("java.util.Arrays", "asList") };
        let item = |item: &Value| self.value(item, if *item == Value::Null { of } else { of.unboxed() });
        let items: Vec<_> = items.iter().map(item).collect();
        format!("{}.{method}({})", self.class(class), items.join(", "))
    }

    fn initialiser(&mut self, items: &[Value], of: &Type) -> String {
        let item = |item: &Value| match (item, of) {
            (Value::Items { items }, Type::Array { of }) => self.initialiser(items, of),
            (Value::Null, _) => "null".into(),
            _ => self.value(item, of.unboxed()),
        };
        format!("{{{}}}", items.iter().map(item).collect::<Vec<_>>().join(", "))
    }

    pub fn arguments(&mut self, member: &Member, args: &[Value]) -> Vec<String> {
        let methods =
            self.api.class(&member.owner).into_iter().flat_map(|class| class.methods.iter().chain(&class.constructors));
        let is_overloaded =
            methods.filter(|other| other.name == member.name && other.params.len() == args.len()).count() > 1;
        let needs_cast = is_overloaded || self.needs_reflection(member);
        let argument = |(param, arg): (&hunch_case::Param, &Value)| match arg {
            _ if needs_cast && is_lambda(arg) && !has_variable(&param.ty) => {
                format!("({}) {}", self.ty(&param.ty), self.value(arg, &param.ty))
            }
            _ if is_overloaded && param.ty.is_class("java.lang.Object") && *arg != Value::Null => {
                format!("(Object) ({})", self.value(arg, &param.ty))
            }
            _ if is_overloaded || *arg == Value::Null => self.value(arg, &param.ty),
            _ => self.value(arg, param.ty.unboxed()),
        };
        member.params.iter().zip(args).map(argument).collect()
    }

    /// Like [`Source::call`], with no cast.
    pub fn construct(&mut self, constructor: &Member, args: &[String]) -> String {
        if self.needs_reflection(constructor) {
            let class = self.binary_name(&constructor.owner);
            return self.reflect("make", &[vec![class], spread(constructor, args)].concat());
        }
        let is_generic = self.api.class(&constructor.owner).is_some_and(|class| !class.type_params.is_empty());
        format!("new {}{}({})", self.class(&constructor.owner), if is_generic { "<>" } else { "" }, args.join(", "))
    }

    /// A call as a statement can hold it. [`Source::result`] gives it its type.
    pub fn call(&mut self, on: Option<String>, method: &Member, args: &[String]) -> String {
        if !self.needs_reflection(method) {
            return format!("{}.{}({})", self.receiver(on, method), method.name, args.join(", "));
        }
        // Reflection knows the method as it was declared, before its type variables were given types.
        let mut methods = self.api.class(&method.owner).into_iter().flat_map(|class| &class.methods);
        let is_same = |other: &&Member| other.name == method.name && other.line == method.line;
        let declared = methods.find(|other| is_same(other) && other.params.iter().any(|param| has_variable(&param.ty)));
        let types: Vec<_> = declared.unwrap_or(method).params.iter().map(|param| erased(&param.ty)).collect();
        let signature = format!("{}({})", method.name, types.join(", "));
        let (helper, target) = match on {
            Some(object) => ("call", object),
            None => ("callStatic", self.binary_name(&method.owner)),
        };
        self.reflect(helper, &[vec![target, self.text(&signature)], spread(method, args)].concat())
    }

    pub fn field(&mut self, on: Option<String>, field: &Member) -> String {
        match on {
            _ if !self.needs_reflection(field) => format!("{}.{}", self.receiver(on, field), field.name),
            Some(object) => self.reflect("field", &[object, self.text(&field.name)]),
            None => self.reflect("staticField", &[self.binary_name(&field.owner), self.text(&field.name)]),
        }
    }

    /// The value of `expression`, which uses `member`, with the type that the member gives.
    pub fn result(&mut self, member: &Member, expression: String) -> String {
        if self.needs_reflection(member) { self.cast(&member.returns, expression) } else { expression }
    }

    fn cast(&mut self, ty: &Type, expression: String) -> String {
        match self.ty(ty).as_str() {
            "Object" => expression,
            ty => format!("({ty}) {expression}"),
        }
    }

    fn receiver(&mut self, on: Option<String>, member: &Member) -> String {
        on.unwrap_or_else(|| self.class(&member.owner))
    }

    fn reflect(&mut self, helper: &str, args: &[String]) -> String {
        self.test.helpers.insert(Helper::Hidden.name());
        format!("Hidden.{helper}({})", args.join(", "))
    }

    fn is_hidden(&self, class: &str) -> bool {
        self.api.class(class).is_some_and(|class| class.hidden)
    }

    pub fn needs_reflection(&self, member: &Member) -> bool {
        let names_hidden = |param: &hunch_case::Param| {
            let mut hidden = false;
            param.ty.write(&mut |name| {
                hidden |= self.is_hidden(name);
                String::new()
            });
            hidden
        };
        member.hidden || self.is_hidden(&member.owner) || member.params.iter().any(names_hidden)
    }

    pub fn binary_name(&self, class: &str) -> String {
        self.text(self.api.class(class).map_or(class, |class| &class.binary_name))
    }
}

/// The class to make where this kind of collection is wanted.
pub fn concrete(class: &str) -> &str {
    match simple_name(class) {
        "List" | "Collection" | "Iterable" => "java.util.ArrayList",
        "Set" => "java.util.LinkedHashSet",
        "SortedSet" | "NavigableSet" => "java.util.TreeSet",
        "Queue" | "Deque" => "java.util.LinkedList",
        _ => class,
    }
}

fn is_lambda(value: &Value) -> bool {
    matches!(value.computed(), Some(Computed::Lambda { .. }))
}

/// Arguments for an `Object...` parameter, where a lone array would be taken for the whole list.
fn spread(member: &Member, args: &[String]) -> Vec<String> {
    match (&member.params[..], args) {
        ([param], [arg]) if matches!(&param.ty, Type::Array { of } if !of.is_primitive()) => {
            vec![format!("(Object) {arg}")]
        }
        _ => args.to_vec(),
    }
}

fn erased(ty: &Type) -> String {
    match ty {
        Type::Array { of } => erased(of) + "[]",
        Type::Variable { bound, .. } => bound.as_deref().map_or("Object".into(), erased),
        _ => ty.to_string().split('<').next().unwrap_or_default().into(),
    }
}

fn has_variable(ty: &Type) -> bool {
    ty.substitute(&|_| Some(Type::Void)) != *ty
}

/// A number that is too large or too fine for `ty` keeps its value, in the type that holds it.
fn number(text: &str, ty: &Type) -> String {
    let class = if *ty == Type::Float { "Float" } else { "Double" };
    match (text, text.parse::<i64>(), ty) {
        ("NaN", ..) => format!("{class}.NaN"),
        ("Infinity", ..) => format!("{class}.POSITIVE_INFINITY"),
        ("-Infinity", ..) => format!("{class}.NEGATIVE_INFINITY"),
        (.., Type::Float) => format!("{text}f"),
        // Written from the parsed value, because Java reads 010 as eight.
        (_, Ok(whole), Type::Double) => format!("{whole}.0"),
        (_, Ok(whole), Type::Byte) if i8::try_from(whole).is_ok() => format!("(byte) {whole}"),
        (_, Ok(whole), Type::Short) if i16::try_from(whole).is_ok() => format!("(short) {whole}"),
        (_, Ok(whole), _) if *ty == Type::Long || i32::try_from(whole).is_err() => format!("{whole}L"),
        (_, Ok(whole), _) => whole.to_string(),
        _ if text.contains(['.', 'e', 'E']) => text.into(),
        _ => format!("{text}.0"),
    }
}
