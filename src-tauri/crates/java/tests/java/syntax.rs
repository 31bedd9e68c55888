use hunch_java::syntax::{Tree, outline};
use hunch_language::identifiers::split;

const SHOP: &str = "package a.b;
abstract class Shop extends x.Base<String> implements Open {
  /** Opens it.
   * @param n how many */
  Shop(int n) { new Thread() { public void run() {} }; }
  enum Size { S; int cost() { return 1; } }
  // Café
  @org.junit.Test(timeout = 1) void works() {}
}";

#[test]
fn an_outline_has_binary_names_comments_and_tests() {
    let shop = outline(SHOP);
    let methods: Vec<_> =
        shop.methods.iter().map(|m| format!("{}#{} {} {}", m.class, m.name, m.is_test, m.doc)).collect();
    assert_eq!(
        methods,
        ["a.b.Shop#<init> false Opens it.\n@param n how many", "a.b.Shop$Size#cost false ", "a.b.Shop#works true Café"]
    );
    assert!(shop.classes[0].is_abstract);
    assert_eq!(shop.classes[0].parents, ["Base", "Open"]);
    assert_eq!(outline("int twice(int n) { return 2 * n; }\nvoid main() {}").methods.len(), 2);
}

#[test]
fn identifiers_split_into_words() {
    assert_eq!(split("parseHTTPHeader2_größeMax"), ["parse", "http", "header", "2", "größe", "max"]);
}

#[test]
fn damaged_and_deeply_nested_code_still_has_an_outline() {
    let (mut random, mut found) = (fastrand::Rng::with_seed(5), 0);
    for _ in 0..200 {
        let text: String = SHOP.chars().filter(|_| random.u8(..20) > 0).collect();
        let methods = outline(&text).methods;
        assert!(methods.iter().all(|method| text.get(method.range.clone()).is_some()));
        found += methods.len();
    }
    assert!(found > 100, "only {found} methods were found");
    let deep = format!("class A {{ int f() {{ return {}1{}; }} }}", "(".repeat(20_000), ")".repeat(20_000));
    assert_eq!(Tree::parse(&deep).root().all("parenthesized_expression").len(), 20_000);
}
