use crate::api::hub::Skill;
use crate::commands::{Context, Exit, examples};
use crate::error::Result;
use crate::load::hub;
use crate::schema::Prints;
use crate::skills::SkillName;
use crate::subnet::Reply;
use crate::ui::{Page, ReplyView, cell};

/// Show one of the hub's skills
#[derive(clap::Args)]
#[command(after_help = examples!(
    "trajrl skills show careful-git",
    "trajrl skills show careful-git --raw --table",
))]
#[command(add = Prints::json::<Reply<Skill>>())]
pub struct Args {
    /// Its slug, as `skills list` shows it
    slug: SkillName,
    /// Print only its SKILL.md, as it is
    #[arg(long)]
    raw: bool,
}

pub async fn run(args: Args, context: &Context<'_>) -> Result<Exit> {
    let reply = hub::skill(context.sources()?, args.slug.as_str()).await?;

    if let Some(content) = reply.content.as_deref()
        && args.raw
        && context.ui.prints_as_it_goes()
    {
        context.ui.print_literal(&content)?;
        return Ok(Exit::Done);
    }
    if args.raw && context.ui.is_json() {
        context.ui.print_only_json(&reply.raw)?;
        return Ok(context.exit_status());
    }
    context.show(&reply)
}

impl ReplyView for Skill {
    fn render(&self, page: &mut Page) {
        page.heading(self.name.as_ref().or(self.slug.as_ref()));
        page.fields([
            ("Version", (&self.version).into()),
            ("About", (&self.description).into()),
            ("Tags", self.tag_list().into()),
            ("Agents", self.agent_list().into()),
            ("Updated", cell::moment(self.updated_at, page.now)),
        ]);

        page.gap();
        render_markdown(self.content.as_deref().unwrap_or_default(), page);
    }
}

/// Line for line, with its headings in bold and its indents kept when a line wraps.
fn render_markdown(markdown: &str, page: &mut Page) {
    for line in markdown.lines() {
        let line = line.replace('\t', "    ");
        let text = line.trim_start();

        if text.is_empty() {
            page.gap();
        } else if line.starts_with('#') {
            page.line(cell::styled(text, cell::BOLD));
        } else {
            page.indented(line.len() - text.len(), text);
        }
    }
}
