use crate::code::{check, program, read};
use hunch_case::{MenuItem, Read, ReadKind};

#[test]
fn a_printed_number_is_tied_to_the_label_that_is_said() {
    let mut api = program(vec![read(ReadKind::Int, "first", ""), read(ReadKind::Int, "second", "")], Vec::new());
    api.classes[0].program.as_mut().unwrap().main.prints.0 = vec!["You gave _ and _".into(), "The dearer is _".into()];
    check(
        &api,
        &[
            ("typing 3 and 8 the dearer is 8", "typing 3, 8 prints \"dearer\" with 8"),
            ("typing 3 and 8 prints 8", "typing 3, 8 prints 8"),
            ("typing 3 and 8 prints exactly \"ok\"", "typing 3, 8 prints exactly \"ok\""),
        ],
    );
}

#[test]
fn typed_lines_follow_the_prompts() {
    let reads = vec![read(ReadKind::Line, "town", "Where to?"), read(ReadKind::Int, "nights", "How many nights?")];
    check(
        &program(reads, Vec::new()),
        &[
            ("if i type Bergen and then 3 it prints 240", "typing \"Bergen\", 3 prints 240"),
            ("3 nights in Bergen should say Have a good trip", "typing \"Bergen\", 3 prints \"Have a good trip\""),
            ("Bergen, 3 never says sold out", "typing \"Bergen\", 3 does not print \"sold out\""),
            ("Bergen then 99 prints out of rooms", "typing \"Bergen\", 99 prints \"out of rooms\""),
            ("Bergen then 3 prints the total 240", "typing \"Bergen\", 3 prints 240"),
            ("with Bergen and 3 the price is over 200", "typing \"Bergen\", 3 prints more than 200"),
            ("Bergen and \"lots\" crashes", "typing \"Bergen\", \"lots\" throws an exception"),
            ("Bergen then 0 prints an error message", "ASKS"),
            ("what does it print for Bergen 3", "ASKS"),
            ("i type Bergen and 3", "ASKS"),
        ],
    );
}

#[test]
fn a_loop_takes_any_number_of_lines() {
    let marks = Read { repeats: true, ..read(ReadKind::Int, "mark", "Next mark, -1 to stop") };
    check(
        &program(vec![marks], Vec::new()),
        &[("marks 4, 8 and then -1 to stop, it says Best: 8", "typing 4, 8, -1 prints \"Best: 8\"")],
    );
}

#[test]
fn menu_entries_are_chosen_by_name_or_by_key() {
    let item = |key: &str, label: &str, reads| MenuItem { key: key.into(), label: label.into(), reads };
    let menu = vec![
        item("1", "Log a walk", vec![read(ReadKind::Int, "steps", "Steps?")]),
        item("2", "Summary", Vec::new()),
        item("9", "Exit", Vec::new()),
    ];
    let choice = Read { repeats: true, choice: true, ..read(ReadKind::Int, "choice", ">") };
    check(
        &program(vec![choice], menu),
        &[
            ("log 4000, summary, exit. it prints 4000", "typing 1, 4000, 2, 9 prints 4000"),
            ("4000 logged, summary, exit. it prints 4000", "typing 1, 4000, 2, 9 prints 4000"),
            ("1, 70, 2, 9 prints 70", "typing 1, 70, 2, 9 prints 70"),
            ("picking 5 then quit says No such entry", "typing 5, 9 prints \"No such entry\""),
        ],
    );
}

#[test]
fn arguments_come_from_the_command_line() {
    check(
        &program(Vec::new(), Vec::new()),
        &[
            ("java App 9 minus 4 prints 5", "running App with 9, \"minus\", 4 prints 5"),
            ("if i dont pass any arguments i get Help", "running App prints \"Help\""),
            ("without any args it says Help", "running App prints \"Help\""),
        ],
    );
}

#[test]
fn the_model_cannot_type_more_lines_than_the_program_reads() {
    let wording = hunch_clarify::wording("25 degrees is 77");
    let allows = |repeats: bool| {
        let degrees = hunch_case::Read { repeats, ..read(ReadKind::Int, "degrees", "Degrees?") };
        hunch_case::notation::continuation("run(25,", &program(vec![degrees], Vec::new()), Some(&wording)).is_some()
    };
    assert!(allows(true) && !allows(false));
    assert!(hunch_case::notation::continuation("run(2", &program(Vec::new(), Vec::new()), Some(&wording)).is_none());
}
