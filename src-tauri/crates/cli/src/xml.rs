//! A run in the two XML formats that other tools read: JUnit's and JaCoCo's.

use anyhow::Result;
use clap::Args;
use hunch_language::Language;
use hunch_system::{Job, disk};
use hunch_workspace::OwnTest;
use hunch_workspace::run::Ran;
use quick_xml::events::{BytesDecl, BytesText, Event};
use roxmltree::{Document, Node, ParsingOptions};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io;
use std::path::{PathBuf, absolute};
use std::sync::Arc;

type Writer = quick_xml::Writer<Vec<u8>>;

const JACOCO: &str = r#"report PUBLIC "-//JACOCO//DTD Report 1.1//EN" "report.dtd""#;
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
    /// `ran` is all of the `runs` together.
    pub fn write(&self, ran: &Ran, runs: &[(Arc<dyn Language>, Ran)]) -> Result<()> {
        if let Some(path) = &self.junit_xml {
            disk::write(&absolute(path)?, junit(ran)?)?;
        }
        if let Some(path) = &self.jacoco_xml {
            let reports = runs.iter().flat_map(|(language, ran)| {
                ran.covered.iter().map(|(code, probes)| language.coverage_xml(code, probes, &Job::quiet()))
            });
            disk::write(&absolute(path)?, merged(&reports.collect::<Result<Vec<_>>>()?)?)?;
        }
        Ok(())
    }
}

fn document(content: impl FnOnce(&mut Writer) -> io::Result<()>) -> Result<String> {
    let mut xml = Writer::new(Vec::new());
    xml.write_event(Event::Decl(BytesDecl::new("1.0", Some("UTF-8"), None)))?;
    content(&mut xml)?;
    Ok(String::from_utf8(xml.into_inner())? + "\n")
}

fn element(
    xml: &mut Writer,
    name: &str,
    attributes: &[(&str, &str)],
    content: impl FnOnce(&mut Writer) -> io::Result<()>,
) -> io::Result<()> {
    let attributes = attributes.iter().map(|(name, value)| (*name, Cow::from(allowed(value))));
    xml.create_element(name).with_attributes(attributes).write_inner_content(content).map(drop)
}

/// XML cannot hold most control characters, even escaped.
fn allowed(text: &str) -> String {
    hunch_system::text::harmless(text).replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}")
}

fn seconds(tests: &[OwnTest]) -> String {
    format!("{:.3}", tests.iter().map(|test| test.elapsed_ms).sum::<u64>() as f64 / 1000.0)
}

/// A file that does not compile counts as a test with an error, so that it cannot look like a success.
fn junit(ran: &Ran) -> Result<String> {
    let broken = ran.problems.iter().map(|problem| OwnTest {
        name: ".compiles".into(),
        outcome: "outdated".into(),
        detail: Some(format!("Line {}: {}", problem.line, problem.message)),
        class: problem.file.rsplit_once('.').map_or(&*problem.file, |(path, _)| path).replace('.', "_"),
        ..OwnTest::default()
    });
    let mut classes = BTreeMap::<_, Vec<_>>::new();
    for test in ran.tests.iter().cloned().chain(broken) {
        classes.entry(test.class.clone()).or_default().push(test);
    }
    document(|xml| {
        element(xml, "testsuites", &[("time", &seconds(&ran.tests))], |xml| {
            classes.iter().try_for_each(|(class, tests)| test_suite(xml, class, tests))
        })
    })
}

fn test_suite(xml: &mut Writer, class: &str, tests: &[OwnTest]) -> io::Result<()> {
    let count = |outcomes: &[&str]| tests.iter().filter(|test| outcomes.contains(&&*test.outcome)).count().to_string();
    let figures = [
        ("time", seconds(tests)),
        ("tests", tests.len().to_string()),
        ("failures", count(&["failed"])),
        ("errors", count(&["stopped", "outdated"])),
        ("skipped", count(&["skipped"])),
    ];
    let mut attributes = vec![("name", class)];
    attributes.extend(class.rsplit_once('.').map(|(package, _)| ("package", package)));
    attributes.extend(figures.iter().map(|(name, figure)| (*name, figure.as_str())));
    element(xml, "testsuite", &attributes, |xml| tests.iter().try_for_each(|test| test_case(xml, test)))
}

fn test_case(xml: &mut Writer, test: &OwnTest) -> io::Result<()> {
    let method = test.name.split_once('.').map_or(&*test.name, |(_, method)| method);
    let (detail, time) = (test.detail.as_deref().unwrap_or_default(), seconds(std::slice::from_ref(test)));
    let words = |xml: &mut Writer| xml.write_event(Event::Text(BytesText::new(&allowed(detail))));
    let outcome = |xml: &mut Writer| match test.outcome.as_str() {
        "passed" => Ok(()),
        "skipped" => xml.create_element("skipped").write_empty().map(drop),
        "failed" => element(xml, "failure", &[("message", detail)], words),
        other => element(xml, "error", &[("type", other), ("message", detail)], words),
    };
    element(xml, "testcase", &[("name", method), ("classname", &test.class), ("time", &time)], outcome)
}

fn children<'a>(parents: &[Node<'a, 'a>], name: &str) -> Vec<Node<'a, 'a>> {
    parents.iter().flat_map(Node::children).filter(|node| node.has_tag_name(name)).collect()
}

fn totals(xml: &mut Writer, parents: &[Node]) -> io::Result<()> {
    let counters = parents.iter().flat_map(Node::children).filter(|node| node.has_tag_name("counter"));
    let sum = |kind: &str, figure: &str| {
        let alike = counters.clone().filter(|counter| counter.attribute("type") == Some(kind));
        alike.filter_map(|counter| counter.attribute(figure)?.parse::<u64>().ok()).sum::<u64>()
    };
    for kind in COUNTERS.into_iter().filter(|kind| sum(kind, "missed") + sum(kind, "covered") > 0) {
        let [missed, covered] = ["missed", "covered"].map(|figure| sum(kind, figure).to_string());
        let attributes = [("type", kind), ("missed", &missed), ("covered", &covered)];
        xml.create_element("counter").with_attributes(attributes).write_empty()?;
    }
    Ok(())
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
    document(|xml| {
        xml.write_event(Event::DocType(BytesText::from_escaped(JACOCO)))?;
        element(xml, "report", &[("name", "Hunch")], |xml| {
            packages.iter().try_for_each(|(name, parts)| package(xml, name, parts))?;
            totals(xml, &roots)
        })
    })
}

fn package(xml: &mut Writer, name: &str, parts: &[Node]) -> io::Result<()> {
    element(xml, "package", &[("name", name)], |xml| {
        for node in [children(parts, "class"), children(parts, "sourcefile")].concat() {
            xml.write_event(Event::Text(BytesText::from_escaped(&node.document().input_text()[node.range()])))?;
        }
        totals(xml, parts)
    })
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
            let tests =
                vec![OwnTest { name, outcome: "failed".into(), detail: Some(detail), class, ..OwnTest::default() }];
            let xml = junit(&Ran { tests, ..Ran::default() }).unwrap();
            assert_eq!(
                Document::parse(&xml).unwrap().descendants().filter(|node| node.has_tag_name("failure")).count(),
                1
            );
        }
    }
}
