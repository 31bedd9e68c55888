//! Where tests are saved, so that plain pytest finds them and their helper.

use crate::project::python_project::PythonProject;
use crate::project::{layout, names};
use crate::syntax::files::looks_like_a_test;
use hunch_language::paths::{file_name, folder, joined, stem, upwards};

const MOST_NAMES: usize = 100;

impl PythonProject {
    /// Best first. Pytest refuses two files of one name, wherever they are.
    pub(super) fn test_places(&self, file: &str) -> Vec<String> {
        let files = self.source_files().unwrap_or_default();
        let tests = self.test_folder(file, &files);
        let whole = names::source(file, "", String::new());
        let [short, long] = [whole.types.concat(), names::dotted(&whole).replace('.', "_")].map(|it| it.to_lowercase());
        let has_twin =
            files.iter().any(|it| it != file && !looks_like_a_test(it) && stem(it).eq_ignore_ascii_case(stem(file)));
        let mut stems = if has_twin { vec![long, short] } else { vec![short, long] };
        stems.dedup();
        let numbered: Vec<_> = (2..MOST_NAMES).map(|number| format!("{}_{number}", stems[0])).collect();
        let places = stems.iter().chain(&numbered).map(|stem| joined(&tests, &format!("test_{stem}.py")));
        // One that is there already may be Hunch's own.
        let is_unique =
            |place: &String| files.contains(place) || files.iter().all(|it| file_name(it) != file_name(place));
        places.filter(is_unique).collect()
    }

    fn test_folder(&self, file: &str, files: &[String]) -> String {
        let has = |path: &str| self.folder.root.join(path).exists();
        let homes = || upwards(folder(file)).filter(|at| at.is_empty() || !has(&joined(at, "__init__.py")));
        let holds_tests = |at: &String| files.iter().any(|it| upwards(folder(it)).any(|above| above == at));
        let existing = |home: &str| ["tests", "test"].map(|name| joined(home, name)).into_iter().find(holds_tests);
        let marked = |home: &str| layout::of(&self.folder.root.join(home)).map(|_| joined(home, "tests"));
        let tests = homes().find_map(|home| existing(home).or_else(|| marked(home))).unwrap_or("tests".into());
        // In a package, the helper could not be imported by its bare name.
        if has(&joined(&tests, "__init__.py")) { joined(&tests, "hunch") } else { tests }
    }
}
