//! Bringing installed skills up to what their sources have now, and making safe those that stay.

use futures_util::future::join_all;
use schemars::JsonSchema;
use serde::Serialize;

use super::change::{ChangeStatus, SkillChange};
use super::name::SkillName;
use super::record::Origin;
use super::release::{Release, Remarks, Wishes};
use super::slot::{Condition, Slot};
use crate::error::{Error, Kind, Result};
use crate::load::Sources;
use crate::stats;

#[derive(Clone, Copy)]
pub struct SyncOptions {
    pub dry_run: bool,
    /// Whether to replace what the user has edited.
    pub force: bool,
    /// Whether strangers' skills may keep every key and command.
    pub trust: bool,
}

/// One skill, every place where it is installed, and the newest release of it.
pub struct SkillUpdate {
    slots: Vec<Slot>,
    /// `None` for one particular pack, which has no newer release.
    pub latest: Result<Option<Release>>,
}

#[derive(Serialize, JsonSchema)]
pub struct SyncedSkill {
    /// The skill's name.
    pub slug: SkillName,
    #[serde(flatten)]
    pub change: SkillChange,
    /// The version that is installed after this run.
    pub version: Option<String>,
    /// The version that was installed before this run.
    pub from: Option<String>,
    /// The version that it was, or would be, brought to. Null if its source gave none.
    pub to: Option<String>,
    // Empty unless it has been updated, or would be.
    #[serde(flatten)]
    pub remarks: Remarks,
}

/// Asks once for each skill, however many agents have it. `sources` is opened only if one needs it.
pub async fn look_for_updates<'a>(
    slots: Vec<Slot>,
    trust: bool,
    sources: impl Fn() -> Result<&'a Sources>,
) -> Vec<SkillUpdate> {
    let source_of = |slot: &Slot| (slot.name.clone(), slot.origin().unwrap_or_default());
    let skills = stats::group(slots.into_iter().map(|slot| (source_of(&slot), slot)));

    let updates = skills.into_iter().map(async |((name, origin), slots)| {
        let latest = latest_release(name, origin, trust, &sources).await;
        SkillUpdate { slots, latest }
    });
    join_all(updates).await
}

async fn latest_release<'a>(
    name: SkillName,
    origin: Origin,
    trust: bool,
    sources: impl Fn() -> Result<&'a Sources>,
) -> Result<Option<Release>> {
    let wishes = Wishes {
        name: Some(name.clone()),
        trust,
    };
    let release = match origin {
        Origin::Hub => Release::from_hub(sources()?, &name, &wishes).await?,
        Origin::Winner => Release::from_winner(sources()?, &wishes).await?,
        Origin::BuiltIn => Release::built_in()?,
        Origin::Miner | Origin::Local => return Ok(None),
    };
    Ok(Some(release))
}

impl SkillUpdate {
    pub fn apply(&self, options: SyncOptions) -> Vec<SyncedSkill> {
        let apply = |slot| self.apply_to(slot, options);
        self.slots.iter().map(apply).collect()
    }

    /// Why its source gave no answer at all. One that answers with an error is a row of the account.
    pub fn silence(&self) -> Option<&Error> {
        let error = self.latest.as_ref().err()?;
        (error.kind == Kind::Unavailable && error.http_status.is_none()).then_some(error)
    }

    fn apply_to(&self, slot: &Slot, options: SyncOptions) -> SyncedSkill {
        let (change, to) = match &self.latest {
            Ok(Some(release)) if !slot.has(release) && !slot.has_trusted(release) => {
                return update(slot, release, options);
            }
            Ok(Some(release)) => {
                let change = SkillChange::new(slot, ChangeStatus::UpToDate);
                (change, release.version.clone())
            }
            Ok(None) => {
                let reason =
                    "it was installed from one particular pack, which has no newer version";
                (
                    SkillChange::because(slot, ChangeStatus::Skipped, reason),
                    None,
                )
            }
            Err(error) => {
                let reason = match error.http_status {
                    Some(status) => status.to_string(),
                    None => error.to_string(),
                };
                (
                    SkillChange::because(slot, ChangeStatus::Error, reason),
                    None,
                )
            }
        };

        // What was installed was safe, so any power in it now is the user's own edit.
        let is_users =
            change.status == ChangeStatus::UpToDate && slot.condition == Condition::Edited;
        if options.trust || is_users {
            return unchanged(slot, change, to);
        }
        match slot.made_safe() {
            Ok(Some(safe)) => update(slot, &safe, options),
            Ok(None) => unchanged(slot, change, to),
            Err(error) => unchanged(slot, SkillChange::failed(slot, error), to),
        }
    }
}

fn update(slot: &Slot, release: &Release, options: SyncOptions) -> SyncedSkill {
    let change = match slot.condition.protection() {
        Some(reason) if !options.force => SkillChange::because(slot, ChangeStatus::Refused, reason),
        _ if options.dry_run => SkillChange::new(slot, ChangeStatus::WouldUpdate),
        _ => SkillChange::after(slot.write(release), slot, ChangeStatus::Synced),
    };

    let mut row = unchanged(slot, change, release.version.clone());
    if row.change.is_update() {
        row.remarks = release.remarks.clone();
    }
    if row.change.status == ChangeStatus::Synced {
        row.version = release.version.clone();
    }
    row
}

fn unchanged(slot: &Slot, change: SkillChange, to: Option<String>) -> SyncedSkill {
    SyncedSkill {
        slug: slot.name.clone(),
        change,
        version: slot.version(),
        from: slot.version(),
        to,
        remarks: Remarks::default(),
    }
}
