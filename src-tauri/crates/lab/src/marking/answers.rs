//! A pack of two exercises that each have a `Main`, and the answers that students give to them.

/// Paths and texts.
pub type Files = Vec<(String, String)>;

pub const EXERCISES: [&str; 2] = ["01-egg-boxes", "02-shapes"];

const IMPORTS: &str = "import static org.junit.jupiter.api.Assertions.*;\nimport java.io.*;\nimport org.junit.jupiter.api.*;\n\
    import org.junit.jupiter.params.*;\nimport org.junit.jupiter.params.provider.*;\n";
const PRINTED: &str = "static String printed() { var out = System.out; var screen = new ByteArrayOutputStream();
    System.setOut(new PrintStream(screen));
    try { Main.main(new String[0]); } finally { System.setOut(out); }
    return screen.toString().trim(); }";
const TESTS: [&str; 2] = [
    r#"@Test void none() { assertEquals(0, EggBoxes.boxes(0)); }
  @Test void negative() { assertEquals(0, EggBoxes.boxes(-12)); }
  @ParameterizedTest @CsvSource({"1, 1", "6, 1", "7, 2", "101, 17"})
  void rounded_up(int eggs, int boxes) { assertEquals(boxes, EggBoxes.boxes(eggs)); }
  @Test void prints() { assertEquals("3 boxes", printed()); }"#,
    r#"@Test void sides() { assertEquals(4, Square.SIDES); }
  @Test void area() { Shape shape = new Square(3); assertEquals(9, shape.area(), 1e-9); }
  @Test void zero() { assertEquals(0, new Square(0).area(), 1e-9); }
  @Test void perimeter() { assertEquals(12, new Square(3).perimeter(), 1e-9); }
  @Test void prints() { assertEquals("Area 25.0", printed()); }"#,
];

/// The first of each is right. Each other is that with one change.
const BOXES: [(&str, &str); 5] = [
    ("", ""),
    ("(eggs + SIZE - 1) / SIZE", "eggs / SIZE"),
    ("(eggs + SIZE - 1) / SIZE", "eggs / SIZE + 1"),
    ("eggs <= 0", "eggs == 0"),
    ("return 0;", "return 0 / eggs;"),
];
const SQUARES: [(&str, &str); 3] = [("", ""), ("SIDES = 4", "SIDES = 3"), ("side * side", "side * 2")];

pub fn tests(exercise: usize) -> (String, String) {
    ("HiddenTest.java".into(), format!("{IMPORTS}class HiddenTest {{\n  {PRINTED}\n  {}\n}}\n", TESTS[exercise]))
}

pub fn kinds(exercise: usize) -> usize {
    [BOXES.len(), SQUARES.len()][exercise]
}

/// The file with the exercise's work in it comes first, and `Main` second.
pub fn answer(exercise: usize, kind: usize) -> Files {
    let main = |printed: &str| {
        format!(
            "public class Main {{\n  public static void main(String[] args) {{\n    System.out.println({printed}); // End\n  }}\n}}\n"
        )
    };
    let boxes = "public class EggBoxes {\n  static final int SIZE = 6;\n\n  public static int boxes(int eggs) { // Start\n    \
        if (eggs <= 0) {\n      return 0;\n    }\n    return (eggs + SIZE - 1) / SIZE;\n  }\n}\n";
    let square = "public class Square implements Shape {\n  public static final int SIDES = 4;\n  private final double side;\n  \
        public Square(double side) { this.side = side; }\n  public double area() { return side * side; }\n  \
        public double perimeter() { return SIDES * side; }\n}\n";
    let files = match exercise {
        0 => vec![
            ("EggBoxes.java", boxes.replace(BOXES[kind].0, BOXES[kind].1)),
            ("Main.java", main(r#"EggBoxes.boxes(13) + " boxes""#)),
        ],
        _ => vec![
            ("Square.java", square.replace(SQUARES[kind].0, SQUARES[kind].1)),
            ("Main.java", main(r#""Area " + new Square(5).area()"#)),
            ("Shape.java", "public interface Shape {\n  double area();\n}\n".into()),
        ],
    };
    files.into_iter().map(|(path, text)| (path.into(), text)).collect()
}

pub fn pack() -> Files {
    let mut files = Files::new();
    for (at, id) in EXERCISES.iter().enumerate() {
        let (name, text) = tests(at);
        files.extend([(format!("{id}/brief.md"), format!("# {id}")), (format!("{id}/tests/{name}"), text)]);
        files.extend(answer(at, 0).into_iter().map(|(name, text)| (format!("{id}/solution/{name}"), text)));
    }
    files.push(("02-shapes/starter/Shape.java".into(), answer(1, 0).remove(2).1));
    files.push(("02-shapes/starter/Square.java".into(), "public class Square {\n}\n".into()));
    files
}
