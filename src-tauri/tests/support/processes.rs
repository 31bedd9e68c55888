//! The processes that a test started, and theirs in turn.

use sysinfo::{Pid, ProcessRefreshKind, ProcessStatus, ProcessesToUpdate, System, UpdateKind};

pub struct Process {
    pub id: u32,
    pub command: String,
}

fn look() -> System {
    let mut system = System::new();
    let details = ProcessRefreshKind::nothing().without_tasks().with_cmd(UpdateKind::Always);
    system.refresh_processes_specifics(ProcessesToUpdate::All, true, details);
    system
}

pub fn descendants(ancestor: u32) -> Vec<Process> {
    let system = look();
    let parent = |id: &Pid| system.process(*id)?.parent();
    let family = system.processes().values().filter(|process| {
        std::iter::successors(process.parent(), parent).any(|forebear| forebear.as_u32() == ancestor)
    });
    let command = |process: &sysinfo::Process| process.cmd().join(" ".as_ref()).to_string_lossy().into();
    family.map(|process| Process { id: process.pid().as_u32(), command: command(process) }).collect()
}

impl Process {
    /// The model, the Java service or a Java worker.
    pub fn works_for_hunch(&self) -> bool {
        [hunch_model::host::COMMAND, "hunch.service.Main", "hunch.worker.Main"]
            .iter()
            .any(|part| self.command.contains(part))
    }

    pub fn is_running(&self) -> bool {
        look().process(Pid::from_u32(self.id)).is_some_and(|process| process.status() != ProcessStatus::Zombie)
    }

    pub fn kill(&self) {
        if let Some(process) = look().process(Pid::from_u32(self.id)) {
            process.kill();
        }
    }
}
