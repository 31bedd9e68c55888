//! The memory and CPU time of a process and of everything that it started.

use crate::figures::rounded;
use hunch_app::Hunch;
use serde::Serialize;
use std::path::Path;
use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};
use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

#[derive(Serialize)]
pub struct Usage {
    #[serde(skip)]
    pub id: u32,
    #[serde(skip)]
    pub cpu_ms: u64,
    pub name: String,
    pub rss_mb: f64,
    /// Shared pages are divided among those that share them. Only Linux reports it.
    pub pss_mb: Option<f64>,
}

/// Kills its process when dropped.
pub struct Owned(pub std::process::Child);

impl Drop for Owned {
    fn drop(&mut self) {
        // Both fail only when the process has gone already.
        let _ = (self.0.kill(), self.0.wait());
    }
}

fn look() -> System {
    let mut system = System::new();
    let details = ProcessRefreshKind::nothing().without_tasks().with_cpu().with_memory().with_cmd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    system
}

fn family(system: &System, head: u32) -> impl Iterator<Item = &sysinfo::Process> {
    system.processes().values().filter(move |process| {
        let mut line = std::iter::successors(Some(process.pid()), |id| system.process(*id)?.parent());
        line.any(|id| id.as_u32() == head)
    })
}

pub fn usage(head: u32) -> Vec<Usage> {
    let describe = |process: &sysinfo::Process| Usage {
        id: process.pid().as_u32(),
        cpu_ms: process.accumulated_cpu_time(),
        name: name_of(process),
        rss_mb: rounded(process.memory() as f64 / 1e6),
        pss_mb: pss_mb(process.pid()),
    };
    let mut found: Vec<_> = family(&look(), head).map(describe).collect();
    found.sort_by_key(|usage| usage.id);
    found
}

/// Shared pages count once, where the system can tell.
pub fn memory_mb(head: u32) -> f64 {
    rounded(usage(head).iter().map(|usage| usage.pss_mb.unwrap_or(usage.rss_mb)).sum())
}

/// Gives another Hunch this one's model, and none of the user's settings or library.
pub fn on_the_same_model<'a>(other: &'a mut Command, hunch: &Hunch, data: &Path) -> anyhow::Result<&'a mut Command> {
    let model = hunch.models.store.selected()?;
    let is_named = hunch
        .models
        .store
        .locate(&model.id)
        .is_ok_and(|named| named.path == model.path && !model.path.starts_with(&hunch.folders.data));
    other.env("HUNCH_MODEL", if is_named { Path::new(&model.id) } else { &model.path });
    Ok(other.env("HUNCH_DATA", data).stdin(Stdio::null()))
}

fn name_of(process: &sysinfo::Process) -> String {
    let roles = [
        (hunch_model::host::COMMAND, "model"),
        ("hunch.service.Main", "Java service"),
        ("hunch.worker.Main", "Java worker"),
    ];
    let has = |mark| process.cmd().iter().any(|argument| argument.to_string_lossy().ends_with(mark));
    roles
        .iter()
        .find(|(mark, _)| has(*mark))
        .map_or(process.name().to_string_lossy().into(), |(_, role)| (*role).into())
}

fn pss_mb(id: Pid) -> Option<f64> {
    let totals = std::fs::read_to_string(format!("/proc/{id}/smaps_rollup")).ok()?;
    let kibibytes = totals.lines().find_map(|line| line.strip_prefix("Pss:"))?.trim().strip_suffix(" kB")?;
    Some(rounded(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6))
}

/// Until none of `head`'s descendants has used the CPU for a moment, or for at most two minutes.
pub fn wait_until_idle(head: u32) {
    let cpu_ms = || {
        let system = look();
        let others = family(&system, head).filter(|process| process.pid().as_u32() != std::process::id());
        others.map(sysinfo::Process::accumulated_cpu_time).sum::<u64>()
    };
    let (started, mut before) = (Instant::now(), cpu_ms());
    while started.elapsed() < Duration::from_secs(120) {
        sleep(Duration::from_millis(400));
        let now = cpu_ms();
        if now.abs_diff(std::mem::replace(&mut before, now)) <= 20 {
            return;
        }
    }
}

/// How many of these are still running after five seconds' grace.
pub fn left_behind(processes: &[Usage]) -> usize {
    let started = Instant::now();
    loop {
        let system = look();
        let others = processes.iter().filter(|usage| usage.id != std::process::id());
        let found = others.filter_map(|usage| system.process(Pid::from_u32(usage.id)));
        let running = found.filter(|process| process.status() != ProcessStatus::Zombie).count();
        if running == 0 || started.elapsed() > Duration::from_secs(5) {
            return running;
        }
        sleep(Duration::from_millis(100));
    }
}
