//! Where tests are saved, so that they never break the student's build.

use super::JavaProject;
use hunch_language::paths::{beneath, folder, joined, stem};

const OUTSIDE: &str = "test";
/// For a build that would compile `test`. No package can have this name.
const OUTSIDE_ANY_PACKAGE: &str = "hunch-tests";
const USUAL_ROOTS: [&str; 2] = ["src/main/java", "src"];

impl JavaProject {
    /// Best first.
    pub fn test_files(&self, file: &str, package: &str) -> Vec<String> {
        let folder = self.test_folder(file, package);
        class_names(file).take(100).map(|class| joined(&folder, &format!("{class}.java"))).collect()
    }

    /// The folder for the tests of `file`, whose package is `package`.
    pub fn test_folder(&self, file: &str, package: &str) -> String {
        let build = self.build(file);
        if let Some(tests) = build.tests.first().filter(|_| build.holds(file) && build.junit().is_some()) {
            return joined(tests, &package.replace('.', "/"));
        }
        let outside = if build.holds(&joined(&build.module, OUTSIDE)) { OUTSIDE_ANY_PACKAGE } else { OUTSIDE };
        let inside = beneath(&build.module, file).unwrap_or(file);
        let module = self.root.join(&build.module);
        let has_twin = |short: &&str| {
            let mut twins = USUAL_ROOTS.iter().chain(&[""]).map(|root| joined(root, short));
            twins.any(|twin| twin != inside && module.join(twin).exists())
        };
        let short = USUAL_ROOTS.iter().find_map(|root| beneath(root, inside)).filter(|short| !has_twin(short));
        joined(&joined(&build.module, outside), folder(short.unwrap_or(inside)))
    }
}

/// Whether `test` lies where the tests of `file` go when they are outside the build.
pub fn mirrors(test: &str, file: &str) -> bool {
    let mut parts: Vec<&str> = folder(test).split('/').collect();
    let outside = parts.iter().position(|part| [OUTSIDE, OUTSIDE_ANY_PACKAGE].contains(part));
    outside.map(|index| parts.remove(index)).is_some() && parts.join("/") == folder(file)
}

/// Each ends in `Test`, which is how Maven finds it.
fn class_names(file: &str) -> impl Iterator<Item = String> {
    let mut name: String = stem(file).chars().filter(|c| c.is_alphanumeric() || *c == '_').collect();
    if !name.starts_with(char::is_alphabetic) {
        name.insert_str(0, "My");
    }
    (0..).map(move |number| match number {
        0 => format!("{name}Test"),
        1 => format!("{name}HunchTest"),
        _ => format!("{name}Hunch{number}Test"),
    })
}
