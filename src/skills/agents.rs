//! Where each agent reads skills, as of September 2026.

use std::path::{Path, PathBuf};

use crate::error::{Error, Kind, Result};
use crate::settings::variable;

pub struct Agent {
    pub name: &'static str,
    /// Its own folder under the home, and the variable that moves it. If that exists, the agent is installed.
    home: (&'static str, Option<&'static str>),
    /// Whether it reads a user's skills from `~/.agents/skills` and not from its own folder.
    shares_folder: bool,
    project: &'static str,
    /// Under its own folder: where Python's client installed, if that is no longer the place.
    outdated: Option<&'static str>,
}

const fn agent(name: &'static str, home: &'static str, project: &'static str) -> Agent {
    Agent {
        name,
        home: (home, None),
        shares_folder: false,
        project,
        outdated: None,
    }
}

pub const AGENTS: [Agent; 6] = [
    Agent {
        home: (".claude", Some("CLAUDE_CONFIG_DIR")),
        ..agent("claude-code", "", ".claude/skills")
    },
    Agent {
        home: (".codex", Some("CODEX_HOME")),
        shares_folder: true,
        outdated: Some("skills"),
        ..agent("codex", "", ".agents/skills")
    },
    Agent {
        outdated: Some("skills-cursor"),
        ..agent("cursor", ".cursor", ".cursor/skills")
    },
    agent("openclaw", ".openclaw", ".agents/skills"),
    agent("hermes", ".hermes", ".hermes/skills"),
    agent(GENERIC, ".agents", ".agents/skills"),
];

const GENERIC: &str = "generic";

/// A folder of skills.
pub struct Place {
    pub agent: &'static str,
    pub folder: PathBuf,
    /// False if the agent is not on this machine.
    pub is_usable: bool,
}

pub enum Scope<'a> {
    User,
    Project,
    Folder(&'a Path),
}

impl Agent {
    fn own_folder(&self, home: &Path) -> PathBuf {
        self.home
            .1
            .and_then(variable)
            .map_or_else(|| home.join(self.home.0), PathBuf::from)
    }

    fn place(&self, scope: &Scope<'_>, home: &Path) -> Place {
        let folder = match scope {
            Scope::Project => self.project.into(),
            _ if self.shares_folder => home.join(".agents/skills"),
            _ => self.own_folder(home).join("skills"),
        };
        let is_usable = matches!(scope, Scope::Project)
            || self.name == GENERIC
            || self.own_folder(home).is_dir();
        Place {
            agent: self.name,
            folder,
            is_usable,
        }
    }
}

fn home() -> Result<PathBuf> {
    std::env::home_dir().ok_or_else(|| {
        Error::new(Kind::Io, "there is no home folder").hint("set HOME, or give --target DIR")
    })
}

fn distinct(places: impl Iterator<Item = Place>) -> Vec<Place> {
    let mut seen = std::collections::HashSet::new();
    places
        .filter(|place| seen.insert((place.folder.clone(), place.is_usable)))
        .collect()
}

/// Where to install: for the agents that are `named`, or else for those on this machine.
pub fn destinations(scope: &Scope<'_>, named: &[String]) -> Result<Vec<Place>> {
    if let Scope::Folder(folder) = scope {
        return Ok(vec![Place {
            agent: "custom",
            folder: folder.into(),
            is_usable: true,
        }]);
    }
    let home = home()?;
    let has_none = AGENTS.iter().all(|agent| !agent.own_folder(&home).is_dir());
    let is_wanted = |agent: &&Agent| match named {
        [] if has_none => matches!(scope, Scope::Project) && agent.name == GENERIC,
        [] => agent.own_folder(&home).is_dir(),
        _ => named.iter().any(|name| name == agent.name),
    };
    Ok(distinct(
        AGENTS
            .iter()
            .filter(is_wanted)
            .map(|agent| agent.place(scope, &home)),
    ))
}

/// Where skills may have been installed, by us or by Python's client.
pub fn searched(scope: &Scope<'_>, named: &[String]) -> Result<Vec<Place>> {
    if let Scope::Folder(_) = scope {
        return destinations(scope, named);
    }
    let home = home()?;
    let agents = AGENTS
        .iter()
        .filter(|agent| named.is_empty() || named.iter().any(|name| name == agent.name));
    let places = agents.flat_map(|agent| {
        let outdated = agent
            .outdated
            .filter(|_| matches!(scope, Scope::User))
            .map(|folder| agent.own_folder(&home).join(folder));
        [agent.place(scope, &home).folder]
            .into_iter()
            .chain(outdated)
            .map(|folder| Place {
                agent: agent.name,
                folder,
                is_usable: true,
            })
    });
    Ok(distinct(places))
}
