//! Students, each with what they hand in and the same work tidied up.

use super::answers::{Files, answer, kinds};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Oddity {
    None,
    Package,
    WithoutStarterFiles,
    CanvasNumber,
    BrowserNumber,
    TextEnding,
    BrokenScrap,
    OwnData,
    DebugPrinting,
    Exit,
    OwnTests,
    TwoAnswers,
    MissingMethod,
    MissingClass,
    DoesNotCompile,
    OneExercise,
    SevenZip,
    Endless,
}

/// In turn, so that a class of 20 has each once. Only the endless loop, which costs five seconds, is rarer.
const ODDITIES: [Oddity; 20] = {
    use Oddity::*;
    [
        None,
        Package,
        WithoutStarterFiles,
        CanvasNumber,
        BrowserNumber,
        TextEnding,
        BrokenScrap,
        None,
        OwnData,
        DebugPrinting,
        Exit,
        OwnTests,
        TwoAnswers,
        None,
        MissingMethod,
        MissingClass,
        DoesNotCompile,
        OneExercise,
        SevenZip,
        None,
    ]
};
const NAMES: [&str; 7] =
    ["Ada Byron", "Zoë Ångström", "O'Neil, Pat", "=SUM(A1) Smith", "李 明", "Ada Byron", "Jo_Ann Lee"];

pub struct Student {
    pub name: &'static str,
    pub number: usize,
    pub oddity: Oddity,
    pub handed: Files,
    /// For each exercise. None if plain JUnit would never end.
    pub tidied: [Option<Files>; 2],
}

pub fn class(size: usize, seed: u64) -> Vec<Student> {
    let mut random = fastrand::Rng::with_seed(seed);
    let student = |at: usize| {
        let oddity = if at % 100 == 99 { Oddity::Endless } else { ODDITIES[at % ODDITIES.len()] };
        let work =
            [0, 1].map(|exercise| answer(exercise, if random.bool() { 0 } else { random.usize(..kinds(exercise)) }));
        Student::new(NAMES[at % NAMES.len()], 1000 + at, oddity, work)
    };
    (0..size).map(student).collect()
}

impl Student {
    fn new(name: &'static str, number: usize, oddity: Oddity, mut work: [Files; 2]) -> Student {
        let change = |text: &mut String, from: &str, to: &str| *text = text.replace(from, to);
        match oddity {
            Oddity::OwnData => {
                let read = "static int SIZE;\n  static { try { SIZE = new java.util.Scanner(new java.io.File(\"size.txt\")).nextInt(); } \
                    catch (java.io.IOException lost) { SIZE = 1; } }";
                change(&mut work[0][0].1, "static final int SIZE = 6;", read);
                work[0].push(("size.txt".into(), "6\n".into()));
            }
            Oddity::MissingMethod => change(&mut work[1][0].1, "public double perimeter", "// "),
            Oddity::MissingClass => drop(work[1].remove(0)),
            Oddity::DoesNotCompile => change(&mut work[0][0].1, "= 6;", "= 6"),
            Oddity::OneExercise => work[1].clear(),
            Oddity::Endless => change(&mut work[0][0].1, "// Start", "while (eggs == -12) {}"),
            _ => {}
        }
        let mut tidied = work.clone().map(Some);
        tidied[0].take_if(|_| oddity == Oddity::Endless);

        let mut loose = Files::new();
        let mut apart = |files: &mut Files, name: &str| loose.push((name.into(), files.remove(0).1));
        match oddity {
            Oddity::Package => {
                work.iter_mut().flatten().for_each(|file| file.1.insert_str(0, "package uk.ac.lab;\n\n"))
            }
            Oddity::WithoutStarterFiles => drop(work[1].pop()),
            Oddity::CanvasNumber => apart(&mut work[0], "EggBoxes-1.java"),
            Oddity::BrowserNumber => apart(&mut work[0], "EggBoxes (1).java"),
            Oddity::TextEnding => apart(&mut work[1], "Square.java.txt"),
            Oddity::BrokenScrap => work[0].push(("Scrap.java".into(), "public class Scrap { int".into())),
            Oddity::DebugPrinting => {
                change(
                    &mut work[0][0].1,
                    "// Start",
                    "for (int i = 0; i < 20_000; i++) System.err.println(\"got here \" + i);",
                );
            }
            Oddity::Exit => work.iter_mut().for_each(|files| change(&mut files[1].1, "// End", "System.exit(0);")),
            Oddity::OwnTests => {
                let test = "import org.junit.jupiter.api.*;\nclass MyTest { @Test void six() { Assertions.assertEquals(1, EggBoxes.boxes(6)); } }";
                work[0].push(("test/MyTest.java".into(), test.into()));
            }
            Oddity::TwoAnswers => work[0].push(("old/EggBoxes.java".into(), work[0][0].1.replace("= 6;", "= 60;"))),
            _ => {}
        }
        let placed = work
            .into_iter()
            .zip(1..)
            .flat_map(|(files, at)| files.into_iter().map(move |(path, text)| (format!("Exercise {at}/{path}"), text)));
        // Hunch marks the same files only once, which must not flatter it here.
        let signed = |(path, text): (String, String)| {
            if path.ends_with("size.txt") { (path, text) } else { (path, format!("{text}// {number}\n")) }
        };
        let mut handed: Files = placed.chain(loose).map(signed).collect();
        if oddity == Oddity::SevenZip {
            handed = vec![("work.7z".into(), format!("7z {number}"))];
        }
        Student { name, number, oddity, handed, tidied }
    }
}
