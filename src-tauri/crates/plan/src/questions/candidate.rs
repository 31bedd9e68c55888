//! An input that could be asked about.

use crate::card::{Group, Marks};
use hunch_case::Case;
use std::collections::BTreeMap;

pub struct Candidate {
    pub case: Case,
    pub tells: BTreeMap<u32, f32>,
    pub doubts: BTreeMap<u32, f32>,
    /// The passages whose limits it is at or beside, each with how surely that limit is about this input.
    pub limits: Vec<(usize, f32)>,
    /// The passages whose limits are the nearest to it.
    pub bands: Vec<usize>,
    pub is_edge: bool,
    /// The lines of the student's code that it runs.
    pub lines: Vec<u32>,
}

/// FNV-1a. It is stored, so it must not change with the compiler.
fn hashed(name: &str) -> u32 {
    name.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

impl Candidate {
    pub fn new(case: Case) -> Candidate {
        let (tells, doubts, limits, bands, is_edge, lines) = Default::default();
        Candidate { case, tells, doubts, limits, bands, is_edge, lines }
    }

    pub fn tell(&mut self, name: &str, weight: f32) {
        self.tells.insert(hashed(name), weight);
    }

    /// `chance` is that of the sheet allowing it all the same.
    pub fn doubt(&mut self, name: &str, chance: f32) {
        if chance < 1.0 {
            self.doubts.insert(hashed(name), chance);
        }
    }

    pub fn allowed(&self) -> f32 {
        self.doubts.values().product()
    }

    pub fn group(&self) -> Group {
        match () {
            () if self.allowed() < 0.4 => Group::Error,
            () if self.is_edge => Group::Boundary,
            () => Group::Normal,
        }
    }

    pub fn marks(&self) -> (Marks, Marks) {
        (self.tells.clone().into_iter().collect(), self.doubts.clone().into_iter().collect())
    }
}
