//! What the runner sends. A student's code runs in the worker, so nothing from it can be trusted.

use crate::samples::Samples;
use crate::subject::{Subject, chosen, seed};
use hunch_java::Described;
use hunch_language::{Planted, ProgramEvent, TestResult};
use hunch_system::Job;
use hunch_system::frames::{self, Frame};
use hunch_workspace::{run_cards, verdict};
use serde_json::{Value, from_slice};

pub struct Protocol(pub Samples);

impl Subject for Protocol {
    fn seeds(&self) -> Vec<Vec<u8>> {
        let mut seeds = Vec::new();
        for (at, sample) in self.0.all.iter().enumerate() {
            let results = run_cards(&sample.target, &mut sample.cards.clone(), &Job::quiet()).expect("the samples run");
            let compiled = Described { api: sample.target.api.clone(), ..Described::default() };
            for frame in results.into_iter().flatten().map(Frame::Event).chain([Frame::Done(compiled)]) {
                let mut bytes = Vec::new();
                frames::write(&mut bytes, &frame).expect("a short message");
                seeds.push(seed(at, bytes));
            }
        }
        seeds
    }

    fn try_input(&self, input: &[u8]) {
        let (sample, mut pipe) = chosen(&self.0.all, input);
        // Nearly every change breaks the length, so the body is also tried without it.
        let unframed = pipe.get(4..).unwrap_or_default().to_vec();
        for body in std::iter::from_fn(|| frames::read(&mut pipe).ok()).chain([unframed]) {
            std::hint::black_box(from_slice::<Frame<ProgramEvent, Planted>>(&body).ok());
            if let Ok(Frame::<TestResult, Value>::Event(result)) = from_slice(&body) {
                std::hint::black_box(verdict::of_test(&result, &sample.target));
                sample.cards.iter().for_each(|card| drop(verdict::of_card(card, &result, &sample.target)));
            } else if let Ok(Frame::<Value, Described>::Done(compiled)) = from_slice(&body) {
                std::hint::black_box(hunch_clarify::listing(&compiled.api));
            }
        }
    }
}
