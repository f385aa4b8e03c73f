//! Messages for Discord and Slack, in which text from outside can neither mention nor format.

use serde_json::{Value, json};
use url::Url;

use crate::text::harmless;

/// Discord takes 2,000 units of UTF-16, and disarming a character can double it.
const MOST_CHARACTERS: usize = 950;
/// Shows as nothing, and keeps `@everyone` from being a word.
const ZERO_WIDTH_SPACE: char = '\u{200b}';
const DISCORD_SUPPRESS_EMBEDS: u32 = 1 << 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chat {
    Discord,
    Slack,
}

impl Chat {
    pub fn of(url: &Url) -> Option<Self> {
        let host = url.domain()?.trim_end_matches('.');
        let is_under = |domain: &str| host == domain || host.ends_with(&format!(".{domain}"));

        if is_under("discord.com") || is_under("discordapp.com") {
            // With this ending, a Discord webhook takes Slack's format.
            let is_as_slack = url.path().trim_end_matches('/').ends_with("/slack");
            return Some(if is_as_slack {
                Self::Slack
            } else {
                Self::Discord
            });
        }
        (is_under("hooks.slack.com") || is_under("hooks.slack-gov.com")).then_some(Self::Slack)
    }

    pub fn message(self, summary: &str) -> Value {
        let text = self.disarm(summary);
        match self {
            Self::Discord => json!({
                "content": format!("**trajrl** {text}"),
                "allowed_mentions": {"parse": []},
                "flags": DISCORD_SUPPRESS_EMBEDS,
            }),
            Self::Slack => json!({
                "text": format!("trajrl: {text}"),
                "mrkdwn": false,
                "unfurl_links": false,
                "unfurl_media": false,
            }),
        }
    }

    fn disarm(self, text: &str) -> String {
        let mut safe = String::new();
        for c in harmless(text).chars().take(MOST_CHARACTERS) {
            match (self, c) {
                (_, '@') => safe.extend(['@', ZERO_WIDTH_SPACE]),
                (Self::Slack, '&') => safe.push_str("&amp;"),
                (Self::Slack, '<') => safe.push_str("&lt;"),
                (Self::Slack, '>') => safe.push_str("&gt;"),
                (Self::Discord, '\\' | '*' | '_' | '~' | '`' | '|' | '[' | ']' | '<' | '>') => {
                    safe.extend(['\\', c]);
                }
                _ => safe.push(c),
            }
        }

        if text.chars().count() > MOST_CHARACTERS {
            safe.push('…');
        }
        safe
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOSTILE: &str = "@everyone <@&1> <!channel>\n# [a](b) `c`";

    #[test]
    fn the_address_chooses_the_format() {
        for (address, chat) in [
            ("discord.com/api/webhooks/1/a", Some(Chat::Discord)),
            ("PTB.Discord.com/api/v10/webhooks/1/a", Some(Chat::Discord)),
            (
                "discordapp.com/api/webhooks/1/a?wait=1",
                Some(Chat::Discord),
            ),
            ("discord.com/api/webhooks/1/a/slack", Some(Chat::Slack)),
            ("hooks.slack.com/services/T/B/a", Some(Chat::Slack)),
            ("notdiscord.com/api/webhooks/1/a", None),
            ("discord.com.example/hooks.slack.com", None),
            ("discord.com@127.0.0.1/", None),
        ] {
            let url = Url::parse(&format!("https://{address}")).unwrap();
            assert_eq!(Chat::of(&url), chat, "{address}");
        }
    }

    #[test]
    fn outside_text_mentions_nobody_and_formats_nothing() {
        let discord = Chat::Discord.message(HOSTILE);
        assert_eq!(discord["allowed_mentions"], json!({"parse": []}));
        assert_eq!(
            discord["content"],
            "**trajrl** @\u{200b}everyone \\<@\u{200b}&1\\> \\<!channel\\> # \\[a\\](b) \\`c\\`"
        );

        let slack = Chat::Slack.message(HOSTILE);
        assert_eq!(slack["mrkdwn"], false);
        assert_eq!(
            slack["text"],
            "trajrl: @\u{200b}everyone &lt;@\u{200b}&amp;1&gt; &lt;!channel&gt; # [a](b) `c`"
        );
    }

    #[test]
    fn the_longest_message_fits_discord() {
        for unit in ["*", "@", "🚀"] {
            let message = Chat::Discord.message(&unit.repeat(5000));
            let content = message["content"].as_str().unwrap();
            assert!(content.encode_utf16().count() <= 2000 && content.ends_with('…'));
        }
    }
}
