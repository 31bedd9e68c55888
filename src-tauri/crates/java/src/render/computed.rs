//! Calls, parts, sums and lambdas inside a value, as Java expressions.

use super::expression::{Source, concrete};
use hunch_case::arrow;
use hunch_case::{Computed, Operator, Select, Type, Value, simple_name};

impl Source<'_> {
    /// `wanted` is the type of the place that it is for.
    pub fn computed(&mut self, computed: &Computed, wanted: &Type) -> String {
        match computed {
            Computed::Call { on, method, args } => {
                let (on, args) = (on.as_ref().map(|on| self.operand(on)), self.arguments(method, args));
                let call = self.call(on, method, &args);
                if method.returns == Type::Void { call } else { self.result(method, call) }
            }
            Computed::Field { on, field } => {
                let on = on.as_ref().map(|on| self.operand(on));
                let read = self.field(on, field);
                self.result(field, read)
            }
            Computed::Part { of, select } => {
                let whole = self.operand(of);
                self.part(whole, &of.ty(self.steps), select)
            }
            Computed::Variable { name, .. } => name.clone(),
            Computed::Lambda { params, body } => {
                // Java does not let a lambda's parameter hide a variable of the test, or of a lambda around it.
                let (outer, mut taken) = (self.bound.len(), self.variables.clone());
                taken.extend(self.bound.iter().map(|(_, java)| java.clone()));
                let java: Vec<_> = params.iter().map(|name| super::names::unused(name, &taken)).collect();
                self.bound.extend(params.iter().cloned().zip(java.clone()));
                let returns = self.api.function(wanted).map(|function| function.returns.unboxed().clone());
                let body = self.value(body, &returns.unwrap_or_else(|| body.ty(self.steps)));
                self.bound.truncate(outer);
                arrow(&java) + &body
            }
            Computed::Copy { of } => {
                let original = self.operand(of);
                self.copy(&original, &of.ty(self.steps))
            }
            Computed::Operation { operator, left, right } => self.operation(*operator, left, right, false),
        }
    }

    /// A computed value and its type. The test's own products must not overflow where the code's do not.
    pub fn exactly(&mut self, value: &Value) -> (String, Type) {
        let ty = value.ty(self.steps);
        match value.computed() {
            Some(Computed::Operation { operator, left, right }) => {
                let is_widened = ty == Type::Int && multiplies(value);
                (self.operation(*operator, left, right, true), if is_widened { Type::Long } else { ty })
            }
            _ => (self.bare(value, &ty), ty),
        }
    }

    pub fn copy(&mut self, original: &str, ty: &Type) -> String {
        match ty {
            Type::Array { of } if matches!(**of, Type::Array { .. }) => {
                let (arrays, ty) = (self.class("java.util.Arrays"), self.ty(ty));
                format!("{arrays}.stream({original}).map(item -> item.clone()).toArray({ty}::new)")
            }
            Type::Collection { class, .. } if simple_name(class) == "Stack" => {
                format!("({}) {original}.clone()", self.ty(ty))
            }
            Type::Collection { class, .. } => format!("new {}<>({original})", self.class(concrete(class))),
            _ => format!("{original}.clone()"),
        }
    }

    /// With `is_wide`, whole numbers are multiplied as `long`s.
    fn operation(&mut self, operator: Operator, left: &Value, right: &Value, is_wide: bool) -> String {
        let types = [left.ty(self.steps), right.ty(self.steps)];
        let has_fraction = types.iter().any(Type::is_floating);
        let is_cast = operator == Operator::Over && !has_fraction;
        let is_equality = matches!(operator, Operator::Equals | Operator::Differs);
        let are_primitive = types.iter().all(|ty| ty.unboxed().is_primitive());
        let mut side = |value: &Value, is_right: bool| {
            let [open, close] = operator.brackets(value, is_right);
            // A list, a constant or a `BigInteger` gets its type from what it is compared with.
            let borrows_type = is_equality && !are_primitive && !value.is_computed();
            let code = match value.computed() {
                Some(Computed::Operation { operator, left, right }) => {
                    let is_after_cast = is_cast && !is_right && open.is_empty();
                    self.operation(*operator, left, right, is_wide && !is_after_cast)
                }
                _ if *value == Value::Null => "null".into(),
                _ => self.bare(value, &types[usize::from(is_right != borrows_type)]),
            };
            format!("{open}{code}{close}")
        };
        let (first, second) = (side(left, false), side(right, true));
        let is_long =
            has_fraction || types.iter().any(|ty| *ty.unboxed() == Type::Long) || multiplies(left) || multiplies(right);
        let is_by_value = are_primitive && types.iter().any(Type::is_primitive) || *right == Value::Null;
        match operator {
            _ if is_equality && !is_by_value => {
                let not = if operator == Operator::Differs { "!" } else { "" };
                format!("{not}{}.deepEquals({first}, {second})", self.class("java.util.Objects"))
            }
            _ if is_cast => format!("(double) {first} / {second}"),
            Operator::Times if is_wide && !is_long => format!("(long) {first} * {second}"),
            _ => format!("{first} {} {second}", operator.symbol()),
        }
    }

    /// A value that a dot or an index can follow.
    fn operand(&mut self, value: &Value) -> String {
        let ty = value.ty(self.steps);
        let mut text = self.bare(value, &ty);
        // An object that is declared without its type arguments gives collections without theirs.
        let owner = value.member().filter(|member| !member.is_static).and_then(|member| self.api.class(&member.owner));
        if owner.is_some_and(|class| !class.type_params.is_empty())
            && matches!(ty, Type::Collection { .. } | Type::Map { .. })
        {
            text = format!("({}) {text}", self.ty(&ty));
        }
        let is_loose = text.starts_with('(') || matches!(value.computed(), Some(Computed::Operation { .. }));
        if is_loose { format!("({text})") } else { text }
    }

    /// The name of a variable that holds `expression`.
    pub fn kept(&mut self, expression: String, ty: &Type) -> String {
        if self.variables.contains(&expression) {
            return expression;
        }
        let (declared, variable) = (self.ty(ty), self.variable("result"));
        self.lines.push(format!("{declared} {variable} = {expression};"));
        variable
    }

    pub fn part(&mut self, whole: String, ty: &Type, select: &Select) -> String {
        match (select, ty) {
            (Select::Size, Type::Array { .. }) => format!("{whole}.length"),
            (Select::Size, Type::String) => format!("{whole}.length()"),
            (Select::Size, _) => format!("{whole}.size()"),
            (Select::Element(index), Type::Array { .. }) => format!("{whole}[{}]", self.value(index, &Type::Int)),
            (Select::Element(index), Type::String) => format!("{whole}.charAt({})", self.value(index, &Type::Int)),
            (Select::Key(value), Type::Map { key, .. }) => format!("{whole}.get({})", self.value(value, key.unboxed())),
            (Select::Element(index) | Select::Key(index), _) => {
                format!("{whole}.get({})", self.value(index, &Type::Int))
            }
            (Select::Inside, _) => match simple_name(ty.name().unwrap_or_default()) {
                "Optional" => format!("{whole}.orElse(null)"),
                "Stream" => format!("{whole}.collect({}.toList())", self.class("java.util.stream.Collectors")),
                class => match class.strip_prefix("Optional") {
                    // A lambda has no room for a variable.
                    Some(_) if self.dialect.java > 8 && !self.variables.contains(&whole) => {
                        format!("{whole}.stream().boxed().findAny().orElse(null)")
                    }
                    Some(kind) => {
                        let name = self.kept(whole, ty);
                        format!("({name}.isPresent() ? {name}.getAs{kind}() : null)")
                    }
                    None => format!("{whole}.toArray()"),
                },
            },
        }
    }
}

fn multiplies(value: &Value) -> bool {
    matches!(value.computed(), Some(Computed::Operation { operator, left, right })
        if *operator == Operator::Times || multiplies(left) || multiplies(right))
}
