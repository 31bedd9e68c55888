//! What a Maven project's pom says of its build.

use super::build::{Build, junit_among};
use super::pom::Pom;
use super::repository::Repositories;
use super::settings::{charset, java_version};
use std::path::Path;

const DEFAULT_JAVA: u32 = 8;

pub fn read(home: &Path) -> Build {
    let pom = Pom::load(&home.join("pom.xml"), &Repositories::local(), 0);
    let folder = |key: &str, usual: &str| {
        pom.first(&[key]).map_or(usual.into(), |path| path.replace("${basedir}", "").replace("${project.basedir}", ""))
    };
    let java =
        ["compiler:release", "maven.compiler.release", "compiler:source", "maven.compiler.source", "java.version"];
    let dependencies = pom.dependencies();
    Build {
        sources: vec![folder("build:sourceDirectory", "src/main/java")],
        tests: vec![folder("build:testSourceDirectory", "src/test/java")],
        junit: junit_among(&dependencies),
        java: pom.first(&java).and_then(|version| java_version(&version)).or(Some(DEFAULT_JAVA)),
        charset: pom.first(&["compiler:encoding", "project.build.sourceEncoding"]).and_then(|name| charset(&name)),
        dependencies,
        ..Build::default()
    }
}
