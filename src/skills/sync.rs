//! Bringing installed skills up to what their sources have now.

use futures_util::future::join_all;
use serde::Serialize;

use super::change::{ChangeStatus, SkillChange};
use super::name::SkillName;
use super::record::Origin;
use super::release::{Release, Remarks, Wishes, listed};
use super::slot::Slot;
use crate::api::Api;
use crate::error::{Error, Kind, Result};
use crate::stats;

#[derive(Clone, Copy)]
pub struct SyncOptions {
    pub dry_run: bool,
    /// Whether to replace what the user has edited.
    pub force: bool,
}

/// One skill, every place where it is installed, and the newest release of it.
pub struct SkillUpdate {
    slots: Vec<Slot>,
    /// `None` for one particular pack, which has no newer release.
    pub latest: Result<Option<Release>>,
}

#[derive(Serialize)]
pub struct SyncedSkill {
    pub slug: SkillName,
    #[serde(flatten)]
    pub change: SkillChange,
    /// What is installed now.
    pub version: Option<String>,
    pub from: Option<String>,
    pub to: Option<String>,
    /// Empty unless it has been updated, or would be.
    #[serde(flatten)]
    pub remarks: Remarks,
}

/// Asks once for each skill, however many agents have it. `api` is opened only if one needs it.
pub async fn look_for_updates<'a>(
    slots: Vec<Slot>,
    trust: bool,
    api: impl Fn() -> Result<&'a Api>,
) -> Vec<SkillUpdate> {
    let source_of = |slot: &Slot| (slot.name.clone(), slot.origin().unwrap_or_default());
    let skills = stats::group(slots.into_iter().map(|slot| (source_of(&slot), slot)));

    let updates = skills.into_iter().map(async |((name, origin), slots)| {
        let latest = latest_release(name, origin, trust, &api).await;
        SkillUpdate { slots, latest }
    });
    join_all(updates).await
}

async fn latest_release<'a>(
    name: SkillName,
    origin: Origin,
    trust: bool,
    api: impl Fn() -> Result<&'a Api>,
) -> Result<Option<Release>> {
    let release = match origin {
        Origin::Hub => Release::from_hub(api()?, &name).await?,
        Origin::Winner => {
            let name = Some(name);
            Release::from_winner(api()?, &Wishes { name, trust }).await?
        }
        Origin::BuiltIn => Release::built_in()?,
        Origin::Miner | Origin::Local => return Ok(None),
    };
    Ok(Some(release))
}

impl SkillUpdate {
    /// A source that answered with an error is a row of the account. With no answer at all there is
    /// nothing to report, and this fails.
    pub fn apply(&self, options: SyncOptions) -> Result<Vec<SyncedSkill>> {
        let to = match &self.latest {
            Ok(Some(release)) => release.version.clone(),
            Err(error) if is_silence(error) => return Err(error.clone()),
            _ => None,
        };

        let mut synced = Vec::new();
        for slot in &self.slots {
            let change = self.apply_to(slot, options);
            let version = match change.status {
                ChangeStatus::Synced => to.clone(),
                _ => slot.version(),
            };
            synced.push(SyncedSkill {
                slug: slot.name.clone(),
                remarks: self.remarks_on(&change),
                change,
                version,
                from: slot.version(),
                to: to.clone(),
            });
        }
        Ok(synced)
    }

    fn remarks_on(&self, change: &SkillChange) -> Remarks {
        match &self.latest {
            Ok(Some(release)) if change.is_update() => release.remarks.clone(),
            _ => Remarks::default(),
        }
    }

    fn apply_to(&self, slot: &Slot, options: SyncOptions) -> SkillChange {
        let release = match &self.latest {
            Ok(Some(release)) => release,
            Ok(None) => {
                return SkillChange::because(slot, ChangeStatus::Skipped, why_it_stays(slot));
            }
            Err(error) => {
                let reason = match error.http_status {
                    Some(status) => status.to_string(),
                    None => error.to_string(),
                };
                return SkillChange::because(slot, ChangeStatus::Error, reason);
            }
        };

        if slot.has(release) || slot.has_trusted(release) {
            return SkillChange::new(slot, ChangeStatus::UpToDate);
        }
        if !options.force
            && let Some(reason) = slot.condition.protection()
        {
            return SkillChange::because(slot, ChangeStatus::Refused, reason);
        }
        if options.dry_run {
            return SkillChange::new(slot, ChangeStatus::WouldUpdate);
        }
        SkillChange::after(slot.write(release), slot, ChangeStatus::Synced)
    }
}

fn why_it_stays(slot: &Slot) -> String {
    let reason = "it is one particular pack";
    let powers = slot.untrusted_powers();
    if powers.is_empty() {
        return reason.to_owned();
    }

    let keys = listed(&powers);
    format!("{reason}; its miner gave it {keys}, which adding it again would drop")
}

fn is_silence(error: &Error) -> bool {
    error.kind == Kind::Unavailable && error.http_status.is_none()
}
