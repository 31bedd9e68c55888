//! A pom, with what it inherits from parents that are in the project or the local caches.

use super::repository::{Dependency, Repositories};
use super::settings::text;
use roxmltree::{Document, Node};
use std::collections::{HashMap, HashSet, VecDeque};
use std::path::{Path, PathBuf};

const MAX_ANCESTORS: usize = 8;
const MAX_LIBRARIES: usize = 300;

#[derive(Default)]
pub struct Pom {
    properties: HashMap<String, String>,
    managed: Vec<Dependency>,
    dependencies: Vec<Dependency>,
}

impl Pom {
    pub fn load(path: &Path, repositories: &Repositories, depth: usize) -> Pom {
        let xml = if depth < MAX_ANCESTORS { text(path) } else { String::new() };
        let Ok(document) = Document::parse(xml.trim_start()) else { return Pom::default() };
        let project = document.root_element();
        let parent = child(project, "parent").and_then(|parent| {
            let nearby = path.parent()?.join(child(parent, "relativePath").map_or(Some(".."), |node| node.text())?);
            let nearby = if nearby.is_dir() { nearby.join("pom.xml") } else { nearby };
            Some(nearby).filter(|nearby| text(nearby).contains(&value(parent, "artifactId")))
        });
        let parent = parent.or_else(|| repositories.find(&dependency(child(project, "parent")?), "pom"));
        let mut pom = parent.map(|parent| Pom::load(&parent, repositories, depth + 1)).unwrap_or_default();

        let mut note = |prefix: &str, node: Option<Node>| {
            for setting in node.iter().flat_map(Node::children).filter(Node::is_element) {
                let name = format!("{prefix}{}", setting.tag_name().name());
                pom.properties.insert(name, setting.text().unwrap_or("").trim().into());
            }
        };
        let compiler = project.descendants().find(|node| value(*node, "artifactId") == "maven-compiler-plugin");
        note("project.", child(project, "parent"));
        note("project.parent.", child(project, "parent"));
        note("project.", Some(project));
        note("", child(project, "properties"));
        note("build:", child(project, "build"));
        note("compiler:", compiler.and_then(|plugin| child(plugin, "configuration")));

        pom.dependencies.splice(..0, listed(Some(project)));
        let (imports, managed): (Vec<_>, Vec<_>) =
            listed(child(project, "dependencyManagement")).into_iter().partition(|it| it.scope == "import");
        pom.managed.splice(..0, managed);
        // Nested imports multiply, and a version that is left unknown falls back on the newest in the cache.
        for import in imports.iter().filter(|_| depth == 0) {
            let Some(path) = repositories.find(&pom.filled(import), "pom") else { continue };
            let imported = Pom::load(&path, repositories, depth + 1);
            pom.managed.extend(imported.managed.iter().map(|it| imported.filled(it)));
        }
        pom
    }

    pub fn dependencies(&self) -> Vec<Dependency> {
        let complete = |mut it: Dependency| {
            let same = |managed: &&Dependency| managed.artifact == it.artifact && self.fill(&managed.group) == it.group;
            if let Some(managed) = self.managed.iter().find(same).map(|managed| self.filled(managed)) {
                it.version = if it.version.is_empty() { managed.version } else { it.version };
                it.scope = if it.scope.is_empty() { managed.scope } else { it.scope };
            }
            it
        };
        self.dependencies.iter().map(|it| complete(self.filled(it))).collect()
    }

    /// The first of these properties that is set.
    pub fn first(&self, keys: &[&str]) -> Option<String> {
        keys.iter().find_map(|key| self.properties.get(*key)).map(|value| self.fill(value))
    }

    fn filled(&self, it: &Dependency) -> Dependency {
        let [group, artifact, version] = [&it.group, &it.artifact, &it.version].map(|part| self.fill(part));
        Dependency { group, artifact, version, ..it.clone() }
    }

    /// A bounded number of rounds, since properties can refer to each other in a circle.
    fn fill(&self, template: &str) -> String {
        let mut text = template.to_owned();
        for _ in 0..8 {
            let name = text.split_once("${").and_then(|(_, rest)| rest.split_once('}')).map(|(name, _)| name);
            let Some((name, value)) = name.and_then(|name| self.properties.get_key_value(name)) else { break };
            text = text.replacen(&format!("${{{name}}}"), value, 1);
        }
        text
    }
}

/// The jars of `direct` and of what they need. As in Maven, the version nearest the project wins.
pub fn resolve(repositories: &Repositories, direct: &[Dependency]) -> Vec<PathBuf> {
    let mut waiting: VecDeque<Dependency> = direct.iter().cloned().collect();
    let mut seen = HashSet::new();
    let mut jars = Vec::new();
    while let Some(next) = waiting.pop_front().filter(|_| seen.len() < MAX_LIBRARIES) {
        let is_junit = next.group == "junit" || next.group.starts_with("org.junit");
        if is_junit || !seen.insert((next.group.clone(), next.artifact.clone())) {
            continue;
        }
        jars.extend(repositories.find(&next, "jar"));
        let needs = repositories
            .find(&next, "pom")
            .map(|pom| Pom::load(&pom, repositories, 1).dependencies())
            .unwrap_or_default();
        waiting.extend(needs.into_iter().filter(|it| matches!(it.scope.as_str(), "" | "compile" | "runtime")));
    }
    jars
}

fn listed(holder: Option<Node>) -> Vec<Dependency> {
    let list = holder.and_then(|holder| child(holder, "dependencies"));
    list.iter().flat_map(Node::children).filter(Node::is_element).map(dependency).collect()
}

fn dependency(node: Node) -> Dependency {
    Dependency {
        group: value(node, "groupId"),
        artifact: value(node, "artifactId"),
        version: value(node, "version"),
        scope: if value(node, "optional") == "true" { "optional".into() } else { value(node, "scope") },
    }
}

fn child<'a, 'input>(node: Node<'a, 'input>, name: &str) -> Option<Node<'a, 'input>> {
    node.children().find(|child| child.tag_name().name() == name)
}

fn value(node: Node, name: &str) -> String {
    child(node, name).and_then(|child| child.text()).unwrap_or("").trim().into()
}
