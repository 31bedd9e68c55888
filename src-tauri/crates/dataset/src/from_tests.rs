//! Cases read out of existing JUnit tests. Each is run before it is used, so a misreading does no harm.

use hunch_case::{Action, Api, Case, Check, Member, Step, Type, Value, simple_name};
use hunch_java::syntax::{Node, Tree};
use std::collections::HashMap;

/// One for each assertion that comes after nothing but plain calls with literal values.
pub fn cases(java: &str, api: &Api) -> Vec<Case> {
    let (tree, mut cases) = (Tree::parse(java), Vec::new());
    for body in tree.root().all("method_declaration").into_iter().filter_map(|method| method.field("body")) {
        let mut test =
            Test { api, steps: Vec::new(), made: HashMap::new(), literals: HashMap::new(), cases: Vec::new() };
        let _ = body.children().into_iter().filter(|node| !node.is_comment()).try_for_each(|it| test.statement(it));
        cases.append(&mut test.cases);
    }
    cases
}

#[derive(Clone)]
struct Test<'a> {
    api: &'a Api,
    steps: Vec<Step>,
    /// The step that gave each variable its value.
    made: HashMap<&'a str, usize>,
    literals: HashMap<&'a str, Node<'a>>,
    cases: Vec<Case>,
}

fn arguments(call: Node) -> Vec<Node> {
    call.field("arguments").map(Node::children).unwrap_or_default()
}

impl<'a> Test<'a> {
    fn statement(&mut self, node: Node<'a>) -> Option<()> {
        if node.kind() == "local_variable_declaration" {
            let declared = node.field("declarator")?;
            let (name, value) = (declared.part("name"), declared.field("value")?);
            match self.perform(value) {
                Some(step) => drop(self.made.insert(name, step)),
                None => drop(self.literals.insert(name, value)),
            }
            return Some(());
        }
        let call = *node.children().first().filter(|_| node.kind() == "expression_statement")?;
        if !call.part("name").starts_with("assert") {
            return self.perform(call).map(drop);
        }
        self.cases.extend(self.clone().assertion(call));
        Some(())
    }

    fn assertion(mut self, call: Node<'a>) -> Option<Case> {
        let mut given = arguments(call);
        let name = call.part("name");
        let needed = if name.ends_with("Equals") || name == "assertThrows" { 2 } else { 1 };
        // JUnit 4 has its message first, and JUnit 5 last.
        if given.len() > needed
            && given[0].kind() == "string_literal"
            && given[given.len() - 1].kind() != "string_literal"
        {
            given.remove(0);
        }
        let subject = *given.get(needed - 1)?;
        let subject = subject.field("body").filter(|_| name == "assertThrows").unwrap_or(subject);
        let step = self.made.get(subject.text()).copied().or_else(|| self.perform(subject))?;
        self.steps.truncate(step + 1);
        let check = match name {
            "assertTrue" | "assertFalse" => Check::is(Value::Bool { value: name == "assertTrue" }),
            "assertNull" => Check::is(Value::Null),
            "assertEquals" | "assertArrayEquals" => {
                Check::is(self.value(given[0], &self.steps[step].action.returns())?)
            }
            "assertThrows" => {
                let thrown = given[0].text().strip_suffix(".class")?;
                let exception = hunch_clarify::exception_named(thrown, self.api);
                Check::Throws { exception, message: None }
            }
            _ => return None,
        };
        Some(Case::new(self.steps, check))
    }

    /// Adds the steps of a call or a `new`, and gives the place of the last.
    fn perform(&mut self, node: Node<'a>) -> Option<usize> {
        let classes = self.api.classes.iter();
        let action = match node.kind() {
            "object_creation_expression" => {
                let class = classes.into_iter().find(|class| simple_name(&class.name) == node.part("type"))?;
                let (constructor, args) = self.fitting(class.constructors.iter(), node)?;
                Action::Let {
                    ty: constructor.returns.clone(),
                    value: Value::New { constructor: Box::new(constructor), args },
                }
            }
            "method_invocation" => {
                let named = classes.flat_map(|class| &class.methods).filter(|method| method.name == node.part("name"));
                let (method, args) = self.fitting(named, node)?;
                let on = match method.is_static {
                    true => None,
                    false => Some(self.receiver(node.field("object")?, &method)?),
                };
                Action::Call { on, method, args }
            }
            _ => return None,
        };
        self.steps.push(action.into());
        Some(self.steps.len() - 1)
    }

    /// An object that the test did not make is a field of its class, and is taken to be new.
    fn receiver(&mut self, object: Node<'a>, method: &Member) -> Option<usize> {
        if let Some(step) = self.made.get(object.text()).copied().or_else(|| self.perform(object)) {
            return self
                .api
                .is_a(self.steps[step].action.returns().name()?, &Type::class(&method.owner))
                .then_some(step);
        }
        let constructor = self.api.class(&method.owner)?.constructors.iter().find(|it| it.params.is_empty())?;
        let value = Value::New { constructor: Box::new(constructor.clone()), args: Vec::new() };
        self.steps.push(Action::Let { ty: constructor.returns.clone(), value }.into());
        self.made.insert(object.text(), self.steps.len() - 1);
        Some(self.steps.len() - 1)
    }

    fn fitting(&self, members: impl Iterator<Item = &'a Member>, call: Node<'a>) -> Option<(Member, Vec<Value>)> {
        let given = arguments(call);
        members.filter(|member| member.params.len() == given.len()).find_map(|member| {
            let args = member.params.iter().zip(&given).map(|(param, node)| self.value(*node, &param.ty));
            Some((member.clone(), args.collect::<Option<_>>()?))
        })
    }

    fn value(&self, node: Node<'a>, ty: &Type) -> Option<Value> {
        let node = self.literals.get(node.text()).copied().unwrap_or(node);
        let items = |nodes: Vec<Node<'a>>| {
            let is_plain = |item: &Node| item.kind() != "identifier";
            let items = nodes.into_iter().map(|item| self.value(Some(item).filter(is_plain)?, ty.element()?));
            Some(Value::Items { items: items.collect::<Option<_>>()? })
        };
        let text = match node.kind() {
            "array_initializer" => return items(node.children()),
            "array_creation_expression" => return items(node.field("value")?.children()),
            "method_invocation" if ["of", "asList"].contains(&node.part("name")) => return items(arguments(node)),
            "parenthesized_expression" => node.text().trim_matches(['(', ')']),
            "field_access" if matches!(ty, Type::Enum { .. }) => node.part("field"),
            "string_literal" if ty.is_text() => node.text(),
            "character_literal" | "true" | "false" | "null_literal" => node.text(),
            _ if ty.is_number() => node.text().trim_end_matches(['L', 'l', 'f', 'F', 'd', 'D']),
            _ => return None,
        };
        let is_quoted = text.starts_with(['"', '\'']) || text == "null";
        Value::parse(text, ty, self.api).ok().filter(|_| is_quoted || !ty.is_text())
    }
}
