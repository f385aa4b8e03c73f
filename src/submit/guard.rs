//! Keeps a fee from being burned on a chain that the platform in use does not look at.

use crate::error::{Error, Result};
use crate::rules;

/// Where the pack and the fee would go, and how deliberately.
#[derive(Clone, Copy)]
pub struct Route {
    /// Whether the platform is trajrl.com.
    pub is_usual_platform: bool,
    /// A variable or a setting may be left over from other work, and a flag cannot be.
    pub is_network_from_flag: bool,
    /// Whether the network's name alone says that it is the main one.
    pub is_named_main: bool,
    pub netuid: u16,
}

impl Route {
    /// So that a trial against another platform does not so much as contact the main network.
    pub fn check_before_connecting(self) -> Result<()> {
        if self.is_named_main {
            return self.check(true);
        }
        Ok(())
    }

    /// `is_main` is what the chain's genesis says.
    pub fn check(self, is_main: bool) -> Result<()> {
        if self.is_usual_platform && !(is_main && self.netuid == rules::NETUID) {
            return Err(Error::refused(format!(
                "trajrl.com takes fees only on subnet {} of the main network",
                rules::NETUID
            ))
            .hint("check --network and --netuid; `trajrl config` shows where they are set"));
        }

        if !self.is_usual_platform && is_main && !self.is_network_from_flag {
            return Err(Error::refused(
                "this is not the usual platform, so a fee would be paid only on a network that is \
                 named with --network",
            )
            .hint("add --network NAME|URL, or --fee 0 to pay nothing"));
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fee_goes_only_where_it_was_meant_to() {
        // The platform, where the network was set, its name, its genesis and the subnet.
        let table = [
            ("usual", "default", "finney", "main", 11, "pays"),
            ("usual", "flag", "url", "main", 11, "pays"),
            ("usual", "variable", "url", "main", 11, "pays"),
            ("usual", "default", "finney", "main", 12, "never connects"),
            ("usual", "flag", "url", "main", 12, "refuses"),
            ("usual", "flag", "url", "other", 11, "refuses"),
            ("usual", "flag", "finney", "other", 11, "refuses"),
            ("other", "default", "finney", "main", 11, "never connects"),
            ("other", "variable", "finney", "main", 11, "never connects"),
            ("other", "variable", "url", "main", 11, "refuses"),
            ("other", "flag", "finney", "main", 11, "pays"),
            ("other", "flag", "url", "main", 12, "pays"),
            ("other", "variable", "url", "other", 12, "pays"),
        ];

        for row @ (platform, source, name, genesis, netuid, expected) in table {
            let route = Route {
                is_usual_platform: platform == "usual",
                is_network_from_flag: source == "flag",
                is_named_main: name == "finney",
                netuid,
            };
            let outcome = match (
                route.check_before_connecting(),
                route.check(genesis == "main"),
            ) {
                (Err(_), _) => "never connects",
                (_, Err(_)) => "refuses",
                _ => "pays",
            };
            assert_eq!(outcome, expected, "{row:?}");
        }
    }
}
