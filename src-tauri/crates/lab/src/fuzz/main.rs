//! libFuzzer's entry. `scripts/fuzz` builds and runs it, in a folder that has a `corpus`.
#![no_main]

use hunch_fuzz::Subject;
use std::sync::OnceLock;

static SUBJECT: OnceLock<Box<dyn Subject>> = OnceLock::new();

libfuzzer_sys::fuzz_target!(
    init: {
        let subject = hunch_fuzz::named(&std::env::var("HUNCH_FUZZ").unwrap_or_default()).expect("a subject");
        for seed in SUBJECT.get_or_init(|| subject).seeds() {
            std::fs::write(format!("corpus/{}", hunch_system::fingerprint(&seed)), seed).expect("a folder called corpus");
        }
    },
    |input: &[u8]| SUBJECT.get().expect("set above").try_input(input)
);
