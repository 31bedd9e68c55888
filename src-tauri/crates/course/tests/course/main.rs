//! Packs, exercises and marking, with the real JVM and Python.

mod downloads;
mod fitting;
mod gradebooks;
mod marking;
mod packs;
mod python;
mod studying;

use hunch_course::{Courses, Gradebook, Pack, Student};
use hunch_fixture::{JAVA, PYTHON};
use hunch_language::Languages;
use hunch_model::Store;
use hunch_system::{Folders, Job, disk};
use std::io::{Cursor, Write};
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use tempfile::TempDir;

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

fn languages() -> Languages {
    Languages::new(JAVA.clone(), [PYTHON.clone()])
}

fn folders(home: &Path) -> Folders {
    Folders { data: home.join("data"), cache: home.join("cache") }
}

fn courses(home: &Path) -> Courses {
    Courses::new(&folders(home), &languages(), &Store::new(folders(home), None))
}

fn zipped<T: AsRef<[u8]>>(files: &[(&str, T)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (path, content) in files {
        zip.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(content.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

/// Such as `ada 3`, with `!` for one who needs a look.
fn rows(book: &Gradebook) -> Vec<String> {
    let row = |it: &Student| format!("{} {}{}", it.name, it.points, if it.is_flagged() { "!" } else { "" });
    book.students.iter().map(row).collect()
}

/// A computer with a lecturer's folder on it.
struct School {
    home: TempDir,
    courses: Arc<Courses>,
}

fn school() -> School {
    let home = tempfile::tempdir().unwrap();
    let courses = Arc::new(courses(home.path()));
    let school = School { home, courses };
    school.write(
        "week/pack.toml",
        "title = \"Week 1\"\n[style]\nnames = \"snake\"\nprefix = \"test\"\ncomments = \"given-when-then\"",
    );
    school
        .write("week/twice/brief.md", format!("# {TITLE}\n\nDouble it, but never below [zero](javascript:alert(1))."));
    school.write("week/twice/hints.md", "1. Multiply.\n2. Mind the sign.");
    school.write("week/twice/solution/Twice.java", code(RIGHT));
    school.write("week/twice/tests/HiddenTest.java", tests("HiddenTest", &[(2, 4), (3, 6), (-1, 0)]));
    school.write("week/twice/bugs/negative/Twice.java", code("return 2 * n;"));
    school.write("week/twice/bugs/squares/Twice.java", code("return n < 0 ? 0 : n * n;"));
    school
}

impl School {
    fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    fn write(&self, name: impl AsRef<Path>, text: impl AsRef<[u8]>) {
        disk::write(&self.home.path().join(name), text).unwrap();
    }

    fn pack(&self) -> Pack {
        Pack::open(&self.path("week"), &languages()).unwrap()
    }

    fn try_grading(&self, download: &str, job: &Job) -> anyhow::Result<Gradebook> {
        hunch_course::grade(&folders(self.home.path()), &self.pack(), &self.path(download), NonZero::new(1), job)
    }

    fn grade(&self, download: &str) -> Gradebook {
        self.try_grading(download, &Job::quiet()).unwrap()
    }
}
