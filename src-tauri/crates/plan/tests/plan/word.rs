//! What Word keeps apart from plain runs of text.

use crate::markup::{FARE, plan_of, quotes};
use crate::{homework, readings};
use hunch_plan::SheetSource;
use std::io::{Cursor, Write};

/// A document of this body, with these other parts. `[text]` is a run, and `{text}` a run of an equation.
fn docx(body: &str, others: &[(&str, &str)]) -> Vec<u8> {
    let xml = |root: &str, inside: &str| {
        let inside = inside.replace('[', "<w:r><w:t xml:space='preserve'>").replace(']', "</w:t></w:r>");
        let inside = inside.replace('{', "<m:r><m:t>").replace('}', "</m:t></m:r>");
        format!("<w:{root} xmlns:w='urn:w' xmlns:m='urn:m' xmlns:mc='urn:mc'>{inside}</w:{root}>")
    };
    let relation = |kind: &str, target: &str| format!("<Relationship Type='urn:types/{kind}' Target='{target}.xml'/>");
    let relations = |all: String| format!("<Relationships>{all}</Relationships>");
    let mut parts = vec![
        ("_rels/.rels".to_owned(), relations(relation("officeDocument", "/word/main"))),
        ("word/main.xml".into(), xml("document", &format!("<w:body>{body}</w:body>"))),
        ("word/_rels/main.xml.rels".into(), relations(others.iter().map(|(kind, _)| relation(kind, kind)).collect())),
    ];
    parts.extend(others.iter().map(|(kind, inside)| (format!("word/{kind}.xml"), xml(kind, inside))));
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        archive.start_file(name, zip::write::SimpleFileOptions::default().compression_level(Some(1))).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

const DECLARATION: &str = "<w:p>[static int fare(int age)]</w:p>";

/// Each piece of a paragraph, and how it is read.
#[track_caller]
fn check(rows: &[(String, &str)]) {
    let body: String = rows.iter().map(|(xml, _)| format!("<w:p>[It returns ]{xml}[ here.]</w:p>")).collect();
    let wanted: Vec<_> = rows.iter().map(|(_, text)| format!("It returns {text} here.")).collect();
    assert_eq!(quotes(&plan_of(docx(&format!("{DECLARATION}{body}"), &[]))), wanted);
}

fn run(properties: &str, text: &str) -> String {
    format!("<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>")
}

fn table(rows: &[&[&str]]) -> String {
    let cell = |cell: &&str| {
        format!(
            "<w:tc>{}</w:tc>",
            if cell.starts_with('<') { cell.to_string() } else { format!("<w:p>[{cell}]</w:p>") }
        )
    };
    let row = |cells: &&[&str]| format!("<w:tr>{}</w:tr>", cells.iter().map(cell).collect::<String>());
    format!("<w:tbl>{}</w:tbl>", rows.iter().map(row).collect::<String>())
}

#[test]
fn signs_scripts_changes_and_fields_are_read_as_they_look() {
    let raised = |text| run("<w:vertAlign w:val='superscript'/>", text);
    let mark = |kind| format!("<w:r><w:fldChar w:fldCharType='{kind}'/></w:r>");
    let field = |code: &str, rest: &str| {
        format!("{}<w:r><w:instrText>{code}</w:instrText></w:r>{rest}{}", mark("begin"), mark("end"))
    };
    let result = |text: &str| format!("{}[{text}]", mark("separate"));
    check(&[
        ("<w:r><w:noBreakHyphen/><w:t>5</w:t></w:r>".into(), "-5"),
        ("<w:r><w:sym w:font='Symbol' w:char='F02D'/></w:r>[6]".into(), "-6"),
        (format!("[x ]{}[ 7]", run("<w:rFonts w:ascii='Symbol'/>", "£")), "x ≤ 7"),
        ("[4 ]<w:r><w:sym w:font='Wingdings' w:char='F0E0'/></w:r>[ 8]".into(), "4 → 8"),
        ("[–9 or 3–4 or 1½ or 2³¹ or &amp;lt;]".into(), "-9 or 3–4 or 1.5 or 2^31 or &lt;"),
        ("<w:sdt><w:sdtPr><w:alias w:val='x'/></w:sdtPr><w:sdtContent>[-]</w:sdtContent></w:sdt>[10]".into(), "-10"),
        ("<w:hyperlink><w:smartTag><w:customXml>[11]</w:customXml></w:smartTag></w:hyperlink>".into(), "11"),
        (format!("[2]{}{}[ or 2]{}[ or 21]{}", raised("3"), raised("1"), raised("n-1"), raised("st")), "2^31 or 2^(n-1) or 21st"),
        (format!("[101]{}", run("<w:vertAlign w:val='subscript'/>", "2")), "101_2"),
        ("<w:del><w:r><w:noBreakHyphen/></w:r></w:del><w:moveFrom>[9]</w:moveFrom><w:ins>[1]</w:ins><w:moveTo>[2]</w:moveTo>".into(), "12"),
        ("[1]<w:pPr><w:rPr><w:del/></w:rPr></w:pPr></w:p><w:p>[3]".into(), "13"),
        (format!("{}{}{}", run("<w:strike/>", "9"), run("<w:vanish/>", "8"), run("<w:strike w:val='0'/>", "14")), "14"),
        ("<w:fldSimple w:instr='REF limit'>[15]</w:fldSimple>".into(), "15"),
        (field("IF", &(field("REF a", &result("99")) + &result("16"))), "16"),
        (field(r#"SYMBOL 45 \f "Symbol""#, "") + "[17]", "-17"),
    ]);
}

#[test]
fn equations_are_read_as_a_programmer_would_type_them() {
    let over = |above: &str, below: &str| format!("<m:f><m:num>{above}</m:num><m:den>{below}</m:den></m:f>");
    let power = |base: &str, power: &str| format!("<m:sSup><m:e>{base}</m:e><m:sup>{power}</m:sup></m:sSup>");
    let root = |degree: &str, inside: &str| format!("<m:rad><m:deg>{degree}</m:deg><m:e>{inside}</m:e></m:rad>");
    let fenced = |open: &str, inside: &str, close: &str| {
        format!("<m:d><m:dPr><m:begChr m:val='{open}'/><m:endChr m:val='{close}'/></m:dPr><m:e>{inside}</m:e></m:d>")
    };
    let rows = [
        ("{−}{5}".into(), "-5"),
        ("{a−b≤1,000}".into(), "a - b ≤ 1,000"),
        (over("{a+b}", "{2c}"), "(a + b) / (2 * c)"),
        (over("{9}", "{5}") + "{𝐶+32}", "9 / 5 * C + 32"),
        ("{1}".to_owned() + &over("{1}", "{2}"), "(1 + 1 / 2)"),
        ("{3}".to_owned() + &power("{x}", "{n−1}"), "3 * x^(n - 1)"),
        (power(&fenced("(", "{1+r}", ")"), "{2}"), "(1 + r)^2"),
        (power(&over("{a}", "{b}"), "{2}"), "(a / b)^2"),
        (root("", &(power("{b}", "{2}") + "{−4a}")), "sqrt(b^2 - 4 * a)"),
        (root("{3}", "{x}"), "x^(1 / 3)"),
        (fenced("|", "{x−y}", "|") + "{+}" + &fenced("⌊", &over("{n}", "{2}"), "⌋"), "abs(x - y) + floor(n / 2)"),
        ("<m:sSub><m:e>{x}</m:e><m:sub>{1}</m:sub></m:sSub><w:del>{9}</w:del><w:ins>{×2}</w:ins>".into(), "x1 * 2"),
        ("<m:nary><m:naryPr><m:chr m:val='∑'/></m:naryPr><m:sub>{i=1}</m:sub><m:sup>{n}</m:sup><m:e>{i}</m:e></m:nary>".into(), "∑_(i = 1)^n(i)"),
    ];
    check(&rows.map(|(xml, text): (String, _)| (format!("<m:oMath>{xml}</m:oMath>"), text)));
}

#[test]
fn examples_are_found_wherever_word_puts_them() {
    let boxed = "<w:txbxContent><w:p>[fare(2) returns 20]</w:p></w:txbxContent>";
    let numbered = "<w:p><w:pPr><w:pStyle w:val='Zahl'/></w:pPr></w:p>";
    let merged = "<w:tcPr><w:vMerge/></w:tcPr><w:p/>";
    let body = [
        DECLARATION,
        "<w:sdt><w:sdtContent><w:p>[fare(]<m:oMath>{−5}</m:oMath>[) returns 10]</w:p></w:sdtContent></w:sdt>",
        &format!(
            "<w:p>[fare(3) returns ]<w:r><mc:AlternateContent><mc:Choice><w:drawing>{boxed}</w:drawing></mc:Choice>"
        ),
        &format!("<mc:Fallback><w:pict>{boxed}</w:pict></mc:Fallback></mc:AlternateContent></w:r>[30]"),
        "<w:r><w:footnoteReference w:id='2'/></w:r></w:p>",
        &table(&[&[
            "Examples",
            &table(&[&["Fares"], &["age", "fare"], &[numbered, "50"], &[numbered, "60"], &["70", merged]]),
        ]]),
        &table(&[&["age", "fare"], &["80", "1"], &["81", "2"]]).replacen(
            "<w:tr><w:tc><w:p>[80",
            "<w:tr><w:trPr><w:del/></w:trPr><w:tc><w:p>[80",
            1,
        ),
        "<w:p>[For an age of ]<w:r><w:object/></w:r>[90 the fare is 9.]</w:p>",
    ];
    let others = [
        (
            "styles",
            "<w:style w:styleId='Zahl'><w:basedOn w:val='Zahl'/><w:pPr><w:numPr><w:numId w:val='1'/></w:numPr></w:pPr></w:style>",
        ),
        (
            "numbering",
            "<w:abstractNum w:abstractNumId='0'><w:lvl w:ilvl='0'><w:start w:val='5'/><w:lvlText w:val='%1.'/></w:lvl></w:abstractNum>\
             <w:num w:numId='1'><w:abstractNumId w:val='0'/></w:num>",
        ),
        ("footnotes", "<w:footnote w:id='2'><w:p>[fare(4) returns 40]</w:p></w:footnote>"),
    ];
    let plan = plan_of(docx(&body.concat(), &others));
    let mut found = readings(&plan);
    found.sort();
    let wanted = [(-5, 10), (2, 20), (3, 30), (4, 40), (5, 50), (6, 60), (70, 60), (81, 2)];
    assert_eq!(found, wanted.map(|(age, fare)| format!("fare({age}) returns {fare}")));
    assert_eq!(quotes(&plan).iter().filter(|quote| quote.contains("fare(2)")).count(), 1);
    assert!(quotes(&plan).contains(&"For an age of \u{fffd}90 the fare is 9.".into()));
}

#[test]
fn a_document_beyond_a_limit_is_refused_with_that_limit() {
    let homework = homework(FARE);
    for (body, cause) in [
        ("<w:sdt a='/>'>".repeat(50_000), "200 deep"),
        (format!("<w:p>[{}]</w:p>", "word ".repeat(450_000)), "2 MB"),
        ("<w:altChunk/>".into(), "another file"),
        ("<w:p>".into(), "damaged"),
    ] {
        let path = homework.project.root.join("sheet.docx");
        std::fs::write(&path, docx(&body, &[])).unwrap();
        let error = homework.make(SheetSource::File { path }).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}
