//! The JDK, the jars, the runner and Python, for a Hunch that came without them, as one from `cargo install` does.
//! Each step skips what is there, and puts only a whole result in place.

mod jdk;
mod python;
mod runner;

pub use python::installing::install_python;

use anyhow::Result;
use hunch_java::{Jvm, jars};
use hunch_system::{Folders, Job, disk};
use std::path::Path;

const MAVEN_CENTRAL: &str = "https://repo.maven.apache.org/maven2";

pub type Installer = fn(&Folders, &Job) -> Result<()>;

/// By the name of its language. Each is whole in itself, so nobody need wait for one that they do not use.
pub const INSTALLERS: [(&str, Installer); 2] = [("Java", install_java), ("Python", install_python)];

/// Uses the network only for what is missing.
pub fn install_java(folders: &Folders, job: &Job) -> Result<()> {
    let _only_set_up = disk::lock(&folders.cache.join("java.lock"))?;
    let jvm = Jvm::unchecked(folders);
    jdk::install(&jvm, job)?;
    for [checksum, name, coordinates] in jars() {
        maven(coordinates, checksum, &jvm.jar(name), job)?;
    }
    runner::build(&jvm, job)?;
    job.stage("Rehearsing Java");
    jvm.record();
    Ok(())
}

/// One jar from Maven Central, or from the repository in `HUNCH_MAVEN`.
pub fn maven(coordinates: &str, checksum: &str, path: &Path, job: &Job) -> Result<()> {
    let repository = std::env::var("HUNCH_MAVEN").unwrap_or(MAVEN_CENTRAL.into());
    hunch_download::file(&address(&repository, coordinates), checksum, path, job)
}

/// Rebuilds a runner that [`install_java`] built for another version of Hunch. It needs no network.
pub fn refresh(folders: &Folders) -> Result<()> {
    let jvm = Jvm::unchecked(folders);
    if runner::is_outdated(&jvm) && Jvm::new(folders).is_ok() {
        let _only_set_up = disk::lock(&folders.cache.join("java.lock"))?;
        runner::build(&jvm, &Job::quiet())?;
        jvm.record();
    }
    Ok(())
}

/// `coordinates` is `group:name:version`, and then `:jar:classifier` if there is one.
fn address(repository: &str, coordinates: &str) -> String {
    let parts: Vec<_> = coordinates.split(':').collect();
    let (group, name, version) = (parts[0].replace('.', "/"), parts[1], parts[2]);
    let classifier = parts.get(4).map(|classifier| format!("-{classifier}")).unwrap_or_default();
    format!("{}/{group}/{name}/{version}/{name}-{version}{classifier}.jar", repository.trim_end_matches('/'))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jar_with_a_classifier_has_it_in_its_address() {
        assert_eq!(address("m/", "org.a:b.c:1.2:jar:all"), "m/org/a/b.c/1.2/b.c-1.2-all.jar");
        assert_eq!(address("m", "org.a:b:1"), "m/org/a/b/1/b-1.jar");
    }

    #[cfg(unix)]
    #[test]
    fn the_runner_is_built_from_the_binary_alone_and_again_after_an_upgrade() {
        let (real, home) = (Folders::from_env().unwrap(), tempfile::tempdir().unwrap());
        let folders = Folders { data: home.path().join("data"), cache: home.path().into() };
        for name in ["jdk", "jars"] {
            std::os::unix::fs::symlink(real.cache.join(name), folders.cache.join(name)).unwrap();
        }
        assert!(Jvm::new(&folders).unwrap_err().to_string().contains("hunch setup"));
        runner::build(&Jvm::unchecked(&folders), &Job::quiet()).unwrap();
        let jvm = Jvm::new(&folders).unwrap();
        assert!(hunch_java::Service::new(&jvm).format("class  A{}", &Job::quiet()).is_ok());

        assert!(!runner::is_outdated(&jvm));
        std::fs::write(folders.cache.join("runner/worker.built"), "an older one").unwrap();
        assert!(runner::is_outdated(&jvm));
    }
}
