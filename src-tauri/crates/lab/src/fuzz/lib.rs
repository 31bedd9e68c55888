//! Gives any bytes to the parsers that Hunch has of its own, and uses what they accept as Hunch would.
//! A refusal is fine. A panic, a hang or running out of memory is a finding.

mod beliefs;
mod packs;
mod protocol;
mod samples;
mod state;
mod subject;

pub use subject::Subject;

use anyhow::{Result, bail};

pub fn named(name: &str) -> Result<Box<dyn Subject>> {
    Ok(match name {
        "packs" => Box::new(packs::Packs::new()?),
        "state" => Box::new(state::State::new()?),
        "protocol" => Box::new(protocol::Protocol(samples::Samples::new()?)),
        "beliefs" => Box::new(beliefs::Beliefs(samples::Samples::new()?)),
        _ => bail!("There is no fuzz subject called {name:?}. Choose packs, state, protocol or beliefs."),
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_subject_has_seeds_and_survives_damage_to_them() {
        let mut random = fastrand::Rng::with_seed(1);
        for name in ["packs", "state", "protocol", "beliefs"] {
            let subject = super::named(name).unwrap();
            let seeds = subject.seeds();
            assert!(seeds.len() > 3, "{name}");
            for mut input in seeds.into_iter().cycle().take(100) {
                let (at, from) = (random.usize(..input.len()), random.usize(..input.len()));
                input[at] = input[from];
                subject.try_input(&input);
            }
        }
    }
}
