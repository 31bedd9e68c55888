mod chains;
mod faults;
mod hard_runs;
mod replays;
mod support;
mod suspects;
