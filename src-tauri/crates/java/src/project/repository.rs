//! Libraries that Maven or Gradle has already downloaded. Hunch downloads none.

use std::fs;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, Default)]
pub struct Dependency {
    pub group: String,
    pub artifact: String,
    pub version: String,
    pub scope: String,
}

impl Dependency {
    /// From `group:artifact:version`, where the version may be left out.
    pub fn parse(coordinates: &str) -> Option<Dependency> {
        let mut parts = coordinates.split(':').map(String::from);
        let (group, artifact) = (parts.next()?, parts.next()?);
        Some(Dependency { group, artifact, version: parts.next().unwrap_or_default(), scope: String::new() })
    }
}

pub struct Repositories {
    maven: PathBuf,
    gradle: PathBuf,
}

impl Repositories {
    pub fn local() -> Repositories {
        let home = dirs::home_dir().unwrap_or_default();
        let gradle = std::env::var_os("GRADLE_USER_HOME").map_or(home.join(".gradle"), PathBuf::from);
        Repositories { maven: home.join(".m2/repository"), gradle: gradle.join("caches/modules-2/files-2.1") }
    }

    /// Where only the build tool could work out the version, the newest one here stands in.
    pub fn find(&self, wanted: &Dependency, extension: &str) -> Option<PathBuf> {
        let Dependency { group, artifact, version, .. } = wanted;
        let is_plain = |name: &str| {
            name.starts_with(char::is_alphanumeric) && name.chars().all(|c| c.is_alphanumeric() || "._-".contains(c))
        };
        if !is_plain(group) || !is_plain(artifact) {
            return None;
        }
        let maven = self.maven.join(group.replace('.', "/")).join(artifact);
        let gradle = self.gradle.join(group).join(artifact);
        let mut versions = vec![version.clone()];
        if !is_plain(version) {
            versions = names(&maven).chain(names(&gradle)).collect();
            versions.sort_by_key(|it| it.split(['.', '-']).map(|part| part.parse().ok()).collect::<Vec<Option<u64>>>());
        }
        versions.iter().rev().find_map(|version| {
            let by_hash = names(&gradle.join(version)).map(|hash| gradle.join(version).join(hash));
            let folders = [maven.join(version)].into_iter().chain(by_hash);
            folders.map(|folder| folder.join(format!("{artifact}-{version}.{extension}"))).find(|file| file.is_file())
        })
    }
}

fn names(folder: &Path) -> impl Iterator<Item = String> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().filter_map(|entry| entry.file_name().into_string().ok())
}

#[cfg(test)]
mod tests {
    use super::*;
    use hunch_system::disk;

    #[test]
    fn follows_cached_poms_through_both_caches() {
        let home = tempfile::tempdir().unwrap();
        let repositories = Repositories { maven: home.path().join("m2"), gradle: home.path().join("gradle") };
        let needs = |artifact: &str, more: &str| {
            format!("<dependency><groupId>org.uni</groupId><artifactId>{artifact}</artifactId>{more}</dependency>")
        };
        let parent = format!(
            "<project><properties><v>2</v></properties>\
             <dependencyManagement><dependencies>{}</dependencies></dependencyManagement></project>",
            needs("draw", "<version>${v}</version>")
        );
        let course = format!(
            "<project><parent><groupId>org.uni</groupId><artifactId>all</artifactId><version>1</version></parent>\
             <dependencies>{}{}{}</dependencies></project>",
            needs("draw", ""),
            needs("marking", "<version>1</version><scope>test</scope>"),
            needs("course", "<version>1.9</version>"),
        );
        for (file, text) in [
            ("m2/org/uni/all/1/all-1.pom", parent.as_str()),
            ("m2/org/uni/course/1.9/course-1.9.jar", ""),
            ("m2/org/uni/course/1.10/course-1.10.jar", ""),
            ("m2/org/uni/course/1.10/course-1.10.pom", &course),
            ("m2/org/uni/marking/1/marking-1.jar", ""),
            ("gradle/org.uni/draw/2/f00d/draw-2.jar", ""),
            ("gradle/org.uni/draw/3/beef/draw-3.jar", ""),
        ] {
            disk::write(&home.path().join(file), text).unwrap();
        }
        let direct = ["org.uni:course:1.+", "org.uni:absent:1"].map(|it| Dependency::parse(it).unwrap());
        let jars = crate::project::pom::resolve(&repositories, &direct);
        let names: Vec<_> = jars.iter().map(|jar| jar.file_name().unwrap()).collect();
        assert_eq!(names, ["course-1.10.jar", "draw-2.jar"]);
    }
}
