//! Installing and removing a skill without harm to a file of the user's, and the account of it.

use schemars::JsonSchema;
use serde::Serialize;

use super::agents::SkillsFolder;
use super::name::SkillName;
use super::release::Release;
use super::slot::{Condition, Slot};
use crate::error::{Error, Result};

/// What was done in one folder.
#[derive(Serialize, JsonSchema)]
pub struct SkillChange {
    /// The agent whose folder this is, or `custom` with `--target`.
    pub agent: &'static str,
    /// The path of the skill's SKILL.md in that folder.
    pub target: String,
    /// What was done there.
    pub status: ChangeStatus,
    /// Why nothing was done, or what failed. For an HTTP error in `sync` it is only the status, as
    /// a string. Null if there is nothing to explain.
    pub reason: Option<String>,
    /// Why the folder could not be changed. The other agents' folders are served all the same.
    #[serde(skip)]
    pub failure: Option<Error>,
}

#[derive(Clone, Copy, PartialEq, Serialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum ChangeStatus {
    /// `add` wrote the skill where there was none.
    Installed,
    /// `add` replaced the skill that was there.
    Updated,
    /// `sync` wrote the newest version, or made the installed one harmless.
    Synced,
    /// `remove` deleted the skill.
    Removed,
    /// `sync` would write here, but this is a dry run.
    WouldUpdate,
    /// `sync` found nothing newer.
    UpToDate,
    /// `add` found this version already there, or `sync` has no source to update it from.
    Skipped,
    /// The agent is not on this machine.
    MissingDir,
    /// The file may be one that you wrote or edited, so it was left alone.
    Refused,
    /// The folder could not be changed, or the skill's source could not be read.
    Error,
}

impl SkillChange {
    pub(super) fn new(slot: &Slot, status: ChangeStatus) -> Self {
        Self {
            agent: slot.agent,
            target: slot.file().display().to_string(),
            status,
            reason: None,
            failure: None,
        }
    }

    pub(super) fn because(slot: &Slot, status: ChangeStatus, reason: impl Into<String>) -> Self {
        Self {
            reason: Some(reason.into()),
            ..Self::new(slot, status)
        }
    }

    /// `status`, if what was `done` to the folder succeeded.
    pub(super) fn after(done: Result<()>, slot: &Slot, status: ChangeStatus) -> Self {
        match done {
            Ok(()) => Self::new(slot, status),
            Err(error) => Self::failed(slot, error),
        }
    }

    pub(super) fn failed(slot: &Slot, error: Error) -> Self {
        Self {
            reason: Some(error.to_string()),
            failure: Some(error),
            ..Self::new(slot, ChangeStatus::Error)
        }
    }

    /// Whether `sync` has written here, or would.
    pub fn is_update(&self) -> bool {
        matches!(
            self.status,
            ChangeStatus::Synced | ChangeStatus::WouldUpdate
        )
    }

    pub fn is_refused(&self) -> bool {
        self.status == ChangeStatus::Refused
    }
}

pub fn install(release: &Release, folders: &[SkillsFolder], force: bool) -> Vec<SkillChange> {
    let install = |folder| install_in(folder, release, force);
    folders.iter().map(install).collect()
}

fn install_in(folder: &SkillsFolder, release: &Release, force: bool) -> SkillChange {
    let slot = Slot::new(folder, &release.name);
    if !folder.is_usable {
        let reason = "this agent is not on this machine";
        return SkillChange::because(&slot, ChangeStatus::MissingDir, reason);
    }

    if !force {
        if slot.has(release) {
            let version = release.version.as_deref().unwrap_or("none");
            let reason = format!("already at version {version:.12}");
            return SkillChange::because(&slot, ChangeStatus::Skipped, reason);
        }
        if let Some(reason) = slot.condition.protection() {
            return SkillChange::because(&slot, ChangeStatus::Refused, reason);
        }
    }

    let status = match slot.condition {
        Condition::Absent => ChangeStatus::Installed,
        _ => ChangeStatus::Updated,
    };
    SkillChange::after(slot.write(release), &slot, status)
}

/// Fails if none of `folders` has the skill.
pub fn remove(name: &SkillName, folders: &[SkillsFolder], force: bool) -> Result<Vec<SkillChange>> {
    let mut changes = Vec::new();
    for folder in folders {
        let slot = Slot::new(folder, name);
        if !slot.is_empty() {
            changes.push(remove_from(&slot, force));
        }
    }

    if changes.is_empty() {
        let hint = "`trajrl skills list --installed` shows the installed skills; add --project for \
                    those of a project";
        return Err(Error::not_found(format!("`{name}` is not installed")).hint(hint));
    }
    Ok(changes)
}

fn remove_from(slot: &Slot, force: bool) -> SkillChange {
    // An update keeps a copy of an unverified file, but a removal would not.
    let protection = match slot.condition {
        Condition::Unverified => {
            Some("its record cannot show that it is unedited; --force overrides this")
        }
        condition => condition.protection(),
    };
    if !force && let Some(reason) = protection {
        return SkillChange::because(slot, ChangeStatus::Refused, reason);
    }

    SkillChange::after(slot.remove(), slot, ChangeStatus::Removed)
}
