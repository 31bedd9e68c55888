//! Which tool made a project.

use crate::project::environment;
use std::path::Path;

const SETTINGS: [&str; 6] = ["setup.cfg", "pytest.ini", "pytest.toml", "tox.ini", "requirements.txt", "Pipfile"];

/// None for a folder that nothing marks as a project, which is how IDLE and Thonny leave one.
pub fn of(folder: &Path) -> Option<&'static str> {
    let has = |name: &&str| folder.join(name).exists();
    let tools = [("pyproject.toml", "pyproject.toml"), (".idea", "PyCharm"), (".vscode", "VS Code")];
    let tool = tools.into_iter().find(|(mark, _)| has(mark)).map(|(_, tool)| tool);
    tool.or_else(|| (SETTINGS.iter().any(has) || environment::inside(folder).is_some()).then_some("Python project"))
}
