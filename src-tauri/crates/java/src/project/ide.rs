//! The project files of BlueJ, Eclipse and IntelliJ.

use super::build::Build;
use super::repository::Dependency;
use super::settings::{charset, java_version, junit_in, text};
use roxmltree::Document;
use std::path::{Path, PathBuf};

/// BlueJ 5 comes with Java 11.
const BLUEJ_JAVA: u32 = 11;

pub fn bluej(home: &Path) -> Build {
    let settings = text(&home.join("package.bluej")) + &text(&home.join("bluej.pkg"));
    Build {
        charset: property(&settings, "project.charset").and_then(charset),
        java: Some(BLUEJ_JAVA),
        ..Build::default()
    }
}

pub fn eclipse(home: &Path) -> Build {
    let resources = text(&home.join(".settings/org.eclipse.core.resources.prefs"));
    let compiler = text(&home.join(".settings/org.eclipse.jdt.core.prefs"));
    let mut build = Build {
        charset: property(&resources, "encoding/<project>").and_then(charset),
        java: property(&compiler, "org.eclipse.jdt.core.compiler.source").and_then(java_version),
        ..Build::default()
    };
    let classpath = text(&home.join(".classpath"));
    let Ok(document) = Document::parse(classpath.trim_start()) else { return build };
    for entry in document.descendants().filter(|node| node.has_tag_name("classpathentry")) {
        let path = entry.attribute("path").unwrap_or("");
        let for_tests = entry.descendants().any(|node| node.attribute("name") == Some("test"));
        match entry.attribute("kind") {
            Some("src") if path.starts_with('/') => {}
            Some("src") if for_tests || matches!(path, "test" | "tests") => build.tests.push(path.into()),
            Some("src") => build.sources.push(path.into()),
            Some("lib") => {
                // A leading slash can also mean the workspace.
                build.jars.extend([home.join(path), home.join("..").join(path.trim_start_matches('/'))]);
                build.junit = build.junit.max(junit_in(path));
            }
            Some("con") => match path.rsplit_once('/') {
                Some((container, "4")) if container.ends_with("JUNIT_CONTAINER") => {
                    build.junit = build.junit.max(Some(4))
                }
                Some((container, "5" | "6")) if container.ends_with("JUNIT_CONTAINER") => build.junit = Some(5),
                Some((_, name)) if name.starts_with("JavaSE") => build.java = build.java.or(java_version(name)),
                _ => {}
            },
            _ => {}
        }
    }
    build
}

pub fn module_file(home: &Path) -> Option<PathBuf> {
    let entries = [home.to_owned(), home.join(".idea")].into_iter().flat_map(std::fs::read_dir).flatten().flatten();
    entries.filter(|entry| entry.file_name().as_encoded_bytes().ends_with(b".iml")).map(|entry| entry.path()).min()
}

pub fn intellij(home: &Path) -> Build {
    let mut build = Build::default();
    let libraries = std::fs::read_dir(home.join(".idea/libraries")).into_iter().flatten().flatten();
    let settings = [home.join(".idea/misc.xml"), home.join(".idea/encodings.xml")];
    for file in module_file(home).into_iter().chain(settings).chain(libraries.map(|entry| entry.path())) {
        let xml = text(&file);
        let Ok(document) = Document::parse(xml.trim_start()) else { continue };
        for node in document.descendants() {
            let url = node.attribute("url").unwrap_or("");
            let level = node.attribute("LANGUAGE_LEVEL").or(node.attribute("languageLevel"));
            build.java = build.java.or(level.and_then(java_version));
            match node.tag_name().name() {
                "sourceFolder" if node.attribute("type").is_none() => {
                    let for_tests = node.attribute("isTestSource") == Some("true");
                    let folder = url.strip_prefix("file://$MODULE_DIR$").map(String::from);
                    if for_tests { build.tests.extend(folder) } else { build.sources.extend(folder) }
                }
                "root" if node.parent().is_some_and(|parent| parent.has_tag_name("CLASSES")) => {
                    build.jars.extend(jar_at(url, home));
                    build.junit = build.junit.max(junit_in(url));
                }
                "properties" => build.dependencies.extend(node.attribute("maven-id").and_then(Dependency::parse)),
                "file" if url == "PROJECT" => build.charset = node.attribute("charset").and_then(charset),
                _ => {}
            }
        }
    }
    build
}

fn jar_at(url: &str, home: &Path) -> Option<PathBuf> {
    let path = url.strip_prefix("jar://")?.trim_end_matches("!/");
    Some(match path.split_once("$/") {
        Some(("$MODULE_DIR" | "$PROJECT_DIR", rest)) => home.join(rest),
        Some(("$MAVEN_REPOSITORY", rest)) => dirs::home_dir()?.join(".m2/repository").join(rest),
        Some(("$USER_HOME", rest)) => dirs::home_dir()?.join(rest),
        _ => path.into(),
    })
}

fn property<'a>(settings: &'a str, key: &str) -> Option<&'a str> {
    settings.lines().find_map(|line| line.strip_prefix(key)?.trim_start().strip_prefix('='))
}
