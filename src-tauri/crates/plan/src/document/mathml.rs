//! A web page's equations.

use super::equation::Equation;
use scraper::ElementRef;

pub fn text(math: ElementRef) -> String {
    read(math).to_string()
}

fn read(element: ElementRef) -> Equation {
    let mut equation = Equation::default();
    read_into(&mut equation, element);
    equation
}

fn read_children(equation: &mut Equation, element: ElementRef) {
    element.child_elements().for_each(|child| read_into(equation, child));
}

fn read_into(equation: &mut Equation, element: ElementRef) {
    let part = |at| element.child_elements().nth(at).map(read).unwrap_or_default();
    let (none, text) = (Equation::default, || element.text().collect::<String>());
    let name = element.value().name();
    // A page that is XHTML has a prefix on each name.
    match name.rsplit(':').next().unwrap_or(name) {
        "annotation" | "annotation-xml" | "mphantom" => {}
        "mi" if text().trim().chars().count() > 1 => {
            equation.end_name();
            equation.symbols(text().trim());
            equation.end_name();
        }
        "mo" if text().contains(|c: char| c.is_ascii_alphabetic()) => equation.words(&text()),
        "mi" | "mn" | "mo" => equation.symbols(text().trim()),
        "mtext" => equation.words(&text()),
        "ms" => equation.words(&format!("\"{}\"", text())),
        "mspace" => equation.symbols(" "),
        "mfrac" if matches!(element.attr("linethickness"), Some("0" | "0px" | "0pt" | "0em")) => {
            equation.call("choose", vec![part(0), part(1)]);
        }
        "mfrac" => equation.fraction(part(0), part(1)),
        "msqrt" => {
            let mut inside = none();
            read_children(&mut inside, element);
            equation.root(inside, none());
        }
        "mroot" => equation.root(part(0), part(1)),
        "msup" | "mover" => equation.scripted(part(0), none(), part(1)),
        "msub" | "munder" => equation.scripted(part(0), part(1), none()),
        "msubsup" | "munderover" | "mmultiscripts" => equation.scripted(part(0), part(1), part(2)),
        "mfenced" => {
            let (open, close) = (element.attr("open").unwrap_or("("), element.attr("close").unwrap_or(")"));
            let parts = element.child_elements().map(read).collect();
            equation.fenced(open, parts, element.attr("separators").unwrap_or(","), close);
        }
        "mtable" => {
            equation.rows(element.child_elements().map(|row| row.child_elements().map(read).collect()).collect())
        }
        _ if element.child_elements().next().is_none() => equation.symbols(text().trim()),
        _ => read_children(equation, element),
    }
}
