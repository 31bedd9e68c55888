//! Calls, constructors and fields of the student's code.

use super::parser::Parser;
use super::wording::Role;
use crate::cursor::{Step, bad};
use crate::{Class, ClassKind, Computed, Function, Member, Select, Type, Value, simple_name};

impl<'a> Parser<'a> {
    /// The methods that need no object of the student's choosing, the file's own first.
    pub fn functions(&self) -> Vec<(Option<&'a Member>, &'a Member)> {
        let of_class = |class: &'a Class| {
            class.methods.iter().filter_map(move |method| match method.is_static {
                true => Some((None, method)),
                false => Some((Some(class.stateless_constructor().filter(|_| class.in_target)?), method)),
            })
        };
        let others = self.api.classes.iter().filter(|class| !class.in_target);
        self.api.targets().chain(others).flat_map(of_class).collect()
    }

    pub fn class(&self, name: &str) -> Option<&'a Class> {
        self.api.targets().chain(&self.api.classes).find(|class| simple_name(&class.name) == name)
    }

    /// None if the code has nothing of this name.
    pub fn of_the_code(&mut self, name: &str, is_called: bool) -> Step<Option<Value>> {
        let mut functions = self.functions();
        functions.retain(|(_, method)| method.name == name);
        if let Some(&(maker, first)) = functions.first().filter(|_| is_called) {
            let on = maker.map(|maker| Value::New { constructor: Box::new(maker.clone()), args: Vec::new() });
            let alike = functions
                .iter()
                .filter(|(other, method)| method.owner == first.owner && other.is_some() == on.is_some());
            let methods: Vec<_> = alike.map(|(_, method)| (*method).clone()).collect();
            return self.call(on, &methods).map(Some);
        }
        // A file may be named after its class or its constant.
        let is_meant = |class: &&Class| {
            class.kind != ClassKind::Module || self.text.rest.starts_with('.') || self.text.rest.is_empty()
        };
        if let Some(class) = self.class(name).filter(is_meant) {
            return if is_called {
                self.construct(class)
            } else {
                self.text.expect(".").and_then(|()| self.static_member(class))
            }
            .map(Some);
        }
        if self.api.classes.iter().any(|class| class.constants.iter().any(|constant| constant == name)) {
            return self.constant(name).map(Some);
        }
        let field =
            self.api.targets().flat_map(|class| &class.fields).find(|field| field.is_static && field.name == name);
        Ok(field.map(|field| Computed::Field { on: None, field: field.clone() }.into()))
    }

    fn constant(&self, name: &str) -> Step<Value> {
        match self.wording.filter(|_| self.role == Role::Expected) {
            Some(wording) if !wording.has_constant(name) => bad(format!("{name} is not in the sentence")),
            _ => Ok(Value::Constant { name: name.into() }),
        }
    }

    pub fn construct(&mut self, class: &Class) -> Step<Value> {
        if !class.can_be_made() {
            return bad(format!("{} cannot be made", simple_name(&class.name)));
        }
        let (constructor, args) = self.arguments(&class.constructors)?;
        Ok(Value::New { constructor: Box::new(constructor), args })
    }

    fn static_member(&mut self, class: &'a Class) -> Step<Value> {
        let members = || class.methods.iter().chain(&class.fields).filter(|member| member.is_static);
        let name =
            self.text.word(|| members().map(|member| &member.name).chain(&class.constants).cloned().collect())?;
        let methods: Vec<_> = class.methods.iter().filter(|it| it.is_static && it.name == name).cloned().collect();
        match (self.class(name), class.fields.iter().find(|field| field.is_static && field.name == name)) {
            _ if class.constants.iter().any(|constant| constant == name) => self.constant(name),
            _ if !methods.is_empty() && self.text.rest.starts_with('(') => self.call(None, &methods),
            (_, Some(field)) => Ok(Computed::Field { on: None, field: field.clone() }.into()),
            (Some(inner), _) if self.text.rest.starts_with('(') && class.kind == ClassKind::Module => {
                self.construct(inner)
            }
            (Some(inner), _) if self.text.eat(".")? => self.static_member(inner),
            _ => bad(format!("{} has no static `{name}`", simple_name(&class.name))),
        }
    }

    /// A class and those that it inherits from, nearest first.
    fn lineage(&self, ty: &Type) -> Vec<&'a Class> {
        let mut classes: Vec<_> = ty.name().and_then(|name| self.api.class(name)).into_iter().collect();
        let is_above = |class: &&Class| {
            ty.name().is_some_and(|name| name != class.name && self.api.is_a(name, &Type::class(&class.name)))
        };
        classes.extend(self.api.classes.iter().filter(is_above));
        classes
    }

    /// After a dot.
    pub fn member(&mut self, on: Value) -> Step<Value> {
        let (ty, all) = (self.ty(&on), self.lineage(&self.ty(&on)));
        let (methods, fields) = (|| all.iter().flat_map(|it| &it.methods), || all.iter().flat_map(|it| &it.fields));
        let name = self.text.word(|| {
            methods()
                .map(|method| format!("{}(", method.name))
                .chain(fields().map(|field| field.name.clone()))
                .collect()
        })?;
        let bound = |member: &Member| {
            let (Type::Class { args, .. }, Some(class)) = (&ty, all.first()) else { return member.clone() };
            let argument = |name: &str| args.get(class.type_params.iter().position(|param| param == name)?).cloned();
            member.substitute(&argument)
        };
        let methods: Vec<_> = methods().filter(|method| method.name == name).map(bound).collect();
        match fields().find(|field| field.name == name) {
            _ if !methods.is_empty() && self.text.rest.starts_with('(') => self.call(Some(on), &methods),
            Some(field) => {
                Ok(Computed::Field { on: Some(on).filter(|_| !field.is_static), field: bound(field) }.into())
            }
            None if all.is_empty() && self.is_typed_by_hand() => self.api.idiom().member(self, on, name),
            None => bad(format!("a {ty} has no `{name}`")),
        }
    }

    fn call(&mut self, on: Option<Value>, methods: &[Member]) -> Step<Value> {
        let (method, args) = self.arguments(methods)?;
        let is_wrapped = method.returns.inside().is_some();
        let call = Computed::Call { on: on.filter(|_| !method.is_static), method, args }.into();
        if is_wrapped { self.part(call, Select::Inside) } else { Ok(call) }
    }

    /// The member that a compiler would choose among `overloads`, and its arguments.
    fn arguments(&mut self, overloads: &[Member]) -> Step<(Member, Vec<Value>)> {
        self.text.expect("(")?;
        let Some(first) = overloads.first() else { return bad("it has no constructor that a test can call") };
        if self.api.accent().is_hinted
            && overloads.iter().all(|other| other.params == first.params || other.owner != first.owner)
        {
            return Ok((first.clone(), self.bound_arguments(first)?));
        }
        let wrong = || format!("the values do not fit {}", first.signature());
        let mut args = Vec::new();
        while !self.text.eat(")")? {
            if !args.is_empty() {
                self.text.expect(",")?;
            }
            let wanted = || overloads.iter().filter_map(|member| member.params.get(args.len()));
            let may_spread =
                |member: &Member| member.params.last().is_some_and(|last| matches!(last.ty, Type::Array { .. }));
            let may_spread = self.is_typed_by_hand() && overloads.iter().any(may_spread);
            if wanted().next().is_none() && !may_spread {
                return bad(wrong());
            }
            // A card names its values, as in `gcd(a: 6, b: 9)`, and a student may type that back.
            if let Some((name, mut after)) = self.text.next_word().filter(|_| self.is_typed_by_hand())
                && wanted().any(|param| param.name == name)
                && after.eat(":")?
            {
                self.text = after;
            }
            // The earlier arguments say what a generic method's `T` is.
            let function = wanted().find_map(|param| self.api.function(&param.ty)).map(|function| {
                let bound_to = crate::generics::bindings(first, &args, &self.story.steps);
                Function {
                    params: function.params.iter().map(|ty| ty.substitute(&bound_to)).collect(),
                    ..function.clone()
                }
            });
            let arg = self.argument(function.as_ref())?;
            // An argument that is cut short has stopped the parse, so this one is whole.
            if !may_spread && !wanted().any(|param| self.cost(&arg, &param.ty).is_some()) {
                return bad(wrong());
            }
            args.push(arg);
        }
        let (member, args) = self.closest(overloads, args).map_or_else(|| bad(wrong()), Ok)?;
        let args = member.params.iter().zip(&args).map(|(param, arg)| self.fit(arg, &param.ty)).collect::<Step<_>>()?;
        Ok((member, args))
    }

    pub fn argument(&mut self, function: Option<&Function>) -> Step<Value> {
        match function {
            Some(function) if !self.starts_object()? => self.lambda(function),
            _ => self.as_role(Role::Input, Self::sum),
        }
    }

    /// A student's own interface may also be given an object of a class that implements it.
    fn starts_object(&mut self) -> Step<bool> {
        let first = self.text.peek()?;
        if self.api.accent().is_hinted && self.is_typed_by_hand() && self.text.sees("lambda")? {
            return Ok(false);
        }
        let is_arrow = |(_, after): (&str, crate::cursor::Cursor)| after.sees("->");
        Ok(match self.text.next_word() {
            _ if first == Some('(') => false,
            Some(next) => !is_arrow(next)?,
            None => !self.text.rest.chars().all(char::is_lowercase) || self.text.rest.len() > 1,
        })
    }

    fn lambda(&mut self, function: &Function) -> Step<Value> {
        let has_keyword = self.api.accent().is_hinted && self.is_typed_by_hand() && self.text.eat("lambda")?;
        let (has_brackets, outer, mut params) = (self.text.eat("(")?, self.variables.len(), Vec::new());
        for ty in &function.params {
            if !params.is_empty() {
                self.text.expect(",")?;
            }
            let name = self.text.word(super::statement::letters)?.to_owned();
            self.variables.push((name.clone(), Computed::Variable { name: name.clone(), ty: ty.clone() }.into()));
            params.push(name);
        }
        if has_brackets {
            self.text.expect(")")?;
        }
        self.text.expect(if has_keyword { ":" } else { "->" })?;
        let was_in_lambda = std::mem::replace(&mut self.is_in_lambda, true);
        let body = self.as_role(Role::Aid, |parser| parser.level(0))?;
        self.is_in_lambda = was_in_lambda;
        let body = self.fit(&body, &function.returns)?;
        self.variables.truncate(outer);
        Ok(Computed::Lambda { params, body }.into())
    }
}
