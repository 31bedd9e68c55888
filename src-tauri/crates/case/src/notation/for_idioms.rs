//! What the parser lends to a language's idiom.

use super::claims::{push, unwrapped};
use super::parser::Parser;
use crate::cursor::{Cursor, Step};
use crate::{Line, Member, Operator, Relation, Select, Type, Value};

impl<'a> Line<'a> for Parser<'a> {
    fn text(&mut self) -> &mut Cursor<'a> {
        &mut self.text
    }

    fn sum(&mut self) -> Step<Value> {
        Parser::sum(self)
    }

    fn condition(&mut self) -> Step<Value> {
        Parser::condition(self)
    }

    fn list(&mut self, close: &str) -> Step<Vec<Value>> {
        Parser::list(self, close)
    }

    fn braces(&mut self) -> Step<Value> {
        Parser::braces(self)
    }

    fn construct(&mut self, class: &str) -> Option<Step<Value>> {
        self.class(class).map(|class| Parser::construct(self, class))
    }

    fn exception(&mut self) -> Step<String> {
        Parser::exception(self)
    }

    fn ty(&self, value: &Value) -> Type {
        Parser::ty(self, value)
    }

    fn method(&self, of: &Value, name: &str) -> Option<Member> {
        self.api.class(Parser::ty(self, of).name()?)?.methods.iter().find(|method| method.name == name).cloned()
    }

    fn fit(&mut self, value: &Value, ty: &Type) -> Step<Value> {
        Parser::fit(self, value, ty)
    }

    fn operation(&mut self, operator: Operator, left: Value, right: Value) -> Step<Value> {
        Parser::operation(self, operator, left, right)
    }

    fn size(&self, of: Value) -> Step<Value> {
        self.part(of, Select::Size)
    }

    fn item(&mut self, of: Value, key: &Value) -> Step<Value> {
        Parser::item(self, of, key)
    }

    fn claim(&mut self, subject: &Value) -> Step<bool> {
        Parser::claim(self, subject)
    }

    fn claim_value(&mut self, subject: Value, negated: bool, value: &Value, upper: Option<Value>) -> Step<()> {
        let value = self.comparable(value, &Parser::ty(self, &subject))?;
        let relation = if upper.is_some() { Relation::Between } else { Relation::Is };
        self.compare(subject, relation, negated, value, upper)
    }

    fn claim_truth(&mut self, condition: Value, negated: bool) -> Step<()> {
        self.holds(condition, negated)
    }

    fn claim_throw(&mut self, call: Value, exception: String) -> Step<()> {
        push(&mut self.story, unwrapped(call));
        self.thrown(false, Some(exception), None)
    }
}
