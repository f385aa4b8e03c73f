//! Where each agent reads skills, as of September 2026.

use std::path::{Path, PathBuf};

use crate::error::{Error, Kind, Result};
use crate::settings::path_variable;

const GENERIC: &str = "generic";
/// Under the home or a project: where several agents look.
const SHARED_FOLDER: &str = ".agents/skills";

pub struct Agent {
    pub name: &'static str,
    /// Its own folder, under the home. If that exists, the agent is installed.
    own_folder: &'static str,
    /// The variable that moves its own folder.
    own_folder_variable: Option<&'static str>,
    /// Whether it reads a user's skills from the shared folder and not from its own.
    shares_folder: bool,
    project_folder: &'static str,
    /// Under its own folder: where Python's client installed, if that is no longer the place.
    outdated_folder: Option<&'static str>,
}

pub const AGENTS: [Agent; 6] = [
    Agent {
        own_folder_variable: Some("CLAUDE_CONFIG_DIR"),
        ..Agent::new("claude-code", ".claude", ".claude/skills")
    },
    Agent {
        own_folder_variable: Some("CODEX_HOME"),
        shares_folder: true,
        outdated_folder: Some("skills"),
        ..Agent::new("codex", ".codex", SHARED_FOLDER)
    },
    Agent {
        outdated_folder: Some("skills-cursor"),
        ..Agent::new("cursor", ".cursor", ".cursor/skills")
    },
    Agent {
        own_folder_variable: Some("OPENCLAW_STATE_DIR"),
        ..Agent::new("openclaw", ".openclaw", SHARED_FOLDER)
    },
    Agent {
        own_folder_variable: Some("HERMES_HOME"),
        ..Agent::new("hermes", ".hermes", ".hermes/skills")
    },
    Agent::new(GENERIC, ".agents", SHARED_FOLDER),
];

/// A folder of skills, and the agent that reads it.
pub struct SkillsFolder {
    pub agent: &'static str,
    pub path: PathBuf,
    /// False if the agent is not on this machine.
    pub is_usable: bool,
}

/// Whose skills are meant.
#[derive(Clone, Copy, PartialEq)]
pub enum InstallScope<'a> {
    User,
    Project,
    Folder(&'a Path),
}

impl Agent {
    const fn new(
        name: &'static str,
        own_folder: &'static str,
        project_folder: &'static str,
    ) -> Self {
        Self {
            name,
            own_folder,
            own_folder_variable: None,
            shares_folder: false,
            project_folder,
            outdated_folder: None,
        }
    }

    fn is_among(&self, names: &[String]) -> bool {
        names.iter().any(|name| name == self.name)
    }

    /// A link that leads nowhere counts, so that the user hears of it.
    fn is_installed(&self, home: &Path) -> bool {
        let path = self.own_path(home);
        path.is_dir() || path.is_symlink()
    }

    fn own_path(&self, home: &Path) -> PathBuf {
        match self.own_folder_variable.and_then(path_variable) {
            Some(moved) => moved,
            None => home.join(self.own_folder),
        }
    }

    fn skills_path(&self, scope: InstallScope<'_>, home: &Path) -> PathBuf {
        if scope == InstallScope::Project {
            self.project_folder.into()
        } else if self.shares_folder {
            home.join(SHARED_FOLDER)
        } else {
            self.own_path(home).join("skills")
        }
    }
}

/// Where to install: for the agents that are `named`, or else for those on this machine.
pub fn destinations(scope: InstallScope<'_>, named: &[String]) -> Result<Vec<SkillsFolder>> {
    if let InstallScope::Folder(path) = scope {
        return Ok(vec![custom_folder(path)]);
    }
    let home = home()?;
    let is_project = scope == InstallScope::Project;
    let has_agents = AGENTS.iter().any(|agent| agent.is_installed(&home));

    let mut folders = Vec::new();
    for agent in &AGENTS {
        let is_installed = agent.is_installed(&home);
        let is_wanted = if !named.is_empty() {
            agent.is_among(named)
        } else if has_agents {
            is_installed
        } else {
            is_project && agent.name == GENERIC
        };

        if is_wanted {
            let is_usable = is_installed || is_project || agent.name == GENERIC;
            add(
                &mut folders,
                agent,
                agent.skills_path(scope, &home),
                is_usable,
            );
        }
    }
    Ok(folders)
}

/// Where skills may have been installed, by us or by Python's client.
pub fn searched(scope: InstallScope<'_>, named: &[String]) -> Result<Vec<SkillsFolder>> {
    if let InstallScope::Folder(path) = scope {
        return Ok(vec![custom_folder(path)]);
    }
    let home = home()?;

    let mut folders = Vec::new();
    for agent in &AGENTS {
        if !named.is_empty() && !agent.is_among(named) {
            continue;
        }

        add(&mut folders, agent, agent.skills_path(scope, &home), true);
        if let Some(outdated) = agent.outdated_folder
            && scope == InstallScope::User
        {
            add(
                &mut folders,
                agent,
                agent.own_path(&home).join(outdated),
                true,
            );
        }
    }
    Ok(folders)
}

/// A folder that several agents read is listed once, under the first of them.
fn add(folders: &mut Vec<SkillsFolder>, agent: &Agent, path: PathBuf, is_usable: bool) {
    let is_same = |known: &SkillsFolder| known.path == path && known.is_usable == is_usable;
    if !folders.iter().any(is_same) {
        folders.push(SkillsFolder {
            agent: agent.name,
            path,
            is_usable,
        });
    }
}

fn custom_folder(path: &Path) -> SkillsFolder {
    SkillsFolder {
        agent: "custom",
        path: path.into(),
        is_usable: true,
    }
}

fn home() -> Result<PathBuf> {
    std::env::home_dir().ok_or_else(|| {
        Error::new(Kind::Io, "there is no home folder").hint("set HOME, or give --target DIR")
    })
}
