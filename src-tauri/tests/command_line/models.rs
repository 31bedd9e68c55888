//! Choosing and importing models, and model files that are not what they should be.

use crate::support::{Desk, HUNCH, TWINS};
use crate::{Answer, hunch, text};
use std::fs::{self, File};
use std::io::Read;

/// Only the model can tell which method this is about.
const NEEDS_THE_MODEL: &str = "3 times itself is 9";

/// A GGUF file with no weights and one entry, an empty list of strings.
fn hollow_gguf(key: &str) -> Vec<u8> {
    let (version, list, string) = (3u32.to_le_bytes(), 9u32.to_le_bytes(), 8u32.to_le_bytes());
    let [none, one, length] = [0, 1, key.len() as u64].map(u64::to_le_bytes);
    [b"GGUF", &version[..], &none, &one, &length, key.as_bytes(), &list, &string, &none, &[0; 32]].concat()
}

fn check_with(desk: &Desk, model: &str) -> Answer {
    Answer::of(desk.command(HUNCH).env("HUNCH_MODEL", model).args(["check", "Twins.java", NEEDS_THE_MODEL]))
}

#[test]
fn a_missing_truncated_or_wrong_model_file_is_named() {
    let desk = Desk::with(&[("Twins.java", TWINS), ("essay.gguf", "My summer holiday")]);
    let real = hunch(&desk, &["model", "get"]).exits(0);
    let mut start = Vec::new();
    File::open(text(&real["path"])).unwrap().take(20 << 20).read_to_end(&mut start).unwrap();
    desk.write("half.gguf", &start);
    desk.write("stub.gguf", &start[..1000]);
    desk.write("pictures.gguf", hollow_gguf("clip.labels"));
    desk.write("hollow.gguf", hollow_gguf("tokenizer.ggml.tokens"));

    check_with(&desk, "gone.gguf").refuses("does not exist");
    check_with(&desk, "gpt-9").refuses("no model called gpt-9");
    check_with(&desk, "half.gguf").refuses("incomplete");
    check_with(&desk, "stub.gguf").refuses("incomplete");
    check_with(&desk, "essay.gguf").refuses("not a model");
    check_with(&desk, "pictures.gguf").refuses("not a language model");
    check_with(&desk, "hollow.gguf").refuses("hollow.gguf");
    hunch(&desk, &["model", "import", "half.gguf"]).refuses("incomplete");
}

#[test]
fn an_imported_model_outlives_the_usb_stick() {
    let desk = Desk::with(&[]);
    let model =
        |arguments: &[&str]| Answer::of(desk.command(HUNCH).env_remove("HUNCH_MODEL").arg("model").args(arguments));
    let default = model(&["list"]).exits(0)["selected"].clone();
    desk.write("stick/tiny.gguf", hollow_gguf("tokenizer.ggml.tokens"));

    assert_eq!(model(&["import", "stick/tiny.gguf"]).exits(0)["selected"], "tiny");
    fs::remove_dir_all(desk.path("stick")).unwrap();
    let ready = model(&["get"]).exits(0);
    assert_eq!(fs::read(text(&ready["path"])).unwrap(), hollow_gguf("tokenizer.ggml.tokens"));

    model(&["use", "gpt-9"]).refuses("no model called");
    model(&["use", text(&default)]).exits(0);
    assert_eq!(model(&["list"]).exits(0)["selected"], default);
}
