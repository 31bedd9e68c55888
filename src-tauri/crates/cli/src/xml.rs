//! A run in the two XML formats that other tools read: JUnit's and JaCoCo's.

use anyhow::Result;
use clap::Args;
use hunch_engine::{Engine, OwnTest, Ran};
use hunch_system::{Job, disk};
use maud::{Markup, PreEscaped, html};
use roxmltree::{Document, Node, ParsingOptions};
use std::collections::BTreeMap;
use std::path::PathBuf;

const OPENING: &str = r#"<?xml version="1.0" encoding="UTF-8"?>"#;
const JACOCO: &str = r#"<!DOCTYPE report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd">"#;
const COUNTERS: [&str; 6] = ["INSTRUCTION", "BRANCH", "LINE", "COMPLEXITY", "METHOD", "CLASS"];

#[derive(Args)]
pub struct XmlFiles {
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE", conflicts_with_all = ["changed", "since", "by"])]
    junit_xml: Option<PathBuf>,
    /// Also write the coverage as JaCoCo XML
    #[arg(long, value_name = "FILE", conflicts_with_all = ["changed", "since", "by"])]
    jacoco_xml: Option<PathBuf>,
}

impl XmlFiles {
    pub fn write(&self, engine: &Engine, ran: &Ran) -> Result<()> {
        if let Some(path) = &self.junit_xml {
            disk::write(&std::path::absolute(path)?, junit(ran))?;
        }
        if let Some(path) = &self.jacoco_xml {
            let report = |(code, probes): &(_, Vec<_>)| engine.workers()?.coverage_xml(code, probes, &Job::quiet());
            disk::write(
                &std::path::absolute(path)?,
                merged(&ran.covered.iter().map(report).collect::<Result<Vec<_>>>()?)?,
            )?;
        }
        Ok(())
    }
}

/// XML cannot hold most control characters, even escaped.
fn allowed(text: &str) -> String {
    crate::text::harmless(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn seconds(tests: &[OwnTest]) -> String {
    format!("{:.3}", tests.iter().map(|test| test.elapsed_ms).sum::<u64>() as f64 / 1000.0)
}

/// A file that does not compile counts as a test with an error, so that it cannot look like a success.
fn junit(ran: &Ran) -> String {
    let broken = ran.problems.iter().map(|problem| OwnTest {
        name: ".compiles".into(),
        outcome: "outdated".into(),
        detail: Some(format!("Line {}: {}", problem.line, problem.message)),
        class: problem.file.trim_end_matches(".java").replace('.', "_"),
        elapsed_ms: 0,
    });
    let mut suites = BTreeMap::<_, Vec<_>>::new();
    for test in ran.tests.iter().cloned().chain(broken) {
        suites.entry(allowed(&test.class)).or_default().push(test);
    }
    let xml = html! { testsuites time=(seconds(&ran.tests)) { @for (class, tests) in &suites {
        @let count = |outcomes: &[&str]| tests.iter().filter(|test| outcomes.contains(&test.outcome.as_str())).count();
        testsuite name=(class) package=[class.rsplit_once('.').map(|(package, _)| package)] time=(seconds(tests))
            tests=(tests.len()) failures=(count(&["failed"])) errors=(count(&["stopped", "outdated"])) skipped=(count(&["skipped"])) {
            @for test in tests {
                @let method = test.name.split_once('.').map_or(test.name.as_str(), |(_, method)| method);
                @let detail = allowed(test.detail.as_deref().unwrap_or_default());
                testcase name=(allowed(method)) classname=(class) time=(seconds(std::slice::from_ref(test))) {
                    @match test.outcome.as_str() {
                        "passed" => {},
                        "skipped" => { skipped {} },
                        "failed" => { failure message=(detail) { (detail) } },
                        _ => { error type=(test.outcome) message=(detail) { (detail) } },
                    }
                }
            }
        }
    } } };
    format!("{OPENING}\n{}\n", xml.into_string())
}

fn children<'a>(parents: &[Node<'a, 'a>], name: &str) -> Vec<Node<'a, 'a>> {
    parents.iter().flat_map(Node::children).filter(|node| node.has_tag_name(name)).collect()
}

fn totals(parents: &[Node]) -> Markup {
    let counters = parents.iter().flat_map(Node::children).filter(|node| node.has_tag_name("counter"));
    let sum = |kind: &str, figure: &str| {
        let alike = counters.clone().filter(|counter| counter.attribute("type") == Some(kind));
        alike.filter_map(|counter| counter.attribute(figure)?.parse::<u64>().ok()).sum::<u64>()
    };
    html! { @for kind in COUNTERS.into_iter().filter(|kind| sum(kind, "missed") + sum(kind, "covered") > 0) {
        counter type=(kind) missed=(sum(kind, "missed")) covered=(sum(kind, "covered")) {}
    } }
}

/// JaCoCo gives one report for each file under test.
fn merged(reports: &[String]) -> Result<String> {
    let parse =
        |xml| Document::parse_with_options(xml, ParsingOptions { allow_dtd: true, ..ParsingOptions::default() });
    let documents = reports.iter().map(|xml| parse(xml.as_str())).collect::<Result<Vec<_>, _>>()?;
    let (roots, mut packages) =
        (documents.iter().map(Document::root_element).collect::<Vec<_>>(), BTreeMap::<_, Vec<_>>::new());
    for package in children(&roots, "package") {
        packages.entry(package.attribute("name").unwrap_or_default()).or_default().push(package);
    }
    let xml = html! { report name="Hunch" {
        @for (name, parts) in &packages {
            package name=(name) {
                @for node in [children(parts, "class"), children(parts, "sourcefile")].concat() { (PreEscaped(&node.document().input_text()[node.range()])) }
                (totals(parts))
            }
        }
        (totals(&roots))
    } };
    Ok(format!("{OPENING}{JACOCO}\n{}\n", xml.into_string()))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_text_gives_well_formed_xml() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..200 {
            let mut text = || {
                (0..8)
                    .map(|_| {
                        random.choice(["<", "]]>", "&", "\"", "\0", "\u{1b}", "\u{ffff}", ".", "é", "\n"]).unwrap()
                    })
                    .collect()
            };
            let (name, class, detail): (String, String, String) = (text(), text(), text());
            let tests = vec![OwnTest { name, outcome: "failed".into(), detail: Some(detail), class, elapsed_ms: 1 }];
            let xml = junit(&Ran { tests, ..Ran::default() });
            assert_eq!(
                Document::parse(&xml).unwrap().descendants().filter(|node| node.has_tag_name("failure")).count(),
                1
            );
        }
    }
}
