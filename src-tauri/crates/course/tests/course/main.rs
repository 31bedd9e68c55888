//! Packs, exercises and marking, with the real JVM.

mod marking;
mod packs;
mod studying;

use hunch_course::{Courses, Pack};
use hunch_engine::Engine;
use hunch_system::{Folders, disk};
use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use tempfile::TempDir;

static ENGINE: LazyLock<Engine> = LazyLock::new(|| Engine::new(Folders::from_env().unwrap(), None, "no-model".into()));

const RIGHT: &str = "return n < 0 ? 0 : 2 * n;";
const TITLE: &str = "=2+2 <script>alert(1)</script>";

fn code(body: &str) -> String {
    format!("public class Twice {{\n  public static int twice(int n) {{ {body} }}\n}}\n")
}

fn tests(class: &str, claims: &[(i32, i32)]) -> String {
    let test = |(at, (n, twice)): (usize, &(i32, i32))| {
        format!("@Test void case{at}() {{ Assertions.assertEquals({twice}, Twice.twice({n})); }}\n")
    };
    format!(
        "import org.junit.jupiter.api.*;\nclass {class} {{\n{}}}\n",
        claims.iter().enumerate().map(test).collect::<String>()
    )
}

/// A computer with a lecturer's folder on it.
struct School {
    home: TempDir,
    courses: Arc<Courses>,
}

fn school() -> School {
    let home = tempfile::tempdir().unwrap();
    let courses = Arc::new(Courses::new(&Folders { data: home.path().join("data"), ..ENGINE.folders().clone() }));
    let school = School { home, courses };
    school.write(
        "week/pack.toml",
        "title = \"Week 1\"\n[style]\nnames = \"snake\"\nprefix = \"test\"\ncomments = \"given-when-then\"",
    );
    school
        .write("week/twice/brief.md", &format!("# {TITLE}\n\nDouble it, but never below [zero](javascript:alert(1))."));
    school.write("week/twice/hints.md", "1. Multiply.\n2. Mind the sign.");
    school.write("week/twice/solution/Twice.java", &code(RIGHT));
    school.write("week/twice/tests/HiddenTest.java", &tests("HiddenTest", &[(2, 4), (3, 6), (-1, 0)]));
    school.write("week/twice/bugs/negative/Twice.java", &code("return 2 * n;"));
    school.write("week/twice/bugs/squares/Twice.java", &code("return n < 0 ? 0 : n * n;"));
    school
}

impl School {
    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn write(&self, name: impl AsRef<Path>, text: &str) {
        disk::write(&self.home.path().join(name), text).unwrap();
    }

    fn pack(&self) -> Pack {
        Pack::open(&self.path("week")).unwrap()
    }
}
