//! A Case, its reading and its test side by side. The workspace's tests compile and run every kind.

use hunch_case::names::test_name;
use hunch_case::{Action, Api, Case, Check, Class, Effect, Member, Relation, Step, Subject, Type, Value, notation};
use hunch_java::Dialect;
use hunch_java::render::test_method;
use serde_json::json;

const JUNIT_4: Dialect = Dialect { junit4: true, java: 8, ascii: true };

fn member(name: &str, params: &[(&str, Type)], returns: Type) -> Member {
    let params: Vec<_> = params.iter().map(|(name, ty)| json!({"name": name, "type": ty})).collect();
    serde_json::from_value(json!({"owner": "Shop", "name": name, "params": params, "returns": returns})).unwrap()
}

fn call(on: Option<usize>, method: Member, args: Vec<Value>) -> Step {
    Action::Call { on, method, args }.into()
}

/// Indentation is the formatter's job, so it is not compared.
#[track_caller]
fn check(case: Case, dialect: Dialect, expected: &str) {
    let test = test_method(&case, &test_name(&case, &[]), &Api::default(), dialect, None);
    let lines = |text: &str| text.trim().lines().map(str::trim).collect::<Vec<_>>().join("\n");
    assert_eq!(lines(&test.source), lines(expected));
}

#[test]
fn a_result() {
    let method = member("price", &[("kilos", Type::Double), ("count", Type::Long)], Type::Double);
    let about = Check::Value {
        subject: Subject::Result,
        select: None,
        relation: Relation::About,
        value: Value::number("7.3"),
        upper: None,
    };
    check(
        Case::new(vec![call(None, method, vec![Value::number(2), Value::number(-3)])], about),
        Dialect::default(),
        "// Test case: price(kilos: 2, count: -3) returns about 7.3
        @Test
        void priceOfKilos2AndCountMinus3ReturnsAbout7Point3() throws Exception {
          // Arrange
          double kilos = 2.0;
          long count = -3L;

          // Act
          double actual = Shop.price(kilos, count);

          // Assert
          assertEquals(7.3, actual, 0.05);
        }",
    );
}

#[test]
fn an_object_with_a_repeated_step() {
    let constructor = Box::new(member("Shop", &[("name", Type::String)], Type::class("Shop")));
    let made =
        Action::Let { ty: Type::class("Shop"), value: Value::New { constructor, args: vec![Value::text("Zoë")] } };
    let sell =
        Step { times: 3, ..call(Some(0), member("sell", &[("count", Type::Int)], Type::Void), vec![Value::number(2)]) };
    check(
        Case::new(
            vec![made.into(), sell, call(Some(0), member("sold", &[], Type::Int), vec![])],
            Check::is(Value::number(6)),
        ),
        JUNIT_4,
        r#"// Test case: new Shop("Zo\u00eb"), then sell(2) 3 times, then sold() returns 6
        @Test
        public void sellOf2Repeated3TimesThenSoldReturns6() throws Exception {
          // Arrange
          Shop shop = new Shop("Zo\u00eb");
          for (int repeat = 0; repeat < 3; repeat++) {
            shop.sell(2);
          }

          // Act
          int actual = shop.sold();

          // Assert
          assertEquals(6, actual);
        }"#,
    );
}

#[test]
fn a_program() {
    let run = Action::Run { main: member("main", &[], Type::Void), args: vec![] };
    let mut case = Case::new(vec![run.into()], Check::Prints { text: Value::text("300"), about: false });
    case.typed = vec![Value::text("20"), Value::text("15")];
    check(
        case,
        Dialect::default(),
        r#"// Test case: typing 20, 15 prints 300
        @Test
        void typing20And15Prints300() throws Exception {
          // Arrange
          TestConsole console = TestConsole.typing("20", "15");

          // Act
          console.runProgram("Shop");

          // Assert
          console.assertPrinted("300");
        }"#,
    );
}

#[test]
fn an_exception_from_a_private_method() {
    let method = Member { hidden: true, ..member("refund", &[("amount", Type::Int)], Type::Int) };
    let throws = Check::Throws { exception: Some("java.lang.IllegalArgumentException".into()), message: None };
    check(
        Case::new(vec![call(None, method, vec![Value::number(-1)])], throws),
        Dialect::default(),
        r#"// Test case: refund(-1) throws IllegalArgumentException
        @Test
        void refundOfMinus1ThrowsIllegalArgumentException() throws Exception {
          // Arrange
          int amount = -1;

          // Act and Assert
          assertThrows(IllegalArgumentException.class, () -> Hidden.callStatic("Shop", "refund(int)", amount));
        }"#,
    );
}

#[test]
fn a_rule_about_code_that_remembers() {
    let sell = member("sell", &[("count", Type::Int)], Type::Int);
    let methods = vec![Member { is_static: true, effects: vec![Effect::Remembers], ..sell }];
    let shop = Class { name: "Shop".into(), in_target: true, methods, ..Class::default() };
    let api = Api { classes: vec![shop], ..Api::default() };
    check(
        notation::parse("for x in 1..9 if x != 5: sell(x) == x * 3", &api, None).unwrap().cases.remove(0),
        Dialect::default(),
        r#"// Test case: sell(count) returns the same as count * 3, for every count from 1 to 9 where count != 5
        @Test
        void sellOfCountReturnsTheSameAsCountTimes3ForEveryCountFrom1To9WhereCountIsNot5() throws Exception {
          int tried = 0;
          for (int anyCount : TestExamples.ints(1, 9)) {
            if (anyCount != 5) {
              tried++;
              // Each round starts as the first did, with nothing left over.
              FreshTry.run(() -> {
                // Arrange: nothing to set up

                // Act
                int actual = Shop.sell(anyCount);

                // Assert
                long expected = (long) anyCount * 3;
                assertEquals(expected, actual);
              });
            }
          }
          assumeTrue(tried > 0, "No value meets the condition, so nothing was checked");
        }"#,
    );
}
